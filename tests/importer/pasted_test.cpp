// Lists as people paste them from a message, a worksheet, a dictionary or a PDF.
#include "hangman/text/replace.hpp"
#include "hangman/text/unicode.hpp"
#include "reading.hpp"

#include <fmt/format.h>

using namespace hangman;
using namespace hangman::test;

TEST_CASE("the greeting and the farewell around a list are no entries") {
    const std::string text = "Dear parents,\n\nHere are the spellings for the test on Friday.\n\n"
                             "because\nfriend\npeople\nwould\ncould\nagain\n\n"
                             "Kind regards,\nThe office\n\nSent from my phone";
    CHECK(imported("a.txt", text) == "because/friend/people/would/could/again");
    CHECK(reading_of("a.txt", text).first_refusals.at(0) ==
          Holding{":12: refused 'Kind regards,'"});
    CHECK(imported("a.txt", text, {.skip = 0}).starts_with("Dear parents,/"));
}

TEST_CASE("a title or a task with the list's own sign is no pair, if it stands apart and differs") {
    const std::string pairs = "le pain - bread\nle lait - milk\nle riz - rice\nle sel - salt";
    const std::string entries = "le pain=bread/le lait=milk/le riz=rice/le sel=salt";
    CHECK(imported("a.txt", "Monday - food and drink\n\n" + pairs) == entries);
    CHECK(imported("a.txt", pairs + "\n\nHomework - learn them") == entries);
    CHECK(imported("a.txt", "Food: Key Vocabulary\n" + pairs) == entries);
    CHECK(imported("a.txt", "Friday test\n\n" + pairs) == entries);
    CHECK(imported("a.txt", "Paris - the capital of France\n\n" + pairs).starts_with("Paris="));
    CHECK(imported("a.txt", "le thé - tea\n\n" + pairs) == "le thé=tea/" + entries);
}

TEST_CASE("entries at the ends of a list are kept, though they stand apart") {
    CHECK(imported("a.txt", "cat\ndog\nemu\nfox\n\ntwo peas in a pod") ==
          "cat/dog/emu/fox/two peas in a pod");
    CHECK(
        imported("a.txt", "cat\ndog\nemu\nfox\ngnu\nhen\n\n## Sayings\nlet the cat out of the bag")
            .ends_with("/[Sayings]let the cat out of the bag"));
    CHECK(imported("a.txt", "cat\ndog\n\nNow try these harder ones!\n\n" + distinct_words(9, "\n"))
              .starts_with("cat/dog/"));
    CHECK(imported("a.txt",
                   "break the ice\ncall it a day\nhit the road\n\nlet the cat out of the bag")
              .ends_with("/let the cat out of the bag"));
}

TEST_CASE("a heading may come late, or have an empty line below it") {
    CHECK(imported("a.txt",
                   "cat - gato\ndog - perro\ncow - vaca\n\nFruit\npear - pera\nfig - higo") ==
          "cat=gato/dog=perro/cow=vaca/[Fruit]pear=pera/fig=higo");
    CHECK(imported("a.txt", "cat\ndog\ncow\nhen\n\nChallenge words\nzebra\nyak") ==
          "cat/dog/cow/hen/[Challenge words]zebra/yak");
    CHECK(imported("a.txt", "cat\ndog\ncow\nhen\n\nNew York\nzebra\nyak") ==
          "cat/dog/cow/hen/New York/zebra/yak");
    CHECK(imported("a.txt", "Pets\n\nCat\nDog\nRat\n\nFruit\n\nFig\nPear\nPlum") ==
          "[Pets]Cat/Dog/Rat/[Fruit]Fig/Pear/Plum");
    CHECK(imported("a.txt", "GAME FOR YEAR 3\n\nPETS\ncat\ndog\n\nFRUIT\nfig\npear") ==
          "[PETS]cat/dog/[FRUIT]fig/pear");
}

TEST_CASE("a line above a run of words is its title or heading, unless it ends the run before") {
    const importer::ImportOptions split{.format = "split"};
    CHECK(imported("a.txt", "Spellings for March\ncat, dog, emu, fox, gnu, hen, owl, yak.") ==
          "cat/dog/emu/fox/gnu/hen/owl/yak");
    CHECK(imported("a.txt", "Pets\ncat, dog, rat\nFruit\nfig, pear, plum", split) ==
          "[Pets]cat/dog/rat/[Fruit]fig/pear/plum");
    CHECK(imported("a.txt", "Oslo, Rome,\nParis\nLima, Bern, Riga", split) ==
          "Oslo/Rome/Paris/Lima/Bern/Riga");
}

