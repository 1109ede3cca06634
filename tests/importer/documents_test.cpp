// The readers of what people write by hand: pairs and Markdown.
#include "reading.hpp"

using namespace hangman;
using namespace hangman::test;
using namespace std::literals;

TEST_CASE("a word and its clue are split at the sign that joins them") {
    for (const std::string sign :
         {":", " : ", " - ", " – ", "—", "=", " = ", " --> ", "→", "：", "   ", " ~ ", "///"}) {
        CAPTURE(sign);
        const std::string text = std::string("t-shirt")
                                     .append(sign)
                                     .append("a top\n2. cat")
                                     .append(sign)
                                     .append("a pet, or so");
        CHECK(imported("a.txt", text) == "t-shirt=a top/cat=a pet, or so");
    }
    CHECK(imported("a.txt", "cat: a pet - furry\ndog: loud\nemu - tall\nfox") ==
          "cat=a pet - furry/dog=loud/emu=tall/fox");
    CHECK(imported("a.txt", "cat-кошка\nt-shirt-футболка") == "cat=кошка/t-shirt=футболка");
    CHECK(imported("a.txt", "ice cream gelato\ncat gatto", {.separator = " g"}) ==
          "ice cream=elato/cat=atto");
    CHECK(imported("a.txt", "word: cat\nhint: pet\nword: dog\nhint: loud") == "cat=pet/dog=loud");
}

TEST_CASE("a sign with no clue after it is no part of the word") {
    CHECK(imported("a.txt",
                   "ant:\nbee:\ncat: a pet\ndog: loud\nemu:\nfox:\ngnu: wild\nhen: a bird") ==
          "ant/bee/cat=a pet/dog=loud/emu/fox/gnu=wild/hen=a bird");
    CHECK(imported("a.md", "- **cat –**\n  a pet\n- **dog:**\n  loud") == "cat=a pet/dog=loud");
}

TEST_CASE("lines that may be whole entries are not split unasked") {
    CHECK(imported("a.txt", "t-shirt\nmother-in-law\n10:30\nhttp://a.b") ==
          "t-shirt/mother-in-law/10:30/http://a.b");
    for (const char* text : {"Alien: Covenant\nTron: Legacy", "he/she\nking/queen",
                             "Pets: cat, dog, fish\nBirds: emu, owl, wren"}) {
        CHECK(question("a.txt", text) == Holding{"--format pairs"});
        CHECK(question("a.txt", text) == Holding{"--format words"});
    }
    CHECK(imported("a.txt", "Pets: cat, dog\nBirds: emu, owl", {.format = "split"}) ==
          "[Pets]cat/dog/[Birds]emu/owl");
}

TEST_CASE("Markdown's headings, nested lists and bold lines give sections") {
    for (const char* text :
         {"# Title\n## Pets\n- cat\n- dog\n## Birds\n1. emu", "# Pets\ncat\ndog\n# Birds\nemu",
          "- Pets\n  - cat\n  - dog\n- Birds\n  - emu",
          "**Pets:**\n\n- [ ] cat\n- [x] dog\n\n**Birds**\n\n- emu",
          "---\nby: Ann\n---\n## Pets\n|Word|\n|-|\n|cat|\n|dog|\n## Birds\n|Word|\n|-|\n|emu|"}) {
        CAPTURE(text);
        CHECK(imported("a.md", text) == "[Pets]cat/dog/[Birds]emu");
    }
    CHECK(imported("a.md", "## A\n### Nouns\n- cat\n## B\n### Nouns\n- dog") ==
          "[A: Nouns]cat/[B: Nouns]dog");
}

