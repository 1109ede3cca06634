#pragma once

#include "hangman/importer/rows.hpp"
#include "hangman/importer/sample.hpp"
#include "hangman/words/pair.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hangman::importer {

/// Splits the lines of one list into word and clue, at the sign that most of them have.
class PairSplitter {
public:
    /// `lines` are a sample, without markers. A `separator` that is not empty is the only sign.
    explicit PairSplitter(std::span<const std::string_view> lines, std::string separator = {});

    /// Says how surely the lines are pairs.
    [[nodiscard]] Fit fit() const { return fit_; }
    /// Names the sign, as "colons".
    [[nodiscard]] std::string describe() const;
    /// Returns nullopt if the line is no pair.
    [[nodiscard]] std::optional<words::Pair> split(std::string_view line) const;

private:
    std::string separator_;
    words::Joiner joiner_ = words::Joiner::colon;
    Fit fit_ = Fit::no;
    bool is_counted_ = false; ///< Each word has its number before it, with no full stop.
};

} // namespace hangman::importer
