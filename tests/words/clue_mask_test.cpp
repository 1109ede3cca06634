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

TEST_CASE("each alternative is masked, and each long word of the answer") {
    CHECK(mask_answer({"couch/sofa", "A sofa"}) == "A ___");
    CHECK(mask_answer({"big; large", "Big"}) == "___");
    CHECK(mask_answer({"la casa", "Mi casa es la grande"}) == "Mi ___ es la grande");
    CHECK(mask_answer({"(to) swim", "How to swim"}) == "How to ___");
}

TEST_CASE("a clue of three words or more masks other endings, and a translation keeps them") {
    CHECK(mask_answer({"carry", "She carried it"}) == "She ___ied it");
    CHECK(mask_answer({"make", "We are making it"}) == "We are ___ing it");
    CHECK(mask_answer({"hablar", "Yo hablo español"}) == "Yo ___o español");
    CHECK_FALSE(mask_answer({"la familia", "family"}));
    CHECK_FALSE(mask_answer({"familia", "family (f.): all of your relatives"}));
    CHECK_FALSE(mask_answer({"cart", "Take care of it"}));
}
