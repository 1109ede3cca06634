#include "hangman/solver/duel.hpp"
#include "hangman/solver/evil.hpp"
#include "hangman/solver/play_list.hpp"
#include "lists.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <utility>

using namespace hangman;
using solver::NextMove;
using test::Language;

namespace {

/// Plays `move`, and returns all that the player sees of it.
std::string play_and_look(game::Round& round, const NextMove& move, const Language& language) {
    const auto* guess = std::get_if<game::Guess>(&move);
    const int answer =
        guess != nullptr ? static_cast<int>(round.guess(*guess)) : static_cast<int>(round.hint());
    return std::to_string(answer) + ' ' + test::screen_of(round, language.alphabet);
}

/// Returns a hint, or one to three cells of some entry.
NextMove random_move(game::Random& random, const Language& language) {
    if (random.below(5) == 0) {
        return solver::HintRequest{};
    }
    const auto entry = static_cast<words::Index>(random.below(language.list.size()));
    game::Guess guess{language.round(entry).puzzle().glyphs()};
    std::erase_if(guess.cells, [](const text::Glyph& glyph) { return !glyph.is_cell(); });
    if (const auto& parts = guess.cells.front().parts; !parts.empty() && random.below(3) > 0) {
        return game::guess_of(parts[random.below(parts.size())], language.alphabet);
    }
    const std::size_t length = random.below(2) == 0 ? 1 : 2 + random.below(2);
    guess.cells.resize(std::min(length, guess.cells.size()));
    for (const text::Glyph& cell : guess.cells) {
        guess.text += cell.key.text;
    }
    return guess;
}

std::string_view dodge(const Language& language, const game::Round& round, const NextMove& move) {
    const auto pool = language.all_entries();
    return language.list.word(
        solver::EvilChooser(language.list, pool, language.alphabet).choose(round, move).value());
}

/// Plays at random, then again with the last answer from the start. Returns the number of swaps.
int check_one_round(const Language& language, solver::EvilChooser& evil, game::Random& random) {
    const int lives = 2 + static_cast<int>(random.below(8));
    auto answer = static_cast<words::Index>(random.below(language.list.size()));
    game::Round round = language.round(answer, lives);
    const std::string opening = test::screen_of(round, language.alphabet);
    std::vector<std::pair<NextMove, std::string>> turns;
    int swaps = 0;
    while (round.status() == game::Status::playing && turns.size() < 20) {
        const NextMove move = random_move(random, language);
        const words::Index next = evil.choose(round, move).value();
        swaps += std::exchange(answer, next) != next ? 1 : 0;
        round.swap_answer({language.list.entry(answer), language.alphabet});
        turns.emplace_back(move, play_and_look(round, move, language));
    }

    CAPTURE(language.list.word(answer));
    game::Round honest = language.round(answer, lives);
    CHECK(test::screen_of(honest, language.alphabet) == opening);
    for (const auto& [move, seen] : turns) {
        REQUIRE(play_and_look(honest, move, language) == seen);
    }
    return swaps;
}

} // namespace

TEST_CASE("an evil round is just what an honest one with its last answer would have been") {
    game::Random random(game::Seed{6});
    for (const Language& language : test::awkward_languages(game::Seed{7})) {
        const auto pool = language.all_entries();
        solver::EvilChooser evil(language.list, pool, language.alphabet);
        int swaps = 0;
        for (int round = 0; round < 30; ++round) {
            swaps += check_one_round(language, evil, random);
        }
        CHECK(swaps > 10);
    }
}

TEST_CASE("evil dodges letters and sequences") {
    const Language language("cat\ncot\n");
    CHECK(dodge(language, language.round(0), language.guess("a")) == "cot");
    CHECK(dodge(language, language.round(1), language.guess("cot")) == "cat");

    game::Round round = language.round(0);
    round.guess(language.guess("co"));
    CHECK(dodge(language, round, language.guess("a")) == "cat");
}

TEST_CASE("evil prefers a few entries that are hard to tell apart to many that are easy") {
    const Language language("bat\ncat\nhat\nmat\ndog\ndgo\nodg\nogd\ngod\ngdo\n");
    CHECK(dodge(language, language.round(9, 3), language.guess("a")).ends_with("at"));
    CHECK_FALSE(dodge(language, language.round(0, 1), language.guess("a")).ends_with("at"));
}

TEST_CASE("evil gives the hint that helps least") {
    const Language language("dog\nbat\nban\nbar\nbay\n");
    CHECK(dodge(language, language.round(0), solver::HintRequest{}).starts_with("ba"));
}

TEST_CASE("evil keeps to the entries in the pool") {
    const Language language("cat\ncot\ncut\nhorse\n");
    const std::vector<words::Index> pool{0, 2};
    solver::EvilChooser evil(language.list, pool, language.alphabet);
    CHECK(evil.choose(language.round(0), language.guess("a")) == 2);
    CHECK_FALSE(evil.choose(language.round(3), language.guess("a")));
}

TEST_CASE("the solver beats evil at just those lengths where it wins every entry") {
    game::Random random(game::Seed{8});
    const Language language(test::random_words(random, "a/e/i/b/c/d/f/g/h/k", 150, 6));
    const auto card =
        solver::play_list(language.list, language.alphabet, 3, solver::Breadth::quick);
    const auto duels = solver::duel_with_evil(language.list, language.alphabet, 3).by_length;
    for (const auto& [length, honest] : card.by_length) {
        CAPTURE(length);
        const std::size_t won = honest.won == honest.played ? honest.played : 0;
        CHECK(duels.at(length) == solver::WinCount{honest.played, won});
    }
    CHECK(duels.at(2).won == 0);
    CHECK(duels.at(6).won > 0);
}
