#pragma once

#include "hangman/text/encoding.hpp"

#include <string_view>
#include <vector>

// Guesses the encoding of text that is not Unicode.
namespace hangman::text {

/// Picks Windows-1252 if the text reads well in it, and else what uchardet names. If uchardet
/// doesn't know, it is Windows-1252 all the same, with the certainty `unknown`.
Encoding guess_legacy_encoding(std::string_view bytes);

struct LegacyEncoding {
    std::string_view name;
    std::string_view languages;
};

/// Returns the common encodings in which the text makes sense, and last Windows-1252.
std::vector<LegacyEncoding> possible_encodings(std::string_view bytes);

} // namespace hangman::text
