#include "hangman/app/report_export.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangman::app {
namespace {

/// Escapes control characters too, as a history that was edited by hand may hold them.
std::string text_cell(std::string_view text) {
    return csv_cell(text::printable(text));
}

} // namespace

std::string to_csv(const profile::Breakdown& breakdown) {
    const std::string_view examples = breakdown.name_of_examples();
    const std::string comma = examples.empty() ? "" : ",";
    std::string csv = fmt::format("\uFEFFname,played,won,lost,mean_misses{}{}\n", comma, examples);
    for (const profile::Breakdown::Row& row : breakdown.rows) {
        csv += fmt::format("{},{},{},{},{:.2f}{}{}\n", text_cell(row.name), row.played(), row.won,
                           row.lost, row.mean_misses(), comma,
                           text_cell(text::join(row.examples, "; ")));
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

void export_rounds_as_csv(const profile::Rounds& rounds, const Write& write) {
    write("\uFEFFtime,player,word,result,misses,lives,guesses,hints,mode,list,section,points,clue_"
          "used\n");
    for (const auto& [player, record] : rounds) {
        write(fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", text_cell(record.time),
                          text_cell(player->name), text_cell(record.word), name_of(record.result),
                          record.misses, record.lives,
                          text_cell(text::join(profile::items_of(record.guesses), " ")),
                          text_cell(text::join(profile::items_of(record.hints), " ")),
                          text_cell(record.mode), text_cell(record.list), text_cell(record.section),
                          record.points ? std::to_string(*record.points) : "",
                          record.clue_used ? fmt::to_string(*record.clue_used) : ""));
    }
}

void export_rounds(const profile::Rounds& rounds, Unnamed unnamed, const Write& write) {
    std::string_view before = "[\n";
    for (const auto& [player, round] : rounds) {
        write(std::exchange(before, ",\n"));
        write(to_json(round, unnamed == Unnamed::null && player->number == 1U ? "" : player->name));
    }
    write(rounds.empty() ? "[]\n" : "\n]\n");
}

} // namespace hangman::app
