#pragma once

#include "support/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace hangman::test {

/// A user whose default list holds `words`.
struct Player : User {
    explicit Player(std::string_view words) { write("home/words.txt", words); }

    [[nodiscard]] std::string list() const { return read("home/words.txt"); }

#ifdef FAULT_LIBRARY
    /// Makes the system misbehave, as tests/preload describes.
    void set_fault(const std::string& fault) {
        environment["LD_PRELOAD"] = FAULT_LIBRARY;
        environment["HANGMAN_TEST_FAULT"] = fault;
        environment["ASAN_OPTIONS"] = "exitcode=99:verify_asan_link_order=0";
    }
#endif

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

/// Returns a line of a history as release 1.1 wrote it, for a round of practice on `term`.
inline std::string round_line(const std::string& time, const std::string& word,
                              const nlohmann::json& changes = nlohmann::json::object()) {
    nlohmann::json round{{"version", 1},           {"time", time},     {"word", word},
                         {"result", "won"},        {"misses", 0},      {"lives", 6},
                         {"guesses", Words{word}}, {"hints", Words{}}, {"mode", "practice"},
                         {"list", "term"},         {"list_id", "term"}};
    round.update(changes);
    return round.dump() + '\n';
}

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
