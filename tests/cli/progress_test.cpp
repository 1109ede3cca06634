// Progress through moves of home, changes to lists, resets and forgetting.
#include "cli/helpers.hpp"
#include "support/session.hpp"

using namespace hangman::test;
namespace fs = std::filesystem;

namespace {

struct Learner : Player {
    Learner() : Player("zebra\n") { write("home/term.txt", "jazz\n"); }

    void win_in_each_mode(const std::string& list) const {
        for (const char* mode : {"--practice", "--survival", "--daily"}) {
            out({"play", mode, "-w", list}, "jazz\n");
        }
    }

    /// Returns which of practice, the best score and the daily word the list has.
    [[nodiscard]] std::string kept_on(const std::string& list) const {
        const auto says = [&](const char* mode, const char* text) {
            return contains(out({"play", mode, "-w", list, "--no-history"}), text);
        };
        return std::string(json({"stats", "--progress", "--json", "--list", list}).empty()
                               ? ""
                               : "practice ") +
               (says("--survival", "best: 600") ? "best " : "") +
               (says("--daily", "already") ? "daily" : "");
    }

    [[nodiscard]] int played(const std::string& list) const {
        return json({"stats", "--json", "--list", list})["played"];
    }

    [[nodiscard]] Words practised() const {
        Words words;
        for (const auto& row : json({"stats", "--progress", "--json"})) {
            words.push_back(row["word"]);
        }
        return words;
    }
};

constexpr std::string_view everything = "practice best daily";

} // namespace

TEST_CASE_FIXTURE(Learner, "a home that is moved has all its progress") {
    write("home/more/file.txt", "jazz\n");
    win_in_each_mode("term");
    win_in_each_mode("home/more/file.txt");
    out({"add", "owl", "-w", "home/more/file.txt"});
    fs::rename(path() / "home", path() / "moved");
    environment["HANGMAN_HOME"] = path() / "moved";
    CHECK(kept_on("term") == everything);
    CHECK(kept_on("moved/more/file.txt") == everything);
    out({"undo", "-w", "moved/more/file.txt"});
    CHECK(shell("grep -r " + path().filename().string() + " moved").status == 1);
}

TEST_CASE_FIXTURE(Learner, "a renamed list keeps everything, and its old name starts clean") {
    win_in_each_mode("term");
    const std::string history = read("home/history.jsonl");
    out({"lists", "--rename", "term", "autumn"});
    out({"-w", "term", "add", "jazz"});
    CHECK(kept_on("autumn") == everything);
    CHECK(kept_on("term").empty());
    CHECK((played("autumn") == 3 && played("term") == 0));
    CHECK(read("home/history.jsonl") == history);
}

TEST_CASE_FIXTURE(Learner, "a round that is under way follows a rename") {
    Session practice(*this, {"play", "--practice", "-w", "term"});
    Session daily(*this, {"play", "--daily", "-w", "term"});
    practice.expect_board("_ _ _ _");
    daily.expect_board("_ _ _ _");
    out({"lists", "--rename", "term", "autumn"});
    out({"-w", "term", "add", "jazz"});
    practice.type("\rjazz\r");
    CHECK(practice.wait_for_exit() == 0);
    daily.type("j");
    daily.expect_board("J _ _ _");
    daily.type("\x03");
    daily.wait_for_exit();
    CHECK(kept_on("autumn") == "practice ");
    CHECK(kept_on("term").empty());
    CHECK(turns({"--daily", "-w", "autumn"})[0]["board"][0] == "J");
}

TEST_CASE_FIXTURE(Learner, "a deleted list takes its records with it, and undo brings them back") {
    win_in_each_mode("term");
    out({"lists", "--delete", "term"});
    CHECK(practised().empty());
    out({"-w", "term", "add", "jazz"});
    CHECK(kept_on("term").empty());
    out({"play", "-w", "term"}, "jazz\n");
    out({"lists", "--rename", "term", "other"});
    CHECK(kept_on("other").empty());
    CHECK((played("other") == 1 && played("term.txt.bak") == 3));
    CHECK(json({"stats", "--json"})["played"] == 4);
    out({"-w", "term", "undo"});
    CHECK(kept_on("term") == everything);
    CHECK(played("term") == 3);
}

