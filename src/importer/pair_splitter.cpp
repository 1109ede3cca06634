#include "importer/pair_splitter.hpp"

#include "hangman/text/utf8.hpp"
#include "importer/column_names.hpp"
#include "importer/frame.hpp"
#include "importer/headings.hpp"
#include "importer/separable_verbs.hpp"

namespace hangman::importer {
namespace {

using words::Joiner;

/// Returns the runs of signs that stand between words, but for those that a word or sentence has.
/// A full-width space is such a sign, as is a full stop between spaces. The dot inside `auf·stehen`
/// is none.
std::set<std::string_view> signs_in(std::string_view line) {
    std::set<std::string_view> signs;
    if (holds(line, " . ") && !holds(line, " . . ")) {
        signs.emplace(" . ");
    }
    const char* start = nullptr;
    for (std::string_view rest = line.substr(0, 400); !rest.empty();) {
        const char* at = rest.data();
        const char32_t character = text::next_char(rest);
        const bool is_sign = !text::is_cell(character) && !text::is_mark(character) &&
                             (!text::is_space(character) || character == U'\u3000') &&
                             !text::is_apostrophe(character) && character != text::bad_byte &&
                             (character != U'·' || !starts_with_verb(rest)) &&
                             std::u32string_view(U"\"“”„«»()[]（）.!?¿¡。").find(character) ==
                                 std::u32string_view::npos;
        if (!is_sign && start != nullptr && start != line.data()) {
            signs.emplace(start, at);
        }
        start = !is_sign ? nullptr : start == nullptr ? at : start;
    }
    return signs;
}

bool is_between_spaces(std::string_view sign) {
    return sign.starts_with(' ') && sign.ends_with(' ');
}

/// Splits at the first place where the line has the sign just as it is written.
std::optional<words::Pair> split_around(std::string_view line, std::string_view sign) {
    const std::size_t at = sign.empty() ? line.size() : line.find(sign);
    return at < line.size() ? std::optional(words::Pair{text::trim(line.substr(0, at)),
                                                        text::trim(line.substr(at + sign.size()))})
                            : std::nullopt;
}

/// Whether the line with this number is the table's first, or follows an empty one.
bool starts_block(const Table& table, std::size_t number) {
    return table.rows() == 0 || number > table.line(table.rows() - 1) + 1;
}

} // namespace

PairSplitter::PairSplitter(const LineViews& lines, std::string separator)
    : separator_(std::move(separator)), marked_(share_of(lines, has_marker)) {
    // `1st` and `2nd` count up too, but are whole words.
    is_counted_ =
        share_of(lines, [before = std::optional<std::size_t>()](std::string_view line) mutable {
            const std::string_view digits = leading_digits(line);
            const auto number = whole_number(digits);
            return std::exchange(before, number).value_or(SIZE_MAX) < number &&
                   !after_marker(line) && line.find(' ') != digits.size() + 2 &&
                   !starts_with_year(line);
        }) > 0.5;
    find_joiner(lines);

    constexpr std::size_t most_fields = 8;
    std::set<std::string_view> seen;
    std::vector<std::size_t> widths;
    std::size_t marked_pairs = 0;
    for (const std::string_view line : lines) {
        if (const auto pair = split(line)) {
            if (!seen.insert(pair->word).second) {
                labels_.emplace(pair->word);
            }
            widths.push_back(fields_of(*pair, most_fields).size());
            marked_pairs += has_marker(line) ? 1U : 0U;
        }
    }
    has_notes_ = marked_ < 0.7 && share(marked_pairs, lines.size()) > 0.15;
    std::ranges::sort(widths);
    fields_ = widths.size() > 1 ? widths[widths.size() / 4] : 1;
}

void PairSplitter::find_joiner(const LineViews& lines) {
    std::map<Joiner, std::size_t> counts;
    std::map<std::string, std::size_t> uses;
    for (const std::string_view line : is_usual() ? lines : LineViews()) {
        auto pair = words::split_pair(item_of(line));
        pair = pair ? pair : words::split_pair(item_of(line), Joiner::change_of_case);
        if (pair && ++counts[pair->joiner] >= counts[joiner_]) {
            const std::string sign(pair->joiner == Joiner::wide_gap ? "  " : pair->sign());
            example_ = ++uses[sign] >= uses[example_] || joiner_ != pair->joiner ? sign : example_;
            joiner_ = pair->joiner;
        }
    }
    has_colons_ = holds(separator_, ":") || is_most(counts[Joiner::colon], lines.size());
}

std::vector<PairSplitter> PairSplitter::all_for(const LineViews& lines, std::string_view excluded) {
    std::vector<PairSplitter> all{{lines, ""}};
    const double usual =
        share_of(lines, [&](std::string_view line) { return all[0].split(line).has_value(); });
    std::map<std::string_view, std::size_t> counts;
    for (const std::string_view line : lines) {
        std::ranges::for_each(signs_in(all[0].item_of(line)),
                              [&](std::string_view sign) { ++counts[sign]; });
    }
    for (const auto& [sign, count] : counts) {
        if (count > 1 && share(count, lines.size()) > 0.7 && !holds_any_of(sign, excluded) &&
            (usual <= 0.7 || (!holds(all[0].sign(), sign) && all[0].joiner_ != Joiner::label)) &&
            all.size() < 4) {
            all.emplace_back(lines, std::string(sign));
        }
    }
    if (usual < 0.3) {
        all.erase(all.begin());
    }
    return all;
}

std::string_view PairSplitter::item_of(std::string_view line) const {
    if (const auto item = after_marker(line); item || !is_counted_) {
        return item.value_or(line);
    }
    line.remove_prefix(leading_digits(line).size());
    return line.substr(std::min(line.find_first_not_of(" \t-:,;=|"), line.size()));
}

LineViews PairSplitter::fields_of(const words::Pair& pair, std::size_t most) const {
    LineViews fields;
    std::string_view meaning = pair.meaning;
    // One line may have a longer dash than the others, or other spaces around it.
    const std::string_view own =
        is_usual() && !meaning.empty() && pair.joiner == joiner_ ? pair.sign() : sign();
    const std::string_view gap = has_gaps()                ? std::string_view(sign())
                                 : text::trim(own).empty() ? ""
                                                           : own;
    for (std::size_t end = 0;
         fields.size() + 1 < most && !gap.empty() && (end = meaning.find(gap)) < meaning.size();) {
        fields.push_back(meaning.substr(0, end));
        meaning = meaning.substr(end + gap.size());
        meaning = has_gaps() ? text::trim(meaning) : meaning;
    }
    fields.push_back(meaning);
    return fields;
}

std::optional<words::Pair> PairSplitter::split_before_final_sign(std::string_view line) const {
    const std::size_t space = line.rfind(' ');
    const std::string_view last = line.substr(space + 1);
    const bool is_sign =
        last == text::trim(sign()) || (joiner_ == Joiner::dash && is_placeholder(last));
    return is_sign && space < line.size() && sign().starts_with(' ')
               ? std::optional(words::Pair{line.substr(0, space)})
               : std::nullopt;
}

std::optional<words::Pair> PairSplitter::split_at_usual_sign(std::string_view line) const {
    const auto pair = words::split_pair(line, joiner_);
    if (!pair) {
        const auto other = words::split_pair(line);
        return other && (other->joiner <= Joiner::colon || joiner_ > Joiner::colon) ? other
                                                                                    : std::nullopt;
    }
    // Where the list's dash has a space on each side, a hyphen that lacks one belongs to the word
    // if that dash is longer or comes next. `Vor- und Nachname – full name` is one such line, and
    // `meist- - most` another.
    const bool is_in_word = joiner_ == Joiner::dash && is_between_spaces(example_) &&
                            text::trim(pair->sign()) == "-" && !is_between_spaces(pair->sign()) &&
                            (example_ != " - " || pair->meaning.starts_with("- "));
    return is_in_word ? split_around(line, example_).value_or(*pair) : pair;
}

std::optional<words::Pair> PairSplitter::split(std::string_view line) const {
    // Only in a list with colons may `Teacher: ...` be a word and its clue.
    if (is_form_line(line) && (!has_colons_ || matches(line, ": *_"_regex) ||
                               (line.starts_with("Directions") && mentions(line, Role::word)))) {
        return std::nullopt;
    }
    line = item_of(line);
    // Unusual signs do not stand for each other, as `der/die Arme ~ poor` shows.
    auto pair =
        split_around(line, joiner_ == Joiner::other_sign ? text::trim(example_) : separator_);
    if (!pair && is_usual()) {
        pair = split_at_usual_sign(line);
    } else if (!pair && words::split_pair("a" + separator_ + "b", Joiner::dash)) {
        pair = words::split_pair(line, Joiner::dash); // Word lengthens some dashes as one types.
    }
    // In `file n. 文件`, the meaning starts with its part of speech, before the script changes.
    if (const auto labelled = pair && pair->joiner == Joiner::change_of_script
                                  ? words::split_pair(line, Joiner::label)
                                  : std::nullopt) {
        pair = labelled->word.size() < pair->word.size() ? labelled : pair;
    }
    // A note just before a tab is the word's, as it is in a table.
    if (pair && pair->joiner >= Joiner::label &&
        matches(pair->meaning, R"(^(?:\(|（)[^()\t]*?(?:\)|）)["]? *+\t)"_regex)) {
        pair = split_around(line, "\t");
    }
    pair = pair ? pair : split_before_final_sign(line);
    if (pair && without_quotes(pair->word) != pair->word) {
        pair->word = without_quotes(pair->word);
        pair->meaning.remove_suffix(pair->meaning.ends_with(',') ? 1 : 0);
    }
    // Quotes stay if there are more between them, as in `"wolf" or "bass"`.
    if (pair && !holds(without_quotes(pair->meaning), pair->meaning.substr(0, 1))) {
        pair->meaning = without_quotes(pair->meaning);
    }
    return pair;
}

