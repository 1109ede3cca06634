#include "hangman/app/history.hpp"

#include "hangman/log/progress.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/profile/merge.hpp"
#include "hangman/profile/progress.hpp"

#include <algorithm>

namespace hangman::app {
namespace {

using profile::Record;

profile::Records history_of(const profile::Player& player, const profile::Selection& only = {}) {
    const log::Progress progress(messages::reading_history());
    return profile::History(player).records(only);
}

void mark(const profile::Player& player, Record::Kind kind, const profile::Covered& covered,
          const os::Clock& clock) {
    if (!covered.empty()) {
        add_to_history(player, {.kind = kind, .time = clock().instant, .part = covered});
    }
}

bool has_rounds(const profile::Delivery& delivery) {
    return !std::ranges::all_of(delivery, [](const auto& batch) {
        return std::ranges::all_of(batch.second, &Record::is_mark);
    });
}

/// Puts the files of results that a folder holds in its place, unless it is a home.
std::vector<std::string> with_folders_opened(const std::vector<std::string>& sources) {
    std::vector<std::string> all;
    for (const std::string& source : sources) {
        std::vector<os::Path> files = os::paths_in(source);
        std::erase_if(files, [](const os::Path& file) {
            const std::string ending = text::lower(file.extension().string());
            return (ending != ".json" && ending != ".jsonl") ||
                   file.filename().string().starts_with('.');
        });
        if (files.empty() || has_rounds(profile::delivery_of_home(source))) {
            files = {source};
        }
        all.insert(all.end(), files.begin(), files.end());
    }
    return all;
}

profile::Delivery read_source(const std::string& source, bool has_player) {
    profile::Delivery delivery;
    if (std::error_code unreadable; std::filesystem::is_directory(source, unreadable)) {
        delivery = profile::delivery_of_home(source);
    } else {
        // A history is ASCII, but a shell's `>` on Windows may have saved it as UTF-16.
        std::string bytes = os::read_bytes(source);
        const text::Encoding encoding = text::encoding_of(bytes);
        delivery =
            profile::delivery_of_file(source, text::decode(std::move(bytes), encoding), has_player);
    }
    if (!has_rounds(delivery)) {
        throw Error(messages::nothing_to_merge({{"file", os::shown_path(source)}}));
    }
    return delivery;
}

} // namespace

void reset_history(const profile::Player& player, const os::Clock& clock, const Reporter& report) {
    const profile::Covered rounds = keys_of(history_of(player), profile::is_reported);
    mark(player, Record::Kind::reset, rounds, clock);
    report(rounds.empty() ? messages::no_history() : messages::rounds_hidden(rounds.size()));
}

void undo_reset(const profile::Player& player, const os::Clock& clock, const Reporter& report) {
    profile::Records resets = history_of(player);
    std::erase_if(resets, [](const Record& record) {
        return record.kind != Record::Kind::reset || record.is_hidden;
    });
    if (resets.empty()) {
        throw Error(messages::no_reset());
    }
    const Record last =
        std::ranges::max(resets, {}, [](const Record& one) { return one.stamp.order; });
    mark(player, Record::Kind::unreset, {last.key()}, clock);
    report(messages::rounds_shown(std::get<profile::Covered>(last.part).size()));
    if (resets.size() > 1) {
        report(messages::earlier_reset());
    }
}

void forget_list(const profile::Player& player, const store::ListId& list, const os::Clock& clock,
                 const Reporter& report) {
    const profile::Records history = history_of(player, {list, profile::practice_mode});
    const std::size_t words = cards_of(history, game::Day{clock().day}).size();
    mark(player, Record::Kind::forget, keys_of(history, profile::counts_for_practice), clock);
    const messages::Argument name{"list", list.name};
    report(words == 0 ? messages::nothing_to_forget({name})
                      : messages::words_forgotten(words, {name}));
}

void merge_histories(const os::Path& home, const std::vector<std::string>& sources,
                     const std::optional<std::string>& player, const Reporter& report) {
    const log::Progress progress(messages::reading_history());
    std::vector<profile::Delivery> deliveries;
    for (const std::string& source : with_folders_opened(sources)) {
        deliveries.push_back(read_source(source, player.has_value()));
    }
    const std::vector<profile::Merged> merged = profile::merge(home, deliveries, player);
    for (const auto& [whom, rounds, is_new] : merged) {
        report((is_new ? messages::merged_for_new_player
                       : messages::merged)(rounds, {{"player", whom.shown_name()}}));
    }
    if (merged.empty()) {
        report(messages::merged_nothing());
    }
}

} // namespace hangman::app
