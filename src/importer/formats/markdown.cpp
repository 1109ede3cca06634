// Markdown's lists, tables and headings, as GitHub has them.
#include "hangman/text/join.hpp"
#include "hangman/text/replace.hpp"
#include "importer/html.hpp"
#include "importer/lines.hpp"
#include "importer/outline.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <memory>

namespace hangman::importer {
namespace {

std::vector<cmark_node*> children_of(cmark_node* parent) {
    std::vector<cmark_node*> children;
    for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
         node = cmark_node_next(node)) {
        children.push_back(node);
    }
    return children;
}

std::size_t line_of(cmark_node* node) {
    return static_cast<std::size_t>(std::max(cmark_node_get_start_line(node), 1));
}

class MarkdownReader {
public:
    using Kind = Passage::Kind;

    explicit MarkdownReader(const Document& document) : document_(document) {}

    Outline read(cmark_node* root) {
        read_blocks(root, {}, 0);
        const auto is_top_heading = [](const Passage& passage) {
            return passage.kind == Kind::heading && passage.level == 1;
        };
        if (std::ranges::count_if(outline_, is_top_heading) == 1 && is_top_heading(outline_[0])) {
            outline_[0].kind = Kind::title;
        }
        // A block of code is the list only where there is no other.
        const bool has_list = std::ranges::any_of(outline_, [](const Passage& passage) {
            return passage.kind == Kind::item || passage.kind == Kind::table;
        });
        std::ranges::for_each(code_lines_, [&](std::size_t i) {
            outline_[i].kind = has_list ? Kind::remark : Kind::paragraph;
        });
        return std::move(outline_);
    }

private:
    /// `plain` is an empty line of the kind that a paragraph is here.
    void read_blocks(cmark_node* parent, const Passage& plain, std::size_t depth) {
        document_.require_shallow(depth);
        for (cmark_node* node : children_of(parent)) {
            const std::string_view type = cmark_node_get_type_string(node);
            if (type == "heading") {
                outline_.push_back({Kind::heading, line_of(node),
                                    static_cast<std::size_t>(cmark_node_get_heading_level(node))});
                read_inlines(node, outline_, false, depth);
            } else if (type == "paragraph") {
                const bool is_note =
                    plain.kind == Kind::item && cmark_node_previous(node) != nullptr;
                outline_.push_back({is_note ? Kind::note : plain.kind, line_of(node), plain.level});
                read_inlines(node, outline_, false, depth);
            } else if (type == "code_block" || type == "html_block") {
                type == "html_block" ? read_html(node) : read_code(node);
            } else if (type == "table") {
                read_table(node);
            } else {
                read_blocks(node, plain_within(type, plain), depth + 1);
            }
        }
    }

    /// A footnote is a remark, and so is a quote unless it stands straight below a term.
    [[nodiscard]] Passage plain_within(std::string_view type, const Passage& around) const {
        if ((type == "item" || type == "tasklist") && around.kind != Kind::remark) {
            return {.kind = Kind::item, .level = around.kind == Kind::item ? around.level + 1 : 0};
        }
        const Passage& above = outline_.empty() ? around : outline_.back();
        const bool is_below_term =
            above.kind == Kind::heading || (above.kind == Kind::paragraph && above.bold_size > 0);
        return type == "list" || (type == "block_quote" && is_below_term) ? around
                                                                          : Passage{Kind::remark};
    }

    void read_code(cmark_node* node) {
        std::string_view rest = cmark_node_get_literal(node);
        for (std::size_t line = line_of(node); !rest.empty(); ++line) {
            code_lines_.push_back(outline_.size());
            outline_.push_back({Kind::remark, line, 0, std::string(take_line(rest))});
        }
    }

    void read_html(cmark_node* node) {
        std::string_view rest = cmark_node_get_literal(node);
        for (std::size_t line = line_of(node); !rest.empty() && !rest.starts_with("<!--");) {
            if (const std::string_view row = take_html_row(rest); row.empty()) {
                add_html_line(line++, text::trim(take_line(rest)));
            } else {
                add_html_row(line, row);
                line += text::count_byte(row, '\n');
            }
        }
    }

