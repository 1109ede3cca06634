// A number in a typed line may be a word, a clue, a marker or part of a heading.
#include "reading.hpp"

#include <string>

using namespace hangman;
using namespace hangman::test;

TEST_CASE("among pairs, a number before the list's sign is a word") {
    for (const std::string sign : {" - ", " – ", ": ", " = "}) {
        for (const std::string word : {"7", "999", "1984", "24/7", "3.14", "50%", "$5"}) {
            const std::string line = word + sign + "an odd one\n";
            const std::string above = "cat" + sign + "a pet\nhen" + sign + "it lays\n";
            const std::string below = "emu" + sign + "a bird\nfox" + sign + "it hunts\n";
            CAPTURE(line);
            CHECK(imported("a.txt", above + line + below) ==
                  "cat=a pet/hen=it lays/" + word + "=an odd one/emu=a bird/fox=it hunts");
            CHECK(imported("a.txt", line + above + below + "owl" + sign + "it hoots")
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
        CHECK(imported("a.txt", "uno" + sign + "1\ndos" + sign + "2\ntres" + sign + "3") ==
              "uno=1/dos=2/tres=3");
    }
}

TEST_CASE("the years of a timeline are the clues of its events") {
    CHECK(imported("a.txt", "1066 - Battle of Hastings\n1215 - Magna Carta\n1666 - Great Fire\n"
                            "1815 - Waterloo") ==
          "Battle of Hastings=1066/Magna Carta=1215/Great Fire=1666/Waterloo=1815");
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
