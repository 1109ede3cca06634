#include "cli/helpers.hpp"
#include "support/session.hpp"

#include <unistd.h>

#include <csignal>

using namespace hangman::test;

namespace {

constexpr std::string_view escape = "\x1B";
constexpr std::string_view down = "\x1B[B";

void give_up(Session& game) {
    game.type(escape);
    game.expect("Give up this round?");
    game.type("\r");
}

} // namespace

TEST_CASE("a key guesses at once, and other keys and pastes cost nothing") {
    const Player player("cats | They purr");
    Session game(player, {"play"});
    game.expect_board("_ _ _ _");
    game.type("cz");
    game.expect("-Z-");
    check_has(game.screen(), {"[C]", "Lives: 5 of 6"});
    game.type("\x1B[A\x1BOD\x1B[1;5C\x1B[15~\x1Bx\t\xFF\x0C?");
    game.expect("They purr");
    game.type("\x1B[200~dog\nfish\x1B[201~");
    game.expect("sequence: dog fish");
    game.type("\x15"
              "ax\x7Ft\r");
    game.expect_board("C A T _");
    game.type("\x1BOP");
    game.expect("HOW TO PLAY");
    game.type("\r");
    game.expect_board("C A T _");
    game.type("snnn"); // What follows the last letter must not answer the next question.
    game.expect("Play again?");
    game.type("\r");
    game.expect_board("_ _ _ _");
    check_has(game.screen(), {"Streak 1", "Lives: 6 of 6"});
    CHECK(player.history()[0]["misses"] == 1);
}

TEST_CASE("the terminal comes back as it was, with the word and the tally on it") {
    const Player player("cats");
    Session game(player, {"play"});
    game.expect_board("_ _ _ _");
    game.type("c");
    game.expect_board("C _ _ _");
    CHECK_FALSE(game.is_restored());
    int status = 0;
    SUBCASE("Esc") {
        give_up(game);
    }
    SUBCASE("Ctrl-C") {
        game.type("\x03");
    }
    SUBCASE("Ctrl-D") {
        game.type("\x04");
        game.expect("Give up");
        game.type("\r");
    }
    SUBCASE("SIGTERM") {
        game.send(SIGTERM);
        status = 128 + SIGTERM;
    }
    SUBCASE("SIGHUP") {
        game.send(SIGHUP);
        status = 128 + SIGHUP;
    }
    SUBCASE("Ctrl-Z, fg and Esc") {
        game.type("\x1A");
        game.wait_until_stopped();
        CHECK(game.is_restored());
        game.send(SIGCONT);
        game.expect_board("C _ _ _");
        game.type("a");
        game.expect_board("C A _ _");
        give_up(game);
    }
    CHECK(game.wait_for_exit() == status);
    CHECK(game.is_restored());
    check_has(game.screen(), {"The answer was: cats", "Wins: 0, losses: 0."});
    CHECK(player.history()[0]["result"] == "abandoned");
}

TEST_CASE("an unreadable history is a message in the menu, which stays") {
    const Player player("cats");
    player.write("home/history.jsonl/file", "");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("71");
    menu.expect("cannot read the history");
    menu.type("01");
    menu.expect_board("_ _ _ _");
}

TEST_CASE("a terminal that goes away ends the game, which records its round") {
    for (const Words& arguments : {Words{"play"}, {"play", "--plain"}}) {
        const Player player("cats");
        Session game(player, arguments);
        game.expect_board("_ _ _ _");
        game.type("c\n");
        game.expect_board("C _ _ _");
        game.hang_up();
        CHECK(game.wait_for_exit() < 2);
        CHECK(player.history().size() == 1);
    }
}

