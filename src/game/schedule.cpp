#include "hangman/game/schedule.hpp"

#include <algorithm>

namespace hangman::game {

std::optional<Grade> grade_of(Result result, int misses, bool had_hint) {
    if (result != Result::won) {
        return result == Result::lost ? std::optional(Grade::lost) : std::nullopt;
    }
    return had_hint || misses > 1 ? Grade::shaky : Grade::clean;
}

Card card_after(const std::optional<Card>& before, Grade grade, Day today) {
    // A clean win at first sight skips box 1, since the word was not new to the learner.
    Card card = before.value_or(Card{1, today, today});
    if (grade == Grade::lost) {
        return {0, today, card.first_seen, true};
    }
    if (grade == Grade::shaky) {
        card.box = std::max<std::size_t>(card.box, 2) - 1;
        card.due = today + box_days[card.box];
    } else if (card.is_due(today)) {
        // Only a word that is due moves up, as an early win shows nothing about a longer wait.
        card.box = std::min(card.box + 1, box_days.size() - 1);
        card.due = today + box_days[card.box];
    }
    card.was_lost = card.was_lost && card.box < 2;
    return card;
}

} // namespace hangman::game
