#include "hangman/text/join.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/unicode.hpp"

#include <doctest/doctest.h>

using namespace hangman::text;

TEST_CASE("a note is text in brackets, wherever it stands") {
    CHECK(without_notes("l'école (f.)") == "l'école");
    CHECK(without_notes("gens (m.) (pl.)") == "gens");
    CHECK(without_notes("go (went (irr.))") == "go");
    CHECK(without_notes("(to) go\u00A0(v.)") == "go");
    CHECK(without_notes("colo(u)r") == "color");
    CHECK(without_notes("take (sth) off") == "take off");
    CHECK(without_notes("to (re)write") == "to write");
    CHECK(without_notes("斡旋（あっせん）") == "斡旋");
    CHECK(without_notes("look after <sb>") == "look after");
    CHECK(without_notes("donner [qch] à") == "donner à");
    CHECK(without_notes("地[ち]図[ず]") == "地図");
    CHECK(without_notes("Farbe {f} [ugs.]") == "Farbe");
    CHECK(count_cells("(la) école (f.)") == 5);
}

TEST_CASE("brackets that are unpaired, or that hold all the letters, are no note") {
    for (const std::string whole :
         {"(all)", "<div>", "[REC]", "a [b}", "?! (a)", "a) b)", "a (b", "1 < 2", ""}) {
        CHECK(without_notes(whole) == whole);
    }
}

TEST_CASE("an entry's runs add up to it") {
    for (const std::string entry : {"(a) (b) c (d), e(f)", "((a) b", "a (b)) <c", " (a) b "}) {
        CHECK(join(split_notes(entry), "", &Run::text) == entry);
    }
}
