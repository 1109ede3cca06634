#include "hangman/app/history.hpp"
#include "hangman/app/play.hpp"
#include "hangman/profile/merge.hpp"
#include "hangman/profile/progress.hpp"
#include "hangman/profile/summary.hpp"
#include "hangman/text/join.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <array>
#include <deque>
#include <functional>
#include <random>
#include <set>

using namespace hangman;

namespace {

/// It types the given lines and keeps all that it is shown. When they run out, it fails as a broken
/// terminal would.
struct FakeFrontend final : app::Frontend {
    std::deque<std::string> lines;
    std::vector<app::Turn> turns;
    std::string words; ///< It has every sentence so far, one on each line.
    std::function<void()> before_reading = [] {};

    void say(const app::Message& message) override { words += message.text + '\n'; }
    void show(const app::Turn& turn) override {
        turns.push_back(turn);
        for (const app::Messages& part : {turn.notes, turn.ending, turn.closing, turn.result}) {
            std::ranges::for_each(part, [&](const app::Message& message) { say(message); });
        }
    }
    match::Action read_action(const match::Match& match) override {
        before_reading();
        if (lines.empty()) {
            throw std::runtime_error("broken");
        }
        match::Action action = match.parse(lines.front());
        lines.pop_front();
        return action;
    }
};

struct Table {
    test::Sandbox home;
    app::Config config{store::WordStore(store::locate(home.path(), home.write("list.txt", "cat"))),
                       true};
    profile::Player player = profile::Players(home.path()).first();
    FakeFrontend frontend;
    std::int32_t today = 0; ///< The clock of a game follows it.

    static os::Clock clock_at(std::int32_t day) {
        return [day] {
            return os::LocalTime{game::date_of(game::Day{day}) + "T12:00:00+00:00", day};
        };
    }

    void play(std::string_view mode, std::int32_t day, std::deque<std::string> lines) {
        config.mode = &app::mode_named(mode);
        frontend.lines = std::move(lines);
        frontend.turns.clear();
        frontend.words.clear();
        today = day;
        app::play(
            config, player, [this] { return clock_at(today)(); }, frontend);
    }

    /// Moves the clock to that day when only so many lines are left to type.
    void pass_to(std::int32_t day, std::size_t lines_left) {
        frontend.before_reading = [this, day, lines_left] {
            today = frontend.lines.size() == lines_left ? day : today;
        };
    }

    [[nodiscard]] bool said(std::string_view part) const {
        return test::contains(frontend.words, part);
    }
    [[nodiscard]] profile::Records records() const { return profile::History(player).records(); }
    [[nodiscard]] store::ListId list() const { return identify(config.store.location()); }
    [[nodiscard]] int streak_on(std::int32_t day) const {
        return last_daily_of(profile::History(player), list(), game::Day{day}, std::nullopt)
            .value()
            .streak;
    }
    [[nodiscard]] game::Card card_on(std::int32_t day) const {
        return cards_of(profile::History(player), list(), game::Day{day})
            .at(text::fingerprint("cat"));
    }

    /// Returns all that reports and progress are made of.
    [[nodiscard]] std::string results() const {
        std::string all;
        for (const profile::Player& one : profile::Players(home.path()).all()) {
            const profile::History history(one);
            for (const profile::Record& record : history.records()) {
                all += (is_reported(record) ? to_json(record, one.name) : "") + '\n';
            }
            const game::Tally total = profile::summarise({{one}}, {}).total;
            all += std::to_string(total.streak) + ' ' + std::to_string(total.best_streak);
            for (const auto& word : practised_words(history, list(), game::Day{110})) {
                all += game::date_of(word.card.due()) + std::to_string(word.card.stability);
            }
            const auto daily = last_daily_of(history, list(), game::Day{110}, {});
            all += std::to_string(best_score_of(history, list())) +
                   (daily ? daily->marks + std::to_string(daily->streak) : "");
        }
        return all;
    }
};

void ignore(const std::string& /*report*/) {}

} // namespace

