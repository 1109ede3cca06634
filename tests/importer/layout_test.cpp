// The stage that finds titles, headers, words, clues and sections.
#include "hangman/text/replace.hpp"
#include "reading.hpp"

#include <array>
#include <sstream>

using namespace hangman;
using namespace hangman::test;

TEST_CASE("a header is known by its names, in any common language") {
    for (const char* header :
         {"Слово;Перевод", "palabra;pista", "English;German", "Mot;Définition",
          "english_word;hintText", "单词;释义", "Country;Capital", "norsk;engelsk",
          "FRANÇAISE;ANGLAISE", "英文单词;中文意思", "目标单词;单词释义", "영어단어;한국어뜻"}) {
        CAPTURE(header);
        for (const char* name : {"a.csv", "a.txt"}) {
            CHECK(imported(name, header + std::string("\ncat;pet\ndog;loud")) ==
                  "cat=pet/dog=loud");
        }
    }
    CHECK(imported("a.txt", "English - German\ncat - Katze") == "cat=Katze");
    CHECK(imported("a.txt", "Word | Meaning\ncat | a pet") == "cat=a pet");
    CHECK(imported("a.csv", "Frage;Antwort\nWas miaut?;Katze") == "Katze=Was miaut?");
    CHECK(imported("a.csv", "id,name\n1,cat\n2,dog") == "cat/dog");
}

TEST_CASE("a first row is an entry if the rows below are like it, or if it names one thing twice") {
    CHECK(imported("a.csv", "English,inglés\nFrench,francés") == "English=inglés/French=francés");
    CHECK(imported("a.csv", "中文,Chinese language\n猫,cat") == "中文=Chinese language/猫=cat");
    CHECK(imported("a.csv", "lesson,leçon\ncat,chat") == "lesson=leçon/cat=chat");
    CHECK(imported("a.txt", "word\ncat\ndog") == "word/cat/dog");
    CHECK(imported("a.txt", "word: a unit of speech\ncat: a pet") ==
          "word=a unit of speech/cat=a pet");
}

TEST_CASE("a column of a few repeated values has the sections, wherever it stands") {
    const char* sections = "[Pets]cat/dog/fish/[Birds]emu/owl/wren";
    CHECK(imported("a.csv", "Pets,cat\nPets,dog\nPets,fish\nBirds,emu\nBirds,owl\nBirds,wren") ==
          sections);
    CHECK(imported("a.txt",
                   "Pets\tcat\nPets\tdog\nPets\tfish\nBirds\temu\nBirds\towl\nBirds\twren") ==
          sections);
    CHECK(imported("a.csv", "cat,purrs,pet\ndog,barks,pet\nemu,runs,bird\nowl,hoots,bird") ==
          "[pet]cat=purrs/dog=barks/[bird]emu=runs/owl=hoots");
    CHECK(question("a.csv", "Pets,cat\nPets,dog\nBirds,emu\nBirds,owl") ==
          Holding{"--section-column 1"});
    // A word with several clues is no category.
    CHECK(imported("a.csv", "cat,a soft pet\ncat,it likes milk\ndog,a loud pet\ndog,it can bark")
              .starts_with("cat=a soft pet; it likes milk"));
}

TEST_CASE("a week's number gets its column's name, and may stand only on its first row") {
    CHECK(imported("a.csv", "Week no,Word\n1,cat\n,dog\n2.0,emu") == "[Week 1]cat/dog/[Week 2]emu");
    CHECK(imported("a.csv", "word,topic\ncat,pets\ndog,") == "[pets]cat/[]dog");
    CHECK(imported("a.csv", "word,section\ncat,1") == "[1]cat");
    CHECK(imported("a.csv",
                   "Term,Week,Word\nAutumn,1,cat\nAutumn,1,dog\nAutumn,2,emu\nAutumn,2,fox") ==
          "[Week 1]cat/dog/[Week 2]emu/fox");
    CHECK(imported("a.csv", "Week 1,Week 2\ncat,emu") == "[Week 1]cat/[Week 2]emu");
}

TEST_CASE("options name the sections' column, or drop the sections") {
    CHECK(imported("a.csv", "word,x\ncat,pets", {.section_column = "x"}) == "[pets]cat");
    CHECK(imported("a.csv", "Week,Word\n1,cat", {.no_sections = true}) == "cat");
    CHECK(imported("a.txt", "Pets:\ncat\nBirds:\nemu", {.no_sections = true}) == "cat/emu");
    CHECK(imported("a.csv", "Pets,Fruit\ncat,fig\ndog,yam\nemu,", {.column = "all"}) ==
          "[Pets]cat/[Fruit]fig/[Pets]dog/[Fruit]yam/[Pets]emu");
}

TEST_CASE("the columns that are not read are named") {
    const auto reading =
        reading_of("a.csv", "word,pos,definition,example,empty\ncat,n,a pet,The cat sat,");
    CHECK(reading.left_out == std::vector<std::string>{"column 2 (pos)", "column 4 (example)"});
    CHECK(imported("a.txt", "#html:false\nB1.001\tcat\t/kæt/\ta pet\nB1.002\tdog\t/dɒɡ/\tloud") ==
          "cat=a pet/dog=loud");
}

TEST_CASE("headings become sections, however they are typed") {
    for (const char* text :
         {"Pets:\ncat\ndog\nBirds:\nemu", "[Pets]\ncat\ndog\n[Birds]\nemu",
          "== Pets ==\ncat\ndog\n== Birds ==\nemu", "Pets\n----\ncat\ndog\n\nBirds\n-----\nemu",
          "Pets\ncat\ndog\n\nBirds\nemu", "My word list\nPets:\ncat\ndog\nBirds:\nemu",
          "Pets\n1. cat\n2. dog\nBirds\n1. emu"}) {
        CAPTURE(text);
        CHECK(imported("a.txt", text) == "[Pets]cat/dog/[Birds]emu");
    }
    CHECK(imported("a.csv", "Word,Clue\nWeek 1,\ncat,pet\nWeek 2,\nemu,tall") ==
          "[Week 1]cat=pet/[Week 2]emu=tall");
    CHECK(imported("a.txt", "# mine\n## Pets\ncat;a pet\ndog;loud") == "[Pets]cat=a pet/dog=loud");
    CHECK(imported("a.txt", "Pets:\ncat\nBirds:\nemu", {.format = "words"}) ==
          "Pets:/cat/Birds:/emu");
}

TEST_CASE("everyday lists need no question") {
    CHECK(imported("a.txt", "Pets\ncat - gato\ndog - perro\n\nFood\nbread - pan\nmilk - leche") ==
          "[Pets]cat=gato/dog=perro/[Food]bread=pan/milk=leche");
    CHECK(imported("a.csv", "I,yo\nyou,tú\nhe,él\nshe,ella").starts_with("I=yo/"));
    CHECK(imported("a.txt", "break a leg\nonce in a blue moon\nspill the beans\nit is raining cats "
                            "and dogs\npiece of cake\nhit the sack")
              .starts_with("break a leg/once"));
    CHECK(imported(
              "a.json",
              R"([{"q": "It purrs at you", "a": "cat"}, {"q": "It barks at you", "a": "dog"}])") ==
          "cat=It purrs at you/dog=It barks at you");
}

