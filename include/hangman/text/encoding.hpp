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

struct Encoding {
    /// How the encoding was found.
    enum class Source : std::uint8_t { bom, named, content, fallback };

    std::string name = "UTF-8"; ///< As iconv knows it, with the byte order spelled out.
    Source source = Source::content;
    std::size_t bom_size = 0;

    [[nodiscard]] bool is_utf8() const { return name == "UTF-8"; }
};

/// Throws UnknownEncoding unless iconv can read `name`.
void require_encoding(const std::string& name);

/// A BOM decides; else `named`; else UTF-16 if the NULs fit that; else UTF-8, unless most lines
/// with non-ASCII bytes are invalid; else Windows-1252. Throws UnknownEncoding.
Encoding detect_encoding(std::string_view bytes, const NamedEncoding& named);

/// UTF-8 with no BOM. What can't be decoded becomes the invalid byte FF, so it costs its line only.
std::string decode(std::string bytes, const Encoding& encoding);

/// With no BOM. Nothing, if the encoding can't hold `text` exactly.
std::optional<std::string> encode(std::string_view text, const Encoding& encoding);

} // namespace hangman::text
