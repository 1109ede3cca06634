// Arrays of words or of records, under any keys, or one flat map of word to clue.
#include "hangman/importer/columns.hpp"
#include "hangman/importer/format.hpp"
#include "hangman/importer/json_tree.hpp"

#include <fmt/format.h>

#include <array>

namespace hangman::importer {
namespace {

using JsonKind = JsonTree::Kind;
using JsonValue = JsonTree::Value;
/// An object's members, or an array's items.
using JsonValues = std::vector<JsonValue>;

/// Returns the member with that key, or null. In an array, `name` is a number from 1.
const JsonValue* find_member(const JsonValues& members, JsonKind parent, std::string_view name) {
    if (parent == JsonKind::array) {
        const std::size_t number = whole_number(name).value_or(0);
        return number >= 1 && number <= members.size() ? &members[number - 1] : nullptr;
    }
    const auto found = std::ranges::find_if(
        members, [&](const JsonValue& member) { return is_same_name(member.key, name); });
    return found == members.end() ? nullptr : &*found;
}

bool is_json_string(const JsonValue& value) {
    return value.kind == JsonKind::string;
}

class JsonReader {
public:
    JsonReader(const Document& document, Reading& reading)
        : document_(document), options_(document.options), reading_(reading), tree_(document) {}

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
        // These come last, so that sections are made in the order of their first entries.
        for (const auto& [word, clue, section] : repeats_) {
            reading_.add(Reading::no_line, word, clue, section);
        }
        require_named_keys();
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

    /// Whether `--column` names one key.
    [[nodiscard]] bool has_word_key() const {
        return options_.column && !options_.takes_all_columns();
    }

    /// Finds a record's word by `--column`, or else by the names of a table's header. May be null.
    const JsonValue* word_of(const JsonValues& members, JsonKind parent) {
        if (has_word_key()) {
            const JsonValue* word = find_member(members, parent, *options_.column);
            found_word_ = found_word_ || word != nullptr;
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
        if (const auto& named = options_.clue_column) {
            const JsonValue* clue = find_member(members, parent, *named);
            found_clue_ = found_clue_ || clue != nullptr;
            return clue;
        }
        ColumnNames names;
        names.reserve(members.size());
        for (const JsonValue& member : members) {
            names.push_back(member.is_nested() || !member.text.empty() ? member.key : "");
        }
        const auto best = find_clue_name(names);
        return best ? &members[*best] : nullptr;
    }

    /// Throws Unreadable if an option names a key that no record had.
    void require_named_keys() const {
        if (has_word_key() && !found_word_) {
            document_.reject(fmt::format("has no key '{}'", excerpt(*options_.column)));
        }
        if (options_.clue_column && !found_clue_) {
            document_.reject(
                fmt::format("has no key '{}' beside its words", excerpt(*options_.clue_column)));
        }
    }

    [[noreturn]] void ask_for_key(std::string_view doubt) const {
        document_.ask(
            doubt, "Name the words' key with --column KEY, and any clues' with --clue-column KEY");
    }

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
        const JsonValue* clue = clue_of(members, parent);
        const std::string_view text = clue == nullptr || clue == &word ? "" : clue_text(*clue);
        const auto named = std::ranges::find_if(members, names_sections, &JsonValue::key);
        JsonValues sections;
        if (named != members.end() && &*named != &word && &*named != clue) {
            sections = named->kind == JsonKind::array ? tree_.children(*named) : JsonValues{*named};
        }
        const JsonValue* own =
            sections.empty() ? nullptr : find_member(members, JsonKind::object, "section_clues");
        const JsonValues clues =
            own != nullptr && own->kind == JsonKind::array ? tree_.children(*own) : JsonValues{};
        const auto clue_in = [&](std::size_t section) {
            return section < clues.size() ? clues[section].text : text;
        };
        const std::size_t refused = reading_.refused;
        reading_.add(Reading::no_line, word.text, clue_in(0),
                     sections.empty() ? "" : sections.front().text);
        for (std::size_t i = 1; i < sections.size() && reading_.refused == refused; ++i) {
            repeats_.push_back({word.text, clue_in(i), sections[i].text});
        }
    }

    /// What the strings in an array are.
    enum class Strings : std::uint8_t { words, words_unless_key_named };

    void read_array(const JsonValue& array, Strings strings = Strings::words_unless_key_named) {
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
            } else if (has_word_key() && strings != Strings::words) {
                ++reading_.skipped;
            } else if (is_json_string(item)) {
                reading_.add(Reading::no_line, item.text);
            } else {
                reading_.refuse(Reading::no_line, item.text, "it is not a string");
            }
        }
        if (!wordless.empty() && reading_.entries.size() == before && !has_word_key()) {
            ask_for_key("none of its keys is 'word'");
        }
        for (const std::string_view text : wordless) {
            reading_.refuse(Reading::no_line, text, "it has no key for its word");
        }
    }

    void read_inner_array(const JsonValue& array, std::size_t siblings) {
        const JsonValues cells = tree_.children(array);
        const bool is_row = !cells.empty() && std::ranges::none_of(cells, &JsonValue::is_nested);
        if (is_row && has_word_key()) {
            if (const JsonValue* word = word_of(cells, JsonKind::array)) {
                read_record(*word, cells, JsonKind::array);
            } else {
                reading_.refuse(Reading::no_line, cells.front().text, "it lacks that column");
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
        const bool may_be_record = parent == JsonKind::array || has_word_key() ||
                                   (find_member(members, JsonKind::object, "word") != nullptr);
        if (const JsonValue* word = may_be_record ? word_of(members, JsonKind::object) : nullptr) {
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
            ask_for_key(fmt::format("'{}' may hold words or something else", excerpt(array.key)));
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
    std::vector<std::array<std::string_view, 3>> repeats_; ///< Entries in a second section.
    bool found_word_ = false;
    bool found_clue_ = false;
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
