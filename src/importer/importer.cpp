#include "hangman/importer/importer.hpp"

#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/words/sections.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

const Format& format_named(std::string_view name) {
    const auto found = std::ranges::find(formats(), name, &Format::name);
    if (found == formats().end()) {
        throw MisplacedOption(fmt::format("'{}' is not a format", excerpt(name)));
    }
    return *found;
}

const Format* first_format_fitting(const Sample& sample, Fit least) {
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.fit(sample) >= least; });
    return found == formats().end() ? nullptr : &*found;
}

bool accepts(const Format& format, std::string_view option) {
    return std::ranges::count(format.options, option) > 0;
}

const Format& format_of_text(const Document& document) {
    const Sample sample(document.text, document.options.skip.value_or(0));
    if (const Format* sure = first_format_fitting(sample, Fit::sure)) {
        return *sure;
    }
    std::vector<const Format*> candidates;
    for (const Format& format : formats()) {
        if (format.fit(sample) != Fit::no &&
            (!document.options.names_columns() || accepts(format, "--column"))) {
            candidates.push_back(&format);
        }
    }
    if (candidates.empty()) {
        return formats().back();
    }
    if (candidates.size() == 1 && document.options.names_columns()) {
        return *candidates.front();
    }
    candidates.push_back(&formats().back());
    std::string choices = "Say which it is:";
    for (const Format* format : candidates) {
        choices += fmt::format("\n  --format {:<9} {}", format->name, format->description);
    }
    document.ask(fmt::format("it may be {}", candidates.front()->description), choices);
}

const Format& choose_format(const Document& document) {
    if (document.options.format) {
        return format_named(*document.options.format);
    }
    const Format* by_name = format_of_name(document.path);
    if (by_name == nullptr) {
        return format_of_text(document);
    }
    // Notes for Anki often have a table's name, but their headers leave no doubt.
    const Format& anki = format_named("anki");
    return anki.fit(Sample(document.text)) == Fit::sure ? anki : *by_name;
}

text::NamedEncoding encoding_for(std::string_view bytes, const os::Path& path,
                                 const ImportOptions& options) {
    if (options.encoding) {
        return options.encoding;
    }
    const Format* format = options.format ? &format_named(*options.format) : format_of_name(path);
    if (format == nullptr) {
        format = first_format_fitting(Sample(bytes), Fit::sure);
    }
    if (format == nullptr || format->declared_encoding == nullptr) {
        return std::nullopt;
    }
    text::NamedEncoding declared = format->declared_encoding(path, bytes);
    try {
        text::require_encoding(declared.value_or("UTF-8"));
    } catch (const text::UnknownEncoding&) {
        throw Unreadable(fmt::format("{} is said to be in '{}', which this system does not know; "
                                     "name its encoding with --encoding",
                                     shown_path(path), excerpt(*declared)));
    }
    return declared;
}

void require_options_apply(const Format& format, const Document& document) {
    const ImportOptions& options = document.options;
    for (const auto& [option, is_given] : {std::pair("--column", options.column.has_value()),
                                           {"--clue-column", options.clue_column.has_value()},
                                           {"--skip", options.skip.has_value()}}) {
        if (is_given && !accepts(format, option)) {
            throw MisplacedOption(fmt::format(
                "{} does not apply to {}, which is read as {}. Leave it out{}", option,
                shown_path(document.path), format.description,
                accepts(format, "--skip") ? ", or add --format csv if the file is a table" : ""));
        }
    }
    if (options.takes_all_columns() && options.clue_column) {
        throw MisplacedOption("--column all leaves no column for --clue-column");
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

/// Empties the first and last lines if they are the fence of text copied out of Markdown.
void drop_code_fence(std::string& text) {
    constexpr std::string_view fence = "```";
    if (!text.starts_with(fence)) {
        return;
    }
    const std::string_view body =
        std::string_view(text).substr(0, text.find_last_not_of(" \r\n") + 1);
    const std::size_t first_end = body.find_first_of("\r\n");
    if (first_end != std::string::npos && body.ends_with(fence)) {
        text.erase(body.size() - fence.size());
        text.erase(0, first_end);
    }
}

/// Each entry keeps the number of its line, so that `check` points to the right place.
words::WordList list_of(const Reading& reading) {
    std::string top;
    std::string text;
    std::string_view section;
    for (std::size_t i = 0, line = 1; i < reading.entries.size(); ++i, ++line) {
        const words::Entry& entry = reading.entries[i];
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

Imported import_file(const os::Path& path, const ImportOptions& options) {
    // The spinner starts after the read, so that it doesn't disturb someone typing the words.
    std::string bytes = read_bytes(path);
    const log::Progress progress(messages::reading({{"list", shown_path(path.filename())}}));
    try {
        return import_bytes(std::move(bytes), path, options);
    } catch (const std::bad_alloc&) {
        throw Unreadable(messages::too_large_for_memory({{"list", shown_path(path)}}));
    }
}

Imported import_bytes(std::string bytes, const os::Path& path, const ImportOptions& options) {
    const text::Encoding encoding =
        encoding_of(bytes, encoding_for(bytes, path, options), shown_path(path));
    std::string text = text::decode(std::move(bytes), encoding);
    if (options.format != "words") { // That format takes every line as it is.
        drop_code_fence(text);
    }
    const Document document{path, text, options};

    const Format& format = choose_format(document);
    require_options_apply(format, document);
    require_short_fields(format, document);
    Reading reading(document);
    reading.how = format.description;
    format.read(document, reading);
    return {std::move(reading), encoding.name, words::own_letters_in(text)};
}

words::WordList import_as_list(const os::Path& path, const text::NamedEncoding& encoding) {
    try {
        const Reading reading = import_file(path, {.encoding = encoding}).reading;
        log::debug(fmt::format("{}: read as {}", shown_path(path), reading.how));
        reading.warn_of_refusals(words::WordList::skipped_lines_kept);
        return list_of(reading);
    } catch (const Ambiguous& doubt) {
        throw Ambiguous(fmt::format("{}\nOptions like these go with `hangman -w NEW import FILE`",
                                    doubt.what()));
    }
}

const Format* format_of_name(const os::Path& path) {
    const std::string extension = text::lower(path.extension().string());
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) {
        return std::ranges::count(format.extensions, extension) > 0;
    });
    return found == formats().end() ? nullptr : &*found;
}

const Format* format_resembled(std::string_view text) {
    return first_format_fitting(Sample(text), Fit::likely);
}

} // namespace hangman::importer
