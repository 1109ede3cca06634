#include "importer/typed_nesting.hpp"

#include "hangman/text/utf8.hpp"
#include "hangman/words/sort.hpp"
#include "importer/cell_text.hpp"
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

/// With the same indent, a line that opens in a later way is the deeper one.
enum class Opening : std::uint8_t { number, none, letter, sign };
using Depth = std::pair<std::size_t, Opening>; ///< It starts with the indent.

struct NestedLine {
    Depth depth;
    std::string_view item;
};

/// A line to write on is no clue.
bool may_be_nested(const Passage& passage) {
    return (passage.kind == Passage::Kind::paragraph || passage.kind == Passage::Kind::item) &&
           text::any_char(passage.text, text::is_cell);
}

/// A clue on a line of its own may also stand in brackets, or after the sign that joins a pair. One
/// space is a slip, and no indent.
NestedLine nested_line(const Passage& passage) {
    const std::string_view line = text::trim(passage.text);
    const std::size_t indent = indent_of(passage.text, line) / 2;
    if (passage.kind == Passage::Kind::item) {
        return {{0, Opening::number}, line};
    }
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

/// Returns the lesser of the two commonest depths, or nullopt if the lines are not nested. Pairs
/// have their clues already, a word file has its own headings, and prose is wrapped. Lines that
/// start inside and end outside are nested the other way round, as numbered meanings below their
/// words are.
std::optional<Depth> outer_depth(const std::vector<NestedLine>& lines) {
    std::map<Depth, std::size_t> counts;
    std::ranges::for_each(lines, [&](const NestedLine& line) { ++counts[line.depth]; });
    if (counts.size() < 2 ||
        share_of(lines, [](auto& line) { return has_firm_sign(line.item); }) > 0.2 ||
        std::ranges::any_of(lines, [](auto& line) { return line.item.starts_with('#'); })) {
        return std::nullopt;
    }
    std::vector<std::pair<Depth, std::size_t>> common(counts.begin(), counts.end());
    words::sort_by(common, std::greater(), &std::pair<Depth, std::size_t>::second);
    const auto [outer, inner] = std::minmax(common[0].first, common[1].first);
    std::size_t parents = 0;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const NestedLine& above = lines[i - 1];
        parents += above.depth == outer && lines[i].depth == inner && !is_prose(above.item);
    }
    // Bare lines above longer lists of items are headings, which need no nesting to be found.
    const bool are_headings = outer.second == Opening::none && inner.second != Opening::none &&
                              counts[inner] > 2 * counts[outer];
    const bool is_clear = !are_headings && parents > 1 && share(parents, counts[outer]) > 0.6 &&
                          share(counts[outer] + counts[inner], lines.size()) > 0.85 &&
                          (lines.front().depth != inner || lines.back().depth != outer);
    return is_clear ? std::optional(outer) : std::nullopt;
}

} // namespace

bool nest_as_typed(Outline& outline) {
    std::vector<Passage*> passages;
    std::vector<NestedLine> lines;
    for (Passage& passage : outline) {
        if (!may_be_nested(passage)) {
            continue;
        }
        // Bold type and the format's own levels say more than an indent does.
        if ((passage.level > 0 || passage.bold_size > 0) && !lines.empty()) {
            return false;
        }
        passages.push_back(&passage);
        lines.push_back(nested_line(passage));
    }
    const auto outer = outer_depth(lines);
    for (std::size_t i = 0; outer && i < lines.size(); ++i) {
        *passages[i] = {Passage::Kind::item, passages[i]->line, lines[i].depth > outer ? 1U : 0U,
                        std::string(lines[i].item)};
    }
    return outer.has_value();
}

} // namespace hangman::importer
