#pragma once

#include "importer/document.hpp"

#include <pugixml.hpp>

#include <string_view>

// Parses XML within limits. A file may give a namespace any prefix, so names lose theirs, and `w:p`
// becomes `p`.
namespace hangman::importer {

/// Parses the document's text. Throws Unreadable for bad syntax, deep nesting or declared entities.
pugi::xml_document parse_xml(const Document& document);

inline bool is_named(pugi::xml_node node, std::string_view name) {
    return node.name() == name;
}

/// Returns an empty string if there is no such attribute.
inline std::string_view attribute_named(pugi::xml_node node, const char* name) {
    return node.attribute(name).value();
}

/// Returns `otherwise` unless the attribute is a whole number. A huge one is cut down.
std::size_t number_named(pugi::xml_node node, const char* name, std::size_t otherwise);

} // namespace hangman::importer
