#include "importer/entries.hpp"

#include "hangman/importer/column_names.hpp"
#include "hangman/importer/headings.hpp"
#include "hangman/importer/sample.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "importer/header.hpp"
#include "importer/layout.hpp"

#include <fmt/format.h>

#include <set>

namespace hangman::importer {
namespace {

/// Takes the entries out of one table.
class TableReader {
public:
    /// `heading` is the last one so far, which may have come in an earlier table.
    TableReader(const Document& document, const Layout& layout, std::string& heading,
                Reading& reading)
        : layout_(layout), table_(layout.table), columns_(layout.columns), heading_(heading),
          reading_(reading), keeps_sections_(!document.options.no_sections),
          fills_down_(has_merged_sections()) {}

    void read() {
        for (std::size_t row = 0; row < table_.rows(); ++row) {
            const std::string_view first =
                table_.kind(row) == RowKind::cells ? "" : table_.cell(row, 0);
            switch (table_.kind(row)) {
            case RowKind::cells: read_row(row); break;
            case RowKind::heading: heading_ = first; break;
            case RowKind::typed_heading: heading_ = heading_name(first); break;
            case RowKind::outside:
                reading_.refuse(table_.line(row), first, "it stands outside the list");
                break;
            case RowKind::title: ++reading_.skipped; break;
            case RowKind::refused:
                reading_.refuse(table_.line(row), first, table_.cell(row, 1));
                break;
            case RowKind::left_out: break;
            }
        }
    }

    /// Returns a phrase such as "words from column 3 (Term), clues from column 2 (Hint)".
    [[nodiscard]] std::string describe() const {
        const auto name = [&](std::size_t column) {
            return describe_column(column, layout_.names);
        };
        return fmt::format(
            "words from {}, {}{}",
            columns_.words.size() == 1 ? name(columns_.words.front())
                                       : text::counted(columns_.words.size(), "column"),
            clues_used_.empty() ? "no clues"
                                : "clues from " + text::join(clues_used_, " or ", name),
            columns_.section && keeps_sections_ ? ", sections from " + name(*columns_.section)
                                                : "");
    }

    /// Names the columns that hold something, and of which nothing was read.
    [[nodiscard]] std::vector<std::string> unused_columns() const {
        std::vector<std::string> names;
        for (std::size_t column = 0; column < is_filled_.size(); ++column) {
            if (is_filled_[column] && !std::ranges::binary_search(columns_.words, column) &&
                !clues_used_.contains(column) && (columns_.section != column || !keeps_sections_)) {
                names.push_back(describe_column(column, layout_.names));
            }
        }
        return names;
    }

private:
    /// A sheet may give a section once, to the left of the first of its words.
    [[nodiscard]] bool has_merged_sections() const {
        if (!columns_.section || table_.info().shape != Shape::grid || columns_.words.empty() ||
            *columns_.section > columns_.words.front()) {
            return false;
        }
        std::set<std::string_view> seen;
        for (std::size_t row = table_.next_data(0); row < table_.rows();
             row = table_.next_data(row + 1)) {
            const std::string_view section = table_.cell(row, *columns_.section);
            if (section.empty() ? seen.empty() : !seen.insert(section).second) {
                return false;
            }
        }
        return true;
    }

    /// Joined files repeat their header. An export quotes only the second cell of a look-alike
    /// entry.
    [[nodiscard]] bool repeats_header(std::size_t row) const {
        if (!layout_.header || table_.width(row) != layout_.names.size()) {
            return false;
        }
        for (std::size_t column = 0; column < layout_.names.size(); ++column) {
            if (!is_same_name(table_.cell(row, column), layout_.names[column])) {
                return false;
            }
        }
        return table_.is_quoted(row, 0) || !table_.is_quoted(row, 1) ||
               table_.is_quoted(*layout_.header, 1);
    }

    [[nodiscard]] std::string_view own_section() const {
        return layout_.section.empty() ? heading_ : layout_.section;
    }

    /// Under `Week`, `1` is `Week 1`. An export's sections, under `section`, are whole names.
    std::string_view section_of(std::size_t row) {
        const std::string_view cell = columns_.section ? table_.cell(row, *columns_.section) : "";
        if (!cell.empty()) {
            const std::string_view name = *columns_.section < layout_.names.size()
                                              ? layout_.names[*columns_.section]
                                              : std::string_view();
            const bool is_bare =
                !has_letter(cell) && has_letter(name) && !name.starts_with("section");
            section_ =
                is_bare ? fmt::format("{} {}", name.substr(0, name.find_first_of(" _#:")),
                                      cell.substr(0, cell.size() - (cell.ends_with(".0") ? 2 : 0)))
                        : std::string(cell);
        } else if (!fills_down_ || section_.empty()) {
            return own_section();
        }
        return section_;
    }

    std::string_view clue_of(std::size_t row, bool overflows) {
        for (const std::size_t column : columns_.clues) {
            const std::string_view clue = (overflows && column + 1 == layout_.names.size()) ||
                                                  column == columns_.run_on_column
                                              ? table_.rest_of_row(row, column)
                                              : table_.cell(row, column);
            if (!clue.empty()) {
                clues_used_.insert(column);
                return clue;
            }
        }
        return {};
    }

