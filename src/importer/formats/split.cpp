// Many words on a line: `red, green, sky blue`, or `acorn brook cedar`.
#include "hangman/importer/format.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <set>

namespace hangman::importer {
namespace {

/// Spaces split as well as commas, never instead of them.
enum class SplitAt : std::uint8_t { commas, spaces };

bool splits(char32_t character, SplitAt at) {
    constexpr std::u32string_view commas = U",;\t、，،";
    return commas.find(character) != std::u32string_view::npos ||
           (at == SplitAt::spaces && text::is_space(character));
}

std::string_view without_quotes(std::string_view piece) {
    const bool is_quoted = piece.size() > 2 && piece.front() == piece.back() &&
                           (piece.front() == '"' || piece.front() == '\'');
    return is_quoted ? piece.substr(1, piece.size() - 2) : piece;
}

/// Calls `use` with each non-empty piece.
template <typename Use>
void for_each_piece(std::string_view line, SplitAt at, Use use) {
    while (!(line = text::trim(line)).empty()) {
        const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : 0;
        std::size_t size = closing == std::string_view::npos ? 0 : closing;
        std::string_view rest = line.substr(size);
        while (!rest.empty() && !splits(text::next_char(rest), at)) {
            size = line.size() - rest.size();
        }
        if (const std::string_view piece = text::trim(line.substr(0, size)); !piece.empty()) {
            use(without_quotes(piece));
        }
        line = rest;
    }
}

std::vector<std::string_view> pieces_of(const Sample& sample, SplitAt at) {
    std::vector<std::string_view> pieces;
    for (const std::string_view line : sample.lines) {
        for_each_piece(line, at, [&](std::string_view piece) { pieces.push_back(piece); });
    }
    return pieces;
}

/// A stray comma among many words does not make two phrases of them.
SplitAt where_to_split(const Sample& sample) {
    constexpr std::size_t longest_phrase = 6;
    const std::size_t phrases = pieces_of(sample, SplitAt::commas).size();
    const std::size_t words = pieces_of(sample, SplitAt::spaces).size();
    return phrases > sample.lines.size() && words <= phrases * longest_phrase ? SplitAt::commas
                                                                              : SplitAt::spaces;
}

/// Sentences and titles have long clauses, repeat their small words, and mix capitals in.
bool reads_as_list(const std::vector<std::string_view>& pieces) {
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

Fit fit_one_line(std::string_view line, const std::vector<std::string_view>& pieces, SplitAt at) {
    const bool is_by_commas = at == SplitAt::commas;
    if (pieces.size() < (is_by_commas ? 3 : 4)) {
        return Fit::no;
    }
    const bool is_tight = is_by_commas && line.find(' ') == std::string_view::npos;
    if (is_tight || (reads_as_list(pieces) && pieces.size() >= (is_by_commas ? 4 : 10))) {
        return Fit::sure;
    }
    return words::parse_line(line).fault == words::Fault::entry_too_long ? Fit::likely
                                                                         : Fit::possible;
}

Fit fit_split(const Sample& sample) {
    // Tabs between many words do not mean that there is a clue.
    const bool has_clues = std::ranges::any_of(sample.lines, [](std::string_view line) {
        return word_part(line).size() < line.size() && std::ranges::count(line, '\t') < 3;
    });
    if (has_clues || sample.lines.empty()) {
        return Fit::no;
    }
    const SplitAt at = where_to_split(sample);
    const std::vector<std::string_view> pieces = pieces_of(sample, at);
    if (sample.lines.size() == 1) {
        return fit_one_line(sample.lines.front(), pieces, at);
    }
    const std::size_t many_a_line = at == SplitAt::commas ? 3 : 8;
    if (pieces.size() < sample.lines.size() * many_a_line || !reads_as_list(pieces)) {
        return Fit::no;
    }
    return pieces.size() >= 40 ? Fit::likely : Fit::possible;
}

void read_split(const Document& document, Reading& reading) {
    const SplitAt at = where_to_split(Sample(document.text, document.options.skip.value_or(0)));
    reading.how = at == SplitAt::commas ? "words split at commas, semicolons and tabs"
                                        : "words split at spaces";
    for_each_content_line(document, reading, [&](std::size_t number, std::string_view line) {
        for_each_piece(line, at, [&](std::string_view piece) { reading.add(number, piece); });
    });
}

} // namespace

Format split_format() {
    return {.name = "split",
            .description = "a list with many words on a line",
            .options = {"--skip"},
            .fit = fit_split,
            .read = read_split};
}

} // namespace hangman::importer
