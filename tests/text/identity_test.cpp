#include "hangman/text/identity.hpp"
#include "hangman/text/utf8.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

#include <map>

using namespace hangman::text;

TEST_CASE("case, composition, apostrophes and runs of spaces make no difference") {
    for (const auto& [a, b] : std::map<std::string, std::string>{{"Cat", "cAT"},
                                                                 {"σεισμός", "ΣΕΙΣΜΌΣ"},
                                                                 {"café", "cafe\u0301"},
                                                                 {"o’clock", "o'clock"},
                                                                 {"ice \u00A0cream", "ice cream"},
                                                                 {"STRAẞE", "straße"}}) {
        CHECK(identity(a) == identity(b));
        CHECK(fingerprint(a) == fingerprint(b));
    }
}

TEST_CASE("accents, ß and spacing do") {
    CHECK(identity("résumé") != identity("resume"));
    CHECK(identity("Maße") != identity("Masse"));
    CHECK(identity("kır") != identity("kir"));
    CHECK(identity("ice cream") != identity("icecream"));
}

TEST_CASE("in Turkic casing, I is the capital of ı") {
    CHECK(fingerprint("IRMAK", Casing::turkic) == fingerprint("ırmak", Casing::turkic));
    CHECK(fingerprint("İP", Casing::turkic) == fingerprint("ip", Casing::turkic));
    CHECK(fingerprint("ILIK", Casing::turkic) != fingerprint("ilik", Casing::turkic));
}

TEST_CASE("the fast path agrees with the general one on every character that it takes") {
    for (const Casing casing : {Casing::standard, Casing::turkic}) {
        for (char32_t c = 0x21; c < 0x800; ++c) {
            const std::string word = to_utf8(std::u32string{U'x', c, U'y'});
            // A space at the end is no part of the entry, and forces the general path.
            REQUIRE(fingerprint(word, casing) == fingerprint(word + " ", casing));
            if (const auto plain = PlainWordReader(casing).read(word); plain.bytes == word.size()) {
                REQUIRE(plain.cells == count_cells(word));
            }
        }
    }
    CHECK(PlainWordReader(Casing::standard).read("ab\xC3\n").bytes == 2);
}

TEST_CASE("entries have one fingerprint exactly when they have one identity") {
    hangman::test::RandomText random(2);
    std::map<std::string, Fingerprint> by_identity;
    std::map<Fingerprint, std::string> by_fingerprint;
    for (int i = 0; i < 10000; ++i) {
        const std::string word = random.word();
        REQUIRE(by_identity.emplace(identity(word), fingerprint(word)).first->second ==
                fingerprint(word));
        REQUIRE(by_fingerprint.emplace(fingerprint(word), identity(word)).first->second ==
                identity(word));
    }
}
