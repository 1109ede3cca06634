#include "hangman/store/edits.hpp"
#include "hangman/words/alternatives.hpp"
#include "hangman/words/sections.hpp"
#include "store/scan.hpp"

#include <functional>
#include <map>
#include <set>
#include <utility>

namespace hangman::store {
namespace {

using words::SectionNumbers;

class Adder {
public:
    Adder(WordFile& file, const words::EntryBatch& entries, OldClue old_clue)
        : file_(file), entries_(entries), old_clue_(old_clue), sections_(file.casing()),
          done_{std::vector<Addition>(entries.size())} {}

    Additions run() {
        section_of_.reserve(entries_.size());
        scan_for(entries_, file_, std::bind_front(&Adder::note_request, this),
                 std::bind_front(&Adder::read_line, this));
        done_.last_section = sections_.current_name();
        write();
        return std::move(done_);
    }

private:
    /// An entry, by the place of the first that has its word, and a section.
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

    /// What happens at one line of the file. The file takes its edits in the order of its lines.
    struct LineEdit {
        words::FileLine line;
        std::optional<words::Entry> rewritten;
        const Target* followed_by = nullptr;
    };

    void note_request(std::size_t i, std::size_t place) {
        const std::string_view name = entries_[i].section;
        const bool is_in_run = name == std::exchange(last_name_, name) && i > 0;
        const std::uint32_t section = is_in_run ? section_of_.back() : sections_.of(name);
        section_of_.push_back(section);
        const std::size_t first = section == section_of_[place]
                                      ? place
                                      : requests_.try_emplace({place, section}, i).first->second;
        if (first != i) {
            note_repeat(i, first);
        } else if (section != SectionNumbers::top) {
            targets_[section].requests.push_back(
                {static_cast<std::uint32_t>(i), static_cast<std::uint32_t>(place)});
        }
    }

    /// Of the entries that ask for one word in one section, the first that has a clue gives it.
    void note_repeat(std::size_t i, std::size_t first) {
        const std::string_view clue = entries_[i].clue;
        if (!clue.empty() && entries_[first].clue.empty()) {
            clue_givers_.try_emplace(first, i);
        }
        const words::EntryView earlier = entries_[clue_giver(first)];
        const bool is_kept = clue.empty() || words::has_meaning(earlier.clue, clue);
        set_result(i, is_kept ? Addition::repeated : Addition::clue_differs, earlier);
    }

    [[nodiscard]] std::size_t clue_giver(std::size_t request) const {
        const auto found = clue_givers_.find(request);
        return found == clue_givers_.end() ? request : found->second;
    }

    /// Returns the first entry of the batch that asks for this word in this section. Most are also
    /// the first with their word, and those are kept out of `requests_` to save memory.
    [[nodiscard]] std::optional<std::size_t> request_for(const Key& key) const {
        if (key.second == section_of_[key.first]) {
            return key.first;
        }
        const auto found = requests_.find(key);
        return found == requests_.end() ? std::nullopt : std::optional(found->second);
    }

    void set_result(std::size_t request, Addition result, const words::EntryView& existing) {
        done_.results[request] = result;
        if (existing != done_.in_list(request, entries_)) {
            done_.unlike.push_back(existing);
            done_.unlike_at.resize(entries_.size());
            done_.unlike_at[request] = static_cast<std::uint32_t>(done_.unlike.size());
        }
    }

    void read_line(const words::FileLine& line, std::optional<std::size_t> place) {
        const bool is_heading = sections_.follow(line);
        if (const auto target = targets_.find(sections_.current());
            target != targets_.end() &&
            (line.parts.has_entry() || (is_heading && !target->second.last_line))) {
            target->second.last_line = line;
        }
        if (!place) {
            return;
        }
        if (!targets_.empty() && !line.parts.clue.empty()) {
            known_clues_.try_emplace(*place, line.parts.entry().clue);
        }
        // A request that names no section is for each line that has no request of its own.
        const auto own = request_for({*place, sections_.current()});
        const auto general = request_for({*place, SectionNumbers::top});
        if (own || general) {
            const std::size_t request = own ? *own : *general;
            meet(request, line);
            meet(clue_giver(request), line);
        }
        if (general && done_.results[*general] == Addition::added) {
            done_.results[*general] = Addition::already_there;
        }
    }

    /// Settles a request against a line that has its word. Only the first such line in each section
    /// counts, as in a WordList.
    void meet(std::size_t request, const words::FileLine& line) {
        const Addition so_far = done_.results[request];
        if (sections_.current() == SectionNumbers::top
                ? so_far > Addition::repeated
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
        if (result == Addition::clue_changed) {
            edits_.try_emplace(line.number, LineEdit{line, words::copy_of({existing.word, clue})});
        }
        if (result > so_far) {
            set_result(request, result, existing);
        } else if (result == Addition::clue_changed) {
            done_.more_changed.emplace(request, copy_of(existing));
        }
    }

    /// An entry with no clue takes that of a repeat, or else the one that it has elsewhere in the
    /// list, so that it keeps its clue in every section.
    words::EntryView new_entry(const Request& request) {
        words::EntryView entry = entries_[request.entry];
        const auto known = known_clues_.find(request.place);
        const std::size_t giver = clue_giver(request.entry);
        if (entry.clue.empty() && old_clue_ != OldClue::replace &&
            (giver != request.entry || known != known_clues_.end())) {
            entry.clue = giver != request.entry ? entries_[giver].clue : known->second;
            set_result(request.entry, Addition::added, entry);
        }
        return entry;
    }

    /// Calls `use` with each line that the section gains.
    void for_each_new_line(const Target& target, const auto& use) {
        for (const Request& request : target.requests) {
            if (done_.results[request.entry] == Addition::added) {
                use(words::format_line(new_entry(request)));
            }
        }
    }

    void apply(const LineEdit& edit) {
        if (edit.rewritten) {
            file_.rewrite(edit.line, *edit.rewritten);
        }
        if (edit.followed_by != nullptr) {
            for_each_new_line(*edit.followed_by, [&](const std::string& line) {
                file_.insert_after(edit.line, line);
            });
        }
    }

    void write() {
        for (const auto& [section, target] : targets_) {
            if (const auto& last = target.last_line) {
                edits_.try_emplace(last->number, LineEdit{*last}).first->second.followed_by =
                    &target;
            }
        }
        for (const auto& [number, edit] : edits_) {
            apply(edit);
        }
        file_.reserve_to_append(entries_.bytes() + entries_.size());
        for (std::uint32_t i = 0; i < entries_.size(); ++i) {
            if (done_.results[i] == Addition::added && section_of_[i] == SectionNumbers::top) {
                const words::EntryView entry = new_entry({i, i});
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
    SectionNumbers sections_;
    Additions done_;

    std::map<Key, std::size_t> requests_;
    std::vector<std::uint32_t> section_of_; ///< For each entry of the batch.
    std::string_view last_name_;            ///< The section of the last entry that was noted.
    std::map<std::uint32_t, Target> targets_;
    std::set<Key> met_; ///< A request, and a section in which its entry has been found.
    std::map<std::size_t, std::string> known_clues_;
    std::map<std::size_t, std::size_t> clue_givers_; ///< For a request with no clue, a repeat.
    std::map<std::size_t, LineEdit> edits_;          ///< The key is the number of the line.
};

} // namespace

Additions add_entries(WordFile& file, const words::EntryBatch& entries, OldClue old_clue) {
    return Adder(file, entries, old_clue).run();
}

} // namespace hangman::store