TEST_CASE_FIXTURE(Learner, "undo gives a deleted list its records though a copy has its name") {
    win_in_each_mode("term");
    out({"lists", "--delete", "term"});
    write("home/term.txt", read("home/term.txt.bak"));
    out({"play", "-w", "term"}, "jazz\n");
    out({"-w", "term", "undo"});
    CHECK(read("home/term.txt") == "jazz\n");
    CHECK(kept_on("term") == everything);
    CHECK(played("term") == 4);
}

TEST_CASE_FIXTURE(Learner, "undo leaves a copy of a deleted list if the backup has changed") {
    out({"lists", "--delete", "term"});
    write("home/term.txt", "jazz\n");
    write("home/term.txt.bak", "owl\n");
    CHECK(run({"-w", "term", "undo"}).status == 1);
    CHECK(read("home/term.txt") == "jazz\n");
}

TEST_CASE_FIXTURE(Learner, "undo leaves a link to a deleted list's backup") {
    out({"lists", "--delete", "term"});
    fs::create_symlink("term.txt.bak", path() / "home/term.txt");
    CHECK(run({"-w", "term", "undo"}).status == 1);
    CHECK(read("home/term.txt") == "jazz\n");
}

TEST_CASE_FIXTURE(Learner, "a deleted list comes back even beside a folder of its name") {
    write("term/notes.txt", "");
    out({"lists", "--delete", "term"});
    out({"-w", "term", "undo"});
    CHECK(read("home/term.txt") == "jazz\n");
}

TEST_CASE_FIXTURE(Learner, "a backup that is deleted does not come back with the next") {
    win_in_each_mode("term");
    out({"lists", "--delete", "term"});
    fs::rename(path() / "home/term.txt.bak", path() / "gone");
    write("home/term.txt", "owl\n");
    out({"lists", "--delete", "term"});
    out({"-w", "term", "undo"});
    CHECK(kept_on("term").empty());
}

TEST_CASE_FIXTURE(Learner, "a deleted list that is put back by hand has its records, for good") {
    win_in_each_mode("term");
    out({"lists", "--delete", "term"});
    fs::rename(path() / "home/term.txt.bak", path() / "home/term.txt");
    CHECK(kept_on("term") == everything);
    out({"-w", "term", "add", "owl"});
    CHECK(kept_on("term") == everything);
}

TEST_CASE_FIXTURE(Learner, "a list that is put back and changed by hand keeps its records") {
    win_in_each_mode("term");
    out({"lists", "--delete", "term"});
    fs::remove(path() / "home/term.txt.bak");
    write("home/term.txt", "owl\njazz | a kind of music\n");
    CHECK(kept_on("term") == everything);
    out({"play", "-w", "term"});
    write("home/term.txt", "emu\n");
    CHECK(kept_on("term") == everything);
}

TEST_CASE_FIXTURE(Learner, "a list that was deleted before there was a log stays deleted") {
    win_in_each_mode("term");
    out({"lists", "--delete", "term"});
    fs::remove_all(path() / "home/events");
    CHECK(practised().empty());
    out({"-w", "term", "add", "jazz"});
    CHECK(kept_on("term").empty());
    fs::rename(path() / "home/term.txt.bak", path() / "home/term.txt");
    CHECK(kept_on("term") == everything);
}

TEST_CASE_FIXTURE(Learner, "a list that is away for a while keeps its records") {
    win_in_each_mode("term");
    fs::rename(path() / "home/term.txt", path() / "home/term.txt.bak");
    out({"add", "owl"});
    write("home/term.txt", "jazz\nowl\n");
    CHECK(kept_on("term") == everything);
}

TEST_CASE_FIXTURE(Learner, "undoing past a list that replaced a deleted one does not mix them") {
    out({"play", "--practice", "-w", "term"}, "jazz\n");
    out({"lists", "--delete", "term"});
    out({"-w", "term", "add", "owl"});
    out({"play", "--practice", "-w", "term"}, "owl\n");
    out({"-w", "term", "undo"});
    out({"-w", "term", "undo"});
    CHECK(practised() == Words{"jazz"});
}

TEST_CASE_FIXTURE(Learner, "a file elsewhere is found by the name that reports show") {
    write("far/week.txt", "jazz\n");
    out({"play", "--practice", "-w", "far/week.txt"}, "jazz\n");
    CHECK(played("week.txt") == 1);
    check_has(out({"stats", "--forget", "--list", "week.txt"}), {"1 word"});
}

TEST_CASE_FIXTURE(Learner, "a built-in list that is renewed keeps its records") {
    write("home/kids.txt", "jazz\n");
    win_in_each_mode("kids");
    out({"lists", "--delete", "kids"});
    CHECK(kept_on("kids") == everything);
}

