#pragma once

#include "hangman/importer/document.hpp"

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// Nested arrays and objects, from JSON or from a program's literals. It keeps the file's order, in
/// a fraction of the memory that a JSON library's own tree takes.
class ValueTree {
public:
    enum class Kind : std::uint8_t { string, number, other_scalar, array, object };

    /// It points into the tree, and lasts until more is added.
    struct Value {
        Kind kind;
        std::string_view key;  ///< Empty outside an object.
        std::string_view text; ///< Set for a string or a number.
        std::uint32_t place;

        [[nodiscard]] bool is_nested() const { return kind >= Kind::array; }
    };

    explicit ValueTree(const Document& document) : document_(document) {}

    /// These build it, in the file's order. They throw Unreadable for deep nesting or too many
    /// values.
    void set_key(std::string_view key) { key_ = key; }
    void add(Kind kind, std::string_view text = {});
    void open(Kind kind);
    void close();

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

    [[nodiscard]] Value at(std::uint32_t place) const;

    const Document& document_;
    std::string text_;
    std::deque<Node> nodes_;
    std::string key_;
    std::vector<std::size_t> open_;
};

} // namespace hangman::importer
