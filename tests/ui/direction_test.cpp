#include "hangman/text/replace.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/ui/frontends.hpp"
#include "support/sandbox.hpp"
#include "ui/board.hpp"
#include "ui/helpers.hpp"
#include "ui/screen/game_layout.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::ui;

namespace {

/// Returns the board from the left, with Latin capitals for its Hebrew letters.
std::string from_left(const std::string& word, const std::string& letters,
                      std::size_t columns = 80) {
    std::string board = text_of(board_lines(view_for(word, letters), columns));
    for (const auto& [part, with] :
         {std::pair("\u2800", " "), {"א", "A"}, {"ב", "B"}, {"ג", "G"}, {"ד", "D"}}) {
        board = text::replace_all(board, part, with);
    }
    return board;
}

/// Whether a terminal that reorders text would swap two of the row's right-to-left letters.
bool would_be_reordered(const Line& row) {
    bool is_in_run = false;
    for (const char32_t character : text::to_chars(row.text())) {
        const text::Direction direction = text::direction_of(character);
        if (is_in_run &&
            (direction == text::Direction::right_to_left || direction == text::Direction::digit)) {
            return true;
        }
        is_in_run = direction == text::Direction::right_to_left ||
                    (is_in_run && direction != text::Direction::left_to_right);
    }
    return false;
}

} // namespace

TEST_CASE("a right-to-left board reads from the right") {
    CHECK(from_left("אבג", "א") == "_ _ A\n");
    CHECK(from_left("אב גד", "אבג") == "_ G   B A\n");
    CHECK(from_left("אבג גד", "אבג", 8) == "G B A\n  _ G\n");
    CHECK(from_left("[אבג]", "אב") == "[ _ B A ]\n");
    CHECK(from_left("אבג (f.)", "אב") == "(f.)   _ B A\n");
}

TEST_CASE("digits and words of the other direction keep their own order") {
    CHECK(from_left("א1.2ב ג", "אב12") == "_   B 1 . 2 A\n");
    CHECK(from_left("אב xy z ג", "אבxyz") == "_   X Y   Z   B A\n");
    CHECK(from_left("x אב ג y", "xאבג") == "X   G   B A   _\n");
}

TEST_CASE("no terminal can move a cell or a key, whichever letters show") {
    for (const auto& [word, letters] :
         {std::pair("אבג ד12ה", "אבגד12זחט"), {"مدرسة كبيرة", "مدرسةكبزظ"}}) {
        for (const Size size : {Size{24, 8}, {40, 12}, {80, 24}, {120, 40}}) {
            app::Turn turn{view_for(word, letters)};
            turn.view.wrong.clear(); // That list is running text, which a terminal may reorder.
            GameDisplay display{themes()[0], {.has_symbols = true}};
            display.cursor = 3;
            for (const Line& row : game_frame(size, turn, {.takes_letters = true}, display).rows) {
                CHECK_FALSE_MESSAGE(would_be_reordered(row), row.text());
            }
        }
    }
}

TEST_CASE("the letter board starts at the right, and the arrows follow it") {
    const match::RoundView view = view_for("אבג");
    GameDisplay display{.cursor = 0};
    const std::string top = draw_keys(view, KeySize::packed, 40, display)[0].text();
    CHECK(top.find("א") > top.find("ב"));
    CHECK(key_after(Keystroke::Kind::left, view, display) == 1);
}

TEST_CASE("a pipe gets the board in the order in which it is read, with plain spaces") {
    const Lines lines = drawn_turn({view_for("אבג", "אב")}, *themes()[0], {});
    std::string piped;
    for (const Line& line : lines) {
        piped += render(line, {});
    }
    CHECK(test::contains(piped, "א ב _"));
}
