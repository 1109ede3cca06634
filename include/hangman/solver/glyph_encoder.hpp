#pragma once

#include "hangman/game/puzzle.hpp"
#include "hangman/game/random.hpp"
#include "hangman/text/alphabet.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hangman::solver {

/// A piece of text as a small number. It has a meaning only for the encoder that made it.
using Symbol = char32_t;
using Symbols = std::u32string;

inline bool holds(const Symbols& symbols, Symbol symbol) {
    return std::u32string_view(symbols).find(symbol) != Symbols::npos;
}

/// Identifies a set by the sum of `hash_of` its members. Two different sets share one with a
/// chance of about 2^-64.
using SetHash = std::uint64_t;

inline SetHash hash_of(std::uint32_t first, std::uint32_t second) {
    return game::Random(game::Seed{std::uint64_t{first} << 32 | second}).next();
}

/// A `text::Glyph` in numbers.
struct Code {
    Symbol display = 0; ///< What the board shows.
    Symbol key = 0;     ///< For a gap or sign, one value for all that are typed alike.
    Symbol base = 0; ///< The guess that the solver makes for it: it uncovers all that `key` does.
    text::Script script{};
    text::GlyphKind kind = text::GlyphKind::sign;
    bool is_cell = false;
    Symbols parts;
};

using Spelling = std::span<const Code* const>;

/// Does `Alphabet::split` for millions of words, asking the alphabet once per distinct cluster of
/// characters. Each thread needs its own.
class GlyphEncoder {
public:
    explicit GlyphEncoder(text::Alphabet alphabet) : alphabet_(std::move(alphabet)) {}

    /// Leaves out the word's notes. The result lasts until the next call.
    Spelling encode(std::string_view word);

    Code code_of(const text::Glyph& glyph);
    Symbols symbols_of(std::span<const text::Letter> letters);
    [[nodiscard]] text::Letter letter_of(Symbol symbol) const { return {texts_[symbol]}; }
    /// Every symbol given so far is below this.
    [[nodiscard]] std::size_t symbol_count() const { return texts_.size(); }

    [[nodiscard]] const text::Alphabet& alphabet() const { return alphabet_; }

private:
    Symbol symbol_of(const std::string& text);
    void append_cluster(std::string_view cluster);

    text::Alphabet alphabet_;
    std::vector<std::string> texts_;
    std::unordered_map<std::string, Symbol> symbols_;
    std::unordered_map<std::string, std::vector<Code>> clusters_;
    /// By code point, this points into `clusters_` for each character met that starts a cluster.
    std::vector<const Code*> starters_;
    std::vector<const Code*> spelling_;
    std::string bare_word_;
};

game::CharacterClasses classes_of(Spelling spelling);

} // namespace hangman::solver
