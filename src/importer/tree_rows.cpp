#include "importer/tree_rows.hpp"

#include "hangman/importer/column_names.hpp"
#include "importer/column_content.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

namespace hangman::importer {
namespace {

using ValueKind = ValueTree::Kind;
using Value = ValueTree::Value;
/// An object's members, or an array's items.
using Values = std::vector<Value>;

bool is_string(const Value& value) {
    return value.kind == ValueKind::string;
}

bool is_array(const Value& value) {
    return value.kind == ValueKind::array;
}

bool is_object(const Value& value) {
    return value.kind == ValueKind::object;
}

bool is_flat(const Values& values) {
    return std::ranges::none_of(values, &Value::is_nested);
}

class TreeReader {
public:
    TreeReader(const Document& document, const ValueTree& tree, Rows& rows)
        : document_(document), options_(document.options), tree_(tree), rows_(rows) {}

    void read_root(const Value& root) {
        reads_maps_ = !has_array(root);
        under_key(root.key, [&] { visit(root, Place::root); });
        finish(root.is_nested());
    }

    void read_variables(const Values& variables) {
        reads_maps_ = true;
        visit_members(variables);
        finish(true);
    }

private:
    enum class Place : std::uint8_t { root, inner };
    /// What the rows of the table that is being filled come from.
    enum class Source : std::uint8_t { none, strings, records, arrays, map };

    /// A few values beside the arrays are metadata. Many are the list, in some other shape.
    void finish(bool is_nested) {
        constexpr std::size_t most_details = 20;
        end_table();
        if (!is_nested ||
            (!options_.column && rows_.skipped > std::max(rows_.size(), most_details)) ||
            (!has_table_ && rows_.skipped > 0)) {
            document_.reject("is neither arrays of words nor a map of word to clue. If one key "
                             "holds the words, name it with --column");
        }
    }

    [[nodiscard]] bool has_array(const Value& value) const {
        return is_array(value) ||
               (is_object(value) && std::ranges::any_of(tree_.children(value), [&](auto& member) {
                    return has_array(member);
                }));
    }

    /// Every key of every record comes this way, so the answers are kept.
    Role role_of_key(std::string_view key) {
        constexpr std::size_t most_kept = 1000;
        const auto found = roles_.find(key);
        if (found != roles_.end()) {
            return found->second;
        }
        const Role role =
            options_.column && is_same_name(key, *options_.column) ? Role::word : role_of(key);
        return roles_.size() < most_kept ? roles_[key] = role : role;
    }

    /// Returns the first member whose key has that role and which passes `test`, or null.
    const Value* find(const Values& members, Role role, bool (*test)(const Value&)) {
        const auto found = std::ranges::find_if(members, [&](const Value& member) {
            return test(member) && role_of_key(member.key) == role;
        });
        return found == members.end() ? nullptr : &*found;
    }

    static bool is_scalar(const Value& value) { return !value.is_nested(); }

    void under_key(std::string_view key, const auto& read) {
        end_table();
        keys_.emplace_back(key);
        read();
        end_table();
        keys_.pop_back();
    }

    void use_table(Source source) {
        if (source != source_) {
            end_table();
            source_ = source;
            has_table_ = true;
            const Shape shape = source == Source::strings  ? Shape::cards
                                : source == Source::arrays ? Shape::grid
                                                           : Shape::records;
            names_ = &rows_.start_table({.shape = shape, .keys = keys_}).names;
        }
    }

    /// An entry's second section comes last, so that sections are made in their first entries'
    /// order.
    void end_table() {
        for (const auto& cells : std::exchange(repeats_, {})) {
            add_row(cells);
        }
        source_ = Source::none;
    }

    void add_row(const std::vector<std::string_view>& cells) {
        rows_.start_row(no_line, rows_.size());
        std::ranges::for_each(cells, [&](std::string_view cell) { rows_.add_cell(cell); });
        rows_.end_row();
    }

    /// Of several hints, the first one counts.
    [[nodiscard]] std::string_view text_of(const Value& value) const {
        const Values inner = value.is_nested() ? tree_.children(value) : Values{};
        return inner.empty() ? value.text : text_of(inner.front());
    }

