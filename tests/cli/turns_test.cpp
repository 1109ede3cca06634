#include "cli/helpers.hpp"
#include "support/session.hpp"

using namespace hangman::test;

TEST_CASE("players who take turns each get their own rounds, and JSON has the steal") {
    const Player player("jazz");
    const auto turns = player.turns(
        {"--player", "Ana", "--player", "Ben", "--lives", "1", "--rounds", "2"}, "q\njazz\njazz\n");
    REQUIRE(turns.size() == 5);
    CHECK(turns[1]["question"] == "steal");
    CHECK(turns[1]["status"] == "playing");
    CHECK(turns[1]["player"] == "Ben");
    CHECK(turns[1]["answer"].is_null());
    CHECK(turns[2]["player"] == "Ana");
    CHECK(turns[4]["scores"] == nlohmann::json{{"Ana", 0}, {"Ben", 200}});
    check_has(player.out({"stats", "--by", "player", "--csv"}),
              {"Ana,1,0,1,1.00,jazz\nBen,1,1,0,0.00,\n"});
}

TEST_CASE("a game in turns ends with the standings") {
    const Words three{"play",     "--player", "Ana",     "--player", "Ben",
                      "--player", "Cleo",     "--lives", "1"};
    check_has(Player("jazz").out(three, "q\n\njazz\nq\n\nn\n"),
              {"Your turn, Cleo.", "Ben wins!\n1. Ben 100\n2. Ana 0\n2. Cleo 0\n"});
}

TEST_CASE("turns need two to six different players, and a mode that has them") {
    const Player player("jazz");
    check_fails(player.run({"play", "--player", "Ana", "--player", "ANA"}), 2, "different names");
    check_fails(player.run({"play", "--player", "A", "--player", "B", "--practice"}), 2,
                "one player");
    check_fails(player.shell("hangman play --player={a,b,c,d,e,f,g}"), 2, "two to six");
    CHECK_FALSE(std::filesystem::exists(player.path() / "home/players"));
}

TEST_CASE("in a steal, a hint changes nothing, and the help keeps what was typed") {
    const Player player("jazz");
    Session game(player,
                 {"play", "--player", "Ana", "--player", "Ben", "--lives", "1", "--no-animation"});
    game.type("q?\rja");
    game.expect("The whole answer: ja");
    CHECK(game.screen().find("The whole answer") == game.screen().rfind("The whole answer"));
    game.type("\x1BOP");
    game.expect("HOW TO PLAY");
    game.type("\r");
    game.expect("The whole answer: ja");
}

TEST_CASE("on a terminal each player has their saved lives") {
    const Player player("jazz");
    player.write("home/settings.ini", "lives = 3\n");
    player.turns({"--player", "Ana"});
    player.write("home/settings.ini", "lives = 9\n");
    Session game(player, {"play", "--player", "Ana", "--player", "Ben", "--no-animation"});
    game.expect("Lives: 3 of 3");
    game.type("jaz");
    game.expect("next word");
    game.type("\r");
    game.expect("Lives: 9 of 9");
    check_has(game.screen(), {"Ana 300", "[ Ben 0 ]"});
}

TEST_CASE("reports have each player's hardest words, and each word's commonest misspellings") {
    const Player player("friend | Pal");
    for (const char* typed : {"freind", "frend", "frend", "frind", "phrend", "friend"}) {
        player.turns({"--practice", "--player", "Ana"}, std::string(typed) + "\nfriend\n");
    }
    CHECK(player.json({"stats", "--by", "word", "--all-players", "--json"})[0]["misspellings"] ==
          Words{"frend", "freind", "frind"});
    CHECK(player.json({"stats", "--by", "player", "--json"})[0]["missed"] == Words{"friend"});
    check_has(
        player.out({"stats", "--by", "word", "--player", "Ana", "--list", "words", "--since",
                    "2020-01-01"}),
        {"Player: Ana. List: words. Since: 2020-01-01\n", "Written as: frend, freind, frind"});
}

TEST_CASE("a pasted column of names makes a player of each line") {
    const Player player("jazz");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("8padd\r");
    menu.expect("Paste names");
    menu.type("\x1B[200~Ana Diaz\r\nBen\r\n\r\nCleo\x1B[201~\r");
    menu.expect("3 players added");
    menu.type("\x1B[200~Lopez, Dan\r\nLopez, Eva\r\n\x1B[201~\r");
    menu.expect("2 players added");
    menu.type("Diaz, Fe;\r");
    menu.expect("1 player added");
    CHECK(player.run({"stats", "--player", "Ana Diaz"}).status == 0);
    CHECK(player.run({"stats", "--player", "Lopez, Eva"}).status == 0);
}

TEST_CASE("a folder of results is merged whole, or not at all if one is damaged") {
    const Player teacher("jazz");
    const auto round_of = [](const char* player) {
        return round_line("2026-01-01T10:00:00+00:00", player, {{"player", player}});
    };
    teacher.write("in/Ana.json", "[" + round_of("Ana") + "]");
    teacher.write("in/Ben.json", "[" + round_of("Ben"));
    check_fails(teacher.run({"stats", "--merge", "in"}), 1, "Ben.json");
    teacher.write("in/history.jsonl", round_line("2026-01-02T10:00:00+00:00", "ox"));
    check_has(teacher.out({"stats", "--merge", "in"}), {"for Ana", "for Player 1"});
}
