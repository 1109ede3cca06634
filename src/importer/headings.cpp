#include "importer/headings.hpp"

#include "hangman/text/unicode.hpp"
#include "importer/cell_text.hpp"
#include "importer/column_names.hpp"

namespace hangman::importer {
namespace {

constexpr std::string_view decoration = "=-*_~#";

/// Returns what stands in `[Fruit]`, or in the brackets of Chinese and Japanese headings.
std::optional<std::string_view> in_brackets(std::string_view text) {
    using Brackets = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] : {Brackets{"[", "]"}, Brackets{"【", "】"}}) {
        if (text.starts_with(open) && text.find(close) == text.size() - close.size()) {
            return text.substr(open.size(), text.size() - open.size() - close.size());
        }
    }
    return std::nullopt;
}

/// Whether it counts a section with no digit, as `List A`, `Unit IV`, `Week One` and `第一课` do.
bool is_spelt_section(std::string_view text) {
    const auto found = search(text, R"(^(\S++) (?:[A-Z]|[IVX]++|One|Two|Three|Four|Five|Six|Seven|)"
                                    R"(Eight|Nine|Ten|Eleven|Twelve)$)"_regex);
    return found ? is_numbered_section(std::string(found[1]) + " 1")
                 : text.starts_with("第") &&
                       matches(text, "^第[一二三四五六七八九十]++[课課]$"_regex);
}

} // namespace

HeadingStyle style_of(std::string_view text) {
    constexpr std::size_t longest_heading = 120;
    if (text.size() < 2 || text.size() > longest_heading) {
        return HeadingStyle::none;
    }
    const bool is_decorated =
        text[0] == text[1] && text[0] == text.back() && holds(decoration, text.substr(0, 1));
    if (text.ends_with(':') || text.ends_with("：") || is_decorated) {
        return has_letter(text) && !holds_any_of(text, "\t|") ? HeadingStyle::marked
                                                              : HeadingStyle::none;
    }
    return in_brackets(text) ? HeadingStyle::bracketed
           : (is_numbered_section(text) || is_spelt_section(text) || is_date(text)) &&
                   std::ranges::count_if(
                       text, [](char c) { return c == ',' || c == ';' || c == '\t'; }) < 2
               ? HeadingStyle::numbered
               : HeadingStyle::none;
}

bool is_like_heading(std::string_view text) {
    return style_of(text) != HeadingStyle::none;
}

std::string_view after_picture(std::string_view text) {
    return search(text, R"(^(?![!-/:-~])[^\pL]* )"_regex).after;
}

bool is_rule(std::string_view text) {
    return text.size() > 1 && text.find_first_not_of(decoration) == std::string_view::npos;
}

std::string_view heading_name(std::string_view text) {
    const HeadingStyle style = style_of(text);
    if (style == HeadingStyle::bracketed) {
        text = in_brackets(text).value_or(text);
    } else if (style == HeadingStyle::marked) {
        text.remove_suffix(text.ends_with("：") ? std::string_view("：").size() : 0);
        text.remove_prefix(text.find_first_not_of(decoration));
        text = text.substr(0, text.find_last_not_of("=-*_~#: ") + 1);
    } else if (style == HeadingStyle::numbered) {
        const auto inner = search(text, R"(^[-=*_~#%>+!]++(.+?)[-=*_~#%<+! ]*$)"_regex);
        text = inner ? inner[1] : text;
    }
    return text::trim(text);
}

HeadedLine split_heading(std::string_view line) {
    // A comma, a tab or a bar after the number parts the cells of a table, and is left to that.
    const auto& heading = R"(^([^\d,;:\t]{1,30}+\d++(?:\.\d++)?[a-z]?(?: \([^)]*+\))?))"
                          R"((?: ?(?:[-:=.)]|–|—)| |$) *+)"_regex;
    const auto found = search(line, heading);
    return found && is_numbered_section(found[1]) && !holds(line, "|")
               ? HeadedLine{found[1], found.after}
               : HeadedLine{"", line};
}

bool have_own_headings(const LineViews& lines) {
    const auto has_heading = [](auto line) { return !split_heading(line).heading.empty(); };
    const auto first = std::ranges::find_if(lines, has_heading);
    const std::string_view heading = first == lines.end() ? "" : split_heading(*first).heading;
    const auto starts_alike = [&](std::string_view line) {
        return share_a_word(line.substr(0, line.find(' ')), heading);
    };
    const auto end = std::find_if_not(first, lines.end(), [&](std::string_view line) {
        return has_heading(line) && starts_alike(line);
    });
    // In `Week 1 - Pets: cat, dog, rat`, the run's own label is the whole heading.
    const auto filled = std::count_if(first, end, [](std::string_view line) {
        const std::string_view rest = split_heading(line).rest;
        return !rest.empty() && !matches(rest, R"(^[^,:]*+:[^,]*+,[^,]*+,)"_regex);
    });
    // One such line with others below it is their heading, and with no sign it may be a term. Below
    // a header such as `Week - Word`, the weeks are a column.
    const bool is_whole_list = filled == 1 && end == lines.end() && has_firm_sign(*first);
    return (filled > 1 || is_whole_list) && 2 * filled >= std::ssize(lines) &&
           std::none_of(end, lines.end(), has_heading) &&
           (first == lines.begin() || !starts_alike(first[-1]));
}

} // namespace hangman::importer
