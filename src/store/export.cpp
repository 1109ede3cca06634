#include "hangman/store/export.hpp"

#include "hangman/importer/columns.hpp"
#include "hangman/importer/formula_guard.hpp"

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

std::string csv_cell(const std::string& text) {
    const std::string cell = importer::needs_guard(text) ? "'" + text : text;
    // Spreadsheets in many countries split at semicolons.
    return cell.find_first_of(",;\"") == std::string::npos ? cell : in_quotes(cell, "\"", '"');
}

// Entries have no control characters and no bad bytes, so there is no more to escape.
std::string json_string(std::string_view text) {
    return in_quotes(text, "\"\\", '\\');
}

} // namespace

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
        write(R"(  {"word": )" + json_string(entry.word) + R"(, "clue": )" +
              (entry.clue.empty() ? "null" : json_string(entry.clue)) + '}');
    }
    write(chosen.empty() ? "[]\n" : "\n]\n");
}

void export_csv(const words::WordList& list, std::span<const words::Index> chosen,
                const Write& write) {
    write("\xEF\xBB\xBFword,clue\n");
    for (const words::Index index : chosen) {
        const words::Entry entry = list.entry(index);
        // No header has quotes on its second cell alone, so import takes this row for an entry.
        const bool is_like_header = importer::is_same_name(entry.word, "word") &&
                                    importer::is_same_name(entry.clue, "clue");
        write(csv_cell(entry.word) + ',' +
              (is_like_header ? '"' + entry.clue + '"' : csv_cell(entry.clue)) + '\n');
    }
}

} // namespace hangman::store
