#include "cli/helpers.hpp"
#include "support/session.hpp"

using namespace hangman::test;
namespace fs = std::filesystem;

TEST_CASE("undo takes back each kind of edit, and says what it was") {
    const Player player("café\r\nCAFÉ\r\nowl | Hoots");
    player.write("more.txt", "ant\nbee\n");
    const std::vector<std::pair<Words, std::string>> edits{
        {{"add", "emu"}, "adding of 'emu'"},
        {{"remove", "owl"}, "Put 'owl' back"},
        {{"add", "emus", "--replace", "emu"}, "change to 'emu'"},
        {{"import", "more.txt"}, "import of 2 entries"},
        {{"check", "--fix"}, "--fix"}};
    Words states;
    for (const auto& [edit, report] : edits) {
        states.push_back(player.list());
        CHECK(contains(player.out(edit), "undo") == (edit[0] == "remove"));
    }
    player.out({"add", "ant"}); // It changes nothing, so it is no edit.
    for (std::size_t i = edits.size(); i-- > 0;) {
        check_has(player.out({"undo"}), {edits[i].second});
        CHECK(player.list() == states[i]);
    }
    check_fails(player.run({"undo"}), 1, "no edit");
}

TEST_CASE("undo leaves a hand edit alone, and shows what it would have put back") {
    const Player player("cat | Purrs\nowl\n");
    player.out({"remove", "cat"});
    player.write("home/words.txt", "owl\nby hand\n");
    check_fails(player.run({"undo"}), 1, "cat | Purrs");
    CHECK(player.list() == "owl\nby hand\n");
    player.out({"add", "emu"});
    player.out({"undo"});
    CHECK(player.list() == "owl\nby hand\n");
}

TEST_CASE("undo follows a list by any name, and removes one that the edit made") {
    const Player player("");
    player.out({"-w", "mine", "add", "cat"});
    player.out({"-w", "home/mine.txt", "undo"});
    CHECK_FALSE(fs::exists(player.path() / "home/mine.txt"));
    const std::string animals = player.out({"-w", "animals", "list"});
    fs::remove(player.path() / "home/animals.txt");
    check_has(player.out({"-w", "animals", "add", "qwzx"}), {"built-in", "my-animals"});
    player.out({"-w", "animals", "undo"});
    CHECK(player.out({"-w", "animals", "list"}) == animals);
}

TEST_CASE("a renamed list keeps its deck, daily result, history and undo") {
    const Player player("");
    player.write("home/history.jsonl",
                 read_file(Path(SOURCE_DIR) / "tests/fixtures/1.0/history.jsonl") + "damaged\n");
    player.out({"-w", "mine", "add", "cat", "owl"});
    player.out({"-w", "other", "add", "x"});
    const std::string first = player.turns({"-w", "mine"}).back()["answer"];
    player.turns({"-w", "mine", "--daily"});
    for (const char* taken : {"other", "animals", "mine"}) {
        check_fails(player.run({"lists", "--rename", "mine", taken}), 1, "already");
    }
    for (const char* bad : {"../x", ".x", ""}) {
        check_fails(player.run({"lists", "--rename", "mine", bad}), 1, "can't name");
    }
    check_fails(player.run({"lists", "--rename", "absent", "new"}), 1, "no such list");

    player.out({"lists", "--rename", "mine", "Unit 2.1"});
    CHECK_FALSE(fs::exists(player.path() / "home/mine.txt"));
    CHECK(player.turns({"-w", "Unit 2.1"}).back()["answer"] != first);
    CHECK(player.turns({"-w", "Unit 2.1", "--daily"}).empty());
    const auto by_list = player.json({"stats", "--json"})["by_list"];
    CHECK(by_list.size() == 1);
    CHECK(by_list.at("Unit 2.1")["abandoned"] == 2);
    check_has(player.read("home/history.jsonl"), {"\ndamaged\n"});
    check_has(player.out({"-w", "Unit 2.1", "undo"}), {"2 entries"});
}

TEST_CASE("a deleted list is a backup, which undo brings back") {
    const Player player("my own words\n");
    for (const std::string name : {"it's 2.1", "words"}) {
        const Path list = player.write("home/" + name + ".txt", "cat # mine\n");
        const std::string report = player.out({"lists", "--delete", name});
        check_has(report, {name + ".txt.bak"});
        CHECK_FALSE(fs::exists(list));
        player.run({"-w", name, "list"}); // This writes a built-in list afresh.
        const std::size_t start = report.find('`') + 1;
        CHECK(player.shell(report.substr(start, report.rfind('`') - start)).status == 0);
        CHECK(read_file(list) == "cat # mine\n");
    }
    check_fails(player.run({"lists", "--delete", "absent"}), 1, "no such list");
    check_fails(player.run({"lists", "--delete", "animals"}), 1, "built in");

    player.out({"lists", "--delete", "it's 2.1"});
    player.write("home/it's 2.1.txt", "new\n");
    check_fails(player.run({"-w", "it's 2.1", "undo"}), 1, ".txt.bak");
    CHECK(player.read("home/it's 2.1.txt") == "new\n");
}

