#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/frontend.hpp"
#include "hangman/cli/options.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/profile/profile.hpp"
#include "hangman/ui/report.hpp"

#include <memory>
#include <stdexcept>

namespace hangman::cli {

class UsageError : public std::runtime_error {
    using runtime_error::runtime_error;
};

/// What a command runs with. The dispatcher builds it once, and nothing below that reads the
/// environment.
class Context {
public:
    explicit Context(const Options& typed) : Context(typed, os::home_folder()) {}

    /// Throws UsageError if `--words` can't name a list.
    [[nodiscard]] const app::Config& config() const;
    [[nodiscard]] const store::WordStore& store() const { return config().store; }
    /// Returns the one section that an edit names. Throws UsageError if that is blank.
    [[nodiscard]] store::Scope section() const;
    /// Returns the frontend that the config and the terminal call for.
    [[nodiscard]] std::unique_ptr<app::MenuFrontend> open_frontend() const;
    /// Prints it for the eye or for a screen reader.
    void print(const ui::Report& figures) const;

    const Options options;
    const ui::Appearance appearance;
    const os::Clock clock = os::local_time;
    profile::Profile profile;

private:
    Context(const Options& typed, const os::Path& home);

    const app::Config config_;
};

/// Prints what an edit did, unless `--quiet` was given.
void report(const std::string& line);

} // namespace hangman::cli
