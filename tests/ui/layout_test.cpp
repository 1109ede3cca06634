#include "hangman/text/utf8.hpp"
#include "hangman/ui/frontends.hpp"
#include "support/random_text.hpp"
#include "support/sandbox.hpp"
#include "ui/board.hpp"
#include "ui/helpers.hpp"
#include "ui/screen/game_layout.hpp"
#include "ui/screen/menu_layout.hpp"
#include "ui/screen/page_layout.hpp"
#include "ui/screen/tiles.hpp"
#include "ui/screen/words_screen.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hangman;
using namespace hangman::ui;

namespace {

std::string screen_of(Size size, const app::Turn& turn,
                      Appearance appearance = {.has_symbols = true}) {
    GameDisplay display{themes()[0], appearance};
    return text_of(game_frame(size, turn, {.takes_letters = true}, display).rows);
}

} // namespace

TEST_CASE("the board is spaced, and wraps between words") {
    CHECK(text_of(board_lines(view_for("cats", "cts"), 80)) == "C _ T S\n");
    CHECK(text_of(board_lines(view_for("o'er the_sea", "e"), 16)) == "_ ' E _   _ _ E\n_ E _\n");
    CHECK(board_lines(view_for("나무"), 80)[0].width() ==
          board_lines(view_for("나무", "나"), 80)[0].width());
}

TEST_CASE("the screen reader's board is a sentence") {
    CHECK(spoken_turn({view_for("pasta", "ptxz")})[0].text() ==
          "5 letters: P, blank, blank, T, blank. 4 lives.");
    CHECK(spoken_turn({view_for("a-b c", "a")})[0].text() ==
          "3 letters: A, hyphen, blank, space, blank. 6 lives.");
}

TEST_CASE("text wraps at spaces and keeps its indent") {
    CHECK(text_of(wrap({Line("  one two three abcdefghijkl")}, 10)) ==
          "  one two\n  three\n  abcdefgh\n  ijkl\n");
}

TEST_CASE("the word is as large as the screen allows, and the art goes first") {
    const app::Turn turn{view_for("cats", "cz")};
    const std::string usual = screen_of({80, 24}, turn);
    CHECK(test::count_of(usual, "│ _ │") == 3);
    CHECK(test::contains(usual, "====="));
    CHECK_FALSE(test::contains(usual, "█"));
    CHECK_FALSE(test::contains(usual, "Wrong:"));
    CHECK(test::contains(screen_of({120, 40}, turn), "██"));
    CHECK(test::count_of(screen_of({40, 12}, turn), "│ _ │") == 3);
    CHECK_FALSE(test::contains(screen_of({40, 12}, turn), "====="));
    CHECK(test::contains(screen_of({24, 8}, turn), "C _ _ _"));
    CHECK(test::contains(screen_of({20, 5}, turn), "Too small"));
    CHECK(text::is_ascii(screen_of({120, 40}, turn, {})));
}

TEST_CASE("long phrases and other scripts fall back to tiles") {
    for (const char* word : {"ёж a", "pneumonoultramicrosco a"}) {
        const std::string screen = screen_of({120, 40}, {view_for(word, "a")});
        CHECK_FALSE(test::contains(screen, "█"));
        CHECK(test::contains(screen, "_"));
    }
}

TEST_CASE("no two large letters look alike") {
    std::set<Bitmap> seen;
    for (const text::Glyph& glyph :
         text::Alphabet().split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789ÉÈÊËÑÇ'-")) {
        CHECK_MESSAGE(seen.insert(bitmap_of(glyph.text).value()).second, glyph.text);
    }
}

TEST_CASE("the smallest screen holds a phrase, and puts the clue before any note") {
    CHECK(test::count_of(screen_of({24, 8}, {view_for("get the ball rolling")}), "_") == 17);
    app::Turn turn{view_for("giraffe | Tall animal", "?")};
    turn.notes = {{"Another ? trades a life for a letter, and this note goes on and on."}};
    CHECK(test::contains(screen_of({24, 8}, turn), "Clue: Tall animal"));
}

TEST_CASE("a click on a letter of the board picks that letter") {
    for (const Size size : {Size{40, 12}, {80, 24}, {120, 40}}) {
        GameDisplay display{themes()[0], {}};
        const Frame frame = game_frame(size, {view_for("cats")}, {.takes_letters = true}, display);
        const auto row = std::ranges::find_if(
            frame.rows, [](const Line& line) { return test::contains(line.text(), "Q"); });
        REQUIRE(row != frame.rows.end());
        CHECK(clicked(frame,
                      {static_cast<std::size_t>(row - frame.rows.begin()), row->text().find('Q')})
                  .item == 16);
        CHECK(clicked(frame, {0, 0}).kind == Keystroke::Kind::other);
    }
}

TEST_CASE("up and down move by a row of the letter board, and stop at its edges") {
    using enum Keystroke::Kind;
    const app::Turn turn{view_for("cats")};
    GameDisplay display{themes()[0], {}};
    game_frame({80, 24}, turn, {.takes_letters = true}, display);
    const auto after = [&](char letter, Keystroke::Kind arrow) {
        display.cursor = letter - 'A';
        return turn.view.keys[key_after(arrow, turn.view, display)].text;
    };
    CHECK(after('B', down) == "K");
    CHECK(after('K', up) == "B");
    CHECK(after('B', up) == "B");
    CHECK(after('R', down) == "Z");
    CHECK(after('S', down) == "S");
}

