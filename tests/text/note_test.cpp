#include "hangman/text/note.hpp"
#include "hangman/text/unicode.hpp"

#include <doctest/doctest.h>

using namespace hangman::text;

TEST_CASE("a note is in round brackets, at the end, after a space") {
    const auto split = [](std::string_view entry) {
        return std::string(split_note(entry).word) + '|' + std::string(split_note(entry).note);
    };
    CHECK(split("l'école (f.)") == "l'école|(f.)");
    CHECK(split("gens (m.) (pl.)") == "gens|(m.) (pl.)");
    CHECK(split("go (went (irr.))") == "go|(went (irr.))");
    CHECK(split("(to) go\u00A0(v.)") == "(to) go|(v.)");
    for (const std::string whole : {"ami(e)", "(to) go", "(all)", "?! (a)", "a) b)", "a (b", ""}) {
        CHECK(split(whole) == whole + '|');
    }
    CHECK(count_cells("l'école (f.)") == 6);
}
