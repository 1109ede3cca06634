#include "hangman/match/match.hpp"

#include "hangman/game/points.hpp"

#include <utility>

namespace hangman::match {

Effects Match::start() {
    ++state_.round;
    state_.result.reset();
    state_.turn = contestant_after(0);
    start_round();
    return std::exchange(effects_, {});
}

Effects Match::apply(const Action& action) {
    using enum Keyword;
    if (question() == Question::none) {
        return {};
    }
    const bool is_between_rounds =
        question() == Question::play_again || question() == Question::next_round;
    const bool is_review = question() == Question::review;
    if (action == quit && setup_.rules.is_interactive && !leaving_ && question_before_leaving()) {
        leaving_ = question_before_leaving();
    } else if (action == quit || holds_alternative<Leave>(action) || (leaving_ && action == yes) ||
               ((is_between_rounds || is_review) && action == no)) {
        if (is_in_round()) {
            give_up();
        }
        leaving_.reset();
        state_.question = Question::none;
    } else if (is_between_rounds && action == yes) {
        return start();
    } else if (leaving_ && action == no) {
        leaving_.reset();
    } else if (!leaving_ && action == help) {
        emit(Wanted::help);
    } else if (leaving_ || is_between_rounds || !play(action)) {
        emit(NotUnderstood{});
    }
    // After a review, the player has seen the round and has said to go on.
    return is_review && question() == Question::next_round ? start() : std::exchange(effects_, {});
}

Action Match::parse(std::string_view line) const {
    if (!state_.result && !leaving_ && question() != Question::none) {
        return parse_move(line);
    }
    const std::string answer = text::lower(text::trim(line));
    if (answer == "+" && question() == Question::review) {
        return Overrule{};
    }
    const auto keyword = answer == "q" ? Keyword::quit : setup_.keywords.find(line);
    const bool is_quit = keyword == Keyword::quit;
    if (answer.empty() || keyword == Keyword::yes || (is_quit && leaving_)) {
        return Keyword::yes;
    }
    return is_quit || keyword == Keyword::no ? Action(Keyword::no) : Unclear{};
}

RoundView Match::view() const {
    RoundView view = state_;
    view.question = question();
    fill_in(view);
    return view;
}

void Match::end_round(game::Result result, int points) {
    state_.result = result;
    state_.tally.add(result);
    state_.turn = contestant_after(0);
    award(points);
    emit(RoundEnded{points});
}

void Match::award(int points) {
    points = std::min(points, game::highest_score - state_.score);
    state_.score += points;
    if (state_.has_turns()) {
        state_.contestants[state_.turn].score += points;
    }
}

std::size_t Match::contestant_after(std::size_t places) const {
    return (state_.round - 1 + places) % std::max<std::size_t>(state_.contestants.size(), 1);
}

void Match::continue_with(Question next) {
    const auto& rounds = setup_.rules.rounds;
    const bool is_last = next == Question::none || state_.tally.played() == rounds;
    // Nobody is asked to stop until all have had as many turns.
    const bool goes_on = rounds || contestant_after(1) != 0;
    state_.question = next == Question::review ? next
                      : is_last                ? Question::none
                      : goes_on                ? Question::next_round
                                               : next;
}

Tile Match::shown_tile(const text::Glyph& glyph, Tile::Kind cell_kind) const {
    return glyph.is_cell() ? Tile{cell_kind, text::upper(glyph.text, state_.casing)}
           : glyph.kind == text::GlyphKind::gap ? Tile{Tile::Kind::gap, " "}
                                                : Tile{Tile::Kind::sign, glyph.text};
}

bool Match::is_in_round() const {
    return !state_.result && state_.question != Question::secret &&
           state_.question != Question::length;
}

} // namespace hangman::match
