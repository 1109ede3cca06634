#include "importer/tree_rows.hpp"

#include "hangman/text/join.hpp"
#include "importer/cell_text.hpp"

namespace hangman::importer {
namespace {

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

/// Counts a file's values by where they stand. The first members of a large object speak for the
/// rest.
struct ValueCounts {
    void add(Value value) {
        if (!is_array(value)) {
            unlisted += value.is_nested() ? 0U : 1U;
            std::ranges::for_each(value.begin(), std::ranges::next(value.begin(), 200, value.end()),
                                  [&](Value member) { add(member); });
            return;
        }
        const Role role = role_of(value.key());
        listed += value.descendants();
        as_words += role == Role::word ? value.descendants() : 0;
        as_items += role == Role::label ? value.descendants() : 0;
    }

    std::size_t unlisted = 0;
    std::size_t listed = 0;
    std::size_t as_words = 0; ///< They are in lists that have a name such as `words`.
    std::size_t as_items = 0; ///< They are in lists that have a name such as `items`.
};

/// Says how much of a file its lists are, which decides what a map under some key holds.
enum class Lists : std::uint8_t {
    none, ///< A map holds words.
    some, ///< A map holds words, unless it looks like settings.
    most, ///< A map holds settings, unless its key names words. Lists named for words count so too.
};

class TreeReader {
public:
    TreeReader(const Document& document, Tables& tables, ListUse use, Lists lists)
        : document_(document), tables_(tables), use_(use), lists_(lists) {}

    void read_members(const Values& members) {
        if (add_side_by_side(members)) {
            return;
        }
        const bool is_aside =
            lists_ != Lists::none && keys_.size() > 1 &&
            shapes_.role_of_key(keys_.back()) != Role::word &&
            (lists_ == Lists::most || shapes_.are_settings(keys_.back(), members));
        const bool is_map = !is_aside && shapes_.are_pairs(members);
        if (is_aside && !members.empty() && std::ranges::none_of(members, &Value::is_nested)) {
            // They may be words after all, which `--column` then takes by this name.
            tables_.left_out.push_back("'" + excerpt(keys_.back()) + "', taken for settings");
        }
        const bool are_records = shapes_.share_keys(members);
        // Beside a key such as `words` that has records, a key such as `version` is no word.
        const bool may_be_words =
            use_ == ListUse::clues && std::ranges::none_of(members, [&](Value member) {
                return !is_flat(member) && shapes_.role_of_key(member.key()) == Role::word;
            });
        std::size_t settings = 0;
        for (const Value member : members) {
            if (are_records && is_object(member) && !shapes_.is_group(member)) {
                add_record(member, member.key());
            } else if (source_ == Source::records && are_records && !is_object(member)) {
                // Above the records, such a value is a title or a list.
                tables_.refuse(no_line, member.key(), "it has no record, as the others have");
            } else if (is_map || (may_be_words && !is_object(member) && is_flat(member) &&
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

    void under_key(std::string_view key, Value value) {
        end_table();
        keys_.emplace_back(key);
        // `{"word": "cat", "hint": "a pet"}` is a record, but a map may have the entry `word` too.
        const auto word = is_object(value) ? shapes_.scalar_of(value, Role::word) : std::nullopt;
        if (word && count_words(word->text()) < 3 && std::ranges::distance(value) < 20 &&
            (is_flat(value) ? shapes_.scalar_of(value, Role::clue).has_value()
                            : word->key() == "word")) {
            add_record(value, {});
        } else {
            is_array(value) ? read_items(value) : read_members(Values(value.begin(), value.end()));
        }
        end_table();
        keys_.pop_back();
    }

    void read_items(Value array) {
        const Value first = array.begin();
        const bool has_several = first != array.end() && first.end() != array.end();
        const bool is_map = has_several && shapes_.is_map_in_pieces(array);
        for (const Value item : array) {
            if (!item.is_nested()) {
                use_table(Source::strings);
                item.kind() == ValueTree::Kind::string
                    ? tables_.add(no_line, {item.text()})
                    : tables_.refuse(no_line, item.text(), "it is not a string");
            } else if (is_map) {
                std::ranges::for_each(item, [&](Value member) { add_pair(member); });
            } else if (is_object(item)) {
                shapes_.is_group(item) ? under_key(shapes_.name_of_group(item), item)
                                       : add_record(item, {});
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
        const auto clue = is_object(member) ? shapes_.scalar_of(member, Role::clue) : member;
        clue ? tables_.add(no_line,
                           {member.key(),
                            clue->kind() == ValueTree::Kind::number ? "" : meanings_in(*clue)})
             : tables_.refuse(no_line, member.key(), "it has an object with no clue in it");
    }

    /// In an export, a record's clue that is not the first of its sections' stood above all
    /// headings.
    void add_line_above_headings(const Values& section_clues) {
        const auto first =
            std::ranges::find_if(section_clues, [](Value clue) { return !clue.text().empty(); });
        if (document_.is_export && !section_clues.empty() && cells_.size() > 1 &&
            (first == section_clues.end() || cells_[1] != first->text())) {
            tables_.add(no_line, {cells_[0], cells_[1]});
        }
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
        const bool has_own_clue = use_ == ListUse::clues && shapes_.scalar_of(record, Role::clue);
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
                member.begin() != member.end() && shapes_.role_of_key(member.key()) == Role::clue;
            set(member.key(), has_meanings ? meanings_in(member) : member.text());
            if (has_own_clue && is_array(member)) {
                tables_.note(LineFit::confirmed);
            } else {
                note_as_clues(member, LineFit::confirmed);
            }
        }
        add_line_above_headings(clues);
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
    Lists lists_;
    Names keys_;
    Names field_names_; ///< They stand apart from the rows, as in `{"fields": [], "data": []}`.
    Source source_ = Source::none;
    std::vector<std::string_view> cells_;
    std::deque<std::string> joined_;
    std::vector<std::vector<std::string_view>> repeats_;
    TreeShapes shapes_{document_, use_};
};

} // namespace

Ways tree_ways(const Document& document, const std::shared_ptr<const ValueTree>& tree,
               const Values& members) {
    const bool has_lists = !document.is_export && std::ranges::any_of(members, has_list_under_key);
    ValueCounts counts;
    for (const Value member : has_lists ? members : Values()) {
        counts.add(member);
    }
    const bool are_most =
        4 * counts.as_words > counts.listed || counts.listed > 3 * counts.unlisted;
    const Lists lists = !has_lists ? Lists::none : are_most ? Lists::most : Lists::some;
    const auto reader = [&](ListUse use) {
        return [tree, members, use, lists](const Document& source, Tables& tables) {
            TreeReader(source, tables, use, lists).read_members(members);
        };
    };
    Way as_words{reader(ListUse::words)};
    as_words.options.column = has_lists ? std::optional("all") : std::nullopt;
    const std::string column = document.options.column.value_or("");
    const Way as_clues{reader(ListUse::clues), Custom::rare};
    // A column's number makes the keys the first column, unless they only name the lists, as
    // `words` and `items` do.
    const bool are_keys_words =
        whole_number(column) && 2 * (counts.as_words + counts.as_items) <= counts.listed;
    return !has_lists || column == "all" ? Ways{as_words}
           : are_keys_words              ? Ways{as_clues}
                                         : Ways{as_words, as_clues};
}

} // namespace hangman::importer
