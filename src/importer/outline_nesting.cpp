#include "importer/outline_nesting.hpp"

#include "hangman/words/grammar.hpp"
#include "importer/column_names.hpp"
#include "importer/frame.hpp"
#include "importer/headings.hpp"
#include "importer/labels.hpp"
#include "importer/lines.hpp"
#include "importer/runs.hpp"
#include "importer/side_lines.hpp"
#include "importer/typed_nesting.hpp"

namespace hangman::importer {
namespace {

using PassageKind = Passage::Kind;

bool is_pair(const Passage& passage) {
    return passage.kind == PassageKind::item &&
           (words::split_pair(passage.text) || holds(passage.text, "\t"));
}

/// Trims the lines, and makes items of those whose numbers were typed by hand.
void tidy_lines(Outline& outline) {
    LineViews lines;
    for (const Passage& passage : outline) {
        if (passage.kind == PassageKind::paragraph && !passage.is_blank()) {
            lines.push_back(text::trim(passage.text));
        }
    }
    const bool has_labels = have_labels(lines) && !have_markers(lines);
    bool is_below_item = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        Passage& passage = outline[i];
        const std::string_view line = text::trim(passage.text);
        // A pair that is too long to name a section has a heading's style by mistake.
        if (passage.kind == PassageKind::heading &&
            words::fault_in({line}) == words::Fault::entry_too_long && has_firm_sign(line)) {
            passage.kind = PassageKind::paragraph;
            passage.level = 0;
        }
        const auto item = passage.kind != PassageKind::paragraph ? std::nullopt
                          : has_labels && after_label(line)
                              ? after_label(line)
                              : after_marker(line, is_below_item && passage.bold_size == 0);
        is_below_item =
            item || passage.kind == PassageKind::item || (is_below_item && line.empty());
        const std::string_view kept = item.value_or(line);
        const std::size_t cut =
            kept.empty() ? 0 : static_cast<std::size_t>(kept.data() - passage.text.data());
        // A bold line above the format's own list is a heading, though it has a number.
        const bool is_heading = passage.is_all_bold() && i + 1 < outline.size() &&
                                outline[i + 1].kind == PassageKind::item;
        passage.kind = item && !is_heading ? PassageKind::item : passage.kind;
        passage.bold_size =
            std::min(passage.bold_size - std::min(passage.bold_size, cut), kept.size());
        passage.text = std::string(kept);
    }
    std::erase_if(outline, std::mem_fn(&Passage::is_blank));
}

/// Tabs may set a list in columns, as in `1. cat<TAB>7. dog`. Numbered meanings would start at 1.
void part_items(Outline& outline) {
    Outline parted;
    for (Passage& passage : outline) {
        const LineViews parts =
            split_run(passage.kind == PassageKind::item ? passage.text : std::string_view(), U"\t");
        const auto counts_on = [](std::string_view part) {
            return after_marker(part) && leading_number(part) > 1U;
        };
        if (parts.size() < 2 || !std::all_of(parts.begin() + 1, parts.end(), counts_on)) {
            parted.push_back(std::move(passage));
            continue;
        }
        for (const std::string_view part : parts) {
            parted.push_back(
                {passage.kind, passage.line, passage.level, std::string(without_marker(part))});
        }
    }
    outline = std::move(parted);
}

/// Where bold items each have one plain paragraph below them, that is their meaning, though it is
/// not indented. Several lines, or a pair, would make the item a heading.
void join_to_bold_items(Outline& outline) {
    const auto is_plain = [&](std::size_t i) {
        return i < outline.size() && outline[i].kind == PassageKind::paragraph &&
               outline[i].bold_size == 0 && has_letter(outline[i].text);
    };
    std::vector<std::size_t> terms;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (outline[i].kind == PassageKind::item && outline[i].is_all_bold() && is_plain(i + 1) &&
            !is_plain(i + 2) &&
            (is_prose(outline[i + 1].text) || !has_firm_sign(outline[i + 1].text))) {
            terms.push_back(i);
        }
    }
    for (const std::size_t i : terms.size() > 2 ? terms : std::vector<std::size_t>()) {
        outline[i].text += '\t' + std::exchange(outline[i + 1].text, "");
    }
    std::erase_if(outline, std::mem_fn(&Passage::is_blank));
}

/// Counts the items that are pairs, by their words. Those that recur are labels, such as `Example`.
using WordUses = std::map<std::string, std::size_t, std::less<>>;

