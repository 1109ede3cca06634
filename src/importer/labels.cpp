#include "importer/labels.hpp"

#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// Returns what stands before the line's first blank, or an empty string if that can be no label.
std::string_view label_in(std::string_view line) {
    constexpr char32_t first_symbol = U'←'; // Quotes, dashes and currencies come before it.
    constexpr std::size_t longest_label = 8;
    const std::string_view label = line.substr(0, line.find_first_of(" \t"));
    if (label.empty() || label.size() > longest_label || label.size() == line.size() ||
        after_marker(line) || words::after_sign(text::trim(line.substr(label.size())))) {
        return {};
    }
    // A symbol that comes again in its line, as the bars of a drawn table do, is a separator.
    const bool is_label = has_letter(label) ? label.ends_with('.') && text::upper(label) == label
                          : label[0] == '#' ? whole_number(label.substr(1)).has_value()
                                            : text::first_char(label) >= first_symbol &&
                                                  !holds(line.substr(label.size()), label);
    return is_label ? label : "";
}

bool follows(std::string_view above, std::string_view label) {
    if (above.empty() || label.empty()) {
        return false;
    }
    if (label == above) {
        return !has_letter(label);
    }
    const auto is_roman = [](std::string_view text) {
        return text.find_first_not_of("IVXL") == text.size() - 1 && text.ends_with('.');
    };
    if (const auto number = search(above, R"(\d+(?=\.?$))"_regex)) {
        return label == fmt::format("{}{:0{}}{}", number.before, *whole_number(number[0]) + 1,
                                    number[0].size(), number.after);
    }
    std::u32string next = text::to_chars(above);
    ++next[next.size() - (above.ends_with('.') ? 2 : 1)];
    return next == text::to_chars(label) || (is_roman(above) && is_roman(label));
}

} // namespace

bool have_labels(const LineViews& lines) {
    std::size_t count = 0;
    std::string_view above;
    for (const std::string_view line : lines) {
        const std::string_view label = label_in(line);
        count += follows(above, label) ? 1U : 0U;
        above = label;
    }
    return count > 2 && is_most(count + 1, lines.size());
}

std::optional<std::string_view> after_label(std::string_view line) {
    const std::size_t size = label_in(line).size();
    return size > 0 ? std::optional(text::trim(line.substr(size))) : std::nullopt;
}

std::string with_bullets_for_labels(std::string_view text) {
    std::string changed;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        const std::string_view label = label_in(text::trim(line));
        const std::size_t at = line.find(label);
        changed.append(line.substr(0, at)).append(label.empty() ? "" : "•");
        changed.append(line.substr(at + label.size())) += '\n';
    }
    return changed;
}

} // namespace hangman::importer
