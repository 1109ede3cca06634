#include "hangman/words/sections.hpp"

#include "hangman/text/utf8.hpp"

namespace hangman::words {

std::optional<std::string_view> heading_in(const LineParts& line) {
    const std::size_t marks = line.comment.find_first_not_of('#');
    if (!line.word.empty() || marks < 2 || marks == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = line.comment.substr(marks);
    const std::string_view name = text::trim(rest);
    return text::is_space(text::first_char(rest)) && is_section_name(name) ? std::optional(name)
                                                                           : std::nullopt;
}

bool is_section_name(std::string_view name) {
    // A name follows the rules for an entry, except that it may hold | and #.
    const auto fault = fault_in({name});
    return (!fault || fault == Fault::holds_separator || fault == Fault::reads_as_comment) &&
           name.find('\t') == std::string_view::npos;
}

std::string format_heading(std::string_view name) {
    return "## " + std::string(name);
}

std::uint32_t SectionNumbers::of(std::string_view name) {
    const auto next = static_cast<std::uint32_t>(numbers_.size() + 1);
    return name.empty() ? top
                        : numbers_.try_emplace(text::identity(name, casing_), next).first->second;
}

Entry SectionNumbers::entry_on(const FileLine& line) const {
    Entry entry = line.parts.entry();
    entry.section = current_name_;
    return entry;
}

bool SectionNumbers::enter(const LineParts& line) {
    const auto name = heading_in(line);
    if (name) {
        current_ = of(*name);
        current_name_ = *name;
    }
    return name.has_value();
}

} // namespace hangman::words
