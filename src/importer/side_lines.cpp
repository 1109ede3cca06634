#include "importer/side_lines.hpp"

#include "hangman/text/unicode.hpp"
#include "importer/cell_text.hpp"
#include "importer/column_names.hpp"
#include "importer/weights.hpp"

namespace hangman::importer {
namespace {

/// Whether it is like `noun`, `(n.)` or `/kæt/`, which say nothing of what a word means.
bool is_grammar(std::string_view text) {
    const std::string_view bare = search(text::trim(text), R"(^\(?([^)]*+))"_regex)[1];
    return (bare.size() > 2 && is_tag(bare)) || matches(bare, "^/.*/$"_regex);
}

/// Whether the line is grammar between a term that is set off and its clue.
bool is_grammar_line(const Outline& outline, std::size_t i) {
    const std::size_t depth = depth_of(outline[i - 1]);
    return depth < depth_of(outline[i]) && i + 1 < outline.size() &&
           depth < depth_of(outline[i + 1]) && outline[i + 1].kind != Passage::Kind::remark &&
           is_grammar(outline[i].text) &&
           (outline[i].kind != Passage::Kind::item || is_phrase(outline[i + 1].text)) &&
           !is_grammar(outline[i + 1].text);
}

/// Returns the term that the line above has the clue of, or an empty string. That line is a pair,
/// or else the first under its term.
std::string_view term_explained(const Outline& outline, std::size_t i) {
    const Passage& above = outline[i - 1];
    const std::string_view text = above.text;
    const auto pair = above.bold_size > 0 ? words::Pair{text.substr(0, above.bold_size),
                                                        text.substr(above.bold_size)}
                                          : words::split_pair(text);
    if (i > 1 && depth_of(outline[i - 2]) < depth_of(above) &&
        depth_of(outline[i - 2]) < depth_of(outline[i]) &&
        (depth_of(outline[i]) <= depth_of(above) || above.kind == Passage::Kind::paragraph) &&
        (!pair || role_of(pair->word) == Role::clue)) {
        return is_grammar(text) || above.bold_size == text.size()
                   ? ""
                   : std::string_view(outline[i - 2].text);
    }
    return pair && has_letter(pair->meaning) && !is_grammar(pair->meaning)
               ? without_remarks(text::trim(pair->word))
               : "";
}

/// Whether the line is labelled as an example, or has the term in a sentence, below its clue.
bool is_example_line(const Outline& outline, std::size_t i) {
    const std::string_view term = term_explained(outline, i);
    const std::string_view text = std::string_view(outline[i].text).substr(0, 1000);
    if (const auto own = words::split_pair(text); own && has_firm_sign(text)) {
        const NameMeaning label = meaning_of(own->word);
        return !term.empty() && label.role == Role::example && !label.is_partial &&
               is_phrase(own->meaning);
    }
    return has_letter(term) && is_prose(text) && holds(text::lower(text), text::lower(term));
}

/// Returns the number of lines that are no remarks.
std::size_t move_remarks_to_end(Outline& outline) {
    const auto is_kept = [](const Passage& line) { return line.kind != Passage::Kind::remark; };
    return outline.size() - std::ranges::stable_partition(outline, is_kept).size();
}

/// A few such lines may be chance, so they are marked only if they recur through the document.
void mark_recurring(Outline& outline, bool (*test)(const Outline&, std::size_t)) {
    const std::size_t lines = move_remarks_to_end(outline);
    std::vector<std::size_t> found;
    for (std::size_t i = 1; i < lines; ++i) {
        if (outline[i].kind > Passage::Kind::heading && outline[i].rows.empty() &&
            outline[i - 1].rows.empty() && test(outline, i)) {
            found.push_back(i);
        }
    }
    if (found.size() > 2 && share(found.size(), lines) > weight::side_lines) {
        std::ranges::for_each(found,
                              [&](std::size_t i) { outline[i].kind = Passage::Kind::remark; });
    }
}

} // namespace

void set_aside_side_lines(Outline& outline) {
    mark_recurring(outline, is_grammar_line);
    mark_recurring(outline, is_example_line);
    move_remarks_to_end(outline);
}

} // namespace hangman::importer
