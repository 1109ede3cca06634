#include "hangman/store/edits.hpp"
#include "hangman/store/entry_index.hpp"
#include "hangman/words/sections.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace hangman::store {
namespace {

using Outcome = Addition::Outcome;
using words::SectionNumbers;

class Adder {
public:
    Adder(WordFile& file, std::span<const words::Entry> entries, OldClue old_clue)
        : file_(file), entries_(entries), old_clue_(old_clue),
          index_(file.casing(), entries.size()), sections_(file.casing()),
          done_{std::vector<Addition>(entries.size())} {}

    Additions run() {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            note_request(i);
        }
        for (auto lines = file_.lines(); lines.next();) {
            read_line(lines.line());
        }
        done_.last_section = sections_.current_name();
        write();
        return std::move(done_);
    }

private:
    /// An entry, by its place in the index, and a section.
    using Key = std::pair<std::size_t, std::uint32_t>;

    /// A section that entries are to go in.
    struct Target {
        std::vector<std::size_t> requests;
        std::optional<words::FileLine> last_line; ///< Its last entry, or else its heading.
    };

    void note_request(std::size_t i) {
        const words::Entry& entry = entries_[i];
        const std::size_t place = index_.insert(entry.word);
        const std::uint32_t section = sections_.of(entry.section);
        auto first = request_for({place, section});
        if (!first) {
            first = (requests_[{place, section}] = i);
        }
        if (first != i) {
            done_.results[i] = {Outcome::already_there, entries_[*first]};
        } else if (section != SectionNumbers::top) {
            targets_[section].requests.push_back(i);
            places_.emplace(i, place);
        }
    }

    /// Most requests are the first for their entry and name no section, so they need no map.
    [[nodiscard]] std::optional<std::size_t> request_for(const Key& key) const {
        if (key.second == SectionNumbers::top && entries_[key.first].section.empty()) {
            return key.first;
        }
        const auto found = requests_.find(key);
        return found == requests_.end() ? std::nullopt : std::optional(found->second);
    }

    void read_line(const words::FileLine& line) {
        if (sections_.follow(line)) {
            const auto target = targets_.find(sections_.current());
            target_ = target == targets_.end() ? nullptr : &target->second;
            if (target_ != nullptr && !target_->last_line) {
                target_->last_line = line;
            }
        } else if (target_ != nullptr && line.parts.has_entry()) {
            target_->last_line = line;
        }
        const auto place = index_.find(line);
        if (!place) {
            return;
        }
        if (!targets_.empty() && !line.parts.clue.empty()) {
            known_clues_.try_emplace(*place, line.parts.entry().clue);
        }
        bool is_rewritten = false;
        for (const std::uint32_t section : {sections_.current(), SectionNumbers::top}) {
            if (const auto request = request_for({*place, section})) {
                meet(*request, line, is_rewritten);
            }
        }
    }

    /// Only an entry's first line in each section counts, as in a WordList.
    void meet(std::size_t request, const words::FileLine& line, bool& is_rewritten) {
        Addition& result = done_.results[request];
        const bool is_first = result.outcome == Outcome::added;
        if (sections_.current() == SectionNumbers::top
                ? !is_first
                : !met_.emplace(request, sections_.current()).second) {
            return;
        }
        const words::Entry existing = sections_.entry_on(line);
        const std::string& clue = entries_[request].clue;
        Outcome outcome = Outcome::already_there;
        if (clue != existing.clue && (!clue.empty() || old_clue_ == OldClue::replace)) {
            outcome = existing.clue.empty() || old_clue_ != OldClue::fill ? Outcome::clue_changed
                                                                          : Outcome::clue_differs;
        }
        if (outcome == Outcome::clue_changed && !std::exchange(is_rewritten, true)) {
            rewrites_.emplace_back(line, words::Entry{existing.word, clue});
        }
        if (outcome > result.outcome) {
            result = {outcome, existing};
        } else if (outcome == Outcome::clue_changed && !existing.clue.empty()) {
            done_.more_replaced.emplace(request, existing);
        }
    }

    /// An entry that joins another section brings its clue along.
    std::vector<std::string> new_lines(const Target& target) {
        std::vector<std::string> lines;
        for (const std::size_t request : target.requests) {
            words::Entry entry = entries_[request];
            const auto known = known_clues_.find(places_.at(request));
            if (entry.clue.empty() && old_clue_ != OldClue::replace &&
                known != known_clues_.end()) {
                entry.clue = done_.clues_brought[request] = known->second;
            }
            if (done_.results[request].outcome == Outcome::added) {
                lines.push_back(words::format_line(entry));
            }
        }
        return lines;
    }

    void write() {
        std::map<std::size_t, const Target*> by_line;
        for (const auto& [section, target] : targets_) {
            if (target.last_line) {
                by_line[target.last_line->number] = &target;
            }
        }
        auto rewrite = rewrites_.begin();
        const auto rewrite_up_to = [&](std::size_t number) {
            for (; rewrite != rewrites_.end() && rewrite->first.number <= number; ++rewrite) {
                file_.rewrite(rewrite->first, rewrite->second);
            }
        };
        for (const auto& [number, target] : by_line) {
            rewrite_up_to(number);
            for (const std::string& line : new_lines(*target)) {
                file_.insert_after(*target->last_line, line);
            }
        }
        rewrite_up_to(SIZE_MAX);
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (done_.results[i].outcome == Outcome::added && entries_[i].section.empty()) {
                file_.append(words::format_line(entries_[i]));
            }
        }
        for (const auto& [section, target] : targets_) {
            if (!target.last_line) {
                append_section(target);
            }
        }
    }

    void append_section(const Target& target) {
        if (!file_.text().empty() || file_.is_changed()) {
            file_.append("");
        }
        done_.new_sections.push_back(entries_[target.requests.front()].section);
        file_.append(words::format_heading(done_.new_sections.back()));
        for (const std::string& line : new_lines(target)) {
            file_.append(line);
        }
    }

    WordFile& file_;
    std::span<const words::Entry> entries_;
    OldClue old_clue_;
    EntryIndex index_;
    SectionNumbers sections_;
    Additions done_;

    std::map<Key, std::size_t> requests_;
    std::map<std::size_t, std::size_t> places_; ///< Of each request that names a section.
    std::map<std::uint32_t, Target> targets_;
    Target* target_ = nullptr; ///< That of the line being read.
    std::set<Key> met_;        ///< A request, and a section in which its entry has been found.
    std::map<std::size_t, std::string> known_clues_;
    std::vector<std::pair<words::FileLine, words::Entry>> rewrites_;
};

} // namespace

Additions add_entries(WordFile& file, std::span<const words::Entry> entries, OldClue old_clue) {
    return Adder(file, entries, old_clue).run();
}

} // namespace hangman::store
