#include "hangman/profile/list_cache.hpp"

#include "hangman/json/reader.hpp"
#include "hangman/json/writer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/store/undo_record.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/lines.hpp"

#include <fmt/format.h>

namespace hangman::profile {
namespace {

std::string to_hex(text::Fingerprint fingerprint) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint));
}

std::string read_or_forget(const os::Path& path) try {
    constexpr std::size_t largest_file = std::size_t{128} << 20;
    return os::read_if_present(path, largest_file).value_or("");
} catch (const std::system_error& failure) {
    log::debug(fmt::format("cannot read {}: {}", path.string(), failure.what()));
    return {};
}

game::DailyResult paused_round_of(json::Value stored) {
    constexpr int most_days = 1'000'000;
    const json::Value state = stored["unfinished"];
    game::UnfinishedDaily round{
        std::string(state["clue"].text()), std::string(state["section"].text()),
        state["lives"].count(game::most_lives),
        state["strict_accents"].flag() ? text::Accents::strict : text::Accents::lenient};
    state["inputs"].each([&](json::Value input) { round.inputs.emplace_back(input.text()); });
    const std::string word(stored["word"].text());
    if (stored["version"].count() != 1 || round.lives == 0 || words::fault_in({word, round.clue})) {
        throw json::Invalid();
    }
    return {.day = game::Day{stored["day"].count(most_days)}, .word = word, .unfinished = round};
}

} // namespace

std::string hashed_name(std::string_view text) {
    // The text is spelled in hex first, since a fingerprint ignores case and paths don't.
    const auto spell = [](unsigned char byte) { return fmt::format("{:02x}", byte); };
    return to_hex(text::fingerprint(text::join(text, "", spell)));
}

game::Dealt parse_deck(std::string_view bytes) {
    constexpr std::size_t hex_digits = 16;
    game::Dealt dealt;
    while (!bytes.empty()) {
        const std::string_view line = text::take_line(bytes);
        if (const auto value = text::whole_number(line, 16); value && line.size() == hex_digits) {
            dealt.push_back(text::Fingerprint{*value});
        }
    }
    return dealt;
}

ListCache::ListCache(const os::Path& folder, const std::string& name)
    : deck_file(folder / "decks" / (name + ".txt")),
      paused_file(folder / "daily" / (name + ".json")) {}

os::GameLock ListCache::lock_deck() const {
    return {os::hidden_sibling(deck_file, "dealing"), os::GameLock::IfBusy::wait};
}

ListCache::Stamp ListCache::deck_stamp() const {
    std::error_code absent;
    return {file_size(deck_file, absent), last_write_time(deck_file, absent)};
}

std::optional<game::Dealt> ListCache::load_deck_if_changed() {
    if (const Stamp stamp = deck_stamp(); std::exchange(deck_seen_, stamp) == stamp) {
        return std::nullopt;
    }
    return parse_deck(read_or_forget(deck_file));
}

void ListCache::add_to_deck(text::Fingerprint card) try {
    os::append_lines(deck_file, to_hex(card));
    deck_seen_ = deck_stamp();
} catch (const std::runtime_error& failure) {
    log::debug(fmt::format("cannot save the deck: {}", failure.what()));
}

void ListCache::save_deck(const game::Dealt& dealt) try {
    os::save(deck_file, text::join(dealt, "\n", to_hex) + '\n');
    deck_seen_ = deck_stamp();
} catch (const std::runtime_error& failure) {
    log::debug(fmt::format("cannot save the deck: {}", failure.what()));
}

os::GameLock ListCache::lock_daily() const {
    return {os::hidden_sibling(paused_file, "playing"), os::GameLock::IfBusy::give_up};
}

std::optional<game::DailyResult> ListCache::load_paused() const {
    std::optional<game::DailyResult> round;
    std::string bytes = read_or_forget(paused_file);
    json::parse(bytes, [&](json::Value stored) { round = paused_round_of(stored); });
    return round;
}

void ListCache::save_paused(const game::DailyResult& round) const try {
    const auto& state = round.unfinished;
    if (!state) {
        remove(paused_file);
        return;
    }
    json::Writer out(json::Charset::ascii);
    out.object().field("version", 1).field("day", static_cast<int>(round.day));
    out.field("word", round.word).key("unfinished").object().field("clue", state->clue);
    out.field("section", state->section).field("lives", state->lives);
    out.field("strict_accents", state->accents == text::Accents::strict);
    os::save(paused_file, out.field("inputs", state->inputs).take() + '\n');
} catch (const std::runtime_error& failure) {
    log::warn_once(messages::daily_unsaved({{"reason", os::cause_of(failure)}}));
}

} // namespace hangman::profile
