#pragma once

#include "hangman/app/edits.hpp"
#include "hangman/importer/document.hpp"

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

/// Merges the sources into the list, as one edit. Throws importer::MisplacedOption, or any Error.
void import_entries(const store::Location& list, const ImportRequest& request,
                    const Reporter& report);

} // namespace hangman::app
