#include "hangman/store/edits.hpp"
#include "hangman/store/entry_index.hpp"
#include "hangman/words/sections.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace hangman::store {
namespace {

using words::SectionNumbers;

class Adder {
public:
    Adder(WordFile& file, const words::EntryBatch& entries, OldClue old_clue)
        : file_(file), entries_(entries), old_clue_(old_clue), index_(entries, file.casing()),
          sections_(file.casing()), done_{std::vector<Addition>(entries.size())} {}

    Additions run() {
        section_of_.reserve(entries_.size());
        index_.fill([&](std::size_t i, std::size_t place) { note_request(i, place); });
        index_.scan(file_.lines(),
                    [&](const words::FileLine& line, std::optional<std::size_t> place) {
                        read_line(line, place);
                    });
        done_.last_section = sections_.current_name();
        write();
        return std::move(done_);
    }

private:
    /// An entry, by its place in the index, and a section.
    using Key = std::pair<std::size_t, std::uint32_t>;

    /// An entry of the batch, and the place of the first that has its word.
    struct Request {
        std::uint32_t entry;
        std::uint32_t place;
    };

    /// A section that entries are to go in.
    struct Target {
        std::vector<Request> requests;
        std::optional<words::FileLine> last_line; ///< Its last entry, or else its heading.
    };

    void note_request(std::size_t i, std::size_t place) {
        const std::string_view name = entries_[i].section;
        const bool is_in_run = name == std::exchange(last_name_, name) && i > 0;
        const std::uint32_t section = is_in_run ? section_of_.back() : sections_.of(name);
        section_of_.push_back(section);
        auto first = request_for({place, section});
        if (!first) {
            first = (requests_[{place, section}] = i);
        }
        if (first != i) {
            set_result(i, Addition::repeated, entries_[*first]);
        } else if (section != SectionNumbers::top) {
            targets_[section].requests.push_back(
                {static_cast<std::uint32_t>(i), static_cast<std::uint32_t>(place)});
        }
    }

    /// Most requests are the first for their entry, so they need no map.
    [[nodiscard]] std::optional<std::size_t> request_for(const Key& key) const {
        if (key.second == section_of_[key.first]) {
            return key.first;
        }
        const auto found = requests_.find(key);
        return found == requests_.end() ? std::nullopt : std::optional(found->second);
    }

    void set_result(std::size_t request, Addition result, const words::EntryView& existing) {
        done_.results[request] = result;
        if (existing != done_.existing(request, entries_)) {
            done_.unlike.push_back(existing);
            done_.unlike_at.resize(entries_.size());
            done_.unlike_at[request] = static_cast<std::uint32_t>(done_.unlike.size());
        }
    }

    void read_line(const words::FileLine& line, std::optional<std::size_t> place) {
        if (sections_.follow(line)) {
            const auto target = targets_.find(sections_.current());
            target_ = target == targets_.end() ? nullptr : &target->second;
            if (target_ != nullptr && !target_->last_line) {
                target_->last_line = line;
            }
        } else if (target_ != nullptr && line.parts.has_entry()) {
            target_->last_line = line;
        }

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
        const Addition so_far = done_.results[request];
        if (sections_.current() == SectionNumbers::top
                ? so_far != Addition::added
                : !met_.emplace(request, sections_.current()).second) {
            return;
        }
        const std::string old_clue =
            line.parts.clue.empty() ? std::string() : line.parts.entry().clue;
        const words::EntryView existing{line.parts.word, old_clue, sections_.current_name()};
        const std::string_view clue = entries_[request].clue;
        Addition result = Addition::already_there;
        if (clue != existing.clue && (!clue.empty() || old_clue_ == OldClue::replace)) {
            result = existing.clue.empty() || old_clue_ != OldClue::fill ? Addition::clue_changed
                                                                         : Addition::clue_differs;
        }
        if (result == Addition::clue_changed && !std::exchange(is_rewritten, true)) {
            rewrites_.emplace_back(line, words::copy_of({existing.word, clue}));
        }
        if (result > so_far) {
            set_result(request, result, existing);
        } else if (result == Addition::clue_changed && !existing.clue.empty()) {
            done_.more_replaced.emplace(request, copy_of(existing));
        }
    }

    /// An entry that joins another section brings its clue along.
    void for_each_new_line(const Target& target, const auto& use) {
        for (const Request& request : target.requests) {
            words::EntryView entry = entries_[request.entry];
            const auto known = known_clues_.find(request.place);
            if (entry.clue.empty() && old_clue_ != OldClue::replace &&
                known != known_clues_.end()) {
                entry.clue = done_.clues_brought[request.entry] = known->second;
            }
            if (done_.results[request.entry] == Addition::added) {
                use(words::format_line(entry));
            }
        }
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
            const words::FileLine& last = *target->last_line;
            for_each_new_line(*target,
                              [&](const std::string& line) { file_.insert_after(last, line); });
        }
        rewrite_up_to(SIZE_MAX);
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (done_.results[i] == Addition::added && section_of_[i] == SectionNumbers::top) {
                const words::EntryView entry = entries_[i];
                file_.append(entry.clue.empty() ? entry.word
                                                : std::string_view(words::format_line(entry)));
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
        done_.new_sections.emplace_back(entries_[target.requests.front().entry].section);
        file_.append(words::format_heading(done_.new_sections.back()));
        for_each_new_line(target, [&](const std::string& line) { file_.append(line); });
    }

    WordFile& file_;
    const words::EntryBatch& entries_;
    OldClue old_clue_;
    EntryIndex index_;
    SectionNumbers sections_;
    Additions done_;

    std::map<Key, std::size_t> requests_;
    std::vector<std::uint32_t> section_of_; ///< For each entry of the batch.
    std::string_view last_name_;            ///< The section of the last entry that was noted.
    std::map<std::uint32_t, Target> targets_;
    Target* target_ = nullptr; ///< That of the line being read.
    std::set<Key> met_;        ///< A request, and a section in which its entry has been found.
    std::map<std::size_t, std::string> known_clues_;
    std::vector<std::pair<words::FileLine, words::Entry>> rewrites_;
};

} // namespace

Additions add_entries(WordFile& file, const words::EntryBatch& entries, OldClue old_clue) {
    return Adder(file, entries, old_clue).run();
}

} // namespace hangman::store
