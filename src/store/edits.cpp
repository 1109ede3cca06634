#include "hangman/store/edits.hpp"

#include "hangman/text/display.hpp"
#include "hangman/words/audit.hpp"
#include "hangman/words/sections.hpp"
#include "store/entry_index.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace hangman::store {

Removal remove_entries(WordFile& file, const words::EntryBatch& unwanted, const Scope& scope) {
    EntryIndex index(unwanted, file.casing());
    std::vector<bool> is_absent(unwanted.size());
    index.fill([&](std::size_t, std::size_t first) { is_absent[first] = true; });
    words::SectionNumbers sections(file.casing());
    const std::uint32_t wanted = sections.of(scope.value_or(""));
    Removal removal;
    removal.removed.reserve(unwanted.size(), file.text().size());
    index.scan(file.lines(), [&](const words::FileLine& line, std::optional<std::size_t> place) {
        sections.follow(line);
        if (place && (!scope || sections.current() == wanted)) {
            is_absent[*place] = false;
            removal.removed.push_back(sections.entry_on(line));
            file.erase(line);
        }
    });
    for (std::size_t i = 0; i < unwanted.size(); ++i) {
        if (is_absent[i]) {
            removal.absent.push_back(unwanted[i]);
        }
    }
    return removal;
}

Corrected correct_entry(WordFile& file, const Correction& correction) {
    const words::EntryBatch spellings{{correction.old_word}, {correction.new_word}};
    EntryIndex index(spellings, file.casing());
    index.fill([](std::size_t, std::size_t) {});
    constexpr std::size_t old_place = 0;
    words::SectionNumbers sections(file.casing());
    const std::uint32_t wanted = sections.of(correction.scope.value_or(""));
    std::set<std::uint32_t> with_old;
    std::set<std::uint32_t> with_new;
    Corrected result;
    index.scan(file.lines(), [&](const words::FileLine& line, std::optional<std::size_t> place) {
        sections.follow(line);
        if (!place || (correction.scope && sections.current() != wanted)) {
            return;
        }
        (place == old_place ? with_old : with_new).insert(sections.current());
        if (place == old_place) {
            const words::Entry before = line.parts.entry();
            const words::Entry after{correction.new_word, correction.clue.value_or(before.clue)};
            result.before.push_back(sections.entry_on(line));
            if (after != before) {
                file.rewrite(line, after);
            }
        }
    });
    result.would_duplicate = std::ranges::any_of(
        with_old, [&](std::uint32_t section) { return with_new.contains(section); });
    return result;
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
