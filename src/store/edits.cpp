#include "hangman/store/edits.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/audit.hpp"
#include "hangman/words/sections.hpp"
#include "store/scan.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace hangman::store {
namespace {

/// Calls `use(line, place, sections)` for each line in `scope` that has the word in some place of
/// `wanted`. Returns the entries that no such line has.
words::EntryBatch for_each_line_of(const words::EntryBatch& wanted, const WordFile& file,
                                   const Scope& scope, const auto& use) {
    words::SectionNumbers sections(file.casing());
    const std::uint32_t section = sections.of(scope.value_or(""));
    std::vector<bool> is_absent(wanted.size());
    const auto note = [&](std::size_t, std::size_t first) { is_absent[first] = true; };
    const auto read_line = [&](const words::FileLine& line, std::optional<std::size_t> place) {
        sections.follow(line);
        if (place && (!scope || sections.current() == section)) {
            is_absent[*place] = false;
            use(line, *place, sections);
        }
    };
    scan_for(wanted, file, note, read_line);
    words::EntryBatch absent;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (is_absent[i]) {
            absent.push_back(wanted[i]);
        }
    }
    return absent;
}

/// A duplicate of a section's `first` line is not shown, so it keeps a clue of its own. One with a
/// spelling of its own too is another word, as `Essen` is below `essen`.
words::Entry corrected(const words::Entry& line, const words::Entry& first,
                       const Correction& correction) {
    const bool has_own_clue = !line.clue.empty() && line.clue != first.clue;
    const bool keeps_word =
        correction.new_word == first.word || (has_own_clue && line.word != first.word);
    return {keeps_word ? line.word : correction.new_word,
            has_own_clue ? line.clue : correction.clue.value_or(line.clue)};
}

} // namespace

Removal remove_entries(WordFile& file, const words::EntryBatch& unwanted, const Scope& scope) {
    Removal removal;
    removal.removed.reserve(unwanted.size(), file.text().size());
    const auto remove = [&](const words::FileLine& line, std::size_t, const auto& sections) {
        removal.removed.push_back(sections.entry_on(line));
        file.erase(line);
    };
    removal.absent = for_each_line_of(unwanted, file, scope, remove);
    return removal;
}

std::vector<words::Entry> correct_entry(WordFile& file, const Correction& correction) {
    std::vector<words::Entry> before;
    std::map<std::uint32_t, words::Entry> with_old; // It has each section's first line.
    std::set<std::uint32_t> with_new;
    const auto correct = [&](const words::FileLine& line, std::size_t place, const auto& sections) {
        if (place != 0) {
            with_new.insert(sections.current());
            return;
        }
        const words::Entry old = sections.entry_on(line);
        const auto [first, is_first] = with_old.try_emplace(sections.current(), old);
        if (is_first) {
            before.push_back(old);
        }
        const words::Entry after = corrected(old, first->second, correction);
        if (after != line.parts.entry()) {
            file.rewrite(line, after);
        }
    };
    const words::EntryBatch old_and_new{{correction.old_word}, {correction.new_word}};
    for_each_line_of(old_and_new, file, correction.scope, correct);
    if (std::ranges::any_of(with_old, [&](auto& old) { return with_new.contains(old.first); })) {
        throw EditRefused(messages::would_duplicate(
            {{"word", correction.new_word}, {"old", before.front().word}, {"list", file.shown()}}));
    }
    return before;
}

Repair repair(WordFile& file, Mending mending) {
    Repair done;
    if (!file.encoding().is_utf8()) {
        done.converted_from = file.encoding().name;
        file.convert_to_utf8();
    }
    auto findings = mending == Mending::all
                        ? words::audit(words::WordList(std::string(file.text())))
                        : std::vector<words::Finding>();
    std::erase_if(findings, std::mem_fn(&words::Finding::needs_judgement));
    auto finding = findings.begin();
    for (auto lines = file.lines(); lines.next();) {
        const words::FileLine& line = lines.line();
        const bool is_faulty = finding != findings.end() && finding->line == line.number;
        const bool is_text = text::is_utf8_text(line.text);
        if (is_faulty && (finding++)->kind == words::Finding::Kind::duplicate) {
            file.erase(line);
            ++done.dropped;
        } else if (is_faulty || (!is_text && line.parts.fault)) {
            file.replace(line,
                         "# " + (is_text ? std::string(line.text) : text::printable(line.text)));
            ++done.commented_out;
        } else if (!is_text) { // Only its comment has bad bytes.
            const std::size_t comment = line.text.find(line.parts.comment);
            file.replace(line, std::string(line.text.substr(0, comment)) +
                                   text::printable(line.text.substr(comment)));
        }
    }
    return done;
}

} // namespace hangman::store
