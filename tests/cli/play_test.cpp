#include "cli/helpers.hpp"
#include "hangman/app/mode.hpp"

#include <set>

using namespace hangman::test;
namespace app = hangman::app;

TEST_CASE("a win and a loss, with a message for each kind of guess") {
    const Player player("Cats | They purr");
    const std::string game =
        player.out({"play"}, "c\nz\nz\n!\nt s\n?\na\nwhat\ny\nb d e f g h i\nn\n");
    check_has(game, {"6 lives", "words.txt", "Yes! C", "no Z", "already tried Z",
                     "Not a valid guess", "C _ T S", "3 of 4 letters", "Right: C T S", "Wrong: Z",
                     "Lives: 5 of 6", "Clue: They purr", "Congratulations", "Type y for yes",
                     "That was the last miss", "Wins: 1, losses: 1."});
    CHECK_FALSE(contains(game, "\x1B"));
    const auto history = player.history();
    CHECK(history[0]["guesses"].dump() == R"(["c","z","t","s","a"])");
    CHECK(history[1]["result"] == "lost");
    CHECK(history[1]["misses"] == 6);
}

TEST_CASE("leaving shows the word, and records the round only if it was touched") {
    const Player player("cat");
    check_has(player.out({"play"}, "help\n!\n"), {"How to play", "was: cat", "Wins: 0, losses: 0"});
    check_has(player.shell("hangman play <&-").out, {"was: cat"});
    check_has(player.shell("hangman play </dev/zero").out, {"was: cat"});
    CHECK(player.history().empty());
    player.out({"play"}, "c\r\nquit\r\na\r\n");
    CHECK(player.history()[0]["result"] == "abandoned");
    CHECK(player.history()[0]["guesses"].size() == 1);
}

TEST_CASE("--rounds plays that many without asking") {
    const std::string game =
        Player("a").out({"play", "--rounds", "3", "--lives", "1"}, "a\nb\na\na\n");
    check_has(game, {"Wins: 2, losses: 1."});
    CHECK_FALSE(contains(game, "again?"));
}

TEST_CASE("no word repeats across runs, and a seed gives a fixed order") {
    const Player player("ant\nbee\ncat\ndog\nemu\n");
    std::set<std::string> seen;
    for (int run = 0; run < 5; ++run) {
        seen.insert(player.turns({}).back()["answer"]);
    }
    CHECK(seen.size() == 5);
    const auto turns = player.turns({"--seed", "7", "--rounds", "3", "--lives", "1"}, "z\nz\nz\n");
    CHECK(Words{turns[1]["answer"], turns[3]["answer"], turns[5]["answer"]} ==
          Words{"cat", "ant", "dog"});
}

TEST_CASE("a difficulty that the list lacks gives the nearest") {
    check_has(Player("ox\ngiraffe").out({"play", "--difficulty", "hard"}),
              {"nearest: medium", "was: giraffe"});
}

TEST_CASE("colour, themes and accents follow the options") {
    Player player("é");
    CHECK(contains(player.out({"play", "--color", "always"}), "\x1B["));
    CHECK(player.turns({"--strict-accents"}, "e\n")[1]["misses"] == 1);
    const std::string flowers = player.out({"--theme", "flowers", "play"});
    CHECK(flowers != player.out({"play"}));
    player.environment["HANGMAN_THEME"] = "flowers";
    CHECK(flowers == player.out({"play"}));
    player.environment["HANGMAN_THEME"] = "flower";
    check_fails(player.run({"play"}), 2, "flowers");
    CHECK(player.run({"--help"}).status == 0);
}

TEST_CASE("the screen reader gets sentences and no art") {
    const Player player("pasta");
    const std::string game =
        player.out({"--screen-reader"}, "1\np\nt\nx\nz\npasta\nn\nresults\n1\n");
    check_has(game, {"5 letters: P, blank, blank, T, blank. 4 lives.", "2 misses: 1 round."});
    CHECK(game.find_first_of("|_\\#=") == std::string::npos);
    CHECK(player.out({"stats", "--screen-reader"}).find("▇") == std::string::npos);
}

TEST_CASE("the line menu takes a number, a label, its start, or the footer's key") {
    const std::string session = Player("cat").out({}, "99\n8\nliv\n9\nback\nl\ndeutsch\n\n");
    check_has(session, {"Type a number from 0 to 8", "Lives: 9", "Einstellungen"});
}

TEST_CASE("the menu pages through a long list, and searches it") {
    std::string words;
    for (int i = 100; i < 150; ++i) {
        words += "w" + std::to_string(i) + "\n";
    }
    const std::string session = Player(words).out({}, "words\nshow\nsearch\n149\n");
    check_has(session, {"w139", "1 entry", "w149"});
    CHECK_FALSE(contains(session, "w140"));
}

TEST_CASE("only a mode that deals words takes a difficulty") {
    for (const app::Mode& mode : app::modes().subspan(1)) {
        const std::string name(mode.name);
        CAPTURE(name);
        const Player player("cat");
        const bool is_refused =
            player.run({"play", "--" + name, "--difficulty", "high"}).status == 2;
        CHECK(is_refused == (mode.words != app::Mode::Words::dealt));
    }
}
