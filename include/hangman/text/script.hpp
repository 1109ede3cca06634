#pragma once

#include <cstdint>

namespace hangman::text {

/// A writing system. Scripts with no name here have a value of their own: their first code point.
enum class Script : std::uint32_t {
    latin = 0x41,
    greek = 0x370,
    cyrillic = 0x400,
    hebrew = 0x590,
    arabic = 0x600,
    thai = 0xE00,
    hangul = 0x1100,
    kana = 0x3040, ///< Hiragana and katakana, which are two shapes of the same letters.
    han = 0x4E00,
};

Script script_of(char32_t letter);

/// Whether words of this script are written with nothing between them.
bool runs_words_together(Script script);

} // namespace hangman::text
