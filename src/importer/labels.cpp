#include "importer/labels.hpp"

#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"
#include "importer/trial.hpp"

namespace hangman::importer {
namespace {

/// Returns the line's number, or what stands before its first blank if that can be a label.
std::string_view label_in(std::string_view line) {
    constexpr char32_t first_symbol = U'←'; // Quotes, dashes and currencies come before it.
    constexpr std::size_t longest_label = 8;
    // A number may have words or signs around it, as in `No. 5`, `1000 -`, `1.2` and `5-`.
    const auto& number = R"(^(?:(?:N[or]\. ?\d++|\d++\.\d++)(?= )|)"
                         R"(\d++(?:(?::| [-=]| \xE2\x80\x93)(?= )|-(?=\D))))"_regex;
    if (const auto found = search(line, number);
        found && !words::after_sign(text::trim(found.after))) {
        return found[0];
    }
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
    const auto signs = [](std::string_view text) { return replace_matches(text, R"(\d+)"_regex); };
    if (const auto before = number_in(above)) {
        return number_in(label) == *before + 1 && signs(label) == signs(above);
    }
    if (label == above) {
        return !has_letter(label);
    }
    const auto is_roman = [](std::string_view text) {
        return text.find_first_not_of("IVXL") == text.size() - 1 && text.ends_with('.');
    };
    std::u32string next = text::to_chars(above);
    ++next[next.size() - (above.ends_with('.') ? 2 : 1)];
    return next == text::to_chars(label) || (is_roman(above) && is_roman(label));
}

} // namespace

bool have_labels(const LineViews& lines) {
    std::size_t count = 0;
    std::string_view above;
    std::string_view last_item;
    for (const std::string_view line : lines) {
        const std::string_view label = label_in(line);
        const std::string_view item = line.substr(label.size());
        // `2-star` after `1-star` is one word, and `2-dog-perro` is a row of cells.
        count += std::exchange(last_item, item) != item && follows(above, label) &&
                 !matches(line, R"(^\d++-.*-)"_regex);
        above = label;
    }
    return count > 2 && is_most(count + 1, lines.size());
}

bool have_markers(const LineViews& lines) {
    return share_of(lines, has_marker) > 0.3;
}

std::optional<std::string_view> after_label(std::string_view line) {
    const std::size_t size = label_in(line).size();
    return size > 0 ? std::optional(text::trim(line.substr(size))) : std::nullopt;
}

std::string with_bullets_for_labels(std::string_view text) {
    const bool has_markers = have_markers(lines_in(top_of(text)));
    std::string changed;
    for (std::string_view above; !text.empty();) {
        const std::string_view line = take_line(text);
        const std::string_view own = label_in(text::trim(line));
        const bool is_replaced =
            !own.empty() && !has_marker(text::trim(line)) && (!has_markers || follows(above, own));
        above = own.empty() ? above : own;
        const std::string_view label = is_replaced ? own : "";
        const std::size_t at = line.find(label);
        changed.append(line.substr(0, at)).append(label.empty() ? "" : "•");
        changed.append(line.substr(at + label.size())) += '\n';
    }
    return changed;
}

} // namespace hangman::importer
