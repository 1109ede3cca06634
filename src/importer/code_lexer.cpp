#include "importer/code_lexer.hpp"

#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"
#include "importer/document.hpp"

#include <utility>

namespace hangman::importer {
namespace {

/// `rest` follows a backslash.
void take_escape(std::string_view& rest, std::string& text) {
    if (const auto digits = take(rest, R"(^(?|x(\w\w)|u(\w{4})|u\{(\w{1,6})\}|U(\w{8})))"_regex)) {
        std::size_t code = whole_number(digits[1], 16).value_or(text::bad_byte);
        // JavaScript writes a character past U+FFFF as two halves.
        if (code >> 10 == 0xD800 >> 10) {
            const auto low = whole_number(take(rest, R"(^\\u(\w{4}))"_regex)[1], 16);
            code = low ? 0x10000 + ((code & 0x3FF) << 10) + (*low & 0x3FF) : code;
        }
        text += code < text::bad_byte
                    ? text::to_utf8(std::u32string(1, static_cast<char32_t>(code)))
                    : '\\' + std::string(digits[0]);
    } else if (const auto letter = take(rest, "^[nrt]"_regex)) {
        text += letter[0] == "t" ? '\t' : '\n';
    } else {
        // A line end is dropped, and a sign stands for itself. Any other keeps its backslash.
        const auto escaped = take(rest, R"(^(?:\r\n?|\n|(["'`\\/])))"_regex);
        text += escaped ? escaped[1] : "\\";
    }
}

} // namespace

Token CodeLexer::take() {
    return std::exchange(next_, read());
}

Token CodeLexer::read() {
    const auto& blank =
        R"(^(?:[\x00- \\]++|\xC2\xA0|(?:#|//)[^\r\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?))"_regex;
    while (text::take(rest_, blank)) {
    }
    // A string opens with its prefix and its quote. Any other token is a name, a number or a sign.
    const auto token = text::take(rest_, R"(^(?:((?i)[rubf]{0,2})("""|'''|["'`])|)"
                                         R"(([\w$\x80-\xFF]+)|[=!<>]=|=>|.))"_regex);
    if (!token[2].empty()) {
        return read_string(token[2], holds_any_of(token[1], "rR"));
    }
    using enum Token::Kind;
    return {!token                        ? end
            : token[3].empty()            ? sign
            : is_ascii_digit(token[3][0]) ? number
                                          : name,
            std::string(token[0])};
}

Token CodeLexer::read_string(std::string_view quote, bool is_raw) {
    Token token{Token::Kind::string};
    while (!rest_.starts_with(quote)) {
        // A quote that its line does not close belongs to something else, such as a pattern.
        if (rest_.empty() ||
            ((quote == "'" || quote == "\"") && (rest_[0] == '\n' || rest_[0] == '\r'))) {
            return {Token::Kind::sign, std::string(quote)};
        }
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        if (byte == '\\' && !is_raw) {
            take_escape(rest_, token.text);
        } else {
            token.text += byte;
        }
    }
    rest_.remove_prefix(quote.size());
    return token;
}

} // namespace hangman::importer
