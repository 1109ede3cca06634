#include "cli/operand_entries.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/error.hpp"
#include "hangman/messages/lists.hpp"

namespace hangman::cli {
namespace {

void run_add(Context& context) {
    const app::ListEditor editor = context.editor();
    const Options& options = context.options;
    words::EntryBatch entries = operand_entries(options);
    if ((options.clue || options.replace) && entries.size() != 1) {
        throw UsageError(std::string(options.clue ? "--clue" : "--replace") +
                         " goes with one word; put quotes around a phrase");
    }
    for (const std::string& word : options.operands) {
        if (words::fault_in(words::tidy(word, "")) == words::Fault::holds_separator) {
            throw Error(
                messages::cannot_add({{"word", word}, {"reason", messages::holds_separator()}}) +
                '\n' + messages::give_clue());
        }
    }
    if (options.clue) {
        words::Entry entry = words::tidy(entries.word(0), *options.clue);
        entry.section = entries[0].section;
        entries = {entry};
    }
    if (options.replace) {
        const words::Entry entry = words::copy_of(entries[0]);
        const bool has_clue = options.clue || !entry.clue.empty();
        return editor.correct({words::tidy(*options.replace, "").word, entry.word,
                               has_clue ? std::optional(entry.clue) : std::nullopt,
                               context.section()});
    }
    if (const store::Scope section = context.section()) {
        entries.put_all_in(*section);
    }
    editor.add(entries, options.clue ? store::OldClue::replace : store::OldClue::fill);
}

} // namespace

Command add_command() {
    return {
        .name = "add",
        .summary = "Add words to the list",
        .operands = {Operands::Count::one_or_more, "WORD",
                     "Words or quoted phrases; - reads lines from stdin"},
        .options = {{"--clue", "Set or replace the clue of the one word", &Options::clue, "TEXT"},
                    {"--replace", "Put the one word in this one's place", &Options::replace, "OLD",
                     Completion::entry},
                    once(section_option("Add to this section, which is made if need be"))},
        .examples = {{"hangman add otter 'sea lion'", "A word and a phrase"},
                     {"hangman add otter --clue 'River clown'", "With a clue"},
                     {"hangman add because --replace becuase", "Mend a spelling"},
                     {"hangman -w term add -s 'Week 1' island", "To a section"},
                     {"hangman -w mine add - < new.txt", "Many, to a list of your own"}},
        .run = run_add};
}

} // namespace hangman::cli
