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
    CHECK(game.apply(Hint{}).event<Hinted>().hint == game::Hint::clue);
    CHECK(game.view().clue == "A pet");

    game.type("c t x");
    CHECK(game.event<RoundEnded>().is_recorded);
    CHECK(game.event<RoundEnded>().computer_misses == 0);
    CHECK(game.view().result == Result::won);
    CHECK(game.view().misses == 1);
    CHECK(game.question() == Question::play_again);
    CHECK(game.type("maybe").has<NotUnderstood>());
    CHECK(game.type("Y").board() == "___");
    CHECK(game.view().round == 2);

    CHECK_FALSE(game.apply(Leave{}).event<RoundEnded>().is_recorded);
    CHECK(game.view().tally.won == 1);
    CHECK(game.question() == Question::none);
}

TEST_CASE("classic: the deck goes on from what was dealt, unless there is a seed") {
    Played game(make_classic, "ox\nemu");
    game.type("ox").type("emu").match->shared_deck()->catch_up({text::fingerprint("emu")});
    CHECK(game.apply(Yes{}).event<CardDealt>().card == text::fingerprint("ox"));
    CHECK(game.type("ox").apply(Yes{}).event<DeckShuffled>().dealt ==
          game::Dealt{text::fingerprint("emu")});
    const Played seeded(make_classic, "ox", {.seed = game::Seed{1}});
    CHECK(seeded.events.empty());
    CHECK(seeded.match->shared_deck() == nullptr);
}

TEST_CASE("a number of rounds is played without asking") {
    Played game(make_classic, "ox", {.rounds = 2});
    CHECK(game.type("ox").question() == Question::next_round);
    CHECK(game.apply(Yes{}).type("ox").question() == Question::none);
}

TEST_CASE("a difficulty that the list lacks gives the nearest") {
    const Played game(make_classic, "ox\ngiraffe", {.difficulty = game::Difficulty::high});
    CHECK(game.event<NearestDifficulty>().difficulty == game::Difficulty::medium);
    CHECK(game.view().cells() == 7);
}

TEST_CASE("help is a keyword unless it is the answer") {
    CHECK(Played(make_classic, "cat").type("help").has<HelpWanted>());
    CHECK(Played(make_classic, "help").type("help").view().result == Result::won);
    CHECK(Played(make_classic, "help").apply(Help{}).has<HelpWanted>());
    CHECK(Played(make_evil, "help").type("help").has<HelpWanted>());
}

TEST_CASE("practice: a lost word returns, and is named at the end") {
    Played game(make_practice, "cat | A pet", {.lives = 1});
    CHECK(game.view().clue == "A pet");
    CHECK(game.type("z").has<WordWillReturn>());
    CHECK(game.question() == Question::next_round);
    CHECK(game.view().learned == 0);
    CHECK(game.apply(Yes{}).type("cat").event<PracticeEnded>().to_study ==
          std::vector<words::Entry>{{"cat", "A pet"}});
    CHECK(game.view().learned == game.view().to_learn);
}

TEST_CASE("practice: a win with a hint or with two misses is shaky") {
    const auto grade = [](const char* line) {
        return Played(make_practice, "cat").type(line).type("cat").event<WordGraded>().grade;
    };
    CHECK(grade("z") == game::Grade::clean);
    CHECK(grade("z q") == game::Grade::shaky);
    CHECK(grade("?") == game::Grade::shaky);
    CHECK_FALSE(Played(make_practice, "cat").type("z").apply(Leave{}).has<WordGraded>());
}

TEST_CASE("practice: a person is asked once today's work is done, and a pipe is not") {
    const Setup rested{.cards = {{text::fingerprint("emu"), {3, game::Day{5}}}}};
    Played typed(make_practice, "emu\nox", {.is_interactive = true}, rested);
    CHECK(typed.type("ox").has<WorkDone>());
    CHECK(typed.question() == Question::play_again);
    CHECK(typed.view().standing == game::Standing{1, 1, 0});
    CHECK(Played(make_practice, "emu\nox", {}, rested).type("ox").question() ==
          Question::next_round);
    CHECK(Played(make_practice, "emu", {}, rested).has<WorkDone>());
}

