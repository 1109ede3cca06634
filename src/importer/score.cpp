#include "importer/score.hpp"

#include "hangman/text/utf8.hpp"
#include "importer/weights.hpp"

#include <cmath>
#include <set>

namespace hangman::importer {
namespace {

constexpr int example_rank = 6;

double trust_in(const NameMeaning& meaning) {
    return meaning.role == Role::unknown ? 0 : meaning.is_partial ? weight::name_is_partial : 1;
}

/// Says how surely any column has a name of that role.
double names_role(const Body& body, Role role) {
    double most = 0;
    for (const NameMeaning& meaning : body.meanings) {
        most = std::max(most, meaning.role == role ? trust_in(meaning) : 0);
    }
    return most;
}

/// A lone language is as likely to name the translation as the words.
double score_name(const Body& body, std::size_t column) {
    const NameMeaning& meaning = body.meanings[column];
    const auto languages = std::ranges::count(body.meanings, Role::language, &NameMeaning::role);
    const double filled =
        body.columns[column].count == 0 ? 1 : std::min(1.0, 0.2 + body.columns[column].filled);
    return trust_in(meaning) * filled *
           (meaning.role == Role::word
                ? meaning.rank == 0 ? weight::named_word : weight::named_like_word
            : meaning.role == Role::language ? weight::named_one_of_languages * (languages > 1)
            : meaning.role == Role::label    ? weight::named_label
            : meaning.role == Role::clue     ? weight::named_clue
                                             : weight::named_otherwise);
}

/// Says how far a column is text that differs from row to row, as words and clues are.
double free_text(const ColumnSurvey& column) {
    return column.filled * (1 - column[Trait::number]) * (1 - std::pow(column[Trait::code], 2)) *
           std::min(1.0, 1.6 * (1 - column.repeats));
}

/// Says how far two columns differ in script and in the length of their cells.
double difference(const ColumnSurvey& one, const ColumnSurvey& other) {
    const double lengths = share(std::abs(one.length - other.length), one.length + other.length);
    return std::max({std::abs(one[Trait::latin] - other[Trait::latin]),
                     std::abs(one[Trait::phrase] - other[Trait::phrase]), 2 * lengths - 0.5,
                     std::abs(one[Trait::capital] - other[Trait::capital]) - 0.5,
                     std::abs(one.repeats - other.repeats) - 0.2});
}

bool names_sections(const Names& names) {
    return std::ranges::count_if(names, names_section) > 1 &&
           share_of(names, [](auto& name) { return name.empty() || names_section(name); }) > 0.7;
}

double score_header(const Body& body) {
    double cells = 0;
    double own = 0;
    double standing_out = 0;
    double over_numbers = 0;
    double other_script = 0;
    std::set<std::pair<Role, int>> things;
    std::vector<NameMeaning> known;
    for (std::size_t i = 0; i < std::min(body.names.size(), Survey::widest); ++i) {
        const std::string& name = body.names[i];
        const NameMeaning& meaning = body.meanings[i];
        const ColumnSurvey& below = body.columns[i];
        const bool is_known = trust_in(meaning) == 1;
        cells += !name.empty();
        own += weight::header_cell_is_known * trust_in(meaning) +
               weight::header_cell_is_phrase *
                   (!is_known &&
                    count_words(name) >=
                        (starts_with_capital(name) && below[Trait::capital] < 0.5 ? 5U : 3U)) +
               weight::header_cell_is_number * (!name.empty() && !is_known && !has_letter(name));
        if (has_letter(name) || is_known) {
            over_numbers = std::max(over_numbers, std::pow(below[Trait::number], 8) *
                                                      (below.count > 1) * below.filled);
            other_script = std::max(other_script, below.surprise(name, {Trait::latin}));
            standing_out +=
                below.surprise(name, {Trait::capital, Trait::latin, Trait::code, Trait::sentence});
        }
        if (is_known) {
            known.push_back(meaning);
            things.emplace(meaning.role, meaning.role == Role::language ? meaning.rank : 0);
        }
    }
    // `lesson,leçon` and `word,palabra` are entries.
    const bool is_twice = cells == 2 && known.size() == 2 && things.size() == 1 &&
                          (known[0].role != Role::word || known[0].rank != known[1].rank) &&
                          !names_sections(body.names);
    const auto below = std::span(body.survey.rows).subspan(body.top);
    const double names_below =
        share_of(below.first(std::min<std::size_t>(below.size(), 8)), [&](std::size_t row) {
            const std::string_view first = body.table.cell(row, 0);
            return trust_in(meaning_of(first)) == 1 && !is_numbered_section(first) &&
                   !is_same_name(first, body.names[0]);
        });
    // Markdown demands a header, so people put their first entry there.
    const bool is_marked = body.table.has_marked_header && body.top == 1 &&
                           (starts_with_capital(body.names[0]) || !known.empty() ||
                            standing_out > 0.5 || body.names[0].empty());
    return weight::has_header + share(own, cells) + weight::header_is_marked * is_marked +
           weight::header_names_words * names_role(body, Role::word) +
           weight::header_names_clues * names_role(body, Role::clue) +
           weight::header_names_language * names_role(body, Role::language) +
           weight::header_names_two_things * (things.size() > 1) +
           weight::header_names_sections * names_sections(body.names) +
           weight::header_says_one_thing_twice * is_twice +
           weight::header_cell_is_missing *
               std::max(0.0, 1 - share(cells, body.survey.usual_filled)) +
           weight::header_over_numbers * over_numbers +
           weight::header_cell_stands_out * std::min(standing_out, 3.0) +
           weight::header_has_other_script * other_script * (cells > 1) +
           weight::rows_below_are_names * names_below * (1 - body.columns[0].repeats) *
               (cells <= 2) * (body.meanings[0].role != Role::word || body.meanings[0].rank > 0) +
           weight::header_of_plain_list * (body.table.shape == Shape::lines && cells == 1);
}

double score_title(const Body& body, std::size_t i, bool is_set_apart) {
    const Survey& survey = body.survey;
    const std::string_view text = body.table.text(survey.rows[i]);

    const bool has_header = !body.names.empty();
    const bool is_lone =
        survey.filled(i) == 1 && (starts_with_capital(text) || !text::is_ascii(text) ||
                                  body.columns[0][Trait::number] > 0.5);
    const bool is_narrow =
        survey.filled(i) < std::max(survey.usual_filled, is_lone ? survey.filled(body.top - 1) : 0);
    const RowKind below =
        body.table.kind(survey.rows[std::min(body.top, survey.rows.size() - 1)] - 1);
    const bool is_over_heading =
        is_lone && is_narrow && (below == RowKind::heading || below == RowKind::typed);
    const double standing_out = is_lone
                                    ? body.columns[0].surprise(text, {Trait::capital, Trait::number,
                                                                      Trait::phrase, Trait::latin})
                                    : 0;
    return weight::has_title + weight::title_is_narrow * is_narrow +
           weight::title_is_narrow_over_header *
               (is_over_heading || (has_header && (is_narrow || is_set_apart))) +
           weight::title_is_full_over_header *
               (has_header && !is_narrow && !is_set_apart && !is_lone) +
           weight::title_is_set_apart * is_set_apart *
               (1 -
                std::min(1.0, 3 * survey.gaps - 3.0 / static_cast<double>(survey.rows.size()))) *
               !has_header +
           weight::title_stands_out * standing_out * !has_header +
           weight::title_mentions_words *
               (is_lone && !has_header && (is_narrow || holds(text, " ")) &&
                (mentions(text, Role::word) || mentions(text, Role::section)));
}

} // namespace

Body::Body(const Table& whole, const Survey& sample, std::size_t first, Names header)
    : table(whole), survey(sample), top(first), names(std::move(header)), meanings(whole.columns()),
      columns(sample.columns_from(first)) {
    std::ranges::transform(names, meanings.begin(), meaning_of);
}

double score_top(const Body& body) {
    const std::size_t titles = body.top - (body.names.empty() ? 0 : 1);
    double score = body.names.empty() ? 0 : score_header(body);
    bool is_set_apart = false;
    for (std::size_t i = titles; i-- > 0;) {
        is_set_apart = is_set_apart || body.table.follows_gap(body.survey.rows[i + 1]);
        score += score_title(body, i, is_set_apart);
    }
    return score;
}

double score_text(const ColumnSurvey& column) {
    return weight::word_is_number * column[Trait::number] +
           weight::word_is_code * column[Trait::code] +
           weight::word_is_phrase * column[Trait::phrase] +
           weight::word_is_sentence * column[Trait::sentence] +
           weight::word_repeats * column.repeats +
           weight::word_is_category * std::max(0.0, 2 * column.repeats - 1);
}

double score_words(const Body& body, const Columns& words) {
    const ColumnSurvey& first = body.columns[words[0]];
    const double own_name = score_name(body, words[0]);
    const bool is_unnamed = own_name >= 0 && own_name <= weight::named_label;
    const bool are_sections = words.size() > 1 && names_sections(body.names);
    double best_name = weight::named_otherwise;
    double before = 0;
    double alike = 0;
    for (std::size_t i = 0; i < std::min(body.columns.size(), Survey::widest); ++i) {
        const double name = score_name(body, i);
        const double text = free_text(body.columns[i]);
        best_name =
            body.columns[i].count > 0 || first.count == 0 ? std::max(best_name, name) : best_name;
        // Of two columns that both name the words, the first is only a little likelier.
        before = std::max(before, i < words[0] && name > own_name - 0.4
                                      ? text * (own_name > weight::named_like_word ? 0.3 : 1)
                                      : 0);
        alike += (body.meanings[i].role == Role::unknown || body.meanings[i].role == Role::label) &&
                 is_unnamed && text > 0.3 && difference(first, body.columns[i]) < 0.3 &&
                 first[Trait::phrase] < 0.5;
    }
    double each = 0;
    double differing = 0;
    double filled = 0;
    const auto sampled = std::span(words).first(std::min(words.size(), Survey::widest));
    for (const std::size_t column : sampled) {
        each += score_text(body.columns[column]) *
                    (own_name > weight::named_label ? weight::name_outweighs_text : 1) +
                (are_sections || (words.size() > 1 && is_unnamed &&
                                  best_name <= weight::named_label && score_name(body, column) >= 0)
                     ? 0
                     : score_name(body, column) - best_name);
        differing =
            std::max(differing,
                     body.columns[column].count > 0 ? difference(first, body.columns[column]) : 0);
        filled = std::max(filled, body.columns[column].filled);
    }
    const bool comes_first = body.table.shape == Shape::lines || body.table.shape == Shape::cards;
    const double score =
        share(each, sampled.size()) +
        weight::word_is_missing * (1 - filled) * (body.top < body.survey.rows.size()) +
        (weight::text_comes_before_words + weight::text_comes_before_line * comes_first) * before;
    if (words.size() == 1) {
        return score +
               weight::third_column_is_alike * std::clamp(alike - 2, 0.0, 2.0) * !comes_first;
    }
    const bool pairs_off = words[1] > words[0] + 1 && words[1] + 1 < body.columns.size() &&
                           difference(first, body.columns[words[0] + 1]) > 0.5 &&
                           difference(body.columns[words[0] + 1], body.columns[words[1] + 1]) < 0.3;
    return score + weight::several_columns +
           weight::columns_differ * std::max(0.0, differing - 0.2) * !are_sections +
           weight::columns_share_a_name * share_a_name(body.names, words[0], words[1]) *
               share_a_name(body.names, words[0], words.back()) +
           weight::columns_name_sections * are_sections + weight::columns_pair_off * pairs_off +
           weight::columns_have_titles * (words[0] < body.names.size() && is_unnamed &&
                                          starts_with_capital(body.names[words[0]]) &&
                                          first[Trait::capital] < 0.5) +
           weight::rows_are_long_and_few * (words.size() > 3 * first.count && body.names.empty());
}

double score_clue(const Body& body, std::size_t words, std::size_t clue) {
    const ColumnSurvey& column = body.columns[clue];
    const NameMeaning& meaning = body.meanings[clue];
    const double name = meaning.role == Role::clue
                            ? meaning.rank == example_rank
                                  ? weight::clue_named_example
                                  : weight::clue_named_clue + weight::clue_rank * meaning.rank
                        : meaning.role == Role::language ? weight::clue_named_language
                        : meaning.role > Role::clue      ? weight::clue_named_otherwise
                                                         : 0;
    double between = 0;
    for (std::size_t i = words + 1; i < clue; ++i) {
        between += free_text(body.columns[i]);
    }
    // A sign between two parts of a line shows that the second is meant as the clue.
    const bool is_sure = body.table.shape == Shape::lines && clue > words;
    const bool follows = clue == words + 1 && body.names.empty();
    return weight::has_clue + name * trust_in(meaning) +
           weight::clue_is_sparse * (1 - column.filled) +
           (weight::clue_is_number * column[Trait::number] +
            weight::clue_is_code * column[Trait::code] +
            weight::clue_is_too_long * (column.length > 400) +
            weight::clue_repeats * column.repeats * (follows ? 1 : 2)) *
               !is_sure +
           weight::clue_is_phrase * column[Trait::phrase] +
           weight::clue_comes_first * (clue < words) +
           weight::text_comes_before_clue * std::min(between, 3.0);
}

double score_section(const Body& body, std::size_t section) {
    const ColumnSurvey& column = body.columns[section];
    const NameMeaning& meaning = body.meanings[section];
    const bool is_named = meaning.role == Role::section || meaning.role == Role::grouping;
    const double name = meaning.role == Role::section
                            ? weight::section_named_section + weight::clue_rank * meaning.rank
                        : meaning.role == Role::grouping ? weight::section_named_grouping
                        : meaning.role == Role::unknown || meaning.role == Role::label
                            ? 0
                            : weight::section_named_otherwise;
    const bool is_constant = static_cast<double>(column.count) * (1 - column.repeats) < 1.5;
    // A category for each word alone is a hint, but a week may have only one word.
    const bool is_hint = meaning.rank > 1 && column.count >= 10 && column.repeats < 0.2;
    return weight::has_section + name * trust_in(meaning) +
           weight::section_repeats * std::min(1.0, 2 * column.repeats) * (column.count >= 4) +
           (weight::section_is_constant * is_constant +
            weight::section_is_sparse * (1 - column.filled)) *
               (meaning.role != Role::section) +
           weight::section_is_no_name * !is_named *
               std::max({column[Trait::number], column[Trait::sentence], 1.0 * (column.length > 60),
                         1.0 * (body.table.shape == Shape::cards)}) +
           weight::section_for_each_word * is_hint;
}

double score_split(const Body& body, const Layout& layout) {
    const ColumnSurvey& words = body.columns[layout.words[0]];
    const ColumnSurvey clues =
        layout.clues.empty() ? ColumnSurvey() : body.columns[layout.clues[0]];
    const double others = 1 - words[Trait::latin] - words[Trait::number];
    return weight::word_is_unsplit *
               std::max(words[Trait::unsplit],
                        body.columns[0][Trait::unsplit] * body.columns[0].filled) +
           weight::clue_is_untidy * clues[Trait::untidy] * clues.filled +
           weight::scripts_are_mixed * std::min(words[Trait::latin], others);
}

double score_way(const Way& way, const Tables& tables) {
    const auto [misfits, plain, confirmed] = tables.fits;
    const std::size_t lines = misfits + plain + confirmed;
    const auto single = std::ranges::count(tables.all, 1U, &Table::rows);
    return weight::line_is_misfit * share(misfits, lines) +
           weight::line_is_confirmed * share(confirmed, lines) +
           weight::section_has_one_word *
               share(std::max<std::ptrdiff_t>(single - 2, 0), tables.all.size()) +
           weight::splits_lines * share(way.custom != Custom::as_written, lines) +
           weight::way_is_less_common * (way.custom == Custom::less_common) +
           weight::way_is_rare * (way.custom == Custom::rare);
}

} // namespace hangman::importer
