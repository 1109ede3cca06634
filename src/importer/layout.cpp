#include "importer/layout.hpp"

#include "hangman/text/join.hpp"
#include "hangman/words/sort.hpp"
#include "importer/frame.hpp"
#include "importer/heading_rows.hpp"
#include "importer/weights.hpp"

namespace hangman::importer {
namespace {

constexpr std::size_t most_layouts = 8;

/// Returns the columns that an option such as `3,4`, `3-6` or `Word` names, or nullopt if the table
/// lacks them. An option that is not given names none.
std::optional<Columns> columns_named(const Body& body, const std::optional<std::string>& given,
                                     const Names& header) {
    Columns found;
    const std::string option = given.value_or("");
    for (std::string_view rest = option; !rest.empty();) {
        const std::string_view range = rest.substr(0, rest.find(','));
        const std::size_t first = whole_number(range.substr(0, range.find('-'))).value_or(0);
        const std::size_t last = whole_number(range.substr(range.find('-') + 1)).value_or(0);
        if (first == 0 || last < first || last > body.columns.size() ||
            found.size() > most_columns) {
            found.clear();
            break;
        }
        std::generate_n(std::back_inserter(found), last - first + 1,
                        [next = first - 1]() mutable { return next++; });
        rest.remove_prefix(std::min(range.size() + 1, rest.size()));
    }
    for (std::size_t& column : found) {
        if (column < header.size() && std::ranges::count(body.names, header[column]) == 1) {
            column = place_of_name(body.names, header[column]);
        }
    }
    for (std::size_t i = 0, numbers = found.size();
         numbers == 0 && !option.empty() && i < body.names.size(); ++i) {
        if (is_same_name(body.names[i], option)) {
            found.emplace_back(i);
        }
    }
    return found.empty() && given && option != "none" ? std::nullopt : std::optional(found);
}

/// Counts the columns that the table is meant to have. Where a separator with a space after it is
/// prose, or a row runs past the header, the cells after those are pieces of a clue.
std::size_t meant_width(const Body& body) {
    if (body.table.separator == '\t') {
        return most_columns;
    }
    std::size_t width =
        body.names.empty() || !body.table.is_ragged ? body.columns.size() : body.names.size();
    const auto is_piece = [&](const ColumnSurvey& column) {
        const ColumnSurvey& second = body.columns[1];
        return column.count == 0 ||
               (column[Trait::loose] > 0.7 &&
                (second[Trait::loose] < 0.5 || column.filled < 0.8 * second.filled));
    };
    while (body.names.empty() && width > 2 && width <= Survey::widest &&
           is_piece(body.columns[width - 1])) {
        --width;
    }
    return width;
}

class LayoutFinder {
public:
    LayoutFinder(const Body& body, const ImportOptions& options)
        : body_(body), options_(options), width_(meant_width(body)) {
        for (std::size_t i = 0; i < std::min({width_, body.columns.size(), Survey::widest}); ++i) {
            if (body.columns[i].count > 0 || !body.has_rows()) {
                used_.emplace_back(i);
            }
        }
    }

    /// Adds the best layouts of the body, whose top has that score.
    void add_to(std::vector<Layout>& layouts, double top_score) {
        const auto clues = columns_named(body_, options_.clue_column, options_.header);
        const auto sections = columns_named(body_, options_.section_column, options_.header);
        if (!clues || !sections) {
            return;
        }
        const auto is_taken = [&](std::size_t column) {
            return has(*clues, column) || has(*sections, column);
        };
        std::erase_if(used_, is_taken);
        std::vector<Columns> choices = word_choices();
        const auto narrowed =
            options_.names_columns() ? std::optional(among(choices)) : std::nullopt;
        std::vector<Layout> own;
        for (Columns& words : choices) {
            if (std::ranges::any_of(words, is_taken)) {
                throw MisplacedOption(
                    "--column names the same column as --clue-column or --section-column");
            }
            const double score = top_score + score_words(narrowed ? *narrowed : body_, words);
            own.push_back(
                {.words = std::move(words), .clues = *clues, .width = width_, .score = score});
            own.back().split_score = body_.names.size() <= 1 ? -std::max(top_score, 0.0) : 0;
            own.back().section =
                sections->empty() ? std::nullopt : std::optional(sections->front());
        }
        words::sort_by(own, std::greater(), &Layout::score);
        // A header with no rows below it gives nothing, whichever column has the words.
        own.resize(std::min(own.size(), !body_.has_rows() ? 1 : most_layouts / 2));
        for (Layout& layout : own) {
            complete(layout, layouts);
        }
    }

private:
    /// A better name in a column that the options rule out must not count against the words. That
    /// would speak against the header itself, and make an entry of it. With one choice, no name
    /// counts.
    [[nodiscard]] Body among(const std::vector<Columns>& choices) const {
        Body body = body_;
        for (std::size_t i = 0; i < body.name_scores.size(); ++i) {
            if (choices.size() == 1 || std::ranges::none_of(choices, [&](const Columns& words) {
                    return has(words, i);
                })) {
                body.name_scores[i] = std::ranges::min(body_.name_scores);
            }
        }
        return body;
    }

