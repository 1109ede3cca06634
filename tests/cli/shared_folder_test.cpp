// Edits on file systems that misbehave, and commands that are killed. tests/preload does that.
#include "cli/helpers.hpp"

#include <csignal>
#include <set>

#ifdef FAULT_LIBRARY

using namespace hangman::test;
namespace fs = std::filesystem;

TEST_CASE("edits from two hosts, or with no locks at all, lose nothing") {
    for (const char* fault : {"one-host", "no-locks"}) {
        CAPTURE(fault);
        Player player("");
        player.set_fault(fault);
        std::map<std::string, std::multiset<std::string>> expected;
        std::vector<pid_t> editors;
        for (int i = 0; i < 40; ++i) {
            for (const std::string list : {"a", "b"}) { // Neither exists at first.
                editors.push_back(player.start({"-w", list, "add", list + std::to_string(i)}));
                expected[list].insert(list + std::to_string(i));
            }
        }
        for (const pid_t editor : editors) {
            CHECK(wait_for(editor) == 0);
        }
        for (const auto& [list, words] : expected) {
            const Words lines = lines_of(player.read("home/" + list + ".txt"));
            CHECK(std::multiset(lines.begin(), lines.end()) == words);
        }
        CHECK(player.shell("ls -A home").out == "a.txt\nb.txt\nundo\nwords.txt\n");
    }
}

TEST_CASE("hosts that make one list at once each leave a record for undo") {
    constexpr int hosts = 8;
    for (int round = 0; round < 15; ++round) {
        Player player("");
        player.set_fault("one-host");
        std::vector<pid_t> editors;
        editors.reserve(hosts);
        for (int i = 0; i < hosts; ++i) {
            editors.push_back(player.start({"-w", "new", "add", "word" + std::to_string(i)}));
        }
        for (const pid_t editor : editors) {
            CHECK(wait_for(editor) == 0);
        }
        for (int i = 0; i < hosts; ++i) {
            player.out({"-w", "new", "undo"});
        }
        CHECK_FALSE(fs::exists(player.path() / "home/new.txt"));
    }
}

TEST_CASE("hosts that restore a list and add to it at once agree on what happened") {
    for (int round = 0; round < 25; ++round) {
        Player player("");
        player.out({"-w", "pets", "add", "cat"});
        player.out({"lists", "--delete", "pets"});
        player.set_fault("one-host");
        const std::array editors{player.start({"-w", "pets", "add", "dog"}),
                                 player.start({"-w", "pets", "undo"}),
                                 player.start({"-w", "pets", "add", "emu"})};
        for (const pid_t editor : editors) {
            CHECK(wait_for(editor) == 0);
        }
        // In any order, the undo took back one of the three edits that followed the first.
        CHECK(player.shell("ls home/undo/* | wc -l | tr -d ' '").out == "3\n");
    }
}

TEST_CASE("players who are made at once with no locks are all there") {
    Player player("cat\n");
    player.set_fault("no-locks");
    std::vector<pid_t> games;
    for (char letter = 'a'; letter <= 'p'; ++letter) {
        games.push_back(
            player.start({"play", "--plain", "--player", std::string("Team ") + letter}));
    }
    for (const pid_t game : games) {
        CHECK(wait_for(game) == 0);
    }
    CHECK(player.shell("cat home/players/*/player.json | sort -u | wc -l").out == "16\n");
}

TEST_CASE("edits and rounds are all kept where a lock is mandatory") {
    Player player("cat\n");
    player.set_fault("mandatory");
    for (const char* mode : {"--plain", "--plain", "--practice", "--survival"}) {
        CHECK(player.run({"play", mode, "--rounds", "1"}, "cat\n").err.empty());
    }
    for (const Words& edit : {Words{"add", "owl"}, {"add", "emu"}, {"undo"}, {"remove", "cat"}}) {
        player.out(edit);
    }
    CHECK(player.list() == "owl\n");
    CHECK(player.history().size() == 4);
}

TEST_CASE("an edit keeps the mode even where it can't be changed") {
    Player player("cat\n");
    fs::permissions(player.path() / "home/words.txt", fs::perms(0666));
    player.set_fault("no-chmod");
    player.out({"add", "owl"});
    CHECK(player.list() == "cat\nowl\n");
    CHECK(fs::status(player.path() / "home/words.txt").permissions() == fs::perms(0666));
}

