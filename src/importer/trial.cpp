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

bool names_its_words(const Part* part) {
    const auto& [table, layouts] = *part;
    return layouts[0].names_its_words || (table.shape != Shape::grid && !table.keys.empty() &&
                                          role_of(table.keys.back()) == Role::word);
}

/// A sheet of instructions, or a list of tags, may stand beside the words.
/// `outdone` counts the ways in which another table is likelier to have them.
bool is_aside(const Part& part, int outdone) {
    const std::string name = part.table.keys.empty() ? "" : part.table.keys.back();
    const NameMeaning key = meaning_of(name);
    const bool is_unnamed = outdone > 0 && !names_its_words(&part);
    const bool is_list = part.table.shape == Shape::cards;
    const auto of_notes = {"read me", "readme", "notes", "instructions", "info", "about", "help"};
    const bool is_notes =
        is_list ? is_unnamed && !key.is_partial && key.role >= Role::clue &&
                      !holds_any_of(name, " 0123456789")
                : !part.layouts[0].names_its_words &&
                      std::ranges::any_of(of_notes, std::bind_front(is_same_name, name));
    const double score = score_text(part.layouts[0].word_cells) +
                         weight::other_table_is_likelier * outdone * (is_unnamed && !is_list) +
                         weight::table_named_as_notes * is_notes;
    return (is_unnamed && part.has_rival_layout()) || score < weight::table_is_left_out;
}

/// Leaves out the parts that only stand beside the words, unless all of them seem to.
void leave_out_asides(const std::vector<Part*>& parts, const ImportOptions& options) {
    const bool are_words_named = std::ranges::any_of(parts, names_its_words);
    std::set<Names> headers;
    std::size_t longest = 0;
    for (const Part* part : parts) {
        headers.insert(part->layouts[0].names);
        longest = std::max(longest, part->table.rows());
    }
    const auto asides = filtered(parts, [&](const Part* part) {
        const Table& table = part->table;
        const bool is_small = table.shape == Shape::grid && table.rows() * 20 < longest;
        // One or two columns may well be a short list, so the signs add up only against more.
        const int outdone =
            table.columns() > 2 ? are_words_named + is_small : are_words_named || is_small;
        // A sheet that has only the header that the others have is empty.
        return (table.rows() == 1 && headers.contains(table.cells(0))) ||
               (!options.column && is_aside(*part, outdone));
    });
    if (asides.size() < parts.size()) {
        std::ranges::for_each(asides, [](Part* part) { part->layouts.clear(); });
    }
}