TEST_CASE("Markdown's ways to define a word give clues") {
    for (const char* text : {"- [cat](http://a.b) — a pet\n- `dog` — loud\n- *emu* — tall",
                             "**cat** a pet\n**dog:** loud\n**emu** (n): tall",
                             "- cat\n  - a pet\n- dog\n  - loud\n- emu\n  - tall",
                             "## cat\na pet\n## dog\nloud\n## emu\ntall",
                             "| cat | a<br>pet |\n|-|-|\n| dog | loud |\n| emu | tall |",
                             "cat | a pet\ndog | loud\nemu | tall"}) {
        CAPTURE(text);
        CHECK(imported("a.md", text) == "cat=a pet/dog=loud/emu=tall");
    }
    CHECK(imported("a.md", "- **kn**ee\n- **kn**ot") == "knee/knot");
}

TEST_CASE("the prose around a Markdown list is no entry") {
    const auto reading = reading_of("a.md", "1. Open the game in your browser first\n2. Press the "
                                            "button\n\n|Word|Hint|\n|-|-|\n|cat|pet|\n");
    CHECK(reading.entries.size() == 1);
    CHECK(reading.left_out.at(0) == Holding{"line 1"});
    CHECK(question("a.md", "Here are some words to learn.\n- cat\n- dog\n## Tips\n- Keep the lists "
                           "short for young learners") == Holding{"look like clues or notes"});
    CHECK(refusal("a.md", repeated("> ", 100) + "cat") == Holding{"nested too deeply"});
}

TEST_CASE("a Markdown table with a header and no rows gives nothing, whatever it names") {
    for (const char* header : {"| Word | Clue |", "| Fruit | Colour |", "| Week | Example |"}) {
        CAPTURE(header);
        CHECK(imported("a.md", std::string("- cat\n- dog\n\n") + header + "\n|---|---|\n") ==
              "cat/dog");
    }
}

TEST_CASE("a glossary is read to its end, though its terms change their style") {
    CHECK(imported("a.md",
                   "## cat\n\nIt purrs at you.\n\n## dog\n\nIt barks at you.\n\n"
                   "## Birds\n\n* emu\n\n  It runs from you.\n\n* owl\n\n  It hoots at you.\n\n"
                   "* hen\n\n  It lays for you.\n\n* jay\n\n  It screams at you.\n\n"
                   "## Fish\n\ncod\n\nIt swims past you.\n\neel\n\nIt slips by you.\n\n"
                   "* ray\n\n  It glides to you.\n") ==
          "cat=It purrs at you./dog=It barks at you./[Birds]emu=It runs from you./"
          "owl=It hoots at you./hen=It lays for you./jay=It screams at you./"
          "[Fish]cod=It swims past you./eel=It slips by you./ray=It glides to you.");
}

TEST_CASE("a key or a note's label with nothing after it is no heading") {
    CHECK(imported("a.txt", "word: cat\nhint: pet\nword: dog\nhint:\nword: emu\nhint: tall\n"
                            "word: fox\nhint: sly") == "cat=pet/dog/emu=tall/fox=sly");
    CHECK(imported("a.txt",
                   "1. cat: a pet\neg: my cat\n2. dog: loud\neg:\n3. emu: tall\neg: an emu") ==
          "cat=a pet/dog=loud/emu=tall");
}

TEST_CASE("cards with labelled lines may have their words above them, with no label") {
    for (const auto& [name, text] : {
             std::pair("a.txt", "cat\nExample: It sat.\nMeaning: a pet\n\n"
                                "dog\nExample: It ran.\nMeaning: loud\n"),
             {"a.txt", "1. cat\n- Meaning: a pet\n- Example: It sat.\n"
                       "2. dog\n- Meaning: loud\n- Example: It ran.\n"},
             {"a.md", "# Mine\n### cat\n- **Meaning:** a pet\n- **Example:** It sat.\n"
                      "### dog\n- **Meaning:** loud\n- **Example:** It ran.\n"},
             {"a.md", "**Word:** cat\n\n**Hint:** a pet\n\n**Word:** dog\n\n**Hint:** loud\n"},
         }) {
        CAPTURE(text);
        CHECK(imported(name, text) == "cat=a pet/dog=loud");
    }
    CHECK(imported("a.md", "## Pets\n### cat\nMeaning: a pet\nExample: It sat.\n"
                           "## Birds\n### emu\nMeaning: tall\nExample: It ran.\n") ==
          "[Pets]cat=a pet/[Birds]emu=tall");
}

