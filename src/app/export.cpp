#include "hangman/app/export.hpp"

#include "hangman/importer/formula_guard.hpp"
#include "hangman/json/writer.hpp"
#include "hangman/text/replace.hpp"

#include <algorithm>
#include <utility>

namespace hangman::app {

std::string csv_cell(const std::string& text) {
    const std::string cell = importer::needs_guard(text) ? "'" + text : text;
    // Spreadsheets in many countries split at semicolons.
    return cell.find_first_of(",;\"") == std::string::npos
               ? cell
               : '"' + text::replace_all(cell, "\"", "\"\"") + '"';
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
    std::string_view before = "[\n  ";
    json::Writer out;
    for (const words::Index index : chosen) {
        const words::Entry entry = list.entry(index);
        const std::vector<words::Entry> lines = list.in_each_section(index);
        out.object().field("word", entry.word).field("clue", json::or_null(entry.clue));
        out.key("sections").array_of(lines, [&](const auto& line) { out.value(line.section); });
        if (std::ranges::any_of(
                lines, [&](const words::Entry& line) { return line.clue != entry.clue; })) {
            out.key("section_clues").array_of(lines, [&](const words::Entry& line) {
                out.value(json::or_null(line.clue));
            });
        }
        write(std::exchange(before, ",\n  "));
        write(out.take());
    }
    write(chosen.empty() ? "[]\n" : "\n]\n");
}

void export_csv(const words::WordList& list, std::span<const words::Index> chosen,
                const Write& write) {
    const bool has_sections = !list.sections().empty();
    write(has_sections ? "\xEF\xBB\xBFword,clue,section\n" : "\xEF\xBB\xBFword,clue\n");
    const auto write_row = [&](const words::Entry& entry) {
        write(csv_cell(entry.word) + ',' + csv_cell(entry.clue) +
              (has_sections ? ',' + csv_cell(entry.section) : "") + '\n');
    };
    std::vector<std::optional<std::size_t>> ranks(has_sections ? list.size() : 0);
    for (std::size_t rank = 0; rank < chosen.size(); ++rank) {
        if (!has_sections || chosen[rank] < list.top_size()) {
            write_row(list.without_section(chosen[rank]));
        }
        if (has_sections) {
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

} // namespace hangman::app
