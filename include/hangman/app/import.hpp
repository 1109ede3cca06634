#pragma once

#include "hangman/app/edits.hpp"
#include "hangman/importer/options.hpp"
#include "hangman/importer/reading.hpp"

namespace hangman::app {

/// Whether import finds the columns, and asks only in doubt, or the person picks them first.
enum class ColumnSource : std::uint8_t { found, picked };

struct ImportRequest {
    std::vector<std::string> sources; ///< Each is a file, `-`, or the name of a list.
    importer::ImportOptions options;
    std::optional<std::string> section; ///< It takes the place of the sources' own sections.
    store::OldClue old_clue = store::OldClue::fill;
    store::Commit commit = store::Commit::write;
    ColumnSource columns = ColumnSource::found;
    std::optional<std::string> text; ///< If it is set, the one source is only a name for it.
};

/// Entries that have been read from their sources, and can be merged into a list. Both steps throw
/// Errors.
class Import {
public:
    /// Reads the sources, asking about any doubt, and reports how each was read.
    Import(ImportRequest request, const os::Path& home, Dialog dialog);

    /// It is one edit.
    void merge_into(const store::WordStore& store) const;
    [[nodiscard]] std::optional<words::Entry> last_entry() const;

private:
    ImportRequest request_;
    Dialog dialog_;
    words::EntryBatch entries_;
    std::size_t first_size_ = 0;        ///< How many of the entries the first source gave.
    std::vector<std::string> letters_;  ///< What each source's `# letters:` comments name.
    std::vector<std::string> settings_; ///< The first source's, as the lines of a list.
    std::size_t refused_ = 0;
    std::size_t skipped_ = 0;
};

} // namespace hangman::app
