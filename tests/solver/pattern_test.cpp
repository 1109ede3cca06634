#include "hangman/solver/pattern.hpp"
#include "lists.hpp"

#include <doctest/doctest.h>

using namespace hangman;

namespace {

std::string board_of(std::string_view pattern) {
    std::string board;
    for (const auto& glyph : test::Language("").position(pattern).board) {
        board += glyph ? glyph->text : "_";
    }
    return board;
}

std::string error_of(std::string_view pattern, std::string_view wrong = "") try {
    solver::parse_position(pattern, wrong, 6, {});
    return "";
} catch (const solver::BadPattern& fault) {
    return fault.what();
}

} // namespace

TEST_CASE("a pattern is read as typed, or spaced as the game shows it") {
    CHECK(board_of("c_t_") == "c_t_");
    CHECK(board_of(" ice  _r__m ") == "ice _r__m");
    CHECK(board_of("C _ T _") == "C_T_");
    CHECK(board_of("I C E   _ R _ _ M") == "ICE _R__M");
    CHECK(board_of("r_-_2") == "r_-_2");
    CHECK(board_of("_") == "_");
}

TEST_CASE("wrong letters are folded, and count once") {
    const auto position = test::Language("").position("c_t_", "E, é i", 3);
    CHECK(position.tried == std::vector<text::Letter>{{"e"}, {"i"}});
    CHECK(position.ruled_out() == std::vector<text::Letter>{{"c"}, {"e"}, {"i"}, {"t"}});
    CHECK(position.hidden_cells() == 2);
    CHECK(position.lives_left == 3);
}

TEST_CASE("a bad pattern says what is wrong with it") {
    CHECK(error_of("") == "the pattern has no blank");
    CHECK(error_of("c?t") == "the pattern has no blank");
    CHECK(error_of("c_\xff") == "the pattern or the wrong letters are not plain text");
    CHECK(error_of("c_t", "\x1b") == "the pattern or the wrong letters are not plain text");
    CHECK(error_of(std::string(201, '_')) == "the pattern is longer than any entry can be");
    CHECK(error_of("c_t", "e!") == "'!' in --wrong is not a letter");
    CHECK(error_of("caf_é", "xE") == "'E' is both in the pattern and in --wrong");
}
