#include "cli/helpers.hpp"
#include "hangman/profile/list_cache.hpp"
#include "support/session.hpp"

using namespace hangman::test;

namespace {

std::string fixture(const std::string& name) {
    return read_file(Path(SOURCE_DIR) / "tests/fixtures/1.1" / name);
}

/// Returns all that line mode shows on a terminal, for input that ends by leaving.
std::string on_terminal(const User& user, Words arguments, std::string_view input) {
    arguments.emplace_back("--plain");
    Session session(user, arguments, 200, 50);
    session.type(input);
    REQUIRE(session.wait_for_exit() == 0);
    return session.output();
}

/// A home whose terminal has no colours, so that its text can be searched.
struct Home : Player {
    Home() : Player("cat") {
        environment["NO_COLOR"] = "1";
        write("home/term.txt", "## Week 1\nox\n## Week 2\nknee\nl'île\n");
    }

    [[nodiscard]] int played_by(const std::string& name) const {
        return json({"stats", "--json", "--player", name})["played"];
    }
};

} // namespace

TEST_CASE_FIXTURE(Home, "the menu opens as it was left") {
    on_terminal(*this, {},
                "list\nterm\nlist\nsection\nweek 2\nsettings\nmode\npractice\ndifficulty\nlow\n"
                "theme\nsnowman\nlives\n9\nstrict\nanimation\n0\n0\n");
    CHECK(read("home/settings.ini") == fixture("settings.ini"));
    check_has(on_terminal(*this, {}, "settings\n0\n0\n"),
              {"List: term, Week 2", "Mode: practice", "Difficulty: low", "Theme: snowman",
               "Lives: 9", "Strict accents: on", "Animation: off"});
}

TEST_CASE_FIXTURE(Home,
                  "play on a terminal takes the saved theme and lives, after flags and variables") {
    write("home/settings.ini", fixture("settings.ini"));
    check_has(on_terminal(*this, {"play", "-v"}, "cat\nn\n"),
              {"Lives: 9 of 9", "theme = 'snowman', from", "settings.ini:6",
               "mode = 'classic', from the default"});
    environment["HANGMAN_THEME"] = "flowers";
    check_has(on_terminal(*this, {"play", "-v", "--lives", "2"}, "cat\nn\n"),
              {"Lives: 2 of 2", "'flowers', from HANGMAN_THEME", "'2', from --lives"});
    check_has(on_terminal(*this, {"-w", "words"}, "0\n"), {"List: words", "Play: practice"});
    CHECK(read("home/settings.ini") == fixture("settings.ini"));
}

TEST_CASE_FIXTURE(Home, "no saved setting reaches a pipe or a command, and no pipe saves one") {
    const std::string game = out({"play"});
    const std::string menu = out({}, "1\n");
    write("home/settings.ini", fixture("settings.ini"));
    CHECK(out({"play"}) == game);
    CHECK(out({}, "1\n") == menu);
    out({}, "settings\ntheme\nflowers\n");
    CHECK(read("home/settings.ini") == fixture("settings.ini"));
    Session list(*this, {"list"});
    list.expect("cat");
}

TEST_CASE_FIXTURE(Home, "a bad line of the settings costs only itself, and is kept") {
    const std::string bad =
        "theme = flowers\nlives = 99\ncolour = red\nlist = ../x\nhello\ntheme = roses\n";
    write("home/settings.ini", bad);
    check_has(on_terminal(*this, {}, "settings\ndifficulty\nhigh\n0\n0\n"),
              {"Theme: flowers", "List: words", ":2: skipped: lives", ":3: skipped",
               "'../x' is gone", ":5: skipped", ":6: skipped"});
    CHECK(read("home/settings.ini") == bad + "difficulty = high\n");
    write("home/settings.ini", "version = 2\n");
    check_has(on_terminal(*this, {}, "settings\ndifficulty\nlow\n0\n0\n"), {"newer version"});
    CHECK(shell("cat home/settings.ini*").out == "version = 2\n");
}

