// Rounds that come from other homes, by `stats --merge` or by a sync tool.
#include "cli/helpers.hpp"

using namespace hangman::test;
namespace fs = std::filesystem;

namespace {

const std::string monday = "2026-09-07T10:00:00+00:00";
const std::string tuesday = "2026-09-08T10:00:00+00:00";

struct School : Player {
    School() : Player("cat\n") {
        write("home/term.txt", "jazz\n");
        write("away/term.txt", "jazz\n");
    }

    /// Runs a command on the other home.
    std::string away(const Words& arguments, std::string_view input = {}) {
        environment["HANGMAN_HOME"] = path() / "away";
        std::string printed = out(arguments, input);
        environment["HANGMAN_HOME"] = path() / "home";
        return printed;
    }

    [[nodiscard]] std::string played(const char* grouping = "player") const {
        std::string rows;
        for (const auto& row : json({"stats", "--by", grouping, "--all-players", "--json"})) {
            rows += row["name"].get<std::string>() + '=' + row["played"].dump() + ' ';
        }
        return rows;
    }
};

} // namespace

TEST_CASE_FIXTURE(School, "merged rounds count everywhere, and once, from any kind of source") {
    away({"play", "--practice", "-w", "term"}, "jazz\n");
    away({"play", "--survival", "-w", "term"}, "jazz\njazz\n");
    away({"play", "--daily", "-w", "term"}, "q\njazz\n");
    write("export.json", away({"stats", "--history", "--json"}));
    CHECK(nlohmann::json::parse(read("export.json"))[0].at("player").is_null());
    std::string source;
    SUBCASE("an export") {
        source = "export.json";
    }
    SUBCASE("an export that another program has saved") {
        source =
            write("pretty.json", "\uFEFF" + nlohmann::json::parse(read("export.json")).dump(2));
    }
    SUBCASE("a history") {
        source = "away/history.jsonl";
    }
    SUBCASE("a home") {
        source = "away";
    }
    check_has(out({"stats", "--merge", source}), {"4 new rounds for Player 1."});
    check_has(out({"stats", "--merge", "export.json", "away", "away/history.jsonl", "-"},
                  read("export.json")),
              {"0 new rounds"});
    CHECK(out({"stats", "--history", "--json"}) == read("export.json"));
    CHECK(out({"stats", "--progress"}) == away({"stats", "--progress"}));
    check_has(out({"play", "--survival", "-w", "term"}), {"Your best: 1,500."});
    check_has(out({"play", "--daily", "-w", "term"}), {"already played", "[-][+]\nStreak: 1"});
}

TEST_CASE_FIXTURE(School, "players go by name, and rounds with none go to --player") {
    out({"play", "--player", "ANA"}, "cat\n");
    for (const char* name : {"Player 1", "Ana", "Ben"}) {
        away({"play", "-w", "term", "--player", name}, "jazz\n");
    }
    write("all.json", away({"stats", "--history", "--json", "--all-players"}));
    check_has(out({"stats", "--merge", "all.json", "--player", "Cleo"}),
              {"1 new round for ANA.", "for Ben, who is a new player", "for Cleo, who"});
    CHECK(played() == "ANA=2 Ben=1 Cleo=1 ");
}

TEST_CASE_FIXTURE(School, "a round is the same after any rename on either side") {
    SUBCASE("of this release") {
        away({"play", "--practice", "-w", "term", "--player", "Ana"}, "jazz\n");
    }
    SUBCASE("of an earlier one") {
        write("away/players/2/player.json", R"({"version":1,"name":"Ana"})");
        write("away/players/2/history.jsonl", round_line(monday, "jazz"));
    }
    write("away/players/" + lines_of(shell("ls away/players").out).at(0) + "/history 2.jsonl",
          round_line(tuesday, "ox"));
    out({"stats", "--merge", "away"});
    away({"lists", "--rename", "term", "autumn"});
    away({}, "settings\nplayer\nrename\nana\nAnna\n");
    check_has(out({"stats", "--merge", "away"}), {"0 new rounds"});
    away({"-w", "autumn", "add", "jive", "--replace", "jazz"});
    out({"lists", "--rename", "term", "spring"});
    check_has(out({"stats", "--merge", "away"}), {"0 new rounds"});
    CHECK(played() + played("list") == "Ana=2 spring=2 ");
}

