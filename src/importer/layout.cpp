#include "importer/layout.hpp"

#include "hangman/importer/column_names.hpp"
#include "hangman/importer/headings.hpp"
#include "hangman/text/join.hpp"
#include "importer/column_content.hpp"
#include "importer/header.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

namespace hangman::importer {
namespace {

bool has_data(const Table& table) {
    return table.next_data(0) < table.rows();
}

bool has_name(const std::vector<std::string>& names, const std::optional<std::string>& wanted) {
    return wanted &&
           std::ranges::any_of(names, [&](auto& name) { return is_same_name(name, *wanted); });
}

bool names_its_words(const Layout& layout) {
    return layout.table.info().shape != Shape::list &&
           std::ranges::count(layout.names, Role::word, role_of) > 0;
}

/// A sheet of instructions, or a list of steps, may stand beside the table of words.
bool is_prose(const Table& table) {
    const std::vector<ColumnContent> columns = survey_columns(table, 0);
    const auto first = std::ranges::find_if(columns, &ColumnContent::is_text);
    return first == columns.end() ||
           (first->is_phrases() && (first->sentences > 0 || table.info().shape == Shape::grid));
}

bool is_named_as_notes(const Table& table) {
    return table.info().shape == Shape::grid &&
           std::ranges::any_of(
               std::array{"read me", "readme", "notes", "instructions", "info", "about", "help"},
               [&](const char* name) { return has_name(table.info().keys, name); });
}

std::string describe_table(const Table& table) {
    const std::vector<std::string>& keys = table.info().keys;
    return keys.empty() ? fmt::format("the text from line {}", table.line(table.next_data(0)))
                        : fmt::format("'{}'", excerpt(keys.back()));
}

void find_top(const Document& document, Layout& layout) {
    Table& table = layout.table;
    for (std::size_t row = 0;
         row < table.rows() && table.place(row) < document.options.skip.value_or(0); ++row) {
        table.set_kind(row, RowKind::title);
    }
    if (table.info().shape == Shape::grid || table.info().shape == Shape::list) {
        find_headings(document, table);
        layout.header = find_header(document, table);
    }
    layout.names = layout.header ? table.cells(*layout.header) : table.info().names;
}

/// Names each table's section by the key that tells it from the others, or where that comes twice,
/// by all such keys, as `easy: animals`.
void name_sections(std::vector<Layout>& layouts) {
    std::map<std::vector<std::string>, std::vector<Layout*>> by_keys;
    for (Layout& layout : layouts) {
        if (has_data(layout.table)) {
            by_keys[layout.table.info().keys].push_back(&layout);
        }
    }
    std::map<std::string_view, std::size_t> uses;
    for (const auto& [keys, tables] : by_keys) {
        std::ranges::for_each(keys, [&](const std::string& key) { ++uses[key]; });
    }
    std::vector<std::vector<std::string>> telling;
    bool needs_all = false;
    for (const auto& [keys, tables] : by_keys) {
        std::vector<std::string>& own = telling.emplace_back(keys);
        std::erase_if(own, [&](const std::string& key) {
            return key.empty() || uses[key] >= by_keys.size();
        });
        if (own.size() > 1 && role_of(own.back()) == Role::word) {
            own.pop_back();
        }
        needs_all = needs_all || (!own.empty() && uses[own.back()] > 1);
    }
    auto own = telling.begin();
    for (const auto& [keys, tables] : by_keys) {
        for (Layout* layout : tables) {
            layout->section = needs_all || own->empty() ? text::join(*own, ": ") : own->back();
        }
        ++own;
    }
}

class LayoutFinder {
public:
    LayoutFinder(const Document& document, Rows& rows) : document_(document), rows_(rows) {}

    std::vector<Layout> find() {
        std::vector<Layout> all;
        std::vector<std::optional<Doubt>> doubts;
        for (const Table& table : rows_.tables()) {
            doubts.emplace_back();
            try {
                find_top(document_, all.emplace_back(Layout{table}));
            } catch (const Doubt& doubt) {
                doubts.back() = doubt;
            }
        }
        has_several_ = std::ranges::count_if(all, has_data, &Layout::table) > 1;
        has_named_words_ = std::ranges::any_of(all, names_its_words);
        for (std::size_t i = 0; i < all.size(); ++i) {
            consider(std::move(all[i]), doubts[i]);
        }
        if (missing_ && std::ranges::none_of(kept_, has_data, &Layout::table)) {
            throw NoSuchColumn(*missing_);
        }
        name_sections(kept_);
        return std::move(kept_);
    }

private:
    void consider(Layout layout, const std::optional<Doubt>& doubt_of_top) {
        const Table& table = layout.table;
        // `--column` may name the sheet or the key that leads to a table.
        Document own = document_;
        const bool is_picked = has_name(table.info().keys, own.options.column) &&
                               !has_name(layout.names, own.options.column);
        if (is_picked) {
            own.options.column.reset();
        }
        const bool is_aside = (has_named_words_ || (has_several_ && is_named_as_notes(table))) &&
                              !names_its_words(layout) && !document_.options.column &&
                              has_data(table);
        const bool is_document_part =
            table.info().shape == Shape::list || table.info().shape == Shape::grid;
        try {
            if (is_aside && is_document_part && is_prose(table)) {
                leave_out(std::move(layout));
                return;
            }
            if (doubt_of_top) {
                throw Doubt(*doubt_of_top);
            }
            if (has_data(table) || !layout.names.empty()) {
                layout.columns = choose_columns(own, table, layout.names);
            }
            kept_.push_back(std::move(layout));
        } catch (const NoSuchColumn& failure) {
            missing_ = missing_.value_or(failure.what());
            leave_out(std::move(layout));
        } catch (const Doubt&) {
            if (!is_aside) {
                throw;
            }
            leave_out(std::move(layout));
        }
    }

    /// Its headings stay, as they may stand over the next table.
    void leave_out(Layout layout) {
        Table& table = layout.table;
        if (has_data(table)) {
            rows_.left_out.push_back(describe_table(table));
        }
        for (std::size_t row = 0; row < table.rows(); ++row) {
            if (table.kind(row) != RowKind::heading) {
                table.set_kind(row, RowKind::left_out);
            }
        }
        kept_.push_back({table});
    }

    const Document& document_;
    Rows& rows_;
    bool has_several_ = false;
    bool has_named_words_ = false;
    std::optional<std::string> missing_;
    std::vector<Layout> kept_;
};

} // namespace

std::vector<Layout> find_layouts(const Document& document, Rows& rows) {
    return LayoutFinder(document, rows).find();
}

} // namespace hangman::importer
