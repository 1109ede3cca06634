// Many words on a line: `red, green, sky blue`, or `acorn brook cedar`.
#include "hangman/text/utf8.hpp"
#include "importer/lines.hpp"
#include "importer/runs.hpp"

#include <bitset>

namespace hangman::importer {
namespace {

/// Counts the stretches between signs and line ends, which refuses a vast file far sooner than
/// splitting it would.
std::size_t count_pieces(std::string_view text, std::u32string_view signs) {
    std::bitset<0x10000> is_sign;
    for (const char32_t sign : std::u32string(signs) + U"\r\n") {
        is_sign.set(sign);
    }
    std::size_t pieces = 0;
    for (bool is_in_piece = false; !text.empty();) {
        const char32_t character = text::next_char(text);
        const bool was_in_piece =
            std::exchange(is_in_piece, character >= is_sign.size() || !is_sign[character]);
        pieces += is_in_piece && !was_in_piece ? 1U : 0U;
    }
    return pieces;
}

/// It takes a copy of the splitter, which starts with no state.
void read_runs(RunSplitter splitter, const Document& document, Tables& tables) {
    document.require_at_most(most_rows, count_pieces(document.text, splitter.signs), "entries");
    tables.start(Shape::lines);
    for_each_content_line(document, tables,
                          std::bind_front(&RunSplitter::add, &splitter, std::ref(tables)));
}

Ways split_ways(const Document& document) {
    const LineViews lines = sample_lines(document);
    std::vector<std::u32string_view> all = run_signs_for(lines);
    if (document.options.format && all.size() != 1) {
        const bool has_commas = std::ranges::any_of(lines, [](auto line) {
            return split_run(line, run_commas).size() > 1 || line.ends_with(',');
        });
        all = {all.empty() && has_commas ? run_commas : run_spaces};
    }
    Ways ways;
    for (const std::u32string_view signs : all) {
        const auto read = std::bind_front(read_runs, RunSplitter(signs, lines));
        ways.push_back(signs == run_commas
                           ? Way{read, Custom::common, "words split at commas, semicolons and tabs"}
                           : Way{read, Custom::rare, "words split at spaces"});
    }
    return ways;
}

} // namespace

Format split_format() {
    return {.name = "split",
            .description = messages::Text("format", "a list with many words on a line"),
            .options = {"--skip"},
            .is_plain = true,
            .ways = split_ways};
}

} // namespace hangman::importer
