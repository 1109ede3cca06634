#include "reading.hpp"

using namespace hangman;
using namespace hangman::test;

TEST_CASE("a table's separator is found") {
    CHECK(imported("a.csv", "cat,small; furry\ndog,big; loud") == "cat=small; furry/dog=big; loud");
    CHECK(imported("a.csv", "cat;small, furry\ndog;big, loud") == "cat=small, furry/dog=big, loud");
    CHECK(imported("a.CSV", "cat\tsmall,furry\rdog\tloud\r") == "cat=small,furry/dog=loud");
    CHECK(imported("a.csv", "sep=|\r\ncat|a,b\r\n") == "cat=a,b");
    CHECK(imported("a.csv", "cat;1,5\ndog;2,5") == "cat/dog");
    CHECK(imported("a.csv", "Up\nSteins;Gate\nJaws") == "Up/Steins;Gate/Jaws");
    CHECK(imported("a.tsv", "I, Robot\nMonsters, Inc.") == "I, Robot/Monsters, Inc.");
    CHECK(question("a.csv", "a,b;c\nd,e;f") == Holding{"--separator"});
}

TEST_CASE("a table saved as text is still a table") {
    CHECK(imported("a.txt", "cat,a pet\ndog,barks") == "cat=a pet/dog=barks");
    CHECK(imported("-", "Term\tDefinition\ncat\ta pet") == "cat=a pet");
    CHECK(imported("-", "Paris, France\nRome, Italy", {.column = "2"}) == "France/Italy");
}

TEST_CASE("quotes hold separators and line breaks, and mean nothing inside a bare cell") {
    CHECK(imported("a.csv", "\"a, b\" , \"say \"\"hi\"\"\r\n  twice\"\nruler,12\" long") ==
          "a, b=say \"hi\" twice/ruler=12\" long");
    CHECK(refusal("a.csv", "cat,pet\ndog,\"loud\nemu,bird\n") == Holding{"a.csv:2: a quote opens"});
    CHECK(refusal("a.csv", "dog,\"loud\nemu,\"bird\"\n") == Holding{"a.csv:1: a cell opens"});
}

TEST_CASE("a quote that closes in the middle of its cell is plain text") {
    CHECK(imported("a.csv", "shark,\"Jaws\" had one") == "shark=\"Jaws\" had one");
    CHECK(imported("a.tsv", "word\tclue\ninch\t\"a unit\nfoot\t12\"") == "inch=\"a unit/foot=12\"");
    CHECK(imported("a.tsv", "cat\t\"a\npet\"") == "cat=a pet");
}

TEST_CASE("a comma in some of the clues makes no third column") {
    CHECK(imported("a.csv", "cat,a small pet\ndog,big, and loud\nemu,a tall bird") ==
          "cat=a small pet/dog=big, and loud/emu=a tall bird");
}

TEST_CASE("a header names the columns, in any case and order") {
    CHECK(imported("a.csv", "Hint ,level,WORD\na pet,easy,cat") == "cat=a pet");
    CHECK(imported("a.csv", "front,definition,clue\ncat,feline,a pet") == "cat=a pet");
    CHECK(imported("a.csv", "word,category\n1984,books") == "[books]1984");
    CHECK(imported("a.csv", "word\ncat\nterm") == "cat/term");
    CHECK(imported("a.csv", "word,clue\n").empty());
    CHECK(question("a.csv", "term,answer\ncat,chat") == Holding{"--column"});
}

TEST_CASE("titles and repeats of the header are skipped and counted") {
    const char* joined = "Week 3,\n,\nword,clue\ncat,pet\nWord,Clue\nfront,back";
    CHECK(imported("a.csv", joined) == "cat=pet/front=back");
    CHECK(reading_of("a.csv", joined).skipped == 3);
    CHECK(imported("a.csv", "Week 3\nword,clue\ncat,\ndog,\nemu,") == "cat/dog/emu");
    CHECK(imported("a.csv", "Week 3\n\ncat,pet\ndog,loud") == "cat=pet/dog=loud");
    CHECK(imported("a.csv", "cat,pet\nterm,meaning\ndog,loud") == "cat=pet/term=meaning/dog=loud");
    CHECK(imported("a.csv", "cat\ndog,loud\nemu,tall") == "cat/dog=loud/emu=tall");
}

