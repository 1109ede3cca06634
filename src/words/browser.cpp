#include "hangman/words/browser.hpp"

namespace hangman::words {

Browser::Browser(const WordList& list, std::string_view pattern) : list_(list) {
    if (!pattern.empty()) {
        matcher_.emplace(pattern, list.casing(), text::Accents::lenient);
    }
}

void Browser::search_more() {
    constexpr int slice = 20'000;
    for (int step = 0; step < slice && !is_done(); ++step) {
        const std::size_t size = next_.section == 0
                                     ? list_.top_size()
                                     : list_.sections()[next_.section - 1].members.size();
        const bool is_found = next_.item < size && matches(next_);
        if (is_found || !matcher_) { // With no pattern, even an empty section shows.
            add_heading_once();
        }
        if (is_found) {
            rows_.push_back(next_);
        }
        next_ =
            next_.item + 1 < size ? Row{next_.section, next_.item + 1} : Row{next_.section + 1, 0};
    }
}

Entry Browser::at(std::size_t row) const {
    return entry_of(rows_[row]);
}

Entry Browser::entry_of(Row row) const {
    if (row.section == 0) {
        Entry entry = list_.entry(row.item);
        entry.section.clear();
        return entry;
    }
    const Section& section = list_.sections()[row.section - 1];
    return row.item == heading ? Entry{.section = section.name}
                               : list_.entry(section, section.members[row.item]);
}

bool Browser::matches(Row row) const {
    if (!matcher_) {
        return true;
    }
    if (row.section == 0 && !list_.has_clue(row.item)) {
        return matcher_->matches(list_.word(row.item));
    }
    const Entry entry = entry_of(row);
    return matcher_->matches(entry.word) || (!entry.clue.empty() && matcher_->matches(entry.clue));
}

void Browser::add_heading_once() {
    if (next_.section > 0 && (rows_.empty() || rows_.back().section != next_.section)) {
        headings_.push_back(rows_.size());
        rows_.push_back({next_.section, heading});
    }
}

} // namespace hangman::words
