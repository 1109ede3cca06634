// Arrays of words or of records, or maps of word to clue, under any keys.
#include "hangman/importer/format.hpp"
#include "hangman/json/reader.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/tree_rows.hpp"

namespace hangman::importer {
namespace {

class TreeBuilder final : public json::Handler {
public:
    explicit TreeBuilder(ValueTree& tree) : tree_(tree) {}

    void take(Token token, std::string_view text) override {
        using Kind = ValueTree::Kind;
        switch (token) {
        case Token::key: return tree_.set_key(text);
        case Token::string: return tree_.add(Kind::string, text);
        case Token::number: return tree_.add(Kind::number, text);
        case Token::other_scalar: return tree_.add(Kind::other_scalar);
        case Token::object: return tree_.open(Kind::object);
        case Token::array: return tree_.open(Kind::array);
        case Token::end: return tree_.close();
        }
    }

private:
    ValueTree& tree_;
};

/// Returns JSON Lines, which has an object on each line, as one array; or else an empty string.
std::string as_array_of_lines(const Document& document) {
    const Sample sample(document.text);
    const auto is_object = [](std::string_view line) {
        return line.starts_with('{') && line.ends_with('}');
    };
    if (sample.lines.size() < 2 || !std::ranges::all_of(sample.lines, is_object)) {
        return {};
    }
    std::string array;
    for (std::string_view rest = document.text; !rest.empty(); array += '\n') {
        if (const std::string_view line = text::trim(take_line(rest)); !line.empty()) {
            array.append(array.find_first_not_of('\n') == std::string::npos ? "[" : ",")
                .append(line);
        }
    }
    return array + ']';
}

void read_json(const Document& document, Rows& rows) {
    const std::string array = as_array_of_lines(document);
    const Document whole{document.path, array.empty() ? document.text : array, document.options};
    ValueTree tree(whole);
    try {
        TreeBuilder builder(tree);
        json::stream(whole.text, builder);
    } catch (const json::Invalid& fault) {
        std::size_t line = 0;
        for (std::string_view read = whole.text.substr(0, fault.offset() + 1); !read.empty();
             ++line) {
            take_line(read);
        }
        whole.reject_line(std::max<std::size_t>(line, 1),
                          std::string("not valid JSON: ") + fault.what() +
                              " If it is Python or JavaScript, use --format code");
    }
    read_tree(document, tree, tree.root(), rows);
}

/// Checks the second token too, since `[REC]` and `{sic}` are entries.
Fit fit_json(const Sample& sample) {
    const std::string_view head = sample.head;
    if (!head.starts_with('[') && !head.starts_with('{')) {
        return Fit::no;
    }
    return head.find_first_not_of(" \t\r\n", 1) == head.find_first_of("\"[]{}", 1) ? Fit::sure
                                                                                   : Fit::no;
}

} // namespace

Format json_format() {
    return {.name = "json",
            .description = messages::Text("format", "JSON"),
            .extensions = {".json"},
            .options = {"--column"},
            .delimiters = "\"",
            .fit = fit_json,
            .read = read_json};
}

} // namespace hangman::importer
