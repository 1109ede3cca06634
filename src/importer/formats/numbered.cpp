// Lists as word processors and Markdown have them: `1. cat`, `b) dog`, `- emu`.
#include "hangman/words/grammar.hpp"
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

/// Detects `1. cat   11. dog`, from a list set in two columns.
bool holds_another_item(std::string_view item) {
    item = item.substr(0, std::min(item.find('|'), words::longest_entry));
    for (std::size_t at = 1; at < item.size(); ++at) {
        if (is_ascii_digit(item[at]) && holds_any_of(item.substr(at - 1, 1), " \t")) {
            const std::string_view next =
                item.substr(std::min(item.find_first_not_of("0123456789", at), item.size()));
            if ((next.starts_with(". ") || next.starts_with(") ")) &&
                at <= item.find('\t') + (holds(item, "\t") ? 1 : 0)) {
                return true;
            }
        }
    }
    return false;
}

void read_numbered(LineAdder add_line, const Document& document, Tables& tables) {
    tables.start_for_lines(Shape::lines);
    std::string_view last_marker;
    for_each_content_line(document, tables, [&](std::size_t number, std::string_view line) {
        const auto item = after_marker(line);
        const std::string_view marker = line.substr(0, item ? line.size() - item->size() : 0);
        // `1. FC Köln` and `1. FC Nürnberg` don't count up.
        const bool is_stuck =
            std::exchange(last_marker, marker) == marker && is_ascii_digit(line[0]);
        tables.note(!item || is_stuck ? LineFit::misfit
                    : number == 1     ? LineFit::plain
                                      : LineFit::confirmed);
        if (!item) {
            tables.add(number, {line}, RowKind::outside);
        } else if (holds_another_item(*item)) {
            tables.refuse(number, line, "it has more than one item; put each on a line of its own");
        } else if (item->empty() || item->starts_with('#')) {
            tables.refuse(number, line, "it has no word");
        } else {
            add_line(tables, number, *item);
        }
    });
}

Ways numbered_ways(const Document& document) {
    const LineViews lines = sample_lines(document);
    const auto items =
        std::ranges::count_if(lines, [](auto line) { return after_marker(line).has_value(); });
    const bool counts_up = share_of(lines, [](auto line) { return line.starts_with("1. "); }) < 1;
    const Way way{std::bind_front(read_numbered, line_adder_for(lines)),
                  counts_up ? Custom::common : Custom::rare};
    return items > 1 || document.options.format ? Ways{way} : Ways();
}

} // namespace

Format numbered_format() {
    return {.name = "numbered",
            .description = messages::Text("format", "a numbered or bulleted list"),
            .options = {"--skip"},
            .is_plain = true,
            .ways = numbered_ways};
}

} // namespace hangman::importer
