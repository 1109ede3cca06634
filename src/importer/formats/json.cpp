// Arrays of words or of records, or maps of word to clue, under any keys.
#include "hangman/json/reader.hpp"
#include "importer/lines.hpp"
#include "importer/tree_rows.hpp"

namespace hangman::importer {
namespace {

Ways json_ways(const Document& document) try {
    // JSON Lines has a value on each line, so the file's values are read as an array of those.
    const auto tree = std::make_shared<ValueTree>(document);
    tree->take(ValueTree::Kind::array, {});
    json::stream(tree->keep_source(), *tree);
    tree->take(ValueTree::Kind::end, {});
    const ValueTree::Value all = tree->root();
    if (all.begin() == all.end() || !std::ranges::all_of(all, &ValueTree::Value::is_nested)) {
        document.reject("is neither arrays of words nor a map of word to clue");
    }
    return tree_ways(document, tree, {all.begin().end() == all.end() ? all.begin() : all});
} catch (const json::Invalid& fault) {
    document.reject_line(document.line_at(fault.offset()),
                         std::string("not valid JSON: ") + fault.what() +
                             " If it is Python or JavaScript, use --format code");
}

/// Checks the second token too, since `[REC]` and `{sic}` are entries.
bool claims_json(const Document& document) {
    // A note may open with a link such as `[[Spanish]]`, but JSON has no bare word there.
    return matches(document.text.substr(0, 8192),
                   R"(^\s*+[[{](?!\s*+[^]["{}])[][{}\s]*+(?![A-Za-z]))"_regex);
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
