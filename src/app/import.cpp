#include "hangman/app/import.hpp"

#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::app {
namespace {

importer::Imported read_source(const std::string& source, importer::ImportOptions options,
                               const os::Path& home) try {
    std::error_code unreadable;
    const store::WordStore list(store::locate_in_home(home, source), std::nullopt);
    const auto status = std::filesystem::status(source, unreadable);
    const bool is_list_name = source != "-" && source.find('/') == std::string::npos &&
                              (!exists(status) || is_directory(status)) &&
                              (!list.is_missing() || list.location().built_in);
    if (!is_list_name) {
        return importer::import_file(source, options);
    }
    options.format = options.format.value_or("words");
    const store::Location& location = list.location();
    return list.is_missing()
               ? importer::import_bytes(std::string(*location.built_in), source, options)
               : importer::import_file(location.path, options);
} catch (const importer::Unreadable& failure) {
    throw importer::Unreadable(fmt::format("{}\nNothing was imported", failure.what()));
}

void show_reading(const std::string& file, const importer::Imported& source,
                  const Reporter& report) {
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
                              "those letters their own in {}, add it with `hangman -w LIST edit`",
                              importer::shown_path(file),
                              importer::excerpt(text::trim(source.own_letters)),
                              store.location().shown()));
    }
}

void report_clues(const store::Additions& done, const words::EntryBatch& entries,
                  const Reporter& report) {
    using enum store::Addition;
    std::size_t filled = 0;
    std::size_t replaced = 0;
    std::size_t differing = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        differing += done.results[i] == clue_differs ? 1U : 0U;
        if (done.results[i] == clue_changed) {
            ++(done.existing(i, entries).clue.empty() ? filled : replaced);
        }
    }
    for (const auto& [count, sentence] : {std::pair(filled, messages::clues_filled),
                                          {replaced, messages::clues_replaced},
                                          {differing, messages::clues_differ}}) {
        if (count > 0) {
            report(sentence(count));
        }
    }
}

} // namespace

void import_entries(const store::Location& list, const ImportRequest& request,
                    const Reporter& report) {
    // The named encoding is the sources'. The list's own is told from its bytes.
    const store::WordStore store(list, std::nullopt);
    std::vector<importer::Imported> sources;
    sources.reserve(request.sources.size());
    for (const std::string& source : request.sources) {
        sources.push_back(read_source(source, request.options, list.home));
    }
    words::EntryBatch entries;
    std::size_t refused = 0;
    std::size_t skipped = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        importer::Reading& reading = sources[i].reading;
        show_reading(request.sources[i], sources[i], report);
        warn_of_lost_letters(request.sources[i], sources[i], store);
        refused += reading.refused;
        skipped += reading.skipped;
        for (const words::Entry& entry : reading.entries) {
            entries.push_back(entry);
        }
    }
    if (request.section) {
        entries.put_all_in(*request.section);
    }

    const bool is_dry_run = request.commit == store::Commit::dry_run;
    const auto added =
        store.add(entries, request.old_clue, store::EditSummary::Kind::import, request.commit);
    const auto new_entries =
        static_cast<std::size_t>(std::ranges::count(added.results, store::Addition::added));
    if (added.created) {
        report((is_dry_run ? messages::would_create : messages::created)({{"list", list.shown()}}));
    }
    if (!added.new_sections.empty()) {
        report(messages::new_sections(
            added.new_sections.size(),
            {{"names", importer::excerpt(text::join(added.new_sections, ", "))}}));
    }
    for (std::size_t i = 0; i < entries.size() && !added.last_section.empty(); ++i) {
        if (entries[i].section.empty() && added.results[i] == store::Addition::added) {
            report(messages::joined_last_section({{"section", added.last_section}}));
            break;
        }
    }
    report_clues(added, entries, report);
    report_surprises(list, added, report);
    report((is_dry_run ? messages::would_import : messages::imported)(
        skipped, {{"list", list.shown()},
                  {"added", text::grouped(new_entries)},
                  {"there", text::grouped(entries.size() - new_entries)},
                  {"refused", text::grouped(refused)}}));
}

} // namespace hangman::app
