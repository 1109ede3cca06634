#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"
#include "hangman/cli/solve_report.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/output.hpp"
#include "hangman/solver/duel.hpp"
#include "hangman/solver/pattern.hpp"
#include "hangman/solver/play_against.hpp"
#include "hangman/solver/play_list.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

constexpr std::string_view pattern_example =
    "Write _ for each hidden letter, as in `hangman solve c_t_ --wrong ei`";

std::string fault_in(const solver::PatternError& error) {
    using enum solver::PatternError::Kind;
    switch (error.kind) {
    case unreadable: return "the pattern or the wrong letters are not plain text";
    case no_blank: return "the pattern has no blank";
    case too_long: return "the pattern is longer than any entry can be";
    case not_a_letter: return fmt::format("'{}' in --wrong is not a letter", error.culprit);
    case wrong_on_board: break;
    }
    return fmt::format("'{}' is both in the pattern and in --wrong", error.culprit);
}

void advise(const Arguments& arguments, const words::WordList& list,
            const text::Alphabet& alphabet) {
    const auto parsed =
        solver::parse_position(arguments.operands.front(), arguments.text("--wrong").value_or(""),
                               lives_of(arguments), alphabet);
    if (const auto* error = std::get_if<solver::PatternError>(&parsed)) {
        throw UsageError(fmt::format("{}. {}", fault_in(*error), pattern_example));
    }
    const solver::Advice advice = [&] {
        const log::Progress progress("Thinking");
        return solver::Advisor(list, alphabet).advise(std::get<solver::Position>(parsed));
    }();
    if (arguments.has("--json")) {
        os::print_line(advice_json(advice, list));
    } else {
        ui::print(advice_page(advice, list, appearance_of(arguments)), appearance_of(arguments));
    }
}

void play_all(const Arguments& arguments, const words::WordList& list,
              const text::Alphabet& alphabet) {
    std::optional<words::WordList> unseen;
    if (const auto against = arguments.text("--against")) {
        unseen =
            store::WordStore(store::locate(against), arguments.text("--encoding")).load_playable();
    }
    const solver::Scorecard card = [&] {
        log::Progress progress("Solving");
        const solver::ParallelOptions crew{
            .progress = [&](std::size_t done, std::size_t total) { progress.set(done, total); }};
        const auto breadth =
            arguments.has("--thorough") ? solver::Breadth::thorough : solver::Breadth::quick;
        return unseen ? solver::play_against(list, *unseen, alphabet, lives_of(arguments), crew)
                      : solver::play_list(list, alphabet, lives_of(arguments), breadth, crew);
    }();
    const words::WordList& answers = unseen ? *unseen : list;
    if (arguments.has("--json")) {
        os::print_line(scorecard_json(card, answers));
    } else {
        ui::print(scorecard_page(card, answers, appearance_of(arguments)),
                  appearance_of(arguments));
    }
}

void duel(const Arguments& arguments, const words::WordList& list, const text::Alphabet& alphabet) {
    const solver::WinsByLength tallies = [&] {
        const log::Progress progress("Solving");
        return solver::duel_with_evil(list, alphabet, lives_of(arguments));
    }();
    if (arguments.has("--json")) {
        os::print_line(duel_json(tallies));
    } else {
        ui::print(duel_page(tallies, appearance_of(arguments)), appearance_of(arguments));
    }
}

void check_usage(const Arguments& arguments) {
    if (arguments.has("--all") != arguments.operands.empty()) {
        throw UsageError(fmt::format("solve takes either a pattern or --all. {}", pattern_example));
    }
    arguments.allow_one_of({"--all", "--wrong"});
    const std::vector<std::string> kinds{"--thorough", "--against", "--evil"};
    arguments.allow_one_of(kinds);
    for (const std::string& kind : kinds) {
        if (arguments.has(kind) && !arguments.has("--all")) {
            throw UsageError(kind + " goes with --all, and no pattern");
        }
    }
}

Exit run_solve(const Arguments& arguments) {
    check_usage(arguments);
    const words::WordList list = open_store(arguments).load_playable();
    const auto task = arguments.has("--evil") ? duel : arguments.has("--all") ? play_all : advise;
    task(arguments, list, list.alphabet(accents_of(arguments)));
    return Exit::done;
}

} // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = "Let the computer find the best guess",
        .operands = {Operands::Count::optional, "PATTERN", "The board, with _ for a hidden letter"},
        .options = {{"--wrong", "The letters that missed", "LETTERS"},
                    {"--lives", "The lives left: 1 to 10 (default 6)", "N"},
                    {"--all", "Play every entry of the list"},
                    {"--thorough", "With --all: search wider, and far longer"},
                    {"--against",
                     "With --all: play these, knowing only the list",
                     "FILE",
                     {},
                     Completion::list},
                    {"--evil", "With --all: play against the evil opponent"},
                    strict_accents_option(),
                    {"--json", "Print JSON"},
                    screen_reader_option()},
        .examples = {{"hangman solve c_t_ --wrong ei", "The best next letter"},
                     {"hangman solve --all -w animals", "A list's hardest words"}},
        .run = run_solve};
}

} // namespace hangman::cli
