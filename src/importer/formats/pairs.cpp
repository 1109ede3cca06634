// A word and its clue joined by a sign, as in `cat: a pet`; also Quizlet's export with custom
// signs.
#include "hangman/importer/column_names.hpp"
#include "hangman/importer/format.hpp"
#include "hangman/importer/headings.hpp"
#include "importer/lines.hpp"
#include "importer/pair_splitter.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

using LineViews = std::vector<std::string_view>;

LineViews without_markers(LineViews lines) {
    std::ranges::transform(lines, lines.begin(), without_marker);
    return lines;
}

/// Returns the trimmed parts between semicolons.
LineViews cards_in(std::string_view line) {
    LineViews cards;
    while (!line.empty()) {
        const std::string_view card = line.substr(0, line.find(';'));
        line.remove_prefix(std::min(card.size() + 1, line.size()));
        if (!text::trim(card).empty()) {
            cards.push_back(text::trim(card));
        }
    }
    return cards;
}

/// Returns how to split a lone line such as `cat,a pet;dog,it barks`, or nullopt if it is not one.
std::optional<PairSplitter> packed_splitter(const Sample& sample, const std::string& separator) {
    LineViews cards = sample.lines.size() == 1 ? cards_in(sample.lines.front()) : LineViews{};
    if (cards.size() > 2) { // The sample may have cut the last one short.
        cards.pop_back();
    }
    if (cards.size() < 2) {
        return std::nullopt;
    }
    for (const char sign : {'\t', ','}) {
        const auto has_one = [&](std::string_view card) {
            return std::ranges::count(card, sign) == 1;
        };
        if (separator.empty() && std::ranges::all_of(cards, has_one)) {
            return PairSplitter(cards, {sign});
        }
    }
    const PairSplitter splitter(cards, separator);
    return splitter.fit() != Fit::no ? std::optional(splitter) : std::nullopt;
}

bool has_tab(std::string_view line) {
    return line.find('\t') != std::string_view::npos;
}

/// Quizlet leaves the line breaks in a definition, so a line with no tab may go on from the last.
bool has_broken_clues(const LineViews& lines) {
    if (lines.empty() || !has_tab(lines.front()) || std::ranges::count_if(lines, has_tab) < 2) {
        return false;
    }
    return std::ranges::adjacent_find(lines, [](std::string_view before, std::string_view line) {
               return !has_tab(line) && line.find('|') == std::string_view::npos &&
                      !is_like_heading(line) &&
                      (before.ends_with(':') || before.ends_with(',') || after_marker(line) ||
                       line.ends_with('.'));
           }) != lines.end();
}

/// Returns the keys if the lines are records, as in `word: cat` and `hint: a pet` by turns.
ColumnNames keys_of_records(const LineViews& lines, const PairSplitter& splitter) {
    constexpr std::size_t most_keys = 12;
    ColumnNames keys;
    std::size_t pairs = 0;
    for (const std::string_view line : lines) {
        if (const auto pair = splitter.split(line)) {
            ++pairs;
            if (std::ranges::count(keys, pair->word) == 0 && keys.size() <= most_keys) {
                keys.emplace_back(pair->word);
            }
        }
    }
    const bool are_records =
        keys.size() <= most_keys && keys.size() * 2 <= pairs &&
        std::ranges::any_of(keys, [](const std::string& key) {
            return key == "Q" || role_of(key) == Role::word || role_of(key) == Role::clue;
        });
    return are_records ? keys : ColumnNames{};
}

void read_records(const Document& document, const PairSplitter& splitter, ColumnNames first_keys,
                  Rows& rows) {
    constexpr std::size_t most_keys = 100;
    ColumnNames& keys = rows.start_table({Shape::records, std::move(first_keys)}).names;
    LineViews record;
    std::size_t start = 0;
    const auto end_record = [&] {
        rows.start_row(start, start - 1);
        std::ranges::for_each(std::exchange(record, {}),
                              [&](std::string_view cell) { rows.add_cell(cell); });
        rows.end_row();
    };
    for_each_content_line(document, rows, [&](std::size_t number, std::string_view line) {
        const auto pair = splitter.split(without_marker(line));
        const auto key = static_cast<std::size_t>(std::ranges::find(keys, pair ? pair->word : "") -
                                                  keys.begin());
        if (!pair && is_like_heading(line)) {
            end_record();
            rows.add(number, {line}, RowKind::typed_heading);
        } else if (!pair || key == most_keys) {
            rows.refuse(number, line, "it is not a key and a value");
        } else {
            keys.resize(std::max(keys.size(), key + 1), std::string(pair->word));
            if (key == 0 || (key < record.size() && !record[key].empty())) {
                end_record();
            }
            start = record.empty() ? number : start;
            record.resize(std::max(record.size(), key + 1));
            record[key] = without_quotes(pair->meaning);
        }
    });
    end_record();
}

void read_broken_clues(const Document& document, Rows& rows) {
    rows.how = "words and clues split at tabs, where a line with no tab continues the clue";
    rows.start_table({Shape::entries});
    std::string_view word;
    std::string clue;
    std::size_t start = 0;
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (has_tab(line) || word.empty()) {
            rows.add(start, {word, clue});
            word = line.substr(0, line.find('\t'));
            clue = line.substr(word.size());
            start = number;
        } else {
            clue.append(" ").append(line);
        }
    });
    rows.add(start, {word, clue});
}

void add_pair(const PairSplitter& splitter, std::size_t number, std::string_view line, Rows& rows) {
    const auto item = after_marker(line);
    if (const auto pair = is_like_heading(line) && !item && line.size() < 30
                              ? std::nullopt
                              : splitter.split(item.value_or(line))) {
        rows.add(number, {pair->word, pair->meaning});
    } else {
        add_word_file_line(rows, number, item.value_or(line));
    }
}

Fit fit_pairs(const Sample& sample) {
    if (const auto packed = packed_splitter(sample, "")) {
        return packed->fit();
    }
    const Fit fit = PairSplitter(without_markers(sample.lines)).fit();
    return fit == Fit::no && has_broken_clues(sample.lines) ? Fit::possible : fit;
}

void read_pairs(const Document& document, Rows& rows) {
    const Sample sample(document);
    const std::string separator = separator_text(document.options);
    const LineViews lines = without_markers(sample.lines);
    const auto packed = packed_splitter(sample, separator);
    const PairSplitter splitter = packed.value_or(PairSplitter(lines, separator));
    if (separator == "\t" ? !packed : splitter.fit() == Fit::no && has_broken_clues(sample.lines)) {
        read_broken_clues(document, rows);
        return;
    }
    rows.how = "words and clues split at " + splitter.describe();
    if (ColumnNames keys = keys_of_records(lines, splitter); !keys.empty()) {
        rows.how = "records of keys and values";
        read_records(document, splitter, std::move(keys), rows);
        return;
    }
    rows.start_table({Shape::list});
    for_each_content_line(document, rows, [&](std::size_t number, std::string_view line) {
        for (const std::string_view card : packed ? cards_in(line) : LineViews{line}) {
            add_pair(splitter, number, card, rows);
        }
    });
}

} // namespace

Format pairs_format() {
    return {.name = "pairs",
            .description = messages::Text("format", "words joined to their clues"),
            .options = {"--skip", "--separator", "--column"},
            .fit = fit_pairs,
            .read = read_pairs};
}

} // namespace hangman::importer
