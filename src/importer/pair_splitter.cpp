#include "importer/pair_splitter.hpp"

#include "hangman/importer/headings.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/word_run.hpp"

#include <fmt/format.h>

#include <array>

namespace hangman::importer {
namespace {

using words::Joiner;
using words::Pair;

bool is_sign(Joiner joiner) {
    return joiner <= Joiner::colon;
}

/// In `cat,a pet: furry` and `"cat":"pet"`, the pair is part of some other format.
bool is_whole_line(const Pair& pair) {
    const std::size_t comma = pair.word.find_first_of(",;");
    return (comma == std::string_view::npos || pair.word.substr(comma + 1).starts_with(' ')) &&
           pair.word.find_first_of("{<") == std::string_view::npos;
}

std::size_t count_digits(std::string_view word) {
    return static_cast<std::size_t>(std::ranges::find_if_not(word, is_ascii_digit) - word.begin());
}

/// `1st` and `2nd` count up too, but are whole words.
bool counts_up(const std::vector<Pair>& pairs) {
    std::size_t steps = 0;
    std::optional<std::size_t> before;
    for (const Pair& pair : pairs) {
        const std::size_t digits = count_digits(pair.word);
        const auto number = whole_number(pair.word.substr(0, digits));
        steps += before && number == *before + 1 && pair.word.size() > digits + 2 ? 1U : 0U;
        before = number;
    }
    return is_most(steps, pairs.size());
}

Fit fit_of(const std::vector<Pair>& pairs, std::size_t lines, Joiner joiner) {
    const auto count = [&](auto test) {
        return static_cast<std::size_t>(std::ranges::count_if(pairs, test));
    };
    const bool is_nearly_every_line = is_nearly_all(pairs.size(), lines);
    if (pairs.size() < 2 || !is_most(pairs.size(), lines) ||
        (!is_sign(joiner) && !is_nearly_every_line)) {
        return Fit::no;
    }
    // Films have colons and songs have dashes, but few are one word on either side of a dash.
    const std::size_t titles = count([](const Pair& pair) {
        return pair.is_like_title() &&
               (pair.joiner == Joiner::colon || pair.word.find(' ') != pair.word.npos ||
                pair.meaning.find(' ') != pair.meaning.npos);
    });
    if (is_most(titles, pairs.size())) {
        return is_nearly_every_line ? Fit::possible : Fit::no;
    }
    // `Animals: cat, dog, emu` is a section of words.
    const std::size_t runs = count(
        [](const Pair& pair) { return pair.joiner == Joiner::colon && is_word_run(pair.meaning); });
    // `actor/actress` and `he/she` are often meant as they are.
    const std::size_t slashes =
        count([](const Pair& pair) { return text::trim(pair.sign()) == "/"; });
    if (is_nearly_all(runs, pairs.size()) || is_most(slashes, pairs.size())) {
        return Fit::possible;
    }
    return pairs.size() > 2 || is_nearly_every_line ? Fit::sure : Fit::likely;
}

} // namespace

PairSplitter::PairSplitter(std::span<const std::string_view> lines, std::string separator)
    : separator_(std::move(separator)) {
    std::array<std::size_t, 7> lines_with{};
    std::size_t counted = 0;
    std::vector<Pair> pairs;
    for (const std::string_view line : lines) {
        // A plain word is ruled out first, as this runs before a game's first board.
        if (std::ranges::all_of(line, is_ascii_letter)) {
            ++counted;
        } else if (!is_like_heading(line) && has_letter(line)) {
            ++counted;
            if (const auto pair = words::split_pair(line); pair && is_whole_line(*pair)) {
                ++lines_with.at(static_cast<std::size_t>(pair->joiner));
                pairs.push_back(*pair);
            }
        }
    }
    joiner_ = static_cast<Joiner>(std::ranges::max_element(lines_with) - lines_with.begin());
    std::erase_if(pairs,
                  [&](const Pair& pair) { return is_sign(joiner_) && !is_sign(pair.joiner); });
    fit_ = separator_.empty() ? fit_of(pairs, counted, joiner_) : Fit::sure;
    is_counted_ = counts_up(pairs);
}

std::string PairSplitter::describe() const {
    constexpr std::array names{"arrows",    "equals signs",        "dashes", "colons", "a sign",
                               "wide gaps", "the change of script"};
    return separator_.empty() ? names.at(static_cast<std::size_t>(joiner_))
                              : fmt::format("'{}'", excerpt(separator_));
}

std::optional<Pair> PairSplitter::split(std::string_view line) const {
    if (!separator_.empty()) {
        const std::size_t at = line.find(separator_);
        return at == std::string_view::npos
                   ? std::nullopt
                   : std::optional(Pair{text::trim(line.substr(0, at)),
                                        text::trim(line.substr(at + separator_.size()))});
    }
    auto pair = words::split_pair(line, joiner_);
    if (const auto other = pair ? std::nullopt : words::split_pair(line);
        other && (is_sign(other->joiner) || !is_sign(joiner_))) {
        pair = other;
    }
    if (pair && is_counted_) {
        pair->word = text::trim(pair->word.substr(count_digits(pair->word)));
    }
    if (pair && without_quotes(pair->word).size() < pair->word.size()) {
        pair->word = without_quotes(pair->word);
        pair->meaning = without_quotes(
            pair->meaning.substr(0, pair->meaning.size() - (pair->meaning.ends_with(',') ? 1 : 0)));
    }
    return pair;
}

} // namespace hangman::importer
