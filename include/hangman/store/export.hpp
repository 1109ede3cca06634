#pragma once

#include "hangman/words/word_list.hpp"

#include <functional>
#include <span>
#include <string_view>

// Entries in other formats, each of which imports back unchanged.
namespace hangman::store {

/// Takes the output, a piece at a time.
using Write = std::function<void(std::string_view)>;

/// One entry a line, with a tab before any clue.
void export_clues(const words::WordList& list, std::span<const words::Index> chosen,
                  const Write& write);

/// `[{"word": "cat", "clue": null}]`, one entry a line.
void export_json(const words::WordList& list, std::span<const words::Index> chosen,
                 const Write& write);

/// With a BOM, a `word,clue` header, and a `'` to guard each cell that would run as a formula.
void export_csv(const words::WordList& list, std::span<const words::Index> chosen,
                const Write& write);

/// An entry or a clue as a JSON string.
std::string json_string(std::string_view text);

} // namespace hangman::store
