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

Position parse_position(std::string_view pattern, std::string_view wrong_letters, int lives_left,
                        const text::Alphabet& alphabet) {
    if (!is_readable(pattern) || !is_readable(wrong_letters)) {
        throw BadPattern("the pattern or the wrong letters are not plain text");
    }
    Position position{.board = read_board(alphabet.split(without_notes(text::trim(pattern)))),
                      .lives_left = lives_left};
    if (position.hidden_cells() == 0) {
        throw BadPattern("the pattern has no blank");
    }
    if (position.board.size() > words::longest_entry) {
        throw BadPattern("the pattern is longer than any entry can be");
    }
    for (const Glyph& wrong : alphabet.split(wrong_letters)) {
        if (is_typed_space(wrong) || wrong.text == ",") {
            continue;
        }
        if (!wrong.is_cell()) {
            throw BadPattern("'" + wrong.text + "' in --wrong is not a letter");
        }
        if (std::ranges::any_of(position.board, [&](const auto& glyph) {
                return glyph && glyph->answers_to(wrong.key);
            })) {
            throw BadPattern("'" + wrong.text + "' is both in the pattern and in --wrong");
        }
        if (std::ranges::count(position.tried, wrong.key) == 0) {
            position.tried.push_back(wrong.key);
        }
    }
    return position;
}

} // namespace hangman::solver
