#include "hangman/importer/table.hpp"

#include "hangman/text/unicode.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>

namespace hangman::importer {

/// Feeds libcsv up to one separator or line end at a time. That tells where each cell stands, so
/// that rows know their lines, and so that quoting is strict only in a cell that opens with a
/// quote: `12" ruler` is plain text.
class Table::Parser {
public:
    Parser(Table& table, const Document& document, char separator)
        : table_(table), document_(document), separator_(separator) {
        csv_init(&csv_, 0);
        csv_set_delim(&csv_, static_cast<unsigned char>(separator));
        csv_set_blk_size(&csv_, std::size_t{1} << 16);
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() { csv_free(&csv_); }

    void parse(std::size_t start) {
        for (std::string_view above = document_.text.substr(0, start); !above.empty(); ++line_) {
            take_line(above);
        }
        rest_ = document_.text.substr(start);
        table_.rows_.push_back({0, line_});
        while (!rest_.empty()) {
            read_row();
        }
    }

private:
    static constexpr std::size_t most_columns = 16384; // As many as Excel has.

    void read_row() {
        const std::size_t first = table_.cells_.size();
        std::size_t kept = first;
        for (char end = separator_; end == separator_;) {
            if (table_.cells_.size() - first == most_columns) {
                reject("this row has too many cells; --format split reads a line of words");
            }
            end = read_cell();
            const std::size_t last = table_.cells_.size() - 1;
            kept = text::trim(table_.span(last, last)).empty() ? kept : last + 1;
        }
        if (kept < table_.cells_.size()) {
            table_.text_.resize(table_.cells_[kept].start);
            table_.cells_.resize(kept);
        }
        document_.require_at_most(most_rows, table_.rows_.size(), "rows");
        table_.rows_.push_back({static_cast<std::uint32_t>(kept), line_});
    }

    /// Returns what ended the cell: the separator or a line feed.
    char read_cell() {
        const std::string_view from = rest_;
        const auto opening = std::ranges::find_if(
            from, [&](char c) { return c == separator_ || (c != ' ' && c != '\t'); });
        const bool is_quoted = opening != from.end() && *opening == '"';
        csv_set_opts(&csv_, is_quoted ? CSV_STRICT | CSV_REPALL_NL : CSV_REPALL_NL);

        cell_.reset();
        std::string_view piece;
        char end = feed_piece(piece);
        while (is_quoted && !cell_) {
            if (rest_.empty() || from.size() - rest_.size() > longest_field) {
                reject("a quote opens here and is not closed");
            }
            end = feed_piece(piece);
        }
        // libcsv trims a bare cell, whose spaces matter if it has to rejoin a clue.
        table_.cells_.push_back(
            {static_cast<std::uint32_t>(table_.text_.size()) & 0x7FFFFFFFU, is_quoted});
        table_.text_.append(is_quoted ? *cell_ : piece) += separator_;
        return end;
    }

    char feed_piece(std::string_view& piece) {
        const auto stop = std::ranges::find_if(
            rest_, [&](char c) { return c == separator_ || c == '\n' || c == '\r'; });
        piece = {rest_.begin(), stop};
        rest_.remove_prefix(piece.size());
        const char end = rest_.starts_with(separator_) ? separator_ : '\n';
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        line_ += end == '\n' ? 1 : 0;
        feed(piece);
        feed({&end, 1});
        return end;
    }

    void feed(std::string_view bytes) {
        const auto on_cell = [](void* text, std::size_t size, void* self) {
            static_cast<Parser*>(self)->cell_ = std::string_view(static_cast<char*>(text), size);
        };
        if (csv_parse(&csv_, bytes.data(), bytes.size(), on_cell, nullptr, this) == bytes.size()) {
            return;
        }
        if (csv_error(&csv_) != CSV_EPARSE) {
            throw std::bad_alloc();
        }
        reject(R"(a cell opens with a quote but does not end with it. Write "" for a quote in )"
               "a quoted cell, or use --format words if quotes are plain text here");
    }

    [[noreturn]] void reject(std::string_view problem) const {
        document_.reject_line(table_.rows_.back().line, problem);
    }

    Table& table_;
    const Document& document_;
    char separator_;
    csv_parser csv_{};
    std::string_view rest_;
    std::uint32_t line_ = 1;
    std::optional<std::string_view> cell_; ///< In libcsv's buffer, until it is fed again.
};

Table::Table(const Document& document, std::size_t start, char separator) {
    Parser(*this, document, separator).parse(start);
}

std::size_t Table::filled(std::size_t row) const {
    std::size_t count = 0;
    for (std::size_t column = 0; column < width(row); ++column) {
        count += cell(row, column).empty() ? 0U : 1U;
    }
    return count;
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
    const std::size_t at = rows_[row].first_cell + column;
    return column < width(row) ? text::trim(span(at, at)) : "";
}

bool Table::is_quoted(std::size_t row, std::size_t column) const {
    return column < width(row) && cells_[rows_[row].first_cell + column].is_quoted != 0;
}

std::string_view Table::rest_of_row(std::size_t row, std::size_t column) const {
    return column < width(row)
               ? text::trim(span(rows_[row].first_cell + column, rows_[row + 1].first_cell - 1))
               : "";
}

std::string_view Table::span(std::size_t first, std::size_t last) const {
    const std::size_t end = last + 1 < cells_.size() ? cells_[last + 1].start : text_.size();
    return std::string_view(text_).substr(cells_[first].start, end - 1 - cells_[first].start);
}

std::string describe_separator(char separator) {
    switch (separator) {
    case ',': return "commas";
    case ';': return "semicolons";
    case '\t': return "tabs";
    default: return fmt::format("'{}'", excerpt({&separator, 1}));
    }
}

} // namespace hangman::importer
