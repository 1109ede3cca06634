#include "hangman/importer/importer.hpp"

#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/words/junk.hpp"
#include "hangman/words/sections.hpp"
#include "importer/entries.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

void require_options_apply(const Format& format, const Document& document) {
    const ImportOptions& options = document.options;
    for (const auto& [option, is_given] : {std::pair("--column", options.column.has_value()),
                                           {"--clue-column", options.clue_column.has_value()},
                                           {"--section-column", options.section_column.has_value()},
                                           {"--separator", options.separator.has_value()},
                                           {"--skip", options.skip.has_value()}}) {
        if (is_given &&
            !format.accepts(std::string_view(option).ends_with("column") ? "--column" : option)) {
            throw MisplacedOption(fmt::format(
                "{} does not apply to {}, which is read as {}. Leave it out{}", option,
                shown_path(document.path), format.english_description(),
                format.accepts("--skip") ? ", or add --format csv if the file is a table" : ""));
        }
    }
    if (options.takes_all_columns() && options.clue_column) {
        throw MisplacedOption("--column all leaves no column for --clue-column");
    }
    if (options.separator == "") {
        throw MisplacedOption("--separator takes the sign between the cells, or `tab` or `space`");
    }
}

/// Spares every parser the time and memory that one huge line or string would take.
void require_short_fields(const Format& format, const Document& document) {
    for (std::string_view rest = document.text; rest.size() > longest_field;) {
        const std::size_t last = rest.substr(0, longest_field).find_last_of(format.delimiters);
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
    constexpr std::string_view fence = "```";
    const std::string_view body = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    if (body.starts_with(fence) && body.ends_with(fence)) {
        const std::size_t first_end = body.find_first_of("\r\n");
        return first_end == std::string_view::npos
                   ? text
                   : body.substr(first_end, body.size() - fence.size() - first_end);
    }
    const bool is_bracketed = body.starts_with('[') &&
                              body.find_first_of("[]{(\"", 1) == body.size() - 1 &&
                              body.ends_with(']') && body.find(',') != std::string_view::npos &&
                              body.find("',") == std::string_view::npos && has_letter(body);
    return is_bracketed ? body.substr(1, body.size() - 2) : text;
}

/// Offers the formats that junk of this kind comes from, and last the reading as it is.
[[noreturn]] void ask_of_junk(const words::JunkFound& junk, const Format& format) {
    using enum words::Junk;
    std::vector<Alternative> alternatives;
    for (const auto& [kind, name] : {std::pair(code, "code"),
                                     {code, "split"},
                                     {markup, "markdown"},
                                     {markup, "anki"},
                                     {meaning_attached, "pairs"},
                                     {meaning_attached, "csv"},
                                     {meaning_attached, "split"}}) {
        if (kind == junk.kind && name != format.name && format.archive_part.empty()) {
            alternatives.push_back(read_as(format_named(name)));
        }
    }
    alternatives.push_back({"As it is", read_as(format).options});
    throw Doubt(fmt::format("many entries look like {}, as '{}' does",
                            describe(junk.kind).in(messages::english()), excerpt(junk.example)),
                std::move(alternatives));
}

/// What `list --csv` and `list --json` wrote comes back as it was, whatever it looks like.
std::optional<std::string> format_of_export(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBFword,clue\n") ||
        bytes.starts_with("\xEF\xBB\xBFword,clue,section\n")) {
        return "csv";
    }
    return bytes.starts_with("[\n  {\"word\":") ? std::optional("json") : std::nullopt;
}

enum class JunkCheck : std::uint8_t { on, off };

Reading read_document(const Document& document, const Format& format, JunkCheck check) {
    require_options_apply(format, document);
    Rows rows(document);
    rows.how = format.english_description();
    format.read(document, rows);
    Reading reading = read_entries(document, rows);
    if (check == JunkCheck::on && !document.options.settle_doubts()) {
        if (const auto junk = words::junk_in(reading.entries)) {
            ask_of_junk(*junk, format);
        }
    }
    return reading;
}

/// Throws Doubt, where `import_bytes` throws Ambiguous.
Reading read_once(Document document, JunkCheck check) {
    if (const Format* format = archive_format(document)) {
        return read_document(document, *format, check);
    }
    const text::Encoding encoding =
        os::require_text(document.text, named_encoding(document), document.path);
    const std::string decoded =
        encoding.is_utf8() ? "" : text::decode(std::string(document.text), encoding);
    document.text = encoding.is_utf8() ? document.text.substr(encoding.bom_size) : decoded;
    if (document.options.format != "words") { // That format takes every line as it is.
        document.text = unwrapped(document.text);
    }
    const Format& format = text_format(document);
    require_short_fields(format, document);
    Reading reading = read_document(document, format, check);
    reading.encoding = encoding.name;
    reading.own_letters = words::own_letters_in(document.text);
    return reading;
}

Reading read_file(std::string_view bytes, const os::Path& path, const ImportOptions& given,
                  JunkCheck check) try {
    const log::Progress progress(messages::reading({{"list", shown_path(path.filename())}}));
    return read_or_ask(path, given, [&](const ImportOptions& options) {
        return read_once({path, bytes, options}, check);
    });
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
    return read_file(bytes, path, ImportOptions{.format = format_of_export(bytes)}.with(options),
                     JunkCheck::on);
}

words::WordList import_as_list(const os::Path& path, const text::NamedEncoding& encoding) try {
    // A list is played as it is, and the store warns of any junk in it.
    const Reading reading =
        read_file(os::read_bytes(path), path, {.encoding = encoding}, JunkCheck::off);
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

} // namespace hangman::importer