TEST_CASE("a title is no entry, and an entry is no heading") {
    for (const char* title :
         {"Week 3\n", "Spelling words for Monday\n", "Learn these:\n", "// by Ann\n"}) {
        CHECK(imported("a.txt", title + std::string("cat\ndog\nemu")) == "cat/dog/emu");
    }
    CHECK(question("a.txt", "My pets\n\ncat\ndog\nemu") == Holding{"--skip 1"});
    CHECK(imported("a.txt", "[REC]\nUp\nChapter 27\nJaws\n\nLevel 42\nHeat") ==
          "[REC]/Up/Chapter 27/Jaws/Level 42/Heat");
    CHECK(imported("a.txt", "goose\ncrab | It pinches\n\ngoat\nyak | An ox\nelk") ==
          "goose/crab=It pinches/goat/yak=An ox/elk");
}

TEST_CASE("many entries that look like junk are a doubt") {
    for (const auto& [text, junk] :
         {std::pair("int main() {\nputs(\"hi\")\n}", "like code"),
          {"<li>cat</li>\n<li>dog</li>", "like markup"},
          {"cafÃ©\nÃ©tÃ©\ncat", "like garbled"},
          {"Cat\nDog: a loud pet\nEmu: a bird\nFox\nOwl", "meaning attached"}}) {
        CHECK(question("a.txt", text) == Holding{junk});
        CHECK(reading_of("a.txt", text, {.format = "words"}).entries.size() > 1);
    }
}

TEST_CASE("with --format or --column, the likeliest reading is taken with a warning") {
    const auto reading = reading_of("-", "cat,fig,red\ndog,yam,tan", {.format = "csv"});
    CHECK(reading.entries[0] == words::EntryView{"cat", "fig"});
    CHECK(reading.warnings.at(0) == Holding{"--column 1 --clue-column 2"});
}

TEST_CASE("a key that a message offers is quoted for the shell") {
    CHECK(question("a.py", "pets = ['cat']\n$x = ['emu']\nwhile True: pass") ==
          Holding{"--column '$x'"});
}

TEST_CASE("--column takes several columns, and clues that pair off with them") {
    const char* text = "cat,pet,fig,fruit\ndog,loud,yam,root";
    CHECK(imported("a.csv", text, {.column = "1,3"}) == "cat/fig/dog/yam");
    CHECK(imported("a.csv", text, {.column = "2-4"}) == "pet/fig/fruit/loud/yam/root");
    CHECK(imported("a.csv", text, {.column = "1,3", .clue_column = "2,4"}) ==
          "cat=pet/fig=fruit/dog=loud/yam=root");
    CHECK(imported("a.csv", "word,clue\ncat,pet", {.clue_column = "none"}) == "cat");
    CHECK(refusal("a.csv", text, {.column = "3-5"}) == Holding{"no column '3-5'"});
}

TEST_CASE("a separator that no list names is found from the text") {
    CHECK(imported("a.txt",
                   "a&cat&It purrs at you.\nb&dog&It barks at you.\nc&emu&It runs from you.") ==
          "cat=It purrs at you./dog=It barks at you./emu=It runs from you.");
}

TEST_CASE("clues on the lines below their words are offered, and never taken unasked") {
    const char* text = "cat\nIt purrs at you.\ndog\nIt barks at you.\nemu\nIt runs from you.";
    CHECK(question("a.txt", text) == Holding{"--format pairs --separator newline"});
    CHECK(
        imported("a.txt", text, {.separator = "newline"}).starts_with("cat=It purrs at you./dog="));
}

TEST_CASE("a phrase with no clue above a long table of pairs is no entry") {
    std::string text = "typed by ann\n";
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        text += std::string("cat") + letter + ",pet" + letter + '\n';
    }
    const auto reading = reading_of("a.csv", text);
    CHECK(reading.entries[0] == words::EntryView{"cata", "peta"});
    CHECK(reading.first_refusals.at(0) == Holding{"a.csv:1: refused 'typed by ann'"});
}

TEST_CASE("a title may start with its number") {
    CHECK(imported("a.txt", "2nd spelling list\ncat\ndog\nemu\nfox\nowl") == "cat/dog/emu/fox/owl");
}

TEST_CASE("a column with many cells that a word file can't hold is not taken unasked") {
    CHECK(question("a.csv", "cat|puss,gato\ndog|hound,perro\nowl,buho\nfox,zorro\nhen,gallina") ==
          Holding{"--column 2 --clue-column 1"});
}

TEST_CASE("genders and parts of speech are no sections") {
    CHECK(imported("a.csv", "Hund,dog,m\nKatze,cat,f\nFuchs,fox,m\nEule,owl,f\nWolf,wolf,m") ==
          "Hund=dog/Katze=cat/Fuchs=fox/Eule=owl/Wolf=wolf");
    CHECK(imported("a.csv", "word,type\ncat,n\nrun,v\ndog,n\nsit,v") == "cat/run/dog/sit");
    CHECK(imported("a.csv", "word,level\ncat,A1\ndog,A1\nemu,B1\nowl,B1") ==
          "[A1]cat/dog/[B1]emu/owl");
}

TEST_CASE("words and translations that take turns are told by their accents or capitals") {
    for (const char* translation : {"żuk", "Katze"}) {
        CAPTURE(translation);
        std::string text;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            text += std::string("cat") + letter + '\n' + translation + letter + '\n';
        }
        CHECK(question("a.txt", text) == Holding{"--separator newline"});
    }
}

TEST_CASE("words and translations that take turns are told by the letters that each favours") {
    std::istringstream cards(
        "house dom bread chleb milk mleko water woda cheese ser fish ryba horse kon tree drzewo "
        "street ulica teacher nauczyciel weather pogoda shoe but river rzeka flower kwiat "
        "window okno chair krzeslo night noc heart serce health zdrowie shirt koszula "
        "kitchen kuchnia bathroom lazienka daughter corka thief zlodziej tongue jezyk");
    std::string in_turn;
    std::array<std::string, 2> apart;
    for (std::string word, clue; cards >> word >> clue;) {
        in_turn.append(word + '\n').append(clue + '\n');
        apart[0] += word + '\n';
        apart[1] += clue + '\n';
    }
    CHECK(question("a.txt", in_turn) == Holding{"--separator newline"});
    CHECK(reading_of("a.txt", apart[0] + apart[1]).entries.size() == 50);
}

TEST_CASE("a list of languages keeps its first entry") {
    CHECK(imported("a.csv", "English\nFrench\nGerman\nItalian") == "English/French/German/Italian");
}

TEST_CASE("a number that counts the rows below it is no entry") {
    CHECK(imported("a.txt", "3\ncat\ndog\nemu") == "cat/dog/emu");
    CHECK(imported("a.txt", "1984\nEmma\nDune\nUlysses") == "1984/Emma/Dune/Ulysses");
}

TEST_CASE("a name that ends as a clue's does names the clues") {
    CHECK(imported("a.csv", "Word,Traditional Chinese Explanation\ncat,貓\ndog,狗") ==
          "cat=貓/dog=狗");
}

TEST_CASE("lists under numbered weeks are kept beside one that is named as words") {
    CHECK(imported("a.json", R"({"week1": ["cat", "dog"], "words": ["emu", "owl"]})") ==
          Holding{"cat/dog"});
}

TEST_CASE("names that differ only in their vowels are different names") {
    CHECK(imported("a.tsv",
                   "단어\t뜻\t예문\ncat\t고양이\tThe cat sat down.\ndog\t개\tThe dog ran off.") ==
          "cat=고양이/dog=개");
    CHECK(imported("a.csv", "word,meaning,tu\nser,to be,eres") == "ser=to be");
}

TEST_CASE("a header that names the words in two languages has the first for words") {
    CHECK(imported("a.csv", "słowo;word\nkot;cat\npies;dog") == "kot=cat/pies=dog");
    CHECK(imported("a.csv", "English term,Spanish term,Example\ncat,gato,The cat sat down.") ==
          "cat=gato");
}

