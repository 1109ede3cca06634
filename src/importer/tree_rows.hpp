#pragma once

#include "hangman/importer/rows.hpp"
#include "importer/value_tree.hpp"

#include <vector>

// Turns nested values into tables: arrays of words, of records or of rows, and maps of word to
// clue, under any keys. Both functions throw Unreadable or Doubt.
namespace hangman::importer {

void read_tree(const Document& document, const ValueTree& tree, const ValueTree::Value& root,
               Rows& rows);

/// Reads a program's variables, each of which has its name for its key.
void read_variables(const Document& document, const ValueTree& tree,
                    const std::vector<ValueTree::Value>& variables, Rows& rows);

} // namespace hangman::importer
