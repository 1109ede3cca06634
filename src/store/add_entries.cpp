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

/// Each entry of the batch meets the lines that it is for, and is added if there are none. A word
/// that comes once meets them as the file is read. The lines of a word that comes again are kept,
/// with those that the batch adds, and its entries meet them in turn afterwards.
class Adder {
public:
    Adder(WordFile& file, const words::EntryBatch& entries, OldClue old_clue)
        : file_(file), entries_(entries), old_clue_(old_clue), sections_(file.casing()),
          done_{std::vector<Addition>(entries.size())}, comes_again_(entries.size()) {}

    Additions run() {
        place_of_.reserve(entries_.size());
        scan_for(entries_, file_, std::bind_front(&Adder::note_entry, this),
                 std::bind_front(&Adder::read_line, this));
        done_.last_section = sections_.current_name();
        settle_repeats();
        write();
        return std::move(done_);
    }

private:
    /// A word, by the place of the first entry that has it, and a section.
    using Key = std::pair<std::size_t, std::uint32_t>;

    /// The first line of a section that has a word of the batch, as in a WordList.
    struct WordLine {
        words::Entry entry;
        std::optional<words::FileLine> in_file;
        std::size_t added_by = 0; ///< The entry that adds it, if it is not in the file.
        bool is_met = false;
        bool is_named = false;   ///< An entry has asked for it by its section.
        bool is_settled = false; ///< It has the clue of an entry, which no later one changes.
    };

    /// A section that entries are to go in.
    struct Target {
        std::vector<std::uint32_t> entries;
        std::optional<words::FileLine> last_line; ///< Its last entry, or else its heading.
    };

    /// What happens at one line of the file. The file takes its edits in the order of its lines.
    struct LineEdit {
        words::FileLine line;
        std::optional<words::Entry> rewritten;
        const Target* followed_by = nullptr;
    };

    std::uint32_t section_of(std::size_t i) {
        if (const std::string_view name = entries_.section(i); name != last_named_.first) {
            last_named_ = {name, sections_.of(name)};
        }
        return last_named_.second;
    }

    void note_entry(std::uint32_t i, std::uint32_t place) {
        place_of_.push_back(place);
        comes_again_[place] = place != i;
        if (const std::uint32_t section = section_of(i); section != SectionNumbers::top) {
            targets_[section].entries.push_back(i);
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
        WordLine found{sections_.entry_on(line), line};
        if (!targets_.empty() && !found.entry.clue.empty()) {
            known_clues_.try_emplace(*place, found.entry.clue);
        }
        const Key key{*place, sections_.current()};
        if (comes_again_[*place]) {
            lines_.try_emplace(key, std::move(found));
        } else if ((entries_.section(*place).empty() || section_of(*place) == key.second) &&
                   (key.second == SectionNumbers::top ? done_.results[*place] == Addition::added
                                                      : met_.insert(key).second)) {
            meet(*place, found);
        }
    }

    auto lines_of(std::size_t i) {
        return std::ranges::subrange(lines_.lower_bound({place_of_[i], 0}),
                                     lines_.lower_bound({place_of_[i] + 1, 0}));
    }

    /// An entry that names no section is for each line that no other entry names, so it comes last.
    void settle_repeats() {
        std::vector<std::size_t> last;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (!comes_again_[place_of_[i]]) {
                continue;
            }
            const auto is_in_file = [](const auto& line) {
                return line.second.in_file.has_value();
            };
            entries_.section(i).empty() && std::ranges::any_of(lines_of(i), is_in_file)
                ? last.push_back(i)
                : meet_or_add(i);
        }
        for (const std::size_t i : last) {
            const bool are_all_named = std::ranges::all_of(
                lines_of(i), [](const auto& line) { return line.second.is_named; });
            for (auto& [key, line] : lines_of(i)) {
                if (are_all_named || !line.is_named) {
                    meet(i, line);
                }
            }
        }
    }

    /// A new entry that names no section goes at the end, and so into the file's last section.
    void meet_or_add(std::size_t i) {
        const bool is_named = !entries_.section(i).empty();
        const Key key{place_of_[i], is_named ? section_of(i) : sections_.current()};
        const auto [line, is_new] = lines_.try_emplace(key);
        if (is_new) {
            line->second = {copy_of(entries_[i]), {}, i, true, false, !entries_[i].clue.empty()};
        } else {
            meet(i, line->second);
        }
        line->second.is_named |= is_named;
    }

