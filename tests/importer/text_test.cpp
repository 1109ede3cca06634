#include "hangman/text/replace.hpp"
#include "importer/format.hpp"
#include "reading.hpp"

#include <fmt/format.h>

using namespace hangman;
using namespace hangman::test;

namespace {

std::string resembled(const std::string& text) {
    return importer::format_resembled(words::WordList(text))();
}

} // namespace

TEST_CASE("plain text imports as a word file") {
    CHECK(imported("a.txt", "# pets\ncat | a pet\r\ndog # loud\n") == "cat=a pet/dog");
    CHECK(imported("a.txt", "la pulgada\t\"inch, as in 12\"\nel año\tthe year") ==
          "la pulgada=\"inch, as in 12\"/el año=the year");
    CHECK(imported("a.txt", "word\ta unit of speech\ncat\ta pet") ==
          "word=a unit of speech/cat=a pet");
    CHECK(imported("a.txt", "```\ncat\ndog\n```\n") == "cat/dog");
    CHECK(imported("a.txt", "cat\nfront\tback\ndog") == "cat/front=back/dog");
    CHECK(imported("a.txt", "").empty());
}

TEST_CASE("phrases and titles are neither split nor stripped, and draw no warning") {
    for (std::string text : {
             "Apollo 11\nCatch 22\nUp",
             "ice cream",
             "a bird in the hand is worth two in the bush",
             "1. FC Köln",
             "The Good, the Bad and the Ugly",
             "I, Robot\nMonsters, Inc.\nJaws\nUp",
             "10,000 Maniacs\n20,000 Leagues Under the Sea",
             "2001: A Space Odyssey\n2010: The Year We Make Contact",
             "1984\n2001\n300",
             "3.14\n2.72\n1.41",
             "[REC]\nUp",
             "-ing\n-ness\n-ly",
             "a bird in the hand is worth two in the bush\nthe early bird gets the worm in the end",
         }) {
        CAPTURE(text);
        CHECK(resembled(text).empty());
        const std::string entries = imported("a.txt", text);
        std::ranges::replace(text, '\n', '/');
        CHECK(entries == text);
    }
    CHECK(resembled("cat | small,furry\ndog | big,loud\nemu\ttall,fast").empty());
}

TEST_CASE("text that may be phrases or a shape is asked about, but loads without a warning") {
    for (const auto& [text, option] : {
             std::pair("Apollo 11\nCatch 22\nArea 51", "--format counted"),
             {"12 Angry Men\n3 Idiots\n21 Grams", "--format counted"},
             {"room 1\nroom 2\nroom 3", "--format counted"},
             {"1. FC Köln\n1. FC Nürnberg\n1. FSV Mainz", "--format numbered"},
             {"Paris, France\nRome, Italy\nOslo, Norway", "--format csv"},

             {"Eat, Pray, Love", "--format split"},

         }) {
        CHECK(question("a.txt", text) == Holding{option});
        CHECK(question("a.txt", text) == Holding{"--format words"});
        CHECK(resembled(text).empty());
    }
    CHECK(imported("a.txt", "Area 51\nCatch 22\nU 2", {.format = "words"}) ==
          "Area 51/Catch 22/U 2");
    CHECK(imported("a.txt", "Ann 51\nBob 22\nCy 2", {.format = "counted"}) == "Ann/Bob/Cy");
}

TEST_CASE("a spreadsheet's quotes and Anki's markup tell their text from a word file") {
    CHECK(imported("a.txt", "\"cat\"\t\"a pet\"\n\"dog\"\t\"loud\"") == "cat=a pet/dog=loud");
    CHECK(imported("a.txt", "cat\ta pet\ndog\t\"says \"\"woof\"\"\"") ==
          "cat=a pet/dog=says \"woof\"");
    CHECK(imported("a.txt", "<b>cat</b>\ta pet\ndog\tloud") == "cat=a pet/dog=loud");
}

TEST_CASE("a word file that mostly has another shape is noticed") {
    for (const auto& [text, name] : {
             std::pair("cat,a pet\ndog,barks", "CSV"),
             {"cat, a pet\ndog, barks\nemu, a bird", "CSV"},
             {"1. cat\n2. dog\nemu", "numbered"},
             {"- cat\n- dog", "numbered"},
             {"ant bee cat dog emu fox gnu hen owl pig", "many words"},
             {"the 50\nof 30\nand 20", "counts"},
             {"[\"cat\", \"dog\"]", "JSON"},
         }) {
        CAPTURE(text);
        CHECK(resembled(text) == Holding{name});
    }
}