TEST_CASE_FIXTURE(Learner, "the daily word outlasts a rename of the default list") {
    out({"play", "--daily", "-w", "words"}, "zebra\n");
    out({"lists", "--rename", "words", "mine"});
    CHECK((kept_on("mine") == "daily" && kept_on("words") == "daily"));
    CHECK(history().size() == 1);
}

TEST_CASE_FIXTURE(Learner, "progress follows a mended word, and its old spelling is a new word") {
    out({"play", "--practice", "-w", "term"}, "jazz\n");
    out({"-w", "term", "add", "jive", "--replace", "jazz"});
    CHECK(practised() == Words{"jive"});
    out({"-w", "term", "undo"});
    CHECK(practised() == Words{"jazz"});
    out({"-w", "term", "add", "jive", "--replace", "jazz"});
    out({"-w", "term", "add", "jazz", "-s", "More"});
    out({"play", "--practice", "-w", "term", "-s", "More", "--lives", "1", "--rounds", "1"}, "q\n");
    CHECK(practised() == Words{"jazz", "jive"});
}

TEST_CASE_FIXTURE(Learner, "a word that is mended in one section keeps its progress in both") {
    write("home/term.txt", "## A\njazz\n## B\njazz\n");
    out({"play", "--practice", "-w", "term"}, "jazz\n");
    out({"-w", "term", "add", "jive", "--replace", "jazz", "-s", "A"});
    CHECK(practised() == Words{"jazz", "jive"});
    CHECK(history().size() == 1);
    out({"-w", "term", "undo"});
    CHECK(practised() == Words{"jazz"});
}

TEST_CASE_FIXTURE(Learner, "undo parts the rounds that a new name had joined") {
    write("home/term.txt", "## A\nthere\n## B\ntheir\n");
    out({"play", "--practice", "-w", "term", "-s", "A"}, "there\n");
    out({"play", "--practice", "-w", "term", "-s", "B", "--lives", "1", "--rounds", "1"}, "q\n");
    const auto reports = [&] {
        return out({"stats", "--progress"}) + out({"stats", "--by", "word"}) +
               out({"stats", "--by", "section"});
    };
    const std::string before = reports();
    for (const auto& edits : std::vector<std::vector<Words>>{
             {{"add", "there", "--replace", "their"}},
             {{"remove", "there"}, {"add", "there", "--replace", "their"}},
             {{"add", "x", "--replace", "there"},
              {"add", "there", "--replace", "their"},
              {"add", "their", "--replace", "x"}},
             {{"sections", "--delete", "A"}, {"sections", "--rename", "B", "A"}}}) {
        for (Words edit : edits) {
            edit.insert(edit.end(), {"-w", "term"});
            out(edit);
        }
        CHECK(reports() != before);
        for (std::size_t left = edits.size(); left > 0; --left) {
            out({"undo", "-w", "term"});
        }
        CHECK(reports() == before);
    }
}

TEST_CASE_FIXTURE(Learner, "a round between a new name and its undo gets the old name too") {
    write("home/term.txt", "## A\njazz\n");
    out({"play", "-w", "term"}, "jazz\n");
    out({"-w", "term", "add", "jive", "--replace", "jazz"});
    out({"-w", "term", "sections", "--rename", "A", "B"});
    out({"play", "-w", "term"}, "jive\n");
    out({"-w", "term", "undo"});
    out({"-w", "term", "undo"});
    const auto rounds = json({"stats", "--history", "--json"});
    REQUIRE(rounds.size() == 2);
    for (const auto& round : rounds) {
        CHECK((round["word"] == "jazz" && round["section"] == "A"));
    }
}

TEST_CASE_FIXTURE(Learner, "a reset hides the rounds so far from reports, and nothing else") {
    win_in_each_mode("term");
    write("rounds.json", out({"stats", "--history", "--json"}));
    check_has(out({"stats", "--reset"}), {"3 rounds are hidden"});
    out({"stats", "--merge", "rounds.json"});
    CHECK(history().empty());
    CHECK(kept_on("term") == everything);
    out({"play"}, "zebra\n");
    out({"stats", "--reset"});
    check_has(out({"stats", "--reset", "--undo"}), {"1 round is back", "earlier reset"});
    CHECK(history().size() == 1);
    out({"stats", "--reset", "--undo"});
    CHECK(history().size() == 4);
    check_fails(run({"stats", "--reset", "--undo"}), 1, "no reset");
}