TEST_CASE_FIXTURE(Home,
                  "each player has a history and a daily word, under any spelling of the name") {
    for (const char* name : {"Ана", "ана ", "../../x", "."}) {
        out({"play", "--player", name}, "cat\n");
    }
    CHECK(played_by("АНА") == 2);
    CHECK(played_by("../../x") == 1);
    CHECK(names() == Words{"home"});
    CHECK(history().empty());
    CHECK_FALSE(turns({"--daily"}).empty());
    environment["HANGMAN_PLAYER"] = "Ана";
    CHECK_FALSE(turns({"--daily"}).empty());
    CHECK(turns({"--daily"}).empty());
    CHECK(played_by(".") == 1);
}

TEST_CASE_FIXTURE(Home, "only a game that is stored makes a player") {
    environment["HANGMAN_PLAYER"] = "Ben";
    out({"list"});
    out({"play", "--no-history", "--practice"}, "cat\n");
    check_fails(run({"stats"}), 1, "no player 'Ben'");
    for (const std::string& name :
         {std::string(" "), std::string("a\x1B[2J"), std::string(101, 'x')}) {
        check_fails(run({"play", "--player", name}), 2, "player's name");
    }
    CHECK_FALSE(exists(path() / "home/players"));
}

TEST_CASE_FIXTURE(Home, "games that start together make one player of one name") {
    shell("for i in 1 2 3 4 5 6; do echo cat | hangman play --player Ana & echo cat | hangman play "
          "--player P$i & done; wait");
    CHECK(played_by("Ana") == 6);
    CHECK(json({"stats", "--by", "player", "--json"}).size() == 7);
}

TEST_CASE_FIXTURE(
    Home,
    "the chooser opens first only for several players, who start from the first one's settings") {
    CHECK_FALSE(contains(on_terminal(*this, {}, "settings\ntheme\nflowers\n0\n0\n"), "Who is"));
    on_terminal(*this, {}, "settings\nplayers\nnew\nAna\ndifficulty\nlow\n0\n0\n");
    check_has(on_terminal(*this, {}, "ana\nsettings\n0\n0\n"),
              {"Who is playing?", "Results: Ana", "Theme: flowers", "Difficulty: low"});
    check_has(on_terminal(*this, {}, "1\nsettings\n0\n0\n"), {"Difficulty: any"});
    CHECK_FALSE(contains(on_terminal(*this, {"--player", "Ana"}, "0\n"), "Who is"));
    CHECK_FALSE(contains(out({}, "0\n"), "Who is"));
    Session chooser(*this, {});
    chooser.expect("New player");
    check_has(chooser.screen(), {"[======"}); // The flowers' box.
}

TEST_CASE_FIXTURE(Home, "typing at the chooser finds a name, and never makes a player") {
    for (const char* name : {"Noah 2", "Noah", "Quentin"}) {
        check_has(run({"play", "--json", "--player", name}).err, {"new player"});
    }
    for (const std::string name : {"Noah", "Noah 2", "Quentin"}) {
        Session chooser(*this, {});
        chooser.expect("New player");
        chooser.type("Nina\r");
        chooser.expect("No name here starts with 'Nina'");
        chooser.type(name + '\r');
        chooser.expect("More games");
        chooser.type("1cat");
        chooser.expect("again?");
        CHECK(played_by(name) == 1);
    }
    CHECK(lines_of(shell("ls home/players").out).size() == 3);
}

