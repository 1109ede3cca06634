#include "hangman/game/round.hpp"
#include "hangman/words/grammar.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::game;

namespace {

struct Table {
    Round round;

    explicit Table(std::string_view line, int lives = 6, const text::Alphabet& letters = {})
        : round(Puzzle(words::parse_line(line).entry(), letters), lives) {}

    [[nodiscard]] std::vector<Guess> parse(std::string_view line) const {
        return parse_guesses(line, round.puzzle());
    }

    /// The verdict on the last guess, or nothing if the line has none.
    std::optional<Verdict> type(std::string_view line) {
        std::optional<Verdict> verdict;
        for (const Guess& guess : parse(line)) {
            verdict = round.status() == Status::playing ? round.guess(guess) : verdict;
        }
        return verdict;
    }

    [[nodiscard]] std::string board() const {
        std::string shown;
        for (const text::Glyph& glyph : round.puzzle().glyphs()) {
            shown += round.is_hidden(glyph) ? "_" : glyph.text;
        }
        return shown;
    }
};

std::string after(std::string_view entry, std::string_view typed,
                  const text::Alphabet& alphabet = {}) {
    Table table(entry, 6, alphabet);
    table.type(typed);
    return table.board();
}

} // namespace

TEST_CASE("faults that other word games have shipped") {
    CHECK(after("Alabama", "a") == "A_a_a_a");
    CHECK(after("o’clock", "") == "_’_____");
    CHECK(after("o’clock", "o'clock") == "o’clock");
    CHECK(after("Straße", "") == "______");
    CHECK(after("Straße", "strasse") == "Straße");
    CHECK(after("Straße", "s t r a e") == "Straße");
    CHECK(after("σεισμός", "σ") == "σ__σ__ς");
    CHECK(after("İzmir", "") == "_____");
    CHECK(after("İzmir", "i z m r") == "İzmir");
    CHECK(after("montaña", "n", {"ñ", text::Accents::lenient}) == "__n____");
    CHECK(after("линейка", "и") == "_и_____");
    CHECK(after("ёлка", "елка") == "ёлка");
    CHECK(after("முடி", "") == "__");
    CHECK(after("\u1102\u1161\u1106\u116E", "") == "__");
    CHECK(after("\u1102\u1161\u1106\u116E", "나무") == "나무");
}

TEST_CASE("a right sequence makes all its letters guessed") {
    CHECK(after("singing", "ING") == "_inging");
    CHECK(after("ice cream", "e-c") == "_ce c_e__");
    CHECK(after("WALL·E", "wall·e") == "WALL·E");
    CHECK(after("Strasse", "straße") == "Strasse");
    CHECK(after("vitae", "vitæ") == "vitae");
    CHECK(after("cœur", "coeur") == "cœur");
    CHECK(after("שָׁלוֹם", "שלום").find('_') == std::string::npos);
}

TEST_CASE("only a new wrong guess costs a life") {
    Table table("cats");
    CHECK(table.type("z") == Verdict::wrong);
    CHECK(table.type("Z z z z z z") == Verdict::repeated);
    CHECK(table.type("dog") == Verdict::wrong);
    CHECK(table.type("D-O-G") == Verdict::repeated);
    CHECK(table.type("c,a") == Verdict::right);
    CHECK(table.type("ca") == Verdict::nothing_new);
    CHECK(table.type("á") == Verdict::repeated);
    CHECK(table.type("7") == Verdict::no_digits);
    CHECK(table.type("я") == Verdict::other_script);
    CHECK(table.type("cаt") == Verdict::other_script);
    for (const char* gibberish : {"", "!", "c!t", "\xFF", "a ! e"}) {
        CHECK(table.parse(gibberish).empty());
    }
    CHECK(table.round.misses() == 2);
    CHECK(table.round.moves().size() == 4);
    CHECK(table.type("o") == Verdict::wrong); // A wrong sequence says nothing of its letters.
}

TEST_CASE("digits are guesses where the answer has one") {
    Table table("R2-D2");
    CHECK(table.type("7") == Verdict::wrong);
    CHECK(table.type("2") == Verdict::right);
    CHECK(table.board() == "_2-_2");
}

TEST_CASE("the clue is free, then a letter costs a life") {
    Table table("otter | An Otter swims", 3);
    CHECK_FALSE(table.round.clue());
    CHECK(table.round.hint() == Hint::clue);
    CHECK(table.round.clue() == "An ___ swims");
    CHECK(table.round.misses() == 0);
    CHECK(table.round.hint() == Hint::letter);
    CHECK(table.round.hint() == Hint::letter);
    CHECK(table.round.hint() == Hint::last_life);
    CHECK(table.board() == "ott__");
    CHECK(table.round.lives_left() == 1);
}

TEST_CASE("hints never finish a word") {
    Table table("ox");
    CHECK(table.round.hint() == Hint::letter);
    CHECK(table.round.hint() == Hint::would_finish);
    CHECK(table.round.misses() == 1);
}

