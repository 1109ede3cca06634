#include "hangman/match/match.hpp"
#include "hangman/ui/board.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/screen/game_layout.hpp"
#include "hangman/ui/screen/page_layout.hpp"
#include "hangman/ui/screen/words_screen.hpp"
#include "support/random_text.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::ui;

namespace {

match::RoundView view_for(const std::string& word, const std::string& letters = "") {
    const auto match = match::make_host({});
    match->start();
    match->apply(match::Secret{word});
    for (const text::Glyph& glyph : text::Alphabet().split(letters)) {
        match->apply(match->parse(glyph.text));
    }
    return match->view();
}

std::string text_of(const Lines& lines) {
    std::string text;
    for (const Line& line : lines) {
        text += line.text() + '\n';
    }
    return text;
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

TEST_CASE("the art goes when the screen is small, and a tiny one says so") {
    const auto screen = [](Size size) {
        return text_of(game_frame(size, {view_for("cats", "c")}, {}, *themes()[0], {}).rows);
    };
    CHECK(test::contains(screen({80, 24}), "====="));
    CHECK_FALSE(test::contains(screen({40, 12}), "====="));
    CHECK(test::contains(screen({40, 12}), "C _ _ _"));
    CHECK(test::contains(screen({20, 5}), "Too small"));
}

TEST_CASE("no frame spills over its screen, and a game shows every cell or says it is too small") {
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
    std::size_t top = 0;
    for (int i = 0; i < 400; ++i) {
        const Size size{1 + random.below(120), 1 + random.below(40)};
        app::Turn turn{view_for(text(20))};
        turn.view.clue = text(60);
        turn.title = text(20);
        turn.notes = {{text(30)}, {text(5)}};
        turn.view.keys.assign(random.below(45), {"Ж"});
        const app::Menu menu{text(9), std::vector<app::MenuItem>(12, {text(9), text(30)}),
                             random.below(13)};
        Scroll scroll;
        scroll.move(Keystroke::Kind::end);
        const std::vector<Frame> frames{
            game_frame(size, turn, {text(9), {messages::key_leave}, text(30)}, *themes()[1],
                       {.has_symbols = true}),
            menu_frame(size, menu, draw_victory(*themes()[2]), turn.notes),
            question_frame(size, text(9), {text(30), text(30)}, turn.notes),
            page_frame(size, text(9), Lines(30, Line(text(30))), scroll),
            words_frame(size,
                        {text(9),
                         rows,
                         {text(30), random.below(5)},
                         i % 2 == 0 ? turn.notes : app::Messages{}},
                        top)};
        for (const Frame& frame : frames) {
            REQUIRE(frame.rows.size() <= size.rows);
            REQUIRE(widest(frame.rows) <= size.columns);
            REQUIRE(frame.cursor.value_or(Point{}).column < size.columns);
        }
        const std::string game = text_of(frames[0].rows);
        REQUIRE((frames[0].is_too_small || test::count_of(game, "_") + test::count_of(game, "＿") >=
                                               static_cast<std::size_t>(turn.view.cells())));
    }
}
