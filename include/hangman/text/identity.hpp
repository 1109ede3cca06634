#pragma once

#include "hangman/text/unicode.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// When two entries are the same: they may differ in case, composition, the kind of apostrophe and
// runs of spaces, and in nothing else.
namespace hangman::text {

/// The text that all spellings of one entry share.
std::string identity(std::string_view text, Casing casing = Casing::standard);

/// A hash of `identity(text)`, the same on every platform.
enum class Fingerprint : std::uint64_t {};
Fingerprint fingerprint(std::string_view text, Casing casing = Casing::standard);

/// The fast path for dictionaries: fingerprints a plain word in one pass, with no copy.
/// Plain means letters and digits below U+0800, apostrophes and hyphens.
class PlainWordReader {
public:
    struct Word {
        std::size_t bytes;
        std::size_t cells;
        Fingerprint fingerprint;
    };

    explicit PlainWordReader(Casing casing);

    /// The longest plain start of `text`.
    [[nodiscard]] Word read(std::string_view text) const {
        std::uint64_t hash = start;
        std::size_t at = 0;
        std::size_t cells = 0;
        while (at < text.size()) {
            unsigned code = static_cast<unsigned char>(text[at]);
            std::size_t size = 1;
            if (code >= 0x80) {
                const unsigned tail =
                    at + 1 < text.size() ? static_cast<unsigned char>(text[at + 1]) : 0U;
                if (code - 0xC2 > 0xDF - 0xC2 || (tail & 0xC0U) != 0x80) {
                    break;
                }
                code = (code & 0x1FU) << 6 | (tail & 0x3FU);
                size = 2;
            }
            const char32_t folded = (*folds_)[code];
            if (folded == 0) {
                break;
            }
            hash = mix(hash, folded);
            cells += folded >= U'0' ? 1 : 0;
            at += size;
        }
        return {at, cells, finish(hash)};
    }

private:
    friend Fingerprint fingerprint(std::string_view text, Casing casing);
    friend std::string identity(std::string_view text, Casing casing);

    /// The folded form of each plain character, and 0 for the rest.
    using Folds = std::array<char16_t, 0x800>;
    static Folds make_folds(Casing casing);

    static constexpr std::uint64_t start = 0x243F6A8885A308D3;
    static std::uint64_t mix(std::uint64_t hash, char32_t character) {
        return (hash ^ character) * 0x9E3779B97F4A7C15;
    }
    static Fingerprint finish(std::uint64_t hash) {
        hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
        return Fingerprint{hash ^ hash >> 32};
    }

    const Folds* folds_;
};

} // namespace hangman::text
