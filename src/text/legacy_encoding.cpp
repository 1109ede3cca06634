#include "hangman/text/legacy_encoding.hpp"

#include "hangman/text/script.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <uchardet.h>

#include <algorithm>
#include <array>
#include <memory>

namespace hangman::text {
namespace {

constexpr std::string_view western = "Windows-1252";

constexpr auto common_encodings = std::to_array<LegacyEncoding>({
    {"Windows-1250", "Central European"},
    {"Windows-1254", "Turkish"},
    {"Windows-1251", "Cyrillic"},
    {"GB18030", "Simplified Chinese"},
    {"Big5", "Traditional Chinese"},
    {"CP932", "Japanese"},
    {"CP949", "Korean"},
    {"Windows-1253", "Greek"},
    {"Windows-1255", "Hebrew"},
    {"Windows-1256", "Arabic"},
    {"Windows-874", "Thai"},
    {"Windows-1257", "Baltic"},
    {"CP850", "Western, from DOS"},
    {"CP852", "Central European, from DOS"},
    {"Macintosh", "Western, from an old Mac"},
    {"KOI8-U", "Cyrillic, from Unix"},
    {western, "Western"},
});

/// Returns the first lines that are not ASCII, as they alone tell encodings apart.
std::string telling_lines(std::string_view bytes) {
    constexpr std::size_t most_bytes = 1 << 15;
    std::string lines;
    while (!bytes.empty() && lines.size() < most_bytes) {
        const auto end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
        const std::string_view line(bytes.begin(), end);
        if (!is_ascii(line)) {
            lines.append(line.substr(0, most_bytes)) += '\n';
        }
        bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    }
    return lines;
}

/// Whether a sign that is no letter may stand in a word, as in `l’été`, `¿qué?` and `m²`.
bool is_usual_sign(char32_t sign, char32_t before, char32_t after) {
    const auto is_among = [&](std::u32string_view signs) { return signs.find(sign) != signs.npos; };
    if (sign == bad_byte || is_control(sign)) {
        return false;
    }
    return is_among(U"‘’–—·´\u00A0\u00AD、。，・") ||
           (is_among(U"‚“”„«»‹›…•ªº°") && !(is_letter(before) && is_letter(after))) ||
           (!is_letter(before) && (!is_letter(after) || is_among(U"¿¡"))) ||
           (!is_letter(after) && is_among(U"®™©²³"));
}

/// Detects a capital after a small letter, and a step into or out of the Latin script.
bool clashes(char32_t before, char32_t letter) {
    return (before != U'ß' && fold_case(before) == before && fold_case(letter) != letter) ||
           (script_of(before) == Script::latin) != (script_of(letter) == Script::latin);
}

/// Looks for what a wrong encoding makes of a word: signs among its letters, letters that clash,
/// or a run of accented letters.
bool is_nonsense(std::u32string_view word) {
    // Icelandic has three in a row, in `þýðing`.
    constexpr std::size_t longest_run = 3;
    std::size_t run = 0;
    for (std::size_t i = 0; i < word.size(); ++i) {
        const char32_t current = word[i];
        const char32_t before = i > 0 ? word[i - 1] : U' ';
        const char32_t after = i + 1 < word.size() ? word[i + 1] : U' ';
        const bool is_accented =
            current >= 0x80 && is_letter(current) && script_of(current) == Script::latin;
        run = is_accented ? run + 1 : 0;
        const bool is_odd =
            is_letter(current) || is_mark(current)
                ? std::max(before, current) >= 0x80 && is_letter(before) && clashes(before, current)
                : current >= 0x80 && !is_usual_sign(current, before, after);
        if (is_odd || run > longest_run || (run == longest_run && word.size() == run)) {
            return true;
        }
    }
    return false;
}

/// Detects `pøíliš`, which is Czech read as Western text: no language has all of its letters.
bool fits_no_alphabet(std::u32string_view word) {
    static constexpr auto alphabets = std::to_array<std::u32string_view>({
        U"àâæçèéêëîïôœùûüÿ",     // French
        U"áéíñóúü",              // Spanish
        U"àáâãçéêíóôõúü",        // Portuguese
        U"àçèéìíïòóùúü",         // Catalan and Italian
        U"àáèéêëíïóöúü",         // Dutch
        U"åäéößü",               // German and Swedish
        U"åæèéêòóôø",            // Danish and Norwegian
        U"áæðéíóöøúýþ",          // Icelandic and Faroese
        U"äõöšüž",               // Estonian and Finnish
        U"áäčďéěíĺľňóôŕřšťúůýž", // Czech and Slovak
        U"čćđšž",                // Croatian and Slovene
        U"ąćęłńóśźż",            // Polish
        U"áéíóöőúüű",            // Hungarian
        U"ăâîşţ",                // Romanian
        U"âçğıîöşûü",            // Turkish
        U"ąčęėįšųūž",            // Lithuanian
        U"āčēģīķļņšūž",          // Latvian
    });
    // The parts of a name such as `Århus–Málaga` may come from different languages.
    while (!word.empty()) {
        const std::u32string_view part(word.begin(), std::ranges::find_if_not(word, is_letter));
        const auto has_part = [&](std::u32string_view alphabet) {
            return std::ranges::all_of(part, [&](char32_t c) {
                const char32_t small = fold_case(c);
                return small < 0x80 || alphabet.find(small) != alphabet.npos;
            });
        };
        if (std::ranges::none_of(alphabets, has_part)) {
            return true;
        }
        word.remove_prefix(std::min(part.size() + 1, word.size()));
    }
    return false;
}

/// Shares of the words outside ASCII.
struct Oddity {
    double nonsense = 1;
    double of_no_alphabet = 1;
};

Oddity oddity_of(std::string_view text) {
    const std::u32string characters = to_chars(text);
    double words = 0;
    Oddity counts{0, 0};
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::u32string_view word = rest.substr(0, rest.find_first_of(U" \t\n,;|:"));
        if (std::ranges::any_of(word, [](char32_t c) { return c >= 0x80; })) {
            ++words;
            counts.nonsense += is_nonsense(word) ? 1 : 0;
            counts.of_no_alphabet += fits_no_alphabet(word) ? 1 : 0;
        }
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
    words = std::max(words, 1.0);
    return {counts.nonsense / words, counts.of_no_alphabet / words};
}

/// In an encoding that the system lacks, every word is odd.
Oddity oddity_as(const std::string& bytes, std::string_view encoding) try {
    require_encoding(std::string(encoding));
    return oddity_of(decode(bytes, {std::string(encoding)}));
} catch (const UnknownEncoding&) {
    return {};
}

/// Returns an empty name if uchardet doesn't know.
std::string name_by_uchardet(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    std::string name = uchardet_get_charset(detector.get());
    return name.starts_with("WINDOWS") ? name.replace(0, 7, "Windows") : name;
}

/// uchardet knows only small letters well, and the capitals of Windows-1251 are the small letters
/// of KOI8-R. So it is asked about such text in small letters too, and must not name both.
std::string name_allowing_for_capitals(const std::string& bytes) {
    const Encoding cyrillic{"Windows-1251"};
    std::string name = name_by_uchardet(bytes);
    const std::string text = decode(bytes, cyrillic);
    if (upper(text) != text ||
        name_by_uchardet(encode(lower(text), cyrillic).value_or("")) != cyrillic.name) {
        return name;
    }
    return name.starts_with("KOI8") ? "" : cyrillic.name;
}

/// The Latin code pages pair nearly all of their capitals and small letters as Windows-1252 does.
std::string in_small_letters(const std::string& bytes) {
    const Encoding latin{std::string(western)};
    return encode(lower(decode(bytes, latin)), latin).value_or(bytes);
}

constexpr double much_nonsense = 1.0 / 3;
constexpr double little_nonsense = 0.1;
// A few words of no alphabet may be names or typing errors.
constexpr double stray_share = 0.01;
constexpr double telling_share = 0.05;

} // namespace

Encoding guess_legacy_encoding(std::string_view bytes) {
    const std::string lines = telling_lines(bytes);
    const Oddity as_western = oddity_as(lines, western);
    const bool reads_well = as_western.nonsense < much_nonsense;
    if (!reads_well || as_western.of_no_alphabet >= stray_share) {
        const std::string named = reads_well ? name_by_uchardet(in_small_letters(lines))
                                             : name_allowing_for_capitals(lines);
        const Oddity as_named = named.starts_with("UTF") ? Oddity() : oddity_as(lines, named);
        if (as_named.nonsense < much_nonsense &&
            (!reads_well || as_named.of_no_alphabet * 2 < as_western.of_no_alphabet)) {
            return {.name = named, .certainty = Certainty::guessed};
        }
    }
    const bool is_likely = reads_well && as_western.of_no_alphabet < telling_share;
    return {.name = std::string(western),
            .certainty = is_likely ? Certainty::guessed : Certainty::unknown};
}

std::vector<LegacyEncoding> possible_encodings(std::string_view bytes) {
    const std::string lines = telling_lines(bytes);
    std::vector<LegacyEncoding> possible;
    std::vector<LegacyEncoding> less_likely;
    for (const LegacyEncoding& encoding : common_encodings) {
        const Oddity oddity = oddity_as(lines, encoding.name);
        if (encoding.name == western) {
            less_likely.push_back(encoding);
        } else if (oddity.nonsense < little_nonsense) {
            (oddity.of_no_alphabet < stray_share ? possible : less_likely).push_back(encoding);
        }
    }
    possible.insert(possible.end(), less_likely.begin(), less_likely.end());
    return possible;
}

} // namespace hangman::text
