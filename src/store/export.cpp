#include "hangman/store/export.hpp"

#include "hangman/importer/column_names.hpp"
#include "hangman/importer/formula_guard.hpp"
#include "hangman/importer/headings.hpp"
#include "hangman/text/join.hpp"

#include <algorithm>
#include <utility>

namespace hangman::store {
namespace {

/// `escape` goes before each of the `special` bytes.
std::string in_quotes(std::string_view text, std::string_view special, char escape) {
    std::string result = "\"";
    for (const char byte : text) {
        if (special.find(byte) != std::string_view::npos) {
            result += escape;
        }
        result += byte;
    }
    return result += '"';
}

// Entries have no control characters and no bad bytes, so there is no more to escape.
std::string json_string(std::string_view text) {
    return in_quotes(text, "\"\\", '\\');
}

std::string json_clue(const words::Entry& entry) {
    return entry.clue.empty() ? "null" : json_string(entry.clue);
}

} // namespace

std::string csv_cell(const std::string& text) {
    const std::string cell = importer::needs_guard(text) ? "'" + text : text;
    // Spreadsheets in many countries split at semicolons.
    return cell.find_first_of(",;\"") == std::string::npos ? cell : in_quotes(cell, "\"", '"');
}

void export_clues(const words::WordList& list, std::span<const words::Index> chosen,
                  const Write& write) {
    for (const words::Index index : chosen) {
        const words::Entry entry = list.entry(index);
        write(entry.word + (entry.clue.empty() ? "" : "\t") + entry.clue + '\n');
    }
}

void export_json(const words::WordList& list, std::span<const words::Index> chosen,
                 const Write& write) {
    std::string_view before = "[\n";
    for (const words::Index index : chosen) {
        const words::Entry entry = list.entry(index);
        write(std::exchange(before, ",\n"));
        const std::vector<words::Entry> lines = list.in_each_section(index);
        write(R"(  {"word": )" + json_string(entry.word) + R"(, "clue": )" + json_clue(entry) +
              R"(, "sections": [)");
        write(text::join(lines, ", ",
                         [](const words::Entry& line) { return json_string(line.section); }));
        if (std::ranges::any_of(
                lines, [&](const words::Entry& line) { return line.clue != entry.clue; })) {
            write(R"(], "section_clues": [)" + text::join(lines, ", ", json_clue));
        }
        write("]}");
    }
    write(chosen.empty() ? "[]\n" : "\n]\n");
}

void export_csv(const words::WordList& list, std::span<const words::Index> chosen,
                const Write& write) {
    const bool has_sections = !list.sections().empty();
    write(has_sections ? "\xEF\xBB\xBFword,clue,section\n" : "\xEF\xBB\xBFword,clue\n");
    const auto write_row = [&](const words::Entry& entry) {
        // No header has quotes on its second cell alone, so import takes this row for an entry.
        const bool is_like_header = importer::is_same_name(entry.word, "word") &&
                                    importer::is_same_name(entry.clue, "clue");
        // Import takes a lone cell such as `Week 1` for a heading, unless it has quotes.
        const std::string word = csv_cell(entry.word);
        const bool is_like_heading = entry.clue.empty() && !word.starts_with('"') &&
                                     importer::is_like_heading(importer::unguarded(word));
        write((is_like_heading ? '"' + word + '"' : word) + ',' +
              (is_like_header ? '"' + entry.clue + '"' : csv_cell(entry.clue)) +
              (has_sections ? ',' + csv_cell(entry.section) : "") + '\n');
    };
    std::vector<std::optional<std::size_t>> ranks(has_sections ? list.size() : 0);
    for (std::size_t rank = 0; rank < chosen.size(); ++rank) {
        if (const words::Entry entry = list.entry(chosen[rank]); entry.section.empty()) {
            write_row(entry);
        } else {
            ranks[chosen[rank]] = rank;
        }
    }
    // Unless the entries were sorted, each section keeps its own order.
    const bool is_in_file_order = std::ranges::is_sorted(chosen);
    for (const words::Section& section : list.sections()) {
        std::vector<words::Member> members = section.members;
        std::erase_if(members, [&](const words::Member& member) { return !ranks[member.entry]; });
        if (!is_in_file_order) {
            std::ranges::sort(members, {},
                              [&](const words::Member& member) { return ranks[member.entry]; });
        }
        for (const words::Member& member : members) {
            write_row(list.entry(section, member));
        }
    }
}

} // namespace hangman::store
