#pragma once

#include "hangman/messages/text.hpp"
#include "importer/table.hpp"

#include <functional>

namespace hangman::importer {

/// How much it takes for a way of reading to be believed.
enum class Custom : std::uint8_t {
    as_written, ///< Nothing is split that the format does not say to split.
    common,
    less_common,
    rare, ///< It would fit nearly any text, so the usual reading must look wrong first.
};

/// One way to make tables of a source. A format that does not say how its lines are split has
/// several, and the score chooses.
struct Way {
    std::function<void(const Document&, Tables&)> read; ///< It throws Unreadable.
    Custom custom = Custom::as_written;
    std::string how;       ///< Follows "read as", in place of the format's description.
    ImportOptions options; ///< They tell it from the format's other ways.
};
using Ways = std::vector<Way>;

/// One kind of source. Each is a file in src/importer/formats and a row of `formats()`.
struct Format {
    std::string_view name;      ///< What `--format` takes.
    messages::Text description; ///< Such as "a numbered or bulleted list".
    /// Files with these lower-case endings are read as this format, by `-w` too.
    std::vector<std::string_view> extensions;
    /// Which of `--skip`, `--separator` and `--column` it accepts. The last stands for all three
    /// options that name a column.
    std::vector<std::string_view> options = {"--skip", "--separator", "--column"};
    /// A valid file has one of these in every `longest_field` bytes.
    std::string_view delimiters = "\r\n";
    /// The usual name of an archive's main part, by which the format is known. A text has none.
    std::string_view main_part;
    /// Whether it is lines of plain text. Such formats vie for any text that no other claims.
    bool is_plain = false;
    bool takes_markers = false; ///< Its lines may start with a number or a bullet.
    /// Whether a text says that it has this format, as JSON does by its first bytes.
    bool (*claims)(const Document& document) = [](const Document&) { return false; };
    /// Returns the ways that are worth a try. A plain format is given only the top of the text.
    Ways (*ways)(const Document& document) = nullptr;
    /// Is null unless the format's files declare their encoding.
    text::NamedEncoding (*declared_encoding)(const Document& document) = nullptr;

    [[nodiscard]] bool is_archive() const { return !main_part.empty(); }
    [[nodiscard]] bool takes(std::string_view option) const { return has(options, option); }
    /// Returns the first of the options that means nothing for it, or an empty string.
    [[nodiscard]] std::string_view misplaced(const ImportOptions& given) const;
};

/// The word file comes last.
std::span<const Format> formats();

/// Returns the format that `--format` names, else the one that the ending stands for or that claims
/// the text, else null. Throws MisplacedOption for an unknown name.
const Format* known_format(const Document& document);

} // namespace hangman::importer
