#include "hangman/text/join.hpp"
#include "hangman/words/audit.hpp"
#include "hangman/words/browser.hpp"
#include "hangman/words/order.hpp"
#include "hangman/words/sections.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::words;

namespace {

const WordList term("top\n## Week 1\ncat | Purrs\nÉté\ncat\n### Empty\n##  week  1 \nowl\n## Week "
                    "2\nCAT | Hunts\ntop\n");

std::string rows_for(std::string_view pattern) {
    Browser rows(term, pattern);
    while (!rows.is_done()) {
        rows.search_more();
    }
    std::string shown;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        shown +=
            rows.at(row).word.empty() ? "[" + rows.at(row).section + "]" : rows.at(row).word + ";";
    }
    return shown;
}

} // namespace

TEST_CASE("a heading is two or more #, a space, and a name with a letter or digit") {
    for (const char* heading : {"## a", "#### 1", "  ## A | b # c ", "##\u00A0字"}) {
        CHECK(heading_in(parse_line(heading)));
    }
    for (const char* other : {"# a", "##a", "##", "## ", "## ---", "## \x1B[2J a", "## a\xFF",
                              "cat # ## a", "#  # a"}) {
        CHECK_FALSE(heading_in(parse_line(other)));
    }
}

TEST_CASE("a name that comes twice is one section, and an entry may be in several") {
    CHECK(term.size() == 4);
    CHECK(text::join(term.sections(), "/", [](const Section& s) {
              return s.name + std::to_string(s.members.size());
          }) == "Week 13/Empty0/Week 22");
    CHECK(term.in_each_section(1).at(1) == Entry{"CAT", "Hunts", "Week 2"});
    CHECK(term.entry(1) == Entry{"cat", "Purrs", "Week 1"});
    CHECK(term.only({term.find_section("WEEK 2")}).entry(0) == Entry{"CAT", "Hunts", "Week 2"});
    CHECK(term.find_section("Week") == nullptr);
}

TEST_CASE("a part of a list keeps its alphabet") {
    const WordList list("## A\naño\n## B\n# letters: ñ\n");
    CHECK(
        list.only({list.find_section("a")}).alphabet(text::Accents::lenient).own_letters().size() ==
        1);
}

TEST_CASE("an entry is a duplicate only within one section") {
    const auto findings = audit(term);
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].line == 5);
}

TEST_CASE("browsing goes by section, and searches words and clues whatever their accents") {
    CHECK(rows_for("") == "top;[Week 1]cat;Été;owl;[Empty][Week 2]CAT;top;");
    CHECK(rows_for("ete") == "[Week 1]Été;");
    CHECK(rows_for("hunt") == "[Week 2]CAT;");
    CHECK(rows_for("zebra").empty());
}

TEST_CASE("entries sort by their letters, and names by their numbers") {
    const WordList list("# letters: ñ\nzoo\nÑu\nnz\nÉté\nant\nBee\nob\nez\n");
    std::vector<Index> all = search(list, "");
    Collator(own_letters_in(list.text())).sort(all, [&](Index index) { return list.word(index); });
    CHECK(text::join(all, " ", [&](Index i) { return list.word(i); }) ==
          "ant Bee Été ez nz Ñu ob zoo");
    CHECK(is_naturally_before("week2", "Week10"));
    CHECK(is_naturally_before("Émile", "Fay"));
    CHECK(is_naturally_before("a01", "a1") != is_naturally_before("a1", "a01"));
}

TEST_CASE("a long list is sorted as its plain letters are, in any script and composition") {
    test::RandomText random(3);
    std::vector<std::string> typed;
    std::vector<std::string> plain;
    for (int i = 0; i < 2000; ++i) {
        typed.emplace_back();
        plain.emplace_back();
        for (std::size_t left = 1 + random.below(5); left > 0; --left) {
            const std::string pair = random.pick({"a=a", "Ą=a", "e\u0301=e", "ß=ss", "S=s", "Ж=ж"});
            typed.back() += pair.substr(0, pair.find('='));
            plain.back() += pair.substr(pair.find('=') + 1);
        }
    }
    std::vector<Index> order = indices_below(typed.size());
    std::vector<Index> expected = order;
    std::ranges::stable_sort(expected, {}, [&](Index i) { return std::tie(plain[i], typed[i]); });
    Collator("").sort(order, [&](Index i) { return std::string_view(typed[i]); });
    CHECK(order == expected);
}
