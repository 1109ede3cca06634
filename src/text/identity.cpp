#include "hangman/text/identity.hpp"

#include "hangman/text/utf8.hpp"

namespace hangman::text {
namespace {

bool takes_two_bytes(char32_t character) {
    return character >= 0x80 && character < 0x800;
}

/// Outside Turkic casing İ is not folded, because i is the lower case of I.
char32_t folded_for_identity(char32_t character, Casing casing) {
    return character == U'İ' && casing != Casing::turkic ? character : fold_case(character, casing);
}

/// Invisible characters are ignored, except for the joiners and the variation selectors, which
/// change how a word looks.
bool is_ignorable(char32_t c) {
    return is_invisible(c) && c != U'\u200C' && c != U'\u200D' && (c < 0xFE00 || c > 0xFE0F);
}

FoldTable plain_word_table(Casing casing) {
    return FoldTable([&](char32_t c) {
        constexpr char32_t greek_numeral_sign =
            0x374; // It is the one letter here that NFC changes.
        const bool is_plain = (is_cell(c) || c == U'\'' || c == U'-') && c != greek_numeral_sign;
        // A fingerprint counts the lead byte of each pair, so folding must not change the size.
        const char32_t folded = folded_for_identity(c, casing);
        return is_plain && takes_two_bytes(folded) == takes_two_bytes(c) ? folded : 0;
    });
}

} // namespace

FoldTable::FoldTable(const std::function<char32_t(char32_t)>& fold) {
    for (char32_t c = 0; c < 0x800; ++c) {
        std::size_t place = c;
        if (takes_two_bytes(c)) {
            const std::size_t lead_byte = 0xC0 + (c >> 6);
            row_after[lead_byte] = static_cast<std::uint16_t>((c >> 6) * 256);
            folds[lead_byte] = lead;
            place = row_after[lead_byte] + 0x80 + (c & 0x3F);
        }
        const char32_t folded = fold(c);
        folds[place] = static_cast<char16_t>(folded < 0x800 ? folded : 0);
    }
}

PlainWordReader::PlainWordReader(Casing casing) {
    static const std::array tables{plain_word_table(Casing::standard),
                                   plain_word_table(Casing::turkic)};
    table_ = &tables[casing == Casing::turkic ? 1 : 0];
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
    // The result is composed again, since a small letter may compose with a mark where its capital
    // could not.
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
            hash = PlainWordReader::mix(hash, FoldTable::lead);
        }
        hash = PlainWordReader::mix(hash, character);
    }
    return PlainWordReader::finish(hash);
}

} // namespace hangman::text
