#include "hangman/text/lines.hpp"

namespace hangman::text {

/// The inner loop has a fixed length and a narrow sum, so that the compiler vectorises it well.
std::size_t count_byte(std::string_view text, char byte) {
    constexpr std::size_t block = 128;
    std::size_t count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        unsigned char in_block = 0;
        for (std::size_t i = 0; i < block; ++i) {
            in_block += text[i] == byte;
        }
        count += in_block;
    }
    return count + static_cast<std::size_t>(std::ranges::count(text, byte));
}

} // namespace hangman::text
