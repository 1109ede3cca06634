#include "hangman/log/log.hpp"
#include "hangman/os/output.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/json.hpp"
#include "hangman/ui/line_reader.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace hangman::ui {
namespace {

using match::Question;

/// Returns null for an event that is not a move.
struct VerdictName {
    const char* operator()(const match::Guessed& event) const {
        using enum game::Verdict;
        switch (event.verdict) {
        case right: return "right";
        case wrong: return "wrong";
        case no_digits:
        case other_script: return "invalid";
        default: return "repeated";
        }
    }
    const char* operator()(const match::Hinted& event) const {
        return event.hint == game::Hint::clue     ? "clue"
               : event.hint == game::Hint::letter ? "letter"
                                                  : "refused";
    }
    const char* operator()(const match::PlacesGiven& event) const {
        return event.is_hit ? "right" : "wrong";
    }
    const char* operator()(const match::Undone& event) const {
        return event.had_answer ? nullptr : "refused";
    }
    const char* operator()(const match::NotUnderstood& /*event*/) const { return "invalid"; }
    const char* operator()(const match::SecretRefused& /*event*/) const { return "invalid"; }
    const char* operator()(const match::BadPlace& /*event*/) const { return "invalid"; }
    const char* operator()(const match::WordRefused& /*event*/) const { return "invalid"; }
    const char* operator()(const auto& /*event*/) const { return nullptr; }
};

/// Returns null for a guess, and for what a program is not asked.
const char* question_name(Question question) {
    switch (question) {
    case Question::secret: return "secret";
    case Question::length: return "length";
    case Question::places: return "places";
    case Question::confirm_word: return "confirm";
    case Question::tell_word: return "word";
    default: return nullptr;
    }
}

Json json_of(const app::Turn& turn) {
    const match::RoundView& view = turn.view;
    const bool is_over = view.result || view.question == Question::none;
    Json value{
        {"round", view.round},
        {"status", is_over ? name_of(view.result.value_or(game::Result::abandoned)) : "playing"},
        {"board", Json::array()},
        {"lives", view.lives - view.misses},
        {"misses", view.misses},
        {"right", Json::array()},
        {"wrong", Json::array()},
        {"clue", view.clue                   ? Json(*view.clue)
                 : view.first_letter.empty() ? Json()
                                             : Json(view.first_letter)},
        {"verdicts", Json::array()},
        {"answer", view.answer.word.empty() ? Json() : Json(view.answer.word)},
        {"score", view.score}};
    for (const match::Tile& tile : view.board) {
        const bool is_hidden = tile.is_cell() && !tile.is_found();
        value["board"].push_back(
            is_hidden ? Json() : Json(tile.kind == match::Tile::Kind::gap ? " " : tile.text));
    }
    for (const text::Glyph& glyph :
         text::Alphabet().split(view.note.empty() ? "" : " " + view.note)) {
        value["board"].push_back(text::upper(glyph.text, view.casing));
    }
    for (const auto& [key, guesses] : {std::pair("right", &view.right), {"wrong", &view.wrong}}) {
        std::ranges::transform(*guesses, std::back_inserter(value[key]), &game::Guess::text);
    }
    for (const match::Event& event : turn.events) {
        if (const char* verdict = std::visit(VerdictName(), event)) {
            value["verdicts"].push_back(verdict);
        }
    }
    if (const char* question = question_name(view.question)) {
        value["question"] = question;
    }
    if (!view.section.empty()) {
        value["section"] = view.section;
    }
    if (!view.computer_guess.empty()) {
        value["guess"] = view.computer_guess;
    }
    return value;
}

class JsonFrontend final : public app::Frontend {
    void say(const app::Message& message) override {
        if (message.tone == app::Tone::notice) {
            log::warn(message.text);
        }
    }

    void show(const app::Turn& turn) override {
        if (std::exchange(owes_reply_, false) || turn.shows_board() ||
            question_name(turn.view.question) != nullptr) {
            os::print_line(json_line(json_of(turn)));
            os::flush_output();
        } else if (match::find<match::DailyRepeated>(turn.events) != nullptr) {
            log::warn(turn.closing.front().text);
        }
    }

    match::Action read_action(const match::Match& match) override {
        if (match.question() == Question::add_word) {
            return match::No{};
        }
        if (match.question() == Question::play_again || match.question() == Question::next_round) {
            return match::Yes{};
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
