#include "hangman/app/play.hpp"
#include "hangman/profile/history.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <deque>

using namespace hangman;

namespace {

/// Plays the given moves, then fails as a broken terminal would.
class BreakingFace final : public app::Face {
public:
    std::deque<std::string> moves;
    std::vector<app::Scene> scenes;

    void show(const app::Scene& scene) override { scenes.push_back(scene); }
    std::optional<std::string> read_move() override {
        if (moves.empty()) {
            throw std::runtime_error("broken");
        }
        std::string move = moves.front();
        moves.pop_front();
        return move;
    }

    void say(const app::Note&) override {}
    void conclude(const app::Notes&) override {}
    void explain_guessing() override {}
    bool pause() override { return true; }
    bool confirm(const std::string&) override { return true; }
    std::optional<std::string> ask(const std::string&, app::Echo) override { return {}; }
    std::optional<std::size_t> choose(const app::Menu&) override { return {}; }
    void show_page(const std::string&, const std::vector<std::string>&) override {}
    void show_stats(const profile::Summary&) override {}
    void browse(const std::string&, const words::WordList&) override {}
    [[nodiscard]] std::optional<std::string> theme_name() const override { return {}; }
    void choose_theme() override {}
};

} // namespace

TEST_CASE("a scene holds no hidden letter, and a failing face loses no record") {
    const test::Sandbox home;
    setenv("HANGMAN_HOME", home.path().c_str(), 1);
    const app::Settings settings{{{home.write("list.txt", "cat | pet"), "list.txt"}, std::nullopt}};
    BreakingFace face;
    face.moves = {"cat", "a"};
    CHECK_THROWS_AS(app::play(app::modes().front(), settings, face), std::runtime_error);

    const app::Scene& second_round = face.scenes.at(3);
    CHECK(second_round.board[0].text.empty());
    CHECK(second_round.board[1].text == "A");
    CHECK(second_round.ending.empty());
    CHECK_FALSE(second_round.clue);
    CHECK(second_round.tally.won == 1);

    const profile::Tally total = profile::History(home.path()).summarise().total;
    CHECK(total.won == 1);
    CHECK(total.abandoned == 1);
}
