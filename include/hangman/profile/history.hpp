#pragma once

#include "hangman/profile/history_file.hpp"
#include "hangman/profile/players.hpp"
#include "hangman/store/catalog.hpp"
#include "hangman/store/list_log.hpp"
#include "hangman/store/word_store.hpp"

// A player's history is the one store of progress. Lines are added to it and never changed, and
// practice, best scores, the daily streak and reports are computed from it.
//
// What is read is a set of records. Each has a key, so copies of a file that a sync tool leaves, or
// a merge that is done twice, add nothing; and each has a time and an order, so every home that has
// the same set gets the same results. A reset or a forgetting is a mark that names the keys that it
// covers. A time would be shorter, but a wrong clock or a later merge would change what it covers;
// and a place in the file means nothing in another home.
//
// There is no index or cache, as 200,000 rounds are read in well under a second, and a classic
// game reads none. They are passed on one by one, since holding them all took 100 MiB. A
// database was turned down: a sync tool can't merge one, nor a person mend one.
namespace hangman::profile {

/// This chooses the records to read. A part that is not set lets all through.
struct Selection {
    std::optional<store::ListId> list;
    std::string_view mode; ///< Reading only survival or daily rounds parses no other line.
};

/// A History is all that a player has stored, in any of their folders and in any copy that a sync
/// tool has left. Reading throws an Error if a file can't be read.
class History {
public:
    /// Migrates what earlier releases stored. For a dry run, that is only done in memory.
    explicit History(const Player& player, store::Commit commit = store::Commit::write);

    /// Passes each record to `use` once, in no particular order, with marks applied, and with its
    /// list and word named as they are now.
    void read(const Selection& only, const UseRecord& use) const;
    /// Returns the same records, oldest first.
    [[nodiscard]] Records records(const Selection& only = {}) const;

private:
    void read_stored(std::string_view holding, const UseRecord& use) const;

    os::Path home_;
    std::vector<os::Path> files_;
    Records unstored_; ///< Migration has found these, and has not written them.
};

/// Carries what releases 1.0 and 1.1 stored in a player's folder over to its history, and then
/// moves the old files to `migrated/`. It may be killed at any point, or run twice at once. It
/// returns the records that it could not store, or for a dry run did not, so that they still count.
Records migrate(const os::Path& home, const os::Path& folder, store::Commit commit);

/// Gives the record an id, adds it, and returns its key. Throws an Error if it can't be written.
RecordKey add_to_history(const Player& player, Record record);

/// Returns the keys of the records for which `test` is true, or of all.
Covered keys_of(const Records& records, const std::function<bool(const Record&)>& test = {});

void drop_keys(Records& records, const Covered& unwanted);
/// Adds the records of `more` that `records` lacks, and sorts them from the oldest.
void unite(Records& records, const Records& more);

/// Returns a function that gives a record the names that its list and word now have in `home`, and
/// then passes it on to `use`, after any echoes of it.
UseRecord with_current_names(const os::Path& home, UseRecord use);

} // namespace hangman::profile
