#include "hangman/importer/importer.hpp"

#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/words/sections.hpp"
#include "importer/archive.hpp"
#include "importer/entries.hpp"
#include "importer/headings.hpp"
#include "importer/labels.hpp"
#include "importer/layout.hpp"
#include "importer/question.hpp"
#include "importer/separable_verbs.hpp"
#include "importer/weights.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// Spares every parser the time and memory that a huge text, line or string would take.
void require_small_text(const Document& document, std::string_view delimiters) {
    if (document.text.size() > largest_content) {
        document.reject(
            fmt::format("is too large: over {} MiB. Split it up", largest_content >> 20));
    }
    for (std::string_view rest = document.text; rest.size() > longest_field;) {
        const std::size_t last = rest.substr(0, longest_field).find_last_of(delimiters);
        if (last == std::string_view::npos) {
            document.reject(fmt::format("has a line or a value that is too long: over {} MiB. "
                                        "Put one entry on each line",
                                        longest_field >> 20));
        }
        rest.remove_prefix(last + 1);
    }
}

/// Takes off the fence of text that was copied out of Markdown, or the brackets around bare words.
std::string_view unwrapped(std::string_view text) {
    const std::string_view body = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    if (const auto fenced = search(body, R"(^```[^\r\n]*+(.++)(?<=```))"_regex)) {
        return fenced[1].substr(0, fenced[1].size() - 3);
    }
    const std::string_view inner = search(body, R"(^\[([^][{("]*+)\]$)"_regex)[1];
    return holds(inner, ",") && !holds(inner, "',") && has_letter(inner) ? inner : text;
}

/// What `list --csv` and `list --json` wrote comes back as it was, whatever it looks like.
std::optional<std::string> format_of_export(std::string_view bytes) {
    if (bytes.starts_with("\uFEFFword,clue\n") || bytes.starts_with("\uFEFFword,clue,section\n")) {
        return "csv";
    }
    const bool is_json = take_line(bytes) == "[" && bytes.starts_with(R"(  {"word":)") &&
                         holds(text::first_line(bytes), R"(,"sections":[)");
    return is_json ? std::optional("json") : std::nullopt;
}

/// `format` is the one that the bytes seem to have, or null.
text::NamedEncoding encoding_named(const Document& undecoded, const Format* format) {
    if (undecoded.options.encoding || format == nullptr || format->declared_encoding == nullptr) {
        return undecoded.options.encoding;
    }
    text::NamedEncoding declared = format->declared_encoding(undecoded);
    try {
        text::require_encoding(declared.value_or("UTF-8"));
    } catch (const text::UnknownEncoding&) {
        undecoded.reject(fmt::format("is said to be in '{}', which this system does not know; name "
                                     "its encoding with --encoding",
                                     excerpt(*declared)));
    }
    return declared;
}

void log_scores(const Trial& trial) {
    std::string line = fmt::format("{:.1f} for {} {}", trial.score, trial.format->name,
                                   trial.way.options.as_flags());
    for (const Part& focus = trial.focus(); const Layout& layout : focus.layouts) {
        line += fmt::format("; {:.1f} for row {} on, {}", layout.score, layout.top + 1,
                            options_of(focus.table, layout).as_flags());
    }
    log::debug(line);
}

/// A list that is only played is taken as it is, and its loader warns of any junk in it.
enum class Purpose : std::uint8_t { import, play };

