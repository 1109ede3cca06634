#include "importer/tree_rows.hpp"

#include "hangman/text/join.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/cell_text.hpp"
#include "importer/column_names.hpp"

#include <fmt/format.h>

#include <map>

namespace hangman::importer {
namespace {

using Value = ValueTree::Value;

bool is_array(Value value) {
    return value.kind() == ValueTree::Kind::array;
}

bool is_object(Value value) {
    return value.kind() == ValueTree::Kind::object;
}

bool is_flat(Value value) {
    return std::ranges::none_of(value, &Value::is_nested);
}

/// An array is a row of cells unless it is long, or all that it holds but a label is lists.
bool is_row(Value array) {
    constexpr std::ptrdiff_t widest_row = 40;
    const std::ptrdiff_t size = std::ranges::distance(array);
    return size <= widest_row &&
           (is_flat(array) || (size > 2 && !std::ranges::all_of(array, &Value::is_nested)));
}

/// Looks only at the first items of an array, as the others are much like those.
bool has_list_under_key(Value value) {
    const Value end = std::ranges::next(value.begin(), is_array(value) ? 10 : 1000, value.end());
    return (is_array(value) && !value.key().empty()) ||
           std::ranges::any_of(value.begin(), end, has_list_under_key);
}

/// Whether it has more in it than a word has meanings.
bool is_long(Value list) {
    return std::ranges::distance(list) > 6;
}

enum class ListUse : std::uint8_t { words, clues };

class TreeReader {
public:
    TreeReader(const Document& document, Tables& tables, ListUse use, bool has_lists)
        : document_(document), tables_(tables), use_(use), has_lists_(has_lists) {}

    void read_members(const Values& members) {
        if (add_side_by_side(members)) {
            return;
        }
        const bool is_map = are_pairs(members);
        const bool are_records = share_keys(members);
        std::size_t settings = 0;
        for (const Value member : members) {
            if (are_records && is_object(member) && !is_group(member)) {
                add_record(member, member.key());
            } else if (source_ == Source::records && are_records && !is_object(member)) {
                tables_.refuse(no_line, member.key(), "it has no record, as the others have");
            } else if (is_map || (use_ == ListUse::clues && !is_object(member) && is_flat(member) &&
                                  !member.key().empty())) {
                add_pair(member);
            } else if (is_array(member) &&
                       is_one_of(member.key(), {"fields", "columns", "header", "headers"}) &&
                       is_flat(member) && members.size() > 1) {
                field_names_ = mapped<std::string>(member, &Value::text);
                ++tables_.titles;
            } else if (member.is_nested()) {
                under_key(member.key(), member);
            } else {
                ++tables_.titles;
                tables_.note(++settings > 5 ? LineFit::misfit : LineFit::plain);
            }
        }
    }

private:
    enum class Source : std::uint8_t { none, strings, arrays, records, map };

    /// Every key of every record comes this way, so the answers are kept.
    Role role_of_key(std::string_view key) {
        auto found = roles_.find(key);
        if (found == roles_.end()) {
            const NameMeaning meaning = meaning_of(key);
            const bool is_named =
                document_.options.column && is_same_name(key, *document_.options.column);
            const bool is_known = !meaning.is_partial || meaning.role == Role::word;
            const Role role = is_known ? meaning.role : Role::unknown;
            found = roles_.emplace(key, is_named ? Role::word : role).first;
        }
        return found->second;
    }

    /// Returns the first member that is not nested, and whose key has that role.
    std::optional<Value> scalar_of(Value object, Role role) {
        const Value found = std::ranges::find_if(object, [&](Value member) {
            return !member.is_nested() && role_of_key(member.key()) == role;
        });
        return found == object.end() ? std::nullopt : std::optional(found);
    }

    /// Whether the members are words with their clues, and no settings. A few words may have
    /// several meanings, but settings are fewer than the values in the lists beside them.
    bool are_pairs(const Values& members) {
        // Beside lists, a map under some key holds settings.
        if (has_lists_ && keys_.size() > 1 && role_of_key(keys_.back()) != Role::word) {
            return false;
        }
        if (std::ranges::none_of(members, &Value::is_nested)) {
            return true;
        }
        std::ptrdiff_t lead = 0;
        for (const std::size_t i : words::even_sample(members.size(), 200)) {
            const Value member = members[i];
            const Role role = role_of_key(member.key());
            if (member.is_nested() && role != Role::unknown && role != Role::other) {
                return false;
            }
            const bool is_pair = member.kind() == ValueTree::Kind::string && role == Role::unknown;
            lead += is_pair ? 1 : -std::max<std::ptrdiff_t>(member.descendants(), 1);
        }
        return lead > 0;
    }

