#pragma once

#include "hangman/importer/options.hpp"
#include "hangman/os/file.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/lines.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A reader's input, and the errors that it can throw.
namespace hangman::importer {

using os::largest_file;
using os::shown_path;
using os::Unreadable;

/// The limit on a line, cell or string of a source, in bytes.
constexpr std::size_t longest_field = std::size_t{16} << 20;
/// The limit on a source's rows. It bounds the memory that a file of tiny rows can take.
constexpr std::size_t most_rows = 8'000'000;
constexpr std::size_t deepest_nesting = 64;
constexpr std::size_t most_columns = 16384; // As many as Excel has.

/// One way to settle a doubt.
struct Alternative {
    std::string label;
    ImportOptions options; ///< They add to those that were given.
};

/// Stops a reading that could go more than one way. `what()` is a clause that says why.
class Doubt : public std::runtime_error {
public:
    Doubt(const std::string& reason, std::vector<Alternative> ways)
        : runtime_error(reason), alternatives(std::move(ways)) {}

    std::vector<Alternative> alternatives; ///< The likeliest comes first.
};

/// An option that means nothing for the file's format.
class MisplacedOption : public Error {
    using Error::Error;
};

/// A source, decoded.
struct Document {
    os::Path path;
    std::string_view text; ///< UTF-8, perhaps with bad bytes; or the bytes of an archive.
    ImportOptions options;

    /// Throws Unreadable. `problem` follows the file's name: "is not valid JSON".
    [[noreturn]] void reject(std::string_view problem) const;
    [[noreturn]] void reject_line(std::size_t line, std::string_view problem) const;
    /// Throws Unreadable if `count` is over `limit`. `things` is a plural, such as "rows".
    void require_at_most(std::size_t limit, std::size_t count, std::string_view things) const {
        if (count > limit) {
            reject_count(limit, things);
        }
    }
    [[noreturn]] void reject_nesting() const;
    [[noreturn]] void reject_count(std::size_t limit, std::string_view things) const;
};

/// Returns what `--separator` names, where `tab` and `space` stand for those.
std::string separator_text(const ImportOptions& options);

using text::take_line;
using text::whole_number;

/// Returns `text` without its first `count` lines.
std::string_view drop_lines(std::string_view text, std::size_t count);

/// Shortens and escapes users' text for a message.
std::string excerpt(std::string_view text);

} // namespace hangman::importer
