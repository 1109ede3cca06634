#pragma once

#include "hangman/error.hpp"
#include "hangman/os/file.hpp"
#include "hangman/text/decodings.hpp"
#include "hangman/text/encoding.hpp"

#include <string>
#include <string_view>
#include <system_error>

// Reads users' files as text, and quickly refuses what can't be a list by throwing Unreadable.
namespace hangman::os {

constexpr std::size_t largest_file = std::size_t{256} << 20;

/// The file is a folder, binary data, too large, or not in its format.
class Unreadable : public Error {
    using Error::Error;
};

/// The file is not UTF-8, and neither a BOM nor a name says what it is. `what()` has the first bad
/// line, and each decoding with its option.
class NotUtf8 : public Unreadable {
public:
    NotUtf8(Path file, std::size_t first_bad_line, std::vector<text::Decoding> possible);

    Path path;
    std::size_t line;
    std::vector<text::Decoding> decodings;
};

/// Reads a file or a pipe. `-` is standard input.
std::string read_bytes(const Path& path);

/// Returns the encoding of the file at `path`, which has these bytes. Throws NotUtf8, or Unreadable
/// if they are not text at all.
text::Encoding require_text(std::string_view bytes, const text::NamedEncoding& named,
                            const Path& path);

/// Returns UTF-8. If the encoding is known, whatever it can't decode becomes an invalid byte.
std::string read_text(const Path& path, const text::NamedEncoding& named);

/// Formats a path for a message.
std::string shown_path(const Path& path);

[[noreturn]] void throw_unreadable(const Path& path, std::error_code cause);

} // namespace hangman::os
