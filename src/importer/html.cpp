#include "importer/html.hpp"

#include "hangman/importer/sample.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/commonmark.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

namespace hangman::importer {
namespace {

/// These tags separate the words on either side.
constexpr auto html_blocks = std::to_array<std::string_view>(
    {"br", "div", "p", "li", "ul", "ol", "tr", "td", "th", "hr", "h1", "h2", "h3", "h4", "img"});

/// What these hold is not part of the text.
constexpr auto html_hidden = std::to_array<std::string_view>({"style", "script", "rt", "rp"});

std::optional<std::string> numeric_entity(std::string_view digits) {
    const bool is_hex = digits.starts_with('x') || digits.starts_with('X');
    const auto code = is_hex ? whole_number(digits.substr(1), 16) : whole_number(digits);
    if (!code || *code > 0x10FFFF || *code >> 11 == 0xD800 >> 11) {
        return std::nullopt;
    }
    // HTML takes these numbers for the characters that Windows-1252 has there.
    if (*code >= 0x80 && *code <= 0x9F) {
        return text::decode({static_cast<char>(*code)}, {"Windows-1252"});
    }
    const auto character = static_cast<char32_t>(*code);
    return text::to_utf8({&character, 1});
}

/// Markdown has all of HTML's entities, so its parser serves as their table.
std::optional<std::string> named_entity(std::string_view name) {
    if (name.empty() || !std::ranges::all_of(
                            name, [](char c) { return is_ascii_letter(c) || is_ascii_digit(c); })) {
        return std::nullopt;
    }
    const std::string entity = '&' + std::string(name) + ';';
    const MarkdownTree tree = parse_markdown(entity);
    const char* text =
        cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(tree.get())));
    return text == nullptr || text == entity ? std::nullopt : std::optional<std::string>(text);
}

std::optional<std::string> entity_text(std::string_view name) {
    const auto text = name.starts_with('#') ? numeric_entity(name.substr(1)) : named_entity(name);
    return text && !text->empty() && text::is_space(text::first_char(*text)) ? " " : text;
}

/// `html` starts with `&`. One that starts no entity stands for itself.
std::string take_entity(std::string_view& html) {
    constexpr std::size_t longest_entity = 34;
    const std::size_t end = html.substr(0, longest_entity).find(';');
    const auto character =
        end == std::string_view::npos ? std::nullopt : entity_text(html.substr(1, end - 1));
    html.remove_prefix(character ? end + 1 : 1);
    return character.value_or("&");
}

bool opens_tag(std::string_view html) {
    return html.size() > 1 && html[0] == '<' &&
           (html[1] == '/' || html[1] == '!' ||
            std::isalpha(static_cast<unsigned char>(html[1])) != 0);
}

void drop_through(std::string_view& html, std::string_view end) {
    const std::size_t at = html.find(end);
    html.remove_prefix(at == std::string_view::npos ? html.size() : at + end.size());
}

/// Takes the tag off the start of `html`, and returns the text that replaces it.
std::string_view take_tag(std::string_view& html) {
    if (html.starts_with("<!--")) {
        drop_through(html, "-->");
        return "";
    }
    const bool is_closing = html[1] == '/';
    html.remove_prefix(is_closing ? 2 : 1);
    const std::string name = text::lower(html.substr(0, html.find_first_of(" \t\n/>")));
    while (!html.empty() && !html.starts_with('>')) {
        const bool opens_value = html.starts_with("=\""); // A quoted value may hold a `>`.
        html.remove_prefix(opens_value ? 2 : 1);
        drop_through(html, opens_value ? "\"" : "");
    }
    drop_through(html, ">");
    if (!is_closing && std::ranges::count(html_hidden, name) > 0) {
        drop_through(html, "</" + name + ">");
    }
    return std::ranges::count(html_blocks, name) > 0 ? " " : "";
}

} // namespace

std::string html_to_text(std::string_view html) {
    // The `<` of `a<b` is text if no `>` follows it.
    const std::size_t after_last_tag = html.size() - (html.rfind('>') + 1);
    std::string text;
    while (!html.empty()) {
        if (html.size() > after_last_tag && opens_tag(html)) {
            text += take_tag(html);
        } else if (html.starts_with('&')) {
            text += take_entity(html);
        } else {
            text += html.front();
            html.remove_prefix(1);
        }
    }
    return collapse_blanks(text);
}

std::string collapse_blanks(std::string_view text) {
    std::string collapsed;
    for (const char byte : text) {
        if (byte != ' ' && byte != '\t' && byte != '\r' && byte != '\n') {
            collapsed += byte;
        } else if (!collapsed.empty() && collapsed.back() != ' ') {
            collapsed += ' ';
        }
    }
    return std::string(text::trim(collapsed));
}

} // namespace hangman::importer
