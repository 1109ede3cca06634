#include "hangman/words/search.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

using namespace hangman::words;
using hangman::text::Accents;
using Found = std::vector<Index>;

TEST_CASE("a pattern is a substring, or a whole-entry glob") {
    const WordList list("Cat\nbobcat\ncut\nice cream\nÉté\nice\n" + std::string(150, 'a'));
    CHECK(search(list, "CAT") == Found{0, 1});
    CHECK(search(list, "c?t") == Found{0, 2});
    CHECK(search(list, "*c*t") == Found{0, 1, 2});
    CHECK(search(list, "?té") == Found{4});
    CHECK(search(list, "ice ") == Found{3});
    CHECK(search(list, "*a*a*a*a*a*a*a*a*a*a*a*a*b").empty());
}

TEST_CASE("the nearest entry is named only if it is near") {
    const WordList list("Giraffe\ncat\nrésumé");
    CHECK(nearest(list, "girafe") == "Giraffe");
    CHECK(nearest(list, "cta") == "cat");
    CHECK(nearest(list, "resume") == "résumé");
    CHECK_FALSE(nearest(list, "hippopotamus"));
}

TEST_CASE("accents count only if they are strict, and a soft hyphen never does") {
    const WordList list("être\nStraße\nłódź\nhy\u00ADphen\nhyphen\na\u200Cb\nab");
    CHECK(search(list, "etre").empty());
    CHECK(search(list, "etre", Accents::lenient) == Found{0});
    CHECK(search(list, "strasse", Accents::lenient) == Found{1});
    CHECK(search(list, "lodz", Accents::lenient) == Found{2});
    CHECK(search(list, "yph") == Found{3});
    CHECK(list.size() == 6);
}

TEST_CASE("the quick match agrees with the full one") {
    hangman::test::RandomText random(3);
    std::size_t found = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const std::string pattern =
            random.pick({"", "*", "?"}) +
            random.pick({"a", "E", "é", "ss", "ß", "ı", "İ", "Σ", "ё", "'", "-", "7"}) +
            random.pick({"", "", "*", "?", "t", "*c*"});
        const auto casing = static_cast<hangman::text::Casing>(random.below(2));
        const Matcher matcher(pattern, casing, static_cast<Accents>(random.below(2)));
        for (int i = 0; i < 300; ++i) {
            // A soft hyphen at the end changes nothing, but for sending the text the slow way.
            const std::string word = random.word();
            CAPTURE(pattern);
            CAPTURE(word);
            REQUIRE(matcher.matches(word) == matcher.matches(word + "\u00AD"));
            found += matcher.matches(word) ? 1U : 0U;
        }
    }
    CHECK(found > 500);
}

TEST_CASE("a pattern is found at the end of a long clue") {
    const Matcher matcher("end", hangman::text::Casing::standard, Accents::strict);
    CHECK(matcher.matches(std::string(longest_clue - 3, 'a') + "END"));
}
