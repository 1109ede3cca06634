#include "hangman/match/match.hpp"
#include "hangman/solver/vocabulary.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/search.hpp"

namespace hangman::match {
namespace {

/// The computer guesses a word that the person has in mind.
class Reverse final : public Match {
public:
    explicit Reverse(Setup setup) : Match(std::move(setup)) { study_words(); }

private:
    void study_words() {
        vocabulary_ = solver::with_dictionary(setup_.list, setup_.own<ReverseSetup>().dictionary);
        advisor_.emplace(known_words(), alphabet_,
                         vocabulary_ ? vocabulary_->weights : std::span<const std::uint8_t>());
    }

    [[nodiscard]] const words::WordList& known_words() const {
        return vocabulary_ ? vocabulary_->words : setup_.list;
    }

    void start_round() override {
        round_.reset();
        state_.answer = {};
        state_.question = Question::length;
    }

    [[nodiscard]] Action parse_move(std::string_view line) const override {
        const std::string typed(text::trim(line));
        const auto keyword = setup_.keywords.find(typed);
        // A word that fits the board is no command, as the person's word may well be `help`.
        if (round_ && (question() == Question::places || !fits(typed))) {
            if (keyword == Keyword::quit || keyword == Keyword::undo) {
                return *keyword;
            }
            if (setup_.keywords.find_command(typed)) {
                return Keyword::help;
            }
        }
        return !round_ && keyword == Keyword::quit ? Action(Leave{}) : Answer{typed};
    }

    bool play(const Action& action) override {
        if (question() == Question::add_word) {
            return take_yes_or_no(action);
        }
        if (round_ && action == Keyword::undo) {
            emit(round_->undo() ? Undone::answer : Undone::nothing);
            ask_next();
            return true;
        }
        const auto* answer = std::get_if<Answer>(&action);
        return answer != nullptr && (!round_                          ? take_length(answer->line)
                                     : question() == Question::places ? take_places(answer->line)
                                                                      : take_word(answer->line));
    }

    void ask_next() {
        state_.question = round_->question()                       ? Question::places
                          : round_->position().hidden_cells() == 0 ? Question::confirm_word
                                                                   : Question::tell_word;
    }

    // Each `take_` function returns false if it does not understand what it is given.

    bool take_length(const std::string& line) {
        if (auto board = solver::parse_shape(line, state_.lives, alphabet_)) {
            round_.emplace(std::move(*board), *advisor_, alphabet_);
            ask_next();
        }
        return round_.has_value();
    }

    bool take_places(const std::string& line) {
        const auto places =
            solver::parse_places(setup_.keywords.find(line) == Keyword::no ? "" : line);
        const bool had_candidates = !round_->candidates().empty();
        if (const auto bad = places ? round_->answer(*places) : std::nullopt) {
            emit(*bad);
        } else if (places) {
            emit(PlacesGiven{!places->empty(),
                             round_->question() && had_candidates && round_->candidates().empty()});
            ask_next();
        }
        return places.has_value();
    }

    /// An empty line confirms the computer's word, or keeps one that it has not found a secret.
    bool take_word(const std::string& line) {
        const bool is_found = question() == Question::confirm_word;
        if (fits(line) || (!is_found && line.empty())) {
            state_.answer = {line};
        } else if (is_found && (line.empty() || setup_.keywords.find(line) == Keyword::yes)) {
            state_.answer = {word_on_board()};
        } else {
            emit(Refusal(round_->contradiction(line).value_or(Misfit{})));
            return true;
        }
        end_round(is_found ? game::Result::lost : game::Result::won);
        if (state_.answer.word.empty() || !setup_.rules.may_edit ||
            words::find(setup_.list, state_.answer.word)) {
            continue_with(Question::play_again);
        } else {
            state_.question = Question::add_word;
        }
        return true;
    }

    bool take_yes_or_no(const Action& action) {
        if (action == Keyword::yes) {
            save(state_.answer);
            setup_.list =
                words::WordList(std::string(setup_.list.text()) + '\n' + state_.answer.word);
            study_words();
        } else if (action != Keyword::no) {
            return false;
        }
        continue_with(Question::play_again);
        return true;
    }

    [[nodiscard]] bool fits(const std::string& word) const {
        return !round_->contradiction(word) && !words::fault_in({word});
    }

    /// Returns the list's spelling if it has the word, since the board knows nothing of accents.
    [[nodiscard]] std::string word_on_board() const {
        if (!round_->candidates().empty()) {
            return std::string(known_words().word(round_->candidates().front()));
        }
        return text::join(round_->position().board, "",
                          [](const auto& glyph) { return glyph->text; });
    }

    void fill_in(RoundView& view) const override {
        view.computer_guesses = true;
        view.shows_points = false;
        view.part = ReverseView{vocabulary_.has_value(), round_ ? round_->candidates().size() : 0,
                                state_.question == Question::places
                                    ? advisor_->written(*round_->question()).text
                                : state_.question == Question::confirm_word ? word_on_board()
                                                                            : ""};
        if (!round_) {
            return;
        }
        const solver::Position& position = round_->position();
        view.misses = view.lives - position.lives_left;
        view.board = tiles();
        for (const text::Letter& letter : position.tried) {
            const bool is_hit = std::ranges::any_of(position.board, [&](const auto& glyph) {
                return glyph && glyph->answers_to(letter);
            });
            const text::Letter written = advisor_->written(letter);
            (is_hit ? view.right : view.wrong).push_back(game::guess_of(written, alphabet_));
            view.keys.push_back({text::upper(written.text, view.casing),
                                 is_hit ? Key::State::hit : Key::State::miss, letter});
        }
    }

    [[nodiscard]] std::vector<Tile> tiles() const {
        const auto& board = round_->position().board;
        const auto& tried = round_->position().tried;
        const auto first = tried.empty() ? round_->question() : tried.front();
        const std::vector<text::Glyph> told = alphabet_.split(state_.answer.word);
        std::vector<Tile> tiles;
        for (std::size_t i = 0, number = 0; i < board.size(); ++i) {
            Tile& tile =
                tiles.emplace_back(board[i]          ? shown_tile(*board[i], Tile::Kind::found)
                                   : i < told.size() ? shown_tile(told[i], Tile::Kind::missed)
                                                     : Tile{Tile::Kind::hidden});
            tile.number = tile.is_cell() && !state_.result ? ++number : 0;
            // The computer's first letter is the only sign of the word's script.
            if (tile.is_cell() && first) {
                tile.direction = text::direction_of(text::first_char(first->text));
            }
        }
        return tiles;
    }

    std::optional<solver::Vocabulary> vocabulary_;
    std::optional<solver::Advisor> advisor_;
    std::optional<solver::ReverseRound> round_;
};

} // namespace

std::unique_ptr<Match> make_reverse(Setup setup) {
    return std::make_unique<Reverse>(std::move(setup));
}

} // namespace hangman::match
