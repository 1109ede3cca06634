#include "importer/code_literals.hpp"

#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/lines.hpp"
#include "importer/runs.hpp"

#include <algorithm>

namespace hangman::importer {
namespace {

using ValueKind = ValueTree::Kind;
enum class TokenKind : std::uint8_t { end, string, number, name, sign };

struct Token {
    /// Whether it is one of these signs.
    [[nodiscard]] bool is(std::string_view signs) const {
        return kind == TokenKind::sign && text.size() == 1 && holds(signs, text);
    }
    [[nodiscard]] bool is_among(std::initializer_list<std::string_view> names) const {
        return kind == TokenKind::name && is_one_of(text, names);
    }

    TokenKind kind = TokenKind::end;
    std::string text; ///< A string's is without its quotes and escapes.
};

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

/// `rest` starts with a backslash.
void take_escape(std::string_view& rest, std::string& text) {
    const auto& code = R"(^\\(?|x(\w\w)|u([Dd][89ABab]\w\w)\\u(\w{4})|u(\w{4})|u\{(\w{1,6})\}|)"
                       R"(U(\w{8})))"_regex;
    if (const auto escape = take(rest, code)) {
        text += unescaped(escape);
    } else if (const auto letter = take(rest, R"(^\\([nrt]))"_regex)) {
        text += letter[1] == "t" ? '\t' : '\n';
    } else {
        // A line end is dropped, and a sign stands for itself. Any other keeps its backslash.
        text += take(rest, R"(^(?|\\(?:\r\n?|\n|(["'`\\/]))|(\\)))"_regex)[1];
    }
}

/// `rest` follows the opening quote.
Token take_string(std::string_view& rest, std::string_view quote, bool is_raw) {
    Token token{TokenKind::string};
    while (!rest.starts_with(quote)) {
        // A quote that its line does not close belongs to something else, such as a pattern.
        if (rest.empty() ||
            ((quote == "'" || quote == "\"") && (rest[0] == '\n' || rest[0] == '\r'))) {
            return {TokenKind::sign, std::string(quote)};
        }
        if (rest[0] == '\\' && !is_raw) {
            take_escape(rest, token.text);
        } else {
            // In a raw string a backslash stays, and still keeps the quote after it from ending it.
            const std::string_view piece = rest.substr(0, rest[0] == '\\' ? 2 : 1);
            token.text += piece;
            rest.remove_prefix(piece.size());
        }
    }
    rest.remove_prefix(quote.size());
    return token;
}

/// Takes a token of Python or JavaScript, and any comments before it. It accepts any text.
Token take_token(std::string_view& rest) {
    const auto& blank =
        R"(^(?:[\x00- \\]++|\xC2\xA0|(?:#|//)[^\r\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?))"_regex;
    while (take(rest, blank)) {
    }
    // A string opens with its prefix and its quote. Any other token is a name, a number or a sign.
    const auto token = take(rest, R"(^(?:((?i)[rubf]{0,2})("""|'''|["'`])|)"
                                  R"(([\w$\x80-\xFF]+)|[=!<>]=|=>|.))"_regex);
    if (!token[2].empty()) {
        return take_string(rest, token[2], holds_any_of(token[1], "rR"));
    }
    using enum TokenKind;
    return {!token                        ? end
            : token[3].empty()            ? sign
            : is_ascii_digit(token[3][0]) ? number
                                          : name,
            std::string(token[0])};
}

class LiteralParser {
public:
    LiteralParser(const Document& document, ValueTree& tree) : document_(document), tree_(tree) {}

    CodeKind parse() {
        CodeKind kind = CodeKind::data_only;
        tree_.take(ValueKind::object, {});
        Token previous;
        std::string variable;
        std::string named; // It is the name that an `=` would assign to.
        bool is_in_type = false;
        while (next_.kind != TokenKind::end) {
            if (starts_literal(previous, variable)) {
                tree_.take(ValueKind::key, std::exchange(variable, {}));
                parse_value(Within::statement);
                previous = {};
                continue;
            }
            Token token = take_next();
            if (token.is_among({"def", "function", "while", "for", "if", "print", "input"})) {
                kind = CodeKind::program;
            }
            if (token.is("=")) {
                variable = named;
            } else if (token.kind == TokenKind::name && !is_in_type) {
                named = token.text;
            }
            // In `words: List[str] = ...`, the names after the colon are a type. In `if x: words =
            // ...` they are not.
            is_in_type = token.is(":") ? previous.kind == TokenKind::name && names_type(next_)
                                       : is_in_type && !token.is("=;)");
            previous =
                previous.kind == TokenKind::end && token.is(",") ? Token{} : std::move(token);
        }
        tree_.take(ValueKind::end, {});
        return kind;
    }

private:
    enum class Within : std::uint8_t { statement, list, other };

    static bool names_type(const Token& token) {
        const bool is_class =
            starts_with_capital(token.text) && text::upper(token.text) != token.text;
        return token.is_among(
                   {"list", "dict", "tuple", "set", "str", "string", "readonly", "any"}) ||
               (token.kind == TokenKind::name && is_class);
    }

    [[nodiscard]] bool starts_literal(const Token& previous, const std::string& variable) const {
        const bool is_value_due = previous.kind == TokenKind::end || previous.is("=(") ||
                                  previous.is_among({"return", "default"});
        if (next_.kind == TokenKind::string) {
            return previous.is("=(") && !variable.empty();
        }
        if (next_.is("(")) {
            return previous.is("=") ||
                   previous.is_among({"Array", "array", "asList", "of", "listOf", "arrayOf"});
        }
        return (next_.is("[") && (is_value_due || previous.is(":"))) ||
               (next_.is("{") && (is_value_due || previous.is("]")));
    }

    Token take_next() { return std::exchange(next_, take_token(rest_)); }

    bool take_if(std::string_view signs) { return next_.is(signs) && take_next().is(signs); }

    /// Leaves a closing bracket to the literal that it closes.
    Token take_inside() { return next_.is(closers) ? Token() : take_next(); }

    void parse_value(Within within) {
        Token token = take_inside();
        // A label, `new` or the name of a call comes before the value itself.
        while (token.kind == TokenKind::name &&
               (take_if("=") || next_.is("(") || token.is_among({"new"}))) {
            token = take_inside();
        }
        if (token.kind == TokenKind::string) {
            parse_string(std::move(token.text), within);
        } else if (token.is(openers)) {
            parse_brackets(token);
        } else {
            tree_.take(token.kind == TokenKind::number ? ValueKind::number
                                                       : ValueKind::other_scalar,
                       token.kind == TokenKind::number ? token.text : "");
            // The bracket of `row["word"]` opens no list, but `String[]` stands before one.
            if (token.kind == TokenKind::name && next_.is("[") && !rest_.starts_with(']')) {
                skip_item();
            }
        }
    }

    /// Python joins strings that stand side by side, but in a list that is a missing comma.
    void parse_string(std::string text, Within within) {
        while (take_if("+") || (within == Within::other && next_.kind == TokenKind::string)) {
            text += next_.kind == TokenKind::string ? take_next().text : "";
        }
        bool is_split = false;
        bool keeps_phrases = holds(text, ",");
        // Calls such as `.upper().split()` may follow.
        while (take_if(".")) {
            const Token method = take_next();
            is_split = is_split || method.text.starts_with("split");
            if (take_if("(")) {
                keeps_phrases = keeps_phrases || method.text == "splitlines" || next_.text == "\n";
                skip_item();
                take_next();
            }
        }
        if (!is_split && within != Within::statement) {
            tree_.take(ValueKind::string, text);
            return;
        }
        // A string of many words is a list, whether it is split here or further down.
        constexpr std::size_t many = 10;
        const LineViews words = split_run(text, keeps_phrases ? U",;\t\r\n" : U" \t\r\n");
        tree_.take(ValueKind::array, {});
        const auto is_word = [](auto word) { return word.size() > 2 && count_words(word) < 3; };
        if (is_split || (words.size() >= many && !holds_any_of(text, ".!?:|") &&
                         share_of(words, is_word) > 0.9)) {
            for (const std::string_view word : words) {
                tree_.take(ValueKind::string, word);
            }
        }
        tree_.take(ValueKind::end, {});
    }

    /// Takes tokens up to the comma or bracket that ends an item.
    void skip_item() {
        for (std::size_t depth = 0; depth > 0 || !(next_.is(",") || next_.is(closers));) {
            const Token token = take_next();
            if (token.kind == TokenKind::end) {
                document_.reject("has a bracket that is never closed. Mend the code, or put one "
                                 "entry on each line");
            }
            depth += token.is(openers) ? 1U : 0U;
            depth -= token.is(closers) ? 1U : 0U;
        }
    }

    /// Braces with no keys are Python's set, and parentheses with named arguments are a record.
    [[nodiscard]] bool has_keys(const Token& opening) const {
        std::string_view ahead = rest_;
        const Token second = take_token(ahead);
        return (opening.is("{") && second.is(":(")) || (opening.is("(") && second.is("="));
    }

    void parse_brackets(const Token& opening) {
        const bool is_object = has_keys(opening);
        tree_.take(is_object ? ValueKind::object : ValueKind::array, {});
        while (!next_.is(closers)) {
            if (take_if(",")) {
                continue;
            }
            if (!is_object || take_key()) {
                parse_value(is_object || opening.is("(") ? Within::other : Within::list);
            }
            if (is_object || (next_.kind != TokenKind::string && !next_.is(openers))) {
                skip_item();
            }
        }
        take_next();
        tree_.take(ValueKind::end, {});
    }

    /// Returns false for a method, or anything else that is not a key and its sign.
    bool take_key() {
        if (next_.is(openers)) {
            return false;
        }
        const Token key = take_next();
        if (!take_if(":=")) {
            return false;
        }
        tree_.take(ValueKind::key, key.text);
        return true;
    }

    const Document& document_;
    ValueTree& tree_;
    std::string_view rest_ = document_.text; ///< It follows the next token.
    Token next_ = take_token(rest_);
};

} // namespace

CodeKind parse_literals(const Document& document, ValueTree& tree) {
    return LiteralParser(document, tree).parse();
}

} // namespace hangman::importer
