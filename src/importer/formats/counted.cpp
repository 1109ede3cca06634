// A word and a number on each line: frequency lists (`the 5021`) and dice lists (`11111 abacus`).
#include "hangman/importer/format.hpp"
#include "importer/lines.hpp"

#include <set>

namespace hangman::importer {
namespace {

enum class NumberSide : std::uint8_t { before, after };

struct CountedWord {
    std::string_view word;
    std::string_view number;
};

bool is_number_byte(char byte) {
    return is_ascii_digit(byte) || byte == '.' || byte == ',' || byte == '-';
}

/// `line` is trimmed and not empty.
std::optional<CountedWord> split_count(std::string_view line, NumberSide side) {
    const bool is_before = side == NumberSide::before;
    // This rules out most lines of a word file cheaply.
    if (!is_number_byte(is_before ? line.front() : line.back())) {
        return std::nullopt;
    }
    const std::size_t gap = is_before ? line.find_first_of(" \t") : line.find_last_of(" \t");
    if (gap == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view left = text::trim(line.substr(0, gap));
    const std::string_view right = text::trim(line.substr(gap));
    const CountedWord counted = is_before ? CountedWord{right, left} : CountedWord{left, right};
    const std::string_view number = counted.number;
    const bool is_number = !number.empty() && is_ascii_digit(number.front()) &&
                           std::ranges::all_of(number, is_number_byte);
    const bool has_clue = counted.word.find_first_of("\t|") != std::string_view::npos;
    return is_number && !has_clue ? std::optional(counted) : std::nullopt;
}

std::vector<CountedWord> counted_words(const Sample& sample, NumberSide side) {
    std::vector<CountedWord> found;
    for (const std::string_view line : sample.lines) {
        if (const auto counted = split_count(line, side)) {
            found.push_back(*counted);
        }
    }
    return found;
}

NumberSide side_of_numbers(const Sample& sample) {
    return counted_words(sample, NumberSide::before).size() >
                   counted_words(sample, NumberSide::after).size()
               ? NumberSide::before
               : NumberSide::after;
}

/// Whether the numbers run as in such lists: counts fall, and ranks and dice go up by one.
bool runs_in_order(const std::vector<CountedWord>& found, NumberSide side) {
    constexpr std::size_t too_many_for_chance = 10;
    std::size_t falls = 0;
    std::size_t steps = 0;
    for (std::size_t i = 1; i < found.size(); ++i) {
        const auto before = whole_number(found[i - 1].number);
        const auto number = whole_number(found[i].number);
        falls += before && number && *number <= *before ? 1U : 0U;
        steps += before && number && *number == *before + 1 ? 1U : 0U;
    }
    return (found.size() >= too_many_for_chance && is_nearly_all(falls, found.size() - 1)) ||
           (side == NumberSide::before && is_most(steps, found.size() - 1));
}

Fit fit_counted(const Sample& sample) {
    constexpr std::size_t several = 3;
    const NumberSide side = side_of_numbers(sample);
    const std::vector<CountedWord> found = counted_words(sample, side);
    if (found.size() < several || !is_most(found.size(), sample.lines.size())) {
        return Fit::no;
    }
    // `Apollo 11`, `12 Angry Men` and `room 1`, `room 2` have numbers that belong to them.
    std::set<std::string_view> bare_words;
    for (const CountedWord& counted : found) {
        if (!starts_with_capital(counted.word) &&
            counted.word.find(' ') == std::string_view::npos) {
            bare_words.insert(counted.word);
        }
    }
    const bool is_telling = is_most(bare_words.size(), found.size()) || runs_in_order(found, side);
    if (is_nearly_all(found.size(), sample.lines.size())) {
        return is_telling ? Fit::sure : Fit::possible;
    }
    return is_telling ? Fit::likely : Fit::no;
}

void read_counted(const Document& document, Rows& rows) {
    const NumberSide side = side_of_numbers(Sample(document));
    rows.how = side == NumberSide::before ? "words, without the number before each"
                                          : "words, without the number after each";
    rows.start_table({Shape::entries});
    for_each_content_line(document, rows, [&](std::size_t number, std::string_view line) {
        if (const auto counted = split_count(line, side)) {
            rows.add(number, {counted->word});
        } else {
            rows.refuse(number, line, "it is not a word and a number");
        }
    });
}

} // namespace

Format counted_format() {
    return {.name = "counted",
            .description = messages::Text("format", "a list of words with counts or dice numbers"),
            .options = {"--skip"},
            .fit = fit_counted,
            .read = read_counted};
}

} // namespace hangman::importer