TEST_CASE("any valid entry can be won, whole or a letter at a time") {
    test::RandomText random(5);
    const std::vector<text::Alphabet> alphabets{
        {}, {"ñ ı ß", text::Accents::lenient}, {"", text::Accents::strict}};
    for (std::size_t i = 0; i < 3000; ++i) {
        const std::string word = random.word();
        if (!words::parse_line(word).has_entry()) {
            continue;
        }
        CAPTURE(word);
        Table whole(word, 1, alphabets[i % 3]);
        whole.type(word);
        REQUIRE(whole.round.status() == Status::won);
        Table by_letter(word, 1, alphabets[i % 3]);
        for (const text::Glyph& glyph : by_letter.round.puzzle().glyphs()) {
            by_letter.type(glyph.is_cell() ? glyph.key.text : "");
        }
        REQUIRE(by_letter.round.status() == Status::won);
    }
}

TEST_CASE("no guess costs more than one life, or hides a cell again") {
    test::RandomText random(6);
    for (int i = 0; i < 500; ++i) {
        Table table("a" + random.word());
        for (int turn = 0; turn < 20; ++turn) {
            const std::vector<Guess> guesses = table.parse(random.word());
            if (guesses.empty() || table.round.status() != Status::playing) {
                continue;
            }
            const Round before = table.round;
            const Verdict verdict = table.round.guess(guesses.front());
            REQUIRE(table.round.misses() - before.misses() == (verdict == Verdict::wrong ? 1 : 0));
            REQUIRE(table.round.hidden_cells() <= before.hidden_cells());
            REQUIRE(
                (verdict == Verdict::right || table.round.hidden_cells() == before.hidden_cells()));
        }
    }
}

TEST_CASE("Hebrew final forms go with their letters, and points don't count") {
    CHECK(after("שָׁלוֹם", "מ") == "___ם");
    CHECK(after("מים", "ם") == "מ_ם");
    CHECK(after("ךםןףץ", "כ מ נ פ צ") == "ךםןףץ");
    CHECK(Table("שָׁלוֹם").type("שלום") == Verdict::right);
    CHECK(Table("שלום").type("שׁ") == Verdict::right);
    const text::Alphabet strict("", text::Accents::strict);
    CHECK(after("מים", "מ", strict) == "מ_ם");
    CHECK(Table("שלום", 6, strict).type("שׁ") == Verdict::wrong);
}

TEST_CASE("each Arabic alef goes with alef, and the Persian kaf and yeh with the Arabic") {
    CHECK(after("أإآٱب", "ا") == "أإآٱ_");
    CHECK(after("باب", "أ") == "_ا_");
    CHECK(Table("كَتَبَ").type("كتب") == Verdict::right);
    CHECK(Table("كتب").type("تَ") == Verdict::right);
    CHECK(after("کیف", "ك ي") == "کی_");
    CHECK(after("كيف", "ک ی") == "كي_");
    const text::Alphabet strict("", text::Accents::strict);
    CHECK(after("أنا", "ا", strict) == "__ا");
    CHECK(after("کیف", "ك", strict) == "ک__");
    CHECK(after("آبا", "ا", {"آ", text::Accents::lenient}) == "__ا");
    CHECK(after("یبي", "ي", {"ی", text::Accents::lenient}) == "__ي");
}

TEST_CASE("the second letter of a ligature costs no life") {
    Table table("ĳs");
    CHECK(table.type("i") == Verdict::right);
    CHECK(table.board() == "ĳ_");
    CHECK(table.type("j") == Verdict::nothing_new);
    CHECK(table.round.misses() == 0);
    CHECK(Table("ĳs").type("j") == Verdict::right);
    CHECK(after("ĳs", "j") == "__");
    CHECK(Table("cœur").type("e") == Verdict::right);
    CHECK(Table("æg").type("e") == Verdict::wrong);
}

TEST_CASE("a jamo is a hit, and a syllable shows once all of its jamo are guessed") {
    Table table("사과");
    CHECK(table.type("ㅏ") == Verdict::right);
    CHECK(table.board() == "__");
    CHECK(table.type("ㅏ") == Verdict::repeated);
    CHECK(table.type("ㅅ") == Verdict::right);
    CHECK(table.board() == "사_");
    CHECK(table.type("ㄴ") == Verdict::wrong);
    table.type("ㄱ ㅗ");
    CHECK(table.round.status() == Status::won);

    CHECK(after("닭", "ㄷ ㅏ ㄹ ㄱ") == "닭");
    CHECK(after("닭", "ㄷ ㅏ ㄺ") == "닭");
    CHECK(after("사과", "ㄱ ㅘ") == "_과");
    CHECK(Table("고사").type("ㅘ") == Verdict::wrong);
    CHECK(Table("까").type("ㄱ") == Verdict::wrong);
    CHECK(after("사과", "과") == "_과");
    CHECK(Table("사과").type("고") == Verdict::wrong);
    CHECK(Table("가난").type("가나") == Verdict::wrong);
}
