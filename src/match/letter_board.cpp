#include "hangman/match/letter_board.hpp"

#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>

namespace hangman::match {
namespace {

using text::Letter;
using text::Script;

struct KnownAlphabet {
    Script script;
    std::string_view letters;
};

constexpr auto known_alphabets = std::to_array<KnownAlphabet>({
    {Script::latin, "abcdefghijklmnopqrstuvwxyz"},
    {Script::greek, "αβγδεζηθικλμνξοπρστυφχψω"},
    {Script::cyrillic, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"}, // Russian
    {Script::cyrillic, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"}, // Ukrainian
    {Script::cyrillic, "абвгдеёжзійклмнопрстуўфхцчшыьэюя"},  // Belarusian
    {Script::cyrillic, "абвгдђежзијклљмнњопрстћуфхцчџш"},    // Serbian
    {Script::cyrillic, "абвгдѓежзѕијклљмнњопрстќуфхцчџш"},   // Macedonian
});

void add_once(std::vector<Letter>& letters, const Letter& letter) {
    if (std::ranges::count(letters, letter) > 0) {
        return;
    }
    // A letter with a mark stands after its plain form, as ñ after n.
    const auto plain = [](const Letter& l) { return text::Alphabet().split(l.text).front().key; };
    auto place = std::ranges::find(letters, plain(letter));
    while (place != letters.end() && plain(*place) == plain(letter)) {
        ++place;
    }
    letters.insert(place, letter);
}

} // namespace

LetterBoard::LetterBoard(const words::WordList& list, const text::Alphabet& alphabet)
    : alphabet_(alphabet), in_list_(alphabet.own_letters().begin(), alphabet.own_letters().end()) {
    constexpr words::Index sample_size = 2000;
    for (words::Index i = 0; i < list.size(); i += list.size() / sample_size + 1) {
        if (text::is_ascii(list.word(i))) {
            continue;
        }
        for (const text::Glyph& glyph : alphabet.split(list.word(i))) {
            if (glyph.kind == text::GlyphKind::letter && !text::is_ascii(glyph.base.text)) {
                in_list_.insert(glyph.base);
            }
        }
    }
}

std::vector<Letter> LetterBoard::letters_of(Script script) const {
    std::string_view best;
    std::ptrdiff_t most_shared = -1;
    for (const KnownAlphabet& known : known_alphabets) {
        const auto shared = std::ranges::count_if(in_list_, [&](const Letter& letter) {
            return known.letters.find(letter.text) != std::string_view::npos;
        });
        if (known.script == script && shared > most_shared) {
            best = known.letters;
            most_shared = shared;
        }
    }
    std::vector<Letter> letters;
    for (const text::Glyph& glyph : alphabet_.split(best)) {
        if (letters.empty() || letters.back() != glyph.key) { // ё is е when lenient.
            letters.push_back(glyph.key);
        }
    }
    for (const Letter& letter : in_list_) {
        if (!best.empty() && text::script_of(text::first_char(letter.text)) == script) {
            add_once(letters, letter);
        }
    }
    return letters;
}

std::vector<Key> LetterBoard::keys(const game::Round& round) const {
    const game::Puzzle& puzzle = round.puzzle();
    std::vector<Letter> letters;
    for (const Script script : puzzle.scripts()) {
        std::ranges::move(letters_of(script), std::back_inserter(letters));
    }
    for (char digit = '0'; digit <= '9' && puzzle.has_digit(); ++digit) {
        letters.push_back({std::string(1, digit)});
    }
    for (const Letter& letter : round.tried()) {
        add_once(letters, letter);
    }
    std::vector<Key> keys;
    for (const Letter& letter : letters) {
        Key& key = keys.emplace_back(Key{text::upper(letter.text, alphabet_.casing())});
        if (std::ranges::count(round.tried(), letter) > 0) {
            const bool is_hit = std::ranges::any_of(
                puzzle.glyphs(), [&](const text::Glyph& g) { return g.answers_to(letter); });
            key.state = is_hit ? Key::State::hit : Key::State::miss;
        }
    }
    return keys;
}

} // namespace hangman::match
