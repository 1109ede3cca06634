#pragma once

#include "importer/lines.hpp"

// Splits a run, which is many words on one line: `red, green, sky blue`.
namespace hangman::importer {

/// Returns the parts between the signs that are not empty, trimmed and without their quotes.
LineViews split_run(std::string_view line, std::u32string_view signs);
constexpr std::u32string_view run_commas = U",;\t、，،";
constexpr std::u32string_view run_spaces = U",;\t、，، \u00A0\u3000";

/// Adds each word of a line such as `Colours: red, green`, under its label if it has one.
struct RunSplitter {
    /// `lines` is a sample of those that it will be given.
    RunSplitter(std::u32string_view split_at, const LineViews& lines);

    void add(Tables& tables, std::size_t number, std::string_view line);

    std::u32string_view signs;
    /// A line of one phrase and a comma is then a greeting, and no run.
    bool has_long_runs = false;
    /// With none, even a few words below a heading are a run, as one phrase seldom fills a section.
    bool has_sayings = false;
    /// Among runs in small letters, a line with a capital and so few words is not split at spaces.
    std::size_t longest_caption = 0;
    std::size_t last_size = 0; ///< Lines that all have as many words are the rows of a table.
    bool runs_on = false;      ///< The last line ended in a comma.
    /// These lines, since the last run, would each be a heading or a title above the next.
    std::vector<std::size_t> captions;

private:
    /// Judges a run that is about to join the table. `has_label` says that its own line had a
    /// heading.
    LineFit fit_below(const Table& table, bool has_label, std::string_view line,
                      const LineViews& pieces);
    /// A caption counts straight above its run, or as the title above the first heading.
    void set_captions_aside(Table& table);
};

/// Returns those of `run_commas` and `run_spaces` that cut the lines into many pieces.
std::vector<std::u32string_view> run_signs_for(const LineViews& lines);

} // namespace hangman::importer
