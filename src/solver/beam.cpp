#include "hangman/solver/ngrams.hpp"

#include <bit>
#include <cstdint>
#include <numeric>

namespace hangman::solver {
namespace {

/// How many completions go on to a blank, where each branches out, and to a known token.
constexpr std::size_t beam_at_blank = 128;
constexpr std::size_t beam_at_token = 512;

/// One way to fill the blanks so far.
struct Completion {
    float weight;
    Ngrams::State state;
    std::uint64_t fillers_used; ///< A bit for each.
};

double weight_of(const std::vector<Completion>& beam) {
    const auto add = [](double total, const Completion& next) { return total + next.weight; };
    return std::accumulate(beam.begin(), beam.end(), 0.0, add);
}

/// Leaves at most about `size` completions, rescaled so that a long word can't underflow. Heavy
/// ones stay, and light ones are sampled by weight. To drop all the light ones would overrate the
/// letters of the commonest words.
void resample(std::vector<Completion>& beam, std::size_t size) {
    const auto scale = static_cast<float>(static_cast<double>(size) / weight_of(beam));
    const float lightest = beam.size() > size ? 1.0F : 0.0F;
    float passed_over = 0.5F;
    std::size_t kept = 0;
    for (Completion completion : beam) {
        completion.weight *= scale;
        if (completion.weight < lightest) {
            passed_over += completion.weight;
            if (passed_over < 1) {
                continue;
            }
            passed_over -= 1;
            completion.weight = 1;
        }
        beam[kept++] = completion;
    }
    beam.resize(kept);
}

void follow(std::vector<Completion>& beam, const Ngrams& ngrams, Ngrams::Token token) {
    resample(beam, beam_at_token);
    for (Completion& completion : beam) {
        const Ngrams::Step step = ngrams.step(completion.state, token);
        completion.weight *= step.chance;
        completion.state = step.next;
    }
}

} // namespace

std::vector<double> chances_in_blanks(const Ngrams& ngrams,
                                      std::span<const std::optional<Ngrams::Token>> word,
                                      std::span<const Ngrams::Token> fillers) {
    Ngrams::Batch batch(ngrams, fillers);
    std::vector<Completion> beam{{1, Ngrams::word_start, 0}};
    std::vector<Completion> parents;
    for (const auto& token : word) {
        if (token) {
            follow(beam, ngrams, *token);
            continue;
        }
        resample(beam, beam_at_blank);
        parents = beam;
        beam.resize(parents.size() * fillers.size());
        auto child = beam.begin();
        for (const Completion& parent : parents) {
            std::uint64_t bit = 1;
            for (const Ngrams::Step& step : batch.steps(parent.state)) {
                *child++ = {parent.weight * step.chance, step.next, parent.fillers_used | bit};
                bit <<= 1;
            }
        }
    }
    follow(beam, ngrams, Ngrams::edge);

    const double total = weight_of(beam);
    std::vector<double> chances(fillers.size());
    for (const Completion& completion : beam) {
        for (std::uint64_t bits = completion.fillers_used; bits != 0; bits &= bits - 1) {
            chances[static_cast<std::size_t>(std::countr_zero(bits))] += completion.weight;
        }
    }
    for (double& chance : chances) {
        chance /= total;
    }
    return chances;
}

} // namespace hangman::solver
