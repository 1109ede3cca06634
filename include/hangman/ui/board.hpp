#pragma once

#include "hangman/app/scene.hpp"
#include "hangman/ui/styled.hpp"

// The parts of a scene that line mode and the full screen share.
namespace hangman::ui {

/// `C _ T S`, wrapped between words. If the scene asks a question, each row has its cells' numbers
/// under it.
Lines board_lines(const app::Scene& scene, std::size_t columns);

/// `Lives: 4 of 6`, with hearts where symbols are allowed.
Line lives_line(const app::Scene& scene, const Appearance& appearance);

/// `Found: 2 of 4 letters`.
Line found_line(const app::Scene& scene);

Line right_line(const app::Scene& scene);
Line wrong_line(const app::Scene& scene);

/// Empty until the clue is given.
Lines clue_lines(const app::Scene& scene);

} // namespace hangman::ui