TEST_CASE("a shape at the top of a long list does not decide its format") {
    std::string text;
    for (int i = 2; i < 60; ++i) {
        text += std::to_string(i) + ". Bundesliga\n";
    }
    CHECK(resembled(text + repeated("Wort\n", 5000)).empty());
}

TEST_CASE("numbers and bullets are taken off") {
    CHECK(imported("a.txt", "1. cat\n2) dog | loud\n(3) emu\n4.fox\n10.\tice cream") ==
          "cat/dog=loud/emu/fox/ice cream");
    CHECK(imported("a.txt", "- cat\n  * sea lion\n•\temu\n- [x] fox") == "cat/sea lion/emu/fox");
    CHECK(imported("a.txt", "a) 1984\nb) Catch 22\nc) I, Robot") == "1984/Catch 22/I, Robot");

    const importer::Reading titled = reading_of("a.txt", "Week 3\n\n1. cat\n2. dog\n3. emu");
    CHECK(titled.entries.size() == 3);
    CHECK(titled.skipped == 1);
}

TEST_CASE("a line that breaks a numbered list is refused by its number") {
    const auto reading =
        reading_of("a.txt", "1. cat\nBonus\n2. dog   7. emu\n3.\n4. #1", {.format = "numbered"});
    CHECK(reading.entries.size() == 1);
    REQUIRE(reading.refused == 4);
    CHECK(reading.first_refusals[0] == Holding{"a.txt:2: refused 'Bonus'"});
    CHECK(reading.first_refusals[1] == Holding{"more than one item"});
    CHECK(reading_of("a.txt", "1. cat\n2. dog\nemu\n3. fox").refused == 1);
}

TEST_CASE("an item with no clue is a heading only if the list opens with one") {
    CHECK(imported("a.md", "- Hund - dog\n\n- Pferd\n\n- Maus - mouse\n\n- Kuh - cow\n\n- "
                           "Ente\n\n- Huhn - hen\n\n- Esel - donkey\n") ==
          "Hund=dog/Pferd/Maus=mouse/Kuh=cow/Ente/Huhn=hen/Esel=donkey");
    CHECK(imported("a.txt",
                   "1. Pets\ncat - purrs\ndog - barks\n\n2. Fruit\nfig - sweet\npear - green\n") ==
          "[Pets]cat=purrs/dog=barks/[Fruit]fig=sweet/pear=green");
}

TEST_CASE("counts and dice numbers are taken off") {
    CHECK(imported("a.txt", "the 500\nof\t300\nand 1,200") == "the/of/and");
    CHECK(imported("a.txt", "11111\tabacus\n11112\tt-shirt\n11113\table") == "abacus/t-shirt/able");
    CHECK(imported("a.txt", "     12 the\n      7 of\n      1 1984") == "the/of/1984");
    CHECK(imported("a.txt", "1 Ann\n2 Bob\n3 Mary Jo") == "Ann/Bob/Mary Jo");
    CHECK(imported("a.txt", "Word Count\nthe 5\nof 3\nand 2", {.skip = 1}) == "the/of/and");
}

TEST_CASE("a line of many words is split") {
    CHECK(imported("a.txt", "red, green, sky blue, yellow,\n") == "red/green/sky blue/yellow");
    CHECK(imported("a.txt", "red,green,blue") == "red/green/blue");
    CHECK(imported("a.txt", "red\tgreen\tblue\tpink") == "red/green/blue/pink");
    CHECK(imported("a.txt", "猫、犬、鳥") == "猫/犬/鳥");
    CHECK(imported("a.txt", R"("a, b", 'c', "d")", {.format = "split"}) == "a, b/c/d");
    CHECK(imported("a.txt", "ant bee cat dog emu\u00A0fox gnu hen owl pig, yak") ==
          "ant/bee/cat/dog/emu/fox/gnu/hen/owl/pig/yak");
    CHECK(imported("a.txt", "cat dog\nemu  fox", {.format = "split"}) == "cat/dog/emu/fox");
}

