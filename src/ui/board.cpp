#include "hangman/ui/board.hpp"

#include "hangman/app/narrator.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

using match::Tile;

/// A tile or a run of them, and the numbers to go under it.
struct Strip {
    Line tiles;
    Line numbers;

    [[nodiscard]] std::size_t width() const { return std::max(tiles.width(), numbers.width()); }

    void join(const Strip& more, std::size_t gap) {
        const std::size_t start = width() == 0 ? 0 : width() + gap;
        tiles.pad_to(start).add(more.tiles);
        if (more.numbers.width() > 0) {
            numbers.pad_to(start).add(more.numbers);
        }
    }
};

Line draw_tile(const Tile& tile) {
    switch (tile.kind) {
    case Tile::Kind::hidden: return Line(tile.is_wide ? "＿" : "_", bold);
    case Tile::Kind::just_found: return Line(tile.text, {Colour::green, Weight::bold});
    case Tile::Kind::missed: return Line(tile.text, {Colour::red, Weight::reverse});
    default: return Line(tile.text, bold);
    }
}

bool is_numbered(const match::RoundView& view) {
    return !view.result && view.question != match::Question::guess;
}

/// Returns the words of the board. One that is wider than `columns` comes in parts.
std::vector<Strip> words_of(const match::RoundView& view, std::size_t columns) {
    std::vector<Strip> words(1);
    std::size_t number = 0;
    for (const Tile& tile : view.board) {
        Strip strip{draw_tile(tile)};
        if (is_numbered(view) && tile.is_cell()) {
            strip.numbers.add(text::pad(std::to_string(++number), 2), {Colour::cyan});
        }
        if (tile.kind == Tile::Kind::gap || words.back().width() + 1 + strip.width() > columns) {
            words.emplace_back();
        }
        if (tile.kind != Tile::Kind::gap) {
            words.back().join(strip, 1);
        }
    }
    for (const Line& part : wrap({Line(view.note)}, columns)) {
        words.push_back({part});
    }
    std::erase_if(words, [](const Strip& word) { return word.width() == 0; });
    return words;
}

Line guesses_line(messages::Text label, const match::Guesses& guesses, text::Casing casing,
                  Colour colour) {
    const std::string list = guess_list(guesses, casing, " ");
    return highlighted(label({{"guesses", list}}), list,
                       {guesses.empty() ? Colour::plain : colour});
}

} // namespace

Lines board_lines(const match::RoundView& view, std::size_t columns) {
    constexpr std::size_t word_gap = 3;
    std::vector<Strip> rows;
    for (const Strip& word : words_of(view, columns)) {
        if (rows.empty() || rows.back().width() + word_gap + word.width() > columns) {
            rows.emplace_back();
        }
        rows.back().join(word, word_gap);
    }
    Lines lines;
    for (const Strip& row : rows) {
        lines.push_back(row.tiles);
        if (is_numbered(view)) {
            lines.push_back(row.numbers);
        }
    }
    return lines;
}

Line lives_line(const match::RoundView& view, const Appearance& appearance) {
    const int left = view.lives - view.misses;
    const std::string share = messages::share({{"part", left}, {"whole", view.lives}});
    Line line = highlighted(messages::lives({{"share", share}}), share,
                            {left <= 1 ? Colour::red : Colour::plain, Weight::bold});
    for (int life = 0; life < view.lives && appearance.has_symbols; ++life) {
        line.add(life == 0 ? "  " : "");
        line.add(life < left ? "♥" : "·", {life < left ? Colour::red : Colour::plain});
    }
    return line;
}

Line found_line(const match::RoundView& view) {
    const std::string share =
        messages::share({{"part", view.cells_found()}, {"whole", view.cells()}});
    return highlighted(view.has_digit ? messages::found_with_digits({{"share", share}})
                                      : messages::found(view.cells(), {{"share", share}}),
                       share, bold);
}

std::string guess_list(const match::Guesses& guesses, text::Casing casing,
                       std::string_view between) {
    const auto show = [&](const game::Guess& guess) { return app::shown_guess(guess, casing); };
    return guesses.empty() ? messages::no_guesses() : text::join(guesses, between, show);
}

Line right_line(const match::RoundView& view) {
    return guesses_line(messages::right_guesses, view.right, view.casing, Colour::green);
}

Line wrong_line(const match::RoundView& view) {
    return guesses_line(messages::wrong_guesses, view.wrong, view.casing, Colour::red);
}

Lines clue_lines(const match::RoundView& view) {
    Lines lines;
    if (!view.section.empty() && !view.result) {
        lines.push_back(
            highlighted(messages::category({{"section", view.section}}), view.section, {}, accent));
    }
    if (view.clue && !view.result) {
        lines.push_back(
            highlighted(messages::clue({{"clue", *view.clue}}), *view.clue, {}, accent));
    }
    return lines;
}

} // namespace hangman::ui
