// A number in a typed line may be a word, a clue, a marker or part of a heading.
#include "reading.hpp"

#include <fmt/format.h>

#include <string>

using namespace hangman;
using namespace hangman::test;

TEST_CASE("among pairs, a number before the list's sign is a word") {
    for (const std::string sign : {" - ", " – ", ": ", " = "}) {
        for (const std::string word : {"7", "999", "1984", "24/7", "3.14", "50%", "$5"}) {
            const std::string line = fmt::format("{}{}an odd one\n", word, sign);
            const std::string above = fmt::format("cat{0}a pet\nhen{0}it lays\n", sign);
            const std::string below = fmt::format("emu{0}a bird\nfox{0}it hunts\n", sign);
            CAPTURE(line);
            CHECK(imported("a.txt", fmt::format("{}{}{}", above, line, below)) ==
                  fmt::format("cat=a pet/hen=it lays/{}=an odd one/emu=a bird/fox=it hunts", word));
            CHECK(imported("a.txt", fmt::format("{}{}{}owl{}it hoots", line, above, below, sign))
                      .starts_with(word + "=an odd one/cat=a pet/"));
        }
    }
}

TEST_CASE("a line that is counted or dated, and has a capital, heads words or pairs") {
    CHECK(imported("a.txt", "1.1 - Pets\ncat - gato\ndog - perro\n\n1.2 - Food\negg - huevo\n"
                            "jam - mermelada") ==
          "[1.1 - Pets]cat=gato/dog=perro/[1.2 - Food]egg=huevo/jam=mermelada");
    CHECK(imported("a.txt", "1.1 - Pets\ncat\ndog\nrat\n\n1.2 - Food\negg\njam\npie") ==
          "[1.1 - Pets]cat/dog/rat/[1.2 - Food]egg/jam/pie");
}

TEST_CASE("in the midst of pairs with no heading, a term that starts as a heading does is split") {
    CHECK(imported("a.txt", "flu - a bug\nrash - red skin\nType 1 diabetes - no insulin\n"
                            "mumps - fat cheeks\ncough - a hack\nfever - heat\nsprain - a twist") ==
          Holding{"/Type 1 diabetes=no insulin/mumps=fat cheeks/"});
}

TEST_CASE("a number after a sign is a clue, and no count") {
    for (const std::string sign : {" - ", ": ", " = "}) {
        CHECK(imported("a.txt", fmt::format("uno{0}1\ndos{0}2\ntres{0}3", sign)) ==
              "uno=1/dos=2/tres=3");
    }
}

TEST_CASE("the years of a timeline are the clues of its events") {
    CHECK(imported("a.txt", "1066 - Battle of Hastings\n1215 - Magna Carta\n1666 - Great Fire\n"
                            "1815 - Waterloo") ==
          "Battle of Hastings=1066/Magna Carta=1215/Great Fire=1666/Waterloo=1815");
}

TEST_CASE("a timeline with short years is not taken for a numbered list below its titles") {
    CHECK(question("a.txt", "1066 - Battle of Hastings\n1215 - Magna Carta\n1348 - Black Death\n"
                            "43 - Roman invasion\n793 - Lindisfarne\n1805 - Anglo-French war") ==
          Holding{"Say how to read it"});
}

TEST_CASE("a year may head numbered items") {
    CHECK(imported("a.txt", "2025 - Pets\n1. cat\n2. dog\n3. rat\n\n2026 - Food\n1. egg\n2. jam") ==
          "[2025 - Pets]cat/dog/rat/[2026 - Food]egg/jam");
}

TEST_CASE("a list may count past 999 with any sign") {
    for (const std::string sign : {" - ", ": ", " – ", " = ", "-"}) {
        for (const std::string clue : {"", " - a kind of pet"}) {
            std::string text;
            for (std::size_t i = 1; i <= 1002; ++i) {
                text += fmt::format("{}{}{}{}\n", i, sign, distinct_word(i), clue);
            }
            CAPTURE(sign + clue);
            const importer::Reading reading = reading_of("a.txt", text);
            REQUIRE(reading.entries.size() == 1002);
            CHECK(reading.entries.word(1001) == distinct_word(1002));
        }
    }
}

TEST_CASE("numbers that count on are markers, whatever stands around them") {
    for (const std::string start : {"No. ", "Nr.", "1.", "000"}) {
        const std::string end = start == "000" ? " - " : " ";
        CHECK(imported("a.txt",
                       fmt::format("{0}1{1}cat: a pet\n{0}2{1}dog: it barks\n{0}3{1}hen: it lays\n"
                                   "{0}4{1}emu: a bird",
                                   start, end)) == "cat=a pet/dog=it barks/hen=it lays/emu=a bird");
    }
    CHECK(imported("a.txt", "999. cat\n1,000. dog\n1,001. hen") == "cat/dog/hen");
    CHECK(imported("a.txt", "1.1 Pets\n1 - cat\n2 - dog\n3 - rat\n4 - hen\n5 - pig\n6 - cow\n\n"
                            "1.2 Food\n7 - egg\n8 - jam\n9 - pie\n10 - ham") ==
          "[1.1 Pets]cat/dog/rat/hen/pig/cow/[1.2 Food]egg/jam/pie/ham");
}

TEST_CASE("a number before a hyphen is part of its word, unless it counts on") {
    CHECK(imported("a.txt", "1-cat\n2-dog\n3-hen\n4-pig") == "cat/dog/hen/pig");
    CHECK(imported("a.txt", "5-star\n5-day\n5-speed\n5-ply") == "5-star/5-day/5-speed/5-ply");
    CHECK(imported("a.txt", "1-star\n2-star\n3-star\n4-star") == "1-star/2-star/3-star/4-star");
    CHECK(imported("a.txt", "1-cat-gato\n2-dog-perro\n3-hen-gallina\n4-pig-cerdo") ==
          "cat=gato/dog=perro/hen=gallina/pig=cerdo");
    CHECK(imported("a.txt", "5-star\n2-way\n10-year-old\n7-Eleven") ==
          "5-star/2-way/10-year-old/7-Eleven");
}

TEST_CASE("a sum of words is not split at its plus sign in silence") {
    CHECK(question("a.txt", "sun + flower = sunflower\nrain + bow = rainbow\n"
                            "foot + ball = football") == Holding{"sunflower | sun + flower"});
}

TEST_CASE("a count before an equals sign is a marker") {
    CHECK(imported("a.txt", "1 = uno\n2 = dos\n3 = tres") == "uno/dos/tres");
}

TEST_CASE("a first word that looks like a key is no header of a short list") {
    for (const std::string word : {"a", "h2o", "1st"}) {
        CHECK(imported("a.csv", word + ",un\ncat,chat\ndog,chien\nhen,poule\npig,cochon\n"
                                       "cow,vache\nfox,renard\nowl,hibou")
                  .starts_with(word + "=un/cat=chat/"));
    }
}