TEST_CASE("parts of speech and a database's NULL are no sections, unless they are named so") {
    const std::string rows = "chat,cat,noun\nlire,read,verb\nchien,dog,noun\nboire,drink,verb\n"
                             "loup,wolf,NULL\nours,bear,NULL";
    CHECK(imported("a.csv", rows) ==
          "chat=cat/lire=read/chien=dog/boire=drink/loup=wolf/ours=bear");
    CHECK(imported("a.csv", "word,clue,category\n" + rows).starts_with("[noun]chat=cat/[verb]"));
}

TEST_CASE("a translation is a better clue than a reading") {
    CHECK(imported("a.csv", "食べる,たべる,eat\n飲む,のむ,drink\n犬,いぬ,dog") ==
          "食べる=eat/飲む=drink/犬=dog");
    CHECK(imported("a.csv", "你好,nǐ hǎo,hello\n狗,gǒu,dog\n猫,māo,cat") ==
          "你好=hello/狗=dog/猫=cat");
    CHECK(imported("a.csv", "你好,ㄋㄧˇ ㄏㄠˇ,hello\n狗,ㄍㄡˇ,dog\n貓,ㄇㄠ,cat") ==
          "你好=hello/狗=dog/貓=cat");
    CHECK(imported("a.csv", "飲む,のむ\n犬,いぬ") == "飲む=のむ/犬=いぬ");
}

TEST_CASE("a question of short words is no title, and so is the clue") {
    CHECK(imported("a.csv",
                   "How do you say cat in German?,Katze\nHow do you say dog in German?,Hund") ==
          "Katze=How do you say cat in German?/Hund=How do you say dog in German?");
}

TEST_CASE("a word with no clue is no heading far down a list, or in its place in the alphabet") {
    std::string text;
    for (int i = 0; i < 80; ++i) {
        text += "cat" + std::string(1, static_cast<char>('a' + i % 26)) +
                static_cast<char>('a' + i / 26) + (i == 65 || i == 70 ? ":\n" : ": a pet\n");
    }
    CHECK(reading_of("a.txt", text).entries.size() == 80);
    CHECK(imported("a.txt",
                   "Ace - as\nAct\nAge - edad\nAim - meta\nAir - aire\nAle\nAnt - hormiga\n"
                   "Ape - mono\nArm - brazo\nArt - arte") == Holding{"Ace=as/Act/Age=edad"});
}

TEST_CASE("grammar after a comma is part of the word") {
    CHECK(imported("a.txt", "die Ampel, -n - light\ndie Frau, -en - woman") ==
          "die Ampel, -n=light/die Frau, -en=woman");
    CHECK(imported("a.tsv", "German\tEnglish\ns,Rad\twheel\ne,Frau\twoman") ==
          "s,Rad=wheel/e,Frau=woman");
    CHECK(
        imported("a.csv", "German;English\ndie Ampel, -n;light\ndie Frau, -en;woman\nlaufen;run") ==
        "die Ampel, -n=light/die Frau, -en=woman/laufen=run");
}

TEST_CASE("a line of words is no header for having a column's name among them") {
    const char* line = "about, above, answer, begin, carry, early, group, heavy, lunch, question";
    for (const char* name : {"a.txt", "a.csv"}) {
        CHECK(reading_of(name, line).entries.size() == 10);
    }
    CHECK(imported("a.csv", "word,clue,section").empty());
}

TEST_CASE("two columns with the same words are no reason to ask") {
    CHECK(imported("a.csv", "word,term,clue\ncat,cat,pet\ndog,dog,loud") == "cat=pet/dog=loud");
}

TEST_CASE("a name with alternatives means its first") {
    CHECK(imported("a.csv", "Word/Sentence,Meaning\nhola,hello\nadiós,bye") ==
          "hola=hello/adiós=bye");
}

TEST_CASE("a word's other forms are no clue where there is a translation") {
    const char* verbs = "to begin;began;begun;empezar\nto break;broke;broken;romper\n"
                        "to drive;drove;driven;conducir\nto speak;spoke;spoken;hablar\n"
                        "to steal;stole;stolen;robar\nto write;wrote;written;escribir";
    CHECK(imported("a.csv", verbs, {.format = "csv"}).starts_with("to begin=empezar/"));
}

TEST_CASE("columns that are each sorted are not paired unasked") {
    std::string text;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        text += std::string{letter} + "arton," + letter + "ella," + letter + "ook\n";
    }
    CHECK(question("a.csv", text) == Holding{"--column all"});
}

TEST_CASE("a column that many rows lack has no sections, unless it is named for them") {
    const std::string rows = "cat,purrs,Hard\ndog,barks,\nemu,runs,Hard\nowl,hoots,\nhen,lays,Odd\n"
                             "fox,hides,\nbee,hums,Odd\nant,digs,\n";
    CHECK(imported("a.csv", rows).starts_with("cat=purrs/dog=barks/emu=runs/"));
    CHECK(imported("a.csv", "word,clue,topic\n" + rows).starts_with("[Hard]cat=purrs/"));
}

TEST_CASE("a pronunciation after a word is left out, and the report says so") {
    const char* text =
        "word,clue\nfile /faɪl/,papers\nship [ʃɪp],a boat\ngo (away),leave\nsun (sʌn),a star";
    CHECK(imported("a.csv", text) == "file=papers/ship=a boat/go (away)=leave/sun=a star");
    CHECK(reading_of("a.csv", text).left_out ==
          std::vector<std::string>{"the pronunciations or marks beside words"});
    CHECK(imported("a.txt", distinct_words(9, "\n") + "ship /ʃɪp/").ends_with("/ship"));
    CHECK(imported("a.csv", "ship /ʃɪp/,boat\nsun /sʌn/,star") == "ship=boat/sun=star");
    CHECK(imported("a.txt", "file /faɪl/ | papers\nsun /sʌn/ | a star\nship /ʃɪp/ | a boat") ==
          "file=papers/sun=a star/ship=a boat");
    CHECK(imported("a.txt", "file /faɪl/ | papers", {.format = "words"}) == "file /faɪl/=papers");
}

TEST_CASE("synonyms are clues where there is no meaning") {
    CHECK(imported("a.csv", "word,synonym\nbig,large\nquick,fast") == "big=large/quick=fast");
    CHECK(imported("a.csv", "word,synonym,meaning\nbig,large,not small\nquick,fast,not slow") ==
          "big=not small/quick=not slow");
}

TEST_CASE("a column of true and false has neither clues nor sections") {
    CHECK(imported("a.csv", distinct_words(9, ",true\n") + "dog,false\nemu,false\nfox,false")
              .ends_with("catia/dog/emu/fox"));
}

TEST_CASE("a header may have numbers beside it, as the rows have, but not before it") {
    CHECK(imported("a.csv", "english,german,0,0\nbold,kühn,4,1\ncause,Grund,0,2\nglue,Leim,1,1") ==
          "bold=kühn/cause=Grund/glue=Leim");
    CHECK(imported("a.csv", "1,english,englisch\n2,bold,kühn\n3,cause,Grund\n4,glue,Leim")
              .starts_with("english=englisch/"));
}

TEST_CASE("a sorted list whose lines take turns is asked about, though one line is missing") {
    std::string text;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        text += std::string("Cat") + letter + '\n' +
                (letter == 'm' ? "" : std::string("Kot") + letter + '\n');
    }
    CHECK(question("a.txt", text) == Holding{"--separator newline"});
}

