// The word file itself, which is also what Quizlet exports.
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

/// Named by the user, it takes every line as it is. Otherwise it may have titles and headings.
void read_word_file(LineAdder add_line, const Document& document, Tables& tables) {
    const bool is_named = document.options.format == "words";
    tables.start_for_lines(is_named ? Shape::entries : Shape::lines);
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (tables.add_if_plain(number, number - 1, line)) {
            return;
        }
        if (is_named) {
            add_word_file_line(tables, number, line);
        } else if (!add_remark(tables, number, line)) {
            add_line(tables, number, line);
        }
    });
}

} // namespace

Format words_format() {
    return {.name = "words",
            .description = messages::Text("format", "one entry a line"),
            .options = {"--skip"},
            .is_plain = true,
            .ways = [](const Document& document) {
                return Ways{
                    {std::bind_front(read_word_file, line_adder_for(sample_lines(document)))}};
            }};
}

} // namespace hangman::importer
