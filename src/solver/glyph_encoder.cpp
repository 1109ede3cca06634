#include "hangman/solver/glyph_encoder.hpp"

#include "hangman/text/note.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <iterator>

namespace hangman::solver {
namespace {

std::string as_typed(const text::Glyph& sign) {
    const char32_t character = text::first_char(sign.text);
    if (sign.kind == text::GlyphKind::gap) {
        return " ";
    }
    if (text::is_apostrophe(character)) {
        return "'";
    }
    return text::is_hyphen(character) ? "-" : sign.text;
}

} // namespace

Spelling GlyphEncoder::encode(std::string_view word) {
    if (text::may_have_note(word)) {
        word = bare_word_ = text::without_notes(word);
    }
    spelling_.clear();
    const char* cluster = word.data();
    for (std::size_t codes_before = 0; !word.empty();) {
        const char* start = word.data();
        const char32_t character = text::next_char(word);
        const bool is_known = character < starters_.size() && starters_[character] != nullptr;
        if (!is_known && text::may_extend_cluster(character)) {
            // The character may change the glyph before it, so that is encoded again with it.
            spelling_.resize(codes_before);
            append_cluster({cluster, word.data()});
            continue;
        }
        cluster = start;
        codes_before = spelling_.size();
        if (is_known) {
            spelling_.push_back(starters_[character]);
        } else {
            append_cluster({cluster, word.data()});
            starters_.resize(std::max<std::size_t>(starters_.size(), character + 1));
            starters_[character] = spelling_.back();
        }
    }
    return spelling_;
}

void GlyphEncoder::append_cluster(std::string_view cluster) {
    std::vector<Code>& codes = clusters_[std::string(cluster)];
    if (codes.empty()) {
        std::ranges::transform(alphabet_.split(cluster), std::back_inserter(codes),
                               [&](const text::Glyph& glyph) { return code_of(glyph); });
    }
    for (const Code& code : codes) {
        spelling_.push_back(&code);
    }
}

Code GlyphEncoder::code_of(const text::Glyph& glyph) {
    if (!glyph.is_cell()) {
        const Symbol typed = symbol_of(as_typed(glyph));
        const Symbol display = glyph.kind == text::GlyphKind::gap ? typed : symbol_of(glyph.text);
        return {.display = display, .key = typed, .base = typed, .kind = glyph.kind};
    }
    return {.display = symbol_of(text::upper(glyph.text, alphabet_.casing())),
            .key = symbol_of(glyph.key.text),
            .base = symbol_of(glyph.base.text),
            .script = glyph.key.script(),
            .kind = glyph.kind,
            .is_cell = true,
            .parts = symbols_of(glyph.parts)};
}

Symbol GlyphEncoder::symbol_of(const std::string& text) {
    const auto [found, is_new] = symbols_.try_emplace(text, static_cast<Symbol>(texts_.size()));
    if (is_new) {
        texts_.push_back(text);
    }
    return found->second;
}

Symbols GlyphEncoder::symbols_of(std::span<const text::Letter> letters) {
    Symbols symbols;
    for (const text::Letter& letter : letters) {
        symbols += symbol_of(letter.text);
    }
    return symbols;
}

game::CharacterClasses classes_of(Spelling spelling) {
    game::CharacterClasses classes;
    for (const Code* code : spelling) {
        classes.add(code->kind, code->script);
    }
    return classes;
}

} // namespace hangman::solver
