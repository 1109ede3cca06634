#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// Shows a number as Excel does under a format code (ECMA-376, part 1, 18.8.30 and 18.8.31).
namespace hangman::importer {

/// Returns the code that a built-in format's id stands for. One that depends on the reader's
/// language has a code that can't be shown, except that a short date is as ISO 8601 has it.
std::string_view built_in_number_format(std::size_t id);

/// `epoch` is the day that 0 stands for. Returns nullopt for a code with fractions, exponents,
/// conditions, elapsed time, `A/P`, or names in another language than English.
std::optional<std::string> show_number(double value, std::string_view code,
                                       std::chrono::sys_days epoch);

/// Returns the text with what the code puts around it, as `"to "@` does.
std::string show_text(std::string text, std::string_view code);

} // namespace hangman::importer
