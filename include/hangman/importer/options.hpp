#pragma once

#include "hangman/error.hpp"
#include "hangman/text/encoding.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace hangman::importer {

/// The limit on a source's rows. The largest dictionary that Debian has comes to 4.3 million.
constexpr std::size_t most_rows = 5'000'000;

/// Says how to read a source. Each member is the option of that name.
struct ImportOptions {
    std::optional<std::string> format;
    std::optional<std::string> separator;
    std::optional<std::string> column; ///< Numbers from 1, as `3,4` or `3-6`; a name; or `all`.
    std::optional<std::string> clue_column;
    std::optional<std::string> section_column;
    std::optional<std::size_t> skip;
    text::NamedEncoding encoding;
    bool no_sections = false;
    /// It is no option, but the header of the table that the others were chosen for. In another
    /// table, a column is then found by its name, and `skip` counts only where it ends at a header.
    std::vector<std::string> header;

    [[nodiscard]] bool takes_all_columns() const { return column == "all"; }
    [[nodiscard]] bool names_columns() const { return column || clue_column || section_column; }
    /// `--skip 0` says that the list has no title, heading or remark.
    [[nodiscard]] bool allow_remarks() const { return skip != 0; }
    /// Whether the user has said how to read the file, and so is not to be asked.
    [[nodiscard]] bool settle_doubts() const { return format || column; }

    /// Returns these options with those that `more` sets.
    [[nodiscard]] ImportOptions with(const ImportOptions& more) const;
    /// Returns them as they would be typed in a shell.
    [[nodiscard]] std::string as_flags() const;
};

/// An option that means nothing for the file's format.
class MisplacedOption : public Error {
    using Error::Error;
};

} // namespace hangman::importer
