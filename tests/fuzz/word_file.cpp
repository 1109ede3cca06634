// A word file in any encoding: loaded, checked, edited and mended.
#include "fuzz.hpp"
#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/store/edits.hpp"
#include "hangman/store/errors.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/audit.hpp"

namespace hangman::fuzz {
namespace {

using Entries = std::vector<words::Entry>;

words::WordList load(const std::string& bytes) {
    return words::WordList(text::decode(bytes, text::detect_encoding(bytes, std::nullopt)));
}

Entries entries_in(const words::WordList& list) {
    Entries entries;
    for (words::Index i = 0; i < list.size(); ++i) {
        entries.push_back(list.entry(i));
    }
    return entries;
}

/// The entries after `change`, or nothing if the edit is refused.
template <typename Change>
std::optional<Entries> after(const std::string& bytes, Change change) {
    try {
        store::WordFile file(bytes, std::nullopt, "list");
        change(file);
        std::string result;
        for (const std::string_view piece : file.pieces()) {
            result += piece;
        }
        return entries_in(load(result));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// An edit may tip the encoding so that lines with bad bytes, and those alone, become entries.
bool agrees(const std::optional<Entries>& found, const Entries& expected,
            const words::WordList& before) {
    const auto is_found = [&](const words::Entry& entry) {
        return std::ranges::any_of(*found, [&](const words::Entry& held) {
            return text::identity(held.word, before.casing()) ==
                   text::identity(entry.word, before.casing());
        });
    };
    return !found || found == expected ||
           (!text::is_valid_utf8(before.text()) && std::ranges::all_of(expected, is_found));
}

void expect_edits_keep_the_rest(const std::string& bytes, const words::WordList& list) {
    const Entries before = entries_in(list);
    const Entries fresh = {{"Zébu", "an ox"}};
    Entries expected = before;
    const auto added = after(bytes, [&](store::WordFile& file) {
        if (add_entries(file, fresh, store::OldClue::fill).results.front().outcome ==
            store::Addition::Outcome::added) {
            expected.push_back(fresh.front());
        }
    });
    expect(agrees(added, expected, list), "adding appends one entry");
    if (before.empty()) {
        return;
    }

    expected = before;
    expected.front().clue = "a new clue";
    const auto changed = after(bytes, [&](store::WordFile& file) {
        add_entries(file, std::span(expected).first(1), store::OldClue::replace);
    });
    expect(agrees(changed, expected, list), "a new clue changes nothing else");

    const auto removed = after(bytes, [&](store::WordFile& file) {
        remove_entries(file, std::span(&before.front().word, 1));
    });
    expect(agrees(removed, {before.begin() + 1, before.end()}, list),
           "removing takes out one entry");
}

void use_word_file(const std::string& bytes) {
    log::set_level(log::Level::quiet);
    const words::WordList list = load(bytes);

    words::audit(list);
    importer::format_resembled(list.text());
    expect_edits_keep_the_rest(bytes, list);
    const auto mended = after(bytes, store::repair);
    expect(agrees(mended, entries_in(list), list), "mending keeps every entry");
}

} // namespace
} // namespace hangman::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hangman::fuzz::use_word_file(std::string(hangman::fuzz::as_text(data, size)));
    return 0;
}
