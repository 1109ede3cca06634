#include "hangman/game/deck.hpp"

#include <algorithm>

namespace hangman::game {

Deck::Deck(const words::WordList& list, std::vector<words::Index> pool, Seed seed,
           bool is_whole_list)
    : list_(list), cards_(std::move(pool)), left_(cards_.size()),
      pool_is_all_(is_whole_list && cards_.size() == list.size()), random_(seed) {}

void Deck::catch_up(Dealt dealt) {
    dealt_ = std::move(dealt);
    dealt_before_ = dealt_;
    std::ranges::sort(dealt_before_);
    left_ = cards_.size();
}

words::Index Deck::deal() {
    auto card = take_undealt();
    if (!card) {
        const text::Fingerprint last = dealt_.back();
        reshuffle();
        card = take_undealt();
        if (left_ > 0 && fingerprint_of(*card) == last) {
            // Take another, and put this one back among those that are left.
            card = take_undealt();
            std::swap(cards_[left_], cards_[left_ + 1]);
            ++left_;
        }
    }
    dealt_.push_back(fingerprint_of(*card));
    return *card;
}

std::optional<words::Index> Deck::take_undealt() {
    while (left_ > 0) {
        std::swap(cards_[random_.below(left_)], cards_[left_ - 1]);
        const words::Index card = cards_[--left_];
        if (!std::ranges::binary_search(dealt_before_, fingerprint_of(card))) {
            return card;
        }
    }
    return std::nullopt;
}

void Deck::reshuffle() {
    Dealt in_pool;
    for (const words::Index card : cards_) {
        in_pool.push_back(fingerprint_of(card));
    }
    std::ranges::sort(in_pool);
    // Entries of other difficulties and sections stay out until their own deck runs dry.
    std::erase_if(dealt_, [&](text::Fingerprint fingerprint) {
        return pool_is_all_ || std::ranges::binary_search(in_pool, fingerprint);
    });
    dealt_before_.clear();
    left_ = cards_.size();
}

text::Fingerprint Deck::fingerprint_of(words::Index index) const {
    return text::fingerprint(list_.word(index), list_.casing());
}

} // namespace hangman::game
