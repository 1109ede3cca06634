#include "importer/code_literals.hpp"

#include "hangman/text/unicode.hpp"
#include "importer/code_lexer.hpp"
#include "importer/lines.hpp"
#include "importer/runs.hpp"

#include <algorithm>

namespace hangman::importer {
namespace {

using TokenKind = Token::Kind;
using ValueKind = ValueTree::Kind;

bool is_among(const Token& token, std::initializer_list<std::string_view> names) {
    return token.kind == TokenKind::name && std::ranges::count(names, token.text) > 0;
}

bool opens(const Token& token) {
    return token.is('[') || token.is('{') || token.is('(');
}

bool closes(const Token& token) {
    return token.is(']') || token.is('}') || token.is(')');
}

class LiteralParser {
public:
    LiteralParser(const Document& document, ValueTree& tree)
        : document_(document), tree_(tree), lexer_(document.text) {}

    CodeKind parse() {
        CodeKind kind = CodeKind::data_only;
        tree_.take(ValueKind::object, {});
        Token previous;
        std::string variable;
        std::string named; // It is the name that an `=` would assign to.
        bool is_in_type = false;
        while (lexer_.peek().kind != TokenKind::end) {
            if (starts_literal(previous, variable)) {
                tree_.take(ValueKind::key, std::exchange(variable, {}));
                parse_value(Within::statement);
                previous = {};
                continue;
            }
            Token token = lexer_.take();
            if (is_among(token, {"def", "function", "while", "for", "if", "print", "input"})) {
                kind = CodeKind::program;
            }
            if (token.is('=')) {
                variable = named;
            } else if (token.kind == TokenKind::name && !is_in_type) {
                named = token.text;
            }
            // In `words: List[str] = ...`, the names after the colon are a type. In `if x: words =
            // ...` they are not.
            is_in_type = token.is(':')
                             ? previous.kind == TokenKind::name && names_type(lexer_.peek())
                             : is_in_type && !token.is('=') && !token.is(';') && !token.is(')');
            previous =
                previous.kind == TokenKind::end && token.is(',') ? Token{} : std::move(token);
        }
        tree_.take(ValueKind::end, {});
        return kind;
    }

private:
    enum class Within : std::uint8_t { statement, list, other };

    static bool names_type(const Token& token) {
        return is_among(token,
                        {"list", "dict", "tuple", "set", "str", "string", "readonly", "any"}) ||
               (token.kind == TokenKind::name &&
                text::lower(token.text.substr(0, 1)) != token.text.substr(0, 1) &&
                text::upper(token.text) != token.text);
    }

    [[nodiscard]] bool starts_literal(const Token& previous, const std::string& variable) const {
        const Token& next = lexer_.peek();
        const bool is_value_due = previous.kind == TokenKind::end || previous.is('=') ||
                                  previous.is('(') || is_among(previous, {"return", "default"});
        if (next.kind == TokenKind::string) {
            return (previous.is('=') || previous.is('(')) && !variable.empty();
        }
        if (next.is('(')) {
            return previous.is('=') ||
                   is_among(previous, {"Array", "array", "asList", "of", "listOf", "arrayOf"});
        }
        return (next.is('[') && (is_value_due || previous.is(':'))) ||
               (next.is('{') && (is_value_due || previous.is(']')));
    }

    bool take_if(char sign) { return lexer_.peek().is(sign) && lexer_.take().is(sign); }

    /// Leaves a closing bracket to the literal that it closes.
    Token take_inside() { return closes(lexer_.peek()) ? Token() : lexer_.take(); }

    void parse_value(Within within) {
        Token token = take_inside();
        // A label, `new` or the name of a call comes before the value itself.
        while (token.kind == TokenKind::name &&
               (take_if('=') || lexer_.peek().is('(') || token.is_name("new"))) {
            token = take_inside();
        }
        if (token.kind == TokenKind::string) {
            parse_string(std::move(token.text), within);
        } else if (opens(token)) {
            parse_brackets(token);
        } else {
            tree_.take(token.kind == TokenKind::number ? ValueKind::number
                                                       : ValueKind::other_scalar,
                       token.kind == TokenKind::number ? token.text : "");
        }
    }

    /// Python joins strings that stand side by side, but in a list that is a missing comma.
    void parse_string(std::string text, Within within) {
        while (take_if('+') ||
               (within == Within::other && lexer_.peek().kind == TokenKind::string)) {
            text += lexer_.peek().kind == TokenKind::string ? lexer_.take().text : "";
        }
        bool is_split = false;
        bool keeps_phrases = holds(text, ",");
        // Calls such as `.upper().split()` may follow.
        while (take_if('.')) {
            const Token method = lexer_.take();
            is_split = is_split || method.text.starts_with("split");
            if (take_if('(')) {
                keeps_phrases =
                    keeps_phrases || method.text == "splitlines" || lexer_.peek().text == "\n";
                skip_item();
                lexer_.take();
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
        if (is_split || (words.size() >= many && !holds_any_of(text, ".!?:|") &&
                         share_of(words, [](auto word) {
                             return word.size() > 2 && count_words(word) < 3;
                         }) > 0.9)) {
            std::ranges::for_each(
                words, [&](std::string_view word) { tree_.take(ValueKind::string, word); });
        }
        tree_.take(ValueKind::end, {});
    }

    /// Takes tokens up to the comma or bracket that ends an item.
    void skip_item() {
        for (std::size_t depth = 0;
             depth > 0 || !(lexer_.peek().is(',') || closes(lexer_.peek()));) {
            const Token token = lexer_.take();
            if (token.kind == TokenKind::end) {
                document_.reject("has a bracket that is never closed. Mend the code, or put one "
                                 "entry on each line");
            }
            depth += opens(token) ? 1U : 0U;
            depth -= closes(token) ? 1U : 0U;
        }
    }

    /// Braces with no keys are Python's set, and parentheses with named arguments are a record.
    [[nodiscard]] bool has_keys(const Token& opening) const {
        CodeLexer ahead = lexer_;
        ahead.take();
        return (opening.is('{') && (ahead.peek().is(':') || ahead.peek().is('('))) ||
               (opening.is('(') && ahead.peek().is('='));
    }

    void parse_brackets(const Token& opening) {
        const bool is_object = has_keys(opening);
        tree_.take(is_object ? ValueKind::object : ValueKind::array, {});
        while (!closes(lexer_.peek())) {
            if (take_if(',')) {
                continue;
            }
            if (!is_object || take_key()) {
                parse_value(is_object || opening.is('(') ? Within::other : Within::list);
            }
            if (is_object || (lexer_.peek().kind != TokenKind::string && !opens(lexer_.peek()))) {
                skip_item();
            }
        }
        lexer_.take();
        tree_.take(ValueKind::end, {});
    }

    /// Returns false for a method, or anything else that is not a key and its sign.
    bool take_key() {
        if (opens(lexer_.peek())) {
            return false;
        }
        const Token key = lexer_.take();
        if (!take_if(':') && !take_if('=')) {
            return false;
        }
        tree_.take(ValueKind::key, key.text);
        return true;
    }

    const Document& document_;
    ValueTree& tree_;
    CodeLexer lexer_;
};

} // namespace

CodeKind parse_literals(const Document& document, ValueTree& tree) {
    return LiteralParser(document, tree).parse();
}

} // namespace hangman::importer
