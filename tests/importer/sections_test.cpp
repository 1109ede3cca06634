// Headings and entries must be told apart in lists as people type them.
#include "hangman/text/replace.hpp"
#include "importer/reading.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

using namespace hangman::test;

TEST_CASE("a line with no number above numbered pairs is a heading, whatever its letters") {
    const std::string text = "pets\n1. cat = gato\n2. dog = perro\n3. fish = pez\n\n"
                             "鳥\n1. hen = gallina\n2. owl = búho\n3. jay = arrendajo\n";
    CHECK(imported("a.txt", text) == "[pets]cat=gato/dog=perro/fish=pez/[鳥]hen=gallina/owl=búho/"
                                     "jay=arrendajo");
}

TEST_CASE("a numbered phrase above pairs with no numbers is no entry") {
    const std::string first = "set out on = begin\nshut up at home = indoors\nseized = "
                              "caught\ncome what may = anyhow\ndorm = bedroom\n";
    const std::string second = "on the cheap = thriftily\nlive the dream = thrive\nhub = "
                               "centre\nnow and then = sometimes\nalert = warn\n";
    CHECK(imported("a.txt",
                   "1 - words of the story\n" + first + "\n2 - words of the song\n" + second) ==
          "[1 - words of the story]" + imported("a.txt", first) + "/[2 - words of the song]" +
              imported("a.txt", second));
    CHECK(imported("a.txt", first + "\n2 -look up the words below in the book (page 10)\n\n" +
                                second) == imported("a.txt", first + second));
    CHECK(imported("a.txt", first + "\n24 hours a day = always\n" + second) ==
          Holding{"/24 hours a day=always/"});
    CHECK(imported("a.txt", first + "\n12 angry men\n" + second) == Holding{"/12 angry men/"});
    CHECK(imported("a.txt", "1 - words of the story\n" + first, {.skip = 0}) ==
          "words of the story/" + imported("a.txt", first));
}

TEST_CASE("a heading above paragraphs that are pairs is no term, though their clues are prose") {
    std::string text;
    for (const std::string level : {"Low", "Middle", "High"}) {
        text += "## " + level + "\n\n";
        for (const char* word : {"cat", "dog"}) {
            text += word + level + " - It is a thing that we keep at home.\n\n";
        }
    }
    const auto reading = reading_of("a.md", text);
    REQUIRE(reading.entries.size() == 6);
    CHECK(reading.entries[5].section == "High");
}

TEST_CASE("a word near the top that lacks its clue is no heading") {
    const std::string rows = "Hund = dog\nKatze\nMaus = mouse\nPferd = horse\nVogel\nKuh = cow\n"
                             "Ziege = goat\nSchaf = sheep\n";
    const std::string entries = "Hund=dog/Katze/Maus=mouse/Pferd=horse/Vogel/Kuh=cow/Ziege=goat/"
                                "Schaf=sheep";
    CHECK(imported("a.txt", rows) == entries);
    CHECK(imported("a.txt", "My words\n\n" + rows) == entries);
}

TEST_CASE("among bold terms with clues, a bold word that has none yet is an entry") {
    CHECK(
        imported("a.md", "**cat** - a pet\n\n**dog**\n\n**emu** - a bird\n\n**fox** - it is red") ==
        "cat=a pet/dog/emu=a bird/fox=it is red");
}

TEST_CASE("a bold line with a capital that the bold terms lack is a heading") {
    CHECK(imported("a.md", "**cat** - a pet\n\n**Wild**\n\n**emu** - a bird\n\n**fox** - red") ==
          "cat=a pet/[Wild]emu=a bird/fox=red");
}

TEST_CASE("a heading straight below the header needs no capital") {
    CHECK(imported("a.csv",
                   "Word,Meaning\npets,\ncat,gato\ndog,perro\n,\nbirds,\nhen,gallina\n"
                   "owl,búho\n") == "[pets]cat=gato/dog=perro/[birds]hen=gallina/owl=búho");
}

TEST_CASE("rows that all start with a numbered section are split at any separator") {
    const std::string entries = "[Week 1]cat=gato/dog=perro/[Week 2]hen=gallina/owl=búho";
    CHECK(imported("a.csv", "Week 1;cat;gato\nWeek 1;dog;perro\nWeek 2;hen;gallina\n"
                            "Week 2;owl;búho\n") == entries);
}

TEST_CASE("short sections of pairs are not taken for cards") {
    CHECK(imported("a.txt",
                   "[Pets]\ncat = gato\ndog = perro\nfish = pez\n\n[Birds]\nhen = gallina\n"
                   "owl = búho\njay = arrendajo\n\n[Wild]\nfox = zorro\nwolf = lobo\n")
              .ends_with("[Wild]fox=zorro/wolf=lobo"));
}

TEST_CASE("a page of notes under headings is asked about, and not taken for a glossary") {
    std::string text;
    for (const std::string heading : {"Notes", "Homework", "Sources"}) {
        text += "## " + heading + "\n\n" +
                repeated("We spoke of this for a long time.\n\n", heading.size());
    }
    CHECK(question("a.md", text) == Holding{"most of its rows give no entry"});
}

