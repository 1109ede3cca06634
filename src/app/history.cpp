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

int order_of(const Record& record) {
    return record.stamp.order;
}

void mark(const profile::Player& player, Record::Kind kind, const profile::Covered& covered,
          const os::Clock& clock, int order = 0) {
    if (!covered.empty()) {
        add_to_history(
            player,
            {.kind = kind, .time = clock().instant, .part = covered, .stamp = {.order = order}});
    }
}

bool has_rounds(const profile::Delivery& delivery) {
    return !std::ranges::all_of(delivery, [](const auto& batch) {
        return std::ranges::all_of(batch.second, &Record::is_mark);
    });
}

profile::Delivery read_file(const std::string& source, bool has_player) {
    // A history is ASCII, but a shell's `>` on Windows may have saved it as UTF-16.
    std::string bytes = os::read_bytes(source);
    const text::Encoding encoding = text::encoding_of(bytes);
    return profile::delivery_of_file(source, text::decode(std::move(bytes), encoding), has_player);
}

void require_rounds(bool has_some, const os::Path& source) {
    if (!has_some) {
        throw Error(messages::nothing_to_merge({{"file", os::shown_path(source)}}));
    }
}

/// A folder may be a home, hold files of results, or both. Only in a home may a JSON file be
/// something else, as a damaged file that was handed in must not be passed over in silence. Returns
/// whether it had rounds.
bool read_folder(const os::Path& folder, bool has_player,
                 std::vector<profile::Delivery>& deliveries) {
    const bool is_home = has_rounds(deliveries.emplace_back(profile::delivery_of_home(folder)));
    bool has_some = is_home;
    for (const os::Path& file : os::paths_in(folder)) {
        const std::string name = text::lower(file.filename().string());
        const bool is_read =
            (name.starts_with("history") && name.ends_with(".jsonl")) || name == "player.json";
        if ((name.ends_with(".json") || name.ends_with(".jsonl")) && !name.starts_with('.') &&
            !is_read) {
            has_some = has_rounds(deliveries.emplace_back(read_file(file, has_player))) || is_home;
            require_rounds(has_some, file);
        }
    }
    return has_some;
}

/// A school's platform may hand in a folder for each pupil. Those are read if the folder around
/// them has no rounds itself, and each must then have some. Beside files of results they are only
/// named, as one may be last year's, and a merge can't be undone.
void read_hand_in(const os::Path& folder, bool has_player,
                  std::vector<profile::Delivery>& deliveries, const Reporter& report) {
    const std::size_t first = deliveries.size();
    const bool has_own = read_folder(folder, has_player, deliveries);
    if (has_rounds(deliveries[first])) {
        return; // It is a home, whose folders have been read.
    }
    bool has_some = has_own;
    for (const os::Path& inner : os::paths_in(folder)) {
        std::error_code unreadable;
        if (!is_directory(inner, unreadable) || inner.filename().string().starts_with('.')) {
            continue;
        }
        if (has_own) {
            report(messages::folder_not_read({{"folder", os::shown_path(inner)}}));
        } else {
            has_some = read_folder(inner, has_player, deliveries);
            require_rounds(has_some, inner);
        }
    }
    require_rounds(has_some, folder);
}

} // namespace

void reset_history(const profile::Player& player, const os::Clock& clock, const Reporter& report) {
    const profile::Records history = history_of(player);
    const profile::Covered rounds = keys_of(history, profile::is_reported);
    // The mark follows the lines of every copy of the history, so that it is the one to take back.
    const int last = history.empty() ? 0 : order_of(std::ranges::max(history, {}, order_of));
    mark(player, Record::Kind::reset, rounds, clock, last + 1);
    report(rounds.empty() ? messages::no_history()
                          : profile::notice_of_reset(player, rounds.size()));
}

void undo_reset(const profile::Player& player, const os::Clock& clock, const Reporter& report) {
    profile::Records resets = history_of(player);
    std::erase_if(resets, [](const Record& record) {
        return record.kind != Record::Kind::reset || record.is_hidden;
    });
    if (resets.empty()) {
        throw Error(messages::no_reset());
    }
    const Record last = std::ranges::max(resets, {}, order_of);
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
    for (const std::string& source : sources) {
        if (std::error_code unreadable; std::filesystem::is_directory(source, unreadable)) {
            read_hand_in(source, player.has_value(), deliveries, report);
        } else {
            require_rounds(
                has_rounds(deliveries.emplace_back(read_file(source, player.has_value()))), source);
        }
    }
    const std::vector<std::string> lines = profile::merge(home, deliveries, player);
    std::ranges::for_each(lines, report);
    if (lines.empty()) {
        report(messages::merged_nothing());
    }
}

} // namespace hangman::app
