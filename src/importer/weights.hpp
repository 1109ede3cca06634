#pragma once

#include <array>

// The one table of weights. Each says how much a sign speaks for a reading, or against it. Unless
// it says otherwise, it is multiplied by the share of the sampled rows that have the sign.
namespace hangman::importer::weight {

/// The best reading is taken only if it is this far ahead of any that has other words.
constexpr double margin = 1.0;
/// It is not taken with a score below this either, however far ahead it is.
constexpr double floor = -6.0;
/// Nor is it if the part of its score that is not about its words' own text is below this.
constexpr double floor_of_shape = -2.5;
constexpr std::size_t entries_for_shape = 20; ///< In a shorter list, one line would decide that.
/// Nor is it below this, unless its header names the words or it meets the next two shares.
constexpr double floor_of_notes = -3.1;
constexpr double words_of_one_kind = 0.7;
constexpr double lines_left_over = 0.05;
constexpr std::size_t entries_for_notes = 7; ///< In a shorter list, one line would decide that.
/// A file of several tables is asked about if those in doubt have more than this share of its rows.
constexpr double rows_in_doubt = 0.15;
/// Two readings have the same words if they share more than this many.
constexpr double words_in_common = 0.95;
/// A reading that is this far behind the best is not offered, unless too few others are.
constexpr double reach = 5.0;

/// A document is asked about if its lists that were left out have this many lines to each entry.
constexpr std::size_t text_left_out = 4;
/// So is one that has more than this many lines of notes to each entry, unless the next share of
/// its entries have as many lines as their neighbour.
constexpr double notes_left_out = 1.25;
constexpr double entries_as_tall = 0.5;

// Even with no rival, a reading is asked about if more than this share of its entries are so.
constexpr double swapped_entries = 0.8; ///< A phrase has one word for its clue.
constexpr double lone_entries = 0.5;    ///< A phrase or a label has a heading to itself.
constexpr double prose_entries = 0.1;   ///< Prose has no clue. This counts only with the next.
constexpr double short_entries = 0.2;   ///< It is one word or two.

/// A line with no clue is refused if it is more unlike the words than this.
constexpr double stray_line = 0.6;
/// Sentences at the ends of a list stand outside it, unless more of its entries than this are so.
constexpr double wordy_entries = 0.2;
/// Examples and lines of grammar are left out if they are more than this share of a document's
/// lines.
constexpr double side_lines = 0.15;
/// Each line of a cell is a word if more than this share of the cells have several words so.
constexpr double stacked_cells = 0.2;
/// A column may name each section only once if it fills less than this share of the rows.
constexpr double sections_stand_once = 0.35;
/// Beside riddles, a column that repeats has their answers only if it has this many different ones.
constexpr std::size_t most_categories = 30;
/// A first row does not stand out as a header if the next does so by this share as much.
constexpr double next_row_stands_out = 0.9;

// The words.
constexpr double word_is_number = -5.0; ///< Here, and for clues, `Week 1` counts as a number.
constexpr double word_is_code = -3.0;
constexpr double code_may_be_formula = 0.6; ///< It is the share of that which does not count.
constexpr double word_is_phrase = -1.7;
constexpr double word_is_sentence = -2.6;
constexpr double word_is_untidy = -3.0; ///< It counts where another column could have them.
constexpr double word_repeats = -4.0;
constexpr double word_is_category = -3.0; ///< It counts from where half of the cells repeat.
constexpr double word_is_missing = -5.5;
constexpr double text_comes_before_words = -1.7;
constexpr double text_comes_before_line = -3.8; ///< It stands for that where words come first.
constexpr double third_column_is_alike = -1.0;  ///< It counts for two such columns at most.
constexpr double several_columns = -1.4;        ///< It does not count for one long row alone.
constexpr double columns_differ = -4.0;
constexpr double columns_share_a_name = 3.0;
constexpr double columns_are_numbered = 3.0;
constexpr double columns_are_lists = 1.0;  ///< They end in different rows, or three are sorted.
constexpr double columns_are_forms = -2.0; ///< They start alike, as the forms of a verb do.
constexpr double columns_pair_off = 1.2;
constexpr double columns_name_sections = 3.0;
constexpr double columns_have_titles = 1.0;

/// What a column's name says for each use. Words are scored by how far their name falls short of
/// the best in the header.
struct ForUse {
    double words;
    double clue;
    double section;
};
/// The rows are in the order of `Role`.
constexpr auto of_name = std::to_array<ForUse>({
    {0.0, 0.0, 0.0},    // unknown
    {5.5, -1.0, -4.0},  // word
    {2.0, 0.0, 0.0},    // label
    {2.8, 2.3, -4.0},   // language
    {-2.0, 4.0, -4.0},  // clue
    {-2.0, 1.2, -4.0},  // example
    {-3.5, -2.5, 5.0},  // section
    {-3.5, -2.5, 0.4},  // grouping
    {-3.5, -2.5, -4.0}, // other
});
constexpr double name_rank = -0.25; ///< It counts once for each name of the role that is better.
constexpr double name_is_partial = 0.6;     ///< It is a factor on what the name says.
constexpr double name_outweighs_text = 0.6; ///< It is a factor on the text of named words.

// The clues. They are chosen once the words are, and no clue scores 0.
constexpr double has_clue = 1.5;
constexpr double clue_is_sparse = -1.4;
/// It is a factor on the score of a column that is not named for clues, and grows as that fills.
constexpr double clue_is_nearly_empty = 0.5;
constexpr double clue_is_number = -2.2;
constexpr double clue_is_code = -2.0;
constexpr double clue_is_reading = -1.0; ///< It counts beside words in another script.
constexpr double clue_is_form = -1.0;    ///< It starts as the word does, or has that in it.
constexpr double clue_is_phrase = 0.5;
constexpr double clue_is_riddle = 2.0;
constexpr double clue_repeats = -1.0;
constexpr double clue_is_second_best = -1.8;  ///< It places such a reading among the offers.
constexpr double clue_follows_example = -0.8; ///< It is a phrase, and may translate that.
constexpr double clue_comes_first = -0.6;
constexpr double text_comes_before_clue = -0.3; ///< It counts once for each such column.
constexpr double most_columns_between = 3.0;    ///< It counts for no more, and a gap for as many.

// The column of sections. No such column scores 0.
constexpr double has_section = -2.0;
constexpr double section_repeats = 2.6; ///< It counts in full once half of the cells repeat.
constexpr double section_is_constant = -2.0;
constexpr double section_is_no_name = -3.0;
constexpr double section_is_sparse = -3.0;
constexpr double section_is_tag = -5.0;
constexpr double section_is_numbered = 3.0;
constexpr double section_has_capital = 0.3;

// The header. Each counts once, unless it is a share of the header's cells.
constexpr double has_header = -2.4;
constexpr double header_is_marked = 3.6;
constexpr double header_is_item = -4.0; ///< It has a number or a bullet, or stands below one.
constexpr double header_names_words = 2.2;
constexpr double header_names_clues = 1.5;
constexpr double header_names_language = 0.8;
constexpr double header_names_two_things = 1.5;
constexpr double header_names_sections = 3.0;
constexpr double header_says_one_thing_twice = -5.0;
constexpr double header_has_name_by_chance = -1.8;
constexpr double header_cell_is_known = 1.5;
constexpr double header_cell_is_phrase = -4.5;
constexpr double header_cell_is_number = -4.0;
constexpr double header_counts_columns = 6.0;
constexpr double header_breaks_order = 1.6;
constexpr double header_over_numbers = 3.4;
constexpr double header_over_blanks = 3.4;
constexpr double header_cell_stands_out = 1.3; ///< It counts once for each of three cells at most.
constexpr double rows_below_are_names = -7.0;
constexpr double header_of_plain_list = -3.5;

// Each row that is skipped as a title.
constexpr double has_title = -2.2;
constexpr double title_is_narrow = 1.0;
constexpr double title_alone_lacks_clue = 0.5;
constexpr double title_is_over_header = 1.2;
constexpr double title_is_over_heading = 2.3;
constexpr double full_row_is_over_header = -4.0;
constexpr double title_is_set_apart = 1.05;
constexpr double title_is_apart_and_unlike = 1.3; ///< It lacks a clue, or is a phrase above words.
constexpr double title_stands_out = 1.0;
constexpr double title_mentions_words = 2.7;
constexpr double title_counts_rows = 3.0; ///< It is the number of the rows below it.

// The rows of one style, which are headings if they score above 0.
constexpr double heading_is_plain = -3.0;
constexpr double heading_is_marked = 2.5;
constexpr double heading_has_form = 0.5;
constexpr double heading_opens_list = 1.5;  ///< It counts against those that don't.
constexpr double heading_comes_late = -3.8; ///< It counts in full if the first is 60 rows down.
constexpr double heading_stands_out = 2.5;
constexpr double heading_opens_block = 1.0;
/// It opens a block, has capitals that entries lack, and lacks their clue or mentions words.
constexpr double heading_is_evident = 5.0;
constexpr double heading_is_in_order = -4.0; ///< It sorts between the entries on either side.
constexpr double heading_is_caption = -6.0;  ///< It stands between a real heading and the items.
constexpr double heading_is_alone = -3.2;
constexpr double heading_has_no_entries = -16.0;

// One table of several is left out if its words score below this, with the two signs after it.
constexpr double table_is_left_out = -4.6;
/// It counts once if that names its words, and once if it is twenty times as long.
constexpr double other_table_is_likelier = -3.3;
constexpr double table_named_as_notes = -5.0;

// The way in which a text is split.
constexpr double word_is_unsplit = -5.0;
constexpr double clue_is_untidy = -3.5;
constexpr double scripts_are_mixed = -5.0; ///< The share is that of the rarer.
constexpr double line_is_misfit = -4.0;
constexpr double line_is_confirmed = 2.5;
constexpr double section_is_tiny = -3.0;   ///< It has one word or two.
constexpr double sections_are_many = -4.0; ///< It counts in full for a thousand.
constexpr double splits_lines = -1.6;      ///< It is divided by the number of lines.
constexpr double way_is_word_file = 2.0;   ///< Most lines have the one bar that it has.
constexpr double way_is_less_common = -0.5;
constexpr double way_is_rare = -2.2;
constexpr double way_belies_ending = -4.5;

} // namespace hangman::importer::weight
