#include "hangman/app/import.hpp"

#include "hangman/cli/commands.hpp"
#include "hangman/importer/format.hpp"

#include <algorithm>

namespace hangman::cli {
namespace {

Exit run_import(Context& context) try {
    const Options& options = context.options;
    if (std::ranges::count(options.operands, "-") > 1) {
        throw UsageError("- is standard input, which can be read only once");
    }
    const app::ImportRequest request{
        options.operands,
        {options.format, options.column, options.clue_column, options.skip, options.encoding},
        context.section(),
        options.update ? store::OldClue::update : store::OldClue::fill,
        options.dry_run ? store::Commit::dry_run : store::Commit::write};
    app::import_entries(context.store().location(), request, report);
    return Exit::done;
} catch (const importer::MisplacedOption& mistake) {
    throw UsageError(mistake.what());
}

} // namespace

Command import_command() {
    std::vector<std::string> format_names;
    for (const importer::Format& format : importer::formats()) {
        format_names.emplace_back(format.name);
    }
    return {.name = "import",
            .summary = "Merge words from other files and formats into the list",
            .operands = {Operands::Count::one_or_more, "FILE",
                         "Text, CSV, Anki, JSON, KVTML, Hunspell, a list's name, or -",
                         Completion::file},
            .options = {{"--dry-run", "Show what would happen, and write nothing",
                         into(&Options::dry_run)},
                        {"--update", "Also replace the clues that differ", into(&Options::update)},
                        section_option("Put them all in this section", Option::Again::is_wrong),
                        {"--format",
                         "How to read the files, if not by their looks",
                         into(&Options::format),
                         "FORMAT",
                         {},
                         format_names},
                        {"--column", "The column or JSON key with the words",
                         into(&Options::column), "N|NAME|all"},
                        {"--clue-column", "The one with the clues", into(&Options::clue_column),
                         "N|NAME"},
                        {"--skip",
                         "Leave out this many rows at the top",
                         into(&Options::skip),
                         "ROWS",
                         {{0, importer::most_rows}}}},
            .examples = {{"hangman import spelling.csv --dry-run", "See how it would be read"},
                         {"hangman -w my-french import anki.txt", "Into a list of its own"},
                         {"hangman import sheet.csv --column all --skip 1",
                          "Every column, without the headings"}},
            .run = run_import};
}

} // namespace hangman::cli
