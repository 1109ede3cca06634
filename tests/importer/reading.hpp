#pragma once

#include "hangman/importer/importer.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <string>

namespace hangman::test {

inline importer::Reading reading_of(const Path& name, std::string_view bytes,
                                    const importer::ImportOptions& options = {}) {
    return importer::import_bytes(bytes, name, options);
}

/// The entries of a file with this name and these bytes, as `cat=a pet/[Birds]emu`.
inline std::string imported(const Path& name, std::string_view bytes,
                            const importer::ImportOptions& options = {}) {
    std::string all;
    const importer::Reading reading = reading_of(name, bytes, options);
    std::string section;
    for (std::size_t i = 0; i < reading.entries.size(); ++i) {
        const words::Entry entry = words::copy_of(reading.entries[i]);
        all += all.empty() ? "" : "/";
        all += entry.section == section ? "" : '[' + (section = entry.section) + ']';
        all += entry.word + (entry.clue.empty() ? "" : "=") + entry.clue;
    }
    return all;
}

/// The message of the `Failure` that stops the import, or what was imported if none does.
template <typename Failure = os::Unreadable>
std::string refusal(const Path& name, std::string_view bytes,
                    const importer::ImportOptions& options = {}) {
    try {
        return "imported " + imported(name, bytes, options);
    } catch (const Failure& failure) {
        return failure.what();
    }
}

inline std::string question(const Path& name, std::string_view bytes,
                            const importer::ImportOptions& options = {}) {
    return refusal<importer::Ambiguous>(name, bytes, options);
}

/// Equals any text that holds `part`, so that a failed check shows both.
struct Holding {
    std::string_view part;

    friend bool operator==(const std::string& text, const Holding& holding) {
        return contains(text, holding.part);
    }
    friend doctest::String toString(const Holding& holding) {
        return std::string(holding.part).c_str();
    }
};

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    for (; times > 0; --times) {
        whole += text;
    }
    return whole;
}

/// Returns `cataa` for 0, `catba` for 1, and so on.
inline std::string distinct_word(std::size_t number) {
    std::string word = "cat";
    for (; number > 0 || word.size() < 5; number /= 26) {
        word += static_cast<char>('a' + number % 26);
    }
    return word;
}

/// Returns the first of those, each with `after` behind it.
inline std::string distinct_words(std::size_t count, std::string_view after) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) {
        all.append(distinct_word(i)).append(after);
    }
    return all;
}

} // namespace hangman::test
