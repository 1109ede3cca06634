// Files that are not UTF-8. Releases 1.0 and 1.1 read and edited them, so each must open whole.
#include "cli/helpers.hpp"
#include "hangman/text/encoding.hpp"
#include "support/session.hpp"

using namespace hangman::test;

namespace {

constexpr std::string_view croatian = "# Moje\r\n## Kuća\r\nkuća | dom\r\nčaj\r\nmačka\r\nčaj\r\n";

std::string in(const std::string& encoding, std::string_view text) {
    return hangman::text::encode(text, {encoding}).value();
}

struct OldList : Player {
    const std::string bytes = in("Windows-1250", croatian);

    OldList() : Player("") { write("home/words.txt", bytes); }
};

} // namespace

TEST_CASE_FIXTURE(OldList, "in a script, a list that is not UTF-8 stops every command unchanged") {
    write("more.txt", "owl\n");
    for (const Words& command : {Words{"list"},
                                 {"play"},
                                 {"add", "owl"},
                                 {"remove", "čaj"},
                                 {"check", "--fix"},
                                 {"solve", "___"},
                                 {"-q", "import", "more.txt"},
                                 {"-q", "import", "more.txt", "--encoding", "windows-1251"}}) {
        CAPTURE(command.back());
        const Outcome outcome = run(command);
        check_fails(outcome, 1, "line 2 of");
        check_has(outcome.err, {"  --encoding Windows-1250\n      Kuća, čaj"});
        CHECK(list() == bytes);
    }
}

TEST_CASE_FIXTURE(OldList,
                  "--encoding is the list's, so it is not advised for the words of stdin") {
    const Outcome outcome = run({"add", "-", "--encoding", "cp1250"}, in("Windows-1250", "žaba\n"));
    check_fails(outcome, 1, "iconv");
    CHECK_FALSE(contains(outcome.err, "--encoding"));
    CHECK(list() == bytes);
    out({"add", "-", "--encoding", "cp1250"}, "žaba\n");
    CHECK(list() == bytes + in("Windows-1250", "žaba\r\n"));
}

TEST_CASE_FIXTURE(OldList, "with --encoding, it is read and edited in its own encoding") {
    CHECK(out({"list", "--encoding", "cp1250"}) == "kuća\nčaj\nmačka\n");
    out({"add", "žaba", "--encoding", "cp1250"});
    CHECK(list() == bytes + in("Windows-1250", "žaba\r\n"));
    out({"undo"});
    CHECK(list() == bytes);
}

TEST_CASE_FIXTURE(OldList,
                  "on a terminal, one answer opens it whole, and converting ends the asking") {
    Session first(*this, {"list"});
    first.expect("Which words look right?");
    first.type("2\r1\r");
    CHECK(first.wait_for_exit() == 0);
    first.expect("mačka");
    CHECK(list() == croatian);
    CHECK(read("home/words.txt.bak") == bytes);
    CHECK(out({"list"}) == "kuća\nčaj\nmačka\n");
    out({"undo"});
    CHECK(list() == bytes);
}

TEST_CASE_FIXTURE(OldList, "a list that is not converted is still edited") {
    Session add(*this, {"add", "žaba"});
    add.type("2\r2\r");
    CHECK(add.wait_for_exit() == 0);
    CHECK(list() == bytes + in("Windows-1250", "žaba\r\n"));
}

TEST_CASE_FIXTURE(OldList, "choosing no encoding changes nothing") {
    Session add(*this, {"add", "owl"});
    add.type("\r0\r");
    CHECK(add.wait_for_exit() == 1);
    CHECK(list() == bytes);
}

TEST_CASE("import asks about its file, and leaves that as it is") {
    const Player player("");
    player.write("old.txt", in("Windows-1250", "kuća\nčaj\nmačka\n"));
    check_fails(player.run({"import", "old.txt"}), 1, "--encoding Windows-1250");
    Session import(player, {"import", "old.txt"});
    import.type("2\r");
    CHECK(import.wait_for_exit() == 0);
    CHECK(player.list() == "kuća\nčaj\nmačka\n");
    CHECK(player.read("old.txt") == in("Windows-1250", "kuća\nčaj\nmačka\n"));
}

TEST_CASE("under --encoding utf-8 a bad byte costs its line, and --fix leaves none") {
    const Player player(std::string("café\nol\xE9\n\tcat # \xFF\n") + '\0' + "x\n");
    CHECK(player.out({"list", "--encoding", "utf-8"}) == "café\ncat\n");
    player.out({"check", "--fix", "--encoding", "utf-8"});
    CHECK(player.list() == "café\n# ol\\xe9\n\tcat # \\xff\n# \\x00x\n");
    CHECK(player.run({"list"}).err.empty());
}

TEST_CASE("lists names a list that is not UTF-8 on one line") {
    const Player player("caf\xE9\n");
    const std::string table = player.out({"lists"});
    check_has(table, {"is not UTF-8"});
    CHECK_FALSE(contains(table, "--encoding"));
}
