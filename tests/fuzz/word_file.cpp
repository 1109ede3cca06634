// A word file in any encoding: loaded, checked, edited and mended.
#include "fuzz.hpp"
#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/store/arrange.hpp"
#include "hangman/store/undo_record.hpp"
#include "hangman/text/decodings.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/audit.hpp"
#include "hangman/words/search.hpp"

#include <set>

namespace hangman::fuzz {
namespace {

using Entries = std::vector<words::Entry>;

words::WordList load(const std::string& bytes) {
    return words::WordList(text::decode(bytes, text::encoding_of(bytes)));
}

Entries entries_in(const words::WordList& list) {
    Entries entries;
    for (words::Index i = 0; i < list.size(); ++i) {
        entries.push_back(list.entry(i));
        entries.back().section.clear();
    }
    return entries;
}

/// Returns the list after `change`, or nullopt if the edit is refused.
template <typename Change>
std::optional<words::WordList> list_after(const std::string& bytes, Change change) {
    try {
        store::WordFile file(bytes, "UTF-8", {"list"});
        change(file);
        const auto pieces = file.pieces();
        const std::string result = text::join(pieces, "");
        const std::string_view old_bytes = file.bytes();
        const store::UndoRecord record{.before = store::checksum_of({&old_bytes, 1}),
                                       .changes = store::changes_between(old_bytes, pieces)};
        const auto undone = reversed(record, result);
        expect(undone && text::join(*undone, "") == bytes, "an undo restores the bytes");
        return load(result);
    } catch (const Error&) {
        return std::nullopt;
    }
}

template <typename Change>
std::optional<Entries> after(const std::string& bytes, Change change) {
    const auto list = list_after(bytes, change);
    return list ? std::optional(entries_in(*list)) : std::nullopt;
}

bool agrees(const std::optional<Entries>& found, const Entries& expected) {
    return !found || found == expected;
}

void mend(store::WordFile& file) {
    repair(file, store::Mending::all);
}

void expect_edits_keep_the_rest(const std::string& bytes, const words::WordList& list) {
    const Entries before = entries_in(list);
    const words::Entry fresh{"Zébu", "an ox"};
    Entries expected = before;
    const auto added = after(bytes, [&](store::WordFile& file) {
        if (add_entries(file, {fresh}, store::OldClue::fill).results.front() ==
            store::Addition::added) {
            expected.push_back(fresh);
        }
    });
    expect(agrees(added, expected), "adding appends one entry");
    if (before.empty()) {
        return;
    }

    expected = before;
    expected.front().clue = "a new clue";
    const auto changed = after(bytes, [&](store::WordFile& file) {
        add_entries(file, {expected.front()}, store::OldClue::replace);
    });
    expect(agrees(changed, expected), "a new clue changes nothing else");

    const auto removed =
        after(bytes, [&](store::WordFile& file) { remove_entries(file, {before.front()}); });
    expect(agrees(removed, {before.begin() + 1, before.end()}), "removing takes out one entry");
}

std::vector<Entries> sections_in(const words::WordList& list) {
    std::vector<Entries> sections;
    for (const words::Section& section : list.sections()) {
        sections.emplace_back();
        for (const words::Member& member : section.members) {
            sections.back().push_back(list.entry(section, member));
        }
    }
    return sections;
}

void expect_sections_keep_the_rest(const std::string& bytes, const words::WordList& list) {
    // A heading with bad bytes is only a comment until it is mended.
    if (!text::is_utf8_text(list.text()) || words::find(list, "Zébu")) {
        return;
    }
    const std::vector<Entries> before = sections_in(list);
    const auto expect_sections = [&](const std::vector<Entries>& expected, const char* what,
                                     const auto& change) {
        const auto changed = list_after(bytes, change);
        expect(!changed || sections_in(*changed) == expected, what);
    };
    expect_sections(before, "mending keeps every section", mend);

    words::EntryBatch fresh;
    std::vector<Entries> expected = before;
    for (std::size_t i = 0; i < before.size(); ++i) {
        fresh.push_back(
            expected[i].emplace_back(words::Entry{"Zébu", "an ox", list.sections()[i].name}));
    }
    if (list.find_section("Zébus") == nullptr) {
        expected.push_back({{"Zébu", "", "Zébus"}});
        fresh.push_back(expected.back().front());
    }
    expect_sections(expected, "adding puts one entry at the end of each section",
                    [&](store::WordFile& file) { add_entries(file, fresh, store::OldClue::fill); });

    if (!before.empty() && !before.back().empty()) {
        const words::Entry& old = before.back().front();
        expected = before;
        expected.back().front().word = "Zébu";
        const auto changed = list_after(bytes, [&](store::WordFile& file) {
            correct_entry(file, {old.word, "Zébu", std::nullopt, old.section});
        });
        std::vector<Entries> found = changed ? sections_in(*changed) : expected;
        // A duplicate with a spelling and a clue of its own stays, and so comes to count.
        std::erase_if(found.back(), [&](const words::Entry& entry) {
            return entry.word != old.word &&
                   text::is_same_entry(entry.word, old.word, list.casing());
        });
        expect(found == expected, "a new spelling changes nothing else");
    }
}

std::multiset<std::string> lines_with_text(const words::WordList& list) {
    std::multiset<std::string> found;
    for (words::LineScanner lines(list.text(), list.casing()); lines.next();) {
        if (!lines.line().text.empty()) {
            found.emplace(lines.line().text);
        }
    }
    return found;
}

void expect_lines_stay_whole(const std::string& bytes, const words::WordList& list) {
    // A line that starts with a BOM would lose it on becoming the first.
    if (list.empty() || list.text().find("\uFEFF") != std::string_view::npos ||
        !text::is_valid_utf8(list.text()) || list.find_section("Zébus") != nullptr) {
        return;
    }
    auto lines = lines_with_text(list);
    const auto sorted = list_after(bytes, [](store::WordFile& file) { sort_entries(file); });
    expect(!sorted || lines_with_text(*sorted) == lines, "a sort keeps every line");
    const auto moved = list_after(bytes, [&](store::WordFile& file) {
        move_entries(file, {list.entry(list.size() / 2)}, "Zébus");
    });
    lines.insert("## Zébus");
    expect(!moved || lines_with_text(*moved) == lines, "a move keeps every line");
    if (!list.sections().empty()) {
        const auto left = list_after(bytes, [&](store::WordFile& file) {
            rename_section(file, list.sections()[0].name, "Zébus");
        });
        expect(!left || entries_in(*left) == entries_in(list), "a rename keeps every entry");
        const auto rest = list_after(
            bytes, [&](store::WordFile& file) { delete_section(file, list.sections()[0].name); });
        expect(!rest || rest->sections().size() + 1 == list.sections().size(),
               "a deletion takes one section");
    }
}

void use_word_file(const std::string& bytes) {
    log::set_level(log::Level::quiet);
    const words::WordList list = load(bytes);

    words::audit(list);
    text::possible_decodings(bytes);
    importer::format_resembled(list);
    expect_edits_keep_the_rest(bytes, list);
    expect_sections_keep_the_rest(bytes, list);
    expect_lines_stay_whole(bytes, list);
    const auto mended = after(bytes, mend);
    expect(agrees(mended, entries_in(list)), "mending keeps every entry");
}

} // namespace
} // namespace hangman::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hangman::fuzz::use_word_file(std::string(hangman::fuzz::as_text(data, size)));
    return 0;
}
