// Word's document (ECMA-376, WordprocessingML). Each paragraph counts as a line.
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/archive.hpp"
#include "importer/lines.hpp"
#include "importer/outline_table.hpp"
#include "importer/xml.hpp"

namespace hangman::importer {
namespace {

constexpr std::string_view document_part = "word/document.xml";

std::string_view value_of(pugi::xml_node parent, const char* child) {
    return attribute_named(parent.child(child), "val");
}

/// A property such as bold is on if it is there, unless its value says otherwise.
bool is_on(pugi::xml_node properties, const char* name, bool inherited = false) {
    return properties.child(name).empty()
               ? inherited
               : !is_one_of(value_of(properties, name), {"0", "false", "off"});
}

/// Settings, deleted text, a second copy of a drawing, a phonetic guide, the table of contents and
/// the prompt of an empty field are no part of the text.
bool is_shown(pugi::xml_node node) {
    const pugi::xml_node control = is_named(node, "sdt") ? node.child("sdtPr") : pugi::xml_node();
    return !is_one_of(node.name(), {"pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback", "rt"}) &&
           !is_on(control, "showingPlcHdr") &&
           value_of(control.child("docPartObj"), "docPartGallery") != "Table of Contents";
}

/// What a style, or a paragraph's own properties, make of its text.
struct WordLook {
    Passage::Kind kind = Passage::Kind::paragraph;
    std::size_t level = 0;
    Look type;
};

/// Returns the properties of a run or a style. A run in an equation may first have those of its
/// mathematics, under the same name.
pugi::xml_node type_of(pugi::xml_node owner) {
    const pugi::xml_node second = owner.child("rPr").next_sibling("rPr");
    return second.empty() ? owner.child("rPr") : second;
}

/// Returns the look with what the properties of a run or a style set.
Look with_type(Look look, pugi::xml_node owner) {
    const pugi::xml_node own = type_of(owner);
    const std::string_view height = value_of(own, "vertAlign");
    return {is_on(own, "b", look.is_bold),
            height.empty() ? look.is_raised : height == "superscript",
            is_on(own, "strike", look.is_struck) || is_on(own, "dstrike"),
            is_on(own, "vanish", look.is_hidden)};
}

/// Writes an element of an equation on one line, as `(a+b)` or `²`. `inner` is the text inside it.
std::string equation_part(pugi::xml_node node, const std::string& inner) {
    const std::string_view name = node.name();
    if (const pugi::xml_node own = node.child("dPr"); name == "d") {
        return own.child("begChr").attribute("val").as_string("(") + inner +
               own.child("endChr").attribute("val").as_string(")");
    }
    const bool is_under_root = name == "e" && is_named(node.parent(), "rad");
    const bool is_term = name == "num" || name == "den" || is_under_root;
    const std::string term =
        is_term && matches(inner, "[-+−×·/ ]"_regex) ? '(' + inner + ')' : inner;
    const char* const sign = name == "den" ? "/" : is_under_root ? "√" : "";
    return name == "sup" || name == "deg" ? raised(term) : sign + term;
}

/// A symbol is a place in some font. Symbol has the Greek letters in the places of the Latin ones,
/// and the arrows are those that Word puts for `-->` and `==>` as one types.
std::string symbol_of(pugi::xml_node node) {
    constexpr std::u32string_view greek =
        U"ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
    const std::size_t place = whole_number(attribute_named(node, "char"), 16).value_or(0);
    if (const std::size_t at = (place & 0xFF) - 'A';
        attribute_named(node, "font") == "Symbol" && at < greek.size()) {
        return text::to_utf8(greek.substr(at, 1));
    }
    return place == 0xF0E0 || place == 0xF0E8 || place == 0xF0AE ? "→" : " ";
}

/// Returns the text of an element of a paragraph, or nullopt if it has none of its own.
std::optional<std::string> text_of(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name == "t"                       ? with_plain_spaces(node.text().get())
           : name == "sym"                   ? symbol_of(node)
           : name == "noBreakHyphen"         ? "-"
           : name == "tab" || name == "ptab" ? "\t"
                                             : std::optional<std::string>();
}

/// `owner` is a paragraph or a style.
WordLook with_properties(WordLook look, pugi::xml_node owner) {
    constexpr std::size_t body_level = 9;
    const pugi::xml_node properties = owner.child("pPr");
    const pugi::xml_node numbering = properties.child("numPr");
    if (const auto level = whole_number(value_of(properties, "outlineLvl"))) {
        look.kind = *level < body_level ? Passage::Kind::heading : Passage::Kind::paragraph;
        look.level = *level < body_level ? *level + 1 : 0;
    }
    if (look.kind >= Passage::Kind::paragraph && !numbering.empty()) {
        look.kind =
            value_of(numbering, "numId") == "0" ? Passage::Kind::paragraph : Passage::Kind::item;
        look.level = whole_number(value_of(numbering, "ilvl")).value_or(look.level) % body_level;
    }
    look.type = with_type(look.type, owner);
    return look;
}

/// Gathers rows or cells, which may be wrapped in content controls.
std::vector<pugi::xml_node> gathered(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node node : parent.children()) {
        if (is_named(node, name)) {
            found.push_back(node);
        } else if (is_shown(node)) {
            std::ranges::copy(gathered(node, name), std::back_inserter(found));
        }
    }
    return found;
}

class WordReader {
public:
    explicit WordReader(const Document& document) : document_(document) {}

