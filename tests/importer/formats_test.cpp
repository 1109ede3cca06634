// The formats of other programs: Anki, JSON, KVTML and Hunspell.
#include "importer/html.hpp"
#include "reading.hpp"

using namespace hangman;
using namespace hangman::test;
using namespace std::string_view_literals;

TEST_CASE("Anki's headers say where the first two fields are") {
    CHECK(imported("a.txt",
                   "#separator:tab\n#guid column:1\n#deck column:2\n#tags column:5\n"
                   "\"#x|\"\tPets\tcat\t\"a \"\"pet\"\"\"\tnoun\n# comment\n") == "cat=a \"pet\"");
    CHECK(imported("a.csv", "#separator:Pipe\n#tags column:2\nfront|verb\n") == "front");
    CHECK(
        imported("a.txt", "\"#separator:tab\"\n\"#columns:Back\"\t\"Front\"\n\"cat\"\t\"chat\"") ==
        "chat=cat");
    CHECK(imported("a.txt", "My deck\n\n#separator:tab\n#html:true\ncat\tpet") == "cat=pet");
    CHECK(imported("a.txt", "#separator:;\ncat;a, b\n") == "cat=a, b");
    CHECK(imported("a.txt", "#html:true\n#columns:En\tFr\ncat\tchat\n",
                   {.column = "fr", .clue_column = "1"}) == "chat=cat");
    CHECK(imported("a.txt", "#separator:tab\ncat;pet\ndog;loud") == "cat=pet/dog=loud");
    CHECK(refusal("a.txt", "#separator:star\ncat*pet") == Holding{"#separator:star"});
}

TEST_CASE("Anki's markup is removed, and cloze notes are refused by line") {
    CHECK(imported("a.txt", "#html:true\n<b>cat</b>[sound:cat.mp3]\ta<br>pet") == "cat=a pet");
    CHECK(imported("a.txt", "#html:false\nbold\t<b> &amp;") == "bold=<b> &amp;");
    const auto reading = reading_of("a.txt", "#html:true\ncat\tpet\n{{c1::Paris}} is big\t\n");
    REQUIRE(reading.refused == 1);
    CHECK(reading.first_refusals[0] == Holding{"a.txt:3:"});
    CHECK(reading.first_refusals[0] == Holding{"cloze"});
}

TEST_CASE("HTML becomes the text that it shows") {
    using importer::html_to_text;
    CHECK(html_to_text("<div>c<i>a</i>t</div><DIV>dog&nbsp;</DIV>") == "cat\ndog");
    CHECK(html_to_text("&Eacute;t&#233; &#x153;uf &amp;lt; R&D &what;") ==
          "Été œuf &lt; R&D &what;");
    CHECK(html_to_text(R"(<img alt="a>b">x<!-- <b> --><style>p{}</style>y)") == "xy");
    CHECK(html_to_text("<ruby>猫<rt>ねこ</rt></ruby>") == "猫");
    CHECK(html_to_text("&alpha;&NotSquareSupersetEqual;&#146;") == "α⋣’");
    CHECK(html_to_text("2 > 1 < 3") == "2 > 1 < 3");
    CHECK(html_to_text("a<b") == "a<b");
}

TEST_CASE("JSON arrays are read under any keys") {
    CHECK(imported("-", R"([ "cat", {"Hint": "loud", "word": "dog", "tags": ["pet"]} ])") ==
          "cat/dog=loud");
    CHECK(imported("a.json", R"({"term": "Autumn", "meta": {"by": "Ann"}, "z": {"y": ["cat"]},
                                 "a": [{"name": "Birds", "words": ["emu"]}]})") ==
          "[y]cat/[Birds]emu");
    CHECK(imported("a.json", R"([{"word": 1984, "clue": null, "hints": ["a", "b"]}])") ==
          "1984=a; b");
    CHECK(imported("a.json", "// none yet\n[]").empty());
    CHECK(reading_of("a.json", R"(["cat", null, 7, {"word": "dog"}, {"clue": "x"}])",
                     {.format = "json"})
              .refused == 3);
}

TEST_CASE("each JSON table is read by its own list of fields") {
    CHECK(imported("a.json", R"({
        "pets": {"fields": ["word", "hint"], "data": [["cat", "purrs"], ["dog", "barks"]]},
        "birds": {"fields": ["hint", "word"], "data": [["runs", "emu"], ["hoots", "owl"]]}})") ==
          "[pets]cat=purrs/dog=barks/[birds]emu=runs/owl=hoots");
}

