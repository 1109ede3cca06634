#pragma once

#include "hangman/text/unicode.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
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

/// Maps the characters below U+0800 a byte at a time. A byte gives `folds[row + byte]`, where `row`
/// is `row_after` the byte before it, or 0 at the start. A loop over a word then needs no branch on
/// the size of a character, which a processor can't predict.
struct FoldTable {
    /// The first byte of a pair gives this, and the second gives the folded character.
    static constexpr char16_t lead = 1;

    /// `fold` returns 0 for a character that the table leaves out. Any other byte gives 0 too.
    explicit FoldTable(const std::function<char32_t(char32_t)>& fold);

    std::array<std::uint16_t, 256> row_after{};
    std::array<char16_t, std::size_t{256} * 32> folds{};
};

/// Fingerprints a plain word in one pass and with no copy, which is what makes a dictionary load
/// quickly. A plain word has only letters and digits below U+0800, apostrophes and hyphens.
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

    static constexpr std::uint64_t start = 0x243F6A8885A308D3;
    static std::uint64_t mix(std::uint64_t hash, char32_t character) {
        return (hash ^ character) * 0x9E3779B97F4A7C15;
    }
    static Fingerprint finish(std::uint64_t hash) {
        hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
        return Fingerprint{hash ^ hash >> 32};
    }

    const FoldTable* table_;
};

} // namespace hangman::text
