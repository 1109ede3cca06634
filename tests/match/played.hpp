#pragma once

#include "hangman/match/match.hpp"
#include "hangman/text/join.hpp"

#include <doctest/doctest.h>

namespace hangman::match {

/// It holds a match, and the effects of its last action.
struct Played {
    std::unique_ptr<Match> match;
    Effects effects;

    explicit Played(std::unique_ptr<Match> made)
        : match(std::move(made)), effects(match->start()) {}

    Played(std::unique_ptr<Match> (*make)(Setup), const char* list, const Rules& rules = {},
           ModeSetup part = {}, game::Day today = {})
        : Played(make({.list = words::WordList(list),
                       .rules = rules,
                       .today = today,
                       .part = std::move(part)})) {}

    Played& apply(const Action& action) {
        effects = match->apply(action);
        return *this;
    }
    Played& type(std::string_view line) { return apply(match->parse(line)); }

    template <typename Kind>
    [[nodiscard]] bool has() const {
        return match::has<Kind>(effects.events);
    }
    template <typename Kind>
    [[nodiscard]] Kind event() const {
        return first<Kind>(effects.events).value();
    }
    template <typename Kind>
    [[nodiscard]] std::optional<Kind> saved() const {
        return first<Kind>(effects.savings);
    }
    template <typename Reason>
    [[nodiscard]] Reason refusal() const {
        return std::get<Reason>(event<Refusal>());
    }
    template <typename Part>
    [[nodiscard]] Part part() const {
        return std::get<Part>(view().part);
    }

    [[nodiscard]] RoundView view() const { return match->view(); }
    [[nodiscard]] Question question() const { return match->question(); }
    [[nodiscard]] std::string board() const {
        return text::join(view().board, "", [](const Tile& tile) {
            return tile.kind == Tile::Kind::hidden ? "_" : tile.text;
        });
    }

private:
    template <typename Kind, typename Items>
    static std::optional<Kind> first(const Items& items) {
        for (const auto& item : items) {
            if (const auto* found = std::get_if<Kind>(&item)) {
                return *found;
            }
        }
        return std::nullopt;
    }
};

} // namespace hangman::match
