#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace hangman::ui {

/// A character in dots. The top three rows are for an accent, and the last is for a cedilla.
struct Bitmap {
    static constexpr std::size_t columns = 5;
    static constexpr std::size_t rows = 11;
    static constexpr std::size_t letter_top = 3;
    static constexpr std::size_t letter_rows = 7;

    std::array<std::array<bool, columns>, rows> dots{};
};

/// Returns nullopt unless `glyph` is a Latin capital with at most one mark on each side, a digit,
/// or a common sign.
std::optional<Bitmap> bitmap_of(std::string_view glyph);

} // namespace hangman::ui
