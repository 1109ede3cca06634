#pragma once

#include "importer/lines.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

// Parses text whose cells end at a separator, with quotes as RFC 4180 has them.
namespace hangman::importer {

struct DelimitedCell {
    std::string text; ///< A bare cell keeps its spaces, in case it has to rejoin a clue.
    bool is_quoted = false;
};

struct DelimitedRow {
    std::size_t line;
    std::size_t place; ///< How many rows came before it, empty ones included.
    std::span<const DelimitedCell> cells;
};

/// Calls `use` with each row of `body`, which is the end of the document's text. A quote that is
/// left open throws Unreadable, as it would swallow the rows below it.
void for_each_delimited_row(const Document& document, std::string_view body, char separator,
                            const std::function<void(const DelimitedRow&)>& use);

/// Returns what `--separator` names. Throws MisplacedOption unless that is one byte.
std::optional<char> named_separator(const Document& document);

/// Returns the way that reads a table with this separator.
Way way_at(char separator, Custom custom, void (*read)(const Document&, Tables&, char));

} // namespace hangman::importer
