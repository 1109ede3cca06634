#include "match/played.hpp"

using namespace hangman;
using namespace hangman::match;

namespace {

/// Each has one life, but Ben has two.
Played seated(std::unique_ptr<Match> (*make)(Setup), std::size_t count, const Rules& rules = {}) {
    std::vector<Contestant> contestants{{"Ana", 1}, {"Ben", 2}, {"Cleo", 1}};
    contestants.resize(count);
    return Played(
        make({.list = words::WordList("jazz"), .rules = rules, .contestants = contestants}));
}

std::string scores_in(const Played& game) {
    return text::join(game.view().contestants, " ",
                      [](const Contestant& one) { return std::to_string(one.score); });
}

} // namespace

TEST_CASE("each has a round with their own lives, and only then are they asked to play again") {
    Played game = seated(make_classic, 2);
    CHECK(game.type("jazz").question() == Question::next_round);
    CHECK(game.apply(Keyword::yes).view().turn == 1);
    CHECK(game.view().lives == 2);
    CHECK(game.type("jazz").question() == Question::play_again);
    CHECK(scores_in(game) == "100 200");
    CHECK(game.apply(Keyword::yes).view().turn == 0);
}

TEST_CASE("after a loss the answer stays hidden, and the next may steal one life's points") {
    Played game = seated(make_classic, 3);
    CHECK(game.type("q").question() == Question::steal);
    CHECK(game.view().turn == 1);
    CHECK(game.board() == "____");
    CHECK(game.view().answer.word.empty());
    CHECK(game.type("?").question() == Question::steal);
    CHECK(game.type("JAZZ").view().result == game::Result::lost);
    CHECK(scores_in(game) == "0 100 0");
    CHECK(game.saved<RoundPlayed>().value().points == 0);
    CHECK(game.view().turn == 0);
}

TEST_CASE("a synonym that is a command word does not use up the try at a steal") {
    Played game(make_daily({.list = words::WordList("stop | anhalten\nquit | anhalten"),
                            .contestants = {{"Ana", 1}, {"Ben", 1}}}));
    REQUIRE(game.type("?").type("z").question() == Question::steal);
    CHECK(game.type("quit").event<Guessed>().verdict == game::Verdict::synonym);
    CHECK(game.question() == Question::steal);
}

TEST_CASE("a wrong try, a part or a pass steals nothing") {
    for (const char* line : {"jizz", "jaz", ""}) {
        Played game = seated(make_classic, 2);
        CHECK(game.type("q").type(line).question() == Question::next_round);
        CHECK(scores_in(game) == "0 0");
    }
}

TEST_CASE("another word with the clue that is showing does not use up the steal") {
    Played game(make_classic({.list = words::WordList("begin | go"),
                              .whole_list = words::WordList("begin | go\nstart | go"),
                              .contestants = {{"Ana", 1}, {"Ben", 1}}}));
    CHECK(game.type("?").type("z").type("Start").question() == Question::steal);
    CHECK(game.type("begin").view().contestants[1].score > 0);
}

TEST_CASE("a steal takes a letter with a mark as a plain keyboard types it") {
    Played game(make_classic(
        {.list = words::WordList("# letters: ñ\naño"), .contestants = {{"Ana", 1}, {"Ben", 1}}}));
    CHECK(game.type("z").type("an~o").view().contestants[1].score > 0);
}

TEST_CASE("a round that is left at the steal is still lost") {
    Played game = seated(make_classic, 2);
    CHECK(game.type("q").apply(Leave{}).view().result == game::Result::lost);
    CHECK(game.saved<RoundPlayed>().has_value());
}

TEST_CASE("the player before sets the secret, and can't steal it") {
    Played three = seated(make_host, 3);
    CHECK(three.view().turn == 2);
    CHECK(three.type("ox").view().turn == 0);
    CHECK(three.type("q").view().turn == 1);
    Played two = seated(make_host, 2);
    CHECK(two.type("ox").type("q").question() == Question::next_round);
}
