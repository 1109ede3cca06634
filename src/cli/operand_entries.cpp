#include "cli/operand_entries.hpp"

#include "hangman/error.hpp"
#include "hangman/importer/document.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/words/sections.hpp"

#include <fmt/format.h>

namespace hangman::cli {

words::EntryBatch operand_entries(const Options& options) {
    words::EntryBatch entries;
    for (const std::string& operand : options.operands) {
        if (operand != "-") {
            entries.push_back(words::tidy(operand, ""));
            continue;
        }
        const std::string text = os::read_text("-", std::nullopt);
        const log::Progress progress("Reading standard input");
        const importer::Document input{"-", text};
        std::string section;
        for (words::LineScanner lines(text, text::Casing::standard); lines.next();) {
            const words::LineParts& parts = lines.line().parts;
            if (parts.fault) {
                throw Error(fmt::format("line {} of standard input: {}. Nothing was changed",
                                        lines.line().number,
                                        describe(*parts.fault).in(messages::english())));
            }
            if (parts.has_entry()) {
                input.require_at_most(importer::most_rows, entries.size() + 1, "entries");
                const words::Entry entry = parts.entry();
                entries.push_back({entry.word, entry.clue, section});
            } else if (const auto name = heading_in(parts)) {
                section = *name;
            }
        }
    }
    return entries;
}

} // namespace hangman::cli
