#include "importer/outline.hpp"

#include "hangman/importer/headings.hpp"
#include "importer/archive.hpp"
#include "importer/header.hpp"
#include "importer/lines.hpp"
#include "importer/outline_nesting.hpp"
#include "importer/pair_splitter.hpp"
#include "importer/word_run.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

using BlockKind = Block::Kind;

/// Splits `**kettle** (n): Boils water` after its bold term.
std::optional<words::Pair> split_after_bold(const Block& block) {
    const std::string_view whole = block.text;
    std::string_view term = text::trim(whole.substr(0, block.bold_size));
    const std::string_view rest = whole.substr(block.bold_size);
    // Bold that ends inside a word marks how that word is spelled.
    if (term.empty() || !has_letter(rest) ||
        (term.size() == block.bold_size && !term.ends_with(':') && has_letter(rest.substr(0, 1)))) {
        return std::nullopt;
    }
    const auto pair = words::split_pair(whole);
    const std::string_view note =
        pair && pair->word.size() >= term.size() ? text::trim(pair->word.substr(term.size())) : "";
    const bool is_joined = pair && (note.empty() || (note.starts_with('(') && note.ends_with(')')));
    term.remove_suffix(term.ends_with(':') ? 1 : 0);
    return words::Pair{term, is_joined && pair->word.size() >= term.size() ? pair->meaning
                                                                           : text::trim(rest)};
}

class OutlineReader {
public:
    OutlineReader(const Document& document, const std::vector<Block>& blocks, Rows& rows)
        : document_(document), blocks_(blocks), rows_(rows),
          paragraphs_are_entries_(are_paragraphs_entries()),
          splitter_(sample_lines(), separator_text(document.options)) {}

    void read() {
        const std::vector<std::string_view> lines = sample_lines();
        const auto most_lines = [&](auto test) {
            return is_most(static_cast<std::size_t>(std::ranges::count_if(lines, test)),
                           lines.size());
        };
        std::size_t with_bold_term = 0;
        std::size_t entries = 0;
        for (const Block& block : blocks_) {
            entries += is_entry(block) ? 1U : 0U;
            with_bold_term += is_entry(block) && split_after_bold(block) ? 1U : 0U;
        }
        has_bold_terms_ = is_most(with_bold_term, entries) && !document_.options.separator;
        has_pairs_ = splitter_.fit() == Fit::sure;
        has_runs_ = !has_pairs_ && !has_bold_terms_ && most_lines(is_word_run);
        has_sentences_ = !has_pairs_ && !has_bold_terms_ && most_lines(is_sentence);
        if (!has_bold_terms_ && !has_pairs_ && splitter_.fit() != Fit::no &&
            !document_.options.settle_doubts()) {
            ask_of_pairs(lines);
        }
        if (!has_bold_terms_ && !has_pairs_ && !has_runs_ && !document_.options.settle_doubts()) {
            check_for_instructions();
        }
        for (const Block& block : blocks_) {
            add(block);
        }
    }

private:
    [[nodiscard]] bool are_paragraphs_entries() const {
        std::size_t paragraphs = 0;
        std::size_t others = 0;
        for (const Block& block : blocks_) {
            paragraphs += block.kind == BlockKind::paragraph ? 1U : 0U;
            others += block.rows.size() + (block.kind == BlockKind::item ? 1U : 0U);
        }
        return paragraphs > others;
    }

    [[nodiscard]] bool is_entry(const Block& block) const {
        return block.kind == BlockKind::item ||
               (block.kind == BlockKind::paragraph && paragraphs_are_entries_);
    }

    [[nodiscard]] std::vector<std::string_view> sample_lines() const {
        const std::size_t step = blocks_.size() / 500 + 1;
        std::vector<std::string_view> lines;
        for (std::size_t i = 0; i < blocks_.size(); i += step) {
            if (is_entry(blocks_[i])) {
                lines.emplace_back(blocks_[i].text);
            }
        }
        return lines;
    }

    [[nodiscard]] Alternative as_it_is() const {
        return {"Each line is one entry",
                {.format = is_archive(document_.text) ? "docx" : "markdown"}};
    }

    /// A page of word lists may go on with lists of steps and tips, which nothing marks as such.
    void check_for_instructions() const {
        std::size_t items = 0;
        std::size_t phrases = 0;
        bool has_prose = false;
        const Block* first_long = nullptr;
        for (const Block& block : blocks_) {
            if (block.kind ==
                BlockKind::table) { // The layout tells tables from the text around them.
                return;
            }
            const bool is_item =
                block.kind == BlockKind::item && word_part(block.text) == block.text;
            const auto spaces = std::ranges::count(block.text, ' ');
            has_prose =
                has_prose || (block.kind == BlockKind::paragraph && is_sentence(block.text));
            items += is_item ? 1U : 0U;
            phrases += is_item && spaces > 0 ? 1U : 0U;
            first_long = first_long == nullptr && is_item && spaces >= 5 ? &block : first_long;
        }
        if (has_prose && first_long != nullptr && !is_nearly_all(phrases, items)) {
            throw Doubt(fmt::format("line {} looks like an instruction, not an entry: '{}'. If so, "
                                    "import a copy without such lines",
                                    first_long->line, excerpt(first_long->text)),
                        {as_it_is()});
        }
    }

