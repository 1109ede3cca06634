// The vocabulary files of KHangMan, Kanagram and Parley, in versions 1 and 2.
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/cell_text.hpp"
#include "importer/format.hpp"
#include "importer/xml.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

/// Leaves out the text of child elements, such as a verb's forms.
std::string own_text(pugi::xml_node element) {
    return on_one_line(text::join(element, "", &pugi::xml_node::value));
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
    // Other markup is claimed too, to be refused by name rather than read as words.
    return matches(document.text, R"((?i)^\s*+<(?:\?xml|!doctype|kvtml|html))"_regex);
}

text::NamedEncoding xml_encoding(const Document& document) {
    const auto declared =
        search(document.text.substr(0, 200), R"(^<\?xml[^>]*encoding[\s=]*["']([^"']*))"_regex);
    const std::string name = text::upper(declared[1]);
    // Editors convert a file and leave its declaration, and Unicode's forms show in the bytes.
    return !declared || name.starts_with("UTF") ? std::nullopt : text::NamedEncoding(name);
}

} // namespace

Format kvtml_format() {
    return {.name = "kvtml",
            .description = messages::Text("format", "a KVTML vocabulary"),
            .extensions = {".kvtml"},
            .options = {},
            .delimiters = "<",
            .claims = claims_kvtml,
            .ways = [](const Document&) { return Ways{{read_kvtml}}; },
            .declared_encoding = xml_encoding};
}

} // namespace hangman::importer