    void under_key(std::string_view key, Value value) {
        end_table();
        keys_.emplace_back(key);
        // `{"word": "cat", "hint": "a pet"}` is a record, but a map may have the entry `word` too.
        const auto word = is_object(value) ? scalar_of(value, Role::word) : std::nullopt;
        if (word && count_words(word->text()) < 3 && std::ranges::distance(value) < 20 &&
            (is_flat(value) ? scalar_of(value, Role::clue).has_value() : word->key() == "word")) {
            add_record(value, {});
        } else {
            is_array(value) ? read_items(value) : read_members(Values(value.begin(), value.end()));
        }
        end_table();
        keys_.pop_back();
    }

    /// Records have the same keys, and `[{"cat": "a pet"}, {"dog": "loud"}]` has not. Only the
    /// first two items say so, as a later word may come twice or be one that could name a column.
    /// The second counts if it could be a record, since the first may hold settings.
    bool is_map_in_pieces(Value array) {
        const auto is_piece = [&](Value item) {
            const std::string_view key = item.begin().key();
            return role_of_key(key) == Role::unknown &&
                   (item.end() == array.end() ||
                    std::ranges::count(item.end(), key, &Value::key) == 0);
        };
        const Value second = array.begin().end();
        const auto is_map = [](Value item) {
            return is_object(item) && is_flat(item) && !std::ranges::empty(item);
        };
        return std::ranges::all_of(array, is_map) && is_piece(array.begin()) &&
               (std::ranges::distance(second) == 1 || is_piece(second));
    }

    void read_items(Value array) {
        const Value first = array.begin();
        const bool has_several = first != array.end() && first.end() != array.end();
        const bool is_map = has_several && is_map_in_pieces(array);
        for (const Value item : array) {
            if (!item.is_nested()) {
                use_table(Source::strings);
                item.kind() == ValueTree::Kind::string
                    ? tables_.add(no_line, {item.text()})
                    : tables_.refuse(no_line, item.text(), "it is not a string");
            } else if (is_map) {
                std::ranges::for_each(item, [&](Value member) { add_pair(member); });
            } else if (is_object(item)) {
                is_group(item) ? under_key(name_of_group(item), item) : add_record(item, {});
            } else if (is_row(item) && (has_several || document_.options.names_columns())) {
                use_table(Source::arrays);
                cells_.clear();
                std::ranges::transform(item, std::back_inserter(cells_), &Value::text);
                tables_.add(no_line, 0, cells_);
            } else if (std::ranges::distance(item) == 2 && !item.begin().is_nested() &&
                       is_array(item.begin().end())) {
                under_key(item.text(), item.begin().end()); // It is like `["Birds", ["emu"]]`.
            } else {
                read_items(item);
            }
        }
    }

    /// Whether the first record in a value has keys that name a word, or two languages.
    bool holds_entries(Value value) {
        const Value first = value.begin();
        if (first == value.end() || !first.is_nested()) {
            return false;
        }
        const auto is_language = [&](Value member) {
            return role_of_key(member.key()) == Role::language;
        };
        return (is_array(value) &&
                (scalar_of(first, Role::word) || std::ranges::count_if(first, is_language) > 1)) ||
               holds_entries(first);
    }

