#pragma once

#include "hangman/text/unicode.hpp"
#include "importer/document.hpp"

#include <array>
#include <cstdint>
#include <cstring>
#include <deque>
#include <initializer_list>
#include <map>
#include <span>
#include <vector>

// What a reader makes of a source: tables of rows of cells.
namespace hangman::importer {

/// The line number of a row in a format that has no lines.
constexpr std::size_t no_line = 0;
/// Stands before the value of a spreadsheet's cell whose number format can't be shown.
constexpr char unshown_mark = '\x1F';

enum class RowKind : std::uint8_t {
    cells,
    heading, ///< Its text names a section.
    typed,   ///< The same, but perhaps with a colon or brackets.
    outside, ///< It stands outside the list, and may be a title, a heading or a remark.
    title,
    rule,    ///< It is a line of dashes or the like, which may underline a heading.
    refused, ///< Its cells are its text and the reason.
};

/// What the format itself says about a table. The rest is found from the cells.
enum class Shape : std::uint8_t {
    entries, ///< Each row is a word, its clue and its section.
    cards,   ///< Every row is data, and the words usually come first.
    records, ///< Every row is data.
    lines,   ///< The words usually come first, under titles, headings and a header.
    grid,    ///< Any column may have the words, under titles, headings and a header.
};

using Names = std::vector<std::string>;

/// No row is empty. Rows and columns count from 0.
class Table {
public:
    [[nodiscard]] std::size_t rows() const { return rows_.size(); }
    [[nodiscard]] std::size_t columns() const { return std::max(columns_, names.size()); }
    [[nodiscard]] std::size_t bytes() const { return text_.size(); }
    /// It is a quick test of all cells at once, which may be true of a text that has a NUL too.
    [[nodiscard]] bool may_have_digits() const {
        return std::strcspn(text_.c_str(), "0123456789") < text_.size();
    }
    [[nodiscard]] RowKind kind(std::size_t row) const { return rows_[row].kind; }
    [[nodiscard]] bool is_heading(std::size_t row) const {
        return kind(row) == RowKind::heading || kind(row) == RowKind::typed;
    }
    void set_kind(std::size_t row, RowKind kind) { rows_[row].kind = kind; }
    /// Whether it is known to have one plain word and no more, as each row of a dictionary has.
    /// Such a row needs none of the tests for signs, notes and faults.
    [[nodiscard]] bool is_plain(std::size_t row) const { return rows_[row].is_plain; }
    [[nodiscard]] std::size_t line(std::size_t row) const { return rows_[row].line; }
    /// Counts the rows above it, empty ones included, as `--skip` does.
    [[nodiscard]] std::size_t place(std::size_t row) const { return rows_[row].place; }
    [[nodiscard]] bool follows_gap(std::size_t row) const {
        return row > 0 && place(row) > place(row - 1) + 1;
    }
    /// Counts cells up to the last that is not empty.
    [[nodiscard]] std::size_t width(std::size_t row) const {
        return (row + 1 < rows() ? rows_[row + 1].first : starts_.size() - 1) - rows_[row].first;
    }
    /// Returns the cells from `first` up to `end` as they were written, with their separators.
    [[nodiscard]] std::string_view written(std::size_t row, std::size_t first,
                                           std::size_t end) const {
        const std::uint32_t* starts = &starts_[rows_[row].first];
        end = std::min(end, width(row));
        return first < end
                   ? std::string_view(&text_[starts[first]], starts[end] - starts[first] - 1)
                   : "";
    }
    /// Returns the trimmed cell, which is empty beyond the row's width.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const {
        return text::trim(written(row, column, column + 1));
    }
    /// Returns the trimmed text of the cells from `column` on.
    [[nodiscard]] std::string_view text(std::size_t row, std::size_t column = 0) const;
    [[nodiscard]] Names cells(std::size_t row) const;
    [[nodiscard]] bool has_one_cell(std::size_t row) const {
        return width(row) == 1 || text(row) == cell(row, width(row) - 1);
    }
    /// Whether it is a grid's row or a record with no text, as where formulas are filled down below
    /// the list.
    [[nodiscard]] bool has_only_values(std::size_t row) const;

    /// Records with no names are the keys and values of a map.
    [[nodiscard]] bool has_words_first() const {
        return shape == Shape::lines || shape == Shape::cards ||
               (shape == Shape::records && names.empty());
    }