TEST_CASE_FIXTURE(School,
                  "rounds arrive under their lists' present names, and no deletion travels") {
    write("week.3.txt", "jazz\n");
    write("away/gone.txt", "jazz\n");
    for (const char* list : {"term", "./week.3.txt", "gone"}) {
        away({"play", "--practice", "-w", list}, "jazz\n");
    }
    away({"lists", "--rename", "term", "v1.2"});
    away({"lists", "--delete", "gone"});
    out({"play", "-w", "term"}, "jazz\n");
    write("export.json", away({"stats", "--history", "--json"}));
    std::string source = "export.json";
    SUBCASE("an export") {}
    SUBCASE("a history") {
        source = "away/history.jsonl";
    }
    out({"stats", "--merge", source});
    CHECK(played("list") == "gone=1 term=1 v1.2=1 week.3=1 ");
}

TEST_CASE_FIXTURE(School, "a deleted list stays apart from a newer one of its name") {
    away({"play", "--practice", "-w", "term"}, "jazz\n");
    away({"lists", "--delete", "term"});
    away({"-w", "term", "add", "owl"});
    away({"play", "-w", "term"}, "owl\n");
    out({"stats", "--merge", "away"});
    CHECK(played("list") == "term=1 term.txt.bak=1 ");
    CHECK(json({"stats", "--progress", "--json"}).empty());
}

TEST_CASE_FIXTURE(School, "a player who is named gets the rounds, even if another has them") {
    write("ana.jsonl", round_line(monday, "jazz"));
    out({"stats", "--merge", "ana.jsonl"});
    check_has(out({"stats", "--merge", "ana.jsonl", "--player", "Ana"}), {"1 new round for Ana"});
}

TEST_CASE_FIXTURE(School, "a player who was renamed in either home gets their later rounds") {
    away({"play", "-w", "term", "--player", "Ana"}, "jazz\n");
    out({"stats", "--merge", "away"});
    away({"play", "-w", "term", "--player", "Ana"}, "jazz\n");
    const std::string renaming = "settings\nplayer\nrename\nana\nAnna\n";
    std::string name = "Ana";
    SUBCASE("here") {
        out({}, renaming);
        name = "Anna";
    }
    SUBCASE("there") {
        away({}, renaming);
    }
    check_has(out({"stats", "--merge", "away"}), {"1 new round for " + name + "."});
    CHECK(played() == name + "=2 ");
}

TEST_CASE_FIXTURE(School, "a pupil who got a copy of the teacher's home is a new player") {
    const std::string first = round_line(monday, "jazz");
    write("home/player.json", R"({"version":1,"name":"Teacher"})");
    write("home/history.jsonl", first);
    write("away/player.json", R"({"version":1,"name":"Ana"})");
    write("away/history.jsonl", first + round_line(tuesday, "ox"));
    const Outcome merged = run({"stats", "--merge", "away"});
    CHECK(merged.err.empty());
    CHECK(played() == "Ana=1 Teacher=1 ");
}

TEST_CASE_FIXTURE(School, "rounds join the file of their list's name that the player plays") {
    write("week3.txt", "jazz\n");
    out({"play", "-w", "week3.txt"}, "jazz\n");
    away({"play", "--practice", "-w", "week3.txt"}, "jazz\n");
    out({"stats", "--merge", "away"});
    CHECK(json({"stats", "--progress", "--json", "--list", "week3.txt"}).size() == 1);
}

TEST_CASE_FIXTURE(School, "a history brings forgetting and resets, and an export does not") {
    away({"play", "--practice", "-w", "term"}, "jazz\n");
    away({"stats", "--forget", "--list", "term"});
    out({"stats", "--merge", "-"}, away({"stats", "--history", "--json"}));
    CHECK(json({"stats", "--progress", "--json"}).size() == 1);
    away({"stats", "--reset"});
    out({"stats", "--merge", "away/history.jsonl"});
    CHECK(json({"stats", "--progress", "--json"}).empty());
    CHECK(history().empty());
}

TEST_CASE_FIXTURE(School, "like rounds in one file stay apart, as do those of two pupils") {
    write("twice.jsonl", round_line(monday, "jazz") + round_line(monday, "jazz"));
    out({"stats", "--merge", "twice.jsonl", "twice.jsonl"});
    out({"stats", "--merge", "twice.jsonl"});
    for (const std::string name : {"Ana", "Ben"}) {
        out({"stats", "--merge", "-"}, round_line(monday, name, {{"player", name}}) +
                                           round_line(tuesday, "jazz", {{"player", name}}));
    }
    CHECK(played() == "Ana=2 Ben=2 Player 1=2 ");
}

