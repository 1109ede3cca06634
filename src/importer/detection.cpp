#include "hangman/importer/detection.hpp"

#include "hangman/text/unicode.hpp"
#include "importer/archive.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

const Format* first_format_fitting(const Sample& sample, Fit least) {
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.fit(sample) >= least; });
    return found == formats().end() ? nullptr : &*found;
}

const Format* format_told(const Document& document) {
    return document.options.format ? &format_named(*document.options.format)
                                   : format_of_name(document.path);
}

const Format& format_of_text(const Document& document) {
    const ImportOptions& options = document.options;
    if (options.separator) {
        const bool is_of_table =
            std::string_view(",;\t|").find(separator_text(options)) != std::string_view::npos;
        const Format* sure = first_format_fitting(Sample(document), Fit::sure);
        return sure != nullptr && sure->accepts("--separator")
                   ? *sure
                   : format_named(is_of_table ? "csv" : "pairs");
    }
    const Sample sample(document);
    if (const Format* sure = first_format_fitting(sample, Fit::sure)) {
        return *sure;
    }
    std::vector<const Format*> candidates;
    for (const Format& format : formats()) {
        if (format.fit(sample) != Fit::no &&
            (!options.names_columns() || format.accepts("--column"))) {
            candidates.push_back(&format);
        }
    }
    if (candidates.empty()) {
        return formats().back();
    }
    if (options.names_columns()) {
        const auto table = std::ranges::find(candidates, "csv", &Format::name);
        return table == candidates.end() ? *candidates.front() : **table;
    }
    candidates.push_back(&formats().back());
    std::vector<Alternative> alternatives(candidates.size());
    std::ranges::transform(candidates, alternatives.begin(),
                           [](auto* format) { return read_as(*format); });
    throw Doubt(fmt::format("it may be {}", candidates.front()->english_description()),
                std::move(alternatives));
}

} // namespace

Alternative read_as(const Format& format) {
    return {fmt::format("As {}", format.english_description()),
            {.format = std::string(format.name)}};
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

const Format* archive_format(const Document& document) {
    const Format* told = format_told(document);
    if (!is_archive(document.text) || document.options.format) {
        const bool is_told = document.options.format && !told->archive_part.empty();
        return is_told ? told : nullptr;
    }
    const Archive archive(document);
    for (const Format& format : formats()) {
        if (!format.archive_part.empty() && archive.has(format.archive_part)) {
            return &format;
        }
    }
    if (archive.has("collection.anki2") || archive.has("collection.anki21")) {
        document.reject("is an Anki package. In Anki, choose File > Export > Notes in Plain Text, "
                        "and import that file");
    }
    return told != nullptr && !told->archive_part.empty() ? told : nullptr;
}

text::NamedEncoding named_encoding(const Document& document) {
    if (document.options.encoding) {
        return document.options.encoding;
    }
    const Format* format = format_told(document);
    if (format == nullptr) {
        format = first_format_fitting(Sample(document.text), Fit::sure);
    }
    if (format == nullptr || format->declared_encoding == nullptr) {
        return std::nullopt;
    }
    text::NamedEncoding declared = format->declared_encoding(document.path, document.text);
    try {
        text::require_encoding(declared.value_or("UTF-8"));
    } catch (const text::UnknownEncoding&) {
        document.reject(fmt::format("is said to be in '{}', which this system does not know; "
                                    "name its encoding with --encoding",
                                    excerpt(*declared)));
    }
    return declared;
}

const Format& text_format(const Document& document) {
    const Format* told = format_told(document);
    // Some programs save text under a workbook's name.
    if (told == nullptr || !told->archive_part.empty()) {
        return format_of_text(document);
    }
    // Notes for Anki often have a table's name, but their headers leave no doubt.
    const Format& anki = format_named("anki");
    return !document.options.format && anki.fit(Sample(document.text)) == Fit::sure ? anki : *told;
}

} // namespace hangman::importer
