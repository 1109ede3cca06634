#include "hangman/profile/json.hpp"

#include "hangman/game/points.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace hangman::profile {
namespace {

using game::DailyResult;
using game::Tally;
using Json = nlohmann::ordered_json;
/// An ordered object copies its members each time that it grows, which slows a long history.
using FastJson = nlohmann::json;

constexpr int format_version = 1;
constexpr int most_days = 1'000'000;

/// Writes ASCII only, so that no control character from a damaged history can reach a terminal.
std::string dump(const Json& value) {
    return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

/// The result is discarded unless it is an object in a format that this version knows.
template <class Value>
Value parse_versioned(std::string_view line) {
    // Copying a value recurses, so nesting is cut off where no valid line goes.
    const auto shallow = [](int depth, typename Value::parse_event_t, Value&) { return depth < 8; };
    const bool may_nest = std::ranges::count(line, '[') + std::ranges::count(line, '{') > 8;
    Value value =
        Value::parse(line, may_nest ? typename Value::parser_callback_t(shallow) : nullptr, false);
    const bool is_known = value.is_object() && value["version"] == format_version;
    return is_known ? std::move(value) : Value(Value::value_t::discarded);
}

bool is_count(const FastJson& value, int most) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() <= static_cast<unsigned>(most);
}

std::optional<game::Result> parse_result(std::string_view name) {
    using enum game::Result;
    for (const game::Result result : {won, lost, abandoned}) {
        if (name == name_of(result)) {
            return result;
        }
    }
    return std::nullopt;
}

/// If this part is damaged, the rest still stands, as a round that was given up.
std::optional<game::UnfinishedDaily> parse_unfinished(const FastJson& daily) try {
    if (!daily.contains("unfinished")) {
        return std::nullopt;
    }
    const FastJson& value = daily.at("unfinished");
    const words::Entry entry{daily.at("word"), value.at("clue")};
    if (!is_count(value.at("lives"), game::most_lives) || value.at("lives") == 0 ||
        !is_count(value.at("streak_before"), most_days - 1) || words::fault_in(entry)) {
        return std::nullopt;
    }
    return game::UnfinishedDaily{entry.clue,
                                 value.at("section"),
                                 value.at("lives"),
                                 value.at("strict_accents").get<bool>() ? text::Accents::strict
                                                                        : text::Accents::lenient,
                                 value.at("streak_before"),
                                 value.at("inputs")};
} catch (const Json::exception&) {
    return std::nullopt;
}

Json json_of(const Tally& tally) {
    return {{"played", tally.played()},
            {"won", tally.won},
            {"lost", tally.lost},
            {"abandoned", tally.abandoned}};
}

Json json_of(const std::map<std::string, Tally>& tallies) {
    // Built from a range: adding keys one by one to an ordered object is quadratic.
    std::vector<std::pair<const std::string, Json>> members;
    members.reserve(tallies.size());
    for (const auto& [name, tally] : tallies) {
        members.emplace_back(name, json_of(tally));
    }
    return Json::object_t(members.begin(), members.end());
}

} // namespace

std::string to_json(const Record& record) {
    Json value({{"version", format_version},
                {"time", record.time},
                {"word", record.word},
                {"result", name_of(record.result)},
                {"misses", record.misses},
                {"lives", record.lives},
                {"guesses", record.guesses},
                {"hints", record.hints},
                {"mode", record.mode},
                {"list", record.list}});
    if (!record.list_id.empty()) {
        value["list_id"] = record.list_id;
    }
    value["section"] = record.section.empty() ? Json() : Json(record.section);
    value["points"] = record.points ? Json(*record.points) : Json();
    value["clue_used"] = record.clue_used ? Json(*record.clue_used) : Json();
    return dump(value);
}