TEST_CASE("a kill at any call leaves the list and its undo in agreement") {
    const std::string first = "## S\nyak\ncat\nCAT\n";
    const std::string added = first + "owl\n";
    for (const Words& command : {Words{"remove", "cat"},
                                 {"add", "-s", "A", "emu"},
                                 {"move", "cat", "-s", "A"},
                                 {"sort"},
                                 {"sections", "--rename", "S", "T"},
                                 {"sections", "--delete", "S"},
                                 {"check", "--fix"},
                                 {"undo"},
                                 {"lists", "--delete", "mine"}}) {
        CAPTURE(command[0]);
        int call = 1;
        for (bool was_killed = true; was_killed; ++call) {
            CAPTURE(call);
            Player player("");
            const Path list = player.write("home/mine.txt", first);
            player.environment["HANGMAN_WORDS"] = "mine";
            player.out({"add", "owl"});
            player.set_fault(std::to_string(call));
            was_killed = player.run(command).status == 128 + SIGKILL;
            player.set_fault("");

            // Each undo goes back one whole edit, however far the killed command had come.
            const std::string now = fs::exists(list) ? read_file(list) : "";
            if (now != first && now != added) {
                player.out({"undo"});
                REQUIRE(read_file(list) == added);
            }
            if (now != first) {
                player.out({"undo"});
            }
            REQUIRE(read_file(list) == first);
            check_fails(player.run({"undo"}), 1, "no edit");
            CHECK_FALSE(contains(player.shell("ls -A home").out, "tmp"));
        }
        CHECK(call > 4);
    }
}

TEST_CASE(
    "a kill at any call of a rename, a deletion or a respelling leaves progress with its word") {
    for (const Words& command : {Words{"lists", "--rename", "a", "b"},
                                 {"lists", "--delete", "a"},
                                 {"-w", "a", "add", "kit", "--replace", "cat"}}) {
        CAPTURE(command[1]);
        int call = 1;
        for (bool was_killed = true; was_killed; ++call) {
            CAPTURE(call);
            Player player("");
            player.out({"-w", "a", "add", "cat"});
            player.out({"-w", "a", "play", "--practice"}, "cat\n");
            player.set_fault(std::to_string(call));
            was_killed = player.run(command).status == 128 + SIGKILL;
            player.set_fault("");

            const auto practised = [&](const std::string& list) {
                return player.out({"stats", "--progress", "--csv", "--list", list});
            };
            const bool is_renamed = fs::exists(player.path() / "home/b.txt");
            if (!fs::exists(player.path() / "home/a.txt")) {
                CHECK_FALSE(contains(practised("a"), "cat"));
                player.out({"-w", "a", "add", "cat"});
                CHECK_FALSE(contains(practised("a"), "cat"));
                player.out({"-w", "a", "undo"});
                CHECK(player.run({"-w", "a", "undo"}).status == (is_renamed ? 1 : 0));
            }
            const std::string list = is_renamed ? "b" : "a";
            const std::string word = lines_of(player.out({"-w", list, "list"})).at(0);
            check_has(practised(list), {'\n' + word + ',', ",learning"});
        }
        CHECK(call > 4);
    }
}

TEST_CASE("a kill at any call of a round's save leaves a home that opens with no complaint") {
    for (const std::string mode : {"--plain", "--practice", "--survival", "--daily"}) {
        CAPTURE(mode);
        const Words game{"play", mode, "-w", "words", "--rounds", "1"};
        int call = 1;
        for (bool was_killed = true; was_killed; ++call) {
            CAPTURE(call);
            Player player("cat\n");
            player.out({"play"}, "cat\n");
            const std::string history = player.read("home/history.jsonl");
            player.set_fault(std::to_string(call));
            was_killed = player.run(game, "cat\n").status == 128 + SIGKILL;
            player.set_fault("");

            REQUIRE(player.read("home/history.jsonl").starts_with(history));
            const Outcome again = player.run(game, "cat\n");
            const Outcome stats = player.run({"stats", "--json"});
            CHECK(again.status == 0);
            CHECK(again.err + stats.err == "");
            CHECK(nlohmann::json::parse(stats.out)["won"] >= 2);
            CHECK(player.shell("find home -name '*.bak'").out == "");
        }
        CHECK(call > 4);
    }
}

#endif
