#include "importer/question.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/note.hpp"
#include "hangman/words/junk.hpp"
#include "importer/layout.hpp"
#include "importer/weights.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

std::string message_of(const std::string& question, const std::vector<Offer>& offers) {
    std::string message = question + ' ' + messages::say_how_to_read();
    for (const Offer& offer : offers) {
        message += fmt::format("\n  {}\n      {} ({})", offer.options.as_flags(), offer.label,
                               messages::entries(offer.entries));
        std::ranges::for_each(offer.preview, [&](auto& line) { message += "\n        " + line; });
    }
    return message;
}

/// Names only the parts in which the readings differ, as options apply to every table of a file.
/// `layout` is null if the trial's own is not in doubt.
Offer offer_of(const std::vector<Trial>& trials, const Trial& trial, const Part& focus,
               const Layout* layout) {
    ImportOptions options = trial.way.options;
    // `--column all` takes each of a file's lists, but would make words of the clues in records.
    if (options.takes_all_columns() && focus.table.shape == Shape::records) {
        options.column.reset();
    }
    Names parts;
    if (layout != nullptr) {
        if (trial.format->takes("--column") && focus.table.columns() > 1) {
            options = options.with(options_of(focus.table, *layout));
            parts.push_back(options.takes_all_columns()
                                ? messages::words_in_every_column()
                                : messages::words_in_column({{"column", *options.column}}));
            if (options.clue_column) {
                parts.emplace_back(messages::clues_in_column({{"column", *options.clue_column}}));
            }
        }
        // The best layout is within the margin of itself, so it is among those that are compared.
        const bool tops_differ = std::ranges::any_of(focus.layouts, [&](const Layout& other) {
            return other.top != layout->top &&
                   other.score > focus.layouts[0].score - weight::margin;
        });
        if (tops_differ && !layout->names_are_sections && trial.format->takes("--skip")) {
            options.skip = layout->skip;
            parts.push_back(messages::from_line({{"line", layout->skip + 1}}));
        }
    }
    // A word file that is named as such has no headings, so it is named only if nothing else is.
    if (parts.empty() || (trials.size() > 1 && trial.format != &formats().back())) {
        options.format = trial.format->name;
    }
    if (parts.empty() || &trial != trials.data()) {
        parts.insert(parts.begin(), label_of(trial));
    }
    return {text::join(parts, ", "), options};
}

/// The sheets of one list have their words in the same place. If one has them elsewhere, and no
/// header says so, it is something else or one of the two is misread.
bool is_odd_sheet(const Part& part, const Part& focus) {
    return part.table.shape == Shape::grid && !part.table.keys.empty() &&
           !part.layouts[0].names_its_words &&
           part.layouts[0].words[0] != focus.layouts[0].words[0];
}

/// Counts the rows of a document's tables that are left out. A sheet or a key is named instead.
std::size_t lines_left_out(const Trial& trial) {
    std::size_t lines = 0;
    for (const auto& [table, layouts] : trial.parts) {
        lines += layouts.empty() && table.keys.empty() ? table.rows() : 0;
    }
    return lines;
}

/// A page of notes can pass for a glossary, with its headings for terms, but then most of its lines
/// are left over. A glossary with examples differs in giving most words as many lines. Three more
/// entries are allowed for, as an introduction would decide a short list.
bool is_mostly_notes(const Trial& trial, const Reading& reading) {
    const auto notes = trial.tables.unread.find(notes_in_document);
    const auto& lines = reading.lines;
    const auto is_as_tall = [&](std::size_t i) {
        return lines[i + 2] - lines[i + 1] == lines[i + 1] - lines[i];
    };
    return notes != trial.tables.unread.end() && lines.size() > 2 &&
           share(notes->second, lines.size() + 3) > weight::notes_left_out &&
           share_of(words::even_sample(lines.size() - 2, 200), is_as_tall) <
               weight::entries_as_tall;
}

/// One column of a few long rows leaves out nearly all, so the list may run along the rows.
bool is_on_its_side(const Table& table, const Layout& layout) {
    return table.shape == Shape::grid && layout.words.size() == 1 && layout.names.empty() &&
           table.rows() > 1 && table.columns() > 3 * table.rows();
}

/// Whether each entry has a section to itself, and is a phrase or the same label as the last. The
/// words have then been taken for headings.
bool are_sections_words(const words::EntryBatch& entries) {
    const auto is_below_word = [&](words::Index i) {
        const words::EntryView entry = entries[i + 1];
        return entry.section != entries[i].section && !names_section(entry.section) &&
               (entry.word == entries[i].word || (entry.clue.empty() && is_phrase(entry.word)));
    };
    return entries.size() > 3 && share_of(words::even_sample(entries.size() - 1, 200),
                                          is_below_word) > weight::lone_entries;
}

