#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace hangman::messages {

/// English, or a file of po/ that is compiled in.
struct Language {
    std::string_view code;    ///< As `de` or `pt_BR`.
    std::string_view catalog; ///< The bytes of a little-endian MO file. English has none.
    std::size_t (*plural_form)(std::size_t count);

    /// Returns the translation, with a NUL between plural forms, or "" if there is none.
    [[nodiscard]] std::string_view find(std::string_view context, std::string_view source) const;
};

/// English comes first, and the others by code. The build generates this function.
std::span<const Language> languages();
inline const Language& english() {
    return languages().front();
}

/// Takes a code or a locale's name, as `de`, `pt-BR` or `fr_CA.UTF-8`. Returns null if there is no
/// such language.
const Language* find_language(std::string_view name);

/// The language that texts come in. It is English until it is set.
const Language& current_language();
void set_language(const Language& language);

} // namespace hangman::messages
