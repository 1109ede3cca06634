#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/ui/board.hpp"
#include "hangman/ui/turn.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hangman::ui {
namespace {

using app::Tile;

/// Screen readers skip most punctuation, so it is named.
std::string_view name_of_sign(std::string_view sign) {
    constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>({
        {",", "comma"},
        {".", "dot"},
        {":", "colon"},
        {";", "semicolon"},
        {"!", "exclamation mark"},
        {"?", "question mark"},
        {"/", "slash"},
        {"\"", "quote"},
        {"(", "open bracket"},
        {")", "close bracket"},
    });
    for (const auto& [written, name] : names) {
        if (sign == written) {
            return name;
        }
    }
    const char32_t character = text::first_char(sign);
    if (text::is_hyphen(character)) {
        return "hyphen";
    }
    return text::is_apostrophe(character) ? "apostrophe" : sign;
}

std::string_view spoken_name(const Tile& tile) {
    switch (tile.kind) {
    case Tile::Kind::hidden: return "blank";
    case Tile::Kind::gap: return "space";
    case Tile::Kind::sign: return name_of_sign(tile.text);
    default: return tile.text;
    }
}

} // namespace

Lines spoken_turn(const app::Scene& scene) {
    const std::string board = text::join(scene.board, ", ", spoken_name);
    Lines lines = lines_of(scene.notes);
    if (scene.result) {
        append(lines, lines_of(scene.ending));
        if (std::ranges::count(scene.board, Tile::Kind::hidden, &Tile::kind) == 0) {
            lines.emplace_back(fmt::format("Spelled: {}.", board));
        }
        return lines;
    }
    lines.emplace_back(fmt::format(
        "{}{}: {}. {}.", text::counted(scene.cells(), "letter"),
        scene.has_digit ? " and digits" : "", board,
        text::counted(static_cast<std::size_t>(scene.lives - scene.misses), "life", "lives")));
    if (!scene.right.empty() || !scene.wrong.empty()) {
        const auto guesses = [](const std::vector<std::string>& all) {
            return all.empty() ? "none" : text::join(all, ", ");
        };
        lines.emplace_back(fmt::format("{} found. Right: {}. Wrong: {}.", scene.cells_found(),
                                       guesses(scene.right), guesses(scene.wrong)));
    }
    append(lines, clue_lines(scene));
    return lines;
}

} // namespace hangman::ui
