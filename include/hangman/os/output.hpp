#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <system_error>

// Standard output, buffered. No failed write goes unnoticed.
namespace hangman::os {

class OutputError : public std::system_error {
    using system_error::system_error;
};

void print(std::string_view text);
void print_line(std::string_view text = {});
void flush_output();

struct TerminalSize {
    std::size_t columns;
    std::size_t rows;
};

/// Nothing if standard output is no terminal.
std::optional<TerminalSize> terminal_size();

} // namespace hangman::os
