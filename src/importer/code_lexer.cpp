#include "importer/code_lexer.hpp"

#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"
#include "importer/document.hpp"

#include <utility>

namespace hangman::importer {
namespace {

bool is_quote(char byte) {
    return byte == '"' || byte == '\'' || byte == '`';
}

bool is_name_byte(char byte) {
    return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || is_ascii_digit(byte) || byte == '_' ||
           byte == '$' || static_cast<unsigned char>(byte) >= 0x80;
}

/// Takes the digits of `\xE9`, `\u00E9`, `\u{E9}` or `\U000000E9`, which `rest` has from the letter
/// on.
std::optional<char32_t> take_code_point(std::string_view& rest) {
    const bool has_braces = rest.starts_with("u{");
    const std::size_t start = has_braces ? 2 : 1;
    const std::size_t digits = has_braces       ? rest.substr(start, 8).find('}')
                               : rest[0] == 'x' ? 2
                               : rest[0] == 'u' ? 4
                                                : 8;
    const auto code = digits <= 8 && rest.size() >= start + digits
                          ? whole_number(rest.substr(start, digits), 16)
                          : std::nullopt;
    if (!code || *code >= text::bad_byte) {
        return std::nullopt;
    }
    rest.remove_prefix(start + digits + (has_braces ? 1 : 0));
    return static_cast<char32_t>(*code);
}

/// `rest` follows a backslash, and is not empty.
void take_escape(std::string_view& rest, std::string& text) {
    const char letter = rest.front();
    if (auto code = letter == 'x' || letter == 'u' || letter == 'U' ? take_code_point(rest)
                                                                    : std::nullopt) {
        // JavaScript writes a character past U+FFFF as two halves.
        if (*code >> 10 == 0xD800 >> 10 && rest.starts_with("\\u")) {
            rest.remove_prefix(1);
            code = 0x10000 + ((*code & 0x3FF) << 10) + (take_code_point(rest).value_or(0) & 0x3FF);
        }
        text::append(text, *code);
        return;
    }
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    if (letter == 'n' || letter == 'r' || letter == 't') {
        text += letter == 't' ? '\t' : '\n';
    } else if (letter != '\n' && letter != '\r') {
        text.append(is_quote(letter) || letter == '\\' || letter == '/' ? 0 : 1, '\\') += letter;
    }
}

} // namespace

Token CodeLexer::take() {
    return std::exchange(next_, read());
}

void CodeLexer::skip_blanks() {
    while (!rest_.empty()) {
        if (rest_.starts_with('#') || rest_.starts_with("//")) {
            take_line(rest_);
        } else if (rest_.starts_with("/*")) {
            rest_.remove_prefix(std::min(rest_.find("*/", 2), rest_.size() - 2) + 2);
        } else if (static_cast<unsigned char>(rest_.front()) <= ' ' || rest_.starts_with('\\')) {
            rest_.remove_prefix(1);
        } else if (rest_.starts_with("\u00A0")) {
            rest_.remove_prefix(2);
        } else {
            return;
        }
    }
}

Token CodeLexer::read() {
    skip_blanks();
    if (rest_.empty()) {
        return {};
    }
    if (is_quote(rest_.front())) {
        return read_string(false);
    }
    const std::string_view name(rest_.begin(), std::ranges::find_if_not(rest_, is_name_byte));
    if (name.empty()) {
        const bool is_double =
            rest_.size() > 1 && ((rest_[1] == '=' && std::string_view("=!<>").find(rest_[0]) !=
                                                         std::string_view::npos) ||
                                 rest_.starts_with("=>"));
        const std::string_view sign = rest_.substr(0, is_double ? 2 : 1);
        rest_.remove_prefix(sign.size());
        return {Token::Kind::sign, std::string(sign)};
    }
    rest_.remove_prefix(name.size());
    const bool is_prefix =
        name.size() <= 2 && name.find_first_not_of("rubfRUBF") == std::string_view::npos;
    if (is_prefix && !rest_.empty() && is_quote(rest_.front())) {
        return read_string(name.find_first_of("rR") != std::string_view::npos);
    }
    return {is_ascii_digit(name.front()) ? Token::Kind::number : Token::Kind::name,
            std::string(name)};
}

Token CodeLexer::read_string(bool is_raw) {
    const bool is_triple = rest_.starts_with(R"(""")") || rest_.starts_with("'''");
    const std::string_view quote = rest_.substr(0, is_triple ? 3 : 1);
    rest_.remove_prefix(quote.size());
    Token token{Token::Kind::string};
    while (!rest_.starts_with(quote)) {
        // A quote that its line does not close belongs to something else, such as a pattern.
        if (rest_.empty() ||
            (!is_triple && quote != "`" && (rest_.front() == '\n' || rest_.front() == '\r'))) {
            return {Token::Kind::sign, std::string(quote)};
        }
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        if (byte == '\\' && !is_raw && !rest_.empty()) {
            take_escape(rest_, token.text);
        } else {
            token.text += byte;
        }
    }
    rest_.remove_prefix(quote.size());
    return token;
}

} // namespace hangman::importer
