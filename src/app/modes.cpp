#include "hangman/messages/modes.hpp"

#include "hangman/app/mode.hpp"
#include "hangman/profile/progress.hpp"

#include <algorithm>
#include <array>

namespace hangman::app {
namespace {

void load_cards(match::Setup& setup, const ProgressSources& from) {
    const game::Day today = from.day_of_practice;
    // The day and the side are set first, so that they hold even if the history can't be read.
    auto& learner = setup.part.emplace<match::PracticeSetup>(
        match::PracticeSetup{{}, today, setup.rules.side, setup.rules.new_words});
    learner.cards = cards_of(from.history, from.list, today);
}

void load_last_daily(match::Setup& setup, const ProgressSources& from) {
    setup.part = match::DailySetup{
        last_daily_of(from.history, from.list, setup.today, from.cache.load_paused())};
}

void load_best_score(match::Setup& setup, const ProgressSources& from) {
    setup.part = match::SurvivalSetup{best_score_of(from.history, from.list)};
}

} // namespace

std::span<const Mode> modes() {
    using namespace match;
    using namespace messages;
    using enum Mode::Words;
    static constexpr auto all = std::to_array<Mode>({
        {"classic", make_classic, dealt, classic_label, classic_summary, classic_title, Text(),
         nullptr, true},
        {"practice", make_practice, dealt, practice_label, practice_summary, practice_title,
         practice_opening, load_cards},
        {"daily", make_daily, shared, daily_label, daily_summary, daily_title, daily_opening,
         load_last_daily},
        {"host", make_host, typed, host_label, host_summary, host_title, host_opening, nullptr,
         true},
        {"evil", make_evil, dealt, evil_label, evil_summary, evil_title, evil_opening, nullptr,
         true},
        {"reverse", make_reverse, computer, reverse_label, reverse_summary, reverse_title,
         reverse_opening},
        {"survival", make_survival, dealt, survival_label, survival_summary, survival_title,
         survival_opening, load_best_score},
    });
    return all;
}

const Mode& mode_named(std::string_view name) {
    return *std::ranges::find(modes(), name, &Mode::name);
}

} // namespace hangman::app