    /// Returns every column of text that is no section's or the like by its name.
    [[nodiscard]] Columns all_text() const {
        Columns all;
        for (std::size_t i = 0; i < std::min(width_, body_.columns.size()); ++i) {
            const bool is_text =
                body_.columns[i][Trait::number] + body_.columns[i][Trait::section] < 0.9 ||
                body_.columns.size() == 1;
            const bool is_aside = body_.meanings[i].role >= Role::section &&
                                  !body_.meanings[i].is_partial && !names_section(body_.names[i]) &&
                                  body_.columns[i].repeats > 0.3;
            if (is_text && !is_aside && (has(used_, i) || i >= Survey::widest)) {
                all.emplace_back(i);
            }
        }
        return all;
    }

    /// Returns each column alone, each run of columns that repeats side by side, and all together.
    [[nodiscard]] std::vector<Columns> word_choices() const {
        if (options_.takes_all_columns()) {
            return {all_text().empty() ? Columns{0} : all_text()};
        }
        if (const auto named = columns_named(body_, options_.column, options_.header);
            named && !named->empty()) {
            return {*named};
        }
        // The option may also name the sheet or the key that leads to the table.
        if (options_.column && std::ranges::none_of(body_.table.keys, [&](auto& key) {
                return is_same_name(key, *options_.column);
            })) {
            return {};
        }
        std::vector<Columns> choices;
        const Columns text = all_text();
        for (const std::size_t column : used_) {
            choices.push_back({column});
            const Columns twins =
                filtered(used_, std::bind_front(share_a_name, std::span(body_.names), column));
            if (twins.size() > 1 && twins[0] == column &&
                body_.meanings[column].role < Role::clue) {
                choices.emplace_back(twins);
            }
        }
        if (body_.table.shape == Shape::grid && text.size() > 1 && !options_.clue_column) {
            if (!has(choices, text)) {
                choices.emplace_back(text);
            }
            if (text.size() % 2 == 0 && text.size() > 2 &&
                (body_.names.empty() || text[2] > text[1] + 1)) {
                choices.push_back(filtered(text, [i = 0](auto) mutable { return i++ % 2 == 0; }));
            }
        }
        return choices;
    }

    /// Whether the column holds the words of a section, as each of `Week 1` and `Week 2` does.
    [[nodiscard]] bool is_one_of_sections(std::size_t column) const {
        return body_.names_sections && column < body_.names.size() &&
               names_section(body_.names[column]);
    }

    /// Returns the columns that score above none at all, the best first.
    [[nodiscard]] Columns ranked(const Layout& layout, const auto& score) const {
        Columns spare = filtered(used_, [&](std::size_t column) {
            return !has(layout.words, column) && !has(layout.clues, column) &&
                   layout.section != column && score(column) > 0;
        });
        words::sort_by(spare, std::greater(), score);
        return spare;
    }

