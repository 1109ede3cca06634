// Word's document (ECMA-376, WordprocessingML). Each paragraph counts as a line.
#include "hangman/text/join.hpp"
#include "importer/archive.hpp"
#include "importer/lines.hpp"
#include "importer/outline.hpp"
#include "importer/xml.hpp"

namespace hangman::importer {
namespace {

constexpr std::string_view document_part = "word/document.xml";

std::string_view value_of(pugi::xml_node parent, std::string_view child) {
    return attribute_named(child_named(parent, child), "val");
}

/// A property such as bold is on if it is there, unless its value says otherwise.
bool is_on(pugi::xml_node properties, std::string_view name, bool inherited = false) {
    const std::string_view value = value_of(properties, name);
    return child_named(properties, name).empty()
               ? inherited
               : value != "0" && value != "false" && value != "off";
}

/// Settings, deleted text, a second copy of a drawing, a phonetic guide and the prompt of an empty
/// field are no part of the text.
bool is_shown(pugi::xml_node node) {
    constexpr auto unshown = std::to_array<std::string_view>(
        {"pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback", "rt"});
    return std::ranges::count(unshown, local_name(node.name())) == 0 &&
           !(is_named(node, "sdt") && is_on(child_named(node, "sdtPr"), "showingPlcHdr"));
}

/// What a style, or a paragraph's own properties, make of its text.
struct WordLook {
    Passage::Kind kind = Passage::Kind::paragraph;
    std::size_t level = 0;
    bool is_bold = false;
    bool is_hidden = false;
};

/// `owner` is a paragraph or a style.
WordLook with_properties(WordLook look, pugi::xml_node owner) {
    constexpr std::size_t body_level = 9;
    const pugi::xml_node properties = child_named(owner, "pPr");
    const pugi::xml_node numbering = child_named(properties, "numPr");
    if (const auto level = whole_number(value_of(properties, "outlineLvl"))) {
        look.kind = *level < body_level ? Passage::Kind::heading : Passage::Kind::paragraph;
        look.level = *level < body_level ? *level + 1 : 0;
    }
    if (look.kind >= Passage::Kind::paragraph && !numbering.empty()) {
        look.kind =
            value_of(numbering, "numId") == "0" ? Passage::Kind::paragraph : Passage::Kind::item;
        look.level = whole_number(value_of(numbering, "ilvl")).value_or(look.level) % body_level;
    }
    const pugi::xml_node of_text = child_named(owner, "rPr");
    look.is_bold = is_on(of_text, "b", look.is_bold);
    look.is_hidden = is_on(of_text, "vanish", look.is_hidden);
    return look;
}

class WordReader {
public:
    explicit WordReader(const Document& document) : document_(document) {}

    Outline read() {
        const Archive archive(document_);
        const std::string main = archive.related("", "officeDocument", document_part);
        const std::string part = archive.related(main, "styles", "word/styles.xml");
        const pugi::xml_document styles =
            archive.has(part) ? archive.read_xml(part) : pugi::xml_document();
        for (const pugi::xml_node style : children_named(styles.document_element(), "style")) {
            styles_.emplace(attribute_named(style, "styleId"), style);
        }
        const pugi::xml_document xml = archive.read_xml(main);
        Outline outline;
        read_blocks(child_named(xml.document_element(), "body"), outline);
        return outline;
    }

private:
    /// A style's id is in the author's language, but a built-in style's name is always in English.
    [[nodiscard]] WordLook look_of(std::string_view id, int depth = 0) const {
        constexpr int deepest = 10; // Styles may be based on each other in a ring.
        const pugi::xml_node style = styles_.contains(id) ? styles_.at(id) : pugi::xml_node();
        const std::string name = text::lower(style.empty() ? id : value_of(style, "name"));
        const std::size_t number = std::max<std::size_t>(
            whole_number(name.substr(name.rfind(' ') + 1)).value_or(1) % 10, 1);
        WordLook look = style.empty() || depth == deepest
                            ? WordLook{.is_bold = name == "strong"}
                            : look_of(value_of(style, "basedOn"), depth + 1);
        if (name.starts_with("list bullet") || name.starts_with("list number")) {
            look = {Passage::Kind::item, number - 1};
        } else if (name == "title" || name == "subtitle" || name.starts_with("toc")) {
            return {Passage::Kind::title};
        }
        return name.starts_with("heading") ? WordLook{Passage::Kind::heading, number}
                                           : with_properties(look, style);
    }

    void read_blocks(pugi::xml_node parent, Outline& outline) {
        for (const pugi::xml_node node : parent.children()) {
            if (is_named(node, "p")) {
                const WordLook look =
                    with_properties(look_of(value_of(child_named(node, "pPr"), "pStyle")), node);
                Outline boxes;
                start_line(look.kind, look.level, outline);
                read_runs(node, look, outline, boxes);
                std::ranges::move(boxes, std::back_inserter(outline));
            } else if (is_named(node, "tbl")) {
                outline.push_back({Passage::Kind::table});
                read_rows(node, outline);
            } else if (is_shown(node)) {
                read_blocks(node, outline);
            }
        }
    }

    void start_line(Passage::Kind kind, std::size_t level, Outline& outline) {
        constexpr std::size_t most_paragraphs = 200'000;
        document_.require_at_most(most_paragraphs, ++paragraphs_, "paragraphs");
        outline.push_back({kind, ++line_, level});
    }

