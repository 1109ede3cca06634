#pragma once

#include "hangman/app/edits.hpp"
#include "hangman/importer/options.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hangman::app {

struct ImportRequest {
    std::vector<std::string> sources; ///< Each is a file, `-`, or the name of a list.
    importer::ImportOptions options;
    std::optional<std::string> section; ///< It takes the place of the sources' own sections.
    store::OldClue old_clue = store::OldClue::fill;
    store::Commit commit = store::Commit::write;
};

/// How an import talks to the person.
struct ImportDialog {
    Reporter report;
    Reporter warn;
    /// Asks the question with a menu of readings, and returns the choice or nullopt. If it is
    /// empty, there is nobody to ask, and a doubt is an error.
    std::function<std::optional<std::size_t>(const std::string& question, const Menu& menu)> choose;
};

/// Merges the sources into the list, as one edit. Throws importer::MisplacedOption, or any Error.
void import_entries(const store::Location& list, const ImportRequest& request,
                    const ImportDialog& dialog);

} // namespace hangman::app
