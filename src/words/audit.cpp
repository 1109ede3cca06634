#include "hangman/words/audit.hpp"

#include "hangman/text/script.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/clue_mask.hpp"
#include "hangman/words/line_scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace hangman::words {
namespace {

using Kind = Finding::Kind;
using text::Script;

/// Detects UTF-8 that was read as Windows-1252: the character for a common lead byte,
/// then one for a continuation byte.
bool has_mojibake(std::string_view field) {
    constexpr std::u32string_view leads = U"ÂÃÄÅÎÏÐÑ";
    constexpr std::u32string_view tails = U"€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ";
    for (char32_t previous = 0; !field.empty();) {
        const char32_t current = text::next_char(field);
        if ((previous == U'â' && current == U'€') || (previous == U'ï' && current == U'»') ||
            (previous > 0x7F && leads.find(previous) != std::u32string_view::npos &&
             ((current >= 0xA0 && current <= 0xBF) ||
              tails.find(current) != std::u32string_view::npos))) {
            return true;
        }
        previous = current;
    }
    return false;
}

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

void audit_entry(const FileLine& line, std::vector<Finding>& findings) {
    const auto report = [&](Kind kind, std::string_view fault) {
        findings.push_back({line.number, kind, fmt::format("'{}' {}", line.parts.word, fault)});
    };
    if (!line.parts.clue.empty() && mask_answer(line.parts.entry())) {
        report(Kind::giveaway, "has a clue that gives it away; reword the clue");
    }
    if (text::is_ascii(line.text)) {
        return;
    }
    if (has_mojibake(line.parts.word) || has_mojibake(line.parts.clue)) {
        report(Kind::mojibake, "has garbled letters (mojibake, as Ã© for é); type them again");
    }
    if (const auto mix = mixed_scripts(line.parts.word)) {
        report(Kind::mixed_scripts, fmt::format("mixes scripts, {}; type it again in one", *mix));
    }
}

/// The list holds the first of each entry, so a line that it doesn't point into is a duplicate.
/// Lines must come in order. `next` is the first entry of the list that is still to be met.
bool is_duplicate(const FileLine& line, const WordList& list, Index& next) {
    const bool is_first = next < list.size() && list.word(next).data() == line.parts.word.data();
    next += is_first ? 1 : 0;
    return !is_first;
}

struct FirstOccurrence {
    std::size_t line = 0;
    std::string_view clue;
};

/// Returns an empty slot for each entry that has duplicates. They are few, so the map stays small.
std::unordered_map<text::Fingerprint, FirstOccurrence> repeated_entries(const WordList& list) {
    std::unordered_map<text::Fingerprint, FirstOccurrence> repeated;
    Index next = 0;
    for (LineScanner lines(list.text(), list.casing()); lines.next();) {
        if (lines.line().parts.has_entry() && is_duplicate(lines.line(), list, next)) {
            repeated.try_emplace(lines.line().fingerprint);
        }
    }
    return repeated;
}

Finding duplicate_of(const FirstOccurrence& first, const FileLine& line) {
    const bool adds_text =
        !line.parts.comment.empty() || (!line.parts.clue.empty() && line.parts.clue != first.clue);
    return {line.number, adds_text ? Kind::annotated_duplicate : Kind::duplicate,
            fmt::format("'{}' is a duplicate of line {}", line.parts.word, first.line)};
}

} // namespace

std::vector<Finding> audit(const WordList& list) {
    auto repeated = repeated_entries(list);
    Index next = 0;
    std::vector<Finding> findings;
    for (LineScanner lines(list.text(), list.casing()); lines.next();) {
        const FileLine& line = lines.line();
        if (line.parts.fault) {
            findings.push_back({line.number, Kind::skipped,
                                fmt::format("skipped: {}", describe(*line.parts.fault))});
        } else if (line.parts.has_entry() && is_duplicate(line, list, next)) {
            findings.push_back(duplicate_of(repeated.at(line.fingerprint), line));
        } else if (line.parts.has_entry()) {
            if (const auto slot = repeated.find(line.fingerprint); slot != repeated.end()) {
                slot->second = {line.number, line.parts.clue};
            }
            audit_entry(line, findings);
        }
    }
    return findings;
}

} // namespace hangman::words
