#include "match/guessing_match.hpp"

#include "hangman/game/points.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/clue_mask.hpp"

#include <ranges>
#include <span>

namespace hangman::match {

namespace {

/// A note's own spaces become gaps, so that the board can be wrapped there.
void add_notes(std::vector<Tile>& board, const std::vector<game::Note>& notes) {
    for (const game::Note& note : std::views::reverse(notes)) {
        const std::string text(text::trim(note.text));
        const Tile gap{Tile::Kind::gap, " "};
        auto at =
            board.begin() + std::min(static_cast<std::ptrdiff_t>(note.place), std::ssize(board));
        at = note.text.ends_with(text) ? at : board.insert(at, gap);
        at = board.insert(at, {Tile::Kind::note, text});
        if (!note.text.starts_with(text)) {
            board.insert(at, gap);
        }
    }
}

} // namespace

bool GuessingMatch::play(const Action& action) {
    if (state_.question == Question::steal) {
        return steal(action);
    }
    const auto is_playing = [&] { return round_->status() == game::Status::playing; };
    settle_board();
    if (const auto* guesses = std::get_if<Guesses>(&action)) {
        for (auto guess = guesses->begin(); guess != guesses->end() && is_playing(); ++guess) {
            before_move(*guess);

            const std::size_t hidden = round_->hidden_cells();
            const game::Verdict verdict = round_->guess(*guess);
            emit(Guessed{*guess, verdict, hidden - round_->hidden_cells()});
        }
    } else if (action == Keyword::hint) {
        before_move(solver::HintRequest{});
        emit(round_->hint());
    } else if (action == Keyword::letters) {
        emit(Wanted::letters);
    } else {
        return false;
    }
    if (round_->status() == game::Status::lost && allows_steal()) {
        state_.question = Question::steal;
        state_.turn = contestant_after(1);
    } else if (!is_playing()) {
        score_round();
    }
    return true;
}

bool GuessingMatch::steal(const Action& action) {
    const auto* answer = std::get_if<Answer>(&action);
    if (answer != nullptr && round_->is_synonym(answer->line)) {
        const std::string typed = text::lower(text::trim(answer->line), alphabet_.casing());
        emit(Guessed{{alphabet_.split(typed), typed}, game::Verdict::synonym});
    } else if (answer != nullptr) {
        const game::Puzzle& puzzle = round_->puzzle();
        const int points = puzzle.is_answered_by(answer->line)
                               ? game::points_a_life(*round_, hardness_.level(puzzle))
                               : 0;
        award(points);
        emit(StealTried{state_.turn, points});
        score_round();
    }
    return answer != nullptr;
}

void GuessingMatch::give_up() {
    settle_board();
    score_round();
}

void GuessingMatch::score_round() {
    const int points = round_->status() == game::Status::won
                           ? game::points_for_win(*round_, hardness_.level(round_->puzzle()))
                           : 0;
    end_round(game::result_of(round_->status()), points);
    if (is_recorded()) {
        save(RoundPlayed{*round_, points});
    }
    continue_with(after_round());
}

Action GuessingMatch::parse_move(std::string_view line) const {
    const game::Puzzle& puzzle = round_->puzzle();
    const std::string_view typed = text::trim(line);
    // Without a `/`, a keyword that is the answer or a synonym of it is played as that word.
    if (const auto keyword = setup_.keywords.find_command(typed);
        keyword &&
        (typed.starts_with('/') || !(puzzle.is_answered_by(typed) || round_->is_synonym(typed)))) {
        return *keyword;
    }
    if (state_.question == Question::steal) {
        return Answer{letter_board_.spell_out(line).value_or(std::string(line))};
    }
    Guesses guesses = game::parse_guesses(typed, puzzle);
    if (guesses.empty()) {
        const auto spelled = letter_board_.spell_out(typed);
        if (!spelled) {
            return Keyword::letters;
        }
        guesses = game::parse_guesses(*spelled, puzzle);
    }
    return guesses.empty() ? Unclear{} : Action(std::move(guesses));
}

void GuessingMatch::fill_in(RoundView& view) const {
    using enum Tile::Kind;
    if (!round_) {
        return;
    }
    const game::Puzzle& puzzle = round_->puzzle();
    view.lives = round_->lives();
    view.misses = round_->misses();
    view.worth = (view.question == Question::steal ? game::points_a_life : game::points_for_win)(
        *round_, hardness_.level(puzzle));
    view.next_hint = round_->next_hint();
    const bool is_on_show = view.question == Question::look;
    for (const text::Glyph& glyph : puzzle.glyphs()) {
        const bool is_new =
            !is_on_show && game::is_hidden(glyph, std::span(round_->tried()).first(tried_before_));
        const char32_t first = text::first_char(glyph.text);
        Tile& tile = view.board.emplace_back(
            !round_->is_hidden(glyph) || is_on_show ? shown_tile(glyph, is_new ? just_found : found)
            : view.result                           ? shown_tile(glyph, missed)
                                                    : Tile{hidden, {}, text::width(first) > 1});
        tile.direction = tile.is_cell() ? text::direction_of(first) : text::Direction::neutral;
    }
    add_notes(view.board, puzzle.notes());
    view.scripts = puzzle.scripts();
    view.has_digit = puzzle.has_digit();
    // Neither the section nor the tip may be the whole answer.
    const auto& [word, clue, section] = puzzle.entry();
    view.section = view.result || !words::mask_answer({word, section}) ? section : "";
    view.clue = round_->clue();
    const auto first = std::ranges::find_if(puzzle.glyphs(), &text::Glyph::is_cell);
    const auto is_other = [&](const text::Glyph& glyph) {
        return game::is_hidden(glyph, {&first->key, 1});
    };
    if (gives_tip_ && !view.clue && std::ranges::any_of(puzzle.glyphs(), is_other)) {
        view.first_letter = text::upper(first->text, view.casing);
    }
    for (const game::Move& move : round_->moves()) {
        (move.kind == game::Move::Kind::wrong ? view.wrong : view.right).push_back(move.guess);
    }
    view.keys = letter_board_.keys(*round_);
    view.answer = view.result ? puzzle.entry() : words::Entry{};
}

void GuessingMatch::deal(words::Entry entry, game::CluePolicy clues) {
    // The clue of a flipped entry is the word to translate. With a mask, `der Winter` and `der
    // Finger` would be one question.
    if (setup_.rules.side == game::Side::clue && clues != game::CluePolicy::never) {
        clues = game::CluePolicy::unmasked;
    }
    const bool is_tip = gives_tip_ && clues == game::CluePolicy::on_request;
    state_.turn = contestant_after(0);
    round_.emplace(game::Puzzle(std::move(entry), alphabet_),
                   state_.has_turns() ? state_.contestants[state_.turn].lives : lives_,
                   is_tip ? game::CluePolicy::as_tip : clues,
                   setup_.whole_list ? &*setup_.whole_list : &setup_.list);
    letter_board_.offer_for(round_->puzzle());
    settle_board();
    state_.question = Question::guess;
}

std::vector<words::Index> GuessingMatch::make_pool() {
    std::vector<words::Index> pool = game::make_pool(setup_.list, setup_.rules.difficulty);
    if (setup_.rules.difficulty) {
        state_.difficulty = game::difficulty_of(setup_.list.cells(pool.front()));
    }
    return pool;
}

} // namespace hangman::match