    [[noreturn]] void ask_of_pairs(const std::vector<std::string_view>& lines) const {
        std::vector<Alternative> alternatives;
        for (const std::string_view line : lines) {
            if (const auto pair = splitter_.split(line); pair && alternatives.empty()) {

                alternatives.push_back(
                    {"Words joined to their clues", {.separator = std::string(pair->sign())}});
            }
        }
        alternatives.push_back(as_it_is());
        throw Doubt("its lines may be words joined to their clues", std::move(alternatives));
    }

    void add(const Block& block) {
        if (block.kind == BlockKind::table) {
            add_table(block);
            return;
        }
        if (!std::exchange(is_in_list_, true)) {
            rows_.start_table({Shape::list});
        }
        if (!block.is_text()) {
            rows_.add(block.line, {block.text},
                      block.kind == BlockKind::title ? RowKind::title : RowKind::heading);
            return;
        }
        const auto term = has_bold_terms_ ? split_after_bold(block) : std::nullopt;
        const auto pair = term || !has_pairs_ ? term : splitter_.split(block.text);
        const bool is_remark = block.kind == BlockKind::paragraph &&
                               ((!pair && !has_sentences_ && is_sentence(block.text) &&
                                 word_part(block.text) == block.text) ||
                                block.text.find("___") != std::string::npos);
        if (!is_entry(block) || is_remark) {
            rows_.add(block.line, {block.text}, RowKind::outside);
        } else if (pair) {
            rows_.add(block.line, {pair->word, pair->meaning});
        } else if (has_runs_) {
            std::ranges::for_each(split_run(block.text, SplitAt::commas),
                                  [&](auto word) { rows_.add(block.line, {word}); });
        } else {
            add_word_file_line(rows_, block.line, block.text);
        }
    }

    void add_table(const Block& table) {
        is_in_list_ = false;
        rows_.skipped += table.names.empty() ? 0U : 1U;
        const bool is_named = !table.names.empty() && !names_sections(table.names);
        rows_.start_table(
            {is_named && !document_.options.takes_all_columns() ? Shape::records : Shape::grid,
             table.names});
        for (const Block::Row& row : table.rows) {
            rows_.start_row(row.line, row.line - 1);
            std::ranges::for_each(row.cells,
                                  [&](const std::string& cell) { rows_.add_cell(cell); });
            rows_.end_row();
        }
    }

    const Document& document_;
    const std::vector<Block>& blocks_;
    Rows& rows_;
    bool paragraphs_are_entries_;
    PairSplitter splitter_;
    bool has_bold_terms_ = false;
    bool has_pairs_ = false;
    bool has_runs_ = false;
    bool has_sentences_ = false;
    bool is_in_list_ = false;
};

} // namespace

void Block::append(std::string_view run, bool is_bold) {
    const bool is_blank = text::trim(run).empty();
    const bool goes_on = bold_size == text.size() && (is_bold || is_blank);
    text += text.empty() && is_blank ? "" : run;
    bold_size = goes_on ? text.size() : bold_size;
}

void read_outline(const Document& document, std::vector<Block> blocks, Rows& rows) {
    // Numbers that were typed by hand make items too.
    const auto typed_item = [](const Block& block) {
        const std::string_view line = text::trim(block.text);
        return block.kind == BlockKind::paragraph && !line.empty() ? after_marker(line)
                                                                   : std::nullopt;
    };
    const bool has_typed_items = std::ranges::count_if(blocks, [&](const Block& block) {
                                     return typed_item(block).has_value();
                                 }) > 1;
    for (Block& block : blocks) {
        const auto item = has_typed_items ? typed_item(block) : std::nullopt;
        const std::string_view kept = item.value_or(text::trim(block.text));
        const std::size_t cut =
            kept.empty() ? 0 : static_cast<std::size_t>(kept.data() - block.text.data());
        block.kind = item ? BlockKind::item : block.kind;
        block.bold_size = std::min(block.bold_size - std::min(block.bold_size, cut), kept.size());
        block.text = std::string(kept);
    }
    std::erase_if(blocks, [](const Block& block) {
        return block.kind != BlockKind::table && block.text.empty();
    });
    settle_nesting(blocks);
    OutlineReader(document, blocks, rows).read();
}

} // namespace hangman::importer
