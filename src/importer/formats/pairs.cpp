// A word and its clue joined by a sign, as in `cat: a pet`, or on lines of their own. Quizlet's
// export with custom signs is here too.
#include "hangman/text/utf8.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/column_names.hpp"
#include "importer/headings.hpp"
#include "importer/pair_splitter.hpp"
#include "importer/records.hpp"
#include "importer/runs.hpp"

#include <cmath>
#include <set>

namespace hangman::importer {
namespace {

/// A line that starts with a capital may be a heading, and so is never joined to the one above.
bool is_clue_piece(const PairSplitter& splitter, std::string_view line) {
    return !starts_with_capital(line) && !after_marker(line) && !splitter.split(line) &&
           !holds(line, " | ") && !holds(line, "\t");
}

/// Returns the width from which a line is full, if the text was wrapped as that of a PDF is. It
/// was if the lines that could be pieces of clues mostly follow the longest ones.
std::size_t full_line_of(const PairSplitter& splitter, const Document& document) {
    std::vector<std::size_t> sizes{0};
    std::vector<std::size_t> above;
    const Document top{document.path, document.text.substr(0, 32768)};
    for_each_line(top, [&](std::size_t, std::string_view line) {
        if (is_clue_piece(splitter, line)) {
            above.push_back(sizes.back());
        }
        sizes.push_back(text::width(line));
    });
    std::ranges::sort(sizes);
    const std::size_t full = std::max<std::size_t>(sizes[sizes.size() * 49 / 50] * 3 / 4, 45);
    return above.size() > 1 && share_of(above, [&](std::size_t size) { return size >= full; }) > 0.7
               ? full
               : SIZE_MAX;
}

/// A line below a pair is a note on that if it lacks the marker that pairs have, is labelled as an
/// example, or is indented further and no plain pair itself. A label with nothing after it, as
/// `eg:`, is no heading if the last note had it too.
void read_pairs(const PairSplitter& splitter, const Document& document, Tables& tables) {
    tables.start_for_lines(Shape::lines);
    bool is_below_pair = false;
    std::size_t pair_indent = 0;
    std::string_view note;
    const std::size_t full_line = full_line_of(splitter, document);
    std::size_t runs_into = 0; // It is the number of the line that the last clue may go on in.
    for_each_content_line(document, tables, [&](std::size_t number, std::string_view line) {
        const std::size_t indent = indent_of(document.text, line);
        const auto is_plain_pair = [&] {
            const auto pair = splitter.split(line);
            return pair && !splitter.is_label(pair->word) && !is_prose(pair->word) &&
                   !pair->word.starts_with('/') && role_of(pair->word) == Role::unknown;
        };
        const std::string_view start = line.substr(0, line.find(':'));
        const bool is_lesser = (indent > pair_indent + 1 && !is_plain_pair()) ||
                               (splitter.is_label(start) && role_of(start) == Role::example) ||
                               (splitter.has_notes() && !after_marker(line) &&
                                (!is_like_heading(line) || note.starts_with(line)));
        const bool goes_on = number == std::exchange(runs_into, 0) && is_clue_piece(splitter, line);
        if (goes_on) {
            tables.extend(line);
        } else if (is_lesser && is_below_pair) {
            ++tables.unread["note(s) below an entry"];
            note = line;
            return;
        } else {
            is_below_pair = splitter.add(tables, number, line) && !is_lesser;
            pair_indent = indent;
        }
        runs_into = is_below_pair && text::width(line) >= full_line && !line.ends_with('.')
                        ? number + 1
                        : 0;
    });
}

/// Cuts a line such as `cat,a pet;dog,it barks` or `cat - gato, dog - perro` into its cards.
LineViews cards_in(std::string_view line) {
    const LineViews by_commas = holds(line, ";") ? LineViews() : split_run(line, U",");
    return share_of(by_commas, has_firm_sign) == 1 ? by_commas : split_run(line, U";");
}

void read_packed(const PairSplitter& splitter, const Document& document, Tables& tables) {
    tables.start(Shape::cards);
    for_each_content_line(document, tables, [&](std::size_t number, std::string_view line) {
        std::ranges::for_each(cards_in(line), [&](auto card) {
            tables.note(splitter.add(tables, number, card) ? LineFit::confirmed : LineFit::misfit);
        });
    });
}

/// Quizlet leaves the line breaks in a definition, so a line with no tab goes on from the last.
void read_broken_clues(const Document& document, Tables& tables) {
    tables.start(Shape::cards);
    bool is_in_card = false;
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (is_like_heading(line) && heading_name(line).size() + 2 < line.size()) {
            is_in_card = false;
            return tables.add(number, {line}, RowKind::typed);
        }
        const std::size_t tab = std::min(line.find('\t'), line.size());
        std::exchange(is_in_card, true) && tab == line.size()
            ? tables.extend(line)
            : tables.add(number, {line.substr(0, tab), line.substr(tab)});
        tables.note(LineFit::plain);
    });
}