std::optional<Record> parse_record(std::string_view line) try {
    auto value = parse_versioned<FastJson>(line);
    if (value.is_discarded()) {
        return std::nullopt;
    }
    const auto result = parse_result(value.at("result").get<std::string>());
    if (!result || !is_count(value.at("misses"), game::most_lives) ||
        !is_count(value.at("lives"), game::most_lives)) {
        return std::nullopt;
    }
    // A long history is mostly short strings, so they are moved and not copied.
    const auto take = [](FastJson& text) { return std::move(text.get_ref<std::string&>()); };
    const auto take_all = [&](FastJson& texts) {
        std::vector<std::string> all;
        all.reserve(texts.size());
        std::ranges::transform(texts.get_ref<FastJson::array_t&>(), std::back_inserter(all), take);
        return all;
    };
    const auto take_if_present = [&](const char* key) {
        const auto found = value.find(key);
        return found == value.end() || found->is_null() ? std::string() : take(*found);
    };
    const FastJson& points = value["points"];
    const FastJson& clue_used = value["clue_used"];
    if ((!points.is_null() && !is_count(points, game::highest_score)) ||
        (!clue_used.is_null() && !clue_used.is_boolean())) {
        return std::nullopt;
    }
    return Record{take(value.at("time")),
                  take(value.at("word")),
                  *result,
                  value.at("misses"),
                  value.at("lives"),
                  take_all(value.at("guesses")),
                  take_all(value.at("hints")),
                  take(value.at("mode")),
                  take(value.at("list")),
                  take_if_present("list_id"),
                  take_if_present("section"),
                  points.is_null() ? std::nullopt : std::optional(points.get<int>()),
                  clue_used.is_null() ? std::nullopt : std::optional(clue_used.get<bool>())};
} catch (const Json::exception&) {
    return std::nullopt;
}

std::optional<std::string> with_list_renamed(std::string_view line, const std::string& from,
                                             const std::string& to) {
    const auto record = parse_record(line);
    if (!record || (record->list_id.empty() ? record->list : record->list_id) != from) {
        return std::nullopt;
    }
    auto value = parse_versioned<Json>(line);
    value["list"] = to;
    value["list_id"] = to;
    return dump(value);
}

std::string to_json(const DailyResult& result) {
    Json value({{"version", format_version},
                {"day", result.day},
                {"streak", result.streak},
                {"word", result.word},
                {"paste", result.lines_to_paste}});
    if (const auto& round = result.unfinished) {
        value["unfinished"] = {{"clue", round->clue},
                               {"section", round->section},
                               {"lives", round->lives},
                               {"strict_accents", round->accents == text::Accents::strict},
                               {"streak_before", round->streak_before},
                               {"inputs", round->inputs}};
    }
    return dump(value);
}

std::optional<DailyResult> parse_daily_result(std::string_view line) try {
    const auto value = parse_versioned<FastJson>(line);
    if (value.is_discarded() || !is_count(value.at("day"), most_days) ||
        !is_count(value.at("streak"), most_days)) {
        return std::nullopt;
    }
    return DailyResult{value.at("day"), value.at("streak"), value.at("word"), value.at("paste"),
                       parse_unfinished(value)};
} catch (const Json::exception&) {
    return std::nullopt;
}

std::string best_score_to_json(int score) {
    return dump({{"version", format_version}, {"score", score}});
}

std::optional<int> parse_best_score(std::string_view line) {
    auto value = parse_versioned<FastJson>(line);
    return !value.is_discarded() && is_count(value["score"], game::highest_score)
               ? std::optional(value["score"].get<int>())
               : std::nullopt;
}

std::string to_json(const Summary& summary) {
    Json value = json_of(summary.total);
    value["streak"] = summary.total.streak;
    value["best_streak"] = summary.total.best_streak;
    value["wins_by_misses"] = summary.wins_by_misses;
    value["by_difficulty"] = Json::object();
    for (const auto& [difficulty, tally] : summary.by_difficulty) {
        value["by_difficulty"][std::string(name_of(difficulty))] = json_of(tally);
    }
    value["by_mode"] = json_of(summary.by_mode);
    value["by_list"] = json_of(summary.by_list());
    value["most_lost"] = Json::array();
    for (const LostWord& loss : summary.most_lost()) {
        value["most_lost"].push_back({{"word", loss.word}, {"times", loss.times}});
    }
    return dump(value);
}

} // namespace hangman::profile
