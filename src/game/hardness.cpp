#include "hangman/game/hardness.hpp"

#include "hangman/text/utf8.hpp"
#include "hangman/words/sort.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangman::game {
namespace {

/// Counts the characters of a sample of the list. A player does not know the list, so a short one
/// must not decide which letters are common. The counts therefore start from those of ordinary
/// text, which weigh as much as about a hundred words.
std::map<char32_t, std::size_t> letter_counts(const words::WordList& list) {
    constexpr words::Index sample_size = 400;
    std::map<char32_t, std::size_t> counts;
    for (const std::u32string_view commonest_first :
         {U"earotinlscuhpmdgbykfwvzjqx", U"оаеинртслквпмудяызбгьчйхжшюцщфэъ",
          U"αοιετσνηρκυμπλωδγχθφβξζψ"}) {
        for (std::size_t after = commonest_first.size(); const char32_t letter : commonest_first) {
            counts[letter] = after * after / 10;
            --after;
        }
    }
    // The stride is fixed, as another sample would change the points that a word has always had.
    const std::size_t stride = words::sample_stride(list.size(), sample_size);
    for (const words::Index i : words::indices_below(list.size(), stride)) {
        for (const char32_t character : text::to_chars(text::without_notes(list.word(i)))) {
            ++counts[character];
        }
    }
    return counts;
}

} // namespace

Hardness::Hardness(const words::WordList& list, const text::Alphabet& alphabet) {
    std::map<text::Letter, std::size_t> counts;
    for (const auto& [character, count] : letter_counts(list)) {
        const text::Glyph glyph = alphabet.split(text::to_utf8({&character, 1})).front();
        if (glyph.kind != text::GlyphKind::letter) {
            continue;
        }
        for (const text::Letter& letter : glyph.letters()) {
            counts[letter] += count;
        }
    }
    std::vector<std::pair<text::Letter, std::size_t>> letters(counts.begin(), counts.end());
    words::sort_by(letters, std::greater(), [](const auto& pair) { return pair.second; });
    for (const auto& [letter, count] : letters) {
        ranks_[letter] = script_sizes_[letter.script()]++;
    }
}

std::size_t Hardness::rank_of(const text::Letter& letter) const {
    constexpr std::size_t rank_of_a_digit = 10;
    if (const auto known = ranks_.find(letter); known != ranks_.end()) {
        return known->second;
    }
    const auto script = script_sizes_.find(letter.script());
    return letter.is_digit() || script == script_sizes_.end() ? rank_of_a_digit : script->second;
}

double Hardness::expected_misses(const Puzzle& puzzle) const {
    // The player is as likely to know the word after one cell as after any number up to this.
    constexpr std::size_t most_cells_needed = 6;
    std::vector<std::size_t> ranks;
    for (const text::Glyph& glyph : puzzle.glyphs()) {
        if (glyph.is_cell()) {
            std::ranges::transform(glyph.letters(), std::back_inserter(ranks),
                                   [&](const text::Letter& letter) { return rank_of(letter); });
        }
    }
    std::ranges::sort(ranks);
    std::size_t hits = 0;
    std::size_t misses = 0;
    std::size_t total = 0;
    for (std::size_t cell = 0; cell < most_cells_needed; ++cell) {
        if (cell < ranks.size() && (cell == 0 || ranks[cell] != ranks[cell - 1])) {
            misses = ranks[cell] - hits++;
        }
        total += misses;
    }
    return static_cast<double>(total) / most_cells_needed;
}

int Hardness::level(const Puzzle& puzzle) const {
    constexpr double levels_a_miss = 0.75;
    return static_cast<int>(
        std::min(1 + std::round(expected_misses(puzzle) * levels_a_miss), 10.0));
}

} // namespace hangman::game
