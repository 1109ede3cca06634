#pragma once

#include "hangman/ui/styled.hpp"

#include <string>
#include <vector>

namespace hangman::ui {

struct Bar {
    std::string label;
    double length; ///< On any scale: the longest fills the chart.
    std::string figure;
    Colour colour = Colour::green;
};

/// A row a bar. For a screen reader, only the labels and figures.
Lines bar_chart(const std::vector<Bar>& bars, const Appearance& appearance);

} // namespace hangman::ui
