#include "hangman/text/script.hpp"

#include <algorithm>
#include <array>

namespace hangman::text {
namespace {

struct Range {
    char32_t first;
    char32_t last;
    Script script;
};

constexpr Script armenian{0x530}, nko{0x7C0}, lao{0xE80}, tibetan{0xF00}, khmer{0x1780},
    myanmar{0x1000}, georgian{0x10A0}, ethiopic{0x1200}, cherokee{0x13A0}, syllabics{0x1400},
    runic{0x16A0}, mongolian{0x1800}, tifinagh{0x2D30}, yi{0xA000}, vai{0xA500};

// utf8proc has no script property. A script needs no row if it starts an aligned block of 128 code
// points and stays inside it, as the Indic ones, Thai, Lao and Khmer do.
constexpr auto script_ranges = std::to_array<Range>({
    {0xB5, 0xB5, Script::greek},
    {0x0, 0x2FF, Script::latin},
    {0x370, 0x3FF, Script::greek},
    {0x400, 0x52F, Script::cyrillic},
    {0x530, 0x58F, armenian},
    {0x590, 0x5FF, Script::hebrew},
    {0x600, 0x6FF, Script::arabic},
    {0x750, 0x77F, Script::arabic},
    {0x7C0, 0x7FF, nko},
    {0x870, 0x8FF, Script::arabic},
    {0xF00, 0xFFF, tibetan},
    {0x1000, 0x109F, myanmar},
    {0x10A0, 0x10FF, georgian},
    {0x1100, 0x11FF, Script::hangul},
    {0x1200, 0x139F, ethiopic},
    {0x13A0, 0x13FF, cherokee},
    {0x1400, 0x167F, syllabics},
    {0x16A0, 0x16FF, runic},
    {0x1800, 0x18AF, mongolian},
    {0x18B0, 0x18FF, syllabics},
    {0x1C80, 0x1C8F, Script::cyrillic},
    {0x1C90, 0x1CBF, georgian},
    {0x1D00, 0x1EFF, Script::latin},
    {0x1F00, 0x1FFF, Script::greek},
    {0x2100, 0x218F, Script::latin},
    {0x2C60, 0x2C7F, Script::latin},
    {0x2D00, 0x2D2F, georgian},
    {0x2D30, 0x2D7F, tifinagh},
    {0x2D80, 0x2DDF, ethiopic},
    {0x3005, 0x3007, Script::han},
    {0x3040, 0x30FF, Script::kana},
    {0x3130, 0x318F, Script::hangul},
    {0x31F0, 0x31FF, Script::kana},
    {0x3400, 0x9FFF, Script::han},
    {0xA000, 0xA4CF, yi},
    {0xA500, 0xA63F, vai},
    {0xA640, 0xA69F, Script::cyrillic},
    {0xA720, 0xA7FF, Script::latin},
    {0xAB30, 0xAB6F, Script::latin},
    {0xAB70, 0xABBF, cherokee},
    {0xAC00, 0xD7FF, Script::hangul},
    {0xF900, 0xFAFF, Script::han},
    {0xFB00, 0xFB06, Script::latin},
    {0xFB13, 0xFB17, armenian},
    {0xFB1D, 0xFB4F, Script::hebrew},
    {0xFB50, 0xFEFC, Script::arabic},
    {0xFF21, 0xFF5A, Script::latin},
    {0xFF66, 0xFF9F, Script::kana},
    {0x1D400, 0x1D6A5, Script::latin},
    {0x20000, 0x3FFFF, Script::han},
});

} // namespace

Script script_of(char32_t letter) {
    const auto* range = std::ranges::find_if(
        script_ranges, [&](const Range& r) { return letter >= r.first && letter <= r.last; });
    return range != script_ranges.end() ? range->script : Script{letter & ~0x7FU};
}

bool runs_words_together(Script script) {
    return script == Script::han || script == Script::kana || script == Script::thai ||
           script == lao || script == khmer || script == myanmar;
}

} // namespace hangman::text
