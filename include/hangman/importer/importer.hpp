#pragma once

#include "hangman/importer/options.hpp"
#include "hangman/importer/reading.hpp"
#include "hangman/messages/text.hpp"
#include "hangman/words/word_list.hpp"

#include <string_view>

// Reads entries from a file. Readers give tables, each way to read those gets a score, and only a
// clear winner is taken. src/importer/score.hpp has the design.
namespace hangman::importer {

/// A reading that has been tried, for a person to choose.
struct Offer {
    std::string label;
    ImportOptions options; ///< They add to those that were given.
    std::size_t entries = 0;
    std::vector<std::string> preview;
};

/// No reading is clearly right. `what()` shows the offers with their options.
class Ambiguous : public os::Unreadable {
public:
    Ambiguous(const std::string& asked, std::vector<Offer> readings);

    std::string question;
    std::vector<Offer> offers; ///< The likeliest comes first. There are one to five.
};

/// Reads the `bytes` of the file at `path`. Throws Ambiguous, Unreadable or MisplacedOption.
Reading import_bytes(std::string_view bytes, const os::Path& path, const ImportOptions& options);

/// The top of a file's largest table, for a person to say which column is what.
struct TableView {
    struct TopRow {
        std::size_t skip; ///< The `--skip` that leaves out this row and those above it.
        std::vector<std::string> cells;
    };

    std::string label;              ///< Says how the file was split.
    ImportOptions options;          ///< They give the likeliest reading of this table.
    std::vector<std::string> names; ///< The columns' names, if the format keeps those apart.
    std::vector<TopRow> rows;
    /// The file is read with these. Until something is picked they have only what is in doubt,
    /// since `options` would bind every table of the file.
    ImportOptions picked;
    /// `--skip` would lose headings, so with those it is given only if a header is picked.
    bool has_headings = false;
};

/// Returns a view for each way to split the file into columns, the likeliest first.
std::vector<TableView> view_tables(std::string_view bytes, const os::Path& path,
                                   const ImportOptions& options);

/// Reads a file in another format as a list to play. Warns of the rows that it refuses.
words::WordList import_as_list(const os::Path& path, const text::NamedEncoding& encoding);

/// Returns what `--format` takes.
std::vector<std::string> format_names();

/// Describes the format that the ending of `path` stands for. It is empty for a word file.
messages::Text format_of_name(const os::Path& path);

/// Describes the format that a word file clearly has instead, or is empty. It reads only a sample.
messages::Text format_resembled(const words::WordList& list);

} // namespace hangman::importer