    /// Word splits a word into runs wherever its look changes, or someone once edited it. Text
    /// boxes come after the paragraph that they are anchored in.
    void read_runs(pugi::xml_node parent, WordLook look, Outline& outline, Outline& boxes) {
        if (is_named(parent, "r")) {
            // A run's style toggles what its paragraph's style has, and its own properties overrule
            // both.
            const pugi::xml_node own = child_named(parent, "rPr");
            const WordLook style = look_of(value_of(own, "rStyle"));
            look.is_bold = is_on(own, "b", look.is_bold != style.is_bold);
            if (is_on(own, "vanish", look.is_hidden != style.is_hidden)) {
                return;
            }
        }
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = local_name(node.name());
            if (name == "t" || name == "tab" || name == "ptab" || name == "noBreakHyphen") {
                outline.back().append(name == "t"               ? node.text().get()
                                      : name == "noBreakHyphen" ? "-"
                                                                : "\t",
                                      look.is_bold);
            } else if (name == "br" || name == "cr") {
                const Passage& above = outline.back();
                start_line(above.kind == Passage::Kind::item && !above.text.empty()
                               ? Passage::Kind::note
                               : above.kind,
                           above.level, outline);
            } else if (name == "txbxContent") {
                read_blocks(node, boxes);
            } else if (is_shown(node)) {
                read_runs(node, look, outline, boxes);
            }
        }
    }

    /// Rows and cells may be wrapped in content controls.
    static void gather(pugi::xml_node parent, std::string_view name,
                       std::vector<pugi::xml_node>& found) {
        for (const pugi::xml_node node : parent.children()) {
            is_named(node, name) ? found.push_back(node)
            : is_shown(node)     ? gather(node, name, found)
                                 : void();
        }
    }

    void read_rows(pugi::xml_node table, Outline& outline) {
        constexpr std::size_t widest_table = 63;
        std::vector<pugi::xml_node> rows;
        gather(table, "tr", rows);
        for (const pugi::xml_node row : rows) {
            const pugi::xml_node own = child_named(row, "trPr");
            std::vector<pugi::xml_node> nodes;
            gather(row, "tc", nodes);
            std::vector<Outline> cells(
                std::min(number_named(child_named(own, "gridBefore"), "val", 0), widest_table));
            const std::size_t line = line_;
            for (const pugi::xml_node cell :
                 child_named(own, "del").empty() ? nodes : std::vector<pugi::xml_node>()) {
                const pugi::xml_node properties = child_named(cell, "tcPr");
                Outline lines;
                read_blocks(cell, lines);
                std::erase_if(lines, std::mem_fn(&Passage::is_blank));
                const auto& above = outline.back().rows;
                if (!child_named(properties, "vMerge").empty() &&
                    value_of(properties, "vMerge") != "restart" && !above.empty() &&
                    cells.size() < above.back().cells.size()) {
                    lines = {{.text = above.back().cells[cells.size()]}};
                }
                cells.push_back(std::move(lines));
                cells.resize(cells.size() +
                             std::clamp<std::size_t>(
                                 number_named(child_named(properties, "gridSpan"), "val", 1), 1,
                                 widest_table) -
                             1);
                document_.require_at_most(most_columns, cells.size(), "cells in a row");
            }
            line_ = line;
            // A row that is merged across a table's columns is a title, a heading or a remark.
            if (nodes.size() == 1 && cells.size() > 2 && cells[0].size() == 1 &&
                cells[0][0].rows.empty()) {
                outline.back().rows.push_back({++line_, {cells[0][0].text}, RowKind::outside});
            } else {
                add_row(cells, is_on(own, "tblHeader"), outline);
            }
        }
    }

    /// A table may only lay out a page. A table in a cell is then a table of its own, and lists in
    /// the cells of a row are rows of their own.
    void add_row(std::vector<Outline>& cells, bool is_header, Outline& outline) {
        const auto first = std::ranges::find_if_not(cells, &Outline::empty);
        if (std::ranges::any_of(cells, [](const Outline& lines) {
                return std::ranges::count(lines, Passage::Kind::table, &Passage::kind) > 0;
            })) {
            std::ranges::for_each(cells, [&](Outline& lines) {
                std::ranges::move(lines, std::back_inserter(outline));
            });
            outline.push_back({Passage::Kind::table});
            return;
        }
        const auto item_of = [](const Passage& line) {
            return after_marker(text::trim(line.text));
        };
        const bool is_list =
            first != cells.end() && first->size() > 1 &&
            (first->size() > 3 || std::ranges::all_of(*first, [&](const Passage& line) {
                 return line.kind == Passage::Kind::item || item_of(line);
             }));
        const std::size_t height = is_list ? std::ranges::max(cells, {}, &Outline::size).size() : 1;
        const bool is_bold = std::ranges::all_of(
            cells, [](const Outline& lines) { return lines.empty() || lines[0].bold_size > 0; });
        for (std::size_t i = 0; i < height; ++i) {
            Names& row = outline.back()
                             .rows
                             .emplace_back(Passage::TableRow{.line = ++line_,
                                                             .is_marked = is_header || is_bold})
                             .cells;
            document_.require_at_most(most_cells, cells_ += cells.size(), "cells");
            for (const Outline& lines : cells) {
                row.emplace_back(!is_list ? text::join(lines, "\n", &Passage::text)
                                 : i < lines.size()
                                     ? std::string(item_of(lines[i]).value_or(lines[i].text))
                                     : "");
            }
        }
    }

    const Document& document_;
    std::map<std::string_view, pugi::xml_node> styles_; ///< By id. They last while `read` runs.
    std::size_t line_ = 0;
    std::size_t paragraphs_ = 0;
    std::size_t cells_ = 0;
};

} // namespace

Format docx_format() {
    return {.name = "docx",
            .description = messages::Text("format", "a Word document"),
            .extensions = {".docx"},
            .options = {"--skip", "--separator", "--column"},
            .main_part = document_part,
            .ways = [](const Document& document) {
                return outline_ways(document, WordReader(document).read());
            }};
}

} // namespace hangman::importer
