#include "hangman/app/import.hpp"

#include "app/column_picker.hpp"
#include "hangman/app/encoding_question.hpp"
#include "hangman/importer/importer.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/replace.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::app {
namespace {

/// The options that the person's answer adds, or nullopt if they gave none.
using Answer = std::optional<importer::ImportOptions>;

/// Lets the person choose a reading, from the offers or by its columns.
Answer ask_reading(const importer::Ambiguous& doubt, const std::function<Answer()>& pick,
                   const Dialog& dialog) {
    Menu menu{.title = messages::which_reading()};
    for (const importer::Offer& offer : doubt.offers) {
        menu.items.push_back({.label = offer.label,
                              .detail = messages::entries(offer.entries),
                              .preview = offer.preview});
    }
    menu.items.push_back({messages::pick_columns()});
    while (const auto chosen = dialog.choose(doubt.question, menu)) {
        if (auto options = *chosen < doubt.offers.size() ? doubt.offers[*chosen].options : pick()) {
            return options;
        }
    }
    return std::nullopt;
}

/// Each answer adds to the options, and the file is read again with those.
importer::Reading read_asking(std::string_view bytes, const os::Path& path,
                              importer::ImportOptions options, ColumnSource columns,
                              const Dialog& dialog) {
    const auto pick = [&] { return pick_columns(bytes, path, options, dialog); };
    for (Answer answer;; options = options.with(*answer)) {
        try {
            if (columns == ColumnSource::found) {
                return importer::import_bytes(bytes, path, options);
            }
            answer = pick();
            columns = ColumnSource::found;
        } catch (const os::NotUtf8& failure) {
            answer = importer::ImportOptions{
                .encoding = dialog.choose ? ask_encoding(failure, dialog) : throw};
        } catch (const importer::Ambiguous& doubt) {
            answer = dialog.choose ? ask_reading(doubt, pick, dialog) : throw;
        }
        if (!answer) {
            throw os::Unreadable(messages::no_reading_chosen());
        }
    }
}

importer::Reading read_source(const std::string& source, const ImportRequest& request,
                              const os::Path& home, const Dialog& dialog) try {
    importer::ImportOptions options = request.options;
    options.no_sections = options.no_sections || request.section;
    if (request.text) {
        return read_asking(*request.text, source, options, request.columns, dialog);
    }
    std::error_code unreadable;
    const store::WordStore list(store::locate_in_home(home, source));
    const auto status = std::filesystem::status(source, unreadable);
    const bool is_list_name = source != "-" && source.find('/') == std::string::npos &&
                              (!exists(status) || is_directory(status)) &&
                              (!list.is_missing() || list.location().built_in);
    if (!is_list_name) {
        return read_asking(os::read_bytes(source), source, options, request.columns, dialog);
    }
    options.format = options.format.value_or("words");
    const store::Location& location = list.location();
    return list.is_missing()
               ? read_asking(*location.built_in, source, options, request.columns, dialog)
               : read_asking(os::read_bytes(location.path), location.path, options, request.columns,
                             dialog);
} catch (const os::Unreadable& failure) {
    throw os::Unreadable(fmt::format("{}\nNothing was imported", failure.what()));
}

void show_reading(const std::string& file, const importer::Reading& reading, const Dialog& dialog) {
    constexpr std::size_t entries_shown = 5;
    constexpr std::size_t most_named = 10;
    dialog.report(fmt::format("Read {}{} as {}: {}", os::shown_path(file),
                              reading.encoding.empty() ? "" : " (" + reading.encoding + ")",
                              reading.how,
                              text::counted(reading.entries.size(), "entry", "entries")));
    for (const std::string& line : reading.preview(entries_shown)) {
        dialog.report("  " + line);
    }
    if (reading.entries.size() > entries_shown) {
        dialog.report("  ...");
    }
    if (const std::span all(reading.left_out); !all.empty()) {
        dialog.report(fmt::format(
            "Left out {}{}", text::join(all.first(std::min(all.size(), most_named)), ", "),
            all.size() > most_named ? fmt::format(" and {} more", all.size() - most_named) : ""));
    }
    std::ranges::for_each(reading.messages(importer::Reading::refusals_kept), dialog.warn);
}

/// Warns that a source's `# letters:` line is not imported. Such a line changes how every entry of
/// a list is played, so only a new list takes it, from the first source.
void warn_of_lost_letters(const std::string& file, const std::string& letters,
                          const store::WordStore& store, const Reporter& warn) {
    const text::Alphabet wanted(letters, text::Accents::lenient);
    if (wanted.own_letters().empty()) {
        return;
    }
    text::Alphabet held;
    if (!store.is_missing() || store.location().built_in) {
        held = store.read().alphabet(text::Accents::lenient);
    }
    if (!std::ranges::all_of(wanted.own_letters(), [&](const text::Letter& letter) {
            return std::ranges::count(held.own_letters(), letter) > 0;
        })) {
        warn(fmt::format("{} has the line `# letters: {}`, which is not imported. To make "
                         "those letters their own in {}, add it with `hangman -w LIST edit`",
                         os::shown_path(file), importer::excerpt(text::trim(letters)),
                         store.location().shown()));
    }
}

void append(words::EntryBatch& all, words::EntryBatch more) {
    if (all.empty()) {
        all = std::move(more);
        return;
    }
    for (std::size_t i = 0; i < more.size(); ++i) {
        all.push_back(more[i]);
    }
}

void report_clues(const store::Additions& done, const words::EntryBatch& entries,
                  const Reporter& report) {
    using enum store::Addition;
    std::size_t filled = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        filled +=
            done.results[i] == clue_changed && done.in_list(i, entries).clue.empty() ? 1U : 0U;
    }
    for (const auto& [i, line] : done.more_changed) {
        filled += line.clue.empty() ? 1U : 0U;
    }
    for (const auto& [count, sentence] :
         {std::pair(filled, messages::clues_filled),
          {done.count(clue_changed) + done.more_changed.size() - filled, messages::clues_replaced},
          {done.count(clue_differs), messages::clues_differ},
          {done.count(repeat_differs), messages::repeats_differ}}) {
        if (count > 0) {
            report(sentence(count));
        }
    }
}

} // namespace