/// A clue is longer than its word, but a line that is a pair itself is no clue. A line above many
/// others is the heading of a section.
LineFit fit_of_card(const LineViews& card) {
    constexpr std::size_t most_lines = 8;
    if (card.size() < 2 || card.size() > most_lines || after_marker(card[1]) ||
        count_words(card[0]) > count_words(card[1]) + 1) {
        return LineFit::misfit;
    }
    const bool is_longer = count_words(card[1]) > 2 * count_words(card[0]) + 1 ||
                           (card[1].ends_with('.') && !card[0].ends_with('.'));
    return is_longer && !words::split_pair(card[1]) ? LineFit::confirmed : LineFit::plain;
}

/// Counts the ways in which two lines are alike. A dictionary may have each word in both cases, so
/// being the same word outweighs the capitals that then take turns.
int likeness(std::string_view one, std::string_view other) {
    one = without_marker(one);
    other = without_marker(other);
    return (text::is_ascii(one) == text::is_ascii(other)) + (holds(one, " ") == holds(other, " ")) +
           (starts_with_capital(one) == starts_with_capital(other)) +
           (!one.empty() && !other.empty() &&
            text::fold_case(text::first_char(one)) == text::fold_case(text::first_char(other))) +
           3 * is_same_name(one, other);
}

/// Where words and translations take turns, a line is more like the one in its place on the card
/// above than like its neighbour. What chance gives grows with the root of the cards' number.
bool take_turns(const Table& cards) {
    const std::size_t rows = std::min<std::size_t>(cards.rows(), 200);
    int lead = 0;
    for (std::size_t row = 1; row < rows; ++row) {
        // A line above three pairs or more is a heading, however regular the sections are.
        const bool is_section = cards.width(row) > 3 && words::split_pair(cards.cell(row, 1));
        if (cards.width(row) > 1 && cards.width(row - 1) > 1 && !is_section) {
            const std::string_view word = cards.cell(row, 0);
            const std::string_view clue = cards.cell(row, 1);
            lead += likeness(word, cards.cell(row - 1, 0)) - likeness(word, clue) +
                    likeness(clue, cards.cell(row - 1, 1)) - likeness(word, cards.cell(row - 1, 1));
        }
    }
    return lead > 2 + 3 * std::sqrt(rows);
}

