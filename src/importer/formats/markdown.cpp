// Markdown's lists, tables and headings.
#include "hangman/importer/column_names.hpp"
#include "hangman/importer/format.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/commonmark.hpp"
#include "importer/html.hpp"
#include "importer/outline.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// cmark-gfm takes some 50 times a text's size in memory.
constexpr std::size_t largest_markdown = std::size_t{8} << 20;

std::size_t line_of(cmark_node* node) {
    return static_cast<std::size_t>(std::max(cmark_node_get_start_line(node), 1));
}

class MarkdownReader {
public:
    explicit MarkdownReader(const Document& document) : document_(document) {}

    std::vector<Block> read(cmark_node* root) {
        read_blocks(root, {}, 0);
        const auto is_top_heading = [](const Block& block) {
            return block.kind == Block::Kind::heading && block.level == 1;
        };
        if (std::ranges::count_if(blocks_, is_top_heading) == 1 &&
            is_top_heading(blocks_.front())) {
            blocks_.front().kind = Block::Kind::title;
        }
        // A block of code is the list only where there is no other.
        const auto is_list = [](const Block& block) { return block.kind >= Block::Kind::item; };
        if (std::ranges::none_of(blocks_, is_list)) {
            std::ranges::move(std::exchange(code_lines_, {}), std::back_inserter(blocks_));
            std::ranges::stable_sort(blocks_, {}, &Block::line);
        }
        return std::move(blocks_);
    }

    /// Counts the lines of code and HTML blocks that `read` passed over.
    [[nodiscard]] std::size_t unread_lines() const {
        return static_cast<std::size_t>(std::ranges::count_if(
            code_lines_, [](const Block& line) { return !line.text.empty(); }));
    }

private:
    void require_shallow(std::size_t depth) const {
        if (depth > deepest_nesting) {
            document_.reject_nesting();
        }
    }

    /// `text` is an empty block of the kind that a paragraph is here.
    void read_blocks(cmark_node* parent, const Block& text, std::size_t depth) {
        require_shallow(depth);
        for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
             node = cmark_node_next(node)) {
            const cmark_node_type type = cmark_node_get_type(node);
            if (type == CMARK_NODE_HEADING || type == CMARK_NODE_PARAGRAPH) {
                const auto level = static_cast<std::size_t>(cmark_node_get_heading_level(node));
                // What follows an item's first line explains it.
                const bool explains =
                    text.kind == Block::Kind::item && cmark_node_previous(node) != nullptr;
                blocks_.push_back(
                    level > 0 ? Block{Block::Kind::heading, line_of(node), level}
                              : Block{text.kind, line_of(node), text.level + (explains ? 1 : 0)});
                read_inlines(node, blocks_, false, depth);
            } else if (type == CMARK_NODE_ITEM) {
                read_blocks(node,
                            {.kind = Block::Kind::item,
                             .level = text.kind == Block::Kind::item ? text.level + 1 : 0},
                            depth + 1);
            } else if (type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK) {
                read_literal(node, type);
            } else if (cmark_node_get_type_string(node) == std::string_view("table")) {
                read_table(node);
            } else {
                read_blocks(node, text, depth + 1);
            }
        }
    }

    void read_literal(cmark_node* node, cmark_node_type type) {
        std::string_view rest = cmark_node_get_literal(node);
        for (std::size_t line = line_of(node); !rest.empty() && !rest.starts_with("<!--"); ++line) {
            const std::string_view text = take_line(rest);
            code_lines_.push_back(
                {Block::Kind::paragraph, line, 0,
                 type == CMARK_NODE_HTML_BLOCK ? html_to_text(text) : std::string(text)});
        }
    }

    void read_inlines(cmark_node* parent, std::vector<Block>& lines, bool is_bold,
                      std::size_t depth) {
        require_shallow(depth);
        for (cmark_node* node = cmark_node_first_child(parent); node != nullptr;
             node = cmark_node_next(node)) {
            const cmark_node_type type = cmark_node_get_type(node);
            if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) {
                const std::string_view run = cmark_node_get_literal(node);
                const bool has_box =
                    lines.back().text.empty() &&
                    (run.starts_with("[ ] ") || run.starts_with("[x] ") || run.starts_with("[X] "));
                lines.back().append(run.substr(has_box ? 4 : 0), is_bold);
            } else if (type == CMARK_NODE_HTML_INLINE) {
                const std::string_view tag = cmark_node_get_literal(node);
                lines.back().append(tag.starts_with("<br") ? " " : "", is_bold);
            } else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) {
                // A line that is not indented under an item is no part of it, whatever Markdown
                // says.
                const bool is_item = lines.back().kind == Block::Kind::item;
                cmark_node* next = cmark_node_next(node);
                const bool is_own_line =
                    !is_item || (next != nullptr && is_unindented(lines.back().line + 1));
                if (is_own_line) {
                    lines.push_back({Block::Kind::paragraph, lines.back().line + 1});
                } else {
                    lines.back().append(" ", is_bold);
                }
            } else if (type != CMARK_NODE_IMAGE) {
                read_inlines(node, lines, is_bold || type == CMARK_NODE_STRONG, depth + 1);
            }
        }
    }

    /// Lines must be asked for in order.
    bool is_unindented(std::size_t line) {
        for (; next_line_ < line; ++next_line_) {
            take_line(unseen_);
        }
        return !unseen_.starts_with(' ') && !unseen_.starts_with('\t');
    }

    void read_table(cmark_node* node) {
        Block table{Block::Kind::table, line_of(node)};
        for (cmark_node* row = cmark_node_first_child(node); row != nullptr;
             row = cmark_node_next(row)) {
            std::vector<std::string> cells;
            for (cmark_node* cell = cmark_node_first_child(row); cell != nullptr;
                 cell = cmark_node_next(cell)) {
                std::vector<Block> lines(1);
                read_inlines(cell, lines, false, 0);
                cells.emplace_back(text::trim(text::join(lines, " ", &Block::text)));
            }
            // Markdown demands a header, so people put their first entry there.
            const bool is_entry = !cells.empty() && has_latin_letter(cells.front()) &&
                                  !starts_with_capital(cells.front()) &&
                                  std::ranges::all_of(cells, [](const std::string& cell) {
                                      return role_of(cell) == Role::unknown;
                                  });
            if (row != cmark_node_first_child(node) || is_entry) {
                table.rows.push_back({line_of(row), std::move(cells)});
            } else if (!std::ranges::all_of(cells, &std::string::empty)) {
                table.names = std::move(cells);
            }
        }
        blocks_.push_back(std::move(table));
    }

    const Document& document_;
    std::vector<Block> blocks_;
    std::vector<Block> code_lines_;
    std::string_view unseen_ = document_.text;
    std::size_t next_line_ = 1;
};