TEST_CASE_FIXTURE(Learner, "forgetting makes one list's words new for one player") {
    win_in_each_mode("term");
    out({"play", "--practice"}, "zebra\n");
    out({"play", "--practice", "-w", "term", "--player", "Ana"}, "jazz\n");
    check_has(out({"stats", "--forget", "--list", "term"}), {"1 word of term is new again"});
    CHECK(kept_on("term") == "best daily");
    CHECK(practised() == Words{"zebra"});
    CHECK(played("term") == 3);
    CHECK(json({"stats", "--progress", "--json", "--player", "Ana"}).size() == 1);
    out({"play", "--practice", "-w", "term"}, "jazz\n");
    CHECK(kept_on("term") == everything);
}

TEST_CASE_FIXTURE(Learner,
                  "a reset and a forgetting cover what is there, whatever the clock says") {
    write("home/history.jsonl", round_line("2036-01-01T10:00:00+00:00", "ahead"));
    out({"stats", "--reset"});
    out({"stats", "--forget", "--list", "term"});
    write("earlier.jsonl", round_line("2020-01-01T10:00:00+00:00", "behind"));
    out({"stats", "--merge", "earlier.jsonl"});
    CHECK(practised() == Words{"behind"});
    CHECK(history().size() == 1);
}

TEST_CASE_FIXTURE(Learner, "progress is listed as text, JSON and CSV, without a word file") {
    write("home/history.jsonl", round_line("2026-09-01T10:00:00+00:00", "=ox") +
                                    round_line("2026-09-04T10:00:00+00:00", "=ox"));
    fs::remove(path() / "home/term.txt");
    CHECK(
        out({"stats", "--progress", "--json"}) ==
        R"([{"word":"=ox","list":"term","state":"known","due":"2026-09-18","stability":13.8269,"flipped":false}])"
        "\n");
    CHECK(out({"stats", "--progress", "--csv"}) ==
          "\uFEFFword,list,state,due,stability,flipped\n'=ox,term,known,2026-09-18,13.83,false\n");
    check_has(out({"stats", "--progress"}), {"term\n  =ox", "known, due 2026-09-18"});
    check_has(out({"stats", "--progress", "--list", "words"}), {"No word"});
}

TEST_CASE_FIXTURE(Learner, "a backup gets its own records back after another list had its name") {
    out({"play", "--practice", "-w", "term"}, "jazz\n");
    out({"lists", "--delete", "term"});
    out({"-w", "term", "add", "owl"});
    out({"play", "--practice", "-w", "term"}, "owl\n");
    SUBCASE("which was deleted") {
        out({"lists", "--delete", "term"});
    }
    SUBCASE("which was undone") {
        out({"-w", "term", "undo"});
    }
    write("home/term.txt", "emu\n");
    CHECK(practised().empty());
    fs::rename(path() / "home/term.txt.bak", path() / "home/term.txt");
    CHECK(practised() == Words{"jazz"});
}

TEST_CASE_FIXTURE(Learner, "a file keeps its progress and its undo when it gets a link in home") {
    for (const std::string file : {"far/one.txt", "home/sub/two.txt"}) {
        write(file, "owl\njazz\n");
        out({"-w", file, "remove", "owl"});
        win_in_each_mode(file);
        fs::create_symlink(path() / file, path() / "home" / fs::path(file).filename());
        CHECK(kept_on(fs::path(file).stem()) == everything);
        out({"-w", file, "undo"});
        CHECK(read(file) == "owl\njazz\n");
    }
}

TEST_CASE_FIXTURE(Learner, "a file with no ending is not the list of its name in home") {
    for (const std::string name : {"term", "words"}) {
        write("dict/" + name, "jazz\n");
        win_in_each_mode("dict/" + name);
        CHECK(kept_on(name).empty());
        CHECK(kept_on("dict/" + name) == everything);
    }
}

TEST_CASE_FIXTURE(Learner, "a backup in UTF-16 gets its records back too") {
    write("home/term.txt", std::string("\xFF\xFEj\0a\0z\0z\0\n\0", 12));
    out({"play", "--practice", "-w", "term"}, "jazz\n");
    out({"lists", "--delete", "term"});
    fs::rename(path() / "home/term.txt.bak", path() / "home/term.txt");
    CHECK(practised() == Words{"jazz"});
}
