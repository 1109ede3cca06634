#include "hangman/app/play.hpp"

#include <fmt/format.h>

namespace hangman::app {
namespace {

class Game {
public:
    Game(Mode& mode, Face& face) : mode_(mode), face_(face) {}

    profile::Result play_round() {
        try {
            take_turns();
        } catch (...) {
            mode_.end_round(); // A screen that has gone must not lose the round's record.
            throw;
        }
        mode_.end_round();
        const profile::Result result = mode_.scene().result.value_or(profile::Result::abandoned);
        tally_.add(result);
        show();
        return result;
    }

    bool goes_on(std::optional<std::size_t> rounds) {
        const Mode::Next next = mode_.after_round();
        if (next == Mode::Next::stop || (rounds && tally_.played() >= *rounds)) {
            return false;
        }
        return next == Mode::Next::ask && !rounds ? face_.confirm("Play again?") : face_.pause();
    }

    void conclude() {
        Notes closing;
        if (tally_.played() + tally_.abandoned > 0) {
            closing.push_back(
                {fmt::format("Wins: {}, losses: {}.", tally_.won, tally_.lost), Tone::strong});
        }
        for (Note& note : mode_.farewell()) {
            closing.push_back(std::move(note));
        }
        face_.conclude(closing);
    }

private:
    void take_turns() {
        while (!mode_.scene().result) {
            show();
            const auto line = face_.read_move();
            const Step step = line ? mode_.play(*line) : Step::quit;
            if (step == Step::quit) {
                return;
            }
            if (step == Step::help) {
                face_.show_page("How to play", mode_.help());
            }
        }
    }

    void show() {
        Scene scene = mode_.scene();
        scene.tally = tally_;
        face_.show(scene);
    }

    Mode& mode_;
    Face& face_;
    profile::Tally tally_;
};

} // namespace

void play(const ModeInfo& mode, const Settings& settings, Face& face) {
    const auto started = mode.start(settings, face);
    started->introduce();
    Game game(*started, face);
    while (started->start_round() && game.play_round() != profile::Result::abandoned &&
           game.goes_on(settings.rounds)) {
    }
    game.conclude();
}

} // namespace hangman::app
