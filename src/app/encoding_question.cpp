#include "hangman/app/encoding_question.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/messages/menu.hpp"

namespace hangman::app {

std::string ask_encoding(const os::NotUtf8& failure, const Dialog& dialog) {
    Menu menu{.title = messages::which_encoding()};
    for (const auto& [name, sample] : failure.decodings) {
        menu.items.push_back(
            {sample, name == "UTF-8" ? name + ", " + messages::without_bad_lines() : name});
    }
    const auto chosen =
        dialog.choose(messages::not_utf8({{"list", os::shown_path(failure.path.filename())},
                                          {"line", failure.line}}),
                      menu);
    if (!chosen) {
        throw os::Unreadable(messages::no_reading_chosen());
    }
    return failure.decodings[*chosen].encoding;
}

store::WordStore reopen_list(const store::Location& list, const os::NotUtf8& failure,
                             const Dialog& dialog) {
    store::WordStore store(list, ask_encoding(failure, dialog));
    // Enter alone does not convert, or pressing it twice would make a wrong reading last.
    const Menu menu{.title = messages::ask_convert(),
                    .items = {{messages::convert()}, {messages::do_not_convert()}},
                    .current = 1};
    try {
        if (list.other_format.empty() && dialog.choose(messages::why_convert(), menu) == 0) {
            const auto backup = store.fix(store::Mending::encoding).backup;
            dialog.warn(messages::converted(
                {{"list", list.shown()}, {"file", os::shown_path(backup.value_or(list.path))}}));
            return store::WordStore(list);
        }
    } catch (const store::EditRefused& refusal) {
        dialog.warn(refusal.what()); // A list that can't be written can still be played.
    }
    return store;
}

} // namespace hangman::app
