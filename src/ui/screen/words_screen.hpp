#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/words/browser.hpp"
#include "ui/screen/terminal.hpp"

namespace hangman::ui {

/// The cursor's `top` moves as little as it must to keep its row in sight.
Frame words_frame(Size screen, const std::string& title, const words::Browser& rows,
                  app::WordsCursor& cursor, const app::Messages& notes);

/// Lets the person move and search until they press Esc, Enter, or the key of an edit. Returns that
/// key, and the entry under the cursor.
std::pair<Keystroke::Kind, words::Entry>
run_words_screen(Terminal& terminal, const std::string& title, const words::WordList& list,
                 app::WordsCursor& cursor, app::Messages notes);

} // namespace hangman::ui
