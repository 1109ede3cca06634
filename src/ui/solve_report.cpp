#include "hangman/ui/solve_report.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

#include <ranges>

namespace hangman::ui {
namespace {

double share_won(const solver::WinCount& count) {
    return static_cast<double>(count.won) / static_cast<double>(count.played);
}

std::string wins_of(const solver::WinCount& count) {
    return fmt::format("{} of {} ({:.2f}%)", text::grouped(count.won), text::grouped(count.played),
                       share_won(count) * 100);
}

ReportSection wins_by_length(const std::string& headline, const solver::Wins& wins) {
    ReportSection chart{{Line(headline), Line(), Line("Wins by length", bold)}};
    for (const auto& [length, count] : wins.by_length) {
        chart.rows.push_back({text::counted(length, "letter"), wins_of(count), share_won(count)});
    }
    return chart;
}

} // namespace

Report advice_report(const solver::Advice& advice, const words::WordList& list) {
    constexpr int most_bars = 8;
    constexpr int most_entries = 40;
    ReportSection chart{
        {advice.best ? Line("Best guess: ").add(text::upper(advice.best->text, list.casing()), bold)
                     : Line("There is no letter left to try.")}};
    for (const solver::Chance& chance : std::views::take(advice.chances, most_bars)) {
        chart.rows.push_back({text::upper(chance.letter.text, list.casing()),
                              fmt::format("{:.0f}%", chance.chance * 100), chance.chance,
                              chance.letter == advice.best ? Colour::green : Colour::cyan});
    }
    const std::size_t count = advice.candidates.size();
    const std::string entries = text::join(std::views::take(advice.candidates, most_entries), ", ",
                                           [&](words::Index i) { return list.word(i); });
    const Line fits(count == 0
                        ? "No entry fits, so this goes by the spelling habits of the list."
                        : fmt::format("{}: {}{}", text::counted(count, "entry fits", "entries fit"),
                                      entries,
                                      count > most_entries ? ", ... (--json has them all)" : ""));
    return {chart, {{fits}}};
}

Report scorecard_report(const solver::Scorecard& card, const words::WordList& answers) {
    const std::string headline = fmt::format("The solver wins {}, with {:.2f} misses a round.",
                                             wins_of(card.total), card.mean_misses);
    const std::string hardest = text::join(card.hardest, ", ", [&](words::Index i) {
        return fmt::format("{} ({})", answers.word(i), int{card.misses[i]});
    });
    return {wins_by_length(headline, card),
            {{Line(),
              Line("Hardest", bold).add(", with the misses that each would take: " + hardest)}}};
}

Report duel_report(const solver::Wins& wins) {
    return {wins_by_length("Against evil, the solver wins " + wins_of(wins.total) + ".", wins)};
}

} // namespace hangman::ui
