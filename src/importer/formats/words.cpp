// The word file itself, which is also what Quizlet exports.
#include "hangman/importer/format.hpp"

namespace hangman::importer {
namespace {

void read_word_file(const Document& document, Reading& reading) {
    for_each_line(document, reading, [&](std::size_t number, std::string_view line) {
        reading.add_line(number, line);
    });
}

} // namespace

Format words_format() {
    return {.name = "words",
            .description = "one entry a line",
            .options = {"--skip"},
            .fit = [](const Sample&) { return Fit::no; }, // It is the fallback.
            .read = read_word_file};
}

} // namespace hangman::importer
