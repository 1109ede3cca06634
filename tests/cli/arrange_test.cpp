#include "cli/helpers.hpp"

using namespace hangman::test;

namespace {

constexpr std::string_view term = "## Week 1\nowl | Hoots\ncat\n\n## Week 2\nknee\n";

} // namespace

TEST_CASE("move, sort and the edits of sections say what they did, and undo takes each back") {
    const Player player(term);
    check_has(player.out({"sort"}), {"2 entries moved"});
    check_has(player.out({"sort", "-s", "week 1"}), {"out of order"});
    check_has(player.out({"move", "-", "-s", "Birds"}, "OWL\n"),
              {"new section, 'Birds'", "Moved 'owl' to section 'Birds'"});
    check_has(player.out({"sections", "--rename", "week 1", " Pets "}), {"'Week 1' to 'Pets'"});
    check_has(player.out({"sections", "--delete", "Week 2"}), {"with 1 entry", "undo"});
    CHECK(player.list() == "## Pets\ncat\n\n## Birds\nowl | Hoots\n");
    CHECK(player.out({"sections"}) == "Pets\t1\nBirds\t1\n");
    CHECK(player.out({"sections"}) == player.out({"list", "--sections"}));
    for (const char* said :
         {"section 'Week 2' back", "'Pets' to 'Week 1'", "the move", "sorting"}) {
        check_has(player.out({"undo"}), {said});
    }
    CHECK(player.list() == term);
}

TEST_CASE("a reorganisation that can't be done whole changes nothing") {
    const Player player(term);
    check_fails(player.run({"move", "owl", "kat", "-s", "New"}), 1, "did you mean 'cat'");
    check_fails(player.run({"move", "owl", "-s", "New", "--from", "Week 2"}), 1, "'owl' is not in");
    check_fails(player.run({"move", "owl", "-s", "New", "--from", "Week 3"}), 1, "Week 1, Week 2");
    check_fails(player.run({"move", "owl", "-s", "!"}), 1, "can't name");
    check_fails(player.run({"move", "owl"}), 2, "-s");
    check_fails(player.run({"sort", "-s", "Week 3"}), 1, "no section");
    check_fails(player.run({"sections", "--rename", "Week 1", "WEEK 2"}), 1, "already has");
    check_fails(player.run({"sections", "--rename", "Week 1", "a\nb"}), 1, "can't name");
    check_fails(player.run({"sections", "--delete", ""}), 1, "no section");
    CHECK(player.list() == term);
    check_fails(player.run({"undo"}), 1, "no edit");
}

TEST_CASE("remove --if-present passes over words, but not over a wrong section") {
    const Player player(term);
    CHECK_FALSE(contains(player.out({"remove", "--if-present", "emu"}), "undo"));
    check_fails(player.run({"remove", "--if-present", "cat", "-s", "Week 3"}), 1, "no section");
    player.out({"remove", "--if-present", "emu", "cat"});
    CHECK(player.out({"list"}) == "owl\nknee\n");
}

TEST_CASE("progress follows a moved word, and reports and saved choices a renamed section") {
    const Player player(term);
    player.out({"play", "--practice", "-s", "Week 2"}, "knee\n");
    player.write("home/settings.ini", "section = Week 2\n");
    const std::string progress = player.out({"stats", "--progress", "--json"});
    const auto section = [&] {
        return player.json({"stats", "--by", "section", "--json"})[0]["name"];
    };
    player.out({"sections", "--rename", "Week 2", "Body"});
    CHECK(section() == "Body");
    check_has(player.read("home/settings.ini"), {"section = Body"});
    player.out({"undo"});
    CHECK(section() == "Week 2");
    check_has(player.read("home/settings.ini"), {"section = Week 2"});

    player.out({"sections", "--rename", "Week 2", "Body"});
    player.out({"move", "knee", "-s", "Week 2"});
    CHECK(player.out({"stats", "--progress", "--json"}) == progress);
    player.out({"play", "-s", "Week 2"}, "knee\n");
    CHECK(player.history()[0]["section"] == "Body");
    CHECK(player.history()[1]["section"] == "Week 2");
}

TEST_CASE("--help has the five core commands first, and apart") {
    const std::string help = Player("").out({"--help"});
    const std::size_t start = help.find("\nCommands:\n");
    const std::string core = help.substr(start, help.find("\nMore commands:\n") - start);
    CHECK(count_of(core, "\n  ") == 5);
    check_has(core, {"  play ", "  list ", "  add ", "  remove ", "  stats "});
}

TEST_CASE("check names a theme that there is not, and --fix leaves it") {
    const Player player("# theme: flower\ncat\n");
    const Outcome outcome = player.run({"check", "--fix"});
    CHECK(outcome.status == 1);
    check_has(outcome.out, {":1: ", "flowers"});
    CHECK(player.list() == "# theme: flower\ncat\n");
}
