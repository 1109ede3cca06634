#include "hangman/json/reader.hpp"
#include "hangman/log/log.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/list_cache.hpp"
#include "hangman/profile/summary.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::profile;
using game::Result;

namespace {

Record round_of(const std::string& word, Result result, int misses = 0) {
    return {.time = "2026-01-02T03:04:05+00:00",
            .word = word,
            .result = result,
            .misses = misses,
            .guesses = "e\ting\t",
            .hints = "x\t",
            .mode = "classic",
            .list = "words"};
}

std::optional<Record> parse_record(std::string line) {
    Record record;
    const bool is_sound = json::parse(line, [&](json::Value value) { read_record(value, record); });
    return is_sound ? std::optional(record) : std::nullopt;
}

Summary summary_of(const Records& rounds, game::Day today = {}) {
    const test::Sandbox home;
    append_records(home.path(), rounds, os::Sync::later);
    return summarise({Players(home.path()).all()}, today);
}

} // namespace

TEST_CASE("each kind of line reads back as it was written") {
    const std::string play =
        R"("time":"t","word":"Stra\u00DFe \"\u5B57\"","result":"lost","misses":1,"lives":6,)"
        R"("guesses":["e","ing"],"hints":["x"],"mode":)";
    const std::string list =
        R"(,"list":"l","list_id":"/l","section":"s","points":5,"clue_used":true,)";
    const auto line_of = [&](const char* start, const char* mode, const char* end) {
        return start + play + mode + list + end;
    };
    const char* carried = R"({"version":2,"kind":"carried",)";
    for (
        const std::string& line :
        {line_of(R"({"version":1,)", R"("survival")",
                 R"("total":70,"list_position":2,"order":3,"id":"a4"})"),
         line_of(carried, R"("daily")",
                 R"("day":"2026-01-02","marks":"[+]","streak_before":4,"id":"1"})"),
         line_of(
             carried, R"("practice")",
             R"("box":3,"due":"2026-01-09","first_seen":"2026-01-01","was_lost":true,"id":"1"})"),
         std::string(
             R"({"version":2,"kind":"forget","time":"t","covers":["ffffffffffffffff","2"],"id":"1"})")}) {
        CHECK(to_json(parse_record(line).value()) == line);
    }
}

TEST_CASE("keys may come in any order, with others among them") {
    const auto record = parse_record(
        R"( {"list":"l", "more":{"word":[1.5,null]}, "mode":"m","hints":[],"guesses":["\u00e9"],)"
        R"("lives":6,"misses":1,"result":"lost","word":"ox","time":"t","version":1} )");
    const Record expected{.time = "t",
                          .word = "ox",
                          .result = Result::lost,
                          .misses = 1,
                          .guesses = "é\t",
                          .mode = "m",
                          .list = "l",
                          .stamp = record.value().stamp};
    CHECK(to_json(*record) == to_json(expected));
}

TEST_CASE("the key of a round with no id is pinned, as stored marks name it") {
    const Records rounds =
        read_records(test::Path(SOURCE_DIR) / "tests/fixtures/1.1/home/history.jsonl.bak");
    CHECK(rounds.front().key() == RecordKey{0x91A9BA1385B948C5});
}

TEST_CASE("the last weeks run from the first with a round to this one") {
    Records rounds;
    for (const char* time : {"2026-01-01T", "2026-12-07T", "2026-12-13T", "2026-12-21T"}) {
        rounds.push_back({.time = time, .result = Result::won});
    }
    const Summary summary = summary_of(rounds, *game::parse_date("2026-12-26"));
    std::string weeks;
    for (const auto& [monday, tally] : summary.last_weeks) {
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
          with("\"misses\":0", "\"misses\":0.5"), with("\"version\":1", "\"version\":0"),
          with("\"mode\"", "\"made\""), with("\"points\":null", "\"points\":true"), good + "x",
          "[" + good + "]", with("\"cat\"", std::string(50000, '[') + std::string(50000, ']'))}) {
        CHECK_FALSE(parse_record(line));
    }
}

TEST_CASE("damage costs its own line only, and stays in the file") {
    log::set_level(log::Level::quiet);
    const test::Sandbox home;
    const std::string before = to_json(round_of("cat", Result::won)) + "\r\n" +
                               std::string(300000, 'x') + "\n\n{\"version\":1,\"wo";
    home.write("history.jsonl", before);
    const Player player = Players(home.path()).first();
    add_to_history(player, round_of("dog", Result::lost));
    CHECK(History(player).records().size() == 2);
    CHECK(home.read("history.jsonl").starts_with(before));
}

TEST_CASE("nothing of one line stays in the record of the next") {
    const test::Sandbox home;
    Record full = round_of("cat", Result::won);
    full.mode = "survival";
    full.part = SurvivalPart{70};
    const Records written{
        full, {.kind = Record::Kind::reset, .part = Covered{}}, full, {.time = "t"}};
    append_records(home.path(), written, os::Sync::later);
    const Records read = read_records(history_in(home.path()));
    CHECK((read.at(1).mode.empty() && read.at(3).guesses.empty() && read.at(3).part.index() == 0));
    CHECK(read.at(0).key() != read.at(2).key());
}

TEST_CASE("an abandoned round is not played, but ends a streak") {
    Records rounds;
    for (const Result result : {Result::won, Result::won, Result::abandoned, Result::won}) {
        rounds.push_back(round_of("cat", result, 2));
    }
    const Summary summary = summary_of(rounds);
    CHECK(summary.total.played() == 3);
    CHECK(summary.total.streak == 1);
    CHECK(summary.total.best_streak == 2);
    CHECK(summary.wins_by_misses[2] == 3);
}

TEST_CASE("the words lost most come first, whatever their case") {
    const Summary summary =
        summary_of({round_of("ant", Result::lost), round_of("Giraffe", Result::lost),
                    round_of("giraffe", Result::lost)});
    REQUIRE(summary.most_lost.size() == 2);
    CHECK(summary.most_lost[0].name == "Giraffe");
    CHECK(summary.by_difficulty.at(game::Difficulty::medium).lost == 2);
}

TEST_CASE("lists that share a name are told apart by their paths") {
    const auto on = [](const char* id) {
        return Record{.result = Result::won, .list = "l.txt", .list_id = id};
    };
    CHECK(summary_of({on(""), on("/a/l.txt")}).by_list.at("l.txt").won == 2);
    const Summary summary = summary_of({on(""), on("/a/l.txt"), on("/b/l.txt")});
    for (const char* list : {"l.txt", "/a/l.txt", "/b/l.txt"}) {
        CHECK(summary.by_list.at(list).won == 1);
    }
}

TEST_CASE("each list has a deck of its own, which may grow or be shuffled") {
    const test::Sandbox home;
    const auto cache = [&](const char* list) { return ListCache(home.path(), hashed_name(list)); };
    const game::Dealt two{text::Fingerprint{1}, text::Fingerprint{~0ULL}};
    cache("Week1").add_to_deck(two[0]);
    cache("Week1").add_to_deck(two[1]);
    CHECK(cache("Week1").load_deck_if_changed().value() == two);
    CHECK(cache("week1").load_deck_if_changed().value().empty());
    cache("Week1").save_deck({two[0]});
    CHECK(test::read_file(cache("Week1").deck_file) == "0000000000000001\n");
}