    /// Takes the first of the `spare` columns for clues. Each further column of words has its own
    /// at the same distance, and a row that lacks a named clue takes the next best.
    [[nodiscard]] Columns clues_from(const Layout& layout,
                                     std::span<const std::size_t> spare) const {
        Columns clues;
        for (const std::size_t words : layout.words) {
            const std::size_t clue = words + spare[0] - layout.words[0];
            if (!has(used_, clue) || has(layout.words, clue) ||
                (clue != spare[0] && (body_.meanings[clue].role == Role::section ||
                                      body_.columns[clue][Trait::number] > 0.5))) {
                return {};
            }
            clues.push_back(clue);
        }
        std::ranges::copy_if(spare.subspan(1), std::back_inserter(clues), [&](std::size_t column) {
            const Role role = body_.meanings[column].role;
            return layout.words.size() == 1 &&
                   (is_clue(role) ||
                    (role == Role::language && is_clue(body_.meanings[spare[0]].role)));
        });
        return clues;
    }

    /// Returns the column beside the words that spells them in kana, if there is one.
    [[nodiscard]] std::optional<std::size_t> readings_of(const Layout& layout) const {
        const Columns found = ranked(layout, [&](std::size_t column) {
            const ColumnSurvey& cells = body_.columns[column];
            const bool is_next = column == layout.words[0] + 1 || column + 1 == layout.words[0];
            return is_next * (cells[Trait::reading] - cells[Trait::latin] - 0.5);
        });
        return found.empty() || layout.words.size() > 1 || layout.word_cells[Trait::latin] > 0.5
                   ? std::nullopt
                   : std::optional(found[0]);
    }

    /// Gives the layout its best clues and sections, and adds it. With its second-best clues it is
    /// added too, to be offered.
    void complete(Layout& layout, std::vector<Layout>& layouts) const {
        const std::size_t words = layout.words[0];
        // Words whose column was named have a clue only by its name, so that they can also have
        // none. The name of a sheet or a key leaves the columns open.
        const bool is_named =
            options_.column && (options_.takes_all_columns() ||
                                columns_named(body_, options_.column, options_.header));
        const Columns spare =
            options_.clue_column ? Columns() : ranked(layout, [&](std::size_t column) {
                const Role role = body_.meanings[column].role;
                return !is_named || is_clue(role) || role == Role::language
                           ? score_clue(body_, words, column)
                           : 0;
            });
        layout.top = body_.has_rows() ? body_.survey.rows[body_.top] : body_.table.rows();
        layout.skip = body_.top == 0 ? 0 : body_.table.place(body_.survey.rows[body_.top - 1]) + 1;
        layout.names = body_.names;
        layout.word_cells = body_.columns[words];
        layout.names_its_words =
            body_.meanings[words].role != Role::unknown && body_.meanings[words].role < Role::clue;
        layout.names_are_sections =
            (layout.words.size() > 1 || (is_one_of_sections(words) && !options_.section_column)) &&
            !layout.names.empty() && !(options_.skip && options_.takes_all_columns()) &&
            body_.table.shape == Shape::grid &&
            (body_.names_sections || !share_a_name(layout.names, words, layout.words[1])) &&
            std::ranges::none_of(layout.words, [&](std::size_t column) {
                return body_.meanings[column].role == Role::word;
            });
        for (std::size_t i = 0; i < std::clamp<std::size_t>(spare.size(), 1, 2); ++i) {
            Layout& added = layouts.emplace_back(layout);
            added.clues =
                spare.empty() ? layout.clues : clues_from(layout, std::span(spare).subspan(i));
            const Columns sections = ranked(added, [&](std::size_t column) {
                return is_one_of_sections(column) ? 0 : score_section(body_, words, column);
            });
            added.section =
                options_.section_column || sections.empty() ? layout.section : sections[0];
            added.readings = readings_of(added);
            added.split_score += score_split(body_, added);
            added.score += weight::clue_is_second_best * static_cast<double>(i);
        }
    }

