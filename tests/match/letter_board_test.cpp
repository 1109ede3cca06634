#include "hangman/text/utf8.hpp"
#include "match/letter_board.hpp"
#include "match/played.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

using namespace hangman;

namespace {

/// The board for the list's first entry, with `+` after a hit and `-` after a miss.
std::string board_of(const std::string& file, const std::vector<std::string>& guesses = {}) {
    const words::WordList list(file);
    const text::Alphabet alphabet = list.alphabet(text::Accents::lenient);
    game::Round round({list.entry(0), alphabet}, 6);
    for (const std::string& letter : guesses) {
        round.guess(game::guess_of({letter}, alphabet));
    }
    match::LetterBoard letters(list, alphabet);
    letters.offer_for(round.puzzle());
    std::string board;
    for (const match::Key& key : letters.keys(round)) {
        using enum match::Key::State;
        board += key.text + (key.state == hit ? "+" : key.state == miss ? "-" : "");
    }
    return board;
}

} // namespace

TEST_CASE("the letter board is in the alphabet of the word in play") {
    CHECK(board_of("café\nёж", {"a", "b"}) == "A+B-CDEFGHIJKLMNOPQRSTUVWXYZ");
    CHECK(board_of("# letters: ñ\nR2") == "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ0123456789");
    CHECK(board_of("ήλιος") == "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
    CHECK(board_of("ёж") == "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
    CHECK(board_of("мак\nїжак") == "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ");
}

TEST_CASE("the letter board has the Hebrew, Arabic, Persian and Korean letters") {
    CHECK(board_of("שָׁלוֹם", {"מ"}) == "אבגדהוזחטיכלמ+נסעפצקרשת");
    CHECK(board_of("أسد") == "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى");
    CHECK(board_of("پیک") == "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء");
    CHECK(board_of("나무", {"ㄱ", "ㄴ", "힣"}) ==
          "ㄱ-ㄲㄴ+ㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ힣-");
}

TEST_CASE("in other scripts the answer's letters hide among decoys") {
    const std::string board = board_of("树木");
    CHECK((test::contains(board, "树") && test::contains(board, "木")));
    CHECK(text::to_chars(board).size() >= 24);
    CHECK(board_of("树木", {"一"}) == board + "一-");
}

TEST_CASE("each character of a short list has decoys near it") {
    const std::u32string board = text::to_chars(board_of("图书馆"));
    for (const char32_t own : std::u32string(U"图书馆")) {
        CHECK(std::ranges::count_if(board, [&](char32_t key) { return key / 64 == own / 64; }) > 4);
    }
}

TEST_CASE("the evil opponent offers all the kana of a list") {
    std::string list;
    for (char32_t kana = U'ぁ'; kana <= U'ん'; ++kana) {
        list += text::to_utf8(std::u32string{kana, U'ん', U'\n'});
    }
    CHECK(match::Played(match::make_evil, list.c_str()).view().keys.size() > 64);
}

TEST_CASE("the evil opponent offers a rare letter of the word that it switches to") {
    std::string list = "cafe\ncafé\n";
    for (int i = 0; i < 9000; ++i) {
        list += "elephant" + std::to_string(i) + '\n';
    }
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        match::Played game(match::make_evil, list.c_str(),
                           {.accents = text::Accents::strict,
                            .difficulty = game::Difficulty::low,
                            .seed = game::Seed{seed}});
        CHECK(game.type("e").type("e~").board() == "___É");
    }
}
