#pragma once

#include "hangman/text/alphabet.hpp"
#include "hangman/words/entry.hpp"
#include "hangman/words/grammar.hpp"
#include "hangman/words/line_scanner.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hangman::words {

/// The place of an entry in its list.
using Index = std::uint32_t;

/// Returns `first`, `first + stride` and so on, as long as they are below `size`. `first` must be
/// below `stride`.
std::vector<Index> indices_below(std::size_t size, std::size_t stride = 1, std::size_t first = 0);

/// Returns the stride that takes an even sample of at most `most` out of `size`.
constexpr std::size_t sample_stride(std::size_t size, std::size_t most) {
    return size / most + 1;
}

/// Returns an even sample of at most `most` of the indices below `size`. It has one from each
/// stride, but at a varying place in that, or of lines that take turns it would have only one kind.
std::vector<Index> even_sample(std::size_t size, std::size_t most);

/// Returns an upper bound on the number of non-empty lines.
std::size_t count_filled_lines(std::string_view text);

struct SkippedLine {
    std::size_t number;
    Fault fault;
};

/// An entry's first line in one section. Its clue may differ from that in another.
struct Member {
    Index entry;
    std::uint32_t start;
};

/// A line whose entry an earlier line of the same section has, by where their words start.
struct Duplicate {
    std::uint32_t start;
    std::uint32_t first_start;
};

struct Section {
    std::string name;
    std::vector<Member> members; ///< In file order.
};

/// The distinct entries of a word file, in file order. It stores the file's text and an offset per
/// entry, so millions of words load quickly and take little memory. A plain word is folded,
/// measured and hashed in the pass that finds its end, and only other words go through utf8proc.
class WordList {
public:
    /// How many skipped lines `first_skipped` keeps.
    static constexpr std::size_t skipped_lines_kept = 3;

    WordList() = default;
    /// `text` is a word file in UTF-8, under 4 GiB.
    explicit WordList(std::string text);

    [[nodiscard]] Index size() const { return static_cast<Index>(starts_.size()); }
    [[nodiscard]] bool empty() const { return starts_.empty(); }

    [[nodiscard]] std::string_view word(Index index) const {
        return std::string_view(text_).substr(starts_[index], sizes_[index].bytes);
    }
    /// Returns the entry as its first line has it.
    [[nodiscard]] Entry without_section(Index index) const;
    /// Returns the entry as a game deals it: with the first clue that any of its lines has, and the
    /// first section that gives it that clue.
    [[nodiscard]] Entry entry(Index index) const;
    [[nodiscard]] Entry entry(const Section& section, const Member& member) const;
    [[nodiscard]] bool has_clue(Index index) const;
    /// Returns how many letters and digits there are to find.
    [[nodiscard]] std::size_t cells(Index index) const { return sizes_[index].cells; }

    /// Returns the rules for this list's letters, including its `# letters:` comments.
    [[nodiscard]] text::Alphabet alphabet(text::Accents accents) const {
        return {own_letters_, accents};
    }
    [[nodiscard]] text::Casing casing() const { return casing_; }

    /// Returns the sections in file order. A file with no heading has none.
    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    /// Returns the entry as it stands in each section that has it.
    [[nodiscard]] std::vector<Entry> in_each_section(Index index) const;
    /// Calls `use` for each line with a clue, as a word may have another in each section.
    void for_each_clue(const std::function<void(Index, const Entry&)>& use) const;
    /// Returns null if there is no such section.
    [[nodiscard]] const Section* find_section(std::string_view name) const;
    /// The entries below this index stand above the first heading.
    [[nodiscard]] Index top_size() const { return top_size_; }
    /// Returns a list of those sections alone, with the same alphabet.
    [[nodiscard]] WordList only(const std::vector<const Section*>& chosen) const;

    /// Returns the duplicate lines in file order.
    [[nodiscard]] const std::vector<Duplicate>& duplicates() const { return duplicates_; }
    [[nodiscard]] std::size_t skipped_count() const { return skipped_count_; }
    [[nodiscard]] const std::vector<SkippedLine>& first_skipped() const { return first_skipped_; }

    [[nodiscard]] std::string_view text() const { return text_; }

    /// Whether the list was read from another format, so that its headings are not lines of the
    /// user's file.
    bool has_added_headings = false;

private:
    struct Size {
        std::uint16_t bytes;
        std::uint16_t cells;
    };

    /// Records a line of `entry`, which is new if it equals the size. Sections count from 1.
    void add_line(const FileLine& line, Index entry, std::uint32_t section);

    std::string text_;
    std::string own_letters_;
    text::Casing casing_ = text::Casing::standard;
    std::vector<std::uint32_t> starts_;
    std::vector<Size> sizes_;
    std::vector<Section> sections_;
    /// Maps an entry and the place of a section that has it to the start of its line there.
    std::map<std::pair<Index, std::uint32_t>, std::uint32_t> memberships_;
    Index top_size_ = 0;
    std::vector<Duplicate> duplicates_;
    std::size_t skipped_count_ = 0;
    std::vector<SkippedLine> first_skipped_;
};

} // namespace hangman::words
