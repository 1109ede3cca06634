#include "hangman/words/search.hpp"

#include <doctest/doctest.h>

using namespace hangman::words;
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
