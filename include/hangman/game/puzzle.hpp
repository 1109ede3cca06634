#pragma once

#include "hangman/text/alphabet.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/script.hpp"
#include "hangman/words/entry.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hangman::game {

/// The kinds of character in an answer. A round reveals them for free, by refusing other guesses.
struct CharacterClasses {
    std::vector<text::Script> scripts; ///< The scripts of its letters, sorted.
    bool has_digit = false;

    void add(text::GlyphKind kind, text::Script script) {
        has_digit = has_digit || kind == text::GlyphKind::digit;
        if (kind == text::GlyphKind::letter && std::ranges::count(scripts, script) == 0) {
            scripts.insert(std::ranges::lower_bound(scripts, script), script);
        }
    }
    /// Whether a round takes `letter`, which may be a digit, as a guess.
    [[nodiscard]] bool allows(const text::Letter& letter) const {
        return letter.is_digit() ? has_digit : std::ranges::binary_search(scripts, letter.script());
    }
    bool operator==(const CharacterClasses&) const = default;
};

struct Note {
    std::size_t place; ///< This many glyphs of the word come before it.
    std::string text;

    bool operator==(const Note&) const = default;
};

std::vector<Note> notes_in(std::string_view entry);

/// An entry, split into cells by its list's alphabet.
class Puzzle {
public:
    Puzzle(words::Entry entry, const text::Alphabet& alphabet);

    [[nodiscard]] const words::Entry& entry() const { return entry_; }
    /// Returns the glyphs of the word, without those of its notes.
    [[nodiscard]] const std::vector<text::Glyph>& glyphs() const { return glyphs_; }
    /// Returns the notes in their order. They show from the start.
    [[nodiscard]] const std::vector<Note>& notes() const { return notes_; }

    [[nodiscard]] const text::Alphabet& alphabet() const { return alphabet_; }
    [[nodiscard]] const CharacterClasses& classes() const { return classes_; }
    [[nodiscard]] bool has_digit() const { return classes_.has_digit; }
    [[nodiscard]] const std::vector<text::Script>& scripts() const { return classes_.scripts; }

    /// Whether the letter uncovers a cell, or is a part of one.
    [[nodiscard]] bool has(const text::Letter& letter) const;

    /// Returns the letters that `cells` makes guessed, if the answer holds them side by side, with
    /// its notes or without, and gaps and signs apart. In a sequence, ß, æ and œ also equal ss, ae
    /// and oe. Jamo are looked for inside the syllables.
    [[nodiscard]] std::optional<std::vector<text::Letter>>
    find(std::span<const text::Glyph> cells) const;

    /// Whether `typed` is the whole answer, or an alternative.
    [[nodiscard]] bool is_answered_by(std::string_view typed) const;
    /// Whether some answer may win that is not simply all of its letters in their order.
    [[nodiscard]] bool has_other_forms() const {
        return !notes_.empty() ||
               std::ranges::count(glyphs_, text::GlyphKind::sign, &text::Glyph::kind) > 0;
    }

private:
    words::Entry entry_;
    std::vector<text::Glyph> glyphs_;
    text::Alphabet alphabet_;
    std::vector<Note> notes_;
    std::vector<text::Glyph> with_notes_; ///< It is empty if there is no note.
    CharacterClasses classes_;
};

} // namespace hangman::game
