// Lists as word processors and Markdown have them: `1. cat`, `b) dog`, `- emu`.
#include "hangman/words/grammar.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/lines.hpp"
#include "importer/outline_nesting.hpp"
#include "importer/typed_nesting.hpp"

namespace hangman::importer {
namespace {

/// Returns where the second item starts in `cat   11. dog`, from a list set in two columns, or else
/// the size of the item.
std::size_t next_item_in(std::string_view item) {
    const auto first =
        search(item.substr(0, words::longest_entry), R"(^[^|\t]*?[ \t](?=\d++[.)] ))"_regex);
    return first ? first[0].size() : item.size();
}

/// Returns by how much the number of a line's second item is above that of its first, or 0.
std::ptrdiff_t step_in(std::string_view line) {
    const std::string_view item = after_marker(line).value_or("");
    const auto second = leading_number(item.substr(next_item_in(item)));
    return second ? static_cast<std::ptrdiff_t>(*second - leading_number(line).value_or(0)) : 0;
}

/// A line has several items only if its numbers go up by the list's own `step`, as those of
/// `2. der 24. Dezember` don't.
void add_items(LineAdder add_line, std::ptrdiff_t step, Tables& tables, std::size_t number,
               std::string_view line, std::string_view item) {
    while (!item.empty()) {
        const std::size_t end = next_item_in(item);
        if (end < item.size() && (step <= 0 || step_in(line) != step)) {
            return tables.refuse(number, line,
                                 "it has more than one item; put each on a line of its own");
        }
        add_line(tables, number, text::trim(item.substr(0, end)));
        line = item.substr(end);
        item = without_marker(line);
    }
}

void read_numbered(LineAdder add_line, std::ptrdiff_t step, const Document& document,
                   Tables& tables) {
    tables.start_for_lines(Shape::lines);
    std::string_view last_marker;
    std::size_t next = 0;
    for_each_content_line(document, tables, [&](std::size_t number, std::string_view line) {
        const auto item = after_marker(line, last_marker.starts_with('-'));
        const std::string_view marker = line.substr(0, item ? line.size() - item->size() : 0);
        // `1. FC Köln` and `1. FC Nürnberg` don't count up.
        const bool is_stuck =
            std::exchange(last_marker, marker) == marker && is_ascii_digit(line[0]);
        tables.note(!item || is_stuck ? LineFit::misfit
                    : number == 1     ? LineFit::plain
                                      : LineFit::confirmed);
        // A line of a timeline must not pass for a title or a heading, unless it opens a block.
        if (std::exchange(next, number + 1) == number && starts_with_year(line)) {
            tables.refuse(number, line, "it starts with a year, and not with an item's number");
        } else if (!item) {
            tables.add(number, {line}, RowKind::outside);
        } else if (item->empty() || item->starts_with('#')) {
            tables.refuse(number, line, "it has no word");
        } else {
            tables.expect_item();
            add_items(add_line, step, tables, number, line, *item);
        }
    });
}

/// Makes a paragraph of each line, with its indent.
Outline outline_of(const Document& document) {
    Outline outline;
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        document.require_at_most(most_passages, outline.size() + 1, "nested lines");
        outline.push_back({.line = number,
                           .text = std::string(indent_of(document.text, line), ' ').append(line)});
    });
    return outline;
}

void read_nested(const Document& document, Tables& tables) {
    Outline outline = outline_of(document);
    settle_nesting(outline);
    LineViews lines;
    for (const std::size_t i : words::even_sample(outline.size(), 200)) {
        lines.emplace_back(outline[i].text);
    }
    read_outline(outline, tables,
                 [add_line = line_adder_for(lines)](Tables& into, const Passage& passage) {
                     if (!add_remark(into, passage.line, passage.text)) {
                         add_line(into, passage.line, passage.text);
                         into.note(LineFit::confirmed);
                     }
                 });
}

Ways numbered_ways(const Document& document) {
    if (Outline top = outline_of(document); nest_as_typed(top)) {
        return {{read_nested, Custom::common, "a nested list"}};
    }
    const LineViews lines = sample_lines(document);
    const auto items = std::ranges::count_if(lines, has_marker);
    const bool counts_up = share_of(lines, [](auto line) { return line.starts_with("1. "); }) < 1;
    const std::ptrdiff_t middle = lines.empty() ? 0 : step_in(lines[lines.size() / 2]);
    const std::ptrdiff_t step =
        share_of(lines, [&](auto line) { return step_in(line) == middle; }) > 0.5 ? middle : 0;
    const Way way{std::bind_front(read_numbered, line_adder_for(lines), step),
                  counts_up ? Custom::common : Custom::rare};
    return items > 1 || step > 0 || document.options.format ? Ways{way} : Ways();
}

} // namespace

Format numbered_format() {
    return {.name = "numbered",
            .description = messages::Text("format", "a numbered or bulleted list"),
            .options = {"--skip"},
            .is_plain = true,
            .takes_markers = true,
            .ways = numbered_ways};
}

} // namespace hangman::importer
