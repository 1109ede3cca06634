#include "importer/cell_text.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/script.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/junk.hpp"
#include "hangman/words/pair.hpp"
#include "importer/column_names.hpp"
#include "importer/runs.hpp"

#include <algorithm>

namespace hangman::importer {
namespace {

/// A dash needs a space after it, or else a capital, which a suffix such as `-ing` lacks. The box
/// of a task counts as a bullet.
std::optional<std::string_view> after_bullet(std::string_view line, bool is_below_item) {
    // The last of these bullets is Word's.
    const auto& bullet = R"(^(?:[•◦▪‣●○■□☐☑☒✓✔✅➢➤►▶🔹🔸・\x{F0B7}]|)"
                         R"([-*+–—·>](?=\h|$)|-(?=\p{Lu})|(?=\[[ x]\] )))"_regex;
    if (!take(line, bullet) && !(is_below_item && take(line, "^-"_regex))) {
        return std::nullopt;
    }
    return search(text::trim(line), R"(^\[[ x]\] )"_regex).after;
}

std::optional<std::string_view> after_number(std::string_view line) {
    // A bracket or a picture may come before the number, but the sign of `-5.` is its own.
    line = text::without_run(line, text::next_char,
                             [](char32_t c) { return c != U'-' && !text::is_cell(c); });
    const auto& number =
        // `3.14` is a number, and `1,000.` a marker.
        R"(^(?:(?:\d,)?\p{Nd}++(?:\.[)-]|\.(?!\p{Nd})|\]\.?|[)、．]|\x{FE0F}\x{20E3})|)"
        // `2001: A Space Odyssey` is a title.
        R"((?!\d{4}\D)\p{Nd}++(?:[-:/]| [-–=.)]) |)"
        // Only the letters of alphabets count items, and the capital of `E. coli` is an initial.
        R"((?:[ivx]{2,5}|(?=[^\x{800}-\x{10FFFF}])\pL)(?:\)|(?<!\p{Lu})\.)\h))"_regex;
    return take(line, number) ? std::optional(line) : std::nullopt;
}

bool is_phonetic(std::string_view cell) {
    return matches(cell, "[ˈˌːɪʊʌʃɒɜɑʁˑ]"_regex);
}

/// `Paris, France` and `Apollo 11` are titles by their capitals, and `cat, a pet` and `the 50` not.
/// No title has three commas, and `Frau, -en` and `play, played` are words with their grammar.
bool is_unsplit(std::string_view cell) {
    const std::string word = text::without_notes(cell);
    const std::size_t comma = word.find(',');
    const bool has_count = matches(word, R"(^\d+\s\S+$|^\S+\s\d+$)"_regex) &&
                           text::lower(word) == word && has_letter(word);
    const bool has_grammar =
        holds(word, ", -") ||
        (comma < word.size() && comma + 3 < word.size() && word[comma + 1] == ' ' &&
         is_grammar_of(word, word.substr(comma + 2)));
    // Many titles have a colon, but few have a dash.
    const bool is_joined =
        words::split_pair(word, words::Joiner::dash) ||
        (starts_with_year(word) && (word[4] != ':' || !words::is_title_case(word)));
    using enum words::Junk;
    return after_marker(cell) || has_count || without_quotes(cell) != cell ||
           matches(word, R"([;\t|{、，@^`\\])"_regex) || holds(cell, "<") ||
           (comma < word.size() && count_words(word.substr(0, comma)) <= 2 &&
            (!words::is_title_case(word) || std::ranges::count(word, ',') > 2) && !has_grammar) ||
           is_joined || looks_like(meaning_attached, cell) || looks_like(markup, cell) ||
           looks_like(code, cell);
}

} // namespace

bool has_letter(std::string_view text) {
    return text::any_char(text, text::is_letter);
}

bool is_value(std::string_view cell) {
    return !has_letter(cell) || cell == "TRUE" || cell == "FALSE";
}

std::size_t count_words(std::string_view text) {
    std::size_t thirds = 3;
    for (char32_t previous = U' '; !text.empty();) {
        const char32_t character = text::next_char(text);
        thirds += text::is_space(character) && !text::is_space(previous) && !text.starts_with('-')
                      ? 3U
                      : 0U;
        thirds += character > first_cjk && text::runs_words_together(text::script_of(character))
                      ? 1U
                      : 0U;
        previous = character;
    }
    return thirds / 3;
}

bool is_phrase(std::string_view text) {
    return std::ranges::any_of(split_run(text, U",;/，；、"),
                               [](auto part) { return count_words(part) >= 3; });
}

bool is_prose(std::string_view text) {
    const bool has_stop = holds_any_of(text.substr(text.empty() ? 0 : text.size() - 1), ".!?:");
    return count_words(text) >= (has_stop || text.ends_with("。") ? 4 : 10);
}

bool is_like_code(std::string_view cell) {
    // It may be the name of a file, a single letter, or a key with a digit or an underscore.
    const bool is_key = text::is_ascii(cell) && !holds(cell, " ") &&
                        matches(cell, R"(.\...[^.]$|^[^I]$|[\d_])"_regex);
    return is_key || is_phonetic(cell) || matches(cell, R"(^(?:http|/|\[(?!\p{Lu}).*\]$))"_regex);
}

bool is_date(std::string_view text) {
    return text.size() >= 8 && text.size() <= 10 &&
           text.find_first_not_of("0123456789./-") == text.npos &&
           std::ranges::count_if(text, is_ascii_digit) + 2 == std::ssize(text);
}

std::optional<std::size_t> number_in(std::string_view text) {
    return text::whole_number(replace_matches(text, R"(\D+)"_regex));
}

bool starts_with_year(std::string_view line) {
    return matches(line, R"(^\d{4}(?::| [-=]| –) (?!.*(?::| [-=]| –) ))"_regex);
}

bool is_tag(std::string_view text) {
    // Several may follow each other. Those of one or two letters need full stops between them.
    return text.size() < 16 && text::is_ascii(text) &&
           matches(text,
                   R"(^(?:(?:[^.A-Z]{2}|[^.]?)(?:\. *|$)|(?i:noun|verb|adjective|adverb|)"
                   R"(preposition|pronoun|conjunction|phrase|adj|adv|prep|pron|conj|phr|der|)"
                   R"(die|das|null|nan|n/a|true|false|yes|no)(?:\. *| (?=\w{3})|$))+$)"_regex);
}

bool is_grammar_of(std::string_view word, std::string_view text) {
    return text.starts_with('-') || text.size() == 1 ||
           (word.size() > 2 && text::is_ascii(word.substr(0, 3)) &&
            text.starts_with(word.substr(0, 3)));
}

bool has_firm_sign(std::string_view text) {
    const auto pair = words::split_pair(text);
    return holds_any_of(text, "\t|") ||
           (pair ? pair->joiner <= words::Joiner::colon && pair->is_spaced
                 : looks_like(words::Junk::meaning_attached, text));
}

bool is_placeholder(std::string_view cell) {
    return !text::any_char(cell, [](char32_t c) { return !text::is_hyphen(c) && c != U':'; });
}

std::optional<words::Pair> split_enclosure(std::string_view line) {
    constexpr std::u32string_view opening = U"([\"“„«「‘*_";
    constexpr std::u32string_view closing = U")]\"”“»」’*_";
    const std::size_t kind = line.empty() ? closing.npos : closing.find(text::last_char(line));
    const char* const end = line.data() + line.size();
    for (int depth = 1; kind != closing.npos && !line.empty();) {
        const char* const start = line.data() + line.size();
        const char32_t character = text::last_char(line);
        depth += character == opening[kind] ? -1 : character == closing[kind] ? 1 : 0;
        if (depth == 0) {
            return words::Pair{line, {start, end}};
        }
    }
    return std::nullopt;
}

std::string_view without_remarks(std::string_view cell) {
    if (const auto enclosed = split_enclosure(cell); enclosed && enclosed->word.empty() &&
                                                     has_letter(enclosed->meaning) &&
                                                     !holds_any_of(cell.substr(0, 1), "([\"")) {
        cell = text::trim(enclosed->meaning);
    }
    // Three dots may end a phrase, but more are a line to write on.
    std::string_view word = cell.ends_with("....") || cell.ends_with(". . . .")
                                ? text::trim(cell.substr(0, cell.find_last_not_of(" .") + 1))
                                : cell;
    for (const std::string_view mark : {"_", "*", "•", "†", "‡"}) {
        while (word.ends_with(mark)) {
            word = text::trim(word.substr(0, word.size() - mark.size()));
        }
    }
    // The signs of `A*`, `__init__` and a sentence with a gap are their own.
    if (word.size() < cell.size() && has_letter(word) && !holds_any_of(word, "*_") &&
        count_words(word) <= 3 && (cell.ends_with('_') ? cell.ends_with("___") : word.size() > 1)) {
        cell = word;
    }
    const std::size_t end = cell.ends_with('/')   ? cell.find(" /")
                            : cell.ends_with(']') ? cell.find(" [")
                            : cell.ends_with(')') ? cell.rfind(" (")
                                                  : cell.size();
    if (end >= cell.size()) {
        return cell;
    }
    const std::string_view note = cell.substr(end);
    // Some languages spell with these letters too, and a translation may stand in round brackets.
    const bool is_spoken = is_phonetic(note) ||
                           (note.ends_with('/') && note.size() > 3 && note[2] != ' ') ||
                           (note.ends_with(']') && matches(note, "[æəŋðɔɛ]"_regex));
    return is_spoken ? cell.substr(0, end) : cell;
}

std::string raised(std::string_view text) {
    constexpr std::u32string_view on_line = U"0123456789+-−";
    constexpr std::u32string_view above = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻";
    std::string shown;
    for (const char32_t character : text::to_chars(text)) {
        const std::size_t at = on_line.find(character);
        text::append(shown, at < above.size() ? above[at] : character);
    }
    return shown;
}

std::string unescaped(const text::RegexMatch& escape) {
    const std::size_t first = text::whole_number(escape[1], 16).value_or(text::bad_byte);
    const auto second = text::whole_number(escape[2], 16);
    const std::size_t code = second ? 0x10000 + ((first & 0x3FF) << 10) + (*second & 0x3FF) : first;
    return code < text::bad_byte ? text::to_utf8(std::u32string(1, static_cast<char32_t>(code)))
                                 : std::string(escape[0]);
}

std::string_view without_quotes(std::string_view text) {
    const bool is_quoted = text.size() > 2 && text.front() == text.back() &&
                           (text.front() == '"' || text.front() == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::string blanked_out(std::string_view text, const text::Regex& regex) {
    return replace_matches(text, regex, [](const text::RegexMatch& match) {
        return replace_matches(match[0], "[^\r\n]+"_regex);
    });
}

LineViews lines_in(std::string_view cell) {
    LineViews lines;
    while (!cell.empty()) {
        if (const std::string_view line = text::trim(text::take_line(cell)); !line.empty()) {
            lines.push_back(line);
        }
    }
    return lines;
}

std::string with_plain_spaces(std::string_view text) {
    return text::replace_all(text, "\u00A0", " ");
}

std::string on_one_line(std::string_view text) {
    std::string joined = text::join(lines_in(text), " ");
    std::ranges::replace(joined, '\t', ' ');
    return joined;
}

std::optional<std::string_view> after_marker(std::string_view line, bool is_below_item) {
    const auto bulleted = after_bullet(line, is_below_item);
    const auto numbered = after_number(bulleted.value_or(line));
    return numbered ? std::optional(text::trim(*numbered)) : bulleted;
}

std::bitset<trait_count> traits_of(std::string_view written) {
    constexpr std::size_t enough = 400;
    const std::string_view cell = without_remarks(text::trim(written).substr(0, enough));
    const std::string bare = text::without_notes(cell);
    const std::size_t words = count_words(bare);
    const bool is_title = words < 8 && words::is_title_case(cell);
    const bool is_latin = text::any_char(cell, [](char32_t c) {
        return text::is_letter(c) && text::script_of(c) == text::Script::latin;
    });
    const bool is_other = text::any_char(cell, [](char32_t c) {
        return c > 0x370 && text::is_letter(c) && text::script_of(c) != text::Script::latin;
    });
    std::bitset<trait_count> traits;
    const auto set = [&](Trait trait, bool has) { traits[static_cast<std::size_t>(trait)] = has; };
    set(Trait::number, is_value(cell));
    set(Trait::code, has_letter(cell) && is_like_code(cell));
    set(Trait::phrase, is_phrase(bare) && !is_title);
    set(Trait::sentence, (words >= 6 || is_prose(cell)) && !is_title);
    set(Trait::question, matches(cell, "[?？؟]"_regex));
    set(Trait::tag, has_letter(cell) && is_tag(cell));
    set(Trait::reading, matches(cell, "^[ぁ-ー]*$|[ㄅ-ㄩāēīōūǎěǐǒǔǚàèìòùáíóú]"_regex));
    set(Trait::capital, starts_with_capital(cell));
    set(Trait::latin, is_latin && !is_other);
    const bool unsplit = is_unsplit(cell);
    set(Trait::unsplit, unsplit);
    set(Trait::listed,
        unsplit && holds_any_of(cell, ",;") &&
            !is_unsplit(text::replace_all(text::replace_all(cell, "; ", " "), ", ", " ")));
    set(Trait::untidy, holds_any_of(cell, "\t|") || holds_any_of(cell.substr(0, 1), ":=") ||
                           holds(cell, "\"\"") || written.starts_with(" -") ||
                           looks_like(words::Junk::markup, cell));
    set(Trait::item, has_marker(cell) && has_letter(cell));
    set(Trait::section, is_numbered_section(cell));
    set(Trait::loose, written.starts_with(' '));
    return traits;
}

} // namespace hangman::importer
