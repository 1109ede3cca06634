#include "importer/score.hpp"

#include "importer/weights.hpp"

#include <cmath>

namespace hangman::importer {
namespace {

/// Returns what a name of this meaning says for each use of its column.
weight::ForUse weights_of(const NameMeaning& meaning) {
    const auto [words, clue, section] = weight::of_name[static_cast<std::size_t>(meaning.role)];
    const double rank = meaning.role == Role::language ? 0 : weight::name_rank * meaning.rank;
    const double trust = trust_in(meaning);
    return {trust * (words + (words > 0 ? rank : 0)), trust * (clue + (clue > 0 ? rank : 0)),
            trust * (section + (section > 0 ? rank : 0))};
}

/// Says how far a column is text that differs from row to row, as words and clues are.
double free_text(const ColumnSurvey& column) {
    return column.filled * (1 - column[Trait::number] - column[Trait::section]) *
           (1 - 0.55 * column[Trait::code]) * std::min(1.0, 1.6 * (1 - column.repeats));
}

/// Says how far two columns differ, by the measure in which they do most.
double difference(const ColumnSurvey& one, const ColumnSurvey& other) {
    const auto in = [&](Trait trait) { return std::abs(one[trait] - other[trait]); };
    const double lengths = share(std::abs(one.length - other.length), one.length + other.length);
    return std::max({in(Trait::latin), in(Trait::phrase), in(Trait::code), in(Trait::capital)-0.5,
                     2 * lengths - 0.5, std::abs(one.repeats - other.repeats) - 0.2});
}

bool are_alike(const ColumnSurvey& one, const ColumnSurvey& other) {
    return difference(one, other) < 0.3;
}

/// A label such as `Animals` says as little against its neighbours as no name does.
bool is_unnamed(const Body& body, std::size_t column) {
    return body.meanings[column].role == Role::unknown || body.meanings[column].role == Role::label;
}

/// Says how surely a column has riddles whose answers are the words. In a phrase book, a question
/// has a translation that asks too or is in another script, or else a category that repeats.
/// In a quiz with several choices, any of them may be the right one.
double has_riddles_for(const Body& body, std::size_t column, std::size_t words) {
    const ColumnSurvey& asking = body.columns[column];
    const ColumnSurvey& answers = body.columns[words];
    const auto asks = [](const ColumnSurvey& one) { return one[Trait::question] > 0.5; };
    if (!asks(asking) || std::ranges::count_if(body.columns, asks) > 1 ||
        std::ranges::count_if(body.columns, std::bind_front(are_alike, answers)) > 2) {
        return 0;
    }
    const bool are_few = answers.distinct < weight::most_categories;
    return (2 * asking[Trait::question] - 1) * asking[Trait::phrase] *
           (1 - answers[Trait::phrase]) * std::max(0.0, 1 - 2 * answers.repeats * are_few) *
           (1 - std::abs(asking[Trait::latin] - answers[Trait::latin]));
}

/// Scores one column of words by the others that might have them as well.
double score_alone(const Body& body, std::size_t words) {
    const ColumnSurvey& own = body.columns[words];
    double alike = 0;
    for (std::size_t i = 0; i < body.name_scores.size(); ++i) {
        alike += is_unnamed(body, i) && free_text(body.columns[i]) > 0.3 &&
                 are_alike(own, body.columns[i]);
    }
    const bool is_open =
        is_unnamed(body, words) && own[Trait::phrase] < 0.5 && !body.table.has_words_first();
    return weight::third_column_is_alike * std::clamp(alike - 2, 0.0, 2.0) * is_open;
}

/// Whether the two columns each follow one of numbers, and the second of those counts on from the
/// first.
bool follow_one_count(const Body& body, std::size_t one, std::size_t other) {
    const auto counts_on = [&](std::size_t row) {
        const auto first = leading_number(body.table.cell(row, one - 1));
        return first &&
               leading_number(body.table.cell(row, other - 1)) == *first + body.columns[one].count;
    };
    return one > 0 && share_of(std::span(body.survey.rows).subspan(body.top), counts_on) > 0.8;
}

/// Scores several columns of words by how well they go together.
double score_together(const Body& body, std::span<const std::size_t> words) {
    const std::vector<ColumnSurvey>& columns = body.columns;
    const ColumnSurvey& first = columns[words[0]];
    double differing = 0;
    for (const std::size_t column : words) {
        differing = std::max(differing, difference(first, columns[column]) - 0.2);
    }
    // Blocks that stand side by side are alike, or have an empty column between them.
    const bool have_own_clues = words[1] > words[0] + 1 && words[1] + 1 < columns.size() &&
                                columns[words[0] + 1].count > 0 &&
                                (columns[words[1] - 1].count == 0 ||
                                 (difference(first, columns[words[0] + 1]) > 0.5 &&
                                  are_alike(columns[words[0] + 1], columns[words[1] + 1])));
    // A header that `--skip` has left out does not make two lists of words and their clues.
    const bool have_titles =
        (body.top > 0 || words.size() > 2) && words[0] < body.names.size() &&
        std::ranges::all_of(words, [&](std::size_t i) { return is_unnamed(body, i); }) &&
        starts_with_capital(body.names[words[0]]) && first[Trait::capital] < 0.5;
    const bool have_one_name = share_a_name(body.names, words[0], words[1]) &&
                               share_a_name(body.names, words[0], words.back());
    // Clues are in no order of their own, and a list may lack its last clues but not its last
    // words.
    const auto count = [&](const auto& test) {
        return std::ranges::count_if(words, [&](std::size_t i) { return test(columns[i]); });
    };
    const bool are_lists =
        count([](auto& column) { return column.ends_early; }) > 1 ||
        count([](auto& column) { return column.count > 20 && column.falls < 0.1; }) > 2;
    const bool is_lone_row =
        body.survey.rows.size() == 1 && words.size() > 4 && words[1] == words[0] + 1;
    return weight::several_columns * !is_lone_row +
           (body.names_sections ? weight::columns_name_sections
                                : weight::columns_differ * differing) +
           weight::columns_are_numbered *
               (follow_one_count(body, words[0], words[1])
                    ? 1
                    : std::min(first[Trait::item], columns[words[1]][Trait::item])) +
           weight::columns_share_a_name * have_one_name + weight::columns_are_lists * are_lists +
           weight::columns_are_forms * body.survey.kinship(words[0], words[1]) +
           weight::columns_pair_off * have_own_clues + weight::columns_have_titles * have_titles;
}

} // namespace

double trust_in(const NameMeaning& meaning) {
    return meaning.role == Role::unknown ? 0 : meaning.is_partial ? weight::name_is_partial : 1;
}

Body::Body(const Table& whole, const Survey& sample, std::size_t first, Names header)
    : table(whole), survey(sample), top(first), names(std::move(header)), meanings(whole.columns()),
      columns(sample.columns_from(first)) {
    std::ranges::transform(names, meanings.begin(), meaning_of);
    // A word file has no column of keys or row numbers, so there `H2O` and `1984` are words. So is
    // one that comes again with another long clue, unless it has the capital of a category.
    if (table.is_word_file && names.empty() && columns.size() > 1) {
        columns[0][Trait::code] = columns[0][Trait::number] = 0;
        columns[0].repeats *= 1 - columns[1][Trait::sentence] * (1 - columns[0][Trait::capital]);
    }
    // Keys are in order and levels repeat, so beside one other column `H2O` and `CO2` may be words.
    if (names.empty() && columns.size() == 2 && columns[0].falls > 0 && columns[0].repeats == 0) {
        columns[0][Trait::code] *= 1 - weight::code_may_be_formula * columns[0][Trait::capital];
    }
    // Beside each other, `English term` and `Spanish term` name two languages.
    const bool are_twins = std::ranges::count(meanings, Role::word, &NameMeaning::role) > 1;
    for (std::size_t i = 0; are_twins && i < std::min(names.size(), Survey::widest); ++i) {
        if (meanings[i].role == Role::word) {
            meanings[i] = mention_of(names[i], Role::language).value_or(meanings[i]);
        }
    }
    // `Red group` and `List A` name a section as `Group 1` does, and no column of sections. Two in
    // small letters with no word in common are an entry, as `last week,letzte Woche` is.
    const bool is_entry = names.size() == 2 && !starts_with_capital(names[0]) &&
                          !names_section(names[0]) && !share_a_word(names[0], names[1]);
    const auto is_section = [&](const std::string& name) {
        const NameMeaning meaning = meaning_of(name);
        return names_section(name) ||
               (meaning.is_partial && !is_entry &&
                (meaning.role == Role::section || meaning.role == Role::grouping));
    };
    names_sections =
        table.shape == Shape::grid && std::ranges::count_if(names, is_section) > 1 &&
        share_of(names, [&](auto& name) { return name.empty() || is_section(name); }) > 0.7;
    // A language is as likely to name the translation if it is the only one, or follows text whose
    // name may be a language that is not known. A column that is mostly empty is not the one that
    // its name suggests.
    bool may_translate = std::ranges::count(meanings, Role::language, &NameMeaning::role) == 1;
    for (std::size_t i = 0, languages = 0; i < std::min(columns.size(), Survey::widest); ++i) {
        languages += meanings[i].role == Role::language;
        may_translate = may_translate || (languages == 0 && meanings[i].role == Role::unknown &&
                                          free_text(columns[i]) > 0.8);
        const bool is_void =
            names_sections || (may_translate && meanings[i].role == Role::language);
        const double filled = has_rows() ? std::min(1.0, 0.2 + columns[i].filled) : 1;
        name_scores.push_back(weights_of(meanings[i]).words * filled * !is_void);
    }
}

double score_text(const ColumnSurvey& column) {
    return weight::word_is_number * (column[Trait::number] + column[Trait::section]) +
           weight::word_is_code * column[Trait::code] +
           weight::word_is_phrase * column[Trait::phrase] +
           weight::word_is_sentence * column[Trait::sentence] +
           weight::word_repeats * column.repeats +
           weight::word_is_category * std::max(0.0, 2 * column.repeats - 1);
}

double score_words(const Body& body, const Columns& words) {
    const std::span sampled(words.begin(), std::ranges::find_if(words, [](std::size_t i) {
                                return i >= Survey::widest;
                            }));
    if (sampled.empty()) {
        return 0;
    }
    const double own_name = body.name_scores[words[0]];
    const double best_name = std::ranges::max(body.name_scores);
    const bool is_named = own_name > weights_of({Role::label}).words;
    const bool are_peers =
        sampled.size() > 1 &&
        std::ranges::all_of(sampled, [&](std::size_t i) { return is_unnamed(body, i); }) &&
        best_name <= weights_of({Role::label}).words;
    double each = 0;
    double filled = !body.has_rows();
    for (const std::size_t column : sampled) {
        each += score_text(body.columns[column]) * (is_named ? weight::name_outweighs_text : 1) +
                weight::word_is_untidy * body.columns[column][Trait::untidy] *
                    (body.columns.size() > 1) +
                (body.name_scores[column] - best_name) * !are_peers;
        filled = std::max(filled, body.columns[column].filled);
    }
    double before = 0;
    for (std::size_t i = 0; i < words[0]; ++i) {
        // Keys come in any order, so there a phrase may be the clue of a shorter word after it.
        const double as_clue =
            body.table.shape == Shape::records && is_unnamed(body, i)
                ? body.columns[i][Trait::phrase] * (1 - body.columns[words[0]][Trait::phrase])
                : has_riddles_for(body, i, words[0]);
        // A typed line has its word before its clue, even if the first one sounds like a header.
        const bool is_outnamed =
            (body.table.shape != Shape::lines || body.meanings[i].role >= Role::section) &&
            (body.name_scores[i] <= own_name - 0.4 ||
             (body.meanings[words[0]].role == Role::word &&
              body.meanings[i].rank <= body.meanings[words[0]].rank));
        before = std::max(before, free_text(body.columns[i]) * (1 - as_clue) * !is_outnamed);
    }
    const double order = body.table.has_words_first() ? weight::text_comes_before_line
                                                      : weight::text_comes_before_words;
    return share(each, sampled.size()) + weight::word_is_missing * (1 - filled) + order * before +
           (sampled.size() == 1 ? score_alone(body, words[0]) : score_together(body, sampled));
}

double score_clue(const Body& body, std::size_t words, std::size_t clue) {
    const ColumnSurvey& column = body.columns[clue];
    // The back of a card is its clue, even if it has an example with the word in it.
    const auto kinship = [&](std::size_t i) {
        return body.table.shape == Shape::cards ? 0 : body.survey.kinship(words, i);
    };
    // An empty column may part two tables, so a clue before the words is likelier than one beyond
    // it.
    const bool follows_text = words > 0 && free_text(body.columns[words - 1]) > 0.3;
    double between = 0;
    for (std::size_t i = words + 1; i < clue; ++i) {
        between += body.columns[i].count == 0 && follows_text
                       ? weight::most_columns_between
                       : free_text(body.columns[i]) * (1 - kinship(i));
    }
    // A sign between two parts of a line shows that the second is meant as the clue, or else the
    // year before it.
    const bool is_sure =
        body.table.shape == Shape::lines && body.columns.size() == 2 &&
        (words == 0 || (body.table.is_split_at_sign && column[Trait::number] == 1));
    const bool follows = clue == words + 1 && body.names.empty();
    const double follows_example =
        clue == 0 ? 0
        : body.meanings[clue - 1].role == Role::example
            ? 1
            : kinship(clue - 1) * body.columns[clue - 1][Trait::sentence];
    const double unfit =
        weight::clue_is_number * (column[Trait::number] + column[Trait::section]) +
        weight::clue_is_code * std::max(column[Trait::code], column[Trait::tag]) +
        weight::clue_is_reading * column[Trait::reading] * (1 - body.columns[words][Trait::latin]) +
        weight::clue_is_form * kinship(clue) +
        weight::clue_repeats * column.repeats * (follows ? 1 : 2);
    const double score =
        weight::has_clue + weights_of(body.meanings[clue]).clue + unfit * !is_sure +
        weight::clue_is_riddle * has_riddles_for(body, clue, words) +
        weight::clue_is_sparse * (1 - column.filled) +
        weight::clue_is_phrase * column[Trait::phrase] +
        weight::clue_follows_example * column[Trait::phrase] * follows_example +
        weight::clue_comes_first * (clue < words) +
        weight::text_comes_before_clue * std::min(between, weight::most_columns_between);
    // A few examples are better than no clues, but must not displace a full column.
    const bool is_named = body.meanings[clue].role == Role::clue;
    return is_named ? score : score * std::min(1.0, weight::clue_is_nearly_empty + column.filled);
}

double score_section(const Body& body, std::size_t words, std::size_t section) {
    ColumnSurvey column = body.columns[section];
    const bool is_constant = column.distinct <= 1;
    // A name that stands once, to the left of the first of its words, counts as if it were in each
    // of their rows.
    if (section < words && body.table.shape == Shape::grid && column.repeats == 0 &&
        column.filled < weight::sections_stand_once && body.has_rows() &&
        !body.table.cell(body.survey.rows[body.top], section).empty()) {
        column.repeats = 1 - std::exchange(column.filled, 1);
        column.count = body.survey.rows.size() - body.top;
    }
    const NameMeaning& meaning = body.meanings[section];
    const bool is_field = column.length > 60 || body.table.shape == Shape::cards;
    const double unfit = weight::section_is_constant * is_constant +
                         weight::section_is_no_name * (meaning.role != Role::grouping) *
                             std::max({column[Trait::number], column[Trait::sentence],
                                       column[Trait::unsplit], 1.0 * is_field});
    const bool is_named = meaning.role == Role::section && !meaning.is_partial;
    return weight::has_section + weights_of(meaning).section +
           weight::section_is_tag * column[Trait::tag] * !is_named +
           weight::section_is_sparse * (1 - column.filled) * is_unnamed(body, section) +
           weight::section_is_numbered * column[Trait::section] +
           weight::section_has_capital * column[Trait::capital] +
           unfit * (meaning.role != Role::section) +
           weight::section_repeats * std::min(1.0, 2 * column.repeats) * (column.count >= 4);
}

double score_split(const Body& body, const Layout& layout) {
    const ColumnSurvey& words = body.columns[layout.words[0]];
    // Where the format names the columns, odd text in the first is a key and no sign of a bad
    // split.
    const ColumnSurvey& first = body.table.names.empty() ? body.columns[0] : words;
    const ColumnSurvey clues =
        layout.clues.empty() ? ColumnSurvey() : body.columns[layout.clues[0]];
    const double other_scripts = 1 - words[Trait::latin] - words[Trait::number];
    // Where a firmer sign has set off a clue, commas in the word part its forms or alternatives.
    const double firm =
        clues.filled * (1 - clues[Trait::loose] * holds(",;", {&body.table.separator, 1}));
    const auto unsplit = [&](const ColumnSurvey& column) {
        return column[Trait::unsplit] - firm * column[Trait::listed];
    };
    return weight::word_is_unsplit * std::max(unsplit(words), unsplit(first) * first.filled) +
           weight::clue_is_untidy * clues[Trait::untidy] * clues.filled +
           weight::scripts_are_mixed * std::min(words[Trait::latin], other_scripts);
}

double score_way(const Way& way, const Tables& tables) {
    auto [misfits, plain, confirmed] = tables.fits;
    // A line that has turned out to be a heading or a title was not meant to fit.
    for (const Table& table : tables.all) {
        for (std::size_t row = 0; row < table.rows() && misfits > 0; ++row) {
            misfits -= table.kind(row) == RowKind::typed || table.kind(row) == RowKind::title;
        }
    }
    const std::size_t lines = misfits + plain + confirmed;
    const auto single =
        std::ranges::count_if(tables.all, [](auto& table) { return table.rows() <= 2; });
    return weight::line_is_misfit * share(misfits, lines) +
           weight::line_is_confirmed * share(confirmed, lines) +
           weight::way_is_word_file * tables.all[0].is_word_file +
           weight::section_is_tiny * std::max(0.0, share(single - 2, tables.all.size())) +
           weight::sections_are_many * std::min(1.0, share(tables.all.size(), 1000)) +
           weight::splits_lines * share(way.custom != Custom::as_written, lines) +
           weight::way_is_less_common * (way.custom == Custom::less_common) +
           weight::way_is_rare * (way.custom == Custom::rare);
}

} // namespace hangman::importer
