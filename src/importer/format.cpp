#include "importer/format.hpp"

#include "hangman/importer/importer.hpp"
#include "importer/archive.hpp"
#include "importer/cell_text.hpp"

#include <fmt/format.h>

namespace hangman::importer {

// The build declares NAME_format for each file in formats/.
#include "hangman/importer/formats.inc"

std::span<const Format> formats() {
    static const std::vector<Format> table{
        xlsx_format(),     ods_format(),   docx_format(),     anki_format(),     code_format(),
        json_format(),     kvtml_format(), markdown_format(), hunspell_format(), pairs_format(),
        numbered_format(), csv_format(),   counted_format(),  split_format(),    words_format()};
    return table;
}

namespace {

const Format* first_format(const auto& test) {
    const auto found = std::ranges::find_if(formats(), test);
    return found == formats().end() ? nullptr : &*found;
}

const Format* format_of_ending(const Document& document) {
    const std::string ending = document.extension();
    return first_format([&](const Format& format) { return has(format.extensions, ending); });
}

} // namespace

std::string_view Format::misplaced(const ImportOptions& given) const {
    for (const auto& [option, is_given] : {std::pair("--column", given.column.has_value()),
                                           {"--clue-column", given.clue_column.has_value()},
                                           {"--section-column", given.section_column.has_value()},
                                           {"--separator", given.separator.has_value()},
                                           {"--skip", given.skip.has_value()}}) {
        if (is_given && !takes(holds(option, "column") ? "--column" : option)) {
            return option;
        }
    }
    return {};
}

const Format* known_format(const Document& document) {
    if (const auto& name = document.options.format) {
        const Format* named =
            first_format([&](const Format& format) { return format.name == name; });
        return named != nullptr ? named
                                : throw MisplacedOption("'" + excerpt(*name) + "' is not a format");
    }
    // Some programs save text under a workbook's name, and notes for Anki under a table's.
    const Format* ending = format_of_ending(document);
    ending =
        ending != nullptr && ending->is_archive() == is_archive(document.text) ? ending : nullptr;
    const auto archive =
        is_archive(document.text) ? std::optional<Archive>(document) : std::nullopt;
    const Format* claimed = first_format([&](const Format& format) {
        return archive ? format.is_archive() && archive->has_main_part(format.main_part)
                       : (ending == nullptr || format.name == "anki") && format.claims(document);
    });
    return claimed != nullptr ? claimed : ending;
}

std::vector<std::string> format_names() {
    return mapped<std::string>(formats(), &Format::name);
}

messages::Text format_of_name(const os::Path& path) {
    const Format* format = format_of_ending({path});
    return format == nullptr ? messages::Text() : format->description;
}

} // namespace hangman::importer
