#include "hangman/messages/language.hpp"

#include "hangman/text/unicode.hpp"

#include <algorithm>
#include <string>

namespace hangman::messages {
namespace {

const Language* chosen_language = nullptr;

/// Reads an MO file in place, so that a language costs nothing at the start. The C library can't
/// serve, as it wants the file on disk and the locale installed.
class MoFile {
public:
    explicit MoFile(std::string_view bytes) : bytes_(bytes) {}

    /// The messages are sorted by their keys.
    [[nodiscard]] std::size_t size() const { return bytes_.empty() ? 0 : number_at(8); }
    /// Returns the English singular, after the context and an EOT if it has one.
    [[nodiscard]] std::string_view key(std::size_t message) const {
        const std::string_view forms = string_in(number_at(12), message);
        return forms.substr(0, forms.find('\0'));
    }
    [[nodiscard]] std::string_view translation(std::size_t message) const {
        return string_in(number_at(16), message);
    }

private:
    [[nodiscard]] std::size_t number_at(std::size_t offset) const {
        std::size_t number = 0;
        for (std::size_t i = 4; i-- > 0;) {
            number = number << 8 | static_cast<unsigned char>(bytes_[offset + i]);
        }
        return number;
    }

    [[nodiscard]] std::string_view string_in(std::size_t table, std::size_t message) const {
        return bytes_.substr(number_at(table + 8 * message + 4), number_at(table + 8 * message));
    }

    std::string_view bytes_;
};

constexpr char end_of_context = '\x04';

} // namespace

std::string_view Language::find(std::string_view context, std::string_view source) const {
    const MoFile file(catalog);
    std::string key(context);
    key.append(context.empty() ? 0 : 1, end_of_context).append(source);
    std::size_t first = 0;
    for (std::size_t end = file.size(); first < end;) {
        if (const std::size_t middle = first + (end - first) / 2; file.key(middle) < key) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    // The empty key is that of the file's header.
    return !source.empty() && first < file.size() && file.key(first) == key
               ? file.translation(first)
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