/// Whether the first and second lines of the cards favour different letters, as two languages do.
/// Each letter is counted in the cards that have it in one line only, as in McNemar's test. That
/// needs unrelated lines, so it passes over repeats, and over neighbours that start alike.
bool differ_in_letters(const Table& cards) {
    constexpr double beyond_chance = 5; // It is in standard deviations.
    std::map<char32_t, std::array<double, 2>> counts;
    std::set<std::u32string> seen;
    for (std::size_t row = 0; row < std::min<std::size_t>(cards.rows(), 200); ++row) {
        const std::array lines{text::to_chars(text::lower(cards.cell(row, 0).substr(0, 100))),
                               text::to_chars(text::lower(cards.cell(row, 1).substr(0, 100)))};
        const bool is_counted = cards.width(row) == 2 &&
                                !lines[1].starts_with(lines[0].substr(0, 2)) &&
                                seen.insert(lines[0]).second && seen.insert(lines[1]).second;
        for (std::size_t side = 0; is_counted && side < 2; ++side) {
            for (const char32_t letter : std::set(lines[side].begin(), lines[side].end())) {
                counts[letter][side] += text::is_letter(letter) && !has(lines[1 - side], letter);
            }
        }
    }
    double excess = 0;
    double variance = 2;
    for (const auto& [letter, count] : counts) {
        const double both = count[0] + count[1];
        excess += share(std::pow(count[0] - count[1], 2) - both, both);
        variance += 2 * share(both - 1, both);
    }
    return excess > beyond_chance * std::sqrt(variance);
}

/// Replaces the fits of single cards where all of them together say more. Paragraphs that nearly
/// all have two lines are cards, however alike those lines are, and a whole list is no card.
void judge_as_whole(std::size_t period, const ImportOptions& options, Tables& tables) {
    const Table& table = tables.all.back();
    const auto is_card = [&](std::size_t row) {
        return table.width(row) == 2 && !words::split_pair(table.cell(row, 0));
    };
    if (take_turns(table) || differ_in_letters(table) ||
        (period == 0 && table.rows() > 4 &&
         share_of(words::even_sample(table.rows(), 200), is_card) > 0.8)) {
        tables.fits = {0, 0, table.rows()};
    } else if (table.rows() == 1 && table.columns() > 3) {
        tables.fits = {1, 0, 0};
    }
    // Under `--format` nobody is asked whether the lines take turns, so they must show that they
    // do.
    if (options.format && !options.separator) {
        auto& [misfits, plain, confirmed] = tables.fits;
        misfits += std::exchange(plain, 0);
    }
}

/// Makes a row of each `period` lines, or if that is 0, of the lines between two empty ones.
void read_stacked(std::size_t period, const Document& document, Tables& tables) {
    constexpr std::size_t tallest_card = 100;
    const Table& table = tables.start(Shape::cards);
    LineViews card;
    std::size_t start = 1;
    // Where many lines are written as `cat:` is, they are the words.
    const bool have_colons = share_of(lines_in(document.text.substr(0, 8192)),
                                      [](auto line) { return line.ends_with(':'); }) >= 0.15;
    // A first line such as `French 3` is a title if it is set off as the next line is not.
    const auto& title = R"((*ANYCRLF)\A\s*+[^a-z#]\N*[\d ]\N*+\R\h*+\R\s*+\N++\R\h*+\S)"_regex;
    const bool has_title = !document.options.skip && matches(document.text.substr(0, 500), title);
    bool has_headings = false;
    bool may_be_heading = true;
    const auto end_card = [&] {
        may_be_heading = has_headings;
        tables.note(fit_of_card(card));
        tables.add(start, start - 1, std::exchange(card, {}));
    };
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (!card.empty() &&
            (period == 0 ? number > start + card.size() || card.size() == tallest_card
                         : card.size() == period)) {
            end_card();
        }
        // A line that is no part of a card must not take a turn, or all below it would be swapped.
        // Only a list that opens with a heading has more.
        const bool is_heading = card.empty() && may_be_heading && is_like_heading(line) &&
                                !(have_colons && line.ends_with(':'));
        has_headings = has_headings || is_heading;
        const bool is_title = number <= document.options.skip.value_or(0) ||
                              (has_title && table.rows() == 0 && !is_heading);
        if (is_title || is_heading) {
            tables.add(number, {line}, is_title ? RowKind::title : RowKind::typed);
            tables.note(LineFit::misfit); // The score takes one back for each such row.
        } else if (!add_remark(tables, number, line)) {
            start = card.empty() ? number : start;
            card.push_back(card.empty() ? heading_name(without_marker(line)) : line);
        }
    });
    end_card();
    judge_as_whole(period, document.options, tables);
}

