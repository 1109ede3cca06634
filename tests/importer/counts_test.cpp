// Nothing vanishes: each row of a file is accounted for, and each meaning of a word is kept.
#include "reading.hpp"

#include <array>
#include <random>
#include <set>

using namespace hangman;
using namespace hangman::test;

namespace {

/// Each cell has a letter or a digit, so that no row is empty.
std::string random_row(std::mt19937& random, std::string_view separator, std::size_t columns) {
    constexpr auto cells = std::to_array<std::string_view>(
        {"cat", "dog", "Emu", "a small pet", "Word", "Clue", "Week 1", "Pets:", "# note",
         "## Birds", "7", "1. fox", "- owl", "猫", "Learn these words by Friday.", "[x]", "a\x01z",
         "/kæt/"});
    std::string row;
    for (auto count = random() % 5 == 0 ? 1 + random() % 4 : columns; count > 0; --count) {
        row.append(row.empty() ? "" : separator).append(cells.at(random() % cells.size()));
    }
    return row;
}

} // namespace

TEST_CASE("each row that is not empty gives entries, or is counted as something else") {
    std::mt19937 random(22);
    for (int trial = 0; trial < 600; ++trial) {
        const auto [format, separator] =
            std::to_array<std::pair<const char*, const char*>>({{"csv", ","},
                                                                {"csv", "\t"},
                                                                {"words", " | "},
                                                                {"numbered", " | "},
                                                                {"anki", "\t"},
                                                                {"hunspell", "/"}})
                .at(random() % 6);
        const std::size_t rows = 1 + random() % 12;
        const std::size_t columns = 1 + random() % 3;
        std::string text;
        for (std::size_t row = 0; row < rows; ++row) {
            text += random_row(random, separator, columns) + (random() % 6 == 0 ? "\n\n" : "\n");
        }
        CAPTURE(std::string(format));
        CAPTURE(text);
        const auto reading = reading_of("a.txt", text, {.format = format});
        const std::set with_entries(reading.lines.begin(), reading.lines.end());
        const std::size_t counted =
            with_entries.size() + reading.skipped + reading.refused + reading.rows_left_out;
        // A row with several columns of words may give an entry and a refusal, or two refusals.
        REQUIRE((contains(reading.how, " columns") ? counted >= rows : counted == rows));
    }
}

TEST_CASE("a word that comes twice in a section gets both clues") {
    CHECK(imported("a.txt", "bat\nBat | flies\nbat | hits\nBAT | flies")
              .starts_with("bat=flies; hits/"));
    CHECK(imported("a.txt", "## A\nbat | flies\nowl\n## B\nbat | hits") ==
          "[A]bat=flies/owl/[B]bat=hits");
    CHECK(imported("a.txt", "## A\nbat | flies\nowl\n## B\nbat | hits", {.no_sections = true})
              .starts_with("bat=flies; hits/"));
}

TEST_CASE("a second clue that has no room is named by its line") {
    const std::string text = "bat | " + std::string(300, 'a') + "\nbat | " + std::string(300, 'b');
    CHECK(reading_of("a.txt", text, {.format = "words"}).warnings.at(0) ==
          Holding{"a.txt:2: 'bat' has no room"});
}

