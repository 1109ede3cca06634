#include "hangman/json/writer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/os/output.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/line_reader.hpp"

#include <array>
#include <utility>

namespace hangman::ui {
namespace {

using match::Question;

/// These are in the order of match::Ruling.
constexpr std::array ruling_names{"right", "wrong",  "repeated", "invalid",
                                  "clue",  "letter", "refused",  "synonym"};

/// Returns "" for a guess, and for a question that a program is not asked.
std::string_view question_name(Question question) {
    // These are in the order of match::Question.
    constexpr std::array names{"", "secret", "length", "places", "confirm", "word"};
    return question <= Question::tell_word ? names.at(static_cast<std::size_t>(question))
           : question == Question::steal   ? "steal"
                                           : "";
}

void write_board(json::Writer& out, const match::RoundView& view) {
    out.array();
    for (const match::Tile& tile : view.board) {
        if (tile.kind != match::Tile::Kind::note) {
            out.value(tile.is_cell() && !tile.is_found() ? std::nullopt : std::optional(tile.text));
            continue;
        }
        for (const text::Glyph& glyph : text::Alphabet().split(tile.text)) {
            out.value(text::upper(glyph.text, view.casing));
        }
    }
    out.end();
}

std::string json_of(const app::Turn& turn) {
    const match::RoundView& view = turn.view;
    const bool is_over = view.result || view.question == Question::none;
    json::Writer out;
    out.object().field("round", view.round);
    out.field("status",
              is_over ? name_of(view.result.value_or(game::Result::abandoned)) : "playing");
    write_board(out.key("board"), view);
    out.field("lives", view.lives - view.misses).field("misses", view.misses);
    for (const auto& [key, guesses] : {std::pair("right", &view.right), {"wrong", &view.wrong}}) {
        out.key(key).array_of(*guesses, [&](const game::Guess& guess) { out.value(guess.text); });
    }
    out.field("clue", json::or_null(view.clue.value_or(view.first_letter)));
    out.key("verdicts").array_of(turn.events, [&](const match::Event& event) {
        if (const auto ruling = match::ruling_of(event)) {
            out.value(ruling_names.at(static_cast<std::size_t>(*ruling)));
        }
    });
    out.field("answer", json::or_null(view.answer.word)).field("score", view.score);
    out.field("player", json::or_null(view.contestants.at(view.turn).name));
    if (view.has_turns()) {
        out.key("scores").object();
        for (const match::Contestant& one : view.contestants) {
            out.field(one.name, one.score);
        }
        out.end();
    }
    if (!question_name(view.question).empty()) {
        out.field("question", question_name(view.question));
    }
    if (!view.section.empty()) {
        out.field("section", view.section);
    }
    if (const auto* practice = std::get_if<match::PracticeView>(&view.part);
        practice != nullptr && is_over) {
        out.field("grade",
                  json::or_null(practice->attempt ? name_of(practice->attempt->grade) : ""));
    }
    if (const auto* computer = std::get_if<match::ReverseView>(&view.part);
        computer != nullptr && !computer->guess.empty()) {
        out.field("guess", computer->guess);
    }
    return out.take();
}

class JsonFrontend final : public app::Frontend {
    void say(const app::Message& message) override {
        if (message.tone == app::Tone::notice) {
            log::warn(message.text);
        }
    }

    void show(const app::Turn& turn) override {
        if (std::exchange(owes_reply_, false) || turn.shows_board() ||
            !question_name(turn.view.question).empty()) {
            os::print_line(json_of(turn));
            os::flush_output();
        } else if (std::holds_alternative<match::DailyView>(turn.view.part)) {
            log::warn(turn.closing.front().text); // The daily word has been played already.
        }
    }

    match::Action read_action(const match::Match& match) override {
        if (match.question() == Question::add_word) {
            return match::Keyword::no;
        }
        if (match.question() == Question::play_again || match.question() == Question::next_round) {
            return match::Keyword::yes;
        }
        const auto line = input_.next();
        owes_reply_ = line.has_value();
        return line ? match.parse(*line) : match::Leave{};
    }

    LineReader input_;
    bool owes_reply_ = false;
};

} // namespace

std::unique_ptr<app::Frontend> make_json_frontend() {
    return std::make_unique<JsonFrontend>();
}

} // namespace hangman::ui
