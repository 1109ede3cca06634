#include "ui/screen/animation.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

constexpr int shake_steps = 5;
constexpr int wave_steps = 9;

Line twinkled(const Line& line, int step) {
    Line changed;
    for (const Span& span : line.spans()) {
        for (const char shape : span.text) {
            const bool is_star = shape == '*' || shape == '+';
            const char star = "*+x."[(changed.width() + static_cast<std::size_t>(step) / 2) % 4];
            changed.add({is_star ? &star : &shape, 1}, span.style);
        }
    }
    return changed;
}

} // namespace

Animation::Animation(const app::Turn& turn)
    : is_win_(turn.view.result == game::Result::won && !turn.ending.empty()) {
    using enum match::Ruling;
    const auto had = [&](std::optional<match::Ruling> ruling) {
        return std::ranges::count(turn.events, ruling, match::ruling_of) > 0;
    };
    is_miss_ = had(wrong) || had(letter);
    steps_ = is_win_      ? fully_turned + wave_steps
             : is_miss_   ? shake_steps
             : had(right) ? fully_turned - 1
                          : 0;
}

bool Animation::lights_up(std::size_t tile, std::size_t tiles) const {
    const int arrival = fully_turned - 1 + static_cast<int>(tile * wave_steps / tiles);
    return is_win_ && is_running() && (step_ == arrival || step_ == arrival + 1);
}

Lines Animation::stir(Lines picture) const {
    if (is_running() && is_win_) {
        std::ranges::transform(picture, picture.begin(),
                               [&](const Line& line) { return twinkled(line, step_); });
    }
    return side_by_side({}, picture,
                        is_running() && !is_win_ && is_miss_ && step_ % 2 == 0 ? 1 : 0);
}

} // namespace hangman::ui
