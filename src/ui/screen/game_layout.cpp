#include "hangman/ui/screen/game_layout.hpp"

#include "hangman/messages/game.hpp"
#include "hangman/ui/board.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

constexpr std::size_t panel_columns = 36;
constexpr std::size_t panel_gap = 6;

Line draw_key(const match::Key& key) {
    switch (key.state) {
    case match::Key::State::hit: return Line("[" + key.text + "]", {Colour::green, Weight::bold});
    case match::Key::State::miss: return Line("-" + key.text + "-", {Colour::red});
    case match::Key::State::untried: break;
    }
    return Line(" " + key.text + " ");
}

/// `gap` is the columns between two keys.
Lines letter_board(const match::RoundView& view, std::size_t columns, std::size_t gap) {
    Lines keys;
    std::ranges::transform(view.keys, std::back_inserter(keys), draw_key);
    const std::size_t pitch = std::max<std::size_t>(widest(keys), 1) + gap;
    const std::size_t per_row = std::max<std::size_t>((columns + gap) / pitch, 1);
    Lines rows((keys.size() + per_row - 1) / per_row);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        rows[i / per_row].pad_to(i % per_row * pitch).add(keys[i]);
    }
    return rows;
}

/// The parts of a game screen, and the ways to put them together, from roomy to tight.
class GameLayout {
public:
    GameLayout(Size screen, const app::Turn& turn, const Theme& theme, const Appearance& appearance)
        : turn_(turn), view_(turn.view), theme_(theme), appearance_(appearance),
          columns_(body_size(screen).columns), rows_(body_size(screen).rows - 1),
          board_(centre(board_lines(view_, columns_), columns_)), clue_(centred(clue_lines(view_))),
          notes_(centred(lines_of(turn.notes))), ending_(centred(lines_of(turn.ending))) {}

    /// Returns all but the prompt's row. That is too many rows if not even the board fits.
    [[nodiscard]] Lines body() const {
        for (const auto arrange : {&GameLayout::art_beside, &GameLayout::art_above,
                                   &GameLayout::no_art, &GameLayout::no_letter_board}) {
            if (Lines lines = (this->*arrange)(); !lines.empty() && lines.size() <= rows_) {
                constexpr std::size_t steady_rows = 20; // So that nothing jumps between turns.
                lines.resize(std::max(lines.size(), std::min(rows_, steady_rows)));
                return lines;
            }
        }
        return text_cut_short();
    }

private:
    [[nodiscard]] Lines centred(const Lines& text) const {
        Lines lines;
        for (const Line& line : wrap(text, columns_)) {
            append(lines, centre({line}, columns_));
        }
        return lines;
    }

    /// It takes one row if that fits.
    [[nodiscard]] Lines status() const {
        Line both = lives_line(view_, appearance_).add("   ").add(found_line(view_));
        if (both.width() > columns_) {
            both = lives_line(view_, {}).add("  ").add(found_line(view_));
        }
        return both.width() <= columns_ ? centred({both})
                                        : centred({lives_line(view_, {}), found_line(view_)});
    }

    /// Joins the blocks, with a blank row between them as long as there are rows to spare. On a
    /// low screen the first two never have one, so that the board stays in its place.
    [[nodiscard]] Lines stack(const std::vector<Lines>& blocks) const {
        std::size_t used = 0;
        for (const Lines& block : blocks) {
            used += block.size();
        }
        Lines lines;
        for (const Lines& block : blocks) {
            if (!block.empty() && used < rows_ &&
                (rows_ >= 16 || lines.size() > blocks.front().size())) {
                lines.emplace_back();
                ++used;
            }
            append(lines, block);
        }
        return lines;
    }

    [[nodiscard]] Lines all_notes() const {
        Lines lines = notes_;
        append(lines, ending_);
        return lines;
    }

    [[nodiscard]] Lines art_beside() const {
        const std::size_t width = picture_columns + panel_gap + panel_columns;
        if (columns_ < width) {
            return {};
        }
        Lines panel{Line(), lives_line(view_, appearance_), found_line(view_), Line()};
        append(panel, letter_board(view_, panel_columns, 1));
        panel.emplace_back();
        append(panel, wrap({wrong_line(view_)}, panel_columns));
        const Lines top =
            side_by_side(draw_picture(theme_, view_), panel, picture_columns + panel_gap);
        return stack({side_by_side({}, top, (columns_ - width) / 2), board_, clue_, all_notes()});
    }

    [[nodiscard]] Lines art_above() const {
        if (columns_ < picture_columns) {
            return {};
        }
        return stack(
            {side_by_side({}, draw_picture(theme_, view_), (columns_ - picture_columns) / 2),
             status(), board_, keys(), clue_, all_notes()});
    }

    [[nodiscard]] Lines no_art() const {
        return stack({status(), board_, keys(), clue_, all_notes()});
    }

    [[nodiscard]] Lines no_letter_board() const {
        return stack({status(), board_, view_.result ? Lines{} : centred({wrong_line(view_)}),
                      clue_, all_notes()});
    }

    /// The newest note is kept first, and at the end of a round the ending.
    [[nodiscard]] Lines text_cut_short() const {
        Lines lines = status();
        append(lines, board_);
        Lines text = ending_;
        if (!view_.result && !turn_.notes.empty()) {
            text = centred(lines_of({turn_.notes.back()}));
        }
        Lines hints = clue_lines(view_);
        std::ranges::reverse(hints); // The clue is worth more than the section.
        append(text, centred(hints));
        append(lines, clip(text, std::max<std::size_t>(rows_ - std::min(rows_, lines.size()), 1),
                           columns_));
        return lines;
    }

    /// Draws the letter board, and under it any wrong sequences, which it can't show.
    [[nodiscard]] Lines keys() const {
        Lines lines = centre(letter_board(view_, std::min<std::size_t>(columns_, 48), 0), columns_);
        if (static_cast<std::ptrdiff_t>(view_.wrong.size()) >
            std::ranges::count(view_.keys, match::Key::State::miss, &match::Key::state)) {
            append(lines, centred({wrong_line(view_)}));
        }
        return lines;
    }

    const app::Turn& turn_;
    const match::RoundView& view_;
    const Theme& theme_;
    const Appearance& appearance_;
    std::size_t columns_;
    std::size_t rows_;
    Lines board_;
    Lines clue_;
    Lines notes_;
    Lines ending_;
};

} // namespace

Frame game_frame(Size screen, const app::Turn& turn, const Prompt& prompt, const Theme& theme,
                 const Appearance& appearance) {
    const Size room = body_size(screen);
    Lines body = GameLayout(screen, turn, theme, appearance).body();
    std::optional<Point> cursor;
    if (prompt.field) {
        const std::size_t indent = room.columns >= 70 ? room.columns / 2 - 30 : 0;
        body.push_back(Line().pad_to(indent).add(
            field_line(prompt.text, *prompt.field, room.columns - indent)));
        cursor = {body.size() - 1, body.back().width()};
    } else {
        append(body, centre({Line(prompt.text, accent)}, room.columns));
    }
    if (body.size() < room.rows) {
        body.emplace_back();
    }
    const game::Tally& tally = turn.view.tally;
    const std::string streak =
        tally.streak > 1 ? "  " + messages::streak({{"wins", tally.streak}}) : "";
    const std::string score = messages::score({{"won", tally.won}, {"lost", tally.lost}});
    const bool is_wide = screen.columns >= 60;
    return make_frame(screen,
                      {(is_wide ? text::upper(messages::home_title()) + "   " : "") + turn.title,
                       score + (is_wide ? streak : ""), prompt.hints},
                      body, cursor);
}

} // namespace hangman::ui
