#include "hangman/match/event.hpp"

namespace hangman::match {
namespace {

/// It gives each kind of event its ruling.
struct Referee {
    using enum Ruling;
    using Found = std::optional<Ruling>;

    Found operator()(const Guessed& move) {
        switch (move.verdict) {
        case game::Verdict::right: return right;
        case game::Verdict::wrong: return wrong;
        case game::Verdict::synonym: return synonym;
        case game::Verdict::no_digits:
        case game::Verdict::other_script: return invalid;
        case game::Verdict::only_in_note:
        case game::Verdict::repeated:
        case game::Verdict::nothing_new: break;
        }
        return repeated;
    }
    Found operator()(game::Hint hint) {
        return hint == game::Hint::clue ? clue : hint == game::Hint::letter ? letter : refused;
    }
    Found operator()(const PlacesGiven& move) { return move.is_hit ? right : wrong; }
    Found operator()(Undone undone) { return undone == Undone::nothing ? refused : Found(); }
    Found operator()(const Refusal& /*refusal*/) { return invalid; }
    Found operator()(Wanted /*wanted*/) { return {}; }
    Found operator()(DailyResumed /*resumed*/) { return {}; }
    Found operator()(const RoundEnded& /*ended*/) { return {}; }
    Found operator()(WorkDone /*done*/) { return {}; }
    Found operator()(CountedRight /*counted*/) { return {}; }
    Found operator()(const StealTried& steal) { return steal.points > 0 ? right : wrong; }
};

} // namespace

std::optional<Ruling> ruling_of(const Event& event) {
    return std::visit(Referee(), event);
}

} // namespace hangman::match
