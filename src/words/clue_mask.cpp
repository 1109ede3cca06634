#include "hangman/words/clue_mask.hpp"

#include "hangman/text/alphabet.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/script.hpp"
#include "hangman/text/utf8.hpp"

#include <span>

namespace hangman::words {
namespace {

using text::Glyph;

/// Returns the plain letters of a glyph, or one space if it is not a cell.
std::string_view plain_letters(const Glyph& glyph) {
    if (!glyph.is_cell()) {
        return " ";
    }
    return glyph.spelling.empty() ? glyph.base.text : glyph.spelling;
}

std::string plain_answer(const std::vector<Glyph>& glyphs) {
    std::string answer;
    for (const Glyph& glyph : glyphs) {
        if (glyph.is_cell() || !answer.ends_with(' ')) {
            answer += plain_letters(glyph);
        }
    }
    return std::string(text::trim(answer));
}

/// Counts the glyphs at the start of `clue` that spell `answer`, or 0. Where the answer has a gap,
/// the clue may have any or none: `ice cream` is found in `ice-cream` and `icecream`.
std::size_t glyphs_spelling(std::string_view answer, std::span<const Glyph> clue) {
    std::size_t used = 0;
    while (!answer.empty()) {
        if (answer.front() == ' ') {
            answer.remove_prefix(1);
            while (used < clue.size() && !clue[used].is_cell()) {
                ++used;
            }
        }
        if (used == clue.size() || !answer.starts_with(plain_letters(clue[used]))) {
            return 0;
        }
        answer.remove_prefix(plain_letters(clue[used++]).size());
    }
    return used;
}

bool starts_word(const std::vector<Glyph>& clue, std::size_t at) {
    return clue[at].is_cell() &&
           (at == 0 || !clue[at - 1].is_cell() ||
            text::runs_words_together(text::script_of(text::first_char(clue[at].text))));
}

} // namespace

std::optional<std::string> mask_answer(const Entry& entry) {
    if (entry.clue.empty()) {
        return std::nullopt;
    }
    const text::Alphabet lenient;
    const std::string answer = plain_answer(lenient.split(text::split_note(entry.word).word));
    const std::vector<Glyph> clue = lenient.split(entry.clue);
    std::string masked;
    bool found = false;
    for (std::size_t at = 0; at < clue.size();) {
        const std::size_t size =
            starts_word(clue, at) ? glyphs_spelling(answer, std::span(clue).subspan(at)) : 0;
        masked += size > 0 ? "___" : clue[at].text;
        found = found || size > 0;
        at += std::max<std::size_t>(size, 1);
    }
    return found ? std::optional(masked) : std::nullopt;
}

} // namespace hangman::words
