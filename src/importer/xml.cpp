#include "importer/xml.hpp"

#include "hangman/text/unicode.hpp"
#include "importer/cell_text.hpp"

#include <algorithm>
#include <cstring>

namespace hangman::importer {
namespace {

void drop_prefix(auto named) {
    if (const char* colon = std::strchr(named.name(), ':')) {
        named.set_name(std::string(colon + 1).c_str()); // It overwrites the old name in place.
    }
}

/// Drops the names' prefixes. It refuses deep nesting and entity declarations, which no vocabulary
/// has.
void make_plain(const Document& document, pugi::xml_node parent, std::size_t depth) {
    document.require_shallow(depth);
    for (pugi::xml_node node = parent.first_child(); !node.empty(); node = node.next_sibling()) {
        if (node.type() == pugi::node_element) {
            drop_prefix(node);
            std::ranges::for_each(node.attributes(), drop_prefix<pugi::xml_attribute>);
            make_plain(document, node, depth + 1);
        } else if (depth == 0 && node.type() == pugi::node_doctype &&
                   holds(node.value(), "<!ENTITY")) {
            document.reject(
                "declares XML entities, which are never expanded. Write their text in place");
        }
    }
}

} // namespace

/// pugixml never fetches a DTD.
pugi::xml_document parse_xml(const Document& document) {
    document.require_at_most(most_rows, text::count_byte(document.text, '<'), "tags");
    // The parser's strings end at a NUL, so the rest would be lost unseen.
    if (document.text.find('\0') != std::string_view::npos) {
        document.reject("is not valid XML: it has a NUL byte");
    }
    // Word keeps the space between two runs in an element of its own.
    pugi::xml_document xml;
    const auto result = xml.load_buffer(
        document.text.data(), document.text.size(),
        pugi::parse_default | pugi::parse_doctype | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    make_plain(document, xml, 0);
    if (!result) {
        document.reject_line(document.line_at(static_cast<std::size_t>(result.offset)),
                             "not valid XML: " + text::lower(result.description()));
    }
    return xml;
}

std::size_t number_named(pugi::xml_node node, const char* name, std::size_t otherwise) {
    return std::min<std::size_t>(whole_number(attribute_named(node, name)).value_or(otherwise),
                                 INT32_MAX);
}

} // namespace hangman::importer
