#include "hangman/text/utf8.hpp"
#include "hangman/ui/theme.hpp"
#include "ui/helpers.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hangman::ui;

TEST_CASE("with any number of lives, each miss changes the picture and the last completes it") {
    for (const Theme* theme : themes()) {
        CAPTURE(theme->name);
        for (int lives = 1; lives <= last_stage; ++lives) {
            std::set<std::string> pictures{text_of(draw_picture(*theme, view_for("a", "a")))};
            for (int misses = 0; misses <= lives; ++misses) {
                const std::string picture = text_of(draw_stage(*theme, misses, lives));
                CHECK(pictures.insert(picture).second);
                CHECK(hangman::text::is_ascii(picture));
            }
            CHECK(text_of(draw_stage(*theme, lives, lives)) == text_of(draw_stage(*theme, 10, 10)));
        }
    }
}

TEST_CASE("every picture fits its canvas") {
    for (const Theme* theme : themes()) {
        CAPTURE(theme->name);
        CHECK(widest(draw_picture(*theme, view_for("a", "a"))) <= picture_columns);
        for (int misses = 0; misses <= last_stage; ++misses) {
            CHECK(widest(draw_stage(*theme, misses, last_stage)) <= picture_columns);
        }
    }
}

TEST_CASE("no picture has blue, which can't be read on xterm's dark background") {
    for (const Theme* theme : themes()) {
        for (const Piece& piece : theme->pieces) {
            const std::string drawn = render(Line("x", {piece.colour}), {.has_colour = true});
            CHECK_MESSAGE(drawn.find("34m") == std::string::npos, theme->name);
        }
    }
}
