#include "hangman/profile/progress.hpp"

#include "hangman/words/sort.hpp"
#include "profile/by_list.hpp"

#include <ranges>
#include <set>
#include <tuple>

namespace hangman::profile {
namespace {

/// Replaying needs only this much of a record. It is kept small, as all of a list's are sorted.
struct Review {
    Stamp stamp;
    text::Fingerprint word;
    game::Day day;
    std::variant<game::Grade, game::Card> result;
};

/// A box stands for a stability of its days. The card stays known or not, and due on the same day.
game::Card card_of(const BoxPart& old) {
    const int days = box_days[old.box];
    const game::Grade grade = days == 0 ? game::Grade::again : game::Grade::good;
    return {days == 0 ? card_after({}, grade, {}).stability : days,
            card_after({}, game::Grade::good, {}).difficulty, grade, old.due - days,
            old.first_seen};
}

/// A round of an earlier release has no grade, and gets the one that its first guess earned.
decltype(Review::result) result_of(const Record& record) {
    if (const auto* attempt = std::get_if<game::Attempt>(&record.part)) {
        return attempt->grade;
    }
    if (const auto* old = std::get_if<BoxPart>(&record.part)) {
        return card_of(*old);
    }
    const std::string_view first =
        std::string_view(record.guesses).substr(0, record.guesses.find('\t'));
    const bool is_letter =
        first.size() == 1 && record.word.size() > 1; // This spares most the comparing.
    return is_letter || !record.hints.empty() ? game::Grade::again
                                              : game::grade_of(first, record.word, {});
}

/// `read` passes each of one list's records to the function that it is given.
game::Cards replay(game::Day today, const auto& read) {
    std::vector<Review> reviews;
    read([&](const Record& record) {
        if (counts_for_practice(record)) {
            reviews.push_back({record.stamp, card_key(record.word, record.side),
                               practice_day(record.day, record.time), result_of(record)});
        }
    });
    // A round from over a year ahead had a wrong clock. It is replayed first, or it would override
    // every later round of its word.
    std::ranges::stable_sort(reviews, {}, [&](const Review& review) {
        return std::pair(review.day <= today + 366, review.stamp);
    });
    game::Cards cards(reviews.size());
    for (const auto& [stamp, word, day, result] : reviews) {
        const auto [card, is_new] = cards.try_emplace(word);
        const auto before = is_new ? std::nullopt : std::optional(card->second);
        const auto* grade = std::get_if<game::Grade>(&result);
        card->second =
            grade != nullptr ? card_after(before, *grade, day) : std::get<game::Card>(result);
    }
    return cards;
}

} // namespace

bool counts_for_practice(const Record& record) {
    return record.mode == practice_mode && !record.is_forgotten &&
           (record.result != game::Result::abandoned || record.part.index() != 0);
}

game::Cards cards_of(const Records& records, game::Day today) {
    return replay(today, [&](const auto& use) { std::ranges::for_each(records, use); });
}

game::Cards cards_of(const History& history, const store::ListId& list, game::Day today) {
    return replay(today, [&](const auto& use) { history.read({list, practice_mode}, use); });
}

int best_score_of(const History& history, const store::ListId& list) {
    int best = 0;
    history.read({list, survival_mode}, [&](const Record& record) {
        const auto* run = std::get_if<SurvivalPart>(&record.part);
        best = std::max(best, run != nullptr ? run->total : record.points.value_or(0));
    });
    return best;
}

std::optional<game::DailyResult> last_daily_of(const History& history, const store::ListId& list,
                                               game::Day today,
                                               std::optional<game::DailyResult> paused) {
    const game::Day latest = today + game::DailyResult::most_days_ahead;
    // Two computers may each have played a day. A win then counts, so that no merge ends a streak.
    // The rest only makes the choice the same in every home.
    const auto rank = [](const game::DailyResult& round) {
        return std::tuple(round.day, !round.unfinished, round.result == game::Result::won,
                          round.marks, round.word, round.lives - round.misses, round.lives);
    };
    auto last =
        paused && paused->day >= today && paused->day <= latest ? std::move(paused) : std::nullopt;
    std::set<game::Day> won;
    history.read({list, daily_mode}, [&](const Record& record) {
        // A round that has no day of its own is of the day on which it ended.
        const auto* own = std::get_if<DailyPart>(&record.part);
        const DailyPart part = own != nullptr ? *own : DailyPart{record.day};
        for (int back = record.result == game::Result::won ? 0 : 1; back <= part.streak_before;
             ++back) {
            won.insert(part.day - back);
        }
        const game::DailyResult round{
            part.day, 0, record.word, part.marks, {}, record.result, record.lives, record.misses};
        if (round.day <= latest && (!last || rank(round) > rank(*last))) {
            last = round;
        }
    });
    if (last) {
        int& streak = last->unfinished ? last->unfinished->streak_before : last->streak;
        for (streak = 0; won.contains(last->day - streak - (last->unfinished ? 1 : 0));) {
            ++streak;
        }
    }
    return last;
}

Practised practised_words(const History& history, const std::optional<store::ListId>& list,
                          game::Day today) {
    ByList<Records> by_list;
    history.read({list, practice_mode}, [&](const Record& record) {
        if (counts_for_practice(record) &&
            (list || (!record.is_deleted() && !record.list.empty()))) {
            by_list[list ? Record{.list = list->name} : record].push_back(record);
        }
    });
    Practised words;
    for (const auto& [name, records] : by_list.named(unite)) {
        game::Cards cards = cards_of(records, today);
        for (const Record& record : std::views::reverse(records)) {
            if (const auto card = cards.extract(card_key(record.word, record.side))) {
                words.push_back({record.word, name, card.mapped(), record.side});
            }
        }
    }
    hangman::words::sort_by(words, std::less(), [](const PractisedWord& word) {
        return std::tuple(std::string_view(word.list), word.card.due(), std::string_view(word.word),
                          word.side);
    });
    return words;
}

} // namespace hangman::profile
