// LibreOffice's spreadsheet (OpenDocument). A cell has the text that it shows.
#include "importer/archive.hpp"
#include "importer/format.hpp"
#include "importer/sheet.hpp"
#include "importer/xml.hpp"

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
    // A cell need not have its text, but only a value of its type.
    for (const char* name :
         {"string-value", "date-value", "time-value", "boolean-value", "value"}) {
        text += text.empty() ? attribute_named(cell, name) : "";
    }
    return text;
}

using StyleNames = std::set<std::string_view>;

/// Rows and columns may stand in groups, and each may stand for many that are the same.
class OdsSheetReader {
public:
    OdsSheetReader(const Document& document, Tables& tables, const std::string& name,
                   const StyleNames& bold_styles)
        : tables_(tables), bold_styles_(bold_styles), sheet_(document, tables, name) {}

    void read(pugi::xml_node parent) {
        constexpr std::size_t most_copies = 1000; // More would be a fill down the whole sheet.
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view visibility = attribute_named(node, "visibility");
            const bool is_hidden = visibility == "collapse" || visibility == "filter";
            if (is_named(node, "table-column")) {
                const std::size_t first = std::exchange(
                    column_, column_ + number_named(node, "number-columns-repeated", 1));
                sheet_.hide_columns(first, is_hidden ? column_ - 1 : 0);
            } else if (is_named(node, "table-row")) {
                const std::size_t repeats = number_named(node, "number-rows-repeated", 1);
                for (std::size_t i = 0;
                     i < std::min(repeats, most_copies) && read_cells(node, row_ + i); ++i) {
                    sheet_.end_row(row_ + i, is_hidden);
                }
                row_ += repeats;
            } else if (local_name(node.name()).starts_with("table-")) {
                read(node);
            }
        }
    }

private:
    /// Returns whether the row has any text.
    bool read_cells(pugi::xml_node row, std::size_t number) {
        bool has_text = false;
        std::size_t column = 1;
        for (const pugi::xml_node cell : row.children()) {
            const bool is_error =
                std::string_view(cell.attribute("calcext:value-type").value()) == "error";
            const std::string text =
                is_named(cell, "table-cell") && !is_error ? cell_text(cell) : "";
            const std::size_t repeats = cell.type() == pugi::node_element
                                            ? number_named(cell, "number-columns-repeated", 1)
                                            : 0;
            if (is_error && number == row_) {
                tables_.left_out.emplace_back(formula_errors);
            }
            if (const std::size_t height = number_named(cell, "number-rows-spanned", 1);
                height > 1) {
                sheet_.merge(number, column, number + height - 1);
            }
            for (std::size_t i = 0; !text.empty() && i < repeats; ++i) {
                sheet_.set(column + i, text,
                           bold_styles_.contains(attribute_named(cell, "style-name")));
                has_text = true;
            }
            column += repeats;
        }
        return has_text;
    }

    Tables& tables_;
    const StyleNames& bold_styles_;
    Sheet sheet_;
    std::size_t row_ = 1;
    std::size_t column_ = 1;
};

void read_ods(const Document& document, Tables& tables) {
    const Archive archive(document);
    if (constexpr std::string_view manifest = "META-INF/manifest.xml";
        archive.has(manifest) &&
        !archive.read_xml(manifest)
             .find_node([](pugi::xml_node node) { return is_named(node, "encryption-data"); })
             .empty()) {
        archive.reject_as_locked();
    }
    const pugi::xml_document xml = archive.read_xml(content_part);
    const pugi::xml_node book =
        child_named(child_named(xml.document_element(), "body"), "spreadsheet");
    if (book.empty()) {
        document.reject("is an OpenDocument file, but no spreadsheet. In LibreOffice, save it as "
                        ".docx or text");
    }
    StyleNames hidden_styles;
    StyleNames bold_styles;
    for (const pugi::xml_node style :
         child_named(xml.document_element(), "automatic-styles").children()) {
        if (attribute_named(child_named(style, "table-properties"), "display") == "false") {
            hidden_styles.insert(attribute_named(style, "name"));
        }
        if (attribute_named(child_named(style, "text-properties"), "font-weight") == "bold") {
            bold_styles.insert(attribute_named(style, "name"));
        }
    }
    for (const pugi::xml_node sheet : children_named(book, "table")) {
        const std::string name(attribute_named(sheet, "name"));
        if (hidden_styles.contains(attribute_named(sheet, "style-name"))) {
            tables.left_out.push_back("the hidden sheet '" + excerpt(name) + "'");
        } else {
            OdsSheetReader(document, tables, name, bold_styles).read(sheet);
        }
    }
}

} // namespace

Format ods_format() {
    return {.name = "ods",
            .description = messages::Text("format", "an OpenDocument spreadsheet"),
            .extensions = {".ods"},
            .options = {"--skip", "--separator", "--column"},
            .main_part = content_part,
            .ways = [](const Document& document) { return workbook_ways(document, read_ods); }};
}

} // namespace hangman::importer
