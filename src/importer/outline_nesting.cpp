#include "importer/outline_nesting.hpp"

#include "hangman/importer/cell_text.hpp"
#include "hangman/importer/headings.hpp"
#include "hangman/words/pair.hpp"
#include "importer/word_run.hpp"

#include <algorithm>
#include <map>

namespace hangman::importer {
namespace {

/// Settles which blocks are headings, and which only explain the line above them.
class Nesting {
public:
    explicit Nesting(std::vector<Block>& blocks) : blocks_(blocks) {}

    void settle() {
        std::vector<std::size_t> parents;
        std::size_t explained = 0;
        for (std::size_t i = 0; i + 1 < blocks_.size(); ++i) {
            if (blocks_[i + 1].is_text() && depth(i + 1) > depth(i) &&
                blocks_[i].kind != Block::Kind::title &&
                (blocks_[i].kind != Block::Kind::paragraph || is_bold(blocks_[i]))) {
                parents.push_back(i);
                const bool is_only_child = i + 2 == blocks_.size() || depth(i + 2) <= depth(i);
                const bool is_section =
                    is_like_heading(blocks_[i].text) || (blocks_[i].kind != Block::Kind::item &&
                                                         blocks_[i + 1].kind == Block::Kind::item);
                explained += is_sentence(blocks_[i + 1].text) || (is_only_child && !is_section &&
                                                                  !is_word_run(blocks_[i + 1].text))
                                 ? 1U
                                 : 0U;
            }
        }
        const bool is_glossary = parents.size() > 2 && explained * 4 >= parents.size() * 3;
        for (const std::size_t parent : parents) {
            const bool is_pair = blocks_[parent].kind == Block::Kind::item &&
                                 words::split_pair(blocks_[parent].text);
            if (is_glossary || is_pair) {
                join_to_parent(parent, is_pair);
            } else if (blocks_[parent].kind != Block::Kind::heading &&
                       !blocks_[parent].text.empty()) {
                blocks_[parent].level = depth(parent);
                blocks_[parent].kind = Block::Kind::heading;
                blocks_[parent].text = std::string(heading_name(blocks_[parent].text));
            }
        }
        std::erase_if(blocks_, [](const Block& block) {
            return block.kind != Block::Kind::table && block.text.empty();
        });
    }

private:
    static bool is_bold(const Block& block) { return block.bold_size >= block.text.size(); }

    /// A bold paragraph is a heading below the sixth level, and plain text comes below that.
    [[nodiscard]] std::size_t depth(std::size_t i) const {
        constexpr std::size_t of_bold = 10;
        const Block& block = blocks_[i];
        return !block.is_text()                                         ? block.level
               : block.kind == Block::Kind::paragraph && is_bold(block) ? of_bold
                                                                        : of_bold + 1 + block.level;
    }

    /// The first child becomes the clue unless the parent has one, and the others go.
    void join_to_parent(std::size_t parent, bool has_clue) {
        Block& term = blocks_[parent];
        const std::size_t own_depth = depth(parent);
        if (term.text.empty()) {
            return;
        }
        if (!has_clue) {
            term = {Block::Kind::item, term.line, 0,
                    std::string(heading_name(term.text)) + '\t' + blocks_[parent + 1].text};
        }
        for (std::size_t i = parent + 1;
             i < blocks_.size() && blocks_[i].is_text() && depth(i) > own_depth; ++i) {
            blocks_[i].text.clear();
        }
    }

    std::vector<Block>& blocks_;
};

/// A heading that comes under several others gets its parent's name too: `Unit 1: Nouns`.
void qualify_repeated_headings(std::vector<Block>& blocks) {
    std::map<std::string, std::size_t> uses;
    for (const Block& block : blocks) {
        if (block.kind == Block::Kind::heading) {
            ++uses[block.text];
        }
    }
    std::vector<const Block*> parents;
    for (Block& block : blocks) {
        if (block.kind == Block::Kind::heading) {
            std::erase_if(parents,
                          [&](const Block* parent) { return parent->level >= block.level; });
            if (uses[block.text] > 1 && !parents.empty()) {
                block.text = parents.back()->text + ": " + block.text;
            }
            parents.push_back(&block);
        }
    }
}

} // namespace

void settle_nesting(std::vector<Block>& blocks) {
    Nesting(blocks).settle();
    qualify_repeated_headings(blocks);
}

} // namespace hangman::importer
