#include "hangman/ui/styled.hpp"

#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace hangman::ui {
namespace {

/// This blank counts as a left-to-right letter, so it ends a run that a terminal would reverse.
/// VTE ignores the invisible marks that are meant for this, and xterm reverses nothing.
constexpr std::string_view braille_blank = "\u2800";

bool ends_in_reversible_run(std::string_view rest) {
    using enum text::Direction;
    while (!rest.empty()) {
        const char32_t character = text::last_char(rest);
        const text::Direction direction = text::direction_of(character);
        // A row of Arabic digits with spaces between them is reversed too.
        if (direction == left_to_right || direction == right_to_left ||
            (direction == digit && text::script_of(character) == text::Script::arabic)) {
            return direction != left_to_right;
        }
    }
    return false;
}

/// Returns the bytes of `line` from `begin` to `end`, with their styles.
Line slice(const Line& line, std::size_t begin, std::size_t end) {
    Line part;
    for (std::size_t at = 0; const auto& [text, style, button] : line.spans()) {
        const std::size_t from = std::clamp(begin, at, at + text.size()) - at;
        const std::size_t to = std::clamp(end, at, at + text.size()) - at;
        part.add(text.substr(from, to - from), style, button);
        at += text.size();
    }
    return part;
}

/// Returns how many bytes of `rest` go on a line of `columns`, which is at least one.
std::size_t next_break(std::string_view rest, std::size_t columns, LongWords long_words) {
    const std::size_t fits = text::fit(rest, columns).size();
    if (fits == rest.size()) {
        return fits;
    }
    if (const std::size_t space = rest.rfind(' ', fits); space != std::string_view::npos) {
        return rest.find_last_not_of(' ', space) + 1;
    }
    if (long_words == LongWords::keep) {
        return std::min(rest.find(' '), rest.size());
    }
    return fits > 0 ? fits : text::take_cluster(rest).size();
}

/// Draws a bar that fits the narrowest screen. A part that is not empty gets at least one column.
Line standing_bar(const game::Standing& standing) {
    constexpr std::size_t columns = 22;
    const std::size_t total =
        std::max<std::size_t>(standing.known + standing.learning + standing.unseen, 1);
    std::array<std::size_t, 3> parts{standing.known, standing.learning, standing.unseen};
    for (std::size_t& part : parts) {
        part = (part * (columns - 2) + total - 1) / total;
    }
    *std::ranges::max_element(parts) += columns - (parts[0] + parts[1] + parts[2]);
    return Line("[")
        .add(std::string(parts[0], '#'), {Colour::green})
        .add(std::string(parts[1], '+'), {Colour::magenta})
        .add(std::string(parts[2], '.') + "]");
}

} // namespace

Line& Line::add(std::string_view text, Style style, Button button) {
    const std::string safe = text::printable(text);
    width_ += text::width(safe);
    if (!spans_.empty() && spans_.back().style == style && spans_.back().button == button) {
        spans_.back().text += safe;
    } else if (!safe.empty()) {
        spans_.push_back({safe, style, button});
    }
    return *this;
}

Line& Line::add(const Line& other) {
    for (const Span& span : other.spans_) {
        add(span.text, span.style, span.button);
    }
    return *this;
}

Line& Line::pad_to(std::size_t columns) {
    if (width_ < columns && ends_in_reversible_run(text())) {
        add(braille_blank);
    }
    return add(std::string(columns - std::min(columns, width_), ' '));
}

Line& Line::make_button(Button button) {
    for (Span& span : spans_) {
        span.button = button;
    }
    return *this;
}

Lines stacked(std::initializer_list<Lines> blocks) {
    Lines lines;
    for (const Lines& block : blocks) {
        append(lines, block);
    }
    return lines;
}

Line highlighted(std::string_view sentence, std::string_view part, Style style, Style rest) {
    const std::size_t at = sentence.rfind(part);
    return Line(sentence.substr(0, at), rest)
        .add(part, style)
        .add(sentence.substr(at + part.size()), rest);
}

Lines lines_of(const app::Messages& messages) {
    // These are in the order of app::Tone.
    constexpr std::array styles{Style{}, Style{Colour::green, Weight::bold},
                                Style{Colour::red, Weight::bold}, Style{Colour::magenta}, bold};
    Lines lines;
    for (const app::Message& message : messages) {
        append(lines, message.bar ? Lines{standing_bar(*message.bar)} : Lines{});
        std::istringstream text(message.text + '\n');
        for (std::string line; std::getline(text, line);) {
            lines.emplace_back(line, styles.at(static_cast<std::size_t>(message.tone)));
        }
    }
    return lines;
}

Lines wrap(const Lines& lines, std::size_t columns, LongWords long_words) {
    Lines wrapped;
    for (const Line& line : lines) {
        const std::string text = line.text();
        std::size_t at = text.find_first_not_of(' ');
        if (line.width() <= columns || at == std::string::npos) {
            wrapped.push_back(at == std::string::npos ? Line() : line);
            continue;
        }
        for (const std::size_t indent = std::min(at, columns / 4); at != std::string::npos;) {
            const std::size_t end =
                at + next_break(std::string_view(text).substr(at), columns - indent, long_words);
            wrapped.push_back(Line().pad_to(indent).add(slice(line, at, end)));
            at = text.find_first_not_of(' ', end);
        }
    }
    return wrapped;
}

Line shorten(const Line& line, std::size_t columns) {
    if (line.width() <= columns) {
        return line;
    }
    const std::string_view dots = columns > 3 ? "..." : "";
    return slice(line, 0, text::fit(line.text(), columns - dots.size()).size()).add(dots);
}

std::size_t widest(const Lines& lines) {
    return lines.empty() ? 0 : std::ranges::max_element(lines, {}, &Line::width)->width();
}

Lines centre(const Lines& lines, std::size_t columns) {
    return side_by_side({}, lines, (columns - std::min(columns, widest(lines))) / 2);
}

Lines side_by_side(const Lines& left, const Lines& right, std::size_t column) {
    Lines both = left;
    both.resize(std::max(left.size(), right.size()));
    for (std::size_t row = 0; row < right.size(); ++row) {
        if (right[row].width() > 0) {
            both[row].pad_to(column).add(right[row]);
        }
    }
    return both;
}

std::string for_console(std::string_view text) {
    return text::replace_all(text::replace_all(text, braille_blank, " "), "＿", "__");
}

std::string render(const Line& line, const Appearance& appearance) {
    std::string out;
    for (const auto& [text, style, button] : line.spans()) {
        if (!appearance.has_colour || style == Style{}) {
            out += text;
            continue;
        }
        const int colour = style.colour == Colour::plain ? 39 : 30 + static_cast<int>(style.colour);
        out += fmt::format("\x1B[{};{}m{}\x1B[0m", int(style.shown_weight()), colour, text);
    }
    if (appearance.is_console) {
        return for_console(out);
    }
    // A pipe or a screen reader gets a plain space for the blank, as it has no columns to keep.
    return appearance.columns ? out : text::replace_all(out, braille_blank, " ");
}

void print(const Lines& lines, const Appearance& appearance) {
    const auto& columns = appearance.columns;
    for (const Line& line : columns ? wrap(lines, *columns, LongWords::keep) : lines) {
        os::print_line(render(line, appearance));
    }
}

} // namespace hangman::ui
