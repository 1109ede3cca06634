#include "cli/helpers.hpp"

using namespace hangman::test;

namespace {

std::string fixture(const std::string& name) {
    return read_file(Path(SOURCE_DIR) / "tests/fixtures" / name);
}

} // namespace

TEST_CASE("stats with no history") {
    const Player player("");
    check_has(player.out({"stats"}), {"No rounds yet"});
    check_has(player.out({"stats", "--history"}), {"No rounds yet"});
    check_has(player.out({"stats", "--reset"}), {"no history"});
    CHECK(player.json({"stats", "--json"})["played"] == 0);
}

TEST_CASE("the history of version 1.0 opens whole") {
    const Player player("");
    player.write("home/history.jsonl", fixture("1.0/history.jsonl"));
    CHECK(player.run({"stats"}).err.empty());
    const auto stats = player.json({"stats", "--json"});
    CHECK(stats["played"] == 4);
    CHECK(stats["won"] == 3);
    CHECK(stats["lost"] == 1);
    CHECK(stats["abandoned"] == 1);
    CHECK(stats["streak"] == 1);
    CHECK(stats["best_streak"] == 2);
    CHECK(stats["by_mode"]["practice"]["lost"] == 1);
    CHECK(stats["by_difficulty"]["low"]["won"] == 1);
    CHECK(stats["most_lost"][0]["word"] == "ёлка");
    CHECK(player.history()[1]["guesses"].dump() == R"(["z","strasse"])");
    check_has(player.out({"stats"}), {"won 3 (75%)", "▇ 2", "By list", "Lost most"});
    check_has(player.out({"stats", "--history"}), {"Straße", "z, strasse"});
}

TEST_CASE("the word file of version 1.0 opens whole") {
    const Player player(fixture("1.0/words.txt"));
    const Outcome listed = player.run({"list", "--clues"});
    CHECK(listed.out == fixture("1.0/words.expected"));
    CHECK(listed.err.empty());
}

TEST_CASE("a damaged history warns, and keeps its lines through a reset") {
    const Player player("cat");
    player.write("home/history.jsonl", "a\nb\nc\nd\n{\"torn");
    CHECK(player.run({"play"}, "cat\n").err.empty());
    const Outcome stats = player.run({"stats"});
    check_has(stats.out, {"Played 1"});
    check_has(stats.err, {"history.jsonl:1:", "2 more"});
    const std::string before = player.read("home/history.jsonl");
    player.out({"stats", "--reset"});
    player.out({"play"}, "cat\n");
    player.out({"stats", "--reset"});
    CHECK(player.read("home/history.jsonl").starts_with(before));
    CHECK(player.history().empty());
}

TEST_CASE("a history that is a folder stops stats, and not the game") {
    const Player player("cat");
    player.write("home/history.jsonl/file", "");
    check_fails(player.run({"stats"}), 1, "move it away");
    for (const char* mode : {"--plain", "--practice"}) {
        check_has(player.out({"play", mode}, "cat\n"), {"Wins: 1"});
    }
}

TEST_CASE("a list has one identity, however it is named") {
    const Player player("");
    for (const char* file : {"home/same.txt", "a/l.txt", "b/l.txt", "elsewhere.txt"}) {
        player.write(file, "cat");
    }
    std::filesystem::create_symlink("home/same.txt", player.path() / "link.txt");
    std::filesystem::create_symlink("../elsewhere.txt", player.path() / "home/linked.txt");
    for (const char* list : {"same", "home/same.txt", "a/../home/same.txt", "link.txt", "linked",
                             "elsewhere.txt", "a/l.txt", "./a/l.txt", "b/l.txt"}) {
        player.out({"-w", list, "play"}, "cat\n");
    }
    std::map<std::string, int> played;
    const auto stats = player.json({"stats", "--json"});
    for (const auto& [list, tally] : stats["by_list"].items()) {
        played[list] = tally["played"];
    }
    CHECK(played == std::map<std::string, int>{{"same", 4},
                                               {"linked", 2},
                                               {player.path() / "a/l.txt", 2},
                                               {player.path() / "b/l.txt", 1}});
    CHECK(player.json({"-w", "link.txt", "lists", "--json"}) == player.json({"lists", "--json"}));
}

TEST_CASE("the default list has one daily word, however it is named") {
    const std::vector<Words> namings{
        {"--daily"}, {"--daily", "-w", "words"}, {"--daily", "-w", "home/words.txt"}};
    for (const Words& first : namings) {
        const Player player("cat");
        CHECK_FALSE(player.turns(first).empty());
        for (const Words& again : namings) {
            CHECK(player.turns(again).empty());
        }
    }
}
