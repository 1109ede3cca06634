#include "hangman/solver/ngrams.hpp"

#include "hangman/solver/glyph_encoder.hpp"

#include <algorithm>
#include <array>

namespace hangman::solver {
namespace {

using State = Ngrams::State;
using Token = Ngrams::Token;

constexpr std::uint8_t longest_gram = 6;

/// Returns what a count of 1, of 2, or of more gives up to the shorter context.
float discount_of(std::uint32_t count) {
    constexpr std::array discounts{0.0F, 0.75F, 1.2F, 1.6F};
    return discounts[std::min(count, 3U)];
}

struct Gram {
    State context = Ngrams::no_context; ///< The gram without its last token.
    Token token = Ngrams::edge;
    State shorter = Ngrams::no_context; ///< The gram without its first token.
    std::uint32_t count = 0;
    std::uint8_t length = 0;
};

/// Lists every n-gram of a text, each after its context and its shorter form. The first is empty,
/// and the second is the edge before a word, which nothing leads to. The grams are found through a
/// flat hash table, as a sorted vector for each context made training a third slower.
struct GramCounter {
    std::vector<Gram> grams{Gram{}, Gram{.length = 1}};
    std::vector<State> slots = std::vector<State>(1024); ///< A free one is 0.

    explicit GramCounter(std::span<const Token> text) {
        for (State state = Ngrams::word_start; const Token token : text) {
            const State gram = count(state, token);
            state = token == Ngrams::edge ? Ngrams::word_start : state_after(gram);
        }
    }

    [[nodiscard]] State state_after(State gram) const {
        return grams[gram].length == longest_gram ? grams[gram].shorter : gram;
    }

    // Kneser-Ney counts a shorter gram once for each distinct longer one.
    State count(State context, Token token) {
        if (const State known = slot_for(context, token); known != 0) {
            ++grams[known].count;
            return known;
        }
        const State shorter =
            context == Ngrams::no_context ? context : count(grams[context].shorter, token);
        const auto gram = static_cast<State>(grams.size());
        grams.push_back(
            {context, token, shorter, 1, static_cast<std::uint8_t>(grams[context].length + 1)});
        slot_for(context, token) = gram;
        if (grams.size() * 2 > slots.size()) {
            slots.assign(slots.size() * 4, 0);
            for (State other = Ngrams::word_start + 1; other < grams.size(); ++other) {
                slot_for(grams[other].context, grams[other].token) = other;
            }
        }
        return gram;
    }

    State& slot_for(State context, Token token) {
        for (std::size_t at = hash_of(context, token);; ++at) {
            State& slot = slots[at & (slots.size() - 1)];
            if (slot == 0 || (grams[slot].context == context && grams[slot].token == token)) {
                return slot;
            }
        }
    }
};

} // namespace

Ngrams::Ngrams(std::span<const Token> text, std::size_t tokens) : token_count_(tokens) {
    const GramCounter counter(text);
    const std::vector<Gram>& grams = counter.grams;
    constexpr State first_counted = word_start + 1;

    contexts_.resize(grams.size() + 1);
    std::vector<float> totals(grams.size());
    std::vector<float> discounted(grams.size());
    for (const Gram& gram : std::span(grams).subspan(first_counted)) {
        totals[gram.context] += static_cast<float>(gram.count);
        discounted[gram.context] += discount_of(gram.count);
        ++contexts_[gram.context].first_arc;
    }
    // Each `first_arc` starts at the end of its arcs, and moves down as they are filled in.
    for (State state = 0; state < grams.size(); ++state) {
        contexts_[state + 1].first_arc += contexts_[state].first_arc;
        contexts_[state].shorter = grams[state].shorter;
        contexts_[state].backoff = totals[state] > 0 ? discounted[state] / totals[state] : 1;
    }
    arcs_.resize(contexts_.back().first_arc);
    std::vector<float> chances(grams.size(), even_chance());
    for (State state = first_counted; state < grams.size(); ++state) {
        const Gram& gram = grams[state];
        Context& context = contexts_[gram.context];
        const float kept = static_cast<float>(gram.count) - discount_of(gram.count);
        chances[state] = kept / totals[gram.context] + context.backoff * chances[gram.shorter];
        arcs_[--context.first_arc] = {gram.token, {chances[state], counter.state_after(state)}};
    }
    for (State state = 0; state < grams.size(); ++state) {
        std::ranges::sort(arcs_.begin() + contexts_[state].first_arc,
                          arcs_.begin() + contexts_[state + 1].first_arc, {}, &Arc::token);
    }
}

Ngrams::Step Ngrams::step(State state, Token token) const {
    for (float weight = 1;; state = contexts_[state].shorter) {
        const auto arcs = arcs_of(state);
        const auto arc = std::ranges::lower_bound(arcs, token, {}, &Arc::token);
        if (arc != arcs.end() && arc->token == token) {
            return {weight * arc->step.chance, arc->step.next};
        }
        weight *= contexts_[state].backoff;
        if (state == no_context) {
            return {weight * even_chance(), no_context};
        }
    }
}

Ngrams::Batch::Batch(const Ngrams& ngrams, std::span<const Token> tokens)
    : ngrams_(ngrams), places_(ngrams.token_count_, static_cast<std::uint32_t>(tokens.size())) {
    for (const Token token : tokens) {
        places_[token] = static_cast<std::uint32_t>(without_context_.size());
        without_context_.push_back(ngrams.step(no_context, token));
    }
    without_context_.emplace_back();
}

std::span<const Ngrams::Step> Ngrams::Batch::steps(State state) {
    if (state == no_context) {
        steps_ = without_context_;
    } else {
        const Context context = ngrams_.contexts_[state];
        steps(context.shorter);
        for (Step& step : steps_) {
            step.chance *= context.backoff;
        }
        for (const Arc& arc : ngrams_.arcs_of(state)) {
            steps_[places_[arc.token]] = arc.step;
        }
    }
    return std::span(steps_).first(steps_.size() - 1);
}

} // namespace hangman::solver