/// A file, decoded and tried in each way that the options allow.
class Source {
public:
    Source(std::string_view bytes, const os::Path& path, const ImportOptions& options)
        : document{path, bytes, options} {
        if (options.takes_all_columns() && options.clue_column.value_or("none") != "none") {
            throw MisplacedOption("--column all leaves no column for --clue-column");
        }
        if (options.separator == "") {
            throw MisplacedOption(
                "--separator takes the sign between the cells, or `tab` or `space`");
        }
        if (const auto format = format_of_export(bytes);
            format && options.format.value_or(*format) == format) {
            document.is_export = !options.names_columns() && !options.skip && !options.separator;
            document.options.format = format;
        }
        const Format* format = known_format(document);
        if (format == nullptr || !format->is_archive()) {
            decode(format);
            format = known_format(document);
            require_small_text(document,
                               (format == nullptr ? formats().back() : *format).delimiters);
            replace_labels(format);
            document.has_headed_lines = options.format != "words" && options.allow_remarks() &&
                                        have_own_headings(lines_in(top_of(document.text)));
        }
        rank(format);
        if (log::level() == log::Level::verbose) {
            std::ranges::for_each(trials, log_scores);
        }
    }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// Reads all of the file in the best way.
    Reading read() {
        Reading reading = read_entries(document, whole_ ? *whole_ : trials[0]);
        reading.encoding = encoding_;
        reading.own_letters = encoding_.empty() ? "" : words::own_letters_in(document.text);
        reading.theme = encoding_.empty() ? "" : words::theme_in(document.text);
        return reading;
    }

    /// Returns the question to ask about what `read` gave, or an empty string if there is none.
    [[nodiscard]] std::string doubt_of(const Reading& reading, Purpose purpose) const {
        const bool is_checked = purpose == Purpose::import && !document.options.settle_doubts();
        const std::string sign = is_checked ? sign_of_misreading(document, trials[0], reading) : "";
        return sign.empty() && has_close_rival(trials)
                   ? messages::several_readings({{"list", shown_path(document.path)}})
                   : sign;
    }

    Document document;
    std::vector<Trial> trials;

private:
    /// Plain text has many ways, so they are tried on its top alone. If the best gives worse
    /// entries on the whole, the text changes its shape further down, and they are tried on far
    /// more of it.
    void rank(const Format* format) {
        const auto score_entries = [](const Trial& trial) {
            return trial.score - score_way(trial.way, trial.tables);
        };
        document.whole = document.text;
        for (const std::size_t size : {usual_top, 32 * usual_top}) {
            whole_.reset();
            sample_ = document;
            sample_.text = top_of(document.text, size);
            trials = rank_trials(document, sample_, format);
            const Trial& best = trials[0];
            if (!best.format->is_plain || sample_.text.size() == document.text.size() ||
                score_entries(whole_.emplace(document, *best.format, best.way)) >
                    score_entries(best) - weight::margin / 2) {
                return;
            }
        }
    }

    void decode(const Format* format) {
        const text::Encoding encoding =
            os::require_text(document.text, encoding_named(document, format), document.path);
        encoding_ = encoding.name;
        decoded_ = encoding.is_utf8() ? "" : text::decode(std::string(document.text), encoding);
        document.text = encoding.is_utf8() ? document.text.substr(encoding.bom_size) : decoded_;
        if (holds(document.text, "\f")) { // Text from a PDF has a form feed before each page.
            document.text = decoded_ = text::replace_all(document.text, "\f", " ");
        }
        if (document.options.format != "words") { // That format takes every line as it is.
            document.text = unwrapped(document.text);
            replace_typed_signs(format);
        }
        if (document.text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
            document.options = {.format = "words"}; // An empty file is no fault in any format.
        }
    }

    /// No-break spaces matter only where the way to split the lines has to be found. Nobody types a
    /// text of over 16 MiB, and copies of one would delay its refusal at a limit.
    void replace_typed_signs(const Format* format) {
        if (document.is_export || document.text.size() > longest_field) {
            return;
        }
        if (auto dotted = with_dots_in_verbs(document)) {
            document.text = decoded_ = std::move(*dotted);
        }
        if ((format == nullptr || format->is_plain) && !document.options.separator &&
            holds(document.text, "\u00A0")) {
            document.text = decoded_ = with_plain_spaces(document.text);
        }
    }

