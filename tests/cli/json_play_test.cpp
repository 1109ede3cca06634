#include "cli/helpers.hpp"

#include <set>

using namespace hangman::test;
using nlohmann::json;

namespace {

/// Returns one key of each turn, as compact JSON.
std::string column(const json& turns, const char* key) {
    json values = json::array();
    for (const json& turn : turns) {
        values.push_back(turn.value(key, json()));
    }
    return values.dump();
}

/// Returns the program that docs/scripting.md shows.
std::string documented_bot() {
    const std::string page = read_file(Path(SOURCE_DIR) / "docs/scripting.md");
    const std::size_t start = page.find('\n', page.find("```python")) + 1;
    return page.substr(start, page.find("```", start) - start);
}

} // namespace

TEST_CASE("a turn has the documented keys") {
    CHECK(Player("cat 7").turns({}, "c t 7\nz\n")[2] ==
          json::parse(R"({"round":1,"status":"playing",
        "board":["C",null,"T"," ","7"],"lives":5,"misses":1,"right":["c","t","7"],"wrong":["z"],
        "clue":null,"verdicts":["wrong"],"answer":null,"score":0,"player":null})"));
}

TEST_CASE("each line gets one object, with a verdict for each move") {
    const json turns = Player("cats | Cats purr")
                           .turns({"--rounds", "1", "--lives", "3"},
                                  "c z\nc\n!\n7\nhelp\n?\n?\n?\nca\nts\nunread\n");
    CHECK(column(turns, "verdicts") ==
          R"([[],["right","wrong"],["repeated"],["invalid"],["invalid"],[],)"
          R"(["clue"],["letter"],["refused"],["repeated"],["right"]])");
    CHECK(turns[6]["clue"] == "___ purr");
    CHECK(turns[9]["answer"].is_null());
    CHECK(turns.back()["status"] == "won");
    CHECK(turns.back()["answer"] == "cats");
}

TEST_CASE("rounds follow unasked, until the input ends or the player quits") {
    const Player player("ox");
    const json turns = player.turns({"--lives", "1"}, "ox\nz\n");
    CHECK(column(turns, "status") == R"(["playing","won","playing","lost","playing","abandoned"])");
    CHECK(column(turns, "round") == "[1,1,2,2,3,3]");
    CHECK(turns[3]["board"].dump() == "[null,null]");
    CHECK(player.history().size() == 2);
    CHECK(column(player.turns({}, "quit\nox\n"), "status") == R"(["playing","abandoned"])");
}

TEST_CASE("a host's secret is a question, and its line starts the round") {
    const json turns = Player("").turns({"--host"}, "!!\nox\nox\n");
    CHECK(column(turns, "question") == R"(["secret","secret",null,null,"secret"])");
    CHECK(column(turns, "verdicts") == R"([[],["invalid"],[],["right"],[]])");
    CHECK(column(turns, "round") == "[1,1,1,1,2]");
    CHECK(Player("").turns({"--host"}, "/quit\n").back()["status"] == "abandoned");
}

TEST_CASE("reverse asks its questions, and never edits the list") {
    const Player player("aa\n");
    const json turns =
        player.turns({"--reverse", "-w", "words", "--lives", "1"}, "2\n3\n1 2\nyes\n2\nno\nox\n");
    CHECK(column(turns, "question") ==
          R"(["length","places","places","confirm",null,"length","places","word",null,"length"])");
    CHECK(column(turns, "guess") == R"([null,"a","a","aa",null,null,"a",null,null,null])");
    CHECK(column(turns, "verdicts") == R"([[],[],["invalid"],["right"],[],[],[],["wrong"],[],[]])");
    CHECK(turns[4]["status"] == "lost");
    CHECK(turns[8]["status"] == "won");
    CHECK(player.list() == "aa\n");
}

