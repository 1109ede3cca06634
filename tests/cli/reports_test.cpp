#include "cli/helpers.hpp"

using namespace hangman::test;

namespace {

/// Ana and a player whose name is a formula have rounds, and Cleo has none.
struct Class : Player {
    Class() : Player("cat") {
        int number = 2;
        for (const char* name : {"Ana", "=1+1", "Cleo"}) {
            write("home/players/" + std::to_string(number++) + "/player.json",
                  nlohmann::json{{"version", 1}, {"name", name}}.dump());
        }
        write("home/players/2/history.jsonl", round("01", "knee", "lost", 6, "Week 10") +
                                                  round("08", "Knee", "won", 3, "Week 10") +
                                                  round("09", "ox", "won", 0, "Week 2"));
        write("home/players/3/history.jsonl", round("02", "island", "won", 5, "Week 2") +
                                                  round("03", "ox", "abandoned", 1, "Week 2"));
    }

    static std::string round(const std::string& day, const char* word, const char* result,
                             int misses, const char* section) {
        return round_line("2026-09-" + day + "T10:00:00+02:00", word,
                          {{"result", result},
                           {"misses", misses},
                           {"guesses", Words{"e"}},
                           {"section", section}});
    }

    [[nodiscard]] Words rows(Words options) const {
        options.insert(options.begin(), {"stats", "--json"});
        Words names;
        for (const auto& row : json(options)) {
            names.push_back(row["name"]);
        }
        return names;
    }
};

} // namespace

TEST_CASE_FIXTURE(Class, "who practised this week") {
    CHECK(rows({"--by", "player"}) == Words{"=1+1", "Ana"});
    CHECK(rows({"--by", "player", "--since", "2026-09-08"}) == Words{"Ana"});
    check_has(out({"stats", "--by", "player", "--since", "2026-09-08"}),
              {"Ana            2     2     0     1.5", "No rounds: =1+1, Cleo."});
    CHECK(out({"stats", "--by", "player", "--csv"}) ==
          "\xEF\xBB\xBFname,played,won,lost,mean_misses,missed\n'=1+1,1,1,0,5.00,island\nAna,3,2,1,"
          "3.00,knee\n");
}

TEST_CASE_FIXTURE(Class, "which words the class finds hard") {
    CHECK(rows({"--by", "word", "--all-players"}) == Words{"knee", "island", "ox"});
    CHECK(json({"stats", "--by", "word", "--all-players", "--json"})[0].dump() ==
          R"({"lost":1,"mean_misses":4.5,"misspellings":[],"name":"knee","played":2,"won":1})");
    CHECK(rows({"--by", "word"}).empty());
}

TEST_CASE_FIXTURE(Class, "how one child is doing on one week") {
    CHECK(rows({"--by", "word", "--player", "ana", "--section", "week 2", "--list", "term"}) ==
          Words{"ox"});
    CHECK(rows({"--by", "section", "--player", "ana"}) == Words{"Week 2", "Week 10"});
    CHECK(rows({"--by", "day", "--player", "ana", "--since", "2026-09-02"}) ==
          Words{"2026-09-08", "2026-09-09"});
    CHECK(rows({"--by", "list", "--all-players"}) == Words{"term"});
    check_has(out({"stats", "--all-players", "--list", "words"}), {"No round fits"});
}

TEST_CASE_FIXTURE(Class,
                  "everyone's rounds are listed in order of time, and a streak is one player's") {
    const auto rounds = json({"stats", "--history", "--json", "--all-players"});
    CHECK((rounds[1]["player"] == "=1+1" && rounds[3]["player"] == "Ana"));
    CHECK(lines_of(out({"stats", "--history", "--csv", "--all-players"}))[2] ==
          "2026-09-02T10:00:00+02:00,'=1+1,island,won,5,6,e,,practice,term,Week 2,,");
    const auto totals = json({"stats", "--json", "--all-players"});
    CHECK((totals["streak"] == 2 && totals["best_streak"] == 2));
}

TEST_CASE_FIXTURE(Class, "the menu has the reports and their filters") {
    const std::string session =
        out({"--screen-reader"}, "results\nby player\nsection\nweek 2\nplayer\nana\nby word\n");
    check_has(session, {"Ana: played 3, won 2, lost 1, with 3.0 misses a round.", "ox: played 1"});
    CHECK_FALSE(contains(session, "island: played"));
}

TEST_CASE_FIXTURE(Class, "options of stats that don't go together are refused") {
    for (Words options : {Words{"--reset", "--list", "term"},
                          {"--reset", "--section", "a"},
                          {"--reset", "--since", "2026-01-01"},
                          {"--reset", "--all-players"},
                          {"--csv"},
                          {"--undo"},
                          {"--forget"},
                          {"--merge"},
                          {"--merge", "a", "--list", "term"},
                          {"--progress", "--by", "day"},
                          {"--by", "week"},
                          {"--since", "1/9/2026"},
                          {"--by", "day", "--history"},
                          {"--player", "Ana", "--all-players"}}) {
        options.insert(options.begin(), "stats");
        CHECK(run(options).status == 2);
    }
    check_has(run({"stats", "-w", "words"}).err, {"--list"});
    out({"stats", "--reset", "--player", "Ana"});
    CHECK(rows({"--by", "player"}) == Words{"=1+1"});
}

TEST_CASE("plain stats has a chart of the last weeks") {
    const Player player("cat");
    player.out({"play"}, "cat\n");
    check_has(player.out({"stats"}), {"Rounds in the week from", "▇ 1, won 100%"});
}