TEST_CASE("daily: starting uses the day, and a streak needs yesterday") {
    const auto after = [](int last_day) {
        return Played(make_daily, "cat", {.lives = 1},
                      {.today = game::Day{10}, .last_daily = {{game::Day{last_day}, 4}}});
    };
    CHECK(after(9).event<DailyPlayed>().day == game::Day{10});
    CHECK(after(9).event<DailyPlayed>().streak == 0);
    CHECK(after(9).type("cat").event<DailyPlayed>().streak == 5);
    CHECK(after(8).type("cat").event<DailyPlayed>().streak == 1);
    CHECK(after(9).type("z").event<DailyPlayed>().streak == 0);
    CHECK(after(9).type("cat").question() == Question::none);
    CHECK(after(9).apply(Leave{}).event<RoundEnded>().is_recorded);
    CHECK(after(10).has<DailyRepeated>());
    CHECK(after(10).question() == Question::none);
}

TEST_CASE("host: the secret is a question, and the round is not recorded") {
    Played game(make_host, "# letters: ñ");
    CHECK(game.question() == Question::secret);
    CHECK(game.apply(Secret{"!!"}).event<SecretRefused>().fault == words::Fault::nothing_to_guess);
    CHECK(game.apply(Secret{"# a"}).event<SecretRefused>().fault == words::Fault::reads_as_comment);
    CHECK(game.apply(Secret{"año"}).type("n a").board() == "A__");
    CHECK_FALSE(game.type("año").event<RoundEnded>().is_recorded);
    CHECK(game.apply(Yes{}).view().board.empty());
    CHECK(game.type("quit").board() == "____");
}

TEST_CASE("evil: it dodges, gives no clue, and ends on a word that fits") {
    Played game(make_evil, "кот | a\nрот | b\nпот | c", {.lives = 2});
    CHECK(game.type("о т").type("кот").board() == "_ОТ");
    CHECK(game.type("р").view().result == Result::lost);
    CHECK(game.view().answer.word == "пот");
    CHECK(game.apply(Yes{}).apply(Hint{}).event<Hinted>().hint == game::Hint::letter);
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
        return Played(make_reverse, list, {}, {.dictionary = "Anna\ncat's\ncats\nowls\nnoon"})
            .type("4")
            .view()
            .candidates;
    };
    CHECK(in_mind("owls\nemus") == 4);
    CHECK(in_mind("сова") == 1);
}

TEST_CASE("reverse: the computer wins, through slips that are taken back") {
    Played game(make_reverse, "Anna");
    CHECK(game.type("four").has<NotUnderstood>());
    CHECK(game.type("4").view().computer_guess == "a");
    CHECK_FALSE(game.apply(Undo{}).event<Undone>().had_answer);
    CHECK(game.apply(Places{{9}}).event<BadPlace>().kind == BadPlace::Kind::off_the_board);
    CHECK(game.apply(Places{}).event<PlacesGiven>().ruled_out_all);
    CHECK(game.apply(Undo{}).view().misses == 0);
    CHECK(game.apply(Places{{1, 4}}).apply(Places{{1}}).event<BadPlace>().kind ==
          BadPlace::Kind::taken);
    CHECK(game.apply(Places{{2, 3}}).question() == Question::confirm_word);
    CHECK(game.apply(Word{"nana"}).event<WordRefused>().letter == text::Letter{"a"});
    CHECK(game.apply(Yes{}).view().answer.word == "Anna");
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
        CHECK(game.apply(Yes{}).event<WordToAdd>().entry.word == "undo");
        CHECK(game.apply(Yes{}).type("4").view().candidates == 1);
    }
}

TEST_CASE("any action is safe at any point, and no view shows the answer early") {
    test::RandomText random(5);
    const std::vector<Action> actions{
        Hint{},       Help{},   Yes{},       Yes{},      No{},      Undo{}, Unclear{},
        Secret{"ox"}, Places{}, Places{{1}}, Word{"ox"}, Guesses{}, Quit{}, ListLetters{}};
    std::set<Question> asked;
    for (const auto make : {make_classic, make_practice, make_daily, make_host, make_evil,
                            make_reverse, make_survival}) {
        for (int trial = 0; trial < 60; ++trial) {
            Played game(make, "ox\ncat | pet\na", {.lives = 2, .is_interactive = trial % 2 == 0});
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
