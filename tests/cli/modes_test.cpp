#include "cli/helpers.hpp"

using namespace hangman::test;

TEST_CASE("practice shows the clue, repeats what was lost, and names it") {
    const Player player("cat | A pet");
    const std::string game = player.out({"play", "--practice", "--lives", "1"}, "z\ncat\n");
    CHECK(game.find("Clue: A pet") < game.find("Your guess"));
    check_has(game, {"Wins: 1, losses: 1", "Words to study:\n  cat"});
    CHECK_FALSE(contains(game, "again?"));
    CHECK(player.history()[0]["mode"] == "practice");
}

TEST_CASE("the daily word is played once, and its result gives nothing away") {
    Player player("zebra");
    const Words daily{"play", "--daily", "-w", "words"};
    // These two zones are always a day apart.
    player.environment["TZ"] = "WEST+12";
    const std::string game = player.out(daily, "e\nq\nzebra\n");
    const std::string result = game.substr(game.find("Hangman 2"));
    check_has(result, {"won, 5 of 6 lives left", "[+][-][+]\n", "Streak: 1"});
    CHECK_FALSE(contains(result, "zebra"));
    const std::string again = player.out(daily, "zebra\n");
    CHECK(again.ends_with(result));
    CHECK_FALSE(contains(again, "Your guess"));
    player.environment["TZ"] = "EAST-12";
    check_has(player.out(daily, "zebra\n"), {"Streak: 2"});
    CHECK(player.history().size() == 2);
}

TEST_CASE("giving up uses the day, and the daily word ignores the user's own list") {
    const Player player("notbuiltin");
    CHECK_FALSE(contains(player.out({"play", "--daily"}), "notbuiltin"));
    check_has(player.out({"play", "--daily"}), {"already played", "gave up"});
    CHECK(player.history().size() == 1);
}

TEST_CASE("a host's secret is checked, and its round is not recorded") {
    const Player player("");
    const std::string game = player.out({"play", "--host"}, "!!\nÉté | Hot\n?\ne\nt\ny\n/quit\n");
    check_has(game, {"has no letter", "Clue: Hot", "É _ É", "Wins: 1"});
    CHECK(player.history().empty());
}

TEST_CASE("reverse survives typos and contradictions, and undoes") {
    const Player player("anna");
    const std::string game =
        player.out({"play", "--reverse", "-w", "words"},
                   "four\n4\nundo\nwhat\n9\nno\nundo\nhelp\n1,4\n1\n2 3\nnana\n\nn\n");
    check_has(game, {"Type a number", "nothing to take back", "didn't get that", "no place 9",
                     "No word I know fits", "Taken back", "Place 1 has a letter",
                     "doesn't fit your answer for A", "Your word was: anna", "Wins: 0, losses: 1"});
    CHECK_FALSE(contains(game, "Add it"));
    CHECK(player.history().empty());
}

TEST_CASE("reverse offers to add a word that beat it, and then knows it") {
    const Player player("αα\n");
    const std::string game =
        player.out({"play", "--reverse", "--lives", "1"}, "1 2\nno\nή ως\ny\ny\n1 2\n");
    check_has(game, {"Where is Α?", "You beat me", "Added 'ή ως'", "1 word in mind"});
    CHECK(player.list() == "αα\nή ως\n");
}

TEST_CASE("solve advises on a pattern, even when nothing fits") {
    const Player player("cats\ncuts\ncite\ncoty\ndog\n");
    const auto advice = player.json({"solve", "c_t_", "--wrong", "ei", "--json"});
    CHECK(advice["best"] == "s");
    CHECK(advice["count"] == 3);
    CHECK(advice["candidates"].dump() == R"(["cats","cuts","coty"])");
    check_has(player.out({"solve", "c_t_", "--wrong", "ei"}),
              {"Best guess: S", "▇ 67%", "3 entries fit"});
    check_has(player.out({"solve", "z____"}), {"Best guess:", "No entry fits"});
    for (const Words& bad : {Words{"solve"},
                             {"solve", "cat"},
                             {"solve", "c__", "--wrong", "c"},
                             {"solve", "c__", "--wrong", "!"},
                             {"solve", "c__", "--all"}}) {
        check_fails(player.run(bad), 2, "solve c_t_");
    }
}

TEST_CASE("solve --all plays the list, another list, or evil") {
    const Player player("bat\ncat\nhat\ngiraffe\n");
    const auto card = player.json({"solve", "--all", "--lives", "2", "--json"});
    CHECK(card["played"] == 4);
    CHECK(card["won"] == 3);
    CHECK(card["mean_misses"] == 0.75);
    check_has(player.out({"solve", "--all", "--thorough"}),
              {"wins 4 of 4", "7 letters", "Hardest"});
    player.write("other.txt", "tab\n");
    CHECK(player.json({"solve", "--all", "--against", "other.txt", "--json"})["played"] == 1);
    CHECK(player.json({"solve", "--all", "--evil", "--lives", "2", "--json"})["won"] == 1);
    check_has(player.out({"solve", "--all", "--evil"}), {"wins 4 of 4"});
}
