#include "hangman/app/guessing_mode.hpp"
#include "hangman/game/practice_queue.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/grammar.hpp"

#include <fmt/format.h>

namespace hangman::app {
namespace {

class Practice final : public GuessingMode {
public:
    static constexpr std::string_view name = "practice";

    Practice(const Settings& settings, Face& face)
        : GuessingMode(name, settings, face, settings.store.load_playable()),
          queue_(offer(), seed()), total_(queue_.left()) {}

    Next after_round() override { return queue_.left() > 0 ? Next::go_on : Next::stop; }

    [[nodiscard]] Notes farewell() const override {
        Notes notes{
            {"Practice: " + progress() + ".", queue_.left() == 0 ? Tone::good : Tone::plain}};
        if (queue_.to_study().empty()) {
            if (queue_.left() == 0) {
                notes.push_back({"Every word at the first try: nothing to study!", Tone::good});
            }
            return notes;
        }
        notes.push_back({"Words to study:", Tone::strong});
        for (const words::Index index : queue_.to_study()) {
            notes.push_back({"  " + words::format_line(list_.entry(index))});
        }
        return notes;
    }

private:
    std::optional<game::Round> deal() override {
        return round_of(list_.entry(queue_.current()), game::CluePolicy::from_start);
    }

    void finish(const game::Round& round) override {
        GuessingMode::finish(round);
        if (round.status() == game::Status::won) {
            queue_.mark_won();
        } else if (round.status() == game::Status::lost) {
            queue_.mark_lost();
            remark({"Have a good look: this one will come back.", Tone::notice});
        }
    }

    [[nodiscard]] std::string opening() const override {
        return GuessingMode::opening() + " A word that you lose comes back until you win it.";
    }

    [[nodiscard]] std::string title() const override { return "Practice: " + progress(); }

    [[nodiscard]] std::string progress() const {
        return fmt::format("{} of {} learned", text::grouped(total_ - queue_.left()),
                           text::grouped(total_));
    }

    game::PracticeQueue queue_;
    std::size_t total_;
};

} // namespace

extern const ModeInfo practice_mode{Practice::name, "Learn a list: each word until you win it",
                                    ModeInfo::Words::dealt, start_mode<Practice>};

} // namespace hangman::app
