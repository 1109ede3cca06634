#include "support/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

using namespace hangman::test;

namespace {

Outcome import_into_mine(const User& user, Words arguments, std::string_view input = {}) {
    arguments.insert(arguments.begin(), {"-w", "mine.txt", "import"});
    return user.run(arguments, input);
}

void check_sample_entries(const nlohmann::json& expected, const std::string& listing) {
    std::map<std::string, std::string> clues;
    for (const std::string& line : lines_of(listing)) {
        const std::size_t tab = line.find('\t');
        clues[line.substr(0, tab)] = tab == std::string::npos ? "" : line.substr(tab + 1);
    }
    const long count = expected["count"];
    const long leeway = expected.contains("about") ? count / 200 : 0;
    CHECK(std::abs(static_cast<long>(clues.size()) - count) <= leeway);
    for (const std::string word : expected["has"]) {
        CAPTURE(word);
        CHECK(clues.contains(word));
    }
    const nlohmann::json wanted = expected.value("clues", nlohmann::json::object());
    for (const auto& [word, clue] : wanted.items()) {
        CHECK(clues[word] == clue.get<std::string>());
    }
}

void check_sample(const nlohmann::json& expected, const std::string& file) {
    CAPTURE(file);
    const User user;
    Words arguments = expected.value("args", Words{});
    if (expected["via"] == "list") {
        arguments.insert(arguments.end(), {"-w", file, "list", "--clues"});
        const Outcome listed = user.run(arguments);
        check_sample_entries(expected, listed.out);
        CHECK(listed.err.empty() != expected.contains("warns"));
        CHECK(contains(listed.err, expected.value("warns", "")));
        return;
    }
    arguments.push_back(file);
    const Outcome done = import_into_mine(user, arguments);
    if (expected.contains("refused")) {
        CHECK(done.status == 1);
        CHECK(contains(done.err, expected["refused"].get<std::string>()));
        CHECK_FALSE(exists(user.path() / "mine.txt"));
    } else {
        CHECK(done.status == 0);
        check_sample_entries(expected, user.run({"-w", "mine.txt", "list", "--clues"}).out);
    }
}

} // namespace

TEST_CASE("import says how it read each file, and what became of the rows") {
    const User user;
    user.write("mine.txt", "# mine\ncat | mine\n");
    user.write("a.csv", "word,clue\nCat,theirs\ndog,loud\n???,none\n");
    const Outcome done = import_into_mine(user, {"a.csv", "-"}, "1. emu\n2. dog\n3. fox\n");
    CHECK(done.status == 0);
    CHECK(contains(done.out, "Read a.csv (UTF-8) as a table split at commas"));
    CHECK(contains(done.out, "  dog | loud\n"));
    CHECK(contains(done.out, "Read standard input (UTF-8) as a numbered"));
    CHECK(contains(done.out, "mine.txt: 3 added, 2 already there, 1 refused, 1 title or header"));
    CHECK(contains(done.err, "a.csv:4: refused '?"));
    CHECK(user.read("mine.txt") == "# mine\ncat | mine\ndog | loud\nemu\nfox\n");
}

TEST_CASE("one unreadable or ambiguous file stops the whole import") {
    const User user;
    user.write("mine.txt", "cat\n");
    user.write("good.txt", "dog\n");
    user.write("broken.json", "[\"emu\"");
    user.write("wide.csv", "a,b,c\nd,e,f\n");
    user.write("sheet.xlsx", "PK\x03\x04");
    for (const char* bad : {"broken.json", "wide.csv", "sheet.xlsx", "absent.txt", "."}) {
        const Outcome stopped = import_into_mine(user, {"good.txt", bad});
        CHECK(stopped.status == 1);
        CHECK(contains(stopped.err, bad));
        CHECK(stopped.out.empty());
        CHECK(user.read("mine.txt") == "cat\n");
    }
}

TEST_CASE("import's options are checked") {
    const User user;
    for (const Words& wrong : {Words{"-", "--column", "2"},
                               {"-", "--format", "xls"},
                               {"-", "--separator", ""},
                               {"-", "--format", "csv", "--no-sections", "--section-column", "1"},
                               {"-", "--skip", "x"},
                               {"-", "-"},
                               {}}) {
        CHECK(import_into_mine(user, wrong, "cat\n").status == 2);
    }
    CHECK_FALSE(exists(user.path() / "mine.txt"));
}

TEST_CASE("a dry run writes nothing, not even home") {
    User user;
    user.environment["HANGMAN_HOME"] = user.path() / "unmade";
    const auto before = user.names();
    for (const char* list : {"words", "new", "new.txt"}) {
        const Outcome dry = user.run({"-w", list, "import", "--dry-run", "-"}, "qwzx\n");
        CHECK(dry.status == 0);
        CHECK(contains(dry.out, "1 added"));
        CHECK(contains(dry.out, "dry run"));
    }
    CHECK(user.names() == before);
}

