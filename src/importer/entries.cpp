#include "importer/entries.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/frame.hpp"
#include "importer/headings.hpp"
#include "importer/labels.hpp"
#include "importer/lines.hpp"
#include "importer/runs.hpp"
#include "importer/weights.hpp"

#include <fmt/format.h>

#include <set>

namespace hangman::importer {
namespace {

constexpr std::string_view outside_the_list = "it stands outside the list";
/// A cell of words is not split if it and its clue have more bytes than this.
constexpr std::size_t largest_stack = 8192;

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
    for (const auto& [table, layouts] : trial.parts) {
        if (!layouts.empty() && layouts[0].top < table.rows()) {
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
        // A key such as `words` or `categories` says only what is under it.
        if (own.size() > 1 && own.back() == keys.back() && role_of(own.back()) == Role::word) {
            own.pop_back();
        }
        std::erase_if(own, [last = own.empty() ? "" : own.back()](const std::string& key) {
            return key != last && role_of(key) == Role::section &&
                   !holds_any_of(key, " 0123456789");
        });
        needs_all = needs_all || (!own.empty() && uses[own.back()] > 1);
    }
    std::map<Names, std::string> sections;
    for (const auto& [keys, own] : telling) {
        sections[keys] = needs_all || own.empty() ? text::join(own, ": ") : own.back();
    }
    return sections;
}

/// Returns the lines of a cell, or the parts of a long run. A verb's forms are seldom so many.
LineViews parts_of(std::string_view cell) {
    constexpr std::size_t most_forms = 4;
    const LineViews run = split_run(cell, U",、，");
    return run.size() > most_forms && lines_in(cell).size() < run.size() ? run : lines_in(cell);
}

/// Whether a cell has several words, and not one phrase that is wrapped, or a word above its
/// pronunciation or its grammar.
bool is_stack(std::string_view cell) {
    const LineViews parts = parts_of(cell.substr(0, largest_stack));
    return parts.size() > 1 && std::ranges::all_of(parts, [&](std::string_view part) {
               return count_words(part) <= 2 && text::is_letter(text::first_char(part)) &&
                      (parts.size() > 4 ||
                       (!is_tag(part) && traits_of(part) == traits_of(parts[0])));
           });
}

/// A card may have an example in the line below its word.
std::string_view without_example(std::string_view cell) {
    const LineViews lines = lines_in(holds(cell, "\n") ? cell : "");
    return lines.size() > 1 && count_words(lines[0]) <= 3 && starts_with_capital(lines[1]) &&
                   is_prose(lines[1])
               ? lines[0]
               : cell;
}

/// Takes the entries out of one table.
class TableReader {
public:
    TableReader(const Document& document, const Table& table, const Layout& layout,
                Reading& reading, Unread& unread)
        : table_(table), layout_(layout), reading_(reading), unread_(unread),
          keeps_sections_(!document.options.no_sections),
          may_have_remarks_(table.shape >= Shape::lines && document.options.allow_remarks()) {
        has_margins_ = may_have_remarks_ &&
                       layout.word_cells[Trait::code] + layout.word_cells[Trait::number] < 0.5;
        // A sheet may give a section once, to the left of the first of its words. Every row is
        // looked at, as a sample may miss the repeats that show a column to be only sparse.
        std::set<std::string_view> seen;
        fills_down_ =
            layout.section < layout.words[0] && layout.section && table.shape == Shape::grid;
        for (std::size_t row = layout.top; fills_down_ && row < table.rows(); ++row) {
            const std::string_view section = table.cell(row, *layout.section);
            fills_down_ = table.kind(row) != RowKind::cells ||
                          (section.empty() ? !seen.empty() : seen.insert(section).second);
        }
        const auto sample = words::even_sample(table.rows(), 200);
        has_short_pairs_ =
            may_have_remarks_ && layout.words.size() == 1 && score_text(layout.word_cells) > -1 &&
            share_of(sample, [&](std::size_t row) { return table.has_one_cell(row); }) < 0.5;
        const auto has_stack = [&](std::size_t row) {
            return is_stack(table.cell(row, layout.words[0]));
        };
        // In a short list, a break or two may only wrap a phrase.
        has_stacks_ = table.shape == Shape::grid &&
                      share(std::ranges::count_if(sample, has_stack) - 2, sample.size()) >
                          weight::stacked_cells;
        LineViews first_words;
        for (std::size_t row = layout.top;
             row < std::min(table.rows(), layout.top + Survey::top_rows); ++row) {
            first_words.push_back(table.cell(row, layout.words[0]));
        }
        has_labels_ = table.shape == Shape::grid && have_labels(first_words);
        takes_plain_rows_ = table.shape != Shape::grid && layout.words == Columns{0} &&
                            layout.names.size() != 1 && !has_short_pairs_;
    }

