#include "hangman/ui/report.hpp"

#include "hangman/text/display.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace hangman::ui {
namespace {

std::size_t widest_in(const std::vector<ReportRow>& rows, std::string ReportRow::*cell) {
    const auto width_of = [&](const ReportRow& row) { return text::width(row.*cell); };
    return std::ranges::max(std::views::transform(rows, width_of));
}

void draw_table(Lines& lines, const std::vector<ReportRow>& rows, const std::string& columns,
                const Appearance& appearance) {
    auto label_width = std::clamp<std::size_t>(widest_in(rows, &ReportRow::label), 8, 24);
    const auto figure_width = std::max(widest_in(rows, &ReportRow::figure), text::width(columns));
    const std::size_t room = appearance.columns.value_or(SIZE_MAX);
    const bool keeps_columns = appearance.columns && !columns.empty() && figure_width + 4 <= room;
    if (keeps_columns) {
        label_width = std::min(label_width, room - figure_width - 4);
    }
    if (!columns.empty()) {
        lines.push_back(Line().pad_to(label_width + 4).add(columns, bold));
    }
    for (const ReportRow& row : rows) {
        lines.emplace_back("  " + row.label);
        if (keeps_columns && text::width(row.label) > label_width) {
            lines.emplace_back(); // The figures go below, and so stay under their headings.
        }
        lines.back().pad_to(label_width + 2).add("  " + row.figure);
        if (!row.detail.empty()) {
            lines.emplace_back("    " + row.detail, Style{Colour::magenta});
        }
    }
}

void draw_chart(Lines& lines, const std::vector<ReportRow>& rows, const Appearance& appearance) {
    const std::size_t label_width = widest_in(rows, &ReportRow::label);
    const std::size_t text_width = label_width + widest_in(rows, &ReportRow::figure) + 4;
    const std::size_t room =
        std::clamp(appearance.columns.value_or(80), text_width + 4, text_width + 40) - text_width;
    const double longest = *std::ranges::max(rows, {}, &ReportRow::bar).bar;
    for (const ReportRow& row : rows) {
        Line& line = lines.emplace_back("  " + text::pad(row.label, label_width + 1));
        const double blocks = longest > 0 ? *row.bar / longest * static_cast<double>(room) : 0;
        for (int block = 0; block < static_cast<int>(std::ceil(blocks)); ++block) {
            line.add(appearance.has_symbols ? "▇" : "#", {row.colour});
        }
        line.add(blocks > 0 ? " " : "").add(row.figure);
    }
}

} // namespace

Lines draw_report(const Report& report, const Appearance& appearance) {
    Lines lines;
    for (const auto& [text, heading, rows, columns] : report) {
        append(lines, text);
        if (!rows.empty()) {
            append(lines, heading.empty() ? Lines{} : Lines{Line(), Line(heading, accent)});
            rows.front().bar ? draw_chart(lines, rows, appearance)
                             : draw_table(lines, rows, columns, appearance);
        }
    }
    return lines;
}

Lines speak_report(const Report& report) {
    Lines lines;
    for (const auto& [text, heading, rows, columns] : report) {
        append(lines, text);
        if (!rows.empty() && !heading.empty()) {
            append(lines, {Line(), Line(heading, accent).add(":")});
        }
        for (const ReportRow& row : rows) {
            lines.emplace_back(row.label + ": " + row.spoken_figure.value_or(row.figure) + "." +
                               (row.detail.empty() ? "" : " " + row.detail + "."));
        }
    }
    return lines;
}

} // namespace hangman::ui
