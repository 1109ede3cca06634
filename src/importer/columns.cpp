#include "importer/columns.hpp"

#include "hangman/importer/column_names.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "importer/column_content.hpp"
#include "importer/header.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::importer {
namespace {

using ColumnList = std::vector<std::size_t>;

std::string number_of(std::size_t column) {
    return std::to_string(column + 1);
}

class ColumnChooser {
public:
    ColumnChooser(const Document& document, const Table& table, const ColumnNames& names)
        : document_(document), options_(document.options), table_(table), names_(names),
          content_(survey_columns(table, 0)), are_words_first_(table.info().shape == Shape::list ||
                                                               table.info().shape == Shape::cards) {
        content_.resize(std::max(content_.size(), names.size()));
        meanings_.resize(content_.size());
        std::ranges::transform(names, meanings_.begin(), meaning_of);
    }

    Columns choose() {
        follow_options();
        if (options_.takes_all_columns() || (chosen_.words.empty() && is_all_words())) {
            take_all();
            return chosen_;
        }
        if (has_stray_separators()) {
            content_.resize(2);
            chosen_.run_on_column = 1;
        }
        if (chosen_.words.empty()) {
            choose_words_by_name();
        }
        if (chosen_.words.empty()) {
            choose_words_by_content();
        }
        if (chosen_.words.empty()) { // The table is a header with no rows.
            return chosen_;
        }
        if (!options_.clue_column) {
            choose_clues();
        }
        if (!chosen_.section) {
            choose_section();
        }
        check_order();
        return chosen_;
    }

private:
    [[nodiscard]] bool is_taken(std::size_t column) const {
        return std::ranges::count(chosen_.words, column) > 0 ||
               std::ranges::count(chosen_.clues, column) > 0 || chosen_.section == column;
    }

    /// Returns the columns that are not taken yet and pass `test`.
    [[nodiscard]] ColumnList spare(const auto& test) const {
        ColumnList found;
        for (std::size_t column = 0; column < content_.size(); ++column) {
            if (!is_taken(column) && test(column)) {
                found.push_back(column);
            }
        }
        return found;
    }

    /// The best name comes first.
    [[nodiscard]] ColumnList spare_named(Role role) const {
        ColumnList found =
            spare([&](std::size_t column) { return meanings_[column].role == role; });
        if (role != Role::language) {
            std::ranges::stable_sort(found, {},
                                     [&](std::size_t column) { return meanings_[column].rank; });
        }
        return found;
    }

    /// Returns the columns of text whose names, if they have any, give them no other use.
    [[nodiscard]] ColumnList spare_text() const {
        ColumnList found = spare([&](std::size_t column) {
            return content_[column].is_text() && meanings_[column].role <= Role::language;
        });
        // Of two columns, one such as `H2O`, `CO2` may well have the words.
        if (content_.size() > 2) {
            prefer_not(found, [&](std::size_t column) { return content_[column].is_codes(); });
        }
        return found;
    }

    /// Drops the columns that pass `test`, unless that would leave none.
    static void prefer_not(ColumnList& columns, const auto& test) {
        if (!std::ranges::all_of(columns, test)) {
            std::erase_if(columns, test);
        }
    }

    [[nodiscard]] std::size_t find_column(const std::string& wanted,
                                          std::optional<std::string> ImportOptions::*option) const {
        if (const auto number = whole_number(wanted);
            number && *number >= 1 && *number <= content_.size()) {
            return *number - 1;
        }
        std::vector<Alternative> alternatives;
        std::size_t found = 0;
        for (std::size_t column = 0; column < names_.size(); ++column) {
            if (is_same_name(names_[column], wanted)) {
                found = column;
                alternatives.push_back({"Column " + number_of(column)});
                alternatives.back().options.*option = number_of(column);
            }
        }
        if (alternatives.size() > 1) {
            throw Doubt(fmt::format("more than one column is named '{}'", excerpt(wanted)),
                        alternatives);
        }
        if (alternatives.empty()) {
            throw NoSuchColumn(
                fmt::format("{} has no column '{}'. It has {}{}", shown_path(document_.path),
                            excerpt(wanted), text::counted(content_.size(), "column"),
                            excerpt(names_.empty() ? "" : ": " + text::join(names_, ", "))));
        }
        return found;
    }

