#pragma once

#include "importer/lines.hpp"

#include <set>

namespace hangman::importer {

/// Splits the lines of one list into word and clue.
class PairSplitter {
public:
    /// Splits at `separator`. If that is empty, it splits at the usual sign that most of the sample
    /// `lines` have, or else at another that a line has.
    PairSplitter(const LineViews& lines, std::string separator);

    /// Returns a splitter for each sign that most of the lines have, but for those in `excluded`.
    static std::vector<PairSplitter> all_for(const LineViews& lines, std::string_view excluded);

    /// Takes off any marker first. Returns nullopt if the line is no pair.
    [[nodiscard]] std::optional<words::Pair> split(std::string_view line) const;
    /// Adds the line as a pair, or else as a word file would read it. Returns whether it is a pair.
    bool add(Tables& tables, std::size_t number, std::string_view line) const;

    /// Whether only some lines are pairs with markers, so that the others are notes on those.
    [[nodiscard]] bool has_notes() const { return has_notes_; }
    /// Whether several lines of the sample start with it, as with `Meaning` or `Example`.
    [[nodiscard]] bool is_label(std::string_view word) const { return labels_.contains(word); }
    [[nodiscard]] Custom custom() const {
        return is_usual() ? Custom::common : Custom::less_common;
    }
    [[nodiscard]] bool is_usual() const { return separator_.empty(); }
    /// Returns the separator, or the usual sign as a line has it.
    [[nodiscard]] const std::string& sign() const { return is_usual() ? example_ : separator_; }

private:
    /// Whether the lines are set in columns, by as many spaces or tabs as that takes.
    [[nodiscard]] bool has_gaps() const {
        return joiner_ == words::Joiner::wide_gap || separator_ == "\t";
    }
    /// Notes the usual sign that most of the lines have.
    void find_joiner(const LineViews& lines);
    /// The list's own sign with nothing after it, as in `cat -`, is no part of the word.
    [[nodiscard]] std::optional<words::Pair> split_before_final_sign(std::string_view line) const;
    /// Splits at a sign of the list's kind, or else at another that the line has.
    [[nodiscard]] std::optional<words::Pair> split_at_usual_sign(std::string_view line) const;
    /// Where pairs are not counted, a number before the list's sign is a word: `999 - the police`.
    [[nodiscard]] std::optional<words::Pair> split_after_number(std::string_view line,
                                                                bool is_first) const;
    /// Splits the line that is to join the table next, unless it is a heading there.
    [[nodiscard]] std::optional<words::Pair> split_below(const Table& table, std::size_t number,
                                                         std::string_view line) const;
    /// Whether that line is a title or a heading by its place and its marker.
    [[nodiscard]] bool stands_outside(const Table& table, std::size_t number, std::string_view line,
                                      const std::optional<words::Pair>& pair) const;
    [[nodiscard]] bool are_items() const { return marked_ > 0.7; }
    [[nodiscard]] std::string_view item_of(std::string_view line) const;
    [[nodiscard]] LineFit fit_of(std::size_t number, std::string_view line,
                                 const std::optional<words::Pair>& pair) const;
    /// Cuts what follows a word at the sign before it, into `most` cells or fewer.
    [[nodiscard]] LineViews fields_of(const words::Pair& pair, std::size_t most) const;

    std::string separator_;
    words::Joiner joiner_ = words::Joiner::colon;
    std::string example_;
    std::set<std::string, std::less<>> labels_;
    double marked_;          ///< The share of the lines that have a marker.
    std::size_t fields_ = 1; ///< Most lines have this many cells after the word.
    bool has_notes_ = false;
    bool has_colons_ = false; ///< Most lines are split at a colon.
    bool is_counted_ = false; ///< Each word has its number before it, with no full stop.
};

} // namespace hangman::importer