TEST_CASE("import and add - fill in clues, and --update replaces them") {
    const std::string source = "cat | Hunts\nowl | Hoots\nemu\n";
    for (const Words& command : {Words{"import", "-"}, {"add", "-"}}) {
        const Player player("cat | Purrs\nowl\nemu | Runs\n");
        check_has(player.out(command, source), {"1 clue differs"});
        CHECK(player.list() == "cat | Purrs\nowl | Hoots\nemu | Runs\n");
        check_has(player.out({"import", "-", "--update"}, source), {"1 clue replaced"});
        CHECK(player.list() == "cat | Hunts\nowl | Hoots\nemu | Runs\n");
    }
}

TEST_CASE("import takes a list's name, unless a file has it") {
    const Player player("");
    player.write("home/pets.txt", "Paris, France\nRome, Italy\n");
    player.out({"import", "pets"});
    player.write("pets", "file\n");
    player.out({"import", "pets"});
    CHECK(player.list() == "Paris, France\nRome, Italy\nfile\n");
    player.out({"-w", "zoo", "import", "animals"});
    CHECK(player.out({"-w", "zoo", "list"}) == player.out({"-w", "animals", "list"}));
}

TEST_CASE("list filters and sorts, and points to other accents") {
    const Player player("zebra | Striped\nÊtre\nant # note\ngiraffe\n");
    CHECK(player.out({"list", "--no-clue", "--sort"}) == "ant\nÊtre\ngiraffe\n");
    CHECK(player.out({"list", "--difficulty", "low", "--count"}) == "3\n");
    CHECK(player.out({"list", "--difficulty", "high"}).empty());
    const Outcome outcome = player.run({"list", "etre"});
    CHECK(outcome.out.empty());
    check_has(outcome.err, {"Être"});
}

TEST_CASE("lists are in natural order, without hidden files, and a name may have a dot") {
    const Player player("");
    for (const char* name : {"zz10.txt", "zz2.txt", "._zz.txt"}) {
        player.write(Path("home") / name, "cat\n");
    }
    const std::string names = player.out({"lists", "--names"});
    CHECK(names.ends_with("zz2\nzz10\n"));
    CHECK_FALSE(contains(names, "._"));
    check_has(player.out({"-w", "Unit 2.1", "add", "cat"}), {"taken for a file"});
    player.write("home/Unit 2.2.txt", "owl\n");
    CHECK(player.out({"-w", "Unit 2.2", "list"}) == "owl\n");
}

TEST_CASE("a soft hyphen tells no entries apart, and import drops it") {
    const Player player("hy\u00ADphen\n");
    player.out({"remove", "hyphen"});
    player.out({"import", "-"}, "sun\u00ADshine | day\u00ADlight\nمی\u200Cروم\n");
    CHECK(player.list() == "sunshine | daylight\nمی\u200Cروم\n");
}

TEST_CASE("import drops the controls of direction, and refuses a row with any other") {
    const Player player("");
    player.write("in.csv", "word,clue\n\u202Bחתול\u202C,\u2068cat\u2069\nowl,bird\nbee,buzz\x1B\n");
    check_has(player.run({"import", "in.csv"}).out, {"2 added", "1 refused"});
    CHECK(player.list() == "חתול | cat\nowl | bird\n");
}

TEST_CASE("full-width formulas are guarded too") {
    CHECK(Player("＝1+1 | ＠a\n＋1 | －1\n")
              .out({"list", "--csv"})
              .ends_with("'＝1+1,'＠a\n'＋1,'－1\n"));
}

TEST_CASE("an editor that survives Ctrl-C is followed by the check") {
    Player player("cat\n");
    player.write("editor", "trap 'echo caught' INT; echo ready; until read -r key; do :; done\n");
    player.environment["EDITOR"] = "bash editor";
    Session edit(player, {"edit"});
    edit.expect("ready");
    edit.type("\x03");
    edit.expect("caught");
    edit.type("q\r");
    CHECK(edit.wait_for_exit() == 0);
    check_has(edit.output(), {"No faults"});
}

TEST_CASE("a deleted list stays with its name when others are renamed to it or from it") {
    const Player player("");
    player.out({"-w", "a", "add", "old"});
    player.out({"lists", "--delete", "a.txt"});
    player.out({"-w", "b", "add", "new"});
    player.out({"lists", "--rename", "b", "a"});
    player.out({"lists", "--rename", "a", "c"});
    player.out({"-w", "a", "undo"});
    CHECK(player.read("home/a.txt") == "old\n");
    check_has(player.out({"-w", "c", "undo"}), {"'new'", "gone"});
    check_fails(player.run({"-w", "c", "undo"}), 1, "no edit");
    CHECK_FALSE(contains(player.run({"lists", "--delete", "absent"}).err, " -w"));
}
