#include "match/played.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hangman;
using namespace hangman::match;
using game::Result;

TEST_CASE("classic: a round is played, ends, and is followed by another if the player wants") {
    Played game(make_classic, "cat | A pet");
    CHECK(game.type("a").event<Guessed>().uncovered == 1);
    CHECK(game.board() == "_A_");
    CHECK(game.type("z").event<Guessed>().verdict == game::Verdict::wrong);
    CHECK_FALSE(game.view().clue);
    CHECK(game.apply(Keyword::hint).event<game::Hint>() == game::Hint::clue);
    CHECK(game.view().clue == "A pet");

    game.type("c t x");
    CHECK(game.saved<RoundPlayed>().has_value());
    CHECK(game.view().result == Result::won);
    CHECK(game.view().misses == 1);
    CHECK(game.question() == Question::play_again);
    CHECK(game.type("maybe").has<Refusal>());
    CHECK(game.type("Y").board() == "___");
    CHECK(game.view().round == 2);

    CHECK_FALSE(game.apply(Leave{}).saved<RoundPlayed>().has_value());
    CHECK(game.view().tally.won == 1);
    CHECK(game.question() == Question::none);
}

TEST_CASE("classic: the deck goes on from what was dealt, unless there is a seed") {
    Played game(make_classic, "ox\nemu");
    game.type("ox").type("emu").match->catch_up({text::fingerprint("emu")});
    CHECK(game.apply(Keyword::yes).saved<text::Fingerprint>() == text::fingerprint("ox"));
    CHECK(game.type("ox").apply(Keyword::yes).saved<game::Dealt>() ==
          game::Dealt{text::fingerprint("emu")});
    const Played seeded(make_classic, "ox", {.seed = game::Seed{1}});
    CHECK(seeded.effects.savings.empty());
    CHECK_FALSE(seeded.match->shares_deck());
}

TEST_CASE("a number of rounds is played without asking") {
    Played game(make_classic, "ox", {.rounds = 2});
    CHECK(game.type("ox").question() == Question::next_round);
    CHECK(game.apply(Keyword::yes).type("ox").question() == Question::none);
}

TEST_CASE("a difficulty that the list lacks gives the nearest") {
    const Played game(make_classic, "ox\ngiraffe", {.difficulty = game::Difficulty::high});
    CHECK(game.view().difficulty == game::Difficulty::medium);
    CHECK(game.view().cells() == 7);
}

TEST_CASE("help is a keyword unless it is the answer") {
    CHECK(Played(make_classic, "cat").type("help").event<Wanted>() == Wanted::help);
    CHECK(Played(make_classic, "help").type("help").view().result == Result::won);
    CHECK(Played(make_classic, "help").apply(Keyword::help).event<Wanted>() == Wanted::help);
    CHECK(Played(make_evil, "help").type("help").event<Wanted>() == Wanted::help);
}

TEST_CASE("daily: starting uses the day, and a streak needs yesterday") {
    const auto after = [](int last_day) {
        return Played(make_daily, "cat", {.lives = 1}, DailySetup{{{game::Day{last_day}, 4}}},
                      game::Day{10});
    };
    CHECK(after(9).saved<game::DailyResult>()->day == game::Day{10});
    CHECK(after(9).saved<game::DailyResult>()->streak == 0);
    CHECK(after(9).type("cat").saved<game::DailyResult>()->streak == 5);
    CHECK(after(8).type("cat").saved<game::DailyResult>()->streak == 1);
    CHECK(after(9).type("z").saved<game::DailyResult>()->streak == 0);
    CHECK(after(9).type("cat").question() == Question::none);
    CHECK(after(9).apply(Leave{}).saved<RoundPlayed>().has_value());
    CHECK(after(10).part<DailyView>().result->streak == 4);
    CHECK(after(10).question() == Question::none);
}

TEST_CASE("a command word is a guess if it is the whole answer") {
    CHECK(Played(make_classic, "helper").match->parse("help") == Keyword::help);
    CHECK(Played(make_classic, "cat").match->parse(" EXIT ") == Keyword::quit);
    CHECK(Played(make_classic, "quit").match->parse("/quit") == Keyword::quit);
    CHECK(Played(make_classic, "Help!").type("help").view().result == Result::won);
}

TEST_CASE("a command word is a free guess if it is a synonym and the clue shows") {
    Played game(make_daily, "stop | anhalten\nquit | anhalten");
    CHECK(game.match->parse("quit") == Keyword::quit);
    CHECK(game.type("?").type("quit").event<Guessed>().verdict == game::Verdict::synonym);
    CHECK(game.question() == Question::guess);
    CHECK(game.view().misses == 0);
    CHECK(game.match->parse("/quit") == Keyword::quit);
    CHECK(game.match->parse("exit") == Keyword::quit);
}

TEST_CASE("host: the secret is a question, and the round is not recorded") {
    Played game(make_host, "# letters: ñ");
    CHECK(game.question() == Question::secret);
    CHECK(game.type("!!").refusal<words::Fault>() == words::Fault::nothing_to_guess);
    CHECK(game.type("# a").refusal<words::Fault>() == words::Fault::reads_as_comment);
    CHECK(game.type("año").type("n a").board() == "A__");
    CHECK_FALSE(game.type("año").saved<RoundPlayed>().has_value());
    CHECK(game.apply(Keyword::yes).view().board.empty());
    CHECK(game.type("quit").board() == "____");
}

