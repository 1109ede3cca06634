#include "hangman/words/order.hpp"

#include "hangman/text/utf8.hpp"

#include <algorithm>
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

const std::string& Collator::key_of(char32_t character) {
    if (character >= keys_.size()) {
        keys_.resize(character + 1);
    }
    std::optional<std::string>& key = keys_[character];
    return key ? *key : key.emplace(sort_key_of(character, alphabet_));
}

void Collator::sort(std::span<Index> places,
                    const std::function<std::string_view(Index)>& word_at) {
    struct Keyed {
        std::uint32_t start;
        Index place;
    };
    std::string keys; // Each ends with a NUL. A string for each would take thrice the memory.
    std::vector<Keyed> keyed;
    keyed.reserve(places.size());
    for (const Index place : places) {
        keyed.push_back({static_cast<std::uint32_t>(keys.size()), place});
        const std::string word = text::compose(word_at(place));
        for (std::string_view rest = word; !rest.empty();) {
            for (const char byte : key_of(text::next_char(rest))) {
                keys += byte;
            }
        }
        keys += '\0';
    }
    std::ranges::stable_sort(keyed, [&](Keyed a, Keyed b) {
        const int order = std::strcmp(&keys[a.start], &keys[b.start]);
        return order != 0 ? order < 0 : word_at(a.place) < word_at(b.place);
    });
    std::ranges::transform(keyed, places.begin(), &Keyed::place);
}

bool is_naturally_before(std::string_view a, std::string_view b) {
    return std::pair(natural_key(a), a) < std::pair(natural_key(b), b);
}

} // namespace hangman::words
