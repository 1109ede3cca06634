#include "hangman/app/narrator.hpp"

#include "hangman/messages/game.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/sort.hpp"

#include <array>

namespace hangman::app {
namespace {

using namespace match;
namespace say = messages;

/// Returns the `{allowed}` of a sentence that refuses a guess.
say::Argument allowed_guesses(const RoundView& view) {
    const auto either = [&](say::Text letters, say::Text with_digits) {
        return say::Argument("allowed", (view.has_digit ? with_digits : letters)());
    };
    switch (view.scripts.size() == 1 ? view.scripts.front() : text::Script::han) {
    case text::Script::latin: return either(say::latin, say::latin_or_digits);
    case text::Script::greek: return either(say::greek, say::greek_or_digits);
    case text::Script::cyrillic: return either(say::cyrillic, say::cyrillic_or_digits);
    default:
        return either(say::own_script,
                      view.scripts.empty() ? say::digits : say::own_script_or_digits);
    }
}

/// Returns the first line of a round's ending.
Message headline(const RoundView& view, int points) {
    if (view.result == game::Result::won) {
        return {view.computer_guesses ? say::reverse_won()
                : view.shows_points   ? (view.misses == 0 ? say::perfect_win : say::win)(points)
                                      : say::win_without_points(),
                Tone::good};
    }
    return view.result == game::Result::abandoned ? Message{say::round_left(), Tone::notice}
           : view.computer_guesses                ? Message{say::reverse_lost(), Tone::strong}
                                                  : Message{say::loss(), Tone::bad};
}

/// Returns the result to paste, in the current language. It holds no letter of the word.
std::string text_to_paste(const game::DailyResult& result) {
    constexpr std::array headlines{say::daily_won, say::daily_lost, say::daily_left};
    const say::Text first = headlines[static_cast<std::size_t>(result.result)];
    const bool had_clue = result.marks.find(clue_mark) != std::string::npos;
    return first({{"date", game::date_of(result.day)},
                  {"left", result.lives - result.misses},
                  {"lives", result.lives}}) +
           '\n' + result.marks + (result.marks.empty() ? "" : "\n") +
           (had_clue ? say::daily_streak_with_clue : say::daily_streak)({{"days", result.streak}});
}

/// Those with equal scores share a place.
Messages standings(std::vector<Contestant> all) {
    words::sort_by(all, std::greater(), &Contestant::score);
    Messages lines{
        {all[0].score == all[1].score ? say::tie() : say::winner({{"player", all[0].name}}),
         Tone::good}};
    for (const Contestant& one : all) {
        const auto place = std::ranges::find(all, one.score, &Contestant::score) - all.begin() + 1;
        lines.push_back({std::to_string(place) + ". " + name_and_score(one), Tone::strong});
    }
    return lines;
}

/// These are in the order of match::Question.
constexpr std::array prompts{
    say::your_guess,       say::ask_secret, say::ask_length,      say::ask_places,
    say::ask_confirm_word, say::ask_word,   say::ask_add_word,    say::ask_cover,
    say::ask_whole_word,   say::ask_steal,  say::ask_leave_round, say::ask_leave_run,
    say::ask_put_aside,    say::ask_review, say::play_again,      say::next_word_coming};
static_assert(prompts.size() == static_cast<std::size_t>(Question::none));

/// It adds words to a turn: first those for each event, and then those for the mode's own part.
struct Narrator {
    template <typename... Kinds>
    void operator()(const std::variant<Kinds...>& one_of) {
        std::visit(*this, one_of);
    }

    void operator()(const Guessed& event) {
        using enum game::Verdict;
        const say::Argument guess{"guess", shown_guess(event.guess, view.casing)};
        switch (event.verdict) {
        case right:
            if (view.result != game::Result::won) { // The ending of a win says enough.
                note(event.uncovered == 0 ? say::right_part({guess})
                                          : say::right_guess(event.uncovered, {guess}),
                     Tone::good);
            }
            return;
        case wrong: return note(say::wrong_guess({guess}), Tone::bad);
        case only_in_note: return note(say::only_in_note({guess}));
        case repeated: return note(say::repeated_guess({guess}));
        case nothing_new: return note(say::nothing_new({guess}));
        case synonym: return note(say::synonym({guess}));
        case no_digits:
        case other_script: return note(say::invalid_guess({guess, allowed_guesses(view)}));
        }
    }

