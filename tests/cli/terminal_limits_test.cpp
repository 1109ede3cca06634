// Jobs, odd terminals, long waits and inputs at their limits.
#include "cli/helpers.hpp"
#include "support/session.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>

using namespace hangman::test;
namespace fs = std::filesystem;

TEST_CASE("a suspended game that is killed records its round and dies") {
    for (const std::string options : {"", "--plain"}) {
        // In the background the full screen stops again. The shell wakes a job to kill it only once
        // it has seen it stop, so it must wait for that.
        for (const std::string before_kill : {"", options.empty() ? "bg; wait %1; " : "bg; "}) {
            CAPTURE(options);
            CAPTURE(before_kill);
            Player player("cats");
            player.start_in_bash();
            Session bash(player, {"--norc", "-b"});
            bash.type("hangman play " + options + '\r');
            bash.expect_board("_ _ _ _");
            bash.type(options.empty() ? "c" : "c\r");
            bash.expect_board("C _ _ _");
            bash.type("\x1A");
            bash.expect("Stopped");
            bash.type(before_kill + "kill %1\r");
            bash.expect("Terminated");
            CHECK(player.history()[0]["result"] == "abandoned");
        }
    }
}

TEST_CASE("a game that is killed while suspended at the host's secret dies") {
    Player player("");
    player.start_in_bash();
    Session bash(player, {"--norc", "-b"});
    bash.type("hangman play --host --plain\r");
    bash.expect("type the secret");
    bash.wait_until_echo_is_off();
    bash.type("\x1A");
    bash.expect("Stopped");
    bash.type("kill %1\r");
    bash.expect("Terminated");
}

TEST_CASE("the largest size that a terminal can claim is no trouble") {
    Player player("cats");
    player.environment["COLUMNS"] = player.environment["LINES"] = "30000";
    Session game(player, {"play"});
    game.expect_board("_ _ _ _");
    const std::string before = game.screen();
    game.claim_size(65535, 65535);
    game.expect_change_from(before);
    game.claim_size(80, 24);
    game.type("c");
    game.expect_board("C _ _ _");
}

TEST_CASE("a game that is resumed keeps the size that the terminal has grown to") {
    const Player player("cats");
    Session game(player, {"play", "--no-animation"}, 40, 12);
    game.expect_board("_ _ _ _");
    game.resize(100, 30);
    game.wait_until_idle();
    game.expect("Press a letter");
    const std::string grown = game.screen();
    game.type("\x1A");
    game.wait_until_stopped();
    game.send(SIGCONT);
    game.expect("Press a letter");
    CHECK(game.screen() == grown);
}

TEST_CASE("a round is won on the full screen of each common terminal") {
    for (const char* terminal :
         {"linux", "putty", "putty-256color", "cygwin", "xterm", "xterm-256color", "screen",
          "screen-256color", "tmux-256color", "rxvt-unicode", "alacritty", "vt100", "vt220"}) {
        CAPTURE(terminal);
        Player player("ox");
        player.environment["TERM"] = terminal;
        Session game(player, {"play", "--rounds", "1"});
        game.expect("Press a letter");
        game.type("ox");
        CHECK(game.wait_for_exit() == 0);
        CHECK(player.history()[0]["result"] == "won");
    }
}

TEST_CASE("a terminal that curses can't drive gets lines") {
    for (const char* terminal : {"dumb", "unknown", "too-new", "tty33", ""}) {
        CAPTURE(terminal);
        Player player("ox");
        player.environment["TERM"] = terminal;
        Session(player, {"play"}).expect("Your guess");
    }
}

TEST_CASE("on the Linux console, only the words go beyond ASCII") {
    for (const std::string word : {"ox", "字", "אב"}) {
        Player player(word);
        player.environment["TERM"] = "linux";
        player.out({"play"}, word + '\n');
        for (const Words& command : {Words{"play"}, {"play", "--plain"}, {"stats"}, {}}) {
            Session session(player, command, 120, 40);
            session.expect(command.empty()        ? "More games"
                           : command[0] == "play" ? "Lives"
                                                  : "By list");
            // Boxes, blocks and braille start with the first byte, and wide forms with the second.
            CHECK_MESSAGE(session.output().find_first_of("\xE2\xEF") == std::string::npos,
                          session.screen());
        }
    }
}

TEST_CASE("lines have colour only where terminfo allows it") {
    for (const auto& [terminal, has_colour] :
         std::map<std::string, bool>{{"vt100", false}, {"xterm", true}, {"too-new", true}}) {
        CAPTURE(terminal);
        Player player("cats");
        player.environment["TERM"] = terminal;
        Session game(player, {"play", "--plain"});
        game.expect("Your guess");
        CHECK(contains(game.output(), "\x1B[") == has_colour);
    }
}

TEST_CASE("a long wait shows progress, and Ctrl-C ends it with the terminal as it was") {
    const Player player("cats\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6");
    menu.expect("Search");
    const int home = open((player.path() / "home").c_str(), O_RDONLY | O_CLOEXEC);
    REQUIRE(flock(home, LOCK_EX) == 0); // The edit waits for this lock.
    menu.type("\x1B[3~\r");
    menu.expect("Editing words");
    menu.type("\x03");
    CHECK(menu.wait_for_exit() == 0);
    CHECK(menu.is_restored());
    CHECK(player.list() == "cats\n");
    close(home);
}

TEST_CASE("home is made for its owner alone, whatever makes it") {
    for (const Words& command : {Words{"list"},
                                 {"-w", "mine", "add", "owl"},
                                 {"-w", "a.txt", "add", "owl"},
                                 {"-w", "a.txt", "play"},
                                 {"play", "--daily"},
                                 {"--player", "Ana"}}) {
        CAPTURE(command.back());
        User user;
        user.environment.erase("HANGMAN_HOME");
        user.write("a.txt", "cat\n");
        REQUIRE(user.run(command).status == 0);
        CHECK(fs::status(user.path() / ".local/share/hangman").permissions() ==
              fs::perms::owner_all);
    }
}

TEST_CASE("a home that can't be read or written gets our own messages") {
    Player player("cat\n");
    player.drop_privileges();
    for (const int mode : {0555, 0}) {
        fs::permissions(player.path() / "home", static_cast<fs::perms>(mode));
        for (const Words& command : {Words{"play", "--daily"},
                                     {"stats"},
                                     {"stats", "--reset"},
                                     {"lists", "--rename", "words", "b"}}) {
            const std::string errors = player.run(command, "e\n").err;
            CHECK_MESSAGE(!contains(errors, "filesystem error"), errors);
            CHECK((mode != 0 || contains(errors, "cannot")));
        }
    }
    fs::permissions(player.path() / "home", fs::perms::owner_all);
}

TEST_CASE("standard input has the limit of an import") {
    const Player player("cat\n");
    check_fails(player.shell("yes a | head -n 5000001 | hangman add -"), 1, "5,000,000");
    CHECK(player.list() == "cat\n");
}

TEST_CASE("a flag, a family and a Thai syllable each take one place on the board") {
    const Player player("น้ำ🇯🇵🇫🇷👨‍👩‍👧👍🏽\n");
    const auto turns = player.turns({}, "ำ\nน\n");
    CHECK(turns[1]["verdicts"] == nlohmann::json{"invalid"});
    CHECK(turns[2]["board"] == nlohmann::json{"น้ำ", "🇯🇵", "🇫🇷", "👨‍👩‍👧", "👍🏽"});
    CHECK(turns[2]["status"] == "won");
    CHECK(player.turns({"--evil"}, "น\n")[1]["status"] == "won");
}
