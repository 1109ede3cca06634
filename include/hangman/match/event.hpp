#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/game/difficulty.hpp"
#include "hangman/game/schedule.hpp"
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
struct LettersWanted {};
/// The action does not answer the question.
struct NotUnderstood {};
struct RoundEnded {
    game::Round round;
    bool is_recorded;
    int points;
    std::optional<int> computer_misses; ///< After a win, how the solver does on the same word.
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

struct WordGraded {
    std::string word;
    game::Grade grade;
    game::Day day;
};
/// Nothing more is due today. It comes at the start, or after the round that made it so.
struct WorkDone {};
struct WordWillReturn {};
struct PracticeEnded {
    std::vector<words::Entry> to_study;
};

struct LivesRegained {
    int lives;
};
struct BestScoreBeaten {
    int score;
};
struct SurvivalEnded {
    int best_before;
};

/// It comes when the round starts, since that uses the day, and again after each move.
struct DailyPlayed {
    game::Day day;
    int streak;
    game::Round round;
    std::optional<game::UnfinishedDaily> unfinished;
};
struct DailyResumed {};
struct DailyPutAside {};
struct DailyRepeated {
    game::DailyResult result;
    bool is_from_later_day;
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

using Event =
    std::variant<Guessed, Hinted, HelpWanted, LettersWanted, NotUnderstood, RoundEnded,
                 NearestDifficulty, CardDealt, DeckShuffled, WordGraded, WorkDone, WordWillReturn,
                 PracticeEnded, LivesRegained, BestScoreBeaten, SurvivalEnded, DailyPlayed,
                 DailyResumed, DailyPutAside, DailyRepeated, SecretRefused, PlacesGiven, BadPlace,
                 Undone, WordRefused, ReverseEnded, WordToAdd>;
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
