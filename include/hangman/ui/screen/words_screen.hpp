#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/ui/screen/terminal.hpp"
#include "hangman/words/browser.hpp"

namespace hangman::ui {

/// What the Words screen shows.
struct WordsView {
    const std::string& title;
    const words::Browser& rows;
    const app::WordsCursor& cursor;
    const app::Messages& notes;
};

/// `top` is the first row that shows. It moves as little as it must to keep the cursor in sight.
Frame words_frame(Size screen, const WordsView& view, std::size_t& top);

/// Lets the person move and search until a key asks for something else.
app::WordsRequest run_words_screen(Terminal& terminal, const std::string& title,
                                   const words::WordList& list, app::WordsCursor& cursor,
                                   app::Messages notes);

} // namespace hangman::ui
