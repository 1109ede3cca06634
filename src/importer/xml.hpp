#pragma once

#include "importer/document.hpp"

#include <pugixml.hpp>

#include <string_view>
#include <vector>

// Parses XML within limits, and finds its nodes whatever prefix their namespace was given.
namespace hangman::importer {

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
std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name);
/// Returns `otherwise` unless the attribute is a whole number. A huge one is cut down.
std::size_t number_named(pugi::xml_node node, std::string_view name, std::size_t otherwise);

} // namespace hangman::importer
