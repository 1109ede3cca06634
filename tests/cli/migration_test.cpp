// What releases 1.0 and 1.1 stored. Release 1.1 itself made fixtures/1.1/home, in another folder,
// through a week with a reset, a renamed list, a mended word, and a second list of the same words.
#include "cli/helpers.hpp"
#include "hangman/profile/list_cache.hpp"

#include <csignal>
#include <ctime>

using namespace hangman::test;
namespace fs = std::filesystem;

namespace {

const Path fixtures = Path(SOURCE_DIR) / "tests/fixtures";

constexpr std::string_view old_progress = "\uFEFFword,list,state,due\n"
                                          "because,term,learning,2026-11-04\n"
                                          "becuase,term,learning,2026-11-04\n"
                                          "knee,term,learning,2026-11-06\n"
                                          "cat,term,learning,2026-11-07\n"
                                          "ghost,term,learning,2026-11-07\n"
                                          "island,term,learning,2026-11-09\n"
                                          "ox,term,known,2026-11-12\n"
                                          "becuase,twin,learning,2026-11-01\n"
                                          "ghost,twin,learning,2026-11-02\n"
                                          "cat,twin,learning,2026-11-04\n"
                                          "island,twin,learning,2026-11-04\n"
                                          "ox,twin,learning,2026-11-04\n";

const std::string list_progress = "hangman stats --progress --csv | cut -d, -f1-4";

struct OldHome : Player {
    OldHome() : Player("zebra\n") { environment["TZ"] = "UTC"; }

    /// Returns the name that an earlier release gave to the files of this list.
    [[nodiscard]] std::string old_name(const std::string& list) const {
        return hangman::profile::hashed_name((path() / list).string());
    }

    void copy_moved_home() const {
        fs::copy(fixtures / "1.1/home", path() / "home", fs::copy_options::recursive);
    }

    /// Names the files as if home had always been here.
    void copy_unmoved_home() const {
        copy_moved_home();
        for (const std::string& file : lines_of(shell("find home -type f").out)) {
            const Path old = path() / file;
            if (old.filename() == "c7510b4d89682442" || old.filename() == "12acf2289673dace") {
                const bool is_term = old.filename() == "c7510b4d89682442";
                fs::rename(old, old.parent_path() /
                                    old_name(is_term ? "home/term.txt" : "home/twin.txt"));
            }
        }
    }

    /// Writes a daily result as if it were from some days ago.
    void write_daily(const std::string& name, const char* fixture, int days_ago) const {
        auto daily = nlohmann::json::parse(read_file(fixtures / fixture));
        daily["day"] = std::time(nullptr) / 86400 - days_ago;
        write("home/daily/" + name, daily.dump());
    }

    void check_is_whole() const {
        const Outcome listed = shell(list_progress);
        CHECK(listed.out == old_progress);
        CHECK(listed.err.empty());
        CHECK(json({"stats", "--json"})["played"] == 14);
        check_has(out({"play", "--survival", "-w", "term"}), {"Your best: 960."});
        check_has(out({"play", "--survival", "-w", "twin"}), {"Your best: 180."});
    }
};

} // namespace

TEST_CASE("the names of old files and the cards of old decks are pinned") {
    CHECK(hangman::profile::hashed_name("/srv/lists/Week1.txt") == "55b4068dd2442dee");
    CHECK(hangman::text::fingerprint("ANT") == hangman::text::Fingerprint{0xFC66C67831CB3D99});
}

TEST_CASE_FIXTURE(OldHome, "a home of release 1.1 opens whole, whether or not it was moved") {
    SUBCASE("moved") {
        copy_moved_home();
    }
    SUBCASE("not moved") {
        copy_unmoved_home();
    }
    const std::string history = read("home/history.jsonl");
    check_is_whole();
    CHECK(read("home/history.jsonl").starts_with(history));
    CHECK(json({"stats", "--progress", "--json", "--player", "Ana"}).size() == 3);
    CHECK(read("home/migrated/history.jsonl.bak") ==
          read_file(fixtures / "1.1/home/history.jsonl.bak"));

    fs::rename(path() / "home", path() / "elsewhere");
    fs::remove_all(path() / "elsewhere/migrated");
    environment["HANGMAN_HOME"] = path() / "elsewhere";
    check_is_whole();
    out({"stats", "--reset", "--undo"});
    CHECK(json({"stats", "--json"})["played"] == 35);
}

TEST_CASE_FIXTURE(OldHome, "an old home counts in full where nothing may be written") {
    copy_moved_home();
    const std::string listing = "find home -type f | sort | xargs cksum; find home | sort";
    const std::string before = shell(listing).out;
    check_has(out({"play", "--survival", "-w", "term", "--no-history"}), {"Your best: 960."});
    environment["HANGMAN_HOME"] = path() / "other";
    out({"stats", "--merge", "home"});
    CHECK(shell(list_progress).out == old_progress);
    CHECK(shell(listing).out == before);
}

