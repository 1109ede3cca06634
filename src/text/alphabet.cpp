#include "hangman/text/alphabet.hpp"

#include "hangman/text/hangul.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/script.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>

namespace hangman::text {
namespace {

struct PlainForm {
    char32_t letter;
    std::string_view key;
    std::string_view spelling;
};

// Letters that Unicode doesn't decompose, and what a plain keyboard types for them.
constexpr auto plain_forms = std::to_array<PlainForm>({
    {U'ø', "o", ""},
    {U'ł', "l", ""},
    {U'đ', "d", ""},
    {U'ð', "d", ""},
    {U'ı', "i", ""},
    {U'ə', "e", ""},
    {U'þ', "t", ""},
    {U'ħ', "h", ""},
    {U'ŧ', "t", ""},
    {U'ß', "s", "ss"},
    {U'æ', "a", "ae"},
    {U'œ', "o", "oe"},
    {U'\u0671', "\u0627", ""},             // Alef with wasla.
    {U'\u0672', "\u0627", ""},             // Alef with a wavy hamza above.
    {U'\u0673', "\u0627", ""},             // The same, below.
    {U'\u06D5', "\u0647", ""},             // What the Persian heh with a hamza decomposes to.
    {U'\u05F0', "\u05D5", "\u05D5\u05D5"}, // The three Yiddish ligatures.
    {U'\u05F1', "\u05D5", "\u05D5\u05D9"},
    {U'\u05F2', "\u05D9", "\u05D9\u05D9"},
});

// Shapes of one letter that Unicode does not link: Hebrew's final forms, and the Persian kaf and
// yeh. They are not accents, so they are one guess under strict accents too.
constexpr auto letter_variants = std::to_array<std::pair<char32_t, char32_t>>({
    {U'\u05DA', U'\u05DB'}, // kaf
    {U'\u05DD', U'\u05DE'}, // mem
    {U'\u05DF', U'\u05E0'}, // nun
    {U'\u05E3', U'\u05E4'}, // pe
    {U'\u05E5', U'\u05E6'}, // tsadi
    {U'\u06A9', U'\u0643'}, // kaf
    {U'\u06CC', U'\u064A'}, // yeh
});

std::string without_case(std::string_view glyph, Casing casing) {
    std::string folded;
    while (!glyph.empty()) {
        if (const char32_t character = next_char(glyph); !is_invisible(character)) {
            append(folded, fold_case(character, casing));
        }
    }
    return folded.size() == 1 ? folded : compose(folded);
}

/// Unicode has the katakana from ァ to ヶ this far after their hiragana.
constexpr char32_t katakana_offset = U'ァ' - U'ぁ';

/// Returns a kana as hiragana, whatever its width. Unlike other marks, those of voicing count.
std::string to_hiragana(std::string_view kana) {
    std::u32string letters = decompose(kana);
    for (char32_t& letter : letters) {
        letter -= letter >= U'ァ' && letter <= U'ヶ' ? katakana_offset : 0;
    }
    return compose(to_utf8(letters));
}

GlyphKind kind_of(char32_t character) {
    if (is_letter(character)) {
        return GlyphKind::letter;
    }
    if (is_digit(character)) {
        return GlyphKind::digit;
    }
    return is_space(character) || character == U'_' ? GlyphKind::gap : GlyphKind::sign;
}

/// Whether `whole` is `part` with perhaps more marks, as ế is ê. Both are decomposed.
bool extends(const std::u32string& whole, const std::u32string& part) {
    return whole.front() == part.front() && std::ranges::all_of(part, [&](char32_t mark) {
               return whole.find(mark) != std::u32string::npos;
           });
}

} // namespace

bool is_all_jamo(std::span<const Glyph> glyphs) {
    return std::ranges::all_of(glyphs,
                               [](const Glyph& glyph) { return is_jamo(first_char(glyph.text)); });
}

std::string to_katakana(std::string_view text) {
    std::u32string letters = to_chars(text);
    for (char32_t& letter : letters) {
        letter += letter >= U'ぁ' && letter <= U'ゖ' ? katakana_offset : 0;
    }
    return to_utf8(letters);
}

std::string plain_spelling(std::string_view text) {
    return is_ascii(text) ? lower(text) : join(Alphabet().split(text), "", [](const Glyph& glyph) {
        return glyph.is_cell() ? glyph.spelled() : glyph.text;
    });
}

Casing casing_for(std::string_view own_letters) {
    return own_letters.find("ı") == std::string_view::npos ? Casing::standard : Casing::turkic;
}

Alphabet::Alphabet(std::string_view own_letters, Accents accents)
    : accents_(accents), casing_(casing_for(own_letters)) {
    for (const Glyph& glyph : split(own_letters)) {
        if (std::string letter = without_case(glyph.text, casing_);
            glyph.kind == GlyphKind::letter && !is_ascii(letter)) {
            own_letters_.push_back({std::move(letter)});
        }
    }
}

std::vector<Glyph> Alphabet::split(std::string_view text) const {
    const std::string composed = compose(text);
    std::vector<Glyph> glyphs;
    glyphs.reserve(composed.size());
    for (std::string_view rest = composed; !rest.empty();) {
        Glyph& glyph = glyphs.emplace_back();
        glyph.text = take_cluster(rest);
        glyph.kind = kind_of(first_char(glyph.text));
        if (glyph.is_cell()) {
            set_keys(glyph);
        }
    }
    return glyphs;
}

Alphabet Alphabet::strictly() const {
    Alphabet strict = *this;
    strict.accents_ = Accents::strict;
    return strict;
}

bool Alphabet::is_own(const std::string& letter) const {
    return std::ranges::count(own_letters_, letter, &Letter::text) > 0;
}

void Alphabet::set_keys(Glyph& glyph) const {
    std::string& key = glyph.key.text;
    key = without_case(glyph.text, casing_);
    if (key.size() == 1 || is_own(key)) {
        glyph.base = glyph.key;
        return;
    }
    if (accents_ == Accents::lenient) {
        fold_accents(glyph);
    }
    fold_variant(key);
    append(glyph.base.text, first_char(key));
    // A ligature has its letters for parts. ß and æ have none, as to their readers they are single
    // letters that are only spelled with two.
    const bool is_ligature =
        !glyph.spelling.empty() && glyph.spelling != "ss" && glyph.spelling != "ae";
    for (const char32_t part : is_ligature ? to_chars(glyph.spelling) : jamo_of(first_char(key))) {
        fold_variant(glyph.parts.emplace_back(Letter{to_utf8({&part, 1})}).text);
    }
}

void Alphabet::fold_variant(std::string& key) const {
    if (script_of(first_char(key)) == Script::kana) {
        key = to_hiragana(key);
    } else if (first_char(key) >= U'０' && first_char(key) <= U'９') {
        key = to_utf8(decompose(key));
    } else if (script_of(first_char(key)) == Script::cyrillic) {
        // Textbooks mark the stress, which is no part of the spelling.
        key = without(key, [](char32_t mark) { return mark == U'\u0301'; });
    }
    for (const auto& [variant, letter] : letter_variants) {
        if (first_char(key) == variant) {
            const std::string written = to_utf8({&variant, 1});
            key.replace(0, written.size(), is_own(written) ? written : to_utf8({&letter, 1}));
        }
    }
}

void Alphabet::fold_accents(Glyph& glyph) const {
    std::string& key = glyph.key.text;
    if (key.starts_with("ё") && !is_own("ё")) {
        key.replace(0, std::string_view("ё").size(), "е");
    }
    const Script script = script_of(first_char(key));
    if (script != Script::latin && script != Script::greek && script != Script::hebrew &&
        script != Script::arabic) {
        return;
    }
    std::u32string parts = decompose(key);
    for (const Letter& own : own_letters_) {
        if (extends(parts, decompose(own.text))) {
            glyph.key = own;
            return;
        }
    }
    std::erase_if(parts, [](char32_t part) { return !is_letter(part); });
    if (parts.empty()) {
        return;
    }
    const char32_t plain = fold_case(parts.front());
    const auto* form = std::ranges::find(plain_forms, plain, &PlainForm::letter);
    if (form != plain_forms.end()) {
        key = form->key;
        glyph.spelling = form->spelling;
        return;
    }
    key = to_utf8({&plain, 1});
    if (parts.size() > 1) { // A ligature, as ﬁ.
        glyph.spelling = lower(to_utf8(parts));
    }
}

} // namespace hangman::text
