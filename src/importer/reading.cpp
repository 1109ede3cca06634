#include "hangman/importer/reading.hpp"

#include "hangman/importer/sample.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/sections.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// A spreadsheet's cell may have line breaks and tabs, where a clue has spaces.
std::string on_one_line(std::string_view clue) {
    std::string joined;
    while (!clue.empty()) {
        if (const std::string_view line = text::trim(take_line(clue)); !line.empty()) {
            joined.append(joined.empty() ? "" : " ").append(line);
        }
    }
    std::ranges::replace(joined, '\t', ' ');
    return joined;
}

std::string_view without_outer_breaks(std::string_view word) {
    const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!word.empty() && is_blank(word.front())) {
        word.remove_prefix(1);
    }
    while (!word.empty() && is_blank(word.back())) {
        word.remove_suffix(1);
    }
    return word;
}

/// Text that is copied from a web page or a PDF has soft hyphens where a line might break.
std::string_view tidied(std::string_view field, std::string& buffer) {
    if (field.find("\u00AD") != std::string_view::npos) {
        field = buffer = text::without(field, [](char32_t c) { return c == U'\u00AD'; });
    }
    return text::trim(field);
}

} // namespace

void Reading::add(std::size_t line, const words::EntryView& entry) {
    if (entry.section != last_section_) {
        last_section_ = entry.section;
        const std::string name = on_one_line(entry.section);
        last_tidy_section_ = words::is_section_name(name) ? name : "";
    }
    if (entry.clue.empty() && words::is_plain_word(entry.word)) {
        keep(line, {entry.word, {}, last_tidy_section_});
        return;
    }
    std::string word;
    std::string clue = entry.clue.empty() ? std::string() : on_one_line(entry.clue);
    const words::EntryView tidy{tidied(without_outer_breaks(entry.word), word), tidied(clue, clue),
                                last_tidy_section_};
    if (tidy.word.empty()) {
        refuse(line, tidy.clue, "it has no word");
    } else if (const auto fault = words::fault_in(tidy)) {
        refuse(line, tidy.word, describe(*fault).in(messages::english()));
    } else {
        keep(line, tidy);
    }
}

void Reading::keep(std::size_t line, const words::EntryView& entry) {
    if (entries.size() == most_rows) {
        throw Unreadable(fmt::format("{} has more than {} entries. Split it up", shown_,
                                     text::grouped(most_rows)));
    }
    entries.push_back(entry);
    lines.push_back(static_cast<std::uint32_t>(line));
}

void Reading::refuse(std::size_t line, std::string_view row, std::string_view reason) {
    if (++refused <= refusals_kept) {
        first_refusals.push_back(located(
            line, fmt::format("refused {}: {}",
                              row.empty() ? "a row" : fmt::format("'{}'", excerpt(row)), reason)));
    }
}

void Reading::warn(std::size_t line, std::string_view warning) {
    if (warnings.size() < refusals_kept) {
        warnings.push_back(located(line, warning));
    }
}

std::vector<std::string> Reading::messages(std::size_t most_refusals) const {
    std::vector<std::string> all = warnings;
    const std::size_t count = std::min(most_refusals, first_refusals.size());
    std::copy_n(first_refusals.begin(), count, std::back_inserter(all));
    if (refused > count) {
        all.push_back(located(0, text::counted(refused - count, "more row") + " refused"));
    }
    if (is_most(refused, refused + entries.size())) {
        all.push_back(located(0, fmt::format("most rows were refused ({} of {}), so it may have "
                                             "been misread. --format says how to read it",
                                             text::grouped(refused),
                                             text::grouped(refused + entries.size()))));
    }
    return all;
}

std::vector<std::string> Reading::preview(std::size_t count) const {
    std::vector<std::string> shown;
    for (std::size_t i = 0; i < entries.size() && shown.size() < count; ++i) {
        const words::EntryView entry = entries[i];
        shown.push_back(
            excerpt(words::format_line(entry)) +
            (entry.section.empty() ? "" : fmt::format("  [{}]", excerpt(entry.section))));
    }
    return shown;
}

std::string Reading::located(std::size_t line, std::string_view message) const {
    return line == 0 ? fmt::format("{}: {}", shown_, message)
                     : fmt::format("{}:{}: {}", shown_, line, message);
}

std::optional<std::string> warning_of_repeats(const os::Path& path, std::size_t repeats,
                                              std::size_t entries) {
    if (!is_most(repeats, entries)) {
        return std::nullopt;
    }
    return fmt::format("{}: most rows are duplicates ({} of {}). If the words are in another "
                       "column, name it with --column",
                       shown_path(path), text::grouped(repeats), text::grouped(entries));
}

} // namespace hangman::importer
