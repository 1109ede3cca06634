#include "app/menu_pages.hpp"
#include "hangman/app/import.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/error.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/join.hpp"
#include "hangman/words/browser.hpp"
#include "hangman/words/search.hpp"
#include "hangman/words/sections.hpp"

namespace hangman::app {
namespace {

class WordsMenu {
public:
    explicit WordsMenu(MenuState& state) : state_(state) {}

    void run() {
        for (;;) {
            // A list that is not there yet starts with its first word.
            const bool is_new = state_.store().is_missing() && !state_.list().built_in;
            list_ = is_new ? words::WordList() : load_list(state_.store());
            if (!at_start_) {
                at_start_ = store::hash_of(list_.text());
            }
            cursor_.is_read_only = !state_.config.rules.may_edit;
            const auto request = state_.frontend.show_words(state_.list().name, list_, cursor_);
            if (!request) {
                return;
            }
            // A request that was made on an outdated screen could overwrite or undo another's edit.
            if (const auto now = glance_at(state_.store()); now && now->text() != list_.text()) {
                state_.frontend.say({messages::list_has_changed(), Tone::notice});
                at_start_.reset();
                continue;
            }
            state_.attempt([&] { carry_out(*request); });
        }
    }

private:
    using Change = void (WordsMenu::*)(const words::Entry&, const store::Scope&);

    void carry_out(const WordsRequest& request) {
        using enum WordsRequest::Kind;
        const std::string here = request.entry ? request.entry->section : "";
        const auto rename = [&](const std::string& name) { rename_it(name); };
        const auto erase = [&](const std::string& name) { state_.editor().delete_section(name); };
        switch (request.kind) {
        case add:
            return request.entry || list_.sections().empty() ? add_words(here) : choose_and_add();
        case remove: return change(request, messages::ask_word_to_remove, &WordsMenu::remove_entry);
        case edit: return change(request, messages::ask_word_to_edit, &WordsMenu::edit_entry);
        case move: return choose_what_moves(request);
        case new_section: return add_section();
        case rename_section: return offer_sections(messages::rename_section, here, rename);
        case delete_section: return offer_sections(messages::delete_section, here, erase);
        case sort: return choose_and_sort(here);
        case undo: return undo_last_edit();
        }
    }

    /// Offers each section, and then `more`. The cursor starts on `current`, or else at the end.
    void offer_sections(messages::Text title, const std::string& current, const UseSection& use,
                        const MenuActions& more = {}) {
        MenuActions actions = section_actions(list_, current, use);
        actions.insert(actions.end(), more.begin(), more.end());
        if (actions.empty()) {
            throw Error(messages::has_no_sections());
        }
        state_.offer({.title = title(),
                      .current = actions.size() - 1,
                      .has_picture = false,
                      .has_names = true},
                     actions);
    }

    /// Asks which section the new words are for, if there is a choice.
    void choose_and_add() {
        list_.sections().size() == 1
            ? add_words(list_.sections().front().name)
            : offer_sections(messages::section, state_.config.only_section(),
                             std::bind_front(&WordsMenu::add_words, this));
    }

    void choose_and_sort(const std::string& here) {
        const auto sort = [&](const store::Scope& scope) { state_.editor().sort(scope); };
        const MenuAction all{{messages::every_section(), "", 'a'}, [&] { sort({}); }};
        list_.sections().empty() ? all.run()
                                 : offer_sections(messages::sort_words, here, sort, {all});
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
        const auto everywhere = [&] { (this->*apply)(list_.entry(*index), {}); };
        MenuActions actions;
        std::vector<words::Entry> lines = list_.in_each_section(*index);
        if (*index < list_.top_size()) {
            lines.insert(lines.begin(), list_.without_section(*index));
        }
        for (const words::Entry& line : lines) {
            actions.push_back(
                {{line.section.empty() ? state_.list().name : line.section, line.clue},
                 [&, line] { (this->*apply)(line, line.section); }});
        }
        if (actions.size() < 2) {
            return everywhere();
        }
        // A word moves from one section at a time.
        if (request.kind != WordsRequest::Kind::move) {
            actions.push_back({{messages::every_section()}, everywhere, true});
        }
        state_.offer({.title = messages::section(), .has_names = true}, actions);
    }

