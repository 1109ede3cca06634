#include "hangman/text/encoding.hpp"

#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace hangman::text {
namespace {

using namespace std::string_view_literals;

/// Calls iconv. Each `unit` of input bytes that it refuses becomes byte FF.
std::string convert(std::string_view input, const std::string& from, const std::string& to,
                    std::size_t unit = 1) {
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw UnknownEncoding(from == "UTF-8" ? to : from);
    }
    const std::unique_ptr<void, int (*)(void*)> closer(
        converter, [](void* open) { return iconv_close(static_cast<iconv_t>(open)); });
    std::string output;
    output.reserve(input.size());
    char* next = const_cast<char*>(input.data()); // iconv only reads it.
    std::size_t left = input.size();
    // One more turn, with no input, ends any shift state.
    for (bool is_last = false; !is_last;) {
        std::array<char, 32768> buffer;
        char* end = buffer.data();
        std::size_t room = buffer.size();
        is_last = left == 0;
        const bool is_refused =
            iconv(converter, is_last ? nullptr : &next, &left, &end, &room) == SIZE_MAX &&
            errno != E2BIG;
        output.append(buffer.data(), end);
        if (is_refused) {
            output += '\xFF';
            next += std::min(unit, left);
            left -= std::min(unit, left);
        }
    }
    return output;
}

// UTF-32LE comes first, as its BOM starts with that of UTF-16LE.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> boms{{
    {"\xEF\xBB\xBF", "UTF-8"},
    {"\xFF\xFE\0\0"sv, "UTF-32LE"},
    {"\0\0\xFE\xFF"sv, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
}};

/// Gives a name that has no byte order that of Windows. Without one, iconv would write a BOM before
/// each added line.
std::string exact_name(const std::string& name) {
    require_encoding(name);
    std::string bare = upper(name);
    std::erase_if(bare, [](char c) { return c == '-' || c == '_'; });
    return bare == "UTF16" || bare == "UCS2" || bare == "UNICODE" ? "UTF-16LE"
           : bare == "UTF32"                                      ? "UTF-32LE"
           : bare == "UTF8"                                       ? "UTF-8"
                                                                  : name;
}

} // namespace

UnknownEncoding::UnknownEncoding(std::string_view name)
    : std::runtime_error(fmt::format(
          "'{}' is not an encoding that this system knows; `iconv -l` lists them", name)) {}

void require_encoding(const std::string& name) {
    // iconv takes "" for the locale's encoding, and //IGNORE as permission to drop letters.
    if (name.empty() || name.find('/') != std::string::npos) {
        throw UnknownEncoding(name);
    }
    convert("", name, "UTF-8");
}

Encoding encoding_of(std::string_view bytes, const NamedEncoding& named) {
    for (const auto& [bom, name] : boms) {
        if (bytes.starts_with(bom)) {
            return {std::string(name), bom.size()};
        }
    }
    return named ? Encoding{exact_name(*named)} : Encoding{};
}

std::string decode(std::string bytes, const Encoding& encoding) {
    bytes.erase(0, encoding.bom_size);
    if (encoding.is_utf8()) {
        return bytes;
    }
    const std::size_t unit = convert("\n", "UTF-8", encoding.name).size();
    return convert(bytes, encoding.name, "UTF-8", std::clamp<std::size_t>(unit, 1, 4));
}

std::optional<std::string> encode(std::string_view text, const Encoding& encoding) {
    std::string bytes =
        encoding.is_utf8() ? std::string(text) : convert(text, "UTF-8", encoding.name);
    const bool reads_back = decode(bytes, Encoding{encoding.name}) == text;
    return reads_back ? std::optional(std::move(bytes)) : std::nullopt;
}

bool is_utf8_text(std::string_view bytes) {
    return bytes.find('\0') == std::string_view::npos && is_valid_utf8(bytes);
}

} // namespace hangman::text
