#include "hangman/profile/csv.hpp"

#include "hangman/store/export.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

namespace hangman::profile {
namespace {

/// A history that was edited by hand may hold control characters.
std::string text_cell(std::string_view text) {
    return store::csv_cell(text::printable(text));
}

} // namespace

std::string to_csv(const Breakdown& breakdown) {
    std::string csv = "\xEF\xBB\xBFname,played,won,lost,mean_misses\n";
    for (const Breakdown::Row& row : breakdown.rows) {
        csv += fmt::format("{},{},{},{},{:.2f}\n", text_cell(row.name), row.played(), row.won,
                           row.lost, row.mean_misses());
    }
    return csv;
}

std::string history_csv_header() {
    return "\xEF\xBB\xBFtime,player,word,result,misses,lives,guesses,hints,mode,list,section,"
           "points,clue_used\n";
}

std::string to_csv(const Record& record, std::string_view player) {
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", text_cell(record.time),
                       text_cell(player), text_cell(record.word), name_of(record.result),
                       record.misses, record.lives, text_cell(text::join(record.guesses, " ")),
                       text_cell(text::join(record.hints, " ")), text_cell(record.mode),
                       text_cell(record.list), text_cell(record.section),
                       record.points ? std::to_string(*record.points) : "",
                       record.clue_used ? fmt::to_string(*record.clue_used) : "");
}

} // namespace hangman::profile
