#pragma once

#include "hangman/words/word_list.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::game {

/// An entry is low with up to 5 cells, medium with 6 to 8, and high with 9 or more.
enum class Difficulty : std::uint8_t { low, medium, high };

inline constexpr std::array<Difficulty, 3> difficulties{Difficulty::low, Difficulty::medium,
                                                        Difficulty::high};

Difficulty difficulty_of(std::size_t cells);
std::string_view name_of(Difficulty difficulty);
/// Takes a name, or `easy` or `hard`. Returns nullopt for anything else.
std::optional<Difficulty> parse_difficulty(std::string_view name);

/// Returns what a flag or a setting takes, which includes `any`.
std::vector<std::string> difficulty_choices();

/// Returns the entries of the wanted difficulty, or else those of the nearest that the list has. If
/// none is wanted, it returns them all. `list` must not be empty.
std::vector<words::Index> make_pool(const words::WordList& list, std::optional<Difficulty> wanted);

} // namespace hangman::game
