#include "hangman/app/edits.hpp"

#include "hangman/messages/lists.hpp"

namespace hangman::app {
namespace {

messages::Text text_for(const store::Addition& addition, const words::Entry& entry) {
    using enum store::Addition::Outcome;
    if (addition.outcome == added) {
        return entry.clue.empty() ? messages::added : messages::added_with_clue;
    }
    if (addition.outcome == already_there) {
        return messages::already_there;
    }
    return entry.clue.empty()               ? messages::clue_removed
           : addition.existing.clue.empty() ? messages::clue_added
                                            : messages::clue_changed;
}

} // namespace

Reporter report_to(Frontend& frontend) {
    return [&](const std::string& line) { frontend.say({line, Tone::good}); };
}

void add_entries(const store::WordStore& store, const std::vector<words::Entry>& entries,
                 store::OldClue old_clue, const Reporter& report) {
    const auto result = store.add(entries, old_clue);
    const messages::Argument list{"list", store.location().shown()};
    if (result.created) {
        report(messages::created({list}));
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const words::Entry& existing = result.additions[i].existing;
        const std::string& word = existing.word.empty() ? entries[i].word : existing.word;
        report(text_for(result.additions[i], entries[i])(
            {{"word", word}, {"clue", entries[i].clue}, {"old", existing.clue}, list}));
    }
}

void remove_entries(const store::WordStore& store, const std::vector<std::string>& unwanted,
                    const Reporter& report) {
    const messages::Argument list{"list", store.location().shown()};
    for (const auto& [word, clue] : store.remove(unwanted)) {
        report((clue.empty() ? messages::removed : messages::removed_with_clue)(
            {{"word", word}, {"clue", clue}, list}));
    }
}

} // namespace hangman::app
