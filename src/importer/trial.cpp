#include "importer/trial.hpp"

#include "hangman/text/join.hpp"
#include "hangman/words/sort.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/layout.hpp"
#include "importer/weights.hpp"

#include <fmt/format.h>

#include <set>

namespace hangman::importer {
namespace {

bool has_data(const Table& table) {
    std::size_t row = 0;
    while (row < table.rows() && table.kind(row) != RowKind::cells) {
        ++row;
    }
    return row < table.rows();
}

bool names_its_words(const Table& table, const Layout& layout) {
    return layout.names_its_words || (table.shape != Shape::grid && !table.keys.empty() &&
                                      role_of(table.keys.back()) == Role::word);
}

/// A sheet of instructions, or a list of tags, may stand beside the words.
bool is_aside(const Table& table, const Layout& layout, bool is_outdone, bool has_rival) {
    const std::string name = table.keys.empty() ? "" : table.keys.back();
    const NameMeaning key = meaning_of(name);
    const bool is_unnamed = is_outdone && !names_its_words(table, layout);
    const bool is_list = table.shape == Shape::cards;
    const bool is_notes =
        is_list
            ? is_unnamed && !key.is_partial && key.role >= Role::clue &&
                  !holds_any_of(name, " 0123456789")
            : !layout.names_its_words &&
                  std::ranges::any_of(std::array{"read me", "readme", "notes", "instructions",
                                                 "info", "about", "help"},
                                      [&](const char* notes) { return is_same_name(name, notes); });
    return (is_unnamed && has_rival) ||
           score_text(layout.word_cells) +
                   weight::other_table_is_likelier * (is_unnamed && !is_list) +
                   weight::table_named_as_notes * is_notes <
               weight::table_is_left_out;
}

[[noreturn]] void reject_columns(const Document& document, Table& table) {
    const ImportOptions& options = document.options;
    const std::vector<Layout> free = rank_layouts(table, {.skip = options.skip});
    Names wanted;
    for (const auto& option : {options.column, options.clue_column, options.section_column}) {
        if (option && rank_layouts(table, {.column = option, .skip = options.skip}).empty()) {
            wanted.push_back(*option);
        }
    }
    const Names names = free.empty() ? Names() : free[0].names;
    document.reject(fmt::format("has no column '{}'. It has {}{}",
                                excerpt(wanted.empty() ? "for the words" : wanted[0]),
                                text::counted(table.columns(), "column"),
                                excerpt(names.empty() ? "" : ": " + text::join(names, ", "))));
}

[[noreturn]] void reject_option(const Document& document, const Format* known) {
    const ImportOptions& options = document.options;
    const Format& format = known == nullptr ? formats().back() : *known;
    throw MisplacedOption(fmt::format(
        "{} does not apply to {}, which is read as {}. Leave it out{}", format.misplaced(options),
        shown_path(document.path), format.description.in(messages::english()),
        format.is_plain ? ", or add --format csv if the file is a table" : ""));
}

std::set<std::string_view> words_of(const Trial& trial) {
    std::set<std::string_view> words;
    for (std::size_t i = 0; i < trial.layouts.size(); ++i) {
        const Table& table = trial.tables.all[i];
        for (std::size_t row = 0;
             !trial.layouts[i].empty() && row < std::min<std::size_t>(table.rows(), 20'000);
             ++row) {
            const Layout& layout = trial.layouts[i][0];
            for (std::size_t at = 0; row >= layout.top && table.kind(row) == RowKind::cells &&
                                     at < std::min(layout.words.size(), table.width(row));
                 ++at) {
                words.insert(table.cell(row, layout.words[at]));
            }
        }
    }
    return words;
}

/// Whether two layouts with one top take the same columns for words, or one a copy of the other's.
bool have_same_words(const Table& table, const Layout& one, const Layout& other) {
    const auto is_same = [&](std::size_t row) {
        return row < one.top || table.cell(row, one.words[0]) == table.cell(row, other.words[0]);
    };
    return one.words == other.words ||
           (one.words.size() == 1 && other.words.size() == 1 &&
            share_of(words::even_sample(table.rows(), 50), is_same) > weight::words_in_common);
}

/// Gathers the trials of one document. `known` is its format, or null if nothing says that.
struct Attempts {
    void try_ways(const Format& format, const Document& source) {
        const bool belies_ending = known != nullptr && &format != known;
        for (const Way& way : format.ways(source)) {
            try {
                trials.emplace_back(source, format, way).score +=
                    weight::way_belies_ending * belies_ending;
            } catch (const Unreadable&) {
                failure = std::current_exception();
                // A fault in the reading that the file itself calls for is not read round. It is
                // thrown again, unless it only came of where the sample ends.
                if (&format != known || way.custom != Custom::as_written ||
                    document.options.names_columns()) {
                    continue;
                }
                if (source.text.size() == document.text.size()) {
                    throw;
                }
                trials.emplace_back(document, format, way);
            }
        }
    }

    const Document& document;
    const Format* known;
    std::vector<Trial> trials;
    std::exception_ptr failure;
};

} // namespace

Trial::Trial(const Document& document, const Format& as, Way by)
    : format(&as), way(std::move(by)), tables(document) {
    way.read(document, tables);
    if (tables.all.empty()) {
        tables.start(Shape::entries);
    }
    std::vector<std::size_t> kept;
    Table* unfit = nullptr;
    std::size_t longest = 0;
    for (Table& table : tables.all) {
        layouts.push_back(rank_layouts(table, document.options));
        // A table with no header goes on from the last, if that has one for as many columns.
        if (!kept.empty() && table.shape == Shape::grid && table.columns() > 2 &&
            !layouts.back().empty() && layouts.back()[0].names.empty() &&
            layouts[kept.back()][0].names.size() == table.columns()) {
            table.names = layouts[kept.back()][0].names;
            layouts.back() = rank_layouts(table, document.options);
        }
        if (has_data(table) && layouts.back().empty()) {
            unfit = &table;
        } else if (has_data(table)) {
            kept.push_back(layouts.size() - 1);
            longest = std::max(longest, table.rows());
        }
    }
    if (unfit != nullptr && kept.empty()) {
        reject_columns(document, *unfit);
    }
    const bool are_words_named = std::ranges::any_of(
        kept, [&](std::size_t i) { return names_its_words(tables.all[i], layouts[i][0]); });
    std::set<Names> headers;
    std::ranges::for_each(kept, [&](std::size_t i) { headers.insert(layouts[i][0].names); });
    const auto asides = std::ranges::stable_partition(kept, [&](std::size_t i) {
        // A sheet that has only the header that the others have is empty.
        const bool is_empty = tables.all[i].rows() == 1 && headers.contains(tables.all[i].cells(0));
        return !is_empty && (document.options.column ||
                             !is_aside(tables.all[i], layouts[i][0],
                                       are_words_named || (tables.all[i].shape == Shape::grid &&
                                                           tables.all[i].rows() * 20 < longest),
                                       has_rival_layout(i)));
    });
    double rows = 0;
    for (const std::size_t i : kept) {
        const auto size = static_cast<double>(tables.all[i].rows());
        score += size * (layouts[i][0].score + layouts[i][0].split_score);
        rows += size;
    }
    for (const std::size_t i : asides.size() < kept.size() ? std::span(asides.begin(), asides.end())
                                                           : std::span<std::size_t>()) {
        layouts[i].clear();
    }
    score = (kept.empty() ? weight::word_is_missing : score / rows) + score_way(way, tables);
    const auto claim = [&](std::size_t i) {
        return std::tuple(!layouts[i].empty(), has_rival_layout(i), tables.all[i].rows());
    };
    for (std::size_t i = 1; i < layouts.size(); ++i) {
        focus = claim(i) > claim(focus) ? i : focus;
    }
}

bool Trial::has_rival_layout(std::size_t table) const {
    return std::ranges::any_of(layouts[table], [&](const Layout& other) {
        const Layout& best = layouts[table][0];
        return other.score > best.score - weight::margin &&
               (other.top != best.top || !have_same_words(tables.all[table], best, other));
    });
}

bool Trial::agrees_with(const Trial& other) const {
    const auto own = words_of(*this);
    const auto others = words_of(other);
    const auto shared =
        std::ranges::count_if(own, [&](std::string_view word) { return others.contains(word); });
    return share(shared, std::max(own.size(), others.size())) > weight::words_in_common;
}

std::vector<Trial> rank_trials(const Document& document, const Document& sample,
                               const Format* known) {
    const ImportOptions& options = document.options;
    // A file that is named as a table may still hold another kind of lines.
    const bool is_open = known == nullptr || (known->name == "csv" && !options.format &&
                                              !options.separator && !options.names_columns());
    Attempts attempts{document, known};
    for (const Format& format : formats()) {
        if (format.misplaced(options).empty() &&
            (&format == known || (is_open && format.is_plain))) {
            attempts.try_ways(format, format.is_plain ? sample : document);
        }
    }
    if (attempts.trials.empty()) {
        attempts.failure ? std::rethrow_exception(attempts.failure)
                         : reject_option(document, known);
    }
    words::sort_by(attempts.trials, std::greater(), &Trial::score);
    return std::move(attempts.trials);
}

std::string_view top_of(std::string_view text) {
    constexpr std::size_t enough = 32768;
    // It goes on to where the quotes are closed, so as not to end inside a cell.
    std::string_view rest = text.substr(0, 2 * enough);
    rest = rest.substr(0, rest.size() < text.size() ? rest.find_last_of("\r\n") : rest.size());
    const std::size_t most = rest.size();
    for (std::ptrdiff_t quotes = 0;
         !rest.empty() && (most - rest.size() < enough || quotes % 2 == 1);) {
        quotes += std::ranges::count(take_line(rest), '"');
    }
    return text.substr(0, most - rest.size());
}

} // namespace hangman::importer
