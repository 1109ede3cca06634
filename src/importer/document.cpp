#include "hangman/importer/document.hpp"

#include "hangman/text/display.hpp"
#include "hangman/words/line_scanner.hpp"

#include <fmt/format.h>

namespace hangman::importer {

void Document::reject(std::string_view problem) const {
    throw Unreadable(fmt::format("{} {}", shown_path(path), problem));
}

void Document::reject_line(std::size_t line, std::string_view problem) const {
    throw Unreadable(fmt::format("{}:{}: {}", shown_path(path), line, problem));
}

void Document::reject_nesting() const {
    reject(fmt::format("is nested too deeply: over {} levels", deepest_nesting));
}

void Document::reject_count(std::size_t limit, std::string_view things) const {
    reject(fmt::format("has more than {} {}. Split it up", text::grouped(limit), things));
}

std::string separator_text(const ImportOptions& options) {
    const std::string given = options.separator.value_or("");
    return given == "tab" || given == "\\t" ? "\t" : given == "space" ? " " : given;
}

std::string_view drop_lines(std::string_view text, std::size_t count) {
    for (; count > 0 && !text.empty(); --count) {
        take_line(text);
    }
    return text;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t columns = 70;
    std::string start;
    for (const char byte : text.substr(0, columns * 8)) {
        start += byte == '\t' ? std::string("<TAB>") : std::string(1, byte);
    }
    return text::shorten(text::printable(start), columns);
}

} // namespace hangman::importer
