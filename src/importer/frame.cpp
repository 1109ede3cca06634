#include "importer/frame.hpp"

#include "hangman/words/word_list.hpp"
#include "importer/cell_text.hpp"
#include "importer/weights.hpp"

namespace hangman::importer {
namespace {

constexpr std::size_t most_rows_of_paragraph = 3;
constexpr std::size_t most_rows_of_frame = 12;

/// A short phrase may well be an entry, so it needs a sign or a number too. A signature is known by
/// the line above it, such as `Kind regards,`.
bool is_wordy(const Table& table, std::size_t row) {
    const std::string_view text = table.text(row);
    const bool is_marked = holds_any_of(text, ".:0123456789");
    return table.has_one_cell(row) &&
           (count_words(text) > (is_marked ? 2 : 4) || text.ends_with(',') || holds(text, "!") ||
            (row > 0 && !table.follows_gap(row) && table.text(row - 1).ends_with(',')));
}

/// `row_at(i)` is the row that is `i` rows in from that end of the table. The list starts with the
/// first paragraph of several rows that is long, or not all wordy.
void mark_end(Table& table, const auto& row_at) {
    std::size_t frame = 0;
    bool is_all_wordy = true;
    for (std::size_t i = 0, start = 0; i < std::min(table.rows(), most_rows_of_frame); ++i) {
        const RowKind kind = table.kind(row_at(i));
        is_all_wordy = is_all_wordy && kind != RowKind::heading && is_wordy(table, row_at(i));
        if (i - start >= (is_all_wordy ? most_rows_of_paragraph : 1)) {
            while (frame-- > 0) {
                const RowKind own = table.kind(row_at(frame));
                table.set_kind(row_at(frame), own == RowKind::cells ? RowKind::outside : own);
            }
            return;
        }
        if (i + 1 < table.rows() && table.follows_gap(std::max(row_at(i), row_at(i + 1)))) {
            start = i + 1;
            frame = std::exchange(is_all_wordy, true) ? start : frame;
        }
    }
}

} // namespace

void mark_frame(Table& table) {
    const std::size_t rows = table.rows();
    // The frame may be much of a short file, so the entries are judged by the middle half.
    const auto is_phrase = [&](std::size_t i) {
        const std::size_t row = rows / 4 + i;
        return is_wordy(table, row) ||
               (table.has_one_cell(row) && count_words(table.text(row)) > 2);
    };
    if (share_of(words::even_sample(rows / 2, 100), is_phrase) <= weight::wordy_entries) {
        mark_end(table, std::identity());
        mark_end(table, [&](std::size_t i) { return rows - 1 - i; });
    }
}

} // namespace hangman::importer
