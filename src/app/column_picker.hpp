#pragma once

#include "hangman/app/edits.hpp"
#include "hangman/importer/importer.hpp"

namespace hangman::app {

/// Shows the top of a file as a table, and lets the person say which column is what and where the
/// header is. Returns the options that read it so, or nullopt if they leave.
std::optional<importer::ImportOptions> pick_columns(std::string_view bytes, const os::Path& path,
                                                    const importer::ImportOptions& given,
                                                    const Dialog& dialog);

} // namespace hangman::app
