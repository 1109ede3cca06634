#include "hangman/solver/candidate_filter.hpp"

#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

namespace hangman::solver {
namespace {

/// Tests words against one position, which it holds in the encoder's symbols.
class CandidateFilter {
public:
    CandidateFilter(const Position& position, GlyphEncoder& encoder)
        : position_(position), encoder_(encoder) {
        std::erase_if(misses_, [&](Symbol letter) { return holds(unseen_hits_, letter); });
        for (const auto& glyph : position.board) {
            const auto& shown =
                board_.emplace_back(glyph ? std::optional(encoder.code_of(*glyph)) : std::nullopt);
            std::erase_if(unseen_hits_, [&](Symbol hit) {
                return shown &&
                       (shown->key == hit || shown->base == hit || holds(shown->parts, hit));
            });
        }
    }

    bool passes(std::string_view word) {
        const Spelling spelling = encoder_.encode(word);
        const auto is_part_of_a_cell = [&](Symbol hit) {
            return std::ranges::any_of(spelling,
                                       [&](const Code* code) { return holds(code->parts, hit); });
        };
        return fits_board(spelling) && std::ranges::all_of(unseen_hits_, is_part_of_a_cell) &&
               (!position_.notes || game::notes_in(word) == *position_.notes) &&
               (!position_.classes || classes_of(spelling) == *position_.classes);
    }

private:
    [[nodiscard]] bool fits_board(Spelling spelling) const {
        auto place = board_.begin();
        for (bool after_gap = false; const Code* code : spelling) {
            // A typed board has one gap where an entry may have several.
            const bool is_gap = code->kind == text::GlyphKind::gap;
            const bool is_skipped = is_gap && after_gap && position_.match_mode == MatchMode::typed;
            if (!is_skipped && (place == board_.end() || !fits_place(*code, *place++))) {
                return false;
            }
            after_gap = is_gap;
        }
        return place == board_.end();
    }

    [[nodiscard]] bool fits_place(const Code& code, const std::optional<Code>& shown) const {
        if (!shown) {
            return code.is_cell && !holds(ruled_out_, code.key) &&
                   (code.base == code.key || !holds(ruled_out_, code.base)) &&
                   (code.parts.empty() || (code.parts.find_first_of(misses_) == Symbols::npos &&
                                           code.parts.find_first_not_of(tried_) != Symbols::npos));
        }
        if (position_.match_mode == MatchMode::typed) {
            return code.key == shown->key || code.base == shown->key;
        }
        // The keys are compared too, since two letters can share a capital, as i and ı do under
        // strict accents.
        return code.display == shown->display && code.key == shown->key;
    }

    const Position& position_;
    GlyphEncoder& encoder_;
    std::vector<std::optional<Code>> board_;
    Symbols ruled_out_ = encoder_.symbols_of(position_.ruled_out());
    Symbols tried_ = encoder_.symbols_of(position_.tried);
    Symbols misses_ = tried_;
    /// The board doesn't show these hits, as they are parts of cells.
    Symbols unseen_hits_ = encoder_.symbols_of(position_.hits);
};

} // namespace

std::vector<words::Index> entries_that_fit(const words::WordList& list,
                                           std::vector<words::Index> entries,
                                           const Position& position, GlyphEncoder& encoder) {
    const auto cells = static_cast<std::size_t>(std::ranges::count_if(position.board, is_cell));
    CandidateFilter filter(position, encoder);
    std::erase_if(entries, [&](words::Index entry) {
        return list.cells(entry) != cells || !filter.passes(list.word(entry));
    });
    entries.shrink_to_fit();
    return entries;
}

Opening opening_of(std::string_view word, GlyphEncoder& encoder) {
    constexpr char32_t hidden = ~char32_t{0};
    constexpr char32_t end_of_part = hidden - 1;

    const Spelling spelling = encoder.encode(word);
    const game::CharacterClasses classes = classes_of(spelling);
    Opening opening(spelling.size(), hidden);
    std::ranges::transform(spelling, opening.begin(), [&](const Code* code) {
        return code->is_cell ? hidden : code->display;
    });
    opening += {end_of_part, static_cast<char32_t>(classes.has_digit)};
    for (const text::Script script : classes.scripts) {
        opening += static_cast<char32_t>(script);
    }
    for (const game::Note& note : game::notes_in(word)) {
        opening += {end_of_part, static_cast<char32_t>(note.place)};
        opening += text::to_chars(note.text);
    }
    return opening;
}

std::vector<std::vector<words::Index>> group_by_opening(const words::WordList& list,
                                                        GlyphEncoder& encoder) {
    std::vector<std::vector<words::Index>> groups;
    std::unordered_map<Opening, std::size_t> numbers;
    for (words::Index entry = 0; entry < list.size(); ++entry) {
        const auto group =
            numbers.try_emplace(opening_of(list.word(entry), encoder), groups.size());
        groups.resize(numbers.size());
        groups[group.first->second].push_back(entry);
    }
    return groups;
}

} // namespace hangman::solver
