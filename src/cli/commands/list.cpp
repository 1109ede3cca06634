#include "hangman/app/export.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/order.hpp"
#include "hangman/words/search.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::cli {
namespace {

void print_path(const store::WordStore& store) {
    store.require_file();
    const std::string path = absolute(store.location().path).string();
    // A script needs the exact name, even in another encoding, but never one with controls.
    const bool is_safe_raw =
        !os::terminal_size() && std::ranges::none_of(text::to_chars(path), text::is_control);
    os::print_line(is_safe_raw ? path : text::printable(path));
}

/// Points to the entries that differ from a pattern only in their accents.
void warn_of_accents(const words::WordList& list, const std::string& pattern) {
    constexpr std::size_t most_named = 5;
    const auto near = words::search(list, pattern, text::Accents::lenient);
    if (!near.empty()) {
        const std::span named(near.data(), std::min(near.size(), most_named));
        log::warn(fmt::format("no entry matches '{}', but with other accents there is: {}{}",
                              pattern,
                              text::join(named, ", ", [&](words::Index i) { return list.word(i); }),
                              near.size() > most_named ? ", ..." : ""));
    }
}

std::vector<words::Index> chosen_entries(const words::WordList& list, const Options& options,
                                         std::optional<game::Difficulty> difficulty) {
    const std::string pattern = options.operands.empty() ? "" : options.operands.front();
    const log::Progress progress("Searching");
    std::vector<words::Index> found = words::search(list, pattern);
    if (found.empty()) {
        warn_of_accents(list, pattern);
    }
    if (options.no_clue || difficulty) {
        std::erase_if(found, [&](words::Index index) {
            return (options.no_clue && list.has_clue(index)) ||
                   (difficulty && game::difficulty_of(list.cells(index)) != difficulty);
        });
    }
    if (options.sort) {
        words::Collator(words::own_letters_in(list.text())).sort(found, [&](words::Index index) {
            return list.word(index);
        });
    }
    return found;
}

void run_list(Context& context) {
    const Options& options = context.options;
    const store::WordStore& store = context.store();
    if (options.path) {
        return print_path(store);
    }
    const words::WordList list = store.narrowed(app::load_list(store), options.sections);
    const auto difficulty = context.config().rules.difficulty;
    const bool takes_all = options.operands.empty() && !options.no_clue && !difficulty;
    if (options.count && takes_all) {
        return os::print_line(std::to_string(list.size()));
    }
    const std::vector<words::Index> found = chosen_entries(list, options, difficulty);
    const log::Progress progress("Writing");
    if (options.list_sections) {
        print_sections(list, found);
    } else if (options.count) {
        os::print_line(std::to_string(found.size()));
    } else if (options.clues) {
        app::export_clues(list, found, os::print);
    } else if (options.json) {
        app::export_json(list, found, os::print);
    } else if (options.csv) {
        app::export_csv(list, found, os::print);
    } else {
        for (const words::Index index : found) {
            os::print_line(list.word(index));
        }
    }
}

} // namespace

void print_sections(const words::WordList& list, const std::vector<words::Index>& found) {
    std::vector<bool> is_found(list.size());
    for (const words::Index index : found) {
        is_found[index] = true;
    }
    for (const words::Section& section : list.sections()) {
        const auto size = std::ranges::count_if(
            section.members, [&](const words::Member& member) { return is_found[member.entry]; });
        os::print_line(fmt::format("{}\t{}", section.name, size));
    }
}

Command list_command() {
    return {.name = "list",
            .summary = "Show the entries of the list",
            .operands = {Operands::Count::optional, "PATTERN",
                         "Part of an entry, or a whole one with * and ?"},
            .options = {{"--clues", "Add a tab and the clue", &Options::clues},
                        {"--json", "As JSON, with the clues", &Options::json},
                        {"--csv", "As CSV for a spreadsheet, with the clues", &Options::csv},
                        {"--count", "Only say how many there are", &Options::count},
                        {"--path", "Only say where the file is", &Options::path},
                        {"--sections", "Only the sections, each with a tab and its size",
                         &Options::list_sections},
                        section_option("Only this section; give it again for more"),
                        {"--no-clue", "Only the entries that have no clue", &Options::no_clue},
                        difficulty_option("Only the entries of this level"),
                        {"--sort", "In alphabetical order", &Options::sort}},
            .exclusive = {{"--clues", "--count", "--path", "--json", "--csv", "--sections"}},
            .examples = {{"hangman list ice", "Entries that hold 'ice'"},
                         {"hangman list 'c?t*' --clues", "A whole-entry pattern"},
                         {"hangman list --csv > words.csv", "For a spreadsheet"},
                         {"hangman list --path", "Where the list lives"}},
            .run = run_list};
}

} // namespace hangman::cli
