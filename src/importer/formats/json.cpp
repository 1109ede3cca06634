// Arrays of words or of records, or maps of word to clue, under any keys.
#include "hangman/json/reader.hpp"
#include "importer/lines.hpp"
#include "importer/tree_rows.hpp"

namespace hangman::importer {
namespace {

/// `part` is a piece of the document's text.
void parse_json(const Document& document, std::string_view part, ValueTree& tree) try {
    json::stream(part, tree);
} catch (const json::Invalid& fault) {
    document.reject_line(
        document.line_at(static_cast<std::size_t>(part.data() - document.text.data()) +
                         fault.offset()),
        std::string("not valid JSON: ") + fault.what() +
            " If it is Python or JavaScript, use --format code");
}

Ways json_ways(const Document& document) {
    const auto tree = std::make_shared<ValueTree>(document);
    // JSON Lines has an object on each line, and is read as an array of those.
    std::string_view rest = document.text.substr(0, longest_field);
    const std::string_view first = text::trim(take_line(rest));
    if (first.starts_with('{') && first.ends_with('}') && holds(rest, "{")) {
        tree->take(ValueTree::Kind::array, {});
        for_each_line(document, [&](std::size_t, std::string_view line) {
            parse_json(document, line, *tree);
        });
        tree->take(ValueTree::Kind::end, {});
    } else {
        parse_json(document, document.text, *tree);
    }
    if (!tree->root().is_nested()) {
        document.reject("is neither arrays of words nor a map of word to clue");
    }
    return tree_ways(document, tree, {tree->root()});
}

/// Checks the second token too, since `[REC]` and `{sic}` are entries.
bool claims_json(const Document& document) {
    const std::string_view top = document.text.substr(0, 8192);
    const std::size_t first = top.find_first_not_of(" \t\r\n");
    return first < top.size() && first == top.find_first_of("[{") &&
           top.find_first_not_of(" \t\r\n", first + 1) == top.find_first_of("\"[]{}", first + 1);
}

} // namespace

Format json_format() {
    return {.name = "json",
            .description = messages::Text("format", "JSON"),
            .extensions = {".json"},
            .options = {"--column"},
            .delimiters = "\"",
            .claims = claims_json,
            .ways = json_ways};
}

} // namespace hangman::importer
