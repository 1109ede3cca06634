// A word that has another clue in each section, or above the first heading.
#include "cli/helpers.hpp"

using namespace hangman::test;

namespace {

const std::string two_meanings = "bank | river side\n\n## Money\nbank | money house\n";

} // namespace

TEST_CASE("an export keeps the clue of a line above the first heading") {
    for (const std::string format : {"--csv", "--json"}) {
        const Player player(two_meanings);
        player.out({"-w", "copy", "import", "-"}, player.out({"list", format}));
        CHECK(player.read("home/copy.txt") == two_meanings);
    }
}

TEST_CASE("a list that is updated from its own copy stays as it is") {
    const Player player(two_meanings);
    player.out({"import", "-", "--update", "--format", "words"}, two_meanings);
    CHECK(player.list() == two_meanings);
}

TEST_CASE("a round does not show one line's section with another's clue") {
    const auto first = Player(two_meanings).turns({"--practice"}, "")[0];
    CHECK(first["clue"] == "river side");
    CHECK_FALSE(first.contains("section"));
}

TEST_CASE("a word is a synonym by its clue in any section, in both directions") {
    const Player player("## A\nbank | Geld\n## B\nbank | Ufer\n## C\nshore | Ufer\n");
    CHECK(player.turns({"--practice", "-s", "C"}, "bank\n")[1]["verdicts"][0] == "synonym");
    const Player flipping("## A\nbank | Geld\n## B\nbank | Ufer\n");
    CHECK(flipping.turns({"--flip", "-s", "A"}, "Ufer\n")[1]["verdicts"][0] == "synonym");
}

TEST_CASE("line mode asks which line is meant, if one is above the first heading") {
    const Player player(two_meanings);
    player.out({}, "words\nremove\nbank\n1\n");
    CHECK(player.list() == "\n## Money\nbank | money house\n");
}

TEST_CASE("a word whose first line has no clue plays with that of a later section") {
    const std::string list = "## Week 1\nknee\n\n## Revision\nknee | It bends\n";
    const Player player(list);
    const auto first = player.turns({"--practice"}, "")[0];
    CHECK(first["clue"] == "It bends");
    CHECK(first["section"] == "Revision");
    CHECK(player.out({"list", "--no-clue"}).empty());
    CHECK(player.out({"list", "--no-clue", "-s", "Week 1"}) == "knee\n");
    CHECK(contains(player.out({"list", "--json"}), R"("clue":"It bends")"));
    for (const std::string format : {"csv", "json"}) {
        player.out({"-w", format, "import", "-"}, player.out({"list", "--" + format}));
        CHECK(player.read("home/" + format + ".txt") == list);
    }
}

TEST_CASE("a word that comes twice in one edit keeps the first clue that it is given") {
    const std::string twice = "cat\ndog\ncat | purrs\ncat | mews\n";
    for (const std::string before : {"ant\n", "ant\ncat\n"}) {
        const Player player(before);
        CHECK(contains(player.out({"add", "-"}, twice), "keeps its clue: purrs"));
        CHECK(player.list() == "ant\ncat | purrs\ndog\n");
    }
}

TEST_CASE("of files that are imported together, the first with a clue gives it") {
    const Player player("ant\n");
    player.write("a.csv", "word,clue\ncat,\ndog,barks\n");
    player.write("b.csv", "word,clue\ncat,purrs\ndog,howls\n");
    const auto result = player.run({"import", "a.csv", "b.csv"});
    CHECK(player.list() == "ant\ncat | purrs\ndog | barks\n");
    CHECK(contains(result.out, "1 clue was left out"));
    CHECK_FALSE(contains(result.err, "duplicates"));
}

TEST_CASE("an update counts the clue that it changes in each section") {
    const Player player("## A\nbank | Geld\n## B\nbank | Ufer\n## C\nbank\n");
    const auto report = player.out({"import", "-", "--update"}, "bank | Bank\n");
    CHECK(contains(report, "2 clues replaced"));
    CHECK(contains(report, "1 missing clue filled in"));
}

TEST_CASE("a word that comes with no section and with the last one gets one line") {
    for (const std::string both : {"cat | one\n## A\ncat | two\n", "cat\n## A\ncat | one\n"}) {
        const Player player("## A\nowl\n");
        CHECK(contains(player.out({"import", "-", "--format", "words"}, both),
                       "1 added, 1 already there"));
        CHECK(player.list() == "## A\nowl\ncat | one\n");
    }
}

TEST_CASE("each repeat of a word is told the clue that the list keeps") {
    const Player player("cat | old\n");
    const std::string report = player.out({"add", "-"}, "cat | pet\ncat | feline\n");
    CHECK(contains(report, "2 clues differ"));
    CHECK_FALSE(contains(report, "keeps its clue: pet"));
}

TEST_CASE("a clue that no line takes is reported") {
    const Player player("## A\nbat | flies\n");
    const auto report = player.out({"import", "-", "--update", "--format", "words"},
                                   "bat | hits\n## A\nbat | flies\n");
    CHECK(contains(report, "1 clue was left out"));
    CHECK(player.list() == "## A\nbat | flies\n");
}

TEST_CASE("CSV keeps a word that is above the first heading and below it too") {
    const Player player("dog\n\n## A\ndog\n");
    player.out({"-w", "copy", "import", "-"}, player.out({"list", "--csv"}));
    CHECK(player.read("home/copy.txt") == player.list());
}
