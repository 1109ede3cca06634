#include "ui/screen/game_layout.hpp"

#include "hangman/app/narrator.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/display.hpp"
#include "ui/board.hpp"
#include "ui/screen/tiles.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

/// The panel has the lives and the letter board, and starts this far from the picture's left edge.
constexpr std::size_t panel_column = picture_columns + 6;

/// These are the places for the picture, from the roomiest layout to the tightest.
enum class Art : std::uint8_t { beside_panel, above, left_out };

/// It lays out the rows of a game screen above its prompt.
struct GameLayout {
    /// Returns the first layout that fits, or no lines if none has room for the letter board.
    [[nodiscard]] Lines roomiest() const {
        using enum TileSize;
        const std::vector large{triple_letters, double_letters, letters, wide, narrow};
        for (const auto& sizes : {is_large(screen) ? large : std::vector{wide, narrow}, {text}}) {
            for (const Art art : {Art::beside_panel, Art::above, Art::left_out}) {
                for (const TileSize size : sizes) {
                    if (Lines lines = arrange(art, size); !lines.empty()) {
                        return lines;
                    }
                }
            }
        }
        return {};
    }

    /// Returns no lines if it does not fit.
    [[nodiscard]] Lines arrange(Art art, TileSize size) const {
        const Lines word = draw_tiles(view, size, columns, display.appearance, display.animation);
        if (word.empty() || (art == Art::beside_panel && columns < panel_column + panel_width) ||
            (art == Art::above && columns <= picture_columns)) {
            return {};
        }
        if (art == Art::beside_panel) {
            return spread({turns, art_and_panel(), word}, centred(stacked({clues, notes, ending})));
        }
        const Lines above = art == Art::above ? picture() : Lines{};
        return spread({turns, side_by_side({}, above, (columns - picture_columns) / 2), status(),
                       word, keys_below()},
                      centred(stacked({clues, notes, ending, result})));
    }

    /// Rows are kept free for text that is yet to come, so that the word stays in its place. Any
    /// to spare go between the blocks.
    [[nodiscard]] Lines spread(std::initializer_list<Lines> blocks, Lines text) const {
        const std::size_t least_text = rows >= 16 ? 4 : 2;
        const std::size_t used = stacked(blocks).size();
        if (used + std::max(text.size(), least_text) > rows) {
            return {};
        }
        text.resize(std::max(text.size(), std::min(least_text * 3 / 2, rows - used)));
        Lines lines;
        for (std::size_t spare = rows - used - text.size(); const Lines& block : blocks) {
            const std::size_t gap = block.empty() || spare == 0 ? 0 : 1;
            append(lines, stacked({block, Lines(gap)}));
            spare -= gap;
        }
        return stacked({lines, text});
    }

    [[nodiscard]] Lines centred(const Lines& text) const {
        Lines lines;
        for (const Line& line : wrap(text, std::min<std::size_t>(columns, 96))) {
            append(lines, centre({line}, columns));
        }
        return lines;
    }

    /// Shows whose turn it is, on a large screen in letters that a class can read, and all the
    /// scores.
    [[nodiscard]] Lines scoreboard() const {
        if (!view.has_turns() || rows < 20) {
            return {};
        }
        Lines name;
        const Size room{columns, is_large(screen) ? 7U : 0U};
        for (const Line& line :
             draw_banner(view.contestants[view.turn].name, room, display.appearance)) {
            // It has a colour of its own, so that it is not taken for the word.
            name.emplace_back();
            for (const Span& span : line.spans()) {
                name.back().add(span.text, {Colour::magenta, span.style.weight});
            }
        }
        const Lines gap(name.empty() ? 0 : 1);
        Line scores;
        for (const match::Contestant& one : view.contestants) {
            const std::string label = app::name_and_score(one);
            &one == &view.contestants[view.turn]
                ? scores.add("[ " + label + " ]", {Colour::magenta, Weight::reverse})
                : scores.add("  " + label + "  ");
        }
        return stacked({gap, name, gap, centred({scores})});
    }

    [[nodiscard]] Lines picture() const {
        return display.animation.stir(draw_picture(*display.theme, view));
    }

    /// Returns one row, with as much of the lives and the count of letters as fits in it.
    [[nodiscard]] Lines status() const {
        const Line hearts = lives_line(view, display.appearance);
        for (const Line& line : {Line(hearts).add("   ").add(found_line(view)),
                                 lives_line(view, {}).add("  ").add(found_line(view)), hearts}) {
            if (line.width() <= columns) {
                return centre({line}, columns);
            }
        }
        return centre({lives_line(view, {})}, columns);
    }

    /// Lists the wrong guesses that have this many letters or more. Beside the letter board that is
    /// two, as the board itself shows the single ones.
    [[nodiscard]] Lines wrong_guesses(std::size_t least_letters) const {
        match::Guesses wrong = view.wrong;
        std::erase_if(wrong,
                      [&](const game::Guess& one) { return one.cells.size() < least_letters; });
        const Line line = guesses_line(messages::wrong_guesses, wrong, view.casing, Colour::red);
        return wrong.empty() ? Lines{} : Lines{line};
    }