TEST_CASE("a title above the first heading of runs is no word") {
    for (const char* text :
         {"Spanish\nWeek 1\ncat, dog, emu, fox, owl\n\nWeek 2\nred, blue, tan, pink",
          "Spanish\n\nWeek 1: cat, dog, emu, fox, owl\nWeek 2: red, blue, tan, pink"}) {
        CHECK(imported("a.txt", text) == "[Week 1]cat/dog/emu/fox/owl/[Week 2]red/blue/tan/pink");
    }
    CHECK(imported("a.txt", "Week 1\nRome\nWeek 2\nOslo, Lima, Bern, Riga, Doha, Suva",
                   {.format = "split"}) == "[Week 1]Rome/[Week 2]Oslo/Lima/Bern/Riga/Doha/Suva");
}

TEST_CASE("a title or a heading above words with spaces between them is not split") {
    const std::string pets = "cat dog emu fox gnu hen owl yak";
    const std::string colours = "red blue tan pink grey gold teal lime sand";
    const std::string first = text::replace_all(pets, " ", "/");
    const std::string second = text::replace_all(colours, " ", "/");
    CHECK(imported("a.txt", "My spelling list\n\nWeek 1\n" + pets + "\n\nWeek 2\n" + colours) ==
          "[Week 1]" + first + "/[Week 2]" + second);
    CHECK(imported("a.txt", "Farm animals\n" + pets + "\n\nBright colours\n" + colours) ==
          "[Farm animals]" + first + "/[Bright colours]" + second);
    CHECK(
        imported("a.txt", "Oslo Rome\nLima Bern Riga Doha Suva Apia Baku Male", {.format = "split"})
            .starts_with("Oslo/Rome/Lima/"));
}

TEST_CASE("a few words below each heading are a run, unless some line is like a saying") {
    CHECK(imported("a.txt", "Week 1\ncat dog horse rabbit mouse sheep goat\n\n"
                            "Week 2\nred blue green pink grey\n\n"
                            "Week 3\nbread milk cheese apple rice egg")
              .starts_with("[Week 1]cat/dog/horse/rabbit/mouse/sheep/goat/[Week 2]red/"));
    CHECK(imported("a.txt", "Week 1\nactions speak louder than words\n"
                            "Week 2\na stitch in time saves nine\nWeek 3\nlook before you leap")
              .starts_with("[Week 1]actions speak louder than words/[Week 2]a stitch in"));
}

TEST_CASE("one phrase in each section of a word file stays whole") {
    CHECK(
        imported("a.txt", "## Week 1\nlet sleeping dogs lie\n## Week 2\nbetter late than never") ==
        "[Week 1]let sleeping dogs lie/[Week 2]better late than never");
}

TEST_CASE("each line may have its own heading, whichever sign follows that") {
    for (const char* name : {"a.txt", "a.md"}) {
        for (const char* sign : {": ", ":", " - ", " – ", ". ", " "}) {
            CAPTURE(name);
            CAPTURE(sign);
            const auto weeks = [&](const char* first, const char* second, const char* third) {
                return imported(name, fmt::format("Week 1{0}{1}\nWeek 2{0}{2}\nWeek 3{0}{3}\n",
                                                  sign, first, second, third));
            };
            CHECK(weeks("cat, dog, hen, pig", "red, tan", "fig, pear, plum, lime, date") ==
                  "[Week 1]cat/dog/hen/pig/[Week 2]red/tan/[Week 3]fig/pear/plum/lime/date");
            CHECK(weeks("cat = a pet", "red = like blood", "fig = a fruit") ==
                  "[Week 1]cat=a pet/[Week 2]red=like blood/[Week 3]fig=a fruit");
            CHECK(weeks("cat", "red", "fig") == "[Week 1]cat/[Week 2]red/[Week 3]fig");
        }
    }
}

TEST_CASE("one word for each day is no list of lines that take turns") {
    CHECK(imported("a.txt", "Day 1 - ephemeral\nDay 2 - candid\nDay 3 - ubiquitous\n"
                            "Day 4 - frugal\nDay 5 - vivid\nDay 6 - meek")
              .ends_with("[Day 5]vivid/[Day 6]meek"));
}

TEST_CASE("a line with its own heading keeps its words, though it is as short as a heading") {
    CHECK(imported("a.txt",
                   "Week 1: cat dog hen pig fox owl bee ant\nWeek 2: because friend people "
                   "would could again should school thought")
              .starts_with("[Week 1]cat/dog/hen/pig/fox/owl/bee/ant/[Week 2]because/"));
    CHECK(imported("a.txt", "Week 1: cat dog hen\nWeek 2: red blue green\nWeek 3: one two six") ==
          "[Week 1]cat/dog/hen/[Week 2]red/blue/green/[Week 3]one/two/six");
    CHECK(imported("a.txt", "Week 1: cat dog hen pig fox owl bee ant") ==
          Holding{"cat/dog/hen/pig/fox/owl/bee/ant"});
    CHECK(imported("a.txt", "type 1 diabetes, flu, mumps, cough, rash, fever, sprain, bruise")
              .starts_with("type 1 diabetes/flu/"));
    CHECK(imported("a.txt", "Week 1: cat dog hen\nWeek 2: red blue", {.format = "split"}) ==
          "[Week 1]cat/dog/hen/[Week 2]red/blue");
}

