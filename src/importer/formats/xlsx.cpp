// Excel's workbook (ECMA-376, SpreadsheetML). Formulas are never run: a cell has its saved value.
#include "hangman/text/utf8.hpp"
#include "importer/archive.hpp"
#include "importer/cell_text.hpp"
#include "importer/format.hpp"
#include "importer/number_format.hpp"
#include "importer/sheet.hpp"
#include "importer/xml.hpp"

namespace hangman::importer {
namespace {

constexpr std::string_view workbook_part = "xl/workbook.xml";

/// Excel writes a character that XML can't hold as `_x000D_`.
std::string without_escapes(std::string_view text) {
    return replace_matches(text, R"(_x(?|(D[89AB]\w\w)__x(D[C-F]\w\w)|(\w{4}))_)"_regex, unescaped);
}

/// Joins a string's runs, and leaves out its phonetic guide.
std::string rich_text(pugi::xml_node string) {
    std::string text;
    for (const pugi::xml_node part : string.children()) {
        const char* const run = (is_named(part, "t") ? part : part.child("t")).text().get();
        const bool is_raised =
            attribute_named(part.child("rPr").child("vertAlign"), "val") == "superscript";
        text += is_named(part, "rPh") ? "" : is_raised ? raised(run) : run;
    }
    return without_escapes(text);
}

/// Both count from 1, and are 0 if a reference lacks them.
struct CellPlace {
    std::size_t column = 0;
    std::size_t row = 0;
};

/// Reads a reference such as `AB12`.
CellPlace place_of(std::string_view reference) {
    std::size_t column = 0;
    for (;
         !reference.empty() && reference[0] >= 'A' && reference[0] <= 'Z' && column <= most_columns;
         reference.remove_prefix(1)) {
        column = column * 26 + static_cast<std::size_t>(reference[0] - 'A' + 1);
    }
    return {column, whole_number(reference).value_or(0)};
}

class WorkbookReader {
public:
    WorkbookReader(const Document& document, Tables& tables)
        : document_(document), tables_(tables), archive_(document) {}

    void read() {
        using namespace std::chrono;
        const std::string main = archive_.related("", "officeDocument", workbook_part);
        const pugi::xml_document workbook = archive_.read_xml(main);
        const pugi::xml_node root = workbook.document_element();
        epoch_ = root.child("workbookPr").attribute("date1904").as_bool() ? 1904y / 1 / 1
                                                                          : 1899y / 12 / 30;
        std::map<std::string, std::string, std::less<>> sheet_parts;
        for (const auto& [id, type, part] : archive_.relationships_of(main)) {
            if (type == "worksheet") {
                sheet_parts.emplace(id, part);
            } else if (type == "sharedStrings" || type == "styles") {
                read_shared(archive_.read_xml_if_there(part).document_element());
            }
        }
        for (const pugi::xml_node sheet : root.child("sheets").children()) {
            const std::string name = without_escapes(attribute_named(sheet, "name"));
            const auto part = sheet_parts.find(attribute_named(sheet, "id"));
            if (!is_one_of(attribute_named(sheet, "state"), {"", "visible"})) {
                tables_.left_out.push_back("the hidden sheet '" + excerpt(name) + "'");
            } else if (part != sheet_parts.end()) {
                read_sheet(archive_.read_xml(part->second).document_element(),
                           Sheet(document_, tables_, name));
            }
        }
    }

private:
    /// Reads the strings or the styles, which cells refer to by number.
    void read_shared(pugi::xml_node root) {
        for (const pugi::xml_node string : root.children("si")) {
            strings_.push_back(rich_text(string));
        }
        std::map<std::size_t, std::string_view> codes;
        for (const pugi::xml_node format : root.child("numFmts").children("numFmt")) {
            codes[number_named(format, "numFmtId", 0)] = attribute_named(format, "formatCode");
        }
        std::vector<bool> are_bold;
        for (const pugi::xml_node font : root.child("fonts").children("font")) {
            are_bold.push_back(font.child("b").attribute("val").as_bool(!font.child("b").empty()));
        }
        for (const pugi::xml_node style : root.child("cellXfs").children("xf")) {
            const std::size_t font = number_named(style, "fontId", 0);
            if (font < are_bold.size() && are_bold[font]) {
                bold_styles_.insert(codes_.size());
            }
            const std::size_t id = number_named(style, "numFmtId", 0);
            codes_.emplace_back(
                (codes.contains(id) ? codes[id] : built_in_number_format(id)).substr(0, 255));
            wraps_text_ = wraps_text_ || show_text("a", codes_.back()) != "a";
        }
    }

