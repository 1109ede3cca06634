#include "hangman/ui/chart.hpp"

#include "hangman/text/display.hpp"

#include <algorithm>
#include <cmath>

namespace hangman::ui {

Lines bar_chart(const std::vector<Bar>& bars, const Appearance& appearance) {
    std::size_t label_width = 0;
    std::size_t figure_width = 0;
    double longest = 0;
    for (const Bar& bar : bars) {
        label_width = std::max(label_width, text::width(bar.label));
        figure_width = std::max(figure_width, text::width(bar.figure));
        longest = std::max(longest, bar.length);
    }
    const std::size_t text_width = label_width + figure_width + 4;
    const std::size_t room =
        std::clamp(appearance.columns.value_or(80), text_width + 4, text_width + 40) - text_width;

    Lines lines;
    for (const Bar& bar : bars) {
        if (appearance.is_spoken) {
            lines.emplace_back(bar.label + ": " + bar.figure + ".");
            continue;
        }
        Line& line = lines.emplace_back("  " + text::pad(bar.label, label_width + 1));
        const double blocks = longest > 0 ? bar.length / longest * static_cast<double>(room) : 0;
        for (int block = 0; block < static_cast<int>(std::ceil(blocks)); ++block) {
            line.add(appearance.has_symbols ? "▇" : "#", {bar.colour});
        }
        line.add(blocks > 0 ? " " : "").add(bar.figure);
    }
    return lines;
}

} // namespace hangman::ui
