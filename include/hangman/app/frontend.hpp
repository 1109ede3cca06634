#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/turn.hpp"
#include "hangman/match/match.hpp"
#include "hangman/os/file.hpp"
#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/summary.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hangman::app {

/// Shows a match, and turns input into its actions. Text may be the user's own, so a frontend
/// escapes it.
class Frontend {
public:
    Frontend() = default;
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;
    virtual ~Frontend() = default;

    /// Tells the person something, along with whatever comes next.
    virtual void say(const Message& message) = 0;
    /// Says which list a game is on, if the frontend has no other way to show it.
    virtual void announce_list(const Message& message) { say(message); }
    /// Lets the frontend call the files in this folder by their names alone.
    virtual void shorten_paths_in(const os::Path& /*folder*/) {}
    /// Says how to type guesses, if the frontend has no other way to show it.
    virtual void explain_guessing() {}
    /// Follows the config's theme and animation from now on.
    virtual void set_display(const Config& /*config*/) {}
    /// Passes on the picture that a list asks for, or "". It counts unless the person chose one.
    virtual void suggest_theme(const std::string& /*name*/) {}
    virtual void show(const Turn& turn) = 0;
    /// Waits for an answer to the turn that is showing. Returns Leave once the input has ended.
    virtual match::Action read_action(const match::Match& match) = 0;
};

struct MenuItem {
    std::string label;
    std::string detail;
    char shortcut = 0; ///< A letter that chooses it on the full screen, in place of its number.
    std::vector<std::string> preview; ///< Lines that show what choosing it would give.
};

struct Menu {
    std::string title;
    std::vector<MenuItem> items;
    std::size_t current = 0;
    bool is_top = false; ///< Choosing nothing exits the program, and does not go back.
    bool has_picture = true;
};

/// Where the person is on the Words screen. It lasts from one edit to the next.
struct WordsCursor {
    std::string pattern;
    std::size_t row = 0;
    std::size_t top = 0;                ///< The first row that shows.
    std::optional<words::Entry> target; ///< An entry to move to.
};

struct WordsRequest {
    enum class Kind : std::uint8_t { leave, actions, add, remove, undo };

    Kind kind = Kind::leave;
    words::Entry entry; ///< The one under the cursor. A heading has only a section.
};

using Stats = std::variant<profile::Summary, profile::Breakdown>;

/// A frontend for a person, who may use the menu too. A call that waits for input returns nullopt
/// when the person backs out, and does so at once when the input has ended.
class MenuFrontend : public Frontend {
public:
    virtual std::optional<std::string> ask(const std::string& question) = 0;
    /// Asks for a new version of `current`.
    virtual std::optional<std::string> ask_to_change(const std::string& question,
                                                     const std::string& current) = 0;
    virtual std::optional<std::size_t> choose(const Menu& menu) = 0;
    virtual void show_stats(const Stats& stats) = 0;

    /// Without a Words screen, `show_words` only lets the person read and search.
    [[nodiscard]] virtual bool has_words_screen() const { return false; }
    virtual WordsRequest show_words(const std::string& title, const words::WordList& list,
                                    WordsCursor& cursor) = 0;

    /// Returns nullopt if the frontend has no pictures.
    [[nodiscard]] virtual std::optional<std::string> theme_name() const { return std::nullopt; }
    /// `chosen` is nullopt while the list decides.
    virtual void choose_theme(std::optional<std::string>& /*chosen*/) {}
};

} // namespace hangman::app
