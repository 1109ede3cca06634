#include "hangman/app/play.hpp"

#include "hangman/app/edits.hpp"
#include "hangman/app/language.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/app/narrator.hpp"
#include "hangman/app/players.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/messages/system.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/list_cache.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/store/list_log.hpp"
#include "hangman/words/flip.hpp"

namespace hangman::app {
namespace {

using Words = Mode::Words;

/// Says whether a mode of this kind has its own source of words, as no list or section is chosen.
/// The daily word then comes from the compiled-in list, and not from the user's copy of it, so that
/// everyone has the same. The computer then knows the system's dictionary too.
bool uses_default(const Config& config, Words kind) {
    return config.mode->words == kind && !config.list_was_chosen && config.sections.empty();
}

words::WordList load_words(const Config& config, const store::Location& location) {
    if (config.mode->words == Words::typed) {
        return config.list_was_chosen ? load_list(config.store, config.commit) : words::WordList();
    }
    if (!uses_default(config, Words::shared)) {
        return load_playable(config.store, config.commit);
    }
    words::WordList list(std::string(location.built_in.value_or("")));
    if (list.empty()) {
        throw Error(messages::no_built_in_words());
    }
    return list;
}

/// Shows progress while the computer does its part of a game, which on a huge list takes a while.
auto with_progress(const auto& work) {
    const log::Progress progress(messages::thinking());
    return work();
}

/// Returns what a mode adds to the record of a round.
struct RecordPartOf {
    using Part = profile::Record::Part;

    Part operator()(const match::DailyView& daily) const {
        return profile::DailyPart{daily.day, daily.result->marks};
    }
    Part operator()(const match::SurvivalView& /*run*/) const {
        return profile::SurvivalPart{score};
    }
    Part operator()(const match::PracticeView& practice) const {
        return practice.attempt ? Part(*practice.attempt) : Part();
    }
    Part operator()(const match::ReverseView& /*reverse*/) const { return {}; }
    Part operator()(std::monostate /*none*/) const { return {}; }

    int score;
};

class PlayLoop {
public:
    PlayLoop(const Config& config, const profile::Player& player, const os::Clock& clock,
             Frontend& frontend)
        : config_(config), player_(player), clock_(clock), frontend_(frontend) {}

    void run() {
        match::Setup setup = load_setup();
        setup.contestants = seat_players();
        std::optional<os::GameLock> daily_lock;
        if (config_.mode->words == Words::shared && is_stored_ &&
            daily_lock.emplace(cache_.lock_daily()).is_held_by_another()) {
            return frontend_.say({messages::daily_is_busy(), Tone::notice});
        }
        load_progress(setup);
        const std::size_t size = setup.list.size();
        match_ = with_progress([&] { return config_.mode->make(std::move(setup)); });
        const Turn first = step(std::nullopt);
        try {
            introduce(first, size);
            frontend_.show(first);
            while (match_->question() != match::Question::none) {
                frontend_.show(step(frontend_.read_action(*match_)));
            }
        } catch (...) {
            step(match::Leave{}); // A screen that has gone must not lose the round.
            throw;
        }
    }

private:
    /// Each player who takes turns has their own saved lives, unless a flag gives them for all.
    std::vector<match::Contestant> seat_players() {
        if (config_.contestants.size() < 2) {
            return {{player_.number == 1U ? "" : player_.name}};
        }
        seated_.clear();
        std::vector<match::Contestant> contestants;
        for (const std::string& name : config_.contestants) {
            Config own = config_;
            own.player = name;
            own.rules.lives = own.sources.contains("lives") ? own.rules.lives : game::default_lives;
            const profile::Player& player = seated_.emplace_back(enter_player(own, frontend_));
            own = with_settings(own, profile::SettingsFile(player.folder), SettingsUse::play);
            contestants.push_back(
                {config_.frontend == FrontendKind::json ? player.name : player.shown_name(),
                 own.rules.lives});
        }
        return contestants;
    }

