#pragma once

#include "hangman/game/schedule.hpp"
#include "hangman/game/tally.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hangman::json {
class Value;
}

namespace hangman::profile {

/// A key tells a record from all others, on any computer.
enum class RecordKey : std::uint64_t {};
/// The records that a mark applies to.
using Covered = std::vector<RecordKey>;

/// A record's place among all others, which is the same in every home.
struct Stamp {
    std::int64_t seconds = 0;
    int order = 0; ///< It rises from line to line in the file that the record was first written to.
    /// It is random and even, or for a record that was stored with none, an odd hash of its play.
    std::uint64_t id = 0;

    auto operator<=>(const Stamp&) const = default;
};

constexpr int longest_streak = 100'000;

struct DailyPart {
    game::Day day{};
    std::string marks;
    int streak_before = 0; ///< It is only set in a record that was carried over.
};

/// Release 1.1 kept each word in one of seven boxes, where it waited this many days.
inline constexpr std::array box_days{0, 1, 3, 7, 14, 30, 90};

/// A word's place in those boxes.
struct BoxPart {
    std::size_t box = 0;
    game::Day due{};
    game::Day first_seen{};
    bool was_lost = false;

    bool operator==(const BoxPart&) const = default;
};

struct SurvivalPart {
    int total = 0;
};

/// One line of a history. docs/stored-files.md has the format.
struct Record {
    enum class Kind : std::uint8_t {
        round,
        carried, ///< Progress that is no round of a report, such as an earlier release's.
        // The others are marks.
        reset,
        unreset, ///< It covers a reset.
        forget,
        migrated,  ///< It covers the rounds that the cards carried over with it stand for.
        corrected, ///< It covers a round of practice that the player has counted as right.
    };

    using Part =
        std::variant<std::monostate, DailyPart, SurvivalPart, game::Attempt, BoxPart, Covered>;

    Kind kind = Kind::round;
    std::string time;
    std::string word;
    game::Result result = game::Result::abandoned;
    int misses = 0;
    int lives = game::default_lives;
    // Each of these two has a tab after each item, as vectors would make reading slow.
    std::string guesses;
    std::string hints;
    std::string mode;
    std::string list;
    std::string list_id; ///< It is empty in the rounds of release 1.0.
    std::string section;
    std::optional<int> points; ///< This and the next are unknown in the rounds of release 1.0.
    std::optional<bool> clue_used;
    game::Side side = game::Side::word;
    Part part;
    int list_position = 0; ///< This is where its list stood in the ListLog.
    Stamp stamp;

    // These are not stored. Reading works them out.
    game::Day day{};
    bool is_hidden = false;    ///< A reset covers it. For a reset, an unreset does.
    bool is_forgotten = false; ///< It does not count for practice.
    bool is_echo = false;      ///< It repeats another record, for a second spelling or list.

    /// Sets the day and the stamp's seconds too.
    void set_time(std::string_view text);
    [[nodiscard]] std::string_view date() const {
        return std::string_view(time).substr(0, game::date_size);
    }
    [[nodiscard]] RecordKey key() const {
        return RecordKey{stamp.id + static_cast<std::uint64_t>(stamp.seconds)};
    }
    [[nodiscard]] const std::string& list_key() const { return list_id.empty() ? list : list_id; }
    /// A deleted list has the name of its backup for its key.
    [[nodiscard]] bool is_deleted() const {
        return list_id.ends_with(".bak") && list_id != list &&
               list_id.find('/') == std::string::npos;
    }
    [[nodiscard]] bool has_hashed_id() const { return stamp.id % 2 == 1; }
    [[nodiscard]] bool is_mark() const { return kind > Kind::carried; }
};
using Records = std::vector<Record>;
using UseRecord = std::function<void(Record&)>;

inline bool is_reported(const Record& record) {
    return record.kind == Record::Kind::round && !record.is_hidden;
}

// Only these modes have progress.
constexpr std::string_view practice_mode = "practice", survival_mode = "survival",
                           daily_mode = "daily";

/// Returns the items of `guesses` or `hints`.
std::vector<std::string_view> items_of(std::string_view moves);

/// Sets all that is stored of `record`, whose memory it uses again. Throws json::Invalid if the
/// line is damaged, or of a later version.
void read_record(const json::Value& line, Record& record);
/// Returns the record's line. An export also gives it a `player`, which is null if that is empty,
/// and always has `flipped`.
std::string to_json(const Record& record, std::optional<std::string_view> player = {});

} // namespace hangman::profile
