#pragma once

#include "hangman/app/turn.hpp"
#include "hangman/match/match.hpp"
#include "hangman/profile/summary.hpp"

#include <optional>
#include <string>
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
    /// Says how to type guesses, if the frontend has no other way to show it.
    virtual void explain_guessing() {}
    virtual void show(const Turn& turn) = 0;
    /// Waits for an answer to the turn that is showing. Returns Leave once the input has ended.
    virtual match::Action read_action(const match::Match& match) = 0;
};

struct MenuItem {
    std::string label;
    std::string detail;
};

struct Menu {
    std::string title;
    std::vector<MenuItem> items;
    std::size_t current = 0;
    bool is_top = false; ///< Choosing nothing exits the program, and does not go back.
};

/// A frontend for a person, who may use the menu too. A call that waits for input returns nullopt
/// when the person backs out, and does so at once when the input has ended.
class MenuFrontend : public Frontend {
public:
    virtual std::optional<std::string> ask(const std::string& question) = 0;
    virtual std::optional<std::size_t> choose(const Menu& menu) = 0;
    virtual void show_stats(const profile::Summary& summary) = 0;
    virtual void browse(const std::string& title, const words::WordList& list) = 0;

    /// Returns nullopt if the frontend has no pictures.
    [[nodiscard]] virtual std::optional<std::string> theme_name() const { return std::nullopt; }
    virtual void choose_theme() {}
};

} // namespace hangman::app
