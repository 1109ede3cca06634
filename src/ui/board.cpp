#include "ui/board.hpp"

#include "hangman/app/narrator.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/replace.hpp"
#include "ui/board_layout.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

BoardPiece tile_as_text(const match::Tile& tile, std::size_t /*place*/) {
    using enum match::Tile::Kind;
    const Style style = tile.kind == just_found ? Style{Colour::green, Weight::bold}
                        : tile.kind == missed   ? Style{Colour::red, Weight::reverse}
                        : tile.kind == note     ? Style{}
                                                : bold;
    Lines lines{Line(tile.kind != hidden ? tile.text : tile.is_wide ? "＿" : "_", style)};
    if (tile.number > 0) {
        lines.emplace_back(text::pad(std::to_string(tile.number), 2), Style{Colour::cyan});
    }
    return {lines, widest(lines)};
}

} // namespace

Lines board_lines(const match::RoundView& view, std::size_t columns, Spacing spacing) {
    // Numbers need gaps, and without one some terminals would move a right-to-left letter.
    const bool is_tight = spacing == Spacing::tight && (view.result || !view.computer_guesses) &&
                          !has_reversible_tile(view);
    const BoardLayout layout{columns, is_tight ? 0U : 1U, is_tight ? 1U : 3U, columns,
                             tile_as_text};

    const std::vector<BoardPiece> rows = lay_out_board(view, layout);
    Lines lines;
    for (const BoardPiece& row : rows) {
        const std::size_t spare =
            std::ranges::max_element(rows, {}, &BoardPiece::width)->width - row.width;
        append(lines, side_by_side({}, row.lines, view.reads_from_right() ? spare : 0));
    }
    return lines;
}

std::string score_text(const match::RoundView& view) {
    if (view.computer_guesses) {
        return messages::won_and_lost({{"won", view.tally.won}, {"lost", view.tally.lost}});
    }
    if (view.has_turns()) {
        return app::name_and_score(view.contestants[view.turn]);
    }
    const std::string points = messages::grouped(static_cast<std::size_t>(view.score));
    return (view.shows_points ? messages::score({{"points", points}}) + "  " : "") +
           messages::streak({{"wins", view.tally.streak}});
}

std::string hint_price(const match::RoundView& view, Spacing spacing) {
    using namespace messages;
    const bool is_short = spacing == Spacing::tight;
    if (view.result || view.next_hint == game::Hint::last_life) {
        return {};
    }
    if (view.next_hint == game::Hint::letter) {
        return is_short ? short_price_of_letter() : price_of_letter();
    }
    if (const int price = view.clue_price(); price > 0) {
        return is_short ? short_price_of_clue({{"points", price}}) : price_of_clue(price);
    }
    return is_short ? short_price_of_tip() : price_of_tip();
}

Lines result_lines(app::Messages result, const Appearance& appearance) {
    using namespace match;
    // The four squares differ in brightness or shape, so that they need no eye for colour.
    for (const auto& [mark, square] :
         {std::pair(hit_mark, "🟩"), {miss_mark, "⬛"}, {letter_mark, "🔎"}, {clue_mark, "💡"}}) {
        for (app::Message& line : result) {
            line.text = text::replace_all(line.text, mark, appearance.has_emoji() ? square : mark);
        }
    }
    return lines_of(result);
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

Line guesses_line(messages::Text sentence, const match::Guesses& guesses, text::Casing casing,
                  Colour colour) {
    const std::string list = guess_list(guesses, casing, " ");
    return highlighted(sentence({{"guesses", list}}), list,
                       {guesses.empty() ? Colour::plain : colour});
}

Lines clue_lines(const match::RoundView& view) {
    Lines lines;
    const auto add = [&](messages::Text sentence, const messages::Argument& part, Style style) {
        if (!part.value.empty() && !view.result) {
            lines.push_back(highlighted(sentence({part}), part.value, style, accent));
        }
    };
    add(messages::category, {"section", view.section}, {});
    add(messages::clue, {"clue", view.clue.value_or("")}, {});
    add(messages::first_letter, {"letter", view.first_letter}, bold);
    return lines;
}

} // namespace hangman::ui
