#pragma once

#include "hangman/importer/json_tree.hpp"

#include <string_view>
#include <vector>

namespace hangman::importer {

using JsonKind = JsonTree::Kind;
using JsonValue = JsonTree::Value;
/// An object's members, or an array's items.
using JsonValues = std::vector<JsonValue>;

/// Returns the member with that key, or null. In an array, `name` is a number from 1.
const JsonValue* find_member(const JsonValues& members, JsonKind parent, std::string_view name);

/// Finds a record's word and clue: where the options say, or else by the names of a table's header.
class JsonKeys {
public:
    explicit JsonKeys(const Document& document) : document_(document) {}

    /// Whether `--column` names one key.
    [[nodiscard]] bool is_picked() const;

    /// These return null if the record has none.
    const JsonValue* word_of(const JsonValues& members, JsonKind parent);
    const JsonValue* clue_of(const JsonValues& members, JsonKind parent);

    /// Throws Unreadable if an option names a key that no record had.
    void require_found() const;
    /// Throws Ambiguous.
    [[noreturn]] void ask(std::string_view doubt) const;

private:
    const Document& document_;
    bool found_word_ = false;
    bool found_clue_ = false;
};

} // namespace hangman::importer
