#include "importer/delimited.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace hangman::importer {
namespace {

/// Quoting is strict only in a cell that opens with a quote, so `12" ruler` is plain text. CSV
/// libraries are strict or lax throughout, and do not say on which line a row stands.
class DelimitedParser {
public:
    DelimitedParser(const Document& document, std::string_view body, char separator)
        : document_(document), separator_(separator), rest_(body),
          line_(document.line_at(document.text.size() - body.size())) {}

    void parse(const std::function<void(const DelimitedRow&)>& use) {
        std::vector<DelimitedCell> cells;
        for (std::size_t place = 0; !rest_.empty(); ++place) {
            row_line_ = line_;
            std::size_t count = 0;
            for (char end = separator_; end == separator_; ++count) {
                if (count == most_columns) {
                    reject("this row has too many cells; --format split reads a line of words");
                }
                cells.resize(std::max(cells.size(), count + 1));
                end = read_cell(cells[count]);
            }
            use({row_line_, place, std::span(cells).first(count)});
        }
    }

private:
    /// Whether the quote that `cell` opens with is closed where a cell ends. Where not, it is plain
    /// text, as in `"Jaws" had one`; and a cell that would swallow the next row's tab is no cell.
    [[nodiscard]] bool is_well_quoted(std::string_view cell) const {
        std::size_t closing = cell.find('"', 1);
        while (closing != std::string_view::npos && cell.substr(closing).starts_with("\"\"")) {
            closing = cell.find('"', closing + 2);
        }
        if (closing == std::string_view::npos) {
            return false;
        }
        const std::size_t next = cell.find_first_not_of(separator_ == ' ' ? "" : " ", closing + 1);
        const std::string_view inside = cell.substr(0, closing);
        const std::size_t tab =
            inside.find('\t', inside.find_first_not_of(" \t\r\n", inside.find_first_of("\r\n")));
        return (next == std::string_view::npos || ends_piece(cell[next])) &&
               (separator_ != '\t' || tab == std::string_view::npos || inside[tab - 1] <= ' ');
    }

    /// Text with tabs has no standard for quotes, so there a stray one is always plain text.
    [[nodiscard]] bool opens_quoted_cell() const {
        const auto opening = std::ranges::find_if(
            rest_, [&](char c) { return c == separator_ || (c != ' ' && c != '\t'); });
        const std::string_view cell(opening, rest_.end());
        if (!cell.starts_with('"') || is_well_quoted(cell)) {
            return cell.starts_with('"');
        }
        const auto piece_end =
            std::ranges::find_if(cell, [](char c) { return c == '\n' || c == '\r'; });
        return separator_ != '\t' && std::count(cell.begin(), piece_end, '"') % 2 == 1;
    }

    /// Returns what ended the cell: the separator or a line feed.
    char read_cell(DelimitedCell& cell) {
        cell.is_quoted = opens_quoted_cell();
        if (cell.is_quoted) {
            cell.text = take_quoted();
        }
        std::string_view piece;
        const char end = take_piece(piece);
        if (!cell.is_quoted) {
            cell.text = piece;
        } else if (piece.find_first_not_of(" \t") != std::string_view::npos) {
            reject(R"(a cell opens with a quote but does not end with it. Write "" for a quote in )"
                   "a quoted cell, or use --format words if quotes are plain text here");
        }
        return end;
    }

    /// Reads up to the closing quote. Each line end in the cell becomes a line feed.
    std::string take_quoted() {
        std::string text;
        rest_.remove_prefix(rest_.find('"') + 1);
        while (!rest_.empty() && text.size() <= longest_field) {
            const char next = rest_.front();
            const bool is_pair = rest_.starts_with("\"\"") || rest_.starts_with("\r\n");
            rest_.remove_prefix(is_pair ? 2 : 1);
            if (next == '"' && !is_pair) {
                return text;
            }
            text += next == '\r' ? '\n' : next;
            line_ += text.back() == '\n' ? 1U : 0U;
        }
        reject("a quote opens here and is not closed");
    }

    [[nodiscard]] bool ends_piece(char c) const {
        return c == separator_ || c == '\n' || c == '\r';
    }

    char take_piece(std::string_view& piece) {
        piece = {rest_.begin(), std::ranges::find_if(rest_, [&](char c) { return ends_piece(c); })};
        rest_.remove_prefix(piece.size());
        const char end = rest_.starts_with(separator_) ? separator_ : '\n';
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        line_ += end == '\n' ? 1 : 0;
        return end;
    }

    [[noreturn]] void reject(std::string_view problem) const {
        document_.reject_line(row_line_, problem);
    }

    const Document& document_;
    char separator_;
    std::string_view rest_;
    std::size_t line_;
    std::size_t row_line_ = 1;
};

} // namespace

void for_each_delimited_row(const Document& document, std::string_view body, char separator,
                            const std::function<void(const DelimitedRow&)>& use) {
    DelimitedParser(document, body, separator).parse(use);
}

std::optional<char> named_separator(const Document& document) {
    const std::string sign = document.separator();
    if (sign.size() > 1 || holds_any_of(sign, "\"\r\n")) {
        throw MisplacedOption("a table's --separator is one sign, or `tab` or `space`. For a "
                              "longer one, add --format pairs");
    }
    return sign.empty() ? std::nullopt : std::optional(sign[0]);
}

Way way_at(char separator, Custom custom, void (*read)(const Document&, Tables&, char)) {
    const std::string name = separator == ','    ? "commas"
                             : separator == ';'  ? "semicolons"
                             : separator == '\t' ? "tabs"
                                                 : "'" + excerpt({&separator, 1}) + "'";
    return {[=](const Document& document, Tables& tables) { read(document, tables, separator); },
            custom,
            "a table split at " + name,
            {.separator = separator_option({&separator, 1})}};
}

} // namespace hangman::importer
