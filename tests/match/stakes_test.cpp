#include "match/played.hpp"

using namespace hangman;
using namespace hangman::match;
using game::Result;

TEST_CASE("a win scores for hardness and lives, and the clue halves that but takes no life") {
    const auto points = [](const char* list, std::initializer_list<const char*> lines) {
        Played game(make_classic, list);
        for (const char* line : lines) {
            game.type(line);
        }
        return game.event<RoundEnded>().points;
    };
    CHECK(points("jazz", {"jazz"}) == 600);
    CHECK(points("jazz", {"e t", "jazz"}) == 400);
    CHECK(points("jazz | Music", {"?", "jazz"}) == 300);
    CHECK(points("jazz", {"b c d e f g"}) == 0);
    CHECK(points("treat", {"treat"}) < 200);
}

TEST_CASE("the view has the score, and a hint's price before it is paid") {
    Played game(make_classic, "jazz | Music");
    CHECK(game.view().next_hint == game::Hint::clue);
    CHECK(game.view().clue_price() == 300);
    CHECK(game.apply(Keyword::hint).view().misses == 0);
    CHECK(game.view().next_hint == game::Hint::letter);
    CHECK(game.type("jazz").apply(Keyword::yes).type("jazz").view().score == 900);
    CHECK(Played(make_evil, "jazz | Music").view().next_hint == game::Hint::letter);
    CHECK(Played(make_classic, "jazz").view().next_hint == game::Hint::letter);
}

TEST_CASE("low shows a free tip that uncovers nothing, and hints cost the lives that they did") {
    const Rules low{.difficulty = game::Difficulty::low};
    Played clued(make_classic, "jazz | Music", low);
    CHECK(clued.view().clue == "Music");
    CHECK(clued.apply(Keyword::hint).view().misses == 0);
    CHECK(clued.view().worth == 600);
    CHECK(clued.apply(Keyword::hint).view().misses == 1);

    Played bare(make_classic, "jazz", low);
    CHECK(bare.view().first_letter == "J");
    CHECK(bare.board() == "____");
    CHECK(bare.apply(Keyword::hint).view().misses == 1);

    CHECK_FALSE(Played(make_evil, "jazz | Music", low).view().clue);
    CHECK(Played(make_evil, "jazz", low).view().first_letter.empty());
}

TEST_CASE("a person is asked before a round is left, and a pipe is not") {
    CHECK(Played(make_classic, "cat").type("quit").view().result == Result::abandoned);
    Played game(make_classic, "cat", {.is_interactive = true});
    CHECK(game.type("c").type("quit").question() == Question::leave_round);
    CHECK(game.type("a").has<Refusal>());
    CHECK(game.type("n").question() == Question::guess);
    CHECK(game.board() == "C__");
    CHECK(game.apply(Keyword::quit).apply(Keyword::yes).view().result == Result::abandoned);
}

TEST_CASE("survival: lives carry over, a win gives some back, and a loss ends the run") {
    Played game(make_survival, "jazz", {}, SurvivalSetup{500});
    CHECK(game.type("b c d e").type("jazz").view().score == 200);
    CHECK(game.apply(Keyword::yes).view().lives == 5);
    CHECK(game.type("jazz").view().score == 700);
    CHECK(game.apply(Keyword::yes).type("jazz").part<SurvivalView>().lives_regained == 2);
    CHECK(game.apply(Keyword::yes).view().lives == game::most_lives);
    CHECK(game.type("b c d e f g h i k l").part<SurvivalView>().best_before == 500);
    CHECK(game.question() == Question::none);
}

TEST_CASE("survival: from the fifteenth word on, a win gives back one life") {
    Played game(make_survival, "ox");
    for (int round = 1; round <= 16; ++round) {
        CHECK(game.type("a b c").type("ox").part<SurvivalView>().lives_regained ==
              (round < 15 ? 3 : 1));
        game.apply(Keyword::yes);
    }
}

TEST_CASE("survival: leaving between rounds asks too") {
    Played game(make_survival, "ox", {.is_interactive = true});
    CHECK(game.type("ox").apply(Keyword::quit).question() == Question::leave_run);
    CHECK(game.apply(Keyword::no).question() == Question::next_round);
}

TEST_CASE("daily: a round that is put aside goes on as it was, whatever has changed") {
    const game::Day day{10};
    Played first(make_daily, "zebra | Striped", {.lives = 4, .is_interactive = true},
                 DailySetup{{{game::Day{9}, 2}}}, day);
    const game::DailyResult stored{
        day,
        0,
        "zebra",
        {},
        first.type("e q").type("?").type("?").saved<game::DailyResult>()->unfinished};
    const std::string board = first.board();
    CHECK(first.apply(Keyword::quit).apply(Keyword::yes).question() == Question::none);
    CHECK(first.effects.savings.empty());
    CHECK_FALSE(first.has<RoundEnded>());

    Played again(make_daily, "other", {.lives = 10}, DailySetup{stored}, day);
    CHECK(again.board() == board);
    CHECK(again.view().lives == 4);
    CHECK(again.view().misses == 2);
    CHECK(again.view().clue == "Striped");
    CHECK(again.type("zebra").saved<game::DailyResult>()->streak == 3);

    Played late(make_daily, "ox", {}, DailySetup{stored}, game::Day{11});
    CHECK(late.type("ox").saved<game::DailyResult>()->streak == 1);
}

TEST_CASE("daily: a day that is earlier than the stored one is not dealt") {
    const Played game(make_daily, "cat", {}, DailySetup{{{game::Day{11}, 4}}}, game::Day{10});
    CHECK(game.part<DailyView>().result->day == game::Day{11});
    CHECK(game.effects.savings.empty());
}

TEST_CASE("a slash starts a command even if the answer has one") {
    Played game(make_classic, "couch/sofa");
    CHECK(game.type("/3").board() == "C__C_/____");
    CHECK(game.type("/hlep").view().misses == 0);
}

TEST_CASE("ASCII alone can play any letter") {
    Played spanish(make_classic, "# letters: ñ\naraña");
    CHECK(spanish.type("n~").board() == "___Ñ_");
    CHECK(spanish.type("/letters").event<Wanted>() == Wanted::letters);
    CHECK(spanish.type("/1").board() == "A_AÑA");
    CHECK(spanish.type("/99").has<Refusal>());
    CHECK(spanish.type("aran~a").view().result == Result::won);

    for (const char* list :
         {"ёж", "나무", "猫", "ήλιος 7", "שלום", "மரம்", "ŋa", "b٣", "まど\nかぎ"}) {
        CAPTURE(list);
        Played game(make_classic, list, {.accents = text::Accents::strict});
        const std::size_t keys = game.view().keys.size();
        for (std::size_t number = 1; number <= keys && !game.view().result; ++number) {
            const std::string line = "/" + std::to_string(number);
            if (Played(make_classic, list, {.accents = text::Accents::strict})
                    .type(line)
                    .view()
                    .misses == 0) {
                game.type(line);
            }
        }
        CHECK(game.view().result == Result::won);
    }
}

TEST_CASE("daily: a synonym is still free when the round goes on") {
    const char* list = "begin | anfangen\nstart | anfangen";
    Played first(make_daily, list, {.is_interactive = true}, DailySetup{});
    const auto paused = first.type("?").type("start").saved<game::DailyResult>();
    REQUIRE(paused.value().word == "begin");
    CHECK(Played(make_daily, list, {.is_interactive = true}, DailySetup{paused}).view().misses ==
          0);
}