TEST_CASE("words that are stacked in the cells of a column are an entry each") {
    const std::string more = repeated("\"emu\nowl\",a bird\n", 3);
    CHECK(imported("a.csv", "word,clue\n\"cat\ndog\",\"it purrs\nit barks\"\n" + more)
              .starts_with("cat=it purrs/dog=it barks/emu=a bird/owl=a bird/"));
    CHECK(imported("a.md", "word|clue\n-|-\n" + repeated("emu<br>owl|a bird\n", 4))
              .starts_with("emu=a bird/owl=a bird/"));
}

TEST_CASE("a wrapped phrase, or a word above its grammar, is no stack of words") {
    CHECK(imported("a.csv", "word,clue\n\"ice\ncream\",cold\n\"hot\ndog\",warm") ==
          "ice cream=cold/hot dog=warm");
    CHECK(imported("a.csv", "word,clue\n" + repeated("\"Hund\n(der)\",dog\n", 9))
              .starts_with("Hund (der)=dog/"));
}

TEST_CASE("dashes that stand for nothing do not speak against a column of clues") {
    CHECK(imported("a.csv", "Hund,-\nKatze,-\nMaus,-\nKuh,-\nEsel,donkey\nZiege,-\nEnte,-") ==
          Holding{"/Esel=donkey/"});
    CHECK(refusal("a.csv", "-,-") == Holding{"gives no entries"});
}

TEST_CASE("questions among short phrases are no prose") {
    CHECK(imported("a.txt", "hallo\ngenau\nwie geht es dir?\nschade\nwie alt bist du?") ==
          "hallo/genau/wie geht es dir?/schade/wie alt bist du?");
}

TEST_CASE("a card whose first line is only a bullet is refused") {
    const std::string cards = distinct_words(20, "\nIt purrs at you.\n\n");
    const auto reading =
        reading_of("a.txt", cards + "-\nIt barks at you.", {.separator = "newline"});
    CHECK(reading.entries.size() == 20);
    CHECK(reading.first_refusals.at(0) == Holding{"it has no word"});
}

TEST_CASE("a file's folder is no column's name, and so does not speak against a header") {
    CHECK(imported("a.csv", "audio,palabra\nSounds/1.mp3,amor\nSounds/2.mp3,casa") == "amor/casa");
}

TEST_CASE("a column of numbered weeks has the sections, with no header too") {
    const char* text = "Week 1,race,ice,cell\nWeek 2,metal,pedal,petal\nWeek 3,ball,call,walk";
    CHECK(question("a.csv", text) == Holding{"--column '2,3,4' --section-column 1"});
    CHECK(imported("a.csv", "Week 1,race\nWeek 2,metal") == "[Week 1]race/[Week 2]metal");
}

TEST_CASE("columns of numbered cells all have words, and lose their numbers") {
    CHECK(imported("a.csv", "1. cat,4. fox\n2. dog,5. gnu\n3. emu,6. hen", {.format = "csv"}) ==
          "cat/fox/dog/gnu/emu/hen");
}

TEST_CASE("a header over blank columns is found below any number of titles") {
    CHECK(imported("a.csv",
                   "Look and say\nThen cover\nTest on Friday\nGood luck\n\nWord,Mon,Tue,Wed\n" +
                       distinct_words(9, "\n"),
                   {.format = "csv"})
              .starts_with("cataa/catba/"));
}

TEST_CASE("a second spelling of each word, under a name for words, is no clue") {
    std::string text = "palavra,palavra_filtro\n";
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        text += std::string("avião") + letter + ",aviao" + letter + '\n';
    }
    CHECK(imported("a.csv", text).starts_with("aviãoa/aviãob/"));
}

TEST_CASE(
    "formulas that are filled down below a list, and empty columns, do not change its reading") {
    const std::string list =
        "Deutsch,Plural,Français,English,\nHund,,chien,,FALSE\nKatze,,chat,,TRUE\n"
        "Maus,,souris,,FALSE\nKuh,,vache,,FALSE\n";
    for (const std::size_t rows : {0U, 3U, 900U}) {
        CAPTURE(rows);
        CHECK(imported("a.csv", list + repeated(",,,,FALSE\n", rows)) ==
              "Hund=chien/Katze=chat/Maus=souris/Kuh=vache");
    }
}

TEST_CASE("a spreadsheet's last column is its own, though the header gives it no name") {
    CHECK(imported("a.csv", "Word,Meaning,\ncat,gato,x\ndog,perro,\ncow,vaca,learnt") ==
          "cat=gato/dog=perro/cow=vaca");
    CHECK(imported("a.csv", "Word,Meaning,Plural,\ncat,gato,gatos,x\ndog,perro,perros,") ==
          "cat=gato/dog=perro");
    CHECK(imported("a.csv", "Word,Meaning\ncat,gato,minino\ndog,perro") ==
          "cat=gato,minino/dog=perro");
}

TEST_CASE("commas and semicolons stay in the word where a firmer sign sets off the clue") {
    for (const std::string words : {"go, went, gone/see, saw, seen/eat, ate, eaten/do, did, done",
                                    "big; large/a lot; many/also; too/small; little",
                                    "der Hund, die Hunde/die Kuh, die Kühe/das Ei, die Eier/oft"}) {
        const auto with = [&](const std::string& sign, const std::string& between) {
            const std::string clue = sign + '@';
            return text::replace_all(words, "/", clue + between).append(clue);
        };
        const auto clued = [](std::string list) {
            for (const char* clue : {"uno", "dos", "tres", "cuatro"}) {
                list.replace(list.find('@'), 1, clue);
            }
            return list;
        };
        const std::string entries = clued(with("=", "/"));
        for (const std::string sign : {" - ", " = ", ": ", "\t", " | "}) {
            CAPTURE(sign);
            CHECK(imported("a.txt", clued(with(sign, "\n"))) == entries);
            CHECK(imported("a.md", "- " + clued(with(sign, "\n- "))) == entries);
        }
        CHECK(imported("a.csv", clued(with(words[3] == ';' ? "," : ";", "\n"))) == entries);
    }
}

TEST_CASE("a first item is an entry though it has a column's name, unless it plainly names both") {
    const std::string rest = "\n- hier - here\n- aber - but\n- oft - often\n- klar - clear";
    const std::string entries = "hier=here/aber=but/oft=often/klar=clear";
    for (const char* name : {"a.txt", "a.md"}) {
        CAPTURE(name);
        CHECK(imported(name, "- das Wort - le mot" + rest) == "das Wort=le mot/" + entries);
        CHECK(imported(name, "- Hauptstadt - Capital city" + rest) ==
              "Hauptstadt=Capital city/" + entries);
        CHECK(imported(name, "- Word - Meaning" + rest) == entries);
    }
}

TEST_CASE("forms with slashes between them are no phrase, and so no clue") {
    CHECK(imported("a.csv", "ring / rang / rung;sonner\nfeel / felt / felt;sentir\nclose;proche") ==
          "ring / rang / rung=sonner/feel / felt / felt=sentir/close=proche");
}

TEST_CASE("a title that mentions words is no header, if a header stands below it") {
    CHECK(
        imported("a.csv",
                 "My vocabulary list,\n,\nTerm,Definition\nLas nubes,clouds\nEl deporte,sports\n"
                 "Bahane uydurmak,Make an excuse\nLa pelota,Kick a ball") ==
        "Las nubes=clouds/El deporte=sports/Bahane uydurmak=Make an excuse/La pelota=Kick a ball");
}

