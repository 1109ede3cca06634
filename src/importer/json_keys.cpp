#include "hangman/importer/json_keys.hpp"

#include "hangman/importer/columns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::importer {

const JsonValue* find_member(const JsonValues& members, JsonKind parent, std::string_view name) {
    if (parent == JsonKind::array) {
        const std::size_t number = whole_number(name).value_or(0);
        return number >= 1 && number <= members.size() ? &members[number - 1] : nullptr;
    }
    const auto found = std::ranges::find_if(
        members, [&](const JsonValue& member) { return is_same_name(member.key, name); });
    return found == members.end() ? nullptr : &*found;
}

bool JsonKeys::is_picked() const {
    return document_.options.column && !document_.options.takes_all_columns();
}

const JsonValue* JsonKeys::word_of(const JsonValues& members, JsonKind parent) {
    if (is_picked()) {
        const JsonValue* word = find_member(members, parent, *document_.options.column);
        found_word_ = found_word_ || word != nullptr;
        return word;
    }
    const JsonValue* word = nullptr;
    for (const JsonValue& member : members) {
        if (!member.is_nested() && names_words(member.key)) {
            if (word != nullptr) {
                ask(fmt::format("both '{}' and '{}' may hold the words", excerpt(word->key),
                                excerpt(member.key)));
            }
            word = &member;
        }
    }
    return word;
}

const JsonValue* JsonKeys::clue_of(const JsonValues& members, JsonKind parent) {
    if (const auto& named = document_.options.clue_column) {
        const JsonValue* clue = find_member(members, parent, *named);
        found_clue_ = found_clue_ || clue != nullptr;
        return clue;
    }
    ColumnNames names;
    names.reserve(members.size());
    for (const JsonValue& member : members) {
        names.push_back(member.is_nested() || !member.text.empty() ? member.key : "");
    }
    const auto best = find_clue_name(names);
    return best ? &members[*best] : nullptr;
}

void JsonKeys::require_found() const {
    const ImportOptions& options = document_.options;
    if (is_picked() && !found_word_) {
        document_.reject(fmt::format("has no key '{}'", excerpt(*options.column)));
    }
    if (options.clue_column && !found_clue_) {
        document_.reject(
            fmt::format("has no key '{}' beside its words", excerpt(*options.clue_column)));
    }
}

void JsonKeys::ask(std::string_view doubt) const {
    document_.ask(doubt,
                  "Name the words' key with --column KEY, and any clues' with --clue-column KEY");
}

} // namespace hangman::importer
