#include "app/menu_pages.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/error.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/words/search.hpp"
#include "hangman/words/sections.hpp"

namespace hangman::app {
namespace {

class WordsMenu {
public:
    explicit WordsMenu(MenuState& state)
        : state_(state), frontend_(state.frontend), report_(report_to(frontend_)) {}

    void run() {
        for (;;) {
            // A list that is not there yet starts with its first word.
            const bool is_new = state_.store().is_missing() && !state_.list().built_in;
            list_ = is_new ? words::WordList() : load_list(state_.store());
            cursor_.is_read_only = !state_.config.rules.may_edit;
            const auto request = frontend_.show_words(state_.list().name, list_, cursor_);
            if (!request) {
                return;
            }
            state_.attempt([&] { carry_out(*request); });
        }
    }

private:
    using Change = void (WordsMenu::*)(const words::Entry&, const store::Scope&);

    void carry_out(const WordsRequest& request) {
        using enum WordsRequest::Kind;
        switch (request.kind) {
        case add: return request.entry ? add_words(request.entry->section) : choose_section();
        case remove: return change(request, messages::ask_word_to_remove, &WordsMenu::remove_entry);
        case edit: return change(request, messages::ask_word_to_edit, &WordsMenu::edit_entry);
        case new_section: return add_section();
        case undo: return undo_edit(state_.store(), report_);
        }
    }

    /// Asks which section the new words are for, if there is a choice.
    void choose_section() {
        MenuActions actions;
        for (const words::Section& section : list_.sections()) {
            actions.push_back({{section.name, messages::entries(section.members.size())},
                               [&] { add_words(section.name); },
                               section.name == state_.config.only_section()});
        }
        if (actions.size() < 2) {
            add_words(actions.empty() ? "" : actions.front().item.label);
        } else {
            state_.offer({.title = messages::section(), .current = actions.size() - 1}, actions);
        }
    }

    /// Changes the entry under the cursor. Without one, it asks for a word, and for its section if
    /// several have it.
    void change(const WordsRequest& request, messages::Text question, Change apply) {
        if (request.entry && !request.entry->word.empty()) {
            return (this->*apply)(*request.entry, request.entry->section);
        }
        const auto word = state_.ask_text({question()});
        if (!word) {
            return;
        }
        const auto index = words::find(list_, *word);
        if (!index) {
            throw Error(store::describe_absent(list_, *word, state_.list().shown()));
        }
        MenuActions actions;
        for (const words::Entry& line : list_.in_each_section(*index)) {
            actions.push_back(
                {{line.section, line.clue}, [&, line] { (this->*apply)(line, line.section); }});
        }
        actions.push_back(
            {{messages::every_section()}, [&] { (this->*apply)(list_.entry(*index), {}); }, true});
        if (actions.size() <= 2) {
            actions.back().run();
        } else {
            state_.offer({messages::section()}, actions);
        }
    }

    /// Asks for words until none is given. A word that is refused is explained, and the next is
    /// asked for.
    void add_words(const std::string& section) {
        const std::string question = section.empty()
                                         ? messages::ask_word_to_add()
                                         : messages::ask_word_for_section({{"section", section}});
        while (const auto word = state_.ask_text({question})) {
            const auto clue = frontend_.ask({messages::ask_clue()});
            if (!clue) {
                return frontend_.say({messages::not_added(), Tone::notice});
            }
            words::Entry entry = words::tidy(*word, *clue);
            entry.section = section;
            state_.attempt([&] {
                add_entries(state_.store(), {entry}, store::OldClue::update, report_);
                cursor_.pattern.clear();
                cursor_.target = entry;
            });
        }
    }

    void add_section() {
        if (const auto name = state_.ask_text({messages::ask_section_name()})) {
            if (!words::is_section_name(*name)) {
                throw Error(messages::bad_section_name({{"section", *name}}));
            }
            cursor_.target.reset();
            add_words(*name);
            if (!cursor_.target) {
                frontend_.say({messages::no_section_made(), Tone::notice});
            }
        }
    }

    void edit_entry(const words::Entry& entry, const store::Scope& scope) {
        const auto word = frontend_.ask({messages::ask_spelling(), entry.word});
        if (const auto fault = words::fault_in(words::tidy(word.value_or(entry.word), ""))) {
            throw Error(messages::cannot_change({{"word", *word}, {"reason", describe(*fault)()}}));
        }
        const auto clue =
            word ? frontend_.ask({messages::ask_new_clue({{"word", *word}}), entry.clue}) : word;
        if (!clue) {
            return frontend_.say({messages::not_edited(), Tone::notice});
        }
        const words::Entry typed = words::tidy(*word, *clue);
        const auto new_clue = typed.clue == entry.clue ? std::nullopt : std::optional(typed.clue);
        if (typed.word != entry.word || new_clue) {
            correct_entry(state_.store(), {entry.word, typed.word, new_clue, scope}, report_);
        }
    }

    void remove_entry(const words::Entry& entry, const store::Scope& scope) {
        remove_entries(state_.store(), {{entry.word}}, scope, report_);
        frontend_.say({messages::undo_in_menu()});
    }

    MenuState& state_;
    MenuFrontend& frontend_;
    const Reporter report_;
    words::WordList list_;
    WordsCursor cursor_;
};

} // namespace

Menu WordsRequest::menu(const std::string& word) {
    const messages::Argument named{"word", word};
    return {.title = messages::words(),
            .items = {{messages::add_words()},
                      {word.empty() ? messages::remove_word() : messages::remove_this({named})},
                      {word.empty() ? messages::edit_a_word() : messages::edit_this({named})},
                      {messages::new_section()},
                      {messages::undo()}},
            .current = static_cast<std::size_t>(word.empty() ? Kind::add : Kind::edit),
            .has_picture = false};
}

void manage_words(MenuState& state) {
    WordsMenu(state).run();
}

} // namespace hangman::app
