#include "hangman/messages/stats.hpp"

#include "hangman/app/history.hpp"
#include "hangman/app/players.hpp"
#include "hangman/app/report_export.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/output.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/query.hpp"
#include "hangman/ui/json.hpp"
#include "hangman/ui/stats_report.hpp"

#include <algorithm>
#include <utility>

namespace hangman::cli {
namespace {

using profile::Query;

Query query_of(const Context& context) {
    const Options& options = context.options;
    Query query{.sections = options.sections};
    if (options.since) {
        query.since = game::parse_date(*options.since);
        if (!query.since) {
            throw UsageError(messages::bad_since_option({{"value", *options.since}}));
        }
    }
    if (options.list) {
        if (options.list->empty()) {
            throw UsageError(messages::bad_list_option());
        }
        // A name that is no file here is one that a report has shown.
        const store::Location list = store::locate(context.home(), *options.list);
        const bool is_bare_name = list.name == *options.list && list.is_unused();
        query.list = is_bare_name ? store::ListId{list.name, list.name} : identify(list);
    }
    const profile::Players players(context.home());
    // A table of players is of no use with only one in it.
    const bool is_of_all =
        options.all_players || (options.by == "player" && options.players.empty());
    query.players =
        is_of_all ? players.all() : std::vector{app::existing_player(players, context.player())};
    return query;
}

void print_rounds(const Context& context, const Query& query) {
    const Options& options = context.options;
    const profile::Rounds rounds = query.rounds();
    const log::Progress progress(messages::reading_history());
    if (options.json) {
        app::export_rounds(
            rounds, options.all_players ? app::Unnamed::by_number : app::Unnamed::null, os::print);
    } else if (options.csv) {
        app::export_rounds_as_csv(rounds, os::print);
    } else if (rounds.empty()) {
        context.print(ui::stats_report(profile::Summary{query.is_filtered()}, query.scope()));
    } else {
        context.print({{query.scope().empty() ? ui::Lines() : ui::Lines{ui::Line(query.scope())}}});
        const auto line_of = options.screen_reader ? ui::speak_record : ui::draw_record;
        for (const auto& [player, round] : rounds) {
            ui::print({line_of(round, options.all_players ? player->shown_name() : "")},
                      context.appearance);
        }
    }
}

void print_figures(const Context& context, const Query& query, const auto& figures) {
    if (context.options.json) {
        os::print_line(ui::stats_json(figures));
    } else {
        context.print(ui::stats_report(figures, query.scope()));
    }
}

void print_table(const Context& context, const Query& query, const auto& table) {
    context.options.csv ? os::print(app::to_csv(table)) : print_figures(context, query, table);
}

void run_stats(Context& context) {
    const Options& options = context.options;
    if (options.csv && !options.by && !options.history && !options.progress) {
        throw UsageError(messages::lone_csv_option());
    }
    if (options.words) {
        log::warn(messages::words_option_is_unused());
    }
    if (!options.merge.empty()) {
        return app::merge_histories(context.home(), options.merge, context.player(), report);
    }
    const Query query = query_of(context);
    const profile::Player& player = query.players.front();
    const game::Day today{context.clock().day};
    if (options.reset) {
        (options.undo ? app::undo_reset : app::reset_history)(player, context.clock, report);
    } else if (options.forget) {
        app::forget_list(player, *query.list, context.clock, report);
    } else if (options.progress) {
        const log::Progress progress(messages::reading_history());
        print_table(context, query, practised_words(profile::History(player), query.list, today));
    } else if (options.history) {
        print_rounds(context, query);
    } else if (options.by) {
        const auto& names = profile::grouping_names;
        const auto place = std::ranges::find(names, *options.by) - names.begin();
        print_table(context, query, break_down(query, static_cast<profile::Grouping>(place)));
    } else {
        print_figures(context, query, summarise(query, today));
    }
}

} // namespace

Command stats_command() {
    return {
        .name = "stats",
        .summary = "Show totals, streaks and the words lost most",
        .options =
            {{"--history", "List every round with its guesses", &Options::history},
             {"--by", "A table by word, player, list, section or day", &Options::by, "WHAT",
              Choices(profile::grouping_names.begin(), profile::grouping_names.end())},
             {"--progress", "List the words practised, and when each is due", &Options::progress},
             player_option(),
             {"--all-players", "Count everyone's rounds", &Options::all_players},
             {"--list", "Only rounds on this list", &Options::list, "NAME", Completion::list},
             section_option("Only rounds in this section"),
             {"--since", "Only rounds from this day on, as 2026-09-01", &Options::since, "DATE"},
             json_option(),
             {"--csv", "Print CSV, with --by, --history or --progress", &Options::csv},
             {"--merge", "Add the rounds of an export, a history or a home", &Options::merge,
              "FILE...", Completion::file},
             only_with("--list", {"--forget", "make its words new again", &Options::forget}),
             {"--reset", "Hide the rounds so far from reports", &Options::reset},
             only_with("--reset", {"--undo", "show them again", &Options::undo}),
             screen_reader_option()},
        .exclusive = {{"--reset", "--merge", "--forget", "--progress", "--history", "--by"},
                      {"--reset", "--merge", "--forget", "--json", "--csv"},
                      {"--reset", "--merge", "--forget", "--progress", "--all-players"},
                      {"--reset", "--merge", "--forget", "--progress", "--section"},
                      {"--reset", "--merge", "--forget", "--progress", "--since"},
                      {"--reset", "--merge", "--list"},
                      {"--player", "--all-players"}},
        .examples = {{"hangman stats", "How you are doing"},
                     {"hangman stats --by word --all-players", "The words that a class finds hard"},
                     {"hangman stats --history --json", "Every round, for a script"},
                     {"hangman stats --merge ana.json", "Add what was played elsewhere"}},
        .run = run_stats};
}

} // namespace hangman::cli
