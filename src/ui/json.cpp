#include "hangman/ui/json.hpp"

#include "hangman/text/display.hpp"
#include "hangman/ui/solve_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hangman::ui {
namespace {

Json array_of(const auto& items, const auto& convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

/// Rounds to four places as printing does, which is not always as multiplying does.
Json rounded(double number) {
    return Json::parse(fmt::format("{:.4f}", number));
}

Json json_of(const solver::WinsByLength& wins) {
    const solver::WinCount total = total_of(wins);
    return {{"played", total.played},
            {"won", total.won},
            {"by_length", array_of(wins, [](const auto& row) {
                 return Json{
                     {"length", row.first}, {"played", row.second.played}, {"won", row.second.won}};
             })}};
}

} // namespace

std::string json_line(const Json& value) {
    const std::string line = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    return text::printable(line) == line
               ? line
               : value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string lists_json(const std::vector<app::ListSummary>& lists) {
    return json_line(array_of(lists, [](const app::ListSummary& list) {
        return Json{{"name", list.location.name},
                    {"entries", list.size ? Json(*list.size) : Json()},
                    {"path", absolute(list.location.path).string()},
                    {"out_of_date", list.is_out_of_date}};
    }));
}

std::string findings_json(const std::vector<words::Finding>& findings) {
    return json_line(array_of(findings, [](const words::Finding& finding) {
        return Json{{"line", finding.line}, {"message", finding.message}};
    }));
}

std::string advice_json(const solver::Advice& advice, const words::WordList& list) {
    const auto chance_of = [](const solver::Chance& chance) {
        return Json{{"letter", chance.letter.text}, {"chance", rounded(chance.chance)}};
    };
    return json_line(
        {{"best", advice.best ? Json(advice.best->text) : Json()},
         {"count", advice.candidates.size()},
         {"chances", array_of(advice.chances, chance_of)},
         {"candidates", array_of(advice.candidates, [&](auto i) { return list.word(i); })}});
}

std::string scorecard_json(const solver::Scorecard& card, const words::WordList& answers) {
    Json value = json_of(card.by_length);
    value["mean_misses"] = rounded(card.mean_misses);
    value["hardest"] = array_of(card.hardest, [&](words::Index i) {
        return Json{{"word", answers.word(i)}, {"misses", card.misses[i]}};
    });
    return json_line(value);
}

std::string duel_json(const solver::WinsByLength& wins) {
    return json_line(json_of(wins));
}

} // namespace hangman::ui
