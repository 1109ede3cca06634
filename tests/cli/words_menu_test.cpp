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
                                   "new\nWeek 1\nbecuase\nA reason\nisland\n\n\n"
                                   "new\nWeek 2\nknee\n\n\nnew\nWeek 3\nghost\n\n\n"
                                   "edit\nbecuase\nbecause\n\nremove\nisland\nundo\nback\n"
                                   "list\nsection\nweek 2\nplay\nknee\nn\nwords\n");
        CHECK(player.read("home/term.txt") == whole_term);
        check_has(session, {"Put 'island' back", "Week 2:\n  knee"});
        CHECK(player.history()[0]["section"] == "Week 2");
    }
}

TEST_CASE("a teacher's term, from the full screen") {
    const Player player("cat\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("5n\rterm\r");
    menu.expect("The list is empty");
    menu.type("\r5Week 1\rbecuase\rA reason\risland\r\r\r");
    menu.type("\r5Week 2\rknee\r\r\r\r5Week 3\rghost\r\r\r");
    menu.expect("4 entries");
    // It searches clues too, and the field's cursor moves.
    menu.type("reason\r\r\x1B[D\x1B[D\x1B[D\x7F\x1B[Cu\r\r");
    menu.expect("Changed 'becuase' to 'because'");
    menu.type("\x15isl\x1B[3~\r");
    menu.expect("Removed 'island'");
    menu.type("\x12");
    menu.expect("Put 'island' back");
    menu.type("\x1B");
    menu.expect("More games");
    menu.type("5s\r21");
    menu.expect("Section: Week 2");
    CHECK(player.read("home/term.txt") == whole_term);
}

TEST_CASE("the Words screen moves by section, and edits only the line under the cursor") {
    const Player player("## A\ncat\nowl\n## B\ncat\n## C\n");
    Session menu(player, {}, 40, 12);
    menu.expect("More games");
    menu.type("6\t\x1B[B\x1B[3~\r");
    menu.expect("Removed");
    menu.type("\x0E"
              "emu\r\r\r");
    menu.expect(">   emu");
    CHECK(player.list() == "## A\ncat\nowl\n## B\n## C\nemu\n");
}

TEST_CASE("in line mode, Enter keeps a text and a dash clears it") {
    const Player player("cat | Purrs\n");
    player.out({}, "words\nedit\ncat\n\n-\n");
    CHECK(player.list() == "cat\n");
}

TEST_CASE("Tab completes a path on the full screen") {
    const Player player("");
    player.write("homework.txt", "owl\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("5i\rhomew\t");
    menu.expect("homework.txt");
}

TEST_CASE("Words starts a list that is not there") {
    const Player player("");
    Session menu(player, {"-w", "mine"});
    menu.expect("More games");
    menu.type("6\r1owl\r\r\r");
    menu.expect("1 entry");
    menu.type("\x12");
    menu.expect("The list is empty");
}

TEST_CASE("the Words screen moves all that a search found") {
    const Player player("cat | A pet\nowl\ndog | A pet too\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6pet\r4");
    menu.expect("Move all 2 entries found");
    menu.type("2Pets\r");
    menu.expect("Moved 'dog'");
    CHECK(player.list() == "owl\n\n## Pets\ncat | A pet\ndog | A pet too\n");
}

TEST_CASE("lines that are pasted into Add are an entry each, with their clues") {
    const Player player("cat\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\x0E\x1B[200~apple\r\nbig; large\tnot small\r\n\t\r\n\tplum\r\n\x1B[201~\r\r");
    menu.expect("4 entries");
    CHECK(player.list() == "cat\napple\nbig; large | not small\nplum\n");
}

TEST_CASE("line mode tells a pasted column from a word that is typed with its clue") {
    const Player player("cat\n");
    Session menu(player, {"--plain"}, 200);
    menu.expect("More games");
    menu.type("6\n1\nowl\nhoots\nbee\n\n");
    menu.expect("bee' to words.txt\nWord or phrase to add");
    menu.type("apple\npear\nfig\nstraw");
    menu.expect("Press Enter");
    menu.type("berry\n");
    menu.expect("4 added");
    CHECK(player.list() == "cat\nowl | hoots\nbee\napple\npear\nfig\nstrawberry\n");
    menu.type("\n0\n0\n");
    CHECK(menu.wait_for_exit() == 0);
    CHECK(menu.is_restored());
}

TEST_CASE("a clue that is too long stays in its field, to be shortened") {
    const Player player("cat\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\x0Eowl\r\x1B[200~" + std::string(501, 'o') + "\x1B[201~\r");
    menu.expect("more than 500");
    menu.type("\x7F\r\r");
    menu.expect("2 entries");
    CHECK(player.list() == "cat\nowl | " + std::string(500, 'o') + "\n");
}

TEST_CASE("a paste that is too long says where to put it") {
    const Player player("cat\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\x0E\x1B[200~" + std::string(300'000, 'o') + "\x1B[201~");
    menu.expect("Save it in a file");
}

TEST_CASE("Delete removes one word at most, however long it is held") {
    const Player player("cat\ndog\nemu\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\x1B[3~\x1B[3~\x1B[3~\r");
    menu.expect("Removed");
    CHECK(player.list() == "dog\nemu\n");
}

TEST_CASE("Words shows a list that was changed elsewhere before it edits that") {
    const Player player("cat\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\x0E"
              "dog\r\r\r");
    menu.expect("2 entries");
    REQUIRE(player.run({"add", "emu"}).status == 0);
    menu.type("\x12");
    menu.expect("changed elsewhere");
    menu.type("\x12");
    menu.expect("Keep the edit");
    CHECK(player.list() == "cat\ndog\nemu\n");
}

TEST_CASE("a long paste is added to its last line") {
    std::string lines;
    for (int i = 0; i < 500; ++i) {
        lines += "Route " + std::to_string(i) + " | a road of some length\n";
    }
    const Player player("cat\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("6\x0E\x1B[200~" + lines + "\x1B[201~\r\r");
    menu.expect("501 entries");
    CHECK(player.list() == "cat\n" + lines);
}

TEST_CASE("undoing a conversion in Words asks about the encoding again") {
    const Player player("caf\xE9\n");
    Session menu(player, {});
    menu.expect("More games");
    menu.type("611");
    menu.expect("1 entry");
    menu.type("\x12");
    menu.expect("Keep the edit");
    menu.type("2");
    menu.expect("Windows-1252");
    menu.type("12");
    menu.expect("1 entry");
    CHECK(player.list() == "caf\xE9\n");
}

TEST_CASE("a refused undo does not name lines that the edit only moved") {
    const Player player("pear\napple | fruit\n");
    player.out({"sort"});
    player.write("home/words.txt", player.list() + "fig\n");
    check_fails(player.run({"undo"}), 1, "removed nothing");
}

TEST_CASE("Results saves the practised words of the player who is chosen there") {
    const Player player("cat\n");
    player.out({"play", "--practice", "--player", "Ben"}, "cat\n");
    player.out({}, "results\nplayer\nben\nsave as\npractised\n" +
                       (player.path() / "p.csv").string() + '\n');
    check_has(player.read("p.csv"), {"cat,words"});
}