TEST_CASE("a flat JSON map is word to clue") {
    CHECK(imported("a.json", R"([{"cat": "a pet"}, {"dog": "loud"}])") == "cat=a pet/dog=loud");
    CHECK(imported("a.json", R"({"word": "a unit", "cat": null, "ant": 1})") ==
          "word=a unit/cat/ant");
    CHECK(imported("a.json", R"({"word": "cat", "clue": "a pet"})") == "cat=a pet");
}

TEST_CASE("JSON's keys are read as a table's names are") {
    for (const char* json : {R"([{"name": "cat", "about": "pet", "tags": ["noun"]}])",
                             R"({"words": ["cat"], "hints": ["pet"]})",
                             R"({"cat": {"hint": "pet", "tags": ["noun"]}})",
                             R"([{"pista": "pet", "palabra": "cat"}])",
                             R"({"title": "Mine", "words": {"cat": "pet"}, "tags": ["noun"]})"}) {
        CAPTURE(json);
        CHECK(imported("a.json", json,
                       {.clue_column = contains(json, "about") ? std::optional("about")
                                                               : std::nullopt}) == "cat=pet");
    }
    CHECK(imported("a.json", R"({"1": "cat", "2": "dog"})") == "cat/dog");
    CHECK(imported("a.json", "{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n") == "cat/dog");
    CHECK(imported("a.json", R"([{"week": 1, "words": ["cat"]}, {"week": 2, "words": ["dog"]}])") ==
          "[week 1]cat/[week 2]dog");
    CHECK(imported(
              "a.json",
              R"({"easy": {"pets": ["cat"]}, "hard": {"pets": ["axolotl"], "birds": ["emu"]}})") ==
          "[easy: pets]cat/[hard: pets]axolotl/[hard: birds]emu");
}

TEST_CASE("JSON that can be read two ways is settled by --column") {
    const auto check = [](const char* json, const importer::ImportOptions& options,
                          const char* entries) {
        CHECK(question("a.json", json) == Holding{options.as_flags()});
        CHECK(imported("a.json", json, options) == entries);
    };
    const char* breeds =
        R"([{"name": "cat", "breeds": ["tabby", "manx"]}, {"name": "dog", "breeds": ["pug"]}])";
    check(breeds, {.column = "1", .clue_column = "2"}, "cat=tabby/dog=pug");
    check(breeds, {.column = "all"}, "[cat]tabby/manx/[dog]pug");
    CHECK(imported("a.json", breeds, {.column = "name"}) == "cat/dog");
    CHECK(imported("a.json", breeds, {.column = "breeds"}) == "[cat]tabby/manx/[dog]pug");
    check(R"([["cat", "dog", "emu"], ["fig", "yam", "nut"]])", {.column = "all"},
          "cat/dog/emu/fig/yam/nut");
    check(R"({"cat": ["It can purr"], "dog": ["It can bark"], "emu": ["It can run"]})",
          {.column = "1", .clue_column = "2"}, "cat=It can purr/dog=It can bark/emu=It can run");
    CHECK(refusal("a.json", R"(["cat"])", {.column = "name"}) == Holding{"no column 'name'"});
    CHECK(refusal("a.json", R"(["cat"])", {.clue_column = "x"}) == Holding{"no column 'x'"});
}

TEST_CASE("JSON that is broken, too deep or of no known shape is refused") {
    CHECK(refusal("a.json", "[\n\"cat\",\n]") == Holding{"a.json:3: not valid JSON"});
    CHECK(refusal("a.json", "[\"cat\"]\0[\"dog\"]"sv, {.encoding = "UTF-8"}) == Holding{"NUL"});
    CHECK(refusal("a.json", "\"cat\"") == Holding{"neither arrays"});
    std::string counts = "{";
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        counts += std::string("\"cat") + letter + "\": 4, ";
    }
    CHECK(refusal("a.json", counts + R"("dog": ["loud"]})") == Holding{"more than one way"});
    CHECK(imported("a.json", repeated("[", 64) + "\"cat\"" + repeated("]", 64)) == "cat");
    CHECK(refusal("a.json", repeated("[", 65)) == Holding{"nested too deeply"});
}

