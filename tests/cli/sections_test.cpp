#include "cli/helpers.hpp"

#include <set>

using namespace hangman::test;

namespace {

constexpr std::string_view term =
    "# Autumn\n## Week 1\ncat | Purrs\nowl # late\n\n# Harder\n## Week 2\nemu\ncat | Hunts";

} // namespace

TEST_CASE("list shows sections, and keeps to those that are named") {
    const Player player(term);
    CHECK(player.out({"list"}) == "cat\nowl\nemu\n");
    CHECK(player.out({"list", "--sections"}) == "Week 1\t2\nWeek 2\t2\n");
    CHECK(player.out({"list", "-s", "week 2", "--clues"}) == "emu\ncat\tHunts\n");
    CHECK(player.out({"list", "-s", "Week 2", "-s", "Week 1", "--count"}) == "3\n");
    CHECK(player.out({"list", "-s", "Week 2", "ca"}) == "cat\n");
    CHECK(player.json({"list", "--json"})[0]["sections"].dump() == R"(["Week 1","Week 2"])");
    for (const Words& command : {Words{"list", "-s", "Week 3"},
                                 {"play", "-s", "Week 3"},
                                 {"remove", "cat", "-s", "Week 3"},
                                 {"add", "a", "--replace", "cat", "-s", "Week 3"}}) {
        check_fails(player.run(command), 1, "Week 1, Week 2");
    }
    CHECK(player.run({"check"}).status == 0);
    CHECK(player.run({"add", "a", "-s", "A", "-s", "B"}).status == 2);
    CHECK(player.run({"add", "a", "-s", " "}).status == 2);
    check_fails(player.run({"add", "a", "-s", "a\nb"}), 1, "can't name a section");
    CHECK(player.list() == term);
}

TEST_CASE("add puts a word after its section's last entry, or makes the section") {
    const Player player(term);
    player.out({"add", "-s", "week 1", "ant", "bee", "CAT"});
    player.out({"add", "-s", "Week 2", "fox"});
    player.out({"add", "-s", "Review", "cat"});
    check_has(player.out({"add", "gnu"}), {"Review"});
    CHECK(player.list() == "# Autumn\n## Week 1\ncat | Purrs\nowl # late\nant\nbee\n\n# Harder\n## "
                           "Week 2\nemu\ncat | Hunts\nfox\n\n## Review\ncat | Purrs\ngnu\n");
}

TEST_CASE("remove, --replace and --clue work in every section, or in the one named") {
    for (const auto& [command, expected] : std::map<Words, std::string>{
             {{"remove", "cat"}, "## A\n## B\n"},
             {{"remove", "cat", "-s", "b"}, "## A\n cat\tPurrs\n## B\n"},
             {{"add", "cat", "--clue", "Pet"}, "## A\n cat\tPet\n## B\n# old\ncat | Pet\n"},
             {{"add", "cat", "--clue", "Pet", "-s", "A"}, "## A\n cat\tPet\n## B\ncat # old\n"},
             {{"add", "kitten", "--replace", "CAT"}, "## A\n kitten\tPurrs\n## B\nkitten # old\n"},
             {{"add", "Cat", "--replace", "cat", "-s", "B"},
              "## A\n cat\tPurrs\n## B\nCat # old\n"},
             {{"add", "C #", "--replace", "cat", "-s", "B"},
              "## A\n cat\tPurrs\n## B\n# old\nC #\n"},
             {{"add", "ox", "--replace", "cat", "--clue", ""}, "## A\n ox\n## B\nox # old\n"}}) {
        const Player player("## A\n cat\tPurrs\n## B\ncat # old\n");
        player.out(command);
        CHECK(player.list() == expected);
    }
}

TEST_CASE("--replace refuses a word that is absent, invalid or there already") {
    const Player player("cat\nowl | Hoots\n");
    check_fails(player.run({"add", "a", "--replace", "cta"}), 1, "did you mean 'cat'");
    check_fails(player.run({"add", "!!", "--replace", "cat"}), 1, "no letter");
    check_fails(player.run({"add", "OWL", "--replace", "cat"}), 1, "already");
    check_fails(player.run({"add", "a", "b", "--replace", "cat"}), 2, "one word");
    CHECK(player.list() == "cat\nowl | Hoots\n");
}

