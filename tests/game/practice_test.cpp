#include "hangman/game/practice_queue.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <set>

using namespace hangman;
using namespace hangman::game;
using Return = PracticeQueue::Return;

namespace {

constexpr Day today{100};

PracticeQueue queue_of(words::Index size, Return lost_returns) {
    std::vector<words::Index> entries(size);
    std::iota(entries.begin(), entries.end(), 0);
    return {entries, Seed{1}, lost_returns};
}

/// Its entries are w0, w1 and so on.
words::WordList numbered(int size) {
    std::string text;
    for (int i = 0; i < size; ++i) {
        text += "w" + std::to_string(i) + "\n";
    }
    return words::WordList(text);
}

/// Loses the current entry, and wins others until it is back. Returns how many those were.
int gap_after_loss(PracticeQueue& queue) {
    const words::Index lost = queue.current();
    int gap = 0;
    for (queue.mark_lost(); queue.current() != lost; queue.mark_won()) {
        ++gap;
    }
    return gap;
}

} // namespace

TEST_CASE("clean wins that are due make the wait grow, and an early one does not") {
    Card card = card_after({}, Grade::lost, today);
    std::vector<int> waits;
    for (int win = 0; win < 7; ++win) {
        const Day day = card.due;
        card = card_after(card, Grade::clean, day);
        waits.push_back(static_cast<int>(card.due) - static_cast<int>(day));
        CHECK(card_after(card, Grade::clean, day) == card);
    }
    CHECK(waits == std::vector{1, 3, 7, 14, 30, 90, 90});
    CHECK(card_after(card, Grade::lost, today + 1) == Card{0, today + 1, today, true});
}

TEST_CASE("a shaky win counts for less than a clean one, and for more than a loss") {
    for (const std::optional<Card> before :
         {std::optional<Card>(), std::optional(Card{3, today})}) {
        const Card shaky = card_after(before, Grade::shaky, today);
        CHECK(shaky.box < card_after(before, Grade::clean, today).box);
        CHECK(shaky.due < card_after(before, Grade::clean, today).due);
        CHECK(shaky.due > card_after(before, Grade::lost, today).due);
    }
}

TEST_CASE("a card from a clock that was years ahead is due") {
    CHECK(Card{2, today + 1000}.is_due(today));
    CHECK_FALSE(Card{6, today + 90}.is_due(today));
}

TEST_CASE("lost words come first, then those that are due, then new ones, and known ones last") {
    const Cards cards{
        {text::fingerprint("w0"), {4, today + 5}},        {text::fingerprint("w1"), {1, today - 9}},
        {text::fingerprint("w2"), {1, today, {}, true}},  {text::fingerprint("w3"), {3, today}},
        {text::fingerprint("w4"), {2, today + 3, today}}, {text::fingerprint("gone"), {0, today}}};
    PracticeQueue queue = queue_of(30, Return::soon);
    CHECK(queue.schedule(numbered(30), cards, today) == Standing{2, 3, 25});
    CHECK(queue.work_left() == 3 + 9); // One of the day's ten new words is started.
    std::vector<words::Index> order;
    for (; queue.left() > 0; queue.mark_won()) {
        order.push_back(queue.current());
    }
    CHECK(std::vector(order.begin(), order.begin() + 3) == std::vector<words::Index>{2, 1, 3});
    CHECK(order.back() == 0);
    CHECK(std::set(order.begin(), order.end()).size() == 30);
    CHECK(queue.work_left() == 0);
}

TEST_CASE("a lost word comes back last, or soon, or before today's work ends") {
    PracticeQueue seeded = queue_of(30, Return::last);
    CHECK(gap_after_loss(seeded) == 29);
    PracticeQueue piped = queue_of(30, Return::soon);
    piped.schedule(numbered(30), {}, today);
    CHECK(gap_after_loss(piped) == 4);
    CHECK(gap_after_loss(piped) == 8);
    PracticeQueue typed = queue_of(30, Return::within_work);
    typed.schedule(numbered(30), {}, today);
    CHECK(gap_after_loss(typed) == 4);
    CHECK(gap_after_loss(typed) == 5);
    CHECK(typed.work_left() == 1);
}
