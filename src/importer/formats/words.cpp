// The word file itself, which is also what Quizlet exports.
#include "hangman/importer/format.hpp"
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

void read_word_file(const Document& document, Rows& rows) {
    // Named by the user, it takes every line as it is. As the fallback, it may have headings.
    rows.start_table({document.options.format ? Shape::entries : Shape::list});
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        add_word_file_line(rows, number, line);
    });
}

} // namespace

Format words_format() {
    return {.name = "words",
            .description = messages::Text("format", "one entry a line"),
            .options = {"--skip"},
            .read = read_word_file};
}

} // namespace hangman::importer
