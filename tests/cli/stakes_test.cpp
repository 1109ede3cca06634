#include "cli/helpers.hpp"
#include "support/session.hpp"

#include <set>

using namespace hangman::test;

namespace {

constexpr std::string_view escape = "\x1B";

} // namespace

TEST_CASE("points reach the JSON and the history") {
    const Player player("jazz | Music");
    const auto turns = player.turns({"--rounds", "2"}, "jazz\n?\njazz\n");
    CHECK(turns[1]["score"] == 600);
    CHECK(turns.back()["score"] == 900);
    const auto history = player.history();
    CHECK((history[0]["points"] == 600 && history[0]["clue_used"] == false));
    CHECK((history[1]["points"] == 300 && history[1]["clue_used"] == true));
}

TEST_CASE("low gives its tip in the JSON's clue") {
    CHECK(Player("jazz | Music").turns({"--difficulty", "low"})[0]["clue"] == "Music");
    check_has(Player("jazz").turns({"--difficulty", "low"})[0]["clue"], {"J"});
}

TEST_CASE("survival keeps the best score, through a worse run and a rename") {
    const Player player("");
    player.write("home/a.txt", "jazz");
    check_has(player.out({"play", "--survival", "-w", "a"}, "jazz\n"), {"600, a new best"});
    player.out({"lists", "--rename", "a", "b"});
    const Words again{"play", "--survival", "-w", "b"};
    check_has(player.out(again, "e\njazz\n"), {"Score: 500. Your best: 600."});
    CHECK(player.history()[0]["mode"] == "survival");
}

TEST_CASE("the daily result shows that the clue was used") {
    check_has(Player("ox | Pulls").out({"play", "--daily", "-w", "words"}, "o\n?\nx\n"),
              {"[+][c][+]", "used the clue"});
}

TEST_CASE("reverse knows the dictionary, unless a list was named" *
          doctest::skip(!std::filesystem::exists("/usr/share/dict/american-english"))) {
    const Player player("badger");
    const auto is_found = [&](Words options, const std::string& word) {
        options.insert(options.end(), {"--reverse", "--rounds", "1"});
        for (std::string input = "6\n";; input += '\n') {
            const auto turns = player.turns(options, input);
            const auto& turn = turns[turns.size() - 2]; // The last is the end of the input.
            if (turn["question"] != "places") {
                return turn.value("guess", "") == word;
            }
            for (std::size_t place = 0; place < word.size(); ++place) {
                input +=
                    turn["guess"] == word.substr(place, 1) ? std::to_string(place + 1) + ' ' : "";
            }
        }
    };
    CHECK(is_found({}, "coffee"));
    CHECK(is_found({}, "people"));
    CHECK_FALSE(is_found({"-w", "words"}, "coffee"));
}

TEST_CASE("a stray letter answers no question, and one Esc loses nothing") {
    const Player player("nation");
    Session game(player, {"play"});
    game.expect("Press a letter");
    game.type("nati");
    game.type(escape);
    game.expect("Give up this round?");
    game.type("y");
    game.type(escape);
    game.expect("Press a letter");
    game.type("o");
    game.expect("Play again?");
    game.type("n");
    game.expect("Play again?");
    game.type("\r");
    game.expect_board("_ _ _ _ _ _");
    check_has(game.screen(), {"Streak 1", "? letter, for a life"});
    CHECK_FALSE(contains(game.output(), player.path().string()));
}

TEST_CASE("arrows, Space and the mouse play a letter that the keyboard lacks") {
    const Player player("# letters: ñ\nñu");
    Session menu(player, {"--no-animation"}, 40, 12);
    menu.click("Play");
    menu.click(" U ");
    menu.expect("[U]");
    menu.type("\x1B[C\x1B[B\x1B[C");
    menu.expect(">Ñ<");
    menu.type(" ");
    menu.expect("Congratulations");
}

TEST_CASE("the daily word is put aside and resumed, in one window at a time") {
    Player player("zebra");
    player.environment["LANG"] = "C.UTF-8";
    const Words daily{"play", "--daily", "-w", "words"};
    Session first(player, daily);
    first.expect("Press a letter");
    first.type("eq");
    first.expect("-Q-");
    check_has(player.out(daily, "zebra\n"), {"open in another window"});
    SUBCASE("Esc") {
        first.type(escape);
        first.expect("aside until later?");
        first.type("\r");
    }
    SUBCASE("Ctrl-C") {
        first.type("\x03");
    }
    CHECK(first.wait_for_exit() == 0);
    CHECK_FALSE(contains(first.output(), "zebra"));

    Session second(player, daily);
    second.expect("Lives: 5 of 6");
    second.type("zbra");
    second.expect("🟩⬛🟩");
    CHECK_FALSE(second.is_restored());
    CHECK(player.history().size() == 1);
}

TEST_CASE("two games at once deal from one deck") {
    const Player player("a\nb\nc\nd\ne\nf\n");
    const Words arguments{"play", "--plain", "--lives", "1", "--rounds", "2"};
    Session waiting(player, arguments);
    waiting.expect("Your guess");
    player.turns({"--lives", "1", "--rounds", "4"}, "z\nz\nz\nz\n");
    waiting.type("z\nz\n");
    CHECK(waiting.wait_for_exit() == 0);
    std::set<std::string> words;
    for (const auto& round : player.history()) {
        words.insert(round["word"]);
    }
    CHECK(words.size() == 6);
}
