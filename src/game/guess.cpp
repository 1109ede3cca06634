#include "hangman/game/guess.hpp"

#include "hangman/text/hangul.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/grammar.hpp"

#include <algorithm>

namespace hangman::game {
namespace {

using text::Glyph;

bool is_list_separator(const Glyph& glyph) {
    return glyph.text == "," || glyph.text == "\t" || text::is_space(text::first_char(glyph.text));
}

bool has_only_singles(const std::vector<Glyph>& glyphs) {
    const auto side_by_side = [](const Glyph& a, const Glyph& b) {
        return a.is_cell() && b.is_cell();
    };
    return std::ranges::adjacent_find(glyphs, side_by_side) == glyphs.end();
}

/// Accepts `a e i`, `a,e,i`, and one letter alone.
bool is_list_of_singles(const std::vector<Glyph>& typed) {
    return has_only_singles(typed) && std::ranges::all_of(typed, [](const Glyph& g) {
               return g.is_cell() || is_list_separator(g);
           });
}

bool is_ignored(const Glyph& sign, const Puzzle& puzzle) {
    const char32_t character = text::first_char(sign.text);
    return text::is_space(character) || text::is_hyphen(character) ||
           text::is_apostrophe(character) ||
           text::compose(puzzle.entry().word).find(sign.text) != std::string::npos;
}

Guess single(const Glyph& cell) {
    // A jamo that takes two keys, as ㅘ does, is the sequence of those.
    if (text::is_jamo(text::first_char(cell.text)) && cell.parts.size() > 1) {
        return {text::Alphabet().split(text::join(cell.parts, "", &text::Letter::text)),
                cell.key.text};
    }
    return {{cell}, cell.key.script() == text::Script::kana ? cell.text : cell.key.text};
}

} // namespace

Guess guess_of(const text::Letter& letter, const text::Alphabet& alphabet) {
    return single(alphabet.split(letter.text).front());
}

std::vector<Guess> parse_guesses(std::string_view line, const Puzzle& puzzle) {
    const text::Alphabet& alphabet = puzzle.alphabet();
    line = text::trim(line);
    // Signs don't count in the answer, but a `/` starts a command and a `~` spells a letter.
    if (line.starts_with('/')) {
        return {};
    }
    const bool is_answer = line.find('~') == std::string_view::npos && puzzle.is_answered_by(line);
    // A typed note is dropped. It may be in a script of its own, which would make the whole guess
    // invalid.
    const std::string word = text::without_notes(line);
    line = is_answer && !puzzle.is_answered_by(word) ? line : word;
    const std::vector<Glyph> typed = alphabet.split(line);
    std::vector<Glyph> cells;
    std::ranges::copy_if(typed, std::back_inserter(cells), &Glyph::is_cell);
    // The limit is twice the longest entry, as each ß in it may be typed as ss.
    if (cells.empty() || cells.size() > 2 * words::longest_entry) {
        return {};
    }
    // An answer whose words have one character each, as `몇 번` has, is no list of letters.
    if (is_list_of_singles(typed) && !(is_answer && has_only_singles(puzzle.glyphs()))) {
        std::vector<Guess> guesses;
        std::ranges::transform(cells, std::back_inserter(guesses), single);
        return guesses;
    }
    if (!is_answer && !std::ranges::all_of(typed, [&](const Glyph& g) {
            return g.is_cell() || is_ignored(g, puzzle);
        })) {
        return {};
    }
    return {cells.size() == 1 ? single(cells.front())
                              : Guess{cells, text::lower(text::compose(line), alphabet.casing())}};
}

} // namespace hangman::game