TEST_CASE("a KVTML clue is the comment, else the second translation") {
    CHECK(imported("a.kvtml", R"(<kvtml version="2.0"><entries>
        <entry><translation id="1"><text>chat</text></translation>
               <translation id="0"><text>cat</text><comment>a &amp;
                   <![CDATA[<b>]]></comment></translation></entry>
        <entry><translation id="0"><text>dog</text></translation>
               <translation id="1"><text>chien</text></translation></entry>
        <entry/></entries></kvtml>)") == "cat=a & <b>/dog=chien");
    CHECK(imported("-", R"(<kvtml><e><o r="a pet">cat</o><t>chat</t></e>
        <e><o>go<conjugation><t>goes</t></conjugation></o><t>aller</t></e></kvtml>)") ==
          "cat=a pet/go=aller");
    CHECK(imported("-", "<?xml version='1.0' encoding='ISO-8859-2'?><kvtml><e><o>\xBF"
                        "aba</o></e></kvtml>") == "żaba");
    CHECK(refusal("a.kvtml", "<kvtml>\n\n<e><t>chat</t></e></kvtml>") == Holding{"a.kvtml:3:"});
}

TEST_CASE("XML that is broken, too deep, foreign or has entities is refused") {
    CHECK(refusal("a.kvtml", "<kvtml>\n<e>\n</kvtml>") == Holding{"a.kvtml:3: not valid XML"});
    CHECK(refusal("a.kvtml", "<kvtml>" + repeated("<e>", 64)) == Holding{"nested too deeply"});
    CHECK(refusal("a.txt", "<!DOCTYPE html><html></html>") == Holding{"not KVTML"});
    CHECK(refusal("a.kvtml", R"(<!DOCTYPE kvtml [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>
                                <kvtml><e><o>&b;</o></e></kvtml>)") == Holding{"entities"});
}

TEST_CASE("Hunspell stems lose their flags and data") {
    CHECK(imported("a.dic", "6\n\tlicence\n# nouns\ncat/SM po:noun\ndog\t7\nand\\/or/A\n"
                            "ad hoc is:adv\n42\n") == "cat/dog/and/or/ad hoc/42");
    CHECK(imported("-", "3\ncat/S\ndog/SM\nemu") == "cat/dog/emu");
    CHECK(imported("a.dic", "cat\n*teh\n") == "cat");
    CHECK(imported("a.dic", "OOoUserDict1\nlang: <none>\ntype: positive\n---\ncat\n") == "cat");
}

TEST_CASE("the affix file gives a dictionary's encoding and its misspellings") {
    const Sandbox sandbox;
    const auto with = [&](const char* affixes, const char* stems) {
        sandbox.write("a.aff", affixes);
        return refusal(sandbox.path() / "a.dic", stems);
    };
    CHECK(with("\xEF\xBB\xBFSET microsoft-cp1251\r\n", "1\n\xEA\xEE\xF2/A") == "imported кот");
    CHECK(with("SET ISO8859-2", "1\n\xBFuk") == "imported żuk");
    CHECK(with("SET KLINGON", "1\ncat") == Holding{"--encoding"});
    CHECK(with("FORBIDDENWORD !", "2\nteh/A!\nthe/A") == "imported the");
    CHECK(with("FLAG long\nFORBIDDENWORD Fw", "2\nteh/AaFw\nthe/AFwa") == "imported the");
    CHECK(with("FLAG num\nFORBIDDENWORD 9", "2\nteh/1,9\nthe/19") == "imported the");
    CHECK(with("AF 2\nAF A\nAF A!\nFORBIDDENWORD !", "2\nteh/2\nthe/1") == "imported the");
    CHECK(with("NEEDAFFIX h\nNOSUGGEST n", "4\nfoo/h\nbar/n\nthe/h\nthe") == "imported the");
    CHECK(with("SET ISO8859-2\nONLYINCOMPOUND \xBF", "2\nteh/A\xBF\nthe/\xBE") == "imported the");
    CHECK(with("SET ISO8859-2\nFLAG long\nNEEDAFFIX \xBFx", "2\nteh/\xBEy\xBFx\nthe/y\xBFxy") ==
          "imported the");
    CHECK(with("SET UTF-8\nFLAG UTF-8\nNOSUGGEST é", "2\nteh/é\nthe/è") == "imported the");
}

TEST_CASE("a personal dictionary's misspellings and hyphenation are not imported") {
    CHECK(refusal("a.dic", "OOoUserDict1\ntype: negative\n---\nteh==the\n") ==
          Holding{"misspelling"});
    CHECK(imported("-", "OOoUserDict1\ntype: positive\n---\nSchiff[f]=ahrt\n") == "Schiffahrt");
    CHECK(imported("a.pws", "personal_ws-1.1 en 1\ncat\n") == "cat");
}

TEST_CASE("JSON values that follow each other are one list, however their lines are broken") {
    CHECK(imported("a.json",
                   "{\"word\": \"cat\",\n \"hint\": \"pet\"}\n{\"word\": \"dog\"} // end") ==
          "cat=pet/dog");
    CHECK(refusal("a.json", "{\"word\": \"cat\"}\n{\"word\": dog}") == Holding{"a.json:2: not"});
    CHECK(refusal("a.json", "[\"cat\"]\n]") == Holding{"a.json:2: not valid JSON"});
    CHECK(refusal("a.json", "[\"cat\"] /* open") == Holding{"not valid JSON"});
}

TEST_CASE("many keys with two words each are not taken for sections unasked") {
    std::string json = R"({"dog": ["hound"])";
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        json += std::string(", \"cat") + letter + R"(": ["pet)" + letter + R"(", "puss"])";
    }
    CHECK(question("a.json", json + '}') == Holding{"--column 1 --clue-column 2"});
}

