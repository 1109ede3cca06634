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
