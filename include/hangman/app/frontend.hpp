#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/turn.hpp"
#include "hangman/match/match.hpp"
#include "hangman/os/file.hpp"
#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/progress.hpp"
#include "hangman/profile/summary.hpp"

#include <array>
#include <functional>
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
    std::optional<std::string> theme; ///< The picture to show while the cursor is on it.
};

struct Menu {
    std::string title;
    std::vector<MenuItem> items;
    std::size_t current = 0;
    bool is_top = false; ///< Choosing nothing exits the program, and does not go back.
    bool has_picture = true;
    /// People type the name that they want here, so no letter may act by itself. It moves to a
    /// label or a shortcut, and Enter chooses that.
    bool has_names = false;
    bool has_footer_item = false; ///< The last item is a key in the footer, and has no row.

    [[nodiscard]] std::size_t rows() const { return items.size() - (has_footer_item ? 1 : 0); }
    /// Returns the row whose label is `typed`, or else the first whose label starts with it.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view typed) const;
};

struct TextQuestion {
    std::string prompt;
    std::string current; ///< The text that is to be changed, if any.
    /// Returns what Tab adds to the text before the cursor. It may be empty.
    std::function<std::string(const std::string&)> complete;
    bool takes_list = false; ///< A paste then keeps its line ends and its tabs.
    /// Throws the Error that an answer would meet. A field then stays open, so that a long text can
    /// be mended. A display without a field does not call it. It may be empty.
    std::function<void(const std::string&)> check;
};

/// Where the person is on the Words screen. It lasts from one edit to the next.
struct WordsCursor {
    std::string pattern;
    std::size_t row = 0;
    std::size_t top = 0;                ///< The first row that shows.
    std::optional<words::Entry> target; ///< An entry to move to.
    bool is_read_only = false;          ///< No edit is offered.
};

/// An edit that the person asks for while the list shows.
struct WordsRequest {
    enum class Kind : std::uint8_t {
        add,
        remove,
        edit,
        move,
        new_section,
        rename_section,
        delete_section,
        sort,
        undo
    };

    /// Returns an item for each kind, in their order. `word` is the one under the cursor, or "".
    static Menu menu(const std::string& word);

    Kind kind;
    /// The one under the cursor, if the display has a cursor. A heading has only a section.
    std::optional<words::Entry> entry;
};

/// It counts the words of a list that are due on each of seven days.
struct ComingWeek {
    std::string list; ///< It also names any difficulty that narrows the list.
    game::Day today{};
    std::array<std::size_t, 7> due{}; ///< The first has those that are overdue too.
};

using Stats = std::variant<profile::Summary, profile::Breakdown, profile::Practised, ComingWeek>;

/// A frontend for a person, who may use the menu too. A call that waits for input returns nullopt
/// when the person backs out, and does so at once when the input has ended.
class MenuFrontend : public Frontend {
public:
    virtual std::optional<std::string> ask(const TextQuestion& question) = 0;
    virtual std::optional<std::size_t> choose(const Menu& menu) = 0;
    /// `scope` says whose figures they are, and of what. It may be empty.
    virtual void show_stats(const Stats& stats, const std::string& scope) = 0;
    /// Lets the person read and search the list, until they ask for an edit.
    virtual std::optional<WordsRequest>
    show_words(const std::string& title, const words::WordList& list, WordsCursor& cursor) = 0;
};

} // namespace hangman::app
