#include "hangman/solver/vocabulary.hpp"

#include "hangman/text/lines.hpp"
#include "hangman/text/script.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <bit>

namespace hangman::solver {
namespace {

bool is_mostly_latin(const words::WordList& list) {
    int lead = 0;
    for (const words::Index i : words::even_sample(list.size(), 200)) {
        const bool is_other = text::any_char(list.word(i), [](char32_t c) {
            return text::is_letter(c) && text::script_of(c) != text::Script::latin;
        });
        lead += is_other ? -1 : 1;
    }
    return lead > 0;
}

/// Returns the dictionary's words that have only the letters a to z, sorted.
std::vector<std::string_view> lower_case_words(std::string_view dictionary) {
    std::vector<std::string_view> found;
    while (!dictionary.empty()) {
        const std::string_view line = text::take_line(dictionary);
        if (!line.empty() &&
            std::ranges::all_of(line, [](char c) { return c >= 'a' && c <= 'z'; })) {
            found.push_back(line);
        }
    }
    std::ranges::stable_sort(found);
    return found;
}

/// A word weighs more the more words it starts. A dictionary does not say which words are common,
/// but a common one starts many others.
std::uint8_t weight_of(std::string_view word, const std::vector<std::string_view>& sorted) {
    constexpr unsigned largest_family = 16;
    unsigned family = 0;
    for (auto other = std::ranges::lower_bound(sorted, word);
         other != sorted.end() && other->starts_with(word) && family < largest_family; ++other) {
        ++family;
    }
    return static_cast<std::uint8_t>(std::bit_width(std::max(family, 1U)));
}

} // namespace

std::optional<Vocabulary> with_dictionary(const words::WordList& list,
                                          std::string_view dictionary) {
    const std::vector<std::string_view> sorted = lower_case_words(dictionary);
    if (sorted.empty() || !is_mostly_latin(list)) {
        return std::nullopt;
    }
    std::string text(list.text());
    for (const std::string_view word : sorted) {
        text.append("\n").append(word);
    }
    Vocabulary all{words::WordList(std::move(text))};
    // The shorter the list, the more each of its entries weighs, so that the dictionary does not
    // outweigh them.
    const std::size_t own_weight = std::clamp<std::size_t>(sorted.size() / list.size() / 7, 2, 50);
    all.weights.assign(list.size(), static_cast<std::uint8_t>(own_weight));
    for (words::Index index = list.size(); index < all.words.size(); ++index) {
        all.weights.push_back(weight_of(all.words.word(index), sorted));
    }
    return all;
}

} // namespace hangman::solver
