#include "ui/screen/keys.hpp"

#include <doctest/doctest.h>

using namespace hangman::ui;
using Kind = Keystroke::Kind;

TEST_CASE("no byte of an escape sequence passes for a letter, however it is split") {
    for (const std::string sequence :
         {"\x1B[A", "\x1BOP", "\x1B[1;5C", "\x1B[15~", "\x1B[[B", "\x1BO2Q", "\x1B[2$", "\x1Bx",
          "\x1Bé", "\x1B[Z", "\x1B[<0;12;5M", "\x1B[<0;12;5m", "\x1B[M ab",
          "\x1B[200~abc\x1B[201~"}) {
        CAPTURE(sequence);
        std::string bytes;
        for (const char byte : sequence.substr(0, sequence.size() - 1)) {
            bytes += byte;
            REQUIRE_FALSE(take_keystroke(bytes, InputState::flowing));
        }
        bytes += sequence.back();
        bytes += 'k';
        const Kind kind = take_keystroke(bytes, InputState::flowing).value().kind;
        CHECK((kind != Kind::character && kind != Kind::escape));
        CHECK(bytes == "k");
    }
}

TEST_CASE("Esc alone is a key once the input pauses") {
    std::string bytes = "\x1B";
    CHECK(take_keystroke(bytes, InputState::paused).value().kind == Kind::escape);
}

TEST_CASE("a bad byte swallows nothing, and a letter keeps its marks") {
    std::string bytes = "\xE9மு";
    CHECK(take_keystroke(bytes, InputState::flowing).value().kind == Kind::other);
    CHECK(take_keystroke(bytes, InputState::flowing).value().text == "மு");
}

TEST_CASE("a word from an input method comes as a paste, and one character as a key") {
    for (const std::string word : {"図書館", "ｹﾞｰﾑ", "사과"}) {
        std::string bytes = word + "a";
        const Keystroke key = take_keystroke(bytes, InputState::flowing).value();
        CHECK(key.kind == Kind::paste);
        CHECK(key.text == word);
    }
    for (std::string bytes : {"図a", "ｹﾞ", "кот"}) {
        CHECK(take_keystroke(bytes, InputState::flowing).value().kind == Kind::character);
    }
}

TEST_CASE("a paste is text on one line") {
    std::string bytes = "\x1B[200~ice\ncream\r\x1B[201~";
    CHECK(take_keystroke(bytes, InputState::flowing).value().text == "ice cream");
}

TEST_CASE("a press of the left button is a click, in either report") {
    for (std::string bytes : {"\x1B[<0;12;5M", "\x1B[M ,%"}) {
        const Keystroke key = take_keystroke(bytes, InputState::flowing).value();
        CHECK((key.kind == Kind::click && key.place.row == 4 && key.place.column == 11));
    }
    for (std::string bytes : {"\x1B[<0;12;5m", "\x1B[<2;12;5M", "\x1B[<0;0;0M", "\x1B[<0;1M"}) {
        CHECK(take_keystroke(bytes, InputState::flowing).value().kind == Kind::other);
    }
}

TEST_CASE("a huge paste is ignored whole, and little of it is held while it comes") {
    std::string unread = "\x1B[200~";
    for (int chunk = 0; chunk < 1000; ++chunk) {
        unread += std::string(4096, 'a') + (chunk == 999 ? "\x1B[20" : "");
        REQUIRE_FALSE(take_keystroke(unread, InputState::flowing));
        REQUIRE(unread.size() < 1'100'000);
    }
    unread += "1~z";
    const Keystroke paste = take_keystroke(unread, InputState::flowing).value();
    CHECK((paste.kind == Kind::long_paste && paste.text.empty()));
    CHECK(unread == "z");
}

TEST_CASE("Shift-Tab is known from xterm and from the Linux console") {
    for (std::string bytes : {"\x1B[Z", "\x1B\t"}) {
        CHECK(take_keystroke(bytes, InputState::flowing).value().kind == Kind::back_tab);
    }
}
