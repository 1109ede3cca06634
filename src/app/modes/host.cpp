#include "hangman/app/guessing_mode.hpp"
#include "hangman/words/grammar.hpp"

#include <fmt/format.h>

namespace hangman::app {
namespace {

/// A list is read only if one was chosen, and then only for its alphabet.
class Host final : public GuessingMode {
public:
    static constexpr std::string_view name = "host";

    Host(const Settings& settings, Face& face)
        : GuessingMode(name, settings, face,
                       settings.list_was_chosen ? settings.store.load() : words::WordList()) {}

private:
    std::optional<game::Round> deal() override {
        while (const auto line =
                   face_.ask("Host, type the secret (it won't show):", Echo::hidden)) {
            if (line->starts_with('/') && game::parse_keyword(*line) == game::Keyword::quit) {
                break;
            }
            const words::LineParts parts = words::parse_line(*line);
            if (parts.has_entry()) {
                return round_of(parts.entry());
            }
            const auto fault =
                parts.fault.value_or(parts.comment.empty() ? words::Fault::nothing_to_guess
                                                           : words::Fault::reads_as_comment);
            face_.say({fmt::format("That secret {}. Try again.", describe(fault)), Tone::notice});
        }
        return std::nullopt;
    }

    void finish(const game::Round& /*round*/) override {}

    [[nodiscard]] std::string opening() const override {
        return "The host picks the word, and may add a clue: word | clue.";
    }

    [[nodiscard]] std::string title() const override { return "Two players"; }
};

} // namespace

extern const ModeInfo host_mode{Host::name, "Two players: one types a secret word",
                                ModeInfo::Words::fixed, start_mode<Host>};

} // namespace hangman::app
