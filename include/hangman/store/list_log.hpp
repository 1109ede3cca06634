#pragma once

#include "hangman/os/file.hpp"
#include "hangman/text/identity.hpp"

#include <cstdint>
#include <string>
#include <vector>

// All players share this log of what has happened to lists. docs/stored-files.md has the format.
//
// A round names its list and word as they were, and is never rewritten. It also notes its list's
// position in this log when the game began, and the events after that position apply to it. So a
// round that was under way follows a rename, a new list with an old name starts clean, and no clock
// is involved. Positions are counted for each name and not for the whole log, so that two synced
// computers that change different lists do not disturb each other.
//
// An id for each list was turned down: it would have to live in the word file, which is the user's,
// or beside it, where an editor or git would leave it behind.
namespace hangman::store {

/// A list whose making is undone has no backup, and is logged as if it had one with this ending.
constexpr const char* undone_ending = ".undone.bak";

struct ListEvent {
    enum class Kind : std::uint8_t {
        copied,          ///< `word` is also spelled `to`, as when it is mended in one section only.
        respelled,       ///< `word` is now spelled `to`.
        section_renamed, ///< The section `word` is now called `to`.
        renamed,
        deleted,  ///< `to` is the name of the backup.
        restored, ///< `list` is the name of the backup.
    };

    int position = 0;
    Kind kind = Kind::renamed;
    std::string list; ///< The key of a ListId.
    std::string to;
    std::string word;
    /// A deleted list is known by these few of its entries, one a line, if it is put back by hand.
    std::string sample;
    /// It takes back the last edit of a word or a section. Rounds from before that edit follow
    /// neither, so a name that the edit gave to two things is not left to both.
    bool is_undo = false;

    [[nodiscard]] bool moves_list() const { return kind >= Kind::renamed; }
};

/// This says what has become of a list since some position.
struct ListFate {
    std::string key;  ///< Its key now. For a deleted list, that is the name of its backup.
    std::string name; ///< The last key that it had as a list.
    /// Each event comes with the fingerprint of its old word, as every round is compared with that.
    using Changes = std::vector<std::pair<text::Fingerprint, ListEvent>>;
    Changes respellings, section_renames;

    [[nodiscard]] bool is_deleted() const { return key != name; }
    /// Returns the word as it is spelled now, followed by its other spellings, if it has any.
    [[nodiscard]] std::vector<std::string> spellings_of(const std::string& word) const;
    /// Returns the name that a section has now.
    [[nodiscard]] std::string section_of(std::string section) const;
};

class ListLog {
public:
    /// Reads the log, and writes nothing. It only warns of what it can't read.
    explicit ListLog(const os::Path& home);

    [[nodiscard]] int position_of(const std::string& key) const;
    [[nodiscard]] ListFate fate_of(const std::string& key, int position) const;
    /// Returns a name that is the same for a list through all its renames, and no other list's.
    [[nodiscard]] std::string origin_of(std::string key) const;

    // The functions that write throw std::system_error.

    /// Logs an event that needs no file to move.
    static void append(const os::Path& home, const ListEvent& event);
    /// Renames a file and logs the event, or returns false if `to` exists. The event is set down
    /// first, and counts from the moment that the old file is gone, so a kill can't part the two.
    static bool move(const os::Path& home, const ListEvent& event, const os::Path& from,
                     const os::Path& to);
    /// Finishes a move that a kill cut short, and logs those that were made without the log. It
    /// must run before any list is made, changed or played.
    static void recover(const os::Path& home);

private:
    [[nodiscard]] ListEvent placed_last(ListEvent event) const;
    void find_unlogged_moves(const os::Path& home);

    std::vector<ListEvent> events_;
    std::vector<ListEvent> unlogged_; ///< These are in `events_` too.
};

} // namespace hangman::store
