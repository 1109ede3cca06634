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

/// A list is meant as part of the item above it even if its indent is too small for the parser, as
/// three spaces are below `10.`.
bool is_indented_list(cmark_node* node) {
    cmark_node* const above = cmark_node_previous(node);
    return cmark_node_get_type(node) == CMARK_NODE_LIST &&
           cmark_node_get_type(above) == CMARK_NODE_LIST &&
           cmark_node_get_start_column(node) > cmark_node_get_start_column(above) + 1;
}

/// Takes out the stars of a bold term that was mistyped, and what Obsidian adds to Markdown: its
/// pictures, comments, block marks, links and highlights. A link shows what follows its bar. Signs
/// that stand between spaces, as in `cat == gato`, are no marks.
std::string as_shown(std::string_view run) {
    std::string text = replace_matches(with_plain_spaces(run),
                                       R"(!\[\[.{0,300}?\]\]|%%.*?%%|\*\*| \^[a-z\d]{6}$)"_regex);
    text = replace_matches(text, R"(\[\[(?! )(.{1,300}?)\]\])"_regex, [](const auto& link) {
        return std::string(link[1].substr(link[1].find('|') + 1));
    });
    return replace_matches(text, "==(?![ =])(.*?)=="_regex);
}

bool is_table_rule(std::string_view line) {
    return matches(line, R"(^(?=.*\|)(?=.*--)[-|: ]*$)"_regex);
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
        for (const std::size_t i : code_lines_) {
            outline_[i].kind = has_list ? Kind::remark : Kind::paragraph;
        }
        leave_out_labels();
        gather_loose_rows();
        return std::move(outline_);
    }

