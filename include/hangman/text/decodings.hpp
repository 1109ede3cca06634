#pragma once

#include <string>
#include <string_view>
#include <vector>

// Shows a file that is not UTF-8 in each common encoding, so that a person can say which is right.
namespace hangman::text {

struct Decoding {
    std::string encoding;
    std::string sample; ///< A few words, which differ from those of each other decoding.
};

/// Returns the common encodings that can decode all the bytes to text, with Western first. Of those
/// that give the same text, it keeps the first. The last is UTF-8 without the bad lines.
std::vector<Decoding> possible_decodings(const std::string& bytes);

/// Counts the control characters of kinds that no text file has.
std::size_t count_odd_controls(std::string_view text);

} // namespace hangman::text
