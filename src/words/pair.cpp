#include "hangman/words/pair.hpp"

#include "hangman/text/script.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>

namespace hangman::words {
namespace {

struct Sign {
    std::string_view text;
    Joiner joiner;
};

/// Where two signs start at one place, the earlier in this table counts, so longer ones come first.
constexpr auto joining_signs = std::to_array<Sign>({
    {"<->", Joiner::arrow}, {"<=>", Joiner::arrow}, {"--->", Joiner::arrow}, {"-->", Joiner::arrow},
    {"->", Joiner::arrow},  {"==>", Joiner::arrow}, {"=>", Joiner::arrow},   {"→", Joiner::arrow},
    {"⇒", Joiner::arrow},   {"↔", Joiner::arrow},   {"➔", Joiner::arrow},    {"==", Joiner::equals},
    {"=", Joiner::equals},  {"＝", Joiner::equals}, {"---", Joiner::dash},   {"--", Joiner::dash},
    {"-", Joiner::dash},    {"–", Joiner::dash},    {"—", Joiner::dash},     {"::", Joiner::colon},
    {":-", Joiner::colon},  {":", Joiner::colon},   {"：", Joiner::colon},
});

std::optional<Pair> pair_around(std::string_view line, std::size_t at, std::size_t size,
                                Joiner joiner) {
    const std::string_view rest = line.substr(at + size);
    const Pair pair{text::trim(line.substr(0, at)), text::trim(rest), joiner,
                    rest.starts_with(' ')};
    const bool is_pair = !pair.meaning.empty() && !rest.starts_with("//") &&
                         pair.word.find_first_of("\t|") == std::string_view::npos &&
                         text::any_char(pair.word, text::is_letter);
    return is_pair ? std::optional(pair) : std::nullopt;
}

/// A hyphen or an en dash joins a word to its meaning only beside a space, or between Latin and
/// another script. So `t-shirt` and `1914–18` are one entry, and `cat- gato` is a pair. A longer
/// dash always joins. After a comma, a hyphen starts an ending, as in `Frau, -en`.
bool dash_joins(std::string_view before, std::string_view dash, std::string_view after) {
    if (before.empty() || after.empty() || (before.ends_with(", ") && dash == "-")) {
        return false;
    }
    const char32_t left = text::last_char(before);
    const char32_t right = text::first_char(after);
    if (text::is_space(left) || left == U'\t' || text::is_space(right)) {
        return true;
    }
    if (text::is_letter(left) && text::is_letter(right) && before.size() > 1 &&
        (text::script_of(left) == text::Script::latin) !=
            (text::script_of(right) == text::Script::latin)) {
        return true;
    }
    return dash != "-" && dash != "–";
}

std::optional<Pair> split_at_sign(std::string_view line, std::optional<Joiner> wanted) {
    int brackets = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char byte = line[at];
        brackets += byte == '(' ? 1 : byte == ')' && brackets > 0 ? -1 : 0;
        if (brackets > 0 || std::string_view("<=-:\xE2\xEF").find(byte) == std::string_view::npos) {
            continue;
        }
        const auto* sign = std::ranges::find_if(
            joining_signs, [&](const Sign& s) { return line.substr(at).starts_with(s.text); });
        if (sign == joining_signs.end()) {
            continue;
        }
        if (wanted.value_or(sign->joiner) == sign->joiner &&
            (sign->joiner != Joiner::dash ||
             dash_joins(line.substr(0, at), sign->text, line.substr(at + sign->text.size())))) {
            return pair_around(line, at, sign->text.size(), sign->joiner);
        }
        at += sign->text.size() - 1;
    }
    return std::nullopt;
}

std::optional<Pair> split_at_other_sign(std::string_view line) {
    constexpr std::string_view signs = "/\\~*%@$^>";
    const std::size_t at = line.find_first_of(signs);
    const std::size_t end = line.find_first_not_of(signs, at);
    return end == std::string_view::npos || line.substr(0, at).ends_with(':')
               ? std::nullopt
               : pair_around(line, at, end - at, Joiner::other_sign);
}

std::optional<Pair> split_at_wide_gap(std::string_view line) {
    const std::size_t dots = std::min(line.find("...."), line.find(". . . ."));
    const std::size_t at = std::min(line.find("  "), dots);
    const std::size_t end = line.find_first_not_of(dots == at ? " ." : " ", at);
    return end == std::string_view::npos ? std::nullopt
                                         : pair_around(line, at, end - at, Joiner::wide_gap);
}

/// Whether it starts as `n. a pet` or `(n) a pet` does, with a part of speech and then more than
/// a note.
bool starts_with_part_of_speech(std::string_view text) {
    constexpr std::string_view parts =
        " n m f v a vt vi ad adj adv prep pron conj phr noun verb adjective adverb ";
    const bool is_bracketed = text.starts_with('(');
    text.remove_prefix(is_bracketed ? 1 : 0);
    const std::string name(text.substr(0, text.find_first_of(" .,/)")));
    const std::size_t end = text.substr(0, 20).find(is_bracketed ? ')' : '.');
    return end < text.size() && (is_bracketed || end == name.size()) &&
           parts.find(' ' + name + ' ') != std::string_view::npos &&
           text::any_char(text.substr(end), text::is_letter) &&
           (!text.substr(end + 1).starts_with(" (") || text.find(')', end + 1) != text.size() - 1);
}

/// A part of speech starts the meaning, and a pronunciation ends the word. `Roe v. Wade` is a name.
std::optional<Pair> split_at_label(std::string_view line) {
    constexpr std::size_t longest_word = 40;
    for (auto at = line.find(' '); at < longest_word; at = line.find(' ', at + 1)) {
        const std::string_view rest = line.substr(at + 1, 100);
        if (starts_with_part_of_speech(rest) && (rest[0] == '(' || !is_title_case(line))) {
            return pair_around(line, at, 0, Joiner::label);
        }
        if (rest.find_first_of("[/") == 0 && rest.find_first_of("/ ", 1) > 1) {
            const std::size_t end = rest.find(rest[0] == '[' ? "] " : "/ ");
            return end < rest.size() ? pair_around(line, at + end + 2, 0, Joiner::label)
                                     : std::nullopt;
        }
    }
    return std::nullopt;
}

/// Splits a riddle from its short answer, as in `What purrs? A cat`.
std::optional<Pair> split_after_question(std::string_view line) {
    constexpr std::size_t longest_answer = 30;
    const std::size_t at = line.find("? ");
    return at < line.size() && line.size() - at < longest_answer &&
                   text::starts_with_capital(line.substr(at + 2)) && !line.ends_with('?')
               ? pair_around(line, at + 1, 0, Joiner::question_mark)
               : std::nullopt;
}

/// Splits at the space before the first word that leaves the Latin script, or enters it. A note in
/// brackets may be in any script, as that of `город (m)` is.
std::optional<Pair> split_at_change_of_script(std::string_view line) {
    std::optional<bool> starts_in_latin;
    std::size_t last_space = 0;
    bool is_in_note = false;
    for (std::string_view rest = text::is_ascii(line) ? "" : line; !rest.empty();) {
        const std::size_t at = line.size() - rest.size();
        const char32_t character = text::next_char(rest);
        last_space = text::is_space(character) || character == U'\t' ? at : last_space;
        is_in_note = character == U'(' || (is_in_note && character != U')');
        if (text::is_letter(character) && !is_in_note) {
            const bool is_latin = text::script_of(character) == text::Script::latin;
            if (starts_in_latin.value_or(is_latin) != is_latin) {
                return pair_around(line, last_space, 0, Joiner::change_of_script);
            }
            starts_in_latin = is_latin;
        }
    }
    return std::nullopt;
}

/// Splits a glossary's line that has lost its bold type. The term is in capitals and its meaning is
/// not, or else the meaning is a whole sentence. `Mr. Brown is here.` is one sentence, as its first
/// word is so short.
std::optional<Pair> split_at_change_of_case(std::string_view line) {
    constexpr std::size_t longest_term = 30;
    for (auto at = line.find(' '); at < longest_term; at = line.find(' ', at + 1)) {
        const std::string_view term = line.substr(0, at);
        const std::string_view rest = line.substr(at + 1, 100);
        const std::string_view next = rest.substr(0, rest.find(' '));
        const bool is_sentence = text::starts_with_capital(rest) && line.ends_with('.');
        const bool has_stop = is_sentence && term.ends_with('.') && term.size() > 4;
        const bool is_shouted = text::starts_with_capital(term) && text::upper(term) == term &&
                                (text::upper(next) != next || next.size() == 1);
        if (term.size() > 2 && text::count_words(term) <= 3 && text::count_words(rest) > 2 &&
            (is_shouted || has_stop || (is_sentence && text::lower(term) == term))) {
            return pair_around(line, at - (has_stop ? 1 : 0), has_stop ? 1 : 0,
                               Joiner::change_of_case);
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view Pair::sign() const {
    return {word.data() + word.size(), meaning.data()};
}

bool Pair::is_like_title() const {
    // A long word all in capitals, before a meaning that is not, is taken for a glossary's entry
    // and not a title.
    return is_spaced && text::trim(sign()) != "::" &&
           (joiner == Joiner::colon || joiner == Joiner::dash) && is_title_case(word) &&
           is_title_case(meaning) &&
           (word.size() < 5 || text::upper(word) != word || text::upper(meaning) == meaning);
}

std::optional<Pair> split_pair(std::string_view line, Joiner joiner) {
    switch (joiner) {
    case Joiner::other_sign: return split_at_other_sign(line);
    case Joiner::wide_gap: return split_at_wide_gap(line);
    case Joiner::label: return split_at_label(line);
    case Joiner::change_of_script: return split_at_change_of_script(line);
    case Joiner::question_mark: return split_after_question(line);
    case Joiner::change_of_case: return split_at_change_of_case(line);
    default: return split_at_sign(line, joiner);
    }
}

std::optional<Pair> split_pair(std::string_view line) {
    auto pair = split_at_sign(line, std::nullopt);
    for (const Joiner joiner : {Joiner::wide_gap, Joiner::label, Joiner::change_of_script,
                                Joiner::other_sign, Joiner::question_mark}) {
        pair = pair ? pair : split_pair(line, joiner);
    }
    return pair;
}

std::optional<std::string_view> after_sign(std::string_view line) {
    const std::string_view first = line.substr(0, line.find(' '));
    return first.size() < line.size() && std::ranges::count(joining_signs, first, &Sign::text) > 0
               ? std::optional(text::trim(line.substr(first.size())))
               : std::nullopt;
}

bool is_title_case(std::string_view text) {
    constexpr std::size_t longest_small_word = 4;
    const auto starts_high = [](std::string_view word) {
        return text::starts_with_capital(word) || !text::is_letter(text::first_char(word));
    };
    int lead = 0; // The small words are never the most.
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        const bool may_be_small = word.size() <= longest_small_word && rest.size() < text.size() &&
                                  word.size() < rest.size();
        if (!word.empty() && !may_be_small && !starts_high(word)) {
            return false;
        }
        lead += word.empty() ? 0 : starts_high(word) ? 1 : -1;
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
    return !text.empty() && lead >= 0;
}

} // namespace hangman::words