    match::Setup load_setup() {
        words::WordList list = load_words(config_, location_);
        frontend_.suggest_theme(store::theme_of(list, location_));
        std::optional<words::WordList> whole;
        if (!config_.sections.empty() && config_.mode->words != Words::typed) {
            whole = list;
            list = config_.store.narrowed(std::move(list), config_.sections);
            if (list.empty()) {
                throw Error(messages::empty_sections({{"list", location_.shown()}}));
            }
        }
        if (config_.rules.side == game::Side::clue) {
            list = flipped(list);
            whole = whole ? std::optional(words::flip(*whole).list) : std::nullopt;
        }
        match::Setup setup{.list = std::move(list),
                           .rules = config_.rules,
                           .random_seed = game::Seed{os::random_number()},
                           .today = game::Day{clock_().day},
                           .whole_list = std::move(whole),
                           .keywords = keywords()};
        if (uses_default(config_, Words::computer)) {
            setup.part = match::ReverseSetup{os::read_english_dictionary()};
        }
        return setup;
    }

    words::WordList flipped(const words::WordList& list) {
        auto [cards, left_out] = words::flip(list);
        if (cards.empty()) {
            throw Error(messages::nothing_to_flip({{"list", location_.shown()}}));
        }
        if (left_out > 0) {
            frontend_.say({messages::not_flipped(left_out), Tone::notice});
        }
        return std::move(cards);
    }

    void load_progress(match::Setup& setup) const try {
        const log::Progress progress(messages::reading_history());
        // Any mode opens the history, since that migrates an earlier release's deck.
        const ProgressSources sources{profile::History(player_, config_.commit), list_id_, cache_,
                                      day_of_practice(clock_())};
        if (config_.mode->load_progress != nullptr) {
            config_.mode->load_progress(setup, sources);
        }
    } catch (const std::runtime_error& failure) {
        log::warn(os::cause_of(failure));
    }

    /// Starts the match or applies an action to it, stores what comes of that, and narrates it.
    Turn step(const std::optional<match::Action>& action) {
        std::optional<os::GameLock> deck_lock;
        // Another game may have dealt from the same deck while this round was played.
        if (match_->shares_deck() && (!action || (is_stored_ && *action == match::Keyword::yes))) {
            if (is_stored_) {
                deck_lock.emplace(cache_.lock_deck());
            }
            if (auto dealt = cache_.load_deck_if_changed()) {
                match_->catch_up(std::move(*dealt));
            }
        }
        const os::LocalTime now = clock_();
        match_->follow_clock(game::Day{now.day}, day_of_practice(now));
        auto [events, savings] =
            with_progress([&] { return action ? match_->apply(*action) : match_->start(); });
        for (const match::Saving& saving : savings) {
            // A dry run stores nothing of the game, but a word that the person adds is an edit.
            if (is_stored_ || std::holds_alternative<words::Entry>(saving)) {
                std::visit([this](const auto& part) { this->save(part); }, saving);
            }
        }
        return narrate(match_->view(), std::move(events), config_);
    }

    void introduce(const Turn& first, std::size_t list_size) {
        const match::RoundView& view = first.view;
        if (view.difficulty != config_.rules.difficulty) {
            frontend_.say(
                {messages::nearest_difficulty({{"wanted", label_of(config_.rules.difficulty)},
                                               {"nearest", label_of(view.difficulty)},
                                               {"lengths", length_description(*view.difficulty)}}),
                 Tone::notice});
        }
        // A daily round that is over, or that goes on, has been introduced before.
        if (view.question == match::Question::none ||
            match::has<match::DailyResumed>(first.events)) {
            return;
        }
        if (view.has_turns()) {
            frontend_.say({messages::rules_of_turns(), Tone::strong});
        } else if (view.question != match::Question::look) { // That word is not hidden yet.
            frontend_.say(
                {(view.computer_guesses ? messages::reverse_rules : messages::rules)(view.lives),
                 Tone::strong});
        }
        if (!view.computer_guesses) {
            frontend_.explain_guessing();
        }
        const messages::Argument list{"list", location_.shown()};
        if (config_.mode->words == Words::dealt) {
            frontend_.announce_list({messages::playing(list_size, {list})});
        }
        const auto* reverse = std::get_if<match::ReverseView>(&view.part);
        const messages::Text opening = uses_default(config_, Words::shared)
                                           ? messages::daily_opening_built_in
                                       : reverse != nullptr && reverse->knows_dictionary
                                           ? messages::reverse_opening_with_dictionary
                                           : config_.mode->opening;
        if (!opening.empty()) {
            frontend_.say({opening({list})});
        }
    }