TEST_CASE_FIXTURE(Table, "a turn is shown at the start, and one after each action") {
    play("classic", 0, {"a", "cat", "n"});
    REQUIRE(frontend.turns.size() == 4);
    CHECK(frontend.turns[0].prompt == "Your guess:");
    CHECK(frontend.turns[1].view.cells_found() == 1);
    CHECK(frontend.turns[2].prompt == "Play again?");
    CHECK(frontend.turns[3].prompt.empty());
}

TEST_CASE_FIXTURE(Table, "a game opens with its rules, its list and its mode") {
    play("evil", 0, {"/quit"});
    CHECK(frontend.words.starts_with("Find the hidden word. You have 6 lives"));
    CHECK(said("list.txt (1 entry)"));
    CHECK(said("dodges your guesses"));
}

TEST_CASE_FIXTURE(Table, "a difficulty that the list lacks is named, with the nearest") {
    config.rules.difficulty = game::Difficulty::high;
    play("classic", 0, {"/quit"});
    CHECK(said("no entry of high difficulty, so here is the nearest: low"));
}

TEST_CASE_FIXTURE(Table, "a win ends with the answer, and says nothing of the computer") {
    play("classic", 0, {"cat", "n"});
    CHECK(frontend.turns[1].ending.back().text == "The answer was: cat");
    CHECK_FALSE(said("computer"));
}

TEST_CASE_FIXTURE(Table, "the words for a move or a loss suit any picture") {
    config.rules.lives = 2;
    play("classic", 0, {"z", "z", "!", "7", "q", "n"});
    for (const app::Turn& turn : frontend.turns) {
        for (const app::Messages& part : {turn.notes, turn.ending}) {
            for (const char* grim : {"life", "lives", "lose", "lost"}) {
                CHECK_FALSE(test::contains(text::join(part, " ", &app::Message::text), grim));
            }
        }
    }
    CHECK(frontend.turns.back().view.result == game::Result::lost);
}

TEST_CASE_FIXTURE(Table, "a round is recorded with its guesses, its hints and its list") {
    play("classic", 0, {"z", "?", "at", "n"});
    const profile::Record round = records().at(0);
    CHECK(round.word == "cat");
    CHECK(round.result == game::Result::won);
    CHECK(round.misses == 2);
    CHECK(round.guesses == "z\tat\t");
    CHECK(round.hints == "c\t");
    CHECK(round.list_id == list().key);
}

TEST_CASE_FIXTURE(Table, "a round is recorded before the player is asked for another") {
    frontend.before_reading = [&] { CHECK(records().size() == frontend.turns.size() - 1); };
    play("classic", 0, {"cat", "n"});
}

TEST_CASE_FIXTURE(Table, "a round that is left untouched is not recorded") {
    play("classic", 0, {"/quit"});
    CHECK(records().empty());
}

TEST_CASE_FIXTURE(Table, "a dry run writes no file") {
    config.commit = store::Commit::dry_run;
    const auto before = home.names();
    play("classic", 0, {"cat", "n"});
    play("daily", 0, {"c", "cat"});
    CHECK(home.names() == before);
}

TEST_CASE_FIXTURE(Table,
                  "a game goes on from the deck that another game has dealt from meanwhile") {
    home.write("list.txt", "a\nb\nc\nd\ne\nf");
    config.rules = {.lives = 1, .rounds = 3};
    frontend.before_reading = [&] {
        if (frontend.turns.size() == 1) {
            FakeFrontend other;
            other.lines = {"z", "", "z", "", "z"};
            app::play(config, player, clock_at(0), other);
        }
    };
    play("classic", 0, {"z", "", "z", "", "z"});
    std::set<std::string> dealt;
    for (const profile::Record& round : records()) {
        dealt.insert(round.word);
    }
    CHECK(dealt.size() == 6);
}