TEST_CASE("long JSON arrays side by side are lists, and no rows") {
    const std::string text = "[[\"" + distinct_words(50, "\",\"") + "dog\"],[\"" +
                             distinct_words(50, "s\",\"") + "emu\"]]";
    CHECK(reading_of("a.json", text).entries.size() == 102);
}

TEST_CASE("the signs in Anki's note ids are no reason to ask") {
    std::string text = "#separator:tab\n#guid column:1\n";
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        text += std::string("x;{") + letter + "\tcat" + letter + "\tpet " + letter + "\n";
    }
    CHECK(imported("a.txt", text).starts_with("cata=pet a/catb=pet b/"));
}

TEST_CASE("objects that share no keys are pieces of a map") {
    CHECK(imported("a.json",
                   R"([{"cat": "a pet", "dog": "loud"}, {"emu": "tall", "owl": "wise"}])") ==
          "cat=a pet/dog=loud/emu=tall/owl=wise");
    CHECK(imported("a.json", R"([{"schema": "one"}, {"word": "cat", "hint": "a pet"},
                                 {"word": "dog", "hint": "loud"}])") == "cat=a pet/dog=loud");
}

TEST_CASE("a key that says only what is under it is no part of a section's name") {
    CHECK(imported("a.json", R"({"en": {"categories": {"Pets": ["cat"]}, "Wild": ["emu"]},
                                 "fr": {"categories": {"Pets": ["chat"]}, "Wild": ["loup"]}})") ==
          "[en: Pets]cat/[en: Wild]emu/[fr: Pets]chat/[fr: Wild]loup");
}

TEST_CASE("a list whose key has several words is a section, whatever those are") {
    CHECK(imported("a.json", R"({"Terms": ["cat"], "Days of the Week": ["Monday"]})") ==
          "[Terms]cat/[Days of the Week]Monday");
}

TEST_CASE("a record of lists is one still if its other values are null") {
    CHECK(imported("a.json", R"([{"cz": ["pes"], "de": ["Hund"], "gender": "der"},
                                 {"cz": ["jíst"], "de": ["essen"], "gender": null},
                                 {"cz": ["čas"], "de": ["Zeit"], "gender": "die"}])") ==
          "pes=Hund/jíst=essen/čas=Zeit");
}

TEST_CASE("a group is named by its label before its id") {
    CHECK(imported("a.json", R"([{"id": "w1", "label": "Pets", "words": ["cat"]},
                                 {"id": "w2", "label": "Birds", "words": ["emu"]}])") ==
          "[Pets]cat/[Birds]emu");
}

TEST_CASE("keys that mention words still tell sections apart") {
    CHECK(imported("a.json", R"({"Pet words": {"easy": ["cat"], "hard": ["gerbil"]},
                                 "Food words": {"easy": ["pie"], "hard": ["quiche"]}})") ==
          "[Pet words: easy]cat/[Pet words: hard]gerbil/[Food words: easy]pie/[Food words: "
          "hard]quiche");
}

TEST_CASE("a map in pieces may have a word twice, or one that could name a column") {
    CHECK(imported("a.json", R"([{"cat": "a pet"}, {"back": "behind"}, {"dog": "loud"}])") ==
          "cat=a pet/back=behind/dog=loud");
    CHECK(imported("a.json", R"([{"cat": "a pet"}, {"bat": "it flies"}, {"bat": "a club"}])")
              .starts_with("cat=a pet/bat=it flies; a club"));
}

