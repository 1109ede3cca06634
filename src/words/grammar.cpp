#include "hangman/words/grammar.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/line_scanner.hpp"

#include <algorithm>

namespace hangman::words {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_separator(char byte) {
    return byte == '\t' || byte == '|';
}

/// Finds the first `#` that has a space on each side.
std::size_t find_comment(std::string_view line, std::size_t before) {
    const std::string_view head = line.substr(0, before);
    for (auto at = head.find('#', 1); at != npos; at = head.find('#', at + 1)) {
        std::string_view left = line.substr(0, at);
        const std::string_view right = line.substr(at + 1);
        if (!right.empty() && text::is_space(text::last_char(left)) &&
            text::is_space(text::first_char(right))) {
            return at;
        }
    }
    return npos;
}

/// Counts composed characters, so that a decomposed copy of a list reads the same.
bool is_longer(std::string_view field, std::size_t limit) {
    constexpr std::size_t most_bytes_a_character = 12;
    return field.size() > limit && (field.size() > limit * most_bytes_a_character ||
                                    text::to_chars(text::compose(field)).size() > limit);
}

std::optional<Fault> fault_in_characters(std::string_view field) {
    // Most text is printable ASCII, or pairs of bytes from C3 up, where there is no control.
    unsigned char all_bits = 0;
    unsigned char may_be_control = 0;
    for (const char c : field) {
        const auto byte = static_cast<unsigned char>(c);
        all_bits |= byte;
        may_be_control |=
            static_cast<unsigned char>(byte < ' ' || byte == 0x7F || byte == 0xC2 || byte >= 0xE0);
    }
    if (may_be_control == 0 && (all_bits < 0x80 || text::is_valid_utf8(field))) {
        return std::nullopt;
    }
    while (!field.empty()) {
        const char32_t character = text::next_char(field);
        if (character == text::bad_byte) {
            return Fault::bad_bytes;
        }
        if (character != U'\t' && text::is_control(character)) {
            return Fault::control_character;
        }
    }
    return std::nullopt;
}

std::optional<Fault> fault_in_fields(std::string_view word, std::string_view clue) {
    if (is_longer(word, longest_entry)) {
        return Fault::entry_too_long;
    }
    if (is_longer(clue, longest_clue)) {
        return Fault::clue_too_long;
    }
    for (const std::string_view field : {word, clue}) {
        if (const auto fault = fault_in_characters(field)) {
            return fault;
        }
    }
    return text::any_char(word, text::is_cell) ? std::nullopt
                                               : std::optional(Fault::nothing_to_guess);
}

/// Calls `use` with what follows `label` in each comment that is a whole line and starts with it.
void for_each_setting(std::string_view text, std::string_view label, const auto& use) {
    for (auto at = text.find('#'); at != npos; at = text.find('#', at)) {
        const std::string_view comment = text::first_line(text.substr(at + 1));
        const std::size_t line_start = text.find_last_of("\r\n", at) + 1;
        const std::string_view body = text::trim(comment);
        if (text::trim(text.substr(line_start, at - line_start)).empty() &&
            text::lower(body.substr(0, label.size())) == label) {
            use(body.substr(label.size()));
        }
        at += comment.size() + 1;
    }
}

} // namespace

messages::Text describe(Fault fault) {
    switch (fault) {
    case Fault::bad_bytes: return messages::bad_bytes;
    case Fault::control_character: return messages::control_character;
    case Fault::nothing_to_guess: return messages::nothing_to_guess;
    case Fault::entry_too_long: return messages::entry_too_long;
    case Fault::clue_too_long: return messages::clue_too_long;
    case Fault::reads_as_comment: return messages::reads_as_comment;
    case Fault::holds_separator: return messages::holds_separator;
    }
    return {};
}

Entry LineParts::entry() const {
    return tidy(word, clue);
}

std::size_t end_of_word(std::string_view line) {
    const auto separator =
        static_cast<std::size_t>(std::ranges::find_if(line, is_separator) - line.begin());
    return std::min(separator, find_comment(line, separator));
}

LineParts parse_line(std::string_view line) {
    line = text::trim(line);
    if (line.empty() || line.front() == '#') {
        return {.comment = line};
    }
    const std::size_t end = end_of_word(line);
    LineParts parts{.word = text::trim(line.substr(0, end))};
    if (end < line.size() && line[end] == '#') {
        parts.comment = line.substr(end);
    } else if (end < line.size()) {
        parts.clue = text::trim(line.substr(end + 1));
    }
    parts.fault = fault_in_fields(parts.word, parts.clue);
    return parts;
}

void LineScanner::read_any_line(FileLine& line) const {
    line.text = text::first_line(rest_);
    line.parts = parse_line(line.text);
    if (!line.parts.has_entry()) {
        return;
    }
    const std::string_view word = line.parts.word;
    const auto plain = plain_.read(word);
    const bool is_plain = plain.bytes == word.size();
    line.fingerprint = is_plain ? plain.fingerprint : text::fingerprint(word, casing_);
    line.cells = is_plain ? plain.cells : text::count_cells(word);
}

Entry tidy(std::string_view word, std::string_view clue) {
    Entry entry{std::string(text::trim(word)), std::string(text::trim(clue))};
    std::ranges::replace(entry.clue, '\t', ' ');
    return entry;
}

bool is_plain_word(std::string_view word) {
    static const text::PlainWordReader reader(text::Casing::standard);
    // The reader counts the cells only if they are asked for, and that slows it for each byte.
    return word.size() <= longest_entry && reader.read(word).bytes == word.size() &&
           std::ranges::any_of(word, [](char byte) { return byte != '\'' && byte != '-'; });
}

std::optional<Fault> fault_in(const EntryView& entry) {
    if (entry.clue.empty() && is_plain_word(entry.word)) {
        return std::nullopt;
    }
    if (const auto fault = fault_in_fields(entry.word, entry.clue)) {
        return fault;
    }
    if (std::ranges::any_of(entry.word, is_separator)) {
        return Fault::holds_separator;
    }
    if (entry.word.front() == '#' || find_comment(entry.word, npos) != npos) {
        return Fault::reads_as_comment;
    }
    return std::nullopt;
}

std::string format_line(const EntryView& entry) {
    std::string line(entry.word);
    if (!entry.clue.empty()) {
        // No space follows a final `#`, as it would start a comment after a word such as `C #`.
        line.append(entry.word.ends_with('#') ? "| " : " | ").append(entry.clue);
    }
    return line;
}

std::string own_letters_in(std::string_view text) {
    constexpr std::size_t most_bytes = 1024;
    std::string letters;
    for_each_setting(text, "letters:", [&](std::string_view value) {
        if (letters.size() + value.size() < most_bytes) {
            letters.append(value) += ' ';
        }
    });
    return letters;
}

std::string theme_in(std::string_view text) {
    std::string theme;
    for_each_setting(text, "theme:", [&](std::string_view value) {
        theme = theme.empty() ? text::lower(text::trim(value)) : theme;
    });
    return theme;
}

} // namespace hangman::words
