// Excel's workbook (ECMA-376, SpreadsheetML). Formulas are never run: a cell has its saved value.
#include "hangman/importer/format.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/archive.hpp"
#include "importer/sheet.hpp"
#include "importer/xml.hpp"

#include <fmt/format.h>

#include <chrono>

namespace hangman::importer {
namespace {

constexpr std::string_view workbook_part = "xl/workbook.xml";

/// Excel writes a character that XML can't hold as `_x000D_`.
std::string without_escapes(std::string_view text) {
    constexpr std::size_t size = std::string_view("_x000D_").size();
    std::string plain;
    while (!text.empty()) {
        const bool is_escape =
            text.size() >= size && text.starts_with("_x") && text[size - 1] == '_';
        if (const auto code = is_escape ? whole_number(text.substr(2, 4), 16) : std::nullopt) {
            text::append(plain, static_cast<char32_t>(*code));
            text.remove_prefix(size);
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

/// Joins a string's runs, and leaves out its phonetic guide.
std::string rich_text(pugi::xml_node string) {
    std::string text;
    for (const pugi::xml_node part : string.children()) {
        text += is_named(part, "r")   ? child_named(part, "t").text().get()
                : is_named(part, "t") ? part.text().get()
                                      : "";
    }
    return without_escapes(text);
}

/// Returns the column of a reference such as `AB12`, or nullopt if it has none.
std::optional<std::size_t> column_of(std::string_view reference) {
    std::size_t number = 0;
    for (; !reference.empty() && reference.front() >= 'A' && reference.front() <= 'Z' &&
           number <= most_columns;
         reference.remove_prefix(1)) {
        number = number * 26 + static_cast<std::size_t>(reference.front() - 'A' + 1);
    }
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

class WorkbookReader {
public:
    WorkbookReader(const Document& document, Rows& rows)
        : document_(document), rows_(rows), archive_(document) {}

    void read() {
        const pugi::xml_document workbook = archive_.read_xml(workbook_part);
        const pugi::xml_node root = workbook.document_element();
        const std::string_view epoch = attribute_named(child_named(root, "workbookPr"), "date1904");
        counts_from_1904_ = epoch == "1" || epoch == "true";
        read_relationships();
        for (const pugi::xml_node sheet : child_named(root, "sheets").children()) {
            const std::string name = without_escapes(attribute_named(sheet, "name"));
            const auto part = sheet_parts_.find(attribute_named(sheet, "id"));
            if (const std::string_view state = attribute_named(sheet, "state");
                !state.empty() && state != "visible") {
                rows_.left_out.push_back(fmt::format("the hidden sheet '{}'", excerpt(name)));
            } else if (part != sheet_parts_.end()) {
                rows_.start_table({.shape = Shape::grid, .keys = {name}});
                read_sheet(archive_.read_xml(part->second).document_element());
            }
        }
        if (without_values_ > 0) {
            rows_.left_out.push_back(text::counted(without_values_, "formula") +
                                     " with an error or no saved value");
        }
    }

private:
    void read_relationships() {
        const pugi::xml_document xml = archive_.read_xml("xl/_rels/workbook.xml.rels");
        for (const pugi::xml_node relationship : xml.document_element().children()) {
            const std::string_view type = attribute_named(relationship, "Type");
            const std::string target(attribute_named(relationship, "Target"));
            const std::string part = target.starts_with('/') ? target : "xl/" + target;
            if (type.ends_with("/worksheet")) {
                sheet_parts_.emplace(attribute_named(relationship, "Id"), part);
            } else if (type.ends_with("/sharedStrings") && archive_.has(part)) {
                const pugi::xml_document strings = archive_.read_xml(part);
                for (const pugi::xml_node string : strings.document_element().children()) {
                    if (is_named(string, "si")) {
                        strings_.push_back(rich_text(string));
                    }
                }
            } else if (type.ends_with("/styles") && archive_.has(part)) {
                read_styles(archive_.read_xml(part).document_element());
            }
        }
    }

    /// A date is a number, and only its style tells it from one.
    void read_styles(pugi::xml_node root) {
        std::map<std::string_view, bool> is_date{
            {"14", true}, {"15", true}, {"16", true}, {"17", true}, {"22", true}};
        for (const pugi::xml_node format : child_named(root, "numFmts").children()) {
            const std::string_view code = attribute_named(format, "formatCode");
            is_date[attribute_named(format, "numFmtId")] =
                code.find_first_of("dDyY") != code.npos && code.find_first_of("mM") != code.npos;
        }
        for (const pugi::xml_node style : child_named(root, "cellXfs").children()) {
            if (is_named(style, "xf")) {
                date_styles_.push_back(is_date[attribute_named(style, "numFmtId")]);
            }
        }
    }

    void read_sheet(pugi::xml_node root) {
        std::size_t number = 0;
        for (const pugi::xml_node row : child_named(root, "sheetData").children()) {
            if (!is_named(row, "row")) {
                continue;
            }
            number = std::max(whole_number(attribute_named(row, "r")).value_or(0) % UINT32_MAX,
                              number + 1);
            SheetRow cells(document_);
            std::size_t next = 0;
            for (const pugi::xml_node cell : row.children()) {
                if (is_named(cell, "c")) {
                    const std::size_t column = column_of(attribute_named(cell, "r")).value_or(next);
                    cells.set(column, text_of(cell));
                    next = column + 1;
                }
            }
            cells.add_to(rows_, number);
        }
    }

    std::string text_of(pugi::xml_node cell) {
        const std::string_view type = attribute_named(cell, "t");
        const std::string_view value = child_named(cell, "v").text().get();
        if (type == "inlineStr") {
            return rich_text(child_named(cell, "is"));
        }
        if (type == "e" || (value.empty() && type != "str" && !child_named(cell, "f").empty())) {
            ++without_values_;
            return {};
        }
        if (type == "s" && !value.empty()) {
            const std::size_t index = whole_number(value).value_or(SIZE_MAX);
            if (index >= strings_.size()) {
                document_.reject("is damaged: a cell's text is missing. Open it in its own "
                                 "program, and save it again");
            }
            return strings_[index];
        }
        if (type == "b") { // The words `true` and `false` turn into these as they are typed.
            return value == "0" ? "false" : "true";
        }
        return type == "str" ? without_escapes(value) : number_text(cell, value);
    }

    [[nodiscard]] std::string number_text(pugi::xml_node cell, std::string_view value) const {
        using namespace std::chrono;
        constexpr std::size_t last_day = 2'958'465; // It is the end of the year 9999.
        value.remove_suffix(value.ends_with(".0") ? 2 : 0);
        const std::size_t style = whole_number(attribute_named(cell, "s")).value_or(0);
        const auto serial = whole_number(value.substr(0, value.find('.')));
        if (style >= date_styles_.size() || !date_styles_[style] || !serial || *serial > last_day) {
            return std::string(value);
        }
        const year_month_day date(sys_days(counts_from_1904_ ? 1904y / 1 / 1 : 1899y / 12 / 30) +
                                  days(*serial));
        return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                           unsigned{date.day()});
    }

    const Document& document_;
    Rows& rows_;
    Archive archive_;
    std::map<std::string, std::string, std::less<>> sheet_parts_; ///< By relationship id.
    std::vector<std::string> strings_;
    std::vector<bool> date_styles_;
    bool counts_from_1904_ = false;
    std::size_t without_values_ = 0;
};

} // namespace

Format xlsx_format() {
    return {.name = "xlsx",
            .description = messages::Text("format", "an Excel workbook"),
            .extensions = {".xlsx"},
            .options = {"--skip", "--column"},
            .archive_part = workbook_part,
            .read = [](const Document& document, Rows& rows) {
                WorkbookReader(document, rows).read();
            }};
}

} // namespace hangman::importer
