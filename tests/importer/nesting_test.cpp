// Plain text whose lines are nested by indents, markers or signs.
#include "hangman/text/replace.hpp"
#include "reading.hpp"

#include <fmt/format.h>

using namespace hangman;
using namespace hangman::test;

TEST_CASE("a line that is set below a word by its indent or its sign is the clue") {
    for (const std::string_view form : {"{}\n\t{}\n", "{}\n   {}\n", "{}\n- {}\n", "{}\n= {}\n",
                                        "{}\n→ {}\n", "{}\n({})\n", "1. {}\n   {}\n\n"}) {
        std::string text;
        for (const auto& [word, clue] :
             {std::pair("chat", "cat"), {"chien", "dog"}, {"lune", "moon"}}) {
            text += fmt::format(fmt::runtime(form), word, clue);
        }
        CHECK(imported("a.txt", text) == "chat=cat/chien=dog/lune=moon");
    }
}

TEST_CASE("a line with several words set below it is their heading") {
    for (const std::string_view text :
         {"pets\n  cat\n  dog\nfood\n  egg\n  jam", "1. pets\n- cat\n- dog\n2. food\n- egg\n- jam",
          "1. pets\na) cat\nb) dog\n2. food\na) egg\nb) jam"}) {
        CHECK(imported("a.txt", text) == "[pets]cat/dog/[food]egg/jam");
    }
    CHECK(imported("a.txt", "🐾 Pets\ncat\ndog\ncow\n\n🍎 Food\negg\njam\npie") ==
          "[🐾 Pets]cat/dog/cow/[🍎 Food]egg/jam/pie");
}

TEST_CASE("stray indents, lines to write on and numbers that are lined up nest nothing") {
    CHECK(imported("a.txt", "cat\n dog\nemu\nfox\n gnu\nhen\nowl") ==
          "cat/dog/emu/fox/gnu/hen/owl");
    CHECK(imported("a.txt", "cat\n dog\nemu\n fox\ngnu\n hen") == "cat/dog/emu/fox/gnu/hen");
    CHECK(imported("a.txt", "1. cat\n______\n2. dog\n______\n3. emu\n______") == "cat/dog/emu");
    CHECK(imported("a.txt", " 8. cat\n 9. dog\n10. emu\n11. fox") == "cat/dog/emu/fox");
}

TEST_CASE("numbered meanings below their words are not taken for the words") {
    CHECK(refusal("a.txt", "chat\n1. cat\nchien\n1. dog\nlune\n1. moon").find("cat=chien") ==
          std::string::npos);
}

TEST_CASE(
    "headings keep their sentences, a word file its own marks, and nested words their clues") {
    const std::string sayings =
        "- Look before you leap.\n- Time is on our side.\n- It never rains here.\n";
    CHECK(imported("a.txt", "Old:\n" + sayings + "New:\n" + sayings + "Odd:\n" + sayings)
              .starts_with("[Old]Look before you leap./Time"));
    CHECK(imported("a.txt", "## Pets\n" +
                                text::replace_all(distinct_words(9, "\n"), "cat", "  cat") +
                                "## Food\n  egg\n  jam")
              .ends_with("/[Food]egg/jam"));
    CHECK(imported("a.txt", "pets\n  gato (cat)\n  perro (dog)\n  pez (fish)\nfood\n  pan "
                            "(bread)\n  sal (salt)\n  miel (honey)")
              .starts_with("[pets]gato=cat/"));
}
