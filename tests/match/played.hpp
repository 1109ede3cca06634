#pragma once

#include "hangman/match/match.hpp"
#include "hangman/text/join.hpp"

#include <doctest/doctest.h>

namespace hangman::match {

/// A match, and the events of its last action.
struct Played {
    std::unique_ptr<Match> match;
    Events events;

    Played(std::unique_ptr<Match> (*make)(Setup), const char* list, const Rules& rules = {},
           Setup setup = {}) {
        setup.list = words::WordList(list);
        setup.rules = rules;
        match = make(std::move(setup));
        events = match->start();
    }

    Played& apply(const Action& action) {
        events = match->apply(action);
        return *this;
    }
    Played& type(std::string_view line) { return apply(match->parse(line)); }

    template <typename Kind>
    [[nodiscard]] bool has() const {
        return find<Kind>(events) != nullptr;
    }
    template <typename Kind>
    [[nodiscard]] const Kind& event() const {
        REQUIRE(has<Kind>());
        return *find<Kind>(events);
    }

    [[nodiscard]] RoundView view() const { return match->view(); }
    [[nodiscard]] Question question() const { return match->question(); }
    [[nodiscard]] std::string board() const {
        return text::join(view().board, "", [](const Tile& tile) {
            return tile.kind == Tile::Kind::hidden ? "_" : tile.text;
        });
    }
};

} // namespace hangman::match
