// Lists as word processors and Markdown have them: `1. cat`, `b) dog`, `- emu`.
#include "hangman/importer/format.hpp"
#include "hangman/importer/separator.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

namespace hangman::importer {
namespace {

constexpr std::size_t most_list_titles = 2;

bool starts_with_blank(std::string_view text) {
    return text.empty() || text.front() == '\t' || text::is_space(text::first_char(text));
}

std::optional<std::string_view> after_bullet(std::string_view line) {
    constexpr std::u32string_view dashes = U"-*+–—·";
    constexpr std::u32string_view bullets = U"•◦▪‣●○■□☐➢・\uF0B7"; // The last is Word's.
    const char32_t first = text::next_char(line);
    if (bullets.find(first) == std::u32string_view::npos &&
        (dashes.find(first) == std::u32string_view::npos || !starts_with_blank(line))) {
        return std::nullopt;
    }
    line = text::trim(line);
    const bool has_box = line.starts_with("[ ] ") || line.starts_with("[x] ");
    return line.substr(has_box ? 4 : 0);
}

std::optional<std::string_view> after_number(std::string_view line) {
    line.remove_prefix(line.starts_with('(') ? 1 : 0);
    const auto digits =
        static_cast<std::size_t>(std::ranges::find_if_not(line, is_ascii_digit) - line.begin());
    if (digits == 0) {
        const bool is_lettered = line.size() > 2 && line[0] >= 'a' && line[0] <= 'z' &&
                                 (line[1] == ')' || line[1] == '.') &&
                                 starts_with_blank(line.substr(2));
        return is_lettered ? std::optional(line.substr(2)) : std::nullopt;
    }
    line.remove_prefix(digits);
    for (const std::string_view mark : {".)", ".-", ".", ")", "、", "．", ": ", " - ", "- "}) {
        if (line.starts_with(mark)) {
            line.remove_prefix(mark.size());
            // `3.14` is a number, and `2001: A Space Odyssey` a title.
            const bool is_decimal = mark == "." && !line.empty() && is_ascii_digit(line.front());
            const bool is_year = mark.ends_with(' ') && digits == 4;
            return is_decimal || is_year ? std::nullopt : std::optional(line);
        }
    }
    return std::nullopt;
}

/// `line` is trimmed and not empty.
std::optional<std::string_view> after_marker(std::string_view line) {
    const auto item = after_number(line);
    return item ? item : after_bullet(line);
}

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
    return is_nearly_all(items, sample.lines.size() - titles) ? Fit::sure : Fit::likely;
}

void read_numbered(const Document& document, Reading& reading) {
    std::size_t titles = 0;
    bool has_begun = false;
    for_each_content_line(document, reading, [&](std::size_t number, std::string_view line) {
        const auto marked = after_marker(line);
        const std::string_view item = text::trim(marked.value_or(""));
        has_begun = has_begun || marked;
        if (!has_begun && ++titles <= most_list_titles) {
            ++reading.skipped;
        } else if (!marked) {
            reading.refuse(number, line, "it has no number or bullet");
        } else if (holds_another_item(item)) {
            reading.refuse(number, line,
                           "it has more than one item; put each on a line of its own");
        } else if (item.empty() || item.starts_with('#')) {
            reading.add(number, item); // This refuses it, where `add_line` would ignore it.
        } else {
            reading.add_line(number, item);
        }
    });
}

} // namespace

Format numbered_format() {
    return {.name = "numbered",
            .description = "a numbered or bulleted list",
            .options = {"--skip"},
            .fit = fit_numbered,
            .read = read_numbered};
}

} // namespace hangman::importer
