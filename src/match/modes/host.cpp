#include "hangman/words/grammar.hpp"
#include "match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// A person types each word, so it uses the list only for its alphabet.
class Host final : public GuessingMatch {
    using GuessingMatch::GuessingMatch;

    void start_round() override {
        round_.reset();
        state_.question = Question::secret;
        state_.turn = contestant_after(state_.contestants.size() - 1);
    }

    /// Only `/quit` leaves at the question for the secret, as a bare `quit` may well be the secret.
    [[nodiscard]] Action parse_move(std::string_view line) const override {
        if (round_) {
            return GuessingMatch::parse_move(line);
        }
        const bool is_quit = line.starts_with('/') && setup_.keywords.find(line) == Keyword::quit;
        return is_quit ? Action(Leave{}) : Answer{std::string(line)};
    }

    bool play(const Action& action) override {
        using enum words::Fault;
        if (round_ || !holds_alternative<Answer>(action)) {
            return round_ && GuessingMatch::play(action);
        }
        if (const auto parts = words::parse_line(std::get<Answer>(action).line);
            parts.has_entry()) {
            deal(parts.entry());
        } else {
            emit(parts.fault.value_or(parts.comment.empty() ? nothing_to_guess : reads_as_comment));
        }
        return true;
    }

    /// Of two contestants, the next is the one who set the word.
    [[nodiscard]] bool allows_steal() const override { return state_.contestants.size() > 2; }
    [[nodiscard]] bool is_recorded() const override { return false; }
};

} // namespace

std::unique_ptr<Match> make_host(Setup setup) {
    return std::make_unique<Host>(std::move(setup));
}

} // namespace hangman::match
