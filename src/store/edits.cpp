#include "hangman/store/edits.hpp"

#include "hangman/words/audit.hpp"

#include <bit>

namespace hangman::store {
namespace {

/// Maps each entry that an edit names to the place where it was first named. It is a flat table,
/// as the standard map's nodes would be a third of the time of a large import.
class EntryIndex {
public:
    /// Even for one word the table is large, so that nearly every line meets an empty slot.
    EntryIndex(text::Casing casing, std::size_t count)
        : casing_(casing), slots_(std::bit_ceil(2 * count + 1024)) {
        words_.reserve(count);
    }

    /// Returns the word's place, or the earlier place of the same entry.
    std::size_t insert(std::string_view word) {
        const auto fingerprint = text::fingerprint(word, casing_);
        Slot& slot = slots_[slot_for(word, fingerprint)];
        if (slot.place == vacant) {
            slot = {fingerprint, words_.size()};
        }
        words_.push_back(word);
        return slot.place;
    }

    [[nodiscard]] std::optional<std::size_t> find(const words::FileLine& line) const {
        const std::size_t place = line.parts.has_entry()
                                      ? slots_[slot_for(line.parts.word, line.fingerprint)].place
                                      : vacant;
        return place == vacant ? std::nullopt : std::optional(place);
    }

private:
    static constexpr std::size_t vacant = SIZE_MAX;
    struct Slot {
        text::Fingerprint fingerprint{};
        std::size_t place = vacant;
    };

    /// Returns the entry's slot, or the vacant one where it would go.
    [[nodiscard]] std::size_t slot_for(std::string_view word, text::Fingerprint fingerprint) const {
        for (auto at = static_cast<std::size_t>(fingerprint);; ++at) {
            at &= slots_.size() - 1;
            const Slot& slot = slots_[at];
            if (slot.place == vacant || (slot.fingerprint == fingerprint &&
                                         text::is_same_entry(words_[slot.place], word, casing_))) {
                return at;
            }
        }
    }

    text::Casing casing_;
    std::vector<Slot> slots_;
    std::vector<std::string_view> words_;
};

/// Keeps the line's indent, spelling and separator. A comment on it moves to the line above, as it
/// would otherwise become part of the clue.
std::string with_clue(const words::FileLine& line, const std::string& clue,
                      std::string_view line_end) {
    const words::LineParts& parts = line.parts;
    const auto before = [&](std::string_view part) {
        return std::string(line.text.data(), part.data());
    };
    if (!parts.clue.empty() && !clue.empty()) {
        return before(parts.clue) + clue;
    }
    const std::string indent = before(parts.word);
    const std::string entry = indent + words::format_line({std::string(parts.word), clue});
    return parts.comment.empty() ? entry
                                 : (indent + std::string(parts.comment)).append(line_end) + entry;
}

} // namespace

std::vector<Addition> add_entries(WordFile& file, std::span<const words::Entry> entries,
                                  OldClue old_clue) {
    using Outcome = Addition::Outcome;
    std::vector<Addition> additions(entries.size());
    EntryIndex index(file.casing(), entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (const std::size_t first = index.insert(entries[i].word); first != i) {
            additions[i] = {Outcome::already_there, entries[first]};
        }
    }
    for (auto lines = file.lines(); lines.next();) {
        const auto place = index.find(lines.line());
        if (!place || additions[*place].outcome != Outcome::added) {
            continue;
        }
        Addition& addition = additions[*place];
        addition = {Outcome::already_there, lines.line().parts.entry()};
        if (old_clue == OldClue::replace && addition.existing.clue != entries[*place].clue) {
            addition.outcome = Outcome::clue_changed;
            file.replace(lines.line(),
                         with_clue(lines.line(), entries[*place].clue, file.line_end()));
        }
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (additions[i].outcome == Outcome::added) {
            file.append(words::format_line(entries[i]));
        }
    }
    return additions;
}

Removal remove_entries(WordFile& file, std::span<const std::string> unwanted) {
    EntryIndex index(file.casing(), unwanted.size());
    std::vector<bool> is_absent(unwanted.size());
    for (const std::string& word : unwanted) {
        is_absent[index.insert(word)] = true;
    }
    Removal removal;
    for (auto lines = file.lines(); lines.next();) {
        if (const auto place = index.find(lines.line())) {
            is_absent[*place] = false;
            removal.removed.push_back(lines.line().parts.entry());
            file.erase(lines.line());
        }
    }
    for (std::size_t i = 0; i < unwanted.size(); ++i) {
        if (is_absent[i]) {
            removal.absent.push_back(unwanted[i]);
        }
    }
    return removal;
}

Repair repair(WordFile& file) {
    Repair done;
    if (!file.encoding().is_utf8()) {
        done.converted_from = file.encoding().name;
        file.convert_to_utf8();
    }
    auto lines = file.lines();
    for (const words::Finding& finding : words::audit(words::WordList(std::string(file.text())))) {
        while (lines.line().number < finding.line) {
            lines.next();
        }
        if (finding.kind == words::Finding::Kind::duplicate) {
            file.erase(lines.line());
            ++done.dropped;
        } else if (!finding.needs_judgement()) {
            file.replace(lines.line(), "# " + std::string(lines.line().text));
            ++done.commented_out;
        }
    }
    return done;
}

} // namespace hangman::store
