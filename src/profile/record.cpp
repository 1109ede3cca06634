#include "hangman/profile/record.hpp"

#include "hangman/game/points.hpp"
#include "hangman/json/reader.hpp"
#include "hangman/json/writer.hpp"
#include "hangman/store/undo_record.hpp"

#include <fmt/format.h>

#include <charconv>

namespace hangman::profile {
namespace {

constexpr std::array<std::string_view, 7> kind_names{"round",  "carried",  "reset",    "unreset",
                                                     "forget", "migrated", "corrected"};

std::uint64_t id_in(json::Value value) {
    const std::string_view digits = value.text();
    std::uint64_t id = 0;
    const char* end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, id, 16).ptr == end ? id : throw json::Invalid();
}

game::Day day_in(json::Value value) {
    const auto day = game::parse_date(value.text());
    return day ? *day : throw json::Invalid();
}

std::optional<int> count_in(json::Value value, int most = game::highest_score) {
    return value.is_null() ? std::nullopt : std::optional(value.count(most));
}

void read_play(const json::Value& line, Record& record) {
    record.word = line["word"].text();
    record.result = line["result"].one_of<game::Result>(game::result_names);
    record.misses = line["misses"].count(game::most_lives);
    record.lives = line["lives"].count(game::most_lives);
    record.guesses.clear();
    record.hints.clear();
    record.part = {};
    line["guesses"].each([&](json::Value guess) { record.guesses.append(guess.text()) += '\t'; });
    line["hints"].each([&](json::Value hint) { record.hints.append(hint.text()) += '\t'; });
    record.mode = line["mode"].text();
    record.list = line["list"].text();
    record.list_id = line["list_id"].text_or_empty();
    record.section = line["section"].text_or_empty();
    record.points = count_in(line["points"]);
    const json::Value clue_used = line["clue_used"];
    record.clue_used = clue_used.is_null() ? std::nullopt : std::optional(clue_used.flag());
    const json::Value flipped = line["flipped"];
    record.side = !flipped.is_null() && flipped.flag() ? game::Side::clue : game::Side::word;
    if (record.mode == daily_mode && !line["day"].is_null()) {
        record.part = DailyPart{day_in(line["day"]), std::string(line["marks"].text()),
                                count_in(line["streak_before"], longest_streak).value_or(0)};
    } else if (record.mode == survival_mode && !line["total"].is_null()) {
        record.part = SurvivalPart{line["total"].count(game::highest_score)};
    } else if (record.mode == practice_mode && !line["grade"].is_null()) {
        record.part = game::Attempt{line["grade"].one_of<game::Grade>(game::grade_names),
                                    std::string(line["typed"].text_or_empty())};
    } else if (record.mode == practice_mode && !line["box"].is_null()) {
        const auto box = static_cast<std::size_t>(line["box"].count(box_days.size() - 1));
        record.part =
            BoxPart{box, day_in(line["due"]), day_in(line["first_seen"]), line["was_lost"].flag()};
    }
}

void write_play(json::Writer& out, const Record& record) {
    out.field("word", record.word).field("result", name_of(record.result));
    out.field("misses", record.misses).field("lives", record.lives);
    out.field("guesses", items_of(record.guesses)).field("hints", items_of(record.hints));
    out.field("mode", record.mode).field("list", record.list);
    out.field_if_set("list_id", record.list_id);
    out.field("section", json::or_null(record.section));
    out.field("points", record.points).field("clue_used", record.clue_used);
    if (const auto* daily = std::get_if<DailyPart>(&record.part)) {
        out.field("day", game::date_of(daily->day)).field("marks", daily->marks);
        out.field_if_set("streak_before", daily->streak_before);
    } else if (const auto* run = std::get_if<SurvivalPart>(&record.part)) {
        out.field("total", run->total);
    } else if (const auto* attempt = std::get_if<game::Attempt>(&record.part)) {
        out.field("grade", name_of(attempt->grade)).field("typed", json::or_null(attempt->typed));
    } else if (const auto* card = std::get_if<BoxPart>(&record.part)) {
        out.field("box", card->box).field("due", game::date_of(card->due));
        out.field("first_seen", game::date_of(card->first_seen)).field("was_lost", card->was_lost);
    }
}

/// Returns the id of a round that was stored with none. It leaves out all that can be renamed.
std::uint64_t hash_of_play(const Record& round) {
    const std::array counts{static_cast<char>(round.result), static_cast<char>(round.misses),
                            static_cast<char>(round.lives)};
    const std::array<std::string_view, 5> pieces{
        round.time, round.guesses, {counts.data(), counts.size()}, round.hints, round.mode};
    return static_cast<std::uint64_t>(store::checksum_of(pieces));
}

} // namespace

std::vector<std::string_view> items_of(std::string_view moves) {
    std::vector<std::string_view> items;
    for (std::size_t tab = 0; (tab = moves.find('\t')) != std::string_view::npos;) {
        items.push_back(moves.substr(0, tab));
        moves.remove_prefix(tab + 1);
    }
    return items;
}

void Record::set_time(std::string_view text) {
    time = text;
    day = game::parse_date(date()).value_or(game::Day{});
    stamp.seconds = game::seconds_of(day, text.substr(date().size()));
}

// It is flattened so that each key is compared as a constant, which makes `stats` quicker.
[[gnu::flatten]] void read_record(const json::Value& line, Record& record) {
    record.kind = line["version"].count(2) == 1 ? Record::Kind::round
                                                : line["kind"].one_of<Record::Kind>(kind_names);
    const std::string_view time = line["time"].text();
    if (record.is_mark()) {
        record = {record.kind};
        Covered& covered = record.part.emplace<Covered>();
        line["covers"].each([&](json::Value key) { covered.push_back(RecordKey{id_in(key)}); });
    } else {
        read_play(line, record);
    }
    record.set_time(time);
    if (const json::Value id = line["id"]; !id.is_null()) {
        record.stamp.id = id_in(id);
        record.stamp.order = count_in(line["order"]).value_or(0);
        record.list_position = count_in(line["list_position"]).value_or(0);
    } else {
        record.stamp.id = hash_of_play(record);
        record.stamp.order = record.list_position = 0;
    }
}

std::string to_json(const Record& record, std::optional<std::string_view> player) {
    json::Writer out(json::Charset::ascii);
    // A line that is no round has version 2, so that an earlier release passes over it.
    out.object().field("version", record.kind == Record::Kind::round ? 1 : 2);
    if (record.kind != Record::Kind::round) {
        out.field("kind", kind_names[static_cast<std::size_t>(record.kind)]);
    }
    out.field("time", record.time);
    if (const auto* covered = std::get_if<Covered>(&record.part)) {
        out.key("covers").array_of(*covered, [&](RecordKey key) {
            out.value(fmt::format("{:x}", static_cast<std::uint64_t>(key)));
        });
    } else {
        write_play(out, record);
        if (player || record.side == game::Side::clue) {
            out.field("flipped", record.side == game::Side::clue);
        }
    }
    out.field_if_set("list_position", record.list_position);
    out.field_if_set("order", record.stamp.order).field("id", fmt::format("{:x}", record.stamp.id));
    return (player ? out.field("player", json::or_null(*player)) : out).take();
}

} // namespace hangman::profile
