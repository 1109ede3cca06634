#pragma once

#include "hangman/game/schedule.hpp"
#include "hangman/profile/stored_file.hpp"

namespace hangman::profile {

/// One player's cards for one list. docs/history.md has the format.
class PracticeFile {
public:
    explicit PracticeFile(os::Path path);

    [[nodiscard]] const os::Path& path() const { return file_.path(); }
    [[nodiscard]] game::Cards load() const;
    /// Moves the word's stored card, which another game may have moved since this one started.
    void grade(const std::string& word, game::Grade grade, game::Day today) const;
    /// The old spelling keeps its card too, for an undo and for other sections.
    void copy_card(const std::string& from, const std::string& to) const;

private:
    StoredFile file_;
};

/// Returns nullopt if the file is sound, and otherwise a file of its sound lines.
std::optional<std::string> salvage_practice(const std::string& bytes);

} // namespace hangman::profile