TEST_CASE("rows that start with a week and a tab are not taken for headings above one run") {
    CHECK(question("a.txt", "Day 1\tcandid - frank\nDay 2\tmeek - quiet and gentle\n"
                            "Day 3\tvivid - bright, clear, and lively\nDay 4\tfrugal - careful") ==
          Holding{"Say how to read it"});
}

TEST_CASE("a line's own heading takes in a note, or a topic before a run") {
    CHECK(imported("a.txt",
                   "Week 1 (a) - cat, hat, bat, mat\nWeek 2 (e) - hen, pen, bed, red, leg") ==
          "[Week 1 (a)]cat/hat/bat/mat/[Week 2 (e)]hen/pen/bed/red/leg");
    CHECK(imported(
              "a.txt",
              "Week 1 - Pets: cat, dog, rat, hen\nWeek 2 - Fruit: fig, pear, plum, lime, date") ==
          "[Week 1 - Pets]cat/dog/rat/hen/[Week 2 - Fruit]fig/pear/plum/lime/date");
}

TEST_CASE("weeks below a header, or before a tab, are a column") {
    const std::string meaning = "a word that takes a long time to explain to anyone at all";
    CHECK(imported("a.txt", fmt::format("Week - Word - Meaning\nWeek 1 - cat - {0}\n"
                                        "Week 1 - fig - {0} here\nWeek 2 - red - {0} too\n",
                                        meaning))
              .starts_with("[Week 1]cat=" + meaning + "/fig="));
    CHECK(imported("a.txt", "Week\tWord\nWeek 1\tcat\nWeek 1\tfig\nWeek 2\tred\n",
                   {.column = "Word"}) == "[Week 1]cat/fig/[Week 2]red");
}

TEST_CASE("a heading keeps its topic if other lines follow it, and a word file's line its word") {
    CHECK(imported("a.txt", "Week 1: Pets\ncat, dog, hen, rat, pig\nWeek 2: Farm\nWeek 3: Sea") ==
          "[Week 1: Pets]cat/dog/hen/rat/pig");
    CHECK(imported("a.txt", "Unit 1: Animals\nLesson 1: Pets\ncat, dog, hen, rat, pig")
              .ends_with("]cat/dog/hen/rat/pig"));
    CHECK(
        imported("a.md", "Week 1: Pets\n\nWord|Hint\n-|-\ncat|it purrs\ndog|it barks\n\n"
                         "Week 2: Fruit\n\nWord|Hint\n-|-\nfig|it is sweet\npear|it is green\n") ==
        "[Week 1: Pets]cat=it purrs/dog=it barks/[Week 2: Fruit]fig=it is sweet/pear=it is green");
    const std::string levels = "Level 1 boss\nLevel 2 key\nLevel 3 map";
    CHECK(imported("a.txt", levels, {.format = "words"}) == "Level 1 boss/Level 2 key/Level 3 map");
    CHECK(imported("a.txt", "Level 1 | boss\nLevel 2 | key") == "[Level 1]boss/[Level 2]key");
}

TEST_CASE("a part of speech, a pronunciation or a row of dots parts a word from its meaning") {
    CHECK(imported("a.txt",
                   "shun (v) to keep away from\nable (adj) having the skill\nrift (n) a split") ==
          "shun=(v) to keep away from/able=(adj) having the skill/rift=(n) a split");
    CHECK(imported("a.txt",
                   "shun v. to keep away from\nable adj. having the skill\nrift n. a split") ==
          "shun=v. to keep away from/able=adj. having the skill/rift=n. a split");
    CHECK(imported("a.txt", "shun /ʃʌn/ to avoid\nrest /rest/ to stop work\nrift /rɪft/ a split") ==
          "shun=to avoid/rest=to stop work/rift=a split");
    CHECK(imported("a.txt", "cat ...... gato\nhorse .... caballo\ncow ...... vaca") ==
          "cat=gato/horse=caballo/cow=vaca");
    CHECK(imported("a.txt", "cat . . . . . gato\nhorse . . . . caballo\ncow . . . . . vaca") ==
          "cat=gato/horse=caballo/cow=vaca");
    CHECK(imported("a.txt", "either . . . or\nboth . . . and") == "either . . . or/both . . . and");
    CHECK(imported("a.txt", "Roe v. Wade\nMarbury v. Madison") == "Roe v. Wade/Marbury v. Madison");
    CHECK(imported("a.txt", "Mann (m) (man)\nFrau (f) (woman)") == "Mann (m)=man/Frau (f)=woman");
}

