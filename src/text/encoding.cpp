#include "hangman/text/encoding.hpp"

#include "hangman/text/legacy_encoding.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace hangman::text {
namespace {

using namespace std::string_view_literals;

class Converter {
public:
    Converter(const std::string& from, const std::string& to)
        : handle_(iconv_open(to.c_str(), from.c_str())) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
            throw UnknownEncoding(from == "UTF-8" ? to : from);
        }
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(handle_); }

    /// Moves `input` to `output`, up to its end or to the first thing that it can't convert.
    void convert(std::string_view& input, std::string& output) {
        char* from = const_cast<char*>(input.data()); // iconv only reads it.
        std::size_t left = input.size();
        while (left > 0 && !step(&from, &left, output) && errno == E2BIG) {
        }
        step(nullptr, nullptr, output); // Ends any shift state.
        input.remove_prefix(input.size() - left);
    }

private:
    bool step(char** from, std::size_t* left, std::string& output) {
        std::array<char, 32768> buffer;
        char* to = buffer.data();
        std::size_t unused = buffer.size();
        const bool done = iconv(handle_, from, left, &to, &unused) != static_cast<std::size_t>(-1);
        const int cause = errno;
        output.append(buffer.data(), buffer.size() - unused);
        errno = cause;
        return done;
    }

    iconv_t handle_;
};

// UTF-32LE comes first, as its BOM starts with that of UTF-16LE.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> boms{{
    {"\xEF\xBB\xBF", "UTF-8"},
    {"\xFF\xFE\0\0"sv, "UTF-32LE"},
    {"\0\0\xFE\xFF"sv, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
}};

bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/// `low` is where the low byte stands in each pair.
bool fits_utf16(std::string_view bytes, std::size_t low) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 4096);
    std::size_t latin = 0;
    std::size_t line_ends = 0;
    std::size_t stray_low = 0;
    std::size_t stray_high = 0;
    for (std::size_t i = 0; i < units; ++i) {
        const char low_byte = bytes[2 * i + low];
        const char high_byte = bytes[2 * i + 1 - low];
        if (low_byte == 0 && high_byte == 0) {
            return false;
        }
        latin += high_byte == 0 ? 1U : 0U;
        (high_byte == 0 ? line_ends : stray_low) += is_line_end(low_byte) ? 1U : 0U;
        stray_high += is_line_end(high_byte) ? 1U : 0U;
    }
    // Outside Latin, the NULs are in the line ends alone. Line-end bytes elsewhere point to an
    // 8-bit file with a stray NUL, unless they are everywhere, as in Gurmukhi and Malayalam.
    return latin * 2 > units ||
           (line_ends > stray_low && (stray_high < line_ends || stray_high * 3 > units));
}

bool is_mostly_utf8(std::string_view bytes) {
    if (is_valid_utf8(bytes)) {
        return true;
    }
    std::ptrdiff_t lead = 0;
    while (!bytes.empty()) {
        const auto size =
            static_cast<std::size_t>(std::ranges::find_if(bytes, is_line_end) - bytes.begin());
        if (const auto line = bytes.substr(0, size); !is_ascii(line)) {
            lead += is_valid_utf8(line) ? 1 : -1;
        }
        bytes.remove_prefix(std::min(size + 1, bytes.size()));
    }
    return lead >= 0;
}

/// Adds a byte order to names that lack one, or iconv would write a BOM before each added line.
std::string exact_name(const std::string& name, std::string_view bytes) {
    require_encoding(name);
    std::string bare = upper(name);
    std::erase_if(bare, [](char c) { return c == '-' || c == '_'; });
    if (bare == "UTF16" || bare == "UCS2" || bare == "UNICODE") {
        return fits_utf16(bytes, 1) ? "UTF-16BE" : "UTF-16LE";
    }
    if (bare == "UTF32") {
        return bytes.starts_with('\0') ? "UTF-32BE" : "UTF-32LE";
    }
    return bare == "UTF8" ? "UTF-8" : name;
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
    const Converter opens(name, "UTF-8");
}

Encoding detect_encoding(std::string_view bytes, const NamedEncoding& named) {
    for (const auto& [bom, name] : boms) {
        if (bytes.starts_with(bom)) {
            return {std::string(name), bom.size()};
        }
    }
    if (named) {
        return {exact_name(*named, bytes)};
    }
    if (fits_utf16(bytes, 0)) {
        return {"UTF-16LE"};
    }
    if (fits_utf16(bytes, 1)) {
        return {"UTF-16BE"};
    }
    return is_mostly_utf8(bytes) ? Encoding{} : guess_legacy_encoding(bytes);
}

std::string decode(std::string bytes, const Encoding& encoding) {
    if (encoding.is_utf8()) {
        bytes.erase(0, encoding.bom_size);
        return bytes;
    }
    std::string_view rest = std::string_view(bytes).substr(encoding.bom_size);
    std::string line_end;
    std::string_view newline = "\n";
    Converter("UTF-8", encoding.name).convert(newline, line_end);
    const std::size_t unit = std::clamp<std::size_t>(line_end.size(), 1, 4);

    Converter converter(encoding.name, "UTF-8");
    std::string text;
    text.reserve(rest.size());
    for (converter.convert(rest, text); !rest.empty(); converter.convert(rest, text)) {
        text += '\xFF';
        rest.remove_prefix(std::min(unit, rest.size()));
    }
    return text;
}

std::optional<std::string> encode(std::string_view text, const Encoding& encoding) {
    if (encoding.is_utf8()) {
        return std::string(text);
    }
    std::string bytes;
    std::string_view rest = text;
    Converter("UTF-8", encoding.name).convert(rest, bytes);
    if (!rest.empty() || decode(bytes, Encoding{encoding.name}) != text) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace hangman::text
