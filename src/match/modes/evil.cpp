#include "hangman/solver/evil.hpp"

#include "match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// Before each move, it swaps the answer for the worst one that fits all that has been shown.
class Evil final : public GuessingMatch {
    using GuessingMatch::GuessingMatch;

    /// The entry that is dealt only fixes the board's shape.
    void start_round() override {
        // A selection is not shown here, so the kana must all fit.
        letter_board_.most_letters = 100;
        deal(setup_.list.entry(starts_.pick(random_)), game::CluePolicy::never);
    }

    /// `help` and `quit` are never guesses here, since they would be dodged and cost a life.
    [[nodiscard]] Action parse_move(std::string_view line) const override {
        const auto command = setup_.keywords.find_command(line);
        return command ? *command : GuessingMatch::parse_move(line);
    }

    /// The view leaves out all that would tie the computer to some of the words.
    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.section.clear();
        view.first_letter.clear();
        view.worth.reset();
        std::erase_if(view.keys, [&](const Key& key) {
            return letter_board_.is_selection() && key.state == Key::State::untried;
        });
    }

    void before_move(const solver::NextMove& move) override {
        if (const auto dodge = chooser_.choose(*round_, move)) {
            round_->swap_answer({setup_.list.entry(*dodge), alphabet_});
            letter_board_.offer_for(round_->puzzle()); // It may have a letter that few others have.
        }
    }

    const std::vector<words::Index> pool_ = make_pool();
    game::Random random_{seed_};
    solver::RoomyStarts starts_{setup_.list, pool_, alphabet_};
    solver::EvilChooser chooser_{setup_.list, pool_, alphabet_};
};

} // namespace

std::unique_ptr<Match> make_evil(Setup setup) {
    return std::make_unique<Evil>(std::move(setup));
}

} // namespace hangman::match
