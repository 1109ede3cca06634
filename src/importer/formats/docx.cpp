// Word's document (ECMA-376, WordprocessingML). Each paragraph counts as a line.
#include "hangman/importer/format.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/archive.hpp"
#include "importer/outline.hpp"
#include "importer/xml.hpp"

#include <array>

namespace hangman::importer {
namespace {

constexpr std::string_view document_part = "word/document.xml";

/// These hold settings, deleted text, a second copy of a drawing, or a phonetic guide.
constexpr auto unshown_elements =
    std::to_array<std::string_view>({"pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback", "rt"});

std::string_view value_of(pugi::xml_node parent, std::string_view child) {
    return attribute_named(child_named(parent, child), "val");
}

/// A property such as bold is on if it is there, unless its value says otherwise.
bool is_on(pugi::xml_node properties, std::string_view name) {
    const std::string_view value = value_of(properties, name);
    return !child_named(properties, name).empty() && value != "0" && value != "false" &&
           value != "off";
}

/// Returns `plain` as a heading or an item, if the paragraph's or style's `properties` make it one.
Block with_properties(Block plain, pugi::xml_node properties) {
    constexpr std::size_t body_level = 9;
    const pugi::xml_node numbering = child_named(properties, "numPr");
    if (const auto level = whole_number(value_of(properties, "outlineLvl"));
        level && *level < body_level) {
        return {.kind = Block::Kind::heading, .level = *level + 1};
    }
    if (plain.kind >= Block::Kind::paragraph && !numbering.empty() &&
        value_of(numbering, "numId") != "0") {
        return {.kind = Block::Kind::item,
                .level =
                    whole_number(value_of(numbering, "ilvl")).value_or(plain.level) % body_level};
    }
    return plain;
}

/// A style's id is in the author's language, but a built-in style's name is always in English.
Block block_of_style(std::string_view style_name) {
    const std::string name = text::lower(style_name);
    const std::size_t number = whole_number(name.substr(name.rfind(' ') + 1)).value_or(1) % 10;
    if (name.starts_with("heading")) {
        return {.kind = Block::Kind::heading, .level = number};
    }
    if (name.starts_with("list bullet") || name.starts_with("list number")) {
        return {.kind = Block::Kind::item, .level = std::max<std::size_t>(number, 1) - 1};
    }
    return {name == "title" || name == "subtitle" || name.starts_with("toc")
                ? Block::Kind::title
                : Block::Kind::paragraph};
}

class WordReader {
public:
    explicit WordReader(const Document& document) : document_(document) {}

    std::vector<Block> read() {
        const Archive archive(document_);
        if (constexpr std::string_view part = "word/styles.xml"; archive.has(part)) {
            const pugi::xml_document styles = archive.read_xml(part);
            for (const pugi::xml_node style : styles.document_element().children()) {
                styles_.emplace(attribute_named(style, "styleId"),
                                with_properties(block_of_style(value_of(style, "name")),
                                                child_named(style, "pPr")));
            }
        }
        const pugi::xml_document xml = archive.read_xml(document_part);
        std::vector<Block> blocks;
        read_blocks(child_named(xml.document_element(), "body"), blocks);
        return blocks;
    }

private:
    static bool is_shown(pugi::xml_node node) {
        return std::ranges::count(unshown_elements, local_name(node.name())) == 0;
    }

    void read_blocks(pugi::xml_node parent, std::vector<Block>& blocks) {
        for (const pugi::xml_node node : parent.children()) {
            if (is_named(node, "p")) {
                const pugi::xml_node properties = child_named(node, "pPr");
                const std::string_view id = value_of(properties, "pStyle");
                const auto style = styles_.find(id);
                start_line(
                    with_properties(style == styles_.end() ? block_of_style(id) : style->second,
                                    properties),
                    blocks);
                read_runs(node, blocks);
            } else if (is_named(node, "tbl")) {
                Block table{Block::Kind::table};
                read_rows(node, table);
                blocks.push_back(std::move(table));
            } else if (is_shown(node)) {
                read_blocks(node, blocks);
            }
        }
    }

    void start_line(Block block, std::vector<Block>& blocks) {
        document_.require_at_most(most_blocks, ++line_, "paragraphs");
        block.line = line_;
        blocks.push_back(std::move(block));
    }

    /// Word splits a word into runs wherever its look changes, or someone once edited it.
    void read_runs(pugi::xml_node parent, std::vector<Block>& blocks) {
        const pugi::xml_node look = child_named(parent, "rPr");
        const bool is_bold = is_on(look, "b") || value_of(look, "rStyle") == "Strong";
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = local_name(node.name());
            if (is_on(look, "vanish")) {
                return;
            }
            if (name == "t" || name == "tab" || name == "noBreakHyphen") {
                blocks.back().append(name == "t"     ? node.text().get()
                                     : name == "tab" ? "\t"
                                                     : "-",
                                     is_bold);
            } else if (name == "br" || name == "cr") {
                start_line({.kind = blocks.back().kind, .level = blocks.back().level}, blocks);
            } else if (name == "txbxContent") {
                read_blocks(node, blocks);
                start_line({}, blocks);
            } else if (is_shown(node)) {
                read_runs(node, blocks);
            }
        }
    }

    /// Rows and cells may be wrapped in content controls.
    void read_rows(pugi::xml_node parent, Block& table) {
        for (const pugi::xml_node node : parent.children()) {
            if (is_named(node, "tr")) {
                table.rows.push_back({++line_});
                read_rows(node, table);
            } else if (is_named(node, "tc") && !table.rows.empty()) {
                const std::size_t row_line = line_;
                std::vector<Block> lines;
                read_blocks(node, lines);
                line_ = row_line;
                std::vector<std::string>& cells = table.rows.back().cells;
                cells.push_back(text::join(lines, "\n", text_within));
                constexpr std::size_t widest_table = 63;
                const auto span = whole_number(value_of(child_named(node, "tcPr"), "gridSpan"));
                cells.resize(cells.size() +
                             std::clamp<std::size_t>(span.value_or(1), 1, widest_table) - 1);
            } else if (is_shown(node)) {
                read_rows(node, table);
            }
        }
    }

    /// A table inside a cell is taken as that cell's text.
    static std::string text_within(const Block& block) {
        return block.text + text::join(block.rows, "\n", [](const Block::Row& row) {
                   return text::join(row.cells, " ");
               });
    }

    const Document& document_;
    std::map<std::string, Block, std::less<>> styles_; ///< By id, an empty block in that style.
    std::size_t line_ = 0;
};

} // namespace

Format docx_format() {
    return {.name = "docx",
            .description = messages::Text("format", "a Word document"),
            .extensions = {".docx"},
            .options = {"--skip", "--separator", "--column"},
            .archive_part = document_part,
            .read = [](const Document& document, Rows& rows) {
                read_outline(document, WordReader(document).read(), rows);
            }};
}

} // namespace hangman::importer
