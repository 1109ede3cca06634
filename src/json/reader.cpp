#include "hangman/json/reader.hpp"

#include "hangman/text/utf8.hpp"

#include <rapidjson/error/en.h>

#include <array>
#include <cstddef>

// RapidJSON parses a history of 200,000 rounds in 1.1x the time of `sort -u`, against 2.3x for
// Boost.JSON and about 12x for nlohmann. simdjson takes 0.9x, but Debian's can't write JSON.
namespace hangman::json {
namespace {

using Pool = rapidjson::MemoryPoolAllocator<>;
using Document = rapidjson::GenericDocument<rapidjson::UTF8<>, Pool, Pool>;

/// It is flattened because a history's strings are short, and calls would be much of their cost.
[[gnu::flatten]] void parse_recursively(Document& document, char* text) {
    document.ParseInsitu(text);
}

/// Gives a Handler the names that RapidJSON calls. Null and a bool come as Default.
struct Adapter : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Adapter> {
    using enum Handler::Token;
    using Size = rapidjson::SizeType;

    bool pass(Handler::Token token, std::string_view text = {}) const {
        handler.take(token, text);
        return true;
    }
    bool Default() const { return pass(other_scalar); }
    bool Key(const char* text, Size size, bool) const { return pass(key, {text, size}); }
    bool String(const char* text, Size size, bool) const { return pass(string, {text, size}); }
    bool RawNumber(const char* text, Size size, bool) const { return pass(number, {text, size}); }
    bool StartObject() const { return pass(object); }
    bool StartArray() const { return pass(array); }
    bool EndObject(Size) const { return pass(end); }
    bool EndArray(Size) const { return pass(end); }

    Handler& handler;
};

} // namespace

bool parse(std::string& text, const std::function<void(Value)>& use) try {
    // RapidJSON takes a NUL for the end, and would pass over what follows it.
    if (!text::is_plain_ascii(text) &&
        (text.find('\0') != std::string::npos || !text::is_valid_utf8(text))) {
        return false;
    }
    // A line of the history fits in this memory, so parsing it allocates nothing.
    alignas(std::max_align_t) std::array<char, 8192> memory;
    Pool pool(memory.data(), memory.size());
    Document document(&pool, 1024, &pool);
    char* const start = text.data() + (text.starts_with("\uFEFF") ? 3 : 0);
    // The parser that recurses is the quicker, but a long text could nest deeper than the stack.
    constexpr std::size_t longest_to_recurse = 2048;
    if (text.size() <= longest_to_recurse) {
        parse_recursively(document, start);
    } else {
        document.ParseInsitu<rapidjson::kParseIterativeFlag>(start);
    }
    if (!document.HasParseError()) {
        use(Value(&document));
    }
    return !document.HasParseError();
} catch (const Invalid&) {
    return false;
}

/// It is flattened for the same reason as `parse_recursively`.
[[gnu::flatten]] void stream(std::string& text, Handler& handler) {
    if (const std::size_t nul = text.find('\0'); nul != std::string::npos) {
        throw Invalid("It has a NUL byte.", nul);
    }
    rapidjson::InsituStringStream input(text.data());
    Adapter adapter{{}, handler};
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseCommentsFlag |
                               rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseStopWhenDoneFlag;
    rapidjson::ParseResult result;
    for (rapidjson::Reader reader; !result.IsError();) {
        result = reader.Parse<flags>(input, adapter);
    }
    if (result.Code() != rapidjson::kParseErrorDocumentEmpty) {
        throw Invalid(rapidjson::GetParseError_En(result.Code()), result.Offset());
    }
}

} // namespace hangman::json