/// Whether it has no clue, and reads as a note does. A document's instructions may be short, but
/// have a capital that its words lack.
bool is_bare_prose(const words::EntryView& entry, const Layout& layout, bool is_document) {
    const std::string_view word = entry.word;
    const bool stands_out = starts_with_capital(word) && layout.word_cells[Trait::capital] < 0.5 &&
                            !words::is_title_case(word);
    return entry.clue.empty() &&
           ((is_prose(word) && !word.ends_with('?')) || word.starts_with('/') ||
            (word.ends_with(',') && is_phrase(word)) ||
            (is_document && is_phrase(word) && (stands_out || count_words(word) >= 7)));
}

/// Whether most of the words come again, as in a drill. On a page of notes, only a few labels do.
bool is_drill(const words::EntryBatch& entries) {
    constexpr std::size_t enough = 5000;
    std::map<std::string_view, std::size_t> uses;
    for (std::size_t i = 0; i < std::min(entries.size(), enough); ++i) {
        ++uses[entries.word(i)];
    }
    return share_of(uses, [](const auto& use) { return use.second > 1; }) > 0.5;
}

/// A list of sayings, years or formulas scores low by its nature. It differs from a page of notes
/// in being of one kind throughout, with hardly a line left over, or in having a column of
/// sections.
bool is_like_notes(const Trial& best, const Layout& layout, const Reading& reading) {
    const ColumnSurvey& words = layout.word_cells;
    const bool is_of_one_kind =
        std::max({words[Trait::phrase], words[Trait::number], words[Trait::code]}) >
            weight::words_of_one_kind &&
        share(reading.refused + lines_left_out(best), reading.entries.size()) <=
            weight::lines_left_over;
    return best.score < weight::floor_of_notes && !is_of_one_kind && !layout.names_its_words &&
           !layout.section && reading.entries.size() >= weight::entries_for_notes &&
           !is_drill(reading.entries);
}

// Returns the longest sampled word if the words read as prose. Prose is a fault among short words,
// or beside clues shorter than itself. A list of sayings has it throughout.
std::optional<std::string_view> prose_in(const Trial& best, const Layout& layout,
                                         const Reading& reading) {
    const auto sample = words::even_sample(reading.entries.size(), 200);
    const bool is_document = !best.format->is_plain && best.focus().table.shape == Shape::lines;
    const auto is_bare = [&](words::Index i) {
        return is_bare_prose(reading.entries[i], layout, is_document);
    };
    const double swapped = share_of(sample, [&](words::Index i) {
        const auto [word, clue, section] = reading.entries[i];
        return is_phrase(text::without_notes(word)) && !clue.empty() && count_words(clue) == 1;
    });
    const double short_words =
        share_of(sample, [&](words::Index i) { return count_words(reading.entries.word(i)) <= 2; });
    const std::string name =
        layout.words[0] < layout.names.size() ? layout.names[layout.words[0]] : "";
    // A card may have its word on either side, also where it calls those question and answer.
    const bool is_card = is_same_name(name, "front") ||
                         (is_same_name(name, "answer") &&
                          place_of_name(layout.names, "question") < layout.names.size());
    const bool is_trusted = layout.names_its_words && !is_card;
    if (!is_trusted && !sample.empty() &&
        (is_clue(role_of(name)) || swapped > weight::swapped_entries ||
         (share_of(sample, is_bare) > weight::prose_entries &&
          short_words > weight::short_entries))) {
        const auto example = std::ranges::max(
            sample, {}, [&](words::Index i) { return reading.entries.word(i).size(); });
        return reading.entries.word(example);
    }
    return std::nullopt;
}

} // namespace

Ambiguous::Ambiguous(const std::string& asked, std::vector<Offer> readings)
    : Unreadable(message_of(asked, readings)), question(asked), offers(std::move(readings)) {}

bool has_close_rival(const std::vector<Trial>& trials) {
    const Trial& best = trials[0];
    // An answer applies to every table, so it could not help a small one among many.
    std::size_t rows = 0;
    std::size_t in_doubt = 0;
    for (const Part& focus = best.focus(); const Part& part : best.parts) {
        const std::size_t size = part.layouts.empty() ? 0 : part.table.rows();
        rows += size;
        in_doubt += size > 0 && (part.has_rival_layout() || is_odd_sheet(part, focus)) ? size : 0;
    }
    return share(in_doubt, rows) > weight::rows_in_doubt ||
           std::ranges::any_of(std::span(trials).subspan(1), [&](const Trial& other) {
               const bool has_own_options =
                   other.format != best.format ||
                   other.way.options.as_flags() != best.way.options.as_flags();
               return other.score > best.score - weight::margin && has_own_options &&
                      !other.agrees_with(best);
           });
}

