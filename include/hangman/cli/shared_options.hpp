#pragma once

#include "hangman/app/face.hpp"
#include "hangman/cli/command.hpp"
#include "hangman/store/word_store.hpp"
#include "hangman/ui/appearance.hpp"

#include <memory>
#include <string_view>
#include <vector>

// The options that several commands take, and what they lead to.
namespace hangman::cli {

/// Those of every command.
std::vector<Option> global_options();
/// Those of `play` and the menu.
std::vector<Option> display_options();
Option screen_reader_option();
Option strict_accents_option();

store::WordStore open_store(const Arguments& arguments);
text::Accents accents_of(const Arguments& arguments);
int lives_of(const Arguments& arguments);
ui::Appearance appearance_of(const Arguments& arguments);

/// The face that the options and the terminal call for. Signals end its input from here on.
std::unique_ptr<app::Face> open_face(const Arguments& arguments);

/// Prints what an edit did, unless `--quiet`.
void confirm(std::string_view line);

} // namespace hangman::cli
