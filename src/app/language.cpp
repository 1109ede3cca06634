#include "hangman/app/language.hpp"

#include "hangman/messages/locale.hpp"

namespace hangman::app {

game::Keywords keywords() {
    using enum game::Keyword;
    game::Keywords all;
    all.add(yes, messages::typed_yes());
    all.add(no, messages::typed_no());
    all.add(help, messages::typed_help());
    all.add(quit, messages::typed_quit());
    all.add(undo, messages::typed_undo());
    all.add(letters, messages::typed_letters());
    return all;
}

} // namespace hangman::app
