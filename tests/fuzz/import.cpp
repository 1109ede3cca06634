// The reader that $HANGMAN_FUZZ_FORMAT names, or with none the one that the text seems to call for.
#include "fuzz.hpp"
#include "hangman/importer/affix_file.hpp"
#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/store/export.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/sections.hpp"

#include <numeric>

namespace hangman::fuzz {
namespace {

/// Bits of the input's last byte pick the options. A line feed there, as in the seeds, picks none.
importer::ImportOptions options_for(std::string_view input) {
    importer::ImportOptions options;
    if (const char* format = std::getenv("HANGMAN_FUZZ_FORMAT")) {
        options.format = format;
    }
    const unsigned bits = input.empty() ? 0 : static_cast<unsigned char>(input.back() ^ '\n');
    const std::optional<std::string> columns[] = {std::nullopt, "all", "2", "name"};
    if (bits < 64) {
        options.column = columns[bits & 3];
        options.clue_column = (bits & 4) != 0 ? std::optional("1") : std::nullopt;
        options.skip = (bits & 16) != 0 ? std::optional(bits >> 5) : std::nullopt;
    }
    return options;
}

void expect_safe(std::string_view message) {
    while (!message.empty()) {
        const std::string_view line = importer::take_line(message);
        expect(text::printable(line) == line, "messages are safe for a terminal");
    }
}

void expect_round_trip(const std::vector<words::Entry>& entries) {
    std::string text;
    for (const words::Entry& entry : entries) {
        const std::string line = words::format_line(entry);
        expect(words::parse_line(line).entry() == words::Entry{entry.word, entry.clue},
               "an entry reads back from a word file");
        expect(entry.section.empty() || words::heading_in(words::parse_line(
                                            words::format_heading(entry.section))) == entry.section,
               "a section's name reads back");
        text += line + '\n';
    }
    const words::WordList list(text);
    std::vector<words::Index> all(list.size());
    std::iota(all.begin(), all.end(), 0);
    for (const auto& [format, write] : {std::pair("csv", &store::export_csv),
                                        {"json", &store::export_json},
                                        {"words", &store::export_clues}}) {
        std::string bytes = "\n"; // A first entry such as %PDF- would pass for a signature.
        write(list, all, [&](std::string_view piece) { bytes += piece; });
        const auto back =
            importer::import_bytes(bytes, "export", {.format = format}).reading.entries;
        expect(std::ranges::equal(back, all, {}, {}, [&](auto i) { return list.entry(i); }),
               "an export imports back unchanged");
    }
}

void import_any(std::string_view input) {
    log::set_level(log::Level::quiet);
    const importer::ImportOptions options = options_for(input);
    if (options.format == "hunspell") {
        static_cast<void>(importer::AffixFile(input).forbids(input.substr(input.rfind('/') + 1)));
    }
    std::vector<words::Entry> entries;
    try {
        importer::Reading reading =
            importer::import_bytes(std::string(input), "-", options).reading;
        expect_safe(reading.how);
        std::ranges::for_each(reading.first_refusals, expect_safe);
        entries = std::move(reading.entries);
    } catch (const Error& refusal) {
        expect_safe(refusal.what());
        return;
    }
    expect_round_trip(entries);
}

} // namespace
} // namespace hangman::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hangman::fuzz::import_any(hangman::fuzz::as_text(data, size));
    return 0;
}
