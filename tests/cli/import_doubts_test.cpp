// Files that were once misread, and what happens when one can be read in two ways.
#include "cli/helpers.hpp"
#include "support/session.hpp"

#include <algorithm>
#include <set>

using namespace hangman::test;

namespace {

const Path shapes = Path(SOURCE_DIR) / "tests/fixtures/samples/shapes";

/// Returns the options that a message offers, as a shell would get them.
Words options_offered(const std::string& message) {
    Words offered = lines_of(message);
    std::erase_if(offered, [](const std::string& line) { return !line.starts_with("  --"); });
    return offered;
}

/// Imports a file through the menu's column picker, and returns the list that it gives.
std::string picked(const std::string& name, const std::string& text, const std::string& answers) {
    const Player player("");
    player.write(name, text);
    player.out({}, "list\nimport\n" + name + "\n3\n" + answers + "read it\n2\n");
    return player.list();
}

/// Returns whether the list `new` has just the entries, clues and sections that are expected.
bool has_expected(const Player& player, const nlohmann::json& expected) {
    using Sections = std::map<std::string, std::set<std::string>>;
    nlohmann::json entries = nlohmann::json::object();
    Sections sections;
    for (const auto& entry : player.json({"-w", "new", "list", "--json"})) {
        entries[entry["word"].get<std::string>()] = entry["clue"];
        for (const std::string section : entry["sections"]) {
            sections[section].insert(entry["word"].get<std::string>());
        }
    }
    return entries == expected["entries"] && sections == expected.value("sections", sections);
}

constexpr std::string_view doubtful = "Dog: Perro\nCat: Gato\n";

} // namespace

TEST_CASE("each shape of file is read rightly, or asked about with the right reading on offer") {
    Path folder;
    SUBCASE("shapes") {
        folder = shapes;
    }
    SUBCASE("hard") {
        folder = shapes.parent_path() / "hard";
    }
    for (const auto& expected : nlohmann::json::parse(read_file(folder / "expected.json"))) {
        const std::string file = folder / expected["file"].get<std::string>();
        CAPTURE(file);
        const Player player("");
        const Outcome outcome = player.run({"-w", "new", "import", file});
        if (outcome.status == 0 || !expected.contains("may_ask")) {
            REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
            CHECK(has_expected(player, expected));
            CHECK(contains(outcome.out + outcome.err, expected.value("names", "")));
            continue;
        }
        CHECK(outcome.status == 1);
        CHECK_FALSE(exists(player.path() / "home/new.txt"));
        const std::string command = "hangman -w new import '" + file + "'";
        CHECK(std::ranges::any_of(options_offered(outcome.err), [&](const std::string& options) {
            const Player trying("");
            trying.shell(command + options);
            return exists(trying.path() / "home/new.txt") && has_expected(trying, expected);
        }));
    }
}

TEST_CASE("every option that a doubt offers works, and gives a reading of its own") {
    for (const auto& [name, text] :
         {std::pair<const char*, std::string_view>("a.txt", doubtful),
          {"a.txt", "Pets: cat, dog, fish\nBirds: emu, owl, wren"},
          {"a.txt", "<li>cat</li>\n<li>dog</li>"},

          {"a.md", "- Dog: Perro\n- Cat: Gato"},
          {"a.csv", "Animals,Fruit,Colours\ncat,fig,red\ndog,yam,tan\n"},

          {"a.csv", "Pets,cat\nPets,dog\nBirds,emu\nBirds,owl"},
          {"a.json",
           R"([{"name": "Birds", "it's $x": ["emu"]}, {"name": "Pets", "it's $x": ["cat"]}])"},
          {"a.py", "pets = ['cat']\nreplies = ['Well done']\nwhile True: pass"}}) {
        CAPTURE(text);
        const Player player("");
        player.write(name, text);
        const Outcome asked = player.run({"import", name});
        CHECK(asked.status == 1);
        const Words offered = options_offered(asked.err);
        CHECK_FALSE(offered.empty());
        CHECK(offered.size() <= 5);
        std::set<std::string> lists;
        for (const std::string& options : offered) {
            CAPTURE(options);
            player.write("home/words.txt", "");
            CHECK(player.shell(std::string("hangman import ") + name + options).status == 0);
            CHECK(lists.insert(player.list()).second);
        }
    }
}

TEST_CASE("on a terminal, a doubt is a question") {
    const Player player("");
    player.write("a.txt", doubtful);
    Session refusing(player, {"import", "a.txt"});
    refusing.expect("Which reading is right?");
    check_has(refusing.screen(), {"Dog | Perro", "Dog: Perro"});
    refusing.type("\r9\r0\r");
    CHECK(refusing.wait_for_exit() == 1);
    CHECK(player.list().empty());

    Session choosing(player, {"import", "a.txt"});
    choosing.type("1\r");
    CHECK(choosing.wait_for_exit() == 0);
    CHECK(player.list() == "Dog | Perro\nCat | Gato\n");
}

TEST_CASE("the menus ask too") {
    const Player player("");
    player.write("a.txt", doubtful);
    check_has(player.out({"--screen-reader"}, "list\nimport\na.txt\n2\n1\nlines\n"),
              {"Dog | Perro"});
    CHECK(player.read("home/lines.txt") == doubtful);

    Session menu(player, {}, 40, 12);
    menu.expect("More games");
    menu.type("5i\ra.txt\r");
    menu.expect("Dog | Perro");
    menu.type("\x1B[B");
    menu.expect("Dog: Perro");
    menu.type("12");
    menu.expect("2 added");
    CHECK(player.list() == "Dog | Perro\nCat | Gato\n");
}

