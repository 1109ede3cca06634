#pragma once

#include "hangman/app/scene.hpp"
#include "hangman/profile/summary.hpp"
#include "hangman/words/word_list.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hangman::app {

struct MenuItem {
    std::string label;
    std::string detail;
};

struct Menu {
    std::string title;
    std::vector<MenuItem> items;
    std::size_t current = 0;
    std::string way_out = "Back"; ///< The label for choosing nothing.
};

enum class Echo : std::uint8_t { shown, hidden };

/// How the game and the menu meet a person. A call that waits for input gives nothing, or false,
/// when the person leaves; once the input has ended, every such call does so at once. Text may be
/// the user's own: a face escapes it.
class Face {
public:
    Face() = default;
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    virtual ~Face() = default;

    /// Tells the person something, along with whatever comes next.
    virtual void say(const Note& note) = 0;
    /// The last words of a game, which must still be there after the program ends.
    virtual void conclude(const Notes& notes) = 0;

    /// A line on how to type guesses in this face.
    virtual void explain_guessing() = 0;
    virtual void show(const Scene& scene) = 0;
    /// A move for the scene that is showing.
    virtual std::optional<std::string> read_move() = 0;
    /// Lets the person see a finished round before the next one starts unasked.
    virtual bool pause() = 0;

    /// Asks beside the scene that is showing. Enter means yes.
    virtual bool confirm(const std::string& question) = 0;
    virtual std::optional<std::string> ask(const std::string& question, Echo echo) = 0;
    virtual std::optional<std::size_t> choose(const Menu& menu) = 0;

    virtual void show_page(const std::string& title, const std::vector<std::string>& text) = 0;
    virtual void show_stats(const profile::Summary& summary) = 0;
    virtual void browse(const std::string& title, const words::WordList& list) = 0;

    /// Nothing, for a face with no pictures.
    [[nodiscard]] virtual std::optional<std::string> theme_name() const = 0;
    virtual void choose_theme() = 0;
};

} // namespace hangman::app
