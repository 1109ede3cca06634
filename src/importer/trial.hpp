#pragma once

#include "importer/score.hpp"

// Tries each way to read a source, and ranks them.
namespace hangman::importer {

/// One table of a source, with its layouts.
struct Part {
    [[nodiscard]] bool has_rival_layout() const;

    const Table& table;
    std::vector<Layout> layouts; ///< The best comes first. A table that is left out has none.
};

/// One way to read a source, with its tables and their layouts.
struct Trial {
    /// Reads the tables, and scores them. Throws Unreadable or MisplacedOption.
    Trial(const Document& document, const Format& as, Way by);
    /// It can't be copied, as its parts refer to its tables.
    Trial(Trial&&) = default;

    /// Returns the part that a question would be about: the largest whose best layout has a close
    /// rival, or else the largest.
    [[nodiscard]] const Part& focus() const;
    /// Whether the two give nearly the same words.
    [[nodiscard]] bool agrees_with(const Trial& other) const;

    const Format* format;
    Way way;
    Tables tables;
    std::deque<Part> parts; ///< There is one for each table, and so at least one.
    double score = 0;
};

/// Returns the trials that the options allow, the best first; there is at least one. The plain
/// formats are tried on `sample`, which is the top of the document. `known` is null if nothing says
/// what its format is.
std::vector<Trial> rank_trials(const Document& document, const Document& sample,
                               const Format* known);

/// So many bytes of a text are enough to tell its format by, unless it changes further down.
constexpr std::size_t usual_top = 32 << 10;

/// Returns the first lines of a text, with at least `enough` bytes if it has those.
std::string_view top_of(std::string_view text, std::size_t enough = usual_top);

} // namespace hangman::importer