TEST_CASE("a file past a limit is refused by that limit's name") {
    CHECK(refusal("a.md", repeated("|a", 1000) + "\n" + repeated("|-", 1000) +
                              repeated("\nb", 5000)) == Holding{"cells in its tables"});
    CHECK(refusal("a.json",
                  "{\"" + distinct_words(20'001, R"( 1":["cat","dog","emu"],")") + "a\":[]}",
                  {.format = "json"}) == Holding{"20,000 lists"});
    CHECK(refusal("a.md", repeated("|a", 1001)) == Holding{"1,000 bars in a line"});
    const std::string huge((128 << 20) + 1, 'a');
    CHECK(refusal("a.txt", huge) == Holding{"over 128 MiB"});
    CHECK(refusal("a.json", huge) == Holding{"over 128 MiB"});
    for (const char* run : {"cat, dog, emu, fox, gnu, hen,\n", "cat;dog;emu;fox;gnu;hen\n",
                            "cat dog emu fox gnu hen\n", "猫、狗、鸟、鱼、马、牛\n"}) {
        CHECK(refusal("a.txt", repeated(run, importer::most_rows / 5), {.format = "split"}) ==
              Holding{"5,000,000 entries"});
    }
    CHECK(refusal("a.md", repeated("<b>\n", 200'001)) == Holding{"200,000 HTML tags"});
    CHECK(refusal("a.md", repeated("a\n", 200'001)) == Holding{"200,000 lines"});
    CHECK(refusal("a.json", "[" + repeated("0,", importer::most_rows) + "0]") ==
          Holding{"5,000,000 rows"});
}

TEST_CASE("a JSON dictionary may have more words than a file may have lists") {
    const std::string meanings = R"(":["a first meaning","and a second"])";
    const importer::Reading reading = reading_of(
        "a.json", "{\"" + distinct_words(20'000, meanings + ",\"") + "dog" + meanings + '}');
    REQUIRE(reading.entries.size() == 20'001);
    CHECK(reading.entries[0].clue == "a first meaning; and a second");
}

TEST_CASE("a long list keeps its only clue, wherever that stands") {
    for (std::size_t above = 700; above < 706; ++above) {
        CAPTURE(above);
        CHECK(imported("a.txt", distinct_words(above, "\n") + "emu | a bird\ndog\n")
                  .ends_with("/emu=a bird/dog"));
        CHECK(imported("a.csv", "word,clue,unit\n" + distinct_words(above, ",,Unit 1\n") +
                                    "emu,a bird,Unit 1\ndog,,Unit 1\n")
                  .ends_with("/emu=a bird/dog"));
    }
}

TEST_CASE("a long table with no header keeps its sections, short or long") {
    for (const std::size_t size : {5U, 100U}) {
        std::string rows;
        for (std::size_t i = 0; i < 1400; ++i) {
            rows += distinct_word(i / size) + "s," + distinct_word(i) + ",a pet called " +
                    distinct_word(i + 1) + '\n';
        }
        CHECK(imported("a.csv", rows).starts_with("[cataas]cataa=a pet called catba/catba="));
    }
}

TEST_CASE("one example does not displace a full column of clues") {
    CHECK(imported("a.csv", "Word,Opposite,Example\nhot,cold,\nup,down,\nbig,small,\nwet,dry,\n"
                            "old,new,\nfast,slow,We ran to the bus\n")
              .starts_with("hot=cold/up=down/"));
}

TEST_CASE("names in brackets are headings, even if the first words have none") {
    CHECK(imported("a.txt",
                   distinct_words(20, "\n") + "\n[Food]\nbread\nmilk\n\n[Toys]\nball\nkite\n")
              .ends_with("/[Food]bread/milk/[Toys]ball/kite"));
}

TEST_CASE("a line of a word file is no piece of a wrapped clue") {
    CHECK(
        imported("a.txt",
                 distinct_words(8, " - a pet that purrs by the fire all through the night\n") +
                     "emu | a big bird that can't fly, and runs across the plains\nowl | a bird\n")
            .ends_with("/owl=a bird"));
}

TEST_CASE("a dash in a comment makes no pair") {
    CHECK(imported("a.txt", "cat\ndog\nowl\nfox\nemu # bird - big\n") == "cat/dog/owl/fox/emu");
}

TEST_CASE("a stray pair is split however far down a long list it stands") {
    CHECK(imported("a.txt", distinct_words(9000, "\n") + "cat - gato\n").ends_with("/cat=gato"));
}

TEST_CASE("a long list is read by all of its lines, though its top has another shape") {
    for (const char* sign : {": ", ",", " = "}) {
        std::string text = distinct_words(6000, "\n");
        for (std::size_t i = 6000; i < 15000; ++i) {
            text.append(distinct_word(i)).append(sign).append("a pet " + distinct_word(i) + '\n');
        }
        CAPTURE(sign);
        const auto reading = reading_of("a.txt", text);
        REQUIRE(reading.entries.size() == 15000);
        CHECK(reading.entries[14999].clue == "a pet " + distinct_word(14999));
    }
}

TEST_CASE("a stray clue after a colon is split off among single words, and not among titles") {
    CHECK(imported("a.txt", "cat\ndog\nemu: a big bird\nfox\nowl\n") ==
          "cat/dog/emu=a big bird/fox/owl");
    CHECK(imported("a.md", "- cat\n- dog\n- **emu**: a bird\n- fox\n- owl\n") ==
          "cat/dog/emu=a bird/fox/owl");
    CHECK(imported("a.txt", "jaws\ntoy story\nalien: covenant\nthe lion king\nup\n") ==
          "jaws/toy story/alien: covenant/the lion king/up");
}

TEST_CASE("a word that a word file gives with many clues is no section") {
    std::string text;
    for (std::size_t i = 0; i < 60; ++i) {
        text += distinct_word(i / 10) + " | it is a kind of " + distinct_word(100 + i) + '\n';
    }
    const auto reading = reading_of("a.txt", text);
    CHECK(reading.entries[0].word == "cataa");
    CHECK(reading.entries[0].section.empty());
}

TEST_CASE("a long list whose top is split keeps that way if it suits the rest") {
    std::string text;
    for (std::size_t i = 0; i < 14000; ++i) {
        text += distinct_word(i) + (i < 6000 && i % 10 < 9 ? ", " : "\n");
    }
    CHECK(reading_of("a.txt", text).entries.size() == 14000);
}

TEST_CASE("a clue that is too long is cut short, and its word is kept") {
    const auto reading =
        reading_of("a.csv", "word,clue\ndog,loud\ncat," + repeated("miaulé ", 100));
    REQUIRE(reading.entries.size() == 2);
    CHECK(reading.entries[1].clue == repeated("miaulé ", 70) + "miaulé...");
    CHECK(reading.warnings.at(0) == Holding{"a.csv:3: the clue of 'cat' is too long"});
}

TEST_CASE("empty lines between the entries of a list cost it none") {
    std::mt19937 random(7);
    for (int trial = 0; trial < 600; ++trial) {
        const std::size_t rows = 8 + random() % 18;
        const char* clue = std::to_array({"", "", " - a small pet", " | loud"}).at(random() % 4);
        std::string text;
        for (std::size_t row = 0; row < rows; ++row) {
            text.append("cat").append(1, static_cast<char>('a' + row)).append(clue);
            text += random() % 4 == 0 ? "\n\n" : "\n";
        }
        CAPTURE(text);
        REQUIRE(reading_of("a.txt", text).entries.size() == rows);
    }
}
