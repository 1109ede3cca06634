#include "hangman/ui/board.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::ui {
namespace {

using app::Tile;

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

Line face_of(const Tile& tile) {
    switch (tile.kind) {
    case Tile::Kind::hidden: return Line(tile.is_wide ? "＿" : "_", bold);
    case Tile::Kind::just_found: return Line(tile.text, {Colour::green, Weight::bold});
    case Tile::Kind::missed: return Line(tile.text, {Colour::red, Weight::reverse});
    default: return Line(tile.text, bold);
    }
}

/// The words of the board. One that is wider than `columns` comes in parts.
std::vector<Strip> words_of(const app::Scene& scene, std::size_t columns) {
    std::vector<Strip> words(1);
    std::size_t number = 0;
    for (const Tile& tile : scene.board) {
        Strip strip{face_of(tile)};
        if (scene.question && tile.is_cell()) {
            strip.numbers.add(text::pad(std::to_string(++number), 2), {Colour::cyan});
        }
        if (tile.kind == Tile::Kind::gap || words.back().width() + 1 + strip.width() > columns) {
            words.emplace_back();
        }
        if (tile.kind != Tile::Kind::gap) {
            words.back().join(strip, 1);
        }
    }
    std::erase_if(words, [](const Strip& word) { return word.width() == 0; });
    return words;
}

Line guesses_line(std::string_view label, const std::vector<std::string>& guesses, Colour colour) {
    return guesses.empty() ? Line(label).add(" none")
                           : Line(label).add(" " + text::join(guesses, " "), {colour});
}

} // namespace

Lines board_lines(const app::Scene& scene, std::size_t columns) {
    constexpr std::size_t word_gap = 3;
    std::vector<Strip> rows;
    for (const Strip& word : words_of(scene, columns)) {
        if (rows.empty() || rows.back().width() + word_gap + word.width() > columns) {
            rows.emplace_back();
        }
        rows.back().join(word, word_gap);
    }
    Lines lines;
    for (const Strip& row : rows) {
        lines.push_back(row.tiles);
        if (scene.question) {
            lines.push_back(row.numbers);
        }
    }
    return lines;
}

Line lives_line(const app::Scene& scene, const Appearance& appearance) {
    const int left = scene.lives - scene.misses;
    Line line("Lives: ");
    line.add(fmt::format("{} of {}", left, scene.lives),
             {left <= 1 ? Colour::red : Colour::plain, Weight::bold});
    for (int life = 0; life < scene.lives && appearance.has_symbols; ++life) {
        line.add(life == 0 ? "  " : "");
        line.add(life < left ? "♥" : "·", {life < left ? Colour::red : Colour::plain});
    }
    return line;
}

Line found_line(const app::Scene& scene) {
    return Line("Found: ")
        .add(fmt::format("{} of {}", scene.cells_found(), scene.cells()), bold)
        .add(scene.has_digit      ? " (it has digits)"
             : scene.cells() == 1 ? " letter"
                                  : " letters");
}

Line right_line(const app::Scene& scene) {
    return guesses_line("Right:", scene.right, Colour::green);
}

Line wrong_line(const app::Scene& scene) {
    return guesses_line("Wrong:", scene.wrong, Colour::red);
}

Lines clue_lines(const app::Scene& scene) {
    return scene.clue ? Lines{Line("Clue: ", {Colour::cyan, Weight::bold}).add(*scene.clue)}
                      : Lines{};
}

} // namespace hangman::ui