    void add_html_row(std::size_t line, std::string_view row) {
        if (holds(row, "<table") || outline_.empty() || outline_.back().kind != Kind::table) {
            outline_.push_back({Kind::table, line});
        }
        Passage& table = outline_.back();
        table.rows.push_back({line, html_cells(row), RowKind::cells, holds(row, "<th")});
    }

    /// A heading or an item counts if it starts its line. Other text is treated as code is.
    void add_html_line(std::size_t line, std::string_view html) {
        const std::string text = html_to_text(html);
        const auto level = html.starts_with("<h") ? whole_number(html.substr(2, 1)) : std::nullopt;
        if (level || html.starts_with("<li>")) {
            outline_.push_back({level ? Kind::heading : Kind::item, line, level.value_or(0), text});
        } else if (!text.empty() || holds(html, "<table")) { // Even an empty line ends a table.
            code_lines_.push_back(outline_.size());
            outline_.push_back({Kind::remark, line, 0, text});
        }
    }

    void read_inlines(cmark_node* parent, Outline& lines, bool is_bold, std::size_t depth) {
        document_.require_shallow(depth);
        for (cmark_node* node : children_of(parent)) {
            const std::string_view type = cmark_node_get_type_string(node);
            Passage& line = lines.back();
            if (type == "text" || type == "code") {
                // People mistype the stars around a bold term, and Markdown then leaves them in.
                append_run(line,
                           text::replace_all(cmark_node_get_literal(node), "**",
                                             type == "text" ? "" : "**"),
                           is_bold);
            } else if (type == "html_inline") {
                // Only a table's cell, which has no line of its own, keeps its breaks.
                const char* const gap = line.line == no_line ? "\n" : " ";
                line.append(holds(cmark_node_get_literal(node), "<br") ? gap : "", is_bold);
            } else if (type == "softbreak" || type == "linebreak") {
                break_line(lines);
            } else if (line.text.empty() && line.kind != Kind::heading && is_no_entry(node)) {
                line.kind = Kind::remark;
                read_inlines(node, lines, false, depth + 1);
            } else if (type == "emph" || type == "strong" || type == "link") {
                read_inlines(node, lines, is_bold || type == "strong", depth + 1);
            }
        }
    }

    /// A line that is struck out, or is a link within the page, is not meant as a word.
    static bool is_no_entry(cmark_node* node) {
        const std::string_view type = cmark_node_get_type_string(node);
        return type == "strikethrough" || (type == "link" && cmark_node_get_url(node)[0] == '#' &&
                                           cmark_node_next(node) == nullptr);
    }

    /// A definition list has each meaning after a colon, on the line below its term.
    static void append_run(Passage& line, std::string_view run, bool is_bold) {
        const bool is_meaning = line.text.empty() && line.line > 0 && run.starts_with(": ");
        line.kind = is_meaning ? Kind::note : line.kind;
        line.append(run.substr(is_meaning ? 2 : 0), is_bold);
    }

    /// A line that is not indented under an item is no part of it, whatever Markdown says.
    void break_line(Outline& lines) {
        Passage& line = lines.back();
        const bool goes_on =
            (line.kind == Kind::item || line.kind == Kind::note) && is_indented(line.line + 1);
        if (goes_on && line.bold_size < line.text.size()) {
            line.append(" ", false);
        } else {
            const Kind own = line.kind == Kind::remark ? Kind::remark : Kind::paragraph;
            lines.push_back({goes_on ? Kind::note : own, line.line + 1});
        }
    }

    /// Lines must be asked for in order.
    bool is_indented(std::size_t line) {
        for (; next_line_ < line; ++next_line_) {
            take_line(unseen_);
        }
        return unseen_.starts_with(' ') || unseen_.starts_with('\t');
    }

