#include "hangman/store/word_store.hpp"

#include "hangman/log/progress.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

namespace hangman::store {

namespace fs = std::filesystem;

words::WordList WordStore::read() const {
    if (!is_missing()) {
        const log::Progress progress(messages::reading({{"list", location_.name}}));
        return words::WordList(os::read_text(location_.path, encoding_));
    }
    if (!location_.built_in) {
        throw_missing();
    }
    return words::WordList(std::string(*location_.built_in));
}

words::WordList WordStore::narrowed(words::WordList list,
                                    std::span<const std::string> names) const {
    std::vector<const words::Section*> chosen;
    for (const std::string& name : names) {
        chosen.push_back(list.find_section(name));
        if (chosen.back() == nullptr) {
            throw Error(
                (list.sections().empty() ? messages::no_sections : messages::no_such_section)(
                    {{"section", name},
                     {"list", location_.shown()},
                     {"names", text::join(list.sections(), ", ", &words::Section::name)}}));
        }
    }
    return chosen.empty() ? std::move(list) : list.only(chosen);
}

void WordStore::require_file() const {
    if (!is_missing()) {
        return;
    }
    if (!location_.built_in) {
        throw_missing();
    }
    commit([](WordFile&, const os::LockedFile&) { return EditSummary{}; });
}

void WordStore::require_editable() const {
    require_word_file();
    require_file();
}

bool WordStore::is_missing() const {
    std::error_code cause;
    const auto type = fs::status(location_.path, cause).type();
    return type == fs::file_type::not_found || (type == fs::file_type::none && location_.built_in);
}

void WordStore::throw_missing() const {
    const std::string names = text::join(known_lists(location_.home), ", ", &Location::name);
    throw Error(messages::no_such_list({{"list", location_.shown()}, {"names", names}}));
}

void WordStore::require_word_file() const {
    std::error_code unknown;
    const auto status = fs::status(location_.path, unknown);
    if (is_directory(status)) {
        os::throw_unreadable(location_.path, std::make_error_code(std::errc::is_a_directory));
    }
    if (!location_.other_format.empty()) {
        throw EditRefused(messages::cannot_edit_format(
            {{"list", location_.shown()}, {"format", location_.other_format()}}));
    }
    if (is_other(status)) {
        throw EditRefused(messages::cannot_edit_pipe({{"list", location_.shown()}}));
    }
}

std::optional<words::WordList> glance_at(const WordStore& store) try {
    constexpr std::uintmax_t most_bytes = 1 << 20;
    std::error_code unreadable; // A pipe has no size either, and can be read only once.
    const bool is_small = file_size(store.location().path, unreadable) <= most_bytes;
    return store.location().other_format.empty() && (is_small || store.is_missing())
               ? std::optional(store.read())
               : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace hangman::store
