#include "hangman/text/identity.hpp"

#include "hangman/text/utf8.hpp"

namespace hangman::text {

PlainWordReader::Folds PlainWordReader::make_folds(Casing casing) {
    constexpr char32_t greek_numeral_sign = 0x374; // The one letter here that NFC changes.
    Folds folds{};
    for (char32_t c = 0; c < folds.size(); ++c) {
        if ((is_letter(c) || is_digit(c) || c == U'\'' || c == U'-') && c != greek_numeral_sign) {
            // Outside Turkic casing, İ has no small letter of its own: i is that of I.
            const bool stays = c == U'İ' && casing != Casing::turkic;
            const char32_t folded = stays ? c : fold_case(c, casing);
            folds[c] = folded < folds.size() ? static_cast<char16_t>(folded) : u'\0';
        }
    }
    return folds;
}

PlainWordReader::PlainWordReader(Casing casing) {
    if (casing == Casing::turkic) {
        static const Folds turkic = make_folds(Casing::turkic);
        folds_ = &turkic;
    } else {
        static const Folds standard = make_folds(Casing::standard);
        folds_ = &standard;
    }
}

std::string identity(std::string_view text, Casing casing) {
    const auto& folds = *PlainWordReader(casing).folds_;
    const std::string composed = compose(trim(text));
    std::string result;
    for (std::string_view rest = composed; !rest.empty();) {
        const char32_t character = next_char(rest);
        if (character < folds.size() && folds[character] != 0) {
            append(result, folds[character]);
        } else if (!is_space(character)) {
            append(result, is_apostrophe(character) ? U'\'' : fold_case(character, casing));
        } else if (!result.ends_with(' ')) {
            result += ' ';
        }
    }
    // A small letter may compose with a mark where its capital could not.
    return result == composed ? result : compose(result);
}

Fingerprint fingerprint(std::string_view text, Casing casing) {
    if (const auto plain = PlainWordReader(casing).read(text); plain.bytes == text.size()) {
        return plain.fingerprint;
    }
    const std::string folded = identity(text, casing);
    std::uint64_t hash = PlainWordReader::start;
    for (std::string_view rest = folded; !rest.empty();) {
        hash = PlainWordReader::mix(hash, next_char(rest));
    }
    return PlainWordReader::finish(hash);
}

} // namespace hangman::text