TEST_CASE("an option that means nothing for the format is an error") {
    const auto misplaced = refusal<importer::MisplacedOption>;
    CHECK(misplaced("a.txt", "cat\ndog", {.column = "1"}) == Holding{"--column does not apply"});
    CHECK(misplaced("a.dic", "1\ncat", {.clue_column = "2"}) == Holding{"--clue-column does not"});
    CHECK(misplaced("a.json", "[]", {.skip = 1}) == Holding{"--skip does not apply"});
    CHECK(misplaced("a.csv", "a,b", {.column = "all", .clue_column = "2"}) == Holding{"all"});
    CHECK(misplaced("a.csv", "a,b", {.column = "1", .clue_column = "1"}) == Holding{"same column"});
}

TEST_CASE("messages show users' text short and escaped") {
    const auto reading =
        reading_of("a\x1b.txt", "cat\x1b[2J\n" + std::string(5000, 'x'), {.format = "words"});
    REQUIRE(reading.refused == 2);
    CHECK(reading.first_refusals[0] == Holding{R"(a\x1b.txt:1: refused 'cat\x1b[2J')"});
    CHECK(reading.first_refusals[1].size() < 200);
}

TEST_CASE("a vast line, cell or string stops the import in every format") {
    const std::string vast(importer::longest_field + 1, 'a');
    for (const importer::Format& format : importer::formats()) {
        CHECK(refusal("a", vast, {.format = std::string(format.name)}) ==
              Holding{format.is_archive() ? "not a zip" : "too long"});
    }
}

TEST_CASE("the Han character for zero is a word, as the other numerals are") {
    CHECK(imported("a.txt", "〇 | zero\n一 | one") == "〇=zero/一=one");
}

TEST_CASE("soft hyphens are taken out of a clue before its length is judged") {
    CHECK(imported("a.txt", "cat | pu" + repeated("\u00AD", 1000) + "rrs") == "cat=purrs");
}

TEST_CASE("a plain word with a number may be a heading") {
    CHECK(imported("a.txt", "Week1\ncat\ndog\nWeek2\nemu\nfox") == "[Week1]cat/dog/[Week2]emu/fox");
}

TEST_CASE("items may be numbered in Roman numerals") {
    CHECK(imported("a.txt", "i. cat\nii. dog\niii. emu\niv. fox\nv. gnu") == "cat/dog/emu/fox/gnu");
}

TEST_CASE("the sign of a run may stand between spaces of any kind") {
    CHECK(imported("a.txt", "cat\u00A0/\u00A0dog\u00A0/ sea lion /\u00A0fox\u00A0/\u00A0gnu") ==
          "cat/dog/sea lion/fox/gnu");
}

TEST_CASE("a word's grammar is not split off it unasked") {
    CHECK(imported("a.txt", "play, played, playing\njump, jumped, jumping\nask, asked, asking") ==
          "play, played, playing/jump, jumped, jumping/ask, asked, asking");
    CHECK(imported("a.txt",
                   "sum, esse, fui, futurus\nsunt\nsuus, -a, -um\ntandem\n"
                   "tempus, temporis, n.\nteneo, tenere, tenui, tentus\n"
                   "terra, terrae, f.") == Holding{"/suus, -a, -um/tandem/tempus, temporis, n./"});
    CHECK(imported("a.txt", "alto/a\nbajo/a\nblando/a\nbueno/a\ncaliente") ==
          "alto/a/bajo/a/blando/a/bueno/a/caliente");
}

TEST_CASE("numbered pairs may have capitals on both sides of their dash") {
    CHECK(imported("a.txt", "1. Eye – Ojo\n2. Hand – Mano\n3. Foot – Pie\n4. Nose – Nariz") ==
          "Eye=Ojo/Hand=Mano/Foot=Pie/Nose=Nariz");
}

TEST_CASE("a title and a date above the first heading are no entries") {
    CHECK(imported("a.txt", "Notes\nSeptember 2024\n## Pets\nCat - it purrs\nDog - it barks\n"
                            "## Birds\nEmu - it runs\nOwl - it hoots") ==
          "[Pets]Cat=it purrs/Dog=it barks/[Birds]Emu=it runs/Owl=it hoots");
}

TEST_CASE("a label with nothing after it is no heading, even on the first card") {
    CHECK(imported("a.txt", "cat\nMeaning: a pet\nTranslation: gato\nExamples:\n\n"
                            "dog\nMeaning: it barks\nTranslation: perro\nExamples:\n\n"
                            "emu\nMeaning: a bird\nTranslation: emú\nExamples:") ==
          "cat=a pet/dog=it barks/emu=a bird");
}