    void operator()(game::Hint hint) {
        using enum game::Hint;
        const bool is_tip = config.rules.difficulty == game::Difficulty::low;
        switch (hint) {
        case clue: return note(is_tip ? say::clue_is_showing() : say::clue_given(), Tone::plain);
        case letter:
            return note(
                say::letter_given({{"letter", shown_guess(view.right.back(), view.casing)}}));
        case last_life: return note(say::no_hint_last_life());
        case would_finish: return note(say::no_hint_would_finish());
        }
    }

    void operator()(Wanted wanted) {
        if (wanted == Wanted::help) {
            turn.help = view.computer_guesses ? say::reverse_help() : help_page();
        } else if (view.keys.empty()) {
            note(say::not_a_guess({allowed_guesses(view)}), Tone::plain);
        } else {
            const std::string letters = text::join(view.keys, ", ", [&](const Key& key) {
                return std::to_string(&key - view.keys.data() + 1) + ' ' + key.text;
            });
            note(say::numbered_letters(
                     {{"number", 1}, {"letter", view.keys[0].text}, {"letters", letters}}),
                 Tone::plain);
        }
    }

    void operator()(const RoundEnded& event) {
        turn.ending = {headline(view, event.points)};
        if (!view.answer.word.empty()) {
            const say::Text sentence = view.computer_guesses ? say::reverse_answer : say::answer;
            turn.ending.push_back({sentence({{"word", view.answer.word}}), Tone::strong});
        }
        if (!view.answer.clue.empty()) {
            turn.ending.push_back({say::clue({{"clue", view.answer.clue}})});
        }
    }

    void operator()(WorkDone /*event*/) {} // The mode's part has the figures for it.

    void operator()(CountedRight /*event*/) { note(say::counted_right(), Tone::good); }

    void operator()(const StealTried& steal) {
        const say::Argument player{"player", view.contestants[steal.contestant].name};
        steal.points > 0 ? note(say::stolen(steal.points, {player}), Tone::good)
                         : note(say::not_stolen({player}));
    }

    void operator()(DailyResumed /*event*/) { note(say::daily_resumed()); }

    void operator()(const PlacesGiven& event) {
        if (event.ruled_out_all) {
            note(say::no_word_fits());
        }
    }

    void operator()(Undone undone) {
        note(undone == Undone::answer ? say::undone() : say::nothing_to_undo());
    }

    // These are the reasons for a refusal.

    void operator()(NotUnderstood /*reason*/) {
        if (view.question == Question::steal) {
            return; // Only a hint is not understood there, and the question comes again.
        }
        note(view.question == Question::review   ? say::ask_review()
             : is_about_word(view.question)      ? say::not_a_guess({allowed_guesses(view)})
             : view.question == Question::length ? say::bad_length()
             : view.question == Question::places ? say::bad_places()
                                                 : say::bad_yes_or_no());
    }

    void operator()(words::Fault fault) {
        note(say::secret_refused({{"reason", describe(fault)()}}));
    }

    void operator()(const BadPlace& bad) {
        const bool is_taken = bad.kind == BadPlace::Kind::taken;
        note((is_taken ? say::place_taken : say::no_such_place)({{"place", bad.place}}));
    }

    void operator()(solver::ReverseRound::OtherShape /*reason*/) { note(say::misfits_board()); }

    void operator()(const text::Letter& misfit) {
        note(say::misfits_answer({{"letter", text::upper(misfit.text, view.casing)}}));
    }

    // These are the modes' own parts. Each sets the title.

    void operator()(std::monostate /*part*/) { set_title({"list", config.store.location().name}); }

    void operator()(const PracticeView& practice) {
        set_title({"left", say::grouped(practice.work_left)});
        if (!practice.to_look_at.empty()) {
            note(say::look_at({{"word", practice.to_look_at}}), Tone::strong);
        }
        if (has<RoundEnded>(turn.events) && practice.difference) {
            // It comes before the clue, which may fill a small screen.
            turn.ending.insert(turn.ending.end() - (view.answer.clue.empty() ? 0 : 1),
                               {point_out(*practice.difference), Tone::notice});
        } else if (has<RoundEnded>(turn.events) && practice.comes_back) {
            turn.ending.push_back({say::word_will_return(), Tone::notice});
        }
        if (has<WorkDone>(turn.events)) {
            add_standing(view.result ? turn.ending : turn.notes, practice);
        }
        if (is_over) {
            close_practice(practice);
        }
    }

