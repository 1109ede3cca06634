#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace hangman::json {

/// Both charsets escape control characters, so that no text can steer a terminal.
enum class Charset : std::uint8_t {
    utf8,
    ascii, ///< Stored files use it, so that they survive being saved in another code page.
};

/// Writes one value on one line. A bad byte in a string becomes U+FFFD.
class Writer {
public:
    explicit Writer(Charset charset = Charset::utf8);
    ~Writer();

    Writer& object();
    Writer& array();
    /// Closes the innermost object or array.
    Writer& end();
    Writer& key(std::string_view name) { return value(name); }

    /// Takes text, a bool, a number, an optional, which may be null, or a range of any of these.
    template <typename Value>
    Writer& value(const Value& item) {
        if constexpr (std::is_convertible_v<Value, std::string_view>) {
            write_text(item);
        } else if constexpr (std::is_same_v<Value, bool>) {
            write_literal(item ? "true" : "false");
        } else if constexpr (std::is_integral_v<Value>) {
            write_integer(static_cast<std::int64_t>(item));
        } else if constexpr (std::is_floating_point_v<Value>) {
            write_real(item);
        } else if constexpr (requires { item.has_value(); }) {
            item ? void(value(*item)) : write_literal("null");
        } else {
            array_of(item, [&](const auto& one) { value(one); });
        }
        return *this;
    }

    Writer& field(std::string_view name, const auto& item) { return key(name).value(item); }
    /// Leaves the field out if it is 0 or "".
    template <typename Value>
    Writer& field_if_set(std::string_view name, const Value& item) {
        return item == Value() ? *this : field(name, item);
    }

    /// Writes an array, for which `write` writes each item.
    Writer& array_of(const auto& items, const auto& write) {
        array();
        for (const auto& item : items) {
            write(item);
        }
        return end();
    }

    /// Closes all that is open, returns the line without a line end, and starts afresh.
    std::string take();

private:
    struct Output;

    void write_text(std::string_view text);
    void write_literal(std::string_view json);
    void write_integer(std::int64_t number);
    void write_real(double number);

    std::unique_ptr<Output> output_;
    Charset charset_;
};

/// Makes empty text null.
inline std::optional<std::string_view> or_null(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

} // namespace hangman::json