TEST_CASE("brackets at the end of most lines hold clues, unless they hold grammar or numbers") {
    for (const char* name : {"a.txt", "a.md"}) {
        CHECK(imported(name, "- gato (cat)\n- perro (dog (male))\n- pez (fish)\n- oso (bear)") ==
              "gato=cat/perro=dog (male)/pez=fish/oso=bear");
    }
    CHECK(imported("a.txt", "gato (cat)\nperro (dog)\npez (fish)\noso (bear)") ==
          "gato=cat/perro=dog/pez=fish/oso=bear");
    CHECK(imported("a.txt", "Hund (m)\nKatze (f)\nHaus (n)") == "Hund (m)/Katze (f)/Haus (n)");
    CHECK(imported("a.txt", "Alien (1979)\nJaws (1975)") == "Alien (1979)/Jaws (1975)");
}

TEST_CASE("a few words of a plain list may have their meanings") {
    CHECK(imported("a.txt", "gato\npez = fish\noso\nperro\nlobo - a wolf\nt-shirt\nrana") ==
          "gato/pez=fish/oso/perro/lobo=a wolf/t-shirt/rana");
    CHECK(imported("a.txt", "Up\nJaws\nStar Wars - A New Hope\nHeat") ==
          "Up/Jaws/Star Wars - A New Hope/Heat");
    CHECK(imported("a.txt", "cat | a pet\ndog\nemu\ne = mc\nfox") ==
          "cat=a pet/dog/emu/e = mc/fox");
}

TEST_CASE("pairs keep their words however they are indented, capitalised or left unfinished") {
    CHECK(imported("a.txt", "chat : cat\n  chien : dog\n  loup : wolf\nours : bear") ==
          "chat=cat/chien=dog/loup=wolf/ours=bear");
    CHECK(imported("a.txt", "Hej - Hello\nHund - Dog\nKatt - Cat") ==
          "Hej=Hello/Hund=Dog/Katt=Cat");
    CHECK(imported("a.txt", "chat - cat\nchien -\nloup - wolf\nours - bear") ==
          "chat=cat/chien/loup=wolf/ours=bear");
    CHECK(imported("a.txt", "chat - \"a cat\"\nloup - \"wolf\" or \"bass\"") ==
          "chat=a cat/loup=\"wolf\" or \"bass\"");
}

TEST_CASE("a sign that most lines repeat parts them into columns, of which one has the clues") {
    for (const auto& [name, text] :
         {std::pair(
              "a.txt",
              "cat - n. - [kæt] - a pet\nrun - v. - [rʌn] - go - fast\nfox - n. - [fɒks] - sly"),
          {"a.md", "- cat | n. | [kæt] | a pet\n- run | v. | [rʌn] | go - fast\n- fox | n. | "
                   "[fɒks] | sly"}}) {
        CAPTURE(text);
        CHECK(imported(name, text) == "cat=a pet/run=go - fast/fox=sly");
        CHECK(reading_of(name, text).left_out == std::vector<std::string>{"column 2", "column 3"});
    }
}

TEST_CASE("a line keeps its clue though it skips a field, or has another dash") {
    std::string text = "cat - n. - a pet\nrun – v. – go fast\ndog - loud\nsit - v.\n";
    for (char letter = 'a'; letter <= 'k'; ++letter) {
        text += std::string("emu") + letter + " - n. - bird " + letter + '\n';
    }
    CHECK(imported("a.txt", text).starts_with("cat=a pet/run=go fast/dog=loud/sit/emua=bird a/"));
}