Import::Import(ImportRequest request, const os::Path& home, Dialog dialog)
    : request_(std::move(request)), dialog_(std::move(dialog)) {
    std::vector<importer::Reading> readings;
    readings.reserve(request_.sources.size());
    for (const std::string& source : request_.sources) {
        readings.push_back(read_source(source, request_, home, dialog_));
    }
    first_size_ = readings.at(0).entries.size();
    for (const auto& [label, value] :
         {std::pair("# letters: ", readings[0].own_letters), {"# theme: ", readings[0].theme}}) {
        if (!text::trim(value).empty()) {
            settings_.push_back(label +
                                text::printable(text::trim(text::replace_all(value, "\t", " "))));
        }
    }
    for (std::size_t i = 0; i < readings.size(); ++i) {
        importer::Reading& reading = readings[i];
        show_reading(request_.sources[i], reading, dialog_);
        refused_ += reading.refused;
        skipped_ += reading.skipped;
        letters_.push_back(reading.own_letters);
        append(entries_, std::move(reading.entries));
    }
    if (request_.section) {
        entries_.put_all_in(*request_.section);
    }
}

std::optional<words::Entry> Import::last_entry() const {
    return entries_.empty() ? std::nullopt
                            : std::optional(words::copy_of(entries_[entries_.size() - 1]));
}

void Import::merge_into(const store::WordStore& store) const {
    const Reporter& report = dialog_.report;
    const store::Location& list = store.location();
    const bool is_dry_run = request_.commit == store::Commit::dry_run;
    // Files with nothing in them make no list.
    const auto added =
        entries_.empty() ? store::WordStore::Added()
                         : store.add(entries_, request_.old_clue, store::EditSummary::Kind::import,
                                     request_.commit, settings_);
    const std::size_t new_entries = added.count(store::Addition::added);
    for (std::size_t i = added.created ? 1 : 0; i < letters_.size(); ++i) {
        warn_of_lost_letters(request_.sources[i], letters_[i], store, dialog_.warn);
    }
    // A later file may well repeat an earlier one, so only the first tells of a wrong column.
    const auto repeats =
        std::ranges::count(std::span(added.results).first(first_size_), store::Addition::repeated);
    if (const auto warning = importer::warning_of_repeats(
            request_.sources[0], static_cast<std::size_t>(repeats), first_size_)) {
        dialog_.warn(*warning);
    }
    if (added.created) {
        report((is_dry_run ? messages::would_create : messages::created)({{"list", list.shown()}}));
    }
    if (!added.new_sections.empty()) {
        report(messages::new_sections(
            added.new_sections.size(),
            {{"names", importer::excerpt(text::join(added.new_sections, ", "))}}));
    }
    for (std::size_t i = 0; i < entries_.size() && !added.last_section.empty(); ++i) {
        if (entries_.section(i).empty() && added.results[i] == store::Addition::added) {
            report(messages::joined_last_section({{"section", added.last_section}}));
            break;
        }
    }
    report_clues(added, entries_, report);
    report_surprises(list, added, report);
    report((is_dry_run ? messages::would_import : messages::imported)(
        skipped_, {{"list", list.shown()},
                   {"added", messages::grouped(new_entries)},
                   {"there", messages::grouped(entries_.size() - new_entries)},
                   {"refused", messages::grouped(refused_)}}));
}

} // namespace hangman::app
