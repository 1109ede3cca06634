#pragma once

#include "importer/outline.hpp"

namespace hangman::importer {

/// People show that a line belongs to the one above it by an indent, another marker or a sign, even
/// where the format knows nothing of that. If the lines are on two such levels, and most of the
/// outer ones have inner ones below them, this makes them the items of a nested list and returns
/// true.
bool nest_as_typed(Outline& outline);

} // namespace hangman::importer
