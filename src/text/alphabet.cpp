#include "hangman/text/alphabet.hpp"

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
});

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

Casing casing_for(std::string_view own_letters) {
    return own_letters.find("ı") == std::string_view::npos ? Casing::standard : Casing::turkic;
}

Alphabet::Alphabet(std::string_view own_letters, Accents accents)
    : accents_(Accents::strict), casing_(casing_for(own_letters)) {
    for (Glyph& glyph : split(own_letters)) {
        if (glyph.kind == GlyphKind::letter && !is_ascii(glyph.key.text)) {
            own_letters_.push_back(std::move(glyph.key));
        }
    }
    accents_ = accents;
}

std::vector<Glyph> Alphabet::split(std::string_view text) const {
    const std::string composed = compose(text);
    std::vector<Glyph> glyphs;
    glyphs.reserve(composed.size());
    for (std::string_view rest = composed; !rest.empty();) {
        const char32_t character = next_char(rest);
        if (glyphs.empty() || character < 0x80 ||
            !(is_mark(character) || is_invisible(character))) {
            glyphs.emplace_back().kind = kind_of(character);
        }
        append(glyphs.back().text, character);
    }
    for (Glyph& glyph : glyphs) {
        if (glyph.is_cell()) {
            set_keys(glyph);
        }
    }
    return glyphs;
}

void Alphabet::set_keys(Glyph& glyph) const {
    std::string& key = glyph.key.text;
    for (std::string_view rest = glyph.text; !rest.empty();) {
        if (const char32_t character = next_char(rest); !is_invisible(character)) {
            append(key, fold_case(character, casing_));
        }
    }
    if (key.size() == 1) {
        glyph.base = glyph.key;
        return;
    }
    key = compose(key);
    if (std::ranges::find(own_letters_, glyph.key) != own_letters_.end()) {
        glyph.base = glyph.key;
        return;
    }
    if (accents_ == Accents::lenient) {
        fold_accents(glyph);
    }
    append(glyph.base.text, first_char(key));
}

void Alphabet::fold_accents(Glyph& glyph) const {
    std::string& key = glyph.key.text;
    if (key.starts_with("ё") && std::ranges::count(own_letters_, Letter{"ё"}) == 0) {
        key.replace(0, std::string_view("ё").size(), "е");
    }
    const Script script = script_of(first_char(key));
    if (script != Script::latin && script != Script::greek) {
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
