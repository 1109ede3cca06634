#include "cli/helpers.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <random>
#include <set>
#include <thread>

using namespace hangman::test;
namespace fs = std::filesystem;

namespace {

std::string many_words(int count) {
    std::string words;
    for (int i = 0; i < count; ++i) {
        words += "word" + std::to_string(i) + "\n";
    }
    return words;
}

Words files_in_home(const Player& player) {
    return lines_of(player.shell("ls -A home | grep -vx undo").out);
}

} // namespace

TEST_CASE("800 parallel edits lose nothing, even through a symlink") {
    const Player player("# mine\n" + many_words(200));
    fs::create_symlink("home/words.txt", player.path() / "link.txt");
    std::multiset<std::string> expected{"# mine"};
    for (int wave = 0; wave < 4; ++wave) {
        std::vector<pid_t> editors;
        for (int i = wave * 50; i < (wave + 1) * 50; ++i) {
            editors.push_back(player.start({"remove", "word" + std::to_string(i)}));
            for (const std::string list : {"words", "link.txt", "home/words.txt"}) {
                const std::string word = list + std::to_string(i);
                expected.insert(word);
                editors.push_back(player.start({"-w", list, "add", word}));
            }
        }
        for (const pid_t editor : editors) {
            REQUIRE(wait_for(editor) == 0);
        }
    }
    const Words lines = lines_of(player.list());
    CHECK(std::multiset(lines.begin(), lines.end()) == expected);
    CHECK(fs::is_symlink(player.path() / "link.txt"));
    CHECK(files_in_home(player) == Words{"words.txt"});
}

TEST_CASE("kill -9 at any moment leaves the old list or the new") {
    const Player player(many_words(200000));
    const auto start = std::chrono::steady_clock::now();
    player.out({"add", "first"});
    const auto whole_edit = std::chrono::steady_clock::now() - start;
    std::mt19937 random(9);
    int killed = 0;
    for (int i = 0; i < 40; ++i) {
        const std::string before = player.list();
        const std::string word = "new" + std::to_string(i);
        const pid_t editor = player.start({"add", word});
        std::this_thread::sleep_for(whole_edit * (random() % 100) / 100);
        kill(editor, SIGKILL);
        killed += wait_for(editor) == 128 + SIGKILL ? 1 : 0;
        const std::string after = player.list();
        REQUIRE((after == before || after == before + word + "\n"));
    }
    CHECK(killed > 0);
    player.write("home/.words.txt.hangman-tmp-1", "what a killed edit leaves");
    player.out({"add", "first"});
    CHECK(files_in_home(player) == Words{"words.txt"});
}