TEST_CASE("import's --encoding is the source's, not the list's") {
    const User user;
    user.write("mine.txt", "été\n");
    CHECK(import_into_mine(user, {"-", "--encoding", "windows-1251"}, "\xEA\xEE\xF2").status == 0);
    CHECK(user.read("mine.txt") == "été\nкот\n");
}

TEST_CASE("a source's own letters are pointed out unless the list has them") {
    const User user;
    const char* source = "# letters: ñ\naño\n";
    user.write("mine.txt", "cat\n");
    CHECK(contains(import_into_mine(user, {"-"}, source).err, "# letters: ñ"));
    user.write("mine.txt", "# letters: ø ñ\n");
    CHECK(import_into_mine(user, {"-"}, source).err.empty());
}

TEST_CASE("a new list is played as its source was, with the same letters and theme") {
    const User user;
    const char* source = "# letters: ñ\n# theme: flowers\n\n## Week 1\naño | year\n";
    CHECK(import_into_mine(user, {"-", "--dry-run"}, source).err.empty());
    CHECK(import_into_mine(user, {"-"}, source).err.empty());
    CHECK(user.read("mine.txt") == source);
}

TEST_CASE("a file with nothing in it makes no list") {
    const User user;
    for (const char* text : {"", "\n\n", "# to do\n", "word,clue\n", "[]"}) {
        CAPTURE(text);
        CHECK(import_into_mine(user, {"-"}, text).status == 0);
        CHECK_FALSE(exists(user.path() / "mine.txt"));
    }
}

TEST_CASE("import keeps escape sequences from the terminal") {
    const User user;
    user.write("\x1b[2J.csv", "word,\x1b[31m\ncat\x1b[0m,x\ndog,y\nemu,z\n");
    const Outcome done =
        import_into_mine(user, {"\x1b[2J.csv", "--column", "1", "--clue-column", "2"});
    CHECK(done.status == 0);
    CHECK_FALSE(contains(done.out + done.err, "\x1b"));
}

TEST_CASE("-w reads other formats, and never edits them") {
    const User user;
    const std::string table = "word,clue\ncat,\"a\npet\"\nCAT,again\n";
    user.write("a.csv", table);
    const Outcome listed = user.run({"-w", "a.csv", "list", "--clues"});
    CHECK(listed.out == "cat\ta pet; again\n");
    CHECK(listed.err.empty());
    CHECK(contains(user.run({"-w", "a.csv", "check"}).out, "a.csv:4:"));
    for (Words edit :
         {Words{"add", "dog"}, {"remove", "cat"}, {"check", "--fix"}, {"edit"}, {"import", "-"}}) {
        edit.insert(edit.end(), {"-w", "a.csv"});
        const Outcome refused = user.run(edit, "dog\n");
        CHECK(refused.status == 1);
        CHECK(contains(refused.err, "import"));
    }
    CHECK(user.read("a.csv") == table);

    user.write("wide.csv", "a,b,c\nd,e,f\n");
    CHECK(contains(user.run({"-w", "wide.csv", "list"}).err, "import"));
}

TEST_CASE("a word file in another format's shape gets one warning, and is read as it is") {
    const User user;
    user.write("a.txt", "1. cat\n2. dog\n3. emu\n");
    const Outcome listed = user.run({"-w", "a.txt", "list"});
    CHECK(listed.out == "1. cat\n2. dog\n3. emu\n");
    CHECK(lines_of(listed.err).size() == 1);
    CHECK(contains(listed.err, "import"));
}

TEST_CASE("each export pipes back into import, an empty one too") {
    for (const char* list : {"=1+1 | \"two\", or so\nword | clue\n'tis\n", ""}) {
        for (const char* pipe :
             {"--json | hangman -w back.txt import -", "--csv | hangman -w back.txt import -",
              "--clues | hangman -w back.txt import - --format words"}) {
            const User user;
            user.write("mine.txt", list);
            user.write("back.txt", "");
            CHECK(user.shell(std::string("hangman -w mine.txt list ") + pipe).status == 0);
            CHECK(user.read("back.txt") == list);
        }
    }
}

TEST_CASE("files as people save them are listed or imported as expected") {
    const Path folder = Path(SOURCE_DIR) / "tests/fixtures/samples";
    for (const auto& expected : nlohmann::json::parse(read_file(folder / "expected.json"))) {
        check_sample(expected, folder / expected["file"].get<std::string>());
    }
}

TEST_CASE("so are other people's lists, if they lie beside the project" *
          doctest::skip(!sample("public"))) {
    for (const auto& expected : nlohmann::json::parse(read_file(*sample("expected.json")))) {
        if (const std::string file = expected["file"]; file.starts_with("public/")) {
            check_sample(expected, *sample(file));
        }
    }
}
