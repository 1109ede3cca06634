#include "hangman/app/round_scene.hpp"

#include "hangman/profile/record.hpp"
#include "hangman/solver/simulated_round.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace hangman::app {
namespace {

using Kind = Tile::Kind;

std::string shown(const game::Guess& guess, text::Casing casing) {
    constexpr std::size_t most_columns = 30;
    const std::string capitals = text::shorten(text::upper(guess.text, casing), most_columns);
    return guess.is_sequence() ? '"' + capitals + '"' : capitals;
}

Tile tile_of(const text::Glyph& glyph, const game::Round& round, text::Casing casing,
             std::span<const text::Letter> tried_before) {
    if (!glyph.is_cell()) {
        return glyph.kind == text::GlyphKind::gap ? Tile{Kind::gap, {}}
                                                  : Tile{Kind::sign, glyph.text};
    }
    if (round.is_hidden(glyph)) {
        return {Kind::hidden, {}, text::width(text::first_char(glyph.text)) > 1};
    }
    const bool is_old = std::ranges::any_of(
        tried_before, [&](const text::Letter& letter) { return glyph.answers_to(letter); });
    return {is_old ? Kind::found : Kind::just_found, text::upper(glyph.text, casing)};
}

Note verdict_on(const game::Round& round) {
    switch (round.status()) {
    case game::Status::won:
        return {round.misses() == 0
                    ? "Congratulations, you win, without a single miss!"
                    : fmt::format("Congratulations, you win with {} to spare!",
                                  text::counted(static_cast<std::size_t>(round.lives_left()),
                                                "life", "lives")),
                Tone::good};
    case game::Status::lost: return {"Out of lives: you lose this one.", Tone::bad};
    case game::Status::playing: break;
    }
    return {"You left the round.", Tone::notice};
}

std::string_view alphabet_name(const game::Puzzle& puzzle) {
    switch (puzzle.scripts().size() == 1 ? puzzle.scripts().front() : text::Script::han) {
    case text::Script::latin: return "Latin letters";
    case text::Script::greek: return "Greek letters";
    case text::Script::cyrillic: return "Cyrillic letters";
    default: return "letters of the answer's script";
    }
}

std::string what_is_allowed(const game::Puzzle& puzzle) {
    if (puzzle.scripts().empty()) {
        return "digits";
    }
    return fmt::format("{}{}", alphabet_name(puzzle), puzzle.has_digit() ? " or digits" : "");
}

} // namespace

Scene scene_of(const game::Round& round, text::Casing casing, std::size_t tried_before) {
    Scene scene{.lives = round.lives(),
                .misses = round.misses(),
                .has_digit = round.puzzle().has_digit(),
                .clue = round.clue()};
    for (const text::Glyph& glyph : round.puzzle().glyphs()) {
        scene.board.push_back(
            tile_of(glyph, round, casing, std::span(round.tried()).first(tried_before)));
    }
    for (const game::Move& move : round.moves()) {
        (move.kind == game::Move::Kind::wrong ? scene.wrong : scene.right)
            .push_back(shown(move.guess, casing));
    }
    return scene;
}

void reveal(Scene& scene, const game::Round& round, text::Casing casing) {
    for (std::size_t i = 0; i < scene.board.size(); ++i) {
        if (scene.board[i].kind == Kind::hidden) {
            scene.board[i] = {Kind::missed, text::upper(round.puzzle().glyphs()[i].text, casing)};
        }
    }
    const words::Entry& entry = round.puzzle().entry();
    scene.result = profile::result_of(round.status());
    scene.clue.reset();
    scene.answer = entry.word;
    scene.ending = {verdict_on(round), {"The answer was: " + entry.word, Tone::strong}};
    if (!entry.clue.empty()) {
        scene.ending.push_back({"Clue: " + entry.clue});
    }
}

Note note_for(game::Verdict verdict, const game::Guess& guess, std::size_t uncovered,
              const game::Round& round, text::Casing casing) {
    const std::string typed = shown(guess, casing);
    switch (verdict) {
    case game::Verdict::right:
        return {fmt::format("Yes! {} uncovers {}.", typed, text::counted(uncovered, "place")),
                Tone::good};
    case game::Verdict::wrong:
        return {fmt::format("No, there is no {}. That costs a life.", typed), Tone::bad};
    case game::Verdict::repeated:
        return {fmt::format("You already tried {}. No life lost.", typed), Tone::notice};
    case game::Verdict::nothing_new:
        return {fmt::format("You already have all of {}. No life lost.", typed), Tone::notice};
    case game::Verdict::no_digits:
    case game::Verdict::other_script: break;
    }
    return {fmt::format("{} is not a valid guess: use {}. No life lost.", typed,
                        what_is_allowed(round.puzzle())),
            Tone::notice};
}

Note note_for(game::Hint hint, const game::Round& round, text::Casing casing) {
    switch (hint) {
    case game::Hint::clue:
        return {"The clue is free. Another ? trades a life for a letter.", Tone::notice};
    case game::Hint::letter:
        return {fmt::format("Here is {}, for one life.", shown(round.moves().back().guess, casing)),
                Tone::notice};
    case game::Hint::last_life: return {"No hint on your last life: it's up to you!", Tone::notice};
    case game::Hint::would_finish: break;
    }
    return {"No hint: it would finish the word. You're that close!", Tone::notice};
}

Note note_for_gibberish(const game::Round& round) {
    return {fmt::format("Not a valid guess: use {}, or ? for a hint. No life lost.",
                        what_is_allowed(round.puzzle())),
            Tone::notice};
}

std::optional<Note> computer_note(const words::WordList& list, const game::Round& round,
                                  const text::Alphabet& alphabet) {
    words::Index index = 0;
    while (index < list.size() && list.word(index) != round.puzzle().entry().word) {
        ++index;
    }
    const auto rehearsal = index < list.size()
                               ? solver::simulate_round(list, index, alphabet, round.lives())
                               : std::nullopt;
    if (!rehearsal) {
        return std::nullopt;
    }
    const auto misses = static_cast<std::size_t>(rehearsal->misses);
    return Note{
        "Knowing the list, the computer " +
        (rehearsal->misses == round.lives()
             ? "still runs out of lives."
             : fmt::format("gets it with {}.",
                           misses == 0 ? "no miss" : text::counted(misses, "miss", "misses")))};
}

} // namespace hangman::app
