#include "importer/word_run.hpp"

#include "hangman/importer/sample.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <set>

namespace hangman::importer {
namespace {

bool splits(char32_t character, SplitAt at) {
    constexpr std::u32string_view commas = U",;\t、，،";
    return commas.find(character) != std::u32string_view::npos ||
           (at == SplitAt::spaces && text::is_space(character));
}

} // namespace

std::vector<std::string_view> split_run(std::string_view line, SplitAt at) {
    std::vector<std::string_view> pieces;
    while (!(line = text::trim(line)).empty()) {
        const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : 0;
        std::size_t size = closing == std::string_view::npos ? 0 : closing;
        std::string_view rest = line.substr(size);
        while (!rest.empty() && !splits(text::next_char(rest), at)) {
            size = line.size() - rest.size();
        }
        if (const std::string_view piece = text::trim(line.substr(0, size)); !piece.empty()) {
            pieces.push_back(without_quotes(piece));
        }
        line = rest;
    }
    return pieces;
}

bool reads_as_list(std::span<const std::string_view> pieces) {
    const auto count = [&](auto test) {
        return static_cast<std::size_t>(std::ranges::count_if(pieces, test));
    };
    const std::size_t plain = count([](std::string_view piece) {
        return std::ranges::count(piece, ' ') <= 2 &&
               piece.find_first_of(".:!?") == std::string_view::npos;
    });
    const std::size_t capitals = count(starts_with_capital);
    const std::set<std::string_view> distinct(pieces.begin(), pieces.end());
    const bool is_long = pieces.size() >= 25;
    return is_nearly_all(plain, pieces.size()) && is_nearly_all(distinct.size(), pieces.size()) &&
           (is_long || capitals == 0 || capitals == pieces.size());
}

bool is_word_run(std::string_view text) {
    const std::vector<std::string_view> pieces = split_run(text, SplitAt::commas);
    return pieces.size() >= 3 && text.find('\t') == std::string_view::npos && reads_as_list(pieces);
}

bool is_wrapped_run(std::span<const std::string_view> lines) {
    if (lines.size() < 2 ||
        !std::ranges::all_of(lines.first(lines.size() - 1),
                             [](std::string_view line) { return line.ends_with(','); })) {
        return false;
    }
    std::set<std::ptrdiff_t> widths;
    std::vector<std::string_view> pieces;
    for (const std::string_view line : lines) {
        widths.insert(std::ranges::count(line, ','));
        std::ranges::copy(split_run(line, SplitAt::commas), std::back_inserter(pieces));
    }
    return widths.size() > 1 && pieces.size() >= 3 * lines.size() && reads_as_list(pieces);
}

} // namespace hangman::importer
