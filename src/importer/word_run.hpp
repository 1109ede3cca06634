#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// Many words on one line: `red, green, sky blue`, or `acorn brook cedar`.
namespace hangman::importer {

/// Spaces split as well as commas, never instead of them.
enum class SplitAt : std::uint8_t { commas, spaces };

/// Returns the pieces that are not empty, without their quotes.
std::vector<std::string_view> split_run(std::string_view line, SplitAt at);

/// Sentences and titles have long clauses, repeat their small words, and mix capitals in.
bool reads_as_list(std::span<const std::string_view> pieces);

/// Whether it is three or more short items with commas between them.
bool is_word_run(std::string_view text);

/// Whether the lines are one list that was wrapped: each ends in a comma, after however many words
/// had room.
bool is_wrapped_run(std::span<const std::string_view> lines);

} // namespace hangman::importer
