#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/game/difficulty.hpp"
#include "hangman/game/tally.hpp"
#include "hangman/solver/reverse_round.hpp"

#include <optional>
#include <variant>
#include <vector>

// What an action led to. The play loop stores some events, and the narrator puts others into words.
namespace hangman::match {

struct Guessed {
    game::Guess guess;
    game::Verdict verdict;
    std::size_t uncovered;
};
struct Hinted {
    game::Hint hint;
};
struct HelpWanted {};
/// The action does not answer the question.
struct NotUnderstood {};
struct RoundEnded {
    game::Round round;
    bool is_recorded;
    std::optional<int> computer_misses; ///< How the solver does on the same word, if that is known.
};

/// The list has no entry of the wanted difficulty, so the match uses this one.
struct NearestDifficulty {
    game::Difficulty difficulty;
};
struct CardDealt {
    text::Fingerprint card;
};
struct DeckShuffled {
    game::Dealt dealt; ///< It includes the card that was just dealt.
};

struct WordWillReturn {};
struct PracticeEnded {
    std::vector<words::Entry> to_study;
};

/// It comes when the round starts, since that uses the day, and again when it ends.
struct DailyPlayed {
    game::Day day;
    int streak;
    game::Round round;
};
struct DailyRepeated {
    game::DailyResult result;
};

struct SecretRefused {
    words::Fault fault;
};

struct PlacesGiven {
    bool is_hit;
    bool ruled_out_all; ///< Until now, some entry fitted.
};
using BadPlace = solver::ReverseRound::BadPlace;
struct Undone {
    bool had_answer;
};
struct WordRefused {
    std::optional<text::Letter>
        letter; ///< The one that was answered otherwise, unless the shape differs.
};
struct ReverseEnded {};
struct WordToAdd {
    words::Entry entry;
};

using Event = std::variant<Guessed, Hinted, HelpWanted, NotUnderstood, RoundEnded,
                           NearestDifficulty, CardDealt, DeckShuffled, WordWillReturn,
                           PracticeEnded, DailyPlayed, DailyRepeated, SecretRefused, PlacesGiven,
                           BadPlace, Undone, WordRefused, ReverseEnded, WordToAdd>;
using Events = std::vector<Event>;

/// Returns the first event of that kind, or null.
template <typename Kind>
const Kind* find(const Events& events) {
    for (const Event& event : events) {
        if (const auto* found = std::get_if<Kind>(&event)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace hangman::match
