#include "match/played.hpp"

using namespace hangman;
using namespace hangman::match;

namespace {

constexpr Rules person{.is_interactive = true};

/// Returns a learner who has met the word, and is to see it again after `stability` days.
PracticeSetup having_met(std::string_view word, double stability = 1) {
    return {{{game::card_key(word, game::Side::word), {stability, 5, game::Grade::good}}},
            game::Day{1}};
}

} // namespace

TEST_CASE("a new word is hangman, and then comes back to be typed whole") {
    Played game(make_practice, "cat | A pet", person);
    CHECK(game.question() == Question::guess);
    CHECK(game.type("c a t").part<PracticeView>().comes_back);
    CHECK(game.apply(Keyword::yes).question() == Question::recall);
    CHECK(game.type("cat").question() == Question::none);
    CHECK(game.part<PracticeView>().to_study == std::vector<words::Entry>{{"cat", "A pet"}});
}

TEST_CASE("a word that is never typed comes back three times") {
    Played game(make_practice, "cat | A pet", person);
    int rounds = 1;
    for (; game.type("c a t").question() == Question::next_round; game.apply(Keyword::yes)) {
        ++rounds;
    }
    CHECK(rounds == 4);
}

TEST_CASE("a miss, a letter or a no goes on as hangman, and a synonym does not") {
    const auto after = [](const char* line) {
        return Played(make_practice, "begin | anfangen\nstart | anfangen", person,
                      having_met("begin"))
            .type(line)
            .question();
    };
    CHECK(after("begun") == Question::guess);
    CHECK(after("b") == Question::guess);
    CHECK(after("") == Question::guess);
    CHECK(after("start") == Question::recall);
}

TEST_CASE("a word with no clue is shown, and then covered") {
    Played game(make_practice, "cat", person, having_met("cat"));
    CHECK(game.question() == Question::look);
    CHECK(game.board() == "CAT");
    CHECK(game.type("").board() == "___");
    CHECK(game.part<PracticeView>().to_look_at.empty());
    CHECK(game.question() == Question::recall);
}

TEST_CASE("the difference shows only once the round is over") {
    Played game(make_practice, "friend | Pal", person, having_met("friend"));
    CHECK_FALSE(game.type("freind").part<PracticeView>().difference);
    CHECK(game.type("friend").part<PracticeView>().difference ==
          game::Difference{"fr", "ei", "ie", "nd"});
    CHECK(game.question() == Question::review);
    CHECK(game.type("").question() == Question::recall);
}

TEST_CASE("a typed answer that is counted as right does not come back") {
    Played game(make_practice, "colour | Hue", person, having_met("colour", 1));
    game.type("color").type("colour").type("+");
    CHECK(game.saved<CountedRight>().has_value());
    CHECK(game.question() == Question::none);
    CHECK(game.part<PracticeView>().to_study.empty());
}

TEST_CASE("in a pipe there is only hangman, and only a lost word comes back") {
    Played game(make_practice, "cat | A pet", {.lives = 1}, having_met("cat"));
    CHECK(game.question() == Question::guess);
    CHECK(game.type("dog").question() == Question::next_round);
    CHECK(game.apply(Keyword::yes).type("c a t").question() == Question::none);
}

TEST_CASE("in a pipe, a lost word comes back after the rest of the day's work") {
    Played game(make_practice, "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn", {.lives = 1});
    const std::string lost = game.type("z").view().answer.word;
    int others = 0;
    while (game.apply(Keyword::yes).type("z").view().answer.word != lost) {
        ++others;
    }
    CHECK(others == 9);
}

TEST_CASE("a person is asked once today's work is done, and a pipe is not") {
    const PracticeSetup rested = having_met("emu", 9);
    Played typed(make_practice, "emu\nox", person, rested);
    CHECK(typed.type("ox").has<WorkDone>());
    CHECK(typed.question() == Question::play_again);
    CHECK(typed.part<PracticeView>().standing == game::Standing{1, 1, 0});
    CHECK(Played(make_practice, "emu\nox", {}, rested).type("ox").question() ==
          Question::next_round);
    CHECK(Played(make_practice, "emu", person, rested).has<WorkDone>());
}
