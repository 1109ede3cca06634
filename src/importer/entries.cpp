#include "importer/entries.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/replace.hpp"
#include "importer/headings.hpp"

#include <fmt/format.h>

#include <set>

namespace hangman::importer {
namespace {

/// Returns a phrase such as "column 3 (Term)".
std::string describe_column(std::size_t column, const Names& names) {
    const bool has_name = column < names.size() && !names[column].empty();
    return fmt::format("column {}{}", column + 1,
                       has_name ? " (" + excerpt(names[column]) + ")" : "");
}

/// Names each table's section by the key that tells it from the others, or where that comes twice,
/// by all such keys, as `easy: animals`.
std::map<Names, std::string> sections_by_keys(const Trial& trial) {
    std::map<Names, Names> telling;
    for (std::size_t i = 0; i < trial.layouts.size(); ++i) {
        if (const Table& table = trial.tables.all[i];
            !trial.layouts[i].empty() && trial.layouts[i][0].top < table.rows()) {
            telling.emplace(table.keys, table.keys);
        }
    }
    std::map<std::string, std::size_t> uses;
    for (const auto& [keys, own] : telling) {
        std::ranges::for_each(keys, [&](const std::string& key) { ++uses[key]; });
    }
    bool needs_all = false;
    for (auto& [keys, own] : telling) {
        std::erase_if(own, [&](const std::string& key) {
            return key.empty() || uses[key] >= telling.size();
        });
        own.resize(own.size() - (own.size() > 1 && role_of(own.back()) == Role::word ? 1 : 0));
        needs_all = needs_all || (!own.empty() && uses[own.back()] > 1);
    }
    std::map<Names, std::string> sections;
    for (const auto& [keys, own] : telling) {
        sections[keys] = needs_all || own.empty() ? text::join(own, ": ") : own.back();
    }
    return sections;
}

/// Takes the entries out of one table.
class TableReader {
public:
    TableReader(const Document& document, const Table& table, const Layout& layout,
                Reading& reading)
        : table_(table), layout_(layout), reading_(reading),
          keeps_sections_(!document.options.no_sections) {
        // A sheet may give a section once, to the left of the first of its words.
        std::set<std::string_view> seen;
        fills_down_ =
            layout.section < layout.words[0] && layout.section && table.shape == Shape::grid;
        for (std::size_t row = layout.top; fills_down_ && row < table.rows(); ++row) {
            const std::string_view section = table.cell(row, *layout.section);
            fills_down_ = table.kind(row) != RowKind::cells ||
                          (section.empty() ? !seen.empty() : seen.insert(section).second);
        }
        for (std::size_t row = layout.top;
             table.shape >= Shape::lines && table.columns() > 1 && row < table.rows(); ++row) {
            lead_of_wide_rows_ += table.kind(row) != RowKind::cells ? 0
                                  : table.has_one_cell(row)         ? -1
                                                                    : 1;
        }
    }

    /// Returns false if the row has nothing but numbers.
    bool read(std::size_t row, std::string_view heading) {
        const std::size_t line = table_.line(row);
        // A dictionary has millions of rows with only a word.
        if (const std::string_view first = table_.cell(row, 0);
            table_.columns() == 1 && layout_.names.empty() && first[0] != unshown_mark) {
            reading_.add(line, {first, {}, keeps_sections_ ? heading : ""});
        } else if (repeats_header(row)) {
            ++reading_.skipped;
        } else if (table_.width(row) > layout_.width &&
                   (layout_.clues.empty() || layout_.clues[0] + 1 != layout_.width) &&
                   !layout_.names.empty()) {
            reading_.refuse(
                line, table_.text(row),
                "it has more cells than the header; put quotes around a cell with a separator");
        } else if (lead_of_wide_rows_ > 0 && layout_.words.size() == 1 &&
                   table_.has_one_cell(row) && is_prose(table_.text(row)) &&
                   layout_.words_score > -1) {
            reading_.refuse(line, table_.text(row), "it stands outside the list");
        } else if (add_words(row, section_of(row, heading))) {
            return true;
        } else if (fills_down_ && table_.text(row) == table_.cell(row, *layout_.section)) {
            ++reading_.skipped;
        } else if (has_letter(table_.text(row)) || table_.shape != Shape::grid) {
            reading_.refuse(line, table_.text(row), "it has no word");
        } else {
            return false;
        }
        return true;
    }