TEST_CASE("the slashes around a pronunciation part no cells") {
    CHECK(imported("a.txt", "file /faɪl/ - papers\nship /ʃɪp/ - a boat\ncat /kæt/ - a pet") ==
          "file=papers/ship=a boat/cat=a pet");
}

TEST_CASE("a line that lacks the list's sign is refused if it is unlike the words") {
    const std::string pairs = distinct_words(30, ": a pet\n");
    const auto reading = reading_of("a.txt", pairs + "C\ndog\nchanged this here\nemu: tall");
    CHECK(reading.entries.word(30) == "dog");
    REQUIRE(reading.refused == 2);
    CHECK(reading.first_refusals[0] == Holding{"a.txt:31: refused 'C'"});
    CHECK(reading_of("a.txt", distinct_words(30, " | a pet\n") + "C\nonce upon a time").refused ==
          0);
}

TEST_CASE("strings with Python 2's prefix are code, whatever the file's ending") {
    CHECK(imported("a.txt", "{u'cat': u'a pet', u'dog': u'loud'}") == "cat=a pet/dog=loud");
}

TEST_CASE("markers that are typed carelessly are no part of a word") {
    for (const char* text : {"-Cat: a pet\n-Dog: loud\n-Emu: tall",
                             "✅ [1]. Cat: a pet\n✅ [2]. Dog: loud\n✅ [3]. Emu: tall",
                             "## 1. Cat\na pet\n## 2. Dog\nloud\n## 3. Emu\ntall",
                             "**Cat** - a pet\n\n**Dog - loud\n\n**Emu** - tall"}) {
        CAPTURE(text);
        CHECK(imported("a.md", text) == "Cat=a pet/Dog=loud/Emu=tall");
    }
}

TEST_CASE("a glossary's heading with nothing below it is a word") {
    CHECK(imported("a.md", "## cat\na pet\n## yak\n## dog\nloud\n## emu\ntall") ==
          "cat=a pet/yak/dog=loud/emu=tall");
}

TEST_CASE("HTML in Markdown gives its headings, lists and tables") {
    CHECK(imported("a.md", "<h2>Pets</h2>\n<table>\n<tr><th>Word</th><th>Clue</th></tr>\n"
                           "<tr>\n<td><b>cat</b></td>\n<td>soft &amp; warm</td>\n</tr>"
                           "<tr><td>dog<td>loud</tr>\n</table>\n"
                           "<h2>Birds</h2>\n<ul>\n<li>emu</li>\n<li>owl</li>\n</ul>") ==
          "[Pets]cat=soft & warm/dog=loud/[Birds]emu/owl");
}

TEST_CASE("a document of which nearly all would be left out is asked about") {
    const std::string prose = repeated("- Say each of these aloud before you go on.\n", 9);
    CHECK(question("a.md", prose + "\n|Word|Hint|\n|-|-|\n|cat|pet|\n") == Holding{"--format"});
}

TEST_CASE(
    "a table takes the line above it for its section, and the last one's header if it has none") {
    CHECK(imported("a.md",
                   "Unit 1\n\n|Word|Example|Meaning|\n|-|-|-|\n|cat|It sat down.|pet|\n\n"
                   "Unit 2\n\n| | | |\n|-|-|-|\n|emu|It ran off.|tall|\n|owl|It flew.|wise|") ==
          "[Unit 1]cat=pet/[Unit 2]emu=tall/owl=wise");
}

TEST_CASE("a long list below a heading is not that heading's meaning") {
    std::string text;
    for (const char* heading : {"Mondays", "Fridays", "Sundays"}) {
        text += std::string("## ") + heading + '\n';
        for (char letter = 'a'; letter <= 'n'; ++letter) {
            text += std::string("- ") + heading[0] + letter + "t: It is a pet that purrs.\n";
        }
    }
    CHECK(reading_of("a.md", text).entries.size() == 42);
}

