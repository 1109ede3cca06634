#include "hangman/app/list_loading.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/error.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/output.hpp"
#include "hangman/solver/duel.hpp"
#include "hangman/solver/pattern.hpp"
#include "hangman/solver/play_list.hpp"
#include "hangman/ui/json.hpp"
#include "hangman/ui/solve_report.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

constexpr std::string_view pattern_example =
    "Write _ for each hidden letter, as in `hangman solve c_t_ --wrong ei`";

/// This has what `solve` found, both for people and as JSON.
struct Solution {
    ui::Report report;
    std::string json;
};

Solution advise(const Options& options, const words::WordList& list, const text::Alphabet& alphabet,
                int lives) try {
    const auto position = solver::parse_position(options.operands.front(),
                                                 options.wrong.value_or(""), lives, alphabet);
    const log::Progress progress("Thinking");
    solver::Advisor advisor(list, alphabet);
    solver::Advice advice = advisor.advise(position);
    advice.best = advice.best ? std::optional(advisor.written(*advice.best)) : std::nullopt;
    for (solver::Chance& chance : advice.chances) {
        chance.letter = advisor.written(chance.letter);
    }
    return {ui::advice_report(advice, list), options.json ? ui::advice_json(advice, list) : ""};
} catch (const solver::BadPattern& fault) {
    throw UsageError(fmt::format("{}. {}", fault.what(), pattern_example));
}

words::WordList load_answers(const Context& context) {
    return app::load_playable(app::open_list(
        store::locate(context.home(), *context.options.against), context.options.encoding));
}

Solution play_all(const Context& context, const words::WordList& list,
                  const text::Alphabet& alphabet, int lives) {
    const auto unseen =
        context.options.against ? std::optional(load_answers(context)) : std::nullopt;
    log::Progress progress("Solving");
    if (context.options.evil) {
        const solver::Wins wins = solver::duel_with_evil(list, alphabet, lives);
        return {ui::duel_report(wins), ui::duel_json(wins)};
    }
    const solver::ParallelOptions parallel{
        .progress = [&](std::size_t done, std::size_t total) { progress.set(done, total); }};
    const auto breadth =
        context.options.thorough ? solver::Breadth::thorough : solver::Breadth::quick;
    const auto card = unseen ? solver::play_against(list, *unseen, alphabet, lives, parallel)
                             : solver::play_list(list, alphabet, lives, breadth, parallel);
    const words::WordList& answers = unseen ? *unseen : list;
    return {ui::scorecard_report(card, answers), ui::scorecard_json(card, answers)};
}

void run_solve(Context& context) {
    const Options& options = context.options;
    if (options.all != options.operands.empty()) {
        throw UsageError(fmt::format("solve takes either a pattern or --all. {}", pattern_example));
    }
    const words::WordList list = app::load_playable(context.store());
    const text::Alphabet alphabet = list.alphabet(context.config().rules.accents);
    const int lives = context.config().rules.lives;
    const Solution solution = options.all ? play_all(context, list, alphabet, lives)
                                          : advise(options, list, alphabet, lives);
    if (options.json) {
        os::print_line(solution.json);
    } else {
        context.print(solution.report);
    }
}

Option measuring(Option option) {
    option.heading = "Measuring the solver";
    return option.names == "--all" ? option : only_with("--all", option);
}

} // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = "Let the computer find the best guess",
        .operands = {Operands::Count::optional, "PATTERN", "The board, with _ for a hidden letter"},
        .options = {{"--wrong", "The letters that missed", &Options::wrong, "LETTERS"},
                    lives_option("The lives left: 1 to 10 (default 6)"),
                    strict_accents_option(),
                    json_option(),
                    screen_reader_option(),
                    measuring({"--all", "Play every entry of the list", &Options::all}),
                    measuring({"--thorough", "search wider, and far longer", &Options::thorough}),
                    measuring({"--against", "play these, knowing only the list", &Options::against,
                               "FILE", Completion::list}),
                    measuring({"--evil", "play against the evil opponent", &Options::evil})},
        .exclusive = {{"--all", "--wrong"}, {"--thorough", "--against", "--evil"}},
        .examples = {{"hangman solve c_t_ --wrong ei", "The best next letter"},
                     {"hangman solve --all -w animals", "A list's hardest words"}},
        .run = run_solve};
}

} // namespace hangman::cli
