#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

// Turns bytes into text and back, through iconv.
//
// No encoding is ever guessed. A list of words is too short and too odd for any detector: of 300
// lists in old code pages, uchardet garbled 6 and ICU 25, and a garbled word looks like a success.
namespace hangman::text {

class UnknownEncoding : public std::runtime_error {
public:
    explicit UnknownEncoding(std::string_view name);
};

/// The name that the person or the file's format gave, if any.
using NamedEncoding = std::optional<std::string>;

struct Encoding {
    std::string name = "UTF-8"; ///< The iconv name, with the byte order spelled out.
    std::size_t bom_size = 0;

    [[nodiscard]] bool is_utf8() const { return name == "UTF-8"; }
};

/// Throws UnknownEncoding unless iconv can read `name`.
void require_encoding(const std::string& name);

/// Returns the encoding of the BOM, else `named`, else UTF-8. Throws UnknownEncoding.
Encoding encoding_of(std::string_view bytes, const NamedEncoding& named = {});

/// Returns UTF-8 with no BOM. What can't be decoded becomes byte FF, which spoils only its line.
std::string decode(std::string bytes, const Encoding& encoding);

/// Writes no BOM. Returns nullopt if the encoding can't hold `text` exactly.
std::optional<std::string> encode(std::string_view text, const Encoding& encoding);

/// Whether the bytes are valid UTF-8 with no NUL. UTF-16 is often valid UTF-8, but has NULs.
bool is_utf8_text(std::string_view bytes);

} // namespace hangman::text
