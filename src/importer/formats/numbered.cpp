// Lists as word processors and Markdown have them: `1. cat`, `b) dog`, `- emu`.
#include "hangman/importer/format.hpp"
#include "hangman/importer/headings.hpp"
#include "importer/lines.hpp"
#include "importer/separator.hpp"

namespace hangman::importer {
namespace {

constexpr std::size_t most_list_titles = 2;

/// Detects `1. cat   11. dog`, from a list set in two columns.
bool holds_another_item(std::string_view item) {
    for (std::size_t at = 1; at < item.size(); ++at) {
        if ((item[at - 1] == ' ' || item[at - 1] == '\t') && is_ascii_digit(item[at])) {
            const std::string_view next =
                item.substr(std::min(item.find_first_not_of("0123456789", at), item.size()));
            const bool is_set_apart = item[at - 1] == '\t' || (at > 1 && item[at - 2] == ' ');
            if ((next.starts_with(". ") || next.starts_with(") ")) &&
                (is_set_apart || at < word_part(item.substr(0, 1024)).size())) {
                return true;
            }
        }
    }
    return false;
}

Fit fit_numbered(const Sample& sample) {
    const auto is_item = [](std::string_view line) { return after_marker(line).has_value(); };
    const std::size_t items = sample.count(is_item);
    if (items < 2 || !is_most(items, sample.lines.size()) || has_table_header(sample)) {
        return Fit::no;
    }
    // `1. FC Köln` and `1. FC Nürnberg` don't count up.
    if (sample.count([](std::string_view line) { return line.starts_with("1. "); }) == items) {
        return Fit::possible;
    }
    const auto above = static_cast<std::size_t>(std::ranges::find_if(sample.lines, is_item) -
                                                sample.lines.begin());
    const std::size_t titles = items > 2 && above <= most_list_titles ? above : 0;
    // A line under which the numbers start again is a heading too, and so is one set off by its
    // capital.
    std::size_t headings = 0;
    for (std::size_t i = above; i + 1 < sample.lines.size(); ++i) {
        const std::string_view next = sample.lines[i + 1];
        const bool opens_list = next.starts_with("1.") || next.starts_with("1)") ||
                                (is_item(next) && starts_with_capital(sample.lines[i]) &&
                                 !starts_with_capital(without_marker(next)));
        headings +=
            !is_item(sample.lines[i]) && (opens_list || is_like_heading(sample.lines[i])) ? 1U : 0U;
    }
    return is_nearly_all(items, sample.lines.size() - titles - headings) ? Fit::sure : Fit::likely;
}

void read_numbered(const Document& document, Rows& rows) {
    rows.start_table({Shape::list});
    for_each_content_line(document, rows, [&](std::size_t number, std::string_view line) {
        const auto item = after_marker(line);
        if (!item) {
            rows.add(number, {line}, RowKind::outside);
        } else if (holds_another_item(*item)) {
            rows.refuse(number, line, "it has more than one item; put each on a line of its own");
        } else if (item->empty()) {
            rows.refuse(number, line, "it has no word");
        } else if (item->starts_with('#')) {
            rows.add(number, {*item}); // It is refused, where a word file would ignore it.
        } else {
            add_word_file_line(rows, number, *item);
        }
    });
}

} // namespace

Format numbered_format() {
    return {.name = "numbered",
            .description = messages::Text("format", "a numbered or bulleted list"),
            .options = {"--skip"},
            .fit = fit_numbered,
            .read = read_numbered};
}

} // namespace hangman::importer
