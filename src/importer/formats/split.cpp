// Many words on a line: `red, green, sky blue`, or `acorn brook cedar`.
#include "importer/lines.hpp"
#include "importer/runs.hpp"

namespace hangman::importer {
namespace {

/// Counts the stretches between line ends and ASCII signs, which refuses a vast file far sooner
/// than splitting it would.
std::size_t count_pieces(std::string_view text, std::u32string_view signs) {
    std::array<bool, 256> is_sign{};
    for (char32_t byte = 0; byte < 0x80; ++byte) {
        is_sign[byte] = byte == '\n' || byte == '\r' || has(signs, byte);
    }
    std::size_t pieces = 0;
    for (bool follows_sign = true; const char byte : text) {
        const bool is_at_sign = is_sign[static_cast<unsigned char>(byte)];
        pieces += std::exchange(follows_sign, is_at_sign) > is_at_sign ? 1U : 0U;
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
