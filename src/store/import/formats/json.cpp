// Arrays of words or of records, under any keys, or one flat map of word to clue.
#include "hangman/store/import/columns.hpp"
#include "hangman/store/import/format.hpp"
#include "hangman/store/import/json_tree.hpp"

#include <fmt/core.h>

namespace hangman::store {
namespace {

using JsonKind = JsonTree::Kind;
using JsonValue = JsonTree::Value;
using JsonValues = std::vector<JsonValue>;

bool is_json_string(const JsonValue& value) {
    return value.kind == JsonKind::string;
}

class JsonReader {
public:
    JsonReader(const Document& document, Reading& reading)
        : document_(document), options_(document.options), reading_(reading), tree_(document) {}

    void read() {
        const JsonValue root = tree_.root();
        if (root.kind == JsonKind::array) {
            read_array(root);
        } else if (const JsonValues members = tree_.children(root); is_flat_map(members)) {
            read_flat_map(members);
        } else {
            read_object(members, JsonKind::object);
        }
        if (options_.column && !found_column_ && !options_.takes_all_columns()) {
            document_.reject(fmt::format("has no key '{}'", excerpt(*options_.column)));
        }
        if (options_.clue_column && !found_clue_column_) {
            document_.reject(
                fmt::format("has no key '{}' beside its words", excerpt(*options_.clue_column)));
        }
        if (reading_.entries.empty() && (!root.is_nested() || reading_.skipped > 0) &&
            arrays_read_ == 0) {
            document_.reject("has no array of words and is no flat map of word to clue. If a key "
                             "holds the words, name it with --column");
        }
    }

private:
    /// The member that an option names: by key, or in an array by number.
    static const JsonValue* named(const JsonValues& members, JsonKind parent,
                                  std::string_view name) {
        if (parent == JsonKind::array) {
            const std::size_t number = whole_number(name).value_or(0);
            return number >= 1 && number <= members.size() ? &members[number - 1] : nullptr;
        }
        const auto found = std::ranges::find_if(
            members, [&](const JsonValue& member) { return is_same_name(member.key, name); });
        return found == members.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool picks_one_column() const {
        return options_.column && !options_.takes_all_columns();
    }

    const JsonValue* word_of(const JsonValues& members, JsonKind parent) {
        if (picks_one_column()) {
            const JsonValue* word = named(members, parent, *options_.column);
            found_column_ = found_column_ || word != nullptr;
            return word;
        }
        const JsonValue* word = nullptr;
        for (const JsonValue& member : members) {
            if (!member.is_nested() && names_words(member.key)) {
                if (word != nullptr) {
                    ask_for_key(fmt::format("both '{}' and '{}' may hold the words",
                                            excerpt(word->key), excerpt(member.key)));
                }
                word = &member;
            }
        }
        return word;
    }

    const JsonValue* clue_of(const JsonValues& members, JsonKind parent) {
        if (options_.clue_column) {
            const JsonValue* clue = named(members, parent, *options_.clue_column);
            found_clue_column_ = found_clue_column_ || clue != nullptr;
            return clue;
        }
        ColumnNames names;
        for (const JsonValue& member : members) {
            names.push_back(member.is_nested() || !member.text.empty() ? member.key : "");
        }
        const auto best = find_clue_name(names);
        return best ? &members[*best] : nullptr;
    }

    /// Of several hints, the first.
    [[nodiscard]] std::string_view clue_text(const JsonValue& clue) const {
        const JsonValues hints = clue.kind == JsonKind::array ? tree_.children(clue) : JsonValues{};
        return hints.empty() ? clue.text : hints.front().text;
    }

    void read_record(const JsonValue& word, const JsonValues& members, JsonKind parent) {
        if (word.kind == JsonKind::array) {
            read_array(word, Strings::words);
            return;
        }
        const JsonValue* clue = clue_of(members, parent);
        reading_.offer(Reading::no_line, word.text,
                       clue == nullptr || clue == &word ? "" : clue_text(*clue));
    }

    /// What the strings in an array are.
    enum class Strings : std::uint8_t { words, words_unless_picked };

    void read_array(const JsonValue& array, Strings strings = Strings::words_unless_picked) {
        ++arrays_read_;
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
            } else if (picks_one_column() && strings != Strings::words) {
                ++reading_.skipped;
            } else if (is_json_string(item)) {
                reading_.offer(Reading::no_line, item.text);
            } else {
                reading_.refuse(Reading::no_line, item.text, "is not a string");
            }
        }
        if (!wordless.empty() && reading_.entries.size() == before && !picks_one_column()) {
            ask_for_key("none of its keys is 'word'");
        }
        for (const std::string_view text : wordless) {
            reading_.refuse(Reading::no_line, text, "has no key for its word");
        }
    }

