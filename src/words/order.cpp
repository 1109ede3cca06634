#include "hangman/words/order.hpp"

#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <unordered_map>

namespace hangman::words {
namespace {

/// Returns what a character counts as when entries are compared byte by byte.
std::string sort_key_of(char32_t character, const text::Alphabet& alphabet) {
    const text::Glyph glyph = alphabet.split(text::to_utf8({&character, 1})).front();
    if (!glyph.is_cell()) {
        return text::is_mark(character) || text::is_invisible(character) ? "" : " ";
    }
    if (std::ranges::count(alphabet.own_letters(), glyph.key) > 0) {
        return text::Alphabet().split(glyph.key.text).front().key.text + "\xFF";
    }
    return glyph.spelling.empty() ? glyph.key.text : glyph.spelling;
}

/// Pads each number to one width, so that it compares as text.
std::string natural_key(std::string_view name) {
    constexpr std::size_t width = 20;
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        const std::size_t size =
            digits > 0 ? digits : std::min(name.find_first_of("0123456789"), name.size());
        key.append(digits > 0 && digits < width ? width - digits : 0, '0');
        key += text::lower(name.substr(0, size));
        name.remove_prefix(size);
    }
    return key;
}

} // namespace

void sort_alphabetically(const WordList& list, std::vector<Index>& entries) {
    const text::Alphabet alphabet = list.alphabet(text::Accents::lenient);
    std::unordered_map<char32_t, std::string> known;
    std::vector<std::pair<std::string, Index>> keyed;
    keyed.reserve(entries.size());
    for (const Index index : entries) {
        std::string key;
        for (const char32_t character : text::to_chars(text::compose(list.word(index)))) {
            const auto [slot, is_new] = known.try_emplace(character);
            key += is_new ? slot->second = sort_key_of(character, alphabet) : slot->second;
        }
        keyed.emplace_back(std::move(key), index);
    }
    std::ranges::sort(keyed, [&](const auto& a, const auto& b) {
        const int order = a.first.compare(b.first);
        return order != 0 ? order < 0 : list.word(a.second) < list.word(b.second);
    });
    std::ranges::transform(keyed, entries.begin(), [](const auto& entry) { return entry.second; });
}

bool is_naturally_before(std::string_view a, std::string_view b) {
    return std::pair(natural_key(a), a) < std::pair(natural_key(b), b);
}

} // namespace hangman::words
