// Plain text whose lines are nested by indents, markers or signs.
#include "hangman/text/replace.hpp"
#include "reading.hpp"

#include <fmt/format.h>

#include <array>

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

TEST_CASE("a glossary's examples and lines of grammar are no entries and no clues") {
    const std::array<std::array<std::string, 2>, 3> terms{
        {{"kettle", "hervidor"}, {"spoon", "cuchara"}, {"oven", "horno"}}};
    for (const char* card :
         {"**WORD**: CLUE\nExample: It is hot.\n\n", "**WORD**: CLUE\n- Fetch me the WORD.\n\n",
          "WORD - CLUE\nExample: It is hot.\n\n", "### WORD\nCLUE\n*Fetch me the WORD.*\n\n",
          "### WORD\nCLUE\n> It is hot.\n\n", "### WORD\n*noun*\n\nCLUE\n\n",
          "**WORD**\n/saʊnd/\nCLUE\n\n"}) {
        std::string glossary;
        for (const auto& [word, clue] : terms) {
            glossary += text::replace_all(text::replace_all(card, "WORD", word), "CLUE", clue);
        }
        CAPTURE(glossary);
        CHECK(imported("a.md", glossary) == "kettle=hervidor/spoon=cuchara/oven=horno");
    }
}

TEST_CASE("an example is the clue of a term that has no other") {
    CHECK(imported(
              "a.md",
              "### cat\nThe cat sat down.\n### dog\nMy dog is old.\n### emu\nAn emu can run.\n") ==
          "cat=The cat sat down./dog=My dog is old./emu=An emu can run.");
}

TEST_CASE("a clue belongs to its item even if it is indented too little for Markdown") {
    CHECK(imported("a.md", "8. cat\n   - a pet\n9. dog\n   - loud\n10. emu\n   - runs\n") ==
          "cat=a pet/dog=loud/emu=runs");
}

TEST_CASE("a sentence below a term and its grammar is the clue, and no example") {
    CHECK(imported("a.md",
                   "- **cat** (noun)\n  - A cat is a pet.\n- **dog** (noun)\n  - A dog can bark.\n"
                   "- **emu** (noun)\n  - An emu can run.\n") ==
          "cat (noun)=A cat is a pet./dog (noun)=A dog can bark./emu (noun)=An emu can run.");
}

TEST_CASE("the names of grammar may be a list's own words") {
    CHECK(imported("a.md",
                   "## Terms\n**noun**\n\n**verb**\n\n**adverb**\n\n**pronoun**\n\n**clause**\n") ==
          Holding{"noun/verb/adverb/pronoun/clause"});
}

TEST_CASE("a file is asked about if each heading has one phrase below it") {
    CHECK(
        question("a.txt",
                 "cat:\na small pet\ndog:\nit barks loudly\nemu:\na tall bird\nfox:\na sly hunter\n"
                 "hen:\nit lays eggs\ncow:\nit gives milk\n") == Holding{"cat | a small pet"});
}

TEST_CASE("a heading and an instruction above a nested list do not take its place") {
    CHECK(imported("a.md", "## Spelling\nLearn these for the test on Friday.\n\n- cat\n  - a "
                           "pet\n- dog\n  - loud\n"
                           "- emu\n  - runs\n- fox\n  - sly\n- gnu\n  - big\n") ==
          "[Spelling]cat=a pet/dog=loud/emu=runs/fox=sly/gnu=big");
}

TEST_CASE("a document's lines with several tabs are asked about, and not glued into clues") {
    CHECK(question("a.md", "# Words\n- cat\tdog\then\n- emu\tfox\tgnu\n- owl\tant\tbee\n") ==
          Holding{"more than one way"});
}

TEST_CASE("a line with a deeper one below it is no heading if its neighbours are entries") {
    CHECK(imported("a.md", "- cat\n- dog\n  - puppy\n- emu\n- fox") == "cat/dog/puppy/emu/fox");
    CHECK(imported("a.md", "## May\n\n**brisk**\n\n**sheer**\n\n**fickle**\n\n**glow**, "
                           "**glowing**\n\n**tepid**\n\n**candid**") ==
          "[May]brisk/sheer/fickle/glow, glowing/tepid/candid");
}

TEST_CASE("a line above several deeper ones is a heading, though its neighbours are entries") {
    CHECK(imported("a.md", "- cat\n- dog\n- fox\n- Birds\n  - hen\n  - owl\n  - jay") ==
          "cat/dog/fox/[Birds]hen/owl/jay");
}

TEST_CASE("a line that is unlike the entries beside it is a heading, even of one or two") {
    CHECK(imported("a.md", "- cat\n- dog\n- fox\n- emu\n- Bonus\n  - rhythm") ==
          "cat/dog/fox/emu/[Bonus]rhythm");
    CHECK(imported("a.md", "- Cat\n- Dog\n- Fox\n- Emu\n- Bonus words\n  - Rhythm") ==
          "Cat/Dog/Fox/Emu/[Bonus words]Rhythm");
}

TEST_CASE("a heading stays one though the others are still empty, or a title stands above it") {
    CHECK(imported("a.md", "- Fruit\n  - apple\n- Meat\n- Drinks\n- Dairy\n- Bread")
              .starts_with("[Fruit]apple"));
    CHECK(imported("a.md",
                   "**Year Three**\n\n**Room Two**\n\n**Autumn**\n\n**Animals**\n\n- cat\n- dog")
              .ends_with("[Animals]cat/dog"));
}

TEST_CASE("the label of a glossary's meanings is no part of them") {
    CHECK(imported("a.md", "## Adapt\n\nMeaning: Change to fit a new use.\n\n## Bind\n\nMeaning: "
                           "Tie one thing to another.\n\n## Cache\n\nMeaning: Keep a copy for "
                           "later.\n\n## More\n\n|Word|Clue|\n|-|-|\n|Drain|Empty it out.|") ==
          "Adapt=Change to fit a new use./Bind=Tie one thing to another./Cache=Keep a copy for "
          "later./[More]Drain=Empty it out.");
}

TEST_CASE("in a document of nothing but headings, the lowest are the entries") {
    CHECK(imported("a.md", "# cat\n# dog\n# hen") == "cat/dog/hen");
    CHECK(imported("a.md", "# Words\n## Pets\n### cat: a pet\n### dog: it barks\n## Food\n"
                           "### egg: it is laid\n### jam: it is sweet") ==
          "[Pets]cat=a pet/dog=it barks/[Food]egg=it is laid/jam=it is sweet");
    CHECK(imported("a.md", "# Words").empty());
}

TEST_CASE("a file that gives only titles and headings is not passed over as empty") {
    CHECK(refusal("a.md", "# Words\nPlease learn all of these by Friday.\n## cat\n## dog") ==
          Holding{"gives no entries"});
}