    void read_inner_array(const JsonValue& array, std::size_t siblings) {
        const JsonValues cells = tree_.children(array);
        const bool is_row = !cells.empty() && std::ranges::none_of(cells, &JsonValue::is_nested);
        if (is_row && picks_one_column()) {
            if (const JsonValue* word = word_of(cells, JsonKind::array)) {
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

    /// False if it is a record with no word. `parent` is what the object stands in.
    bool read_object(const JsonValues& members, JsonKind parent) {
        const bool has_nested = std::ranges::any_of(members, &JsonValue::is_nested);
        // Outside an array, `"term": "Autumn"` beside the lists is a detail, and no record.
        const bool may_be_record = parent == JsonKind::array || picks_one_column() ||
                                   (named(members, JsonKind::object, "word") != nullptr);
        if (const JsonValue* word = may_be_record ? word_of(members, JsonKind::object) : nullptr) {
            read_record(*word, members, JsonKind::object);
            return true;
        }
        if (parent == JsonKind::array && !has_nested) {
            return false;
        }
        for (const JsonValue& member : members) {
            if (member.kind == JsonKind::array) {
                doubt_array(member, members, parent);
                read_array(member);
            } else if (member.kind == JsonKind::object) {
                read_object(tree_.children(member), JsonKind::object);
            } else {
                ++reading_.skipped;
            }
        }
        return true;
    }

    /// Strings under `hints`, or under the `tags` of a record, are no words.
    void doubt_array(const JsonValue& array, const JsonValues& members, JsonKind parent) const {
        if (options_.column || names_words(array.key) ||
            std::ranges::none_of(tree_.children(array), is_json_string)) {
            return;
        }
        const bool is_in_record =
            parent == JsonKind::array && std::ranges::any_of(members, is_json_string);
        if (clue_rank(array.key) || is_in_record) {
            ask_for_key(fmt::format("'{}' may hold words or something else", excerpt(array.key)));
        }
    }

    [[nodiscard]] bool is_flat_map(const JsonValues& members) const {
        const auto has = [&](std::string_view key) {
            return named(members, JsonKind::object, key) != nullptr;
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
        found_column_ = found_clue_column_ = true;
        reading_.how = columns.words.front() == 0 ? "a JSON map, with words from its keys"
                                                  : "a JSON map, with words from its values";
        for (const JsonValue& member : members) {
            const std::array cells = {member.key, is_json_string(member) ? member.text : ""};
            reading_.offer(Reading::no_line, cells.at(columns.words.front()),
                           columns.clue ? cells.at(*columns.clue) : "");
        }
    }

    [[noreturn]] void ask_for_key(std::string_view doubt) const {
        document_.ask(doubt, "Name the words' key with --column KEY, and any clues' with "
                             "--clue-column KEY");
    }

    const Document& document_;
    const ImportOptions& options_;
    Reading& reading_;
    JsonTree tree_;
    std::size_t arrays_read_ = 0;
    bool found_column_ = false;
    bool found_clue_column_ = false;
};

/// `[REC]` and `{sic}` are entries.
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
            .breaks = "\"",
            .fit = fit_json,
            .read = [](const Document& document, Reading& reading) {
                JsonReader(document, reading).read();
            }};
}

} // namespace hangman::store
