#include "hangman/text/decodings.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/encoding.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace hangman::text {
namespace {

// Windows' own code pages for East Asia are wider than the standards behind them.
constexpr std::array common_encodings{
    "Windows-1252", "Windows-1250", "Windows-1251", "Windows-1253", "Windows-1254",
    "Windows-1255", "Windows-1256", "Windows-1257", "Windows-1258", "CP874",
    "CP932",        "GB18030",      "CP949",        "CP950",        "CP850",
    "CP437",        "CP852",        "CP866",        "Macintosh",    "Mac-CentralEurope",
    "MacCyrillic",  "KOI8-U",       "UTF-16LE",     "UTF-16BE"};

struct TellingWords {
    std::string encoding;
    std::vector<std::string> words;
};

/// Returns each valid word that has a character beyond ASCII which no earlier word had, or else the
/// first line. Two code pages give the same text if they give the same such words.
std::vector<std::string> telling_words(std::string_view text) {
    constexpr std::size_t most = 128; // A code page has no more such characters.
    std::vector<std::string> words;
    std::vector<bool> is_seen(bad_byte + 1);
    for (std::string_view rest = text; !rest.empty() && words.size() < most;) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,;|"));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        if (any_char(word, [&](char32_t c) { return c >= 0x80 && !is_seen[c]; }) &&
            is_utf8_text(word)) {
            words.emplace_back(word);
            std::ranges::for_each(to_chars(word), [&](char32_t c) { is_seen[c] = true; });
        }
    }
    const std::string first(first_line(text));
    return words.empty() ? std::vector{is_utf8_text(first) ? first : "..."} : words;
}

/// Returns none unless the encoding makes text of all the bytes.
std::vector<std::string> telling_words_in(const std::string& bytes, const char* encoding) try {
    const std::string text = decode(bytes, {encoding});
    const bool is_text =
        text.find('\xFF') == std::string::npos && count_odd_controls(text) * 20 <= text.size();
    return is_text ? telling_words(text) : std::vector<std::string>();
} catch (const UnknownEncoding&) {
    return {}; // Systems differ in the code pages that they have.
}

/// Returns the places of the words to show: the first few, and the first in which each pair of
/// decodings differs.
std::set<std::size_t> places_to_show(const std::vector<TellingWords>& all) {
    std::set<std::size_t> places{0, 1, 2};
    for (const TellingWords& one : all) {
        for (const TellingWords& other : all) {
            if (const auto unlike = std::ranges::mismatch(one.words, other.words).in1;
                unlike != one.words.end()) {
                places.insert(static_cast<std::size_t>(unlike - one.words.begin()));
            }
        }
    }
    return places;
}

} // namespace

std::size_t count_odd_controls(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](unsigned char byte) {
        return byte < '\a' || (byte > '\r' && byte < ' ' && byte != '\x1B');
    }));
}

std::vector<Decoding> possible_decodings(const std::string& bytes) {
    std::vector<TellingWords> all;
    for (const char* name : common_encodings) {
        TellingWords found{name, telling_words_in(bytes, name)};
        if (!found.words.empty() &&
            std::ranges::count(all, found.words, &TellingWords::words) == 0) {
            all.push_back(std::move(found));
        }
    }
    all.push_back({"UTF-8", telling_words(bytes)});
    const std::set<std::size_t> places = places_to_show(all);
    std::vector<Decoding> decodings;
    for (const auto& [name, words] : all) {
        std::vector<std::string> shown;
        for (auto place = places.begin(); place != places.lower_bound(words.size()); ++place) {
            shown.push_back(shorten(printable(words[*place]), 30));
        }
        decodings.push_back({name, join(shown, ", ")});
    }
    return decodings;
}

} // namespace hangman::text
