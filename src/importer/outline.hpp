#pragma once

#include "importer/format.hpp"

// A document of headings, paragraphs, lists and tables, as Markdown and Word both have.
namespace hangman::importer {

/// How a run of text is set.
struct Look {
    bool is_bold = false;
    bool is_raised = false;
    bool is_struck = false;
    bool is_hidden = false;
};

/// One line of the document, or one table.
struct Passage {
    /// A `note` is a further line of the item above it. A `remark` is never an entry or a clue.
    enum class Kind : std::uint8_t { title, heading, paragraph, item, note, remark, table };

    struct TableRow {
        std::size_t line;
        Names cells;
        RowKind kind = RowKind::cells;
        bool is_marked = false; ///< It is marked as a header, or is bold.
    };

    /// Adds a run of text to the line, unless it is hidden or struck out.
    void append(std::string_view run, Look look = {});
    /// Returns whether a clue has begun, which then goes on after a `<br>`.
    [[nodiscard]] bool has_clue() const;
    [[nodiscard]] bool is_all_bold() const { return bold_size >= text.size(); }
    [[nodiscard]] bool is_blank() const { return rows.empty() && text::trim(text).empty(); }

    Kind kind = Kind::paragraph;
    std::size_t line = 0;
    std::size_t level = 0; ///< A heading's, from 1; or how deep an item is nested, from 0.
    std::string text;
    std::size_t bold_size = 0; ///< The text is bold up to here.
    std::string struck;        ///< This was struck out before the first letter of the text.
    std::string silent;        ///< The last run, if that was a letter or two and struck out.
    bool is_summary = false;   ///< It is HTML's `summary`.
    std::vector<TableRow> rows;
};
using Outline = std::vector<Passage>;

/// A line stands under one above it whose depth is less. A bold paragraph is a heading below the
/// sixth level, and plain text comes below that.
std::size_t depth_of(const Passage& passage);

/// Adds one line that is meant as an entry.
using AddLine = std::function<void(Tables&, const Passage&)>;

/// Makes tables of an outline whose nesting is settled. A paragraph that has the list's `sign` is
/// an entry, however much it is like prose.
void read_outline(const Outline& outline, Tables& tables, const AddLine& add_line,
                  std::string_view sign = {});

/// Returns a way for each manner in which the outline's lines may be split.
Ways outline_ways(const Document& document, Outline outline);

} // namespace hangman::importer