TEST_CASE("typing in the menu of lists finds a list, and sets off no shortcut") {
    const Player player("cat");
    player.write("home/mine.txt", "otter\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("5");
    menu.expect("fiendish");
    menu.type("food\r");
    menu.expect("More games");
    CHECK(player.run({"-w", "mine", "list"}).out == "otter\n");
    CHECK(contains(menu.screen(), "food"));
    menu.type("5n\r");
    menu.expect("Name for the list");
}

TEST_CASE("a digit that starts a name in the menu does not choose the item with that number") {
    const Player player("## 7 Sept\ncat\n## 14 Sept\ndog\n## 21 Sept\nemu\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\r721 Sept\r");
    menu.expect("Deleted");
    CHECK(player.list() == "## 7 Sept\ncat\n## 14 Sept\ndog\n");
}

TEST_CASE("a player who was removed on one computer and played on another keeps their name") {
    const Player player("cat");
    player.write("home/players/7.bak/player.json", R"({"version":1,"name":"Ana"})");
    player.write("home/players/7/history.jsonl", round_line("2026-01-01T10:00:00+00:00", "cat"));
    CHECK(player.json({"stats", "--player", "Ana", "--json"})["played"] == 1);
    player.write("home/players/7.bak/history.jsonl", round_line("2025-01-01T10:00:00+00:00", "ox"));
    player.out({}, "settings\nplayers\nbring\nana\n");
    CHECK(player.json({"stats", "--player", "Ana", "--json"})["played"] == 2);
}

TEST_CASE_FIXTURE(Home,
                  "a player is renamed, removed and brought back, and the first one's files stay") {
    out({"play"}, "cat\n");
    out({"play", "--player", "Ana"}, "cat\n");
    check_has(out({}, "settings\nplayer\nrename\n1\nana\nplayer\nrename\n1\nMum\nplayer\nrename\nan"
                      "a\nAnna\n"),
              {"already"});
    CHECK(played_by("mum") == 1);
    CHECK(exists(path() / "home/history.jsonl"));
    check_has(out({"--player", "Anna"}, "settings\nplayer\nremove\n1\n"), {".bak"});
    check_fails(run({"stats", "--player", "Anna"}), 1, "Mum");
    out({}, "settings\nplayer\nbring\n1\n");
    CHECK(played_by("Anna") == 1);
}

TEST_CASE_FIXTURE(Home, "the settings of a removed player follow a list and a section too") {
    write("home/term.txt", "## A\ncat\n");
    write("home/players/2.bak/settings.ini", "list = term\nsection = A\n");
    out({"lists", "--rename", "term", "autumn"});
    out({"-w", "autumn", "sections", "--rename", "A", "B"});
    CHECK(read("home/players/2.bak/settings.ini") == "list = autumn\nsection = B\n");
}

TEST_CASE_FIXTURE(Home, "a damaged name is kept, and its rounds stay in reach") {
    write("home/players/2/history.jsonl", fixture("history.jsonl"));
    write("home/players/2/player.json", "{\"vers");
    check_has(run({"stats", "--all-players"}).err, {"damaged"});
    CHECK(played_by("Player 2") == 3);
    out({}, "settings\nplayer\nrename\n2\nAna\n");
    CHECK(read("home/players/2/player.json.bak") == "{\"vers");
    CHECK(played_by("Ana") == 3);
}

TEST_CASE_FIXTURE(Home, "--no-history writes nothing, whatever state a player's files are in") {
    for (const char* bytes : {"{\"vers", R"({"version":2,"name":"Ana"})"}) {
        write("home/player.json", bytes);
        write("home/players/2/player.json", bytes);
        const std::string listing = "find home -type f | sort | xargs cksum; find home";
        const std::string before = shell(listing).out;
        out({"play", "--no-history", "--player", "Ana"}, "cat\n");
        out({"play", "--no-history"}, "cat\n");
        CHECK(shell(listing).out == before);
    }
    check_has(out({}, "settings\nplayer\nrename\n2\nBen\n"), {"newer version"});
    CHECK(shell("cat home/players/2/*").out == R"({"version":2,"name":"Ana"})");
}

TEST_CASE_FIXTURE(Home, "version 1 of a player's files opens whole, and follows a renamed list") {
    write("home/players/2/player.json", fixture("player.json"));
    write("home/players/2/settings.ini", fixture("settings.ini"));
    const Path hash = hangman::profile::hashed_name((path() / "home/term.txt").string());
    write("home/players/2/practice" / hash, fixture("practice"));
    write("home/players/2/best" / hash, fixture("best"));
    out({"lists", "--rename", "term", "autumn"});

    const auto rounds = turns({"--practice", "-w", "autumn", "--player", "zoë"}, "l'île\n");
    CHECK(rounds[1]["status"] == "won");
    CHECK(rounds.back()["answer"] == "knee");
    check_has(out({"play", "--survival", "-w", "autumn", "--player", "Zoë"}), {"2,710"});
    check_has(on_terminal(*this, {"--player", "Zoë"}, "0\n"), {"List: autumn, Week 2"});
    CHECK(json({"stats", "--json", "--player", "Zoë", "--list", "autumn"})["played"] == 1);
}