    void visit(const Value& value, Place place) {
        if (is_array(value)) {
            visit_array(tree_.children(value));
        } else if (is_object(value)) {
            visit_object(tree_.children(value), place);
        } else {
            ++rows_.skipped;
        }
    }

    void visit_array(const Values& items) {
        has_table_ = true;
        if (const Values labelled = as_labelled_arrays(items); !labelled.empty()) {
            visit_members(labelled);
            return;
        }
        check_rows_or_groups(items);
        const bool is_map = is_map_in_pieces(items);
        for (const Value& item : items) {
            const Values inner = item.is_nested() ? tree_.children(item) : Values{};
            if (is_object(item)) {
                is_map ? add_map(inner) : visit_item(inner);
            } else if (is_array(item) && is_flat(inner) &&
                       (items.size() > 1 || options_.names_columns())) {
                use_table(Source::arrays);
                std::vector<std::string_view> cells(inner.size());
                std::ranges::transform(inner, cells.begin(), &Value::text);
                add_row(cells);
            } else if (is_array(item)) {
                visit_array(inner);
            } else {
                use_table(Source::strings);
                is_string(item) ? rows_.add(no_line, {item.text})
                                : rows_.refuse(no_line, item.text, "it is not a string");
            }
        }
    }

    /// Returns `[["Birds", ["emu"]]]` as the members of `{"Birds": ["emu"]}`, or else nothing.
    [[nodiscard]] Values as_labelled_arrays(const Values& items) const {
        Values members;
        for (const Value& item : items) {
            const Values pair = is_array(item) ? tree_.children(item) : Values{};
            if (pair.size() != 2 || !is_string(pair[0]) || !is_array(pair[1])) {
                return {};
            }
            members.push_back(pair[1]);
            members.back().key = pair[0].text;
        }
        return members;
    }

    void check_rows_or_groups(const Values& items) const {
        constexpr std::size_t most_groups = 4;
        const auto is_two_words = [&](const Value& item) {
            const Values cells = is_array(item) ? tree_.children(item) : Values{};
            return cells.size() == 2 && std::ranges::all_of(cells, is_string) &&
                   !is_phrase(cells[1].text);
        };
        if (!options_.names_columns() && items.size() > 1 && items.size() <= most_groups &&
            std::ranges::all_of(items, is_two_words)) {
            throw Doubt("its inner arrays may be rows of a table or groups of words",
                        {{"Each is a word and its clue", {.column = "1", .clue_column = "2"}},
                         {"Each is a group of words", {.column = "all"}}});
        }
    }

    /// Detects `[{"cat": "a pet"}, {"dog": "loud"}]`.
    bool is_map_in_pieces(const Values& items) {
        std::set<std::string_view> keys;
        for (const Value& item : items) {
            const Values members = is_object(item) ? tree_.children(item) : Values{};
            if (members.size() != 1 || !is_flat(members)) {
                return false;
            }
            keys.insert(members.front().key);
        }
        return keys.size() > 1 && is_most(keys.size(), items.size()) &&
               std::ranges::any_of(
                   keys, [&](std::string_view key) { return role_of_key(key) == Role::unknown; });
    }

    /// Whether an object holds lists, as `{"name": "Birds", "words": ["emu"]}` does, and is no
    /// record.
    bool is_group(const Values& members) {
        if (is_flat(members) || find(members, Role::word, is_scalar) != nullptr) {
            return false;
        }
        const bool names_section = find(members, Role::section, is_scalar) != nullptr;
        return std::ranges::any_of(members, [&](const Value& member) {
            const Role role = role_of_key(member.key);
            return member.is_nested() && role != Role::clue && role != Role::other &&
                   (role == Role::word || role == Role::label || names_section ||
                    std::ranges::none_of(members, is_string) ||
                    (is_array(member) && !is_flat(tree_.children(member))));
        });
    }

    void visit_item(const Values& members) {
        if (!is_group(members)) {
            check_for_word_array(members);
            add_record(members, {});
            return;
        }
        const Value* name = nullptr;
        for (const Role role : {Role::section, Role::label, Role::grouping}) {
            name = name != nullptr ? name : find(members, role, is_scalar);
        }
        const bool is_bare = name != nullptr && !has_letter(name->text);
        under_key(name == nullptr ? ""
                  : is_bare       ? fmt::format("{} {}", name->key, name->text)
                                  : std::string(name->text),
                  [&] { visit_members(members); });
    }

