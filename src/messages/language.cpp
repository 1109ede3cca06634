#include "hangman/messages/language.hpp"

#include "hangman/text/unicode.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <string>

namespace hangman::messages {
namespace {

const Language* chosen_language = nullptr;

// An MO file is read in place, so that a language costs nothing at the start. The C library can't
// serve, as it wants the file on disk and the locale installed. The file's header gives the number
// of messages, and the places of two tables of strings, which are sorted by the sources.
enum HeaderField : std::uint8_t { message_count = 8, sources = 12, translations = 16 };

std::uint32_t number_at(std::string_view catalog, std::size_t offset) {
    std::uint32_t number = 0;
    for (std::size_t i = 4; i-- > 0;) {
        number = number << 8 | static_cast<unsigned char>(catalog[offset + i]);
    }
    return number;
}

std::string_view string_in(std::string_view catalog, HeaderField table, std::size_t message) {
    const std::size_t row = number_at(catalog, table) + 8 * message;
    return catalog.substr(number_at(catalog, row + 4), number_at(catalog, row));
}

} // namespace

std::string_view Language::find(std::string_view context, std::string_view source) const {
    if (catalog.empty() || source.empty()) { // The empty key is that of the file's header.
        return "";
    }
    // A key is the English singular, after the context and an EOT if it has one.
    const std::string key =
        std::string(context).append(context.empty() ? "" : "\x04").append(source);
    const auto key_of = [&](std::size_t message) {
        const std::string_view forms = string_in(catalog, sources, message);
        return forms.substr(0, forms.find('\0'));
    };
    const auto all = std::views::iota(std::uint32_t{0}, number_at(catalog, message_count));
    const auto found = std::ranges::lower_bound(all, std::string_view(key), {}, key_of);
    return found != all.end() && key_of(*found) == key ? string_in(catalog, translations, *found)
                                                       : "";
}

const Language* find_language(std::string_view name) {
    std::string code = text::lower(name.substr(0, name.find_first_of(".@")));
    std::ranges::replace(code, '-', '_');
    for (const std::string& wanted : {code, code.substr(0, code.find('_'))}) {
        for (const Language& language : languages()) {
            if (text::lower(language.code) == wanted) {
                return &language;
            }
        }
    }
    return nullptr;
}

const Language& current_language() {
    return chosen_language != nullptr ? *chosen_language : english();
}

void set_language(const Language& language) {
    chosen_language = &language;
}

} // namespace hangman::messages