TEST_CASE("a long paragraph of prose is not split into its words") {
    const std::string prose = repeated("Every morning someone walks slowly through town. ", 8);
    CHECK(reading_of("a.txt", prose + "\ncat\ndog\nemu\nfox").entries.size() <= 4);
}

TEST_CASE("each offer gives the entries that it shows, and brings no second question") {
    const std::string_view text = "# letters: ñ\ncat | a p\xE5\0t\r\n\0\x83© | été\nC #| sharp\n"sv;
    const importer::ImportOptions options{.encoding = "UTF-8"};
    try {
        reading_of("-", text, options);
        FAIL("no question was asked");
    } catch (const importer::Ambiguous& doubt) {
        for (const importer::Offer& offer : doubt.offers) {
            CHECK(reading_of("-", text, options.with(offer.options)).entries.size() ==
                  offer.entries);
        }
    }
}

TEST_CASE("a poor reading is not taken unasked, though it has no rival") {
    CHECK(question("a.txt", "70\n80\n70\n90\n70") == Holding{"--format"});
}

TEST_CASE("cards are read to their end, though they have more labels than are kept") {
    std::string text;
    for (int i = 0; i < 2000; ++i) {
        const std::string number = std::to_string(i);
        text.append("word: cat").append(number).append("\nhint: a pet\n");
        text += i > 1500 ? "odd" + number + ": x\n" : "";
    }
    CHECK(reading_of("a.txt", text, {.format = "pairs"}).entries.size() == 2000);
}

TEST_CASE("a line's number may follow a picture, but not a minus sign") {
    CHECK(imported("a.txt", "🔹1. cat\n🔹2. dog\n🔹3. emu") == "cat/dog/emu");
    CHECK(imported("a.txt", "-1. cat\n-2. dog\n-3. emu") == "-1. cat/-2. dog/-3. emu");
}

TEST_CASE("a hyphen below an item is a bullet, though it lacks its space") {
    CHECK(imported("a.md", "- cat: a pet\n\n-dog: loud\n\n- emu: tall\n- fox: sly") ==
          "cat=a pet/dog=loud/emu=tall/fox=sly");
}

TEST_CASE("where the script changes, a part of speech starts the meaning") {
    CHECK(imported("a.txt", "file n. 文件\nopen vt. 打开\nquick adj. 快的\ncat n. 猫") ==
          "file=n. 文件/open=vt. 打开/quick=adj. 快的/cat=n. 猫");
}

TEST_CASE("a word of a plain list may have its meaning in another script") {
    CHECK(imported("a.txt", distinct_words(12, "\n") + "dictate 听写\nemu")
              .ends_with("/dictate=听写/emu"));
}

TEST_CASE("a line with no letters does not speak against a list's sign") {
    CHECK(question("a.txt", "$\ncat-gato\n$\ndog-perro\nfish-pez\nbear-oso\nwolf-lobo\nfrog-rana\n"
                            "cow-vaca\nduck-pato") == Holding{"cat | gato"});
}

TEST_CASE("a page break costs no word") {
    CHECK(imported("a.txt", "cat\n\f\fdog\nemu\n\f") == "cat/dog/emu");
    CHECK(imported("a.csv", "cat,a pet\n\fdog,it barks") == "cat=a pet/dog=it barks");
    CHECK(imported("a.txt", "- cat: a pet\n\f- dog: it barks") == "cat=a pet/dog=it barks");
}

TEST_CASE("a bulleted pair is an entry, though it is indented further than the one above") {
    CHECK(imported("a.txt", "- cat: a pet\n   - dog: it barks\n   - emu: a bird") ==
          "cat=a pet/dog=it barks/emu=a bird");
}

TEST_CASE("a list's unusual sign splits a line, though another comes first in it") {
    CHECK(imported("a.txt", "der Hund ~ dog\ndie Katze ~ cat\nder/die Arme ~ pauper") ==
          "der Hund=dog/die Katze=cat/der/die Arme=pauper");
}

