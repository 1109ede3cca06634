#include "hangman/text/display.hpp"

#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <fmt/format.h>
#include <locale.h>
#include <utf8proc.h>

#include <charconv>
#include <cwchar>

namespace hangman::text {

std::string printable(std::string_view text) {
    if (is_plain_ascii(text)) {
        return std::string(text);
    }
    std::string result;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const char32_t character = next_char(text);
        if (character == bad_byte || (character < 0x80 && is_control(character))) {
            result += fmt::format("\\x{:02x}", byte);
        } else if (is_control(character)) {
            result += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
        } else {
            append(result, character);
        }
    }
    return result;
}

std::size_t width(char32_t character) {
    if (character < 0x80) {
        return 1;
    }
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", locale_t{});
    if (utf8 == locale_t{}) {
        return static_cast<std::size_t>(utf8proc_charwidth(static_cast<int>(character)));
    }
    const locale_t before = uselocale(utf8);
    const int columns = wcwidth(static_cast<wchar_t>(character));
    uselocale(before);
    return columns < 0 ? 1 : static_cast<std::size_t>(columns);
}

std::size_t width(std::string_view text) {
    if (is_plain_ascii(text)) {
        return text.size();
    }
    std::size_t columns = 0;
    while (!text.empty()) {
        columns += width(next_char(text));
    }
    return columns;
}

std::string_view fit(std::string_view text, std::size_t columns) {
    std::size_t used = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t taken = text.size() - rest.size();
        used += width(take_cluster(rest));
        if (used > columns) {
            return text.substr(0, taken);
        }
    }
    return text;
}

std::string shorten(std::string_view text, std::size_t columns) {
    if (const auto start = fit(text, columns); start.size() == text.size() || columns < 4) {
        return std::string(start);
    }
    return std::string(fit(text, columns - 3)) + "...";
}

std::string pad(std::string_view text, std::size_t columns) {
    const std::size_t used = width(text);
    return std::string(text).append(used < columns ? columns - used : 0, ' ');
}

std::string grouped(std::size_t number, std::string_view separator) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{}{}{:03}", grouped(number / 1000, separator), separator,
                                       number % 1000);
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
    const std::string several = plural.empty() ? std::string(singular) + 's' : std::string(plural);
    return fmt::format("{} {}", grouped(count), count == 1 ? singular : several);
}

std::optional<std::size_t> whole_number(std::string_view digits, int base) {
    std::size_t number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, number, base);
    return failure == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace hangman::text
