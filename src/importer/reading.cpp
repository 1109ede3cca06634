#include "hangman/importer/reading.hpp"

#include "hangman/log/log.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/sections.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// Text that is copied from a web page or a PDF has these where a line might break.
constexpr std::string_view soft_hyphen = "\u00AD";

/// A spreadsheet's cell may have line breaks, where a clue has spaces.
std::string on_one_line(std::string_view clue) {
    std::string joined;
    while (!clue.empty()) {
        if (const std::string_view line = text::trim(take_line(clue)); !line.empty()) {
            joined.append(joined.empty() ? "" : " ").append(line);
        }
    }
    return joined;
}

std::string_view without_outer_breaks(std::string_view word) {
    constexpr std::string_view blanks = " \t\r\n";
    word.remove_prefix(std::min(word.find_first_not_of(blanks), word.size()));
    return word.substr(0, word.find_last_not_of(blanks) + 1);
}

} // namespace

void Reading::add(std::size_t line, std::string_view word, std::string_view clue,
                  std::string_view section) {
    words::Entry entry = words::tidy(without_outer_breaks(word), on_one_line(clue));
    if (entry.word.find(soft_hyphen) != std::string::npos ||
        entry.clue.find(soft_hyphen) != std::string::npos) {
        const auto is_soft_hyphen = [](char32_t c) { return c == U'\u00AD'; };
        entry = words::tidy(text::without(entry.word, is_soft_hyphen),
                            text::without(entry.clue, is_soft_hyphen));
    }
    if (!section.empty()) {
        const std::string name = words::tidy("", on_one_line(section)).clue;
        entry.section = words::is_section_name(name) ? name : "";
    }
    if (entry.word.empty()) {
        refuse(line, entry.clue, "it has no word");
    } else if (const auto fault = words::fault_in(entry)) {
        refuse(line, entry.word, describe(*fault));
    } else {
        require_under_limit();
        entries.push_back(std::move(entry));
        lines.push_back(static_cast<std::uint32_t>(line));
    }
}

void Reading::add_line(std::size_t line, std::string_view text) {
    const words::LineParts parts = words::parse_line(text);
    if (parts.fault) {
        refuse(line, text, describe(*parts.fault));
    } else if (parts.has_entry()) {
        add(line, parts.word, parts.clue, heading_);
    } else if (const auto name = heading_in(parts)) {
        heading_ = *name;
    }
}

void Reading::refuse(std::size_t line, std::string_view row, std::string_view reason) {
    require_under_limit();
    if (++refused <= refusals_kept) {
        first_refusals.push_back(fmt::format(
            "{}{}: refused {}: {}", shown_, line == no_line ? "" : fmt::format(":{}", line),
            row.empty() ? "a row" : fmt::format("'{}'", excerpt(row)), reason));
    }
}

void Reading::warn_of_refusals(std::size_t count) const {
    count = std::min(count, first_refusals.size());
    for (std::size_t i = 0; i < count; ++i) {
        log::warn(first_refusals[i]);
    }
    if (refused > count) {
        log::warn(
            fmt::format("{}: {} refused", shown_, text::counted(refused - count, "more row")));
    }
}

void Reading::require_under_limit() const {
    if (entries.size() + refused >= most_rows) {
        throw Unreadable(fmt::format("{} has more than {} entries. Split it up", shown_,
                                     text::grouped(most_rows)));
    }
}

} // namespace hangman::importer
