#include "cli/operand_entries.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/error.hpp"

namespace hangman::cli {
namespace {

void run_move(Context& context) {
    const store::Scope to = context.section();
    if (!to) {
        throw UsageError("say where to, as in `hangman move otter -s Animals`");
    }
    const auto& from = context.options.from;
    context.editor().move(operand_entries(context.options), *to,
                          from ? store::Scope(text::trim(*from)) : std::nullopt);
}

} // namespace

Command move_command() {
    return {
        .name = "move",
        .summary = "Move words to a section, with their clues",
        .operands = {Operands::Count::one_or_more, "WORD",
                     "Words or quoted phrases; - reads lines from stdin", Completion::entry},
        .options = {once(section_option("To the end of this section, which is made if need be")),
                    once({"--from", "From this section; '' is above the first heading",
                          &Options::from, "NAME"})},
        .examples = {{"hangman move otter -s Animals", "With its clue and comment"},
                     {"hangman move knee -s B --from A", "If several sections have it"},
                     {"hangman list 'z*' | hangman move - -s Z", "All that match"}},
        .run = run_move};
}

} // namespace hangman::cli
