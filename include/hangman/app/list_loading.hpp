#pragma once

#include "hangman/store/word_store.hpp"

// Loads a list for a command or a game. The store reads word files; a file whose name says that it
// has another format goes through the importer.
namespace hangman::app {

/// Returns the store for a list that the person named, which may be a file of any format.
store::WordStore open_list(store::Location location, text::NamedEncoding encoding);

/// Reads it without warning of skipped lines or writing anything.
words::WordList read_list(const store::WordStore& store);

/// Warns of skipped lines and of a file that looks misread, and writes a built-in list to home
/// unless it is a dry run. The list may be empty, but one of skipped lines alone is an Error.
words::WordList load_list(const store::WordStore& store,
                          store::Commit commit = store::Commit::write);

/// Loads it, and takes an empty list for an Error too.
words::WordList load_playable(const store::WordStore& store,
                              store::Commit commit = store::Commit::write);

} // namespace hangman::app
