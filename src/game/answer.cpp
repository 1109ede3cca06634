#include "hangman/game/answer.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/regex.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/alternatives.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

namespace hangman::game {
namespace {

using text::Glyph;
using text::operator""_regex;

std::string key_of(const Glyph& glyph) {
    return glyph.key.text;
}

std::string spelling_of(const Glyph& glyph) {
    return glyph.spelled();
}

/// The small digit of `H₂O` is a sign, but a keyboard types it as any other digit.
std::string spelling_with_digits(const Glyph& glyph) {
    const std::u32string plain = glyph.is_cell() ? U"" : text::decompose(glyph.text);
    return plain.size() == 1 && text::is_digit(plain[0]) ? text::to_utf8(plain) : glyph.spelled();
}

/// Returns what may be typed for a run. A note may be left out, or cut down to one of its choices,
/// as `sb` is of `(sb/sth)`.
std::vector<std::string_view> choices_in(const text::Run& run) {
    std::vector<std::string_view> choices{run.text};
    for (std::string_view rest = run.text; run.is_note && !choices.back().empty();) {
        choices.push_back(rest.substr(0, rest.find('/')));
        rest.remove_prefix(std::min(choices.back().size() + 1, rest.size()));
    }
    return choices;
}

bool spells(std::string_view typed, std::string_view answer, const text::Alphabet& alphabet) {
    // ß may be typed as its key or as its spelling.
    return std::ranges::any_of(
        std::array{spelling_of, spelling_with_digits, key_of}, [&](auto letters_of) {
            const std::string letters = text::join(alphabet.split(typed), "", letters_of);
            std::set<std::size_t> reached{0}; // The runs so far can spell this many bytes of it.
            for (const text::Run& run : text::split_notes(answer)) {
                const std::set<std::size_t> before = std::exchange(reached, {});
                for (const std::string_view choice : choices_in(run)) {
                    const std::string part = text::join(alphabet.split(choice), "", letters_of);
                    for (const std::size_t at : before) {
                        if (letters.compare(at, part.size(), part) == 0) {
                            reached.insert(at + part.size());
                        }
                    }
                }
            }
            return reached.contains(letters.size());
        });
}

/// Returns the form that a feminine ending stands for where it takes the place of the word's own,
/// or "". Textbooks give any number of the form's last letters, as `-euse` or `-se`.
std::string feminine_of(std::string_view word, std::string_view ending) {
    using Endings = std::pair<std::string_view, std::string_view>;
    constexpr auto pairs = std::to_array<Endings>({
        {"o", "a"},     {"o", "e"},      {"e", "a"},     {"és", "esa"},   {"án", "ana"},
        {"ón", "ona"},  {"tor", "triz"}, {"x", "se"},    {"eur", "euse"}, {"teur", "trice"},
        {"f", "ve"},    {"c", "che"},    {"er", "ère"},  {"el", "elle"},  {"en", "enne"},
        {"et", "ette"}, {"il", "ille"},  {"on", "onne"}, {"us", "a"},     {"y", "a"},
        {"i", "a"},     {"ый", "ая"},    {"ий", "ая"},   {"ой", "ая"},    {"ий", "яя"},
        {"ий", "а"},    {"ός", "ή"},     {"ος", "η"},    {"ος", "α"},
    });
    for (const auto& [own, feminine] : pairs) {
        // A lone `-e` is a German plural too, as in `der Tarif, -e`.
        if (word.ends_with(own) && !ending.empty() && (ending != "e" || feminine == ending)) {
            std::string form =
                std::string(word.substr(0, word.size() - own.size())).append(feminine);
            if (form.ends_with(ending)) {
                return form;
            }
        }
    }
    return "";
}

/// Returns the entry's alternatives, and their forms. Textbooks put an ending after a word, as in
/// `die Frau, -en` and `amigo/a`, and nobody types that as a part of it. A form that only adds its
/// ending is spelled by the whole entry.
std::vector<std::string> answers_in(std::string_view entry) {
    std::vector<std::string_view> alternatives = words::alternatives_in(entry);
    // The `euse` of `heureux/euse` is long enough to pass for an alternative.
    if (alternatives.size() == 2 && entry.find(' ') == std::string_view::npos &&
        !feminine_of(alternatives[0], alternatives[1]).empty()) {
        alternatives = {entry};
    }
    std::vector<std::string> answers;
    for (const std::string_view answer : alternatives) {
        answers.emplace_back(answer);
        const std::string word = text::without_notes(answer);
        const auto ending = search(word, "(?|, [-¨]([^,]*)|(?<=...)/-?([^/, ]+)$)"_regex);
        if (!ending || text::count_cells(ending.before) < 2) {
            continue;
        }
        const std::string feminine = feminine_of(ending.before, ending[1]);
        if (!feminine.empty() || ending[0].starts_with(',') || ending[1] == "a" ||
            ending[1] == "e") {
            answers.emplace_back(ending.before);
        }
        if (!feminine.empty()) {
            answers.push_back(feminine);
        }
    }
    return answers;
}

Difference compare(const std::vector<Glyph>& typed, const std::vector<Glyph>& right) {
    const auto is_same = [](const Glyph& a, const Glyph& b) {
        return a.kind == b.kind && a.key == b.key;
    };
    const auto [own, other] = std::ranges::mismatch(typed, right, is_same);
    const auto [own_end, other_end] =
        std::mismatch(typed.rbegin(), std::reverse_iterator(own), right.rbegin(),
                      std::reverse_iterator(other), is_same);
    const auto text_of = [](auto first, auto end) {
        return text::join(std::span(first, end), "", &Glyph::text);
    };
    return {text_of(right.begin(), other), text_of(own, own_end.base()),
            text_of(other, other_end.base()), text_of(other_end.base(), right.end())};
}

} // namespace

bool is_answer(std::string_view typed, std::string_view entry, const text::Alphabet& alphabet) {
    const std::vector<std::string> answers = answers_in(entry);
    const auto is_alternative = [&](std::string_view one) {
        return std::ranges::any_of(answers,
                                   [&](auto& answer) { return spells(one, answer, alphabet); });
    };
    return spells(typed, entry, alphabet) ||
           (answers.size() > 1 &&
            (is_alternative(typed) ||
             std::ranges::all_of(words::alternatives_in(typed), is_alternative)));
}

std::vector<std::string> words_with_clue(const words::WordList& list, std::string_view clue) {
    std::vector<std::string> found;
    list.for_each_clue([&](words::Index, const words::Entry& line) {
        // The sizes are compared first, which keeps a long list quick.
        if (line.clue.size() == clue.size() &&
            text::is_same_entry(line.clue, clue, text::Casing::standard)) {
            found.push_back(line.word);
        }
    });
    return found;
}

Difference difference_of(std::string_view typed, std::string_view entry,
                         const text::Alphabet& alphabet) {
    const text::Alphabet strict = alphabet.strictly();
    std::vector<Difference> all;
    for (const std::string& answer : answers_in(entry)) {
        const auto is_bracket = [](char32_t c) { return c == U'(' || c == U')'; };
        for (const std::string& right :
             {text::without_notes(answer), text::without(answer, is_bracket)}) {
            all.push_back(compare(strict.split(typed), strict.split(right)));
        }
    }
    return std::ranges::min(all, {}, [](const Difference& one) { return one.typed.size(); });
}

} // namespace hangman::game
