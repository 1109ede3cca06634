#include "hangman/store/import/format.hpp"

// A line a format. formats/NAME.cpp defines NAME_format. Those known by their first bytes come
// before those known by the shape of their lines, and the word file, which takes any text, is last.
#define HANGMAN_FORMATS(FORMAT)                                                                    \
    FORMAT(anki)                                                                                   \
    FORMAT(json)                                                                                   \
    FORMAT(kvtml)                                                                                  \
    FORMAT(hunspell)                                                                               \
    FORMAT(numbered)                                                                               \
    FORMAT(csv)                                                                                    \
    FORMAT(counted)                                                                                \
    FORMAT(split)                                                                                  \
    FORMAT(words)

#define HANGMAN_DECLARE_FORMAT(name) Format name##_format();
#define HANGMAN_LIST_FORMAT(name) name##_format(),

namespace hangman::store {

HANGMAN_FORMATS(HANGMAN_DECLARE_FORMAT)

std::span<const Format> formats() {
    static const std::vector<Format> table{HANGMAN_FORMATS(HANGMAN_LIST_FORMAT)};
    return table;
}

} // namespace hangman::store
