#pragma once

#include "hangman/json/reader.hpp"
#include "importer/document.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace hangman::importer {

/// Nested arrays and objects, from JSON or from a program's literals. It keeps the file's order, in
/// a fraction of the memory that a JSON library's own tree takes.
class ValueTree final : public json::Handler {
public:
    using Kind = Token;

    struct Span {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    /// A nested value has no text, and its `start` is the place after its last descendant.
    struct Node {
        Span key;
        std::uint32_t start;
        std::uint32_t size : 29;
        Kind kind : 3;
    };

    /// A Value is a range of its children, and an iterator over its siblings.
    struct Value {
        using value_type = Value;
        using difference_type = std::ptrdiff_t;

        [[nodiscard]] Kind kind() const { return node().kind; }
        [[nodiscard]] bool is_nested() const { return kind() >= Kind::object; }
        /// It is empty outside an object.
        [[nodiscard]] std::string_view key() const { return tree->view(node().key); }
        /// Returns the text of a string or a number, or else of the first of those inside.
        [[nodiscard]] std::string_view text() const {
            return begin() != end() ? begin().text() : tree->view({node().start, node().size});
        }
        [[nodiscard]] Value begin() const { return {tree, place + 1}; }
        [[nodiscard]] Value end() const { return {tree, is_nested() ? node().start : place + 1}; }
        [[nodiscard]] std::uint32_t descendants() const { return end().place - place - 1; }
        Value operator*() const { return *this; }
        Value& operator++() { return *this = end(); }
        Value operator++(int) { return std::exchange(*this, end()); }
        bool operator==(const Value&) const = default;

        const ValueTree* tree = nullptr;
        std::uint32_t place = 0;

    private:
        [[nodiscard]] const Node& node() const { return tree->nodes_[place]; }
    };

    explicit ValueTree(const Document& document);

    /// Returns a copy of the document to parse in place. `take` does not copy its parts again.
    std::string& keep_source() { return text_ = document_.text; }
    /// Builds it, in the file's order. Throws Unreadable past a limit.
    void take(Kind kind, std::string_view text) override;

    [[nodiscard]] Value root() const { return {this}; }

private:
    struct Open {
        std::size_t place;
        std::size_t children = 0;
    };

    Span keep(std::string_view text);
    [[nodiscard]] std::string_view view(Span span) const {
        return {text_.data() + span.start, span.size};
    }

    const Document& document_;
    std::string text_;
    std::vector<Node> nodes_;
    Span key_;
    std::vector<Open> open_;
};

} // namespace hangman::importer
