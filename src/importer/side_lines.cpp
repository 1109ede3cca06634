#include "importer/side_lines.hpp"

#include "hangman/text/unicode.hpp"
#include "importer/cell_text.hpp"
#include "importer/column_names.hpp"
#include "importer/weights.hpp"

namespace hangman::importer {
namespace {

/// Whether the line has only the grammar or the sound of the term that is set off above it.
bool is_grammar_line(const Outline& outline, std::size_t i) {
    const Passage& above = outline[i - 1];
    const std::string_view text = outline[i].text;
    return (above.kind == Passage::Kind::heading || above.bold_size == above.text.size()) &&
           text.size() > 2 && (is_tag(text) || (text.starts_with('/') && text.ends_with('/')));
}

/// Whether the line is an example of a term that has its clue already, in the line above.
bool is_example_line(const Outline& outline, std::size_t i) {
    const Passage& above = outline[i - 1];
    const auto pair = words::split_pair(above.text);
    const auto has_term = [&](std::string_view term) {
        return has_letter(term) && count_words(term) <= 4 &&
               holds(text::lower(outline[i].text.substr(0, 1000)), text::lower(text::trim(term)));
    };
    const bool is_below_term = above.kind == Passage::Kind::heading ||
                               above.bold_size == above.text.size();
    if (const auto own = words::split_pair(outline[i].text); own && has_firm_sign(outline[i].text)) {
        return !is_below_term && (pair || i > 1) && role_of(own->word) == Role::example;
    }
    return !is_below_term && is_prose(outline[i].text) &&
           (has_term(above.text.substr(0, above.bold_size)) || (pair && has_term(without_remarks(pair->word))) ||
            (i > 1 && has_term(outline[i - 2].text)));
}

/// A few such lines may be chance, so they are marked only if they recur through the document.
void mark_recurring(Outline& outline, bool (*test)(const Outline&, std::size_t)) {
    const auto remarks = std::ranges::stable_partition(
        outline, [](const Passage& line) { return line.kind != Passage::Kind::remark; });
    const std::size_t lines = outline.size() - remarks.size();
    std::vector<std::size_t> found;
    for (std::size_t i = 1; i < lines; ++i) {
        if (outline[i].kind > Passage::Kind::heading && outline[i].rows.empty() &&
            outline[i - 1].rows.empty() && test(outline, i)) {
            found.push_back(i);
        }
    }
    if (found.size() > 2 && share(found.size(), lines) > weight::side_lines) {
        std::ranges::for_each(found, [&](std::size_t i) { outline[i].kind = Passage::Kind::remark; });
    }
}

} // namespace

void set_aside_side_lines(Outline& outline) {
    mark_recurring(outline, is_grammar_line);
    mark_recurring(outline, is_example_line);
    std::ranges::stable_partition(outline, [](const Passage& line) { return line.kind != Passage::Kind::remark; });
}

} // namespace hangman::importer
