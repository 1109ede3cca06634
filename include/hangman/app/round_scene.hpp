#pragma once

#include "hangman/app/scene.hpp"
#include "hangman/game/round.hpp"
#include "hangman/text/alphabet.hpp"
#include "hangman/words/word_list.hpp"

#include <vector>

// A round, in the words and shapes that a player sees.
namespace hangman::app {

/// The board, the guesses and the lives. Cells that `tried_before` letters had not uncovered are
/// marked as just found.
Scene scene_of(const game::Round& round, text::Casing casing, std::size_t tried_before);

/// Fills in the hidden cells, the result and the ending.
void reveal(Scene& scene, const game::Round& round, text::Casing casing);

/// `uncovered` is how many cells the guess uncovered.
Note note_for(game::Verdict verdict, const game::Guess& guess, std::size_t uncovered,
              const game::Round& round, text::Casing casing);
Note note_for(game::Hint hint, const game::Round& round, text::Casing casing);
Note note_for_gibberish(const game::Round& round);

/// How the computer would have done on the round's answer. Nothing if that is not in the list, or
/// would take a noticeable time to find out.
std::optional<Note> computer_note(const words::WordList& list, const game::Round& round,
                                  const text::Alphabet& alphabet);

} // namespace hangman::app