TEST_CASE("a dash that is named as the separator stands for the longer ones too") {
    CHECK(imported("a.md", "- cat - a pet\n- dog – it barks", {.separator = " - "}) ==
          "cat=a pet/dog=it barks");
}

TEST_CASE("a phrase stays whole before a tab, in a list that is split where the script changes") {
    CHECK(imported("a.txt", "cat 猫\ndog 狗\nowl 鸮\nemu 鸸鹋\ninstead of\t代替",
                   {.format = "pairs"}) == Holding{"/instead of=代替"});
}

TEST_CASE("a week with a sentence above its list is no term of a glossary") {
    CHECK(
        imported("a.md",
                 "## Week 1\n\nThese all end in -at.\n\n- cat\n- bat\n\n## Week 2\n\nThese all end "
                 "in -og.\n\n- dog\n- log\n\n## Week 3\n\nThese all end in -en.\n\n- hen\n- pen") ==
        "[Week 1]cat/bat/[Week 2]dog/log/[Week 3]hen/pen");
}

TEST_CASE("a bold term's meaning may be a number") {
    CHECK(imported("a.md", "- **Brot**: bread\n- **tausend**: 1000\n- **Ei**: egg") ==
          "Brot=bread/tausend=1000/Ei=egg");
}

TEST_CASE("an item that is written as a heading keeps the items below it, though it has a dash") {
    CHECK(imported("a.md", "- Pets:\n  - cat\n  - dog\n- Things - General:\n  - cup\n  - key") ==
          "[Pets]cat/dog/[Things - General]cup/key");
}

TEST_CASE("headings over pairs are no terms, though each clue is a sentence") {
    std::string text;
    std::string entries;
    for (const std::string topic : {"Pet", "Bird", "Fish"}) {
        text.append("## ").append(topic).append("\n\n");
        entries.append("[").append(topic).append("]");
        for (const char* ending : {"ta", "te", "ti"}) {
            const std::string word = text::lower(topic) + ending;
            text.append("- ").append(word).append(" - It is one of its kind.\n");
            entries.append(word).append("=It is one of its kind./");
        }
    }
    CHECK(imported("a.md", text) + '/' == entries);
}

TEST_CASE("an item with capitals is an entry, though it is the first below its heading") {
    CHECK(imported(
              "a.md",
              "## One\n\n* Hund\n* roh\n* oft\n* klar\n\n## Two\n\n* Kuh\n* gut\n* neu\n* alt") ==
          "[One]Hund/roh/oft/klar/[Two]Kuh/gut/neu/alt");
}

TEST_CASE("a line between a heading and its items only describes them") {
    CHECK(imported("a.md",
                   "## Week 1\n\nPets and birds\n\n1. cat\n2. dog\n3. emu\n\n## Week 2\n\n"
                   "These are all words that have a silent letter.\n\n1. knee\n2. gnu\n3. lamb\n\n"
                   "## Week 3\n\nIn Africa\n\n1. giraffe\n2. elephant") ==
          "[Week 1]cat/dog/emu/[Week 2]knee/gnu/lamb/[Week 3]giraffe/elephant");
}

TEST_CASE("an entry in a heading's style is kept if it is too long to name a section") {
    std::string clue = "It is";
    while (clue.size() < 200) {
        clue += " very";
    }
    CHECK(imported("a.md", "## Pets\n\ncat: It purrs.\n\n### dog: " + clue +
                               " loud.\n\nhen: It lays eggs.\n\nrat: It gnaws.\n") ==
          "[Pets]cat=It purrs./dog=" + clue + " loud./hen=It lays eggs./rat=It gnaws.");
}

