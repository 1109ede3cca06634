#include "hangman/words/word_list.hpp"

#include "hangman/text/identity.hpp"
#include "hangman/words/line_scanner.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace hangman::words {
namespace {

/// Returns an upper bound on the number of non-empty lines.
std::size_t count_filled_lines(std::string_view text) {
    // A block is short enough to count in one byte, which lets the compiler take many at a time.
    constexpr std::size_t block = 240;
    std::size_t count = 1;
    for (std::size_t start = 1; start < text.size(); start += block) {
        const std::size_t end = std::min(start + block, text.size());
        unsigned char found = 0;
        for (std::size_t i = start; i < end; ++i) {
            const bool is_end = static_cast<unsigned char>(text[i]) <= '\r';
            const bool follows_text = static_cast<unsigned char>(text[i - 1]) > '\r';
            found = static_cast<unsigned char>(found + (is_end && follows_text ? 1 : 0));
        }
        count += found;
    }
    return count;
}

} // namespace

/// Appends the entries that the list doesn't hold yet. Its table has four bytes a slot: the entry's
/// number from 1, and as much of the fingerprint as fits above that.
class WordList::Builder {
public:
    Builder(WordList& list, std::size_t most_entries)
        : list_(list), slots_(most_entries + most_entries / 2 + 1),
          number_mask_(static_cast<std::uint32_t>(std::bit_ceil(most_entries + 1) - 1)) {
        list.starts_.reserve(most_entries);
        list.sizes_.reserve(most_entries);
    }

    /// Entries wait in a short queue while their slots are fetched: in a table larger than the
    /// cache, that wait is most of the time.
    void add(const FileLine& line) {
        const auto hash = static_cast<std::uint64_t>(line.fingerprint);
        Pending& pending = queue_[queued_];
        pending.slot = static_cast<std::uint32_t>((hash >> 32) * slots_.size() >> 32);
        pending.tag = static_cast<std::uint32_t>(hash) & ~number_mask_;
        pending.start = static_cast<std::uint32_t>(line.parts.word.data() - list_.text_.data());
        pending.size = {static_cast<std::uint16_t>(line.parts.word.size()),
                        static_cast<std::uint16_t>(line.cells)};
        __builtin_prefetch(&slots_[pending.slot]);
        if (++queued_ == queue_.size()) {
            flush();
        }
    }

    void flush() {
        for (std::size_t i = 0; i < queued_; ++i) {
            insert(queue_[i]);
        }
        queued_ = 0;
    }

private:
    struct Pending {
        std::uint32_t slot;
        std::uint32_t tag;
        std::uint32_t start;
        Size size;
    };

    void insert(const Pending& entry) {
        std::size_t slot = entry.slot;
        for (; slots_[slot] != 0; slot = slot + 1 == slots_.size() ? 0 : slot + 1) {
            if ((slots_[slot] & ~number_mask_) == entry.tag &&
                is_same(entry, (slots_[slot] & number_mask_) - 1)) {
                return;
            }
        }
        list_.starts_.push_back(entry.start);
        list_.sizes_.push_back(entry.size);
        slots_[slot] = entry.tag | list_.size();
    }

    [[nodiscard]] bool is_same(const Pending& entry, Index index) const {
        return text::is_same_entry(list_.text().substr(entry.start, entry.size.bytes),
                                   list_.word(index), list_.casing_);
    }

    WordList& list_;
    std::vector<std::uint32_t> slots_;
    std::uint32_t number_mask_;
    std::array<Pending, 64> queue_{};
    std::size_t queued_ = 0;
};

WordList::WordList(std::string text)
    : text_(std::move(text)), own_letters_(own_letters_in(text_)),
      casing_(text::casing_for(own_letters_)) {
    Builder builder(*this, count_filled_lines(text_));
    for (LineScanner lines(text_, casing_); lines.next();) {
        const FileLine& line = lines.line();
        if (line.parts.has_entry()) {
            builder.add(line);
        } else if (line.parts.fault && ++skipped_count_ <= skipped_lines_kept) {
            first_skipped_.push_back({line.number, *line.parts.fault});
        }
    }
    builder.flush();
}

Entry WordList::entry(Index index) const {
    const std::string_view line = first_line(text().substr(starts_[index]));
    return line.size() == sizes_[index].bytes ? Entry{std::string(line), {}}
                                              : parse_line(line).entry();
}

} // namespace hangman::words