TEST_CASE("columns that are set with wide gaps are a table") {
    CHECK(imported("a.txt", "cat   noun   a pet that purrs\nrun   verb   to go fast\n"
                            "big   adj    not at all small") ==
          "cat=a pet that purrs/run=to go fast/big=not at all small");
    CHECK(
        question("a.txt", "cat   dog   emu\nfox   gnu   hen\nibis  jay   koi\nlynx  mole  newt") ==
        Holding{"--column all"});
}

TEST_CASE("a clue goes on in the next line if the text was wrapped") {
    const std::string shun = "shun: to keep away from a place, a thing or a person, usually";
    const std::string rift = "rift: a split between two people who once were the closest of";
    CHECK(imported("a.txt", shun + "\nfor good\nable: having the skill\n" + rift +
                                "\nfriends\nyak: an ox") ==
          "shun=" + shun.substr(6) + " for good/able=having the skill/rift=" + rift.substr(6) +
              " friends/yak=an ox");
    CHECK(imported("a.txt", shun + "\nemu\nable: having the skill\nfox\nyak: an ox\ngnu\n" +
                                rift) == Holding{"usually/emu/able="});
}

TEST_CASE("numbered items may stand side by side, if their numbers keep in step") {
    CHECK(imported("a.txt", "1. rain   4. eight\n2. stay   5. afraid\n3. paint") ==
          "rain/eight/stay/afraid/paint");
    CHECK(imported("a.txt", "1. cat 2. dog 3. emu") == "cat/dog/emu");
    const auto dates =
        reading_of("a.txt", "1. Ostern\n2. der 3. Oktober\n3. der 24. Dezember\n4. Neujahr");
    CHECK(dates.entries.size() == 2);
    CHECK(dates.first_refusals.at(0) == Holding{"more than one item"});
}

TEST_CASE("a quoted line, or a bullet that lacks its space, is an item") {
    CHECK(imported("a.txt", "> cat\n> dog\n> emu") == "cat/dog/emu");
    CHECK(imported("a.txt", "- cat\n- dog\n-emu\n- fox") == "cat/dog/emu/fox");
}

TEST_CASE("a riddle above a line that labels its answer is the clue") {
    CHECK(imported("a.txt", "1. I have keys but no locks.\nAnswer: piano\n\n2. I get wet as I "
                            "dry.\nAnswer: towel\n\n3. I have hands but no arms.\nAnswer: clock") ==
          "piano=I have keys but no locks./towel=I get wet as I dry./clock=I have hands but no "
          "arms.");
}

TEST_CASE("lines that take turns are read alike however many there are") {
    for (const std::size_t count : {99U, 100U, 250U, 333U}) {
        const std::string riddles =
            text::replace_all('\n' + distinct_words(count, "\n\n"), "\ncat",
                              "\nI purr by the fire. What am I?\nAnswer: cat");
        CHECK(reading_of("a.txt", riddles).entries.size() == count);
    }
}

TEST_CASE("a label that names a week or words starts a section, and is no word with its meanings") {
    CHECK(imported("a.txt", "Week 1: ship, shop, fish\nWeek 2: chip, chat, much") ==
          "[Week 1]ship/shop/fish/[Week 2]chip/chat/much");
    CHECK(imported("a.txt", "sh words: ship, shop, fish\nch words: chip, chat, much") ==
          "[sh words]ship/shop/fish/[ch words]chip/chat/much");
}

TEST_CASE("a greeting or a farewell needs no empty line") {
    CHECK(imported("a.txt",
                   "Hello everyone,\ncat\ndog\nemu\nfox\ngnu\nhen\nMany thanks,\nThe office") ==
          "cat/dog/emu/fox/gnu/hen");
    CHECK(imported("a.txt", "roof - tak\nfloor - golv\nstairs - trappa\nLycka till!") ==
          "roof=tak/floor=golv/stairs=trappa");
}

TEST_CASE("a long run in each cell of a column is its words, but a verb's forms are one") {
    const auto plan = [](const std::string& run) {
        return imported("a.tsv",
                        "Week\tWords\n" + repeated("1\t" + run + "\n", 3) + "2\tyak, " + run);
    };
    CHECK(plan("go, my, cat, dog, emu").ends_with("/emu/[Week 2]yak/go/my/cat/dog/emu"));
    CHECK(plan("go, went, gone").ends_with("/[Week 2]yak, go, went, gone"));
}