    /// In `{"name": "Birds", "breeds": ["emu"]}`, either key may have the words.
    void check_for_word_array(const Values& members) {
        const Value* array = find(members, Role::unknown, is_array);
        if (array != nullptr && !options_.column &&
            find(members, Role::word, is_scalar) == nullptr &&
            find(members, Role::clue, is_scalar) == nullptr) {
            const std::string other(std::ranges::find_if(members, is_string)->key);
            throw Doubt(fmt::format("'{}' may hold words or something else", excerpt(array->key)),
                        {{fmt::format("Words under '{}'", excerpt(array->key)),
                          {.column = std::string(array->key)}},
                         {fmt::format("Words under '{}'", excerpt(other)), {.column = other}}});
        }
    }

    std::size_t column_for(std::string_view key) {
        constexpr std::size_t most_keys = 256;
        const auto column =
            static_cast<std::size_t>(std::ranges::find(*names_, key) - names_->begin());
        if (column == names_->size()) {
            document_.require_at_most(most_keys, column + 1, "different keys in its records");
            names_->emplace_back(key);
        }
        return column;
    }

    /// `own_key` is the key that the record stands under, if it is in an object.
    void add_record(const Values& members, std::optional<std::string_view> own_key) {
        use_table(Source::records);
        std::vector<std::string_view> cells;
        const auto set = [&](std::string_view key, std::string_view text) {
            const std::size_t column = column_for(key);
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = text;
        };
        if (own_key) {
            set("key", *own_key);
        }
        Values sections;
        Values clues;
        for (const Value& member : members) {
            if (member.key == "section_clues" && is_array(member)) { // An export has these.
                clues = tree_.children(member);
            } else {
                sections = member.key == "sections" ? tree_.children(member) : std::move(sections);
                set(member.key, text_of(member));
            }
        }
        for (std::size_t i = 0; i < std::max<std::size_t>(sections.size(), 1); ++i) {
            if (i < clues.size()) {
                set("clue", clues[i].text);
            }
            if (i == 0) {
                add_row(cells);
            } else {
                set("sections", sections[i].text);
                repeats_.push_back(cells);
            }
        }
    }

    void add_map(const Values& members) {
        use_table(Source::map);
        for (const Value& member : members) {
            add_row({member.key, member.is_nested()  ? text_of(member)
                                 : is_string(member) ? member.text
                                                     : ""});
        }
    }

    [[nodiscard]] bool names_column_by_number() const {
        return options_.column && whole_number(*options_.column);
    }

    /// `{"word": "cat", "hint": "a pet"}` is a record, but a map may have the entry `word` too.
    bool is_one_record(const Values& members) {
        const Value* word = find(members, Role::word, is_scalar);
        if (word == nullptr || options_.column) {
            return word != nullptr && !names_column_by_number();
        }
        const auto known = std::ranges::count_if(
            members, [&](auto& member) { return role_of_key(member.key) != Role::unknown; });
        return is_flat(members)
                   ? find(members, Role::clue, is_scalar) != nullptr && !is_phrase(word->text) &&
                         is_most(static_cast<std::size_t>(known), members.size())
                   : is_same_name(word->key, "word");
    }

    void visit_object(const Values& members, Place place) {
        if (is_one_record(members)) {
            add_record(members, {});
        } else if (is_flat(members)) {
            const bool is_wanted =
                place == Place::root || reads_maps_ || role_of_key(keys_.back()) == Role::word;
            is_wanted ? add_map(members) : void(rows_.skipped += members.size());
        } else if (are_keyed_records(members)) {
            std::ranges::for_each(members, [&](const Value& member) {
                add_record(tree_.children(member), member.key);
            });
        } else {
            visit_members(members);
        }
    }

    /// Detects `{"cat": {"hint": "a pet"}, "dog": {"hint": "loud"}}`, where the inner keys repeat.
    bool are_keyed_records(const Values& members) {
        if (!std::ranges::all_of(members, is_object)) {
            return false;
        }
        const Values first = tree_.children(members.front());
        const Values second = members.size() > 1 ? tree_.children(members[1]) : Values{};
        const auto shared = std::ranges::count_if(first, [&](const Value& member) {
            return members.size() > 1
                       ? std::ranges::count(second.begin(),
                                            second.begin() +
                                                std::min<std::ptrdiff_t>(std::ssize(second), 64),
                                            member.key, &Value::key) > 0
                       : role_of_key(member.key) != Role::unknown;
        });
        return is_most(static_cast<std::size_t>(shared), first.size()) && !is_group(first);
    }

