#pragma once

#include "hangman/error.hpp"
#include "hangman/os/file.hpp"
#include "hangman/text/encoding.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// Reads users' files as text, and quickly refuses what can't be a list by throwing Unreadable.
namespace hangman::importer {

constexpr std::size_t largest_file = std::size_t{256} << 20;

/// A folder, binary data, a file that is too large, or one that is not in its format.
class Unreadable : public Error {
    using Error::Error;
};

/// Reads a file or a pipe. `-` is standard input.
std::string read_bytes(const os::Path& path);

/// Refuses binary data. `shown` names the file.
text::Encoding quiet_encoding_of(std::string_view bytes, const text::NamedEncoding& named,
                                 std::string_view shown);

/// Returns nullopt if the encoding is known.
std::optional<std::string> warning_of_guess(const text::Encoding& encoding, std::string_view shown);

/// Works like `quiet_encoding_of`, and logs that warning.
text::Encoding encoding_of(std::string_view bytes, const text::NamedEncoding& named,
                           std::string_view shown);

/// Returns UTF-8, with an invalid byte for whatever could not be decoded.
std::string read_text(const os::Path& path, const text::NamedEncoding& named);

/// Formats a path for a message.
std::string shown_path(const os::Path& path);

[[noreturn]] void throw_unreadable(const os::Path& path, std::error_code cause);

} // namespace hangman::importer