TEST_CASE("items are numbered in the digits of any script") {
    CHECK(imported("a.txt", "১. শাপলা\n২. গোলাপ\n৩. জবা") == "শাপলা/গোলাপ/জবা");
    CHECK(imported("a.txt", "١. قطة\n٢. كلب\n٣. سمكة") == "قطة/كلب/سمكة");
}

TEST_CASE("a first line with no number is the title of numbered pairs") {
    CHECK(imported("a.txt", "Test - Lesson 9\n1. cat - a pet\n2. dog - it barks\n3. emu - a "
                            "bird\n4. fox - it is sly") ==
          "cat=a pet/dog=it barks/emu=a bird/fox=it is sly");
}

TEST_CASE("--skip 0 keeps a first pair that lacks the number of the others") {
    CHECK(imported("a.txt", "owl - it hoots\n1. cat - a pet\n2. dog - it barks\n3. emu - a bird",
                   {.skip = 0}) == "owl=it hoots/cat=a pet/dog=it barks/emu=a bird");
}

TEST_CASE("--skip 0 takes no line among pairs or runs for a remark") {
    const std::string pairs = distinct_words(12, " - a small pet\n");
    const std::string runs =
        "cat, dog, emu, fox, gnu, owl, yak, hen\nant, bee, cod, doe, eel, fly, jay\n";
    const std::string saying = "it is raining cats and dogs!";
    for (const std::string& list : {pairs, runs}) {
        CHECK(imported("a.txt", list + saying) == imported("a.txt", list));
        CHECK(imported("a.txt", list + saying, {.skip = 0}) ==
              imported("a.txt", list) + '/' + saying);
    }
    CHECK(imported("a.txt", "sea lion\n" + runs, {.skip = 0}) ==
          "sea lion/" + imported("a.txt", runs));
}

TEST_CASE("phrases with a sentence below each are asked about") {
    CHECK(question("a.txt",
                   "Break the ice\nTo start a talk.\n\nA piece of cake\nVery "
                   "easy.\n\nUnder the weather\nSlightly ill.") == Holding{"--separator newline"});
}

TEST_CASE("a run of words with capitals is no title") {
    CHECK(imported("a.md", "## Leicht\n\nHund, Ball, Sonne, Tisch\n\n## Schwer\n\nXylofon, Quark, "
                           "Fuchs, Axt, Physik") ==
          "[Leicht]Hund/Ball/Sonne/Tisch/[Schwer]Xylofon/Quark/Fuchs/Axt/Physik");
}

TEST_CASE("a line to write on is no part of its word") {
    CHECK(imported("a.txt", "1. cat ______\n2. dog______\n3. sea lion ___") == "cat/dog/sea lion");
    CHECK(imported("a.txt", "Name: ____\nDate: ____\n\ncat\ndog\nemu\nfox\ngnu\nhen") ==
          "cat/dog/emu/fox/gnu/hen");
}

TEST_CASE("a card's question is its clue, however short it is") {
    CHECK(
        imported("a.txt", "Q: What purrs?\nA: cat\nQ: What barks?\nA: dog\nQ: Who moos?\nA: cow") ==
        "cat=What purrs?/dog=What barks?/cow=Who moos?");
    CHECK(imported("a.txt", "Q: cat\nA: gato\nQ: dog\nA: perro\nQ: cow\nA: vaca") ==
          "cat=gato/dog=perro/cow=vaca");
}

TEST_CASE("a run may have any sign between its words") {
    for (const std::string gap : {" • ", " / ", " - ", " | ", " ~~ "}) {
        CAPTURE(gap);
        CHECK(imported("a.txt", text::replace_all("cat,t-shirt,sea lion,fox,gnu,hen", ",", gap)) ==
              "cat/t-shirt/sea lion/fox/gnu/hen");
    }
    CHECK(imported("a.txt", "cat\ndog\nbe / am / is / was / been\nemu\nfox") ==
          "cat/dog/be / am / is / was / been/emu/fox");
}

TEST_CASE("a capital letter marks an item before a bracket, and is an initial before a stop") {
    CHECK(imported("a.txt", "A) cat\nB) dog\nC) emu") == "cat/dog/emu");
    CHECK(imported("a.txt", "E. coli\nS. aureus\nB. cereus") == "E. coli/S. aureus/B. cereus");
}

TEST_CASE("where brackets hold the clues, a short one is a clue too") {
    CHECK(imported("a.txt", "gato (cat)\npez (fish)\nYo (I)\noso (bear)\nen (in)\nsol (sun)\n"
                            "mar (sea)\npan (bread)") ==
          "gato=cat/pez=fish/Yo=I/oso=bear/en=in/sol=sun/mar=sea/pan=bread");
}

