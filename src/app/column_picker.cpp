#include "app/column_picker.hpp"

#include "hangman/messages/menu.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"

namespace hangman::app {
namespace {

using importer::ImportOptions;
using ColumnOption = std::optional<std::string> ImportOptions::*;

class ColumnPicker {
public:
    ColumnPicker(std::vector<importer::TableView> views, const Dialog& dialog)
        : views_(std::move(views)), dialog_(dialog) {}

    /// `read` tries a choice, so that the page can show what that gives.
    std::optional<ImportOptions> run(const std::function<MenuItem(const ImportOptions&)>& read) {
        for (std::size_t current = 0;;) {
            const ImportOptions& options = view().options;
            Menu menu{.title = messages::which_column_is_what(), .current = current};
            std::vector<std::function<void()>> actions;
            const auto add = [&](bool applies, MenuItem item, std::function<void()> action) {
                if (applies) {
                    menu.items.push_back(std::move(item));
                    actions.push_back(std::move(action));
                }
            };
            for (const auto& [name, option] :
                 {std::pair(messages::words_column, &ImportOptions::column),
                  {messages::clues_column, &ImportOptions::clue_column},
                  {messages::sections_column, &ImportOptions::section_column}}) {
                const std::string value = (options.*option).value_or("none");
                add(options.column.has_value(),
                    {name() + " (" + (value == "none" ? messages::no_column() : value) + ")"},
                    [this, title = name, member = option] { pick_column(title(), member); });
            }
            const std::string header =
                options.skip > 0 ? std::to_string(*options.skip) : messages::no_column();
            add(options.skip.has_value(), {messages::header_row() + " (" + header + ")"},
                [&] { pick_header(); });
            add(views_.size() > 1, {messages::split_otherwise()}, [&] { pick_view(); });
            menu.items.push_back(read(view().picked));
            const auto chosen = dialog_.choose(table(), menu);
            if (!chosen || *chosen == actions.size()) {
                return chosen ? std::optional(view().picked) : std::nullopt;
            }
            actions[current = *chosen]();
        }
    }

private:
    importer::TableView& view() { return views_[shown_]; }

    std::size_t columns() {
        const auto widest =
            std::ranges::max_element(view().rows, {}, [](auto& row) { return row.cells.size(); });
        return std::max(view().names.size(),
                        widest == view().rows.end() ? 0 : widest->cells.size());
    }

    static std::string cell_of(const std::vector<std::string>& cells, std::size_t column) {
        constexpr std::size_t widest = 14;
        return text::shorten(column < cells.size() ? importer::excerpt(cells[column]) : "", widest);
    }

    /// Returns what stands above a column: its number and its name.
    std::string number_of(std::size_t column) {
        return cell_of({std::to_string(column + 1) + ' ' + cell_of(view().names, column)}, 0);
    }

    /// Returns the cells of a row that have room on a line.
    std::string line_of(const std::vector<std::string>& cells) {
        constexpr os::TerminalSize usual{80, 24};
        constexpr std::size_t margins = 11; // They hold the frame, a separator and the dots.
        const std::size_t room =
            std::min(os::terminal_size().value_or(usual).columns, usual.columns);
        std::string line;
        for (std::size_t column = 0; column < columns(); ++column) {
            std::size_t width = text::width(number_of(column));
            for (const auto& row : view().rows) {
                width = std::max(width, text::width(cell_of(row.cells, column)));
            }
            if (column > 0 && text::width(line) + width + margins > room) {
                return line + " ...";
            }
            line += (column == 0 ? "" : " | ") + text::pad(cell_of(cells, column), width);
        }
        return line;
    }

    std::string table() {
        constexpr std::size_t most_rows = 4;
        std::vector<std::string> numbers(columns());
        for (std::size_t column = 0; column < numbers.size(); ++column) {
            numbers[column] = number_of(column);
        }
        std::vector<std::string> lines{line_of(numbers)};
        for (const auto& row : view().rows) {
            if (row.skip >= view().options.skip.value_or(0) && lines.size() <= most_rows) {
                lines.push_back(line_of(row.cells));
            }
        }
        return text::join(lines, "\n");
    }

