#include "importer/tree_shapes.hpp"

#include "hangman/text/unicode.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/cell_text.hpp"
#include "importer/items.hpp"

#include <fmt/format.h>

namespace hangman::importer {

Role TreeShapes::role_of_key(std::string_view key) {
    auto found = roles_.find(key);
    if (found == roles_.end()) {
        const NameMeaning meaning = meaning_of(key);
        const bool is_named =
            document_.options.column && is_same_name(key, *document_.options.column);
        const bool is_known = !meaning.is_partial || meaning.role == Role::word;
        const Role role = is_known ? meaning.role : Role::unknown;
        found = roles_.emplace(key, is_named ? Role::word : role).first;
    }
    return found->second;
}

std::optional<Value> TreeShapes::scalar_of(Value object, Role role) {
    const Value found = std::ranges::find_if(object, [&](Value member) {
        return !member.is_nested() && role_of_key(member.key()) == role;
    });
    return found == object.end() ? std::nullopt : std::optional(found);
}

bool TreeShapes::is_map_in_pieces(Value array) {
    const auto is_piece = [&](Value item) {
        const std::string_view key = item.begin().key();
        return role_of_key(key) == Role::unknown &&
               (item.end() == array.end() || std::ranges::count(item.end(), key, &Value::key) == 0);
    };
    const Value second = array.begin().end();
    const auto is_map = [](Value item) {
        return is_object(item) && is_flat(item) && !std::ranges::empty(item);
    };
    return std::ranges::all_of(array, is_map) && is_piece(array.begin()) &&
           (std::ranges::distance(second) == 1 || is_piece(second));
}

bool TreeShapes::is_group(Value object) {
    if (document_.is_export || is_flat(object) || scalar_of(object, Role::word)) {
        return false;
    }
    const auto is_label = [](Value member) {
        return !member.is_nested() && member.kind() != ValueTree::Kind::number;
    };
    const bool names_no_word =
        std::ranges::none_of(object, is_label) || scalar_of(object, Role::section);
    // A list may have a description just as a word may, but has no meaning or translation.
    const auto clue = scalar_of(object, Role::clue);
    const bool may_be_titled = !scalar_of(object, Role::language) &&
                               (!clue || text::lower(clue->key()).starts_with("desc"));
    return std::ranges::any_of(object, [&](Value member) {
        const Role role = role_of_key(member.key());
        if (!member.is_nested() || role == Role::example || role == Role::other) {
            return false;
        }
        if (role == Role::word || role == Role::label ||
            is_one_of(member.key(), {"cards", "flashcards"}) ||
            (may_be_titled && holds_entries(member))) {
            return true;
        }
        const bool may_be_list = is_array(member) && may_be_titled &&
                                 (clue ? use_ == ListUse::words && is_long(member)
                                       : use_ == ListUse::words || !is_flat(member));
        return role != Role::clue && (names_no_word || may_be_list);
    });
}

std::string TreeShapes::name_of_group(Value object) {
    for (const Role role : {Role::section, Role::label, Role::grouping, Role::other}) {
        if (const auto name = scalar_of(object, role)) {
            return has_letter(name->text()) ? std::string(name->text())
                                            : fmt::format("{} {}", name->key(), name->text());
        }
    }
    return {};
}

bool TreeShapes::share_keys(const Values& members) {
    const auto first = std::ranges::find_if(members, is_object);
    if (first == members.end() || first->key().empty() || std::ranges::distance(*first) >= 64 ||
        std::ranges::count_if(members, std::not_fn(is_object)) > std::ssize(members) / 10) {
        return false;
    }
    const auto second = std::find_if(first + 1, members.end(), is_object);
    return share_of(Values(first->begin(), first->end()), [&](Value inner) {
               return second != members.end()
                          ? std::ranges::count(*second, inner.key(), &Value::key) > 0
                          : role_of_key(inner.key()) != Role::unknown;
           }) > 0.5;
}

bool TreeShapes::are_pairs(const Values& members) {
    if (std::ranges::none_of(members, &Value::is_nested)) {
        return true;
    }
    std::ptrdiff_t lead = 0;
    for (const std::size_t i : words::even_sample(members.size(), 200)) {
        const Value member = members[i];
        const Role role = role_of_key(member.key());
        if (member.is_nested() && role != Role::unknown && role != Role::other) {
            return false;
        }
        const bool is_pair = member.kind() == ValueTree::Kind::string && role == Role::unknown;
        lead += is_pair ? 1 : -std::max<std::ptrdiff_t>(member.descendants(), 1);
    }
    return lead > 0;
}

bool TreeShapes::are_settings(std::string_view key, const Values& members) {
    const auto is_setting = [&](std::size_t i) {
        return role_of_key(members[i].key()) != Role::unknown || is_value(members[i].text()) ||
               matches(members[i].key(), R"(_|\p{Ll}\p{Lu})"_regex);
    };
    return matches(key, "(?i)meta(?:data)?$|config|settings|options|info$"_regex) ||
           members.size() < 3 ||
           share_of(words::even_sample(members.size(), 200), is_setting) > 0.3;
}

bool TreeShapes::holds_entries(Value value) {
    const Value first = value.begin();
    if (first == value.end() || !first.is_nested()) {
        return false;
    }
    const auto is_language = [&](Value member) {
        return role_of_key(member.key()) == Role::language;
    };
    return (is_array(value) &&
            (scalar_of(first, Role::word) || std::ranges::count_if(first, is_language) > 1)) ||
           holds_entries(first);
}

} // namespace hangman::importer
