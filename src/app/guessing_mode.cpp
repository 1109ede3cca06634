#include "hangman/app/guessing_mode.hpp"

#include "hangman/app/round_scene.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/text/display.hpp"

#include <fmt/format.h>

namespace hangman::app {

GuessingMode::GuessingMode(std::string_view name, const Settings& settings, Face& face,
                           words::WordList list)
    : settings_(settings), face_(face), list_(std::move(list)),
      alphabet_(list_.alphabet(settings.accents)), name_(name), letter_board_(list_, alphabet_),
      history_(os::home_folder()) {}

void GuessingMode::introduce() {
    face_.say(
        {fmt::format("Find the hidden word. You have {}, and each miss costs one.",
                     text::counted(static_cast<std::size_t>(settings_.lives), "life", "lives")),
         Tone::strong});
    face_.explain_guessing();
    face_.say({opening()});
}

bool GuessingMode::start_round() {
    notes_.clear();
    afterword_.clear();
    has_ended_ = false;
    tried_before_ = 0;
    round_ = deal();
    return round_.has_value();
}

Step GuessingMode::play(std::string_view line) {
    notes_.clear();
    tried_before_ = round_->tried().size();
    const game::Input input = game::parse_input(line, round_->puzzle(), alphabet_);
    if (const auto* guesses = std::get_if<std::vector<game::Guess>>(&input)) {
        make_guesses(*guesses);
    } else if (const auto* command = std::get_if<game::Keyword>(&input); command == nullptr) {
        remark(note_for_gibberish(*round_));
    } else if (*command == game::Keyword::hint) {
        before_move(*round_, nullptr);
        const game::Hint hint = round_->hint();
        remark(note_for(hint, *round_, alphabet_.casing()));
    } else {
        return *command == game::Keyword::help ? Step::help : Step::quit;
    }
    return Step::go_on;
}

void GuessingMode::make_guesses(const std::vector<game::Guess>& guesses) {
    for (const game::Guess& guess : guesses) {
        if (round_->status() != game::Status::playing) {
            return;
        }
        before_move(*round_, &guess);
        const std::size_t hidden = round_->hidden_cells();
        const game::Verdict verdict = round_->guess(guess);
        remark(
            note_for(verdict, guess, hidden - round_->hidden_cells(), *round_, alphabet_.casing()));
    }
}

void GuessingMode::end_round() {
    has_ended_ = true;
    if (round_->status() == game::Status::playing) {
        notes_.clear();
    } else if (const auto note = computer_note(list_, *round_, alphabet_)) {
        afterword_ = {*note};
    }
    finish(*round_);
}

Scene GuessingMode::scene() const {
    Scene scene = scene_of(*round_, alphabet_.casing(), tried_before_);
    scene.title = title();
    scene.keys = letter_board_.keys(*round_);
    scene.notes = notes_;
    if (has_ended_ || round_->status() != game::Status::playing) {
        reveal(scene, *round_, alphabet_.casing());
        scene.ending.insert(scene.ending.end(), afterword_.begin(), afterword_.end());
    }
    return scene;
}

std::vector<std::string> GuessingMode::help() const {
    return {
        "Guess a letter. If the answer has it, it shows everywhere; if not, you lose a life.",
        "Guess a sequence, as ing, or the whole answer. A hit uncovers all its letters.",
        "Guess several letters at once with spaces between them: a e i.",
        "? gives the clue, free. After that it gives a letter for a life.",
        settings_.accents == text::Accents::lenient
            ? "Capitals and accents don't matter. A repeated or invalid guess is free."
            : "Accents count, and capitals don't. A repeated or invalid guess is free.",
        "/help shows this page, and /quit leaves.",
    };
}

std::string GuessingMode::opening() const {
    return fmt::format("Playing {} ({}).", settings_.store.location().shown(),
                       text::counted(list_.size(), "entry", "entries"));
}

std::string GuessingMode::title() const {
    return settings_.store.location().name;
}

void GuessingMode::finish(const game::Round& round) {
    if (!round.moves().empty()) {
        record(round, settings_.store.location().name);
    }
}

std::vector<words::Index> GuessingMode::offer() const {
    game::WordPool offer = game::make_pool(list_, settings_.difficulty);
    if (offer.difficulty != settings_.difficulty) {
        face_.say({fmt::format("This list has no entry of {} difficulty, so here is the nearest: "
                               "{} ({}).",
                               name_of(*settings_.difficulty), name_of(*offer.difficulty),
                               length_description(*offer.difficulty)),
                   Tone::notice});
    }
    return std::move(offer.entries);
}

game::Seed GuessingMode::seed() const {
    return settings_.seed ? *settings_.seed : game::Seed{os::random_number()};
}

game::Round GuessingMode::round_of(words::Entry entry, game::CluePolicy clues) const {
    return {game::Puzzle(std::move(entry), alphabet_), settings_.lives, clues};
}

void GuessingMode::record(const game::Round& round, const std::string& list_name) {
    profile::Record record = profile::record_of(round);
    record.time = os::local_time().instant;
    record.mode = name_;
    record.list = list_name;
    history_.append(record);
}

} // namespace hangman::app
