#pragma once

#include "hangman/words/line_scanner.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace hangman::words {

/// Returns the name if the line is a heading, as `## Week 1`.
std::optional<std::string_view> heading_in(const LineParts& line);

/// Says whether a heading with this tidy name reads back as it was written.
bool is_section_name(std::string_view name);

std::string format_heading(std::string_view name);

/// Numbers section names from 1, in the order in which they are met. Names are compared as entries
/// are.
class SectionNumbers {
public:
    /// The number of the lines above the first heading, whose name is empty.
    static constexpr std::uint32_t top = 0;

    explicit SectionNumbers(text::Casing casing) : casing_(casing) {}

    std::uint32_t of(std::string_view name);

    /// Moves on to the next line of a file, and returns true if that is a heading.
    bool follow(const FileLine& line) { return line.parts.word.empty() && enter(line.parts); }
    /// Returns the section of the last line that was followed.
    [[nodiscard]] std::uint32_t current() const { return current_; }
    /// Returns the line's entry, with the name of the current section.
    [[nodiscard]] Entry entry_on(const FileLine& line) const;
    [[nodiscard]] const std::string& current_name() const { return current_name_; }

private:
    bool enter(const LineParts& line);

    text::Casing casing_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
    std::uint32_t current_ = top;
    std::string current_name_;
};

} // namespace hangman::words
