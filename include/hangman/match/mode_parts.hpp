#pragma once

#include "hangman/game/answer.hpp"
#include "hangman/game/daily_word.hpp"
#include "hangman/game/practice_queue.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A mode that needs more than the others has a struct here for its part of the Setup, and one for
// its part of the RoundView.
namespace hangman::match {

using PracticeSetup = game::Learner;

struct PracticeView {
    std::size_t work_left = 0;
    std::size_t backlog = 0; ///< This many more are due.
    game::Standing standing;
    std::string to_look_at; ///< It is the answer, for as long as the question is `look`.
    /// These three are set once the round is over.
    std::optional<game::Attempt> attempt;
    /// It is set for a typed attempt that was not good.
    std::optional<game::Difference> difference;
    bool comes_back = false;
    /// These words were not typed rightly. It is empty until the match is over, as one of them may
    /// be in play.
    std::vector<words::Entry> to_study;
};

struct DailySetup {
    std::optional<game::DailyResult> last;
};
struct DailyView {
    game::Day day{};
    /// It is set once the round is over, which it may have been before this match.
    std::optional<game::DailyResult> result;
};
/// A daily result has one of these for each move, where it is stored and where it goes to a pipe.
constexpr std::string_view hit_mark = "[+]", miss_mark = "[-]", letter_mark = "[?]",
                           clue_mark = "[c]";

struct SurvivalSetup {
    int best_score = 0;
};
struct SurvivalView {
    int best_before = 0;    ///< This was the best score on the list when the run began.
    int lives_regained = 0; ///< The last win gave back this many.
};

struct ReverseSetup {
    std::string dictionary; ///< It holds more words for the computer to know, one a line.
};
struct ReverseView {
    bool knows_dictionary = false;
    std::size_t candidates = 0; ///< The computer has this many entries in mind.
    std::string guess;          ///< The question is about this letter or word.
};

using ModeSetup =
    std::variant<std::monostate, PracticeSetup, DailySetup, SurvivalSetup, ReverseSetup>;
using ModeView = std::variant<std::monostate, PracticeView, DailyView, SurvivalView, ReverseView>;

} // namespace hangman::match
