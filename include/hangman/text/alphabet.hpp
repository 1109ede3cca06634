#pragma once

#include "hangman/text/script.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::text {

/// One thing that can be guessed, in lower case: `e` stands for e, E and, when lenient, é.
struct Letter {
    std::string text;

    [[nodiscard]] Script script() const { return script_of(first_char(text)); }
    [[nodiscard]] bool is_digit() const { return hangman::text::is_digit(first_char(text)); }
    auto operator<=>(const Letter&) const = default;
};

enum class GlyphKind : std::uint8_t {
    letter,
    digit,
    gap,  ///< A space or `_`.
    sign, ///< Anything else. It shows from the start.
};

/// One character with its combining marks.
struct Glyph {
    std::string text; ///< As written, composed.
    GlyphKind kind = GlyphKind::sign;
    Letter key; ///< The guess that uncovers it. Empty unless it is a cell.
    Letter base; ///< Also uncovers it. Differs from `key` only if it keeps loose marks, as மு does.
    std::string spelling; ///< What it equals in a sequence, as `ss` for ß. Usually empty.
    /// The letters inside it: a Korean syllable's jamo, or i and j for ĳ. Each is a hit, and all of
    /// them together uncover it. Usually empty.
    std::vector<Letter> parts;

    [[nodiscard]] bool is_cell() const {
        return kind == GlyphKind::letter || kind == GlyphKind::digit;
    }
    [[nodiscard]] bool answers_to(const Letter& letter) const {
        return is_cell() && (key == letter || base == letter);
    }
    [[nodiscard]] bool holds(const Letter& letter) const {
        return answers_to(letter) || std::ranges::find(parts, letter) != parts.end();
    }
    /// Returns what a cell equals in a sequence.
    [[nodiscard]] const std::string& spelled() const {
        return spelling.empty() ? key.text : spelling;
    }
    /// Returns the letters of a cell, as a keyboard has them.
    [[nodiscard]] std::span<const Letter> letters() const {
        return parts.empty() ? std::span(&base, 1) : std::span(parts);
    }
};

/// Whether they are all Korean letters that stand alone, and not syllables.
bool is_all_jamo(std::span<const Glyph> glyphs);

enum class Accents : std::uint8_t { lenient, strict };

/// Returns the katakana of the same sound for each hiragana in `text`.
std::string to_katakana(std::string_view text);

/// Decides which letters count as the same guess, for one list.
class Alphabet {
public:
    Alphabet() = default;
    /// `own_letters` holds the letters that are never folded into another, as `ñ`.
    Alphabet(std::string_view own_letters, Accents accents);

    /// Splits `text` into glyphs. Invalid bytes become signs.
    [[nodiscard]] std::vector<Glyph> split(std::string_view text) const;

    /// Returns the same alphabet, with strict accents.
    [[nodiscard]] Alphabet strictly() const;

    [[nodiscard]] Casing casing() const { return casing_; }
    [[nodiscard]] const std::vector<Letter>& own_letters() const { return own_letters_; }

private:
    void set_keys(Glyph& glyph) const;
    void fold_accents(Glyph& glyph) const;
    void fold_variant(std::string& key) const;
    [[nodiscard]] bool is_own(const std::string& letter) const;

    std::vector<Letter> own_letters_;
    Accents accents_ = Accents::lenient;
    Casing casing_ = Casing::standard;
};

/// Returns `text` with each letter as a lenient guess spells it: `Émile` gives `emile`.
std::string plain_spelling(std::string_view text);

/// Returns Turkic casing if ı is among `own_letters`.
Casing casing_for(std::string_view own_letters);

} // namespace hangman::text
