#include "importer/html.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"

#include <gumbo.h>

#include <memory>

namespace hangman::importer {
namespace {

/// The parser's time and memory grow with the square of the tags, so it gets no more than this at
/// once. A field that has as many is far too long for a word or a clue.
constexpr std::size_t most_tags_parsed = 500;

bool is_among(GumboTag tag, std::string_view names) {
    return holds(names, ' ' + std::string(gumbo_normalized_tagname(tag)) + ' ');
}

/// Returns whether the tag stands between lines.
bool follow(GumboTag tag, bool is_open, Look& look) {
    look.is_bold = is_among(tag, " dt summary ") ? is_open : look.is_bold;
    look.is_raised = tag == GUMBO_TAG_SUP ? is_open : look.is_raised;
    look.is_struck = is_among(tag, " s del strike ") ? is_open : look.is_struck;
    look.is_hidden = is_among(tag, " style script rt rp ") ? is_open : look.is_hidden;
    return is_among(tag, " br hr p div li dt dd td th h1 h2 h3 h4 h5 h6 summary details table ");
}

/// Returns an empty line of the kind that the tag starts, or nullopt if it starts none.
std::optional<Passage> line_for(GumboTag tag, const Passage& around) {
    using enum Passage::Kind;
    if (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6) {
        return Passage{heading, 0, 1U + tag - GUMBO_TAG_H1};
    }
    if (tag == GUMBO_TAG_LI) {
        return Passage{item, 0, around.kind == item || around.kind == note ? around.level + 1 : 0};
    }
    return is_among(tag, " dt dd summary td th ")
               ? std::optional(Passage{.kind = tag == GUMBO_TAG_DD ? note : paragraph,
                                       .is_summary = tag == GUMBO_TAG_SUMMARY})
               : std::nullopt;
}

std::span<GumboNode*> children_in(const GumboElement& element) {
    return {reinterpret_cast<GumboNode**>(element.children.data), element.children.length};
}

/// Returns how many rows or columns a cell fills.
std::size_t span_of(const GumboElement& cell, const char* attribute) {
    const GumboAttribute* found = gumbo_get_attribute(&cell.attributes, attribute);
    return std::max<std::size_t>(whole_number(found != nullptr ? found->value : "").value_or(1), 1);
}

class HtmlReader {
public:
    /// Without `rows`, the cells of a table are lines like any others.
    explicit HtmlReader(RowAdder* rows) : rows_(rows) {}

    void read(std::string_view html, std::size_t line, Outline& outline) {
        // The parser takes rows only in a table, which may have started in an earlier piece.
        const std::string lower = text::lower(html);
        const std::string whole =
            (lower.find("<tr") < lower.find("<table") ? "<table>" : "") + std::string(html);
        GumboOptions options = kGumboDefaultOptions;
        options.max_errors = 0;
        const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
        const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
            gumbo_parse_with_options(&options, whole.data(), whole.size()), destroy);
        lines_above_ = line - 1;
        own_start_ = whole.size() - html.size();
        // The parser turns a bad byte into a character that an entry could hold.
        replacement_ = text::is_valid_utf8(html) ? "\uFFFD" : "\xFF";
        Passage plain{Passage::Kind::remark};
        read(*parsed->root, plain, {}, outline);
    }

private:
    /// `plain` is an empty line of the kind that text is here. An item has one, and then notes.
    void read(const GumboNode& node, Passage& plain, Look look, Outline& outline) {
        if (node.type != GUMBO_NODE_ELEMENT) {
            const bool is_text = node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE;
            return is_text ? add_text(node.v.text, plain, look, outline) : void();
        }
        const GumboElement& element = node.v.element;
        if (rows_ != nullptr && element.tag == GUMBO_TAG_TR) {
            return add_row(element, plain, outline);
        }
        if (element.tag == GUMBO_TAG_TABLE && element.start_pos.offset >= own_start_) {
            outline.push_back({Passage::Kind::table});
            merged_.clear();
        }
        if (is_in_line_ &&
            (element.tag == GUMBO_TAG_IMG ||
             (element.tag == GUMBO_TAG_BR && outline.back().kind == Passage::Kind::item &&
              outline.back().has_clue()))) {
            return outline.back().append(outline.back().text.ends_with(' ') ? "" : " ");
        }
        const bool is_block = follow(element.tag, true, look);
        is_in_line_ = is_in_line_ && !is_block;
        auto own = line_for(element.tag, plain);
        for (const GumboNode* child : children_in(element)) {
            read(*child, own ? *own : plain, look, outline);
        }
        is_in_line_ = is_in_line_ && !is_block;
    }

