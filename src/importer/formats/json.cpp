// Arrays of words or of records, under any keys, or one flat map of word to clue.
#include "hangman/importer/columns.hpp"
#include "hangman/importer/format.hpp"
#include "hangman/importer/json_keys.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

bool is_json_string(const JsonValue& value) {
    return value.kind == JsonKind::string;
}

class JsonReader {
public:
    JsonReader(const Document& document, Reading& reading)
        : document_(document), options_(document.options), reading_(reading), tree_(document),
          keys_(document) {}

    void read() {
        const JsonValue root = tree_.root();
        const JsonValues members =
            root.kind == JsonKind::object ? tree_.children(root) : JsonValues{};
        if (is_flat_map(members)) {
            read_flat_map(members);
            return;
        }
        if (root.kind == JsonKind::array) {
            read_array(root);
        } else {
            read_object(members, JsonKind::object);
        }
        keys_.require_found();
        // A few values beside the arrays are metadata. Many are the list, in some other shape.
        const std::size_t found = reading_.entries.size();
        const bool is_mostly_unread =
            !options_.column && reading_.skipped > std::max(found, most_details);
        if (is_mostly_unread ||
            (found == 0 && !has_array_ && (!root.is_nested() || reading_.skipped > 0))) {
            document_.reject("is neither arrays of words nor a flat map of word to clue. If one "
                             "key holds the words, name it with --column");
        }
    }

private:
    static constexpr std::size_t most_details = 20;

    /// Returns the first hint if there are several.
    [[nodiscard]] std::string_view clue_text(const JsonValue& clue) const {
        const JsonValues hints = clue.kind == JsonKind::array ? tree_.children(clue) : JsonValues{};
        return hints.empty() ? clue.text : hints.front().text;
    }

    void read_record(const JsonValue& word, const JsonValues& members, JsonKind parent) {
        if (word.kind == JsonKind::array) {
            read_array(word, Strings::words);
            return;
        }
        const JsonValue* clue = keys_.clue_of(members, parent);
        reading_.add(Reading::no_line, word.text,
                     clue == nullptr || clue == &word ? "" : clue_text(*clue));
    }

    /// What the strings in an array are.
    enum class Strings : std::uint8_t { words, words_unless_picked };

    void read_array(const JsonValue& array, Strings strings = Strings::words_unless_picked) {
        has_array_ = true;
        const JsonValues items = tree_.children(array);
        const std::size_t before = reading_.entries.size();
        std::vector<std::string_view> wordless;
        for (const JsonValue& item : items) {
            if (item.kind == JsonKind::array) {
                read_inner_array(item, items.size());
            } else if (item.kind == JsonKind::object) {
                const JsonValues members = tree_.children(item);
                if (!read_object(members, JsonKind::array) && !members.empty()) {
                    wordless.push_back(members.front().text);
                }
            } else if (keys_.is_picked() && strings != Strings::words) {
                ++reading_.skipped;
            } else if (is_json_string(item)) {
                reading_.add(Reading::no_line, item.text);
            } else {
                reading_.refuse(Reading::no_line, item.text, "is not a string");
            }
        }
        if (!wordless.empty() && reading_.entries.size() == before && !keys_.is_picked()) {
            keys_.ask("none of its keys is 'word'");
        }
        for (const std::string_view text : wordless) {
            reading_.refuse(Reading::no_line, text, "has no key for its word");
        }
    }

    void read_inner_array(const JsonValue& array, std::size_t siblings) {
        const JsonValues cells = tree_.children(array);
        const bool is_row = !cells.empty() && std::ranges::none_of(cells, &JsonValue::is_nested);
        if (is_row && keys_.is_picked()) {
            if (const JsonValue* word = keys_.word_of(cells, JsonKind::array)) {
                read_record(*word, cells, JsonKind::array);
            } else {
                reading_.refuse(Reading::no_line, cells.front().text, "lacks that column");
            }
        } else if (is_row && cells.size() > 1 && siblings > 1 && !options_.column) {
            document_.ask("its inner arrays may be rows of a table or groups of words",
                          "Use --column N, with --clue-column N for clues, or --column all");
        } else {
            read_array(array);
        }
    }