    /// Asks for words until none is given. A word that is refused is explained, and the next is
    /// asked for.
    void add_words(const std::string& section) {
        const std::string question = section.empty()
                                         ? messages::ask_word_to_add()
                                         : messages::ask_word_for_section({{"section", section}});
        for (;;) {
            const std::string typed =
                state_.frontend.ask({.prompt = question, .takes_list = true}).value_or("");
            const auto lines = parts_of(typed, {});
            if (lines.empty()) {
                return;
            }
            if (lines.size() > 1) {
                state_.attempt([&] { add_pasted(typed, section); });
                continue;
            }
            // A clue follows a tab, or else a spaced bar.
            const auto cells =
                parts_of(lines[0], {lines[0].find('\t') < lines[0].size() ? "\t" : " | "});
            const auto clue = cells.size() == 1 ? ask_clue(cells[0], {messages::ask_clue()})
                                                : text::join(std::span(cells).subspan(1), "; ");
            if (!clue) {
                return state_.frontend.say({messages::not_added(), Tone::notice});
            }
            words::Entry entry = words::tidy(cells[0], *clue);
            entry.section = section;
            state_.attempt([&] {
                state_.editor().add({entry}, store::OldClue::update);
                cursor_.pattern.clear();
                cursor_.target = entry;
            });
        }
    }

    /// A clue is the one thing that is long to type again, so its field holds on to it.
    std::optional<std::string> ask_clue(const std::string& word, TextQuestion question) {
        question.check = [&](const std::string& clue) {
            if (words::fault_in(words::tidy(word, clue)) == words::Fault::clue_too_long) {
                throw Error(word + ": " + messages::clue_too_long());
            }
        };
        return state_.frontend.ask(question);
    }

    /// Several lines are read as a file would be, since they may have a header, numbers or quotes.
    void add_pasted(const std::string& pasted, const std::string& section) {
        const Import import({.sources = {messages::pasted_text()},
                             .section = section.empty() ? std::nullopt : std::optional(section),
                             .text = pasted},
                            state_.list().home, state_.dialog());
        import.merge_into(state_.store());
        cursor_.pattern.clear();
        cursor_.target = import.last_entry();
    }

    void add_section() {
        if (const auto name = state_.ask_text({messages::ask_section_name()})) {
            if (!words::is_section_name(*name)) {
                throw Error(messages::bad_section_name({{"section", *name}}));
            }
            cursor_.target.reset();
            add_words(*name);
            if (!cursor_.target) {
                state_.frontend.say({messages::no_section_made(), Tone::notice});
            }
        }
    }

    void edit_entry(const words::Entry& entry, const store::Scope& scope) {
        const auto word = state_.frontend.ask({messages::ask_spelling(), entry.word});
        if (const auto fault = words::fault_in(words::tidy(word.value_or(entry.word), ""))) {
            throw Error(messages::cannot_change({{"word", *word}, {"reason", describe(*fault)()}}));
        }
        const auto clue =
            word ? ask_clue(*word, {messages::ask_new_clue({{"word", *word}}), entry.clue}) : word;
        if (!clue) {
            return state_.frontend.say({messages::not_edited(), Tone::notice});
        }
        const words::Entry typed = words::tidy(*word, *clue);
        const auto new_clue = typed.clue == entry.clue ? std::nullopt : std::optional(typed.clue);
        if (typed.word != entry.word || new_clue) {
            state_.editor().correct({entry.word, typed.word, new_clue, scope});
        }
    }

    void remove_entry(const words::Entry& entry, const store::Scope& scope) {
        state_.editor().remove({{entry.word}}, scope);
    }