    [[nodiscard]] Lines art_and_panel() const {
        const std::size_t margin = (columns - panel_column - panel_width) / 2;
        Lines panel{Line(), lives_line(view, display.appearance)};
        if (result.empty()) {
            const Line worth(view.worth && !view.result ? messages::worth(*view.worth) : "");
            append(panel, stacked({{found_line(view), worth}, Lines(is_large(screen) ? 0 : 1)}));
            append(panel, is_large(screen) ? draw_keys(view, KeySize::boxed, panel_width, display)
                                           : draw_keys(view, KeySize::spaced, 36, display));
            append(panel, wrap(wrong_guesses(2), panel_width));
        } else {
            append(panel, stacked({Lines(2), wrap(result, columns - margin - panel_column)}));
        }
        return side_by_side({}, side_by_side(picture(), panel, panel_column), margin);
    }

    [[nodiscard]] Lines keys_below() const {
        if (view.result && rows < 16) {
            return {}; // Once a round is over, its ending needs these rows on a low screen.
        }
        const std::size_t width = std::min<std::size_t>(columns, 42);
        const Lines keys = draw_keys(view, KeySize::packed, width, display);
        return stacked({centre(keys, columns), centred(wrong_guesses(2))});
    }

    /// Leaves out the letter board. The clue comes straight after the word, as it is worth more
    /// than the section, and all but the lives may scroll.
    [[nodiscard]] Lines tightest() const {
        const std::size_t window = rows - 1;
        const bool has_room = board_lines(view, columns).size() < window - 1;
        const Lines word = board_lines(view, columns, has_room ? Spacing::spaced : Spacing::tight);
        const Lines text = stacked({Lines(clues.rbegin(), clues.rend()), ending, result, notes,
                                    view.result ? Lines{} : wrong_guesses(1)});
        const Lines gap(word.size() + centred(text).size() < window ? 1 : 0);
        const Lines page = stacked({centre(word, columns), gap, centred(text)});
        if (page.size() <= window) {
            display.scroll.reset();
        } else if (!display.scroll) {
            const bool has_news = view.result || match::has<game::Hint>(turn.events);
            display.scroll =
                Scroll{has_news && word.size() >= window ? word.size() + 2 - window : 0};
        }
        const std::size_t top = display.scroll ? display.scroll->fit(page.size(), window) : 0;
        Lines lines = stacked({status(), window_of(page, top, window)});
        // After a round the bottom row has a question, and so can't say that there is more.
        if (view.result && top + window < page.size()) {
            lines.back() = with_dots(lines.back(), columns);
        }
        lines.resize(rows);
        return lines;
    }

    const Size screen;
    const app::Turn& turn;
    GameDisplay& display;
    const match::RoundView& view = turn.view;
    const std::size_t columns = body_size(screen).columns;
    const std::size_t rows = body_size(screen).rows - 1;
    const std::size_t panel_width = is_large(screen) ? 65 : 40;
    const Lines turns = scoreboard();
    const Lines clues = clue_lines(view);
    const Lines notes = lines_of(turn.notes);
    const Lines ending = lines_of(turn.ending);
    const Lines result = result_lines(turn.result, display.appearance);
};

Prompt guessing_prompt(const match::RoundView& view, Size screen) {
    const bool is_narrow = screen.columns < 40;
    std::vector<KeyHint> hints{
        {hint_price(view, is_narrow ? Spacing::tight : Spacing::spaced), Button::Kind::hint},
        {messages::key_help(), Button::Kind::help},
        {messages::key_pick()},
        {messages::key_word(), Button::Kind::enter},
        {messages::key_leave(), Button::Kind::escape}};
    std::erase_if(hints, [](const KeyHint& hint) { return hint.text.empty(); });
    return {
        is_narrow ? messages::press_a_letter_short() : messages::press_a_letter(), hints, {}, true};
}

FrameLabels game_labels(Size screen, const app::Turn& turn, const Prompt& prompt) {
    FrameLabels labels{turn.title, score_text(turn.view), prompt.hints};
    if (screen.columns >= 70) {
        labels.title = text::upper(messages::home_title()) + "   " + labels.title;
        if (const auto* run = std::get_if<match::SurvivalView>(&turn.view.part)) {
            const auto best = static_cast<std::size_t>(std::max(run->best_before, turn.view.score));
            labels.status += "  " + messages::best_score({{"points", messages::grouped(best)}});
        }
    }
    return labels;
}

} // namespace

Frame game_frame(Size screen, const app::Turn& turn, Prompt prompt, GameDisplay& display) {
    const GameLayout layout{screen, turn, display};
    const std::size_t columns = layout.columns;
    Lines body = layout.roomiest();
    const bool shows_keys = !body.empty();
    if (shows_keys) {
        display.scroll.reset();
    } else {
        body = layout.tightest();
    }
    Line bottom(prompt.text, bold);
    if (!prompt.takes_letters) {
        for (Line& line : body) {
            line.make_button({});
        }
    } else {
        prompt = guessing_prompt(turn.view, screen);
        bottom = Line(display.scroll ? messages::scroll_for_more() : prompt.text, accent);
        if (display.cursor && !shows_keys) { // The cursor's row of keys takes the prompt's place.
            const Lines keys = draw_keys(turn.view, KeySize::packed, columns, display);
            bottom = keys.at(*display.cursor / display.keys_per_row);
        }
    }
    std::optional<Point> cursor;
    if (prompt.field) {
        const std::size_t indent = columns >= 70 ? columns / 2 - 30 : 0;
        body.push_back(
            Line().pad_to(indent).add(field_line(prompt.text, *prompt.field, columns - indent)));
        cursor = {body.size() - 1, body.back().width()};
    } else {
        append(body, centre({bottom}, columns));
    }
    return make_frame(screen, game_labels(screen, turn, prompt), body, cursor);
}

} // namespace hangman::ui