TEST_CASE("it sleeps while it waits" *
          doctest::skip(!std::filesystem::exists("/proc/self/status"))) {
    const Player player("cats");
    Session game(player, {"play"});
    game.expect_board("_ _ _ _");
    game.type("c");
    game.expect("[C]");
    usleep(1'000'000); // The animation ends.
    // A process that polls is woken, and one that spins is preempted: either moves a counter.
    const auto switches = [&] {
        usleep(300'000);
        const std::string status = read_file("/proc/" + std::to_string(game.pid()) + "/status");
        CHECK(contains(status, "(sleeping)"));
        return status.substr(status.find("voluntary_ctxt_switches"));
    };
    const std::string before = switches();
    CHECK(switches() == before);
}

TEST_CASE("it follows a resize, and takes no guess while it is too small") {
    const Player player("the quick brown foxes");
    Session game(player, {"play"});
    game.expect("=====");
    game.resize(20, 5);
    game.expect("Too small");
    game.type("z");
    game.expect("Too small");
    game.resize(30, 14);
    game.expect("Lives: 6 of 6");
    CHECK_FALSE(contains(game.screen(), "====="));
    game.type("o");
    game.expect("_ _ _ _ _   _ _ O _ _");
    game.resize(200, 50);
    game.expect("=====");
}

TEST_CASE("any alphabet plays under any locale") {
    for (const char* locale : {"C", "xx_XX.UTF-8"}) {
        Player player("ёж 나무");
        player.environment["LANG"] = locale;
        Session game(player, {"play", "--rounds", "1"});
        game.expect("Я");
        game.type("е나");
        game.expect_board("Ё _   나 ＿");
        game.type("ж무");
        CHECK(game.wait_for_exit() == 0);
        check_has(game.screen(), {"Congratulations", "was: ёж 나무", "Wins: 1"});
    }
}

TEST_CASE("a dumb or unknown terminal gets lines, and NO_COLOR no colour") {
    for (const auto& [name, value] :
         std::map<std::string, std::string>{{"TERM", "dumb"}, {"NO_COLOR", "1"}}) {
        Player player("cats");
        player.environment["TERM"] = "no-such-terminal";
        player.environment[name] = value;
        Session game(player, {"play"});
        game.expect("Your guess:");
        game.type("\x03");
        CHECK(game.wait_for_exit() == 0);
        check_has(game.screen(), {"was: cats", "Wins: 0"});
        CHECK_FALSE(contains(game.output(), escape));
    }
}

TEST_CASE("a host's secret never shows") {
    for (const char* frontend : {"--plain", "--screen-reader", "--color=auto"}) {
        const Player player("cat");
        Session game(player, {"play", "--host", frontend});
        game.expect("type the secret");
        game.type("zeb");
        if (frontend == std::string("--color=auto")) {
            game.expect("> ***");
        }
        game.type("\x1A");
        game.wait_until_stopped();
        CHECK(game.is_restored());
        game.send(SIGCONT);
        game.wait_until_echo_is_off();
        game.type("\x15zebra\r");
        game.expect("5 letters");
        CHECK_FALSE(contains(game.output(), "zeb"));
        game.type("\x03");
        CHECK(game.wait_for_exit() == 0);
        CHECK(game.is_restored());
    }
}

TEST_CASE("practice, the daily word and reverse on the full screen") {
    const Player player("aa | Lava");
    SUBCASE("practice") {
        Session game(player, {"play", "--practice", "--lives", "1"});
        game.expect("Clue: Lava");
        game.type("z");
        game.expect("will come back");
        game.type("\r");
        game.expect("Type the whole word:");
        game.type("aa\r");
        game.expect("Words to study");
    }
    SUBCASE("daily") {
        Session game(player, {"play", "--daily", "-w", "words"});
        game.expect("Daily 2");
        game.type("a");
        game.expect("Streak: 1");
    }
    SUBCASE("reverse") {
        Session game(player, {"play", "--reverse"});
        game.expect("How many letters?");
        game.type("2\r");
        game.expect("Where is A?");
        game.type("1 2\r\r");
        game.expect("Your word was: aa");
    }
}

TEST_CASE("the menu browses, edits, and starts a game as chosen") {
    const Player player("cat | pet\ngiraffe\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\x0E"
              "owl\rNight bird\r\r");
    menu.expect("> owl");
    menu.type("\x1B[H\r2");
    menu.expect("Removed 'cat'");
    menu.type("OW");
    menu.expect("1 entry");
    check_has(menu.screen(), {"Night bird"});
    menu.type(escape);
    menu.expect("More games");
    menu.type("82");
    menu.type("1");
    menu.type("2");
    menu.type(down);
    menu.type("\r120\r");
    menu.expect_board("_ _ _ _ _ _ _");
    check_has(menu.screen(), {"[======"});
    menu.type("\rgiraffe\r");
    menu.expect("Play again?");
    menu.type(escape);
    menu.expect("Wins: 1");
    menu.type("71");
    menu.expect("Played 1");
    menu.type("\r00");
    CHECK(menu.wait_for_exit() == 0);
    CHECK(player.list() == "giraffe\nowl | Night bird\n");
}

TEST_CASE("the menu shows a game's result first, and warnings wait for the normal screen") {
    const Player player("aa\n!!\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("2\raa\r");
    menu.expect("Press Enter to go on");
    CHECK_FALSE(contains(menu.output(), "warning"));
    menu.type("\r");
    menu.expect("Known 0, learning 1, new 0.");
    menu.type("\r0");
    CHECK(menu.wait_for_exit() == 0);
    check_has(menu.screen(), {"words.txt:2: skipped"});
}

TEST_CASE("work that lasts shows progress on a terminal, and wipes it") {
    const Player player("");
    REQUIRE(player.shell("mkfifo slow.txt").status == 0);
    Session list(player, {"-w", "slow.txt", "list"});
    list.expect("Reading slow.txt");
    player.write("slow.txt", "cat\n");
    CHECK(list.wait_for_exit() == 0);
    CHECK_FALSE(contains(list.screen(), "slow.txt"));
}
