// A list in a Python or JavaScript program. It is read, and never run.
#include "hangman/importer/column_names.hpp"
#include "hangman/importer/format.hpp"
#include "hangman/text/script.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/code_literals.hpp"
#include "importer/tree_rows.hpp"

#include <fmt/format.h>

#include <array>

namespace hangman::importer {
namespace {

using Variables = std::vector<ValueTree::Value>;

/// A game's other lists hold its pictures, its alphabet, colours and file names.
bool is_like_word(std::string_view text) {
    text = text::trim(text);
    std::string_view rest = text;
    const bool is_one_letter = !text.empty() &&
                               !text::runs_words_together(text::script_of(text::next_char(rest))) &&
                               rest.empty();
    const bool is_file_name =
        text.find(' ') == text.npos && text.find_first_of("./") < text.size() - 1;
    return has_letter(text) && !is_one_letter && !is_file_name &&
           text.find_first_of("\n|#<\\") == std::string_view::npos;
}

/// Returns how many more of the values in it are like words than are not.
std::ptrdiff_t lead_of_words(const ValueTree& tree, const ValueTree::Value& value) {
    if (!value.is_nested()) {
        return value.kind != ValueTree::Kind::string ? 0 : is_like_word(value.text) ? 2 : -1;
    }
    std::ptrdiff_t lead = 0;
    for (const ValueTree::Value& child : tree.children(value)) {
        lead += lead_of_words(tree, child);
    }
    return lead;
}

/// Keeps the variables that `--column` names, or else those whose names say that they hold words.
Variables choose_variables(const Document& document, const Variables& all, CodeKind kind,
                           Rows& rows) {
    const auto& column = document.options.column;
    const auto is_named = [&](const ValueTree::Value& variable) {
        return column && is_same_name(variable.key, *column);
    };
    const auto names_words = [](const ValueTree::Value& variable) {
        return mentions(variable.key, Role::word);
    };
    if (all.size() == 1 || document.options.takes_all_columns()) {
        return all;
    }
    const bool has_named = std::ranges::any_of(all, is_named);
    if (!has_named && std::ranges::none_of(all, names_words)) {
        if (kind == CodeKind::data_only || column) {
            return all;
        }
        constexpr std::size_t most_offered = 8;
        std::vector<Alternative> alternatives{{"All of its lists", {.column = "all"}}};
        for (std::size_t i = 0; i < std::min(all.size(), most_offered); ++i) {
            if (!all[i].key.empty()) {
                alternatives.push_back({fmt::format("The list '{}'", excerpt(all[i].key)),
                                        {.column = std::string(all[i].key)}});
            }
        }
        throw Doubt("nothing says which of its lists have the words", std::move(alternatives));
    }
    Variables chosen;
    for (const ValueTree::Value& variable : all) {
        if (has_named ? is_named(variable)
                      : kind == CodeKind::data_only || names_words(variable) ||
                            mentions(variable.key, Role::clue)) {
            chosen.push_back(variable);
        } else if (!variable.key.empty()) {
            rows.left_out.push_back(fmt::format("'{}'", excerpt(variable.key)));
        }
    }
    return chosen;
}

void read_code(const Document& document, Rows& rows) {
    ValueTree tree(document);
    const CodeKind kind = parse_literals(document, tree);
    Variables variables = tree.children(tree.root());
    std::erase_if(variables, [&](const ValueTree::Value& variable) {
        return lead_of_words(tree, variable) <= 0;
    });
    if (variables.empty()) {
        document.reject(
            R"(has no list of words, such as words = ["cat", "dog"]. If each line is an entry, use --format words)");
    }
    read_variables(document, tree, choose_variables(document, variables, kind, rows), rows);
}

/// Whether the text opens a bracket and then a string, a key or another bracket.
bool opens_literal(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto skip = [&](std::string_view bytes) {
        text.remove_prefix(std::min(text.find_first_not_of(bytes), text.size()));
    };
    skip(blanks);
    if (text.find_first_of("[({") != 0) {
        return false;
    }
    const std::string_view opening = text;
    skip("[({ \t\r\n");
    const bool is_in_braces =
        opening.substr(0, opening.size() - text.size()).find('{') != std::string_view::npos;
    const std::size_t after_name =
        text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return text.find_first_of("\"'#/") == 0 ||
           (is_in_braces && after_name < text.size() && text[after_name] == ':');
}

Fit fit_code(const Sample& sample) {
    constexpr std::array endings{".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx"};
    const std::string_view head = sample.head;
    if (std::ranges::count(endings, sample.extension) > 0 &&
        head.find_first_of("=[{") != std::string_view::npos) {
        return Fit::sure;
    }
    // What opens with a bracket and a double quote is left to JSON.
    const std::size_t first = head.find_first_not_of("[{ \t\r\n");
    if (first > 0 && first < head.size() && head[first] != '"' && opens_literal(head)) {
        return Fit::sure;
    }
    // In a list of pairs, `cat = ['kæt]` is one line among many with an equals sign.
    const std::size_t equals = head.find('=');
    const std::size_t assignments = sample.count([](std::string_view line) {
        return line.find('=') != std::string_view::npos &&
               line.find_first_of("\"[{") == std::string_view::npos;
    });
    const std::string_view before = head.substr(0, equals);
    const bool names_variable =
        before.substr(before.find_last_of("\r\n") + 1).find_first_of("\"',;|\t") ==
        std::string_view::npos;
    const bool is_assigned = equals != std::string_view::npos && names_variable &&
                             opens_literal(head.substr(equals + 1)) &&
                             !is_most(assignments, sample.lines.size());
    return is_assigned ? Fit::sure : Fit::no;
}

} // namespace

Format code_format() {
    return {.name = "code",
            .description = messages::Text("format", "a list in Python or JavaScript"),
            .options = {"--column"},
            .delimiters = "\"'\r\n",
            .fit = fit_code,
            .read = read_code};
}

} // namespace hangman::importer