std::string sign_of_misreading(const Document& document, const Trial& best,
                               const Reading& reading) {
    const messages::Argument list{"list", shown_path(document.path)};
    // A file has nothing in it if each table has no more than a title and a header.
    const bool has_content =
        !best.tables.left_out.empty() || reading.skipped > 2 * best.parts.size();
    if (reading.is_mostly_refused() || is_mostly_notes(best, reading) ||
        lines_left_out(best) > weight::text_left_out * reading.entries.size() ||
        (reading.entries.empty() && has_content)) {
        return messages::mostly_refused({list});
    }
    const auto& [table, layouts] = best.focus();
    const Layout layout = layouts.empty() ? Layout{.words = {0}} : layouts[0];
    const bool is_poor =
        best.score < weight::floor ||
        (reading.entries.size() >= weight::entries_for_shape && !layout.names_its_words &&
         best.score - score_text(layout.word_cells) < weight::floor_of_shape);
    // Where lines take turns, a missing one would pair every word after it with the wrong clue.
    if ((best.way.options.separator == "newline" && !document.options.separator) ||
        ((is_poor || is_on_its_side(table, layout) ||
          (!layout.section && are_sections_words(reading.entries))) &&
         !reading.entries.empty())) {
        return messages::several_readings({list});
    }
    // Under a header that names words and clues, `die Ampel, -n` is a word with its grammar.
    if (const auto junk = words::junk_in(reading.entries);
        junk && (junk->kind != words::Junk::meaning_attached || !layout.names_its_words ||
                 layout.clues.empty())) {
        return messages::misread_as_junk(
            {list, {"junk", describe(junk->kind)()}, {"word", excerpt(junk->example)}});
    }
    if (const auto example = prose_in(best, layout, reading)) {
        return messages::misread_as_prose({list, {"word", excerpt(*example)}});
    }
    return is_like_notes(best, layout, reading) ? messages::several_readings({list}) : "";
}

Offer best_offer_of(const std::vector<Trial>& trials, const Trial& trial) {
    const Part& focus = trial.focus();
    const bool has_no_option =
        !trial.format->is_plain && trials.size() > 1 && trial.way.options.as_flags().empty();
    const bool is_clear = focus.layouts.empty() || !(has_no_option || focus.has_rival_layout());
    return offer_of(trials, trial, focus, is_clear ? nullptr : focus.layouts.data());
}

std::vector<Offer> propose_offers(const std::vector<Trial>& trials) {
    const double close = trials[0].score - weight::margin;
    std::multimap<double, Offer, std::greater<>> ranked;
    for (const Trial& trial : trials) {
        const Part& focus = trial.focus();
        const std::span layouts = focus.layouts;
        // The file as it stands comes after the close readings, but is seldom out of reach.
        const bool is_word_file = trial.format == &formats().back();
        ranked.emplace(is_word_file ? std::min(close, (trial.score + close) / 2) : trial.score,
                       best_offer_of(trials, trial));
        for (std::size_t i = 1; i < layouts.size() && trial.score > close; ++i) {
            ranked.emplace(trial.score + layouts[i].score - layouts[0].score,
                           offer_of(trials, trial, focus, &layouts[i]));
        }
    }
    // Options that name columns bind every table, so only the format gives each its own best.
    if (const Trial& best = trials[0]; best.parts.size() > 1) {
        ranked.emplace(best.score, offer_of(trials, best, best.focus(), nullptr));
    }
    // A question needs a choice, even if the reading that is in doubt has no close rival.
    constexpr std::size_t fewest = 3;
    while (ranked.size() > fewest && ranked.rbegin()->first < trials[0].score - weight::reach) {
        ranked.erase(std::prev(ranked.end()));
    }
    return mapped<Offer>(ranked, [](const auto& scored) { return scored.second; });
}

std::string label_of(const Trial& trial) {
    const auto& separator = trial.way.options.separator;
    return messages::read_as({{"format", trial.format->description()}}) +
           (separator ? ", " + messages::split_at({{"sign", excerpt(*separator)}}) : "");
}

} // namespace hangman::importer
