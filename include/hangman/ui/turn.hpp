#pragma once

#include "hangman/app/scene.hpp"
#include "hangman/ui/styled.hpp"
#include "hangman/ui/theme.hpp"

// A scene as lines that are printed one after another.
namespace hangman::ui {

Lines drawn_turn(const app::Scene& scene, const Theme& theme, const Appearance& appearance);

/// Whole sentences and no art, for a screen reader.
Lines spoken_turn(const app::Scene& scene);

} // namespace hangman::ui
