#include "hangman/words/clue_mask.hpp"

#include "hangman/text/alphabet.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/script.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/alternatives.hpp"

#include <algorithm>
#include <set>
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

/// Whether a word may start here. Hebrew and Arabic join their articles to the word that follows,
/// but a short answer stands inside too many of their words by chance.
bool starts_word(const std::vector<Glyph>& clue, std::size_t at, std::size_t size) {
    using enum text::Script;
    const text::Script script = clue[at].key.script();
    return at == 0 || !clue[at - 1].is_cell() || text::runs_words_together(script) ||
           text::runs_words_together(clue[at - 1].key.script()) ||
           (size > 2 && (script == hebrew || script == arabic));
}

using Glyphs = std::span<const Glyph>;

/// A shorter word is too often an article or a preposition, which gives nothing away.
constexpr std::size_t shortest_telling_word = 4;

Glyphs first_word(Glyphs glyphs) {
    return {glyphs.begin(), std::ranges::find_if_not(glyphs, &Glyph::is_cell)};
}

/// Counts the glyphs of `other` that make it `word` with another ending, or returns 0. The word may
/// lose two letters if four stay, as `hablar` does in `hablo`, or its last vowel before another,
/// as `make` does in `making`.
std::size_t shared_stem(Glyphs word, Glyphs other) {
    constexpr std::size_t longest_ending = 4;
    const auto is_vowel = [](const Glyph& glyph) {
        return std::u32string_view(U"aeiouyαεηιοωаеиоуыяі")
                   .find(text::first_char(glyph.base.text)) != std::u32string_view::npos;
    };
    const auto stem = static_cast<std::size_t>(
        std::ranges::mismatch(word, other, {}, plain_letters, plain_letters).in1 - word.begin());
    const bool is_stem = stem >= shortest_telling_word
                             ? stem + 2 >= word.size()
                             : stem + 1 == word.size() && stem < other.size() &&
                                   is_vowel(word[stem]) && is_vowel(other[stem]);
    return stem == word.size() || (is_stem && other.size() <= stem + longest_ending) ? stem : 0;
}

/// One or two letters start many words by chance, as `to` does `today`, so a longer word must have
/// an ending such as that of `goes`. In other scripts than Europe's, so few may be a whole stem.
/// A number is another only if more digits follow, as they do in `50` and not in `5th`.
bool starts_other_word(Glyphs clue, std::size_t size) {
    const Glyphs word = first_word(clue);
    if (size > 2 || word.size() <= size || word[0].key.script() > text::Script::cyrillic) {
        return false;
    }
    const std::string ending = text::join(word.subspan(size), "", plain_letters);
    if (text::is_digit(text::first_char(word[0].text))) {
        return text::is_digit(text::first_char(ending));
    }
    return size == 1 || std::string_view(" s es esn ing ed en ne er ").find(' ' + ending + ' ') ==
                            std::string_view::npos;
}

/// It has what a clue must not show.
struct Giveaways {
    std::vector<std::string> answers;
    std::vector<std::vector<Glyph>> words;

    /// Counts the glyphs to mask at the start of `clue`.
    [[nodiscard]] std::size_t size_at(Glyphs clue, bool is_sentence) const {
        std::size_t size = 0;
        for (const std::string& answer : answers) {
            const std::size_t spelled = glyphs_spelling(answer, clue);
            size = std::max(size, starts_other_word(clue, spelled) ? 0 : spelled);
        }
        const Glyphs other = first_word(clue);
        for (const std::vector<Glyph>& word : words) {
            const std::size_t stem = shared_stem(word, other);
            const bool is_same = stem == word.size() && stem == other.size();
            size = std::max(size, is_sentence || is_same ? stem : 0);
        }
        return size;
    }
};

/// Returns each alternative without its notes, and again with those that are letters of a word, as
/// in `colo(u)r`.
std::set<std::string> spellings_of(std::string_view entry) {
    std::set<std::string> spellings;
    for (const std::string_view answer : alternatives_in(entry)) {
        spellings.insert(text::without_notes(answer));
        spellings.insert(text::join(text::split_notes(answer), "", [](const text::Run& run) {
            const bool is_in_word = run.text.starts_with('(') && run.text.ends_with(')');
            return !run.is_note ? run.text
                   : is_in_word ? run.text.substr(1, run.text.size() - 2)
                                : "";
        }));
    }
    return spellings;
}

Giveaways giveaways_of(std::string_view entry) {
    Giveaways found;
    for (const std::string& answer : spellings_of(entry)) {
        const std::vector<Glyph> glyphs = text::Alphabet().split(answer);
        found.answers.push_back(plain_answer(glyphs));
        for (std::size_t at = 0; at < glyphs.size(); ++at) {
            const Glyphs word = first_word(std::span(glyphs).subspan(at));
            if (word.size() >= shortest_telling_word) {
                found.words.emplace_back(word.begin(), word.end());
            }
            at += word.size();
        }
    }
    return found;
}

} // namespace

std::optional<std::string> mask_answer(const Entry& entry) {
    const Giveaways giveaways = giveaways_of(entry.clue.empty() ? "" : entry.word);
    std::string masked;
    bool found = false;
    // A translation may well look like the word, as `family` does `familia`, so other endings are
    // masked only in three words or more. Each part between colons or semicolons counts by itself.
    for (std::string_view rest = entry.clue; !rest.empty();) {
        const std::string_view part =
            rest.substr(0, std::min(rest.find_first_of(":;"), rest.size() - 1) + 1);
        rest.remove_prefix(part.size());
        const bool is_sentence = text::count_words(text::without_notes(part)) >= 3;
        const std::vector<Glyph> clue = text::Alphabet().split(part);
        for (std::size_t at = 0; at < clue.size();) {
            const std::size_t spelled =
                clue[at].is_cell() ? giveaways.size_at(std::span(clue).subspan(at), is_sentence)
                                   : 0;
            const std::size_t size = spelled > 0 && starts_word(clue, at, spelled) ? spelled : 0;
            masked += size > 0 ? "___" : clue[at].text;
            found = found || size > 0;
            at += std::max<std::size_t>(size, 1);
        }
    }
    return found ? std::optional(masked) : std::nullopt;
}

std::string playable_clue(const Entry& entry) {
    const auto masked = mask_answer(entry);
    const auto tells = [](char32_t c) { return text::is_cell(c) || text::is_symbol(c); };
    return masked && !text::any_char(*masked, tells) ? "" : masked.value_or(entry.clue);
}

} // namespace hangman::words
