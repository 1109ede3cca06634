#include "cli/helpers.hpp"
#include "support/session.hpp"

using namespace hangman::test;

namespace {

struct Learner : Player {
    Learner() : Player("a\nb\nc\nd\ne\nf\ng\nh\n") {}

    /// Loses the word that comes first, and returns it.
    std::string lose_one() const {
        return turns({"--practice", "--lives", "1", "--rounds", "1"}, "z\n").back()["answer"];
    }
    [[nodiscard]] std::string first_word(Words options = {}) const {
        options.emplace_back("--practice");
        return turns(options).back()["answer"];
    }
    [[nodiscard]] nlohmann::json cards() const { return json({"stats", "--progress", "--json"}); }
};

} // namespace

TEST_CASE_FIXTURE(Learner,
                  "a lost word comes first next time, through edits and a mended spelling") {
    const std::string lost = lose_one();
    write("home/words.txt", "new\n" + list());
    CHECK(first_word() == lost);
    out({"add", "mended", "--replace", lost});
    CHECK(first_word() == "mended");
    out({"undo"});
    CHECK(first_word() == lost);
}

TEST_CASE_FIXTURE(Learner, "a seed orders only equals, and --no-history remembers nothing") {
    turns({"--practice", "--lives", "1", "--no-history"}, "z\n");
    CHECK(cards().empty());
    const std::string lost = lose_one();
    for (const char* seed : {"1", "2", "3"}) {
        CHECK(first_word({"--seed", seed}) == lost);
    }
}

TEST_CASE_FIXTURE(Learner, "games at once lose no card") {
    std::string sections;
    for (const char letter : std::string_view("abcdefgh")) {
        sections += std::string("## ") + letter + '\n' + letter + '\n';
    }
    write("home/words.txt", sections);
    shell("for w in a b c d e f g h; do echo $w | hangman play --practice -s $w & done; wait");
    CHECK(cards().size() == 8);
}

TEST_CASE_FIXTURE(Learner, "a torn line of the history costs no other card") {
    write("home/history.jsonl", "{\"version\":1,\"ti");
    const std::string lost = lose_one();
    check_has(run({"play", "--practice"}).err, {"damaged"});
    CHECK(first_word() == lost);
}

TEST_CASE("practice shows a person no points, and still gives them to a program") {
    const Player player("jazz | Music");
    for (const char* frontend : {"--plain", "--screen-reader"}) {
        const std::string game = player.out({"play", "--practice", frontend}, "help\njazz\n");
        check_has(game, {"Congratulations"});
        CHECK_FALSE(contains(game, "point"));
        CHECK_FALSE(contains(game, "Score"));
    }
    CHECK(player.turns({"--practice"}, "jazz\n").back()["score"] == 600);
    CHECK(player.history()[0]["points"] == 600);
}

TEST_CASE("a terminal is told when today's work is done, with a bar") {
    const Player player("ox");
    for (const char* frontend : {"--no-animation", "--screen-reader"}) {
        Session game(player, {"play", "--practice", frontend});
        game.expect(frontend == std::string("--no-animation") ? "1 to go"
                                                              : "these rounds are extra");
        game.type("\rox\r");
        CHECK(game.wait_for_exit() == 0);
        check_has(game.screen(), {"Today's work is done.", "Known 0, learning 1, new 0."});
        CHECK(contains(game.screen(), "[++++") == (frontend == std::string("--no-animation")));
    }
}

TEST_CASE("a round's grade is in its last object and in the history, with what was typed") {
    const Player player("élève | pupil");
    for (const auto& [input, grade] :
         {std::pair("élève\n", "good"), {"èlévé\n", "hard"}, {"e l v\n", "again"}}) {
        CHECK(player.turns({"--practice"}, input).back()["grade"] == grade);
        CHECK(player.history().back()["grade"] == grade);
    }
    CHECK(player.history()[1]["typed"] == "èlévé");
    CHECK(player.history()[2]["typed"].is_null());
    CHECK(player.turns({"--practice"}).back().at("grade").is_null());
}

TEST_CASE("a word that is won by its letters is still to be studied") {
    const std::string game = Player("friend | Pal").out({"play", "--practice"}, "f r e i n d\n");
    check_has(game, {"Words to study:\n  friend | Pal"});
}

TEST_CASE("rounds on both sides of midnight are one day's work") {
    const Player player("cat");
    const auto round = [](const char* time, const char* grade) {
        return round_line(time, "cat", {{"list", "words"}, {"list_id", "words"}, {"grade", grade}});
    };
    player.write("home/history.jsonl", round("2026-03-01T23:50:00+00:00", "again") +
                                           round("2026-03-01T23:55:00+00:00", "good") +
                                           round("2026-03-02T00:05:00+00:00", "good"));
    const auto card = player.json({"stats", "--progress", "--json"}).at(0);
    CHECK(card["due"] == "2026-03-02");
    CHECK(card["stability"].get<double>() < 1);
}

