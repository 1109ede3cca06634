// LibreOffice's spreadsheet (OpenDocument). A cell has the text that it shows.
#include "importer/archive.hpp"
#include "importer/cell_text.hpp"
#include "importer/format.hpp"
#include "importer/sheet.hpp"
#include "importer/xml.hpp"

#include <map>

namespace hangman::importer {
namespace {

constexpr std::string_view content_part = "content.xml";

using Styles = std::map<std::string_view, pugi::xml_node>;

/// Returns what the node's style says of a property in this group, or an empty string.
std::string_view styled(pugi::xml_node node, const Styles& styles, const char* group,
                        const char* property) {
    const auto style = styles.find(attribute_named(node, "style-name"));
    return style == styles.end() ? "" : attribute_named(style->second.child(group), property);
}

void append_shown_text(pugi::xml_node parent, const Styles& styles, std::string& text) {
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view name = node.name();
        if (node.type() != pugi::node_element) {
            const auto height = styled(parent, styles, "text-properties", "text-position");
            text += height.starts_with("super") ? raised(node.value()) : node.value();
        } else if (name == "s" || name == "tab" || name == "line-break") {
            text += name == "line-break" ? '\n' : ' ';
        } else if (name != "annotation" && name != "ruby-text") {
            append_shown_text(node, styles, text);
        }
    }
}

std::string cell_text(pugi::xml_node cell, const Styles& styles) {
    std::string text;
    for (const pugi::xml_node paragraph : cell.children()) {
        if (is_named(paragraph, "p") || is_named(paragraph, "h")) {
            text += text.empty() ? "" : "\n";
            append_shown_text(paragraph, styles, text);
        }
    }
    // A cell need not have its text, but only a value of its type.
    for (const char* name :
         {"string-value", "date-value", "time-value", "boolean-value", "value"}) {
        text += text.empty() ? attribute_named(cell, name) : "";
    }
    return text;
}

/// Rows and columns may stand in groups, and each may stand for many that are the same.
class OdsSheetReader {
public:
    OdsSheetReader(const Document& document, Tables& tables, const std::string& name,
                   const Styles& styles)
        : tables_(tables), styles_(styles), sheet_(document, tables, name) {}

    void read(pugi::xml_node parent) {
        constexpr std::size_t most_copies = 1000; // More would be a fill down the whole sheet.
        for (const pugi::xml_node node : parent.children()) {
            const bool is_hidden =
                is_one_of(attribute_named(node, "visibility"), {"collapse", "filter"});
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
            } else if (std::string_view(node.name()).starts_with("table-")) {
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
            // LibreOffice marks an error in a type of its own, which comes after the standard's.
            const bool is_error = std::ranges::any_of(cell.attributes(), [](auto own) {
                return own.name() == std::string_view("value-type") &&
                       own.value() == std::string_view("error");
            });
            const std::string text =
                is_named(cell, "table-cell") && !is_error ? cell_text(cell, styles_) : "";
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
            const bool is_bold =
                !text.empty() && styled(cell, styles_, "text-properties", "font-weight") == "bold";
            for (std::size_t i = 0; !text.empty() && i < repeats; ++i) {
                sheet_.set(column + i, text, is_bold);
                has_text = true;
            }
            column += repeats;
        }
        return has_text;
    }

    Tables& tables_;
    const Styles& styles_;
    Sheet sheet_;
    std::size_t row_ = 1;
    std::size_t column_ = 1;
};

void read_ods(const Document& document, Tables& tables) {
    const Archive archive(document);
    const pugi::xml_document manifest = archive.read_xml_if_there("META-INF/manifest.xml");
    if (!manifest.find_node([](auto node) { return is_named(node, "encryption-data"); }).empty()) {
        archive.reject_as_locked();
    }
    const pugi::xml_document xml = archive.read_xml(content_part);
    const pugi::xml_node book = xml.document_element().child("body").child("spreadsheet");
    if (book.empty()) {
        document.reject("is an OpenDocument file, but no spreadsheet. In LibreOffice, save it as "
                        ".docx or text");
    }
    Styles styles;
    for (const pugi::xml_node style : xml.document_element().child("automatic-styles").children()) {
        styles.emplace(attribute_named(style, "name"), style);
    }
    for (const pugi::xml_node sheet : book.children("table")) {
        const std::string name(attribute_named(sheet, "name"));
        if (styled(sheet, styles, "table-properties", "display") == "false") {
            tables.left_out.push_back("the hidden sheet '" + excerpt(name) + "'");
        } else {
            OdsSheetReader(document, tables, name, styles).read(sheet);
        }
    }
}

} // namespace

Format ods_format() {
    return {.name = "ods",
            .description = messages::Text("format", "an OpenDocument spreadsheet"),
            .extensions = {".ods"},
            .main_part = content_part,
            .ways = [](const Document& document) { return workbook_ways(document, read_ods); }};
}

} // namespace hangman::importer