    /// Whether an object holds lists, as `{"name": "Birds", "words": ["emu"]}` does, and is no
    /// record. Where its keys leave that open, each ListUse takes it in its own way.
    bool is_group(Value object) {
        if (document_.is_export || is_flat(object) || scalar_of(object, Role::word)) {
            return false;
        }
        const auto is_label = [](Value member) {
            return !member.is_nested() && member.kind() != ValueTree::Kind::number;
        };
        const bool names_no_word =
            std::ranges::none_of(object, is_label) || scalar_of(object, Role::section);
        // A list may have a description just as a word may, but has no meaning or translation.
        const auto clue = scalar_of(object, Role::clue);
        const bool may_be_titled = !scalar_of(object, Role::language) &&
                                   (!clue || text::lower(clue->key()).starts_with("desc"));
        return std::ranges::any_of(object, [&](Value member) {
            const Role role = role_of_key(member.key());
            if (!member.is_nested() || role == Role::example || role == Role::other) {
                return false;
            }
            if (role == Role::word || role == Role::label ||
                is_one_of(member.key(), {"cards", "flashcards"}) ||
                (may_be_titled && holds_entries(member))) {
                return true;
            }
            const bool may_be_list = is_array(member) && may_be_titled &&
                                     (clue ? use_ == ListUse::words && is_long(member)
                                           : use_ == ListUse::words || !is_flat(member));
            return role != Role::clue && (names_no_word || may_be_list);
        });
    }

    std::string name_of_group(Value object) {
        for (const Role role : {Role::section, Role::label, Role::grouping, Role::other}) {
            if (const auto name = scalar_of(object, role)) {
                return has_letter(name->text()) ? std::string(name->text())
                                                : fmt::format("{} {}", name->key(), name->text());
            }
        }
        return {};
    }

    /// Detects `{"cat": {"hint": "a pet"}, "dog": {"hint": "loud"}}`, where the inner keys repeat.
    /// One value in ten may be no object.
    bool share_keys(const Values& members) {
        const Values records = filtered(members, is_object);
        return !records.empty() && !records[0].key().empty() &&
               records.size() >= members.size() - members.size() / 10 &&
               std::ranges::distance(records[0]) < 64 &&
               share_of(Values(records[0].begin(), records[0].end()), [&](Value inner) {
                   return records.size() > 1
                              ? std::ranges::count(records[1], inner.key(), &Value::key) > 0
                              : role_of_key(inner.key()) != Role::unknown;
               }) > 0.5;
    }

    Names& use_table(Source source) {
        if (source != source_) {
            end_table();
            source_ = source;
            const bool has_fields = source == Source::arrays && !field_names_.empty();
            const Shape shape = document_.is_export                       ? Shape::entries
                                : source == Source::strings               ? Shape::cards
                                : source == Source::arrays && !has_fields ? Shape::grid
                                                                          : Shape::records;
            // An export is one table, with a record on each line.
            Table& table = document_.is_export && tables_.all.empty()
                               ? tables_.start_for_lines(shape)
                               : tables_.start(shape);
            table.keys = keys_;
            table.names = document_.is_export ? Names{"word", "clue", "sections"}
                          : has_fields        ? field_names_
                                              : Names();
        }
        return tables_.all.back().names;
    }

    /// An entry's second section comes last, so that sections are made in their first entries'
    /// order.
    void end_table() {
        std::ranges::for_each(std::exchange(repeats_, {}),
                              [&](auto& cells) { tables_.add(no_line, 0, cells); });
        source_ = Source::none;
    }

    /// A few sentences under a key may be its clues, but many words are a list.
    void note_as_clues(Value list, LineFit at_best) {
        if (use_ == ListUse::clues && (is_array(list) || at_best == LineFit::plain)) {
            const bool has_words = std::ranges::distance(list) > 2 && count_words(list.text()) < 3;
            tables_.note(is_long(list) || (has_words && at_best == LineFit::plain) ? LineFit::misfit
                                                                                   : at_best);
        }
    }

    /// Returns all the meanings in a list of those. The text lasts until the next row.
    std::string_view meanings_in(Value value) {
        if (!is_array(value) || !is_flat(value)) {
            return value.text();
        }
        std::vector<std::string_view> meanings;
        for (const Value item : value) {
            meanings.push_back(text::trim(item.text()));
        }
        std::erase(meanings, "");
        return joined_.emplace_back(text::join(meanings, "; "));
    }

    void add_pair(Value member) {
        joined_.clear();
        use_table(Source::map);
        note_as_clues(member, LineFit::plain);
        const auto clue = is_object(member) ? scalar_of(member, Role::clue) : member;
        clue ? tables_.add(no_line,
                           {member.key(),
                            clue->kind() == ValueTree::Kind::number ? "" : meanings_in(*clue)})
             : tables_.refuse(no_line, member.key(), "it has an object with no clue in it");
    }

