#include "hangman/importer/ambiguous.hpp"

#include "hangman/text/display.hpp"
#include "hangman/words/junk.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::importer {
namespace {

constexpr std::size_t most_choices = 9; // A menu has as many digits.

std::string message_of(const std::string& question, const std::vector<Choice>& choices) {
    std::string message = question + " Say how to read it:";
    for (const Choice& choice : choices) {
        message += fmt::format("\n  {}\n      {} ({})", choice.options.as_flags(), choice.label,
                               text::counted(choice.entries, "entry", "entries"));
        for (const std::string& line : choice.preview) {
            message += "\n        " + line;
        }
    }
    return message;
}

class ChoiceFinder {
public:
    ChoiceFinder(const ImportOptions& given, const ReadWith& read) : given_(given), read_(read) {}

    /// An alternative that leads to another doubt is offered with each way to settle that too.
    void try_each(const Doubt& doubt, const Alternative& so_far, std::size_t wanted, int depth) {
        constexpr int deepest = 4;
        const std::size_t enough = std::min(choices.size() + wanted, most_choices);
        for (const Alternative& alternative : doubt.alternatives) {
            const Alternative both{so_far.label + (so_far.label.empty() ? "" : ". ") +
                                       alternative.label,
                                   so_far.options.with(alternative.options)};
            try {
                // The last is the file as it stands, so there is always room for it.
                const bool is_last =
                    depth == 0 && wanted > 1 && &alternative == &doubt.alternatives.back();
                if (choices.size() + (depth == 0 && wanted > 1 && !is_last ? 1 : 0) < enough) {
                    const Reading reading = read_(given_.with(both.options));
                    if (is_last || wanted == 1 || !words::junk_in(reading.entries)) {
                        keep(both, reading);
                    }
                }
            } catch (const Doubt& further) {
                if (depth < deepest) {
                    try_each(further, both, std::max<std::size_t>(wanted / 2, 1), depth + 1);
                }
            } catch (const Error& failure) {
                first_failure = first_failure.value_or(failure.what());
            }
        }
    }

    std::vector<Choice> choices;
    std::optional<std::string> first_failure;

private:
    void keep(const Alternative& alternative, const Reading& reading) {
        constexpr std::size_t entries_shown = 3;
        Choice choice{alternative.label, alternative.options, reading.entries.size(),
                      reading.preview(entries_shown)};
        const auto is_same = [&](const Choice& other) {
            return other.entries == choice.entries && other.preview == choice.preview;
        };
        if (choice.entries > 0 && std::ranges::none_of(choices, is_same)) {
            choices.push_back(std::move(choice));
        }
    }

    const ImportOptions& given_;
    const ReadWith& read_;
};

} // namespace

Ambiguous::Ambiguous(const std::string& asked, std::vector<Choice> offered)
    : Unreadable(message_of(asked, offered)), question(asked), choices(std::move(offered)) {}

Reading read_or_ask(const os::Path& path, const ImportOptions& options, const ReadWith& read) try {
    return read(options);
} catch (const Doubt& doubt) {
    const bool is_settled = options.settle_doubts();
    ChoiceFinder finder(options, read);
    finder.try_each(doubt, {}, is_settled ? 1 : most_choices, 0);
    if (finder.choices.empty()) {
        throw Unreadable(finder.first_failure.value_or(
            fmt::format("{} gives no entries: {}. Put one entry on each line", shown_path(path),
                        doubt.what())));
    }
    if (!is_settled) {
        const std::string question = fmt::format(
            "{} {}: {}.", shown_path(path),
            finder.choices.size() > 1 ? "can be read in more than one way" : "may be misread",
            doubt.what());
        throw Ambiguous(question, std::move(finder.choices));
    }
    const ImportOptions& likeliest = finder.choices.front().options;
    Reading reading = read(options.with(likeliest));
    reading.warn(0,
                 fmt::format("{}, so it was read as with {}", doubt.what(), likeliest.as_flags()));
    return reading;
}

} // namespace hangman::importer