    /// After a search, all that it found can move at once.
    void choose_what_moves(const WordsRequest& request) {
        words::EntryBatch found;
        if (!cursor_.pattern.empty()) {
            words::Browser rows(list_, cursor_.pattern);
            rows.search_all();
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if (const words::Entry entry = rows.at(row); !entry.word.empty()) {
                    found.push_back(entry);
                }
            }
        }
        const auto move_one = [&] {
            change(request, messages::ask_word_to_move, &WordsMenu::move_entry);
        };
        if (found.size() < 2) {
            return move_one();
        }
        const Menu all = WordsRequest::menu(request.entry ? request.entry->word : "");
        state_.offer({.title = messages::words(), .has_picture = false},
                     {{all.items[static_cast<std::size_t>(request.kind)], move_one},
                      {{messages::move_found(found.size())}, [&] { move_to_section(found, {}); }}});
    }

    void move_entry(const words::Entry& entry, const store::Scope& scope) {
        move_to_section({entry}, scope);
    }

    void move_to_section(const words::EntryBatch& entries, const store::Scope& from) {
        const auto move_to = [&](const std::string& section) {
            state_.editor().move(entries, section, from);
            last_target_ = section;
        };
        const auto move_to_new = [&] {
            if (const auto name = state_.ask_text({messages::ask_section_name()})) {
                move_to(*name);
            }
        };
        const MenuAction to_new{{messages::new_section(), "", 'n'}, move_to_new};
        list_.sections().empty()
            ? move_to_new()
            : offer_sections(messages::move_where, last_target_, move_to, {to_new});
    }

    void rename_it(const std::string& section) {
        const auto name = state_.ask_text({messages::ask_new_name({{"name", section}}), section});
        if (name && name != section) {
            follow_rename(state_.editor().rename_section(section, *name));
        }
    }

    /// Nothing takes an undo back, so one stray key must not reach an edit that may be days old.
    void undo_last_edit() {
        if (at_start_ == store::hash_of(list_.text()) && state_.store().has_edit_on_record()) {
            const Menu menu{messages::ask_undo(), {{messages::keep_edit()}, {messages::undo()}}};
            if (state_.dialog().choose(messages::edit_is_earlier(), menu) != 1) {
                return;
            }
            at_start_.reset();
        }
        follow_rename(state_.editor().undo().reversed());
    }

    /// Keeps the section that is in play, if `edit` has given it a new name.
    void follow_rename(const store::EditSummary& edit) {
        for (std::string& name : state_.config.sections) {
            if (edit.kind == store::EditSummary::Kind::rename_section &&
                text::is_same_entry(name, edit.word, list_.casing())) {
                name = edit.new_word;
            }
        }
    }

    MenuState& state_;

    words::WordList list_;
    /// It is a hash of the list without the edits that were made since Words opened.
    std::optional<std::uint64_t> at_start_;
    WordsCursor cursor_;
    std::string last_target_; ///< The next move starts on the section of the last.
};

} // namespace

Menu WordsRequest::menu(const std::string& word) {
    const messages::Argument named{"word", word};
    return {.title = messages::words(),
            .items = {{messages::add_words()},
                      {word.empty() ? messages::remove_word() : messages::remove_this({named})},
                      {word.empty() ? messages::edit_a_word() : messages::edit_this({named})},
                      {word.empty() ? messages::move_a_word() : messages::move_this({named})},
                      {messages::new_section()},
                      {messages::rename_section()},
                      {messages::delete_section()},
                      {messages::sort_words()},
                      {messages::undo()}},
            .current = static_cast<std::size_t>(word.empty() ? Kind::add : Kind::edit),
            .has_picture = false};
}

MenuActions section_actions(const words::WordList& list, const std::string& current,
                            const UseSection& use) {
    const words::Section* chosen = list.find_section(current);
    MenuActions actions;
    for (const words::Section& section : list.sections()) {
        actions.push_back({{section.name, messages::entries(section.members.size())},
                           std::bind_front(use, section.name),
                           &section == chosen});
    }
    return actions;
}

void manage_words(MenuState& state) {
    WordsMenu(state).run();
}

} // namespace hangman::app
