#include "importer/records.hpp"

#include "hangman/words/word_list.hpp"
#include "importer/column_names.hpp"
#include "importer/headings.hpp"

#include <utility>

namespace hangman::importer {
namespace {

/// Returns what stands before the line's sign, which is empty if it has none.
std::string_view key_of(const PairSplitter& splitter, std::string_view line) {
    return splitter.split(line).value_or(words::Pair()).word;
}

/// A field loses the sign that parted it from the next, and the brackets that it stood in.
void add_fields(std::string_view line, LineViews& fields) {
    constexpr std::size_t longest_card = 2000;
    bool is_in_brackets = false;
    const auto add = [&](std::string_view field) {
        field.remove_suffix((is_in_brackets && field.ends_with(')')) || field.ends_with("\".") ? 1
                                                                                               : 0);
        fields.push_back(field);
    };
    for (std::size_t colon = 0;
         line.size() < longest_card && (colon = line.find(": ", colon + 1)) < line.size();) {
        const std::size_t start = line.find_last_of(" (", colon) + 1;
        const std::string_view above = text::trim(line.substr(0, start));
        const std::string_view field = above.substr(0, above.find_last_not_of(" ,;|-(") + 1);
        // With no sign before it, a name is a word of the text. In `Meaning (EN):` it is a note.
        if (has_letter(field) &&
            (field.size() < above.size() || field.ends_with('.') || field.ends_with('?')) &&
            !line.starts_with('#') && line[colon - 1] != ')' &&
            role_of(line.substr(start, colon - start)) != Role::unknown) {
            add(field);
            is_in_brackets = above.ends_with('(');
            line.remove_prefix(start);
            colon -= start;
        }
    }
    add(line);
}

void for_each_field(const Document& document, const auto& use) {
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        std::ranges::for_each(fields_in({line}), std::bind_front(use, number));
    });
}

class RecordReader {
public:
    /// `bare_key` stands for the label of a card's first line, and is empty if that has its own.
    RecordReader(const PairSplitter& splitter, Tables& tables, const std::string& bare_key)
        : splitter_(splitter), tables_(tables), keys_(tables.start(Shape::records).names),
          has_bare_lines_(!bare_key.empty()) {
        keys_.assign(has_bare_lines_ ? 1 : 0, bare_key);
    }

    void read(std::size_t number, std::string_view line) {
        constexpr std::size_t most_keys = 100;
        constexpr std::size_t usual_keys = 12;
        if (line.starts_with("##")) { // The card above a heading is no part of its section.
            end_record();
        }
        if (add_remark(tables_, number, line)) {
            return;
        }
        // A key with no value is written as a heading is.
        const bool is_blank =
            line.ends_with(':') && (has(keys_, heading_name(line)) || is_clue(role_of(line)));
        const auto pair = is_blank ? words::Pair{heading_name(line)} : splitter_.split(line);
        const std::size_t key = place_of_name(keys_, pair ? pair->word : "");
        if (!pair || key == most_keys ||
            (has_bare_lines_ && !splitter_.is_label(pair->word) &&
             role_of(pair->word) == Role::unknown)) {
            bare_.emplace_back(number, line);
            return;
        }
        if (record_.empty() || key == (has_bare_lines_ ? 1 : 0) ||
            (key < record_.size() && !record_[key].empty())) {
            start_record(number);
        }
        keys_.resize(std::max(keys_.size(), key + 1), std::string(pair->word));
        record_.resize(std::max(record_.size(), key + 1));
        record_[key] = pair->meaning;
        // A language that labels one line after another names a section.
        const bool is_section =
            std::exchange(last_key_, key) == key && role_of(pair->word) == Role::language;
        tables_.note(key < usual_keys && !is_section ? LineFit::confirmed : LineFit::misfit);
    }

    /// Adds the card so far, and then the lines with no label that have come since its start.
    void end_record() {
        tables_.add(start_, start_ - 1, std::exchange(record_, {}));
        for (const auto& [number, line] : std::exchange(bare_, {})) {
            is_like_heading(line) ? tables_.add(number, {line}, RowKind::typed)
                                  : tables_.refuse(number, line, "it is not a key and a value");
            tables_.note(LineFit::misfit);
        }
    }

private:
    void start_record(std::size_t number) {
        std::string_view word;
        if (has_bare_lines_ && !bare_.empty()) {
            std::tie(number, word) = bare_.back();
            bare_.pop_back();
        }
        end_record();
        start_ = number;
        record_ = {heading_name(without_marker(word))};
    }

    const PairSplitter& splitter_;
    Tables& tables_;
    Names& keys_;
    bool has_bare_lines_;
    LineViews record_;
    std::size_t start_ = 1;
    std::size_t last_key_ = SIZE_MAX;
    std::vector<std::pair<std::size_t, std::string_view>> bare_; ///< Each with its number.
};

} // namespace

LineViews fields_in(const LineViews& lines) {
    LineViews fields;
    std::ranges::for_each(lines, [&](std::string_view line) { add_fields(line, fields); });
    return fields;
}

bool are_records(const LineViews& lines, const PairSplitter& splitter) {
    return share_of(lines, [&](auto line) { return splitter.is_label(key_of(splitter, line)); }) >=
               0.4 &&
           std::ranges::any_of(lines, [&](std::string_view line) {
               const std::string_view key = key_of(splitter, line);
               const Role role = role_of(key);
               return key == "Q" || role == Role::word || role == Role::clue ||
                      role == Role::language;
           });
}

void read_records(const PairSplitter& splitter, const Document& document, Tables& tables) {
    // A card starts with a bare line if there are enough of those. That is its word, unless a label
    // gives the word and ends the card, as below a riddle.
    std::map<std::string_view, std::size_t> uses;
    std::string_view key;
    for_each_field(document, [&](std::size_t, std::string_view line) {
        key = key_of(splitter, line);
        ++uses[splitter.is_label(key) ? key : ""];
    });
    const bool has_bare_lines = std::ranges::all_of(
        uses, [bare = uses[""]](const auto& use) { return use.second * 4 <= bare * 5; });
    const bool names_words =
        std::ranges::any_of(uses, [](auto& use) { return role_of(use.first) == Role::word; });
    RecordReader reader(splitter, tables,
                        !has_bare_lines              ? ""
                        : !names_words               ? "word"
                        : role_of(key) == Role::word ? "clue"
                                                     : "");
    for_each_field(document, std::bind_front(&RecordReader::read, &reader));
    reader.end_record();
    // `Q:` may label either side of a card, so it names the clues only where it asks questions.
    Table& table = tables.all.back();
    const auto asks = [&](std::size_t row) { return table.cell(row, 0).ends_with('?'); };
    if (share_of(words::even_sample(table.rows(), 50), asks) > 0.5) {
        std::ranges::replace(table.names, std::string("Q"), std::string("Question"));
    }
}

} // namespace hangman::importer