TEST_CASE_FIXTURE(School,
                  "rounds go by their time in any zone, and ties by their order in the file") {
    write("a.jsonl", round_line("2026-09-07T09:00:00-05:00", "last") + round_line(monday, "c") +
                         round_line(monday, "a") +
                         round_line("2026-09-07T11:00:00+02:00", "first") +
                         round_line(monday, "b"));
    out({"stats", "--merge", "a.jsonl"});
    std::string words;
    for (const auto& round : history()) {
        words += round["word"].get<std::string>() + ' ';
    }
    CHECK(words == "first c a b last ");
}

TEST_CASE_FIXTURE(School, "unless every source holds rounds, nothing is merged") {
    write("good.jsonl", round_line(monday, "jazz", {{"player", "Ana"}}));
    for (const std::string& bytes :
         Words{"", "[]", "cat\n", R"([{"word":"cat"}])", '[' + round_line(monday, "ox")}) {
        write("bad.json", bytes);
        check_fails(run({"stats", "--merge", "good.jsonl", "bad.json"}), 1,
                    "bad.json holds no rounds");
    }
    check_fails(run({"stats", "--merge", "good.jsonl", "away"}), 1, "no rounds");
    check_fails(run({"stats", "--merge", "good.jsonl", "absent"}), 1, "absent");
    write("bad.json", round_line(monday, "ox", {{"player", "\x1B[2J"}}));
    check_fails(run({"stats", "--merge", "good.jsonl", "bad.json"}), 1, "player's name");
    CHECK(shell("ls home").out == "term.txt\nwords.txt\n");
}

TEST_CASE_FIXTURE(School, "merges that run at once add each round once") {
    away({"play", "-w", "term", "--player", "Ana"}, "jazz\n");
    shell("for i in 1 2 3 4 5 6; do hangman stats --merge away & done; wait");
    CHECK(played() == "Ana=1 ");
}

TEST_CASE_FIXTURE(School, "a sync tool's copies are read, and each round counts once") {
    const std::string shared = round_line(monday, "jazz");
    write("home/history.jsonl", shared);
    write("home/history (conflicted copy).jsonl", shared + round_line(tuesday, "ox"));
    write("home/history.sync-conflict-20260908-100000-ABCDEFG.jsonl",
          shared + round_line(tuesday, "emu"));
    for (const std::string folder :
         {"2", "2 (conflicted copy)", "2.sync-conflict-1", "2 (old name)"}) {
        write("home/players/" + folder + "/history.jsonl", shared + round_line(tuesday, folder));
    }
    write("home/players/2/player.json", R"({"version":1,"name":"Ana"})");
    write("home/players/2 (conflicted copy)/player.json", R"({"version":1,"name":"Ana"})");
    write("home/players/2 (old name)/player.json", R"({"version":1,"name":"Annie"})");
    write("home/players/2 (other)/player.json", R"({"version":1,"name":"Ben"})");
    write("home/players/2 (other)/history.jsonl", round_line(tuesday, "owl"));
    CHECK(played() == "Ana=5 Ben=1 Player 1=3 ");
    out({}, "settings\nplayer\nrename\nana\nAnna\nplayer\nremove\nanna\n");
    CHECK(played() == "Ben=1 Player 1=3 ");
    out({}, "settings\nplayer\nbring\n1\n");
    CHECK(played() == "Anna=5 Ben=1 Player 1=3 ");
}

