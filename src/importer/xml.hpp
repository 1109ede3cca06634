#pragma once

#include "hangman/importer/document.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <string_view>

// Parses XML within limits, and finds its nodes whatever prefix their namespace was given.
namespace hangman::importer {

/// Maps offsets to line numbers. The offsets must not decrease.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text), rest_(text) {}

    std::size_t line_at(std::ptrdiff_t offset) {
        while (!rest_.empty() && rest_.data() - text_.data() <= offset) {
            take_line(rest_);
            ++line_;
        }
        return std::max<std::size_t>(line_, 1);
    }

private:
    std::string_view text_;
    std::string_view rest_;
    std::size_t line_ = 0;
};

/// Parses the document's text. Throws Unreadable for bad syntax, deep nesting or declared entities.
pugi::xml_document parse_xml(const Document& document);

/// Returns the name without its prefix: `p` for `w:p`.
std::string_view local_name(const char* name);

inline bool is_named(pugi::xml_node node, std::string_view name) {
    return local_name(node.name()) == name;
}

/// Each returns an empty node or string if there is none.
pugi::xml_node child_named(pugi::xml_node parent, std::string_view name);
std::string_view attribute_named(pugi::xml_node node, std::string_view name);

} // namespace hangman::importer
