#include "hangman/importer/reading.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/alternatives.hpp"
#include "hangman/words/sections.hpp"
#include "importer/cell_text.hpp"
#include "importer/document.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// A spreadsheet's cell may have line breaks and tabs, and text that is copied from a web page or a
/// PDF has soft hyphens and marks of direction. These only lay the text out, and a word file has no
/// room for them.
std::string_view tidied(std::string_view field, std::string& buffer) {
    const auto may_start_one = [](char byte) {
        return byte == '\xC2' || byte == '\xE2' || (byte >= '\t' && byte <= '\r');
    };
    if (std::ranges::none_of(field, may_start_one)) {
        return text::trim(field);
    }
    const auto is_mark = [](char32_t c) {
        return c == 0xAD || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    };
    return buffer = on_one_line(text::without(field, is_mark));
}

/// Returns as much of a long clue as a word file holds, up to a space if it has one.
std::string start_of_clue(std::string_view clue) {
    const std::string start = text::to_utf8(
        text::to_chars(clue.substr(0, 4 * words::longest_clue)).substr(0, words::longest_clue - 3));
    return start.substr(0, start.rfind(' ')) + "...";
}

} // namespace

std::string_view Reading::tidy_section(std::string_view section) {
    if (section != last_section_) {
        last_section_ = section;
        std::string buffer;
        const std::string_view name = tidied(section, buffer);
        last_tidy_section_ = words::is_section_name(name) ? name : "";
    }
    return last_tidy_section_;
}

void Reading::add_plain(std::size_t line, std::string_view word, std::string_view section) {
    entries.push_back({word, {}, tidy_section(section)});
    lines.push_back(static_cast<std::uint32_t>(line));
}

void Reading::add(std::size_t line, const words::EntryView& entry) {
    words::EntryView tidy{entry.word, entry.clue, tidy_section(entry.section)};
    std::array<std::string, 2> buffers;
    if (!entry.clue.empty() || !words::is_plain_word(entry.word)) {
        tidy = {tidied(entry.word, buffers[0]), tidied(entry.clue, buffers[1]), tidy.section};
        if (tidy.word.empty()) {
            return refuse(line, tidy.clue, "it has no word");
        }
        auto fault = words::fault_in(tidy);
        if (fault == words::Fault::clue_too_long) {
            tidy.clue = buffers[1] = start_of_clue(tidy.clue);
            fault = words::fault_in(tidy);
            warn(line, fmt::format("the clue of '{}' is too long, and was cut short",
                                   excerpt(tidy.word)));
        }
        if (fault) {
            return refuse(line, tidy.word, describe(*fault).in(messages::english()));
        }
    }
    entries.push_back(tidy);
    lines.push_back(static_cast<std::uint32_t>(line));
}

void Reading::join_meanings() {
    std::vector<std::pair<text::Fingerprint, std::size_t>> order(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        order[i] = {text::fingerprint(entries.word(i)), i};
    }
    std::ranges::sort(order);
    std::map<std::size_t, std::string> joined;
    std::map<std::pair<std::string, std::string>, std::size_t> firsts;
    for (std::size_t at = 0; at < order.size(); ++at) {
        const auto [fingerprint, i] = order[at];
        if ((at == 0 || order[at - 1].first != fingerprint) &&
            (at + 1 == order.size() || order[at + 1].first != fingerprint)) {
            continue;
        }
        const auto [word, clue, section] = entries[i];
        const std::size_t first =
            firsts.try_emplace({text::identity(word), text::identity(section)}, i).first->second;
        std::string& all = joined[first];
        if (clue.empty() || words::has_meaning(all, clue)) {
            continue;
        }
        const std::string both = all + (all.empty() ? "" : "; ") + std::string(clue);
        if (words::fault_in({word, both})) {
            warn(lines[i], fmt::format("'{}' has no room for one more clue", excerpt(word)));
        } else {
            all = both;
        }
    }
    const words::EntryBatch before =
        joined.empty() ? words::EntryBatch() : std::exchange(entries, {});
    for (std::size_t i = 0; i < before.size(); ++i) {
        const auto found = joined.find(i);
        const auto [word, clue, section] = before[i];
        entries.push_back({word, found == joined.end() ? clue : found->second, section});
    }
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
    if (is_mostly_refused()) {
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

std::string excerpt(std::string_view text) {
    constexpr std::size_t columns = 70;
    const std::string start(text.substr(0, columns * 8));
    return text::shorten(text::printable(text::replace_all(start, "\t", "<TAB>")), columns);
}

} // namespace hangman::importer