TEST_CASE("a first row is asked about unless it is clearly a title, a header or an entry") {
    CHECK(imported("a.csv", "n,pet\n1,cat\n2,dog") == "cat/dog");

    CHECK(imported("a.csv", "answer,a reply to a question\ncat,a pet") ==
          "answer=a reply to a question/cat=a pet");
    for (const char* text : {"Our pets\ncat,pet\ndog,loud", "Tier,Laut\ncat,meow\ndog,woof",
                             "place,hint\nPeru,Lima"}) {
        CHECK(question("a.csv", text) == Holding{"--skip 1"});
    }
    CHECK(imported("a.csv", "By,Ann\n\nword,clue\ncat,pet") == "cat=pet");
    CHECK(question("a.csv", "Our pets\n\ncat\ndog") == Holding{"--skip 1"});
    CHECK(imported("a.csv", "By,Ann\n\nword,clue\ncat,pet", {.skip = 2}) == "cat=pet");
    CHECK(imported("a.csv", "tip,hint\ncat,pet", {.skip = 0}) == "tip=hint/cat=pet");
    CHECK(imported("a.csv", "country,hint\nPeru,Lima", {.column = "Country"}) == "Peru=Lima");
}

TEST_CASE("cells beyond the header rejoin a last column of clues, and are refused otherwise") {
    CHECK(imported("a.csv", "word,clue\nmile,1,760 yards, or so,") == "mile=1,760 yards, or so");
    const auto reading =
        reading_of("a.csv", "clue,word\n\"a\nb\",cat\nhalf man, half horse,centaur");
    CHECK(reading.entries.size() == 1);
    REQUIRE(reading.refused == 1);
    CHECK(reading.first_refusals[0] == Holding{"a.csv:4:"});
}

TEST_CASE("with no header, numbers are ignored and more than two columns need an option") {
    CHECK(imported("a.csv", "1,cat,0.5,a pet\n2,dog,12,loud") == "cat=a pet/dog=loud");
    CHECK(imported("a.csv", "1984\n2001") == "1984/2001");
    CHECK(question("a.csv", "1,2\n3,4") == Holding{"--column"});

    const char* three = "cat,fig,red\ndog,,tan";
    CHECK(question("a.csv", three) == Holding{"--column all"});
    CHECK(imported("a.csv", three, {.column = "all"}) == "cat/fig/red/dog/tan");
    CHECK(imported("a.csv", three, {.column = "3", .clue_column = "1"}) == "red=cat/tan=dog");
    CHECK(imported("a.csv", "pet,cat", {.clue_column = "1"}) == "cat=pet");
    CHECK(refusal("a.csv", three, {.column = "4"}) == Holding{"no column '4'"});
    CHECK(refusal("a.csv", three, {.column = "0"}) == Holding{"no column '0'"});
}

TEST_CASE("a clue with no word is refused") {
    CHECK(reading_of("a.csv", "word,clue\n,a pet\ndog,").refused == 1);
}

TEST_CASE("clues are not taken for words unasked") {
    CHECK(question("a.csv", "word,clue\n,pet\n,bird\n,fish") == Holding{"may be misread"});
    CHECK(question("a.csv", "Front,Back\nWhat likes milk?,cat\nWhat likes bones?,dog") ==
          Holding{"--column 2 --clue-column 1"});
    CHECK(question("a.csv", "H2O,water\nCO2,carbon dioxide\nNaCl,salt") == Holding{"--column 1"});
    CHECK(question("a.txt", "it likes milk | cat\nit likes bones | dog") ==
          Holding{"look like clues"});
}

