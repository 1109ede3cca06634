#include "hangman/cli/solve_report.hpp"

#include "hangman/store/export.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/chart.hpp"

#include <fmt/format.h>

#include <span>

namespace hangman::cli {
namespace {

using store::json_string;

template <typename Item>
std::span<const Item> first(const std::vector<Item>& items, std::size_t most) {
    return {items.data(), std::min(items.size(), most)};
}

double share(const solver::WinCount& tally) {
    return static_cast<double>(tally.won) / static_cast<double>(tally.played);
}

solver::WinCount sum_of(const solver::WinsByLength& tallies) {
    solver::WinCount sum;
    for (const auto& [length, tally] : tallies) {
        sum = {sum.played + tally.played, sum.won + tally.won};
    }
    return sum;
}

std::string wins_of(const solver::WinCount& tally) {
    return fmt::format("{} of {} ({:.2f}%)", text::grouped(tally.won), text::grouped(tally.played),
                       share(tally) * 100);
}

ui::Lines wins_by_length(const solver::WinsByLength& tallies, const ui::Appearance& appearance) {
    std::vector<ui::Bar> bars;
    for (const auto& [length, tally] : tallies) {
        bars.push_back({text::counted(length, "letter"), share(tally), wins_of(tally)});
    }
    ui::Lines lines{ui::Line(), ui::Line("Wins by length", ui::bold)};
    ui::append(lines, ui::bar_chart(bars, appearance));
    return lines;
}

std::string tallies_json(const solver::WinsByLength& tallies) {
    const solver::WinCount sum = sum_of(tallies);
    return fmt::format(R"("played": {}, "won": {}, "by_length": [{}])", sum.played, sum.won,
                       text::join(tallies, ", ", [](const auto& row) {
                           return fmt::format(R"({{"length": {}, "played": {}, "won": {}}})",
                                              row.first, row.second.played, row.second.won);
                       }));
}

} // namespace

ui::Lines advice_page(const solver::Advice& advice, const words::WordList& list,
                      const ui::Appearance& appearance) {
    constexpr std::size_t most_bars = 8;
    constexpr std::size_t most_entries = 40;
    ui::Lines lines;
    if (advice.best) {
        lines.push_back(
            ui::Line("Best guess: ").add(text::upper(advice.best->text, list.casing()), ui::bold));
    } else {
        lines.emplace_back("There is no letter left to try.");
    }
    std::vector<ui::Bar> bars;
    for (const solver::Chance& chance : first(advice.chances, most_bars)) {
        bars.push_back({text::upper(chance.letter.text, list.casing()), chance.chance,
                        fmt::format("{:.0f}%", chance.chance * 100),
                        chance.letter == advice.best ? ui::Colour::green : ui::Colour::cyan});
    }
    ui::append(lines, ui::bar_chart(bars, appearance));

    const std::size_t count = advice.candidates.size();
    if (count == 0) {
        lines.emplace_back("No entry fits, so this goes by the spelling habits of the list.");
        return lines;
    }
    lines.emplace_back(fmt::format("{}: {}{}", text::counted(count, "entry fits", "entries fit"),
                                   text::join(first(advice.candidates, most_entries), ", ",
                                              [&](words::Index i) { return list.word(i); }),
                                   count > most_entries ? ", ... (--json has them all)" : ""));
    return lines;
}

std::string advice_json(const solver::Advice& advice, const words::WordList& list) {
    return fmt::format(
        R"({{"best": {}, "count": {}, "chances": [{}], "candidates": [{}]}})",
        advice.best ? json_string(advice.best->text) : "null", advice.candidates.size(),
        text::join(advice.chances, ", ",
                   [](const solver::Chance& chance) {
                       return fmt::format(R"({{"letter": {}, "chance": {:.4f}}})",
                                          json_string(chance.letter.text), chance.chance);
                   }),
        text::join(advice.candidates, ", ",
                   [&](words::Index i) { return json_string(list.word(i)); }));
}

ui::Lines scorecard_page(const solver::Scorecard& card, const words::WordList& answers,
                         const ui::Appearance& appearance) {
    ui::Lines lines{ui::Line(fmt::format("The solver wins {}, with {:.2f} misses a round.",
                                         wins_of(card.total), card.mean_misses))};
    ui::append(lines, wins_by_length(card.by_length, appearance));
    lines.emplace_back();
    lines.push_back(ui::Line("Hardest", ui::bold)
                        .add(", with the misses that each would take: ")
                        .add(text::join(card.hardest, ", ", [&](words::Index i) {
                            return fmt::format("{} ({})", answers.word(i), int{card.misses[i]});
                        })));
    return lines;
}

std::string scorecard_json(const solver::Scorecard& card, const words::WordList& answers) {
    return fmt::format(R"({{{}, "mean_misses": {:.4f}, "hardest": [{}]}})",
                       tallies_json(card.by_length), card.mean_misses,
                       text::join(card.hardest, ", ", [&](words::Index i) {
                           return fmt::format(R"({{"word": {}, "misses": {}}})",
                                              json_string(answers.word(i)), int{card.misses[i]});
                       }));
}

ui::Lines duel_page(const solver::WinsByLength& tallies, const ui::Appearance& appearance) {
    ui::Lines lines{ui::Line("Against evil, the solver wins " + wins_of(sum_of(tallies)) + ".")};
    ui::append(lines, wins_by_length(tallies, appearance));
    return lines;
}

std::string duel_json(const solver::WinsByLength& tallies) {
    return '{' + tallies_json(tallies) + '}';
}

} // namespace hangman::cli