    /// Labels stay in a text of over 16 MiB, as replacing them would delay its refusal at a limit.
    void replace_labels(const Format* format) {
        if ((format == nullptr || format->takes_markers) && document.text.size() <= longest_field &&
            have_labels(lines_in(top_of(document.text)))) {
            document.text = decoded_ = with_bullets_for_labels(document.text);
        }
    }

    std::string encoding_;
    std::string decoded_;
    Document sample_;
    std::optional<Trial>
        whole_; ///< It is the best trial on all of the text, if that has more than the sample.
};

/// Returns the first five of the offers that give entries, and that differ in those. Each is read
/// with its options, so that it shows what those would give.
std::vector<Offer> tried(const std::vector<Trial>& trials, std::string_view bytes,
                         const Document& document) {
    constexpr std::size_t most_offers = 5;
    constexpr std::size_t entries_shown = 3;
    const std::vector<Offer> proposed = propose_offers(trials);
    std::vector<Offer> offers;
    for (std::size_t i = 0; i < proposed.size() && offers.size() < most_offers; ++i) {
        try {
            Offer offer = proposed[i];
            if (document.options.no_sections) {
                offer.options.section_column.reset();
            }
            Source source(bytes, document.path, document.options.with(offer.options));
            Reading reading = source.read();
            // Among several formats, only `--skip` is offered alone, and it may make another win.
            if (const Trial& best = source.trials[0];
                trials.size() > 1 && !offer.options.format && best.format != &formats().back()) {
                offer.label = label_of(best) + ", " +
                              messages::from_line({{"line", offer.options.skip.value_or(0) + 1}});
            }
            // An answer must not bring another question, and naming the format sees to that.
            if (!offer.options.settle_doubts() &&
                !source.doubt_of(reading, Purpose::import).empty()) {
                offer.options.format = source.trials[0].format->name;
                reading = Source(bytes, document.path, document.options.with(offer.options)).read();
            }
            offer.entries = reading.entries.size();
            offer.preview = reading.preview(entries_shown);
            if (offer.entries > 0 && std::ranges::none_of(offers, [&](const Offer& other) {
                    return other.entries == offer.entries && other.preview == offer.preview;
                })) {
                offers.push_back(std::move(offer));
            }
        } catch (const Error& failure) {
            log::debug(failure.what());
        }
    }
    return offers;
}

Reading read_file(std::string_view bytes, const os::Path& path, const ImportOptions& options,
                  Purpose purpose) try {
    const log::Progress progress(messages::reading({{"list", shown_path(path.filename())}}));
    Source source(bytes, path, options);
    const Document& document = source.document;
    Reading reading = source.read();

    const std::string question = source.doubt_of(reading, purpose);
    if (question.empty()) {
        return reading;
    }
    if (document.options.settle_doubts()) {
        reading.warn(no_line, "it can be read in more than one way, and was read as with " +
                                  propose_offers(source.trials)[0].options.as_flags());
        return reading;
    }
    if (std::vector<Offer> offers = tried(source.trials, bytes, document); !offers.empty()) {
        throw Ambiguous(question, std::move(offers));
    }
    const Names& refusals = reading.first_refusals;
    document.reject(
        "gives no entries. Put one entry on each line, or name the format with --format" +
        (refusals.empty() ? "" : '\n' + refusals[0]));
} catch (const std::bad_alloc&) {
    throw Unreadable(messages::too_large_for_memory({{"list", shown_path(path)}}));
}

/// Each entry keeps the number of its line, so that `check` points to the right place.
words::WordList list_of(const Reading& reading) {
    std::string top;
    std::string text;
    std::string_view section;
    for (std::size_t i = 0, line = 1; i < reading.entries.size(); ++i, ++line) {
        const words::EntryView entry = reading.entries[i];
        if (entry.section.empty() && !section.empty()) { // No heading can end a section.
            top.append(words::format_line(entry)) += '\n';
            continue;
        }
        for (; line < reading.lines[i]; ++line) {
            text += '\n';
        }
        if (entry.section != section) {
            section = entry.section;
            text.append(words::format_heading(section)) += '\n';
        }
        text.append(words::format_line(entry)) += '\n';
    }
    words::WordList list(top.empty() ? std::move(text) : top + text);
    list.has_added_headings = true;
    return list;
}

} // namespace

