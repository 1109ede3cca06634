#include "hangman/app/edit_notes.hpp"
#include "hangman/app/mode.hpp"
#include "hangman/solver/reverse_round.hpp"
#include "hangman/store/errors.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/search.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::app {
namespace {

using solver::ReverseRound;

class Reverse final : public Mode {
public:
    static constexpr std::string_view name = "reverse";

    Reverse(const Settings& settings, Face& face) : settings_(settings), face_(face) { load(); }

    void introduce() override {
        face_.say(
            {fmt::format("Think of a word, and I'll guess it. I have {}.",
                         text::counted(static_cast<std::size_t>(settings_.lives), "life", "lives")),
             Tone::strong});
        face_.say({fmt::format("I know the words of {}.", settings_.store.location().shown())});
    }

    bool start_round() override {
        result_.reset();
        word_.clear();
        while (const auto line = face_.ask("How many letters? (For a phrase: 3 5)", Echo::shown)) {
            if (game::parse_keyword(*line) == game::Keyword::quit) {
                break;
            }
            if (auto shape = solver::parse_shape(*line, settings_.lives, alphabet_)) {
                inquiry_.emplace(std::move(*shape), *advisor_, alphabet_);
                return true;
            }
            face_.say({"Type a number from 1 to 200, or one for each word, or the shape: _'_____",
                       Tone::notice});
        }
        return false;
    }

    Step play(std::string_view line) override {
        notes_.clear();
        const std::string typed(text::trim(line));
        // When I ask for the word, it may well be `help` or `undo`.
        const bool is_word = !inquiry_->question() && !inquiry_->contradiction(typed);
        if (const auto command = game::parse_keyword(typed); command && !is_word) {
            return command == game::Keyword::quit ? Step::quit : Step::help;
        }
        if (const std::string word = text::lower(typed);
            !is_word && (word == "undo" || word == "/undo" || word == "u")) {
            notes_ = {{inquiry_->undo() ? "Taken back." : "There is nothing to take back.",
                       Tone::notice}};
        } else if (inquiry_->question()) {
            hear_places(typed);
        } else {
            hear_word(typed);
        }
        return Step::go_on;
    }

    void end_round() override {
        notes_.clear();
        result_ = result_.value_or(profile::Result::abandoned);
    }

    Next after_round() override {
        const words::Entry entry{word_};
        if (word_.empty() || words::holds(list_, word_) ||
            !face_.confirm("That's new to me. Add it to the list?")) {
            return Next::ask;
        }
        try {
            const auto added = settings_.store.add({&entry, 1}, store::OldClue::keep);
            face_.say({describe_addition(entry, added.additions.front(),
                                         settings_.store.location().shown()),
                       Tone::good});
            load();
        } catch (const Error& failure) {
            face_.say({failure.what(), Tone::bad});
        }
        return Next::ask;
    }

    [[nodiscard]] Scene scene() const override {
        const solver::Position& position = inquiry_->position();
        Scene scene{.title = "I guess your word",
                    .result = result_,
                    .lives = settings_.lives,
                    .misses = settings_.lives - position.lives_left,
                    .board = tiles(),
                    .answer = word_,
                    .notes = notes_};
        for (const text::Letter& letter : position.tried) {
            const bool is_hit = std::ranges::any_of(position.board, [&](const auto& glyph) {
                return glyph && glyph->answers_to(letter);
            });
            (is_hit ? scene.right : scene.wrong).push_back(capital(letter.text));
            scene.keys.push_back(
                {capital(letter.text), is_hit ? Key::State::hit : Key::State::miss});
        }
        if (result_) {
            scene.ending = ending();
        } else {
            pose_question(scene);
        }
        return scene;
    }

    [[nodiscard]] std::vector<std::string> help() const override {
        return {
            "I name a letter. Type every place where it stands in your word, as 1 3. The places "
            "count from 1, and skip spaces and signs.",
            "If it isn't there, type no, or just press Enter. That costs me a life.",
            "undo takes back your last answer, and quit leaves."};
    }

private:
    void load() {
        list_ = settings_.store.load_playable();
        alphabet_ = list_.alphabet(settings_.accents);
        advisor_.emplace(list_, alphabet_);
    }

    [[nodiscard]] std::string capital(std::string_view text) const {
        return text::upper(text, alphabet_.casing());
    }

    [[nodiscard]] bool is_board_full() const { return inquiry_->position().hidden_cells() == 0; }