    void pick_column(const std::string& title, ColumnOption option) {
        const bool is_words = option == &ImportOptions::column;
        Menu menu{.title = title};
        for (std::size_t column = 0; column < columns(); ++column) {
            std::vector<std::string> cells(column < view().names.size() ? 1 : 0,
                                           cell_of(view().names, column));
            for (const auto& row : view().rows) {
                if (row.skip >= view().options.skip.value_or(0) && cells.size() < 3) {
                    cells.push_back(cell_of(row.cells, column));
                }
            }
            menu.items.push_back({text::join(cells, ", ")});
        }
        menu.items.push_back({is_words ? messages::every_column() : messages::no_column()});
        const auto chosen = dialog_.choose("", menu);
        if (!chosen) {
            return;
        }
        if (*chosen < columns()) {
            assign(option, std::to_string(*chosen + 1));
        } else if (is_words) {
            view().options = view().options.with({.column = "1-" + std::to_string(columns()),
                                                  .clue_column = "none",
                                                  .section_column = "none"});
        } else {
            view().options.*option = "none";
        }
        take_options(view().has_headings ? view().picked.skip : view().options.skip);
    }

    /// Makes the file be read as the page now says.
    void take_options(std::optional<std::size_t> skip) {
        view().picked = view().options;
        view().picked.skip = skip;
        const std::size_t place = header_place();
        view().picked.header = place < view().rows.size() ? view().rows[place].cells : view().names;
    }

    /// Returns the header's place among the rows, or the place after those if there is none.
    std::size_t header_place() {
        const auto found =
            std::ranges::find(view().rows, view().options.skip, &importer::TableView::TopRow::skip);
        return static_cast<std::size_t>(found - view().rows.begin());
    }

    /// A column has one use, so one that had another swaps with the column that this use had. Where
    /// there is none to swap with, the words fall back on a column of their own.
    void assign(ColumnOption option, const std::string& column) {
        ImportOptions& options = view().options;
        const std::string before = std::exchange(options.*option, column).value_or("none");
        const bool can_swap = text::whole_number(before) && before != column;
        for (const ColumnOption other : {&ImportOptions::column, &ImportOptions::clue_column,
                                         &ImportOptions::section_column}) {
            const std::string value = (options.*other).value_or("none");
            const bool has_several = !text::whole_number(value) && value != "none";
            const char* spare = other != &ImportOptions::column ? "none"
                                : column == "1"                 ? "2"
                                                                : "1";
            if (other != option && (value == column || has_several)) {
                options.*other = can_swap ? before : spare;
            }
        }
    }

    void pick_header() {
        Menu menu{.title = messages::header_row(), .current = header_place()};
        for (const auto& row : view().rows) {
            menu.items.push_back({line_of(row.cells)});
        }
        menu.items.push_back({messages::no_column()});
        if (const auto chosen = dialog_.choose("", menu); chosen && *chosen != menu.current) {
            view().options.skip = *chosen < view().rows.size() ? view().rows[*chosen].skip : 0;
            take_options(view().options.skip);
        }
    }

    void pick_view() {
        Menu menu{.title = messages::split_otherwise(), .current = shown_};
        for (const importer::TableView& other : views_) {
            menu.items.push_back({other.label});
        }
        shown_ = dialog_.choose("", menu).value_or(shown_);
    }

    std::vector<importer::TableView> views_;
    const Dialog& dialog_;
    std::size_t shown_ = 0;
};

} // namespace

std::optional<ImportOptions> pick_columns(std::string_view bytes, const os::Path& path,
                                          const ImportOptions& given, const Dialog& dialog) {
    std::vector<importer::TableView> views = importer::view_tables(bytes, path, given);
    if (views.empty()) {
        return std::nullopt;
    }
    return ColumnPicker(std::move(views), dialog)
        .run([&](const ImportOptions& options) -> MenuItem {
            try {
                const importer::Reading reading =
                    importer::import_bytes(bytes, path, given.with(options));
                return {.label = messages::read_it_so(),
                        .detail = messages::entries(reading.entries.size()),
                        .preview = reading.preview(3)};
            } catch (const Error& failure) {
                return {.label = messages::read_it_so(),
                        .detail = messages::entries(0),
                        .preview = {failure.what()}};
            }
        });
}

} // namespace hangman::app
