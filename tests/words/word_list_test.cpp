#include "hangman/text/identity.hpp"
#include "hangman/words/word_list.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hangman;
using words::WordList;

TEST_CASE("any line end parts entries, and the first of duplicates stays") {
    const WordList list("Cat | pet\r\ndog\rCAT\n\n# emu\n  ice cream # yum\nox");
    REQUIRE(list.size() == 4);
    CHECK(list.entry(0) == words::Entry{"Cat", "pet"});
    CHECK(list.entry(2) == words::Entry{"ice cream", ""});
    CHECK(list.cells(2) == 8);
    CHECK(list.word(3) == "ox");
}

TEST_CASE("skipped lines are counted, and the first three kept") {
    const WordList list("!\r\ncat\r\n-\r\n'\r\n?\r\nol\xC3\r\n" + std::string(201, 'a') + "\n");
    CHECK(list.size() == 1);
    CHECK(list.skipped_count() == 6);
    REQUIRE(list.first_skipped().size() == 3);
    CHECK(list.first_skipped()[1].number == 3);
}

TEST_CASE("it holds what a plain reading of the lines gives") {
    test::RandomText random(4);
    std::string file;
    std::set<std::string> seen;
    std::vector<std::string> expected;
    for (int i = 0; i < 10000; ++i) {
        const std::string line = random.word();
        file += line + random.pick({"\n", "\r\n", "\r"});
        const auto parts = words::parse_line(line);
        if (parts.has_entry() && seen.insert(text::identity(parts.word)).second) {
            expected.emplace_back(parts.word);
        }
    }
    const WordList list(file);
    REQUIRE(list.size() == expected.size());
    for (words::Index i = 0; i < list.size(); ++i) {
        REQUIRE(list.word(i) == expected[i]);
        REQUIRE(list.cells(i) == text::count_cells(expected[i]));
    }
}

TEST_CASE("a line is a duplicate only of an earlier one in its own section") {
    const WordList list("cat\nCAT\n## Pets\ncat\nCat\n");
    REQUIRE(list.duplicates().size() == 2);
    CHECK(list.duplicates()[0].first_start == 0);
    CHECK(list.duplicates()[1].first_start == list.sections()[0].members[0].start);
}

TEST_CASE("an even sample keeps within its limit") {
    using Indices = std::vector<words::Index>;
    CHECK(words::even_sample(3, 4) == Indices{0, 1, 2});
    CHECK(words::even_sample(10, 4) == Indices{0, 4, 6, 9});
    CHECK(words::even_sample(0, 4).empty());
    CHECK(words::indices_below(10, 3, 1) == Indices{1, 4, 7});
}

TEST_CASE("an even sample has its share of each kind of items that take turns") {
    for (const std::size_t size : {200U, 399U, 500U, 700U, 1100U, 2300U, 100'000U}) {
        const auto sample = words::even_sample(size, 200);
        CHECK(sample.back() < size);
        for (const std::size_t period : {2U, 3U, 4U}) {
            CAPTURE(size);
            CAPTURE(period);
            const auto first_kind =
                std::ranges::count_if(sample, [&](words::Index i) { return i % period == 0; });
            const double share =
                static_cast<double>(first_kind) / static_cast<double>(sample.size());
            CHECK(std::abs(share - 1.0 / static_cast<double>(period)) < 0.05);
        }
    }
}
