#include "cli/helpers.hpp"
#include "support/session.hpp"

using namespace hangman::test;

namespace {

constexpr std::string_view whole_term =
    "## Week 1\nbecause | A reason\nisland\n\n## Week 2\nknee\n\n## Week 3\nghost\n";

} // namespace

TEST_CASE("a teacher's term, from the line menu and the screen reader's") {
    for (const char* frontend : {"--plain", "--screen-reader"}) {
        const Player player("cat\n");
        const std::string session =
            player.out({frontend}, "list\nnew list\nterm\n"
                                   "new\nWeek 1\nbecuase\nA reason\n!!\n\nisland\n\n\n"
                                   "new\nWeek 2\nknee\n\n\nnew\nWeek 3\nghost\n\n\n"
                                   "edit\nbecuase\nbecause\n\ndelete\nisland\nundo\nback\n"
                                   "section\nweek 2\nnew game\nknee\nn\nview\n");
        CHECK(player.read("home/term.txt") == whole_term);
        check_has(session, {"no letter", "Put 'island' back", "Week 2:\n  knee"});
        CHECK(player.history()[0]["section"] == "Week 2");
    }
}

TEST_CASE("a teacher's term, from the full screen") {
    const Player player("cat\n");
    Session menu(player, {});
    menu.expect("Survival");
    menu.type("7nterm\r");
    menu.expect("The list is empty");
    menu.type("\r2Week 1\rbecuase\rA reason\risland\r\r\r");
    menu.type("\r4Week 2\rknee\r\r\r\r4Week 3\rghost\r\r\r");
    menu.expect("4 entries");
    // It searches clues too, and the field's cursor moves.
    menu.type("reason\r1\x1B[D\x1B[D\x1B[D\x7F\x1B[Cu\r\r");
    menu.expect("Changed 'becuase' to 'because'");
    menu.type("\x15isl\x1B[3~");
    menu.expect("Removed 'island'");
    menu.type("\x12");
    menu.expect("Put 'island' back");
    menu.type("\x1B");
    menu.expect("Survival");
    menu.type("821");
    menu.expect("Section: Week 2");
    CHECK(player.read("home/term.txt") == whole_term);
}

TEST_CASE("the Words screen moves by section, and edits only the line under the cursor") {
    const Player player("## A\ncat\nowl\n## B\ncat\n## C\n");
    Session menu(player, {}, 40, 12);
    menu.expect("Survival");
    menu.type("4\t\x1B[B\x1B[3~");
    menu.expect("Removed");
    menu.type("\x0E"
              "emu\r\r\r");
    menu.expect(">   emu");
    CHECK(player.list() == "## A\ncat\nowl\n## B\n## C\nemu\n");
}

TEST_CASE("line mode asks which section is meant") {
    const Player player("## A\ncat | Purrs\n## B\ncat | Hunts\n");
    player.out({}, "edit\nedit\ncat\nb\n\n-\nedit\ncat\n\nkitten\n\nadd\na\nowl\n\n\n");
    CHECK(player.list() == "## A\nkitten | Purrs\nowl\n## B\nkitten\n");
}

TEST_CASE("the list chooser imports, renames, deletes and brings back") {
    const Player player("cat\n");
    player.write("cards.csv", "word,clue\nowl,Hoots\n");
    const std::string session = player.out(
        {}, "list\nimport\n'~/cards.csv'\n\nbirds\nlist\nrename\n\nowls\nlist\nnew list\nowls\n"
            "list\ndelete\n\nlist\nbring\nlist\nimport\nabsent.csv\n2\n");
    check_has(session,
              {"1 added", "already a list", "owls.txt.bak", "Brought", "Nothing was imported"});
    CHECK(player.read("home/owls.txt") == "owl | Hoots\n");
    CHECK(session.rfind("List: owls") > session.rfind("List: words"));
}

TEST_CASE("the line menu removes from the chosen section, and forgets one that has gone") {
    const Player player("## A\ncat\n## B\ncat\n");
    player.out({}, "section\nb\nremove\ncat\n");
    CHECK(player.list() == "## A\ncat\n## B\n");
    const std::string session =
        player.out({}, "edit\nnew\nC\nowl\n\n\nback\nsection\nc\nedit\nundo\nback\n");
    CHECK(session.rfind("Section: all") > session.rfind("Section: C"));
    check_has(session, {"no section 'C'"});
}

TEST_CASE("Words starts a list that is not there") {
    const Player player("");
    Session menu(player, {"-w", "mine"});
    menu.expect("Survival");
    menu.type("4\r1owl\r\r\r");
    menu.expect("1 entry");
    menu.type("\x12");
    menu.expect("The list is empty");
}
