#pragma once

#include "hangman/text/encoding.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace hangman::importer {

/// What the user said of a source. Each member is the option of that name.
struct ImportOptions {
    std::optional<std::string> format;
    std::optional<std::string> separator;
    std::optional<std::string> column; ///< A number from 1, a name, or `all`.
    std::optional<std::string> clue_column;
    std::optional<std::string> section_column;
    std::optional<std::size_t> skip; ///< An explicit 0 says that the first row is not a title.
    text::NamedEncoding encoding;
    bool no_sections = false;

    [[nodiscard]] bool takes_all_columns() const { return column == "all"; }
    [[nodiscard]] bool names_columns() const { return column || clue_column || section_column; }
    /// Whether the user has said how to read the file, and so is not to be asked.
    [[nodiscard]] bool settle_doubts() const { return format || column; }

    /// Returns these options with those that `more` sets.
    [[nodiscard]] ImportOptions with(const ImportOptions& more) const;
    /// Returns them as they would be typed in a shell.
    [[nodiscard]] std::string as_flags() const;
};

} // namespace hangman::importer