bool has_broken_clues(const LineViews& lines) {
    const auto cards = std::ranges::count_if(lines, [](auto line) { return holds(line, "\t"); });
    return cards > 1 && share(cards, lines.size()) > 0.3 &&
           std::ranges::any_of(lines, [](std::string_view line) {
               return !holds_any_of(line, "\t|") && (after_marker(line) || line.ends_with('.'));
           });
}

/// Returns the ways to read clues that are not, or not wholly, on the lines of their words.
/// A line that has its own heading is a whole entry.
Ways ways_over_lines(const Document& document, const LineViews& lines) {
    if (document.has_headed_lines) {
        return {};
    }
    const std::string separator = document.separator();
    Ways ways;
    if (separator == "\t" || (separator.empty() && has_broken_clues(lines))) {
        ways.push_back(
            {read_broken_clues,
             Custom::less_common,
             "words and clues split at tabs, where a line with no tab continues the clue",
             {.separator = "tab"}});
    }
    for (const std::size_t period : {0U, 2U, 3U}) {
        if (separator == "\n" || (separator.empty() && lines.size() > 5)) {
            // No option says how many lines a card has, so a third must show itself.
            ways.push_back({std::bind_front(read_stacked, period),
                            separator != "\n" ? Custom::rare
                            : period == 3     ? Custom::less_common
                                              : Custom::common,
                            "words with their clues on the lines below",
                            {.separator = "newline"}});
        }
    }
    return ways;
}

Way way_of(const PairSplitter& splitter, decltype(&read_pairs) read) {
    const std::string_view shown = text::trim(splitter.sign());
    return {std::bind_front(read, splitter),
            splitter.custom(),
            "words and clues split at " + (shown.empty() ? "gaps" : "'" + excerpt(shown) + "'"),
            {.separator = splitter.is_usual() ? std::nullopt
                                              : std::optional(separator_option(splitter.sign()))}};
}

/// A table at a sign that is named pays nothing for being split, so cards at it must not either.
Way packed_way(const PairSplitter& splitter, const ImportOptions& options) {
    Way way = way_of(splitter, read_packed);
    way.custom = options.separator ? Custom::as_written : way.custom;
    return way;
}

Ways pairs_ways(const Document& document) {
    const std::string separator = document.separator();
    LineViews lines = sample_lines(document);
    const bool is_packed =
        lines.size() == 1 && cards_in(lines[0]).size() > (separator.empty() ? 2 : 1);
    lines = is_packed ? cards_in(lines[0]) : lines;
    // The signs of a table are left to that format, unless the lines have markers or are cards.
    const bool is_no_table = is_packed || share_of(lines, has_marker) > 0.5;
    if (is_table_sign(separator) && !is_no_table && !document.options.format) {
        return {};
    }
    Ways ways = is_packed ? Ways() : ways_over_lines(document, lines);
    std::vector<PairSplitter> splitters;
    if (separator.empty()) {
        splitters = PairSplitter::all_for(lines, is_packed ? ";" : is_no_table ? "\t|" : ",;\t|");
    }
    if (splitters.empty() &&
        (separator.empty() ? document.options.format.has_value() : ways.empty())) {
        splitters.emplace_back(lines, separator);
    }
    for (const PairSplitter& splitter : splitters) {
        ways.push_back(is_packed ? packed_way(splitter, document.options)
                                 : way_of(splitter, read_pairs));
        if (are_records(lines, splitter)) {
            ways.push_back(way_of(splitter, read_records));
        }
    }
    if (const LineViews fields = separator.empty() ? fields_in(lines) : LineViews();
        fields.size() > lines.size()) {
        if (const PairSplitter splitter(fields, ""); are_records(fields, splitter)) {
            ways.push_back(way_of(splitter, read_records));
        }
    }
    return ways;
}

} // namespace

Format pairs_format() {
    return {.name = "pairs",
            .description = messages::Text("format", "words joined to their clues"),
            .is_plain = true,
            .takes_markers = true,
            .ways = pairs_ways};
}

} // namespace hangman::importer
