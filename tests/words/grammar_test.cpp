#include "hangman/words/grammar.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

using namespace hangman::words;

TEST_CASE("a line splits at its first tab, bar or spaced #") {
    CHECK(parse_line(" \u00A0ice cream\u200B | Cold | sweet\t!").entry() ==
          Entry{"ice cream", "Cold | sweet !"});
    CHECK(parse_line("\tpiñata\tHit it").entry() == Entry{"piñata", "Hit it"});
    CHECK(parse_line("R2-D2 # a droid | beep").entry() == Entry{"R2-D2", ""});
    CHECK(parse_line("one | the # 1").entry() == Entry{"one", "the # 1"});
    CHECK(parse_line("C# major").entry() == Entry{"C# major", ""});
}

TEST_CASE("blank lines and comments are neither entries nor faults") {
    for (const char* line : {"", " \t", "# cat", "  #cat \xFF\x1B"}) {
        CHECK_FALSE(parse_line(line).has_entry());
        CHECK_FALSE(parse_line(line).fault);
    }
}

TEST_CASE("each fault is named") {
    CHECK(parse_line("---").fault == Fault::nothing_to_guess);
    CHECK(parse_line("| clue").fault == Fault::nothing_to_guess);
    CHECK(parse_line("ca\x1Bt").fault == Fault::control_character);
    CHECK(parse_line("cat | \u009B").fault == Fault::control_character);
    CHECK(parse_line("ol\xE9").fault == Fault::bad_bytes);
    CHECK(parse_line(std::string(201, 'a')).fault == Fault::entry_too_long);
    CHECK(parse_line("a|" + std::string(501, 'b')).fault == Fault::clue_too_long);
    CHECK(fault_in({"a|b"}) == Fault::holds_separator);
    CHECK(fault_in({"#1"}) == Fault::reads_as_comment);
    CHECK(fault_in({"a # b"}) == Fault::reads_as_comment);
}

TEST_CASE("limits count characters and not bytes") {
    std::string word;
    for (int i = 0; i < 200; ++i) {
        word += "e\u0301";
    }
    CHECK(parse_line(word + "|" + std::string(500, 'b')).has_entry());
}

TEST_CASE("an entry with no fault reads back as itself") {
    hangman::test::RandomText random(3);
    const auto field = [&] {
        return random.word() + random.pick({"", " #", " # ", "|", "\t"}) + random.pick({"", "x"});
    };
    int written = 0;
    for (int i = 0; i < 5000; ++i) {
        const std::string word = field();
        const Entry entry = tidy(word, i % 2 == 0 ? "" : field());
        if (!fault_in(entry)) {
            const std::string line = format_line(entry);
            REQUIRE(parse_line(line).has_entry());
            REQUIRE(parse_line(line).entry() == entry);
            ++written;
        }
    }
    CHECK(written > 2000);
}

TEST_CASE("only a whole-line comment names letters") {
    CHECK(own_letters_in("# Letters: ñ\rcat # letters: é\n  #letters:ü") == " ñ ü ");
}
