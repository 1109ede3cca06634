#include "hangman/text/identity.hpp"

#include "hangman/text/utf8.hpp"

namespace hangman::text {
namespace {

bool takes_two_bytes(char32_t character) {
    return character >= 0x80 && character < 0x800;
}

bool is_plain(char32_t c) {
    constexpr char32_t greek_numeral_sign = 0x374; // The one letter here that NFC changes.
    return (is_letter(c) || is_digit(c) || c == U'\'' || c == U'-') && c != greek_numeral_sign;
}

/// Outside Turkic casing İ is not folded, because i is the lower case of I.
char32_t folded_for_identity(char32_t character, Casing casing) {
    return character == U'İ' && casing != Casing::turkic ? character : fold_case(character, casing);
}

/// The joiners and the variation selectors change how a word looks, so they count.
bool is_ignorable(char32_t c) {
    return is_invisible(c) && c != U'\u200C' && c != U'\u200D' && (c < 0xFE00 || c > 0xFE0F);
}

} // namespace

PlainWordReader::Table::Table(Casing casing) {
    for (char32_t c = 0; c < 0x800; ++c) {
        std::size_t place = c;
        if (takes_two_bytes(c)) {
            const std::size_t lead_byte = 0xC0 + (c >> 6);
            row_after[lead_byte] = static_cast<std::uint16_t>((c >> 6) * 256);
            folds[lead_byte] = lead;
            place = row_after[lead_byte] + 0x80 + (c & 0x3F);
        }
        const char32_t folded = is_plain(c) ? folded_for_identity(c, casing) : 0;
        if (folded < 0x800 && takes_two_bytes(folded) == takes_two_bytes(c)) {
            folds[place] = static_cast<char16_t>(folded);
        }
    }
}

PlainWordReader::PlainWordReader(Casing casing) {
    if (casing == Casing::turkic) {
        static const Table turkic(Casing::turkic);
        table_ = &turkic;
    } else {
        static const Table standard(Casing::standard);
        table_ = &standard;
    }
}

std::string identity(std::string_view text, Casing casing) {
    const std::string composed = compose(trim(without(text, is_ignorable)));
    std::string result;
    for (std::string_view rest = composed; !rest.empty();) {
        const char32_t character = next_char(rest);
        if (!is_space(character)) {
            append(result,
                   is_apostrophe(character) ? U'\'' : folded_for_identity(character, casing));
        } else if (!result.ends_with(' ')) {
            result += ' ';
        }
    }
    // A small letter may compose with a mark where its capital could not.
    return result == composed ? result : compose(result);
}

bool is_same_entry(std::string_view a, std::string_view b, Casing casing) {
    return a == b || identity(a, casing) == identity(b, casing);
}

Fingerprint fingerprint(std::string_view text, Casing casing) {
    if (const auto plain = PlainWordReader(casing).read(text); plain.bytes == text.size()) {
        return plain.fingerprint;
    }
    const std::string folded = identity(text, casing);
    std::uint64_t hash = PlainWordReader::start;
    for (std::string_view rest = folded; !rest.empty();) {
        const char32_t character = next_char(rest);
        if (takes_two_bytes(character)) {
            hash = PlainWordReader::mix(hash, PlainWordReader::lead);
        }
        hash = PlainWordReader::mix(hash, character);
    }
    return PlainWordReader::finish(hash);
}

} // namespace hangman::text