    void operator()(const DailyView& daily) {
        set_title({"date", game::date_of(daily.day)});
        if (const auto& result = daily.result) {
            if (!view.result) { // It was played before this match.
                const auto sentence =
                    result->day == daily.day ? say::daily_repeated : say::daily_from_later_day;
                close(sentence({{"word", result->word}}));
            }
            close(say::daily_result());
            close("");
            turn.result = {{text_to_paste(*result), Tone::strong}};
        } else if (is_over) {
            close(say::daily_put_aside());
        }
    }

    void operator()(const SurvivalView& run) {
        set_title({"round", view.round});
        if (is_over) {
            const say::Arguments scores{{"points", say::grouped(std::size_t(view.score))},
                                        {"best", say::grouped(std::size_t(run.best_before))}};
            turn.result = {{say::survived(view.tally.won), Tone::strong},
                           view.score > run.best_before
                               ? Message{say::new_best(scores), Tone::good}
                               : Message{say::run_score(scores), Tone::strong}};
        } else if (has<RoundEnded>(turn.events) && run.lives_regained > 0) {
            turn.ending.push_back({say::lives_regained(run.lives_regained), Tone::good});
        }
    }

    void operator()(const ReverseView& computer) {
        turn.title = config.mode->title();
        if (view.question == Question::places) {
            if (turn.notes.empty()) {
                note(say::how_to_give_places(), Tone::plain);
            }
            if (computer.candidates > 0) {
                note(say::words_in_mind(computer.candidates), Tone::plain);
            }
        } else if (view.question == Question::confirm_word) {
            note(say::word_guessed({{"guess", computer.guess}}), Tone::strong);
            note(say::how_to_confirm(), Tone::plain);
        } else if (view.question == Question::tell_word) {
            note(say::giving_up(), Tone::plain);
        }
        subject = text::upper(computer.guess, view.casing);
    }

    /// Says whose turn begins, the scores after each round, and at last the standings.
    void tell_of_turns() {
        const say::Argument player{"player", view.contestants[view.turn].name};
        if (view.question == Question::secret) {
            turn.prompt = say::ask_secret_of(
                {player,
                 {"next", view.contestants[(view.turn + 1) % view.contestants.size()].name}});
        } else if (view.question == Question::steal) {
            note(say::may_steal({player}), Tone::strong);
        } else if (view.question == Question::guess && turn.events.empty()) {
            note(say::your_turn({player}), Tone::strong);
        } else if (is_over) {
            turn.result = standings(view.contestants);
        } else if (has<RoundEnded>(turn.events)) {
            turn.ending.push_back({text::join(view.contestants, ", ", name_and_score)});
        }
    }

    [[nodiscard]] std::string help_page() const {
        const bool is_strict = config.rules.accents == text::Accents::strict;
        return say::help_guesses() + (view.shows_points ? '\n' + say::help_points() : "") + '\n' +
               (is_strict ? say::help_strict() : say::help_lenient()) + '\n' + say::help_keywords();
    }

    /// A screen reader would skip the brackets, and gets the letters that differ spelled out.
    [[nodiscard]] std::string point_out(const game::Difference& difference) const {
        const auto& [start, typed, right, end] = difference;
        if (config.frontend != FrontendKind::screen_reader) {
            return say::you_typed({{"typed", start + '[' + typed + ']' + end},
                                   {"right", start + '[' + right + ']' + end}});
        }
        const auto spoken = [](const text::Glyph& glyph) {
            return glyph.kind == text::GlyphKind::gap ? say::space() : glyph.text;
        };
        const auto spelled = [&](const std::string& part) {
            return part.empty() ? say::nothing()
                                : text::join(text::Alphabet().split(part), ", ", spoken);
        };
        return say::you_typed_spoken(
            {{"word", start + typed + end}, {"typed", spelled(typed)}, {"right", spelled(right)}});
    }