[[noreturn]] void reject_columns(const Document& document, Table& table) {
    const ImportOptions& options = document.options;
    const std::vector<Layout> free = rank_layouts(table, {.skip = options.skip});
    const auto wanted = filtered(
        std::vector{options.column, options.clue_column, options.section_column},
        [&](const auto& option) {
            return option && rank_layouts(table, {.column = option, .skip = options.skip}).empty();
        });
    const Names names = free.empty() ? Names() : free[0].names;
    document.reject(fmt::format("has no column '{}'. It has {}{}",
                                excerpt(wanted.empty() ? "for the words" : *wanted[0]),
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
    constexpr std::size_t enough = 20'000;
    std::set<std::string_view> words;
    for (const auto& [table, layouts] : trial.parts) {
        const std::size_t end = std::min(table.rows(), enough);
        for (std::size_t row = layouts.empty() ? end : layouts[0].top; row < end; ++row) {
            const std::size_t width = table.kind(row) == RowKind::cells ? table.width(row) : 0;
            for (std::size_t at = 0; at < std::min(layouts[0].words.size(), width); ++at) {
                words.insert(table.cell(row, layouts[0].words[at]));
            }
        }
    }
    return words;
}

/// Whether two layouts take the same columns for words, or one a copy of the other's, and no word
/// stands between their tops.
bool have_same_words(const Table& table, const Layout& one, const Layout& other) {
    for (std::size_t row = std::min(one.top, other.top); row < std::max(one.top, other.top);
         ++row) {
        if (one.words.size() > 1 || !table.cell(row, one.words[0]).empty()) {
            return false;
        }
    }
    const auto is_same = [&](std::size_t row) {
        return row < one.top || table.cell(row, one.words[0]) == table.cell(row, other.words[0]);
    };
    return one.words == other.words ||
           (one.words.size() == 1 && other.words.size() == 1 &&
            share_of(words::even_sample(table.rows(), 50), is_same) > weight::words_in_common);
}

/// A header that was picked for one table counts for another only if that has the same one there,
/// or starts in that row. Otherwise it would cut entries off.
ImportOptions options_for(const Table& table, ImportOptions options) {
    std::size_t row = 0;
    while (row < table.rows() && table.place(row) + 1 < options.skip) {
        ++row;
    }
    if (row == table.rows() || (row > 0 && table.cells(row) != options.header)) {
        options.skip.reset();
    }
    return options;
}

/// Whether the table has the names of `model`, but took other words than that did. It may have them
/// in another order, or have passed over the column of words as that is not filled in yet.
bool strays_from(const std::vector<Layout>& layouts, const Layout& model) {
    const Names& names = layouts[0].names;
    const std::set own(names.begin(), names.end());
    const auto has_its_words = [&](const Layout& layout) {
        return std::max(layout.words[0], model.words[0]) < names.size() &&
               names[layout.words[0]] == model.names[model.words[0]];
    };
    return model.words.size() == 1 &&
           (names != model.names || layouts[0].words[0] > model.words[0]) &&
           own.size() == model.names.size() && own.size() == names.size() &&
           own == std::set(model.names.begin(), model.names.end()) && !has_its_words(layouts[0]) &&
           std::ranges::any_of(layouts, has_its_words);
}

/// Ranks a table's layouts again if it goes on from `last`: it has no header but is as wide as that
/// one's, or it has the same names.
void follow(const Part& last, const ImportOptions& options, Table& table,
            std::vector<Layout>& layouts) {
    const Layout& model = last.layouts[0];
    if (table.shape == Shape::grid && table.columns() > 2 && layouts[0].names.empty() &&
        model.names.size() == table.columns()) {
        table.names = model.names;
        layouts = rank_layouts(table, options);
    } else if (!options.names_columns() && strays_from(layouts, model)) {
        layouts = rank_layouts(
            table, options.with(options_of(last.table, model)).with({.header = model.names}));
    }
}

/// Gathers the trials of one document. `known` is its format, or null if nothing says that.
struct Attempts {
    void try_ways(const Format& format, const Document& source) {
        const bool belies_ending = known != nullptr && &format != known;
        for (const Way& way : format.ways(source)) {
            try {
                trials.emplace_back(source, format, way).score +=
                    weight::way_belies_ending * belies_ending;
            } catch (const TooManyTables&) {
                past_limit = failure = std::current_exception();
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
    std::exception_ptr past_limit;
};

} // namespace

Trial::Trial(const Document& document, const Format& as, Way by)
    : format(&as), way(std::move(by)), tables(document) {
    way.read(document, tables);
    if (tables.all.empty()) {
        tables.start(Shape::entries);
    }
    std::vector<Part*> kept;
    Table* unfit = nullptr;
    double rows = 0;
    const bool is_picked_among_several = tables.all.size() > 1 && !document.options.header.empty();
    for (Table& table : tables.all) {
        const ImportOptions options =
            is_picked_among_several ? options_for(table, document.options) : document.options;
        auto& layouts = parts.emplace_back(Part{table, rank_layouts(table, options)}).layouts;
        if (!kept.empty() && !layouts.empty()) {
            follow(*kept.back(), options, table, layouts);
        }
        if (!has_data(table)) {
            continue;
        }
        auto size = static_cast<double>(table.rows());
        if (layouts.empty()) {
            // A document's table counts though it lacks the columns that are asked for, or a way
            // that leaves out nearly all would be judged by the rest. A sheet may be left out by
            // its name.
            unfit = &table;
            size = table.keys.empty() ? size : 0;
            score += size * weight::word_is_missing;
        } else {
            kept.push_back(&parts.back());
            score += size * (layouts[0].score + layouts[0].split_score);
        }
        rows += size;
    }
    if (unfit != nullptr && kept.empty()) {
        reject_columns(document, *unfit);
    }
    score = (kept.empty() ? weight::word_is_missing : score / rows) + score_way(way, tables);
    leave_out_asides(kept, document.options);
}

const Part& Trial::focus() const {
    return *std::ranges::max_element(parts, {}, [](const Part& part) {
        return std::tuple(!part.layouts.empty(), part.has_rival_layout(), part.table.rows());
    });
}

bool Part::has_rival_layout() const {
    return std::ranges::any_of(layouts, [&](const Layout& other) {
        return other.score > layouts[0].score - weight::margin &&
               !have_same_words(table, layouts[0], other);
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
    // If the ways that are left are poor, the one that had too many tables was the right one.
    if (attempts.past_limit && attempts.trials[0].score < weight::floor_of_notes) {
        std::rethrow_exception(attempts.past_limit);
    }
    return std::move(attempts.trials);
}

std::string_view top_of(std::string_view text, std::size_t enough) {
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
