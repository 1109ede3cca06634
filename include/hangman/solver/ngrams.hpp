#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace hangman::solver {

/// Predicts each token from the five before it, with interpolated Kneser-Ney smoothing. It is
/// an automaton whose states are the contexts seen in training. Threads may share it.
class Ngrams {
public:
    using Token = std::uint32_t;
    using State = std::uint32_t;

    /// Comes before and after each word.
    static constexpr Token edge = 0;
    /// The state that knows nothing of what came before.
    static constexpr State no_context = 0;
    static constexpr State word_start = 1;

    struct Step {
        float chance;
        State next;
    };

    /// `text` is words, each followed by `edge`. Every token, here and later, is below `tokens`.
    Ngrams(std::span<const Token> text, std::size_t tokens);

    /// The chance is never zero, even for a token that training never saw.
    [[nodiscard]] Step step(State state, Token token) const;

    /// Steps a fixed set of tokens together, which is quicker than one `step` for each.
    class Batch {
    public:
        Batch(const Ngrams& ngrams, std::span<const Token> tokens);

        /// Returns a step for each token, in their order. The result lasts until the next call.
        std::span<const Step> steps(State state);

    private:
        const Ngrams& ngrams_;
        std::vector<std::uint32_t> places_; ///< By token. All others share a spare last place.
        std::vector<Step> without_context_;
        std::vector<Step> steps_;
    };

private:
    struct Arc {
        Token token;
        Step step;
    };
    struct Context {
        std::uint32_t first_arc = 0;
        State shorter = no_context; ///< This context without its oldest token.
        float backoff = 1;          ///< The weight of `shorter`.
    };

    [[nodiscard]] float even_chance() const { return 1 / static_cast<float>(token_count_); }

    /// Returns the state's arcs, sorted by token.
    [[nodiscard]] std::span<const Arc> arcs_of(State state) const {
        return {arcs_.data() + contexts_[state].first_arc,
                arcs_.data() + contexts_[state + 1].first_arc};
    }

    std::vector<Context> contexts_; ///< An extra one marks the end of the last one's arcs.
    std::vector<Arc> arcs_;
    std::size_t token_count_;
};

constexpr std::size_t most_fillers = 64;

/// Returns each filler's chance of being in at least one blank of `word`, if the blanks hold
/// only fillers. The sum is over a weighted sample of the ways to fill them, the same every time.
/// There must be from 1 to `most_fillers` fillers.
std::vector<double> chances_in_blanks(const Ngrams& ngrams,
                                      std::span<const std::optional<Ngrams::Token>> word,
                                      std::span<const Ngrams::Token> fillers);

} // namespace hangman::solver