    /// `own_key` is the key that the record stands under, if it is in an object.
    /// It is flattened because it runs for every record, and does little for each key.
    [[gnu::flatten]] void add_record(Value record, std::string_view own_key) {
        constexpr std::size_t most_keys = 256;
        Names& names = use_table(Source::records);
        cells_.clear();
        joined_.clear();
        const auto set = [&](std::string_view key, std::string_view text) {
            const std::size_t column = place_of_name(names, key);
            if (column == names.size()) {
                document_.require_at_most(most_keys, column + 1, "different keys in its records");
                names.emplace_back(key);
            }
            while (cells_.size() <= column) {
                cells_.emplace_back();
            }
            cells_[column] = text;
        };
        if (!own_key.empty()) {
            set("key", own_key);
        }
        // Beside a clue, a list is left out, and so may have any size.
        const bool has_own_clue = use_ == ListUse::clues && scalar_of(record, Role::clue);
        Values sections;
        Values clues;
        for (const Value member : record) {
            if (member.key() == "section_clues") { // An export has these.
                clues.assign(member.begin(), member.end());
                continue;
            }
            if (member.begin() != member.end() && member.key() == "sections") {
                sections.assign(member.begin(), member.end());
            }
            const bool has_meanings =
                member.begin() != member.end() && role_of_key(member.key()) == Role::clue;
            set(member.key(), has_meanings ? meanings_in(member) : member.text());
            has_own_clue&& is_array(member) ? tables_.note(LineFit::confirmed)
                                            : note_as_clues(member, LineFit::confirmed);
        }
        for (std::size_t i = 0; i < std::max<std::size_t>(sections.size(), 1); ++i) {
            if (i < clues.size()) {
                set("clue", clues[i].text());
            }
            i == 0 ? tables_.add(no_line, 0, cells_)
                   : (set("sections", sections[i].text()), repeats_.push_back(cells_));
        }
    }

    /// Reads `{"words": ["cat"], "hints": ["a pet"]}` as two columns, or returns false.
    bool add_side_by_side(const Values& members) {
        const auto list_of = [&](Role role) {
            return std::ranges::find_if(members, [&](Value member) {
                return is_array(member) && mentions(member.key(), role);
            });
        };
        if (std::ranges::count_if(members, &Value::is_nested) != 2 || document_.options.column) {
            return false;
        }
        const auto words = list_of(Role::word);
        const auto clues = list_of(Role::clue);
        if (words == members.end() || clues == members.end() || words == clues ||
            !is_flat(*words) || std::ranges::distance(*words) != std::ranges::distance(*clues)) {
            return false;
        }
        use_table(Source::records) = {"word", "clue"};
        for (Value word = words->begin(), clue = clues->begin(); word != words->end();
             ++word, ++clue) {
            tables_.add(no_line, {word.text(), clue.text()});
        }
        return true;
    }

    const Document& document_;
    Tables& tables_;
    ListUse use_;
    bool has_lists_;
    Names keys_;
    Names field_names_; ///< They stand apart from the rows, as in `{"fields": [], "data": []}`.
    Source source_ = Source::none;
    std::vector<std::string_view> cells_;
    std::deque<std::string> joined_;
    std::vector<std::vector<std::string_view>> repeats_;
    std::map<std::string, Role, std::less<>> roles_;
};

} // namespace

Ways tree_ways(const Document& document, const std::shared_ptr<const ValueTree>& tree,
               const Values& members) {
    const bool has_lists = !document.is_export && std::ranges::any_of(members, has_list_under_key);
    const auto reader = [&](ListUse use) {
        return [tree, members, use, has_lists](const Document& source, Tables& tables) {
            TreeReader(source, tables, use, has_lists).read_members(members);
        };
    };
    Way as_words{reader(ListUse::words)};
    as_words.options.column = has_lists ? std::optional("all") : std::nullopt;
    const Way as_clues{reader(ListUse::clues), Custom::rare};
    const std::string column = document.options.column.value_or("");
    return !has_lists || column == "all" ? Ways{as_words}
           : whole_number(column)        ? Ways{as_clues}
                                         : Ways{as_words, as_clues};
}

} // namespace hangman::importer
