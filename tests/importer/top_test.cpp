// Whether the first row is an entry, a title or a header.
#include "importer/reading.hpp"

using namespace hangman;
using namespace hangman::test;

TEST_CASE("a first entry that is also a column's name is not dropped in silence") {
    for (const std::string_view text :
         {"answer\nbecause\nbelieve\nfriend\nisland\n",
          "die Antwort,answer\nder Hund,dog\ndas Haus,house\nrot,red\n"}) {
        CHECK(question("a.csv", text) == Holding{"--skip 0"});
        CHECK(imported("a.csv", text, {.skip = 0}).starts_with(text.substr(0, 6)));
    }
    CHECK(imported("a.txt", "answer - reply\nbig - large\nfast - quick\n") ==
          "answer=reply/big=large/fast=quick");
}

TEST_CASE("a header is one though a name of it is known only in part") {
    CHECK(imported("a.csv", "Scrambled word,Answer\ntca,cat\ngdo,dog\nsuohe,house\n")
              .starts_with("cat"));
    CHECK(imported("a.txt", "key term: definition\ncat: a pet\nowl: a bird\nfig: a fruit\n")
              .starts_with("cat=a pet"));
}

TEST_CASE("a clear header is one even under --skip 0") {
    CHECK(imported("a.csv", "word,clue\ncat,a pet\n", {.skip = 0}) == "cat=a pet");
    CHECK(imported("a.csv", "question,answer\nWhat purrs?,cat\n", {.skip = 0}) ==
          "cat=What purrs?");
}

TEST_CASE("a first entry that could head no such list brings no question") {
    CHECK(imported("a.csv", "sentence\nsurprise\nweight\n") == "sentence/surprise/weight");
    CHECK(imported("a.csv", "a\nand\naway\nbig\nblue\ncan\ncome\ndown\n").starts_with("a/and/"));
    CHECK(imported("a.txt", "der Rücken - back\nder Hund - dog\ndie Katze - cat\n")
              .starts_with("der Rücken=back/"));
}

TEST_CASE("a line that names the words and stands out heads a plain list") {
    CHECK(imported("a.txt", "Words\nbecause\nfriend\npeople\nisland\n") ==
          "because/friend/people/island");
    CHECK(imported("a.txt", "Greek\nmyth\ntemple\noracle\nhero\n").starts_with("Greek/"));
}

TEST_CASE("a first row that alone lacks a clue may be a title, unless it is in a word file") {
    const auto list = [](std::string_view sign) {
        std::string text = "Quiz Time\n";
        for (const char* word : {"Paris", "Rome", "Oslo", "Lima", "Cairo", "Delhi"}) {
            text.append(word).append(sign).append("Which city is ") +=
                std::string(word + 1) + "?\n";
        }
        return text;
    };
    CHECK(question("a.csv", list(",")) == Holding{"--skip 1"});
    CHECK(imported("a.txt", list(" | ")).starts_with("Quiz Time/"));
}

TEST_CASE("a title in the column of the rows' numbers brings no question") {
    CHECK(imported("a.csv", "Inglês 6º ano,,\n1,Monday,segunda\n2,Tuesday,terça\n3,Sunday,domingo\n"
                            "4,red,vermelho\n5,green,verde\n6,blue,azul\n")
              .starts_with("Monday=segunda/"));
}

TEST_CASE("the header of one column opens no section, and the headings below it do") {
    CHECK(
        imported("a.csv",
                 "Word\nbecause\nfriend\npeople\n\nEgypt\nlibrary\nminute\n\nsurprise\nweight\n") ==
        "because/friend/people/Egypt/library/minute/surprise/weight");
    CHECK(imported("a.csv", "Word\nWeek 1\nRome\nOslo\nLima\nWeek 2\nCairo\nDelhi\nParis\n") ==
          "[Week 1]Rome/Oslo/Lima/[Week 2]Cairo/Delhi/Paris");
}

TEST_CASE("a word with a bar and a clue is not the meaning of the heading above it") {
    CHECK(imported(
              "a.md",
              "## Fruit\n- fig | it is small and sweet.\n## Pets\n- cat | it purrs by the fire.\n"
              "## Birds\n- owl | it hoots at night.\n")
              .starts_with("[Fruit]fig=it is"));
}

TEST_CASE("a header that is given again in another language is no entry") {
    const std::string rows =
        "gato,cat\nperro,dog\ncasa,house\nmesa,table\nagua,water\npan,bread\nsol,sun\n";
    for (const std::string top :
         {"Word,Meaning\nPalabra,Significado\n", "Word,Clue\n单词,意思\n",
          "Spanish,English\nEspañol,Inglés\n", "Word,Clue,Seen\nMot,Indice,Vu\n"}) {
        CAPTURE(top);
        CHECK(imported("a.csv", top + rows).starts_with("gato=cat/perro=dog/"));
    }
}

TEST_CASE("an entry below the header stays, though its cells could name columns") {
    CHECK(imported("a.csv", "Word,Hint\nanswer,question\ncat,a pet\n") ==
          "answer=question/cat=a pet");
    CHECK(imported("a.csv", "Word,Hint\nAnswer,Question\nCat,A pet\nDog,It barks\n")
              .starts_with("Answer=Question/"));
    CHECK(imported("a.csv", "Word,Hint\nBegriff,Definition\nKatze,Cat\nHund,Dog\n", {.skip = 0})
              .starts_with("Begriff=Definition/"));
    CHECK(imported("a.csv", "English,German\nFrench,Französisch\nCat,Katze\n", {.skip = 1}) ==
          "French=Französisch/Cat=Katze");
    CHECK(imported("a.csv", "Word,Meaning\nKatze,Cat\nBegriff,Definition\n") ==
          "Katze=Cat/Begriff=Definition");
}

TEST_CASE("a language's name heads a plain list that is in another script") {
    CHECK(imported("a.txt", "Simplified Chinese\n你好\n谢谢\n再见\n老师\n学生\n朋友\n中国\n") ==
          "你好/谢谢/再见/老师/学生/朋友/中国");
    CHECK(imported("a.txt", "한국어\n사과\n학교\n친구\n").starts_with("한국어/"));
}

TEST_CASE("the words of a name count though its script joins them") {
    CHECK(imported("a.csv", "中文意思,英文单词\n猫,cat\n狗,dog") == "cat=猫/dog=狗");
    CHECK(imported("a.csv", "英文单词,例句翻译,中文意思\ncat,猫在睡觉,猫\ndog,狗在叫,狗") ==
          "cat=猫/dog=狗");
    CHECK(imported("a.csv", "课本,textbook\n猫,cat\n狗,dog").starts_with("课本=textbook/"));
}

TEST_CASE("one word with a capital above the first typed heading is the title") {
    for (const char* gap : {"\n", "\n\n"}) {
        CHECK(imported("a.txt", "Spanish" + std::string(gap) +
                                    "Week 1\ncat\ndog\nemu\n\nWeek 2\nred\ntan\npink") ==
              "[Week 1]cat/dog/emu/[Week 2]red/tan/pink");
    }
    CHECK(imported("a.txt", "fox\nWeek 1\ncat\ndog\nemu\n\nWeek 2\nred\ntan\npink")
              .starts_with("fox/[Week 1]cat/"));
    CHECK(imported("a.txt", "Paris\n\n## Pets\ncat\ndog\nemu\n\n## Colours\nred\ntan\npink")
              .starts_with("Paris/[Pets]cat/"));
}
