#include "hangman/app/import.hpp"

#include "cli/question.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/importer/importer.hpp"

#include <algorithm>

namespace hangman::cli {
namespace {

void run_import(Context& context) try {
    const Options& options = context.options;
    if (std::ranges::count(options.operands, "-") > 1) {
        throw UsageError("- is standard input, which can be read only once");
    }
    if (options.no_sections && options.section_column) {
        throw UsageError("--no-sections leaves nothing for --section-column; give one of them");
    }
    const app::ImportRequest request{
        options.operands,
        {options.format, options.separator, options.column, options.clue_column,
         options.section_column, options.skip, options.encoding, options.no_sections},
        context.section(),
        options.update ? store::OldClue::update : store::OldClue::fill,
        options.dry_run ? store::Commit::dry_run : store::Commit::write};
    // The option names the sources' encoding, which need not be the list's.
    const store::WordStore list =
        options.encoding ? store::WordStore(context.store().location()) : context.store();
    app::Import(request, context.home(), terminal_dialog()).merge_into(list);
} catch (const importer::MisplacedOption& mistake) {
    throw UsageError(mistake.what());
}

} // namespace

Command import_command() {
    return {
        .name = "import",
        .summary = "Merge words from other files and formats into the list",
        .operands = {Operands::Count::one_or_more, "FILE",
                     "Text, a spreadsheet, a document, code, a list's name, or -",
                     Completion::file},
        .options = {{"--dry-run", "Show what would happen, and write nothing", &Options::dry_run},
                    {"--update", "Also replace the clues that differ", &Options::update},
                    once(section_option("Put them all in this section")),
                    {"--format", "How to read the files, if not by their looks", &Options::format,
                     "FORMAT", importer::format_names()},
                    {"--column", "The key or columns with the words, as 2 or 3-6", &Options::column,
                     "N|NAME|all"},
                    {"--clue-column", "The one with the clues", &Options::clue_column, "N|NAME"},
                    {"--section-column", "The one with the sections", &Options::section_column,
                     "N|NAME"},
                    {"--no-sections", "Leave out the files' own sections", &Options::no_sections},
                    {"--separator", "The sign between a word and its clue", &Options::separator,
                     "SIGN"},
                    {"--skip", "Leave out this many rows at the top", &Options::skip, "ROWS",
                     Range{0, importer::most_rows}}},
        .examples = {{"hangman import spelling.csv --dry-run", "See how it would be read"},
                     {"hangman -w my-french import anki.txt", "Into a list of its own"},
                     {"hangman import term.xlsx --column all", "Every column, each as a section"}},
        .run = run_import};
}

} // namespace hangman::cli
