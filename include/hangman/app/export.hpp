#pragma once

#include "hangman/words/word_list.hpp"

#include <functional>
#include <span>
#include <string_view>

// Entries in other formats, each of which imports back unchanged.
namespace hangman::app {

/// Takes the output, a piece at a time.
using Write = std::function<void(std::string_view)>;

/// Puts quotes where they are needed, and a `'` before a cell that would run as a formula.
std::string csv_cell(const std::string& text);

/// Writes one entry a line, with a tab before any clue.
void export_clues(const words::WordList& list, std::span<const words::Index> chosen,
                  const Write& write);

/// Writes `[{"word": "cat", "clue": null, "sections": []}]`, one entry a line. An entry whose
/// sections have different clues gets `section_clues` too.
void export_json(const words::WordList& list, std::span<const words::Index> chosen,
                 const Write& write);

/// Writes a BOM, a `word,clue` header, and a `'` to guard each cell that would run as a formula.
/// A list with sections gets a `section` column too, and a row for each entry of each section.
void export_csv(const words::WordList& list, std::span<const words::Index> chosen,
                const Write& write);

} // namespace hangman::app