TEST_CASE("a synonym is free while the clue shows, even from another section") {
    const Player player("## A\nbegin | anfangen\n## B\nstart | anfangen\n");
    const auto turns = player.turns({"-s", "A"}, "start\n?\nSTART\n");
    CHECK(turns[1]["verdicts"][0] == "wrong");
    CHECK(turns[3]["verdicts"][0] == "synonym");
    CHECK(turns[3]["misses"] == 1);
}

TEST_CASE("--flip asks for the short clues, with one card for those that are shared") {
    const Player player(
        "begin | anfangen: wie ein Rennen\nstart | Anfangen\nox\ncat | a small pet that purrs\n");
    const auto turns = player.turns({"--practice", "--flip"}, "anfangen\n");
    CHECK(turns.size() == 2);
    CHECK(turns[0]["clue"] == "begin; start");
    CHECK(turns[1]["grade"] == "good");
    CHECK(player.history()[0]["flipped"] == true);
    const Outcome classic = player.run({"play", "--flip", "--json"});
    check_has(classic.out, {"begin; start"});
    check_has(classic.err, {"2 entries are left out"});
    check_fails(player.run({"play", "--flip", "--daily"}), 2, "--flip");
    check_fails(Player("ox").run({"play", "--flip"}), 1, "no clue");
}

TEST_CASE("--flip has a card for each meaning of a word, and takes the other as a synonym") {
    const Player player("## A\nbanco | bank\n## B\nbanco | bench\n## C\nBanco | bank\n");
    const auto turns = player.turns({"--practice", "--flip"}, "bench\nbank\nbench\n");
    CHECK(turns[0]["clue"] == "banco");
    CHECK(turns.back()["grade"] == "good");
    CHECK(player.history().size() == 2);
}

TEST_CASE("--flip shows the whole word, even if its meaning is like it") {
    CHECK(Player("der Winter | winter").turns({"--practice", "--flip"}, "")[0]["clue"] ==
          "der Winter");
    CHECK(Player("el carro | car").turns({"--flip"}, "")[0]["clue"] == "el carro");
    CHECK(Player("el carro | car").turns({"--flip", "--evil"}, "")[0]["clue"].is_null());
}

TEST_CASE("--flip does not cut a clue at a colon in a note or a time") {
    CHECK(Player("몸 | body (formal: 신체): all of you")
              .turns({"--practice", "--flip"}, "body\n")[1]["grade"] == "good");
    CHECK(Player("noon | 12:00").turns({"--practice", "--flip"}, "12:00\n")[1]["grade"] == "good");
    CHECK(Player("Woche | week:7 days").turns({"--practice", "--flip"}, "week\n")[1]["grade"] ==
          "good");
}

TEST_CASE("a flipped card has progress of its own, even if both sides are alike") {
    const Player player("taxi | taxi");
    player.turns({"--practice"}, "taxi\n");
    player.turns({"--practice", "--flip"}, "t a x i\n");
    const auto cards = player.json({"stats", "--progress", "--json"});
    REQUIRE(cards.size() == 2);
    CHECK(cards[0]["flipped"] == true);
    CHECK(cards[0]["stability"] == 0.212);
    CHECK(cards[1]["stability"] == 2.3065);
}

TEST_CASE("on a terminal, a slip is pointed out and can be counted as right") {
    for (const auto& [frontend, difference] :
         {std::pair("--no-animation", "You typed [a]rbol, and it is [á]rbol."),
          {"--plain", "You typed [a]rbol, and it is [á]rbol."},
          {"--screen-reader", "with a in place of á"}}) {
        const Player player("árbol | tree");
        player.turns({"--practice"}, "a r b o l\n");
        Session game(player, {"play", "--practice", frontend});
        game.expect("Type the whole word:");
        game.type("arbol\r");
        game.expect(difference);
        game.type("+\r");
        CHECK(game.wait_for_exit() == 0);
        CHECK(player.history().back()["grade"] == "good");
    }
}

TEST_CASE("on the full screen, the first key covers a word that has no clue, and is typed") {
    const Player player("knee");
    player.turns({"--practice"}, "k n e\n");
    Session game(player, {"play", "--practice", "--no-animation"});
    game.expect("write it: knee");
    game.type("k");
    game.expect("Type the whole word: k");
    CHECK_FALSE(contains(game.screen(), "knee"));
    game.type("nee\r");
    CHECK(game.wait_for_exit() == 0);
    CHECK(player.history().back()["grade"] == "good");
}

TEST_CASE_FIXTURE(Learner, "--new and the setting new_words size the day's work") {
    write("home/settings.ini", "new_words = 7\n");
    Session(*this, {"play", "--practice"}).expect("7 to go");
    Session(*this, {"play", "--practice", "--new", "2"}).expect("2 to go");
}

TEST_CASE("a word that was counted as right is not among those that a player misses") {
    const Player player("friend | pal");
    Session game(player, {"play", "--practice", "--plain"});
    game.expect("pal");
    game.type("buddy\rfriend\r");
    game.expect("You typed");
    game.type("+\r");
    CHECK(game.wait_for_exit() == 0);
    CHECK(player.history().back()["misses"] == 1);
    CHECK_FALSE(contains(player.out({"stats", "--by", "player", "--csv"}), "friend"));
}
