#pragma once

#include "importer/column_names.hpp"
#include "importer/format.hpp"
#include "importer/survey.hpp"

// Scores the readings of a file.
//
// People's lists follow no standard, so any rule on where the words are is wrong for some file.
// Here no sign decides alone. Each reading gets the sum of its signs, times their weights in
// weights.hpp, and the best is taken only if it is ahead by a margin. Two signs that disagree then
// give a question, where two rules would give whichever was tested first.
//
// A reading is a way to split the file into tables, and a Layout for each table. The parts of a
// layout are scored in turn, as a reading is wrong if its words are and only poorer if its clues
// are. So the top and the words compete for the margin, and the best clues and sections for those
// are taken with no question. Options do not change a score: they only rule readings out.
//
// Turned down: a chain of rules, which needed a new one for most new files; weights fitted by a
// program, which a hundred files are too few for; and a question whenever only some entries have
// clues, which caught misreadings among known files but none among new ones. To mend a misreading,
// find the sign that a person would go by, and weigh that.
namespace hangman::importer {

using Columns = std::vector<std::size_t>;

/// Where the entries stand in a table. It says no more than the options can.
struct Layout {
    std::size_t top = 0;  ///< The rows of cells above this one are titles, or the header.
    std::size_t skip = 0; ///< It is the `--skip` that leaves those out.
    Names names;          ///< It is empty if there is no header.
    Columns words;
    /// If there are as many as of `words`, they go in pairs. Else a row's clue is the first that it
    /// has.
    Columns clues;
    std::optional<std::size_t> section;
    std::optional<std::size_t> readings; ///< It has the words in kana, and is next to them.
    bool names_are_sections = false;
    /// A clue in the last of this many columns takes in the cells after it.
    std::size_t width = most_columns;
    double score = 0;
    ColumnSurvey word_cells;
    /// It is added to `score` where ways of splitting are compared. It says whether the words and
    /// clues were split off cleanly, and takes back what a title earned, as that suits any way.
    double split_score = 0;
    bool names_its_words = false;
};

/// A table as it is below one choice of titles and header.
struct Body {
    /// `first` is the place in the survey of the first row of data.
    Body(const Table& whole, const Survey& sample, std::size_t first, Names header);

    [[nodiscard]] bool has_rows() const { return top < survey.rows.size(); }

    const Table& table;
    const Survey& survey;
    std::size_t top;
    Names names;
    std::vector<NameMeaning> meanings; ///< One for each column.
    std::vector<ColumnSurvey> columns;
    std::vector<double> name_scores; ///< What each surveyed column's name says for words in it.
    bool names_sections;             ///< The header is like `Week 1,Week 2`.
};

/// Says how far a name is known, from 0 to 1.
double trust_in(const NameMeaning& meaning);

/// Scores the rows above the body as its titles and header.
double score_top(const Body& body);
/// Scores a column by its cells alone, as words.
double score_text(const ColumnSurvey& column);
double score_words(const Body& body, const Columns& words);
double score_clue(const Body& body, std::size_t words, std::size_t clue);
double score_section(const Body& body, std::size_t words, std::size_t section);
/// Scores how cleanly a layout's words and clues were split off.
double score_split(const Body& body, const Layout& layout);
/// Scores what a reader saw as it split the lines in this way.
double score_way(const Way& way, const Tables& tables);

} // namespace hangman::importer
