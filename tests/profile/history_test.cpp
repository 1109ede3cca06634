#include "hangman/log/log.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/json.hpp"
#include "hangman/profile/list_progress.hpp"
#include "hangman/profile/query.hpp"
#include "hangman/profile/record_scanner.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::profile;
using game::Result;

namespace {

Record round_of(const std::string& word, Result result, int misses = 0) {
    return {"2026-01-02T03:04:05+00:00",
            word,
            result,
            misses,
            6,
            {"e", "ing"},
            {"x"},
            "classic",
            "words",
            "words"};
}

} // namespace

TEST_CASE("a record reads back as it was written") {
    const Record record = round_of("Straße \"字\"", Result::lost, 6);
    CHECK(parse_record(to_json(record)) == record);
}

TEST_CASE("keys may come in any order, with others among them") {
    const auto record = parse_record(
        R"( {"list":"l", "more":{"word":[1.5,null]}, "mode":"m","hints":[],"guesses":["\u00e9"],)"
        R"("lives":6,"misses":1,"result":"lost","word":"ox","time":"t","version":1} )");
    CHECK(record == Record{"t", "ox", Result::lost, 1, 6, {"é"}, {}, "m", "l"});
}

TEST_CASE(
    "the scanner reads what the game writes, and agrees with the parser on any change to it") {
    Record full = round_of(" ёж 字", Result::abandoned, 10);
    full.section = "Week 1";
    full.points = 50;
    full.clue_used = false;
    Record scanned;
    for (const Record& record : {full, Record{.result = Result::won}}) {
        const std::string line = to_json(record);
        REQUIRE(scan_record(line, scanned));
        CHECK(scanned == record);
        for (std::size_t at = 0; at < line.size(); ++at) {
            for (const char* bytes : {"", " ", "0", "-", ",", "\"", "\\", "d", "\t", "\xFF", "é"}) {
                for (const std::size_t replaced : {0U, 1U}) {
                    const std::string changed = std::string(line).replace(at, replaced, bytes);
                    REQUIRE_MESSAGE(
                        (!scan_record(changed, scanned) || scanned == parse_record(changed)),
                        changed);
                }
            }
        }
    }
}

TEST_CASE("the last weeks run from the first with a round to this one") {
    Summary summary;
    summary.today = *game::parse_date("2026-12-26");
    for (const char* time : {"2026-01-01T", "2026-12-07T", "2026-12-13T", "2026-12-21T"}) {
        summary.add({.time = time, .result = Result::won});
    }
    std::string weeks;
    for (const auto& [monday, tally] : summary.last_weeks()) {
        weeks += game::date_of(monday) + "=" + std::to_string(tally.won) + " ";
    }
    CHECK(weeks == "2026-12-07=2 2026-12-14=0 2026-12-21=1 ");
}

TEST_CASE("a damaged line is no record") {
    const std::string good = to_json(round_of("cat", Result::won));
    const auto with = [&](std::string_view from, const std::string& to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    for (const std::string& line :
         {good.substr(0, 40), std::string("[]"), with("\"version\":1", "\"version\":2"),
          with("\"misses\":0", "\"misses\":-1"), with("\"misses\":0", "\"misses\":4000000000"),
          with("\"won\"", "\"drawn\""), with("\"cat\"", "7"), with("\"cat\"", "null"),
          with("\"cat\"", "\"\xFF\""), with("[\"x\"]", "\"x\""), with("[\"x\"]", "[[\"x\"]]"),
          with("\"misses\":0", "\"misses\":0.5"), with("\"mode\"", "\"made\""),
          with("\"points\":null", "\"points\":true"), good + "x", "[" + good + "]",
          with("\"cat\"", std::string(50000, '[') + std::string(50000, ']'))}) {
        CHECK_FALSE(parse_record(line));
    }
}

TEST_CASE("damage costs its own line only, and stays in the file") {
    log::set_level(log::Level::quiet);
    const test::Sandbox home;
    const std::string before = to_json(round_of("cat", Result::won)) + "\r\n" +
                               std::string(300000, 'x') + "\n\n{\"version\":1,\"wo";
    home.write("history.jsonl", before);
    History history(home.path());
    history.append(round_of("dog", Result::lost));
    CHECK(Query{{{"", home.path()}}}.summarise({}).total.played() == 2);
    CHECK(home.read("history.jsonl").starts_with(before));
}

TEST_CASE("an abandoned round is not played, but ends a streak") {
    Summary summary;
    for (const Result result : {Result::won, Result::won, Result::abandoned, Result::won}) {
        summary.add(round_of("cat", result, 2));
    }
    CHECK(summary.total.played() == 3);
    CHECK(summary.total.streak == 1);
    CHECK(summary.total.best_streak == 2);
    CHECK(summary.wins_by_misses[2] == 3);
}

TEST_CASE("the words lost most come first, whatever their case") {
    Summary summary;
    for (const char* word : {"ant", "Giraffe", "giraffe"}) {
        summary.add(round_of(word, Result::lost, 6));
    }
    REQUIRE(summary.most_lost().size() == 2);
    CHECK(summary.most_lost()[0].word == "Giraffe");
    CHECK(summary.by_difficulty.at(game::Difficulty::medium).lost == 2);
}

TEST_CASE("lists that share a name are told apart by their paths") {
    Summary summary;
    const auto add = [&](const char* name, const char* id) {
        summary.add({.result = Result::won, .list = name, .list_id = id});
    };
    add("l.txt", "");
    add("l.txt", "/a/l.txt");
    REQUIRE(summary.by_list().size() == 1);
    CHECK(summary.by_list().at("l.txt").won == 2);
    add("l.txt", "/b/l.txt");
    for (const char* list : {"l.txt", "/a/l.txt", "/b/l.txt"}) {
        CHECK(summary.by_list().at(list).won == 1);
    }
}

TEST_CASE("each list has a deck of its own, which may grow or be shuffled") {
    const test::Sandbox home;
    const auto progress = [&](const char* list) {
        return ListProgress(home.path(), identify(store::locate(home.path(), list)));
    };
    const game::Dealt two{text::Fingerprint{1}, text::Fingerprint{~0ULL}};
    progress("/srv/lists/Week1.txt").add_to_deck(two[0]);
    progress("/srv/lists/Week1.txt").add_to_deck(two[1]);
    CHECK(progress("/srv/lists/Week1.txt").load_deck_if_changed().value() == two);
    CHECK(progress("/srv/lists/week1.txt").load_deck_if_changed().value().empty());
    progress("/srv/lists/Week1.txt").save_deck({two[0]});
    // This is the name that release 1.0 gave the file.
    CHECK(home.read("decks/55b4068dd2442dee") == "0000000000000001\n");
}