std::optional<words::Pair> PairSplitter::split_after_number(std::string_view line,
                                                            bool is_first) const {
    const auto pair = split_around(marked_ > 0.3 ? item_of(line) : line, sign());
    if (!pair || is_counted_ || has_letter(pair->word) ||
        std::ranges::none_of(pair->word, is_ascii_digit)) {
        return std::nullopt;
    }
    // Headings are counted or dated, as `2.1 - Food` is, and a title may have a year.
    const bool may_head = is_first || matches(pair->word, R"(^\d\d?(?:[./]\d+)*$)"_regex);
    return may_head && starts_with_capital(pair->meaning) ? std::nullopt : pair;
}

LineFit PairSplitter::fit_of(std::size_t number, std::string_view line,
                             const std::optional<words::Pair>& pair) const {
    // Lines with a label such as `Word` are parts of cards, and no pairs of their own.
    const bool is_on_card = pair && is_label(pair->word) && role_of(pair->word) == Role::word;
    // In `1. cat   10. dog` the gap stands between two items.
    const bool is_two_items = pair && pair->joiner == Joiner::wide_gap && has_marker(line) &&
                              has_marker(pair->meaning) && leading_number(pair->meaning) > 1U;
    // A hyphen straight after a number is the word's own, as in `5-star`.
    const bool is_one_word =
        pair && separator_ == "-" && !has_letter(pair->word) && !holds(line, " -");
    // A comma, a semicolon or a plus may stand in the word if a firmer sign follows.
    if (pair ? is_on_card || is_two_items || is_one_word ||
                   (holds_any_of(separator_, ",;+") && has_firm_sign(pair->meaning)) ||
                   (holds_any_of(sign(), ",/") && is_grammar_of(pair->word, pair->meaning))
             : !line.ends_with(':') && has_letter(line)) {
        return LineFit::misfit;
    }
    return number > 1 && after_marker(line) ? LineFit::confirmed : LineFit::plain;
}

