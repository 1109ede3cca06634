#include "hangman/app/play.hpp"

#include "hangman/app/edits.hpp"
#include "hangman/app/narrator.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/store/built_in.hpp"

namespace hangman::app {
namespace {

using Words = Mode::Words;

/// The compiled-in list stands in for the user's copy of it, so that everyone has the same word.
bool uses_built_in(const Config& config) {
    return config.mode->words == Words::shared && !config.list_was_chosen &&
           config.sections.empty();
}

words::WordList load_words(const Config& config, const store::Location& location) {
    if (config.mode->words == Words::typed) {
        return config.list_was_chosen ? config.store.load(config.commit) : words::WordList();
    }
    if (!uses_built_in(config)) {
        return config.store.load_playable(config.commit);
    }
    words::WordList list(std::string(location.built_in.value_or("")));
    if (list.empty()) {
        throw Error(messages::no_built_in_words());
    }
    return list;
}

class PlayLoop {
public:
    PlayLoop(const Config& config, profile::Profile& profile, const os::Clock& clock,
             Frontend& frontend)
        : config_(config), history_(profile.history()), clock_(clock), frontend_(frontend),
          start_(clock()),
          location_(uses_built_in(config)
                        ? store::locate_in_home(config.store.location().home, store::default_list)
                        : config.store.location()),
          list_id_(store::identify(location_)), progress_(profile.progress(list_id_)) {}

    void run() {
        words::WordList list = load_words(config_, location_);
        frontend_.suggest_theme(words::theme_in(list.text()));
        if (!config_.sections.empty() && config_.mode->words != Words::typed) {
            list = config_.store.narrowed(std::move(list), config_.sections);
            if (list.empty()) {
                throw Error(messages::empty_sections({{"list", location_.shown()}}));
            }
        }
        const std::size_t size = list.size();
        const auto match = config_.mode->make(
            {std::move(list), config_.rules, game::Seed{os::random_number()}, progress_.load_deck(),
             game::Day{start_.day}, progress_.load_daily(), config_.sections.empty()});
        match::Events events = stored(match->start());
        try {
            if (match->question() != match::Question::none) {
                introduce(events, size);
            }
            for (;; events = stored(match->apply(frontend_.read_action(*match)))) {
                frontend_.show(narrate(match->view(), std::move(events), config_, start_.date));
                if (match->question() == match::Question::none) {
                    return;
                }
            }
        } catch (...) {
            stored(match->apply(match::Leave{})); // A screen that has gone must not lose the round.
            throw;
        }
    }

private:
    void introduce(const match::Events& events, std::size_t list_size) {
        if (const auto* nearest = match::find<match::NearestDifficulty>(events)) {
            frontend_.say({messages::nearest_difficulty(
                               {{"wanted", name_of(*config_.rules.difficulty)},
                                {"nearest", name_of(nearest->difficulty)},
                                {"lengths", length_description(nearest->difficulty)}}),
                           Tone::notice});
        }
        const Mode& mode = *config_.mode;
        const bool person_guesses = mode.words != Words::computer;
        frontend_.say(
            {(person_guesses ? messages::rules : messages::reverse_rules)(config_.rules.lives),
             Tone::strong});
        if (person_guesses) {
            frontend_.explain_guessing();
        }
        const messages::Argument list{"list", location_.shown()};
        std::string opening =
            (uses_built_in(config_) ? messages::daily_opening_built_in : mode.opening)({list});
        if (mode.words == Words::dealt) {
            opening = messages::playing(list_size, {list}) + (opening.empty() ? "" : " ") + opening;
        }
        frontend_.say({opening});
    }

    match::Events stored(match::Events events) {
        if (const auto* word = match::find<match::WordToAdd>(events)) {
            add(word->entry);
        }
        if (config_.commit == store::Commit::dry_run) {
            return events;
        }
        if (const auto* ended = match::find<match::RoundEnded>(events);
            ended != nullptr && ended->is_recorded) {
            record(ended->round);
        }
        if (const auto* dealt = match::find<match::CardDealt>(events)) {
            progress_.add_to_deck(dealt->card);
        }
        if (const auto* shuffled = match::find<match::DeckShuffled>(events)) {
            progress_.save_deck(shuffled->dealt);
        }
        if (const auto* daily = match::find<match::DailyPlayed>(events)) {
            progress_.save_daily({daily->day, daily->streak, daily->round.puzzle().entry().word,
                                  lines_to_paste(*daily, start_.date)});
        }
        return events;
    }

    void record(const game::Round& round) {
        profile::Record record{.time = clock_().instant,
                               .word = round.puzzle().entry().word,
                               .result = game::result_of(round.status()),
                               .misses = round.misses(),
                               .lives = round.lives(),
                               .mode = std::string(config_.mode->name),
                               .list = list_id_.name,
                               .list_id = list_id_.key,
                               .section = round.puzzle().entry().section};
        for (const game::Move& move : round.moves()) {
            (move.kind == game::Move::Kind::hint ? record.hints : record.guesses)
                .push_back(move.guess.text);
        }
        history_.append(record);
    }

    void add(const words::Entry& entry) try {
        add_entries(config_.store, {{entry.word, "", config_.only_section()}}, store::OldClue::fill,
                    report_to(frontend_));
    } catch (const Error& failure) {
        frontend_.say({failure.what(), Tone::bad});
    }

    const Config& config_;
    profile::History& history_;
    const os::Clock& clock_;
    Frontend& frontend_;
    const os::LocalTime start_;
    const store::Location location_;
    const store::ListId list_id_;
    const profile::ListProgress progress_;
};

} // namespace

void play(const Config& config, profile::Profile& profile, const os::Clock& clock,
          Frontend& frontend) {
    if (config.rules.difficulty && config.mode->words != Words::dealt) {
        throw ConflictingChoices(messages::no_difficulty({{"mode", config.mode->name}}),
                                 Remedy::drop_difficulty);
    }
    PlayLoop(config, profile, clock, frontend).run();
}

} // namespace hangman::app
