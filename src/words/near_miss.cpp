#include "words/near_miss.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/words/sections.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::words {
namespace {

/// Returns the name in an entry that has the shape of a heading, as `[Animals]` or `Animals:`.
std::string_view heading_shaped(const LineParts& line) {
    const std::string_view word = line.has_entry() && line.clue.empty() ? line.word : "";
    if (word.starts_with('[') && word.find(']') == word.size() - 1) {
        return text::trim(word.substr(1, word.size() - 2));
    }
    return word.ends_with(':') ? text::trim(word.substr(0, word.size() - 1)) : "";
}

/// Returns the groups such as `ll` in a `# letters:` line. A longer run is an alphabet.
std::vector<std::string> digraphs_in(std::string_view letters) {
    std::vector<std::string> groups;
    std::vector<std::string> group;
    for (const text::Glyph& glyph : text::Alphabet().split(letters)) {
        if (glyph.is_cell()) {
            group.push_back(glyph.text);
            continue;
        }
        if (group.size() > 1 && group.size() < 4 && text::is_ascii(group.front())) {
            groups.push_back(text::join(group, ""));
        }
        group.clear();
    }
    return groups;
}

} // namespace

std::optional<std::string> NearMisses::fault_in_comment(std::string_view comment) const {
    if (const auto groups = digraphs_in(own_letters_in(comment)); !groups.empty()) {
        return fmt::format("a group of letters is ignored ({}), and each is guessed by itself; "
                           "name only single letters, as in `# letters: ñ å`",
                           text::join(groups, ", "));
    }
    if (const std::string theme = theme_in(comment);
        !theme.empty() && std::ranges::count(themes_, theme) == 0) {
        return fmt::format("there is no theme '{}'; write `# theme: NAME` with one of {}",
                           text::printable(theme), text::join(themes_, ", "));
    }
    const std::size_t marks = std::min(comment.find_first_not_of('#'), comment.size());
    const std::string_view body = comment.substr(marks);
    if (marks > 1 && !body.empty() && text::is_cell(text::first_char(body))) {
        return fmt::format("this is a comment; a section starts with a space, as in `## {}`",
                           text::printable(body));
    }
    const std::size_t sign = body.find_first_of(":=");
    const std::string label = text::lower(text::trim(body.substr(0, sign)));
    const bool is_theme = label == "theme" || label == "themes";
    if (marks == 1 && sign != std::string_view::npos && !is_list_setting({.comment = comment}) &&
        (is_theme || label == "letter" || label == "letters")) {
        return fmt::format("this sets nothing; write it as `# {}`",
                           is_theme ? "theme: flowers" : "letters: ñ å");
    }
    return std::nullopt;
}

void NearMisses::follow(const FileLine& line, std::vector<Finding>& findings) {
    const std::string_view name = heading_shaped(line.parts);
    if (if_entry_follows_ && line.parts.has_entry() && name.empty()) {
        findings.push_back(*if_entry_follows_);
        has_false_heading_ = true;
    }
    if (!line.parts.word.empty() || heading_in(line.parts)) {
        if_entry_follows_.reset();
    }
    // Once a file has shown that it has such headings, they need no blank line above them.
    if (!name.empty() && (is_block_start_ || has_false_heading_)) {
        if_entry_follows_ = {line.number, Finding::Kind::near_miss,
                             fmt::format("'{}' is read as a word; a section starts with `{}`",
                                         line.parts.word, format_heading(name))};
    }
    if (!line.parts.word.empty()) {
        is_block_start_ = false;
    } else if (line.parts.comment.empty() || heading_in(line.parts)) {
        is_block_start_ = true;
    } else if (const auto fault = fault_in_comment(line.parts.comment)) {
        findings.push_back({line.number, Finding::Kind::near_miss, *fault});
    }
}

} // namespace hangman::words