TEST_CASE("a note in brackets is no clue where a sign sets one off, whatever its script") {
    CHECK(imported("a.txt", "город (n) = stad (n)\nнебо (n) = hemel (n), lucht (n)\n"
                            "щенок (n) = pup (n)") ==
          "город (n)=stad (n)/небо (n)=hemel (n), lucht (n)/щенок (n)=pup (n)");
}

TEST_CASE("a clue in brackets is the last pair of them") {
    CHECK(imported("a.txt", "sich (etwas) merken (remember)\ngehen (go (on foot))\nsehen (see)") ==
          "sich (etwas) merken=remember/gehen=go (on foot)/sehen=see");
}

TEST_CASE("a sign that no word has parts a pair") {
    CHECK(imported("a.txt", "brave@odwazny\ncalm@spokojny\nshy@niesmialy") ==
          "brave=odwazny/calm=spokojny/shy=niesmialy");
}

TEST_CASE("lines that take turns under the names of two languages are cards") {
    CHECK(imported("a.txt", "English: cat\nFrench: chat\n\nEnglish: dog\nFrench: chien\n\n"
                            "English: hen\nFrench: poule") == "cat=chat/dog=chien/hen=poule");
    CHECK(imported("a.txt", "English: cat\nEnglish: dog\nEnglish: hen\nFrench: chat\n"
                            "French: chien\nFrench: poule") ==
          "[English]cat/dog/hen/[French]chat/chien/poule");
}

TEST_CASE("an item's endings are not its clue") {
    CHECK(imported("a.md", "- hostis, -is, m.\n- ibi\n- ignis, -is, m.\n- ille, illa, illud\n"
                           "- impero, -are, -avi, -atus")
              .starts_with("hostis, -is, m./ibi/"));
}

TEST_CASE("a typed first line that only sounds like a header is an entry") {
    CHECK(imported("a.txt", "answer - cevap\nanxious - huzursuz\nany - herhangi")
              .starts_with("answer=cevap/"));
    CHECK(imported("a.txt", "значение - value\nиконка - icon\nисточник - source\nсеть - network") ==
          "значение=value/иконка=icon/источник=source/сеть=network");
}

TEST_CASE("a gender with a note after it is no meaning") {
    CHECK(imported("a.txt", "aqua f. (aquae) | water\nannus m. (anni) | year") ==
          "aqua f. (aquae)=water/annus m. (anni)=year");
}

TEST_CASE("among items, a long line such as `Unit 2: ...` with no bullet is a heading") {
    CHECK(imported("a.txt", "Unit 1: at home\n• cat: gato\n• dog: perro\n• hen: gallina\n\n"
                            "Unit 2: the animals that live in the wood\n• fox: zorro\n• owl: buho")
              .ends_with("[Unit 2: the animals that live in the wood]fox=zorro/owl=buho"));
}

TEST_CASE("an indented note is no entry, though it has a pair in it") {
    CHECK(imported("a.txt",
                   "node - nodo\n    / vertex - a node of a graph\nedge - arista\n"
                   "loop - bucle\ntree - árbol") == "node=nodo/edge=arista/loop=bucle/tree=árbol");
}

TEST_CASE("labelled values on one line may be in quotes") {
    CHECK(imported("a.txt", "UA: \"Кіт\". EN: \"Cat\". Date: 01.05.2026\n"
                            "UA: \"Пес\". EN: \"Dog\". Date: 02.05.2026\n"
                            "UA: \"Сова\". EN: \"Owl\". Date: 03.05.2026\n"
                            "UA: \"Лис\". EN: \"Fox\". Date: 04.05.2026") ==
          "Кіт=Cat/Пес=Dog/Сова=Owl/Лис=Fox");
}

TEST_CASE("a typed header may put the sections before the words") {
    CHECK(imported("a.txt", "Category | Word\nPets | cat\nFood | pie\nBirds | owl") ==
          "[Pets]cat/[Food]pie/[Birds]owl");
}

TEST_CASE("an indented pair is an entry, though its word has a digit") {
    CHECK(imported("a.txt",
                   "acid - it is sour\n    H2O - water\nbase - it is bitter\nsalt - it is white") ==
          "acid=it is sour/H2O=water/base=it is bitter/salt=it is white");
}

