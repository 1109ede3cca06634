#include "hangman/solver/pattern.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/grammar.hpp"

#include <algorithm>

namespace hangman::solver {
namespace {

using text::Glyph;

bool is_readable(std::string_view typed) {
    return text::is_valid_utf8(typed) && !text::any_char(typed, text::is_control);
}

bool is_blank(const Glyph& glyph) {
    return glyph.text.starts_with('_');
}

bool is_typed_space(const Glyph& glyph) {
    return glyph.kind == text::GlyphKind::gap && !is_blank(glyph);
}

std::vector<std::optional<Glyph>> read_board(const std::vector<Glyph>& typed) {
    const auto touch = [](const Glyph& a, const Glyph& b) {
        return !is_typed_space(a) && !is_typed_space(b);
    };
    const bool spaced_out = std::ranges::adjacent_find(typed, touch) == typed.end();
    const int spaces_in_a_gap = spaced_out ? 2 : 1;

    std::vector<std::optional<Glyph>> board;
    int spaces = 0;
    for (const Glyph& glyph : typed) {
        spaces = is_typed_space(glyph) ? spaces + 1 : 0;
        if (is_blank(glyph)) {
            board.emplace_back();
        } else if (spaces == 0 || spaces == spaces_in_a_gap) {
            board.emplace_back(glyph);
        }
    }
    return board;
}

/// Takes the notes out of the pattern, as they are no part of the board. Blanks count as letters
/// here, since only an entry with a letter outside its brackets has notes.
std::string without_notes(std::string_view pattern) {
    std::string filled(pattern);
    std::ranges::replace(filled, '_', 'x');
    return text::join(text::split_notes(filled), "", [&](const text::Run& run) {
        return run.is_note
                   ? ""
                   : pattern.substr(static_cast<std::size_t>(run.text.data() - filled.data()),
                                    run.text.size());
    });
}

} // namespace

std::variant<Position, PatternError> parse_position(std::string_view pattern,
                                                    std::string_view wrong_letters, int lives_left,
                                                    const text::Alphabet& alphabet) {
    using Kind = PatternError::Kind;
    if (!is_readable(pattern) || !is_readable(wrong_letters)) {
        return PatternError{Kind::unreadable};
    }
    Position position{.board = read_board(alphabet.split(without_notes(text::trim(pattern)))),
                      .lives_left = lives_left};
    if (position.hidden_cells() == 0) {
        return PatternError{Kind::no_blank};
    }
    if (position.board.size() > words::longest_entry) {
        return PatternError{Kind::too_long};
    }
    for (const Glyph& wrong : alphabet.split(wrong_letters)) {
        if (is_typed_space(wrong) || wrong.text == ",") {
            continue;
        }
        if (!wrong.is_cell()) {
            return PatternError{Kind::not_a_letter, wrong.text};
        }
        if (std::ranges::any_of(position.board, [&](const auto& glyph) {
                return glyph && glyph->answers_to(wrong.key);
            })) {
            return PatternError{Kind::wrong_on_board, wrong.text};
        }
        if (std::ranges::count(position.tried, wrong.key) == 0) {
            position.tried.push_back(wrong.key);
        }
    }
    return position;
}

} // namespace hangman::solver
