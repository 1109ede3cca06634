#include "hangman/app/guessing_mode.hpp"
#include "hangman/game/daily_word.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/profile/list_progress.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/store/errors.hpp"

#include <fmt/format.h>

namespace hangman::app {
namespace {

/// The compiled-in list, and not the user's copy of it, so that everyone has the same word.
words::WordList daily_list(const Settings& settings) {
    if (settings.list_was_chosen) {
        return settings.store.load_playable();
    }
    words::WordList list(
        std::string(store::locate_in_home(store::default_list).built_in.value_or("")));
    if (list.empty()) {
        throw store::NothingToPlay("this build has no built-in words; name a list with -w");
    }
    return list;
}

/// A sign a move, and no letter.
std::string trail_of(const game::Round& round) {
    std::string trail;
    for (const game::Move& move : round.moves()) {
        using Kind = game::Move::Kind;
        trail += move.kind == Kind::right ? "[+]" : move.kind == Kind::wrong ? "[-]" : "[?]";
    }
    return trail;
}

class Daily final : public GuessingMode {
public:
    static constexpr std::string_view name = "daily";

    Daily(const Settings& settings, Face& face)
        : GuessingMode(name, settings, face, daily_list(settings)), now_(os::local_time()),
          memory_(os::home_folder(),
                  settings.list_was_chosen ? settings.store.location().path : os::Path()),
          last_(memory_.load_daily().value_or(profile::DailyResult{})),
          was_played_(last_.day == now_.day),
          streak_before_(last_.day == now_.day - 1 ? last_.streak : 0) {}

    void introduce() override {
        if (!was_played_) {
            GuessingMode::introduce();
        }
    }

    Next after_round() override { return Next::stop; }

    [[nodiscard]] Notes farewell() const override {
        Notes notes;
        if (was_played_) {
            notes.push_back({"You have already played today's word: " + last_.word});
        }
        notes.push_back({"A new word comes tomorrow. Your result, to paste:"});
        notes.emplace_back();
        for (const std::string& line : last_.lines_to_paste) {
            notes.push_back({line, Tone::strong});
        }
        return notes;
    }

private:
    std::optional<game::Round> deal() override {
        if (was_played_) {
            return std::nullopt;
        }
        game::Round round =
            round_of(list_.entry(game::daily_word(game::Day{now_.day}, list_.size())));
        remember(round); // From here the day is used, however the program ends.
        return round;
    }

    void finish(const game::Round& round) override {
        record(round, settings_.list_was_chosen ? settings_.store.location().name
                                                : std::string(store::default_list));
        remember(round);
    }

    void remember(const game::Round& round) {
        const bool is_won = round.status() == game::Status::won;
        const std::string outcome =
            is_won ? fmt::format("won, {} of {} lives left", round.lives_left(), round.lives())
            : round.status() == game::Status::lost ? "lost"
                                                   : "gave up";
        last_ = {now_.day,
                 is_won ? streak_before_ + 1 : 0,
                 round.puzzle().entry().word,
                 {fmt::format("Hangman {}: {}", now_.date, outcome)}};
        if (!round.moves().empty()) {
            last_.lines_to_paste.push_back(trail_of(round));
        }
        last_.lines_to_paste.push_back(fmt::format("Streak: {}", last_.streak));
        memory_.save_daily(last_);
    }

    [[nodiscard]] std::string opening() const override {
        return fmt::format("Today's word, from {}. You get one try.",
                           settings_.list_was_chosen ? settings_.store.location().shown()
                                                     : "the built-in list");
    }

    [[nodiscard]] std::string title() const override { return "Daily " + now_.date; }

    os::LocalTime now_;
    profile::ListProgress memory_;
    profile::DailyResult last_;
    bool was_played_;
    int streak_before_;
};

} // namespace

extern const ModeInfo daily_mode{Daily::name, "Today's word, the same for everyone",
                                 ModeInfo::Words::fixed, start_mode<Daily>};

} // namespace hangman::app
