// The vocabulary files of KHangMan, Kanagram and Parley, in versions 1 and 2.
#include "hangman/text/unicode.hpp"
#include "importer/cell_text.hpp"
#include "importer/format.hpp"
#include "importer/xml.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// Leaves out the text of child elements, such as a verb's forms.
std::string own_text(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node child : element.children()) {
        text += child.value();
    }
    return on_one_line(text);
}

/// A translation's id is its language. One with no id stands for the language of its place.
pugi::xml_node translation_in(pugi::xml_node entry, int language) {
    int place = 0;
    for (const pugi::xml_node translation : entry.children("translation")) {
        if (translation.attribute("id").as_int(place++) == language) {
            return translation;
        }
    }
    return {};
}

void read_kvtml(const Document& document, Tables& tables) {
    const pugi::xml_document xml = parse_xml(document);
    tables.start(Shape::entries);
    std::size_t line = 0;
    std::string_view unseen = document.text;
    const auto add = [&](pugi::xml_node node, pugi::xml_node word, const std::string& comment,
                         pugi::xml_node translation) {
        for (; !unseen.empty() && unseen.data() - document.text.data() <= node.offset_debug();
             ++line) {
            take_line(unseen);
        }
        tables.add(line, {own_text(word), comment.empty() ? own_text(translation) : comment});
    };
    if (xml.document_element() != xml.child("kvtml")) {
        document.reject(fmt::format("is <{}> markup, not KVTML. Save the words as text or CSV",
                                    excerpt(xml.document_element().name())));
    }
    for (const pugi::xml_node root : xml.children("kvtml")) {
        for (const pugi::xml_node entry : root.children("e")) {
            add(entry, entry.child("o"), on_one_line(entry.child("o").attribute("r").value()),
                entry.child("t"));
        }
        for (const pugi::xml_node entry : root.child("entries").children("entry")) {
            const pugi::xml_node first = translation_in(entry, 0);
            add(entry, first.child("text"), own_text(first.child("comment")),
                translation_in(entry, 1).child("text"));
        }
    }
}

bool claims_kvtml(const Document& document) {
    const std::string_view top = document.text.substr(
        std::min(document.text.find_first_not_of(" \t\r\n"), document.text.size()));
    const auto opens = [&](std::string_view start) {
        return text::lower(top.substr(0, start.size())) == start;
    };
    // Other markup is claimed too, to be refused by name rather than read as words.
    return opens("<?xml") || opens("<!doctype") || opens("<kvtml") || opens("<html");
}

text::NamedEncoding xml_encoding(const Document& document) {
    std::string_view declaration =
        document.text.substr(0, document.text.starts_with("<?xml") ? 200 : 0);
    declaration = declaration.substr(0, declaration.find("?>"));
    const std::size_t opening = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (opening == std::string_view::npos) {
        return std::nullopt;
    }
    declaration.remove_prefix(opening + 1);
    const std::string name = text::upper(declaration.substr(0, declaration.find_first_of("\"'")));
    // Editors convert a file and leave its declaration, and Unicode's forms show in the bytes.
    return name.starts_with("UTF") ? std::nullopt : text::NamedEncoding(name);
}

} // namespace

Format kvtml_format() {
    return {.name = "kvtml",
            .description = messages::Text("format", "a KVTML vocabulary"),
            .extensions = {".kvtml"},
            .delimiters = "<",
            .claims = claims_kvtml,
            .ways = [](const Document&) { return Ways{{read_kvtml}}; },
            .declared_encoding = xml_encoding};
}

} // namespace hangman::importer
