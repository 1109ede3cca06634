// The numbers, letters and symbols that stand before the items of a list.
#include "hangman/text/replace.hpp"
#include "reading.hpp"

#include <fmt/format.h>

#include <array>

using namespace hangman;
using namespace hangman::test;

TEST_CASE("labels that count on are markers, whatever they count with") {
    for (const auto& [one, two, three, four] : {std::array{"A.", "B.", "C.", "D."},
                                                {"I.", "II.", "III.", "IV."},
                                                {"Q1.", "Q2.", "Q3.", "Q4."},
                                                {"#1", "#2", "#3", "#4"},
                                                {"①", "②", "③", "④"},
                                                {"1️⃣", "2️⃣", "3️⃣", "4️⃣"},
                                                {"★", "★", "★", "★"}}) {
        CAPTURE(one);
        const auto text =
            fmt::format("{} cat\n{} dog\n{} emu\n{} sea lion\n", one, two, three, four);
        CHECK(imported("a.txt", text) == "cat/dog/emu/sea lion");
        CHECK(imported("a.txt", text::replace_all(text, "\n", " - it lives\r\n"))
                  .ends_with("/emu=it lives/sea lion=it lives"));
    }
    CHECK(imported("a.csv", "A. cat\nB. dog\nC. emu\nD. fox") == "cat/dog/emu/fox");
    CHECK(imported("a.md", "A. cat\nB. dog\nC. emu\nD. fox") == "cat/dog/emu/fox");
}

TEST_CASE("initials and pictures that do not count on stay in their entries") {
    CHECK(imported("a.txt", "E. coli\nS. aureus\nT. rex\nC. elegans\nH. sapiens")
              .starts_with("E. coli/S. aureus/"));
    CHECK(imported("a.txt", "🐱 cat\n🏠 house\n🍎 apple\n🚗 car").starts_with("🐱 cat/"));
    CHECK(imported("a.txt", "A. cat\nB. dog\nC. emu\nD. fox", {.format = "words"})
              .starts_with("A. cat/"));
}

TEST_CASE("a number may have any usual sign after it, and a letter may be of any alphabet") {
    for (const std::string_view text :
         {"1 – cat\n2 – dog\n3 – emu", "1/ cat\n2/ dog\n3/ emu", "1 . cat\n2 . dog\n3 . emu",
          "1 ) cat\n2 ) dog\n3 ) emu", "а) cat\nб) dog\nв) emu", "[ ] cat\n[x] dog\n[ ] emu",
          "1. cat ......\n2. dog ......\n3. emu ......",
          "1. cat . . . .\n2. dog . . . .\n3. emu . . . . ."}) {
        CHECK(imported("a.txt", text) == "cat/dog/emu");
    }
}

TEST_CASE("a run of words may have a bullet") {
    CHECK(imported("a.txt", "Pets\n- cat, dog, rat\nFood\n- egg, jam, pie", {.format = "split"}) ==
          "[Pets]cat/dog/rat/[Food]egg/jam/pie");
}

TEST_CASE("an initial before its count is a word, and no marker") {
    CHECK(imported("a.txt", "the 90\nof 80\nj. 70\nand 60", {.format = "counted"}) ==
          "the/of/j./and");
}

TEST_CASE("labels count on past nine") {
    CHECK(imported("a.txt", "Q8. cat\nQ9. dog\nQ10. emu\nQ11. fox\n") == "cat/dog/emu/fox");
    CHECK(imported("a.txt", "Q07. cat\nQ08. dog\nQ09. emu\nQ10. fox\n") == "cat/dog/emu/fox");
}

TEST_CASE("the Arabic tatweel is a sign, though Unicode files it as a letter") {
    CHECK(question("a.txt", "كتاب ـ شيء يقرأ\nقلم ـ أداة كتابة\nبيت ـ مكان سكن\nباب ـ مدخل "
                            "البيت\nشمس ـ نجم النهار\n") == Holding{"ـ"});
}

TEST_CASE("two parts of speech after a word are its note, and no clue") {
    CHECK(imported("a.txt", "fast (adj adv)\nrun (noun verb)\n") ==
          "fast (adj adv)/run (noun verb)");
}
