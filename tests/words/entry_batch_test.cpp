#include "hangman/words/entry_batch.hpp"

#include <doctest/doctest.h>

using namespace hangman::words;

TEST_CASE("a batch gives back each entry with its own clue and section") {
    const std::initializer_list<Entry> entries{
        {"cat"}, {"dog", "loud", "Pets"}, {"", "", "Pets"}, {"emu", "", "Birds"}, {"fox", "red"}};
    EntryBatch batch(entries);
    REQUIRE(batch.size() == entries.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        CHECK(copy_of(batch[i]) == std::data(entries)[i]);
    }
    batch.put_all_in("All");
    CHECK(batch[0].section == "All");
    CHECK(batch[4] == EntryView{"fox", "red", "All"});
}