    void follow_options() {
        if (options_.column && !options_.takes_all_columns()) {
            chosen_.words = {find_column(*options_.column, &ImportOptions::column)};
        }
        if (options_.clue_column) {
            chosen_.clues = {find_column(*options_.clue_column, &ImportOptions::clue_column)};
            if (chosen_.clues == chosen_.words) {
                throw MisplacedOption("--column and --clue-column name the same column");
            }
        }
        if (options_.section_column) {
            const std::size_t column =
                find_column(*options_.section_column, &ImportOptions::section_column);
            if (std::ranges::count(chosen_.words, column) > 0) {
                throw MisplacedOption("--column and --section-column name the same column");
            }
            chosen_.section = column;
        }
    }

    /// One long row is a list on its side, and so is each column under `Week 1`, `Week 2`.
    [[nodiscard]] bool is_all_words() const {
        const bool is_one_row = std::ranges::all_of(content_, [](const ColumnContent& column) {
            return column.filled <= 1 && column.sentences == 0;
        });
        return table_.info().shape == Shape::grid && !options_.names_columns() &&
               (names_.empty() ? is_one_row && spare_text().size() > 3 : names_sections(names_));
    }

    /// Detects `cat,a pet` where some clues have a comma of their own, and so a third cell.
    [[nodiscard]] bool has_stray_separators() const {
        return table_.info().separator != 0 && table_.info().separator != '\t' && names_.empty() &&
               !options_.names_columns() && content_.size() > 2 &&
               content_[2].filled * 2 < content_[1].filled && content_[0].is_text() &&
               !content_[0].is_category() && content_[1].bytes > content_[0].bytes &&
               content_[1].phrases > 0;
    }

    void take_all() {
        chosen_.words = spare([&](std::size_t column) {
            return (content_[column].is_text() || content_.size() == 1) &&
                   (table_.info().shape != Shape::cards || meanings_[column].role < Role::grouping);
        });
        chosen_.names_are_sections = table_.info().shape == Shape::grid && !chosen_.section &&
                                     chosen_.words.size() > 1 && !names_.empty() &&
                                     !names_columns(names_);
    }

    void choose_words_by_name() {
        ColumnList named = spare_named(Role::word);
        prefer_not(named, [&](std::size_t column) { return !content_[column].is_text(); });
        // A column named Term beside one named Word holds school terms, and so not the words.
        prefer_not(named, [&](std::size_t column) { return content_[column].is_category(); });
        if (named.size() > 1 && meanings_[named[1]] == meaning_of("word")) {
            std::ranges::sort(named);
            if (share_a_row(named)) {
                ask_for_words(named);
            }
            chosen_.words = named;
        } else if (!named.empty()) {
            chosen_.words = {named.front()};
        }
    }

    [[nodiscard]] bool share_a_row(const ColumnList& columns) const {
        for (std::size_t row = table_.next_data(0); row < table_.rows();
             row = table_.next_data(row + 1)) {
            if (std::ranges::count_if(columns,
                                      [&](auto c) { return !table_.cell(row, c).empty(); }) > 1) {
                return true;
            }
        }
        return false;
    }

