#include "hangman/cli/check_report.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"
#include "hangman/text/display.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

void mend(const store::WordStore& store) {
    const auto [repair, backup] = store.fix();
    if (!backup) {
        return;
    }
    confirm(fmt::format(
        "Mended {}: dropped {}, commented out {}{}.", store.location().shown(),
        text::counted(repair.dropped, "duplicate"), text::counted(repair.commented_out, "line"),
        repair.converted_from ? fmt::format(", converted {} to UTF-8", *repair.converted_from)
                              : ""));
    confirm("The file as it was is in " + backup->string());
}

Exit run_check(const Arguments& arguments) {
    store::WordStore store = open_store(arguments);
    if (arguments.has("--fix")) {
        mend(store);
        store = {store.location(), std::nullopt}; // It is UTF-8 now, whatever --encoding said.
    }
    return report_faults(store) == 0 ? Exit::done : Exit::failed;
}

} // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Report the list's faults, line by line",
            .options = {{"--fix", "Back the file up, and mend what needs no judgement"}},
            .examples = {{"hangman check", "Exits with 1 if it finds faults"},
                         {"hangman -w old.txt check --fix", "Tidy it, and make it UTF-8"}},
            .run = run_check};
}

} // namespace hangman::cli