TEST_CASE("with no header, a translation is a better clue than an example that has the word") {
    CHECK(imported("a.tsv",
                   "apple\tpomme\tI eat an apple each day.\ndog\tchien\tThe dog is in the garden.\n"
                   "milk\tlait\tWe have no milk left.\nrain\tpluie\tThe rain has not stopped.\n"
                   "book\tlivre\tShe lent me her book.\nsea\tmer\tThe sea is calm today.") ==
          "apple=pomme/dog=chien/milk=lait/rain=pluie/book=livre/sea=mer");
}

TEST_CASE("many lines that mention words are not all titles") {
    std::string text;
    for (const char* word :
         {"iugum", "licet", "omnino", "patior", "princeps", "quam", "dum", "res"}) {
        text.append("Word: ").append(word).append("\nMeaning: how, as\n\n");
    }
    CHECK(reading_of("a.txt", text).entries.size() == 8);
}

TEST_CASE("records that have only their numbers do not make a list look misread") {
    std::string text = R"([{"id": 1, "word": "cat", "hint": "a pet"})";
    for (int id = 2; id < 30; ++id) {
        text.append(R"(, {"word": "", "hint": "", "id": )").append(std::to_string(id)) += '}';
    }
    CHECK(imported("a.json", text + ']') == "cat=a pet");
}

TEST_CASE("an example's translation is a worse clue than the word's own") {
    CHECK(imported(
              "a.csv",
              "Swedish,English,Sentence,Translation\nnyckel,key,Var är den?,Where did I put it?\n"
              "hund,dog,Den skäller ofta.,It barks a lot.\nsol,sun,Den skiner i dag.,It is shining "
              "today.") == "nyckel=key/hund=dog/sol=sun");
}

TEST_CASE("a word file's line is no run, however many commas it has") {
    CHECK(imported("a.txt", "ek, al, ask, bok, lind | oak, alder, ash, beech, lime\n"
                            "ko, get, gris, katt, hund, mus | cow, goat, pig, cat, dog, mouse") ==
          "ek, al, ask, bok, lind=oak, alder, ash, beech, lime/"
          "ko, get, gris, katt, hund, mus=cow, goat, pig, cat, dog, mouse");
}

TEST_CASE("words in a grid of tabs are not glued into a clue") {
    CHECK(question("a.txt", "aback\tabash\tabate\tabbey\nabduct\tabet\tabhor\tabide\n"
                            "abject\tablaze\table\taboard\nabound\tabove\tabroad\tabrupt\n"
                            "absent\tabsorb\tabsurd\tabuse") == Holding{"(20 entries)"});
}

TEST_CASE("a clue is found however many tabs line it up") {
    CHECK(imported("a.txt",
                   "Japanese\t\t\tEnglish\n猫\t\tねこ\tcat\n犬\t\tいぬ\tdog\nパン\t\tbread\n"
                   "馬\t\tうま\thorse\n魚\t\tさかな\t\tfish\n鳥\t\tとり\tbird") ==
          "猫=cat/犬=dog/パン=bread/馬=horse/魚=fish/鳥=bird");
    CHECK(imported("a.tsv", "word\tclue\tnotes\ncat\ta pet\ndog\t\tlearnt in May\nemu\ttall") ==
          "cat=a pet/dog/emu=tall");
}

TEST_CASE("the back of a card is its clue, though it has the word in it") {
    std::string notes = "#separator:tab\n";
    for (const std::string word : {"Hund", "Kuh", "Maus", "Pferd", "Schaf", "Ziege", "Ente"}) {
        notes.append(word).append("\tit lives on a farm, as in: ").append(word);
        notes.append("\tnew old unit ").append(word.substr(1)) += '\n';
    }
    CHECK(imported("a.txt", notes).starts_with("Hund=it lives on a farm"));
}

TEST_CASE("a word that has no definition takes its translation") {
    const std::string rows =
        "\ncat,gato,a pet\nhen,gallina,a bird\ncow,vaca,it moos\nfox,zorro,red\n";
    CHECK(imported("a.csv", "English,Spanish,Definition" + rows + "dog,perro,")
              .ends_with("fox=red/dog=perro"));
    CHECK(imported("a.csv", "English,Spanish,French" + rows + "owl,buho,hibou\ndog,,chien")
              .ends_with("owl=buho/dog"));
}

TEST_CASE("the first language has the words, even if its name is not known") {
    CHECK(imported("a.csv", "Wolof,English,French\nmuus,cat,chat\nxaj,dog,chien\nnag,cow,vache") ==
          "muus=cat/xaj=dog/nag=cow");
}

TEST_CASE("two languages twice over, with an empty column between, are on offer") {
    CHECK(question("a.csv", "EN,NL,,DE,NL\nbicycle,fiets,,Kirche,kerk\nchips,patat,,Meer,zee\n"
                            "castle,kasteel,,Schmetterling,vlinder\nduck,eend,,Pferd,paard\ntree,"
                            "boom,,Zug,trein") == Holding{"--column '1,4' --clue-column '2,5'"});
}

TEST_CASE("a first row that is out of order in a sorted list is asked about") {
    std::string rows;
    for (char initial = 'A'; initial <= 'Z'; ++initial) {
        rows.append({initial, 'o', 't', ',', 'O', 'k', initial, '\n'});
    }
    CHECK(question("a.csv", "Right,Wrong\n" + rows) == Holding{"--skip 1"});
    CHECK(imported("a.csv", "Ail,Ale\n" + rows).starts_with("Ail=Ale/Aot"));
}

TEST_CASE("names that only count the columns are a header") {
    CHECK(imported("a.csv", "Column1,Column2\nCat,Gato\nDog,Perro") == "Cat=Gato/Dog=Perro");
    CHECK(imported("a.csv", "cat,gato,1,2\ndog,perro,3,5\nhen,gallina,2,2") ==
          "cat=gato/dog=perro/hen=gallina");
    CHECK(imported("a.csv", ",0,1\n0,cat,gato\n1,dog,perro\n2,hen,gallina") ==
          "cat=gato/dog=perro/hen=gallina");
}

TEST_CASE("a sentence is no column's name") {
    CHECK(imported("a.txt", "4g (mobile) - The fourth generation.\n"
                            "Cache - a store that is kept close at hand for later\n"
                            "Host - a computer that is joined to a network of others\n"
                            "Port - the number of a program that runs on a host\n"
                            "Proxy - a host that passes requests on to another one")
              .starts_with("4g (mobile)=The fourth generation./Cache"));
}

TEST_CASE("a footnote's mark is no part of a word") {
    CHECK(imported("a.txt", "cat*\ndog\nemu **\nfox •\ngnu†\nA*\n__init__") ==
          "cat/dog/emu/fox/gnu/A*/__init__");
    CHECK(imported("a.txt", "go ____\nI ____\nsee ____\nup*") == "go/I/see/up");
    CHECK(imported("a.txt", "cat*\ndog", {.format = "words"}) == "cat*/dog");
}

TEST_CASE("the word `word` is an entry below the header `Word`") {
    CHECK(imported("a.csv",
                   "Word\nlive\nevery\nword\nbring\ncountry\nsmall\nround\nhigh\nWord\nsea") ==
          "live/every/word/bring/country/small/round/high/sea");
}

TEST_CASE("two languages are a header above words that could name columns") {
    CHECK(imported("a.csv", "English,French\nnote,note\nlevel,niveau\ndate,date\ncat,chat") ==
          "note=note/level=niveau/date=date/cat=chat");
}

TEST_CASE("a long name is known though its end is misspelt") {
    CHECK(imported("a.csv", "Word,Example,Definiton\ncat,The cat sat down.,a pet\n"
                            "dog,My dog is old.,it barks") == "cat=a pet/dog=it barks");
}

