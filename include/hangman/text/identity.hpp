#pragma once

#include "hangman/text/unicode.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Two entries are the same if they differ only in case, composition, the kind of apostrophe, runs
// of spaces, and invisible signs such as the soft hyphen.
namespace hangman::text {

/// Returns the normal form that all spellings of one entry share.
std::string identity(std::string_view text, Casing casing = Casing::standard);

bool is_same_entry(std::string_view a, std::string_view b, Casing casing);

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

    /// Reads the longest plain prefix of `text`. The fingerprint is valid only if an ASCII byte or
    /// the end of the text follows.
    [[nodiscard]] Word read(std::string_view text) const {
        std::uint64_t hash = start;
        std::size_t at = 0;
        std::size_t cells = 0;
        std::size_t row = 0;
        // Each step takes one byte and doesn't branch, as two-byte letters are unpredictable.
        for (; at < text.size(); ++at) {
            const auto byte = static_cast<unsigned char>(text[at]);
            const char32_t folded = table_->folds[row + byte];
            if (folded == 0) {
                break;
            }
            hash = mix(hash, folded);
            cells += folded >= U'0' ? 1 : 0;
            row = table_->row_after[byte];
        }
        return {row == 0 ? at : at - 1, cells, finish(hash)};
    }

private:
    friend Fingerprint fingerprint(std::string_view text, Casing casing);

    /// What a byte adds to the hash: the folded character that it completes, `lead` if it starts a
    /// pair, or 0 if it is not plain. There is a row of 256 for each lead byte that may come
    /// before.
    struct Table {
        explicit Table(Casing casing);

        std::array<std::uint16_t, 256> row_after{};
        std::array<char16_t, std::size_t{256} * 32> folds{};
    };
    static constexpr char16_t lead = 1;

    static constexpr std::uint64_t start = 0x243F6A8885A308D3;
    static std::uint64_t mix(std::uint64_t hash, char32_t character) {
        return (hash ^ character) * 0x9E3779B97F4A7C15;
    }
    static Fingerprint finish(std::uint64_t hash) {
        hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
        return Fingerprint{hash ^ hash >> 32};
    }

    const Table* table_;
};

} // namespace hangman::text