WordUses uses_in(const Outline& outline) {
    WordUses uses;
    for (const Passage& passage : outline) {
        if (const auto pair = words::split_pair(passage.text)) {
            ++uses[std::string(pair->word)];
        }
    }
    return uses;
}

/// Returns the word of a pair, and how many pairs have that word. It is 0 if the line is no pair.
std::pair<std::string_view, std::size_t> word_of(const Passage& passage, const WordUses& uses) {
    const auto pair = words::split_pair(passage.text);
    const auto use = pair ? uses.find(pair->word) : uses.end();
    return {pair ? pair->word : "", use == uses.end() ? 0 : use->second};
}

/// Takes off a label such as `Definition`, and returns whether there was one. It makes the line
/// above a term.
bool take_label_off_clue(Passage& passage, const WordUses& uses) {
    const auto [word, count] = word_of(passage, uses);
    const auto pair =
        count > 1 && role_of(word) == Role::clue ? words::split_pair(passage.text) : std::nullopt;
    if (pair) {
        passage = {passage.kind, passage.line, passage.level, std::string(pair->meaning)};
    }
    return pair.has_value();
}

/// Whether it is an item with a word of its own, and no label, before its sign.
bool is_entry(const Passage& passage, const WordUses& uses, std::size_t most_words) {
    const auto [word, count] = word_of(passage, uses);
    return (passage.kind == PassageKind::item || passage.kind == PassageKind::paragraph) &&
           count == 1 && has_firm_sign(passage.text) && count_words(word) <= most_words &&
           !is_tag(word) && role_of(word) == Role::unknown;
}

/// A term has a few lines below it, so a parent is a heading if it has a long list there,
/// three entries, or five items with their own below them.
bool is_over_list(const Outline& outline, std::size_t parent, const WordUses& uses) {
    constexpr std::size_t most_lines = 12;
    std::size_t items = 0;
    std::size_t entries = 0;
    std::size_t terms = 0;
    for (std::size_t i = parent + 1; i < outline.size() && items <= most_lines &&
                                     depth_of(outline[i]) > depth_of(outline[parent]);
         ++i) {
        items += is_pair(outline[i]) && outline[i].level == 0;
        entries += is_entry(outline[i], uses, 2);
        terms += outline[i].kind == PassageKind::item && outline[i].level == 1 &&
                 outline[i - 1].level == 0;
    }
    return items > most_lines || entries > 2 ||
           (terms > 4 && outline[parent].kind != PassageKind::item);
}

/// Whether the line below a parent reads as its meaning, and not as the first word of its section.
bool explains(const Outline& outline, std::size_t parent) {
    const Passage& child = outline[parent + 1];
    const bool is_only_child = parent + 2 == outline.size() ||
                               outline[parent + 2].kind == PassageKind::remark ||
                               depth_of(outline[parent + 2]) <= depth_of(outline[parent]);
    const bool is_section =
        is_like_heading(outline[parent].text) ||
        (outline[parent].kind != PassageKind::item && child.kind == PassageKind::item);
    return (is_prose(child.text.substr(0, child.text.find(" | "))) &&
            !is_numbered_section(outline[parent].text)) ||
           (is_only_child && !is_section && split_run(child.text, run_commas).size() < 4);
}

/// The first child becomes the clue unless the parent has one, and the others become remarks.
void join_to_parent(Outline& outline, std::size_t parent, bool has_clue) {
    const Passage term = outline[parent];
    // A bold line, or an item with prose below it, is the next term and no child of this one.
    const auto is_next_term = [&](std::size_t i) {
        return term.kind == PassageKind::paragraph && i > parent + 1 &&
               (outline[i].bold_size > 0 ||
                (i + 1 < outline.size() && outline[i + 1].kind == PassageKind::note &&
                 is_prose(outline[i + 1].text)));
    };
    for (std::size_t i = parent + 1;
         i < outline.size() && outline[i].kind > PassageKind::heading && outline[i].rows.empty() &&
         depth_of(outline[i]) > depth_of(term) && !is_next_term(i);
         ++i) {
        outline[i].kind = PassageKind::remark;
    }
    // The headings of its own level straight above it are terms that have no meaning yet.
    for (std::size_t i = parent; term.kind == PassageKind::heading && i-- > 0 &&
                                 outline[i].kind == term.kind && outline[i].level == term.level &&
                                 !is_like_heading(outline[i].text);) {
        outline[i] = {PassageKind::item, outline[i].line, 0, outline[i].text};
    }
    if (!has_clue) {
        // The term may end in the sign that would have joined it to a clue on its own line.
        const std::string line = term.text + " clue";
        const auto pair = words::split_pair(line);
        const std::string_view word =
            pair && pair->joiner <= words::Joiner::colon && pair->meaning == "clue"
                ? pair->word
                : heading_name(term.text);
        outline[parent] = {PassageKind::item, term.line, 0,
                           std::string(without_marker(word)) + '\t' +
                               on_one_line(std::exchange(outline[parent + 1].text, ""))};
    }
}