TEST_CASE("a term that is a heading keeps its slash") {
    CHECK(imported("a.md", "### couch/sofa\nA long seat.\n\n### lamp\nIt gives light.\n\n### "
                           "rug\nA carpet/mat.") ==
          "couch/sofa=A long seat./lamp=It gives light./rug=A carpet/mat.");
}

TEST_CASE("a note that opens with a link in double brackets is not JSON") {
    CHECK(imported("a.md", "[[Spanish]]\n## Pets\n- gato\n- perro\n- pez") ==
          "[Pets]gato/perro/pez");
}

TEST_CASE("a bold term is whole, though it has a dash in it") {
    CHECK(imported(
              "a.md",
              "- **tard**: late\n- **verbes en -er**: regular verbs\n- **Lehrer/-** - teacher") ==
          "tard=late/verbes en -er=regular verbs/Lehrer/-=teacher");
}

TEST_CASE("a heading above a labelled meaning is a term, whatever list follows") {
    std::string text;
    for (const std::string term : {"Cell", "Gene", "Acid"}) {
        text.append("### ").append(term).append(
            "\n**Definition:** It is a thing that we study.\n\n");
        for (const char* kind : {"Big", "Small", "Odd"}) {
            text.append("* **").append(kind).append(" ").append(term).append(
                ":** It is one kind.\n");
        }
    }
    const auto reading = reading_of("a.md", text);
    REQUIRE(reading.entries.size() == 3);
    CHECK(reading.entries.word(2) == "Acid");
}

TEST_CASE("a small table above cards with labelled lines is left out, and counted") {
    std::string cards;
    for (std::size_t i = 0; i < 30; ++i) {
        cards.append("## ")
            .append(distinct_word(i))
            .append("\n- meaning: not a ")
            .append(distinct_word(i + 1))
            .append("\n- type: noun\n\n");
    }
    const std::string text =
        "| Mark | Use |\n|---|---|\n| n | a noun |\n| v | a verb |\n\n" + cards;
    CHECK(imported("a.md", text) == imported("a.md", cards));
    CHECK(imported("a.md", text).starts_with("cataa=not a catba/"));
    CHECK(reading_of("a.md", text).rows_left_out == reading_of("a.md", cards).rows_left_out + 3);
}

TEST_CASE("a first entry that could label a meaning leaves its heading a section") {
    std::string text;
    for (const std::string_view first : {"back", "coat", "door"}) {
        text.append("## Around the ").append(first) += '\n';
        for (const char* end : {"", "y", "ish", "ed"}) {
            text.append("- ").append(first).append(end).append(": It is one of its kind.\n");
        }
    }
    CHECK(reading_of("a.md", text).entries.size() == 12);
}

TEST_CASE("a document whose lists hold instructions beside its words is asked about") {
    const std::string words = "## Words\n- cat\n- dog\n- emu\n- fox\n- gnu\n- hen\n";
    CHECK(question("a.md", words + "## Tips\n- Read each word\n- Cover it up") ==
          Holding{"may be misread"});
    CHECK(imported("a.md", words + "## Sayings\n- be on the same wavelength\n- be on cloud nine")
              .ends_with("/be on cloud nine"));
}

TEST_CASE("a number after an equals sign is a stray word's clue") {
    CHECK(imported("a.txt", "alma\nanya\nhárom = 3\nkutya\nmacska") ==
          "alma/anya/három=3/kutya/macska");
}

TEST_CASE("sections with one phrase each stay sections beside a longer one") {
    CHECK(imported("a.md", "## Verbs\n- bailar: to dance\n- cantar: to sing\n- correr: to run\n## "
                           "Yes\n- A mí también.: I do too.\n## No\n- A mí tampoco.: I do not.\n## "
                           "Asking\n- ¿Y a ti?: And what about you?") ==
          Holding{"/[Yes]A mí también.=I do too./[No]"});
}

