// Scores the rows at the top of a table as its titles and header.
#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/score.hpp"
#include "importer/weights.hpp"

#include <cmath>
#include <set>

namespace hangman::importer {
namespace {

/// Says how surely any column has a name of that role.
double names_role(const Body& body, Role role) {
    double most = 0;
    for (const NameMeaning& meaning : body.meanings) {
        most = std::max(most, meaning.role == role ? trust_in(meaning) : 0);
    }
    return most;
}

/// In a list of languages or of school words, a first row that names some is one more entry. A
/// second row that restates it is no sign of such a list.
double names_below(const Body& body) {
    const auto below = std::span(body.survey.rows).subspan(body.top);
    return share_of(below.first(std::min<std::size_t>(below.size(), 8)), [&](std::size_t row) {
        const std::string_view first = body.table.cell(row, 0);
        const NameMeaning meaning = meaning_of(first);
        return trust_in(meaning) == 1 &&
               (meaning.role == Role::language) == (body.meanings[0].role == Role::language) &&
               !is_numbered_section(first) && !is_like_code(first) &&
               !is_same_name(first, body.names[0]) &&
               (row > below[0] || !restates_name(first, body.names[0]));
    });
}

/// Whether two names of one role are a word and its translation. `lesson,leçon` is an entry, and so
/// is a typed `answer - cevap`, but a table's `word,palabra` names two languages' words. Labels are
/// of many kinds, so `Country,City` names two.
bool is_one_thing_twice(const Body& body, Role role) {
    const bool is_small = !starts_with_capital(body.names[0]);
    switch (role) {
    case Role::word: return is_small && body.table.shape == Shape::lines;
    case Role::label: return is_small || is_same_name(body.names[0], body.names[1]);
    default: return true;
    }
}

/// Whether the header's one whole name is more often a word to learn, as `answer` is with no
/// question beside it, and `back` with no word. In a table, a name that is not known may be the one
/// that lacks.
bool has_name_by_chance(const Body& body, std::size_t cells) {
    const NameMeaning name = std::ranges::max(body.meanings, {}, trust_in);
    return !starts_with_capital(body.names[0]) &&
           (is_answer(name) || (is_clue(name.role) && names_role(body, Role::word) == 0)) &&
           (body.table.shape == Shape::lines ||
            std::cmp_equal(std::ranges::count_if(body.meanings, trust_in), cells));
}

/// Scores a header by what its names say.
double score_names(const Body& body, std::size_t cells) {
    std::size_t known = 0;
    std::set<std::pair<Role, int>> things;
    for (const NameMeaning& meaning : body.meanings) {
        if (trust_in(meaning) == 1) {
            ++known;
            things.emplace(meaning.role, meaning.role == Role::language ? meaning.rank : 0);
        }
    }
    const bool is_twice = cells == 2 && known == 2 && things.size() == 1 && !body.names_sections &&
                          is_one_thing_twice(body, things.begin()->first);
    const bool may_be_entry =
        cells <= 2 && (body.meanings[0].role != Role::word || body.meanings[0].rank > 0);
    return weight::header_names_words * names_role(body, Role::word) +
           weight::header_names_clues *
               std::max(names_role(body, Role::clue), names_role(body, Role::example)) +
           weight::header_names_language * names_role(body, Role::language) +
           weight::header_names_two_things * (things.size() > 1) +
           weight::header_names_sections * body.names_sections +
           weight::header_says_one_thing_twice * is_twice +
           weight::header_has_name_by_chance * (known == 1 && has_name_by_chance(body, cells)) +
           weight::rows_below_are_names * may_be_entry * names_below(body) *
               (1 - body.columns[0].repeats);
}

/// A mark says nothing if many rows have it, or if it is that of a title above wider rows.
bool is_marked(const Body& body) {
    const auto& marked = body.table.marked_rows;
    const std::size_t row = body.survey.rows[body.top - 1];
    const auto own = std::ranges::lower_bound(marked, row);
    return own != marked.end() && *own == row && !std::ranges::binary_search(marked, row + 1) &&
           (marked.end() - own - 1) * 5 <= static_cast<std::ptrdiff_t>(body.table.rows()) &&
           2 * body.survey.filled(body.top - 1) > body.survey.usual_filled;
}

/// Whether the names differ only by a digit that counts on, as a program's `Column1` and `Column2`
/// do. A column of row numbers may come first, with no name.
bool counts_columns(std::span<const std::string> names) {
    constexpr std::size_t enough = 8;
    names = names.first(std::min(names.size(), enough)).subspan(names[0].empty() ? 1 : 0);
    const auto breaks_off = [](const std::string& name, const std::string& next) {
        return name.empty() || !is_ascii_digit(name.back()) ||
               next != name.substr(0, name.size() - 1) + static_cast<char>(name.back() + 1);
    };
    return names.size() > 1 && std::ranges::adjacent_find(names, breaks_off) == names.end();
}

/// Whether the list is sorted but for its first row, which is then a header or the newest entry.
bool breaks_order(const Body& body) {
    const ColumnSurvey& first = body.columns[0];
    const auto initial_of = [&](std::size_t i) {
        return text::fold_case(text::first_char(body.table.text(body.survey.rows[i])));
    };
    return first.count > 20 && first.falls < 0.05 && first[Trait::number] < 0.5 &&
           initial_of(body.top - 1) > initial_of(body.top);
}

/// Whether it heads a worksheet, in which all columns but the first are left to write in.
bool is_over_blanks(const Body& body) {
    return body.names.size() > 2 && std::ranges::all_of(body.names, starts_with_capital) &&
           body.columns[0].count > 3 &&
           std::ranges::count(body.columns, 0U, &ColumnSurvey::count) + 1 ==
               std::ssize(body.columns);
}

/// Scores a header that has just one name. A plain list has no header, unless that stands out and
/// is like `Words`, or like `Russian` above words with no Latin letter.
double score_single_name(const Body& body, double standing_out) {
    // One cell such as `Spelling Words` above three columns names them all, and not the first.
    const bool is_title_of_grid = body.survey.usual_filled > 2 && holds(body.names[0], " ");
    const NameMeaning& name = body.meanings[0];
    const bool names_script = name.role == Role::language && body.columns[0][Trait::latin] == 0;
    const bool names_bare_words =
        body.columns.size() == 1 && ((name.role == Role::word && !is_answer(name)) || names_script);
    return weight::header_of_plain_list * (1 - standing_out * names_bare_words) *
           (body.table.shape == Shape::lines || is_title_of_grid);
}

/// Scores a header by how its cells differ from those below them.
double score_header(const Body& body) {
    using enum Trait;
    std::size_t cells = 0;
    double each = 0;
    double standing_out = 0;
    double next_standing_out = 0;
    double over_numbers = 0;
    for (std::size_t i = 0; i < std::min(body.names.size(), Survey::widest); ++i) {
        const std::string& name = body.names[i];
        const ColumnSurvey& below = body.columns[i];
        const double known = trust_in(body.meanings[i]);
        const bool is_text = known == 1 || has_letter(name);
        const std::size_t most_words =
            starts_with_capital(name) && below[capital] < 0.5 && !name.ends_with('.') ? 4 : 2;
        // The column of the rows' numbers often has no name.
        if (is_text || (i == 0 && name.empty())) {
            over_numbers = std::max(over_numbers,
                                    std::pow(below[number], 8) * below.filled * (below.count > 1));
        }
        // A program may keep scores beside every row, the header too. Only a row's number, which
        // comes first, shows that it is an entry.
        if (name.empty() || is_placeholder(name) || (!is_text && i > 0 && below[number] == 1)) {
            continue;
        }
        ++cells;
        each += weight::header_cell_is_known * known +
                weight::header_cell_is_phrase * (known < 1 && count_words(name) > most_words) +
                weight::header_cell_is_number * !is_text;
        if (is_text) {
            const auto by = {capital, latin, code, sentence};
            standing_out += below.surprise(name, by);
            next_standing_out +=
                body.has_rows() ? below.surprise(body.table.cell(body.survey.rows[body.top], i), by)
                                : 0;
        }
    }
    // A list may start with a few entries that are as unlike the rest.
    standing_out *= next_standing_out < weight::next_row_stands_out * standing_out;
    // Markdown demands a header, so people put their first entry there.
    const bool is_like_entry = !starts_with_capital(body.names[0]) && !body.names[0].empty() &&
                               each <= 0 && standing_out < 0.5;
    // Any long row of words has one or two that are names, such as `answer`.
    const double named = share(std::ranges::count_if(body.meanings, trust_in),
                               std::ranges::count_if(body.names, has_letter));
    return weight::has_header + share(each, cells) +
           score_names(body, cells) *
               std::min(1.0, named * (body.has_rows() ? 6 : named) + body.names_sections) +
           weight::header_is_marked * (is_marked(body) && !is_like_entry) +
           weight::header_is_item * (body.survey.rows[body.top - 1] >= body.table.first_item) +
           weight::header_counts_columns * counts_columns(body.names) +
           weight::header_breaks_order * breaks_order(body) +
           weight::header_over_numbers * over_numbers +
           weight::header_over_blanks * is_over_blanks(body) +
           weight::header_cell_stands_out * std::min(standing_out, 3.0) +
           score_single_name(body, standing_out) * (cells == 1);
}

/// `i` is the row's place in the survey.
double score_title(const Body& body, std::size_t i, bool is_set_apart) {
    using enum Trait;
    const Survey& survey = body.survey;
    const ColumnSurvey& first = body.columns[0];
    const std::string_view text = body.table.text(survey.rows[i]);
    // A title seldom starts with a small letter, unless it stands over numbers.
    const bool is_lone =
        survey.filled(i) == 1 && (starts_with_capital(text) || is_ascii_digit(text[0]) ||
                                  !text::is_ascii(text) || first[number] > 0.5);
    const bool is_narrow =
        survey.filled(i) < std::max(survey.usual_filled, is_lone * survey.filled(body.top - 1));
    const RowKind below =
        body.has_rows() ? body.table.kind(survey.rows[body.top] - 1) : RowKind::cells;
    const bool has_few_titles = body.top <= 3;
    // Among bare words, only the very first line may be the title of the headings that were typed.
    const bool is_over_heading =
        is_narrow ? has_few_titles && (below == RowKind::heading || below == RowKind::typed)
                  : below == RowKind::typed && body.top == 1 && survey.rows[i] == 0;
    const bool mentions_words = (is_narrow || holds(text, " ")) &&
                                (mentions(text, Role::word) || mentions(text, Role::section));
    // A gap says nothing in a list that has many.
    const double other_gaps = std::min(1.0, 3 * (survey.gaps - share(1, survey.rows.size())));
    const bool is_no_entry =
        is_lone && (is_narrow || (count_words(text) > 2 && first[phrase] + first[capital] < 0.5));
    // A word file grows by `add`, so there any word may be the one that lacks a clue.
    const bool alone_lacks_clue = is_narrow && body.top == (body.names.empty() ? 1 : 2) &&
                                  !body.table.is_word_file && first.count > 5 &&
                                  body.columns[1].filled == 1;
    const double own =
        (weight::title_is_set_apart + weight::title_is_apart_and_unlike * is_no_entry) *
            is_set_apart * (1 - other_gaps) +
        weight::title_is_over_heading * is_lone * is_over_heading +
        weight::title_alone_lacks_clue * is_lone * alone_lacks_clue +
        weight::title_stands_out * is_lone *
            first.surprise(text, {capital, number, phrase, latin}) +
        weight::title_mentions_words * is_lone * mentions_words +
        weight::title_counts_rows * (1 - first[number]) *
            (text::whole_number(text) == body.table.rows() - survey.rows[i] - 1);
    const double over_header = is_narrow || is_set_apart
                                   ? weight::title_is_over_header
                                   : weight::full_row_is_over_header * !is_lone;
    // A file's own title keeps its signs over a header, or that would seem likelier as an entry.
    const bool is_own_title = is_lone && i == 0 && has_few_titles;
    return weight::has_title + weight::title_is_narrow * is_narrow +
           (body.names.empty() ? own
            : is_own_title     ? std::max(own, over_header)
                               : over_header);
}

} // namespace

double score_top(const Body& body) {
    double score = body.names.empty() ? 0 : score_header(body);
    bool is_set_apart = false;
    for (std::size_t i = body.top - (body.names.empty() ? 0 : 1); i-- > 0;) {
        is_set_apart = is_set_apart || body.table.follows_gap(body.survey.rows[i + 1]);
        score += score_title(body, i, is_set_apart);
    }
    return score;
}

} // namespace hangman::importer
