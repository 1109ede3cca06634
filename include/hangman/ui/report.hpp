#pragma once

#include "hangman/ui/styled.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hangman::ui {

struct ReportRow {
    std::string label;
    std::string figure;
    std::optional<double> bar; ///< Any scale will do, as the longest bar fills the chart.
    Colour colour = Colour::green;
    std::optional<std::string> spoken_figure; ///< It names the unit that a chart leaves out.
    std::string detail; ///< In a table, it has a line of its own under the row.
};

/// A section has some text, and then a table or a bar chart. Any part may be empty.
struct ReportSection {
    Lines text;
    std::string heading;
    std::vector<ReportRow> rows;
    std::string columns; ///< It stands over a table's figures, and is not spoken.
};

/// A Report holds figures, which each frontend lays out in its own way.
using Report = std::vector<ReportSection>;

Lines draw_report(const Report& report, const Appearance& appearance);
/// Makes a sentence of each row, for a screen reader.
Lines speak_report(const Report& report);

} // namespace hangman::ui