TEST_CASE("a write that fails half-way changes nothing") {
    Player player(many_words(1000));
    player.prepare = [] {
        const rlimit limit{4096, 4096};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    check_fails(player.run({"add", "owl"}), 1, "cannot write");
    CHECK(player.list() == many_words(1000));
    CHECK(files_in_home(player) == Words{"words.txt"});
}

TEST_CASE("a removal is refused if there is room for the list but not for its undo record") {
    Player player("cat\n" + many_words(1000));
    player.prepare = [] {
        const rlimit limit{4096, 4096};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    check_fails(player.run({"remove", "-"}, many_words(1000)), 1, "was not changed");
    CHECK(player.list() == "cat\n" + many_words(1000));
    check_fails(player.run({"undo"}), 1, "no edit");
}

#ifdef FAULT_LIBRARY
TEST_CASE("an editor that saves during an edit loses nothing") {
    Player player("cat\n");
    player.set_fault("stop"); // By then, the edit has read the list.
    const pid_t edit = player.start({"add", "owl"});
    REQUIRE(waitpid(edit, nullptr, WUNTRACED) == edit);
    player.write("home/words.txt", "tea\nsaved by hand\n");
    kill(edit, SIGCONT);
    CHECK(wait_for(edit) == 0);
    CHECK(player.list() == "tea\nsaved by hand\nowl\n");
}
#endif

TEST_CASE("a read-only list plays, and refuses edits") {
    Player player("cat\n");
    player.drop_privileges();
    SUBCASE("the file") {
        fs::permissions(player.path() / "home/words.txt", fs::perms(0444));
    }
    SUBCASE("its folder") {
        fs::permissions(player.path() / "home", fs::perms(0555));
    }
    check_has(player.out({"play"}, "cat\n"), {"Wins: 1"});
    check_fails(player.run({"add", "owl"}), 1, "cannot write");
    CHECK(player.list() == "cat\n");
    fs::permissions(player.path() / "home", fs::perms(0755));
}

TEST_CASE("an edit keeps the owner, or is refused" * doctest::skip(geteuid() != 0)) {
    Player player("cat\n");
    const Path list = player.path() / "home/words.txt";
    const auto give_away = [&] {
        REQUIRE((chown(list.c_str(), 1234, 5678) == 0 && chmod(list.c_str(), 0666) == 0));
    };
    give_away();
    player.out({"add", "owl"});
    CHECK(player.shell("ls -ln home/words.txt").out.find("1234 5678") != std::string::npos);
    player.drop_privileges();
    give_away();
    check_fails(player.run({"add", "emu"}), 1, "owner");
    CHECK(player.list() == "cat\nowl\n");
}

TEST_CASE("what can't be a list is refused by its cause") {
    const Player player("# only a comment\n");
    check_fails(player.run({"play"}), 1, "no playable entry");
    fs::resize_file(player.write("huge.txt", ""), std::size_t{300} << 20);
    player.write("sheet.zip", "PK\x03\x04rest");
    player.write("noise.bin", std::string(100, '\1'));
    for (const auto& [file, cause] :
         std::map<std::string, std::string>{{"home", "directory"},
                                            {"huge.txt", "256 MiB"},
                                            {"sheet.zip", "zip archive"},
                                            {"noise.bin", "binary"}}) {
        check_fails(player.run({"-w", file, "list"}), 1, cause);
        check_fails(player.run({"-w", file, "add", "owl"}), 1, cause);
    }
    check_fails(player.shell("hangman -w <(yes) list"), 1, "256 MiB");
    check_fails(player.shell("mkfifo pipe.txt; hangman -w pipe.txt add owl"), 1, "pipe");
    player.write("line.txt", std::string(std::size_t{100} << 20, 'a'));
    check_fails(player.run({"-w", "line.txt", "list"}), 1, "longer than 200");
}

TEST_CASE("a closed pipe ends quietly, and any other failed write is an error") {
    const Player player(many_words(50000));
    const Outcome piped = player.shell("set -o pipefail; hangman list | head -1");
    CHECK(piped.status == 0);
    CHECK(piped.err.empty());
    check_fails(player.shell("hangman list --count >&-"), 1, "cannot write");
}

TEST_CASE("no escape sequence from a list, a name or the history reaches the terminal") {
    const Player player("");
    const std::string list = "home/\x1B[31m\u009B.txt";
    player.write(list, "# \x1B[2J\ncat\nd\x1B[2Jog\nowl | \u009B2J\ncat\n");
    player.write(
        "home/history.jsonl",
        R"({"version":1,"time":"\u001b[1m","word":"\u001b[2J\u009b","result":"lost","misses":6,)"
        R"("lives":6,"guesses":["\u001b"],"hints":[],"mode":"\u009b","list":"\u001b"})"
        "\n\x1B[2J\n");
    for (Words arguments : {Words{},
                            {"play"},
                            {"list", "--clues"},
                            {"list", "--path"},
                            {"lists"},
                            {"lists", "--json"},
                            {"check", "--json"},
                            {"play", "--json"},
                            {"lists", "--names"},
                            {"check"},
                            {"add", "x"},
                            {"add", "\x1B"},
                            {"remove", "\x1B[2J"},
                            {"stats"},
                            {"stats", "--json"},
                            {"stats", "--history"},
                            {"\x1B[2J"},
                            {"stats", "--history", "--json"},
                            {"solve", "\x1B_"},
                            {"check", "--fix"}}) {
        arguments.insert(arguments.end(), {"-v", "-w", list});
        const Outcome outcome = player.run(arguments, "\x1B[2J\n7\n0\n6\n");
        CAPTURE(arguments[0]);
        CHECK_FALSE(contains(outcome.out + outcome.err, "\x1B"));
        CHECK_FALSE(contains(outcome.out + outcome.err, "\u009B"));
    }
}