    void close_practice(const PracticeView& practice) {
        add_standing(turn.closing, practice);
        if (!practice.to_study.empty()) {
            close(say::words_to_study(), Tone::strong);
        } else if (practice.work_left == 0 && view.tally.won > 0) {
            close(say::nothing_to_study(), Tone::good);
        }
        for (const words::Entry& entry : practice.to_study) {
            close("  " + words::format_line(entry));
        }
    }

    void add_standing(Messages& place, const PracticeView& practice) const {
        const game::Standing& standing = practice.standing;
        const bool has_bar = config.frontend != FrontendKind::screen_reader;
        place.push_back(
            practice.work_left > 0 ? Message{say::work_left(practice.work_left + practice.backlog)}
            : practice.backlog > 0
                ? Message{say::place_to_stop(practice.backlog), Tone::good}
                : Message{view.result || is_over ? say::work_done() : say::work_was_done(),
                          Tone::good});
        place.push_back({say::standing({{"known", say::grouped(standing.known)},
                                        {"learning", say::grouped(standing.learning)},
                                        {"new", say::grouped(standing.unseen)}}),
                         Tone::plain, has_bar ? std::optional(standing) : std::nullopt});
    }

    void set_title(const say::Argument& part) { turn.title = config.mode->title({part}); }
    void note(const std::string& text, Tone tone = Tone::notice) {
        turn.notes.push_back({text, tone});
    }
    void close(const std::string& text, Tone tone = Tone::plain) {
        turn.closing.push_back({text, tone});
    }

    Turn& turn;
    const Config& config;
    const RoundView& view = turn.view;
    const bool is_over = view.question == Question::none;
    std::string subject; ///< The prompt asks about this, if it asks about a letter.
};

} // namespace

Turn narrate(RoundView view, Events events, const Config& config) {
    Turn turn{std::move(view), std::move(events)};
    Narrator narrator{turn, config};
    if (const game::Tally& tally = turn.view.tally;
        narrator.is_over && !turn.view.has_turns() && tally.played() + tally.abandoned > 0) {
        narrator.close(say::wins_and_losses({{"won", tally.won}, {"lost", tally.lost}}),
                       Tone::strong);
    }
    for (const Event& event : turn.events) {
        narrator(event);
    }
    narrator(turn.view.part);
    if (!narrator.is_over) {
        turn.prompt =
            prompts[static_cast<std::size_t>(turn.view.question)]({{"guess", narrator.subject}});
    }
    if (turn.view.has_turns()) {
        narrator.tell_of_turns();
    }
    return turn;
}

std::string name_and_score(const Contestant& contestant) {
    return contestant.name + ' ' + say::grouped(static_cast<std::size_t>(contestant.score));
}

std::string shown_guess(const game::Guess& guess, text::Casing casing) {
    constexpr std::size_t most_columns = 30;
    // A letter stays in the shape that was typed, such as a Persian or a katakana one, where
    // another stands for it in the rules.
    if (const char32_t typed = text::first_char(guess.cells.front().text);
        !guess.is_sequence() &&
        (text::direction_of(typed) == text::Direction::right_to_left ||
         text::script_of(typed) == text::Script::kana) &&
        guess.cells.front().key == guess.cells.front().base) {
        return text::script_of(typed) == text::Script::kana ? std::string(guess.typed())
                                                            : text::to_utf8({&typed, 1});
    }
    const std::string capitals = text::shorten(text::upper(guess.text, casing), most_columns);
    return guess.is_sequence() ? '"' + capitals + '"' : capitals;
}

std::string label_of(std::optional<game::Difficulty> difficulty) {
    constexpr std::array labels{say::low, say::medium, say::high};
    return difficulty ? labels[static_cast<std::size_t>(*difficulty)]() : say::any_difficulty();
}

std::string label_of_mode(std::string_view name) {
    const auto mode = std::ranges::find(modes(), name, &Mode::name);
    return mode != modes().end() ? mode->label() : std::string(name);
}

std::string length_description(game::Difficulty difficulty) {
    constexpr std::array lengths{say::low_lengths, say::medium_lengths, say::high_lengths};
    return lengths[static_cast<std::size_t>(difficulty)]();
}

} // namespace hangman::app
