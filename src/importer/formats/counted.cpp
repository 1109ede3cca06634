// A word and a number on each line: frequency lists (`the 5021`) and dice lists (`11111 abacus`).
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

enum class NumberSide : std::uint8_t { before, after };

/// Returns the word, with its number for a meaning.
std::optional<words::Pair> split_count(NumberSide side, std::string_view line) {
    const bool is_before = side == NumberSide::before;
    const auto count = is_before ? search(line, R"(^(\d[\d.,-]*+)(?<=\d)[ \t])"_regex)
                                 : search(line, R"([ \t](\d[\d.,-]*+)(?<=\d)$)"_regex);
    const std::string_view word = text::trim(is_before ? count.after : count.before);
    const bool is_counted =
        count && !holds_any_of(word, "\t|") && !(is_before && after_marker(line));
    return is_counted ? std::optional(words::Pair{word, count[1]}) : std::nullopt;
}

void read_counted(NumberSide side, const Document& document, Tables& tables) {
    constexpr std::size_t too_many_for_chance = 4;
    tables.start_for_lines(Shape::cards);
    std::size_t before = 0;
    std::size_t falls = 0;
    for_each_content_line(document, tables, [&](std::size_t number, std::string_view line) {
        const auto counted = split_count(side, line);
        if (!counted) {
            tables.note(LineFit::misfit);
            return tables.refuse(number, line, "it is not a word and a number");
        }
        // Counts fall, and ranks and dice go up by one.
        const std::size_t count = whole_number(counted->meaning).value_or(0);
        falls = count <= before ? falls + 1 : 0;
        const bool is_in_order = side == NumberSide::before && count == before + 1;
        // In `uno - 1`, the sign shows that the number is a clue.
        tables.note(has_firm_sign(line)                           ? LineFit::misfit
                    : is_in_order || falls >= too_many_for_chance ? LineFit::confirmed
                                                                  : LineFit::plain);
        before = count;
        tables.add(number, {counted->word});
    });
}

Ways counted_ways(const Document& document) {
    const LineViews lines = sample_lines(document);
    const double before = share_of(lines, std::bind_front(split_count, NumberSide::before));
    const double after = share_of(lines, std::bind_front(split_count, NumberSide::after));
    const NumberSide side = before > after ? NumberSide::before : NumberSide::after;
    const Way way{std::bind_front(read_counted, side), Custom::common,
                  side == NumberSide::before ? "words, without the number before each"
                                             : "words, without the number after each"};
    return (std::max(before, after) > 0.5 && lines.size() > 2) || document.options.format
               ? Ways{way}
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