/// A heading that comes under several others gets its parent's name too: `Unit 1: Nouns`.
void qualify_repeated_headings(Outline& outline) {
    std::map<std::string, std::size_t> uses;
    std::ranges::for_each(outline, [&](auto& passage) {
        ++uses[passage.kind == PassageKind::heading ? passage.text : ""];
    });
    std::vector<const Passage*> parents;
    for (Passage& passage : outline) {
        if (passage.kind == PassageKind::heading) {
            std::erase_if(parents,
                          [&](const Passage* parent) { return parent->level >= passage.level; });
            if (uses[passage.text] > 1 && !parents.empty()) {
                passage.text.insert(0, parents.back()->text.substr(0, 200) + ": ");
            }
            parents.push_back(&passage);
        }
    }
}

/// Returns the places of the lines that have a deeper one straight below them.
std::vector<std::size_t> parents_in(const Outline& outline) {
    std::vector<std::size_t> parents;
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        const Passage& passage = outline[i];
        const PassageKind next = outline[i + 1].kind;
        if (passage.kind != PassageKind::title && passage.kind <= PassageKind::item &&
            next >= PassageKind::paragraph && next <= PassageKind::note &&
            depth_of(outline[i + 1]) > depth_of(passage) &&
            (passage.kind != PassageKind::paragraph || passage.is_all_bold() ||
             next == PassageKind::note)) {
            parents.push_back(i);
        }
    }
    return parents;
}

/// Nearly every heading has lines below it. So a parent is an entry if the lines like it around it
/// seldom have any, and the line or two below it are strays or related words. The first of its
/// level may head a list whose other sections are still empty.
bool is_among_entries(const Outline& outline, const std::vector<std::size_t>& parents,
                      std::size_t parent) {
    constexpr std::size_t reach = 20;
    const Passage& own = outline[parent];
    const auto depth_at = [&](std::size_t i) {
        return i < outline.size() ? depth_of(outline[i]) : 0;
    };
    const std::size_t depth = depth_of(own);
    if (depth_at(parent - 1) < depth ||
        std::min(depth_at(parent + 2), depth_at(parent + 3)) > depth ||
        outline[parent + 1].kind != own.kind || is_like_heading(own.text) ||
        mentions(own.text, Role::word)) {
        return false;
    }
    const auto style_of = [](const Passage& line) {
        return std::tuple(depth_of(line), line.kind, starts_with_capital(line.text), is_pair(line));
    };
    const auto own_style = style_of(own);
    int lead = 0;
    for (std::size_t i = parent - std::min(parent, reach);
         i < parent || (i < parent + reach && depth_at(i) >= depth); ++i) {
        lead = depth_at(i) < depth ? 0 : lead;
        if (style_of(outline[i]) == own_style) {
            lead += std::ranges::binary_search(parents, i) ? -2 : 1;
        }
    }
    return lead > 0;
}

/// A glossary may change its style. Where short paragraphs and prose take turns in one, the short
/// ones are terms, as if they were bold.
void embolden_bare_terms(Outline& outline) {
    const auto is_term = [&](std::size_t i) {
        return outline[i].kind == PassageKind::paragraph && count_words(outline[i].text) <= 4 &&
               !is_prose(outline[i].text) && !words::split_pair(outline[i].text) &&
               outline[i + 1].kind == PassageKind::paragraph && is_prose(outline[i + 1].text);
    };
    for (std::size_t i = 0; i + 3 < outline.size(); ++i) {
        if (is_term(i) && is_term(i + 2)) {
            outline[i].bold_size = outline[i].text.size();
            outline[i + 2].bold_size = outline[i + 2].text.size();
        }
    }
}

