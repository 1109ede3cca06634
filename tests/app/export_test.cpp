#include "hangman/app/export.hpp"
#include "importer/reading.hpp"

#include <array>
#include <numeric>
#include <random>

using namespace hangman;

namespace {

using Exporter = decltype(&app::export_csv);

std::string exported(Exporter write, const words::WordList& list) {
    std::vector<words::Index> all(list.size());
    std::iota(all.begin(), all.end(), 0);
    std::string bytes;
    write(list, all, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

void check_round_trip(const std::string& word_file) {
    CAPTURE(word_file);
    const words::WordList list(word_file);
    std::vector<words::Entry> entries;
    for (words::Index i = 0; i < list.size(); ++i) {
        entries.push_back(list.entry(i));
    }
    const auto check = [&](Exporter write, const char* name,
                           const importer::ImportOptions& options) {
        CAPTURE(std::string(name));
        const importer::Reading back = test::reading_of(name, exported(write, list), options);
        REQUIRE(back.entries.size() == entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            REQUIRE(words::copy_of(back.entries[i]) == entries[i]);
        }
        REQUIRE(back.refused == 0);
    };
    check(app::export_csv, "list.csv", {});
    check(app::export_csv, "-", {});
    check(app::export_json, "list.json", {});
    check(app::export_json, "-", {});
    check(app::export_clues, "list.txt", {.format = "words"});
}

std::string nasty_text(std::mt19937& random) {
    constexpr auto pieces = std::to_array<std::string_view>(
        {"word", "clue", "Word", "Week 1", ":",  "hint", "cat", "1984", "1.",
         "0,5",  "=",    "+",    "-",      "@",  "'",    "''",  "\"",   ",",
         ";",    " ",    "#",    "|",      "\\", "sep=", "é",   "猫",   "[",
         "{",    ":",    "<b>",  "```",    "/",  "\t",   "A1",  "null", "\u00A0"});
    std::string text;
    for (auto count = 1 + random() % 4; count > 0; --count) {
        text += pieces.at(random() % pieces.size());
    }
    return text;
}

} // namespace

TEST_CASE("exports have the promised form") {
    const words::WordList list("cat\n=1+1 | say \"two\", \\ please\n'tis\n");
    CHECK(exported(app::export_clues, list) == "cat\n=1+1\tsay \"two\", \\ please\n'tis\n");
    CHECK(exported(app::export_csv, list) ==
          "\uFEFFword,clue\ncat,\n'=1+1,\"say \"\"two\"\", \\ please\"\n'tis,\n");
    CHECK(exported(app::export_json, list) == R"([
  {"word":"cat","clue":null,"sections":[]},
  {"word":"=1+1","clue":"say \"two\", \\ please","sections":[]},
  {"word":"'tis","clue":null,"sections":[]}
]
)");
    CHECK(exported(app::export_json, {}) == "[]\n");
}

TEST_CASE("entries that look like something else import back unchanged") {
    for (const char* word_file :
         {"", "cat", "word", "word | clue", "cat\nWORD | Clue:\nfront | back", "1984\n2001\n300",
          "1984 | 1949", "'=1\n''-2 | '@x\n+3 | -", "C #| # sharp", "sep=;", "a;b\nc;d\ne;f",
          "\"cat\"\n\"dog", "1. cat\n2. dog\n3. emu", "```cat\ndog```"}) {
        check_round_trip(word_file);
    }
}

TEST_CASE("any list imports back unchanged") {
    std::mt19937 random(2024);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string word_file;
        for (auto lines = random() % 7; lines > 0; --lines) {
            word_file += nasty_text(random);
            word_file += random() % 2 == 0 ? "\n" : "|" + nasty_text(random) + "\n";
        }
        check_round_trip(word_file);
    }
}
