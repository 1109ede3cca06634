#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/app/frontend.hpp"
#include "hangman/cli/options.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/ui/report.hpp"

#include <memory>
#include <stdexcept>

namespace hangman::cli {

enum class Exit : std::uint8_t { done = 0, failed = 1, usage = 2 };

class UsageError : public std::runtime_error {
    using runtime_error::runtime_error;
};

/// What a command runs with. The dispatcher builds it once, and nothing below that reads the
/// environment.
class Context {
public:
    /// It also sets the language.
    explicit Context(const Options& typed);

    /// Throws UsageError if `--words` can't name a list.
    [[nodiscard]] const app::Config& config() const;
    [[nodiscard]] const store::WordStore& store() const { return config().store; }
    void use(store::WordStore store) { config_.store = std::move(store); }
    /// Returns an editor of the list, which prints its reports.
    [[nodiscard]] app::ListEditor editor() const;
    /// Returns the name of the player, if one was given. Throws UsageError if it can't be a name.
    [[nodiscard]] const std::optional<std::string>& player() const;
    /// Returns the config for a game or the menu. Throws UsageError for a bad player or theme.
    [[nodiscard]] app::Config game_config() const;
    [[nodiscard]] const os::Path& home() const { return config_.store.location().home; }
    /// Returns the one section that an edit names. Throws UsageError if that is blank.
    [[nodiscard]] store::Scope section() const;
    /// Returns the frontend that the config and the terminal call for.
    [[nodiscard]] std::unique_ptr<app::MenuFrontend> open_frontend() const;
    /// Prints it for the eye or for a screen reader.
    void print(const ui::Report& figures) const;

    const Options options;
    const ui::Appearance appearance;
    const os::Clock clock = os::local_time;
    /// A command sets it to fail with no message, as `check` does when it has listed faults.
    Exit outcome = Exit::done;

private:
    app::Config config_;
};

/// Prints what an edit did, unless `--quiet` was given.
void report(const std::string& line);

} // namespace hangman::cli
