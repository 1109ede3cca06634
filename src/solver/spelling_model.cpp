#include "hangman/solver/spelling_model.hpp"

#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/sort.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace hangman::solver {
namespace {

using text::Letter;
using text::Script;
using Token = Ngrams::Token;

constexpr std::size_t most_training_cells = 1'000'000;

// After the edge come one token for all gaps and signs, one for a shown letter that the list lacks,
// one for each such letter that may be guessed, and then the list's own.
constexpr Token break_token = Ngrams::edge + 1;
constexpr Token unknown_token = break_token + 1;
constexpr Token first_spare_token = unknown_token + 1;
constexpr Token first_letter_token = first_spare_token + most_fillers;

/// Returns the letters to fall back on when the list's own have run out, roughly commonest first.
std::string plain_alphabet(Script script) {
    switch (script) {
    case Script::latin: return "eiasrntolcdugpmhbyfvkwzxjq";
    case Script::greek: return "αοιετσνηυρπκμλωδγχθφβξζψ";
    case Script::cyrillic: return "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё";
    default: break;
    }
    constexpr char32_t block_size = 0x80;
    const auto first = static_cast<char32_t>(script);
    std::string letters;
    for (char32_t character = first; character < first + block_size; ++character) {
        if (text::is_letter(character) && text::script_of(character) == script) {
            text::append(letters, character);
        }
    }
    return letters;
}

} // namespace

// The model reads words from their end, because it then wins more rounds than from their start.
Ngrams SpellingModel::train(const words::WordList& list) {
    std::size_t cells = 0;
    for (words::Index entry = 0; entry < list.size(); ++entry) {
        cells += list.cells(entry);
    }

    std::vector<Token> corpus;
    GlyphEncoder encoder(alphabet_);
    std::vector<Token> token_of_symbol;
    std::vector<std::size_t> uses;
    const std::size_t stride = words::sample_stride(cells, most_training_cells);
    for (const words::Index entry : words::indices_below(list.size(), stride)) {
        const auto spelling = encoder.encode(list.word(entry));
        token_of_symbol.resize(encoder.symbol_count(), Ngrams::edge);
        for (const Code* code : spelling) {
            if (!code->is_cell) {
                corpus.push_back(break_token);
                continue;
            }
            Token& token = token_of_symbol[code->base];
            if (token == Ngrams::edge) {
                token = first_letter_token + static_cast<Token>(uses.size());
                uses.push_back(0);
                letters_.push_back(encoder.letter_of(code->base));
                tokens_[letters_.back()] = token;
            }
            ++uses[token - first_letter_token];
            corpus.push_back(token);
        }
        std::ranges::reverse(std::span(corpus).last(spelling.size()));
        corpus.push_back(Ngrams::edge);
    }
    words::sort_by(letters_, std::greater(), [&](const Letter& letter) {
        return uses[tokens_.at(letter) - first_letter_token];
    });
    return {corpus, first_letter_token + letters_.size()};
}

std::vector<Letter> SpellingModel::letters_to_try(const Position& position) const {
    const std::vector<Letter> ruled_out = position.ruled_out();
    std::vector<Letter> letters;
    const auto consider = [&](const Letter& letter) {
        if (letters.size() < most_fillers && !std::ranges::binary_search(ruled_out, letter) &&
            (!position.classes || position.classes->allows(letter))) {
            letters.push_back(letter);
        }
    };
    std::ranges::for_each(letters_, consider);

    // A typed board doesn't tell its scripts, so those of the list are in play.
    std::vector<Script> scripts =
        position.classes ? position.classes->scripts : std::vector<Script>();
    const auto add_script = [&](const Letter& letter) {
        if (!letter.is_digit() && std::ranges::count(scripts, letter.script()) == 0) {
            scripts.push_back(letter.script());
        }
    };
    std::ranges::for_each(std::span(letters_).first(position.classes ? 0 : letters_.size()),
                          add_script);
    std::ranges::for_each(ruled_out, add_script);
    std::string others = position.classes && position.classes->has_digit ? "0123456789" : "";
    others += text::join(alphabet_.own_letters(), "", &Letter::text);
    others += text::join(scripts, "", plain_alphabet);
    for (const text::Glyph& glyph : alphabet_.split(others)) {
        if (!tokens_.contains(glyph.base) && std::ranges::count(letters, glyph.base) == 0) {
            consider(glyph.base);
        }
    }
    return letters;
}

std::vector<Chance> SpellingModel::chances(const Position& position) const {
    const std::vector<Letter> letters = letters_to_try(position);
    if (letters.empty() || position.hidden_cells() == 0) {
        return {};
    }
    const auto token_of = [&](const Letter& letter, Token otherwise) {
        const auto found = tokens_.find(letter);
        return found != tokens_.end() ? found->second : otherwise;
    };
    std::vector<Token> fillers;
    fillers.reserve(letters.size());
    for (const Letter& letter : letters) {
        fillers.push_back(token_of(letter, first_spare_token + static_cast<Token>(fillers.size())));
    }
    std::vector<std::optional<Token>> word(position.board.size());
    for (auto token = word.rbegin(); const auto& glyph : position.board) {
        *token++ = !glyph             ? std::optional<Token>()
                   : glyph->is_cell() ? token_of(glyph->base, unknown_token)
                                      : break_token;
    }

    const std::vector<double> in_blanks = chances_in_blanks(ngrams_, word, fillers);
    std::vector<Chance> chances;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        chances.push_back({letters[at], in_blanks[at]});
    }
    words::sort_by(chances, std::greater(), &Chance::chance);
    return chances;
}

} // namespace hangman::solver
