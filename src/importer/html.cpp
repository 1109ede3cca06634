#include "importer/html.hpp"

#include "hangman/text/lines.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>

namespace hangman::importer {
namespace {

void append_html(const GumboNode& node, std::string& text) {
    // The first have no text to show, and the second separate the words on either side.
    constexpr std::array hidden{GUMBO_TAG_STYLE, GUMBO_TAG_SCRIPT, GUMBO_TAG_RT, GUMBO_TAG_RP};
    constexpr std::array blocks{GUMBO_TAG_BR, GUMBO_TAG_DIV, GUMBO_TAG_P,  GUMBO_TAG_LI,
                                GUMBO_TAG_TD, GUMBO_TAG_TH,  GUMBO_TAG_HR, GUMBO_TAG_H1,
                                GUMBO_TAG_H2, GUMBO_TAG_H3,  GUMBO_TAG_H4, GUMBO_TAG_IMG};
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
        text += node.v.text.text;
    } else if (node.type == GUMBO_NODE_ELEMENT &&
               std::ranges::count(hidden, node.v.element.tag) == 0) {
        const char* gap = std::ranges::count(blocks, node.v.element.tag) > 0 ? "\n" : "";
        text += gap;
        for (const void* child :
             std::span(node.v.element.children.data, node.v.element.children.length)) {
            append_html(*static_cast<const GumboNode*>(child), text);
        }
        text += gap;
    }
}

} // namespace

std::string html_to_text(std::string_view html) {
    // The parser's time and its depth of recursion grow with nesting, and a field with this many
    // tags is far too long for a word or a clue. The `<` of `a<b` is text if no `>` follows it.
    constexpr std::ptrdiff_t most_tags = 500;
    if (std::ranges::count(html, '<') > most_tags || !holds_any_of(html, ">&") ||
        !text::is_valid_utf8(html)) {
        return on_one_line(html);
    }
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    std::string text;
    append_html(*parsed->root, text);
    return on_one_line(text::replace_all(text, "\u00A0", "\n"));
}

std::string_view take_html_row(std::string_view& html) {
    const std::string_view line = text::first_line(html.substr(0, 400));
    const std::size_t start = line.find("<tr");
    if (start > line.size() || has_letter(html_to_text(line.substr(0, start)))) {
        return {};
    }
    const std::string_view row = html.substr(0, std::min(html.find("<tr", start + 1), html.size()));
    const std::string_view closed = row.substr(0, row.find("</tr", start));
    html.remove_prefix(closed.size());
    return closed;
}

std::vector<std::string> html_cells(std::string_view row) {
    std::vector<std::string> cells;
    for (std::size_t at = row.find("<t", row.find("<tr") + 1); at < row.size();) {
        const std::size_t end = row.find("<t", at + 1);
        cells.push_back(html_to_text(row.substr(at, end - at)));
        at = end;
    }
    return cells;
}

} // namespace hangman::importer
