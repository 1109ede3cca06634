#pragma once

#include "hangman/text/identity.hpp"
#include "hangman/words/grammar.hpp"

#include <cstddef>
#include <string_view>

namespace hangman::words {

struct FileLine {
    std::size_t number = 0; ///< From 1.
    std::string_view text;  ///< Excludes the line end.
    std::string_view end;   ///< LF, CRLF or CR. It may be empty on the last line.
    LineParts parts;
    text::Fingerprint fingerprint{}; ///< Valid only if the line has an entry.
    std::size_t cells = 0;           ///< Valid only if the line has an entry.
};

/// Walks a word file: `for (LineScanner lines(text, casing); lines.next();) use(lines.line());`
class LineScanner {
public:
    /// `text` is UTF-8, perhaps with bad bytes, and must outlive the scanner.
    LineScanner(std::string_view text, text::Casing casing)
        : rest_(text), casing_(casing), plain_(casing) {}

    /// Overwrites `line` with the next one, or returns false at the end.
    bool operator()(FileLine& line) {
        if (rest_.empty()) {
            return false;
        }
        const auto word = plain_.read(rest_);
        if (word.cells > 0 && word.bytes <= longest_entry && word.bytes < rest_.size() &&
            (rest_[word.bytes] == '\n' || rest_[word.bytes] == '\r')) {
            line.text = {rest_.data(), word.bytes};
            line.parts = {.word = line.text};
            line.fingerprint = word.fingerprint;
            line.cells = word.cells;
        } else {
            read_any_line(line);
        }
        rest_.remove_prefix(line.text.size());
        line.end =
            rest_.substr(0, rest_.size() > 1 && rest_[0] == '\r' && rest_[1] == '\n' ? 2 : 1);
        rest_.remove_prefix(line.end.size());
        line.number = ++lines_read_;
        return true;
    }

    bool next() { return (*this)(line_); }
    [[nodiscard]] const FileLine& line() const { return line_; }

private:
    void read_any_line(FileLine& line) const;

    std::string_view rest_;
    text::Casing casing_;
    text::PlainWordReader plain_;
    std::size_t lines_read_ = 0;
    FileLine line_;
};

} // namespace hangman::words