TEST_CASE_FIXTURE(OldHome, "two copies of an old home that migrate apart have nothing to merge") {
    copy_moved_home();
    fs::copy(path() / "home", path() / "copy", fs::copy_options::recursive);
    shell("HANGMAN_HOME=copy hangman stats --all-players");
    check_has(out({"stats", "--merge", "copy"}), {"0 new rounds: all"});
}

TEST_CASE_FIXTURE(OldHome, "old cards and scores need no history") {
    const std::string term = read_file(fixtures / "1.1/term.txt");
    std::string list = "home/term.txt";
    std::string name = old_name(list);
    SUBCASE("of a list in home") {}
    SUBCASE("of a list in a home that was moved") {
        name = "0123456789abcdef";
    }
    SUBCASE("of a file outside home") {
        name = old_name(list = "term.txt");
    }
    write(list, term);
    write("home/practice/" + name, read_file(fixtures / "1.1/practice") + "torn");
    write("home/best/" + name, read_file(fixtures / "1.1/best"));
    CHECK(json({"stats", "--progress", "--json", "--list", list}).size() == 2);
    check_has(out({"stats", "--progress", "--csv", "--list", list}),
              {",learning,2026-01-02,0.21,false\nknee,", ",known,2026-01-15,14.00,false\n"});
    CHECK(turns({"--practice", "-w", list}).back()["answer"] == "l'île");
    check_has(out({"play", "--survival", "-w", list}), {"2,710"});
}

TEST_CASE_FIXTURE(OldHome, "a file in a folder of a home that was moved gets its progress back") {
    const std::string old_path = "/old/home/school/week.txt";
    write("home/school/week.txt", "knee\n");
    write("home/history.jsonl", round_line("2026-01-01T10:00:00+00:00", "knee",
                                           {{"list", "week.txt"}, {"list_id", old_path}}));
    write("home/practice/" + hangman::profile::hashed_name(old_path),
          "hangman practice 1\n2\t2026-01-04\t2026-01-01\t-\tknee\n");
    check_has(out({"stats", "--progress", "--csv", "--list", "home/school/week.txt"}),
              {"knee,week.txt,learning,2026-01-04"});
}

TEST_CASE_FIXTURE(OldHome, "words whose practice file was deleted stay new") {
    copy_unmoved_home();
    fs::remove(path() / "home/practice" / old_name("home/twin.txt"));
    CHECK(json({"stats", "--progress", "--json", "--list", "twin"}).empty());
}

TEST_CASE_FIXTURE(OldHome, "cards that an old release makes afterwards undo no progress") {
    copy_unmoved_home();
    check_is_whole();
    write("home/practice/" + old_name("home/term.txt"),
          "hangman practice 1\n2\t2026-11-23\t2026-11-20\t-\tox\n");
    check_is_whole();
}

TEST_CASE("an old daily result is repeated today, and its streak goes on tomorrow") {
    for (const char* fixture : {"1.0/daily", "1.1/daily"}) {
        for (const bool is_hashed : {false, true}) {
            for (const int days_ago : {0, 1}) {
                CAPTURE(fixture);
                const OldHome home;
                home.write_daily(is_hashed ? home.old_name("home/words.txt") : "built-in", fixture,
                                 days_ago);
                check_has(home.out({"play", "--daily", "-w", "words"}, "zebra\n"),
                          {days_ago == 0 ? "won, 5 of 6 lives left\n[+][-][+]\nStreak: 1\n"
                                         : "Streak: 2\n"});
            }
        }
    }
}

TEST_CASE_FIXTURE(OldHome, "an old daily round that was put aside goes on, after a move too") {
    write_daily("0123456789abcdef", "1.1/daily-unfinished", 0);
    shell("sed -i.old 's/\"streak_before\":0/\"streak_before\":4/' home/daily/*");
    const std::string game = out({"play", "--daily"}, "zebra\n");
    check_has(game, {"as you left it", "won, 5 of 6 lives left\n[+][-][+]\nStreak: 5\n"});
}

TEST_CASE_FIXTURE(OldHome, "an old deck goes on") {
    write("home/words.txt", "ant\nbee\nCat\nёж\nemu\n");
    write("home/decks/" + old_name("home/words.txt"), read_file(fixtures / "1.0/deck"));
    CHECK(turns({}).back()["answer"] == "ёж");
}

