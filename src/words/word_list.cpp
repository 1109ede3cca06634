#include "hangman/words/word_list.hpp"

#include "hangman/text/identity.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/words/sections.hpp"
#include "hangman/words/word_table.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace hangman::words {

std::size_t count_filled_lines(std::string_view text) {
    const auto ends_line = [](unsigned char before, unsigned char byte) {
        return static_cast<std::uint32_t>(before > '\r') & static_cast<std::uint32_t>(byte <= '\r');
    };
    return text.empty() ? 0
                        : std::inner_product(text.begin(), text.end() - 1, text.begin() + 1,
                                             std::uint32_t{1}, std::plus(), ends_line);
}

std::vector<Index> indices_below(std::size_t size, std::size_t stride, std::size_t first) {
    std::vector<Index> indices((size + stride - 1 - first) / stride);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        indices[i] = static_cast<Index>(first + i * stride);
    }
    return indices;
}

std::vector<Index> even_sample(std::size_t size, std::size_t most) {
    constexpr std::uint32_t golden_ratio = 0x9E3779B9; // Its multiples spread most evenly.
    const std::size_t stride = sample_stride(size, most);
    std::vector<Index> sample = indices_below(size, stride);
    std::uint32_t place = 0; // It is a fraction of the stride, out of 2^32.
    for (Index& index : sample) {
        index += static_cast<Index>(std::min(stride, size - index) * std::uint64_t{place} >> 32);
        place += golden_ratio;
    }
    return sample;
}

WordList::WordList(std::string text)
    : text_(std::move(text)), own_letters_(own_letters_in(text_)),
      casing_(text::casing_for(own_letters_)) {
    const std::size_t most_entries = count_filled_lines(text_);
    starts_.reserve(most_entries);
    sizes_.reserve(most_entries);
    WordTable table([this](Index index) { return word(index); }, casing_, most_entries);
    SectionNumbers numbers(casing_);
    table.read_ahead(LineScanner(text_, casing_), [&](const FileLine& line) {
        if (line.parts.has_entry()) {
            add_line(line, table.insert(line.parts.word, line.fingerprint, size()),
                     numbers.current());
        } else if (numbers.follow(line) && numbers.current() > sections_.size()) {
            sections_.push_back({numbers.current_name()});
        } else if (line.parts.fault && ++skipped_count_ <= skipped_lines_kept) {
            first_skipped_.push_back({line.number, *line.parts.fault});
        }
    });
}

inline void WordList::add_line(const FileLine& line, Index entry, std::uint32_t section) {
    const auto start = static_cast<std::uint32_t>(line.parts.word.data() - text_.data());
    if (entry == size()) {
        starts_.push_back(start);
        sizes_.push_back({static_cast<std::uint16_t>(line.parts.word.size()),
                          static_cast<std::uint16_t>(line.cells)});
    }
    const bool is_top = section == SectionNumbers::top;
    const std::uint32_t first_start =
        is_top ? starts_[entry]
               : memberships_.try_emplace({entry, section - 1}, start).first->second;
    if (first_start != start) {
        duplicates_.push_back({start, first_start});
    } else if (is_top) {
        top_size_ = size();
    } else {
        sections_[section - 1].members.push_back({entry, start});
    }
}

Entry WordList::without_section(Index index) const {
    const std::string_view line = text::first_line(text().substr(starts_[index]));
    return line.size() == sizes_[index].bytes ? Entry{std::string(line)} : parse_line(line).entry();
}

Entry WordList::entry(Index index) const {
    Entry entry = without_section(index);
    for (Entry& line : in_each_section(index)) {
        if (line.clue == entry.clue ? entry.section.empty() : entry.clue.empty()) {
            entry.clue = std::move(line.clue);
            entry.section = std::move(line.section);
        }
    }
    return entry;
}

Entry WordList::entry(const Section& section, const Member& member) const {
    Entry entry = parse_line(text::first_line(text().substr(member.start))).entry();
    entry.section = section.name;
    return entry;
}

bool WordList::has_clue(Index index) const {
    const char next = text_[starts_[index] + sizes_[index].bytes];
    const bool may_have = (next != '\n' && next != '\r') || !sections_.empty();
    return may_have && !entry(index).clue.empty();
}

std::vector<Entry> WordList::in_each_section(Index index) const {
    std::vector<Entry> found;
    for (auto in = memberships_.lower_bound({index, 0});
         in != memberships_.end() && in->first.first == index; ++in) {
        found.push_back(entry(sections_[in->first.second], {index, in->second}));
    }
    return found;
}

void WordList::for_each_clue(const std::function<void(Index, const Entry&)>& use) const {
    for (Index index = 0; index < top_size_; ++index) {
        if (has_clue(index)) {
            use(index, without_section(index));
        }
    }
    for (const Section& section : sections_) {
        for (const Member& member : section.members) {
            if (const Entry line = entry(section, member); !line.clue.empty()) {
                use(member.entry, line);
            }
        }
    }
}

const Section* WordList::find_section(std::string_view name) const {
    const auto found = std::ranges::find_if(sections_, [&](const Section& section) {
        return text::is_same_entry(section.name, name, casing_);
    });
    return found == sections_.end() ? nullptr : &*found;
}

WordList WordList::only(const std::vector<const Section*>& chosen) const {
    std::string part = "# letters:" + own_letters_ + '\n';
    for (const Section& section : sections_) {
        if (std::ranges::count(chosen, &section) == 0) {
            continue;
        }
        part += format_heading(section.name) + '\n';
        for (const Member& member : section.members) {
            part.append(text::first_line(text().substr(member.start))) += '\n';
        }
    }
    return WordList(std::move(part));
}

} // namespace hangman::words