    /// Returns false for a record with no word. `parent` is the kind of the object's container.
    bool read_object(const JsonValues& members, JsonKind parent) {
        const bool has_nested = std::ranges::any_of(members, &JsonValue::is_nested);
        // Outside an array, `"term": "Autumn"` beside the lists is metadata, not a record.
        const bool may_be_record = parent == JsonKind::array || keys_.is_picked() ||
                                   (find_member(members, JsonKind::object, "word") != nullptr);
        if (const JsonValue* word =
                may_be_record ? keys_.word_of(members, JsonKind::object) : nullptr) {
            read_record(*word, members, JsonKind::object);
            return true;
        }
        if (parent == JsonKind::array && !has_nested) {
            return false;
        }
        const bool is_like_record =
            (parent == JsonKind::array && std::ranges::any_of(members, is_json_string)) ||
            std::ranges::any_of(members,
                                [](const JsonValue& m) { return clue_rank(m.key).has_value(); });
        for (const JsonValue& member : members) {
            if (member.kind == JsonKind::array) {
                if (is_like_record) {
                    check_array_holds_words(member);
                }
                read_array(member);
            } else if (member.kind == JsonKind::object) {
                read_object(tree_.children(member), JsonKind::object);
            } else {
                ++reading_.skipped;
            }
        }
        return true;
    }

    /// Strings under `hints`, or under the `tags` of a record, are not words.
    void check_array_holds_words(const JsonValue& array) const {
        if (!options_.column && !names_words(array.key) &&
            std::ranges::any_of(tree_.children(array), is_json_string)) {
            keys_.ask(fmt::format("'{}' may hold words or something else", excerpt(array.key)));
        }
    }

    [[nodiscard]] bool is_flat_map(const JsonValues& members) const {
        const auto has = [&](std::string_view key) {
            return find_member(members, JsonKind::object, key) != nullptr;
        };
        if (members.empty() || std::ranges::any_of(members, &JsonValue::is_nested)) {
            return false;
        }
        if (options_.column) {
            return options_.column == "1" || options_.column == "2";
        }
        if (has("word") && (has("clue") || has("hint"))) {
            if (members.size() > 2) {
                document_.ask("it may be one record or a map of word to clue",
                              "Use --column word for a record, or --column 1 --clue-column 2");
            }
            return false;
        }
        return true;
    }

    /// Its keys are column 1, and its values column 2.
    void read_flat_map(const JsonValues& members) {
        if (!options_.column &&
            std::ranges::none_of(members, [](const JsonValue& m) { return has_letter(m.key); })) {
            document_.ask("its keys are numbers",
                          "Use --column 2 for the values, or --column 1 --clue-column 2 for both");
        }
        Columns columns = named_columns(document_, {}, 2, {});
        if (!options_.column) {
            columns = columns.clue == 0 ? Columns{{1}, 0} : Columns{{0}, 1};
        }

        reading_.how = columns.words.front() == 0 ? "a JSON map, with words from its keys"
                                                  : "a JSON map, with words from its values";
        for (const JsonValue& member : members) {
            const std::array cells = {member.key, is_json_string(member) ? member.text : ""};
            reading_.add(Reading::no_line, cells.at(columns.words.front()),
                         columns.clue ? cells.at(*columns.clue) : "");
        }
    }

    const Document& document_;
    const ImportOptions& options_;
    Reading& reading_;
    JsonTree tree_;
    JsonKeys keys_;
    bool has_array_ = false;
};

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
            .description = "JSON",
            .extensions = {".json"},
            .options = {"--column", "--clue-column"},
            .delimiters = "\"",
            .fit = fit_json,
            .read = [](const Document& document, Reading& reading) {
                JsonReader(document, reading).read();
            }};
}

} // namespace hangman::importer