    void choose_words_by_content() {
        ColumnList free = spare_text();
        if (are_words_first_ && content_.size() <= 2) { // Such a list may well be of numbers.
            free =
                spare([&](std::size_t column) { return meanings_[column].role <= Role::language; });
        }
        if (free.empty()) {
            free = spare([&](std::size_t column) {
                return content_[column].is_text() || content_.size() == 1;
            });
        }
        if (free.empty() && table_.next_data(0) == table_.rows()) {
            return;
        }
        drop_categories(free);
        const auto is_role = [&](Role role) {
            return [&, role](std::size_t column) { return meanings_[column].role == role; };
        };
        const auto languages = std::ranges::count_if(free, is_role(Role::language));
        if (languages == 1 && free.size() > 2 && meanings_[free[1]].role == Role::language) {
            free.resize(1); // The language has the translation of what comes before it.
        } else if (languages > 1) {
            std::erase_if(free, std::not_fn(is_role(Role::language)));
            free.resize(2);
        } else if (const auto label = std::ranges::find_if(free, is_role(Role::label));
                   label != free.end() && !are_words_first_) {
            free = {*label};
        }
        const auto has_phrases = [&](std::size_t column) { return content_[column].is_phrases(); };
        // Keys come in any order, and with three columns there is no custom to go by.
        if (!are_words_first_ &&
            (free.size() > 2 ||
             (!names_.empty() && meanings_[free.empty() ? 0 : free[0]].role != Role::language))) {
            const bool is_word_and_clue =
                free.size() > 2 && !has_phrases(free[0]) && has_phrases(free[1]);
            prefer_not(free, has_phrases);
            free.resize(is_word_and_clue ? 1 : free.size());
        }
        if (free.empty() || (free.size() > 2 && !are_words_first_)) {
            ask_for_words(free.empty() ? spare([](std::size_t) { return true; }) : free);
        }
        chosen_.words = {free.front()};
    }

    /// With no header, a first column that repeats may also be words that have several clues.
    void drop_categories(ColumnList& free) const {
        const auto is_category = [&](std::size_t column) { return content_[column].is_category(); };
        if (table_.info().shape == Shape::cards) {
            return;
        }
        if (names_.empty() && free.size() == 2 && is_category(free[0]) && !is_category(free[1])) {
            const ColumnContent& first = content_[free[0]];
            if (first.capitalised == 0 && (first.distinct == 1 || content_[free[1]].is_phrases())) {
                return;
            }
            if ((first.distinct == 1 || first.distinct * 3 > first.filled) &&
                !options_.names_columns()) {
                throw Doubt(
                    fmt::format("column {} may have categories or words", number_of(free[0])),
                    {{"It has categories",
                      {.column = number_of(free[1]), .section_column = number_of(free[0])}},
                     {"It has the words",
                      {.column = number_of(free[0]), .clue_column = number_of(free[1])}}});
            }
        }
        prefer_not(free, is_category);
    }

    [[noreturn]] void ask_for_words(ColumnList candidates) const {
        constexpr std::size_t most_offered = 4;
        const bool is_wide = candidates.size() > most_offered;
        candidates.resize(std::min(candidates.size(), most_offered));
        std::vector<Alternative> alternatives;
        const auto offer = [&](std::size_t words, std::size_t clues) {
            Alternative& added = alternatives.emplace_back();
            added = {"Words in " + describe_column(words, names_), {.column = number_of(words)}};
            if (clues != words && !options_.clue_column && spare_named(Role::clue).empty()) {
                added.label += ", clues in " + describe_column(clues, names_);
                added.options.clue_column = number_of(clues);
            }
        };
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            offer(candidates[i], candidates[i + 1 < candidates.size() ? i + 1 : 0]);
            if (i == 0 && candidates.size() > 2) {
                offer(candidates.front(), candidates.back());
            }
        }
        std::vector<Alternative> all{{"Words in every column", {.column = "all"}}};
        if (names_.empty() && table_.info().shape == Shape::grid && table_.line(0) != no_line &&
            !options_.skip) {
            all.push_back({"The same, without the first row",
                           {.column = "all", .skip = table_.place(table_.next_data(0)) + 1}});
        }
        alternatives.insert(is_wide && names_.empty() ? alternatives.begin() : alternatives.end(),
                            all.begin(), all.end());
        throw Doubt("nothing says which column has the words", std::move(alternatives));
    }

