#include "importer/outline.hpp"

#include "hangman/text/utf8.hpp"
#include "hangman/words/search.hpp"
#include "importer/column_names.hpp"
#include "importer/headings.hpp"
#include "importer/outline_nesting.hpp"
#include "importer/pair_splitter.hpp"
#include "importer/records.hpp"
#include "importer/runs.hpp"

#include <memory>

namespace hangman::importer {
namespace {

/// Splits `**kettle** (n): Boils water` after its bold term.
std::optional<words::Pair> split_after_bold(const Passage& passage) {
    const std::string_view whole = passage.text;
    std::string_view term = text::trim(whole.substr(0, passage.bold_size));
    const std::string_view rest = whole.substr(passage.bold_size);
    // Bold that ends inside a word marks how that word is spelled.
    if (term.empty() || !text::any_char(rest, text::is_cell) ||
        (term.size() == passage.bold_size && has_letter(term.substr(term.size() - 1)) &&
         has_letter(rest.substr(0, 1)))) {
        return std::nullopt;
    }
    // A sign straight after the bold outranks any inside it, as in `**verbs in -er**: regular`.
    const std::string stand_in = 'a' + std::string(whole.substr(term.size()));
    if (const auto after = words::split_pair(stand_in);
        after && after->word == "a" && after->joiner <= words::Joiner::colon) {
        return words::Pair{term, whole.substr(whole.size() - after->meaning.size())};
    }
    const auto pair = words::split_pair(whole);
    const std::string_view note =
        pair && pair->word.size() > term.size() ? text::trim(pair->word.substr(term.size())) : "";
    if (pair && pair->joiner <= words::Joiner::colon && pair->word.size() + 5 > term.size() &&
        (note.empty() || (note.starts_with('(') && note.ends_with(')')))) {
        return words::Pair{term.substr(0, pair->word.size()), pair->meaning};
    }
    return words::Pair{term, text::trim(rest)};
}

/// Paragraphs are entries only where they outnumber the items and the rows of tables.
bool are_paragraphs_entries(const Outline& outline) {
    std::ptrdiff_t lead = 0;
    for (const Passage& passage : outline) {
        const bool is_paragraph = passage.kind == Passage::Kind::paragraph;
        lead += is_paragraph                          ? passage.bold_size > 0 ? 3 : 1
                : passage.kind == Passage::Kind::item ? -1
                                                      : -std::ssize(passage.rows);
    }
    return lead > 0;
}

void add_table(Tables& tables, const Passage& table) {
    tables.start(Shape::grid);
    for (const Passage::TableRow& row : table.rows) {
        tables.add(row.line, row.cells, row.kind);
        if (row.is_marked) {
            tables.mark_row(row.line);
        }
    }
}

/// Adds a line of a list whose terms are set off. With no bold term, a tab outranks a sign that it
/// does not touch, such as the slash of `couch/sofa`.
void add_term(const PairSplitter& at_sign, const PairSplitter& at_tabs, Tables& tables,
              const Passage& passage) {
    const std::string_view line = passage.text;
    const auto term = passage.bold_size > 0 ? split_after_bold(passage) : at_sign.split(line);
    if (term &&
        (passage.bold_size > 0 || !(holds(term->word, "\t") || holds(term->meaning, "\t")))) {
        tables.add(passage.line, {term->word, term->meaning});
    } else if (passage.bold_size == 0 && line.find('\t') < line.find('|')) {
        at_tabs.add(tables, passage.line, line);
    } else {
        add_word_file_line(tables, passage.line, line);
    }
}

/// Returns a sample of the lines that are entries, and how many of those have a term set off.
std::pair<LineViews, std::size_t> sample_entries(const Outline& outline) {
    const bool takes_paragraphs = are_paragraphs_entries(outline);
    LineViews lines;
    std::size_t terms = 0;
    for (const std::size_t i : words::even_sample(outline.size(), 300)) {
        const Passage& passage = outline[i];
        if (passage.kind == Passage::Kind::item ||
            (passage.kind == Passage::Kind::paragraph && takes_paragraphs)) {
            lines.emplace_back(passage.text);
            terms += split_after_bold(passage) || holds(passage.text, "\t") ? 1U : 0U;
        }
    }
    return {lines, terms};
}

/// Returns the way that reads the outline as cards with labelled lines, if it has those.
Ways record_ways(const Document& document, const Outline& outline) {
    const auto text = std::make_shared<std::string>();
    for (std::size_t i = 0, line = 1, rows = 0; i < outline.size(); ++i) {
        const Passage& passage = outline[i];
        // A small table, such as a key to the cards, is left out as comments are.
        if (rows += passage.rows.size(); 20 * rows > outline.size()) {
            return {};
        }
        // A heading straight above a label is a card's word, unless that label gives the word.
        const bool is_heading = passage.kind == Passage::Kind::heading;
        const auto below = is_heading && i + 1 < outline.size()
                               ? words::split_pair(outline[i + 1].text)
                               : std::nullopt;
        const bool is_section = is_heading && (!below || role_of(below->word) == Role::word);
        const bool is_aside =
            passage.kind == Passage::Kind::title || passage.kind == Passage::Kind::remark;
        text->append(std::max(passage.line, line) - line, '\n');
        line = std::max(passage.line, line) + 1;
        *text += is_section ? "## " : is_aside ? "# " : "";
        *text += (passage.rows.empty() ? passage.text : "#") + '\n';
        for (std::size_t row = 1; row < passage.rows.size(); ++row, ++line) {
            *text += "#\n";
        }
    }
    const LineViews lines = fields_in(sample_lines({document.path, *text}));
    const PairSplitter splitter(lines, "");
    const auto read = [text, splitter](const Document& source, Tables& tables) {
        read_records(splitter, {source.path, *text, source.options}, tables);
    };
    return are_records(lines, splitter) ? Ways{{read, Custom::common}} : Ways();
}

/// Returns whether `rest` starts with another spelling of the first word of `struck`.
bool is_correction(std::string_view struck, std::string_view rest) {
    const auto first_word = [](std::string_view text) {
        return text::lower(text.substr(0, text.find_first_of(" \t,:;")));
    };
    const std::string old = first_word(struck);
    const std::string word = first_word(rest);
    return !old.empty() && has_letter(word) && (old[0] == word[0] || old.back() == word.back()) &&
           words::nearest(words::WordList(old), word);
}

/// A line whose word is struck out is no entry, unless a correction follows that at once. A heading
/// stays, as the words below it would otherwise join the section above.
void leave_out_if_struck(Passage& line) {
    if (line.kind <= Passage::Kind::heading) {
        line.text = line.is_blank() ? line.struck : line.text;
    } else if (has_letter(line.struck) &&
               (line.text.starts_with('\t') ||
                !is_correction(text::trim(line.struck), text::trim(without_marker(line.text))))) {
        line = {Passage::Kind::remark, line.line, 0, line.struck};
    }
}

/// Makes two passages of each line that has its own heading, if the whole list is so.
Outline with_headings_apart(Outline outline) {
    LineViews lines;
    for (const Passage& passage : outline) {
        if (passage.kind > Passage::Kind::heading && !passage.is_blank()) {
            lines.emplace_back(passage.text);
        }
    }
    if (!have_own_headings(lines)) {
        return outline;
    }
    constexpr std::size_t lowest_level = 7;
    Outline parted;
    for (Passage& passage : outline) {
        const auto [heading, rest] = split_heading(passage.text);
        if (!heading.empty() && passage.kind > Passage::Kind::heading) {
            parted.push_back(
                {Passage::Kind::heading, passage.line, lowest_level, std::string(heading)});
            passage.bold_size -= std::min(passage.bold_size, passage.text.size() - rest.size());
            passage.text = std::string(rest);
        }
        parted.push_back(std::move(passage));
    }
    return parted;
}

/// People use headings for their large type. If a document has nothing else, those of the lowest
/// level are its entries, unless one is all that it has.
void take_bare_headings(Outline& outline) {
    std::map<std::size_t, std::vector<Passage*>> levels;
    for (Passage& passage : outline) {
        if (passage.kind == Passage::Kind::heading) {
            levels[passage.level].push_back(&passage);
        } else if (passage.kind != Passage::Kind::title && !passage.is_blank()) {
            return;
        }
    }
    if (!levels.empty() && levels.rbegin()->second.size() > 1) {
        for (Passage* passage : levels.rbegin()->second) {
            *passage = {Passage::Kind::item, passage->line, 0, passage->text};
        }
    }
}

/// Whether it reads as a sentence, and nothing sets off a word in it. `sign` is the list's own, and
/// says nothing if prose has it too.
bool is_unsplit_prose(const Passage& passage, std::string_view sign) {
    const bool has_sign = sign.find_first_not_of(" ,;") != sign.npos && holds(passage.text, sign);
    return is_prose(passage.text) && is_phrase(passage.text) && passage.bold_size == 0 &&
           !has_sign && !holds_any_of(passage.text, "\t|") && !words::split_pair(passage.text);
}

/// Makes what adds a line of plain text add a passage too.
AddLine by_text(auto add) {
    return
        [add](Tables& tables, const Passage& line) mutable { add(tables, line.line, line.text); };
}

/// A line with one bar is in the word file's form, and one with more is a table's row.
std::vector<PairSplitter> splitters_for(const LineViews& lines) {
    const bool has_rows =
        share_of(lines, [](auto line) { return std::ranges::count(line, '|') > 1; }) > 0.7;
    return PairSplitter::all_for(lines, has_rows ? "\t" : "\t|");
}

} // namespace

void read_outline(const Outline& outline, Tables& tables, const AddLine& add_line,
                  std::string_view sign) {
    const bool takes_paragraphs = are_paragraphs_entries(outline);
    const bool is_all_prose =
        share_of(outline, [](const Passage& passage) { return is_prose(passage.text); }) > 0.5;
    bool is_in_list = false;
    for (const Passage& passage : outline) {
        if (passage.kind == Passage::Kind::table) {
            add_table(tables, passage);
            is_in_list = false;
            continue;
        }
        if (!std::exchange(is_in_list, true)) {
            tables.start(Shape::lines);
        }
        const bool is_instruction =
            holds(passage.text, "___") || (!is_all_prose && is_unsplit_prose(passage, sign));
        if (passage.kind <= Passage::Kind::heading) {
            tables.add(passage.line, {passage.text},
                       passage.kind == Passage::Kind::title ? RowKind::title : RowKind::heading);
        } else if (passage.kind >= Passage::Kind::note) {
            ++tables.unread[notes_in_document];
        } else if (passage.kind == Passage::Kind::paragraph &&
                   (!takes_paragraphs || is_instruction)) {
            tables.add(passage.line, {passage.text}, RowKind::outside);
        } else {
            if (passage.kind == Passage::Kind::item) {
                tables.expect_item();
            }
            add_line(tables, passage);
        }
    }
}

void Passage::append(std::string_view run, Look look) {
    // Teachers strike out silent letters, so one or two that touch a word stay in it.
    const bool may_be_silent = look.is_struck && !look.is_hidden && run.size() <= 2;
    const std::string before = std::exchange(silent, may_be_silent ? run : "");
    if (may_be_silent && !text.empty() && has_letter(text.substr(text.size() - 1))) {
        silent.clear();
    } else if (look.is_hidden || look.is_struck) {
        struck += look.is_hidden || has_letter(text.substr(0, 100)) ? "" : run;
        return;
    } else if (has_letter(before) && has_letter(run.substr(0, 1)) && !before.ends_with(' ')) {
        struck.resize(struck.size() - (struck.ends_with(before) ? before.size() : 0));
        append(before, look);
    }
    const bool is_space = text::trim(run).empty();
    const bool goes_on = bold_size == text.size() && (look.is_bold || is_space);
    text += text.empty() && struck.empty() && is_space ? ""
            : look.is_raised                           ? raised(run)
                                                       : std::string(run);
    bold_size = goes_on ? text.size() : bold_size;
}

std::size_t depth_of(const Passage& passage) {
    constexpr std::size_t of_bold = 10;
    const bool is_bold = passage.kind == Passage::Kind::paragraph && passage.is_all_bold();
    return passage.kind <= Passage::Kind::heading            ? passage.level
           : is_bold || passage.kind == Passage::Kind::table ? of_bold
           : passage.kind >= Passage::Kind::note             ? 10 * of_bold
                                                             : of_bold + 1 + passage.level;
}

bool Passage::has_clue() const {
    return (bold_size > 0 && !is_all_bold()) || (kind == Kind::item && words::split_pair(text));
}

Ways outline_ways(const Document& document, Outline outline) {
    std::ranges::for_each(outline, leave_out_if_struck);
    take_bare_headings(outline);
    if (document.options.allow_remarks()) {
        outline = with_headings_apart(std::move(outline));
    }
    Ways ways = document.options.separator ? Ways() : record_ways(document, outline);
    settle_nesting(outline);
    const auto shared = std::make_shared<const Outline>(std::move(outline));
    const auto [lines, bold_terms] = sample_entries(*shared);
    const std::string separator = document.separator();
    const bool has_terms = separator.empty() && is_most(bold_terms, lines.size());
    // With `--column all`, the separator stands between many words, and not before a clue.
    const bool wants_runs =
        document.options.takes_all_columns() && (separator == "," || separator == " ");
    const auto add_way = [&](const AddLine& add_line, Custom custom, const ImportOptions& options,
                             const std::string& sign = "") {
        // Each reading takes a copy of `add_line`, which starts with no state.
        const auto read = [shared, add_line, sign](const Document&, Tables& tables) {
            read_outline(*shared, tables, AddLine(add_line), sign);
        };
        ways.push_back({read, custom, "", options});
    };
    if (has_terms) {
        add_way(std::bind_front(add_term, PairSplitter(lines, ""), PairSplitter(lines, "\t")),
                Custom::as_written, {});
    } else if (separator.empty() || separator == "\t") {
        const LineAdder add = separator.empty() ? line_adder_for(lines) : LineAdder();
        const bool splits = std::ranges::any_of(
            lines, [&](auto line) { return add.pair_in(without_marker(line)).has_value(); });
        add_way(by_text(add), Custom::as_written,
                {.separator = splits ? std::nullopt : std::optional("tab")});
    }
    auto runs = separator.empty() ? run_signs_for(lines) : std::vector<std::u32string_view>();
    auto splitters =
        separator.empty() && !has_terms ? splitters_for(lines) : std::vector<PairSplitter>();
    if (wants_runs) {
        runs = {separator == "," ? run_commas : run_spaces};
    } else if (ways.empty()) {
        splitters.emplace_back(lines, separator);
    }
    for (const std::u32string_view signs : runs) {
        add_way(by_text(std::bind_front(&RunSplitter::add, RunSplitter(signs, lines))),
                signs == run_commas ? Custom::common : Custom::rare,
                {.separator = signs == run_commas ? "," : "space", .column = "all"});
    }
    for (const PairSplitter& splitter : splitters) {
        add_way(by_text(std::bind_front(&PairSplitter::add, splitter)), splitter.custom(),
                {.separator = separator_option(splitter.sign())}, splitter.sign());
    }
    return ways;
}

} // namespace hangman::importer
