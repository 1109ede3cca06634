#include "hangman/importer/format.hpp"

namespace hangman::importer {

// Each is defined in the file of its name in formats/.
Format anki_format(), json_format(), kvtml_format(), hunspell_format(), numbered_format(),
    csv_format(), counted_format(), split_format(), words_format();

std::span<const Format> formats() {
    // Those known by their first bytes come before those known by the shape of their lines. The
    // word file takes any text, so it is last.
    static const std::vector<Format> table{anki_format(),     json_format(),     kvtml_format(),
                                           hunspell_format(), numbered_format(), csv_format(),
                                           counted_format(),  split_format(),    words_format()};
    return table;
}

} // namespace hangman::importer
