#include "hangman/words/entry_batch.hpp"

#include <algorithm>
#include <new>

namespace hangman::words {
namespace {

/// Returns the buffer's new size.
std::uint32_t append_within_limit(std::string& buffer, std::string_view text) {
    if (buffer.size() + text.size() > UINT32_MAX) {
        throw std::bad_alloc();
    }
    return static_cast<std::uint32_t>(buffer.append(text).size());
}

} // namespace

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
    if (entry.section != section_of(size())) {
        runs_.push_back({static_cast<std::uint32_t>(size()),
                         append_within_limit(section_names_, entry.section)});
    }
    ends_.push_back(
        {append_within_limit(text_, entry.word), append_within_limit(text_, entry.clue)});
}

void EntryBatch::put_all_in(std::string_view section) {
    section_names_.clear();
    runs_ = {{0, append_within_limit(section_names_, section)}};
}

EntryView EntryBatch::operator[](std::size_t index) const {
    const Ends& ends = ends_[index];
    return {word(index), {text_.data() + ends.word, ends.clue - ends.word}, section_of(index)};
}

std::string_view EntryBatch::section_of(std::size_t index) const {
    const auto after = std::ranges::upper_bound(runs_, index, {}, &Run::first);
    if (after == runs_.begin()) {
        return {};
    }
    const std::uint32_t start = after - 1 == runs_.begin() ? 0 : (after - 2)->name_end;
    return {section_names_.data() + start, (after - 1)->name_end - start};
}

} // namespace hangman::words