TEST_CASE("where lines take turns under headings, no later heading takes one") {
    CHECK(imported("a.txt",
                   "Week 1\ncat\ngato\ndog\nperro\nfox\nzorro\nWeek 2\nhen\ngallina\nowl\nbúho\n",
                   {.separator = "newline"}) ==
          "[Week 1]cat=gato/dog=perro/fox=zorro/[Week 2]hen=gallina/owl=búho");
}

TEST_CASE("where lines take turns under no heading, a word may look like one") {
    CHECK(
        imported("a.txt",
                 "cat\ngato\n\nweek 1\nprimera semana\n\nfox\nzorro\n\nhen\ngallina\n\nowl\nbúho\n",
                 {.separator = "newline"})
            .starts_with("cat=gato/week 1=primera semana/fox=zorro/hen=gallina"));
}

TEST_CASE("a section that stands once, to the left of its first word, needs no header") {
    CHECK(imported("a.csv", "Pets,cat,gato\n,dog,perro\n,fish,pez\n,rat,rata\nBirds,hen,gallina\n"
                            ",owl,búho\n,jay,arrendajo\n,emu,emú\n") ==
          "[Pets]cat=gato/dog=perro/fish=pez/rat=rata/[Birds]hen=gallina/owl=búho/jay=arrendajo/"
          "emu=emú");
}

TEST_CASE("a glossary with two notes below each word is not asked about") {
    const std::string text =
        "- " + distinct_words(10, " - a pet\n  - Example: I like it.\n  - Synonym: kitty\n- ") +
        "dog - loud\n";
    CHECK(reading_of("a.md", text).entries.size() == 11);
}

TEST_CASE("headings need no gaps below a title that has one") {
    CHECK(imported("a.csv", "Vocabulary\n\nWord,Clue\nAnimals,\nCat,a pet\nDog,it "
                            "barks\nFood,\nEgg,hens lay it\nHam,a meat\n") ==
          "[Animals]Cat=a pet/Dog=it barks/[Food]Egg=hens lay it/Ham=a meat");
}

TEST_CASE("bold headings that open a list of bold terms stay headings below a plain title") {
    CHECK(imported("a.md", "Science\n\n**Pets**\n\n**Cat** - purrs\n\n**Dog** - "
                           "barks\n\n**Food**\n\n**Egg** - oval\n\n**Ham** - meat")
              .ends_with("[Food]Egg=oval/Ham=meat"));
}

TEST_CASE("words with no numbers below their own heading are kept after numbered pairs") {
    std::string text;
    for (const char digit : std::string_view("123456789")) {
        text += std::string{digit} + ". cat" + static_cast<char>(digit + 'a' - '1') + " - a pet\n";
    }
    CHECK(imported("a.txt", text + "\nBonus words:\ngiraffe\nzebra\n")
              .ends_with("[Bonus words]giraffe/zebra"));
}

TEST_CASE("the last entries of a list with an empty line after each are no farewell") {
    const std::string text =
        "[Home]\nHaus -> dom\n\nBaum -> strom\n\nHund -> pes\n\nBuch -> kniha\n\nTag -> den\n\n"
        "[Travel]\nWoher -> odkial\n\nAus -> z\n\nZug -> vlak\n\nWeg -> cesta\n\nBerg -> "
        "hora\n\nDie Schweiz -> Svajciarsko\n";
    CHECK(imported("a.txt", text).ends_with("Berg=hora/Die Schweiz=Svajciarsko"));
}

TEST_CASE("a list gives the same entries whatever its sign, its markers and its headings are") {
    const std::vector<std::array<std::string, 3>> entries{
        {"Pets", "cat", "gato"},     {"Pets", "dog", "perro"},  {"Pets", "goldfish", "pez dorado"},
        {"Pets", "rat", "rata"},     {"Food", "bread", "pan"},  {"Food", "ice cream", "helado"},
        {"Food", "egg", "huevo"},    {"Food", "rice", "arroz"}, {"Travel", "train", "tren"},
        {"Travel", "ship", "barco"}, {"Travel", "map", "mapa"}, {"Travel", "road", "camino"}};
    const auto written = [&](const std::string& sign, const std::string& marker,
                             const std::string& heading) {
        std::string text;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const auto& [section, word, clue] = entries[i];
            text +=
                i % 4 == 0 ? '\n' + hangman::text::replace_all(heading, "@", section) + '\n' : "";
            text += hangman::text::replace_all(marker, "@", std::to_string(i % 4 + 1));
            text.append(word).append(sign).append(clue) += '\n';
        }
        return text;
    };
    const std::string clean = imported("a.txt", written(" | ", "", "## @"));
    REQUIRE(clean.ends_with("[Travel]train=tren/ship=barco/map=mapa/road=camino"));
    for (const char* sign : {" - ", " – ", ": ", " = ", " -> ", "\t"}) {
        for (const char* marker : {"", "@. ", "@) ", "- ", "• "}) {
            for (const char* heading : {"@", "@:", "[@]", "== @ ==", "## @", "@\n-----"}) {
                const std::string text = written(sign, marker, heading);
                CAPTURE(text);
                CHECK(question("a.txt", text) == "imported " + clean);
            }
        }
    }
}

