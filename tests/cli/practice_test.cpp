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

TEST_CASE_FIXTURE(Learner,
                  "a seed ignores what is remembered, and --no-history remembers nothing") {
    turns({"--practice", "--lives", "1", "--no-history"}, "z\n");
    CHECK(cards().empty());
    const Words seeded{"--practice", "--seed", "3", "--lives", "1"};
    const auto before = turns(seeded, "z\nz\nz\n");
    lose_one();
    CHECK(turns(seeded, "z\nz\nz\n") == before);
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
        game.type("ox\r");
        CHECK(game.wait_for_exit() == 0);
        check_has(game.screen(), {"Today's work is done.", "Known 0, learning 1, new 0."});
        CHECK(contains(game.screen(), "[++++") == (frontend == std::string("--no-animation")));
    }
}
