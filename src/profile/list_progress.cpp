#include "hangman/profile/list_progress.hpp"

#include "hangman/log/log.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/profile/json.hpp"

#include <fmt/format.h>

#include <charconv>

namespace hangman::profile {
namespace {

constexpr std::size_t largest_memory = std::size_t{128} << 20;
constexpr std::size_t hex_digits = 16;

std::string hex(text::Fingerprint fingerprint) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint));
}

std::string file_name_for(const os::Path& list) {
    if (list.empty()) {
        return "built-in";
    }
    std::error_code cause;
    const os::Path real = weakly_canonical(absolute(list, cause), cause);
    // Spelled in hex first, since a fingerprint ignores case and paths don't.
    std::string spelled;
    for (const char byte : (cause ? list : real).string()) {
        spelled += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return hex(text::fingerprint(spelled));
}

std::string read_or_forget(const os::Path& path) {
    try {
        return os::read_if_present(path, largest_memory).value_or("");
    } catch (const std::system_error& failure) {
        log::debug(fmt::format("cannot read {}: {}", path.string(), failure.what()));
        return {};
    }
}

} // namespace

ListProgress::ListProgress(const os::Path& home, const os::Path& list)
    : deck_file_(home / "decks" / file_name_for(list)),
      daily_file_(home / "daily" / deck_file_.filename()) {}

game::Dealt ListProgress::load_deck() {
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
    cards_saved_ = dealt.size();
    return dealt;
}

void ListProgress::save_deck(const game::Dealt& dealt) {
    try {
        if (dealt.size() == cards_saved_ + 1) {
            os::append_line(deck_file_, hex(dealt.back()));
        } else { // It was shuffled.
            std::string lines;
            for (const text::Fingerprint card : dealt) {
                lines += hex(card) + '\n';
            }
            os::save(deck_file_, lines);
        }
    } catch (const std::runtime_error& failure) {
        log::debug(fmt::format("cannot save the deck: {}", failure.what()));
    }
    cards_saved_ = dealt.size();
}

std::optional<DailyResult> ListProgress::load_daily() const {
    return parse_daily_result(read_or_forget(daily_file_));
}

void ListProgress::save_daily(const DailyResult& result) const {
    try {
        os::save(daily_file_, to_json(result) + '\n');
    } catch (const std::runtime_error& failure) {
        log::warn(fmt::format("cannot save today's result: {}", failure.what()));
    }
}

} // namespace hangman::profile
