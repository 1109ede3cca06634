#include "hangman/ui/stats_report.hpp"

#include "hangman/app/narrator.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <algorithm>
#include <array>

namespace hangman::ui {
namespace {

std::string with_figures(messages::Text text, messages::Text if_none_played,
                         const game::Tally& tally) {
    // The percentage is rounded down, so that 100% means no loss.
    return (tally.played() == 0 ? if_none_played : text)(
        {{"played", messages::grouped(tally.played())},
         {"won", messages::grouped(tally.won)},
         {"lost", messages::grouped(tally.lost)},
         {"abandoned", messages::grouped(tally.abandoned)},
         {"percent", tally.won * 100 / std::max<std::size_t>(tally.played(), 1)}});
}

template <typename Tallies, typename Name = std::identity>
ReportSection table_of(std::string heading, const Tallies& tallies, Name name = {}) {
    ReportSection table{.heading = std::move(heading)};
    for (const auto& [key, tally] : tallies) {
        table.rows.push_back(
            {std::string(name(key)), with_figures(messages::won_of, messages::none_played, tally)});
    }
    return table;
}

ReportSection histogram(const profile::Summary& summary) {
    ReportSection chart{.heading = messages::wins_by_misses()};
    const auto add = [&](const std::string& label, std::size_t rounds, Colour colour) {
        chart.rows.push_back({label, messages::grouped(rounds), static_cast<double>(rounds), colour,
                              messages::rounds(rounds)});
    };
    for (std::size_t misses = 0; misses < summary.wins_by_misses.size(); ++misses) {
        add(messages::misses(misses), summary.wins_by_misses[misses], Colour::green);
    }
    add(messages::lost(), summary.total.lost, Colour::red);
    return chart;
}

/// Returns the time, the result and the guesses in words.
std::array<std::string, 3> parts_of(const profile::Record& record) {
    constexpr std::array results{messages::won, messages::lost, messages::abandoned};
    std::string when = record.time.substr(0, std::string_view("2026-12-25T09:30").size());
    std::ranges::replace(when, 'T', ' ');
    const std::string guesses = text::join(profile::items_of(record.guesses), ", ");
    return {when, results[static_cast<std::size_t>(record.result)](),
            messages::round_detail(
                record.misses, {{"guesses", guesses.empty() ? messages::no_guesses() : guesses}})};
}

ReportSection weeks_chart(const profile::Summary& summary) {
    ReportSection chart{.heading = messages::last_weeks()};
    for (const auto& [monday, tally] : summary.last_weeks) {
        const std::string figures =
            tally.played() == 0 ? "0" : with_figures(messages::week_figures, {}, tally);
        chart.rows.push_back({game::date_of(monday), figures, static_cast<double>(tally.played()),
                              Colour::cyan,
                              with_figures(messages::won_of, messages::none_played, tally)});
    }
    return chart;
}

/// Aligns each cell with the right end of its heading.
std::string in_columns(const std::array<std::string, 4>& cells,
                       const std::array<std::string, 4>& headings) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::size_t width = std::max<std::size_t>(text::width(headings[i]), 4);
        line.append((i > 0 ? 2 : 0) + width - std::min(width, text::width(cells[i])), ' ') +=
            cells[i];
    }
    return line;
}