    Outline read() {
        const Archive archive(document_);
        const std::string main = archive.related("", "officeDocument", document_part);
        const auto styles =
            archive.read_xml_if_there(archive.related(main, "styles", "word/styles.xml"));
        for (const pugi::xml_node style : styles.document_element().children("style")) {
            styles_.emplace(attribute_named(style, "styleId"), style);
        }
        const pugi::xml_document xml = archive.read_xml(main);
        Outline outline;
        read_blocks(xml.document_element().child("body"), outline);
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
                            ? WordLook{.type = {.is_bold = name == "strong"}}
                            : look_of(value_of(style, "basedOn"), depth + 1);
        if (name.starts_with("list bullet") || name.starts_with("list number")) {
            look = {Passage::Kind::item, number - 1};
        } else if (name == "title" || name == "subtitle" || name.starts_with("toc")) {
            return {Passage::Kind::title};
        }
        return name.starts_with("heading") ? WordLook{Passage::Kind::heading, number}
                                           : with_properties(look, style);
    }

    /// A run's style toggles what its paragraph's style has, and its own properties overrule both.
    [[nodiscard]] Look look_in(pugi::xml_node node, Look around) const {
        if (!is_named(node, "r")) {
            return around;
        }
        const Look style = look_of(value_of(type_of(node), "rStyle")).type;
        return with_type({around.is_bold != style.is_bold, around.is_raised || style.is_raised,
                          around.is_struck != style.is_struck, around.is_hidden != style.is_hidden},
                         node);
    }

    [[nodiscard]] std::string equation_of(pugi::xml_node node, Look around) const {
        const Look look = look_in(node, around);
        if (!is_shown(node) || look.is_hidden || look.is_struck) {
            return {};
        }
        const auto text = is_named(node, "br") ? " " : text_of(node);
        return text ? *text : equation_part(node, text::join(node, "", [&](pugi::xml_node child) {
                                                return equation_of(child, look);
                                            }));
    }

    void read_blocks(pugi::xml_node parent, Outline& outline) {
        for (const pugi::xml_node node : parent.children()) {
            if (is_named(node, "p")) {
                const WordLook look =
                    with_properties(look_of(value_of(node.child("pPr"), "pStyle")), node);
                Outline boxes;
                if (outline.empty() ||
                    outline.back().line != std::exchange(drop_cap_line_, SIZE_MAX)) {
                    start_line(look.kind, look.level, outline);
                }
                read_runs(node, look.type, outline, boxes);
                if (matches(attribute_named(node.child("pPr").child("framePr"), "dropCap"),
                            "drop|margin"_regex) &&
                    text::count_cells(outline.back().text) == 1) {
                    drop_cap_line_ = line_;
                }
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

        document_.require_at_most(most_passages, ++paragraphs_, "paragraphs");
        outline.push_back({kind, ++line_, level});
    }

    /// Word splits a word into runs wherever its look changes, or someone once edited it. Text
    /// boxes come after the paragraph that they are anchored in.
    void read_runs(pugi::xml_node parent, Look look, Outline& outline, Outline& boxes) {
        if (look = look_in(parent, look); look.is_hidden && is_named(parent, "r")) {
            return;
        }
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = node.name();
            if (const auto text = text_of(node)) {
                const bool is_bullet =
                    name == "sym" && outline.back().is_blank() && !has_letter(*text);
                outline.back().append(is_bullet ? "" : *text, look);
            } else if (name == "br" || name == "cr") {
                const Passage& above = outline.back();
                start_line(above.kind == Passage::Kind::item && !above.text.empty()
                               ? Passage::Kind::note
                               : above.kind,
                           above.level, outline);
            } else if (name == "txbxContent") {
                read_blocks(node, boxes);
            } else if (name == "oMath") {
                outline.back().append(equation_of(node, look), look);
            } else if (is_shown(node)) {
                read_runs(node, look, outline, boxes);
            }
        }
    }

    void read_rows(pugi::xml_node table, Outline& outline) {
        for (const pugi::xml_node row : gathered(table, "tr")) {
            const pugi::xml_node own = row.child("trPr");
            const auto nodes = gathered(own.child("del").empty() ? row : pugi::xml_node(), "tc");
            std::vector<TableCell> cells(
                std::min(number_named(own.child("gridBefore"), "val", 0), widest_cell));
            const std::size_t line = line_ + 1;
            for (const pugi::xml_node node : nodes) {
                const pugi::xml_node properties = node.child("tcPr");
                TableCell& cell = cells.emplace_back();
                cell.columns = std::clamp<std::size_t>(
                    number_named(properties.child("gridSpan"), "val", 1), 1, widest_cell);
                cell.is_merged_up = !properties.child("vMerge").empty() &&
                                    value_of(properties, "vMerge") != "restart";
                read_blocks(node, cell.lines);
                document_.require_at_most(most_columns, cells.size(), "cells in a row");
            }
            line_ = rows_.add(std::move(cells), is_on(own, "tblHeader"), line, outline);
        }
    }

    const Document& document_;
    std::map<std::string_view, pugi::xml_node> styles_; ///< By id. They last while `read` runs.
    std::size_t line_ = 0;
    /// Word keeps a large first letter in a paragraph of its own, which the next one goes on from.
    std::size_t drop_cap_line_ = SIZE_MAX;
    std::size_t paragraphs_ = 0;
    RowAdder rows_{document_};
};

} // namespace

Format docx_format() {
    return {.name = "docx",
            .description = messages::Text("format", "a Word document"),
            .extensions = {".docx"},
            .main_part = document_part,
            .ways = [](const Document& document) {
                return outline_ways(document, WordReader(document).read());
            }};
}

} // namespace hangman::importer
