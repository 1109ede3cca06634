// The vocabulary files of KHangMan, Kanagram and Parley, in versions 1 and 2.
#include "hangman/importer/format.hpp"
#include "hangman/importer/html.hpp"
#include "hangman/text/unicode.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

namespace hangman::importer {
namespace {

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

/// Stops at deep nesting and at entity declarations, which no vocabulary has.
class XmlInspector : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        if (static_cast<std::size_t>(depth()) > deepest_nesting) {
            problem = fmt::format("is nested too deeply: over {} levels", deepest_nesting);
        } else if (node.type() == pugi::node_doctype &&
                   std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos) {
            problem = "declares XML entities, which are never expanded. Write their text in place";
        }
        return problem.empty();
    }

    std::string problem;
};

/// pugixml never fetches a DTD.
void parse_xml(const Document& document, pugi::xml_document& xml) {
    const auto tags = static_cast<std::size_t>(std::ranges::count(document.text, '<'));
    document.require_at_most(most_rows, tags, "tags");
    // The parser's strings end at a NUL, so the rest would be lost unseen.
    if (document.text.find('\0') != std::string_view::npos) {
        document.reject("is not valid XML: it has a NUL byte");
    }
    const auto result =
        xml.load_buffer(document.text.data(), document.text.size(),
                        pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (XmlInspector inspector; !xml.traverse(inspector)) {
        document.reject(inspector.problem);
    }
    if (!result) {
        document.reject_line(LineCounter(document.text).line_at(result.offset),
                             "not valid XML: " + text::lower(result.description()));
    }
}

/// Leaves out the text of child elements, such as a verb's forms.
std::string own_text(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node child : element.children()) {
        text += child.value();
    }
    return collapse_blanks(text);
}

words::Entry kvtml1_entry(pugi::xml_node entry) {
    const pugi::xml_node original = entry.child("o");
    const std::string remark = collapse_blanks(original.attribute("r").value());
    return {own_text(original), remark.empty() ? own_text(entry.child("t")) : remark};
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

words::Entry kvtml2_entry(pugi::xml_node entry) {
    const pugi::xml_node first = translation_in(entry, 0);
    const std::string comment = own_text(first.child("comment"));
    return {own_text(first.child("text")),
            comment.empty() ? own_text(translation_in(entry, 1).child("text")) : comment};
}

void read_kvtml(const Document& document, Reading& reading) {
    pugi::xml_document xml;
    parse_xml(document, xml);
    LineCounter lines(document.text);
    const auto add = [&](pugi::xml_node node, const words::Entry& entry) {
        if (entry != words::Entry{}) { // Editors save their blank rows.
            reading.add(lines.line_at(node.offset_debug()), entry.word, entry.clue);
        }
    };
    if (xml.document_element() != xml.child("kvtml")) {
        document.reject(fmt::format("is <{}> markup, not KVTML. Save the words as text or CSV",
                                    excerpt(xml.document_element().name())));
    }
    for (const pugi::xml_node root : xml.children("kvtml")) {
        for (const pugi::xml_node entry : root.children("e")) {
            add(entry, kvtml1_entry(entry));
        }
        for (const pugi::xml_node entry : root.child("entries").children("entry")) {
            add(entry, kvtml2_entry(entry));
        }
    }
}

Fit fit_kvtml(const Sample& sample) {
    const auto opens = [&](std::string_view start) {
        return text::lower(sample.head.substr(0, start.size())) == start;
    };
    // Other markup fits too, to be refused by name rather than read as words.
    return opens("<?xml") || opens("<!doctype") || opens("<kvtml") || opens("<html") ? Fit::sure
                                                                                     : Fit::no;
}

text::NamedEncoding xml_encoding(const os::Path&, std::string_view bytes) {
    std::string_view declaration = bytes.substr(0, bytes.starts_with("<?xml") ? 200 : 0);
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
            .description = "a KVTML vocabulary",
            .extensions = {".kvtml"},
            .delimiters = "<",
            .fit = fit_kvtml,
            .read = read_kvtml,
            .declared_encoding = xml_encoding};
}

} // namespace hangman::importer
