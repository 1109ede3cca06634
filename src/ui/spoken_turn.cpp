#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/ui/frontends.hpp"
#include "ui/board.hpp"

#include <algorithm>
#include <array>

namespace hangman::ui {
namespace {

using match::Tile;

/// Names a sign, since screen readers skip most punctuation.
std::string name_of_sign(const std::string& sign) {
    using namespace messages;
    constexpr std::string_view signs = ",.:;!?/\"()";
    constexpr std::array names{comma,         dot,   colon, semicolon,    exclamation_mark,
                               question_mark, slash, quote, open_bracket, close_bracket};
    if (const std::size_t at = signs.find(sign); sign.size() == 1 && at != std::string_view::npos) {
        return names[at]();
    }
    const char32_t character = text::first_char(sign);
    return text::is_hyphen(character)       ? hyphen()
           : text::is_apostrophe(character) ? apostrophe()
                                            : sign;
}

std::string spoken_name(const Tile& tile) {
    switch (tile.kind) {
    case Tile::Kind::hidden: return messages::blank();
    case Tile::Kind::gap: return messages::space();
    case Tile::Kind::sign: return name_of_sign(tile.text);
    default: return tile.text;
    }
}

} // namespace

Lines spoken_turn(const app::Turn& turn) {
    const match::RoundView& view = turn.view;
    const messages::Argument board{"board", text::join(view.board, ", ", spoken_name)};
    Lines lines = lines_of(turn.notes);
    if (view.result) {
        append(lines, lines_of(turn.ending));
        if (std::ranges::count(view.board, Tile::Kind::hidden, &Tile::kind) == 0) {
            lines.emplace_back(messages::spelled({board}));
        }
        if (view.result == game::Result::won && view.shows_points && !view.has_turns()) {
            lines.emplace_back(
                messages::spoken_score({{"points", view.score}, {"wins", view.tally.streak}}));
        }
        return lines;
    }
    const auto& sentence =
        view.has_digit ? messages::spoken_board_with_digits : messages::spoken_board;
    lines.emplace_back(sentence(view.cells(), {board}) + " " +
                       messages::spoken_lives(view.lives - view.misses));
    if (!view.right.empty() || !view.wrong.empty()) {
        lines.emplace_back(
            messages::spoken_guesses({{"found", view.cells_found()},
                                      {"right", guess_list(view.right, view.casing, ", ")},
                                      {"wrong", guess_list(view.wrong, view.casing, ", ")}}));
    }
    append(lines, clue_lines(view));
    // The price is said only at the start of a round, since each line takes time to hear.
    if (view.right.empty() && view.wrong.empty() && !match::has<game::Hint>(turn.events)) {
        if (view.next_hint == game::Hint::letter) {
            lines.emplace_back(messages::spoken_price_of_letter());
        } else if (view.next_hint == game::Hint::clue && view.clue_price() > 0) {
            lines.emplace_back(messages::spoken_price_of_clue(view.clue_price()));
        }
    }
    return lines;
}

} // namespace hangman::ui