TEST_CASE("a heading may start with the day of a date") {
    CHECK(imported("a.txt",
                   "3 March\nbecause\nfriend\npeople\n\n10 March\nisland\nenough\nlaugh\n") ==
          "[3 March]because/friend/people/[10 March]island/enough/laugh");
}

TEST_CASE("one heading may have another form than the rest") {
    CHECK(imported("a.txt",
                   "Week 1\nbecause\nfriend\nWeek 2\nisland\nlaugh\nChallenge:\nqueue\nyacht\n") ==
          "[Week 1]because/friend/[Week 2]island/laugh/[Challenge]queue/yacht");
}

TEST_CASE("a line above a table is its heading, though a gap sets off its picture") {
    const std::string header = "\n\n|word|clue|\n|-|-|\n";
    CHECK(imported("a.md", "Pets  🐱" + header + "|cat|a pet|\n\nFood  🍹" + header +
                               "|fig|a fruit|") == "[Pets  🐱]cat=a pet/[Food  🍹]fig=a fruit");
}

TEST_CASE("lines that open a list and count on are headings, whatever they are called") {
    const std::vector<std::pair<std::string, std::string>> headings{
        {"Part 1", "Part 2"},  {"Term 1 Week 1", "Term 1 Week 2"},
        {"第1課", "第2課"},    {"List A", "List B"},
        {"Unit I", "Unit II"}, {"Week One", "Week Two"}};
    for (const auto& [one, two] : headings) {
        CHECK(imported("a.txt", fmt::format("{}\nCat\nDog\nHen\n{}\nRed\nBlue\nPink", one, two)) ==
              fmt::format("[{}]Cat/Dog/Hen/[{}]Red/Blue/Pink", one, two));
    }
    CHECK(imported("a.txt", "Autumn 1\ncat\ndog\nhen\nAutumn 2\nred\nblue\nSpring 1\negg\njam\n"
                            "Spring 2\nsun\nsky") ==
          "[Autumn 1]cat/dog/hen/[Autumn 2]red/blue/[Spring 1]egg/jam/[Spring 2]sun/sky");
}

TEST_CASE("sequels and numbered names are no headings") {
    for (const std::string text :
         {"Iron Man\nIron Man 2\nThor\nHulk\nIron Man 3\nAnt-Man",
          "Apollo 11\nMoon\nRocket\nApollo 12\nOrbit", "Voyager 1\nVoyager 2\nMars\nVenus\nComet",
          "Sun\nMoon\nMars\nVoyager 1\nVenus\nComet\nVoyager 2\nStar",
          "Henry I\nStephen\nMatilda\nHenry II\nJohn"}) {
        CHECK(imported("a.txt", text) == hangman::text::replace_all(text, "\n", "/"));
    }
}

TEST_CASE("Chinese headings count with characters, or stand in their own brackets") {
    CHECK(imported("a.txt", "第一课\n猫 cat\n狗 dog\n鸡 hen\n第二课\n红 red\n蓝 blue") ==
          "[第一课]猫=cat/狗=dog/鸡=hen/[第二课]红=red/蓝=blue");
    CHECK(imported("a.txt", "【动物】\n猫 cat\n狗 dog\n鸡 hen\n【颜色】\n红 red\n蓝 blue") ==
          "[动物]猫=cat/狗=dog/鸡=hen/[颜色]红=red/蓝=blue");
}

TEST_CASE("headings of numbered pairs need no empty lines, if one opens the list") {
    CHECK(imported("a.txt", "Pets\n1. cat - gato\n2. dog - perro\n3. rat - rata\nFood\n"
                            "4. egg - huevo\n5. ham - jamón\n6. pie - tarta") ==
          "[Pets]cat=gato/dog=perro/rat=rata/[Food]egg=huevo/ham=jamón/pie=tarta");
}

TEST_CASE("a gap below the title is enough to tell it from the first heading of pairs") {
    CHECK(imported("a.txt", "Spanish\n\nPets\nCat - gato\nDog - perro\nRat - rata\nFood\n"
                            "Egg - huevo\nHam - jamón\nPie - tarta") ==
          "[Pets]Cat=gato/Dog=perro/Rat=rata/[Food]Egg=huevo/Ham=jamón/Pie=tarta");
}

TEST_CASE("a part with its topic is a heading, and no pair") {
    CHECK(imported("a.txt", "Part 1: Pets\ncat: gato\ndog: perro\nPart 2: Food\negg: huevo\n"
                            "ham: jamón") ==
          "[Part 1: Pets]cat=gato/dog=perro/[Part 2: Food]egg=huevo/ham=jamón");
}
