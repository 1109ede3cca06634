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

TEST_CASE("a damaged history warns, keeps its lines, and can be set aside") {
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
    CHECK(player.read("home/history.jsonl.bak") == before);
    CHECK(player.history().empty());
}

TEST_CASE("a history that is a folder stops stats, and not the game") {
    const Player player("cat");
    player.write("home/history.jsonl/file", "");
    check_fails(player.run({"stats"}), 1, "--reset");
    check_has(player.out({"play"}, "cat\n"), {"Wins: 1"});
}