    void choose_clues() {
        chosen_.clues = spare_named(Role::clue);
        if (!chosen_.clues.empty() &&
            (options_.column || meanings_[chosen_.clues[0]] != meaning_of("example"))) {
            return;
        }
        // A translation makes a better clue than an example does.
        ColumnList others = spare_named(Role::language);
        std::erase_if(others, [&](std::size_t column) { return content_[column].is_category(); });
        if (others.empty() && chosen_.clues.empty() && !options_.column) {
            others = spare_text();
            if (are_words_first_ && content_.size() == 2) {
                others = spare(
                    [&](std::size_t column) { return meanings_[column].role <= Role::label; });
            } else if (!names_.empty() && meanings_[chosen_.words[0]].role == Role::word) {
                std::erase_if(others, [&](std::size_t column) {
                    return !content_[column].is_phrases() &&
                           meanings_[column] != meaning_of("vocabulary");
                });
            }
            // A category is a clue only if it follows the word and there is nothing else.
            prefer_not(others, [&](std::size_t column) { return content_[column].is_category(); });
            std::erase_if(others, [&](std::size_t column) {
                return content_[column].is_category() &&
                       (column < chosen_.words[0] || !names_.empty());
            });
            if (!are_words_first_) {
                prefer_not(others,
                           [&](std::size_t column) { return !content_[column].is_phrases(); });
            }
        }
        if (!others.empty()) {
            chosen_.clues.insert(chosen_.clues.begin(), others.front());
        }
    }

    void choose_section() {
        ColumnList found = spare_named(Role::section);
        prefer_not(found, [&](std::size_t column) { return !content_[column].is_used; });
        // A category for each word alone is a hint. A week may have one word, and so may a section.
        constexpr std::size_t many = 10;
        if (!found.empty() && meanings_[found[0]] == meaning_of("category") &&
            content_[found[0]].filled >= many && chosen_.clues.empty() &&
            content_[found[0]].distinct * 5 > content_[found[0]].filled * 4) {
            chosen_.clues = {found[0]};
            return;
        }
        const auto has_sections = [&](std::size_t column) {
            const ColumnContent& content = content_[column];
            const Role role = meanings_[column].role;
            return content.is_category() && content.distinct > 1 && role != Role::other &&
                   (role == Role::grouping ||
                    (content.is_text() && table_.info().shape != Shape::cards));
        };
        if (found.empty()) {
            found = spare(has_sections);
        }
        if (found.empty() && names_.empty() && !are_words_first_ && !options_.clue_column) {
            std::ranges::copy_if(chosen_.clues, std::back_inserter(found), has_sections);
        }
        if (!found.empty()) {
            chosen_.section = found.front();
        }
    }

    /// Idioms are longer than their meanings too, so only sentences are a doubt.
    void check_order() {
        if (options_.names_columns() || chosen_.words.size() != 1 || chosen_.clues.empty()) {
            return;
        }
        const std::size_t words = chosen_.words[0];
        const std::size_t clues = chosen_.clues[0];
        const ColumnContent& first = content_[words];
        const ColumnContent& second = content_[clues];
        // A card's front may be either, but `word` leaves no doubt.
        const bool is_named =
            meanings_[words].role == Role::word && !is_same_name(names_[words], "front");
        if (is_named || first.filled < 3 || !is_most(second.filled, first.filled) ||
            !first.is_phrases() || !second.is_text() || second.is_category() ||
            first.bytes * second.filled * 4 < second.bytes * first.filled * 5) {
            return;
        }
        if (is_most(first.sentences, first.filled) && second.phrases * 5 <= second.filled &&
            table_.info().shape != Shape::list) {
            throw Doubt("its clues may come before its words",
                        {{"The clues come first",
                          {.column = number_of(clues), .clue_column = number_of(words)}},
                         {"The words come first",
                          {.column = number_of(words), .clue_column = number_of(clues)}}});
        }
        chosen_.seem_swapped = true;
    }

    const Document& document_;
    const ImportOptions& options_;
    const Table& table_;
    const ColumnNames& names_;
    std::vector<ColumnContent> content_;
    std::vector<NameMeaning> meanings_; ///< One for each column.
    bool are_words_first_;
    Columns chosen_;
};

} // namespace

Columns choose_columns(const Document& document, const Table& table, const ColumnNames& names) {
    if (table.info().shape == Shape::entries) {
        return {{0}, {1}};
    }
    return ColumnChooser(document, table, names).choose();
}

std::string describe_column(std::size_t column, const ColumnNames& names) {
    const bool has_name = column < names.size() && !names[column].empty();
    return has_name ? fmt::format("column {} ({})", column + 1, excerpt(names[column]))
                    : fmt::format("column {}", column + 1);
}

} // namespace hangman::importer