TEST_CASE("an export is read as it was written, also once it is edited or joined to another") {
    CHECK(imported("a.csv",
                   "\uFEFFword,clue\nWeek 1,\nword,clue\ndog,big, loud\n\uFEFFword,clue\nemu,") ==
          "Week 1/word=clue/dog=big, loud/emu");
}

TEST_CASE("a long table is read whole, wherever its quotes fall") {
    for (const char* row : {"cat,\"a pet, or so\"\n", "cat,\"a pet,\nor so,\nor not\"\n"}) {
        const auto reading =
            reading_of("a.csv", "word,clue\nruler,12\" long\n" + repeated(row, 5000));
        CHECK(reading.entries.size() == 5001);
    }
}

TEST_CASE("a row of countless cells stops the import") {
    CHECK(refusal("a.csv", repeated("a,", 20000)) == Holding{"too many cells"});
}

TEST_CASE("a quote that only a comma would open does not stop a table with semicolons") {
    CHECK(imported("a.csv", "cat;a pet\ndog;loud,\"woof\nemu;tall") ==
          "cat=a pet/dog=loud,\"woof/emu=tall");
}

TEST_CASE("one quote too many in a quoted cell is text") {
    CHECK(imported("a.csv", "Hai,\"der Star, in „Jaws\" zu sehen\"\nKuh,\"muht, oft\"") ==
          "Hai=der Star, in „Jaws\" zu sehen/Kuh=muht, oft");
    CHECK(refusal("a.csv", "\"cat,a pet,\"loud\"\ndog,barks") == Holding{"a.csv:1: a cell opens"});
}

TEST_CASE("a formula's error in a CSV file is an empty cell") {
    CHECK(imported("a.csv", "Word,Clue\ncat,a pet\ndog,#N/A\nemu,#REF!") == "cat=a pet/dog/emu");
    CHECK(imported("a.csv", "Word,Clue\ndog, #WERT!\nemu,Err:502\nowl,#1 bird!\nyak,#NBA") ==
          "dog/emu/owl=#1 bird!/yak=#NBA");
}

TEST_CASE("a header that starts with the sign for a number is no comment") {
    CHECK(reading_of("a.txt", "#,Word\n1,cat\n2,dog\n3,emu\n").skipped == 1);
}

TEST_CASE("a section may have a row to itself in its column") {
    CHECK(imported("a.csv", "Week,Word\nWeek 1,\n,cat\n,dog\nWeek 2,\n,emu\n") ==
          "[Week 1]cat/dog/[Week 2]emu");
}

TEST_CASE("cells that are set in HTML are read as they show") {
    const std::string cards =
        "cat,A <b>small</b> pet<br>It purrs\ndog,It&nbsp;barks\n"
        "<ruby>猫<rt>ねこ</rt></ruby>,cat\ncow,big&#44 with milk\nless,a<b & c";
    CHECK(imported("a.csv", cards) ==
          "cat=A small pet It purrs/dog=It barks/猫=cat/cow=big, with milk/less=a<b & c");
    CHECK(reading_of("a.csv", cards).left_out ==
          std::vector<std::string>{"the HTML around its text"});
}

TEST_CASE("tags stay in a table that is about them, that has notes, or that is an export") {
    CHECK(imported("a.csv", "bold,<b>text</b>\nheading,<h1>text</h1>\nlist,of items") ==
          "bold=<b>text</b>/heading=<h1>text</h1>/list=of items");
    CHECK(imported("a.csv", "paragraph,<p>Hello</p>\nbreak,The <br> tag") ==
          "paragraph=<p>Hello</p>/break=The <br> tag");
    CHECK(imported("a.csv", "Word,Clue\n<b>,bold\n<p>text</p>,paragraph", {.column = "1"}) ==
          "<b>=bold/<p>text</p>=paragraph");
    CHECK(imported("a.csv", "look after <sb>,to <i>mind</i>\ncat,a pet") ==
          "look after <sb>=to <i>mind</i>/cat=a pet");
    CHECK(imported("a.csv", "\uFEFFword,clue\ncat,a <b>pet</b>\n") == "cat=a <b>pet</b>");
}