    void read_table(cmark_node* node) {
        Passage table{Kind::table, line_of(node)};
        for (cmark_node* row : children_of(node)) {
            Names& cells = table.rows.emplace_back(Passage::TableRow{line_of(row)}).cells;
            for (cmark_node* cell : children_of(row)) {
                Outline lines(1);
                read_inlines(cell, lines, false, 0);
                cells.push_back(
                    lines[0].kind == Kind::remark ? "" : text::join(lines, " ", &Passage::text));
            }
        }
        table.rows[0].is_marked = std::ranges::any_of(table.rows[0].cells, has_letter);
        outline_.push_back(std::move(table));
    }

    const Document& document_;
    Outline outline_;
    std::vector<std::size_t> code_lines_;
    std::string_view unseen_ = document_.text;
    std::size_t next_line_ = 1;
};

/// Blanks out the settings that site generators put at the top, between two lines of `---`.
std::string without_front_matter(std::string_view text) {
    std::string_view rest = text;
    const bool has_settings = take_line(rest) == "---" && holds(text::first_line(rest), ":");
    for (std::size_t lines = 2; has_settings && !rest.empty(); ++lines) {
        if (take_line(rest) == "---") {
            return std::string(lines, '\n').append(rest);
        }
    }
    return std::string(text);
}

/// The parser takes some 50 times a text's size in memory, and fills each row of a table out to the
/// width of its header.
void require_small_markdown(const Document& document) {
    constexpr std::size_t largest_markdown = std::size_t{4} << 20;
    constexpr std::size_t most_table_cells = 500'000;
    constexpr std::size_t most_tags = 200'000;
    constexpr std::size_t most_lines = 200'000;
    if (document.text.size() > largest_markdown) {
        document.reject(
            "is too large for Markdown: over 4 MiB. Split it up, or use --format words");
    }
    document.require_at_most(most_tags, text::count_byte(document.text, '<'), "HTML tags");
    std::size_t cells = 0;
    std::size_t width = 0;
    std::size_t lines = 0;
    for (std::string_view rest = document.text; !rest.empty();) {
        const std::string_view line = text::trim(take_line(rest));
        document.require_at_most(most_lines, lines += line.empty() ? 0U : 1U, "lines");
        width = line.empty()
                    ? 0
                    : std::max(width, static_cast<std::size_t>(std::ranges::count(line, '|')));
        document.require_at_most(most_table_cells, cells += width, "cells in its tables");
    }
}

Ways markdown_ways(const Document& document) {
    require_small_markdown(document);
    // The parser would turn a NUL into a character that an entry can hold.
    std::string text = without_front_matter(document.text);
    std::ranges::replace(text, '\0', '\x01');
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE),
        cmark_parser_free);
    for (const char* extension : {"table", "strikethrough", "tasklist"}) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
    }
    cmark_parser_feed(parser.get(), text.data(), text.size());
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
        cmark_parser_finish(parser.get()), cmark_node_free);
    return outline_ways(document, MarkdownReader(document).read(root.get()));
}

bool claims_markdown(const Document& document) {
    const LineViews lines = sample_lines({document.path, document.text.substr(0, 4096)});
    const auto is_table_rule = [](std::string_view line) {
        return line.find_first_not_of("|-: ") == std::string_view::npos && holds(line, "|") &&
               holds(line, "--");
    };
    const auto has_bold_term = [](std::string_view line) {
        const std::size_t opening = line.find("**");
        return opening < 6 && has_letter(line.substr(opening + 2, 4)) &&
               holds(line.substr(opening + 3), "**");
    };
    return document.extension() == ".md" || document.extension() == ".markdown" ||
           std::ranges::any_of(lines, is_table_rule) || share_of(lines, has_bold_term) > 0.5;
}

} // namespace

Format markdown_format() {
    return {.name = "markdown",
            .description = messages::Text("format", "Markdown"),
            .options = {"--skip", "--separator", "--column"},
            .claims = claims_markdown,
            .ways = markdown_ways};
}

} // namespace hangman::importer
