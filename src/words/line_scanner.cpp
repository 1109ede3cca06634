#include "hangman/words/line_scanner.hpp"

namespace hangman::words {

std::string_view first_line(std::string_view text) {
    // Searches in chunks, so a file with one kind of line end isn't scanned whole for the other.
    constexpr std::size_t chunk = 256;
    for (std::size_t at = 0; at < text.size(); at += chunk) {
        const std::string_view whole = text.substr(at, chunk);
        std::string_view part = whole.substr(0, whole.find('\n'));
        part = part.substr(0, part.find('\r'));
        if (part.size() < whole.size()) {
            return text.substr(0, at + part.size());
        }
    }
    return text;
}

void LineScanner::read_any_line() {
    line_.text = first_line(rest_);
    line_.parts = parse_line(line_.text);
    if (!line_.parts.has_entry()) {
        return;
    }
    const std::string_view word = line_.parts.word;
    const auto plain = plain_.read(word);
    const bool is_plain = plain.bytes == word.size();
    line_.fingerprint = is_plain ? plain.fingerprint : text::fingerprint(word, casing_);
    line_.cells = is_plain ? plain.cells : text::count_cells(word);
}

} // namespace hangman::words
