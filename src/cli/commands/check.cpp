#include "hangman/app/edits.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/game/difficulty.hpp"
#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/json.hpp"
#include "hangman/ui/theme.hpp"
#include "hangman/words/audit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::cli {
namespace {

void mend(const store::WordStore& store, const app::Reporter& tell) {
    const store::Repair repair = store.fix(store::Mending::all);
    if (!repair.backup) {
        return;
    }
    tell(fmt::format(
        "Mended {}: dropped {}, commented out {}{}.", store.location().shown(),
        text::counted(repair.dropped, "duplicate"), text::counted(repair.commented_out, "line"),
        repair.converted_from ? fmt::format(", converted {} to UTF-8", *repair.converted_from)
                              : ""));
    tell("The file as it was is in " + repair.backup->string());
}

std::string sizes_of(const words::WordList& list) {
    std::array<std::size_t, game::difficulties.size()> counts{};
    for (words::Index index = 0; index < list.size(); ++index) {
        ++counts[static_cast<std::size_t>(game::difficulty_of(list.cells(index)))];
    }
    return text::join(game::difficulties, ", ", [&](game::Difficulty level) {
        return fmt::format("{} {}", text::grouped(counts[static_cast<std::size_t>(level)]),
                           name_of(level));
    });
}

std::vector<words::Finding> audit_with_progress(const words::WordList& list) {
    const log::Progress progress("Checking");
    return words::audit(list, ui::theme_names());
}

void run_check(Context& context) {
    if (context.options.fix) {
        // Under --json the report goes to stderr, so that stdout is only JSON.
        mend(context.store(), context.options.json ? app::Reporter(log::warn) : report);
        // It is UTF-8 now, whatever --encoding said.
        context.use(store::WordStore(context.store().location()));
    }
    report_faults(context);
}

} // namespace

void report_faults(Context& context) {
    const std::string file = context.store().location().shown();
    const words::WordList list = app::read_list(context.store());
    const auto findings = audit_with_progress(list);
    context.outcome = findings.empty() ? Exit::done : Exit::failed;
    if (context.options.json) {
        return os::print_line(ui::findings_json(findings));
    }
    for (const words::Finding& finding : findings) {
        os::print_line(fmt::format("{}:{}: {}", file, finding.line, finding.message));
    }
    std::string verdict = findings.empty() ? "No faults" : text::counted(findings.size(), "fault");
    if (const auto mendable = std::ranges::count(findings, false, &words::Finding::needs_judgement);
        mendable > 0) {
        verdict +=
            "; `hangman check --fix` mends " + text::grouped(static_cast<std::size_t>(mendable));
    }
    os::print_line(fmt::format("{} has {}: {}. {}.", file,
                               text::counted(list.size(), "entry", "entries"), sizes_of(list),
                               verdict));
}

Command check_command() {
    return {
        .name = "check",
        .summary = "Report the list's faults, line by line",
        .options = {{"--fix", "Back the file up, and mend what needs no judgement", &Options::fix},
                    json_option()},
        .examples = {{"hangman check", "Exits with 1 if it finds faults"},
                     {"hangman -w old.txt check --fix", "Tidy it, and make it UTF-8"}},
        .run = run_check};
}

} // namespace hangman::cli
