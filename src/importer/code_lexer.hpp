#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hangman::importer {

struct Token {
    enum class Kind : std::uint8_t { end, string, number, name, sign };

    [[nodiscard]] bool is(char sign) const {
        return kind == Kind::sign && text.size() == 1 && text[0] == sign;
    }
    [[nodiscard]] bool is_name(std::string_view name) const {
        return kind == Kind::name && text == name;
    }

    Kind kind = Kind::end;
    std::string text; ///< A string's is without its quotes and escapes.
};

/// Splits Python or JavaScript into tokens, without comments. It accepts any text.
class CodeLexer {
public:
    explicit CodeLexer(std::string_view code) : rest_(code), next_(read()) {}

    [[nodiscard]] const Token& peek() const { return next_; }
    Token take();

private:
    Token read();
    Token read_string(std::string_view quote, bool is_raw);

    std::string_view rest_;
    Token next_;
};

} // namespace hangman::importer