    void read_sheet(pugi::xml_node root, Sheet sheet) {
        for (const pugi::xml_node columns : root.child("cols").children()) {
            sheet.hide_columns(
                number_named(columns, "min", 1),
                columns.attribute("hidden").as_bool() ? number_named(columns, "max", 0) : 0);
        }
        for (const pugi::xml_node merge : root.child("mergeCells").children()) {
            const std::string_view range = attribute_named(merge, "ref");
            const CellPlace first = place_of(range.substr(0, range.find(':')));
            sheet.merge(first.row, first.column, place_of(range.substr(range.find(':') + 1)).row);
        }
        std::size_t number = 0;
        for (const pugi::xml_node row : root.child("sheetData").children("row")) {
            number = std::max(number_named(row, "r", 0), number + 1);
            std::size_t column = 0;
            for (const pugi::xml_node cell : row.children("c")) {
                column = std::max(place_of(attribute_named(cell, "r")).column, column + 1);
                const bool is_wrapped =
                    wraps_text_ && is_one_of(attribute_named(cell, "t"), {"s", "str", "inlineStr"});
                sheet.set(column,
                          is_wrapped ? show_text(text_of(cell), code_of(cell)) : text_of(cell),
                          bold_styles_.contains(number_named(cell, "s", 0)));
            }
            sheet.end_row(number, row.attribute("hidden").as_bool());
        }
    }

    [[nodiscard]] std::string_view code_of(pugi::xml_node cell) const {
        const std::size_t style = number_named(cell, "s", 0);
        return style < codes_.size() ? std::string_view(codes_[style]) : "General";
    }

    std::string text_of(pugi::xml_node cell) {
        const std::string_view type = attribute_named(cell, "t");
        const pugi::xml_text saved = cell.child("v").text();
        const std::string_view value = saved.get();
        if (type == "e" || (value.empty() && type != "str" && !cell.child("f").empty())) {
            tables_.left_out.emplace_back(formula_errors);
            return {};
        }
        if (type == "inlineStr" || type == "str" || type == "d" || value.empty()) {
            return rich_text(cell.child("is")) + without_escapes(value);
        }
        if (type == "s") {
            const std::size_t index = whole_number(value).value_or(SIZE_MAX);
            if (index >= strings_.size()) {
                document_.reject("is damaged: a cell's text is missing. Open it in its own "
                                 "program, and save it again");
            }
            return strings_[index];
        }
        if (type == "b") {
            return value == "0" ? "FALSE" : "TRUE";
        }
        return show_number(saved.as_double(), code_of(cell), epoch_)
            .value_or(unshown_mark + std::string(value));
    }

    const Document& document_;
    Tables& tables_;
    Archive archive_;
    Names strings_;
    Names codes_;             ///< The number format of each style.
    bool wraps_text_ = false; ///< Some format puts more around a text. Few workbooks have one.
    std::set<std::size_t> bold_styles_;
    std::chrono::sys_days epoch_;
};

void read_workbook(const Document& document, Tables& tables) {
    WorkbookReader(document, tables).read();
}

} // namespace

Format xlsx_format() {
    return {
        .name = "xlsx",
        .description = messages::Text("format", "an Excel workbook"),
        .extensions = {".xlsx"},
        .main_part = workbook_part,
        .ways = [](const Document& document) { return workbook_ways(document, read_workbook); }};
}

} // namespace hangman::importer