/// Among bold terms with clues, a bold line is a term that has no clue yet. It is a heading if
/// the list opens with such a line, or if its capital or its form sets it off.
void unbold_bare_terms(Outline& outline) {
    std::optional<bool> is_headed;
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        Passage& line = outline[i];
        const Passage& next = outline[i + 1];
        if (line.kind != PassageKind::paragraph) {
            is_headed.reset();
        } else if (!is_headed && line.bold_size > 0) {
            is_headed = line.is_all_bold();
        } else if (is_headed == false && line.is_all_bold() && next.kind == line.kind &&
                   next.has_clue() &&
                   starts_with_capital(line.text) == starts_with_capital(next.text) &&
                   !is_like_heading(line.text) && !mentions(line.text, Role::word)) {
            line.bold_size = 0;
        }
    }
}

/// Says for each level by how many its items that are pairs outnumber the others.
std::map<std::size_t, std::ptrdiff_t> lead_of_pairs_in(const Outline& outline) {
    std::map<std::size_t, std::ptrdiff_t> lead;
    for (const Passage& passage : outline) {
        if (passage.kind == PassageKind::item) {
            lead[passage.level] += is_pair(passage) ? 1 : -1;
        }
    }
    return lead;
}

void make_heading(Passage& line) {
    line = {is_source_or_page(line.text) ? PassageKind::remark : PassageKind::heading, line.line,
            depth_of(line), std::string(heading_name(line.text))};
}

/// Where several tables each have a short line above them, those lines are their headings.
void mark_captions(Outline& outline) {
    std::vector<Passage*> captions;
    for (std::size_t i = 1; i < outline.size(); ++i) {
        Passage& above = outline[i - 1];
        if (!outline[i].rows.empty() && above.kind == PassageKind::paragraph &&
            count_words(above.text) <= 6 &&
            (is_like_heading(above.text) ||
             !has_letter(words::split_pair(above.text).value_or(words::Pair()).meaning)) &&
            !above.text.ends_with('.')) {
            captions.push_back(&above);
        }
    }
    for (Passage* caption : captions.size() > 1 ? captions : std::vector<Passage*>()) {
        make_heading(*caption);
    }
}

} // namespace

void settle_nesting(Outline& outline) {
    nest_as_typed(outline);
    tidy_lines(outline);
    part_items(outline);
    join_to_bold_items(outline);
    set_aside_side_lines(outline);
    mark_captions(outline);
    unbold_bare_terms(outline);
    std::vector<std::size_t> parents = parents_in(outline);
    const WordUses uses = parents.size() > 2 ? uses_in(outline) : WordUses();
    // Beside a section of many entries, one with a single entry is a section too, however long that
    // is.
    const bool has_list =
        std::ranges::any_of(parents, [&](std::size_t i) { return is_over_list(outline, i, uses); });
    const auto is_term = [&](std::size_t i) {
        const bool is_section = has_list && outline[i].kind == PassageKind::heading &&
                                is_entry(outline[i + 1], uses, 6);
        return explains(outline, i) && !is_section;
    };
    const bool is_glossary = parents.size() > 2 && share_of(parents, is_term) >= 0.75;
    if (is_glossary) {
        embolden_bare_terms(outline);
        parents = parents_in(outline);
    }

    auto lead_of_pairs = lead_of_pairs_in(outline);
    const auto is_over_terms = [&](std::size_t i) {
        return is_over_list(outline, i, uses) ||
               (outline[i].kind != PassageKind::item &&
                (outline[i + 1].bold_size > 0 ||
                 (i + 2 < outline.size() && is_entry(outline[i + 1], uses, 6) &&
                  is_entry(outline[i + 2], uses, 6)) ||
                 (std::ranges::binary_search(parents, i + 1) && !is_prose(outline[i + 1].text))));
    };
    for (const std::size_t i : parents) {
        Passage& parent = outline[i];
        // `Objects - General` has the sign of a pair, but is a heading if the items beside it lack
        // that.
        const bool has_clue = is_pair(parent) && lead_of_pairs[parent.level] > 0;
        if (parent.kind == PassageKind::remark) {
            continue;
        }
        if ((is_glossary && (take_label_off_clue(outline[i + 1], uses) || !is_over_terms(i))) ||
            has_clue || outline[i + 1].kind == PassageKind::note) {
            join_to_parent(outline, i, has_clue);
        } else if (parent.kind != PassageKind::heading && !is_among_entries(outline, parents, i)) {
            make_heading(parent);
        }
    }
    std::erase_if(outline, std::mem_fn(&Passage::is_blank));
    qualify_repeated_headings(outline);
}

} // namespace hangman::importer
