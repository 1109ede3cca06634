// A list in a Python or JavaScript program. It is read, and never run.
#include "hangman/text/script.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/code_literals.hpp"
#include "importer/column_names.hpp"
#include "importer/lines.hpp"
#include "importer/tree_rows.hpp"
#include "importer/tree_shapes.hpp"

#include <ranges>

namespace hangman::importer {
namespace {

/// A game's other lists hold its pictures, its alphabet, colours and file names.
bool is_like_word(std::string_view text) {
    text = text::trim(text);
    const std::u32string start = text::to_chars(text.substr(0, 8));
    const bool is_one_letter =
        start.size() == 1 && !text::runs_words_together(text::script_of(start[0]));
    const bool is_file_name = matches(text, R"(^[^ ./]*+[./][^ ]++$)"_regex);
    return has_letter(text) && !is_one_letter && !is_file_name && !holds_any_of(text, "\n|#<\\");
}

/// Returns how many more of the values in it are like words than are not. The replies to a game's
/// questions count as neither.
std::ptrdiff_t lead_of_words(Value value) {
    std::ptrdiff_t lead =
        value.kind() != ValueTree::Kind::string || is_one_of(value.text(), {"yes", "no"}) ? 0
        : is_like_word(value.text())                                                      ? 2
                                                                                          : -1;
    std::ranges::for_each(value, [&](Value child) { lead += lead_of_words(child); });
    return lead;
}

/// In a program, the variables are taken that `--column` names, or else those whose names say that
/// they hold words. If there are none, each is a way of its own.
Ways code_ways(const Document& document) {
    const auto tree = std::make_shared<ValueTree>(document);
    const bool is_program = parse_literals(document, *tree) == CodeKind::program;
    Values all;
    std::vector<std::ptrdiff_t> leads;
    for (const Value variable : tree->root()) {
        if (const std::ptrdiff_t lead = lead_of_words(variable); lead > 0) {
            all.push_back(variable);
            leads.push_back(lead);
        }
    }
    if (all.empty()) {
        document.reject(
            R"(has no list of words, such as words = ["cat", "dog"]. If each line is an entry, use --format words)");
    }
    const auto names_words = [](Value variable) { return mentions(variable.key(), Role::word); };
    const bool is_narrowed = is_program && !document.options.column && all.size() > 1;
    // A short list does not outrank a long one, whatever it is called.
    const auto is_large = [&, longest = std::ranges::max(leads)](std::size_t i) {
        return leads[i] * 4 > longest;
    };
    const bool has_named =
        std::ranges::any_of(std::views::iota(std::size_t{0}, all.size()),
                            [&](std::size_t i) { return is_large(i) && names_words(all[i]); });
    Names left_out;
    std::erase_if(all, [&](Value variable) {
        const bool is_other = is_narrowed && has_named && !names_words(variable) &&
                              !mentions(variable.key(), Role::clue);
        if (is_other && !variable.key().empty()) {
            left_out.emplace_back("'" + excerpt(variable.key()) + "'");
        }
        return is_other;
    });
    Ways ways = tree_ways(document, tree, all);
    ways[0].read = [left_out, read = ways[0].read](const Document& source, Tables& tables) {
        tables.left_out = left_out;
        read(source, tables);
    };
    for (std::size_t i = 0; is_narrowed && !has_named && i < std::min<std::size_t>(all.size(), 8);
         ++i) {
        ways.push_back({tree_ways(document, tree, {all[i]})[0].read,
                        is_large(i) ? Custom::common : Custom::rare,
                        "",
                        {.column = all[i].key().empty() ? "all" : std::string(all[i].key())}});
    }
    return ways;
}

/// Whether the text opens a bracket and then a string, a key or another bracket.
bool opens_literal(std::string_view text) {
    return matches(text, R"(^\s*+[[({][[({\s]*+(?:["'#/]|u'))"_regex) ||
           matches(text, R"(^[[(\s]*+\{[[({\s]*+[A-Za-z_]*+:)"_regex);
}

bool claims_code(const Document& document) {
    const std::string_view top = document.text.substr(0, 8192);
    if (is_one_of(document.extension(), {".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx"})) {
        return holds_any_of(top, "=[{");
    }
    // What opens with a bracket and a double quote is left to JSON.
    if (!matches(top, R"(^[[{\s]*")"_regex) && opens_literal(top)) {
        return true;
    }
    // In a list of pairs, `cat = ['kæt]` is one line among many with an equals sign.
    const std::string_view before = top.substr(0, top.find('='));
    return before.size() < top.size() && opens_literal(top.substr(before.size() + 1)) &&
           !holds_any_of(before.substr(before.find_last_of("\r\n") + 1), "\"',;|\t") &&
           share_of(sample_lines({document.path, top}), [](auto line) {
               return holds(line, "=") && !holds_any_of(line, "\"[{");
           }) <= 0.5;
}

} // namespace

Format code_format() {
    return {.name = "code",
            .description = messages::Text("format", "a list in Python or JavaScript"),
            .options = {"--column"},
            .delimiters = "\"'\r\n",
            .claims = claims_code,
            .ways = code_ways};
}

} // namespace hangman::importer