    /// The list's spelling if it has the word, since the board knows nothing of accents.
    [[nodiscard]] std::string word_on_board() const {
        if (!inquiry_->candidates().empty()) {
            return std::string(list_.word(inquiry_->candidates().front()));
        }
        std::string word;
        for (const auto& glyph : inquiry_->position().board) {
            word += glyph->text;
        }
        return word;
    }

    void hear_places(const std::string& line) {
        const bool had_candidates = !inquiry_->candidates().empty();
        const auto places = solver::parse_places(line);
        if (!places) {
            notes_ = {
                {"I didn't get that. Type its places, as 1 3, or no, or undo.", Tone::notice}};
        } else if (const auto bad = inquiry_->answer(*places)) {
            notes_ = {
                {bad->kind == ReverseRound::BadPlace::Kind::taken
                     ? fmt::format("Place {} has a letter already. If that is wrong, type undo.",
                                   bad->place)
                     : fmt::format("Your word has no place {}. Put spaces between places.",
                                   bad->place),
                 Tone::notice}};
        } else if (inquiry_->question() && had_candidates && inquiry_->candidates().empty()) {
            notes_ = {{"No word I know fits, so I'll go by feel. If you slipped, type undo.",
                       Tone::notice}};
        }
    }

    void hear_word(const std::string& line) {
        const std::string answer = text::lower(line);
        const auto contradiction = inquiry_->contradiction(line);
        if (!contradiction && !words::fault_in({line})) {
            word_ = line;
        } else if (is_board_full() && (answer.empty() || answer == "y" || answer == "yes")) {
            word_ = word_on_board();
        } else if (!answer.empty()) {
            const auto* letter =
                contradiction ? std::get_if<text::Letter>(&*contradiction) : nullptr;
            notes_ = {{letter != nullptr ? fmt::format("That doesn't fit your answer for {}.",
                                                       capital(letter->text))
                                         : "That doesn't fit the board.",
                       Tone::notice}};
            return;
        }
        result_ = is_board_full() ? profile::Result::lost : profile::Result::won;
    }

    void pose_question(Scene& scene) const {
        if (const auto& letter = inquiry_->question()) {
            scene.question = fmt::format("Where is {}?", capital(letter->text));
            if (notes_.empty()) {
                scene.notes.push_back({"Type its places, as 1 3, or no, or undo."});
            }
            if (const std::size_t fit = inquiry_->candidates().size(); fit > 0) {
                scene.notes.push_back(
                    {fmt::format("I have {} in mind.", text::counted(fit, "word"))});
            }
        } else if (is_board_full()) {
            scene.notes.push_back(
                {fmt::format("I think it is: {}", word_on_board()), Tone::strong});
            scene.notes.push_back({"Enter for yes. Or spell it your way, or type undo."});
            scene.question = "Am I right?";
        } else {
            scene.notes.push_back(
                {"I give up! Tell me, or press Enter to keep it secret, or undo."});
            scene.question = "What was it?";
        }
    }

    [[nodiscard]] std::vector<Tile> tiles() const {
        const auto& board = inquiry_->position().board;
        const std::vector<text::Glyph> told = alphabet_.split(word_);
        std::vector<Tile> tiles;
        for (std::size_t i = 0; i < board.size(); ++i) {
            if (!board[i]) {
                tiles.push_back(i < told.size() ? Tile{Tile::Kind::missed, capital(told[i].text)}
                                                : Tile{Tile::Kind::hidden});
            } else if (board[i]->is_cell()) {
                tiles.push_back({Tile::Kind::found, capital(board[i]->text)});
            } else {
                const bool is_gap = board[i]->kind == text::GlyphKind::gap;
                tiles.push_back({is_gap ? Tile::Kind::gap : Tile::Kind::sign, board[i]->text});
            }
        }
        return tiles;
    }

    [[nodiscard]] Notes ending() const {
        Notes notes{
            result_ == profile::Result::won    ? Note{"You beat me. Congratulations!", Tone::good}
            : result_ == profile::Result::lost ? Note{"Got it! This one is mine.", Tone::strong}
                                               : Note{"You left the round.", Tone::notice}};
        if (!word_.empty()) {
            notes.push_back({"Your word was: " + word_, Tone::strong});
        }
        return notes;
    }

    const Settings& settings_;
    Face& face_;
    words::WordList list_;
    text::Alphabet alphabet_;
    std::optional<solver::Advisor> advisor_;
    std::optional<ReverseRound> inquiry_;
    std::optional<profile::Result> result_; ///< The person's.
    std::string word_;
    Notes notes_;
};

} // namespace

extern const ModeInfo reverse_mode{Reverse::name, "You think of a word, the computer guesses",
                                   ModeInfo::Words::fixed, start_mode<Reverse>};

} // namespace hangman::app
