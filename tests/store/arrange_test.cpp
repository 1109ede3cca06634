#include "hangman/store/arrange.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/words/word_list.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hangman;

namespace {

std::string after(const std::string& bytes, const auto& change, const char* encoding = "UTF-8") {
    store::WordFile file(bytes, encoding, {"list"});
    change(file);
    return text::join(file.pieces(), "");
}

std::string moved(const std::string& bytes, const words::EntryBatch& words, const std::string& to,
                  const store::Scope& from = {}, const char* encoding = "UTF-8") {
    return after(
        bytes, [&](store::WordFile& file) { move_entries(file, words, to, from); }, encoding);
}

std::string sorted(const std::string& bytes, const store::Scope& scope = {},
                   const char* encoding = "UTF-8") {
    return after(
        bytes, [&](store::WordFile& file) { sort_entries(file, scope); }, encoding);
}

std::string renamed(const std::string& bytes, const char* old_name, const char* new_name) {
    return after(bytes, [&](store::WordFile& file) { rename_section(file, old_name, new_name); });
}

std::string deleted(const std::string& bytes, const std::string& name) {
    return after(bytes, [&](store::WordFile& file) { delete_section(file, name); });
}

/// Returns each line with its end.
std::vector<std::string> lines_in(const std::string& bytes) {
    std::vector<std::string> lines;
    for (words::LineScanner scanner(bytes, text::Casing::standard); scanner.next();) {
        lines.push_back(std::string(scanner.line().text).append(scanner.line().end));
    }
    return lines;
}

/// Makes a file in which each word is different, and each comment `# WORD` is above its word.
std::string random_file(test::RandomText& random) {
    std::string bytes = "first\n";
    for (int line = 0; line < 30; ++line) {
        const std::string word = random.pick({"é", "E", "z", "a ", "字"}) + std::to_string(line);
        const std::string end = random.pick({"\n", "\r\n"});
        if (random.below(4) == 0) {
            bytes += random.pick({"", "## A", "### b ", "## C"}) + end;
            bytes += random.pick({"", "# opening", "!!"}) + end;
        } else if (random.below(3) == 0) {
            bytes.append("# ").append(word).append(end);
        }
        bytes += word + random.pick({"", " | clue", "\tclue ", " # note"}).append(end);
    }
    return bytes + "\n## D\n";
}

bool are_comments_in_place(std::string_view rest) {
    while (!rest.empty()) {
        const std::string_view line = text::take_line(rest);
        if (line.starts_with("# ") && line != "# opening" && !rest.starts_with(line.substr(2))) {
            return false;
        }
    }
    return true;
}

} // namespace

TEST_CASE("a move takes whole lines to the end of the section, in the order asked for") {
    CHECK(moved("## A\n  cat\t pet\r\nowl # mine\nemu\n## B\nox\n# end\n\n## C\n",
                {{"owl"}, {"CAT"}},
                "b") == "## A\nemu\n## B\nox\nowl # mine\n  cat\t pet\r\n# end\n\n## C\n");
    CHECK(moved("## A\n## B\nox\n", {{"ox"}}, "A") == "## A\nox\n## B\n");
    CHECK(moved("## A\ncat\n## B\nox\n## A\nemu\n", {{"ox"}}, "A") ==
          "## A\ncat\n## B\n## A\nemu\nox\n");
    CHECK(moved("## A\ncat\nox\n", {{"cat"}}, "A") == "## A\ncat\nox\n");
}

TEST_CASE("a move makes its section, and gives the last line the end that it needs") {
    CHECK(moved("cat\r\nox", {{"cat"}}, "New") == "ox\r\n\r\n## New\r\ncat\r\n");
    CHECK(moved("cat\nox", {{"ox"}}, "New") == "cat\n\n## New\nox\n");
    CHECK(moved("## A\n## B\nemu\nox", {{"ox"}}, "A") == "## A\nox\n## B\nemu\n");
    CHECK(moved("\uFEFFox\n## A", {{"ox"}}, "A") == "\uFEFF## A\nox\n");
}

TEST_CASE("a comment goes with its entry, unless it opens the file, a section or a block") {
    CHECK(moved("# title\na\n# of b\n# too\nb\n\n# block\nc\n## A\n# section\nd\n## B\n",
                {{"a"}, {"b"}, {"c"}, {"d"}},
                "B") == "# title\n\n# block\n## A\n# section\n## B\na\n# of b\n# too\nb\nc\nd\n");
}

TEST_CASE("a word in several sections moves only from the one that is named") {
    const std::string bytes = "cat\n## A\ncat\n## B\n";
    CHECK_THROWS_WITH(moved(bytes, {{"cat"}}, "B"), doctest::Contains("'', 'A'"));
    CHECK(moved(bytes, {{"cat"}}, "B", "a") == "cat\n## A\n## B\ncat\n");
    CHECK(moved(bytes, {{"cat"}}, "B", "") == "## A\ncat\n## B\ncat\n");
}

