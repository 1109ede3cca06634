#pragma once

#include "importer/column_names.hpp"
#include "importer/value_tree.hpp"

#include <map>

// Tells what nested values stand for, by their keys and their sizes.
namespace hangman::importer {

using Value = ValueTree::Value;
using Values = std::vector<Value>;

inline bool is_array(Value value) {
    return value.kind() == ValueTree::Kind::array;
}

inline bool is_object(Value value) {
    return value.kind() == ValueTree::Kind::object;
}

inline bool is_flat(Value value) {
    return std::ranges::none_of(value, &Value::is_nested);
}

/// Whether it has more in it than a word has meanings.
inline bool is_long(Value list) {
    return std::ranges::distance(list) > 6;
}

/// What a list under a key holds: words that the key is the section of, or clues to the key.
enum class ListUse : std::uint8_t { words, clues };

class TreeShapes {
public:
    TreeShapes(const Document& document, ListUse use) : document_(document), use_(use) {}

    /// Every key of every record comes this way, so the answers are kept.
    Role role_of_key(std::string_view key);
    /// Returns the first member that is not nested, and whose key has that role.
    std::optional<Value> scalar_of(Value object, Role role);
    /// Records have the same keys, and `[{"cat": "a pet"}, {"dog": "loud"}]` has not. Only the
    /// first two items say so, as a later word may come twice or be one that could name a column.
    /// The second counts if it could be a record, since the first may hold settings.
    bool is_map_in_pieces(Value array);
    /// Whether an object holds lists, as `{"name": "Birds", "words": ["emu"]}` does, and is no
    /// record. Where its keys leave that open, each ListUse takes it in its own way.
    bool is_group(Value object);
    std::string name_of_group(Value object);
    /// Detects `{"cat": {"hint": "a pet"}, "dog": {"hint": "loud"}}`, where the inner keys repeat.
    /// One value in ten may be no object.
    bool share_keys(const Values& members);
    /// Whether the members are words with their clues, and no settings. A few words may have
    /// several meanings, but settings are fewer than the values in the lists beside them.
    bool are_pairs(const Values& members);
    /// Whether the map under `key` is about the list, and no part of it. Its key says so, it is
    /// tiny, or many of its members have no text or a name that programs use.
    bool are_settings(std::string_view key, const Values& members);

private:
    /// Whether the first record in a value has keys that name a word, or two languages.
    bool holds_entries(Value value);

    const Document& document_;
    ListUse use_;
    std::map<std::string, Role, std::less<>> roles_;
};

} // namespace hangman::importer
