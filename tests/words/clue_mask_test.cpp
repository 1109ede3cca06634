#include "hangman/words/clue_mask.hpp"

#include <doctest/doctest.h>

using hangman::words::mask_answer;

TEST_CASE("the answer is masked where it starts a word") {
    CHECK(mask_answer({"cat", "Cats purr, and a (CAT) is no bobcat"}) ==
          "___s purr, and a (___) is no bobcat");
    CHECK(mask_answer({"café", "A CAFE"}) == "A ___");
    CHECK(mask_answer({"Straße", "die Strasse"}) == "die ___");
    CHECK(mask_answer({"ice cream", "ice-cream or icecream"}) == "___ or ___");
    CHECK(mask_answer({"北京", "我爱北京"}) == "我爱___");
    CHECK_FALSE(mask_answer({"at", "a tiny cat"}));
}
