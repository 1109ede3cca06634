#pragma once

#include "importer/document.hpp"

#include <optional>

// German textbooks show where a verb comes apart as `auf|stehen` or `auf·stehen`. A word file can
// hold only the second, and each reader would take the bar for a separator.
namespace hangman::importer {

/// Whether the text starts with what could be the second part of such a verb.
bool starts_with_verb(std::string_view text);

/// Returns the text with a dot for each bar in a verb. It returns nullopt if the bar is named as
/// the separator, or if most bars that touch two words are in no verb.
std::optional<std::string> with_dots_in_verbs(const Document& document);

} // namespace hangman::importer