TEST_CASE("the computer names a kana as the list writes it") {
    const Player player("ネコ\n");
    const json turns = player.turns({"--reverse", "-w", "words"}, "2\n2\n1\n");
    CHECK(column(turns, "guess") == R"([null,"コ","ネ","ネコ",null])");
    CHECK(turns[3]["board"].dump() == R"(["ネ","コ"])");
    CHECK(turns[3]["right"].dump() == R"(["コ","ネ"])");
    CHECK(player.json({"solve", "ネ_", "--json"})["best"] == "コ");
    CHECK(Player("ねこ\nパンダ\n").json({"solve", "ね_", "--json"})["best"] == "こ");
}

TEST_CASE("practice, the daily word and evil play through JSON") {
    for (const char* mode : {"--practice", "--daily", "--evil", "--survival"}) {
        const Player player("ox");
        CHECK(column(player.turns({mode, "-w", "words", "--rounds", "1"}, "ox\n"), "status") ==
              R"(["playing","won"])");
    }
}

TEST_CASE("--no-history stores nothing, not even a built-in list") {
    const User user;
    for (const char* mode :
         {"--plain", "--practice", "--daily", "--evil", "--reverse", "--survival", "--json"}) {
        CHECK(user.run({"play", "--no-history", mode, "--lives", "1"}, "qqqq\n").status == 0);
    }
    CHECK(user.names().empty());
}

TEST_CASE("the bot of docs/scripting.md plays its rounds") {
    const Player player("tea\nneat\njazz\n");
    player.write("bot.py", documented_bot());
    const Outcome outcome = player.shell("python3 bot.py --rounds 3");
    CHECK(outcome.err == "");
    const Words lines = lines_of(outcome.out);
    CHECK(std::set(lines.begin(), lines.end()) ==
          std::set<std::string>{"won tea", "won neat", "lost jazz"});
}

TEST_CASE("a note in brackets shows from the start, and its letters are free") {
    const Player player("eau (f.) | L'eau est bonne");
    const json turns = player.turns({"--rounds", "2"}, "f\n?\ne a u\nEau (f.)\n");
    CHECK(turns[0]["board"].dump() == R"x([null,null,null," ","(","F",".",")"])x");
    CHECK(turns[1]["lives"] == 6);
    CHECK(turns[1]["right"].dump() == R"(["f"])"); // Or a bot would guess it for ever.
    CHECK(turns[2]["clue"] == "L'___ est bonne");
    CHECK(turns[3]["status"] == "won");
    CHECK(turns[5]["status"] == "won");
    CHECK(Player("猫 (neko)").turns({}, "猫 (neko)\n")[1]["status"] == "won");
    CHECK(player.json({"solve", "e__ (f.)", "--json"})["count"] == 1);
    CHECK(player.json({"solve", "--all", "--json"})["by_length"][0]["length"] == 3);
}

TEST_CASE("evil never changes the note that it has shown") {
    const Player player("ab (f.)\ncd (f.)\nab (m.)\ngh (m.)\nij (m.)");
    for (const char* seed : {"1", "2", "3", "4"}) {
        const json turns = player.turns({"--evil", "--seed", seed}, "a\ng\nquit\n");
        CHECK(turns.back()["board"][4] == turns[0]["board"][4]);
    }
}

TEST_CASE("a note shows where it stands") {
    const auto board = [](const char* entry) { return Player(entry).turns({})[0]["board"].dump(); };
    CHECK(board("o(u)r") == R"j([null,"(","U",")",null])j");
    CHECK(board("(to) go <v>") == R"j(["(","T","O",")"," ",null,null," ","<","V",">"])j");
}

TEST_CASE("evil and the solver follow notes and alternatives") {
    const Player player("(to) go\n(to) do\ncouch/sofa\ncouch/soda\n");
    CHECK(player.json({"solve", "(to) _o", "--json"})["candidates"] == Words{"(to) go", "(to) do"});
    const auto turns =
        Player("couch/sofa\ncouch/soda\n").turns({"--evil", "--rounds", "1"}, "sofa\nsoda\n");
    CHECK(turns[1]["verdicts"][0] == "wrong");
    CHECK(turns[2]["status"] == "won");
}
