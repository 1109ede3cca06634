#include "match/letter_board.hpp"

#include "hangman/game/random.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>

namespace hangman::match {
namespace {

using text::Letter;
using text::Script;

/// Where a script has several, the one that shares the most letters with the list is offered.
constexpr auto known_alphabets = std::to_array<std::string_view>({
    "abcdefghijklmnopqrstuvwxyz",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", // Russian
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", // Ukrainian
    "абвгдеёжзійклмнопрстуўфхцчшыьэюя",  // Belarusian
    "абвгдђежзијклљмнњопрстћуфхцчџш",    // Serbian
    "абвгдѓежзѕијклљмнњопрстќуфхцчџш",   // Macedonian
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى",   // Arabic
    "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء", // Persian
    "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ",
});

Letter plain_form(const Letter& letter) {
    return text::Alphabet().split(letter.text).front().key;
}

std::vector<Letter> letters_of(const std::vector<text::Glyph>& glyphs) {
    std::vector<Letter> letters;
    for (const text::Glyph& glyph : glyphs) {
        if (glyph.kind == text::GlyphKind::letter) {
            letters.insert(letters.end(), glyph.letters().begin(), glyph.letters().end());
        }
    }
    return letters;
}

void add_last(std::vector<Letter>& letters, const Letter& letter) {
    if (std::ranges::count(letters, letter) == 0) {
        letters.push_back(letter);
    }
}

/// Adds the ten digits that `one` belongs to. Unicode has each such ten within a row of sixteen.
void add_digits(std::vector<Letter>& letters, char32_t one) {
    for (char32_t digit = one / 16 * 16; digit / 16 == one / 16; ++digit) {
        if (text::is_digit(digit)) {
            add_last(letters, {text::to_utf8({&digit, 1})});
        }
    }
}

/// Adds a letter that is missing. One with a mark stands after its plain form, as ñ after n.
void add_once(std::vector<Letter>& letters, const Letter& letter) {
    if (std::ranges::count(letters, letter) == 0) {
        const Letter plain = plain_form(letter);
        const auto place =
            std::find_if(std::ranges::find(letters, plain), letters.end(),
                         [&](const Letter& one) { return plain_form(one) != plain; });
        letters.insert(place, letter);
    }
}

game::Random random_for(std::string_view text) {
    return game::Random(game::Seed{static_cast<std::uint64_t>(text::fingerprint(text))});
}

} // namespace

LetterBoard::LetterBoard(const words::WordList& list, const text::Alphabet& alphabet)
    : alphabet_(alphabet), in_list_(alphabet.own_letters().begin(), alphabet.own_letters().end()) {
    for (const words::Index i : words::even_sample(list.size(), 2000)) {
        if (!text::is_ascii(list.word(i))) {
            std::ranges::copy_if(letters_of(alphabet.split(text::without_notes(list.word(i)))),
                                 std::inserter(in_list_, in_list_.end()),
                                 [](const Letter& letter) { return !text::is_ascii(letter.text); });
        }
    }
}

/// Returns false if the script has no known alphabet.
bool LetterBoard::offer_known_alphabet(Script script) {
    std::vector<std::vector<text::Glyph>> choices;
    for (const std::string_view letters : known_alphabets) {
        if (text::script_of(text::first_char(letters)) == script) {
            choices.push_back(alphabet_.split(letters));
        }
    }
    const auto shared = [&](const std::vector<text::Glyph>& glyphs) {
        return std::ranges::count_if(in_list_, [&](const Letter& letter) {
            return std::ranges::count(glyphs, letter, &text::Glyph::key) > 0;
        });
    };
    if (choices.empty()) {
        return false;
    }
    for (const text::Glyph& glyph : *std::ranges::max_element(choices, {}, shared)) {
        // Two letters may have one key, as ё and е do when accents don't count.
        labels_.try_emplace(glyph.key, glyph.text);
        add_last(offered_, glyph.key);
    }
    return true;
}

/// Adds letters of the same script that stand near `letter` in Unicode, until there are `wanted`.
void LetterBoard::add_neighbours(std::set<Letter>& letters, const Letter& letter,
                                 std::size_t wanted) const {
    constexpr char32_t block = 64;
    const char32_t first = text::first_char(letter.text) / block * block;
    game::Random random = random_for(letter.text);
    for (char32_t tries = 0; tries < 4 * block && letters.size() < wanted; ++tries) {
        const auto near = static_cast<char32_t>(first + random.below(block));
        const text::Glyph glyph = alphabet_.split(text::to_utf8({&near, 1})).front();
        if (glyph.kind == text::GlyphKind::letter && glyph.base.script() == letter.script()) {
            letters.insert(glyph.base);
        }
    }
}

/// Offers the script's known alphabet, the letters of it that the list uses, and the answer's.
void LetterBoard::offer_script(Script script, const game::Puzzle& puzzle) {
    constexpr std::size_t least_choice = 24;
    constexpr std::size_t decoys_a_letter = 4;

    const bool is_known = offer_known_alphabet(script);
    std::vector<Letter> used;
    std::ranges::copy_if(in_list_, std::back_inserter(used),
                         [&](const Letter& letter) { return letter.script() == script; });
    std::set<Letter> letters;
    if (used.size() <= most_letters || is_known) {
        letters.insert(used.begin(), used.end());
    } else {
        is_selection_ = true;
        for (auto random = random_for(puzzle.entry().word); letters.size() < least_choice;) {
            letters.insert(used[random.below(used.size())]);
        }
    }
    // Each letter of a short list gets its share of the decoys, so that none stands out.
    for (std::size_t i = 0; !is_known && i < used.size() && letters.size() < least_choice; ++i) {
        add_neighbours(letters, used[i],
                       std::min(letters.size() + least_choice / used.size(), least_choice));
    }
    for (const Letter& letter : letters_of(puzzle.glyphs())) {
        if (letter.script() == script && std::ranges::count(offered_, letter) == 0 &&
            letters.insert(letter).second && !is_selection_) {
            add_neighbours(letters, letter,
                           std::max(letters.size() + decoys_a_letter, is_known ? 0 : least_choice));
        }
    }
    for (const Letter& letter : letters) {
        add_once(offered_, letter);
    }
}

void LetterBoard::offer_for(const game::Puzzle& puzzle) {
    offered_.clear();
    is_selection_ = false;
    for (const Script script : puzzle.scripts()) {
        offer_script(script, puzzle);
    }
    for (const text::Glyph& glyph : puzzle.glyphs()) {
        if (glyph.kind == text::GlyphKind::digit) {
            add_digits(offered_, U'0');
            add_digits(offered_, text::first_char(glyph.base.text));
        }
    }
}

std::vector<Key> LetterBoard::keys(const game::Round& round) const {
    std::vector<Letter> letters = offered_;
    for (const Letter& letter : round.tried()) {
        add_last(letters, letter);
    }
    const std::string word = text::join(round.puzzle().glyphs(), "", &text::Glyph::text);
    const bool is_katakana = text::to_katakana(word) == word; // It has no hiragana.
    std::vector<Key> keys;
    for (const Letter& letter : letters) {
        const Letter written{labels_.contains(letter) ? labels_.at(letter)
                             : is_katakana            ? text::to_katakana(letter.text)
                                                      : letter.text};
        keys.push_back({.text = text::upper(written.text, alphabet_.casing()), .letter = written});
        if (std::ranges::count(round.tried(), letter) > 0) {
            const auto found = round.puzzle().find(game::guess_of(letter, alphabet_).cells);
            keys.back().state = found ? Key::State::hit : Key::State::miss;
        }
    }
    return keys;
}

std::optional<std::string> LetterBoard::spell_out(std::string_view line) const {
    const char* end = line.data() + line.size();
    if (std::size_t number = 0;
        line.starts_with('/') && std::from_chars(line.data() + 1, end, number).ptr == end) {
        return number > 0 && number <= offered_.size() ? offered_[number - 1].text
                                                       : std::string(line);
    }
    std::string spelled;
    const std::vector<text::Glyph> typed = alphabet_.split(line);
    for (auto glyph = typed.begin(); glyph != typed.end(); ++glyph) {
        std::vector<Letter> marked;
        if (glyph + 1 != typed.end() && glyph[1].text == "~") {
            std::ranges::copy_if(offered_, std::back_inserter(marked), [&](const Letter& letter) {
                return letter != glyph->key && plain_form(letter) == glyph->key;
            });
        }
        if (marked.size() > 1) {
            return std::nullopt;
        }
        spelled += marked.empty() ? glyph->text : marked.front().text;
        glyph += std::ssize(marked);
    }
    return spelled;
}

} // namespace hangman::match