Report report_of(const profile::Breakdown& breakdown) {
    const std::array headings{messages::played_column(), messages::won_column(),
                              messages::lost_column(), messages::misses_column()};
    ReportSection table{.text = {Line(title_of(breakdown.grouping), accent)},
                        .columns = in_columns(headings, headings)};
    // Most rows of a long table have the same few figures, so each is put into words once.
    std::map<std::array<std::size_t, 3>, ReportRow> by_figures;
    table.rows.reserve(breakdown.rows.size());
    for (const profile::Breakdown::Row& row : breakdown.rows) {
        const auto [known, is_new] = by_figures.try_emplace({row.won, row.lost, row.misses});
        if (is_new) {
            const std::array cells{messages::grouped(row.played()), messages::grouped(row.won),
                                   messages::grouped(row.lost),
                                   messages::with_one_decimal(row.mean_misses())};
            known->second = {.figure = in_columns(cells, headings),
                             .spoken_figure = messages::spoken_row({{"played", cells[0]},
                                                                    {"won", cells[1]},
                                                                    {"lost", cells[2]},
                                                                    {"misses", cells[3]}})};
        }
        table.rows.emplace_back(known->second).label = row.shown_name.value_or(row.name);
        if (!row.examples.empty()) {
            table.rows.back().detail =
                (breakdown.grouping == profile::Grouping::word
                     ? messages::written_as
                     : messages::misses_words)({{"words", text::join(row.examples, ", ")}});
        }
    }
    Lines notes{Line()};
    if (!breakdown.idle_players.empty()) {
        notes.emplace_back(
            messages::idle_players({{"names", text::join(breakdown.idle_players, ", ")}}));
    }
    if (breakdown.grouping == profile::Grouping::word && !table.rows.empty()) {
        notes.emplace_back(messages::hardest_first());
    }
    notes.emplace_back(table.rows.empty() ? messages::no_rounds_match() : messages::about_misses());
    Report report(2, {notes});
    report.front() = std::move(table); // A list in braces would copy it.
    return report;
}

Report report_of(const profile::Practised& words) {
    Report report;
    for (const profile::PractisedWord& word : words) {
        if (report.empty() || report.back().heading != word.list) {
            report.push_back({.heading = word.list});
        }
        report.back().rows.push_back(
            {word.side == game::Side::clue ? messages::flipped_word({{"word", word.word}})
                                           : word.word,
             (word.card.is_known() ? messages::known_until : messages::learning_until)(
                 {{"date", game::date_of(word.card.due())}})});
    }
    return report.empty() ? Report{{.text = {Line(messages::no_practice())}}} : report;
}

Report report_of(const app::ComingWeek& week) {
    ReportSection chart{.heading = messages::due_in_list({{"list", week.list}})};
    for (int day = 0; const std::size_t due : week.due) {
        chart.rows.push_back({day == 0 ? messages::today() : game::date_of(week.today + day),
                              messages::grouped(due), static_cast<double>(due), Colour::cyan,
                              messages::words_due(due)});
        ++day;
    }
    return {chart};
}

Report report_of(const profile::Summary& summary) {
    const game::Tally& total = summary.total;
    if (total.played() + total.abandoned == 0) {
        return {{.text = {Line(summary.is_filtered ? messages::no_rounds_match()
                                                   : messages::no_rounds())}}};
    }
    const Lines totals{
        Line(with_figures(messages::totals, messages::totals_none_played, total), bold),
        Line(messages::streaks({{"streak", messages::grouped(total.streak)},
                                {"best", messages::grouped(total.best_streak)}}))};
    ReportSection losses{.heading = messages::lost_most()};
    for (const profile::Breakdown::Row& loss : summary.most_lost) {
        losses.rows.push_back({loss.name, messages::times(loss.lost)});
    }
    return {{totals},
            weeks_chart(summary),
            histogram(summary),
            table_of(messages::by_difficulty(), summary.by_difficulty, app::label_of),
            table_of(messages::by_mode(), summary.by_mode, app::label_of_mode),
            table_of(messages::by_list(), summary.by_list),
            losses};
}

} // namespace

Report stats_report(const app::Stats& stats, const std::string& scope) {
    Report report = std::visit([](const auto& figures) { return report_of(figures); }, stats);
    if (!scope.empty()) {
        report.insert(report.begin(), {{Line(scope)}});
    }
    return report;
}

Line draw_record(const profile::Record& record, const std::string& player) {
    const auto [when, result, detail] = parts_of(record);
    const std::string start = when + "  " + (player.empty() ? "" : text::pad(player, 10) + "  ");
    return Line(start)
        .add(text::pad(result, 10),
             {record.result == game::Result::won ? Colour::green : Colour::red})
        .add(record.word, bold)
        .pad_to(text::width(start) + 24)
        .add("  " + detail);
}

Line speak_record(const profile::Record& record, const std::string& player) {
    const auto [when, result, detail] = parts_of(record);
    return Line(when + (player.empty() ? "" : ", " + player) + ": " + record.word + ", " + result +
                ", " + detail);
}

} // namespace hangman::ui