TEST_CASE("play keeps to its sections, shows the word's, and records it") {
    const Player player(term);
    const auto practice =
        player.turns({"--practice", "-s", "Week 2", "--lives", "10"}, "e m u c a t\ne m u c a t\n");
    REQUIRE(practice.size() == 4);
    CHECK(std::set<std::string>{practice[1]["answer"], practice[3]["answer"]} ==
          std::set<std::string>{"cat", "emu"});
    CHECK(practice[0]["section"] == "Week 2");
    CHECK(player.history()[0]["section"] == "Week 2");
    check_has(player.out({"play", "-s", "Week 1"}), {"Section: Week 1"});
    CHECK_FALSE(contains(player.out({"play", "-s", "Week 1", "--evil"}), "Week 1"));
    CHECK(player.turns({"--daily", "-s", "Week 2"})[0]["section"] == "Week 2");
    check_fails(Player("cat\n## A\n").run({"play", "-s", "A"}), 1, "no entry");
}

TEST_CASE("one section's deck running dry leaves another's alone") {
    const Player player("## A\nant\n## B\nb1\nb2\nb3\nb4\nb5\nb6\n");
    std::set<std::string> dealt;
    for (int run = 0; run < 6; ++run) {
        dealt.insert(player.turns({"-s", "B"}).back()["answer"]);
        player.turns({"-s", "A"});
    }
    CHECK(dealt.size() == 6);
}

TEST_CASE("both exports, and the list itself, import back to the same sections") {
    const Player player("top\n## =1+1\ncat | Purrs\nword | clue\n## Week, \"2\"\nemu\n## "
                        "section\nowl\nword | clue\ncat | Hunts\n");
    player.write("a.csv", player.out({"list", "--csv"}));
    player.write("a.json", player.out({"list", "--json"}));
    for (const std::string source : {"a.csv", "a.json", "words"}) {
        CAPTURE(source);
        player.out({"-w", source + ".txt", "import", source});
        CHECK(player.out({"-w", source + ".txt", "list", "--json"}) == player.read("a.json"));
        CHECK(player.out({"-w", source, "list", "--sections"}) ==
              player.out({"list", "--sections"}));
    }
    CHECK(player.out({"-w", "a.csv.txt", "list", "--csv"}) == player.read("a.csv"));
    player.out({"-w", "one", "import", "a.csv", "-s", "All"});
    CHECK(player.out({"-w", "one", "list", "--sections"}) == "All\t5\n");
    player.write("b.csv", "word,section\nx,A\ny,B\ny,B\n");
    check_has(player.run({"-w", "b.csv", "check"}).out, {"b.csv:4: 'y' is a duplicate of line 3"});
}

TEST_CASE("a list's theme counts unless the player chose one") {
    Player player("# theme: Flowers\ncat\n");
    const auto picture = [&](const Words& arguments) {
        const std::string game = player.out(arguments);
        return game.substr(game.find("entry)"));
    };
    const std::string of_list = picture({"play"});
    CHECK(of_list == picture({"play", "--theme", "flowers"}));
    CHECK(of_list != picture({"play", "--theme", "gallows"}));
    player.environment["HANGMAN_THEME"] = "snowman";
    CHECK(of_list != picture({"play"}));
    check_has(Player("# theme: tulips\ncat").run({"play"}).err, {"tulips", "flowers"});
}

TEST_CASE("an edit reports each clue that it replaces, and each section that it touches") {
    for (const Words& edit : {Words{"add", "cat", "--clue", "Pet"},
                              {"add", "cat", "--replace", "cat", "--clue", "Pet"},
                              {"remove", "cat"}}) {
        check_has(Player(term).out(edit), {"Purrs", "Week 1", "Hunts", "Week 2"});
    }
    check_has(Player(term).out({"add", "cat", "-s", "New"}), {"Purrs"});
    check_has(Player(term).out({"import", "-"}, "gnu\n"), {"Week 2"});
}

TEST_CASE("importing a list's own export changes nothing, even with --update") {
    for (const char* format : {"--json", "--csv"}) {
        const Player player(term);
        player.out({"import", "-", "--update"}, player.out({"list", format}));
        CHECK(player.list() == term);
    }
}
