#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// What the name of a column, a key or a variable says about its cells, in the common languages.
namespace hangman::importer {

enum class Role : std::uint8_t {
    unknown,
    word,
    label,    ///< `name` or `text`: it has the words unless another column does.
    language, ///< `English`, `fr`.
    clue,
    example,
    section,
    grouping, ///< `level` or `deck`: it has sections if a few values repeat in it.
    other,    ///< `id`, `tags`, `pronunciation`.

};

struct NameMeaning {
    Role role = Role::unknown;
    /// The lower, the better the name is for its role. For a language, it tells which that is.
    std::uint8_t rank = 0;
    bool is_partial = false; ///< The name also has a word that is not known.
};

/// Ignores case, accents, plurals and a note in brackets. It is too large for a flattened caller.
[[gnu::noinline]] NameMeaning meaning_of(std::string_view name);

inline Role role_of(std::string_view name) {
    return meaning_of(name).role;
}

constexpr bool is_clue(Role role) {
    return role == Role::clue || role == Role::example;
}

/// Whether it is like `answer`, which names the words only beside a question.
constexpr bool is_answer(const NameMeaning& meaning) {
    return meaning.role == Role::word && meaning.rank > 1;
}

/// Returns the first word of a name such as `easyWordList` that has the role.
std::optional<NameMeaning> mention_of(std::string_view name, Role role);
inline bool mentions(std::string_view name, Role role) {
    return mention_of(name, role).has_value();
}

/// Whether it is written as `Week 3` or `Unit 2: Food` is.
bool is_numbered_section(std::string_view text);
/// Whether it is that, or a level such as `Easy`.
bool names_section(std::string_view text);

/// Ignores case and accents.
bool share_a_word(std::string_view one, std::string_view other);

/// Whether the cell names a column for the same use, as `Palabra` does below `Word`. One that
/// starts with a small letter is likelier a word to learn.
bool restates_name(std::string_view cell, std::string_view name);

/// Ignores case, surrounding spaces and a final colon.
bool is_same_name(std::string_view left, std::string_view right);
/// Returns the place of the name, or else of one that `is_same_name` finds, or else the size.
inline std::size_t place_of_name(std::span<const std::string> names, std::string_view name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find_if(names, std::bind_front(is_same_name, name));
    }
    return static_cast<std::size_t>(found - names.begin());
}
/// Whether two of the names are the same but for their numbers, as `Word 1` and `Word 2` are.
bool share_a_name(std::span<const std::string> names, std::size_t one, std::size_t other);

} // namespace hangman::importer