TEST_CASE("a word that the target has becomes one line, unless writing would be lost") {
    const auto meeting = [](const std::string& source, const std::string& target) {
        return moved("## A\n" + source + "\n## B\n" + target + "\n", {{"cat"}}, "B", "A");
    };
    CHECK(meeting("cat | pet", "Cat | pet") == "## A\n## B\nCat | pet\n");
    CHECK(meeting("cat", "cat | pet") == "## A\n## B\ncat | pet\n");
    CHECK(meeting("cat | pet", "cat") == "## A\n## B\ncat | pet\n");
    CHECK(meeting("cat # mine", "cat") == "## A\n## B\ncat # mine\n");
    CHECK_THROWS_AS(meeting("cat | pet", "cat | tom"), store::EditRefused);
    CHECK_THROWS_AS(meeting("cat # mine", "cat | tom"), store::EditRefused);
}

TEST_CASE("each block is sorted by itself, and other lines stay") {
    CHECK(sorted("# title\nb\n# of a\nA | clue\n\nz\n!!\né\n# end\n## S\ny\nx") ==
          "# title\n# of a\nA | clue\nb\n\né\n!!\nz\n# end\n## S\nx\ny\n");
    CHECK(sorted("b\na\n## S\ny\nx\n## T\nd\nc\n", "s") == "b\na\n## S\nx\ny\n## T\nd\nc\n");
    CHECK(sorted("# letters: ñ\nñu\nnz\noso\n") == "# letters: ñ\nnz\nñu\noso\n");
    CHECK(sorted("a\nb") == "a\nb");
}

TEST_CASE("a sort leaves the same one of two duplicates in front") {
    CHECK(sorted("dog\ncat | pet\nCat | tom\n") == "cat | pet\nCat | tom\ndog\n");
}

TEST_CASE("lines keep their own bytes in another encoding") {
    // CP932 has two forms of this character, and encoding it anew would give the other.
    CHECK(sorted("b\xED\x40\r\na\r\n", {}, "CP932") == "a\r\nb\xED\x40\r\n");
    const auto wide = [](const char* text) { return text::encode(text, {"UTF-16BE"}).value(); };
    CHECK(moved(wide("\uFEFFčaj\nox"), {{"čaj"}}, "Ž") == wide("\uFEFFox\n\n## Ž\nčaj\n"));
    CHECK_THROWS_AS(moved(wide("\uFEFFa\nb") + "c", {{"a"}}, "B"), store::EditRefused);
}

TEST_CASE("a rename changes only the name, in each heading of the section") {
    CHECK(renamed(" ###  one \r\none\n## Two\n## ONE", "One", "First") ==
          " ###  First \r\none\n## Two\n## First");
}

TEST_CASE("a deletion takes a section's lines, and leaves what belongs to the rest") {
    CHECK(deleted("top\n## A\n# note\ncat\n\n## B\nox\n## a\n!!\n\n# end", "A") ==
          "top\n## B\nox\n");
    CHECK(deleted("## A\n# letters: ñ\ncat\n\n# about B\n## B\nox\n", "A") ==
          "# letters: ñ\n# about B\n## B\nox\n");
}

TEST_CASE("any series of moves and sorts keeps each line whole, and each comment with its word") {
    test::RandomText random(25);
    for (int trial = 0; trial < 100; ++trial) {
        std::string bytes = random_file(random);
        CAPTURE(bytes);
        for (int step = 0; step < 10; ++step) {
            const words::WordList list(bytes);
            const std::string word(list.word(static_cast<words::Index>(random.below(list.size()))));
            const std::string section = list.sections()[random.below(list.sections().size())].name;
            const bool is_sort = (trial + step) % 4 == 3;
            const std::string next = is_sort ? sorted(bytes) : moved(bytes, {{word}}, section);
            std::vector<std::string> old_lines = lines_in(bytes);
            std::vector<std::string> new_lines = lines_in(next);
            REQUIRE(std::ranges::is_permutation(old_lines, new_lines));
            // All that is not asked to move keeps its order.
            const auto may_move = [&](const std::string& line) {
                const words::LineParts parts = words::parse_line(text::first_line(line));
                return line.starts_with("# ") || (is_sort ? parts.has_entry() : parts.word == word);
            };
            std::erase_if(old_lines, may_move);
            std::erase_if(new_lines, may_move);
            REQUIRE(old_lines == new_lines);
            REQUIRE((!is_sort || sorted(next) == next));
            // A comment may come to open a block, and is then no longer tied to its word.
            REQUIRE((step > 0 || are_comments_in_place(next)));
            bytes = next;
        }
    }
}

TEST_CASE("entries that name their sections move from each, and become one line") {
    const std::string file = "## A\nowl\nfrog\n## B\nowl | hoots\n## C\nowl | flies\n";
    CHECK(moved(file, {{"owl", "", "A"}, {"frog", "", "A"}, {"owl", "", "B"}}, "D") ==
          "## A\n## B\n## C\nowl | flies\n\n## D\nowl | hoots\nfrog\n");
    CHECK_THROWS_AS(moved(file, {{"owl", "", "B"}, {"owl", "", "C"}}, "D"), store::EditRefused);
    CHECK_THROWS_AS(moved(file, {{"owl", "", "Other"}}, "D"), store::EditRefused);
}