TEST_CASE("mostly refused rows are a question, and once that is settled, a warning") {
    const Player player("");
    check_fails(player.run({"import", "-"}, "cat\n!\n?\n"), 1, "most of its rows give no entry");
    for (const auto& [text, warning] : {std::pair("cat\n!\n?\n", "most rows were refused (2 of 3)"),
                                        {"dog\nDog\nDOG\n", "most rows are duplicates (2 of 3)"}}) {
        const Outcome done = player.run({"import", "-", "--format", "words"}, text);
        CHECK(done.status == 0);
        check_has(done.err, {warning});
    }
    CHECK(player.run({"import", "-"}, "cat\ndog\n").err.empty());
}

TEST_CASE("check finds junk in a word file, and play warns of it once") {
    const Player player("cat\ndog: a loud pet\nemu: a tall bird\nfox\nowl\n");
    const Outcome checked = player.run({"check"});
    CHECK(checked.status == 1);
    check_has(checked.out,
              {":2: 'dog: a loud pet' looks like a word with its meaning", "2 faults"});
    const Outcome played = player.run({"play", "--rounds", "2"}, "quit\n");
    CHECK(lines_of(played.err).size() == 1);
    check_has(played.err, {"meaning attached"});

    const Outcome films = player.run({"-w", shapes / "films.txt", "check"});
    CHECK(films.status == 0);
    CHECK(player.run({"-w", shapes / "films.txt", "play"}).err.empty());
}

TEST_CASE("-w plays a workbook or a document, and never edits it") {
    const Player player("");
    for (const char* name : {"term.xlsx", "term.ods", "homework.docx"}) {
        player.write(name, read_file(shapes / name));
        check_has(player.out({"-w", name, "list", "--sections"}), {"Week"});
        check_fails(player.run({"-w", name, "add", "cat"}), 1, "import");
        CHECK(player.read(name) == read_file(shapes / name));
    }
}

TEST_CASE("the table that a person sees is read as before, but for what they pick") {
    const std::string table = "## Pets\n\n|Word|Clue|\n|-|-|\n|cat|chat|\n|dog|chien|\n";
    CHECK(picked("a.md", table, "") == "## Pets\ncat | chat\ndog | chien\n");
    CHECK(picked("a.md", table, "1\n2\n") == "## Pets\nchat | cat\nchien | dog\n");
    // A pick leaves the other things as the page shows them.
    const std::string pairs = "이름,name\n사람,person\n나라,country\n국적,nationality\n";
    CHECK(picked("a.csv", pairs, "4\n1\n").starts_with("사람 | person\n"));
    CHECK(picked("a.csv", pairs, "1\n2\n").starts_with("name | 이름\n"));
    CHECK(picked("a.json", R"({"pets": ["cat", "dog", "hen"], "trees": ["oak", "elm", "ash"]})",
                 "") == "## pets\ncat\ndog\nhen\n\n## trees\noak\nelm\nash\n");
}

TEST_CASE("the person can pick the columns and the header, on a terminal and in line mode") {
    const Player player("");
    player.write("a.csv", "Uno,Dos,Tres\ncat,fig,red\ndog,yam,tan\n");
    const std::size_t offers = options_offered(player.run({"import", "a.csv"}).err).size();
    // The answers open the table, set words to column 3, clues to column 1 and the header to the
    // first row, and take that.
    const std::string answers = std::to_string(offers + 1) + "\n1\n3\n2\n1\n4\n1\n";
    check_has(
        player.out({"--screen-reader"}, "list\nimport\na.csv\n" + answers + "read it\n1\nlines\n"),
        {"Which column is what?"});
    CHECK(player.read("home/lines.txt") == "red | cat\ntan | dog\n");

    Session asked(player, {"-w", "words", "import", "a.csv"});
    asked.type(answers + "6\n");
    CHECK(asked.wait_for_exit() == 0);
    CHECK(player.list() == "red | cat\ntan | dog\n");
}

TEST_CASE("what is picked for one table cuts nothing off another, and follows its names") {
    const std::string tables = "## Pets\n\n|Word|Clue|French|\n|-|-|-|\n|cat|purrs|chat|\n\n"
                               "## Birds\n\n|French|Word|Clue|\n|-|-|-|\n|hibou|owl|hoots|\n";
    CHECK(picked("a.md", tables, "header\n\n") ==
          "## Pets\ncat | purrs\n\n## Birds\nowl | hoots\n");
    CHECK(picked("a.md", tables, "2\n3\n") == "## Pets\ncat | chat\n\n## Birds\nowl | hibou\n");
}

TEST_CASE("the table has as many columns as a narrow terminal has room for") {
    const Player player("");
    player.write(
        "a.csv",
        "Uno,Dos,Tres\nhippopotamus,pomegranate,ultramarine\nrhinoceros,watermelon,vermilion\n");
    const std::size_t offers = options_offered(player.run({"import", "a.csv"}).err).size();
    Session asked(player, {"-w", "words", "import", "a.csv"}, 40, 24);
    asked.type(std::to_string(offers + 1) + "\n");
    asked.expect("rhinoceros   | watermelon  ...");
}

TEST_CASE("the question is in the person's language") {
    const Player player("");
    player.write("a.txt", doubtful);
    check_fails(player.run({"--lang", "de", "import", "a.txt"}), 1, "auf mehrere Arten");
}
