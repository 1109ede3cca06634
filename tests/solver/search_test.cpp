#include "hangman/solver/candidate_filter.hpp"
#include "hangman/solver/search.hpp"
#include "lists.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

using namespace hangman;
using solver::Breadth;
using test::Language;

namespace {

/// The most of `rounds`, which look alike, that any strategy wins: it tries every guess that could
/// uncover something, in real rounds.
std::size_t most_wins(const std::vector<game::Round>& rounds, const Language& language) {
    if (rounds.front().status() == game::Status::lost) {
        return 0;
    }
    if (rounds.size() == 1 || rounds.front().status() == game::Status::won) {
        return rounds.size();
    }
    std::set<text::Letter> letters;
    for (const game::Round& round : rounds) {
        for (const text::Glyph& glyph : round.puzzle().glyphs()) {
            if (round.is_hidden(glyph)) {
                letters.insert({glyph.key, glyph.base});
            }
        }
    }
    std::size_t most = 0;
    for (const text::Letter& letter : letters) {
        const game::Guess guess = game::guess_of(letter, language.alphabet);
        std::map<std::string, std::vector<game::Round>> screens;
        for (game::Round round : rounds) {
            round.guess(guess);
            screens[test::screen_of(round, language.alphabet)].push_back(std::move(round));
        }
        std::size_t wins = 0;
        for (const auto& [screen, alike] : screens) {
            wins += most_wins(alike, language);
        }
        most = std::max(most, wins);
    }
    return most;
}

solver::CandidateTable opening_table(const Language& language,
                                     const std::vector<words::Index>& group) {
    solver::GlyphEncoder encoder(language.alphabet);
    return {language.list, group, solver::position_of(language.round(group.front())), encoder};
}

solver::RowId losses_with(const solver::CandidateTable& table, int lives, Breadth breadth,
                          std::size_t memo_slots) {
    return solver::Search(table, breadth, 1'000'000'000, memo_slots)
        .losses(table.all_rows(), lives);
}

} // namespace

TEST_CASE("a search that is as broad as the alphabet equals brute force") {
    game::Random random(game::Seed{2});
    std::size_t all_losses = 0;
    for (const char* pieces : {"a/b/c/d/e/f", "e/é/a/b/c/d", "α/ά/σ/ς/λ/ο/ν", "ம/மு/க/கு/ட/ல"}) {
        for (int trial = 0; trial < 9; ++trial) {
            const int lives = 1 + trial % 3;
            const Language language(test::random_words(random, pieces, 24, 3));
            solver::GlyphEncoder encoder(language.alphabet);
            for (const auto& group : solver::group_by_opening(language.list, encoder)) {
                std::vector<game::Round> rounds;
                rounds.reserve(group.size());
                for (const words::Index entry : group) {
                    rounds.push_back(language.round(entry, lives));
                }
                const auto lost =
                    losses_with(opening_table(language, group), lives, Breadth::thorough, 1024);
                CAPTURE(language.list.text());
                CHECK(group.size() - lost == most_wins(rounds, language));
                all_losses += lost;
            }
        }
    }
    CHECK(all_losses > 100);
}

TEST_CASE("searching a crowded list") {
    game::Random random(game::Seed{3});
    const Language language(test::random_words(random, "a/e/i/b/c/d/f/g/h/k/l/m/n/p", 900, 3));
    solver::GlyphEncoder encoder(language.alphabet);
    const auto table =
        opening_table(language, solver::entries_that_fit(language.list, language.all_entries(),
                                                         language.position("___"), encoder));
    const auto quick = losses_with(table, 4, Breadth::quick, 1 << 17);

    SUBCASE("what the memo forgets changes nothing") {
        CHECK(losses_with(table, 4, Breadth::quick, 1) == quick);
    }
    SUBCASE("more breadth loses less") {
        CHECK(losses_with(table, 4, Breadth::greedy, 1) > quick);
    }
    SUBCASE("a budget gives the broadest search that it can pay for") {
        const auto within = [&](solver::Budget cells) {
            return solver::broadest_within(cells, table, [&](solver::Search& search) {
                return search.losses(table.all_rows(), 4);
            });
        };
        CHECK_FALSE(within(100));
        CHECK(within(40'000) > quick);
        CHECK(within(100'000'000) == quick);
    }
}
