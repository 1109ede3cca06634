#include "hangman/importer/columns.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::importer {
namespace {

std::string plain_name(std::string_view name) {
    constexpr std::size_t longest_name = 400;
    name = text::trim(name.substr(0, longest_name));
    name.remove_suffix(name.ends_with(':') ? 1 : 0);
    if (!text::is_ascii(name)) {
        return text::lower(text::compose(name));
    }
    // Every key of every JSON record comes this way.
    std::string lowered(name);
    for (char& byte : lowered) {
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return lowered;
}

std::optional<std::size_t> place_among(std::initializer_list<std::string_view> known,
                                       std::string_view name) {
    constexpr std::size_t longest_known = 20;
    if (name.size() > longest_known) {
        return std::nullopt;
    }
    std::string singular = plain_name(name);
    singular.resize(singular.size() - (singular.ends_with('s') ? 1 : 0));
    const auto* const found = std::ranges::find(known, singular);
    return found == known.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - known.begin()));
}

std::string describe_column(std::size_t column, const ColumnNames& names) {
    const bool has_name = column < names.size() && !names[column].empty();
    return has_name ? fmt::format("column {} ({})", column + 1, excerpt(names[column]))
                    : fmt::format("column {}", column + 1);
}

std::size_t find_column(const Document& document, std::string_view wanted, const ColumnNames& names,
                        std::size_t width) {
    if (const auto number = whole_number(wanted); number && *number >= 1 && *number <= width) {
        return *number - 1;
    }
    const auto is_wanted = [&](std::string_view name) { return is_same_name(name, wanted); };
    const auto count = std::ranges::count_if(names, is_wanted);
    if (count > 1) {
        document.ask(fmt::format("more than one column is named '{}'", excerpt(wanted)),
                     "Give the column's number instead");
    }
    if (count == 0) {
        const std::string listed = names.empty() ? "" : ": " + text::join(names, ", ");
        document.reject(fmt::format("has no column '{}'. It has {}{}", excerpt(wanted),
                                    text::counted(width, "column"), excerpt(listed)));
    }
    return static_cast<std::size_t>(std::ranges::find_if(names, is_wanted) - names.begin());
}

} // namespace

bool is_same_name(std::string_view left, std::string_view right) {
    return left == right || plain_name(left) == plain_name(right);
}

bool names_words(std::string_view name) {
    return place_among({"word", "term", "answer", "front"}, name).has_value();
}

bool names_sections(std::string_view name) {
    constexpr std::string_view section = "section";
    return name.size() >= section.size() && place_among({section}, name).has_value();
}

std::optional<std::size_t> clue_rank(std::string_view name) {
    return place_among({"clue", "hint", "definition", "meaning", "back"}, name);
}

std::optional<std::size_t> find_clue_name(const ColumnNames& names) {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto rank = clue_rank(names[i]);
            rank && (!best || rank < clue_rank(names[*best]))) {
            best = i;
        }
    }
    return best;
}

std::span<const std::size_t> Columns::words_within(std::size_t width) const {
    return {words.begin(), std::ranges::lower_bound(words, width)};
}

std::string Columns::describe(const ColumnNames& names) const {
    return fmt::format("words from {}, {}{}",
                       words.size() == 1 ? describe_column(words.front(), names)
                                         : text::counted(words.size(), "column"),
                       clue ? "clues from " + describe_column(*clue, names) : "no clues",
                       section ? ", sections from " + describe_column(*section, names) : "");
}

Columns named_columns(const Document& document, const ColumnNames& names, std::size_t width,
                      const std::vector<std::size_t>& usable) {
    const ImportOptions& options = document.options;
    Columns columns;
    if (options.takes_all_columns()) {
        columns.words = usable;
    } else if (options.column) {
        columns.words = {find_column(document, *options.column, names, width)};
    }
    if (options.clue_column) {
        columns.clue = find_column(document, *options.clue_column, names, width);
        if (std::ranges::count(columns.words, *columns.clue) > 0) {
            throw MisplacedOption("--column and --clue-column name the same column");
        }
    }
    return columns;
}

} // namespace hangman::importer
