// The reader that $HANGMAN_FUZZ_FORMAT names, or with none the one that the text seems to call for.
#include "fuzz.hpp"
#include "hangman/app/export.hpp"
#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/words/sections.hpp"
#include "importer/affix_file.hpp"
#include "support/zip.hpp"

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
    // Trying each old encoding is slow, so few inputs do it.
    options.encoding = bits >= 0xF8 ? std::nullopt : std::optional("UTF-8");
    if (bits < 64) {
        options.column = columns[bits & 3];
        options.clue_column = (bits & 4) != 0 ? std::optional("1") : std::nullopt;
        options.section_column = (bits & 8) != 0 ? std::optional("3") : std::nullopt;
        options.skip = (bits & 16) != 0 ? std::optional(bits >> 5) : std::nullopt;
    }
    return options;
}

void expect_safe(std::string_view message) {
    while (!message.empty()) {
        const std::string_view line = text::take_line(message);
        expect(text::printable(line) == line, "messages are safe for a terminal");
    }
}

void expect_round_trip(const words::EntryBatch& entries) {
    std::string text;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const words::Entry entry = words::copy_of(entries[i]);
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
    for (const auto& [format, write] : {std::pair("csv", &app::export_csv),
                                        {"json", &app::export_json},
                                        {"words", &app::export_clues}}) {
        // A first entry such as %PDF- would pass for a signature.
        std::string bytes = format == std::string_view("words") ? "\n" : "";
        write(list, all, [&](std::string_view piece) { bytes += piece; });
        const words::EntryBatch back =
            importer::import_bytes(bytes, "export", {.format = format}).entries;
        const auto is_back = [&](words::Index i) {
            return words::copy_of(back[i]) == list.entry(i);
        };
        expect(back.size() == all.size() && std::ranges::all_of(all, is_back),
               "an export imports back unchanged");
    }
}

/// Few changes to a zip file get past its checksums. So an input that starts with a form feed is
/// the parts of one instead, each as a form feed, its name, a line feed and its text.
std::string as_file(std::string_view input) {
    if (!input.starts_with('\f')) {
        return std::string(input);
    }
    test::ZipParts parts;
    while (!input.empty()) {
        std::string_view part = input.substr(1, input.find('\f', 1) - 1);
        input.remove_prefix(part.size() + 1);
        const std::string name(text::take_line(part));
        parts.emplace_back(name, part);
    }
    return test::zip_of(parts);
}

/// Every option that a doubt offers must work.
std::optional<importer::Reading> read_settling_doubts(const std::string& bytes,
                                                      const importer::ImportOptions& options) try {
    return importer::import_bytes(bytes, "-", options);
} catch (const importer::Ambiguous& doubt) {
    expect_safe(doubt.what());
    const importer::Offer& choice = doubt.offers[bytes.size() % doubt.offers.size()];
    importer::Reading reading = importer::import_bytes(bytes, "-", options.with(choice.options));
    expect(reading.entries.size() == choice.entries, "a choice gives what it showed");
    return reading;
} catch (const Error& refusal) {
    expect_safe(refusal.what());
    return std::nullopt;
}

void import_any(std::string_view input) {
    log::set_level(log::Level::quiet);
    const importer::ImportOptions options = options_for(input);
    if (options.format == "hunspell") {
        static_cast<void>(importer::AffixFile(input).use_of(input.substr(input.rfind('/') + 1)));
    }
    if (const auto reading = read_settling_doubts(as_file(input), options)) {
        expect_safe(reading->how);
        std::ranges::for_each(reading->left_out, expect_safe);
        std::ranges::for_each(reading->messages(importer::Reading::refusals_kept), expect_safe);
        expect_round_trip(reading->entries);
    }
}

} // namespace
} // namespace hangman::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hangman::fuzz::import_any(hangman::fuzz::as_text(data, size));
    return 0;
}
