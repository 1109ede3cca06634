#include "hangman/store/edits.hpp"

#include "hangman/words/audit.hpp"

#include <bitset>
#include <unordered_map>

namespace hangman::store {
namespace {

/// The entries that an edit names, each known by the place where it was first named.
class Named {
public:
    Named(text::Casing casing, std::size_t count) : casing_(casing) { places_.reserve(count); }

    /// Gives `place`, or an earlier one for the same entry.
    std::size_t insert(std::string_view word, std::size_t place) {
        const auto fingerprint = text::fingerprint(word, casing_);
        if (const auto earlier = find(word, fingerprint)) {
            return *earlier;
        }
        filter_.set(filter_bit(fingerprint));
        places_.emplace(fingerprint, std::pair(word, place));
        return place;
    }

    [[nodiscard]] std::optional<std::size_t> find(const words::Line& line) const {
        return line.parts.has_entry() && filter_[filter_bit(line.fingerprint)]
                   ? find(line.parts.word, line.fingerprint)
                   : std::nullopt;
    }

private:
    static constexpr std::size_t filter_bits = 1 << 16;
    static std::size_t filter_bit(text::Fingerprint fingerprint) {
        return static_cast<std::size_t>(fingerprint) % filter_bits;
    }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view word,
                                                  text::Fingerprint fingerprint) const {
        for (auto [it, end] = places_.equal_range(fingerprint); it != end; ++it) {
            const auto& [named, place] = it->second;
            if (named == word || text::identity(named, casing_) == text::identity(word, casing_)) {
                return place;
            }
        }
        return std::nullopt;
    }

    text::Casing casing_;
    std::bitset<filter_bits> filter_; ///< Spares most lines of a long list the map.
    std::unordered_multimap<text::Fingerprint, std::pair<std::string_view, std::size_t>> places_;
};

/// Keeps the line's indent, spelling and separator. A comment on it moves to the line above, as it
/// would otherwise become part of the clue.
std::string with_clue(const words::Line& line, const std::string& clue, std::string_view line_end) {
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
    Named named(file.casing(), entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (const std::size_t first = named.insert(entries[i].word, i); first != i) {
            additions[i] = {Outcome::already_there, entries[first]};
        }
    }
    for (auto lines = file.lines(); lines.next();) {
        const auto place = named.find(lines.line());
        if (!place || additions[*place].outcome != Outcome::added) {
            continue;
        }
        Addition& addition = additions[*place];
        addition = {Outcome::already_there, lines.line().parts.entry()};
        if (old_clue == OldClue::replace && addition.held.clue != entries[*place].clue) {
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
    Named named(file.casing(), unwanted.size());
    std::vector<bool> is_absent(unwanted.size());
    for (std::size_t i = 0; i < unwanted.size(); ++i) {
        is_absent[named.insert(unwanted[i], i)] = true;
    }
    Removal removal;
    for (auto lines = file.lines(); lines.next();) {
        if (const auto place = named.find(lines.line())) {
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
