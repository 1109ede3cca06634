#pragma once

#include "hangman/app/turn.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/appearance.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The frontends draw with this coloured text.
namespace hangman::ui {

/// These are the terminal's own colours, by their ANSI numbers. Black, white and blue are left out,
/// as each can't be read on some background: xterm's blue is too dark for its black.
enum class Colour : std::uint8_t {
    plain = 0,
    red = 1,
    green = 2,
    yellow = 3,
    magenta = 5,
    cyan = 6
};
/// These have their ANSI numbers too.
enum class Weight : std::uint8_t { normal = 0, bold = 1, reverse = 7 };

struct Style {
    Colour colour = Colour::plain;
    Weight weight = Weight::normal;

    /// Drops bold from each colour but red. Many terminals brighten a bold colour, and of the
    /// bright ones only red can be read on white.
    [[nodiscard]] Weight shown_weight() const {
        return weight == Weight::bold && colour > Colour::red ? Weight::normal : weight;
    }
    bool operator==(const Style&) const = default;
};

constexpr Style bold{Colour::plain, Weight::bold};
constexpr Style accent{Colour::cyan, Weight::bold};

/// A button says what a click on some text of the full screen stands for.
struct Button {
    enum class Kind : std::uint8_t { none, item, enter, escape, hint, help };

    Kind kind = Kind::none;
    std::size_t item = 0; ///< It is the place of a menu's item, or of a key of the letter board.

    bool operator==(const Button&) const = default;
};

struct Span {
    std::string text;
    Style style;
    Button button;
};

/// A line's text is always printable, as control characters are spelled out on the way in.
class Line {
public:
    Line() = default;
    explicit Line(std::string_view text, Style style = {}) { add(text, style); }

    Line& add(std::string_view text, Style style = {}, Button button = {});
    Line& add(const Line& other);
    /// Adds blanks up to `columns`. What is added after them stays in its column, even in a
    /// terminal that reorders right-to-left text.
    Line& pad_to(std::size_t columns);
    /// Makes all that it holds so far one button.
    Line& make_button(Button button);

    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] bool has_button() const {
        return std::ranges::any_of(spans_,
                                   [](const Span& span) { return span.button != Button{}; });
    }
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::string text() const { return text::join(spans_, "", &Span::text); }

private:
    std::vector<Span> spans_;
    std::size_t width_ = 0;
};
using Lines = std::vector<Line>;

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// Returns the blocks one under another.
Lines stacked(std::initializer_list<Lines> blocks);

/// Returns `sentence` with the last occurrence of `part` in a style of its own.
Line highlighted(std::string_view sentence, std::string_view part, Style style, Style rest = {});

/// Splits the messages at their line breaks.
Lines lines_of(const app::Messages& messages);

/// It says what to do with a word that is wider than a line.
enum class LongWords : std::uint8_t { split, keep };

/// Breaks lines at spaces. What goes on to a new line keeps the indent.
Lines wrap(const Lines& lines, std::size_t columns, LongWords long_words = LongWords::split);

/// Cuts a line to `columns`. One that had to be cut ends in `...`.
Line shorten(const Line& line, std::size_t columns);

/// Moves the lines right together, so that the widest is in the middle of `columns`.
Lines centre(const Lines& lines, std::size_t columns);

/// Adds each row of `right` to that of `left`, starting at `column`.
Lines side_by_side(const Lines& left, const Lines& right, std::size_t column);

std::size_t widest(const Lines& lines);

/// Replaces the blanks that no font of the Linux console has with ASCII of the same width.
std::string for_console(std::string_view text);

/// Adds ANSI colours, if the appearance has them.
std::string render(const Line& line, const Appearance& appearance);

/// Writes to standard output, wrapped to the terminal.
void print(const Lines& lines, const Appearance& appearance);

} // namespace hangman::ui
