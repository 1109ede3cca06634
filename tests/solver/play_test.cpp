#include "hangman/solver/advisor.hpp"
#include "hangman/solver/play_list.hpp"
#include "hangman/text/utf8.hpp"
#include "lists.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <stdexcept>

using namespace hangman;
using solver::Breadth;
using test::Language;

namespace {

solver::Scorecard play_quick(const Language& language, int lives,
                             const solver::ParallelOptions& parallel = {}) {
    return solver::play_list(language.list, language.alphabet, lives, Breadth::quick, parallel);
}

/// Plays every entry by the advice for each screen, and returns the rounds that were won.
std::size_t wins_on_replay(const Language& language, const solver::Scorecard& card, int lives) {
    solver::Advisor advisor(language.list, language.alphabet);
    std::map<std::string, text::Letter> letter_by_screens;
    std::size_t wins = 0;
    for (const words::Index entry : language.all_entries()) {
        CAPTURE(language.list.word(entry));
        game::Round round = language.round(entry, lives);
        std::string screens;
        for (int guesses = 0; round.status() == game::Status::playing; ++guesses) {
            REQUIRE(guesses < 100);
            screens += test::screen_of(round, language.alphabet) + '\n';
            const auto [advised, is_new] = letter_by_screens.try_emplace(screens);
            if (is_new) {
                advised->second = advisor.advise(solver::position_of(round)).best.value();
            }
            const text::Letter& letter = advised->second;
            const auto verdict = round.guess(game::guess_of(letter, language.alphabet));
            // The j of an ĳ that is showing is nothing new, but it may rule out other entries.
            CHECK((verdict == game::Verdict::right || verdict == game::Verdict::wrong ||
                   (verdict == game::Verdict::nothing_new && round.puzzle().has(letter))));
        }
        CHECK(round.misses() == std::min<int>(card.misses[entry], lives));
        wins += round.status() == game::Status::won ? 1 : 0;
    }
    return wins;
}

} // namespace

TEST_CASE("the solver's guesses follow from the screen alone, and win real rounds as it says") {
    for (const Language& language : test::awkward_languages(game::Seed{4})) {
        for (const int lives : {1, 3}) {
            const auto card = play_quick(language, lives);
            CHECK(card.total.played == language.list.size());
            CHECK(card.mean_misses > 0);
            CHECK(wins_on_replay(language, card, lives) == card.total.won);
        }
    }
}

TEST_CASE("a scorecard adds up, and names the hardest entries") {
    const auto card = play_quick(Language("bat\ncat\nhat\nmat\ngiraffe\n"), 2);
    CHECK(card.misses == std::vector<solver::Misses>{0, 1, 2, 3, 0});
    CHECK(card.total == solver::WinCount{5, 3});
    CHECK(card.mean_misses == 1);
    CHECK(card.by_length == solver::WinsByLength{{3, {4, 2}}, {7, {1, 1}}});
    CHECK(card.hardest == std::vector<words::Index>{3, 2, 1});
    CHECK(play_quick(Language(""), 2) == solver::Scorecard{});
}

TEST_CASE("any number of threads gives one result, and reports steady progress") {
    game::Random random(game::Seed{5});
    constexpr std::string_view letters = "a/e/i/b/c/d/f/g/h/k/l/m/n/p";
    const Language known(test::random_words(random, letters, 1200, 4));
    const Language others(test::random_words(random, letters, 100, 3));
    const auto card = play_quick(known, 4, {1});
    const auto against = solver::play_against(known.list, others.list, known.alphabet, 6, {1});

    for (const unsigned threads : {2U, 7U}) {
        std::vector<double> shares;
        const solver::ParallelOptions parallel{threads, [&](std::size_t done, std::size_t total) {
                                                   shares.push_back(static_cast<double>(done) /
                                                                    static_cast<double>(total));
                                               }};
        CHECK(play_quick(known, 4, parallel) == card);
        CHECK(std::ranges::is_sorted(shares));
        CHECK(shares.back() == 1);

        shares.clear();
        CHECK(solver::play_against(known.list, others.list, known.alphabet, 6, parallel) ==
              against);
        CHECK(shares.back() == 1);
    }
}

TEST_CASE("what a progress callback throws reaches the caller") {
    const solver::ParallelOptions parallel{
        3, [](std::size_t, std::size_t) { throw std::runtime_error("full"); }};
    CHECK_THROWS_AS(play_quick(Language("cat\nhorse\n"), 6, parallel), std::runtime_error);
}

TEST_CASE("unknown entries are played in their own script, with digits if they have any") {
    const Language known("running\njumping\nringing\nsinging\nsunning\n");
    const Language answers("pinning\nοι\n101\n猫\n");
    const auto card = solver::play_against(known.list, answers.list, known.alphabet, 6);
    CHECK(card.misses[0] < 6);
    CHECK(card.misses[1] == 1);
    CHECK(card.misses[2] < 6);
    CHECK(card.misses[3] == solver::most_misses);
    CHECK(card.total == solver::WinCount{4, 3});
}

TEST_CASE("an alphabet may have thousands of letters") {
    std::string file;
    for (char32_t letter = 0; letter < 3000; ++letter) {
        file += text::to_utf8(std::u32string{U'一' + letter % 3, U'一' + 3 + letter}) + '\n';
    }
    const Language language(file);
    // With 0, 1 and 2 misses on the first cell, 4, 3 and 2 tries are left for the second.
    CHECK(play_quick(language, 4).total == solver::WinCount{3000, 4 + 3 + 2});

    solver::Advisor advisor(language.list, language.alphabet);
    CHECK(advisor.advise(language.position("一_")).chances.size() == 1000);
    const auto unknown = advisor.advise(language.position("_猫"));
    CHECK(unknown.candidates.empty());
    CHECK(std::string_view("一丁丂").find(unknown.best->text) != std::string_view::npos);
}
