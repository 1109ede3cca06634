#include "importer/lines.hpp"

#include "hangman/importer/sample.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/sections.hpp"

namespace hangman::importer {
namespace {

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

} // namespace

void add_word_file_line(Rows& rows, std::size_t number, std::string_view line) {
    if (line.starts_with('#')) {
        rows.add(number, {heading_in(words::parse_line(line)).value_or("")}, RowKind::heading);
        return;
    }
    const std::size_t end = words::end_of_word(line);
    const bool has_clue = end < line.size() && line[end] != '#';
    rows.add(number, {line.substr(0, end), has_clue ? line.substr(end + 1) : ""});
}

std::optional<std::string_view> after_marker(std::string_view line) {
    auto item = after_number(line);
    item = item ? item : after_bullet(line);
    return item ? std::optional(text::trim(*item)) : std::nullopt;
}

} // namespace hangman::importer