Reading import_bytes(std::string_view bytes, const os::Path& path, const ImportOptions& options) {
    return read_file(bytes, path, options, Purpose::import);
}

std::vector<TableView> view_tables(std::string_view bytes, const os::Path& path,
                                   const ImportOptions& options) {
    constexpr std::size_t rows_shown = 8;
    Source source(bytes, path, options);
    const bool is_clear = source.doubt_of(source.read(), Purpose::import).empty();
    std::vector<TableView> views;
    for (const Trial& trial : source.trials) {
        const auto& [table, layouts] = trial.focus();
        if (layouts.empty()) {
            continue;
        }
        const Layout& layout = layouts[0];
        TableView view{label_of(trial),
                       trial.way.options.with({.format = std::string(trial.format->name)}),
                       table.names};
        if (!is_clear || !views.empty()) {
            view.picked =
                best_offer_of(source.trials, trial).options.with({.format = view.options.format});
        }
        if (trial.format->takes("--column")) {
            view.options = view.options.with({.clue_column = "none", .section_column = "none"})
                               .with(options_of(table, layout));
            // Unlike `all`, a range takes its sections from a header that is skipped.
            view.options.column = view.options.takes_all_columns()
                                      ? fmt::format("1-{}", table.columns())
                                      : view.options.column;
        }
        for (std::size_t row = 0; row < std::min(table.rows(), layout.top + rows_shown); ++row) {
            view.rows.push_back({table.place(row) + 1, table.cells(row)});
        }
        if (table.shape >= Shape::lines && trial.format->takes("--skip")) {
            view.options.skip = std::max(layout.skip, options.skip.value_or(0));
        }
        view.has_headings = trial.tables.all.size() > 1;
        for (std::size_t row = 0; row < table.rows() && !view.has_headings; ++row) {
            view.has_headings = table.is_heading(row);
        }
        views.push_back(std::move(view));
    }
    return views;
}

words::WordList import_as_list(const os::Path& path, const text::NamedEncoding& encoding) try {
    const Reading reading =
        read_file(os::read_bytes(path), path, {.encoding = encoding}, Purpose::play);
    log::debug(fmt::format("{}: read as {}", shown_path(path), reading.how));
    std::ranges::for_each(reading.messages(words::WordList::skipped_lines_kept), log::warn);
    words::WordList list = list_of(reading);
    const std::size_t entries = reading.entries.size();
    if (const auto warning = warning_of_repeats(path, entries - list.size(), entries);
        warning && list.sections().empty()) {
        log::warn(*warning);
    }
    return list;
} catch (const Ambiguous& doubt) {
    throw Unreadable(
        fmt::format("{}\nOptions like these go with `hangman -w NEW import FILE`", doubt.what()));
}

messages::Text format_resembled(const words::WordList& list) try {
    // This runs before a game's first board, so a list of plain words is ruled out first.
    const auto sample = words::even_sample(list.size(), 50);
    if (share_of(sample, [&](words::Index i) { return words::is_plain_word(list.word(i)); }) >=
        0.5) {
        return {};
    }
    const Document document{"-", top_of(list.text())};
    if (const Format* claimed = known_format(document)) {
        return claimed->description;
    }
    const std::vector<Trial> trials = rank_trials(document, document, nullptr);
    const auto own = std::ranges::find(trials, &formats().back(), &Trial::format);
    return own != trials.end() && own->score < trials[0].score - weight::margin &&
                   !own->agrees_with(trials[0])
               ? trials[0].format->description
               : messages::Text();
} catch (const Error&) {
    return {};
}

} // namespace hangman::importer
