#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/solver/reverse_round.hpp"

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

// An action leads to events, which the narrator puts into words, and to savings, which the play
// loop stores. No visitor of either has a catch-all, so the compiler names each one that lacks a
// new kind.
namespace hangman::match {

struct Guessed {
    game::Guess guess;
    game::Verdict verdict;
    std::size_t uncovered;
};
struct PlacesGiven {
    bool is_hit;
    bool ruled_out_all; ///< Some entry fitted until now, and none does any longer.
};
struct RoundEnded {
    int points;
};
/// The day's work, or a portion of a backlog, is done. This comes at the start, or after the round
/// that made it so.
struct WorkDone {};

/// The round that was last played now has the grade good.
struct CountedRight {};
struct DailyResumed {};

/// A contestant has had their one try at the answer of a round that was lost.
struct StealTried {
    std::size_t contestant;
    int points; ///< It is 0 if they failed or passed.
};
/// The player asked to see one of these, which changes nothing.
enum class Wanted : std::uint8_t { help, letters };
enum class Undone : std::uint8_t { answer, nothing };

/// The action does not answer the question.
struct NotUnderstood {};
using BadPlace = solver::ReverseRound::BadPlace;
/// The word that the person told has another shape, or was answered otherwise for this letter.
using Misfit = std::variant<solver::ReverseRound::OtherShape, text::Letter>;
/// An action was turned down for this reason, and changed nothing. A Fault is a secret's.
using Refusal = std::variant<NotUnderstood, words::Fault, BadPlace, Misfit>;

using Event = std::variant<Guessed, game::Hint, PlacesGiven, Undone, Refusal, Wanted, RoundEnded,
                           WorkDone, CountedRight, StealTried, DailyResumed>;
using Events = std::vector<Event>;

template <typename Kind>
bool has(const Events& events) {
    return std::ranges::any_of(events,
                               [](const Event& one) { return holds_alternative<Kind>(one); });
}

/// A ruling sorts a move into the few kinds that JSON names and that animations follow.
enum class Ruling : std::uint8_t {
    right,
    wrong,
    repeated,
    invalid,
    clue,
    letter,
    refused,
    synonym
};

/// Returns nullopt for an event that is no move.
std::optional<Ruling> ruling_of(const Event& event);

/// The round goes into the history.
struct RoundPlayed {
    game::Round round;
    int points;
};
/// A Fingerprint is a card that was dealt, and Dealt is the whole deck after a shuffle. A
/// DailyResult is the daily round as it stands, and an Entry goes into the list.
using Saving = std::variant<RoundPlayed, text::Fingerprint, game::Dealt, game::DailyResult,
                            words::Entry, CountedRight>;

/// These are all that an action leads to.
struct Effects {
    Events events;
    std::vector<Saving> savings;
};

} // namespace hangman::match
