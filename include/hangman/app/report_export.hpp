#pragma once

#include "hangman/app/export.hpp"
#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/progress.hpp"

namespace hangman::app {

// These write reports as files. CSV starts with a BOM, and no cell of it can run as a formula.

std::string to_csv(const profile::Breakdown& breakdown);
std::string to_csv(const profile::Practised& words);
void export_rounds_as_csv(const profile::Rounds& rounds, const Write& write);

/// Says what an export calls a first player who has no name.
enum class Unnamed : std::uint8_t { null, by_number };

/// Writes what `stats --merge` reads.
void export_rounds(const profile::Rounds& rounds, Unnamed unnamed, const Write& write);

} // namespace hangman::app