    [[nodiscard]] Addition result_for(std::string_view clue, const WordLine& line) const {
        const Addition same = line.is_met ? Addition::repeated : Addition::already_there;
        if (clue == line.entry.clue || (clue.empty() && old_clue_ != OldClue::replace)) {
            return same;
        }
        if (line.is_settled) {
            return words::has_meaning(line.entry.clue, clue) ? same : Addition::repeat_differs;
        }
        return line.entry.clue.empty() || old_clue_ != OldClue::fill ? Addition::clue_changed
                                                                     : Addition::clue_differs;
    }

    void meet(std::size_t i, WordLine& line) {
        const std::string_view clue = entries_[i].clue;
        const Addition result = result_for(clue, line);
        const bool is_changed = result == Addition::clue_changed;
        if (is_changed && line.in_file) {
            edits_.try_emplace(line.in_file->number,
                               LineEdit{*line.in_file, words::copy_of({line.entry.word, clue})});
        } else if (is_changed) {
            late_clues_.emplace(line.added_by, clue);
        }
        if (const Addition told = is_changed && !line.in_file ? Addition::repeated : result;
            told > done_.results[i]) {
            set_result(i, told, line.entry);
        } else if (told == Addition::clue_changed) {
            done_.more_changed.emplace(i, line.entry);
        }
        if (is_changed) {
            line.entry.clue = clue;
        }
        line.is_met = true;
        line.is_settled |= !clue.empty() && clue == line.entry.clue;
    }

    void set_result(std::size_t i, Addition result, const words::EntryView& existing) {
        done_.results[i] = result;
        if (existing != done_.in_list(i, entries_)) {
            done_.unlike.push_back(existing);
            done_.unlike_at.resize(entries_.size());
            done_.unlike_at[i] = static_cast<std::uint32_t>(done_.unlike.size());
        }
    }

    /// An entry with no clue takes that of a repeat, or else the one that it has elsewhere in the
    /// list, so that it keeps its clue in every section.
    words::EntryView new_entry(std::size_t i) {
        words::EntryView entry = entries_[i];
        const auto late = late_clues_.find(i);
        const auto known = known_clues_.find(place_of_[i]);
        if (entry.clue.empty() && old_clue_ != OldClue::replace &&
            (late != late_clues_.end() || known != known_clues_.end())) {
            entry.clue = late != late_clues_.end() ? late->second : known->second;
            set_result(i, Addition::added, entry);
        }
        return entry;
    }

    /// Calls `use` with each line that the section gains.
    void for_each_new_line(const Target& target, const auto& use) {
        for (const std::size_t i : target.entries) {
            if (done_.results[i] == Addition::added) {
                use(words::format_line(new_entry(i)));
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
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (done_.results[i] == Addition::added && entries_.section(i).empty()) {
                const words::EntryView entry = new_entry(i);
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
        done_.new_sections.emplace_back(entries_.section(target.entries.front()));
        file_.append(words::format_heading(done_.new_sections.back()));
        for_each_new_line(target, [&](const std::string& line) { file_.append(line); });
    }

    WordFile& file_;
    const words::EntryBatch& entries_;
    OldClue old_clue_;
    SectionNumbers sections_;
    Additions done_;

    std::vector<bool> comes_again_;       ///< For each word, by its place.
    std::vector<std::uint32_t> place_of_; ///< For each entry, the first that has its word.
    /// Entries come in runs of one section, so its name is looked up once for each run.
    std::pair<std::string_view, std::uint32_t> last_named_{"", SectionNumbers::top};
    std::map<std::uint32_t, Target> targets_;
    std::map<Key, WordLine> lines_;                  ///< Those of the words that come again.
    std::set<Key> met_;                              ///< Where the other words have been found.
    std::map<std::size_t, std::string> known_clues_; ///< Each word's first in the file.
    std::map<std::size_t, std::string> late_clues_;  ///< For a new entry, that of its repeat.
    std::map<std::size_t, LineEdit> edits_;          ///< The key is the number of the line.
};

} // namespace

Additions add_entries(WordFile& file, const words::EntryBatch& entries, OldClue old_clue) {
    return Adder(file, entries, old_clue).run();
}

} // namespace hangman::store