TEST_CASE("tabs part a document's lines into columns") {
    CHECK(imported("a.md", "Word\tType\tMeaning\ncat\tn.\ta pet\nrun\tv.\tto hurry\n") ==
          "cat=a pet/run=to hurry");
    CHECK(imported("a.md", "1\tcat\ta pet\n2\tdog\tloud\n3\temu\ta bird\n") ==
          "cat=a pet/dog=loud/emu=a bird");
}

TEST_CASE("a stray tab in a document's clue costs none of that") {
    CHECK(imported("a.md", "cat\ta pet\ndog\tloud\tand big\nrun\tto hurry\nemu\ta bird\n") ==
          "cat=a pet/dog=loud and big/run=to hurry/emu=a bird");
}

TEST_CASE("a paragraph that has the list's own sign is an entry, though it is like prose") {
    CHECK(imported("a.md",
                   "comer ## essen\n\n¿Con quién vas? ## mit wem gehst du?\n\n"
                   "la cena ## Abendessen\n\nbeber ## trinken\n",
                   {.separator = "##"}) ==
          "comer=essen/¿Con quién vas?=mit wem gehst du?/la cena=Abendessen/beber=trinken");
}

TEST_CASE("a bold item has the paragraph below it for its clue, if the others have too") {
    const std::string entries = "cat=It purrs./dog=It barks a lot./emu=A tall bird.";
    CHECK(imported("a.md", "**1. cat**\nIt purrs.\n\n**2. dog**\nIt barks a lot.\n\n"
                           "**3. emu**\nA tall bird.\n") == entries);
    CHECK(imported("a.md", "1. **cat**\nIt purrs.\n\n2. **dog**\nIt barks a lot.\n\n"
                           "3. **emu**\nA tall bird.\n") == entries);
    CHECK(imported("a.md", "1. **cat**\n2. **dog**\n3. **emu**\n\nLearn these by Friday.\n") ==
          "cat/dog/emu");
}

TEST_CASE("a bold line with a number is a heading above a list, and an entry in one") {
    CHECK(imported("a.md", "**1. Pets**\n- cat\n- dog\n\n**2. Birds**\n- emu\n- owl\n") ==
          "[Pets]cat/dog/[Birds]emu/owl");
    CHECK(imported("a.md", "1. **cat**\n2. dog\n3. **emu**\n4. owl\n") == "cat/dog/emu/owl");
}

TEST_CASE("naming columns does not make a document's small table outrank its long list") {
    std::string text = "| Word | Clue |\n|-|-|\n| emu | a bird |\n\n";
    for (const char* word : {"cat", "dog", "hen", "cow", "pig", "fox", "owl", "bee"}) {
        text.append("- **").append(word).append("**: small, tame, furry, loud\n");
    }
    CHECK(reading_of("a.md", text, {.column = "1", .clue_column = "2"}).entries.size() == 9);
}

TEST_CASE("a document whose tables differ is on offer with each read in its own way") {
    CHECK(question("a.md", "|||\n|-|-|\n|1|oak|\n|2|elm|\n|3|ash|\n\n"
                           "|a|b|c|\n|-|-|-|\n|cat|dog|hen|\n|emu|fox|gnu|\n|owl|ant|bee|\n") ==
          Holding{"(6 entries)\n        oak\n        elm\n"});
}

TEST_CASE("a sign beside a tab is no part of the word or its clue") {
    CHECK(imported("a.md", "cat:\ta pet\ndog:\tloud\nemu:\ta bird\n") ==
          "cat=a pet/dog=loud/emu=a bird");
    CHECK(imported("a.md", "cat\t– a pet\ndog\t– loud\nemu\t– a bird\n") ==
          "cat=a pet/dog=loud/emu=a bird");
}

TEST_CASE("a line to write on is no meaning of the bold item above it") {
    CHECK(imported("a.md",
                   "1. **cat**\n\n\\_____\n\n2. **dog**\n\n\\_____\n\n3. **emu**\n\n\\_____\n") ==
          "cat/dog/emu");
}