TEST_CASE("quoted values under labels that are not known are not taken for titles") {
    CHECK(question("a.txt",
                   "Aa: \"Кіт\". Bb: \"Cat\".\nAa: \"Пес\". Bb: \"Dog\".\nAa: \"Сова\". "
                   "Bb: \"Owl\".\nAa: \"Лис\". Bb: \"Fox\".") == Holding{"look like code"});
}

TEST_CASE("an example below each pair is no entry") {
    for (const char* example : {"Example: It is here.\n", "   - It is over there.\n"}) {
        std::string list = "cat - gato\n";
        for (const char* pair : {"dog - perro\n", "hen - gallina\n", "cow - vaca\n"}) {
            list.append(example).append(pair);
        }
        CHECK(imported("a.txt", list) == "cat=gato/dog=perro/hen=gallina/cow=vaca");
    }
}

TEST_CASE("cards with labels are still cards below a title, and a label may have a note") {
    CHECK(imported("a.txt",
                   "Animal words\n\nWord: cat\nMeaning: gato\n\nWord: dog\nMeaning: perro\n\n"
                   "Word: hen\nMeaning: gallina\n") == "cat=gato/dog=perro/hen=gallina");
    CHECK(imported("a.md", "cat\n- Meaning (EN): a pet\n\ndog\n- Meaning (EN): loud\n\nemu\n- "
                           "Meaning (EN): runs\n") == "cat=a pet/dog=loud/emu=runs");
}

TEST_CASE("a title takes no turn among lines that take turns") {
    const std::string cards = "cat\nKatze\ndog\nHund\nhen\nHenne\ncow\nKuh\n";
    const std::string entries = "cat=Katze/dog=Hund/hen=Henne/cow=Kuh";
    CHECK(imported("a.txt", "Tiere:\n" + cards, {.format = "pairs", .separator = "newline"}) ==
          "[Tiere]" + entries);
    CHECK(imported("a.txt", "Tiere\n" + cards,
                   {.format = "pairs", .separator = "newline", .skip = 1}) == entries);
}

TEST_CASE("a dash with no clue after it is no part of the word, whatever its length") {
    CHECK(imported("a.txt", "cat – gato\ndog -\nhen – gallina\ncow – vaca\n") ==
          "cat=gato/dog/hen=gallina/cow=vaca");
}

TEST_CASE("a title that is set off takes no turn either, but a first word does") {
    const std::string cards = "Katze\ndog\nHund\nhen\nHenne\n";
    const importer::ImportOptions in_turn{.format = "pairs", .separator = "newline"};
    CHECK(imported("a.txt", "German 3\n\ncat\n" + cards, in_turn) ==
          "cat=Katze/dog=Hund/hen=Henne");
    CHECK(imported("a.txt", "the cat\n\n" + cards, in_turn) == "the cat=Katze/dog=Hund/hen=Henne");
}

TEST_CASE("a title does not hide that the lines below it take turns") {
    std::string text = "French Vocabulary 3\n\n";
    for (const char letter : std::string_view("bcdfghjklmnpqrsvwxyz")) {
        text.append("a").append(2, letter).append("er\nto ").append(2, letter).append("e\n");
    }
    CHECK(question("a.txt", text) == Holding{"abber | to bbe"});
}

TEST_CASE("a dictionary that has its words in both cases is no list of translations") {
    std::string text;
    for (const char letter : std::string_view("bcdfghjklmnpqrsvwxyz")) {
        text.append("sa").append(2, letter).append("\nSa").append(2, letter) += '\n';
    }
    CHECK(reading_of("a.txt", text).entries.size() == 40);
}

TEST_CASE("a word file keeps its words, though they look like numbers or keys") {
    CHECK(imported("a.txt", "1984 | by Orwell\n2001 | by Clarke\n451 | by Bradbury\n") ==
          "1984=by Orwell/2001=by Clarke/451=by Bradbury");
    CHECK(imported("a.txt", "H2O | water\nCO2 | a gas\nNH3 | ammonia\n") ==
          "H2O=water/CO2=a gas/NH3=ammonia");
    CHECK(imported("a.txt", "No | Word\n1 | cat\n2 | dog\n3 | emu\n") == "cat/dog/emu");
}

TEST_CASE("a word file's first entry is no row of sections") {
    CHECK(imported("a.txt", "vorige week | vorige Woche\nhelaas | leider\nheet | heiß\n") ==
          "vorige week=vorige Woche/helaas=leider/heet=heiß");
}

