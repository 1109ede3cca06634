#include "importer/nested_text.hpp"

#include "hangman/text/utf8.hpp"
#include "hangman/words/sort.hpp"
#include "importer/cell_text.hpp"
#include "importer/outline_nesting.hpp"

namespace hangman::importer {
namespace {

/// With the same indent, a line that opens in a later way is the deeper one.
enum class Opening : std::uint8_t { number, none, letter, sign };
using Depth = std::pair<std::size_t, Opening>; ///< It starts with the indent.

struct NestedLine {
    Depth depth;
    std::string_view item;
};

/// A clue on a line of its own may also stand in brackets, or after the sign that joins a pair.
NestedLine nested_line(const Document& document, std::string_view line) {
    const std::size_t indent = indent_of(document, line);
    if (const auto item = after_marker(line)) {
        const char32_t first = text::first_char(line.substr(line.starts_with('(') ? 1 : 0));
        return {{indent, text::is_digit(first)    ? Opening::number
                         : text::is_letter(first) ? Opening::letter
                                                  : Opening::sign},
                *item};
    }
    if (const auto enclosed = split_enclosure(line);
        enclosed && enclosed->word.empty() && line[0] == '(') {
        return {{indent, Opening::sign}, enclosed->meaning};
    }
    const auto meaning = words::after_sign(line);
    return {{indent, meaning ? Opening::sign : Opening::none}, meaning.value_or(line)};
}

/// Returns the depth of the outer lines, which is the lesser of the two commonest, or nullopt if
/// the text is not nested. Lines of pairs have their clues already, and prose is wrapped, not
/// nested.
std::optional<Depth> outer_depth(const Document& document) {
    std::vector<NestedLine> lines;
    std::map<Depth, std::size_t> counts;
    for_each_line({document.path, document.text.substr(0, 8192)},
                  [&](std::size_t, std::string_view line) {
                      ++counts[lines.emplace_back(nested_line(document, line)).depth];
                  });
    if (counts.size() < 2 || share_of(lines, [](auto& line) {
                                 return has_firm_sign(line.item) || line.item.starts_with('#');
                             }) > 0.2) {
        return std::nullopt;
    }
    std::vector<std::pair<Depth, std::size_t>> common(counts.begin(), counts.end());
    words::sort_by(common, std::greater(), &std::pair<Depth, std::size_t>::second);
    const auto [outer, inner] = std::minmax(common[0].first, common[1].first);
    std::size_t parents = 0;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        parents +=
            lines[i - 1].depth == outer && lines[i].depth == inner && !is_prose(lines[i - 1].item)
                ? 1U
                : 0U;
    }
    const bool is_clear = parents > 1 && share(parents, counts[outer]) > 0.6 &&
                          share(counts[outer] + counts[inner], lines.size()) > 0.85;
    return is_clear ? std::optional(outer) : std::nullopt;
}

} // namespace

bool is_nested(const Document& document) {
    return outer_depth(document).has_value();
}

void read_nested(const Document& document, Tables& tables) {
    constexpr std::size_t most_lines = 200'000;
    const auto outer = outer_depth(document);
    Outline outline;
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        document.require_at_most(most_lines, outline.size() + 1, "lines");
        const auto [depth, item] = nested_line(document, line);
        outline.push_back(
            {Passage::Kind::item, number, depth > outer ? 1U : 0U, std::string(item)});
        tables.note(LineFit::confirmed);
    });
    settle_nesting(outline);
    read_outline(outline, tables, [](Tables& into, const Passage& line) {
        if (!add_remark(into, line.line, line.text)) {
            add_word_file_line(into, line.line, line.text);
        }
    });
}

} // namespace hangman::importer
