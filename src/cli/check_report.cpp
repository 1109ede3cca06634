#include "cli/check_report.hpp"

#include "hangman/app/list_loading.hpp"
#include "hangman/game/difficulty.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::cli {
namespace {

std::string sizes_of(const words::WordList& list) {
    std::array<std::size_t, game::difficulties.size()> counts{};
    for (words::Index index = 0; index < list.size(); ++index) {
        ++counts[static_cast<std::size_t>(game::difficulty_of(list.cells(index)))];
    }
    std::string sizes = text::counted(list.size(), "entry", "entries") + ":";
    for (const game::Difficulty difficulty : game::difficulties) {
        sizes += fmt::format(" {} {},", text::grouped(counts[static_cast<std::size_t>(difficulty)]),
                             name_of(difficulty));
    }
    sizes.pop_back();
    return sizes;
}

} // namespace

std::vector<words::Finding> audit_with_progress(const words::WordList& list) {
    const log::Progress progress("Checking");
    return words::audit(list, ui::theme_names());
}

Exit report_faults(const store::WordStore& store) {
    const std::string file = store.location().shown();
    const words::WordList list = app::read_list(store);
    const auto findings = audit_with_progress(list);
    for (const words::Finding& finding : findings) {
        os::print_line(fmt::format("{}:{}: {}", file, finding.line, finding.message));
    }
    std::string verdict = findings.empty() ? "No faults" : text::counted(findings.size(), "fault");
    if (const auto mendable = std::ranges::count(findings, false, &words::Finding::needs_judgement);
        mendable > 0) {
        verdict += fmt::format("; `hangman check --fix` mends {}",
                               text::grouped(static_cast<std::size_t>(mendable)));
    }
    os::print_line(fmt::format("{} has {}. {}.", file, sizes_of(list), verdict));
    return findings.empty() ? Exit::done : Exit::failed;
}

} // namespace hangman::cli
