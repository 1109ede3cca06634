// Holds the program to what each release did. scripts/record-release wrote the expected results.
#include "cli/helpers.hpp"

using namespace hangman::test;
using nlohmann::json;

namespace {

/// Returns `now` without the keys that `before` lacks, as objects may gain keys.
json without_new_keys(const json& now, const json& before) {
    json kept = now;
    for (const auto& [key, value] : now.items()) {
        if (now.is_object() && before.contains(key)) {
            kept[key] = without_new_keys(value, before[key]);
        } else if (now.is_object()) {
            kept.erase(key);
        } else if (now.is_array() && before.is_array() && now.size() == before.size()) {
            kept[std::stoul(key)] = without_new_keys(value, before[std::stoul(key)]);
        }
    }
    return kept;
}

/// Returns each row of `now` up to the end of its row in `before`, as CSV may gain last columns.
std::string without_new_columns(const std::string& now, const std::string& before) {
    const Words old_rows = lines_of(before);
    std::string kept;
    for (std::size_t row = 0; const std::string& line : lines_of(now)) {
        const std::string old = row < old_rows.size() ? old_rows[row++] : line;
        kept += (line.starts_with(old + ',') ? old : line) + '\n';
    }
    return kept;
}

void check_release(const std::string& version, std::size_t least_cases) {
    const Path fixtures = Path(SOURCE_DIR) / "tests/fixtures" / version;
    const json cases = json::parse(read_file(fixtures / "commands.json"));
    REQUIRE(cases.size() >= least_cases);
    for (const json& expected : cases) {
        const std::string script = expected["run"];
        CAPTURE(script);
        User user;
        user.environment["TZ"] = "UTC";
        std::filesystem::copy(fixtures, user.path() / "old",
                              std::filesystem::copy_options::recursive);
        std::filesystem::create_directory(user.path() / "home");
        const Outcome outcome = user.shell("set -o pipefail; " + script);
        CAPTURE(outcome.err);
        CHECK(outcome.status == expected["status"].get<int>());
        if (expected.contains("out")) {
            const std::string before = expected["out"];
            CHECK((contains(script, "stats --by") && contains(script, "--csv")
                       ? without_new_columns(outcome.out, before)
                       : outcome.out) == before);
        }
        if (expected.contains("json")) {
            CHECK(without_new_keys(json::parse(outcome.out), expected["json"]) == expected["json"]);
        }
    }
}

} // namespace

TEST_CASE("release 1.0's commands, exit codes, JSON and stored files still work") {
    check_release("1.0", 100);
}

TEST_CASE("release 1.1's commands, exit codes, JSON and stored files still work") {
    check_release("1.1", 30);
}

TEST_CASE("release 1.2's commands, exit codes, JSON and stored files still work") {
    check_release("1.2", 20);
}
