#include "hangman/cli/commands.hpp"
#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/unicode.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

std::vector<importer::Imported> read_sources(const Options& typed) {
    if (std::ranges::count(typed.operands, "-") > 1) {
        throw UsageError("- is standard input, which can be read only once");
    }
    const importer::ImportOptions options{typed.format, typed.column, typed.clue_column, typed.skip,
                                          typed.encoding};
    std::vector<importer::Imported> sources;
    for (const std::string& file : typed.operands) {
        try {
            sources.push_back(importer::import_file(file, options));
        } catch (const importer::MisplacedOption& mistake) {
            throw UsageError(mistake.what());
        } catch (const importer::Unreadable& failure) {
            throw importer::Unreadable(fmt::format("{}\nNothing was imported", failure.what()));
        }
    }
    return sources;
}

void show_reading(const std::string& file, const importer::Imported& source) {
    constexpr std::size_t entries_shown = 5;
    const importer::Reading& reading = source.reading;
    report(fmt::format("Read {} ({}) as {}: {}", importer::shown_path(file), source.encoding,
                       reading.how, text::counted(reading.entries.size(), "entry", "entries")));
    for (std::size_t i = 0; i < std::min(reading.entries.size(), entries_shown); ++i) {
        report("  " + importer::excerpt(words::format_line(reading.entries[i])));
    }
    if (reading.entries.size() > entries_shown) {
        report("  ...");
    }
    reading.warn_of_refusals(importer::Reading::refusals_kept);
}

/// They change how every entry of a list is played, so they are not carried over unasked.
void warn_of_lost_letters(const std::string& file, const importer::Imported& source,
                          const store::WordStore& store) {
    const text::Alphabet wanted(source.own_letters, text::Accents::lenient);
    if (wanted.own_letters().empty()) {
        return;
    }
    text::Alphabet held;
    if (exists(store.location().path) || store.location().built_in) {
        held = store.peek().alphabet(text::Accents::lenient);
    }
    if (!std::ranges::all_of(wanted.own_letters(), [&](const text::Letter& letter) {
            return std::ranges::count(held.own_letters(), letter) > 0;
        })) {
        log::warn(fmt::format("{} has the line `# letters: {}`, which is not imported. To make "
                              "those letters their own in {}, add it with `hangman edit`",
                              importer::shown_path(file),
                              importer::excerpt(text::trim(source.own_letters)),
                              store.location().shown()));
    }
}

void move_onto(std::vector<words::Entry>& all, std::vector<words::Entry> more) {
    if (all.empty()) {
        all = std::move(more);
    } else {
        std::ranges::move(more, std::back_inserter(all));
    }
}

Exit run_import(Context& context) {
    // --encoding is the source's. The list's own is told from its bytes.
    const store::WordStore store(context.store().location(), std::nullopt);
    std::vector<importer::Imported> sources = read_sources(context.options);
    std::vector<words::Entry> entries;
    std::size_t refused = 0;
    std::size_t skipped = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        show_reading(context.options.operands[i], sources[i]);
        warn_of_lost_letters(context.options.operands[i], sources[i], store);
        move_onto(entries, std::move(sources[i].reading.entries));
        refused += sources[i].reading.refused;
        skipped += sources[i].reading.skipped;
    }

    const bool is_dry_run = context.options.dry_run;
    const auto result = store.add(entries, store::OldClue::keep,
                                  is_dry_run ? store::Commit::dry_run : store::Commit::write);
    const auto added = static_cast<std::size_t>(std::ranges::count(
        result.additions, store::Addition::Outcome::added, &store::Addition::outcome));
    const std::string list = store.location().shown();
    if (result.created) {
        report((is_dry_run ? "Would create a new list, " : "Created a new list, ") + list);
    }
    report(fmt::format("{}: {} added, {} already there, {} refused, {} skipped{}", list,
                       text::grouped(added), text::grouped(entries.size() - added),
                       text::grouped(refused), text::counted(skipped, "title or header row"),
                       is_dry_run ? " (a dry run: nothing was written)" : ""));
    return Exit::done;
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
                         "Text, CSV, Anki, JSON, KVTML or Hunspell; - reads stdin",
                         Completion::file},
            .options = {{"--dry-run", "Show what would happen, and write nothing",
                         into(&Options::dry_run)},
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
                         {"hangman -w french import anki.txt", "Into a list of its own"},
                         {"hangman import sheet.csv --column all --skip 1",
                          "Every column, without the headings"}},
            .run = run_import};
}

} // namespace hangman::cli
