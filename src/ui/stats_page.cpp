#include "hangman/ui/stats_page.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/chart.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::ui {
namespace {

using Row = std::pair<std::string, std::string>;

std::string share_won(const profile::Tally& tally) {
    // Rounded down, so that 100% means no loss.
    return tally.played() == 0 ? "" : fmt::format(" ({}%)", tally.won * 100 / tally.played());
}

Row row_of(std::string_view name, const profile::Tally& tally) {
    return {std::string(name), fmt::format("won {} of {}{}", text::grouped(tally.won),
                                           text::grouped(tally.played()), share_won(tally))};
}

std::vector<Row> rows_of(const std::map<std::string, profile::Tally>& tallies) {
    std::vector<Row> rows;
    rows.reserve(tallies.size());
    for (const auto& [name, tally] : tallies) {
        rows.push_back(row_of(name, tally));
    }
    return rows;
}

void add_heading(Lines& page, std::string_view heading, const Appearance& appearance) {
    page.emplace_back();
    page.push_back(
        Line(heading, {Colour::cyan, Weight::bold}).add(appearance.is_spoken ? ":" : ""));
}

void add_table(Lines& page, std::string_view heading, const std::vector<Row>& rows,
               const Appearance& appearance) {
    if (rows.empty()) {
        return;
    }
    add_heading(page, heading, appearance);
    std::size_t name_width = 8;
    for (const auto& [name, figures] : rows) {
        name_width = std::max(name_width, std::min<std::size_t>(text::width(name), 24));
    }
    for (const auto& [name, figures] : rows) {
        page.push_back(appearance.is_spoken
                           ? Line(fmt::format("{}: {}.", name, figures))
                           : Line("  " + name).pad_to(name_width + 2).add("  " + figures));
    }
}

Lines histogram(const profile::Summary& summary, const Appearance& appearance) {
    std::vector<Bar> bars;
    const auto add = [&](const std::string& label, std::size_t rounds, Colour colour) {
        bars.push_back(
            {label, static_cast<double>(rounds),
             appearance.is_spoken ? text::counted(rounds, "round") : text::grouped(rounds),
             colour});
    };
    for (std::size_t misses = 0; misses < summary.wins_by_misses.size(); ++misses) {
        add(text::counted(misses, "miss", "misses"), summary.wins_by_misses[misses], Colour::green);
    }
    add("lost", summary.total.lost, Colour::red);
    return bar_chart(bars, appearance);
}

} // namespace

Lines stats_page(const profile::Summary& summary, const Appearance& appearance) {
    const profile::Tally& total = summary.total;
    if (total.played() + total.abandoned == 0) {
        return {Line("No rounds yet. Play one, and it will show here.")};
    }
    Lines page{
        Line(fmt::format("Played {}: won {}{}, lost {}. Abandoned {}.",
                         text::grouped(total.played()), text::grouped(total.won), share_won(total),
                         text::grouped(total.lost), text::grouped(total.abandoned)),
             bold),
        Line(fmt::format("Streak {}, best streak {}.", text::grouped(total.streak),
                         text::grouped(total.best_streak)))};
    add_heading(page, "Wins by misses", appearance);
    append(page, histogram(summary, appearance));

    std::vector<Row> rows;
    rows.reserve(summary.by_difficulty.size());
    for (const auto& [difficulty, tally] : summary.by_difficulty) {
        rows.push_back(row_of(name_of(difficulty), tally));
    }
    add_table(page, "By difficulty", rows, appearance);
    add_table(page, "By mode", rows_of(summary.by_mode), appearance);
    add_table(page, "By list", rows_of(summary.by_list), appearance);

    rows.clear();
    for (const profile::LostWord& loss : summary.most_lost()) {
        rows.emplace_back(loss.word, text::counted(loss.times, "time"));
    }
    add_table(page, "Lost most", rows, appearance);
    return page;
}

Line history_line(const profile::Record& record, const Appearance& appearance) {
    std::string when = record.time.substr(0, std::string_view("2026-12-25T09:30").size());
    std::ranges::replace(when, 'T', ' ');
    const std::string guesses = text::join(record.guesses, ", ");
    const std::string detail =
        fmt::format("{}. Guesses: {}.",
                    text::counted(static_cast<std::size_t>(record.misses), "miss", "misses"),
                    guesses.empty() ? "none" : guesses);
    if (appearance.is_spoken) {
        return Line(
            fmt::format("{}: {}, {}, {}", when, record.word, name_of(record.result), detail));
    }
    return Line(when + "  ")
        .add(text::pad(name_of(record.result), 10),
             {record.result == profile::Result::won ? Colour::green : Colour::red})
        .add(record.word, bold)
        .pad_to(42)
        .add("  " + detail);
}

} // namespace hangman::ui
