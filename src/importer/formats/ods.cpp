// LibreOffice's spreadsheet (OpenDocument). A cell has the text that it shows.
#include "hangman/importer/format.hpp"
#include "importer/archive.hpp"
#include "importer/sheet.hpp"
#include "importer/xml.hpp"

#include <fmt/format.h>

#include <set>

namespace hangman::importer {
namespace {

constexpr std::string_view content_part = "content.xml";

void append_shown_text(pugi::xml_node parent, std::string& text) {
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view name = local_name(node.name());
        if (node.type() != pugi::node_element) {
            text += node.value();
        } else if (name == "s" || name == "tab" || name == "line-break") {
            text += name == "line-break" ? '\n' : ' ';
        } else if (name != "annotation" && name != "ruby-text") {
            append_shown_text(node, text);
        }
    }
}

std::string cell_text(pugi::xml_node cell) {
    std::string text;
    for (const pugi::xml_node paragraph : cell.children()) {
        if (is_named(paragraph, "p") || is_named(paragraph, "h")) {
            text += text.empty() ? "" : "\n";
            append_shown_text(paragraph, text);
        }
    }
    return text.empty() ? std::string(attribute_named(cell, "value")) : text;
}

std::size_t repeats_of(pugi::xml_node node, std::string_view attribute) {
    return std::clamp<std::size_t>(whole_number(attribute_named(node, attribute)).value_or(1), 1,
                                   UINT32_MAX);
}

SheetRow cells_of_row(const Document& document, pugi::xml_node row) {
    SheetRow cells(document);
    std::size_t column = 0;
    for (const pugi::xml_node cell : row.children()) {
        if (is_named(cell, "table-cell") || is_named(cell, "covered-table-cell")) {
            const std::string text = cell_text(cell);
            const std::size_t repeats = repeats_of(cell, "number-columns-repeated");
            for (std::size_t i = 0; !text.empty() && i < repeats; ++i) {
                cells.set(column + i, text);
            }
            column += repeats;
        }
    }
    return cells;
}

/// Rows may stand in groups. `number` is that of the next row.
void read_ods_rows(const Document& document, pugi::xml_node parent, std::size_t& number,
                   Rows& rows) {
    constexpr std::size_t most_copies = 8; // More would add no entry.
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view name = local_name(node.name());
        if (name == "table-row") {
            const SheetRow cells = cells_of_row(document, node);
            const std::size_t repeats = repeats_of(node, "number-rows-repeated");
            for (std::size_t i = 0; !cells.empty() && i < std::min(repeats, most_copies); ++i) {
                cells.add_to(rows, number + i);
            }
            number += repeats;
        } else if (name == "table-header-rows" || name == "table-rows" ||
                   name == "table-row-group") {
            read_ods_rows(document, node, number, rows);
        }
    }
}

void read_ods(const Document& document, Rows& rows) {
    const pugi::xml_document xml = Archive(document).read_xml(content_part);
    const pugi::xml_node book =
        child_named(child_named(xml.document_element(), "body"), "spreadsheet");
    if (book.empty()) {
        document.reject("is an OpenDocument file, but no spreadsheet. In LibreOffice, save it as "
                        ".docx or text");
    }
    std::set<std::string_view> hidden_styles;
    for (const pugi::xml_node style :
         child_named(xml.document_element(), "automatic-styles").children()) {
        if (attribute_named(child_named(style, "table-properties"), "display") == "false") {
            hidden_styles.insert(attribute_named(style, "name"));
        }
    }
    for (const pugi::xml_node sheet : book.children()) {
        const std::string name(attribute_named(sheet, "name"));
        if (is_named(sheet, "table") &&
            hidden_styles.contains(attribute_named(sheet, "style-name"))) {
            rows.left_out.push_back(fmt::format("the hidden sheet '{}'", excerpt(name)));
        } else if (is_named(sheet, "table")) {
            rows.start_table({.shape = Shape::grid, .keys = {name}});
            std::size_t number = 1;
            read_ods_rows(document, sheet, number, rows);
        }
    }
}

} // namespace

Format ods_format() {
    return {.name = "ods",
            .description = messages::Text("format", "an OpenDocument spreadsheet"),
            .extensions = {".ods"},
            .options = {"--skip", "--column"},
            .archive_part = content_part,
            .read = read_ods};
}

} // namespace hangman::importer
