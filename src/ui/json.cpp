#include "hangman/ui/json.hpp"

#include "hangman/json/writer.hpp"

#include <fmt/format.h>

namespace hangman::ui {
namespace {

/// Rounds to four places by printing, since multiplying by 10,000 may round a last 5 the other way.
double rounded(double number) {
    return std::stod(fmt::format("{:.4f}", number));
}

/// Returns an array with an object for each item, whose fields `write_fields` writes.
std::string objects_json(const auto& items, const auto& write_fields) {
    json::Writer out;
    out.array_of(items, [&](const auto& item) {
        write_fields(out.object(), item);
        out.end();
    });
    return out.take();
}

// `open_object` does not close the object, so the caller may add fields to it.

json::Writer& open_object(json::Writer& out, const solver::Wins& wins) {
    out.object().field("played", wins.total.played).field("won", wins.total.won);
    return out.key("by_length").array_of(wins.by_length, [&](const auto& row) {
        out.object().field("length", row.first).field("played", row.second.played);
        out.field("won", row.second.won).end();
    });
}

json::Writer& open_object(json::Writer& out, const game::Tally& tally) {
    out.object().field("played", tally.played()).field("won", tally.won);
    return out.field("lost", tally.lost).field("abandoned", tally.abandoned);
}

template <typename Name = std::identity>
void write_tallies(json::Writer& out, const auto& tallies, Name name = {}) {
    out.object();
    for (const auto& [key, tally] : tallies) {
        open_object(out.key(name(key)), tally).end();
    }
    out.end();
}

} // namespace

std::string lists_json(const std::vector<app::ListSummary>& lists) {
    return objects_json(lists, [](json::Writer& out, const app::ListSummary& list) {
        out.field("name", list.location.name).field("entries", list.size);
        out.field("path", absolute(list.location.path).string());
        out.field("out_of_date", list.is_out_of_date);
    });
}

std::string findings_json(const std::vector<words::Finding>& findings) {
    return objects_json(findings, [](json::Writer& out, const words::Finding& finding) {
        out.field("line", finding.line).field("message", finding.message);
    });
}

std::string advice_json(const solver::Advice& advice, const words::WordList& list) {
    json::Writer out;
    out.object().field("best", json::or_null(advice.best ? advice.best->text : ""));
    out.field("count", advice.candidates.size());
    out.key("chances").array_of(advice.chances, [&](const solver::Chance& chance) {
        out.object().field("letter", chance.letter.text);
        out.field("chance", rounded(chance.chance)).end();
    });
    out.key("candidates").array_of(advice.candidates, [&](auto i) { out.value(list.word(i)); });
    return out.take();
}

std::string scorecard_json(const solver::Scorecard& card, const words::WordList& answers) {
    json::Writer out;
    open_object(out, card).field("mean_misses", rounded(card.mean_misses));
    out.key("hardest").array_of(card.hardest, [&](words::Index i) {
        out.object().field("word", answers.word(i)).field("misses", card.misses[i]).end();
    });
    return out.take();
}

std::string duel_json(const solver::Wins& wins) {
    json::Writer out;
    return open_object(out, wins).take();
}

std::string stats_json(const profile::Summary& summary) {
    json::Writer out;
    open_object(out, summary.total).field("streak", summary.total.streak);
    out.field("best_streak", summary.total.best_streak);
    out.field("wins_by_misses", summary.wins_by_misses);
    write_tallies(out.key("by_difficulty"), summary.by_difficulty,
                  [](game::Difficulty difficulty) { return name_of(difficulty); });
    write_tallies(out.key("by_mode"), summary.by_mode);
    write_tallies(out.key("by_list"), summary.by_list);
    out.key("most_lost").array_of(summary.most_lost, [&](const profile::Breakdown::Row& loss) {
        out.object().field("word", loss.name).field("times", loss.lost).end();
    });
    return out.take();
}

std::string stats_json(const profile::Breakdown& breakdown) {
    return objects_json(breakdown.rows, [&](json::Writer& out, const profile::Breakdown::Row& row) {
        out.field("name", row.name).field("played", row.played()).field("won", row.won);
        out.field("lost", row.lost).field("mean_misses", row.mean_misses());
        if (!breakdown.name_of_examples().empty()) {
            out.field(breakdown.name_of_examples(), row.examples);
        }
    });
}

std::string stats_json(const profile::Practised& words) {
    return objects_json(words, [](json::Writer& out, const profile::PractisedWord& word) {
        out.field("word", word.word).field("list", word.list);
        out.field("state", word.state()).field("due", game::date_of(word.card.due()));
        out.field("stability", rounded(word.card.stability))
            .field("flipped", word.side == game::Side::clue);
    });
}

} // namespace hangman::ui
