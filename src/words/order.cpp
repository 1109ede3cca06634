#include "hangman/words/order.hpp"

#include "hangman/text/utf8.hpp"
#include "hangman/words/sort.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace hangman::words {
namespace {

std::string sort_key_of(char32_t character, const text::Alphabet& alphabet) {
    const text::Glyph glyph = alphabet.split(text::to_utf8({&character, 1})).front();
    if (!glyph.is_cell()) {
        return text::is_mark(character) || text::is_invisible(character) ? "" : " ";
    }
    if (std::ranges::count(alphabet.own_letters(), glyph.key) > 0) {
        return text::Alphabet().split(glyph.key.text).front().key.text + "\xFF";
    }
    return glyph.spelled();
}

/// Sorts stably. Most lists are nearly in order, so two halves are merged only where they overlap,
/// which spares most of the comparisons that std::stable_sort makes.
template <typename Item>
void merge_sort(std::span<Item> items, const auto& is_before) {
    if (items.size() <= 64) {
        return void(std::ranges::stable_sort(items, is_before));
    }
    const auto left = items.first(items.size() / 2);
    const auto right = items.subspan(left.size());
    merge_sort(left, is_before);
    merge_sort(right, is_before);
    std::inplace_merge(std::ranges::upper_bound(left, right.front(), is_before), right.begin(),
                       std::ranges::lower_bound(right, left.back(), is_before), is_before);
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
        key += text::plain_spelling(name.substr(0, size));
        name.remove_prefix(size);
    }
    return key;
}

} // namespace

Collator::Collator(std::string_view own_letters)
    : alphabet_(own_letters, text::Accents::lenient), one_byte_keys_([&](char32_t character) {
          const std::string key = character < U' ' ? "" : sort_key_of(character, alphabet_);
          return key.size() == 1 ? static_cast<char32_t>(key[0]) : 0;
      }) {}

void Collator::append_key(std::string_view word, std::string& keys) {
    std::array<char, longest_entry + 1> key;
    std::size_t size = 0;
    bool is_folded = word.size() <= longest_entry;
    for (std::size_t row = 0; const char c : word.substr(0, longest_entry)) {
        const auto byte = static_cast<unsigned char>(c);
        const char16_t folded = one_byte_keys_.folds[row + byte];
        key[size] = static_cast<char>(folded);
        size += folded == text::FoldTable::lead ? 0 : 1;
        is_folded &= folded != 0;
        row = one_byte_keys_.row_after[byte];
    }
    keys.append(key.data(), is_folded ? size : 0);
    for (const char32_t character : is_folded ? U"" : text::to_chars(text::compose(word))) {
        const auto [known, is_new] = other_keys_.try_emplace(character);
        keys += is_new ? known->second = sort_key_of(character, alphabet_) : known->second;
    }
    keys += '\0';
}

void Collator::sort(std::span<Index> places,
                    const std::function<std::string_view(Index)>& word_at) {
    struct Keyed {
        std::uint32_t start;
        Index place;
    };
    std::string keys; // A string for each key would take thrice the memory.
    std::vector<Keyed> keyed;
    keyed.reserve(places.size());
    keys.reserve(places.size() * 16);
    for (const Index place : places) {
        keyed.push_back({static_cast<std::uint32_t>(keys.size()), place});
        append_key(word_at(place), keys);
    }
    merge_sort(std::span(keyed), [&](Keyed a, Keyed b) {
        const int order = std::strcmp(&keys[a.start], &keys[b.start]);
        return order != 0 ? order < 0 : word_at(a.place) < word_at(b.place);
    });
    std::ranges::transform(keyed, places.begin(), &Keyed::place);
}

std::vector<Index> sorted_places(std::size_t size,
                                 const std::function<bool(Index, Index)>& is_before) {
    std::vector<Index> places = indices_below(size);
    std::ranges::stable_sort(places, std::ref(is_before));
    return places;
}

bool is_naturally_before(std::string_view a, std::string_view b) {
    return std::pair(natural_key(a), a) < std::pair(natural_key(b), b);
}

} // namespace hangman::words
