#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hangman::text {

class UnknownEncoding : public std::runtime_error {
public:
    explicit UnknownEncoding(std::string_view name);
};

/// The name that `--encoding` gave, if any.
using NamedEncoding = std::optional<std::string>;

enum class Certainty : std::uint8_t {
    known,   ///< The user or the bytes told which encoding it is.
    guessed, ///< The text reads well in it.
    unknown, ///< The text is nonsense in it, but no better one was found.
};

struct Encoding {
    std::string name = "UTF-8"; ///< The iconv name, with the byte order spelled out.
    std::size_t bom_size = 0;
    Certainty certainty = Certainty::known;

    [[nodiscard]] bool is_utf8() const { return name == "UTF-8"; }
};

/// Throws UnknownEncoding unless iconv can read `name`.
void require_encoding(const std::string& name);

/// Goes by a BOM, else by `named`. Else picks UTF-16 if the NULs fit it, else UTF-8, or
/// a legacy encoding if most lines with non-ASCII bytes are invalid UTF-8. Throws UnknownEncoding.
Encoding detect_encoding(std::string_view bytes, const NamedEncoding& named);

/// Returns UTF-8 with no BOM. What can't be decoded becomes byte FF, which spoils only its line.
std::string decode(std::string bytes, const Encoding& encoding);

/// Writes no BOM. Returns nullopt if the encoding can't hold `text` exactly.
std::optional<std::string> encode(std::string_view text, const Encoding& encoding);

} // namespace hangman::text
