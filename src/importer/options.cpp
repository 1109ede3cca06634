#include "hangman/importer/options.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/shell.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <vector>

namespace hangman::importer {
namespace {

using TextOption = std::optional<std::string> ImportOptions::*;

constexpr auto text_options = std::to_array<std::pair<std::string_view, TextOption>>({
    {"--encoding", &ImportOptions::encoding},
    {"--format", &ImportOptions::format},
    {"--separator", &ImportOptions::separator},
    {"--column", &ImportOptions::column},
    {"--clue-column", &ImportOptions::clue_column},
    {"--section-column", &ImportOptions::section_column},
});

} // namespace

ImportOptions ImportOptions::with(const ImportOptions& more) const {
    ImportOptions both = *this;
    for (const auto& [flag, member] : text_options) {
        both.*member = more.*member ? more.*member : this->*member;
    }
    both.skip = more.skip ? more.skip : skip;
    both.header = more.header.empty() ? header : more.header;
    both.no_sections = no_sections || more.no_sections;
    return both;
}

std::string ImportOptions::as_flags() const {
    std::vector<std::string> flags;
    for (const auto& [flag, member] : text_options) {
        if (const auto& value = this->*member) {
            // A column's name comes from the file, and the advice may be pasted into a shell.
            flags.push_back(std::string(flag) + ' ' + text::shell_word(*value));
        }
    }
    if (skip) {
        flags.push_back("--skip " + std::to_string(*skip));
    }
    return text::join(flags, " ");
}

} // namespace hangman::importer
