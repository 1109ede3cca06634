#include "hangman/solver/play_list.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

using namespace hangman;

namespace {

/// Returns words of one to three syllables, which are the same on every platform.
words::WordList made_up_words(unsigned seed, int count) {
    test::RandomText random(seed);
    std::string file;
    for (; count > 0; --count) {
        for (std::size_t left = 1 + random.below(3); left > 0; --left) {
            file +=
                random.pick({"b", "c", "d", "f", "h", "l", "m", "p", "r", "s", "t", "st", "tr"});
            file += random.pick({"a", "e", "e", "i", "o", "u", "ea"});
            file += random.pick({"", "", "", "n", "r", "s", "ck", "ng"});
        }
        file += '\n';
    }
    return words::WordList(file);
}

} // namespace

// Any change to how the solver plays moves these counts, so one that is meant must update them.
TEST_CASE("the solver's wins on a fixed list are a signature") {
    const words::WordList list = made_up_words(1, 12'000);
    CHECK(list.size() == 8'416);
    CHECK(solver::play_list(list, {}, 4, solver::Breadth::greedy).total.won == 7'361);
    CHECK(solver::play_list(list, {}, 4, solver::Breadth::quick).total.won == 7'520);
    CHECK(solver::play_against(list, made_up_words(2, 100), {}, 6).total.won == 48);
}