TEST_CASE("a list of meanings in JSON gives them all") {
    CHECK(imported("a.json", R"([{"word": "vista", "translations": ["view", "sight"],
        "examples": ["una vista", "la vista"]}, {"word": "oído", "translations": ["ear"]}])") ==
          "vista=view; sight/oído=ear");
    CHECK(imported("a.json", R"({"ab": ["off ", "", null, " from"], "Abend": "evening"})",
                   {.column = "1", .clue_column = "2"}) == "ab=off; from/Abend=evening");
}

TEST_CASE("a quote after a backslash does not end a raw string") {
    CHECK(imported("a.py", R"(words = ["cat", "dog"]; signs = [r"\"", r"\\"])") == "cat/dog");
}

TEST_CASE("a JSON map is still one if a few of its words have a list or a record") {
    const std::string others = R"("emu": "a bird", "fox": "sly", "gnu": "big"})";
    const std::string entries = "emu=a bird/fox=sly/gnu=big";
    CHECK(imported("a.json", R"({"cat": ["a pet", "furry"], )" + others) ==
          "cat=a pet; furry/" + entries);
    CHECK(imported("a.json", R"({"cat": {"id": 1, "hint": "a pet"}, )" + others) ==
          "cat=a pet/" + entries);
    const std::string with_settings = R"({"_meta": {"by": "me"}, )" + others;
    CHECK(imported("a.json", with_settings) == entries);
    CHECK(reading_of("a.json", with_settings).refused == 1);
}

TEST_CASE("settings beside a short JSON list are no map") {
    CHECK(imported("a.json", R"({"slug": "pets", "colour": "red", "words": ["cat"]})") == "cat");
    CHECK(imported("a.json",
                   R"({"name": "Pets", "slug": "pets", "colour": "red", "all": ["cat"]})") ==
          "cat");
}

TEST_CASE("a JSON deck with a title and a description is read by the cards in it") {
    const auto deck = [](const std::string& title, const std::string& list) {
        return R"({"title": ")" + title + R"(", "description": "Some to learn", )" + list + '}';
    };
    for (const std::string list : {R"("data": [{"word": "cat", "hint": "chat"}])",
                                   R"("questions": [{"question": "chat", "answer": "cat"}])",
                                   R"("rows": [{"en": "cat", "fr": "chat"}])",
                                   R"("cards": [{"src": "cat", "dst": "chat"}])"}) {
        CAPTURE(list);
        CHECK(imported("a.json", '[' + deck("Pets", list) + ',' + deck("Farm", list) + ']') ==
              Holding{"[Farm]cat=chat"});
    }
}

TEST_CASE("a long JSON list beside a description is asked about, as either may have the words") {
    const std::string list = R"("moves": ["bite", "claw", "leap", "roar", "hide", "swim", "dig"]})";
    CHECK(question("a.json", R"([{"name": "Tiger", "description": "a big cat", )" + list +
                                 R"(, {"name": "Bear", "description": "it likes honey", )" + list +
                                 ']') == Holding{"Tiger | a big cat"});
}

TEST_CASE("one JSON value that is no record costs the records beside it nothing") {
    const std::string records =
        "{\"" + distinct_words(12, R"(": {"hint": "pet"}, ")") + "zebra\": ";
    for (const std::string odd : {"null", R"(["striped"])"}) {
        CHECK(imported("a.json", records + odd + '}') + '/' == distinct_words(12, "=pet/"));
        CHECK(reading_of("a.json", records + odd + '}').refused == 1);
    }
}

TEST_CASE("an app's settings beside its JSON list are no entries") {
    for (const std::string settings :
         {R"("easy": {"lives": 8}, "medium": {"lives": 6}, "hard": {"lives": 4})",
          R"("meta": {"creator": "me", "school": "Oak", "licence": "MIT", "tags": ["kids"]})"}) {
        CHECK(imported("a.json", '{' + settings + R"(, "words": ["cat", "dog"]})") == "cat/dog");
    }
}

TEST_CASE("the values beside JSON records that have lists of examples are no entries") {
    const std::string rest = R"(", "meaning": "a pet", "examples": [{"sentence": "It is here."}]})";
    const std::string text =
        R"({"version": 1, "name": "Pets", "saved": "today", "words": [{"tier": ")" +
        distinct_words(40, rest + R"(, {"tier": ")") + "dog" + rest + "]}";
    CHECK(imported("a.json", text).starts_with("cataa=a pet/catba=a pet/"));
}

