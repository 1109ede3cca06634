#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/stats_report.hpp"
#include "ui/board.hpp"
#include "ui/line_frontend.hpp"
#include "ui/theme_choice.hpp"

#include <algorithm>
#include <limits>

namespace hangman::ui {
namespace {

class PlainFrontend final : public LineFrontend {
public:
    explicit PlainFrontend(const Appearance& appearance)
        : LineFrontend(appearance, messages::yes_or_no, "  ") {}

private:
    void explain_guessing() override { say({messages::how_to_type()}); }
    [[nodiscard]] Lines turn_lines(const app::Turn& turn) const override {
        return drawn_turn(turn, theme_.get(), appearance_);
    }
    void show_stats(const app::Stats& stats, const std::string& scope) override {
        show_page(draw_report(stats_report(stats, scope), appearance_));
    }

    /// It waits, as what comes next would push the page off a terminal.
    void show_page(const Lines& page) override {
        print(page, appearance_);
        if (is_typed_) {
            ask({messages::press_enter()});
        }
    }

    void suggest_theme(const std::string& name) override { theme_.suggest(name); }

    void set_display(const app::Config& config) override { theme_.set(config.theme); }

    ThemeChoice theme_;
};

} // namespace

Lines drawn_turn(const app::Turn& turn, const Theme& theme, const Appearance& appearance) {
    constexpr std::size_t indent = 2;
    const std::size_t columns = appearance.columns.value_or(std::numeric_limits<int>::max());
    const match::RoundView& view = turn.view;

    // A missed letter stays hidden, since without colour it would look found. The ending spells the
    // answer.
    match::RoundView shown = view;
    for (match::Tile& tile : shown.board) {
        tile.kind = tile.kind == match::Tile::Kind::missed ? match::Tile::Kind::hidden : tile.kind;
        tile.is_wide = false;
        // What goes to a pipe or a file stays in the order in which it is read.
        tile.direction = appearance.columns ? tile.direction : text::Direction::neutral;
    }

    const Lines art = stacked({draw_picture(theme, view), Lines(1)});
    Lines figures{
        found_line(view).add("   ").add(lives_line(view, appearance)),
        guesses_line(messages::right_guesses, view.right, view.casing, Colour::green)
            .add("   ")
            .add(guesses_line(messages::wrong_guesses, view.wrong, view.casing, Colour::red))};
    if (!view.computer_guesses) {
        const std::string price = hint_price(view);
        figures.emplace_back(score_text(view) + (price.empty() ? "" : "   " + price));
    }
    const Lines body = stacked({Lines(1), columns >= picture_columns + indent ? art : Lines{},
                                board_lines(shown, std::max(columns, 2 * indent) - indent),
                                Lines(1), clue_lines(view), figures, Lines(1)});
    return stacked({side_by_side({}, body, indent), lines_of(turn.notes), lines_of(turn.ending)});
}

std::unique_ptr<app::MenuFrontend> make_plain_frontend(const Appearance& appearance) {
    return std::make_unique<PlainFrontend>(appearance);
}

} // namespace hangman::ui