    /// Returns whether the row's first `width` cells held a word.
    bool add_words(std::size_t row, std::size_t width, std::string_view clue) {
        const std::string_view row_section = section_of(row);
        bool has_word = false;
        for (const std::size_t column : columns_.words) {
            if (column >= width) {
                break;
            }
            const std::string_view word = table_.cell(row, column);
            if (word.empty()) {
                continue;
            }
            has_word = true;
            std::string_view section = row_section;
            if (columns_.names_are_sections && column < layout_.names.size()) {
                section = layout_.names[column];
            }
            reading_.add(table_.line(row), {word, clue, keeps_sections_ ? section : ""});
        }
        return has_word;
    }

    void read_row(std::size_t row) {
        const std::size_t line = table_.line(row);
        if (is_plain_ && table_.width(row) == 1) { // A dictionary has millions of these.
            reading_.add(line, {table_.cell(row, 0), {}, keeps_sections_ ? own_section() : ""});
            return;
        }
        const std::size_t named = layout_.names.size();
        const bool overflows =
            layout_.header && table_.info().separator != 0 && table_.width(row) > named;
        if (repeats_header(row)) {
            ++reading_.skipped;
            return;
        }
        if (overflows && (columns_.clues.empty() || columns_.clues.front() + 1 != named)) {
            reading_.refuse(
                line, table_.rest_of_row(row, 0),
                "it has more cells than the header; put quotes around a cell with a separator");
            return;
        }
        const std::size_t width =
            overflows ? named
                      : std::min(table_.width(row), columns_.run_on_column.value_or(most_rows) + 1);
        is_filled_.resize(std::max(is_filled_.size(), width));
        for (std::size_t column = 0; column < width; ++column) {
            is_filled_[column] = is_filled_[column] || !table_.cell(row, column).empty();
        }
        const std::string_view clue = clue_of(row, overflows);
        const bool has_word = add_words(row, width, clue);
        const bool is_only_section =
            fills_down_ && table_.filled(row) == 1 && columns_.section == width - 1;
        if (!has_word && !is_only_section &&
            (!clue.empty() || has_letter(table_.rest_of_row(row, 0)))) {
            reading_.refuse(line, clue.empty() ? table_.rest_of_row(row, 0) : clue,
                            "it has no word");
        }
    }

    const Layout& layout_;
    const Table& table_;
    const Columns& columns_;
    std::string& heading_;
    Reading& reading_;
    bool keeps_sections_;
    bool fills_down_;
    /// A row of one cell is a word, and needs none of the other checks.
    bool is_plain_ = !layout_.header && !columns_.section && !columns_.names_are_sections &&
                     !columns_.words.empty() && columns_.words.front() == 0;
    std::string section_; ///< The last one in the section column.
    std::set<std::size_t> clues_used_;
    std::vector<bool> is_filled_; ///< For each column.
};

/// Warns of what is probably a mistake, but could be just what the table means.
void warn_of_likely_mistakes(const Layout& layout, Reading& reading) {
    const Table& table = layout.table;
    if (layout.columns.seem_swapped) {
        reading.warn(no_line, fmt::format("most words are longer than their clues. If the clues "
                                          "come first, import with --clue-column {}",
                                          layout.columns.words.front() + 1));
    }
    if (table.info().shape != Shape::grid || table.rows() < 3 || layout.columns.words.empty()) {
        return;
    }
    const std::size_t first = table.next_data(0);
    for (std::size_t row = first + 1; !layout.header && row < std::min(first + 4, table.rows());
         ++row) {
        if (table.kind(row) == RowKind::cells && names_columns(table.cells(row))) {
            reading.warn(table.line(row),
                         fmt::format("read as an entry; if it is the header, import with --skip {}",
                                     table.place(row)));
        }
    }
    const std::size_t last = table.rows() - 1;
    if (is_same_name(table.cell(last, 0), "total") && table.width(last) > 1 &&
        layout.columns.words.front() == 0 && !has_letter(table.rest_of_row(last, 1))) {
        reading.warn(table.line(last), "read as an entry, though it may be a row of totals");
    }
}

} // namespace

Reading read_entries(const Document& document, Rows& rows) {
    const std::vector<Layout> layouts = find_layouts(document, rows);
    Reading reading(document.path);
    reading.entries.reserve(rows.size(), rows.bytes());
    reading.lines.reserve(rows.size());
    reading.skipped = rows.skipped;
    reading.left_out = rows.left_out;
    std::set<std::string> named_as_left_out;
    std::string columns;
    std::string heading;
    for (const Layout& layout : layouts) {
        TableReader reader(document, layout, heading, reading);
        reader.read();
        warn_of_likely_mistakes(layout, reading);
        const Shape shape = layout.table.info().shape;
        const bool is_plain = (shape == Shape::entries || shape == Shape::list) &&
                              (layout.columns.words.empty() || layout.columns.words.front() == 0);
        if (columns.empty() && !is_plain && !layout.columns.words.empty()) {
            columns = ", with " + reader.describe();
        }
        for (const std::string& column : reader.unused_columns()) {
            if (named_as_left_out.insert(column).second) {
                reading.left_out.push_back(column);
            }
        }
    }
    reading.how = rows.how + columns;
    return reading;
}

} // namespace hangman::importer
