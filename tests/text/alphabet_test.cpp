#include "hangman/text/alphabet.hpp"
#include "hangman/text/script.hpp"

#include <doctest/doctest.h>

using namespace hangman::text;

namespace {

std::string keys_of(std::string_view word, const Alphabet& alphabet = {}) {
    std::string keys;
    for (const Glyph& glyph : alphabet.split(word)) {
        keys += glyph.is_cell() ? glyph.key.text : ".";
    }
    return keys;
}

} // namespace

TEST_CASE("a plain keyboard reaches every Latin and Greek letter") {
    CHECK(keys_of("Élève") == "eleve");
    CHECK(keys_of("øłđðıəþßæœ") == "olddietsao");
    CHECK(keys_of("ØŁẞǾİ") == "olsoi");
    CHECK(keys_of("Việt") == "viet");
    CHECK(keys_of("ἄλλος") == "αλλοσ");
    CHECK(keys_of("Ёж") == "еж");
}

TEST_CASE("other marks count") {
    CHECK(keys_of("йї") == "йї");
    CHECK(keys_of("が") == "が");
    const auto tamil = Alphabet().split("முடி");
    REQUIRE(tamil.size() == 2);
    CHECK(tamil[0].answers_to({"ம"}));
    CHECK(tamil[0].answers_to({"மு"}));
    CHECK_FALSE(tamil[0].answers_to({"மா"}));
    CHECK_FALSE(Alphabet().split("が")[0].answers_to({"か"}));
}

TEST_CASE("signs are no cells") {
    CHECK(keys_of("Hawaiʻi 1º ª 8½ a_b") == "hawai.i.1....8..a.b");
    CHECK(count_cells("Hawaiʻi 1º 8½") == 8);
    CHECK(count_cells("\u1102\u1161\u1106\u116E") == 2);
}

TEST_CASE("a list's own letters, and strict accents") {
    CHECK(keys_of("MONTAÑA ñandú", {"ñ", Accents::lenient}) == "montaña.ñandu");
    CHECK(keys_of("Tết", {"ă, â, ê", Accents::lenient}) == "têt");
    CHECK(keys_of("Iıİi", {"ç ı", Accents::lenient}) == "ııii");
    CHECK(keys_of("ёж", {"Ё", Accents::lenient}) == "ёж");
    CHECK(keys_of("Élève ß Italy", {"", Accents::strict}) == "élève.ß.italy");
}

TEST_CASE("scripts are told apart") {
    const std::u32string samples = U"aαяաאبकকகกაあ字나";
    for (const char32_t a : samples) {
        for (const char32_t b : samples) {
            CHECK((script_of(a) == script_of(b)) == (a == b));
        }
    }
    CHECK(script_of(U'ệ') == Script::latin);
    CHECK(script_of(U'ἄ') == Script::greek);
}
