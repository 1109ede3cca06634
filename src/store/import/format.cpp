#include "hangman/store/import/format.hpp"

namespace hangman::store {

Format anki_format(), counted_format(), csv_format(), hunspell_format(), json_format(),
    kvtml_format(), numbered_format(), split_format(), words_format();

std::span<const Format> formats() {
    static const std::vector<Format> table = {
        anki_format(),     // Known by their first bytes.
        json_format(),     //
        kvtml_format(),    //
        hunspell_format(), // Known by the shape of their lines.
        numbered_format(), //
        csv_format(),      //
        counted_format(),  //
        split_format(),    //
        words_format(),    // Any other text.
    };
    return table;
}

} // namespace hangman::store
