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
        // A heading comes before the first match in its section, and always if there is no pattern.
        if ((is_found || !matcher_) && next_.section > 0 &&
            (rows_.empty() || rows_.back().section != next_.section)) {
            headings_.push_back(rows_.size());
            rows_.push_back({next_.section, heading});
        }
        if (is_found) {
            rows_.push_back(next_);
        }
        next_ = next_.item + 1 < size ? Place{next_.section, next_.item + 1}
                                      : Place{next_.section + 1, 0};
    }
}

Entry Browser::entry_of(Place place) const {
    if (place.section == 0) {
        return list_.without_section(place.item);
    }
    const Section& section = list_.sections()[place.section - 1];
    return place.item == heading ? Entry{.section = section.name}
                                 : list_.entry(section, section.members[place.item]);
}

bool Browser::matches(Place place) const {
    if (!matcher_) {
        return true;
    }
    if (place.section == 0 && !list_.has_clue(place.item)) {
        return matcher_->matches(list_.word(place.item));
    }
    const Entry entry = entry_of(place);
    return matcher_->matches(entry.word) || (!entry.clue.empty() && matcher_->matches(entry.clue));
}

} // namespace hangman::words