TEST_CASE("numbered items may have headings of several styles") {
    CHECK(imported("a.txt", "Pets\n1. cat\n2. dog\n\nWeek 2\n1. fig\n2. pear") ==
          "[Pets]cat/dog/[Week 2]fig/pear");
    CHECK(imported("a.txt", "Week 1\n1. cat\n2. dog\n\nFruit\n1. fig\n2. pear") ==
          "[Week 1]cat/dog/[Fruit]fig/pear");
}

TEST_CASE("a long heading with a dash is no pair") {
    CHECK(imported("a.txt", "Pets:\ncat - gato\ndog - perro\n\nObjects - Home and "
                            "Environment:\ncup - taza\nkey - llave") ==
          "[Pets]cat=gato/dog=perro/[Objects - Home and Environment]cup=taza/key=llave");
}

TEST_CASE("paragraphs of two lines each are asked about, as they may be words and translations") {
    CHECK(question("a.txt",
                   "rosso\nrot\n\nblu\nblau\n\nverde\ngrün\n\ngiallo\ngelb\n\nnero\nschwarz") ==
          Holding{"--separator newline"});
}

TEST_CASE("a map's keys are its words, though they are longer than its values") {
    CHECK(
        imported("a.json", R"({"board a plane": "get on", "miss the last bus": "be too late",
                                "take a taxi": "go by cab", "go by boat": "sail"})") ==
        "board a plane=get on/miss the last bus=be too late/take a taxi=go by cab/go by boat=sail");
}

TEST_CASE("a glossary that has lost its bold type is split where its letter case changes") {
    for (const std::string_view text :
         {"herbivore Eats only plants.\nfood chain Who eats whom.\nprey It is hunted.",
          "Herbivore. Eats only plants.\nFood chain. Who eats whom.\nPrey. It is hunted.",
          "HERBIVORE Eats only plants.\nFOOD CHAIN Who eats whom.\nPREY It is hunted."}) {
        CHECK(text::lower(imported("a.txt", text)) ==
              "herbivore=eats only plants./food chain=who eats whom./prey=it is hunted.");
    }
    CHECK(
        imported("a.txt",
                 "die Katze im Sack kaufen\nden Nagel auf den Kopf treffen\ndas Eis brechen wollen")
            .starts_with("die Katze im Sack kaufen/"));
    CHECK(imported("a.txt", "Mr. Brown is at home.\nDr. Lee is not here.\nMrs. Green has a cat.")
              .starts_with("Mr. Brown is at home./"));
}

TEST_CASE("what a page has in its margins is refused by name") {
    for (const std::string_view line :
         {"Page 1 of 2", "Seite 1 von 2", "© 2026 The school", "www.example.org",
          "https://example.org/words", "12/03/2026"}) {
        const auto text = fmt::format("cat\ndog\nemu\n{}\nfox\ngnu\nhen", line);
        CHECK(imported("a.txt", text) == "cat/dog/emu/fox/gnu/hen");
        CHECK(reading_of("a.csv", text).first_refusals.at(0) == Holding{line});
        CHECK(imported("a.txt", text, {.skip = 0}) == Holding{line});
    }
    CHECK(imported("a.txt", "cat\ndog\nemu\nfox\n\nSent from my iPhone") == "cat/dog/emu/fox");
    CHECK(imported("a.txt", "www.a.org\nwww.b.org\nwww.c.org") == "www.a.org/www.b.org/www.c.org");
}

TEST_CASE("a link or a page's number above a group of words is no heading") {
    for (const char* name : {"a.txt", "a.md"}) {
        CHECK(imported(name, "https://example.org/a\n- cat\n- dog\n\nPage 1 of 2\n- emu\n- fox") ==
              "cat/dog/emu/fox");
        CHECK(imported(name, "https://example.org/a\ncat - gato\ndog - perro\nowl - búho\n\n"
                             "https://example.org/b\nfox - zorro\nhen - gallina\ncow - vaca") ==
              "cat=gato/dog=perro/owl=búho/fox=zorro/hen=gallina/cow=vaca");
    }
    CHECK(imported("a.txt", "Week 1\ncat\ndog\n\nWeek 2 www.example.org\nemu\nfox") ==
          "[Week 1]cat/dog/[Week 2 www.example.org]emu/fox");
}

TEST_CASE("dates above groups of words are headings") {
    CHECK(imported("a.txt", "12/03/2026\ncat\ndog\n\n19/03/2026\nemu\nfox") ==
          "[12/03/2026]cat/dog/[19/03/2026]emu/fox");
}