    /// Returns a phrase such as ", with words from column 3 (Term), clues from column 2 (Hint)".
    [[nodiscard]] std::string describe() const {
        const auto name = [&](std::size_t column) {
            return describe_column(column, layout_.names);
        };
        return fmt::format(
            ", with words from {}, {}{}",
            layout_.words.size() == 1 ? name(layout_.words[0])
                                      : text::counted(layout_.words.size(), "column"),
            clues_used_.empty() ? "no clues"
                                : "clues from " + text::join(clues_used_, " or ", name),
            layout_.section && keeps_sections_ ? ", sections from " + name(*layout_.section) : "");
    }

    /// Names the columns that hold something, and of which nothing was read.
    void name_unused_columns(Names& names) {
        std::ranges::for_each(layout_.words,
                              [&](std::size_t column) { is_filled_[column] = false; });
        for (std::size_t column = 0; column < is_filled_.size(); ++column) {
            if (is_filled_[column] && !clues_used_.contains(column) &&
                (layout_.section != column || !keeps_sections_)) {
                names.push_back(describe_column(column, layout_.names));
            }
        }
    }

    [[nodiscard]] bool has_clues() const { return !clues_used_.empty(); }

private:
    /// Joined files repeat their header.
    [[nodiscard]] bool repeats_header(std::size_t row) const {
        const Names& names = layout_.names;
        bool is_same = table_.shape >= Shape::lines && table_.width(row) == names.size();
        for (std::size_t column = 0; is_same && column < names.size(); ++column) {
            is_same = table_.cell(row, column).size() == names[column].size() &&
                      is_same_name(table_.cell(row, column), names[column]);
        }
        return is_same;
    }

    /// Under `Week`, `1` is `Week 1`. An export's sections, under `section`, are whole names.
    std::string_view section_of(std::size_t row, std::string_view heading) {
        const std::size_t column = layout_.section.value_or(most_columns);
        if (const std::string_view cell = table_.cell(row, column); !cell.empty()) {
            const std::string_view name =
                column < layout_.names.size() ? layout_.names[column] : std::string_view();
            const bool is_bare =
                !has_letter(cell) && has_letter(name) && !name.starts_with("section");
            section_ =
                is_bare ? fmt::format("{} {}", name.substr(0, name.find_first_of(" _#:")),
                                      cell.substr(0, cell.size() - (cell.ends_with(".0") ? 2 : 0)))
                        : std::string(cell);
        } else if (!fills_down_ || section_.empty()) {
            return heading;
        }
        return section_;
    }

    std::string_view clue_of(std::size_t row, std::span<const std::size_t> columns) {
        for (const std::size_t column : columns) {
            const std::string_view clue =
                column + 1 == layout_.width ? table_.text(row, column) : table_.cell(row, column);
            if (!clue.empty()) {
                clues_used_.insert(column);
                return clue;
            }
        }
        return {};
    }

    /// Returns whether the row had a word.
    bool add_words(std::size_t row, std::string_view section) {
        for (std::size_t column = 0; column < std::min(table_.width(row), layout_.width);
             ++column) {
            is_filled_[column] = is_filled_[column] || !table_.cell(row, column).empty();
        }
        bool has_word = false;
        const std::span clues(layout_.clues);
        for (std::size_t i = 0;
             i < std::min(layout_.words.size(),
                          layout_.words.size() > Survey::widest ? table_.width(row) : most_columns);
             ++i) {
            const std::size_t column = layout_.words[i];
            // In a list of pairs, `cat:` is a word whose clue has not been written yet.
            const std::string_view cell = table_.cell(row, column);
            const bool lacks_clue =
                table_.shape == Shape::lines && table_.width(row) == 1 && cell.ends_with(':');
            const std::string_view word = lacks_clue ? heading_name(cell) : cell;
            if (word.empty()) {
                continue;
            }
            has_word = true;
            const std::string_view clue =
                clue_of(row, clues.size() == layout_.words.size() ? clues.subspan(i, 1) : clues);
            const bool is_named =
                layout_.names_are_sections && !layout_.section && column < layout_.names.size();
            if (word[0] == unshown_mark || clue.starts_with(unshown_mark) ||
                section.find(unshown_mark) != section.npos) {
                reading_.refuse(table_.line(row),
                                text::replace_all(std::string(word), {&unshown_mark, 1}, ""),
                                "a cell has a number format that can't be shown; make it text");
            } else {
                reading_.add(table_.line(row), {word, clue,
                                                !keeps_sections_ ? ""
                                                : is_named       ? layout_.names[column]
                                                                 : section});
            }
        }
        return has_word;
    }

