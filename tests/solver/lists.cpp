#include "lists.hpp"

#include "hangman/solver/pattern.hpp"

namespace hangman::test {

std::vector<words::Index> Language::all_entries() const {
    return words::indices_below(list.size());
}

game::Round Language::round(words::Index entry, int lives) const {
    return {{list.entry(entry), alphabet}, lives, game::CluePolicy::never};
}

game::Guess Language::guess(std::string_view letters) const {
    return {alphabet.split(letters), std::string(letters)};
}

solver::Position Language::position(std::string_view pattern, std::string_view wrong,
                                    int lives) const {
    return solver::parse_position(pattern, wrong, lives, alphabet);
}

std::string random_words(game::Random& random, std::string_view pieces, int count,
                         std::uint64_t longest) {
    std::vector<std::string> choices(1);
    for (const char byte : pieces) {
        if (byte == '/') {
            choices.emplace_back();
        } else {
            choices.back() += byte;
        }
    }
    std::string file;
    for (int line = 0; line < count; ++line) {
        for (std::uint64_t length = 2 + random.below(longest - 1); length > 0; --length) {
            file += choices[random.below(choices.size())];
        }
        file += '\n';
    }
    return file;
}

std::vector<Language> awkward_languages(game::Seed seed) {
    game::Random random(seed);
    const auto words = [&](std::string_view pieces) {
        return random_words(random, pieces, 150, 3);
    };
    std::vector<Language> languages;
    languages.emplace_back(words("a/b/c/d/e/f/G/h"));
    languages.emplace_back(words("e/é/È/e\u0301/a/æ/s/ß/o/œ/n/ñ"));
    languages.emplace_back(words("e/é/è/a/à/s/ß/i/ı"), text::Accents::strict);
    languages.emplace_back("# letters: ñ ı\n" + words("n/ñ/Ñ/i/İ/ı/I/a/á"));
    languages.emplace_back(words("α/ά/σ/ς/Σ/ο/ό/λ/ν"));
    languages.emplace_back(words("е/ё/и/й/к/О/т/м"));
    languages.emplace_back(words("ம/மு/மி/க/கு/ல்/ட"));
    languages.emplace_back(words("한/\u1112\u1161\u11AB/하/か/が/か\u3099/글"));
    languages.emplace_back(words("a/b/c/a b/a_b/c  a/-/'/’"));
    languages.emplace_back(words("a/b/c/1/2/α/β/я"));
    languages.emplace_back(words("가/간/난/나/과/고/닭/까/악/ㄱ/ㅘ"));
    languages.emplace_back(words("ĳ/i/j/a/s/t/Ĳ"));
    languages.emplace_back(words("מ/ם/מָ/שׁ/ש/כ/ך/ל/ו"));
    languages.emplace_back(words("ا/أ/آ/ٱ/بَ/ب/ك/ک/ي/ی/ل/ﻻ/م"));
    languages.emplace_back(words("ا/أ/آ/بَ/ب/ك/ک/ي/ی/ל/לָ"), text::Accents::strict);
    return languages;
}

std::string screen_of(const game::Round& round, const text::Alphabet& alphabet) {
    std::string screen;
    for (const text::Glyph& glyph : round.puzzle().glyphs()) {
        if (glyph.kind == text::GlyphKind::gap) {
            screen += ' ';
        } else {
            screen += round.is_hidden(glyph) ? "_" : text::upper(glyph.text, alphabet.casing());
        }
    }
    screen += round.puzzle().has_digit() ? " | digit |" : " |";
    for (const text::Script script : round.puzzle().scripts()) {
        screen += ' ' + std::to_string(static_cast<std::uint32_t>(script));
    }
    for (const game::Move& move : round.moves()) {
        screen += (move.kind == game::Move::Kind::wrong ? " -" : " +") + move.guess.text;
    }
    return screen + " | " + std::to_string(round.lives_left());
}

} // namespace hangman::test
