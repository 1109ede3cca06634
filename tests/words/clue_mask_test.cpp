#include "hangman/words/clue_mask.hpp"

#include <doctest/doctest.h>

using hangman::words::mask_answer;
using hangman::words::playable_clue;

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

TEST_CASE("the answer is masked with the letters of a note inside it too") {
    CHECK(mask_answer({"favo(u)rite", "Favourite, or favorite"}) == "___, or ___");
    CHECK(mask_answer({"colo(u)r", "All the colours"}) == "All the ___s");
    CHECK(mask_answer({"(re)write", "Rewrite it"}) == "___ it");
}

TEST_CASE("an answer of one or two letters is not masked in the other words that it starts") {
    CHECK(mask_answer({"a", "Sam and I ate a pear as well"}) == "Sam and I ate ___ pear as well");
    CHECK(mask_answer({"to", "Tom went to the top today"}) == "Tom went ___ the top today");
    CHECK(mask_answer({"go", "He goes, and got going"}) == "He ___es, and got ___ing");
    CHECK(mask_answer({"ox", "Two oxen"}) == "Two ___en");
    CHECK(mask_answer({"5", "The 5th of 50"}) == "The ___th of 50");
    CHECK(mask_answer({"do", "He doesn't, but I have done"}) == "He ___esn't, but I have ___ne");
    CHECK(mask_answer({"물", "물을 마셔요"}) == "___을 마셔요");
}

TEST_CASE("the answer is masked where no space stands before it") {
    CHECK(mask_answer({"كتاب", "هذا الكتاب جديد"}) == "هذا ال___ جديد");
    CHECK(mask_answer({"ספר", "קורא את הספר"}) == "קורא את ה___");
    CHECK(mask_answer({"iPhone", "我的iPhone坏了"}) == "我的___坏了");
    CHECK(mask_answer({"ເຂົ້າ", "ກິນເຂົ້າ"}) == "ກິນ___");
    CHECK_FALSE(mask_answer({"אב", "יש לי כאב"}));
}

TEST_CASE("a picture or a sign beside the answer is still a clue") {
    CHECK(playable_clue({"cat", "🐱 cat"}) == "🐱 ___");
    CHECK(playable_clue({"euro", "€ (Euro)"}) == "€ (___)");
    CHECK(playable_clue({"cat", "Cat!"}).empty());
}
