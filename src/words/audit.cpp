#include "hangman/words/audit.hpp"

#include "hangman/text/script.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/clue_mask.hpp"
#include "hangman/words/junk.hpp"
#include "hangman/words/sections.hpp"
#include "words/near_miss.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace hangman::words {
namespace {

using Kind = Finding::Kind;
using text::Script;

std::optional<std::string_view> look_alike_name(Script script) {
    switch (script) {
    case Script::latin: return "Latin";
    case Script::greek: return "Greek";
    case Script::cyrillic: return "Cyrillic";
    default: return std::nullopt;
    }
}

/// Names two neighbouring letters from look-alike scripts.
std::optional<std::string> mixed_scripts(std::string_view word) {
    for (char32_t previous = 0; !word.empty();) {
        const char32_t current = text::next_char(word);
        if (text::is_letter(current) && previous != 0) {
            const auto before = look_alike_name(text::script_of(previous));
            const auto after = look_alike_name(text::script_of(current));
            if (before && after && before != after) {
                return fmt::format("{} {} with {} {}", *before, text::to_utf8({&previous, 1}),
                                   *after, text::to_utf8({&current, 1}));
            }
        }
        if (!text::is_mark(current)) {
            previous = text::is_letter(current) ? current : 0;
        }
    }
    return std::nullopt;
}

/// `junk` is what many of the list's entries look like.
void audit_entry(const FileLine& line, const std::optional<JunkFound>& junk,
                 std::vector<Finding>& findings) {
    const auto report = [&](Kind kind, std::string_view fault) {
        findings.push_back({line.number, kind, fmt::format("'{}' {}", line.parts.word, fault)});
    };
    if (!line.parts.clue.empty() && playable_clue(line.parts.entry()).empty()) {
        report(Kind::giveaway, "has a clue that only gives it away, and is never shown; reword it");
    }
    if (junk && junk->kind != Junk::garbled && looks_like(junk->kind, line.parts.word)) {
        report(Kind::junk,
               fmt::format("looks like {}; `hangman -w NEW import FILE` reads such lines",
                           describe(junk->kind).in(messages::english())));
    }
    if (text::is_ascii(line.text)) {
        return;
    }
    if (looks_like(Junk::garbled, line.parts.word) || looks_like(Junk::garbled, line.parts.clue)) {
        report(Kind::mojibake, "has garbled letters (mojibake, as Ã© for é); type them again");
    }
    if (const auto mix = mixed_scripts(line.parts.word)) {
        report(Kind::mixed_scripts, fmt::format("mixes scripts, {}; type it again in one", *mix));
    }
}

Finding duplicate_of(const FileLine& first, const FileLine& line) {
    const bool adds_text = !line.parts.comment.empty() ||
                           (!line.parts.clue.empty() && line.parts.clue != first.parts.clue);
    return {line.number, adds_text ? Kind::annotated_duplicate : Kind::duplicate,
            fmt::format("'{}' is a duplicate of line {}", line.parts.word, first.number)};
}

} // namespace

std::vector<Finding> audit(const WordList& list, const std::vector<std::string>& themes) {
    const auto junk = junk_in(list);
    // The key is where a line's word starts. Only the lines that are repeated later are kept.
    std::unordered_map<std::size_t, FileLine> first_lines;
    for (const Duplicate& duplicate : list.duplicates()) {
        first_lines.try_emplace(duplicate.first_start);
    }
    auto duplicate = list.duplicates().begin();
    std::vector<Finding> findings;
    std::size_t added_lines = 0;
    NearMisses near_misses(themes);
    for (LineScanner lines(list.text(), list.casing()); lines.next();) {
        FileLine line = lines.line();
        added_lines += list.has_added_headings && heading_in(line.parts) ? 1U : 0U;
        line.number -= added_lines;
        near_misses.follow(line, findings);
        if (line.parts.fault) {
            findings.push_back(
                {line.number, Kind::skipped,
                 fmt::format("skipped: {}", describe(*line.parts.fault).in(messages::english()))});
        }
        if (!line.parts.has_entry()) {
            continue;
        }
        const auto start = static_cast<std::size_t>(line.parts.word.data() - list.text().data());
        if (duplicate != list.duplicates().end() && duplicate->start == start) {
            findings.push_back(duplicate_of(first_lines[duplicate++->first_start], line));
            continue;
        }
        if (const auto first = first_lines.find(start); first != first_lines.end()) {
            first->second = line;
        }
        audit_entry(line, junk, findings);
    }
    return findings;
}

} // namespace hangman::words