TEST_CASE("a riddle is the clue of the answer after it, whatever sign stands between them") {
    for (const char* sign : {" | ", " ", " - ", ",", "\t"}) {
        CAPTURE(sign);
        const std::string riddles =
            fmt::format("Which bird hoots at night?{0}Owl\nWhich insect makes sweet honey?{0}Bee\n"
                        "Which animal builds big dams?{0}Beaver\n",
                        sign);
        CHECK(imported("a.txt", riddles).starts_with("Owl=Which bird hoots at night?/Bee="));
    }
}

TEST_CASE("a riddle is its answer's clue, even if more text follows that") {
    CHECK(imported("a.csv",
                   "Which bird hoots at night?,owl,woods\nWhich insect makes honey?,bee,hive\n"
                   "Which animal builds dams?,beaver,river\n")
              .starts_with("owl=Which bird hoots at night?/bee="));
}

TEST_CASE(
    "the choices of a quiz, and the translations or topics of a phrase book, are no answers") {
    for (const char* rows :
         {"Which bird hoots at night?,hen,owl,emu\nWhich insect makes honey?,ant,fly,bee\n"
          "Which animal has a trunk?,elephant,lion,zebra\n",
          "Where is the train station?,Travel\nWhere is the bus stop?,Travel\n"
          "May I have the menu?,Food\nIs this dish very hot?,Food\n"}) {
        CHECK(question("a.csv", rows) == Holding{"Say how to read it"});
    }
    CHECK(question("a.txt", "Where is the toilet? | トイレは\nWhere is the station? | 駅は\n"
                            "What is your name? | お名前は\n") == Holding{"Say how to read it"});
}

TEST_CASE("a question whose translation asks too is not taken for a riddle") {
    CHECK(
        question("a.txt", "Where is it? | Wo?\nWhat time is it? | Wann?\nWho is that? | Wer?\n") ==
        Holding{"Where is it? | Wo?"});
}

TEST_CASE("a word file's entries keep the numbers that they start with") {
    CHECK(imported("a.txt", "7 days | a week\n12 months | a year\n24 hours | a day\n") ==
          "7 days=a week/12 months=a year/24 hours=a day");
}

TEST_CASE("a table's keys or row numbers before its bars are no words") {
    CHECK(imported("a.txt", "11|cat\n12|dog\n13|horse\n14|sheep\n") == "cat/dog/horse/sheep");
    CHECK(imported("a.txt", "1 | cat\n2 | dog\n3 | horse\n4 | sheep\n") == "cat/dog/horse/sheep");
}

TEST_CASE("a line after two slashes is a comment, with no space too") {
    CHECK(imported("a.txt", "//Unit\n山\tmountain\n木\ttree\n口\tmouth\n") ==
          "山=mountain/木=tree/口=mouth");
}

TEST_CASE("the lines of a verse are not taken for entries unasked") {
    CHECK(question("a.txt", "She stands all day,\nBehind the scales\nAnd weighs\n(Grocer)\n"
                            "He wears a hat\nStirs the pot\nAnd tastes\n(Cook)\n") ==
          Holding{"may be misread"});
}

TEST_CASE("a line that is only a bullet may take a turn") {
    CHECK(imported("a.txt", "cat\nKatze\n\ndog\n*\n\nhen\nHenne\n",
                   {.format = "pairs", .separator = "newline"}) == "cat=Katze/dog=*/hen=Henne");
}

TEST_CASE("the bar in a German verb parts no word from a clue, whatever sign does") {
    for (const std::string_view sign : {" - ", "\t", ",", " ~ ", " | "}) {
        CAPTURE(sign);
        const std::string lines =
            "auf|stehen@get up\nlesen@read\nan|rufen@call\nzurück|kommen@return\nRad|fahren@cycle";
        CHECK(imported("a.txt", hangman::text::replace_all(lines, "@", sign)) ==
              "auf·stehen=get up/lesen=read/an·rufen=call/zurück·kommen=return/Rad·fahren=cycle");
    }
    CHECK(imported("a.txt", "auf|stehen\nan|rufen\nein|kaufen") ==
          "auf·stehen/an·rufen/ein·kaufen");
}