TEST_CASE_FIXTURE(School,
                  "players who are made on two computers stay apart, unless they share a name") {
    for (const char* name : {"Ana", "Cleo"}) {
        out({"play", "--player", name}, "cat\n");
    }
    for (const char* name : {"Ben", "cleo"}) {
        away({"play", "-w", "term", "--player", name}, "jazz\n");
    }
    fs::copy(path() / "away/players", path() / "home/players",
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    CHECK(played().starts_with("Ana=1 Ben=1 "));
    CHECK(played().ends_with("leo=2 "));
}

TEST_CASE_FIXTURE(School, "lists that two synced computers rename both keep their rounds") {
    write("away/other.txt", "jazz\n");
    out({"play", "-w", "term"}, "jazz\n");
    out({"lists", "--rename", "term", "autumn"});
    away({"lists", "--rename", "other", "spring"});
    away({"play", "-w", "term"}, "jazz\n");
    write("home/history (2).jsonl", read("away/history.jsonl"));
    write("home/events/lists (2).jsonl", read("away/events/lists.jsonl"));
    CHECK(played("list") == "autumn=2 ");
}

TEST_CASE_FIXTURE(School,
                  "merged rounds count on a file of their name that nobody has played here") {
    write("week3.txt", "jazz\n");
    away({"play", "-w", "week3.txt"}, "jazz\n");
    away({"play", "-w", "term"}, "jazz\n");
    out({"stats", "--merge", "away"});
    CHECK(json({"stats", "--json", "--list", "week3.txt"})["played"] == 1);
    write("term.txt", "jazz\n");
    CHECK(json({"stats", "--json", "--list", "./term.txt"})["played"] == 0);
}

TEST_CASE_FIXTURE(School, "a round of a file that is played in both homes stays on that file") {
    for (const char* file : {"fr/words.txt", "de/words.txt"}) {
        write(file, "jazz\n");
        out({"play", "-w", file}, "jazz\n");
    }
    away({"play", "-w", "fr/words.txt"}, "jazz\n");
    out({"stats", "--merge", "away"});
    CHECK(json({"stats", "--json", "--list", "fr/words.txt"})["played"] == 2);
}

TEST_CASE_FIXTURE(School, "a reset that has just been made is the one that is taken back") {
    away({"play", "--survival", "-w", "term"}, "jazz\njazz\njazz\n");
    away({"stats", "--reset"});
    write("home/history (conflicted copy).jsonl", read("away/history.jsonl"));
    out({"play"}, "cat\n");
    out({"stats", "--reset"});
    check_has(out({"stats", "--reset", "--undo"}), {"1 round is back"});
}

TEST_CASE_FIXTURE(School, "a pupil who got a longer name for a namesake's sake keeps her rounds") {
    away({"play", "-w", "term", "--player", "Ana"}, "jazz\n");
    out({"stats", "--merge", "away"});
    out({}, "settings\nplayer\nrename\nana\nAna Lopez\n");
    out({"play", "-w", "term", "--player", "Ana"}, "jazz\n");
    away({"play", "-w", "term", "--player", "Ana"}, "jazz\n");
    check_has(out({"stats", "--merge", "away"}), {"1 new round for Ana Lopez."});
    CHECK(played() == "Ana=1 Ana Lopez=2 ");
}

TEST_CASE_FIXTURE(School, "a merge says whose rounds a namesake already has") {
    away({"play", "-w", "term", "--player", "Ben"}, "jazz\n");
    out({"stats", "--merge", "away"});
    out({"play", "-w", "term", "--player", "Ben K"}, "jazz\n");
    away({}, "settings\nplayer\nrename\nben\nBen K\n");
    check_has(out({"stats", "--merge", "away"}), {"1 round of Ben K already counts for Ben,"});
    CHECK(played() == "Ben=1 Ben K=1 ");
}

TEST_CASE_FIXTURE(School, "a reset says how to take it back for its player, also as it arrives") {
    const std::string notice = "1 round is hidden from reports. `hangman stats --reset --undo "
                               "--player 'Ana Lopez'` shows it again.";
    away({"play", "-w", "term", "--player", "Ana Lopez"}, "jazz\n");
    out({"stats", "--merge", "away"});
    check_has(away({"stats", "--reset", "--player", "Ana Lopez"}), {notice});
    check_has(out({"stats", "--merge", "away"}), {notice});
}

TEST_CASE_FIXTURE(School, "a hand-in with a folder for each pupil is merged") {
    for (const std::string name : {"Ana", "Ben"}) {
        away({"play", "-w", "term", "--player", name}, "jazz\n");
        write("in/" + name + "/results.json",
              away({"stats", "--history", "--json", "--player", name}));
    }
    write("in/Cleo/note.txt", "I was ill.");
    check_has(run({"stats", "--merge", "in"}).err, {"Cleo holds no rounds"});
    fs::remove_all(path() / "in/Cleo");
    out({"stats", "--merge", "in"});
    CHECK(played() == "Ana=1 Ben=1 ");
}

TEST_CASE_FIXTURE(School, "a folder beside files of results is named, and not merged") {
    for (const std::string name : {"Ana", "Ben"}) {
        away({"play", "-w", "term", "--player", name}, "jazz\n");
        write(name == "Ana" ? "in/ana.json" : "in/Ben/results.json",
              away({"stats", "--history", "--json", "--player", name}));
    }
    check_has(out({"stats", "--merge", "in"}), {"in/Ben was not read"});
    CHECK(played() == "Ana=1 ");
    CHECK_FALSE(contains(out({"stats", "--merge", "away"}), "not read"));
}