    void read(std::size_t row, std::string_view heading) {
        const std::size_t line = table_.line(row);
        const bool clue_runs_on = !layout_.clues.empty() && layout_.clues[0] + 1 == layout_.width;
        if (table_.is_plain(row) && row >= layout_.top && takes_plain_rows_ &&
            !is_date(table_.written(row, 0, 1))) {
            reading_.add_plain(line, table_.written(row, 0, 1), keeps_sections_ ? heading : "");
        } else if (row < layout_.top || repeats_header(row)) {
            ++reading_.skipped;
        } else if (table_.width(row) > layout_.width && !clue_runs_on && !layout_.names.empty()) {
            reading_.refuse(
                line, table_.text(row),
                "it has more cells than the header; put quotes around a cell with a separator");
        } else if (is_remark(row)) {
            reading_.refuse(line, table_.text(row), outside_the_list);
        } else if (!add_words(row,
                              section_of(row, layout_.section.value_or(most_columns), heading))) {
            account_for_wordless(row);
        }
    }

    /// Returns a phrase such as ", with words from column 3 (Term), clues from column 2 (Hint)". It
    /// is empty if there was no choice of columns to speak of.
    [[nodiscard]] std::string describe() const {
        if (table_.shape == Shape::entries ||
            (table_.has_words_first() && layout_.words[0] == 0 && layout_.names.empty())) {
            return {};
        }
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
        if (has_cut_words_) {
            names.emplace_back("the pronunciations or marks beside words");
        }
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
    void account_for_wordless(std::size_t row) {
        if (fills_down_ && table_.text(row) == table_.cell(row, *layout_.section)) {
            ++reading_.skipped;
        } else if (!table_.has_only_values(row)) {
            reading_.refuse(table_.line(row), table_.text(row), "it has no word");
        } else {
            ++unread_["row(s) with only numbers"];
        }
    }

    /// Among short words with clues, prose with no clue is a remark, and so is a phrase above the
    /// first entry or set off below the last. Where lines were split at a sign, so is any that
    /// lacks it and is unlike the words.
    [[nodiscard]] bool is_remark(std::size_t row) const {
        using enum Trait;
        const auto is_unlike = [&](std::initializer_list<Trait> by) {
            return layout_.word_cells.surprise(table_.text(row), by) > weight::stray_line;
        };
        const bool is_last = row + 1 == table_.rows();
        if (has_margins_ && table_.has_one_cell(row) && is_from_margin(table_.text(row))) {
            return true;
        }
        return has_short_pairs_ && table_.has_one_cell(row) &&
               (is_prose(table_.text(row)) || (is_last && table_.text(row).ends_with('!')) ||
                ((row == layout_.top ||
                  (is_last && table_.follows_gap(row) && is_unlike({capital}))) &&
                 is_unlike({phrase})) ||
                (table_.is_split_at_sign && is_unlike({phrase, latin, code, unsplit})));
    }

    /// Joined files repeat their header, and so do blocks, which may each have a title of their own
    /// before it. Below a lone `Word`, the entry `word` is no repeat. Straight below the header, a
    /// repeat may be in another language.
    [[nodiscard]] bool repeats_header(std::size_t row) const {
        const Names& names = layout_.names;
        bool is_same = table_.shape >= Shape::lines && table_.width(row) == names.size();
        const bool may_have_title = is_same && names.size() > 2 && layout_.words[0] > 0 &&
                                    !fills_down_ && !text::whole_number(table_.cell(row, 0));
        for (std::size_t column = may_have_title ? 1 : 0; is_same && column < names.size();
             ++column) {
            const std::string_view cell = table_.cell(row, column);
            is_same =
                cell.size() == names[column].size() &&
                (names.size() > 1 ? is_same_name(cell, names[column]) : cell == names[column]);
        }
        const auto restates = [&](const Columns& columns) {
            return !columns.empty() && columns[0] < names.size() &&
                   restates_name(table_.cell(row, columns[0]), names[columns[0]]);
        };
        return is_same || (may_have_remarks_ && row == layout_.top && restates(layout_.words) &&
                           restates(layout_.clues));
    }

    /// Under `Week`, `1` is `Week 1`. An export's sections, under `section`, are whole names.
    std::string_view section_of(std::size_t row, std::size_t column, std::string_view otherwise) {
        std::string& last = sections_[column];
        if (const std::string_view cell = table_.cell(row, column); !cell.empty()) {
            const std::string_view name =
                column < layout_.names.size() ? layout_.names[column] : std::string_view();
            const bool is_bare =
                !has_letter(cell) && has_letter(name) && !name.starts_with("section");
            last = is_bare
                       ? fmt::format("{} {}", name.substr(0, name.find_first_of(" _#:")),
                                     cell.substr(0, cell.size() - (cell.ends_with(".0") ? 2 : 0)))
                       : std::string(cell);
        } else if (!fills_down_ || last.empty()) {
            return otherwise;
        }
        return last;
    }

    /// Lists that stand side by side may each have a column of sections before their words.
    std::string_view section_beside(std::size_t row, std::size_t words, std::string_view first) {
        if (words == layout_.words[0] ||
            layout_.section.value_or(most_columns) > layout_.words[0]) {
            return first;
        }
        const std::size_t column = words - (layout_.words[0] - *layout_.section);
        const Names& names = layout_.names;
        return column > layout_.words[0] && !has(layout_.words, column) &&
                       !has(layout_.clues, column) && column < names.size() &&
                       is_same_name(names[column], names[*layout_.section])
                   ? section_of(row, column, first)
                   : first;
    }

    [[nodiscard]] std::string_view first_clue(std::size_t row) const {
        return layout_.clues.empty() ? "" : table_.cell(row, layout_.clues[0]);
    }

    /// A Japanese word that has no kanji, or a dash in their place, stands only in the column of
    /// readings.
    [[nodiscard]] std::size_t column_of_word(std::size_t row, std::size_t column) const {
        return layout_.readings && is_placeholder(table_.cell(row, column)) &&
                       !first_clue(row).empty()
                   ? *layout_.readings
                   : column;
    }

    std::string_view word_of(std::size_t row, std::size_t column) {
        std::string_view cell = table_.cell(row, column);
        cell = has_markers_  ? without_marker(cell)
               : has_labels_ ? after_label(cell).value_or(cell)
                             : cell;
        // In a list of pairs, `cat:` is a word whose clue has not been written yet.
        if (table_.shape == Shape::lines && table_.width(row) == 1 && cell.ends_with(':')) {
            return heading_name(cell);
        }
        // A gap that the clue ends in too is no line to write on.
        const bool has_gap =
            cell.ends_with('_') && first_clue(row).ends_with("___") && has_letter(first_clue(row));
        const auto word =
            table_.shape == Shape::entries || has_gap
                ? cell
                : without_remarks(layout_.clues.empty() ? cell : without_example(cell));
        has_cut_words_ = has_cut_words_ || word.size() < cell.size();
        return word;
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
        // A typed line ends in its clue, even if it skips a field, as `dog - loud` does below
        // `cat - n. - a pet`, or has as many tabs as it takes to line that up.
        const std::size_t end = table_.width(row) - 1;
        const std::string_view last = table_.cell(row, end);
        const bool is_lined_up = table_.is_ragged && table_.separator == '\t' &&
                                 layout_.words.size() == 1 && layout_.section != end &&
                                 (end >= layout_.names.size() || layout_.names[end].empty());
        return (table_.is_split_at_sign || is_lined_up) && !columns.empty() &&
                       end > layout_.words[0] && !is_tag(last) && !is_like_code(last)
                   ? last
                   : "";
    }

    /// Stacked words have a line of the clue each if there are as many, and else share it.
    void add(std::size_t line, const words::EntryView& entry) {
        if (!has_stacks_ || entry.word.size() + entry.clue.size() > largest_stack) {
            return reading_.add(line, entry);
        }
        const auto words = parts_of(entry.word);
        const auto clues = lines_in(entry.clue);
        for (std::size_t i = 0; i < words.size(); ++i) {
            reading_.add(line, {words[i], clues.size() == words.size() ? clues[i] : entry.clue,
                                entry.section});
        }
    }

    /// Returns whether the row had a word.
    bool add_words(std::size_t row, std::string_view first_section) {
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
            const std::string_view section = section_beside(row, column, first_section);
            const std::string_view word = word_of(row, column_of_word(row, column));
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
                reading_.refuse(table_.line(row), text::replace_all(word, {&unshown_mark, 1}, ""),
                                "a cell has a number format that can't be shown; make it text");
            } else {
                add(table_.line(row), {word, clue,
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
    Unread& unread_;
    bool keeps_sections_;
    /// Remarks and a second header may stand among the rows, unless `--skip 0` is given.
    bool may_have_remarks_;
    bool fills_down_;
    bool has_short_pairs_; ///< A line may be a remark, as the words are short and most have clues.
    bool has_stacks_;
    bool has_labels_;
    /// Each plain row is an entry, and none a remark, a repeated header or the name of a section.
    bool takes_plain_rows_;
    bool has_markers_ = table_.shape == Shape::grid && layout_.word_cells[Trait::item] > 0.7;
    /// Links and dates stand outside the list, as the words are none.
    bool has_margins_;
    bool has_cut_words_ = false;
    std::map<std::size_t, std::string> sections_; ///< The last one in each column of sections.
    std::set<std::size_t> clues_used_;
    std::vector<bool> is_filled_ = std::vector<bool>(table_.columns() + 1);
};

/// Counts a row that is no data, and follows a heading. Returns false for a row of data.
bool account_for(const Table& table, std::size_t row, std::string& heading, Reading& reading) {
    switch (table.kind(row)) {
    case RowKind::cells: return false;
    case RowKind::refused:
        reading.refuse(table.line(row), table.cell(row, 0), table.cell(row, 1));
        return true;
    case RowKind::typed:
        if (!is_source_or_page(table.text(row))) {
            heading = heading_name(table.text(row));
            break;
        }
        [[fallthrough]];
    case RowKind::outside:
        reading.refuse(table.line(row), table.text(row), outside_the_list);
        return true;
    case RowKind::heading: heading = table.text(row); break;
    case RowKind::title:
    case RowKind::rule: break;
    }
    ++reading.skipped;
    return true;
}

/// Its headings still count, as they may stand over the next table.
void leave_out(const Table& table, std::string& heading, Reading& reading) {
    std::size_t rows = 0;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        rows += account_for(table, row, heading, reading) ? 0U : 1U;
    }
    if (rows > 0) {
        const std::string name = table.keys.empty()
                                     ? fmt::format("the text from line {}", table.line(0))
                                     : "'" + excerpt(table.keys.back()) + "'";
        reading.left_out.push_back(fmt::format("{} ({})", name, text::counted(rows, "row")));
        reading.rows_left_out += rows;
    }
}

/// Names the rows that were in no table, and each thing that was left out only once.
void finish_left_out(const Unread& unread, Reading& reading) {
    for (const auto& [what, count] : unread) {
        reading.left_out.push_back(text::grouped(count) + ' ' +
                                   text::replace_all(what, "(s)", count == 1 ? "" : "s"));
        reading.rows_left_out += count;
    }
    std::set<std::string> seen;
    std::erase_if(reading.left_out,
                  [&](const std::string& name) { return !seen.insert(name).second; });
}

} // namespace

Reading read_entries(const Document& document, const Trial& trial) {
    Reading reading(document.path);
    reading.skipped = trial.tables.titles;
    reading.left_out = trial.tables.left_out;
    auto unread = trial.tables.unread;
    auto sections = sections_by_keys(trial);
    if (trial.tables.all.size() == 1) {
        reading.entries.reserve(trial.tables.all[0].rows(), trial.tables.all[0].bytes());
        reading.lines.reserve(trial.tables.all[0].rows());
    }
    std::string columns;
    std::string heading;
    bool has_clues = false;
    for (const auto& [table, layouts] : trial.parts) {
        heading = table.keys.empty() ? heading : sections[table.keys];
        if (layouts.empty()) {
            leave_out(table, heading, reading);
            continue;
        }
        const std::string& section = sections[table.keys].empty() ? heading : sections[table.keys];
        TableReader reader(document, table, layouts[0], reading, unread);
        for (std::size_t row = 0; row < table.rows(); ++row) {
            if (!account_for(table, row, heading, reading)) {
                reader.read(row, section);
            }
            document.require_at_most(most_rows, reading.entries.size(), "entries");
        }
        columns = columns.empty() ? reader.describe() : columns;
        has_clues = has_clues || reader.has_clues();
        reader.name_unused_columns(reading.left_out);
    }
    reading.how = (trial.way.how.empty() ? trial.format->description.in(messages::english())
                                         : trial.way.how) +
                  columns;
    finish_left_out(unread, reading);
    if (has_clues) {
        reading.join_meanings();
    }
    return reading;
}

} // namespace hangman::importer
