#include "hangman/app/guessing_mode.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/profile/list_progress.hpp"

namespace hangman::app {
namespace {

/// Words from a deck that goes on from one run to the next, unless a seed decides them.
class Classic final : public GuessingMode {
public:
    static constexpr std::string_view name = "classic";

    Classic(const Settings& settings, Face& face)
        : GuessingMode(name, settings, face, settings.store.load_playable()),
          memory_(os::home_folder(), settings.store.location().path),
          deck_(list_, offer(), seed(), settings.seed ? game::Dealt{} : memory_.load_deck()) {}

private:
    std::optional<game::Round> deal() override {
        const words::Index index = deck_.deal();
        if (!settings_.seed) {
            memory_.save_deck(deck_.dealt());
        }
        return round_of(list_.entry(index));
    }

    profile::ListProgress memory_;
    game::Deck deck_;
};

} // namespace

extern const ModeInfo classic_mode{Classic::name, "One word after another", ModeInfo::Words::dealt,
                                   start_mode<Classic>};

} // namespace hangman::app
