#pragma once

#include "hangman/game/keywords.hpp"
#include "hangman/match/action.hpp"
#include "hangman/match/event.hpp"
#include "hangman/match/round_view.hpp"

#include <memory>
#include <optional>
#include <string_view>

namespace hangman::match {

/// The rules are what the player chose.
struct Rules {
    int lives = game::default_lives;
    text::Accents accents = text::Accents::lenient;
    std::optional<game::Difficulty> difficulty;
    std::optional<game::Seed> seed;
    std::optional<std::size_t> rounds;

    /// A person is at a terminal, so leaving asks first, the daily word can be put aside, and
    /// practice asks for whole words.
    bool is_interactive = false;
    game::Side side = game::Side::word; ///< If it is the clue, the list of the setup is flipped.
    std::size_t new_words = game::default_new_words;
    bool may_edit = true; ///< The player is offered edits of lists.
};

/// The setup is all that a match knows of the world.
struct Setup {
    words::WordList list; ///< Only a host's match may have an empty one.
    Rules rules;
    game::Seed random_seed{}; ///< It is used unless the rules have a seed.
    game::Day today{};
    std::optional<words::WordList> whole_list; ///< It is set if `list` is only the chosen sections.
    game::Keywords keywords;
    ModeSetup part;
    std::vector<Contestant> contestants;

    /// Returns a mode's part. A mode that was given none starts from an empty one.
    template <typename Part>
    Part& own() {
        return std::holds_alternative<Part>(part) ? std::get<Part>(part) : part.emplace<Part>();
    }
};

/// A match is a series of rounds in one mode. It has no file, clock, prompt or sentence.
class Match {
public:
    explicit Match(Setup setup) : setup_(std::move(setup)) {}
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    /// Starts the first round. It must be called once, before any action.
    Effects start();
    /// Any action is safe at any point, as one that doesn't fit is refused.
    Effects apply(const Action& action);
    /// Says what a typed line means now. Only the match can say, as `help` may be the answer.
    [[nodiscard]] Action parse(std::string_view line) const;
    [[nodiscard]] RoundView view() const;
    [[nodiscard]] Question question() const { return leaving_.value_or(state_.question); }

    /// Tells it the date and the day of practice before an action, as either may have moved on.
    virtual void follow_clock(game::Day /*date*/, game::Day /*day_of_practice*/) {}
    /// Says whether it deals from the deck that all games on the list share.
    [[nodiscard]] virtual bool shares_deck() const { return false; }
    /// Makes that deck go on from what other games have dealt.
    virtual void catch_up(game::Dealt&& /*dealt*/) {}

protected:
    /// Sets the first question of a round. If the first round sets none, the match is over.
    virtual void start_round() = 0;
    /// Returns false if the action is no answer to the round's question.
    virtual bool play(const Action& action) = 0;
    /// Runs when the player leaves a round that has a board and no result.
    virtual void give_up() { end_round(game::Result::abandoned); }
    [[nodiscard]] virtual Action parse_move(std::string_view line) const = 0;
    /// Adds the round, and the mode's own part, to a copy of `state_`.
    virtual void fill_in(RoundView& view) const = 0;
    /// Returns what to ask a person who quits, or nullopt if nothing would be lost.
    [[nodiscard]] virtual std::optional<Question> question_before_leaving() const {
        return is_in_round() ? std::optional(Question::leave_round) : std::nullopt;
    }

    void emit(Event event) { effects_.events.push_back(std::move(event)); }
    void save(Saving saving) { effects_.savings.push_back(std::move(saving)); }
    void end_round(game::Result result, int points = 0);
    /// Adds to the score of the contestant whose turn it is.
    void award(int points);
    /// Returns the contestant who is this many places after the one whose round it is.
    [[nodiscard]] std::size_t contestant_after(std::size_t places) const;
    /// Follows a round with `next`, unless the rules set a number of rounds.
    void continue_with(Question next);
    /// Returns the tile that shows a glyph. A letter or a digit gets `cell_kind`.
    [[nodiscard]] Tile shown_tile(const text::Glyph& glyph, Tile::Kind cell_kind) const;

    Setup setup_;
    const text::Alphabet alphabet_ = setup_.list.alphabet(setup_.rules.accents);
    /// It holds the fields of the view that outlast a round, and the question and the result.
    RoundView state_{.lives = setup_.rules.lives,
                     .casing = alphabet_.casing(),
                     .contestants = setup_.contestants};

private:
    [[nodiscard]] bool is_in_round() const;

    Effects effects_;
    std::optional<Question> leaving_; ///< It is asked in place of the round's own question.
};

// The build declares make_NAME(Setup) for each file in modes/.
#include "hangman/match/modes.inc"

} // namespace hangman::match
