#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <system_error>

// Standard output is buffered here, and a write that fails throws OutputError.
namespace hangman::os {

class OutputError : public std::system_error {
    using system_error::system_error;
};

/// The program must call this first. A closed pipe or a size limit then fails a write, not the
/// whole process, and no file can take the place of a standard stream that was closed.
void prepare_streams();

void print(std::string_view text);
void print_line(std::string_view text = {});
void flush_output();

struct TerminalSize {
    std::size_t columns;
    std::size_t rows;
};

/// Returns nullopt if standard output is not a terminal. Neither side is ever over 1,000.
std::optional<TerminalSize> terminal_size();

// The status line is one line on stderr that is written over itself. Any thread may show it.

/// A write to stdout on a terminal wipes the line, and keeps it away until this is called.
void allow_status_line();

/// Does nothing while output is being written, which a pager may hold up for long.
void show_status_line(std::string_view text, std::size_t columns);

void wipe_status_line();

} // namespace hangman::os