    void save(text::Fingerprint card) { cache_.add_to_deck(card); }
    void save(const game::Dealt& deck) { cache_.save_deck(deck); }
    void save(const game::DailyResult& round) const { cache_.save_paused(round); }

    void save(match::CountedRight /*counted*/) try {
        profile::add_to_history(player_, {.kind = profile::Record::Kind::corrected,
                                          .time = clock_().instant,
                                          .part = last_round_});
    } catch (const Error& failure) {
        log::warn_once(messages::round_unrecorded({{"reason", failure.what()}}));
    }

    void save(const match::RoundPlayed& played) try {
        last_round_.clear();
        const game::Round& round = played.round;
        const match::RoundView view = match_->view();
        profile::Record record{.time = clock_().instant,
                               .word = view.answer.word,
                               .result = *view.result,
                               .misses = view.misses,
                               .lives = view.lives,
                               .mode = std::string(config_.mode->name),
                               .list = list_id_.name,
                               .list_id = list_id_.key,
                               .section = view.answer.section,
                               .points = played.points,
                               .clue_used = round.clue_used(),
                               .side = config_.rules.side,
                               .part = std::visit(RecordPartOf{view.score}, view.part),
                               .list_position = lists_.position_of(list_id_.key)};
        for (const game::Move& move : round.moves()) {
            (move.kind == game::Move::Kind::hint ? record.hints : record.guesses) +=
                move.guess.text + '\t';
        }
        last_round_ = {profile::add_to_history(seated_[view.turn], std::move(record))};
    } catch (const Error& failure) {
        log::warn_once(messages::round_unrecorded({{"reason", failure.what()}}));
    }

    void save(const words::Entry& entry) try {
        const ListEditor editor{config_.store, report_to(frontend_)};
        editor.add({{entry.word, "", config_.only_section()}}, store::OldClue::fill);
    } catch (const Error& failure) {
        frontend_.say({failure.what(), Tone::bad});
    }

    const Config& config_;
    const profile::Player& player_;
    const os::Clock& clock_;
    Frontend& frontend_;
    const bool is_stored_ = config_.commit == store::Commit::write;
    const store::Location location_ =
        uses_default(config_, Words::shared)
            ? store::locate_in_home(config_.store.location().home, store::default_list)
            : config_.store.location();
    const store::ListId list_id_ = store::identify(location_);
    const store::ListLog lists_{location_.home}; ///< It is as it was when the game began.
    profile::ListCache cache_{
        player_.folder,
        profile::hashed_name(lists_.origin_of(list_id_.key) +
                             (config_.rules.side == game::Side::clue ? "/flipped" : ""))};
    std::unique_ptr<match::Match> match_;
    profile::Covered last_round_;
    std::vector<profile::Player> seated_{player_}; ///< It has a player for each contestant.
};

} // namespace

game::Day day_of_practice(const os::LocalTime& now) {
    return game::practice_day(game::Day{now.day}, now.instant);
}

void play(const Config& config, const profile::Player& player, const os::Clock& clock,
          Frontend& frontend) {
    try {
        if (config.commit == store::Commit::write) {
            store::ListLog::recover(config.store.location().home);
        }
    } catch (const std::system_error& failure) {
        log::debug(failure.what()); // What could not be logged still counts, as it is found again.
    }
    PlayLoop(config, player, clock, frontend).run();
}

} // namespace hangman::app