    const Body& body_;
    const ImportOptions& options_;
    std::size_t width_;
    Columns used_; ///< The columns that hold something, and that no option has taken.
};

/// Marks the rows that `--skip` leaves out, and returns the last if it may be a header.
Names skip_rows(Table& table, std::size_t skip) {
    Names last;
    for (std::size_t row = 0; row < table.rows() && table.place(row) < skip; ++row) {
        last = table.kind(row) == RowKind::cells && table.width(row) == table.columns()
                   ? table.cells(row)
                   : Names();
        table.set_kind(row, RowKind::title);
    }
    return last;
}

/// Adds the layouts whose data starts at the survey's row `top`, below a header or a title.
void add_below(const Body& whole, std::size_t top, const ImportOptions& options,
               std::vector<Layout>& layouts) {
    const Survey& survey = whole.survey;
    Body headed(whole.table, survey, top, whole.table.cells(survey.rows[top - 1]));
    const bool names_words =
        std::ranges::count(headed.meanings, Role::word, &NameMeaning::role) > 0;
    const double score = score_top(headed);
    // An odd first entry of a word list is no header, so the words gain nothing by being rid of it.
    if (whole.columns.size() <= 2 && std::ranges::none_of(headed.meanings, trust_in)) {
        headed.columns = whole.columns;
    }
    // `--skip 0` settles any doubt of a header, and leaves only a clear one. Below a header that
    // `--skip` has left out, the rows start unless a second is likelier than not.
    const bool is_below_header = options.skip && !whole.names.empty();
    const bool may_follow = options.skip == 0 ? names_words && score > weight::margin
                                              : names_words || !is_below_header || score > 0;
    if ((headed.has_rows() || score > 0) && may_follow) {
        LayoutFinder(headed, options).add_to(layouts, score);
    }
    if (!options.skip && headed.has_rows() &&
        survey.filled(top - 1) <= std::max<std::size_t>(survey.usual_filled / 2, 1)) {
        // An odd first entry is no title, so the words gain nothing by being rid of it.
        Body titled(whole.table, survey, top, {});
        const double as_title = score_top(titled);
        titled.columns = whole.columns;
        LayoutFinder(titled, options).add_to(layouts, as_title);
    }
}

} // namespace

std::vector<Layout> rank_layouts(Table& table, const ImportOptions& options) {
    const Names skipped_names = skip_rows(table, options.skip.value_or(0));
    if (table.shape == Shape::entries) {
        const std::size_t width = table.names.empty() ? most_columns : table.names.size();
        return {{.names = table.names,
                 .words = {0},
                 .clues = {1},
                 .section = width > 2 ? std::optional(2U) : std::nullopt,
                 .width = width}};
    }
    if (table.columns() == 0) {
        return {};
    }
    const bool has_top = table.shape >= Shape::lines;
    if (has_top && options.allow_remarks()) {
        mark_frame(table);
        mark_headings(table);
    }
    const Survey survey(table);
    std::vector<Layout> layouts;
    // A header that was skipped still says what its columns are.
    const Body whole(table, survey, 0,
                     has_top && skipped_names.size() > 1 ? skipped_names : table.names);
    LayoutFinder(whole, options).add_to(layouts, 0);
    // The header is among the first three rows that are as full as most, unless it stands over
    // columns that are left blank to write in.
    const std::size_t last = std::min(survey.rows.size(), options.skip ? 1 : Survey::top_rows);
    for (std::size_t top = 1, full_rows = 0; has_top && top <= last; ++top) {
        if (full_rows < 3 || (survey.usual_filled == 1 && survey.filled(top - 1) > 2)) {
            add_below(whole, top, options, layouts);
        }
        full_rows += survey.filled(top - 1) >= survey.usual_filled ? 1U : 0U;
    }
    words::sort_by(layouts, std::greater(), &Layout::score);
    layouts.resize(std::min(layouts.size(), most_layouts));
    return layouts;
}

ImportOptions options_of(const Table& table, const Layout& layout) {
    const auto numbers = [](const Columns& columns) {
        return columns.empty() ? std::nullopt
                               : std::optional(text::join(columns, ",", [](std::size_t column) {
                                     return std::to_string(column + 1);
                                 }));
    };
    const bool is_all = layout.words.size() > 1 && layout.words.size() == table.columns();
    return {.column = is_all ? "all" : numbers(layout.words),
            .clue_column = numbers(layout.clues),
            .section_column = layout.section ? numbers({*layout.section}) : std::nullopt};
}

} // namespace hangman::importer
