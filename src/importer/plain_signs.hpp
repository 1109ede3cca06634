#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hangman::importer {

/// Replaces two signs in a whole source, so that no reader has to know of them. Returns nullopt if
/// the text has neither, or is over 16 MiB.
///
/// - A no-break space becomes a space. Web pages and mail programs write gaps and indents with it.
/// - The bar in a German verb such as `auf|stehen` becomes a dot. Textbooks write it both ways, and
///   a word file can hold only `auf·stehen`.
std::optional<std::string> with_plain_signs(std::string_view text);

} // namespace hangman::importer
