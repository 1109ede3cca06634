#pragma once

#include "hangman/app/turn.hpp"
#include "hangman/ui/styled.hpp"

#include <algorithm>
#include <chrono>

namespace hangman::ui {

/// An animation is the short run of frames that follows a move. It only decorates, so every frame
/// has the move's result.
class Animation {
public:
    static constexpr std::chrono::milliseconds frame_time{55};
    static constexpr int fully_turned = 4;

    /// Makes one that is at rest.
    Animation() = default;
    explicit Animation(const app::Turn& turn);

    [[nodiscard]] bool is_running() const { return step_ < steps_; }
    void advance() { ++step_; }

    /// Says how far the tiles that were just found have turned, from 1 to `fully_turned`.
    [[nodiscard]] int turned() const {
        return is_running() ? std::min(step_ + 1, fully_turned) : fully_turned;
    }
    /// Says whether the wave of a win is passing this tile, of `tiles`.
    [[nodiscard]] bool lights_up(std::size_t tile, std::size_t tiles) const;
    /// Shakes the picture after a miss, and makes it twinkle after a win. It may get a column
    /// wider.
    [[nodiscard]] Lines stir(Lines picture) const;

private:
    bool is_win_ = false;
    bool is_miss_ = false;
    int step_ = 0;
    int steps_ = 0;
};

} // namespace hangman::ui