TEST_CASE("a screen with no room for the letter board shows the cursor's row of it") {
    GameDisplay display{.theme = themes()[0], .cursor = 9};
    const Frame frame = game_frame({24, 8}, {view_for("cats")}, {.takes_letters = true}, display);
    CHECK(test::contains(text_of(frame.rows), " I >J< K "));
}

TEST_CASE("the screen has points in a classic game, and none in practice") {
    const auto screen = [](auto make) {
        const auto match = make({.list = words::WordList("cat | A pet")});
        match->start();
        return screen_of({80, 24}, {match->view()});
    };
    for (const char* part : {"Score", "Worth", "point"}) {
        CHECK(test::contains(screen(match::make_classic), part));
        CHECK_FALSE(test::contains(screen(match::make_practice), part));
    }
}

TEST_CASE("an animation changes the screen, and ends on the still one") {
    app::Turn turn{view_for("cats", "c")};
    turn.events = {match::Guessed{{}, game::Verdict::right, 1}};
    GameDisplay display{themes()[0], {.has_symbols = true}, Animation(turn)};
    std::set<std::string> frames;
    const auto draw = [&] {
        return text_of(game_frame({80, 24}, turn, {.takes_letters = true}, display).rows);
    };
    for (; display.animation.is_running(); display.animation.advance()) {
        REQUIRE(frames.size() < 20);
        frames.insert(draw());
    }
    CHECK(frames.size() > 1);
    CHECK(draw() == screen_of({80, 24}, turn));
}

TEST_CASE("no frame spills over its screen, and a game shows every cell, or scrolls") {
    test::RandomText random(8);
    const auto text = [&](std::size_t most_words) {
        std::string words = "a";
        for (std::size_t left = random.below(most_words); left > 0; --left) {
            words += random.word();
        }
        return words;
    };
    const words::WordList list("cat | " + std::string(300, 'x') + "\n## A\n字字字");
    words::Browser rows(list, "");
    rows.search_more();
    app::WordsCursor cursor;
    for (int i = 0; i < 400; ++i) {
        const Size size{1 + random.below(220), 1 + random.below(55)};
        app::Turn turn{
            view_for(text(20) + (i % 5 == 0 ? " (a note that goes on and on and on)" : ""))};
        turn.view.contestants.assign(random.below(7), {text(4)});
        turn.view.clue = text(60);
        turn.title = text(20);
        turn.notes = {{text(30)}, {text(5)}};
        turn.view.keys.assign(random.below(45), {"Ж"});
        app::Menu menu{text(9), std::vector<app::MenuItem>(12, {text(9), text(30)}),
                       random.below(13)};
        menu.is_top = i % 2 == 0;
        GameDisplay display{themes()[1], {.has_symbols = i % 3 > 0}};
        Scroll scroll;
        scroll.move(Keystroke::Kind::end);
        cursor = {text(30), random.below(5), cursor.top};
        const std::vector<Frame> frames{
            game_frame(size, turn, {text(9), {{messages::key_leave()}}, text(30)}, display),
            menu_frame(size, menu, draw_stage(*themes()[2], 0, 6), turn.notes, display.appearance),
            question_frame(size, text(9), {text(30), text(30)}, turn.notes),
            page_frame(size, text(9), Lines(30, Line(text(30))), scroll, Button::Kind::enter),
            words_frame(size, text(9), rows, cursor, i % 2 == 0 ? turn.notes : app::Messages{})};
        for (const Frame& frame : frames) {
            REQUIRE(frame.rows.size() <= size.rows);
            REQUIRE(widest(frame.rows) <= size.columns);
            REQUIRE(frame.cursor.value_or(Point{}).column < size.columns);
        }
        const std::string game = text_of(frames[0].rows);
        REQUIRE(frames[0].is_too_small == (size.columns < 24 || size.rows < 8));
        REQUIRE((frames[0].is_too_small || display.scroll ||
                 test::count_of(game, "_") + test::count_of(game, "＿") >=
                     static_cast<std::size_t>(turn.view.cells())));
    }
}

TEST_CASE("on a narrow menu, a short detail has its label and a short label is not cut") {
    const app::Menu menu{.title = "Settings",
                         .items = {{"Lives", "six"}, {"A label that is too long", "a value"}}};
    const std::string screen = text_of(menu_frame({24, 10}, menu, {}, {}, {}).rows);
    CHECK(test::contains(screen, "Lives: six"));
    CHECK(test::contains(screen, "1  Lives" + std::string(14, ' ') + '\n'));
}

TEST_CASE("an ending that does not fit shows that there is more") {
    app::Turn turn{view_for("cat", "cat")};
    turn.ending.assign(9, {"A line"});
    CHECK(test::contains(screen_of({24, 8}, turn), "..."));
    turn.ending.resize(1);
    CHECK_FALSE(test::contains(screen_of({24, 8}, turn), "..."));
}
