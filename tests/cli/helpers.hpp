#pragma once

#include "support/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace hangman::test {

/// A user whose default list holds `words`.
struct Player : User {
    explicit Player(std::string_view words) { write("home/words.txt", words); }

    [[nodiscard]] std::string list() const { return read("home/words.txt"); }

    /// What a command that must succeed prints.
    std::string out(const Words& arguments, std::string_view input = {}) const {
        const Outcome outcome = run(arguments, input);
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        return outcome.out;
    }

    [[nodiscard]] nlohmann::json json(const Words& arguments) const {
        return nlohmann::json::parse(out(arguments));
    }

    /// Returns the objects that `play --json` prints.
    nlohmann::json turns(Words options, std::string_view input = {}) const {
        options.insert(options.begin(), {"play", "--json"});
        nlohmann::json all = nlohmann::json::array();
        for (const std::string& line : lines_of(out(options, input))) {
            all.push_back(nlohmann::json::parse(line));
        }
        return all;
    }

    [[nodiscard]] nlohmann::json history() const { return json({"stats", "--history", "--json"}); }
};

inline void check_has(const std::string& text, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        CHECK_MESSAGE(contains(text, part), "no '", std::string(part), "' in:\n", text);
    }
}

inline void check_fails(const Outcome& outcome, int status, std::string_view cause) {
    CHECK(outcome.status == status);
    CHECK(outcome.out.empty());
    check_has(outcome.err, {cause});
}

} // namespace hangman::test
