#include "cli/operand_entries.hpp"

#include "hangman/error.hpp"
#include "hangman/importer/options.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/sections.hpp"

#include <fmt/format.h>

namespace hangman::cli {

words::EntryBatch operand_entries(const Options& options) try {
    words::EntryBatch entries;
    for (const std::string& operand : options.operands) {
        if (operand != "-") {
            entries.push_back(words::tidy(operand, ""));
            continue;
        }
        const std::string text = os::read_text("-", std::nullopt);
        const log::Progress progress("Reading standard input");
        std::string section;
        for (words::LineScanner lines(text, text::Casing::standard); lines.next();) {
            const words::LineParts& parts = lines.line().parts;
            if (parts.fault) {
                throw Error(fmt::format("line {} of standard input: {}. Nothing was changed",
                                        lines.line().number,
                                        describe(*parts.fault).in(messages::english())));
            }
            if (parts.has_entry() && entries.size() == importer::most_rows) {
                throw Error("standard input has more than " + text::grouped(importer::most_rows) +
                            " entries. Split it up");
            }
            if (parts.has_entry()) {
                const words::Entry entry = parts.entry();
                entries.push_back({entry.word, entry.clue, section});
            } else if (const auto name = heading_in(parts)) {
                section = *name;
            }
        }
    }
    return entries;
} catch (const os::NotUtf8& failure) {
    // The usual advice would not help, as `--encoding` names that of the list here.
    throw Error(
        fmt::format("line {} of standard input is not UTF-8 text. Pipe it through `iconv -f "
                    "ENCODING -t UTF-8`, or add its words with `hangman import -`",
                    failure.line));
}

} // namespace hangman::cli
