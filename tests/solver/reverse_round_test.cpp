#include "hangman/solver/reverse_round.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::solver;

TEST_CASE("a shape is lengths or blanks") {
    const auto shape = [](std::string_view line) {
        std::string drawn;
        for (const auto& glyph : parse_shape(line, 6, {}).value_or(Position{}).board) {
            drawn += glyph ? glyph->text : "_";
        }
        return drawn;
    };
    CHECK(shape("3") == "___");
    CHECK(shape("1 1,2") == "_ _ __");
    CHECK(shape("_'___") == "_'___");
    CHECK(shape("200").size() == 200);
    for (const char* bad :
         {"", "0", "201", "150 150", "-3", "cat", "c__", "99999999999999999999999"}) {
        CHECK(shape(bad).empty());
    }
}

TEST_CASE("truthful answers lead to the word, whether or not the list has it") {
    const words::WordList list("café\ncake\nice cream\nёлка\nлиса\n");
    const text::Alphabet alphabet;
    Advisor advisor(list, alphabet);
    for (const auto& [word, shape] :
         {std::pair("café", "4"), {"ёлка", "4"}, {"ice cream", "3 5"}, {"race", "4"}}) {
        ReverseRound round(parse_shape(shape, 10, alphabet).value(), advisor, alphabet);
        while (const auto letter = round.question()) {
            std::vector<std::size_t> places;
            std::size_t place = 0;
            for (const text::Glyph& glyph : alphabet.split(word)) {
                place += glyph.is_cell() ? 1U : 0U;
                if (glyph.answers_to(*letter)) {
                    places.push_back(place);
                }
            }
            REQUIRE_FALSE(round.answer(places));
        }
        CAPTURE(word);
        CHECK(round.position().hidden_cells() == 0);
        CHECK(round.candidates().size() == (std::string(word) == "race" ? 0 : 1));
        CHECK_FALSE(round.contradiction(word));
        CHECK(round.contradiction("zzzz"));
    }
}
