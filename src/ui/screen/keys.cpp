#include "ui/screen/keys.hpp"

#include "hangman/text/hangul.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/script.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace hangman::ui {
namespace {

using Kind = Keystroke::Kind;

constexpr char escape_byte = '\x1B';
constexpr std::string_view paste_start = "\x1B[200~";
constexpr std::string_view paste_end = "\x1B[201~";
/// A terminal that lacks the SGR report of the mouse sends this, and three bytes that may look like
/// letters.
constexpr std::string_view old_mouse_report = "\x1B[M";
constexpr std::size_t old_mouse_size = 6;
constexpr std::size_t longest_paste = 256 << 10;

// These are what xterm, tmux, rxvt and the Linux console send.
constexpr auto known_keys = std::to_array<std::pair<std::string_view, Kind>>({
    {"\r\n", Kind::enter},        {"\r", Kind::enter},        {"\n", Kind::enter},
    {"\x1BOM", Kind::enter},      {"\x1B", Kind::escape},     {"\x04", Kind::escape},
    {"\x7F", Kind::backspace},    {"\b", Kind::backspace},    {"\x15", Kind::clear_line},
    {"\x0C", Kind::redraw},       {"\x1BOP", Kind::help},     {"\x1B[11~", Kind::help},
    {"\x1B[[A", Kind::help},      {"\x1B[A", Kind::up},       {"\x1BOA", Kind::up},
    {"\x1B[B", Kind::down},       {"\x1BOB", Kind::down},     {"\x1B[5~", Kind::page_up},
    {"\x1B[6~", Kind::page_down}, {"\x1B[H", Kind::home},     {"\x1BOH", Kind::home},
    {"\x1B[1~", Kind::home},      {"\x1B[7~", Kind::home},    {"\x1B[F", Kind::end},
    {"\x1B[D", Kind::left},       {"\x1BOD", Kind::left},     {"\x1B[C", Kind::right},
    {"\x1BOC", Kind::right},      {"\t", Kind::tab},          {"\x1B[Z", Kind::back_tab},
    {"\x1B[2~", Kind::insert},    {"\x0E", Kind::insert},     {"\x1B[3~", Kind::erase},
    {"\x12", Kind::restore},      {"\x1BOF", Kind::end},      {"\x1B[4~", Kind::end},
    {"\x1B[8~", Kind::end},       {"\x1B\t", Kind::back_tab},
});

// These two return the size of the keystroke that `bytes` start with. If that is cut short, they
// return more than `bytes` has.

/// Counts the marks that follow the character too. A bad byte stands alone.
std::size_t character_size(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const std::size_t needed = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC2 ? 2 : 1;
    if (bytes.size() < needed &&
        std::ranges::none_of(bytes, [](char c) { return (c & 0x80) == 0; })) {
        return needed;
    }
    std::string_view rest = bytes;
    text::next_char(rest);
    for (auto more = rest; !more.empty() && text::is_mark(text::next_char(more));) {
        rest = more;
    }
    return bytes.size() - rest.size();
}

/// Returns the size of the Chinese, Japanese or Korean word that `bytes` start with. An input
/// method sends a word all at once, and its characters must not pass for a guess each.
std::size_t composed_word_size(std::string_view bytes) {
    std::size_t size = 0;
    for (std::string_view rest = bytes; !rest.empty(); size = bytes.size() - rest.size()) {
        const char32_t first = text::first_char(text::take_cluster(rest));
        const text::Script script = text::script_of(first);
        if (!text::is_letter(first) || text::is_jamo(first) ||
            (script != text::Script::han && script != text::Script::kana &&
             script != text::Script::hangul)) {
            break;
        }
    }
    return size;
}

std::size_t sequence_size(std::string_view bytes) {
    if (bytes.size() < 2) {
        return 2;
    }
    if (bytes.starts_with(paste_start)) {
        return std::min(bytes.find(paste_end), bytes.size()) + paste_end.size();
    }
    if (bytes.starts_with(old_mouse_report)) {
        return old_mouse_size;
    }
    if (bytes.starts_with("\x1B[[")) {
        return 4;
    }
    if (bytes[1] == '[' || bytes[1] == 'O') {
        return std::min(bytes.find_first_not_of("0123456789:;<=>? ", 2), bytes.size()) + 1;
    }
    if (bytes[1] == escape_byte) { // Alt with an arrow, or Esc twice.
        const bool is_alt = bytes.size() > 2 && (bytes[2] == '[' || bytes[2] == 'O');
        return is_alt ? 1 + sequence_size(bytes.substr(1)) : 1;
    }
    return 1 + character_size(bytes.substr(1)); // Alt with a letter.
}

Keystroke paste_of(std::string_view bytes) {
    std::string as_list;
    for (const char32_t c : text::to_chars(text::replace_all(bytes, "\r\n", "\n"))) {
        const bool is_odd = c != U'\t' && (text::is_control(c) || c == text::bad_byte);
        text::append(as_list, c == U'\r' || c == U'\n' ? U'\n' : is_odd ? U' ' : c);
    }
    const std::string line = text::replace_all(text::replace_all(as_list, "\n", " "), "\t", " ");
    return {.kind = Kind::paste, .text = std::string(text::trim(line)), .as_list = as_list};
}

/// The column and the row count from 1.
Keystroke mouse_event(unsigned button, unsigned column, unsigned row) {
    constexpr unsigned left_button = 0, wheel_up = 64, wheel_down = 65;
    if (button == left_button && row > 0 && column > 0) {
        return {.kind = Kind::click, .place = {row - 1, column - 1}};
    }
    return {button == wheel_up ? Kind::up : button == wheel_down ? Kind::down : Kind::other};
}

Keystroke keystroke_of(std::string_view bytes) {
    for (const auto& [sent, kind] : known_keys) {
        if (bytes == sent) {
            return {kind};
        }
    }
    if (bytes.starts_with(paste_start)) {
        bytes = bytes.substr(0, bytes.find(paste_end)).substr(paste_start.size());
        return bytes.size() > longest_paste ? Keystroke{Kind::long_paste} : paste_of(bytes);
    }
    // The report of a press ends in `M`, and that of a release in `m`.
    if (unsigned button = 0, column = 0, row = 0;
        bytes.ends_with('M') &&
        std::sscanf(std::string(bytes).c_str(), "\x1B[<%9u;%9u;%9u", &button, &column, &row) == 3) {
        return mouse_event(button, column, row);
    }
    if (bytes.starts_with(old_mouse_report) && bytes.size() == old_mouse_size) {
        const auto number = [&](std::size_t at) {
            return static_cast<unsigned char>(bytes[at] - ' ');
        };
        return mouse_event(number(3), number(4), number(5));
    }
    const char32_t first = text::first_char(bytes);
    return first == text::bad_byte || text::is_control(first)
               ? Keystroke{Kind::other}
               : Keystroke{character_size(bytes) < bytes.size() ? Kind::paste : Kind::character,
                           std::string(bytes)};
}

} // namespace

std::optional<Keystroke> take_keystroke(std::string& bytes, InputState input) {
    if (bytes.empty()) {
        return std::nullopt;
    }
    const std::size_t size = bytes.starts_with("\r\n") ? 2
                             : bytes.front() == escape_byte
                                 ? sequence_size(bytes)
                                 : std::max(character_size(bytes), composed_word_size(bytes));
    if (size > bytes.size() && input == InputState::flowing) {
        // Of a paste that is too long only the end is awaited, so the rest need not be kept.
        if (constexpr std::size_t kept = 2 * longest_paste; bytes.size() > 2 * kept) {
            bytes.replace(kept, bytes.size() - kept - paste_end.size(), " ");
        }
        return std::nullopt;
    }
    Keystroke keystroke = keystroke_of(std::string_view(bytes).substr(0, size));
    bytes.erase(0, size);
    return keystroke;
}

} // namespace hangman::ui
