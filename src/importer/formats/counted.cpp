// A word and a number on each line: frequency lists (`the 5021`) and dice lists (`11111 abacus`).
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

enum class NumberSide : std::uint8_t { before, after };

struct CountedWord {
    std::string_view word;
    std::string_view number;
};

std::optional<CountedWord> split_count(std::string_view line, NumberSide side) {
    const bool is_before = side == NumberSide::before;
    const std::size_t gap =
        std::min(is_before ? line.find_first_of(" \t") : line.find_last_of(" \t"), line.size());
    const std::string_view left = text::trim(line.substr(0, gap));
    const std::string_view right = text::trim(line.substr(gap));
    const CountedWord counted = is_before ? CountedWord{right, left} : CountedWord{left, right};
    const bool is_counted =
        gap < line.size() && !counted.number.empty() && is_ascii_digit(counted.number[0]) &&
        is_ascii_digit(counted.number.back()) &&
        counted.number.find_first_not_of("0123456789.,-") == std::string_view::npos &&
        !holds_any_of(counted.word, "\t|") && !(is_before && after_marker(line));
    return is_counted ? std::optional(counted) : std::nullopt;
}

void read_counted(NumberSide side, const Document& document, Tables& tables) {
    constexpr std::size_t too_many_for_chance = 4;
    tables.start_for_lines(Shape::cards);
    std::size_t before = 0;
    std::size_t falls = 0;
    for_each_content_line(document, tables, [&](std::size_t number, std::string_view line) {
        const auto counted = split_count(line, side);
        if (!counted) {
            tables.note(LineFit::misfit);
            return tables.refuse(number, line, "it is not a word and a number");
        }
        // Counts fall, and ranks and dice go up by one.
        const std::size_t count = whole_number(counted->number).value_or(0);
        falls = count <= before ? falls + 1 : 0;
        const bool is_in_order = side == NumberSide::before && count == before + 1;
        tables.note(is_in_order || falls >= too_many_for_chance ? LineFit::confirmed
                                                                : LineFit::plain);
        before = count;
        tables.add(number, {counted->word});
    });
}

Ways counted_ways(const Document& document) {
    const LineViews lines = sample_lines(document);
    const auto share_with = [&](NumberSide side) {
        return share_of(lines,
                        [&](std::string_view line) { return split_count(line, side).has_value(); });
    };
    const NumberSide side = share_with(NumberSide::before) > share_with(NumberSide::after)
                                ? NumberSide::before
                                : NumberSide::after;
    const Way way{std::bind_front(read_counted, side), Custom::common,
                  side == NumberSide::before ? "words, without the number before each"
                                             : "words, without the number after each"};
    return (share_with(side) > 0.5 && lines.size() > 2) || document.options.format ? Ways{way}
                                                                                   : Ways();
}

} // namespace

Format counted_format() {
    return {.name = "counted",
            .description = messages::Text("format", "a list of words with counts or dice numbers"),
            .options = {"--skip"},
            .is_plain = true,
            .ways = counted_ways};
}

} // namespace hangman::importer
