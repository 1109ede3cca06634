#include "hangman/profile/list_progress.hpp"

#include "hangman/log/log.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/profile/json.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

#include <charconv>
#include <tuple>

namespace hangman::profile {
namespace {

constexpr std::size_t largest_file = std::size_t{128} << 20;
constexpr std::size_t hex_digits = 16;

std::string hex(text::Fingerprint fingerprint) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint));
}

std::string file_name_for(const os::Path& list) {
    // The path is spelled in hex first, since a fingerprint ignores case and paths don't.
    std::string spelled;
    for (const char byte : list.string()) {
        spelled += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return hex(text::fingerprint(spelled));
}

std::string read_or_forget(const os::Path& path) {
    try {
        return os::read_if_present(path, largest_file).value_or("");
    } catch (const std::system_error& failure) {
        log::debug(fmt::format("cannot read {}: {}", path.string(), failure.what()));
        return {};
    }
}

} // namespace

ListProgress::ListProgress(const os::Path& folder, const store::ListId& list)
    : deck_file_(folder / "decks" / file_name_for(list.file)),
      daily_file_(folder / "daily" /
                  (list.key == store::default_list ? "built-in" : deck_file_.filename())),
      hashed_daily_file_(folder / "daily" / deck_file_.filename()) {}

game::Dealt ListProgress::load_deck() const {
    const std::string bytes = read_or_forget(deck_file_);
    game::Dealt dealt;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        std::uint64_t value = 0;
        const char* end = line.data() + line.size();
        if (line.size() == hex_digits && std::from_chars(line.data(), end, value, 16).ptr == end) {
            dealt.push_back(text::Fingerprint{value});
        }
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return dealt;
}

void ListProgress::add_to_deck(text::Fingerprint card) const try {
    os::append_line(deck_file_, hex(card));
} catch (const std::runtime_error& failure) {
    log::debug(fmt::format("cannot save the deck: {}", failure.what()));
}

void ListProgress::save_deck(const game::Dealt& dealt) const try {
    os::save(deck_file_, text::join(dealt, "\n", hex) + '\n');
} catch (const std::runtime_error& failure) {
    log::debug(fmt::format("cannot save the deck: {}", failure.what()));
}

std::optional<game::DailyResult> ListProgress::load_daily() const {
    // Release 1.0 kept two results for the default list, with and without -w. The later one counts.
    const auto result = parse_daily_result(read_or_forget(daily_file_));
    const auto other = parse_daily_result(read_or_forget(hashed_daily_file_));
    const bool is_other_later = other && (!result || std::tie(other->day, other->streak) >
                                                         std::tie(result->day, result->streak));
    return is_other_later ? other : result;
}

void ListProgress::save_daily(const game::DailyResult& result) const try {
    os::save(daily_file_, to_json(result) + '\n');
} catch (const std::runtime_error& failure) {
    log::warn(messages::daily_unsaved({{"reason", failure.what()}}));
}

void ListProgress::move_to(const ListProgress& other) const {
    if (deck_file_ == other.deck_file_) { // The list is a link, and what it leads to has not moved.
        return;
    }
    remove(other.deck_file_);
    remove(other.daily_file_);
    if (exists(deck_file_)) {
        rename(deck_file_, other.deck_file_);
    }
    if (const auto daily = load_daily()) {
        other.save_daily(*daily);
    }
    remove(hashed_daily_file_);
}

} // namespace hangman::profile