TEST_CASE("quotes and a message's stars come off the words that they enclose") {
    CHECK(imported("a.txt", "“cat”\n„Hund“\n«chat»\n*emu*\n_fox_\n__init__\n“a” or “an”") ==
          "cat/Hund/chat/emu/fox/__init__/“a” or “an”");
    CHECK(imported("a.txt", "*cat* - a pet\n*emu* - a bird\n*cod* - a fish") ==
          "cat=a pet/emu=a bird/cod=a fish");
}

TEST_CASE("a clue may stand in square brackets or in quotes, but a pronunciation is none") {
    CHECK(imported("a.txt", "chat [cat]\nchien [dog]\nlune [moon]") ==
          "chat=cat/chien=dog/lune=moon");
    CHECK(imported("a.txt", "chat “cat”\nchien \"dog\"\nlune “moon”") ==
          "chat=cat/chien=dog/lune=moon");
    CHECK(imported("a.txt", "ship [ʃɪp]\ncat [kæt]\nmoon [muːn]") == "ship/cat/moon");
}

TEST_CASE("a run's last word may have `and` before it") {
    const std::string start = "cat, dog, emu, fox, gnu, owl, yak, ";
    CHECK(imported("a.txt", start + "duck and hen").ends_with("/duck/hen"));
    CHECK(imported("a.txt", start + "duck, and hen.").ends_with("/duck/hen"));
    CHECK(imported("a.txt", start + "hot dog, fish and chips").ends_with("/fish and chips"));
}

TEST_CASE("a quote with no partner is no part of a run's word, unless it stands for inches") {
    const std::string words = "cat/dog/emu/fox/gnu/owl/yak/hen";
    CHECK(imported("a.txt", R"(cat","dog","emu","fox","gnu","owl","yak","hen)",
                   {.format = "split"}) == words);
    CHECK(imported("a.txt", R"(cat, dog", emu, fox, gnu, owl, yak, "hen)") == words);
    CHECK(imported("a.txt", R"(cat, dog, emu, fox, gnu, owl, yak, hen, disk 12")") ==
          words + "/disk 12\"");
}

TEST_CASE("a card may have its labels on one line") {
    for (const std::string_view form : {"Word: {}, Hint: {}\n", "Word: {} | Hint: {}\n",
                                        "{} - Hint: {}\n", "{1} (Answer: {0})\n"}) {
        std::string text;
        for (const auto& [word, clue] :
             {std::pair("cat", "it purrs"), {"dog", "it barks"}, {"owl", "it hoots"}}) {
            text += fmt::format(fmt::runtime(form), word, clue);
        }
        CHECK(imported("a.txt", text) == "cat=it purrs/dog=it barks/owl=it hoots");
    }
}

TEST_CASE("a full-width space may part words from their clues, or stand in names") {
    CHECK(question("a.txt", "猫　ねこ\n犬　いぬ\n家　いえ\n本　ほん") == Holding{"猫 | ねこ"});
}

TEST_CASE("the greeting and the farewell around a run of words are no entries") {
    const std::string run = "cat, dog, emu, fox, gnu, hen, owl, yak, cod, eel";
    CHECK(imported("a.txt", "Dear parents,\nHere are the words for Friday.\n" + run +
                                "\nThank you,\nThe office") == text::replace_all(run, ", ", "/"));
    CHECK(imported("a.txt", "New York,\nParis,\nRome,\nSan Marino") ==
          "New York/Paris/Rome/San Marino");
}

TEST_CASE("pairs may stand on one line with commas between them") {
    CHECK(imported("a.txt", "chat - cat, chien - dog, lune - moon") ==
          "chat=cat/chien=dog/lune=moon");
    CHECK(imported("a.txt", "chat - cat, tom, puss") == "chat=cat, tom, puss");
}

TEST_CASE("a card's labels may differ in letter case from the next card's") {
    CHECK(
        imported("a.txt", "WORD: cat\nHINT: a pet\nWord: dog\nHint: loud\nWord: emu\nHint: tall") ==
        "cat=a pet/dog=loud/emu=tall");
}

TEST_CASE("rows that are copied from a spreadsheet keep their cells") {
    const std::string rows = distinct_words(40, "\ta pet\n");
    CHECK(imported("-", rows + "zebra\t\"striped\nhorse\"\n") ==
          imported("-", rows) + "/zebra=striped horse");
    CHECK(imported("-", rows + "\tstriped\n") == imported("-", rows));
    CHECK(reading_of("-", rows + "\tstriped\n").refused == 1);
}

