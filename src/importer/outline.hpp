#pragma once

#include "hangman/importer/rows.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

// A document of headings, paragraphs, lists and tables, as Markdown and Word both have.
namespace hangman::importer {

constexpr std::size_t most_blocks = 1'000'000;

/// One line of the document, or one table.
struct Block {
    enum class Kind : std::uint8_t { title, heading, paragraph, item, table };

    struct Row {
        std::size_t line;
        std::vector<std::string> cells;
    };

    [[nodiscard]] bool is_text() const { return kind == Kind::paragraph || kind == Kind::item; }
    /// Adds a run of text to the line.
    void append(std::string_view run, bool is_bold);

    Kind kind = Kind::paragraph;
    std::size_t line = 0;
    std::size_t level = 0; ///< A heading's, from 1; or how deep an item is nested, from 0.
    std::string text;
    std::size_t bold_size = 0; ///< The text is bold up to here.
    std::vector<Row> rows;
    ColumnNames names; ///< A table's header, if the format marks one.
};

/// Turns the blocks into tables of rows. Throws Doubt if the lines may or may not be pairs.
void read_outline(const Document& document, std::vector<Block> blocks, Rows& rows);

} // namespace hangman::importer