TEST_CASE("a first row over columns that are left to write in is a header") {
    CHECK(imported("a.csv", "Look,Say,Cover,Write\ncat,,,\ndog,,,\nemu,,,\nfox,,,") ==
          "cat/dog/emu/fox");
    CHECK(question("a.csv", "cat,a pet,small\ndog,,\nemu,,\nfox,,\ngnu,,") ==
          Holding{"cat | a pet"});
}

TEST_CASE("columns that are each named for a group are a section each") {
    CHECK(imported("a.csv", "Red group,Blue group\ncat,emu\ndog,fox") ==
          "[Red group]cat/[Blue group]emu/[Red group]dog/[Blue group]fox");
}

TEST_CASE("a list that runs along its rows is asked about") {
    CHECK(question("a.csv", "French,chat,chien,lune,eau,pain,arbre,fleur\nEnglish,cat,dog,moon,"
                            "water,bread,tree,flower") == Holding{"more than one way"});
}

TEST_CASE("a Japanese word with no kanji is taken from the column of readings") {
    CHECK(imported("a.csv",
                   "kanji,kana,meaning\n猫,ねこ,cat\n犬,いぬ,dog\n,ここ,here\n水,みず,water\n") ==
          "猫=cat/犬=dog/ここ=here/水=water");
    CHECK(imported("a.csv",
                   "kanji,kana,meaning\n猫,ねこ,cat\n犬,いぬ,dog\n-,ここ,here\n水,みず,water\n") ==
          "猫=cat/犬=dog/ここ=here/水=water");
}

TEST_CASE("a gap that the clue has too stays in the word") {
    CHECK(imported("a.csv", "word,clue\nMe llamo ____,My name is ____\ngato ____,cat\n") ==
          "Me llamo ____=My name is ____/gato=cat");
}

TEST_CASE("a total or a note below a table is no entry") {
    const std::string table = "Word,Clue\n" + distinct_words(12, ",a pet\n");
    for (const char* footer : {"Total,12\n", ",\nTest next week,\n"}) {
        CHECK(imported("a.csv", table + footer) == imported("a.csv", table));
        CHECK(reading_of("a.csv", table + footer).refused == 1);
    }
}

TEST_CASE("columns whose numbers count on from each other both have words") {
    CHECK(imported("a.csv", "1,cat,4,emu\n2,dog,5,fox\n3,hen,6,gnu\n") ==
          "cat/emu/dog/fox/hen/gnu");
    CHECK(imported("a.csv", "1,cat,7,gato\n2,dog,5,perro\n3,hen,6,gallina\n") ==
          "cat=gato/dog=perro/hen=gallina");
}

TEST_CASE("columns that are headed as lists or grades are a section each") {
    CHECK(imported("a.csv", "List A,List B\ncat,emu\ndog,fox\n") ==
          "[List A]cat/[List B]emu/[List A]dog/[List B]fox");
    CHECK(imported("a.csv", "1st Grade,2nd Grade\ncat,emu\n") == "[1st Grade]cat/[2nd Grade]emu");
}

TEST_CASE("a column of Yes and No has no clues") {
    CHECK(imported("a.csv", "Word,Learned?\ncat,Yes\ndog,No\nhen,Yes\n") == "cat/dog/hen");
}

TEST_CASE("a total is known whichever column has its number") {
    CHECK(imported("a.csv", "Clue,Word\npet,cat\nloud,dog\n2,Total\n") == "cat=pet/dog=loud");
}

TEST_CASE("columns that are asked for against their names leave the header where it is") {
    CHECK(imported("a.csv", "No,English,French\n1,cat,chat\n2,dog,chien",
                   {.column = "1", .clue_column = "3", .skip = 1}) == "1=chat/2=chien");
    const std::string table = "Word,Meaning\ncat,chat\ndog,chien\nhen,poule";
    CHECK(reading_of("a.csv", table, {.column = "1-2", .skip = 1}).entries.size() == 6);
    CHECK(imported("a.csv", table, {.column = "2"}) == "chat/chien/poule");
    CHECK(imported("a.csv", table, {.column = "2", .skip = 1}) == "chat/chien/poule");
    CHECK(imported("a.csv", table, {.format = "csv", .clue_column = "1"}) ==
          "chat=cat/chien=dog/poule=hen");
}

TEST_CASE("a title changes nothing about the plain headings below it") {
    const std::string words = "Pets\ncat\ndog\nrat\n\nBirds\nemu\nowl\nhen\n";
    CHECK(imported("a.txt", "Autumn\n\n" + words) == "[Pets]cat/dog/rat/[Birds]emu/owl/hen");
    const std::string pairs = "Pets\ncat - gato\ndog - perro\n\nBirds\nemu - emú\nowl - búho\n";
    for (const std::string title : {"Autumn\n", "Autumn\n\n"}) {
        CHECK(imported("a.txt", title + pairs) == imported("a.txt", pairs));
    }
}

TEST_CASE("the names that pandas makes up for empty cells are no header") {
    for (const std::string top : {"Unnamed: 0,Unnamed: 1\n", "Pets,Unnamed: 1\n"}) {
        CHECK(imported("a.csv", top + "Word,Meaning\ncat,it purrs\ndog,it barks\n") ==
              "cat=it purrs/dog=it barks");
    }
}

TEST_CASE("a row with no number above numbered rows is the header") {
    for (const std::string corner : {"", "Unnamed: 0"}) {
        CHECK(
            imported("a.csv", corner + ",fruit,colour\n0,apple,red\n1,pear,green\n2,plum,blue\n") ==
            "apple=red/pear=green/plum=blue");
    }
}

TEST_CASE("names with no clue at the top of a list with no gaps are entries") {
    CHECK(reading_of("a.txt", "Berlin\nHamburg\nHund | dog\nKatze | cat\nMaus | mouse\nParis\n"
                              "Haus | house\nBett | bed\n")
              .entries.size() == 8);
}

TEST_CASE("a first row is no header for having capitals that the next row has too") {
    std::string text = "Hola\tHallo\nGracias\tDanke\n";
    for (char letter = 'z'; letter >= 'a'; --letter) {
        text.append(4, letter).append("o\tver").append(3, letter) += '\n';
    }
    CHECK(reading_of("a.tsv", text).entries.size() == 28);
}

TEST_CASE("a first row that mentions a week in two languages is an entry") {
    CHECK(imported("a.csv", "last week,letzte Woche\nsadly,leider\nhot,heiß\n") ==
          "last week=letzte Woche/sadly=leider/hot=heiß");
}

TEST_CASE("a word's traditional characters are no clue where there is a translation") {
    CHECK(imported("a.tsv", "杀\t殺\tkill\n远\t遠\tfar\n对\t對\tcorrect\n来\t來\tcome\n"
                            "体\t體\tbody\n号\t號\tnumber\n逻辑\t邏輯\tlogic\n") ==
          "杀=kill/远=far/对=correct/来=come/体=body/号=number/逻辑=logic");
}

TEST_CASE("with no header too, an example's translation is a worse clue than the word's own") {
    std::string text;
    char letter = 'a';
    for (const char* word : {"賃貸", "物件", "貯金", "投資", "家賃", "契約", "保険", "銀行"}) {
        text.append(word).append(",rent").append(3, letter).append(",").append(word);
        text.append("について今日の会議でもう一度詳しく話しましょう。,Let us talk about the ");
        text.append(3, letter++).append(" again today.\n");
    }
    CHECK(imported("a.csv", text, {.format = "csv"}).starts_with("賃貸=rentaaa/"));
}

