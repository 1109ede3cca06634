#pragma once

#include "hangman/importer/document.hpp"
#include "hangman/importer/reading.hpp"

#include <functional>
#include <string>
#include <vector>

// Turns a doubt into readings to choose from, each of which has been tried.
namespace hangman::importer {

struct Choice {
    std::string label;
    ImportOptions options; ///< They add to those that were given.
    std::size_t entries = 0;
    std::vector<std::string> preview;
};

/// The file can be read in more than one way. `what()` shows the choices with their options.
class Ambiguous : public Unreadable {
public:
    Ambiguous(const std::string& asked, std::vector<Choice> offered);

    std::string question;
    std::vector<Choice> choices; ///< The likeliest comes first, and there is at least one.
};

using ReadWith = std::function<Reading(const ImportOptions&)>;

/// Reads with `options`. On a Doubt it throws Ambiguous; but if the options settle doubts, it
/// takes the likeliest reading and warns.
Reading read_or_ask(const os::Path& path, const ImportOptions& options, const ReadWith& read);

} // namespace hangman::importer