TEST_CASE("a sheet that is saved as text loses the quotes that the spreadsheet put round cells") {
    for (const std::size_t length : {8U, 40U, 4000U}) {
        const std::string rows = distinct_words(length, "\ta pet\r\n");
        for (const auto& [row, entry] :
             {std::pair{"zebra\t\"striped, wild\"\r\nyak\t\"big, hairy\"",
                        "/zebra=striped, wild/yak=big, hairy"},
              {"zebra\t\"a \"\"horse\"\"\"", "/zebra=a \"horse\""},
              {"zebra\t\"striped\thorse\"", "/zebra=striped horse"},
              {"\"zebra\tfoal\"\tstriped", "/zebra foal=striped"}}) {
            CAPTURE(length);
            CHECK(imported("a.txt", rows + row + "\r\n") == imported("a.txt", rows) + entry);
        }
    }
    CHECK(imported("a.txt", "\"cat\ta small pet\"\n\"dog\tit barks\"\n\"emu\ta tall bird\"\n") ==
          "cat=a small pet/dog=it barks/emu=a tall bird");
    CHECK(imported("a.txt", "cat\tsmall, soft\ndog\t\"Sit, boy\"\nparrot\t\"Hello, you\"\n") ==
          "cat=small, soft/dog=\"Sit, boy\"/parrot=\"Hello, you\"");
}

TEST_CASE("a worksheet's own lines are no entries") {
    const std::string pairs = "cat - gato\ndog - perro\nhen - gallina\ncow - vaca\nfox - zorro\n";
    const std::string entries = "cat=gato/dog=perro/hen=gallina/cow=vaca/fox=zorro";
    CHECK(imported("-", "Note: The test is on Friday.\n" + pairs) == entries);
    CHECK(imported("-", pairs + "Parent Signature: ______\nScore: ___ / 5\n") == entries);
    CHECK(imported("-", "Name________\ncat\ndog\nhen\n") == "cat/dog/hen");
    CHECK(imported("-", "ant, bee, cat, dog, emu, fox, gnu, hen\n\nScore: ___ / 8\n") ==
          "ant/bee/cat/dog/emu/fox/gnu/hen");
}

TEST_CASE("in a list with colons, the label of a worksheet may be a word") {
    CHECK(imported("-",
                   "Teacher: maestro\nDate: fecha\nDesk: pupitre\nPencil: lápiz\nRuler: regla\n") ==
          "Teacher=maestro/Date=fecha/Desk=pupitre/Pencil=lápiz/Ruler=regla");
}

TEST_CASE("numbered items side by side are each an entry, in a letter too") {
    CHECK(imported("-", "Dear Parents,\n\n1. cat     5. emu\n2. dog     6. fox\n3. hen     7. "
                        "gnu\n4. cow     8. owl\n\n"
                        "Thank you,\nThe teacher\n") == "cat/emu/dog/fox/hen/gnu/cow/owl");
}

TEST_CASE("a title does not make the first column of a grid its only words") {
    CHECK(question("-", "Spelling Words\ncat     dog     hen\nemu     fox     gnu\nowl     ant     "
                        "bee\nyak     elk     eel\n") == Holding{"--column all"});
}

TEST_CASE("the words of a school are not taken for a worksheet's labels") {
    CHECK(imported("-", "Homework: because, friend, people, school\n") ==
          Holding{"because/friend/people/school"});
    CHECK(imported("-", "School ______\nTeacher ______\nStudent ______\nDesk ______\n") ==
          "School/Teacher/Student/Desk");
    CHECK(imported("a.csv", "Name:,Word:,Clue:\nA,apple,a fruit\nB,river,it flows\n") ==
          "apple=a fruit/river=it flows");
}

TEST_CASE("a worksheet's blank or its directions are no pair in a list with colons") {
    for (const std::string top : {"Name: ______\n", "Directions: Learn each word\n"}) {
        CHECK(imported("a.txt", top + "cat: a pet\ndog: it barks\nemu: a bird\n") ==
              "cat=a pet/dog=it barks/emu=a bird");
    }
}

TEST_CASE("a list may be pasted with the brackets or the commas of its program") {
    CHECK(imported("a.txt", "[cat, dog, emu]") == "cat/dog/emu");
    CHECK(imported("a.txt", "\"cat\": \"a pet\",\n\"dog\": \"loud\",\n\"emu\": \"a bird\"\n") ==
          "cat=a pet/dog=loud/emu=a bird");
}

TEST_CASE("a signature may end in a link or an address") {
    for (const std::string last : {"https://school.example/y3", "office@school.example"}) {
        CHECK(imported("a.txt", "knight\nknee\nknock\nknife\nwrist\nwrite\nwrong\nwrap\n\n"
                                "Best wishes,\nThe teacher\n" +
                                    last) == "knight/knee/knock/knife/wrist/write/wrong/wrap");
    }
}

TEST_CASE("a date among plain words is refused") {
    CHECK(imported("a.txt", "because\nfriend\npeople\nschool\n2026-03-01\n") ==
          "because/friend/people/school");
}
