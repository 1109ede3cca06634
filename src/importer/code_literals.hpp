#pragma once

#include "importer/value_tree.hpp"

namespace hangman::importer {

enum class CodeKind : std::uint8_t { data_only, program };

/// Makes the tree an object that has each of the code's literals under its variable's name. Nothing
/// is run: a value that would have to be computed is left empty. Throws Unreadable if a bracket is
/// never closed.
CodeKind parse_literals(const Document& document, ValueTree& tree);

} // namespace hangman::importer
