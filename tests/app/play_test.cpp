#include "hangman/app/play.hpp"
#include "hangman/profile/query.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <deque>

using namespace hangman;

namespace {

/// Plays the given lines, then fails as a broken terminal would.
struct BreakingFrontend final : app::Frontend {
    std::deque<std::string> lines;

    void say(const app::Message& /*message*/) override {}
    void show(const app::Turn& /*turn*/) override {}
    match::Action read_action(const match::Match& match) override {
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
    app::Config config{{store::locate(home.path(), home.write("list.txt", "cat")), std::nullopt},
                       true};
    profile::Profile profile{home.path()};
    BreakingFrontend frontend;

    void play(std::string_view mode, std::int32_t day, std::deque<std::string> lines) {
        config.mode = &*std::ranges::find(app::modes(), mode, &app::Mode::name);
        frontend.lines = std::move(lines);
        app::play(
            config, profile,
            [&] {
                return os::LocalTime{"an instant", day};
            },
            frontend);
    }
};

} // namespace

TEST_CASE_FIXTURE(Table, "a frontend that fails loses no record") {
    CHECK_THROWS_AS(play("classic", 0, {"cat", "y", "a"}), std::runtime_error);
    const game::Tally total = profile::Query{{{"", home.path()}}}.summarise({}).total;
    CHECK(total.won == 1);
    CHECK(total.abandoned == 1);
}

TEST_CASE_FIXTURE(Table, "the day and the time come from the clock that is passed in") {
    const profile::ListProgress progress = profile.progress(identify(config.store.location()));
    play("daily", 100, {"cat"});
    play("daily", 101, {"cat"});
    CHECK(progress.load_daily()->streak == 2);
    play("daily", 103, {"cat"});
    CHECK(progress.load_daily()->streak == 1);
    CHECK(test::count_of(home.read("history.jsonl"), "an instant") == 3);
}

TEST_CASE_FIXTURE(Table, "an earlier day never overwrites a later one") {
    play("daily", 100, {"cat"});
    play("daily", 99, {});
    play("daily", 50, {"cat"}); // The clock is wrong.
    play("daily", 101, {"cat"});
    CHECK(profile.progress(identify(config.store.location())).load_daily()->streak == 2);
}