TEST_CASE("evil: it dodges, gives no clue, and ends on a word that fits") {
    Played game(make_evil, "кот | a\nрот | b\nпот | c", {.lives = 2});
    CHECK(game.type("о т").type("кот").board() == "_ОТ");
    CHECK(game.type("р").view().result == Result::lost);
    CHECK(game.view().answer.word == "пот");
    CHECK(game.apply(Keyword::yes).apply(Keyword::hint).event<game::Hint>() == game::Hint::letter);
}

TEST_CASE("evil: it starts only from a board that many entries share") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CHECK(Played(make_evil, "bat\ncat\nhat\nmat\ngiraffe\nice cream\no-x",
                     {.seed = game::Seed{seed}})
                  .board() == "___");
    }
}

TEST_CASE("reverse: it knows the dictionary too, but not its names") {
    const auto in_mind = [](const char* list) {
        return Played(make_reverse, list, {},
                      ReverseSetup{.dictionary = "Anna\ncat's\ncats\nowls\nnoon"})
            .type("4")
            .part<ReverseView>()
            .candidates;
    };
    CHECK(in_mind("owls\nemus") == 4);
    CHECK(in_mind("сова") == 1);
}

TEST_CASE("reverse: the computer wins, through slips that are taken back") {
    Played game(make_reverse, "Anna");
    CHECK(game.type("four").has<Refusal>());
    CHECK(game.type("4").part<ReverseView>().guess == "a");
    CHECK(game.apply(Keyword::undo).event<Undone>() == Undone::nothing);
    CHECK(game.type("9").refusal<BadPlace>().kind == BadPlace::Kind::off_the_board);
    CHECK(game.type("no").event<PlacesGiven>().ruled_out_all);
    CHECK(game.apply(Keyword::undo).view().misses == 0);
    CHECK(game.type("1 4").type("1").refusal<BadPlace>().kind == BadPlace::Kind::taken);
    CHECK(game.type("2 3").question() == Question::confirm_word);
    CHECK(std::get<text::Letter>(game.type("nana").refusal<Misfit>()) == text::Letter{"a"});
    CHECK(game.type("").view().answer.word == "Anna");
    CHECK(game.view().result == Result::lost);
    CHECK(game.question() == Question::play_again);
}

TEST_CASE("reverse: a word that beat the computer may be added, and is then known") {
    Played game(make_reverse, "aa", {.lives = 1});
    CHECK(game.type("4").type("no").question() == Question::tell_word);
    SUBCASE("kept secret") {
        CHECK(game.type("").question() == Question::play_again);
    }
    SUBCASE("told") {
        CHECK(game.type("undo").question() == Question::add_word);
        CHECK(game.view().result == Result::won);
        CHECK(game.apply(Keyword::yes).saved<words::Entry>()->word == "undo");
        CHECK(game.apply(Keyword::yes).type("4").part<ReverseView>().candidates == 1);
    }
}

TEST_CASE("any action is safe at any point, and no view shows the answer early") {
    test::RandomText random(5);
    const std::vector<Action> actions{Keyword::hint, Keyword::help,    Keyword::yes, Keyword::yes,
                                      Keyword::no,   Keyword::undo,    Unclear{},    Answer{"ox"},
                                      Answer{""},    Answer{"1"},      Answer{"2"},  Guesses{},
                                      Keyword::quit, Keyword::letters, Overrule{}};
    std::set<Question> asked;
    for (const auto make : {make_classic, make_practice, make_daily, make_host, make_evil,
                            make_reverse, make_survival}) {
        for (int trial = 0; trial < 200; ++trial) {
            Played game(make(
                {.list = words::WordList("ox\ncat | pet\na"),
                 .rules = {.lives = 2, .is_interactive = trial % 2 == 0},
                 .contestants = std::vector(make == make_classic ? 2U : 1U, Contestant{"A", 2})}));
            for (int move = 0; move < 40; ++move) {
                if (random.below(2) == 0) {
                    game.apply(actions[random.below(actions.size())]);
                } else {
                    game.type(random.pick({"1", "2", "o", "x", "a", "cat", "", random.word()}));
                }
                const RoundView view = game.view();
                asked.insert(view.question);
                REQUIRE((view.result || view.answer.word.empty()));
                REQUIRE(view.misses <= view.lives);
                for (const Tile& tile : view.board) {
                    REQUIRE(
                        (view.result || tile.is_found() || !tile.is_cell() || tile.text.empty()));
                }
            }
            CHECK(game.apply(Leave{}).question() == Question::none);
        }
    }
    CHECK(asked.size() == static_cast<std::size_t>(Question::none) + 1);
}

TEST_CASE("neither the tip nor the section gives the answer away") {
    const Rules low{.difficulty = game::Difficulty::low};
    CHECK(Played(make_classic, "水", low).view().first_letter.empty());
    CHECK(Played(make_classic, "taxi | taxi", low).view().first_letter == "T");
    Played game(make_classic, "## The weather\nweather");
    CHECK(game.view().section.empty());
    CHECK(game.type("weather").view().section == "The weather");
}
