#pragma once

#include <rapidjson/document.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hangman::json {

/// The text is not JSON, or a value is not of the kind that was asked for.
class Invalid : public std::runtime_error {
public:
    explicit Invalid(const char* cause = "unexpected value", std::size_t offset = 0)
        : runtime_error(cause), offset_(offset) {}

    /// Returns how many bytes of the text come before a fault of syntax.
    [[nodiscard]] std::size_t offset() const { return offset_; }

private:
    std::size_t offset_;
};

/// A Value is a part of a parsed text, and throws Invalid if it is read as a kind that it is not.
/// Its members are inline, as the history calls about twenty of them for each round.
class Value {
public:
    explicit Value(const rapidjson::Value* value) : value_(value) {}

    /// Returns an object's member, which is null if it is missing. It looks on from the member that
    /// it found last, so it is quickest when asked in the order of the text.
    Value operator[](std::string_view key) const {
        const auto members = as(rapidjson::kObjectType).MemberBegin();
        for (rapidjson::SizeType size = value_->MemberCount(), left = size; left > 0; --left) {
            next_ = next_ < size ? next_ : 0;
            const auto& [name, member] = members[next_++];
            if (name.GetStringLength() == key.size() &&
                std::memcmp(name.GetString(), key.data(), key.size()) == 0) {
                return Value(&member);
            }
        }
        return Value(nullptr);
    }

    [[nodiscard]] bool is_null() const { return value_ == nullptr || value_->IsNull(); }
    [[nodiscard]] bool flag() const {
        return !is_null() && value_->IsBool() ? value_->GetBool() : throw Invalid();
    }
    /// Returns a whole number from 0 to `most`.
    [[nodiscard]] int count(int most = std::numeric_limits<int>::max()) const {
        const int number = as(rapidjson::kNumberType).IsInt() ? value_->GetInt() : -1;
        return number >= 0 && number <= most ? number : throw Invalid();
    }
    [[nodiscard]] std::string_view text() const {
        return {as(rapidjson::kStringType).GetString(), value_->GetStringLength()};
    }
    [[nodiscard]] std::string_view text_or_empty() const { return is_null() ? "" : text(); }
    /// Returns the enumerator whose name in `names` is this text.
    template <typename Enum>
    [[nodiscard]] Enum one_of(const auto& names) const {
        const auto found = std::ranges::find(names, text());
        return found != names.end() ? static_cast<Enum>(found - names.begin()) : throw Invalid();
    }
    /// Calls `use` with each item of an array.
    void each(const auto& use) const {
        for (const rapidjson::Value& item : as(rapidjson::kArrayType).GetArray()) {
            use(Value(&item));
        }
    }

private:
    [[nodiscard]] const rapidjson::Value& as(rapidjson::Type type) const {
        return value_ != nullptr && value_->GetType() == type ? *value_ : throw Invalid();
    }

    const rapidjson::Value* value_;
    mutable rapidjson::SizeType next_ = 0;
};

/// Parses `text` in place, and passes it to `use`, during which its values last. Returns false if
/// it is not JSON, or if `use` throws Invalid.
bool parse(std::string& text, const std::function<void(Value)>& use);

/// Takes the parts of a text in order, for one that may be too large to hold as values.
class Handler {
public:
    enum class Token : std::uint8_t { key, string, number, other_scalar, object, array, end };

    /// `text` is that of a key or a string, or a number as it is written.
    virtual void take(Token token, std::string_view text) = 0;

protected:
    ~Handler() = default;
};

/// Parses each value of `text` in place, so `handler` is given parts of that. It passes over
/// comments, and throws Invalid. It recurses, so `handler` must limit the depth.
void stream(std::string& text, Handler& handler);

} // namespace hangman::json
