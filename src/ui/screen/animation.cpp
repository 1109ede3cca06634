#include "hangman/ui/screen/animation.hpp"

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
    for (const match::Event& event : turn.events) {
        if (const auto* guessed = std::get_if<match::Guessed>(&event)) {
            letters_turn_ = letters_turn_ || guessed->verdict == game::Verdict::right;
            has_missed_ = has_missed_ || guessed->verdict == game::Verdict::wrong;
        } else if (const auto* hinted = std::get_if<match::Hinted>(&event)) {
            letters_turn_ = has_missed_ = hinted->hint == game::Hint::letter;
        } else if (const auto* places = std::get_if<match::PlacesGiven>(&event)) {
            has_missed_ = !places->is_hit;
        }
    }
    steps_ = is_win_         ? fully_turned + wave_steps
             : has_missed_   ? shake_steps
             : letters_turn_ ? fully_turned - 1
                             : 0;
}

int Animation::turned() const {
    return letters_turn_ && is_running() ? std::min(step_ + 1, fully_turned) : fully_turned;
}

bool Animation::lights_up(std::size_t tile, std::size_t tiles) const {
    const int arrival = fully_turned - 1 + static_cast<int>(tile * wave_steps / tiles);
    return is_win_ && is_running() && (step_ == arrival || step_ == arrival + 1);
}

Lines Animation::stir(const Lines& picture) const {
    if (!is_running() || (!is_win_ && !has_missed_)) {
        return picture;
    }
    Lines stirred;
    for (const Line& line : picture) {
        stirred.push_back(is_win_ ? twinkled(line, step_)
                                  : Line(step_ % 2 == 0 ? " " : "").add(line));
    }
    return stirred;
}

} // namespace hangman::ui