    Shape shape = Shape::entries;
    Names names;           ///< The columns' names, if the format keeps those apart from the rows.
    Names keys;            ///< Its sheet's name, or the keys that lead to it.
    char separator = '\t'; ///< Any but a tab may also stand in a clue, and cut it into cells.
    /// Some rows were written with more cells than others, empty ones included. A spreadsheet
    /// writes as many in each, so there a cell beyond the header's names is a column with no name.
    bool is_ragged = false;
    bool is_split_at_sign = false; ///< Its cells were lines, such as `cat: a pet`.
    bool is_word_file = false;     ///< Most of its lines were like `cat | a pet`.
    /// These rows are set off as a header is, by the format's own mark or by being bold.
    std::vector<std::size_t> marked_rows;
    std::size_t first_item = SIZE_MAX; ///< It is the first row that had a number or a bullet.

private:
    friend class Tables;

    struct RowStart {
        std::uint32_t first;
        std::uint32_t line;
        std::uint32_t place : 28;
        RowKind kind : 3;
        bool is_plain : 1;
    };

    std::string text_; ///< Each cell, with a separator after it.
    std::vector<std::uint32_t> starts_{0};
    std::vector<RowStart> rows_;
    std::size_t columns_ = 0;
};

/// How a line took to the way in which it was split. It is evidence for the score.
enum class LineFit : std::uint8_t {
    misfit,    ///< It lacks what was to be split at, or taken off.
    plain,     ///< It has that, as a title might too.
    confirmed, ///< It has it as no title would, such as a number that counts on from the last.
};

/// Counts rows by what they are: "comment(s)".
using Unread = std::map<std::string_view, std::size_t>;

/// One way of reading may make a table of what is a row to another, so this rules out only the one.
class TooManyTables : public Unreadable {
    using Unreadable::Unreadable;
};

/// Everything is added to the last table. Adding past a limit throws Unreadable.
class Tables {
public:
    explicit Tables(const Document& document) : document_(&document) {}

    Table& start(Shape shape, Names keys = {});
    /// Starts a table that will have a row for each line of the document.
    Table& start_for_lines(Shape shape);
    void add(std::size_t line, std::size_t place, std::span<const std::string_view> cells,
             RowKind kind = RowKind::cells);
    /// The row's place follows from its line.
    void add(std::size_t line, std::initializer_list<std::string_view> cells,
             RowKind kind = RowKind::cells) {
        add(line, line == no_line ? 0 : line - 1, {cells.begin(), cells.size()}, kind);
    }
    void add(std::size_t line, const Names& cells, RowKind kind = RowKind::cells);
    /// Adds a row if the cell is one plain word, and returns whether it is.
    bool add_if_plain(std::size_t line, std::size_t place, std::string_view cell);
    /// Adds a further line to the last row's last cell, or as its clue if it has only a word.
    void extend(std::string_view line);
    /// `reason` is a clause: "it is a cloze note".
    void refuse(std::size_t line, std::string_view text, std::string_view reason) {
        add(line, {text, reason}, RowKind::refused);
    }
    /// Marks the row that was just added for that line, unless it was empty.
    void mark_row(std::size_t line);
    /// Notes that the next row has had its number or bullet taken off.
    void expect_item() {
        all.back().first_item = std::min(all.back().first_item, all.back().rows());
    }
    [[nodiscard]] bool may_have_remarks() const { return document_->options.allow_remarks(); }
    void note(LineFit fit) { ++fits[static_cast<std::size_t>(fit)]; }

    std::deque<Table> all;
    std::size_t titles = 0; ///< Counts the titles and headers that were given no row.
    /// Counts the other rows that are not in a table.
    Unread unread;
    Names left_out;                    ///< Names sheets and the like. Each follows "Left out".
    std::array<std::size_t, 3> fits{}; ///< Counts the lines of each LineFit.

private:
    void append(std::size_t line, std::size_t place, std::span<const std::string_view> cells,
                RowKind kind);
    void append_cell(std::string_view cell);

    const Document* document_;
    std::size_t rows_ = 0;
    std::size_t cells_ = 0;
    std::size_t bytes_ = 0;
};

constexpr std::string_view comments = "comment(s)";
constexpr std::string_view notes_in_document = "line(s) of notes, links, code or struck-out text";

} // namespace hangman::importer