TEST_CASE("columns that are named for groups need not all have the same word for that") {
    CHECK(imported("a.csv", "Week 1,Week 2,Bonus list\ncat,emu,oak\ndog,owl,elm\n") ==
          "[Week 1]cat/[Week 2]emu/[Bonus list]oak/[Week 1]dog/[Week 2]owl/[Bonus list]elm");
}

TEST_CASE("formulas beside their names are not dropped as keys") {
    CHECK(question("a.csv", "H2O,water\nCO2,soda\nCH4,methane\nNH3,ammonia\nH2SO4,acid") ==
          Holding{"H2O | water"});
    CHECK(imported("a.csv", "AB1,cat\nAB2,dog\nAB3,emu\nAB4,owl") == "cat/dog/emu/owl");
}

TEST_CASE("meanings that are as long as their words are no transcription") {
    CHECK(imported("a.csv",
                   "كتاب,book,kitaab\nقلم,pen,qalam\nبيت,house,bayt\nباب,door,baab\nشمس,sun,shams\n"
                   "قمر,moon,qamar\nكلب,dog,kalb\nولد,boy,walad\nبنت,girl,bint\nسمك,fish,samak") ==
          Holding{"كتاب=book/"});
}

TEST_CASE("a column that spells the words in Latin letters is passed over for their meanings") {
    const char* const table = "дом\tdom\thouse\nкот\tkot\ttomcat\nвода\tvoda\tdrinking water\n"
                              "рыба\tryba\tfish\nокно\tokno\twindow\nнебо\tnebo\tsky\n"
                              "гора\tgora\tmountain\nлес\tles\tforest\nсобака\tsobaka\tdog\n"
                              "молоко\tmoloko\tmilk";
    CHECK(imported("a.tsv", table) == Holding{"дом=house/кот=tomcat/"});
}

TEST_CASE("a gap stands for a tab among lines that have one, and only there") {
    CHECK(imported("a.txt", "cat\tKatze\nto stay  bleiben\ndog\tHund\nemu\tEmu\nowl\tEule") ==
          "cat=Katze/to stay=bleiben/dog=Hund/emu=Emu/owl=Eule");
    CHECK(imported("a.txt", "cat | a pet\nice  cream\ndog | loud\nemu | a bird") ==
          "cat=a pet/ice  cream/dog=loud/emu=a bird");
}

TEST_CASE("a numbered heading loses the signs around it") {
    CHECK(imported("a.txt", "*Week 1*\ncat\ndog\ncow\n\n*Week 2*\nemu\nowl\nhen") ==
          "[Week 1]cat/dog/cow/[Week 2]emu/owl/hen");
    CHECK(imported("a.txt", "% Week 1\ncat: a pet\ndog: loud\n% Week 2\nemu: a bird\nowl: wise") ==
          "[Week 1]cat=a pet/dog=loud/[Week 2]emu=a bird/owl=wise");
}

TEST_CASE("two colons join no title") {
    CHECK(imported("a.txt", "Hellas :: Griechenland\nBelgia :: Belgien\nFinland :: Finnland") ==
          "Hellas=Griechenland/Belgia=Belgien/Finland=Finnland");
}

TEST_CASE("records that name their words are read, though each has a key to itself") {
    std::string days;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        days += std::string(days.empty() ? "{" : ",") + R"("day )" + letter +
                R"(": [{"word": "cat)" + letter + R"(", "meanings": ["a pet"]}])";
    }
    CHECK(imported("a.json", days + '}') == Holding{"[day a]cata=a pet/[day b]catb=a pet/"});
}

TEST_CASE("a second language is a better clue than an example") {
    CHECK(imported("a.csv", "English,Gàidhlig,Example\nbig,mòr,cù mòr\nsmall,beag,cù beag\n"
                            "sad,brònach,Tha mi brònach.") == "big=mòr/small=beag/sad=brònach");
}

TEST_CASE("a column of corrections has the words") {
    CHECK(
        imported(
            "a.csv",
            "Mine,Correct,,Mine,Correct\nfreind,friend,,untill,until\nwierd,weird,,adress,address",
            {.format = "csv", .clue_column = "none", .skip = 1}) == "friend/until/weird/address");
}

TEST_CASE("words that are said to be misspelled are still the words") {
    CHECK(imported("a.csv", "Misspelled word,Spanish\nfriend,amigo\nweird,raro\nuntil,hasta") ==
          "friend=amigo/weird=raro/until=hasta");
}

TEST_CASE("a list that drills the same words on several days brings no question") {
    const std::string words = "- the\n- and\n- said\n\n";
    CHECK(imported("a.md",
                   "## Monday\n\n" + words + "## Tuesday\n\n" + words + "## Friday\n\n" + words) ==
          "[Monday]the/and/said/[Tuesday]the/and/said/[Friday]the/and/said");
}

TEST_CASE("a block may repeat the header after a title of its own") {
    CHECK(imported("a.csv", "Pets,Word,Meaning\n1,cat,it purrs\n2,dog,it barks\n\n"
                            "Birds,Word,Meaning\n1,emu,it runs\n2,owl,it hoots") ==
          "cat=it purrs/dog=it barks/emu=it runs/owl=it hoots");
}

TEST_CASE("a table that has the names of the one before in another order is read by those") {
    CHECK(imported("a.md", "|English|Spanish|\n|-|-|\n|cat|gato|\n|dog|perro|\n\n## Food\n\n"
                           "|Spanish|English|\n|-|-|\n|pan|bread|\n|leche|milk|\n") ==
          "cat=gato/dog=perro/[Food]bread=pan/milk=leche");
}

TEST_CASE("a table with the names of the one before keeps its words' column, if half empty too") {
    const std::string header = "|Spanish|English|\n|-|-|\n";
    CHECK(imported("a.md", header + "|gato|cat|\n|perro|dog|\n|pez|fish|\n\n## Food\n\n" + header +
                               "|pan|bread|\n||milk|\n||egg|\n||rice|\n||salt|\n") ==
          "gato=cat/perro=dog/pez=fish/[Food]pan=bread");
}

TEST_CASE("a dash in a header leaves its column with no name") {
    CHECK(imported("a.md", "|word|-|-|\n|-|-|-|\n|cat|a pet|gato|\n|dog|it barks|perro|\n"
                           "|emu|a bird|emú|\n") == "cat=a pet/dog=it barks/emu=a bird");
}

TEST_CASE("a Korean header names a translation") {
    CHECK(imported("a.csv", "영어,번역문\ncat,고양이\ndog,개\n") == "cat=고양이/dog=개");
}

TEST_CASE("questions of one word with long answers may be the words") {
    const std::string rows = "abate,to become less strong\ncandid,honest in what one says\n"
                             "deft,quick with the hands\nfrugal,careful not to waste money\n";
    CHECK(question("a.csv", "Question,Answer\n" + rows) ==
          Holding{"abate | to become less strong"});
    CHECK(imported("a.csv", "Question,Answer\nWhat purrs?,a tabby cat\nWhat barks?,a dog\n") ==
          "a tabby cat=What purrs?/a dog=What barks?");
}

TEST_CASE("a page of notes brings a question, and a list of sayings or years none") {
    std::string notes;
    std::string sayings;
    std::string years;
    for (const std::string animal : {"cat", "dog", "emu", "fox", "hen", "owl", "yak"}) {
        notes.append(animal).append("\nPast\nFuture\nPresent\n");
        sayings.append("Never wake a sleeping ").append(animal).append(" in the night.\n");
        years.append(std::to_string(2020 - 7 * years.size())).append("\n");
    }
    CHECK(question("a.md", notes) == Holding{"Say how to read it"});
    CHECK(reading_of("a.txt", sayings).entries.size() == 7);
    CHECK(reading_of("a.md", sayings).entries.size() == 7);
    CHECK(reading_of("a.txt", years).entries.size() == 7);
}

