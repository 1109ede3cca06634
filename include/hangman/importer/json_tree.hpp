#pragma once

#include "hangman/importer/document.hpp"

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// A JSON document in file order, in a fraction of the memory that the parser's own tree takes.
class JsonTree {
public:
    enum class Kind : std::uint8_t { string, number, other_scalar, array, object };

    /// It points into the tree.
    struct Value {
        Kind kind;
        std::string_view key;  ///< Empty outside an object.
        std::string_view text; ///< Set for a string or a number.
        std::uint32_t place;

        [[nodiscard]] bool is_nested() const { return kind >= Kind::array; }
    };

    /// Throws Unreadable for bad syntax, deep nesting or too many values.
    explicit JsonTree(const Document& document);

    [[nodiscard]] Value root() const { return at(0); }
    [[nodiscard]] std::vector<Value> children(const Value& parent) const;

private:
    struct Node {
        std::uint32_t start; ///< Where its key starts. Its text follows the key.
        std::uint32_t key_size;
        std::uint32_t text_size;
        std::uint32_t end; ///< The place after its last descendant.
        Kind kind;
    };
    class Builder;

    [[nodiscard]] Value at(std::uint32_t place) const;

    std::string text_;
    std::deque<Node> nodes_;
};

} // namespace hangman::importer