/// Blanks out the settings that site generators put at the top, between two lines of `---`.
std::string without_front_matter(std::string_view text) {
    std::string_view rest = text;
    if (take_line(rest) != "---" || rest.find(':') > rest.find_first_of("\r\n")) {
        return std::string(text);
    }
    for (std::size_t lines = 2; !rest.empty(); ++lines) {
        if (take_line(rest) == "---") {
            return std::string(lines, '\n').append(rest);
        }
    }
    return std::string(text);
}

Fit fit_markdown(const Sample& sample) {
    const std::size_t rules = sample.count([](std::string_view line) {
        return (line.starts_with('|') || line.starts_with('-') || line.starts_with(':')) &&
               line.find_first_not_of("|-: ") == std::string_view::npos &&
               line.find('|') != std::string_view::npos &&
               line.find("--") != std::string_view::npos;
    });
    const std::size_t bold = sample.count([](std::string_view line) {
        const std::size_t opening = line.find("**");
        return opening < 6 && has_letter(line.substr(opening + 2, 4)) &&
               line.find("**", opening + 3) != std::string_view::npos;
    });
    const bool is_named = sample.extension == ".md" || sample.extension == ".markdown";
    return is_named || rules > 0 || is_most(bold, sample.lines.size()) ? Fit::sure : Fit::no;
}

void read_markdown(const Document& document, Rows& rows) {
    if (document.text.size() > largest_markdown) {
        document.reject(fmt::format(
            "is too large for Markdown: over {} MiB. Split it up, or use --format words",
            largest_markdown >> 20));
    }
    // The parser would turn a NUL into a character that an entry can hold.
    std::string text = without_front_matter(document.text);
    std::ranges::replace(text, '\0', '\x01');
    MarkdownReader reader(document);
    std::vector<Block> blocks = reader.read(parse_markdown(text).get());
    if (const std::size_t lines = reader.unread_lines(); lines > 0) {
        rows.left_out.push_back(text::counted(lines, "line") + " of code or HTML");
    }
    read_outline(document, std::move(blocks), rows);
}

} // namespace

Format markdown_format() {
    return {.name = "markdown",
            .description = messages::Text("format", "Markdown"),
            .options = {"--skip", "--separator", "--column"},
            .fit = fit_markdown,
            .read = read_markdown};
}

} // namespace hangman::importer
