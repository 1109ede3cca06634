#include "hangman/words/entry_batch.hpp"

#include <iterator>
#include <new>

namespace hangman::words {

EntryBatch::EntryBatch(std::initializer_list<Entry> entries) {
    for (const Entry& entry : entries) {
        push_back(entry);
    }
}

void EntryBatch::reserve(std::size_t entries, std::size_t bytes) {
    ends_.reserve(entries);
    text_.reserve(bytes);
}

void EntryBatch::push_back(const EntryView& entry) {
    const std::size_t word_end = text_.size() + entry.word.size();
    if (word_end + entry.clue.size() > UINT32_MAX) {
        throw std::bad_alloc();
    }
    if (entry.section != section(size())) {
        sections_[size()] = entry.section;
    }
    text_ += entry.word;
    if (!entry.clue.empty()) { // The call would be a good part of the cost of a bare word.
        text_ += entry.clue;
    }
    ends_.push_back(
        {static_cast<std::uint32_t>(word_end), static_cast<std::uint32_t>(text_.size())});
}

} // namespace hangman::words