TEST_CASE_FIXTURE(OldHome, "a backup that repeats the history hides none of it") {
    write("home/history.jsonl", read_file(fixtures / "1.1/history.jsonl"));
    write("home/history.jsonl.bak", read_file(fixtures / "1.1/history.jsonl"));
    write("home/history.jsonl.2.bak", read_file(fixtures / "1.0/history.jsonl"));
    CHECK(history().size() == 4);
    out({"stats", "--reset", "--undo"});
    CHECK(history().size() == 9);
}

TEST_CASE_FIXTURE(OldHome, "migrations that run at once carry each record over once") {
    copy_moved_home();
    const Outcome together = shell("for i in 1 2 3 4 5 6; do hangman stats --progress --csv "
                                   ">$i.csv & done; wait; cut -d, -f1-4 ?.csv");
    CHECK(count_of(together.out, old_progress) == 6);
    CHECK(together.err.empty());
    CHECK(shell("sort home/history.jsonl | uniq -d").out.empty());
}

#ifdef FAULT_LIBRARY
TEST_CASE("a migration that is killed at any call loses nothing") {
    int call = 1;
    for (bool was_killed = true; was_killed; ++call) {
        CAPTURE(call);
        OldHome home;
        home.copy_moved_home();
        home.set_fault(std::to_string(call));
        was_killed = home.run({"stats"}).status == 128 + SIGKILL;
        home.set_fault("");
        home.check_is_whole();
        CHECK(count_of(home.read("home/history.jsonl"), "carried") == 15);
        home.out({"stats", "--reset", "--undo"});
        CHECK(home.history().size() == 35);
    }
    CHECK(call > 20);
}
#endif

TEST_CASE_FIXTURE(OldHome, "a list that is renamed before the migration alone gets its old cards") {
    write("home/term.txt", "knee\n");
    write("home/twin.txt", "knee\n");
    write("home/history.jsonl.bak", round_line("2026-01-01T10:00:00+00:00", "knee"));
    write("home/practice/" + old_name("home/term.txt"),
          "hangman practice 1\n2\t2026-01-04\t2026-01-01\t-\tknee\n");
    out({"lists", "--rename", "term", "spring"});
    CHECK(shell(list_progress).out ==
          "\uFEFFword,list,state,due\nknee,spring,learning,2026-01-04\n");
}

TEST_CASE_FIXTURE(OldHome, "a best score outlasts a reset, a rename and then a move of home") {
    write("home/spring.txt", "knee\nghost\n");
    write("home/other.txt", "island\n");
    write("home/history.jsonl.bak",
          round_line("2026-01-01T10:00:00+00:00", "knee", {{"mode", "survival"}, {"points", 160}}));
    write("home/best/" + old_name("before/spring.txt"), R"({"version":1,"score":160})");
    check_has(out({"play", "--survival", "-w", "spring"}), {"Your best: 160."});
    CHECK_FALSE(contains(out({"play", "--survival", "-w", "other"}), "160"));
}

TEST_CASE_FIXTURE(OldHome, "old cards outlast a reset and the loss of their list's file") {
    std::string place = "home/term.txt";
    SUBCASE("in the same home") {}
    SUBCASE("after a move") {
        place = "before/term.txt";
    }
    write("home/history.jsonl.bak", round_line("2026-01-01T10:00:00+00:00", "knee"));
    write("home/practice/" + old_name(place),
          "hangman practice 1\n2\t2026-01-04\t2026-01-01\t-\tknee\n");
    CHECK(shell(list_progress).out == "\uFEFFword,list,state,due\nknee,term,learning,2026-01-04\n");
}

TEST_CASE_FIXTURE(OldHome, "an old paused round follows a list that is renamed at once") {
    write("home/term.txt", "zebra\n");
    SUBCASE("with no earlier round") {}
    SUBCASE("after a round") {
        write("home/history.jsonl", round_line("2026-01-01T10:00:00+00:00", "zebra"));
    }
    write_daily(old_name("home/term.txt"), "1.1/daily-unfinished", 0);
    out({"lists", "--rename", "term", "spring"});
    check_has(out({"play", "--daily", "-w", "spring"}, "zebra\n"), {"as you left it"});
}

TEST_CASE_FIXTURE(OldHome, "undo brings back the records of a list whose name release 1.1 reused") {
    out({"add", "-w", "term", "knee"});
    out({"play", "-w", "term", "--practice"}, "knee\n");
    out({"lists", "--delete", "term"});
    out({"add", "-w", "term", "fish"});
    fs::remove_all(path() / "home/events"); // Release 1.1 kept no such log.
    out({"undo", "-w", "term"});
    out({"undo", "-w", "term"});
    check_has(shell(list_progress).out, {"knee,term,learning"});
}