TEST_CASE("sayings and titles beside a column of their kinds are no page of notes") {
    std::string text;
    for (const std::string animal : {"cat", "dog", "emu", "fox", "hen", "owl", "yak", "gnu"}) {
        text.append("Saying;Never wake a sleeping ").append(animal).append(", or run away\n");
        text.append("Saying;Any old ").append(animal).append(" has a day in the sun\n");
        text.append("Film;Super").append(animal) += '\n';
    }
    CHECK(imported("a.csv", text).starts_with("[Saying]Never wake a sleeping cat, or run away/"));
}

TEST_CASE("one of the weeks that stand side by side is a section, and the others give none") {
    const std::string weeks =
        "Week 1,Week 2,Week 3\nsaid,when,asked\nhave,out,water\nlike,what,where\n";
    CHECK(imported("a.csv", weeks, {.column = "Week 2"}) == "[Week 2]when/out/what");
    CHECK(imported("a.csv", weeks, {.column = "2", .section_column = "none"}) == "when/out/what");
    CHECK(imported("a.csv", weeks, {.column = "2-3"}) ==
          "[Week 2]when/[Week 3]asked/[Week 2]out/[Week 3]water/[Week 2]what/[Week 3]where");
}

TEST_CASE("lists that stand side by side have each their own column of sections") {
    CHECK(imported("a.csv", "Week,Word,Meaning,Week,Word,Meaning\n1,chat,cat,3,rouge,red\n"
                            "2,chien,dog,4,bleu,blue\n") ==
          "[Week 1]chat=cat/[Week 3]rouge=red/[Week 2]chien=dog/[Week 4]bleu=blue");
    const std::string rest = ",Hund,dog,,,Bad,bath\n,Kuh,cow,,,Tür,door\n,Maus,mouse,,,Dach,roof\n";
    CHECK(imported("a.csv", ",Deutsch,Englisch,,,Deutsch,Englisch\n"
                            "Lektion 1,Affe,ape,,Lektion 2,Küche,kitchen\n" +
                                rest)
              .ends_with("[Lektion 1]Maus=mouse/[Lektion 2]Dach=roof"));
    CHECK(imported("a.csv", "Week,Word,Meaning,Word,Meaning\n1,chat,cat,rouge,red\n"
                            "2,chien,dog,bleu,blue\n") ==
          "[Week 1]chat=cat/rouge=red/[Week 2]chien=dog/bleu=blue");
}

TEST_CASE("a column of lessons gives no clues to the second column of words") {
    CHECK(imported("a.csv",
                   "Singular,Plural,Meaning,Lesson\nHund,Hunde,dog,1\nKuh,Kühe,cow,1\n"
                   "Haus,Häuser,house,2\n",
                   {.column = "1,2"}) == "[Lesson 1]Hund/Hunde/Kuh/Kühe/[Lesson 2]Haus/Häuser");
}

TEST_CASE("no offer names a column of sections if there are to be none") {
    const std::string verbs = "go,went,gone,gehen,Week 1\nsee,saw,seen,sehen,Week 1\n"
                              "eat,ate,eaten,essen,Week 2\ntake,took,taken,nehmen,Week 2\n";
    CHECK(question("a.csv", verbs) == Holding{"--section-column 5"});
    CHECK(question("a.csv", verbs, {.no_sections = true}) == Holding{"--column 1"});
    CHECK_FALSE(contains(question("a.csv", verbs, {.no_sections = true}), "--section-column"));
}

TEST_CASE("--skip settles whether the first row is a header, and brings no other question") {
    const std::string sounds = "Tier,Laut\ncat,meow\ndog,woof\ncow,moo\n";
    CHECK(question("a.csv", sounds) == Holding{"--skip 1"});
    CHECK(imported("a.csv", sounds, {.skip = 1}) == "cat=meow/dog=woof/cow=moo");
    CHECK(imported("a.csv", sounds, {.skip = 0}) == "Tier=Laut/cat=meow/dog=woof/cow=moo");
    CHECK(imported("a.csv", "Eins,Zwei\n" + sounds, {.skip = 1}) ==
          "Tier=Laut/cat=meow/dog=woof/cow=moo");
    CHECK(imported("a.csv", "Term 1\nEnglish,French\ncat,chat\ndog,chien\n", {.skip = 1}) ==
          "cat=chat/dog=chien");
}

TEST_CASE("below a title that is skipped, a header is still looked for") {
    const std::string states =
        "Class 3B\nState,Capital\nTexas,Austin\nOhio,Columbus\nMaine,Augusta\n";
    CHECK(question("a.csv", states, {.skip = 1}) == Holding{"--skip 2"});
    CHECK(imported("a.csv", states, {.column = "State", .skip = 1}).starts_with("Texas"));
}

TEST_CASE("two labels may be a header, and are not taken for an entry in silence") {
    CHECK(question("a.csv", "Country,City\nFrance,Lyon\nSpain,Vigo\nPeru,Cusco\n") ==
          Holding{"--skip 1"});
    CHECK(imported("a.csv", "name,nombre\nage,edad\ndog,perro\n") ==
          "name=nombre/age=edad/dog=perro");
}

TEST_CASE("a clue does not come from the table beyond an empty column") {
    CHECK(imported("a.csv",
                   "German,English,,German,English\nKatze,cat,,Hund,dog\nEule,owl,,Kuh,cow\n",
                   {.column = "2"}) == "cat=Katze/owl=Eule");
    CHECK(imported("a.csv", "1,child,,children\n2,box,,boxes\n3,baby,,babies\n") ==
          "child=children/box=boxes/baby=babies");
}

TEST_CASE("--format csv with a separator keeps a quoted cell whole") {
    CHECK(imported("a.csv", "\"Paris, France\"\n\"Rome, Italy\"\n\"Oslo, Norway\"\n",
                   {.format = "csv", .separator = ","}) ==
          "Paris, France/Rome, Italy/Oslo, Norway");
}

TEST_CASE("naming the separator that a file has changes nothing") {
    CHECK(imported("a.txt", "cat,a pet;dog,it barks;cow,it moos", {.separator = ","}) ==
          "cat=a pet/dog=it barks/cow=it moos");
    CHECK(imported("a.txt", "cat\tKatze[sound:cat.mp3]\ndog\tHund[sound:dog.mp3]\n",
                   {.separator = "tab"}) == "cat=Katze/dog=Hund");
    CHECK(imported("a.csv", "\"word,clue\"\n\"cat,a pet\"\n\"dog,it barks\"\n\"cow,it moos\"\n",
                   {.separator = ","}) == "cat=a pet/dog=it barks/cow=it moos");
}

TEST_CASE("--format pairs does not pair up the lines of a list") {
    CHECK(imported("a.txt", "cat\ndog\nemu: a bird\nowl\nfox\nhen\n", {.format = "pairs"}) ==
          "cat/dog/emu=a bird/owl/fox/hen");
    CHECK(imported(
              "a.txt",
              "cat\na small pet that purrs\ndog\nit barks at the door\nhen\nit lays an egg daily\n",
              {.format = "pairs"})
              .starts_with("cat=a small pet that purrs/"));
}

TEST_CASE("meanings between full-width signs are no phrase, and do not displace an earlier clue") {
    CHECK(imported("a.csv",
                   "word,meaning_en,meaning_cn\n"
                   "querer,want,想要；希望；喜欢\n"
                   "hablar,speak,说话，讲话，交谈\n"
                   "vivir,live,生活、居住、存在\n") == "querer=want/hablar=speak/vivir=live");
}
