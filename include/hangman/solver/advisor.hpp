#pragma once

#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/solver/position.hpp"
#include "hangman/solver/spelling_model.hpp"
#include "hangman/words/word_list.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hangman::solver {

struct Advice {
    /// The guess that wins most often with the lives left, which need not be the likeliest. Unset
    /// if nothing is hidden, or every letter that the advisor can think of has been tried.
    std::optional<text::Letter> best;
    /// Likeliest first. They come from the candidates if there are any, else from the model.
    std::vector<Chance> chances;
    /// The entries that fit, in list order.
    std::vector<words::Index> candidates;
};

/// Advises on any number of positions. It costs nothing to make, and learns the list's spelling
/// habits only when no entry fits. `list` and `weights` must outlive it.
class Advisor {
public:
    /// `weights` has one for each entry. Without them, all entries are equally likely.
    Advisor(const words::WordList& list, const text::Alphabet& alphabet,
            std::span<const std::uint8_t> weights = {})
        : list_(list), weights_(weights), encoder_(alphabet) {}

    /// Looks ahead as the quick `play_list` does, or less far if that would be slow.
    Advice advise(const Position& position);
    /// Returns a letter in the shape that the list has it in. The rules hold every kana as
    /// hiragana, which would misspell a list of katakana.
    [[nodiscard]] text::Letter written(const text::Letter& letter) const;

private:
    const words::WordList& list_;
    std::span<const std::uint8_t> weights_;
    GlyphEncoder encoder_;
    std::optional<SpellingModel> model_;
};

} // namespace hangman::solver
