#include "hangman/game/daily_word.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/game/difficulty.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

using namespace hangman;
using namespace hangman::game;
using Indices = std::vector<words::Index>;

namespace {

const words::WordList& five() {
    static const words::WordList list("ant\nbee\ncat\ngiraffe\nhippopotamus\n");
    return list;
}

Indices all() {
    return {0, 1, 2, 3, 4};
}

void check_fair(const Indices& order) {
    for (auto cycle = order.begin(); cycle != order.end(); cycle += 5) {
        REQUIRE(std::set(cycle, cycle + 5).size() == 5);
    }
    CHECK(std::adjacent_find(order.begin(), order.end()) == order.end());
}

} // namespace

TEST_CASE("a seed means the same numbers everywhere") {
    // The published first output of SplitMix64 for this seed.
    CHECK(Random(Seed{1234567}).next() == 6457827717110365317U);
}

TEST_CASE("none comes again until all have, and none twice in a row, even across runs") {
    for (const std::uint64_t deals_a_run : {1U, 3U, 100U}) {
        Dealt dealt;
        Indices order;
        while (order.size() < 300) {
            Deck deck(five(), all(), Seed{order.size()});
            deck.catch_up(dealt);
            for (std::uint64_t i = 0; i < deals_a_run; ++i) {
                order.push_back(deck.deal());
            }
            dealt = deck.dealt();
        }
        check_fair(order);
    }
}

TEST_CASE("every entry is as likely to come first") {
    std::map<words::Index, int> firsts;
    for (std::uint64_t seed = 0; seed < 5000; ++seed) {
        ++firsts[Deck(five(), all(), Seed{seed}).deal()];
    }
    for (const words::Index index : all()) {
        CHECK(std::abs(firsts[index] - 1000) < 100);
    }
}

TEST_CASE("the deck survives an edit of the list") {
    Deck before(five(), all(), Seed{1});
    std::string edited = "newt\n";
    for (int i = 0; i < 5; ++i) {
        edited += std::string(five().word(before.deal())) + "\n";
    }
    const words::WordList list(edited);
    Deck after(list, {0, 1, 2, 3, 4, 5}, Seed{2});
    after.catch_up(before.dealt());
    CHECK(list.word(after.deal()) == "newt");
}

TEST_CASE("two games that take turns at one deck deal as one would") {
    std::array decks{Deck(five(), all(), Seed{1}), Deck(five(), all(), Seed{1})};
    Random random(Seed{3});
    Dealt shared;
    Indices order;
    while (order.size() < 300) {
        Deck& deck = decks[random.below(2)];
        deck.catch_up(shared);
        order.push_back(deck.deal());
        shared = deck.dealt();
    }
    check_fair(order);
}

TEST_CASE("one entry is dealt again and again") {
    Deck deck(five(), {3}, Seed{1});
    CHECK(Indices{deck.deal(), deck.deal(), deck.deal()} == Indices{3, 3, 3});
}

TEST_CASE("a difficulty offers its sizes, or the nearest") {
    CHECK(make_pool(five(), Difficulty::low) == Indices{0, 1, 2});
    CHECK(make_pool(words::WordList("abcde\nab-cd ef\nabcdefgh\nabcdefghi"), Difficulty::medium) ==
          Indices{1, 2});
    CHECK(make_pool(words::WordList("ox\nhorseshoe"), Difficulty::medium) == Indices{1});
    CHECK(make_pool(words::WordList("ox"), Difficulty::high) == Indices{0});
}

TEST_CASE("the daily word goes through the whole list") {
    for (words::Index size = 1; size < 60; ++size) {
        std::set<words::Index> seen;
        for (words::Index day = 0; day < size; ++day) {
            seen.insert(daily_word(Day{20000 + static_cast<int>(day)}, size));
        }
        REQUIRE(seen.size() == size);
        REQUIRE(*seen.rbegin() == size - 1);
    }
}
