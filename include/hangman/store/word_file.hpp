#pragma once

#include "hangman/error.hpp"
#include "hangman/store/catalog.hpp"
#include "hangman/text/encoding.hpp"
#include "hangman/words/line_scanner.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::store {

/// The edit could not be made, or not without changing something else.
class EditRefused : public Error {
    using Error::Error;
};

/// A word file's bytes, with changes spliced in by line. No other byte is ever rewritten.
///
/// People keep their lists by hand, with comments, indents and line ends of their own, and often
/// under git. Parsing a list and printing it back would lose whatever the parser does not know, so
/// an edit only records which runs of bytes give way to which. The new file is a series of views
/// into the old bytes and the inserted ones, so an edit of a large list holds one copy of it, and
/// the runs that the views leave out are the undo record.
///
/// A file in another encoding is searched in its decoded text, but is spliced in its own bytes. It
/// is not encoded anew, since some code pages have two forms of one character.
class WordFile {
public:
    /// Throws os::Unreadable unless the bytes are text.
    WordFile(std::string bytes, const text::NamedEncoding& named, const Location& location);
    WordFile(const WordFile&) = delete;
    WordFile& operator=(const WordFile&) = delete;

    /// Returns the path, fit for a message.
    [[nodiscard]] const std::string& shown() const { return shown_; }
    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    /// Returns the text as it was read, in UTF-8.
    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] const text::Encoding& encoding() const { return encoding_; }
    [[nodiscard]] text::Casing casing() const { return casing_; }
    [[nodiscard]] words::LineScanner lines() const { return {text_, casing_}; }
    /// Returns the kind of line end that the file uses.
    [[nodiscard]] std::string_view line_end() const;

    /// Changes must come in file order, with lines from `lines()`. Text that the encoding can't
    /// hold throws EditRefused.
    void erase(const words::FileLine& line) { replace(run_of(line), {}); }
    void replace(const words::FileLine& line, std::string_view replacement);
    /// Makes the line hold `entry`, and keeps as much of its layout as it can.
    void rewrite(const words::FileLine& line, const words::Entry& entry);
    void insert_after(const words::FileLine& line, std::string_view added);
    void append(std::string_view line);
    void reserve_to_append(std::size_t bytes) { appended_.reserve(bytes); }

    /// A run is whole lines with their ends, by their place in the file. Lines move as runs, so
    /// that they keep their own bytes.
    struct Run {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;

        auto operator<=>(const Run&) const = default;
    };
    /// Lines must be asked for in file order.
    Run run_of(const words::FileLine& line);
    /// Puts copies of `runs` in the place of `old`, after `new_lines` if that is not empty. `old`
    /// may be empty too. These are changes like the others, and so come in file order.
    void replace(Run old, std::span<const Run> runs, std::string_view new_lines = {});

    /// Makes the result UTF-8. Must be called before any other change.
    void convert_to_utf8() { is_converted_ = !encoding_.is_utf8(); }

    [[nodiscard]] bool is_changed() const {
        return is_converted_ || !splices_.empty() || !appended_.empty();
    }

    /// Returns the new file. Throws EditRefused if it would be too large.
    std::vector<std::string_view> pieces();

private:
    struct Splice {
        std::uint32_t begin;
        std::uint32_t end;
        std::uint32_t inserted; ///< How many bytes of `inserted_` take their place.
    };
    struct Span {
        std::size_t begin = 0;
        std::size_t end = 0;  ///< Where the line's text ends.
        std::size_t next = 0; ///< Where the next line starts.
    };

    [[nodiscard]] bool splices_text() const { return is_converted_ || encoding_.is_utf8(); }
    /// Returns the bytes that splices and runs count in.
    [[nodiscard]] std::string_view source() const { return is_converted_ ? text_ : bytes(); }
    /// Returns the line end that the file's last line lacks, if `offset` is just after that line.
    [[nodiscard]] std::string missing_end_at(std::size_t offset) const;
    void splice(std::size_t begin, std::size_t end, std::string_view bytes);
    Span span_of(const words::FileLine& line);
    [[nodiscard]] std::string encoded(std::string_view text) const;
    [[noreturn]] void throw_cannot_splice() const;

    std::string bytes_;
    std::string shown_;
    text::Encoding encoding_;
    std::string decoded_;
    std::string_view text_;
    text::Casing casing_;

    bool is_converted_ = false;
    std::vector<Splice> splices_;
    std::string inserted_;
    std::string appended_;       ///< In UTF-8.
    std::string appended_bytes_; ///< In the file's encoding, if that is another.
    std::string_view new_line_end_;
    Span walked_; ///< The last line that `span_of` found in another encoding.
    std::size_t lines_walked_ = 0;
    std::string lf_, cr_; ///< In the file's encoding, once `span_of` needs them.
};

} // namespace hangman::store
