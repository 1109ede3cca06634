#include "hangman/game/survival_deck.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>
#include <set>

using namespace hangman;
using namespace hangman::game;

namespace {

struct Rated {
    words::WordList list;
    text::Alphabet alphabet = list.alphabet(text::Accents::lenient);
    Hardness hardness{list, alphabet};

    explicit Rated(std::string file) : list(std::move(file)) {}

    [[nodiscard]] double misses(std::string_view word) const {
        return hardness.expected_misses({{std::string(word)}, alphabet});
    }
    [[nodiscard]] int level(const std::string& word) const {
        return hardness.level({{word}, alphabet});
    }
    [[nodiscard]] std::vector<words::Index> deal(std::size_t rounds, std::uint64_t seed) const {
        std::vector<words::Index> pool(list.size());
        std::iota(pool.begin(), pool.end(), 0);
        SurvivalDeck deck(list, alphabet, hardness, pool, Seed{seed});
        std::vector<words::Index> order(rounds);
        std::ranges::generate(order, [&] { return deck.deal(); });
        return order;
    }
};

std::string made_up_words(std::size_t count) {
    Random random(Seed{1});
    std::set<std::string> words;
    while (words.size() < count) {
        std::string word(3 + random.below(8), ' ');
        std::ranges::generate(word, [&] { return static_cast<char>('a' + random.below(26)); });
        words.insert(word + '\n');
    }
    return std::accumulate(words.begin(), words.end(), std::string());
}

} // namespace

TEST_CASE("a short word with rare letters is hard, and a long one is not") {
    const Rated rated("jazz\nencyclopedia");
    CHECK(rated.level("jazz") == 10);
    CHECK(rated.level("encyclopedia") <= 3);
    CHECK(rated.misses("щи") > rated.misses("колесо") + 3);
    CHECK(rated.misses("Éte (jq)") == rated.misses("ete"));
}

TEST_CASE("a list decides which letters of its script are common") {
    const Rated rated("ああい\nああう\nあいい\nぬ");
    CHECK(rated.misses("あい") < rated.misses("ぬ"));
}

TEST_CASE("any answer has a level from 1 to 10, even with no list") {
    test::RandomText random(3);
    const Rated rated("");
    for (int i = 0; i < 300; ++i) {
        const int level = rated.level("7" + random.word());
        REQUIRE((level >= 1 && level <= 10));
    }
}

TEST_CASE("survival climbs for fifteen rounds, and stays high") {
    const Rated rated(made_up_words(500));
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::vector<double> misses;
        for (const words::Index entry : rated.deal(30, seed)) {
            misses.push_back(rated.misses(rated.list.word(entry)));
        }
        REQUIRE(std::is_sorted(misses.begin(), misses.begin() + 15));
        REQUIRE(misses[12] > misses[2] + 3);
        REQUIRE(*std::min_element(misses.begin() + 15, misses.end()) > misses[7]);
    }
}

TEST_CASE("survival goes through a short list before it repeats, and never runs dry") {
    for (const std::size_t size : {1U, 2U, 7U, 15U, 16U, 58U}) {
        const auto order = Rated(made_up_words(size)).deal(100, size);
        const auto first = static_cast<std::ptrdiff_t>(std::min<std::size_t>(size, 15));
        CHECK(std::ssize(std::set(order.begin(), order.begin() + first)) == first);
    }
}
