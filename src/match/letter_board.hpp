#pragma once

#include "hangman/game/round.hpp"
#include "hangman/match/round_view.hpp"
#include "hangman/words/word_list.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hangman::match {

/// The letter board offers the alphabet of the answer's script, as this list uses it. Its letters
/// are always enough to win, whatever the keyboard has.
class LetterBoard {
public:
    LetterBoard(const words::WordList& list, const text::Alphabet& alphabet);

    /// Chooses a new round's letters. Those that only the answer brings hide among decoys.
    void offer_for(const game::Puzzle& puzzle);
    /// Says whether the letters were picked from thousands, as in Chinese, to suit this one answer.
    [[nodiscard]] bool is_selection() const { return is_selection_; }

    /// Returns the letters on offer, and then any others that were tried.
    [[nodiscard]] std::vector<Key> keys(const game::Round& round) const;

    /// Turns `/15` into the 15th letter, and each `n~` into the board's n with a mark. Returns
    /// nullopt if the player needs the numbers, as several letters fit.
    [[nodiscard]] std::optional<std::string> spell_out(std::string_view line) const;

    /// If the list has more letters of a script than this, only a selection of them is offered.
    std::size_t most_letters = 64;

private:
    bool offer_known_alphabet(text::Script script);
    void offer_script(text::Script script, const game::Puzzle& puzzle);
    void add_neighbours(std::set<text::Letter>& letters, const text::Letter& letter,
                        std::size_t wanted) const;

    text::Alphabet alphabet_;
    std::set<text::Letter> in_list_; ///< These are a sample's letters beyond ASCII.
    std::vector<text::Letter> offered_;
    /// A key shows its alphabet's own shape of a letter, which for Persian differs in two.
    std::map<text::Letter, std::string> labels_;
    bool is_selection_ = false;
};

} // namespace hangman::match