TEST_CASE("the records inside a JSON word with a meaning do not take its place") {
    const std::string rest = R"(, "translations": [{"lang": "es", "word": "bicho"}]})";
    CHECK(imported("a.json", R"({"cat": {"definition": "pet")" + rest +
                                 R"(, "dog": {"definition": "loud")" + rest + '}') ==
          "cat=pet/dog=loud");
}

TEST_CASE("a JSON key is the same in another letter case") {
    CHECK(imported("a.json",
                   R"([{"word": "cat", "hint": "pet"}, {"Word": "dog", "Hint": "loud"}])") ==
          "cat=pet/dog=loud");
}

TEST_CASE("a sentence below the word on a card is no part of it") {
    CHECK(imported("-",
                   "#html:true\ncat<br><i>Our cat is asleep.</i>\tgato\nice<br>cream\thelado\n") ==
          "cat=gato/ice cream=helado");
}

TEST_CASE("a program's short lists do not take the place of its long one") {
    const std::string long_list =
        "animals = ['" + distinct_words(20, "', '") + "dog']\ndef play(): pass\n";
    const std::string entries = distinct_words(20, "/") + "dog";
    CHECK(imported("a.py", "valid_answers = ['yes', 'y', 'no', 'n']\n" + long_list) == entries);
    CHECK(refusal("a.py", "answers = ['sure', 'never']\n" + long_list) ==
          Holding{"--column animals"});
}

TEST_CASE("records in a JSON deck are on offer with their clues") {
    const std::string decks = R"([
        {"title": "Pets", "description": "Some pets to learn", "lessons": [
            {"src": "cat", "dst": "chat"}, {"src": "dog", "dst": "chien"}, {"src": "rat", "dst": "rate"},
            {"src": "fish", "dst": "poisson"}, {"src": "cow", "dst": "vache"}, {"src": "hen", "dst": "poule"},
            {"src": "pig", "dst": "cochon"}]},
        {"title": "Wild", "description": "Some wild ones to learn", "lessons": [
            {"src": "wolf", "dst": "loup"}, {"src": "bear", "dst": "ours"}, {"src": "fox", "dst": "renard"},
            {"src": "owl", "dst": "hibou"}, {"src": "ant", "dst": "fourmi"}, {"src": "bee", "dst": "abeille"},
            {"src": "deer", "dst": "cerf"}]}])";
    CHECK(question("a.json", decks) == Holding{"cat | chat"});
}

TEST_CASE("a JSON group that is called Terms keeps its name as a section") {
    CHECK(imported("a.json", R"({"A": {"Pets": {"words": ["cat"]}, "Terms": {"words": ["noun"]}},
                                 "B": {"Food": {"words": ["egg"]}}})") ==
          "[Pets]cat/[Terms]noun/[Food]egg");
}

TEST_CASE("any one of Anki's headers shows that a text has its notes") {
    CHECK(imported("a.txt", "#columns:Back\tFront\na pet\tcat\nloud\tdog\n") ==
          "cat=a pet/dog=loud");
    CHECK(imported("a.txt", "#deck column:1\nZoo\tcat\ta pet\nZoo\tdog\tloud\n") ==
          "cat=a pet/dog=loud");
    CHECK(reading_of("a.txt", "#deck:Zoo\ncat\ta pet\ndog\tloud\n").how == "Anki notes");
}

TEST_CASE("a word file's comment on its tags is no header of Anki's") {
    CHECK(reading_of("a.txt", "#tags: nouns\ncat | a pet\n").how == "one entry a line");
}

TEST_CASE("hints that are fewer than the words are not paired with those") {
    CHECK(imported("a.json", R"({"words": ["cat", "dog", "emu"], "hints": ["a pet", "loud"]})") ==
          "cat/dog/emu");
}

TEST_CASE("a JSON array of a name and a list is a section") {
    CHECK(imported("a.json", R"([["Birds", ["emu", "owl"]], ["Pets", ["cat", "dog"]]])") ==
          "[Birds]emu/owl/[Pets]cat/dog");
}

TEST_CASE("a JSON array is a row though one of its cells is a list") {
    CHECK(imported("a.json", R"([["cat", "a pet", ["noun"]], ["dog", "loud", ["noun"]]])") ==
          "cat=a pet/dog=loud");
}
