#pragma once

#include "importer/format.hpp"
#include "importer/tree_shapes.hpp"

#include <memory>

// Flattens nested values into tables: arrays of words, of records or of rows, and maps of word to
// clue, under any keys.
namespace hangman::importer {

/// Returns the ways to flatten the `members` of the tree's root. A list under a key holds either
/// words, which the key is the section of, or clues to the key, so there may be two.
Ways tree_ways(const Document& document, const std::shared_ptr<const ValueTree>& tree,
               const Values& members);

} // namespace hangman::importer