private:
    enum class Break : std::uint8_t { tag, tag_before_term, line_end };

    /// Summaries are terms if they differ. Otherwise they only label a button, as `Show` does.
    void leave_out_labels() {
        const auto first = std::ranges::find_if(outline_, &Passage::is_summary);
        if (std::ranges::none_of(outline_, [&](const Passage& line) {
                return line.is_summary && line.text != first->text;
            })) {
            std::erase_if(outline_, std::mem_fn(&Passage::is_summary));
        }
    }

    /// For the parser, a table ends at an empty line, a comment or a heading. A later line between
    /// bars is meant as a row all the same.
    void gather_loose_rows() {
        for (bool has_table = false; Passage & line : std::exchange(outline_, {})) {
            std::string_view rest = text::trim(line.text);
            has_table = has_table || line.kind == Kind::table;
            if (!has_table || line.kind != Kind::paragraph ||
                !take(rest, R"(^\|(?=[^|]*+\|.*\|$))"_regex)) {
                outline_.push_back(std::move(line));
            } else if (!is_table_rule(rest)) {
                std::vector<TableCell> cells;
                while (const auto cell = take(rest, R"(^([^|]*+)\|)"_regex)) {
                    cells.push_back({{{.text = std::string(cell[1])}}});
                }
                rows_.add(std::move(cells), false, line.line, outline_);
            }
        }
    }

    /// `plain` is an empty line of the kind that a paragraph is here.
    void read_blocks(cmark_node* parent, const Passage& plain, std::size_t depth) {
        document_.require_shallow(depth);
        for (cmark_node* node : children_of(parent)) {
            const std::string_view type = cmark_node_get_type_string(node);
            if (type == "heading") {
                outline_.push_back({Kind::heading, line_of(node),
                                    static_cast<std::size_t>(cmark_node_get_heading_level(node))});
                read_inlines(node, outline_, {}, depth);
            } else if (type == "paragraph") {
                const bool is_note =
                    plain.kind == Kind::item && cmark_node_previous(node) != nullptr;
                outline_.push_back({is_note ? Kind::note : plain.kind, line_of(node), plain.level});
                read_inlines(node, outline_, {}, depth);
            } else if (type == "code_block" || type == "html_block") {
                read_verbatim(node);
            } else if (type == "table") {
                read_table(node);
            } else {
                const Passage around = is_indented_list(node) && !outline_.empty() &&
                                               outline_.back().line + 1 == line_of(node)
                                           ? plain_within("item", plain)
                                           : plain;
                read_blocks(node, plain_within(type, around), depth + 1);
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

    /// HTML's text that is no heading, item or table is treated as code is.
    void read_verbatim(cmark_node* node) {
        std::string_view rest = cmark_node_get_literal(node);
        const std::size_t first = outline_.size();
        if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) {
            read_html(std::exchange(rest, {}), line_of(node), rows_, outline_);
        }
        for (std::size_t line = line_of(node); !rest.empty(); ++line) {
            outline_.push_back({Kind::remark, line, 0, std::string(take_line(rest))});
        }
        for (std::size_t i = first; i < outline_.size(); ++i) {
            if (outline_[i].kind == Kind::remark) {
                code_lines_.push_back(i);
            }
        }
    }

    void read_inlines(cmark_node* parent, Outline& lines, Look look, std::size_t depth) {
        document_.require_shallow(depth);
        for (cmark_node* node : children_of(parent)) {
            const std::string_view type = cmark_node_get_type_string(node);
            if (type == "text") {
                append_text(lines.back(), cmark_node_get_literal(node), look);
            } else if (type == "code") {
                append_run(lines.back(), cmark_node_get_literal(node), look);
            } else if (type == "html_inline" && follow_tag(cmark_node_get_literal(node), look)) {
                const bool is_before_term =
                    cmark_node_get_type(cmark_node_next(node)) == CMARK_NODE_STRONG;
                break_line(lines, is_before_term ? Break::tag_before_term : Break::tag);
            } else if (type == "softbreak" || type == "linebreak") {
                break_line(lines, Break::line_end);
            } else if (is_one_of(type, {"emph", "strong", "link", "strikethrough"})) {
                Look inner = look;
                inner.is_bold = look.is_bold || type == "strong";
                inner.is_struck = look.is_struck || type == "strikethrough" ||
                                  (type == "link" && is_in_contents(lines.back(), node));
                read_inlines(node, lines, inner, depth + 1);
            }
        }
    }

    /// A line that is only a link within the page is no more meant as a word than one that is
    /// struck out.
    static bool is_in_contents(const Passage& line, cmark_node* link) {
        return line.text.empty() && line.kind != Kind::heading &&
               cmark_node_get_url(link)[0] == '#' && cmark_node_next(link) == nullptr;
    }

    /// A highlight that other text follows sets off a term, as bold type does.
    static void append_text(Passage& line, std::string_view run, Look look) {
        if (const std::size_t end = run.find("== ", 2); run.starts_with("==") && end < run.size()) {
            Look term = look;
            term.is_bold = true;
            line.append(as_shown(run.substr(0, end + 2)), term);
            run.remove_prefix(end + 2);
        }
        append_run(line, as_shown(run), look);
    }

    /// A definition list has each meaning after a colon, on the line below its term.
    static void append_run(Passage& line, std::string_view run, Look look) {
        const bool is_meaning = line.text.empty() && line.line > 0 && run.starts_with(": ");
        line.kind = is_meaning ? Kind::note : line.kind;
        line.append(run.substr(is_meaning ? 2 : 0), look);
    }

    /// Ends the line at a tag such as `<br>`, or at the end of the file's line. A line that is not
    /// indented under an item, or marked as a quote is, is no part of that, whatever Markdown says.
    /// One that is goes on from a term that is not bold, and after a tag it goes on from a clue.
    void break_line(Outline& lines, Break at) {
        Passage& line = lines.back();
        const bool is_tag = at != Break::line_end;
        const bool is_in_item = (line.kind == Kind::item || line.kind == Kind::note) &&
                                (is_tag || starts_with_any(line.line + 1, " \t"));
        if (is_tag ? line.kind == Kind::heading || (line.has_clue() && at != Break::tag_before_term)
                   : is_in_item && !line.is_all_bold()) {
            line.append(" ");
        } else {
            const bool is_in_remark =
                line.kind == Kind::remark && (is_tag || starts_with_any(line.line + 1, " \t>"));
            const Kind own = is_in_remark ? Kind::remark : Kind::paragraph;
            lines.push_back({is_in_item ? Kind::note : own, line.line + (is_tag ? 0 : 1)});
        }
    }

    /// Lines must be asked for in order.
    bool starts_with_any(std::size_t line, std::string_view bytes) {
        for (; next_line_ < line; ++next_line_) {
            take_line(unseen_);
        }
        return holds_any_of(unseen_.substr(0, 1), bytes);
    }

    void read_table(cmark_node* node) {
        Passage table{Kind::table, line_of(node)};
        for (cmark_node* row : children_of(node)) {
            Names& cells = table.rows.emplace_back(Passage::TableRow{line_of(row)}).cells;
            for (cmark_node* cell : children_of(row)) {
                Outline lines(1);
                read_inlines(cell, lines, {}, 0);
                std::erase_if(lines, std::mem_fn(&Passage::is_blank));
                cells.push_back(text::join(lines, "\n", &Passage::text));
            }
        }
        table.rows[0].is_marked = std::ranges::any_of(table.rows[0].cells, has_letter);
        outline_.push_back(std::move(table));
    }

    const Document& document_;
    Outline outline_;
    RowAdder rows_{document_};
    std::vector<std::size_t> code_lines_;
    std::string_view unseen_ = document_.text;
    std::size_t next_line_ = 1;
};

/// Blanks out the settings that site generators put at the top, between two lines of `---`, and
/// each `<br>` that only leaves room. The parser would take the list below that for HTML.
std::string without_trimmings(std::string_view text) {
    return blanked_out(text, R"((*ANYCRLF)(*BSR_ANYCRLF)\A---\R[^\r\n:]*+:.*?\R---(?=\R|\z)|)"
                             R"((?mi)^(?:<[bh]r ?/?> *+)++(?=\R[-*+|#\d]))"_regex);
}

/// The parser takes some 50 times a text's size in memory, and fills each row of a table out to the
/// width of its header.
void require_small_markdown(const Document& document) {
    constexpr std::size_t largest_markdown = std::size_t{4} << 20;
    constexpr std::size_t most_table_cells = 500'000;
    constexpr std::size_t widest_table = 1000; // The parser's time grows with the square of this.
    constexpr std::size_t most_tags = 200'000;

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
        document.require_at_most(most_passages, lines += line.empty() ? 0U : 1U, "lines");
        width = line.empty() ? 0 : std::max(width, text::count_byte(line, '|'));
        document.require_at_most(widest_table, width, "bars in a line");
        document.require_at_most(most_table_cells, cells += width, "cells in its tables");
    }
}

Ways markdown_ways(const Document& document) {
    require_small_markdown(document);
    // The parser would turn a NUL into a character that an entry can hold.
    std::string text = without_trimmings(document.text);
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
    const auto has_bold_term = [](auto line) {
        return matches(line, R"(^.{0,5}\*\*.{0,3}\pL.*\*\*)"_regex);
    };
    return document.extension() == ".md" || document.extension() == ".markdown" ||
           std::ranges::any_of(lines, is_table_rule) || share_of(lines, has_bold_term) > 0.5;
}

} // namespace

Format markdown_format() {
    return {.name = "markdown",
            .description = messages::Text("format", "Markdown"),
            .claims = claims_markdown,
            .ways = markdown_ways};
}

} // namespace hangman::importer
