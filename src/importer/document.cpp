#include "importer/document.hpp"

#include "hangman/text/unicode.hpp"

#include <fmt/format.h>

namespace hangman::importer {

std::string Document::extension() const {
    return text::lower(path.extension().string());
}

std::string Document::separator() const {
    const std::string given = options.separator.value_or("");
    return given == "tab" || given == "\\t" ? "\t"
           : given == "space"               ? " "
           : given == "newline"             ? "\n"
                                            : given;
}

std::string separator_option(std::string_view separator) {
    return std::string(separator == "\t" ? "tab" : separator == " " ? "space" : separator);
}

std::size_t Document::line_at(std::size_t offset) const {
    std::size_t line = 0;
    for (std::string_view above = text.substr(0, offset + 1); !above.empty(); ++line) {
        take_line(above);
    }
    return std::max<std::size_t>(line, 1);
}

void Document::reject(std::string_view problem) const {
    throw Unreadable(fmt::format("{} {}", shown_path(path), problem));
}

void Document::reject_line(std::size_t line, std::string_view problem) const {
    throw Unreadable(fmt::format("{}:{}: {}", shown_path(path), line, problem));
}

void Document::reject_count(std::size_t limit, std::string_view things) const {
    throw Unreadable(too_many(limit, things));
}

std::string Document::too_many(std::size_t limit, std::string_view things) const {
    return fmt::format("{} has more than {} {}. Split it up", shown_path(path),
                       text::grouped(limit), things);
}

void Document::require_shallow(std::size_t depth) const {
    if (depth > deepest_nesting) {
        reject(fmt::format("is nested too deeply: over {} levels", deepest_nesting));
    }
}

} // namespace hangman::importer
