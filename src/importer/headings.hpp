#pragma once

#include "importer/cell_text.hpp"
#include "importer/table.hpp"

// What a heading looks like when it is typed.
namespace hangman::importer {

/// A `plain` heading is known only by the rows around it, so no text has that style by itself.
enum class HeadingStyle : std::uint8_t { none, marked, bracketed, numbered, plain };

HeadingStyle style_of(std::string_view text);

/// Whether it is written as `Fruit:`, `[Fruit]`, `== Fruit ==` or `Week 3` is.
bool is_like_heading(std::string_view text);

/// A heading may have an emoji or a number before its first letter, as `1.2 - Food` has.
std::string_view after_picture(std::string_view text);

/// Whether it is a line of dashes or the like.
bool is_rule(std::string_view text);

/// Returns the heading without its colon, brackets or decoration.
std::string_view heading_name(std::string_view text);

/// A line such as `Week 1: cat, dog`, which has its own heading.
struct HeadedLine {
    std::string_view heading; ///< It is empty if the line has none.
    std::string_view rest;
};
HeadedLine split_heading(std::string_view line);

/// Whether each line of the list has its own heading. With other lines between them,
/// `Week 1: Pets` is a heading as a whole.
bool have_own_headings(const LineViews& lines);

} // namespace hangman::importer
