#include "hangman/solver/evil.hpp"

#include "hangman/app/guessing_mode.hpp"

namespace hangman::app {
namespace {

class Evil final : public GuessingMode {
public:
    static constexpr std::string_view name = "evil";

    Evil(const Settings& settings, Face& face)
        : GuessingMode(name, settings, face, settings.store.load_playable()), offer_(offer()),
          random_(seed()), chooser_(list_, offer_, alphabet_) {}

    /// `help` and `quit` are never guesses here: as one, they would be dodged and cost a life.
    Step play(std::string_view line) override {
        const auto command = game::parse_keyword(line);
        if (command && command != game::Keyword::hint) {
            return command == game::Keyword::help ? Step::help : Step::quit;
        }
        return GuessingMode::play(line);
    }

private:
    /// The entry only fixes the board's shape.
    std::optional<game::Round> deal() override {
        return round_of(list_.entry(offer_[random_.below(offer_.size())]), game::CluePolicy::never);
    }

    void before_move(game::Round& round, const game::Guess* guess) override {
        const auto move = guess != nullptr ? solver::NextMove(*guess) : solver::HintRequest{};
        if (const auto dodge = chooser_.choose(round, move)) {
            round.swap_answer({list_.entry(*dodge), alphabet_});
        }
    }

    [[nodiscard]] std::string opening() const override {
        return GuessingMode::opening() + " The computer dodges your guesses, but never lies.";
    }

    [[nodiscard]] std::string title() const override { return "Evil: " + GuessingMode::title(); }

    std::vector<words::Index> offer_;
    game::Random random_;
    solver::EvilChooser chooser_;
};

} // namespace

extern const ModeInfo evil_mode{Evil::name, "The computer changes its word to dodge you",
                                ModeInfo::Words::dealt, start_mode<Evil>};

} // namespace hangman::app
