#include "cli/check_report.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/log/log.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/ui/json.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

void mend(const store::WordStore& store, const app::Reporter& tell) {
    const auto [repair, backup] = store.fix(store::Mending::all);
    if (!backup) {
        return;
    }
    tell(fmt::format(
        "Mended {}: dropped {}, commented out {}{}.", store.location().shown(),
        text::counted(repair.dropped, "duplicate"), text::counted(repair.commented_out, "line"),
        repair.converted_from ? fmt::format(", converted {} to UTF-8", *repair.converted_from)
                              : ""));
    tell("The file as it was is in " + backup->string());
}

Exit run_check(Context& context) {
    store::WordStore store = context.store();
    if (context.options.fix) {
        // Under --json the report goes to stderr, so that stdout is only JSON.
        mend(store, context.options.json ? app::Reporter(log::warn) : report);
        store = store::WordStore(store.location()); // It is UTF-8 now, whatever --encoding said.
    }
    if (context.options.json) {
        const auto findings = audit_with_progress(app::read_list(store));
        os::print_line(ui::findings_json(findings));
        return findings.empty() ? Exit::done : Exit::failed;
    }
    return report_faults(store);
}

} // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Report the list's faults, line by line",
            .options = {{"--fix", "Back the file up, and mend what needs no judgement",
                         into(&Options::fix)},
                        json_option()},
            .examples = {{"hangman check", "Exits with 1 if it finds faults"},
                         {"hangman -w old.txt check --fix", "Tidy it, and make it UTF-8"}},
            .run = run_check};
}

} // namespace hangman::cli
