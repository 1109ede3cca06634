#pragma once

#include "hangman/profile/history.hpp"
#include "hangman/profile/list_progress.hpp"
#include "hangman/profile/settings_file.hpp"

namespace hangman::profile {

/// What a player has stored in one folder. Nothing is read until it is asked for.
class Profile {
public:
    explicit Profile(const os::Path& folder) : folder_(folder), history_(folder) {}

    History& history() { return history_; }
    [[nodiscard]] ListProgress progress(const store::ListId& list) const { return {folder_, list}; }
    [[nodiscard]] SettingsFile settings() const { return SettingsFile(folder_); }

    void rename_list(const store::ListId& from, const store::ListId& to) const {
        progress(from).move_to(progress(to));
        settings().rename_list(from.key, to.key);
        history_.rename_list(from.key, to.key);
    }

private:
    os::Path folder_;
    History history_;
};

} // namespace hangman::profile
