#pragma once

#include "hangman/importer/options.hpp"
#include "hangman/importer/reading.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/text/regex.hpp"
#include "importer/items.hpp"

#include <cstddef>
#include <string>
#include <string_view>

// A reader's input, its limits, and the errors that it can throw.
namespace hangman::importer {

using os::shown_path;
using os::Unreadable;
using text::operator""_regex;
using text::take_line;
using text::whole_number;

/// The limit on a line, cell or string of a source, in bytes.
constexpr std::size_t longest_field = std::size_t{16} << 20;
/// The limit on a text, on what an archive unpacks to, and on the text in all the cells of a
/// source.
constexpr std::size_t largest_content = std::size_t{128} << 20;
constexpr std::size_t most_cells = 10'000'000;
constexpr std::size_t most_columns = 16384; // Excel has as many.
/// The limit on the paragraphs of a Word document, and on the lines of Markdown or a nested list.
constexpr std::size_t most_passages = 200'000;
constexpr std::size_t deepest_nesting = 64;

/// A source, decoded.
struct Document {
    os::Path path;
    std::string_view text; ///< UTF-8, perhaps with bad bytes; or the bytes of an archive.
    ImportOptions options;
    bool is_export = false; ///< `list --csv` or `list --json` wrote it, so its layout is known.
    bool has_headed_lines = false; ///< Its lines are like `Week 1: cat, dog`.
    std::string_view whole = text; ///< It is all of the text, where `text` is only the top of that.

    /// Returns the file's ending in lower case.
    [[nodiscard]] std::string extension() const;
    /// Returns what `--separator` names, where `tab`, `space` and `newline` stand for those.
    [[nodiscard]] std::string separator() const;
    /// Returns the number of the line that has the byte at `offset`.
    [[nodiscard]] std::size_t line_at(std::size_t offset) const;

    /// Throws Unreadable. `problem` follows the file's name: "is not valid JSON".
    [[noreturn]] void reject(std::string_view problem) const;
    [[noreturn]] void reject_line(std::size_t line, std::string_view problem) const;
    /// The checks of limits stand in flattened functions. If those took in the wording of the
    /// errors too, and with it all of fmt, GCC would need minutes to compile them.
    [[noreturn, gnu::noinline]] void reject_count(std::size_t limit, std::string_view things) const;
    /// Returns the message of `reject_count`, for an error of another type.
    [[nodiscard, gnu::noinline]] std::string too_many(std::size_t limit,
                                                      std::string_view things) const;
    /// Throws Unreadable if `count` is over `limit`. `things` is a plural, such as "rows".
    void require_at_most(std::size_t limit, std::size_t count, std::string_view things) const {
        if (count > limit) {
            reject_count(limit, things);
        }
    }
    [[gnu::noinline]] void require_shallow(std::size_t depth) const;
};

/// Returns a separator as `--separator` takes it.
std::string separator_option(std::string_view separator);

} // namespace hangman::importer