TEST_CASE("no-break spaces make gaps and indents as spaces do") {
    for (const char* name : {"a.txt", "a.md"}) {
        CHECK(imported(
                  name,
                  "cat\u00A0 a small pet\n\ndog \u00A0 it barks\n\nemu\u00A0\u00A0a tall bird") ==
              "cat=a small pet/dog=it barks/emu=a tall bird");
    }
    CHECK(
        imported("a.md", "cat&nbsp; a small pet\n\ndog&nbsp; it barks\n\nemu&nbsp; a tall bird") ==
        "cat=a small pet/dog=it barks/emu=a tall bird");
    CHECK(imported("a.txt", "cat\n\u00A0\u00A0a small pet\ndog\n\u00A0\u00A0it "
                            "barks\nemu\n\u00A0\u00A0a tall bird") ==
          "cat=a small pet/dog=it barks/emu=a tall bird");
}

TEST_CASE("a no-break space makes no block of code, and is no named separator") {
    CHECK(imported("a.md", "- cat\n- \u00A0\u00A0\u00A0\u00A0dog\n- emu") == "cat/dog/emu");
    CHECK(imported("a.txt", "ice\u00A0cream helado\ncat gato", {.separator = "space"}) ==
          "ice\u00A0cream=helado/cat=gato");
}

TEST_CASE("a dot that stands in no verb may be a separator") {
    CHECK(imported("a.txt", "Hund·dog\nKatze·cat\nHaus·house", {.format = "pairs"}) ==
          "Hund=dog/Katze=cat/Haus=house");
}

TEST_CASE("a bar is a separator unless most bars stand in verbs, or if it is named") {
    CHECK(imported("a.txt", "zu|closed\nauf|open\nan|on\naus|off") ==
          "zu=closed/auf=open/an=on/aus=off");
    CHECK(imported("a.txt", "Haus | house\nauf|open") == "Haus=house/auf=open");
    CHECK(imported("a.txt", "auf|aufstehen\nan|anrufen") == "auf=aufstehen/an=anrufen");
    CHECK(imported("a.txt", "#separator:pipe\nzu|geschlossen") == "zu=geschlossen");
    CHECK(imported("a.txt", "zu|geschlossen", {.format = "words"}) == "zu=geschlossen");
    CHECK(imported("a.txt", "zu|geschlossen", {.separator = "|"}) == "zu=geschlossen");
}

TEST_CASE("lines that have an article in turn bring a question") {
    std::string lines;
    for (const char* pair : {"le chien\ndog\n", "la maison\nhouse\n", "la pomme\napple\n",
                             "un arbre\ntree\n", "une fleur\nflower\n", "le pain\nbread\n"}) {
        lines += pair;
    }
    CHECK(question("a.txt", lines) == Holding{"--separator newline"});
}

TEST_CASE("riddles and answers that a backtick joins are not taken for entries") {
    CHECK(question("a.txt", "Which bird lays the largest eggs of all?` ostrich\n"
                            "Which fish can glide through the air?` flying fish\n"
                            "What is the smallest breed of dog?` chihuahua\n") ==
          Holding{"Say how to read it"});
}

TEST_CASE("a hyphen that lacks the spaces of the list's dash stays in its word") {
    CHECK(imported("a.txt", "Haus – house\nmeist- – most\nVor- und Nachname – full name\n"
                            "Baum – tree\nHund – dog\n") ==
          "Haus=house/meist-=most/Vor- und Nachname=full name/Baum=tree/Hund=dog");
}

TEST_CASE("a full stop between spaces may join words to their clues") {
    CHECK(question("a.txt", "Ağaç . Daraxt\nKedi . Mushuk\nKöpek . It\nSu . Suv\nEv . Uy\n") ==
          Holding{"Ağaç | Daraxt"});
}

TEST_CASE("a note before a tab stays with its word") {
    CHECK(imported("a.txt", "дом (n)\thouse\nкот cat\nсобака dog\nвода water\nхлеб bread\n") ==
          "дом (n)=house/кот=cat/собака=dog/вода=water/хлеб=bread");
    CHECK(imported("a.txt", "дом （n）\thouse\nкот\tcat\nсобака\tdog\nвода\twater\n") ==
          "дом （n）=house/кот=cat/собака=dog/вода=water");
    CHECK(imported("a.txt", "\"дом (n)\"\t\"house\"\n\"кот\"\t\"cat\"\n\"вода\"\t\"water\"\n") ==
          "дом (n)=house/кот=cat/вода=water");
}

TEST_CASE("an offer that only skips lines is named for the format that then wins") {
    CHECK(question("a.txt", "My list\nVocabulary\ncat: a pet\ndog: it barks\n") ==
          Holding{"Read as: words joined to their clues, from line 1"});
}