TEST_CASE_FIXTURE(Table, "survival starts from the best score in the history") {
    config.rules.rounds = 1;
    play("survival", 0, {"cat"});
    const int best = frontend.turns.back().view.score;
    play("survival", 0, {"z", "cat"});
    CHECK(said("Your best: " + std::to_string(best)));
}

TEST_CASE_FIXTURE(Table, "a daily round that is put aside goes on, with no second introduction") {
    config.rules.is_interactive = true;
    play("daily", 100, {"z", "/quit", "y"});
    CHECK(said("put aside"));
    CHECK(records().empty());
    play("daily", 100, {"cat"});
    CHECK(frontend.words.starts_with("Here is your round"));
    CHECK(said("[-][+]"));
}

TEST_CASE_FIXTURE(Table, "a daily round whose day is over is given up, and not put aside") {
    config.rules.is_interactive = true;
    pass_to(101, 2);
    play("daily", 100, {"z", "/quit", "y"});
    CHECK(frontend.turns[2].view.question == match::Question::leave_round);
    CHECK(!said("put aside"));
    CHECK(records().at(0).result == game::Result::abandoned);
}

TEST_CASE_FIXTURE(Table, "a daily round that is won after midnight counts for its own day") {
    play("daily", 99, {"cat"});
    pass_to(101, 1);
    play("daily", 100, {"z", "cat"});
    play("daily", 101, {"cat"});
    CHECK(streak_on(101) == 3);
}

TEST_CASE_FIXTURE(Table, "a sitting of practice that reaches a new day takes up that day's work") {
    home.write("list.txt", "cat | it purrs\ndog | it barks\nemu | it runs\n");
    config.rules.is_interactive = true;
    config.rules.new_words = 0;
    config.rules.lives = 1;
    config.rules.rounds = 1;
    play("practice", 100, {"z"});
    const std::string missed = records().at(0).word;
    config.rules.rounds.reset();
    // The word is typed rightly, which ends the work. It is due again by the time of the yes.
    pass_to(110, 3);
    play("practice", 100, {missed, "y", missed, "n"});
    CHECK(records().size() == 3);
    CHECK(records().back().result == game::Result::won);
}

TEST_CASE_FIXTURE(Table, "a daily word that has been played shows its result, and reads nothing") {
    play("daily", 100, {"cat"});
    play("daily", 100, {});
    CHECK(frontend.words.starts_with("You have already played today's word: cat"));
    CHECK(records().size() == 1);
}

TEST_CASE_FIXTURE(Table, "the daily word is open in one game at a time") {
    FakeFrontend other;
    frontend.before_reading = [&] { app::play(config, player, clock_at(100), other); };
    play("daily", 100, {"cat"});
    CHECK(test::contains(other.words, "open in another window"));
    CHECK(other.turns.empty());
}

TEST_CASE_FIXTURE(Table, "a word that beat the computer is added to the list on a yes") {
    config.rules.lives = 1;
    play("reverse", 0, {"3", "no", "dog", "y", "n"});
    CHECK(test::lines_of(home.read("list.txt")) == std::vector<std::string>{"cat", "dog"});
}

TEST_CASE_FIXTURE(Table, "a frontend that fails loses no record") {
    CHECK_THROWS_AS(play("classic", 0, {"cat", "y", "a"}), std::runtime_error);
    const game::Tally total = profile::summarise({{player}}, {}).total;
    CHECK(total.won == 1);
    CHECK(total.abandoned == 1);
}

TEST_CASE_FIXTURE(Table, "a daily streak counts the days won in a row") {
    play("daily", 100, {"cat"});
    play("daily", 101, {"cat"});
    CHECK(streak_on(101) == 2);
    play("daily", 103, {"cat"});
    CHECK(streak_on(103) == 1);
}