    /// Where text has no kind of its own, each line of the file is a line, as it is in Markdown.
    void add_text(const GumboText& text, Passage& plain, Look look, Outline& outline) {
        std::size_t line = lines_above_ + text.start_pos.line;
        for (std::string_view rest = text.text; !rest.empty(); ++line) {
            const bool is_wrapped = text::first_line(rest).size() < rest.size();
            const std::string run = text::replace_all(take_line(rest), "\uFFFD", replacement_);
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
            if (!text::trim(run).empty() && !std::exchange(is_in_line_, true)) {
                outline.push_back(plain);
                outline.back().line = line;
                plain.kind = plain.kind == Passage::Kind::item ? Passage::Kind::note : plain.kind;
            }
            if (is_in_line_) {
                const bool has_two_spaces =
                    run.starts_with(' ') && outline.back().text.ends_with(' ');
                outline.back().append(run.substr(has_two_spaces ? 1 : 0) +
                                          (is_wrapped && !run.ends_with(' ') ? " " : ""),
                                      look);
                is_in_line_ = !is_wrapped || plain.kind != Passage::Kind::remark;
            }
        }
    }

    /// A row does not have the cells that one above it fills.
    void add_row(const GumboElement& row, Passage& plain, Outline& outline) {
        std::vector<TableCell> cells;
        std::size_t column = 0;
        const auto add_merged = [&] {
            for (; merged_[column] > 0; --merged_[column++]) {
                cells.push_back({.is_merged_up = true});
            }
        };
        bool is_header = true;
        for (const GumboNode* cell : children_in(row)) {
            if (cell->type == GUMBO_NODE_ELEMENT && is_among(cell->v.element.tag, " td th ")) {
                add_merged();
                cells.push_back(
                    {.columns = std::min(span_of(cell->v.element, "colspan"), widest_cell)});
                read(*cell, plain, {}, cells.back().lines);
                is_header = is_header && cell->v.element.tag == GUMBO_TAG_TH;
                for (const std::size_t end = column + cells.back().columns; column < end;
                     ++column) {
                    merged_[column] = span_of(cell->v.element, "rowspan") - 1;
                }
            }
        }
        add_merged();
        rows_->add(std::move(cells), is_header, lines_above_ + row.start_pos.line, outline);
    }

    RowAdder* rows_;
    std::size_t lines_above_ = 0;
    std::size_t own_start_ = 0;
    std::string_view replacement_;
    bool is_in_line_ = false;
    /// By column, the rows that a cell has yet to fill.
    std::map<std::size_t, std::size_t> merged_;
};

/// Takes as much as the parser may get, and ends that before a row or an item if it can.
std::string_view take_piece(std::string_view& html) {
    std::size_t at = html.find('<');
    std::size_t row = 0;
    for (std::size_t tags = 0; at < html.size() && tags < most_tags_parsed; ++tags) {
        const std::string name = text::lower(html.substr(at + 1, 2));
        row = name == "tr" || (name == "li" && !holds(html.substr(row, 3), "<t")) ? at : row;
        at = html.find('<', at + 1);
    }
    const std::string_view piece = html.substr(0, at < html.size() && row > 0 ? row : at);
    html.remove_prefix(piece.size());
    return piece;
}

} // namespace

std::string html_to_text(std::string_view html) {
    if (text::count_byte(html, '<') > most_tags_parsed || !holds_any_of(html, ">&")) {
        return on_one_line(html);
    }
    Outline lines;
    // The `<` of `a<b` is text if no `>` follows it.
    const auto escaped = [](const text::RegexMatch&) { return std::string("&lt;"); };
    HtmlReader(nullptr).read(replace_matches(html, "<(?![^>]*+>)"_regex, escaped), 1, lines);
    return text::join(lines, "\n", [](const Passage& line) {
        return on_one_line(text::replace_all(line.text, "\u00A0", "\n"));
    });
}

bool is_set_in_html(std::string_view text) {
    const auto& markup =
        R"([^\s>"]</\w++>|[^\s(,;"](?:<br ?/?>|&(?:nbsp|quot|#\d++)\b)|&nbsp;[\w&])"_regex;
    const auto& other_tag =
        R"(<(?!(?:[biup]|br|em|strong|span|div|[uo]l|li|font|ruby|r[btp]|su[bp]|code)>)\pL[^/<>=\r\n]*+>|)"
        R"(> (?:tag|element)\b|<(?!br)\w++>[,;\t])"_regex;
    return (holds(text, "<") || holds(text, "&")) && matches(text, markup) &&
           !matches(text, other_tag);
}

void read_html(std::string_view html, std::size_t line, RowAdder& rows, Outline& outline) {
    const std::string bare = blanked_out(html, "<!(?=--).*?(?:-->|$)"_regex);
    HtmlReader reader(&rows);
    for (std::string_view rest = bare; !rest.empty();) {
        const std::string_view piece = take_piece(rest);
        reader.read(piece, std::exchange(line, line + text::count_byte(piece, '\n')), outline);
    }
}

bool follow_tag(std::string_view tag, Look& look) {
    const auto parts = search(tag, R"(^<(/?)([^ \t\r\n/>]*))"_regex);
    const bool is_open = parts[1].empty();
    const GumboTag name = gumbo_tag_enum(std::string(parts[2]).c_str());
    // After other text, a summary is only the label of a button, such as `Show`.
    look.is_hidden = name == GUMBO_TAG_SUMMARY ? is_open : look.is_hidden;
    return follow(name, is_open, look);
}

} // namespace hangman::importer
