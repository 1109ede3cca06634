#include "hangman/app/export.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/stats_report.hpp"

#include <fmt/format.h>

namespace hangman::ui {
namespace {

/// Escapes control characters too, as a history that was edited by hand may hold them.
std::string text_cell(std::string_view text) {
    return app::csv_cell(text::printable(text));
}

} // namespace

std::string to_csv(const profile::Breakdown& breakdown) {
    std::string csv = "\uFEFFname,played,won,lost,mean_misses\n";
    for (const profile::Breakdown::Row& row : breakdown.rows) {
        csv += fmt::format("{},{},{},{},{:.2f}\n", text_cell(row.name), row.played(), row.won,
                           row.lost, row.mean_misses());
    }
    return csv;
}

std::string to_csv(const profile::Practised& words) {
    return "\uFEFFword,list,state,due,stability,flipped\n" +
           text::join(words, "", [](const profile::PractisedWord& word) {
               return fmt::format("{},{},{},{},{:.2f},{}\n", text_cell(word.word),
                                  text_cell(word.list), word.state(),
                                  game::date_of(word.card.due()), word.card.stability,
                                  word.side == game::Side::clue);
           });
}

std::string to_csv(const profile::Record& record, std::string_view player) {
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", text_cell(record.time),
                       text_cell(player), text_cell(record.word), name_of(record.result),
                       record.misses, record.lives,
                       text_cell(text::join(profile::items_of(record.guesses), " ")),
                       text_cell(text::join(profile::items_of(record.hints), " ")),
                       text_cell(record.mode), text_cell(record.list), text_cell(record.section),
                       record.points ? std::to_string(*record.points) : "",
                       record.clue_used ? fmt::to_string(*record.clue_used) : "");
}

} // namespace hangman::ui