    const Table& table_;
    const Layout& layout_;
    Reading& reading_;
    bool keeps_sections_;
    bool fills_down_;
    std::ptrdiff_t lead_of_wide_rows_ = 0;
    std::string section_; ///< The last one in the section column.
    std::set<std::size_t> clues_used_;
    std::vector<bool> is_filled_ = std::vector<bool>(table_.columns() + 1);
};

} // namespace

Reading read_entries(const Document& document, const Trial& trial) {
    Reading reading(document.path);
    reading.how =
        trial.way.how.empty() ? trial.format->description.in(messages::english()) : trial.way.how;
    reading.skipped = trial.tables.titles;
    Names left_out = trial.tables.left_out;
    auto unread = trial.tables.unread;
    auto sections = sections_by_keys(trial);
    const Layout none{.words = {0}};
    std::string columns;
    std::string heading;
    bool has_clues = false;
    for (std::size_t i = 0; i < trial.layouts.size(); ++i) {
        const Table& table = trial.tables.all[i];
        const Layout& layout = trial.layouts[i].empty() ? none : trial.layouts[i][0];
        const std::string& section = sections[table.keys];
        TableReader reader(document, table, layout, reading);
        if (reading.entries.empty()) {
            reading.entries.reserve(table.rows(), table.bytes());
            reading.lines.reserve(table.rows());
        }
        heading = table.keys.empty() ? heading : "";
        std::size_t aside = 0;
        for (std::size_t row = 0; row < table.rows(); ++row) {
            const RowKind kind = table.kind(row);
            if (kind == RowKind::heading || kind == RowKind::typed) {
                heading = kind == RowKind::typed ? heading_name(table.text(row)) : table.text(row);
                ++reading.skipped;
            } else if (kind == RowKind::title || kind == RowKind::rule ||
                       (row < layout.top && kind == RowKind::cells)) {
                ++reading.skipped;
            } else if (kind == RowKind::refused) {
                reading.refuse(table.line(row), table.cell(row, 0), table.cell(row, 1));
            } else if (kind == RowKind::outside) {
                reading.refuse(table.line(row), table.text(row), "it stands outside the list");
            } else if (&layout == &none) {
                ++aside;
            } else if (!reader.read(row, section.empty() ? heading : section)) {
                ++unread["row(s) with only numbers"];
            }
        }
        if (aside > 0) {
            left_out.push_back(fmt::format("{} ({})",
                                           table.keys.empty()
                                               ? fmt::format("the text from line {}", table.line(0))
                                               : "'" + excerpt(table.keys.back()) + "'",
                                           text::counted(aside, "row")));
            reading.rows_left_out += aside;
        }
        const bool is_plain =
            table.shape == Shape::entries || (table.shape == Shape::lines && layout.words[0] == 0);
        columns = !columns.empty() || is_plain || &layout == &none ? columns : reader.describe();
        has_clues = has_clues || reader.has_clues();
        reader.name_unused_columns(left_out);
    }
    for (const auto& [what, count] : unread) {
        left_out.push_back(text::grouped(count) + ' ' +
                           text::replace_all(std::string(what), "(s)", count == 1 ? "" : "s"));
        reading.rows_left_out += count;
    }
    std::ranges::copy_if(
        left_out, std::back_inserter(reading.left_out),
        [seen = std::set<std::string>()](auto& name) mutable { return seen.insert(name).second; });
    reading.how += columns;
    document.require_at_most(most_rows, reading.entries.size(), "entries");
    if (has_clues) {
        reading.join_meanings();
    }
    return reading;
}

} // namespace hangman::importer