    void visit_members(const Values& members) {
        if (add_parallel_arrays(members) || add_words_with_hints(members)) {
            return;
        }
        const bool has_words = std::ranges::any_of(members, [&](const Value& member) {
            return member.is_nested() && (role_of_key(member.key) == Role::word ||
                                          (is_array(member) && !is_flat(tree_.children(member))));
        });
        for (const Value& member : members) {
            const Role role = role_of_key(member.key);
            const bool is_detail =
                has_words && is_array(member) && is_flat(tree_.children(member)) &&
                (role == Role::clue || role == Role::section || role == Role::other);
            if (is_detail && !options_.takes_all_columns()) {
                rows_.left_out.push_back(fmt::format("'{}'", excerpt(member.key)));
            } else {
                under_key(member.key, [&] { visit(member, Place::inner); });
            }
        }
    }

    /// Reads `{"words": ["cat"], "hints": ["a pet"]}` as two columns. Returns false if it is not
    /// so.
    bool add_parallel_arrays(const Values& members) {
        const auto arrays = std::ranges::count_if(members, &Value::is_nested);
        const auto find_array = [&](Role role) {
            return std::ranges::find_if(members, [&](const Value& member) {
                return is_array(member) && mentions(member.key, role);
            });
        };
        if (arrays != 2 || options_.column) {
            return false;
        }
        const auto words = find_array(Role::word);
        const auto clues = find_array(Role::clue);
        if (words == members.end() || clues == members.end() || words == clues) {
            return false;
        }
        const Values first = tree_.children(*words);
        const Values second = tree_.children(*clues);
        if (first.size() != second.size() || !is_flat(first)) {
            return false;
        }
        use_table(Source::records);
        *names_ = {"word", "clue"};
        for (std::size_t i = 0; i < first.size(); ++i) {
            add_row({first[i].text, text_of(second[i])});
        }
        return true;
    }

    /// `{"cat": ["It purrs at you"]}` has the shape of categories, but its keys are the words.
    bool add_words_with_hints(const Values& members) {
        constexpr std::size_t several = 3;
        std::size_t items = 0;
        std::size_t phrases = 0;
        for (const Value& member : members) {
            const Values inner = is_array(member) ? tree_.children(member) : Values{member};
            if (!std::ranges::all_of(inner, is_string)) {
                return false;
            }
            items += inner.size();
            phrases +=
                static_cast<std::size_t>(std::ranges::count_if(inner, is_phrase, &Value::text));
        }
        if (names_column_by_number()) {
            add_map(members);
        } else if (!options_.column && members.size() >= several &&
                   std::ranges::count_if(members, is_array) > 0 &&
                   ((is_most(phrases, items) && items <= 6 * members.size()) ||
                    (members.size() > several && items < 2 * members.size()))) {
            throw Doubt("its keys may be words or categories",
                        {{"The keys are the words", {.column = "1", .clue_column = "2"}},
                         {"The keys are categories", {.column = "all"}}});
        }
        return names_column_by_number();
    }

    const Document& document_;
    const ImportOptions& options_;
    const ValueTree& tree_;
    Rows& rows_;
    bool reads_maps_ = false; ///< Beside arrays, a map under some key is taken for metadata.
    bool has_table_ = false;
    std::vector<std::string> keys_;
    Source source_ = Source::none;
    ColumnNames* names_ = nullptr;
    std::vector<std::vector<std::string_view>> repeats_;
    std::unordered_map<std::string_view, Role> roles_;
};

} // namespace

void read_tree(const Document& document, const ValueTree& tree, const Value& root, Rows& rows) {
    TreeReader(document, tree, rows).read_root(root);
}

void read_variables(const Document& document, const ValueTree& tree, const Values& variables,
                    Rows& rows) {
    TreeReader reader(document, tree, rows);
    variables.size() == 1 ? reader.read_root(variables.front()) : reader.read_variables(variables);
}

} // namespace hangman::importer
