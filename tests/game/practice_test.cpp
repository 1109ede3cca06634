#include "hangman/game/practice_queue.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hangman;
using namespace hangman::game;
using enum Grade;

namespace {

constexpr Day today{100};

/// Each review is a grade, and the days since the one before.
Card card_from(std::initializer_list<std::pair<Grade, int>> reviews) {
    std::optional<Card> card;
    for (const auto& [grade, days] : reviews) {
        card = card_after(card, grade, (card ? card->last_seen : today) + days);
    }
    return card.value();
}

std::optional<Attempt> attempt_at(const std::string& entry,
                                  std::initializer_list<const char*> lines,
                                  const text::Alphabet& alphabet = {}) {
    Round round({{entry}, alphabet}, 6);
    for (const char* line : lines) {
        if (const auto guesses = parse_guesses(line, round.puzzle()); !guesses.empty()) {
            round.guess(guesses.front());
        } else if (std::string_view(line) == "?") {
            round.hint();
        }
    }
    return first_attempt(round);
}

/// Its entries are w0, w1 and so on.
struct Sitting {
    Learner learner{.today = today};

    void met(int word, double stability, int days_ago, Grade grade = good) {
        learner.cards[card_key("w" + std::to_string(word), Side::word)] = {
            stability, 5, grade, today - days_ago, today - days_ago};
    }
    [[nodiscard]] PracticeQueue queue(int size, Seed seed = Seed{1}) const {
        std::string text;
        for (int i = 0; i < size; ++i) {
            text += "w" + std::to_string(i) + "\n";
        }
        const words::WordList list(text);
        return {list, words::indices_below(list.size()), learner, seed};
    }
};

std::vector<words::Index> order_of(PracticeQueue queue) {
    std::vector<words::Index> order;
    for (; queue.left() > 0; queue.drop_current()) {
        order.push_back(queue.current());
    }
    return order;
}

} // namespace

TEST_CASE("a series of reviews gives FSRS-6's stability and difficulty") {
    const Card card =
        card_from({{again, 0}, {good, 0}, {good, 1}, {good, 3}, {good, 8}, {good, 21}});
    CHECK(card.stability == doctest::Approx(53.6269).epsilon(1e-5));
    CHECK(card.difficulty == doctest::Approx(6.35749).epsilon(1e-5));
    CHECK(card.due() == card.last_seen + 54);
    CHECK(card.recall_chance(card.due()) == doctest::Approx(0.9).epsilon(0.01));
}

TEST_CASE("a word is due that day after again, and no sooner than the next otherwise") {
    CHECK(card_from({{good, 0}, {good, 2}, {again, 11}}).due() == today + 13);
    CHECK(card_from({{again, 0}, {good, 0}}).due() == today + 1);
}

TEST_CASE("only a word that was last typed rightly is known") {
    CHECK_FALSE(card_from({{good, 0}}).is_known());
    CHECK(card_from({{good, 0}, {good, 2}}).is_known());
    const Card accent = card_from({{good, 0}, {good, 2}, {hard, 11}});
    CHECK(accent.stability > 7);
    CHECK_FALSE(accent.is_known());
}

TEST_CASE("a card from a clock that was years ahead is due") {
    CHECK(Card{3, 5, good, today + 1000}.is_due(today));
    CHECK_FALSE(Card{1000, 5, good, today}.is_due(today));
}

TEST_CASE("a day of practice starts at four") {
    CHECK(practice_day(today, "2026-12-25T03:59:59+01:00") == today - 1);
    CHECK(practice_day(today, "2026-12-25T04:00:00+01:00") == today);
}

TEST_CASE("the whole answer is good, whatever its case, notes and punctuation") {
    CHECK(attempt_at("Friend", {"FRIEND!"}) == Attempt{good, "friend!"});
    CHECK(attempt_at("l'école (f.)", {"l’école"}).value().grade == good);
    CHECK(attempt_at("couch/sofa", {"sofa"}).value().grade == good);
    CHECK(attempt_at("à", {"à"}) == Attempt{good, ""});
}

TEST_CASE("an accent that the round overlooks is hard, and one that it minds is again") {
    CHECK(attempt_at("élève", {"èlévé"}) == Attempt{hard, "èlévé"});
    CHECK(attempt_at("Straße", {"strasse"}).value().grade == hard);
    CHECK(attempt_at("año", {"ano"}, {"ñ", text::Accents::lenient}).value().grade == again);
}

TEST_CASE("a letter, a part, a wrong word and a hint are again, even if the round is won") {
    CHECK(attempt_at("friend", {"f", "friend"}) == Attempt{again, ""});
    CHECK(attempt_at("friend", {"freind", "friend"}) == Attempt{again, "freind"});
    CHECK(attempt_at("la table", {"table"}) == Attempt{again, "table"});
    CHECK(attempt_at("friend", {"?", "friend"}) == Attempt{again, ""});
}

TEST_CASE("a free move is not graded") {
    CHECK_FALSE(attempt_at("cat (m.)", {"m", "ж", "%"}));
    CHECK(attempt_at("cat (m.)", {"m", "cat"}).value().grade == good);
}

TEST_CASE_FIXTURE(Sitting,
                  "due words come likeliest-forgotten first, then new ones, then the rest") {
    met(0, 30, 5);
    met(1, 10, 20);
    met(2, 0.2, 0, again);
    met(3, 1, 9);
    met(4, 2, 0);
    met(99, 1, 9); // It has left the list.
    CHECK(queue(30).standing() == Standing{2, 3, 25});
    CHECK(queue(30).work_left() == 3 + 8); // Two of the day's ten new words are started.
    for (const Seed seed : {Seed{1}, Seed{2}}) {
        const auto order = order_of(queue(30, seed));
        CHECK(std::vector(order.begin(), order.begin() + 3) == std::vector<words::Index>{2, 3, 1});
        CHECK(std::vector(order.end() - 2, order.end()) == std::vector<words::Index>{0, 4});
        CHECK(std::set(order.begin(), order.end()).size() == 30);
    }
}

TEST_CASE_FIXTURE(Sitting, "more than fifty due words come twenty at a time, with no new ones") {
    for (int word = 0; word < 50; ++word) {
        met(word, 3, 45);
    }
    CHECK(queue(100).work_left() == 60);
    met(50, 3, 45);
    PracticeQueue backlog = queue(100);
    std::vector<std::size_t> portions;
    for (; backlog.work_left() > 0; backlog.take_portion()) {
        for (portions.push_back(backlog.work_left()); backlog.work_left() > 0;) {
            backlog.drop_current();
        }
    }
    CHECK(portions == std::vector<std::size_t>{20, 20, 11});
}

TEST_CASE_FIXTURE(Sitting,
                  "a word that is deferred within the work stays work until it is called off") {
    learner.new_words = 5;
    PracticeQueue five = queue(30);
    const words::Index first = five.current();
    five.defer_current(4);
    CHECK(order_of(five).at(4) == first);
    CHECK(five.work_left() == 5);
    five.call_off(first);
    CHECK(five.work_left() == 4);
    CHECK(five.left() == 29);
}