std::optional<words::Pair> PairSplitter::split_below(const Table& table, std::size_t number,
                                                     std::string_view line) const {
    constexpr std::size_t short_heading = 30;
    // In the midst of a list that opens with no heading, `Type 1 diabetes - no insulin` is a pair.
    const bool may_head = starts_block(table, number) || table.rows() == 1 ||
                          table.has_one_cell(0) || table.has_one_cell(1);
    const bool is_heading =
        ((line.size() < short_heading && may_head) || words::is_title_case(line) || are_items()) &&
        is_like_heading(line) && !after_marker(line);
    const auto pair = is_heading ? std::nullopt : split(line);
    return pair ? pair : split_after_number(line, table.rows() == 0);
}

bool PairSplitter::stands_outside(const Table& table, std::size_t number, std::string_view line,
                                  const std::optional<words::Pair>& pair) const {
    const bool is_first = table.rows() == 0;
    const bool is_over_block = is_first || (!pair && starts_block(table, number));
    // A title or a heading opens a block, and lacks the number that the items have. If the list
    // opens with such a line, later ones need only a capital.
    if (are_items()) {
        return !after_marker(line) &&
               (is_over_block || (!pair && table.kind(0) == RowKind::outside &&
                                  starts_with_capital(after_picture(line))));
    }
    // A title may instead have another sign, as `Rivers: Key Words` does.
    const bool is_odd_title =
        is_first && pair && is_usual() && pair->joiner != joiner_ && mentions(line, Role::word);
    // Above pairs that have no numbers, it is the heading that has one. A number that no sign sets
    // off is part of an entry, as in `12 angry men`.
    return is_odd_title || (marked_ < 0.3 && !is_counted_ && is_over_block && !pair &&
                            matches(line, R"(^\d++(?:[.)] | (?:-|–)))"_regex) && is_phrase(line));
}

bool PairSplitter::add(Tables& tables, std::size_t number, std::string_view line) const {
    Table& table = tables.all.back();
    const auto pair = split_below(table, number, line);
    if (tables.may_have_remarks() && stands_outside(table, number, line, pair)) {
        tables.add(number, {line}, RowKind::outside);
        tables.note(LineFit::misfit);
        return false;
    }
    // A number that was taken for the word is no marker.
    if (after_marker(line) && (!pair || pair->word.data() != line.data())) {
        tables.expect_item();
    }
    if (pair) {
        table.is_split_at_sign = true;
        // Three columns that gaps set, or five that a sign parts, may all have words.
        const bool is_grid = fields_ > (has_gaps() ? 1 : 3);
        table.shape = is_grid && table.shape == Shape::lines ? Shape::grid : table.shape;
        LineViews cells = fields_of(*pair, fields_);
        cells.insert(cells.begin(), pair->word);
        tables.add(number, number - 1, cells);
    } else {
        const std::string_view item = item_of(line);
        item.empty() || item.starts_with('#') ? tables.add(number, {line})
                                              : add_word_file_line(tables, number, item);
    }
    tables.note(fit_of(number, line, pair));
    return pair.has_value();
}

} // namespace hangman::importer