TEST_CASE_FIXTURE(Table, "a daily round under a wrong clock affects only its day") {
    play("daily", 100, {"cat"});
    play("daily", 99, {}); // After a flight west, it is not dealt.
    play("daily", 50, {"cat"});
    play("daily", 4000, {"cat"});
    play("daily", 101, {"cat"});
    play("daily", 102, {"cat"});
    CHECK(streak_on(102) == 3);
}

TEST_CASE_FIXTURE(Table, "a practice round under a wrong clock does not hold its word back") {
    play("practice", 4000, {"cat"});
    play("practice", 100, {"cat"});
    CHECK(card_on(100).due() == game::Day{102});
}

TEST_CASE_FIXTURE(Table,
                  "a round that is left after a miss is graded, and an untouched one is not") {
    play("practice", 100, {"cat"});
    play("practice", 101, {"/quit"});
    CHECK(card_on(101).last_seen == game::Day{100});
    play("practice", 102, {"cut", "/quit"});
    CHECK(card_on(102).due() == game::Day{102});
}

TEST_CASE_FIXTURE(Table, "an answer that is counted as right stays so, in another home too") {
    config.rules.is_interactive = true;
    play("practice", 100, {"kat", "cat", "+"});
    CHECK(card_on(100) == game::card_after({}, game::Grade::good, game::Day{100}));
    const Table other;
    profile::merge(other.home.path(), {profile::delivery_of_home(home.path())}, std::nullopt);
    CHECK(std::get<game::Attempt>(other.records().at(0).part) ==
          game::Attempt{game::Grade::good, "kat"});
}

TEST_CASE("three homes that merge in any order, any number of times, get the same results") {
    std::mt19937 random(20);
    for (int trial = 0; trial < 25; ++trial) {
        CAPTURE(trial);
        std::array<Table, 3> tables;
        const auto merge = [&](std::size_t into, std::size_t from) {
            profile::merge(tables.at(into).home.path(),
                           {profile::delivery_of_home(tables.at(from).home.path())}, std::nullopt);
        };
        std::size_t played = 0;
        for (int step = 0; step < 30; ++step) {
            Table& table = tables.at(random() % 3);
            table.player =
                profile::Players(table.home.path()).add(random() % 2 == 0 ? "Ana" : "Player 1");
            table.config.rules.rounds = 1;
            const auto day = static_cast<std::int32_t>(100 + random() % 6); // So many times tie.
            const std::size_t before = profile::History(table.player).records().size();
            const std::array<std::string, 3> misses{"c", "q z", "q z j x v w"};
            if (const auto action = random() % 12; action < 7) {
                const std::array modes{"classic", "practice", "survival", "daily"};
                table.play(modes.at(random() % 4), day, {misses.at(random() % 3), "cat"});
                played += profile::History(table.player).records().size() - before;
            } else if (action == 7) {
                app::reset_history(table.player, Table::clock_at(day), ignore);
            } else if (action == 8) {
                app::forget_list(table.player, table.list(), Table::clock_at(day), ignore);
            } else {
                const std::size_t into = random() % 3;
                merge(into, random() % 3);
            }
        }
        std::vector<std::pair<std::size_t, std::size_t>> merges{{0, 1}, {0, 2}, {1, 0}, {1, 2},
                                                                {2, 0}, {2, 1}, {0, 1}, {1, 1}};
        std::ranges::shuffle(merges, random);
        for (const auto& [into, from] : merges) {
            merge(into, from);
        }
        CHECK(tables[0].results() == tables[1].results());
        CHECK(tables[0].results() == tables[2].results());
        std::ptrdiff_t rounds = 0;
        for (const profile::Player& player : profile::Players(tables[0].home.path()).all()) {
            rounds += std::ranges::count(profile::History(player).records(),
                                         profile::Record::Kind::round, &profile::Record::kind);
        }
        CHECK(std::cmp_equal(rounds, played));
    }
}
