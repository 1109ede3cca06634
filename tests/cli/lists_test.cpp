#include "cli/helpers.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/store/built_in.hpp"

#include <map>
#include <set>

using namespace hangman::test;
namespace cli = hangman::cli;
namespace fs = std::filesystem;

TEST_CASE("list prints entries as written") {
    const Player player("# pets\nCat | purrs\nbobcat\ncat\ndog\n");
    CHECK(player.out({"list"}) == "Cat\nbobcat\ndog\n");
    CHECK(player.out({"list", "CAT", "--clues"}) == "Cat\tpurrs\nbobcat\n");
    CHECK(player.out({"list", "???", "--count"}) == "2\n");
    CHECK(player.out({"list", "zebra"}).empty());
    CHECK(player.out({"list", "--path"}) == (player.path() / "home/words.txt").string() + "\n");
}

TEST_CASE("add and remove take every word as it is typed") {
    const Player player("");
    check_has(player.out({"add", "play", "list", "[a,b]", "ice cream", "--", "-ing", "--help"}),
              {"Added 'play' to ", "words.txt"});
    CHECK(player.list() == "play\nlist\n[a,b]\nice cream\n-ing\n--help\n");
    check_has(player.out({"add", "PLAY"}), {"already"});
    check_has(player.out({"add", "list", "--clue", "[x,y]"}), {"Changed"});
    check_has(player.out({"remove", "-", "LIST"}, "play | old\n# note\n[a,b]\r\n"),
              {"'list' (clue: [x,y])"});
    CHECK(player.out({"-q", "add", "-"}, "owl\tbird\n").empty());
    CHECK(player.list() == "ice cream\n-ing\n--help\nowl | bird\n");
}

TEST_CASE("a refused edit names the cause and changes nothing") {
    const Player player("giraffe\n");
    check_fails(player.run({"add", "owl", "a|b"}), 1, "--clue");
    check_fails(player.run({"add", "owl", "++", "emu"}), 1, "no letter");
    check_fails(player.run({"add", "a\nb"}), 1, "control character");
    check_fails(player.run({"add", "-"}, "owl\n!!\n"), 1, "line 2");
    check_fails(player.run({"remove", "giraffe", "girafe"}), 1, "did you mean 'giraffe'");
    check_fails(player.run({"add", "a", "b", "--clue", "c"}), 2, "one word");
    CHECK(player.list() == "giraffe\n");
}

TEST_CASE("wrong usage exits with 2") {
    const Player player("cat");
    for (const auto& [arguments, cause] : std::map<Words, std::string>{
             {{"lsit"}, "did you mean 'list'"},
             {{"play", "--lives", "0"}, "1 to 10"},
             {{"play", "--lives", "11"}, "1 to 10"},
             {{"play", "--seed", "-1"}, "whole number"},
             {{"play", "--rounds", "2x"}, "whole number"},
             {{"play", "--difficulty", "extreme"}, "low,medium"},
             {{"play", "--daily", "--evil"}, "--evil"},
             {{"play", "--daily", "--seed", "1", "--difficulty", "low"}, "--difficulty"},
             {{"play", "--nope"}, "unknown option"},
             {{"play", "--lives"}, "--lives"},
             {{"play", "--lives=", "3"}, "too many"},
             {{"solve", "c_t", "--evil"}, "--all"},
             {{"--plain", "list"}, "not an option of list"},
             {{"list", "a", "b"}, "too many"},
             {{"list", "--encoding", "klingon"}, "iconv -l"},
             {{"add"}, "hangman add otter"}}) {
        check_fails(player.run(arguments), 2, cause);
    }
    CHECK(player.turns({"--lives", "010"})[0]["lives"] == 10);
}

TEST_CASE("no mistyped command is taken for remove") {
    for (const char* slip : {"rename", "remote", "move"}) {
        const Outcome outcome = User().run({slip});
        CHECK(outcome.status == 2);
        CHECK_FALSE(contains(outcome.err, "'remove'"));
    }
}

TEST_CASE("an empty value after = is empty, for every option that takes one") {
    const Player player("otter | Wet\n");
    player.out({"add", "--clue=", "otter"});
    CHECK(player.list() == "otter\n");
    CHECK(player.run({"add", "--clue=", "otter", "walrus"}).status == 2);
    player.out({"add", "otter", "--clue", "--clue="});
    CHECK(player.list() == "otter | --clue=\n");

    std::size_t tried = 0;
    for (const cli::Command& command : cli::all_commands()) {
        std::vector<cli::Option> options = cli::global_options();
        options.insert(options.end(), command.options.begin(), command.options.end());
        for (const cli::Option& option : options) {
            if (!option.value.empty()) {
                CAPTURE(option.name());
                const Outcome joined = player.run({command.name, option.name() + "=", "_t"});
                const Outcome apart = player.run({command.name, option.name(), "", "_t"});
                CHECK(joined.status == apart.status);
                CHECK(joined.err == apart.err);
                ++tried;
            }
        }
    }
    CHECK(tried > 40);
}

TEST_CASE("advice fits the place where it is given") {
    const Player player("cat\n");
    player.write("home/empty.txt", "");
    check_has(player.run({"add", "a|b"}).err, {"--clue"});
    check_has(player.run({"-w", "absent", "play"}).err, {"add a word"});
    for (const char* list : {"absent", "empty"}) {
        const Outcome against = player.run({"solve", "--all", "--against", list});
        check_fails(against, 1, list);
        CHECK_FALSE(contains(against.err, " -w"));
        const std::string menu = player.out({"-w", list}, "play\nwords\nadd\na|b\n\n");
        check_has(menu, {" a word", "cannot add"});
        CHECK_FALSE(contains(menu, " -w"));
        CHECK_FALSE(contains(menu, "--clue"));
    }
}

TEST_CASE("lists --json and check --json") {
    const Player player("cat\nCAT\n!!\n");
    player.write("home/bad.txt", "PK\x03\x04");
    player.write("here.txt", "a\nb\n");
    std::map<std::string, nlohmann::json> lists;
    for (const auto& list : player.json({"-w", "here.txt", "lists", "--json"})) {
        lists[list["name"]] = list;
    }
    CHECK(lists["words"]["entries"] == 1);
    CHECK(lists["words"]["path"] == (player.path() / "home/words.txt").string());
    CHECK(lists["here.txt"]["path"] == (player.path() / "here.txt").string());
    CHECK(lists.at("bad")["entries"].is_null());

    const Outcome checked = player.run({"check", "--json"});
    CHECK(checked.status == 1);
    const auto findings = nlohmann::json::parse(checked.out);
    REQUIRE(findings.size() == 2);
    CHECK(findings[1]["line"] == 3);
    check_has(findings[0]["message"], {"CAT"});
    CHECK(player.json({"check", "--fix", "--json"}) == nlohmann::json::array());
}

TEST_CASE("the list is found in the documented order") {
    Player player("home\n");
    player.write("words/words.txt", "clone\n");
    CHECK(player.out({"list"}) == "home\n");
    player.environment.erase("HANGMAN_HOME");
    CHECK(player.out({"list"}) == "clone\n");
    player.write("words.txt", "here\n");
    CHECK(player.out({"list"}) == "here\n");
    player.environment["HANGMAN_WORDS"] = "mine";
    player.write(".local/share/hangman/mine.txt", "mine\n");
    CHECK(player.out({"list"}) == "mine\n");
    player.environment["XDG_DATA_HOME"] = player.path() / "data";
    player.write("data/hangman/mine.txt", "xdg\n");
    CHECK(player.out({"list"}) == "xdg\n");
    player.write("bare", "bare\n");
    CHECK(player.out({"list", "-w", "bare"}) == "bare\n");
    CHECK(player.shell("hangman -w <(echo piped) list").out == "piped\n");
}

TEST_CASE("a built-in list is written to home once, and is the user's from then on") {
    const Player player("");
    CHECK(player.out({"list", "--count"}) == "0\n");
    check_fails(player.run({"play"}), 1, "delete the file");
    for (const auto& list : hangman::store::built_in_lists()) {
        const std::string name(list.name);
        fs::remove(player.path() / "home" / (name + ".txt"));
        check_has(player.out({"lists"}), {name});
        player.out({"-w", name, "list"});
        CHECK(player.read("home/" + name + ".txt") == list.text);
    }
}

TEST_CASE("lists says when an unedited copy is out of date, and its advice renews it") {
    const Player player("");
    const std::string old = read_file(Path(SOURCE_DIR) / "tests/fixtures/1.0/kids.txt");
    player.write("home/kids.txt", old + "mine\n");
    CHECK_FALSE(contains(player.out({"lists"}), "out of date"));
    player.write("home/kids.txt", old);
    check_has(player.out({"lists"}), {"out of date", "hangman lists --delete kids"});
    CHECK(player.out({"play", "-w", "kids", "--seed", "1"}) ==
          player.out({"play", "-w", "kids", "--seed", "1", "--theme", "flowers"}));
    CHECK(player.read("home/kids.txt") == old);
    player.out({"lists", "--delete", "kids"});
    player.out({"-w", "kids", "list"});
    CHECK(player.read("home/kids.txt") != old);
    CHECK_FALSE(contains(player.out({"lists"}), "out of date"));
}

TEST_CASE("a built-in list draws no warning once the user has added to it") {
    const Player player("");
    for (const auto& list : hangman::store::built_in_lists()) {
        CAPTURE(list.name);
        player.write("copy.txt", std::string(list.text) + "zzyzx\n");
        CHECK(player.run({"-w", "copy.txt", "play"}).err.empty());
    }
}

TEST_CASE("add starts a list, and other commands name those that exist") {
    const Player player("cat");
    check_has(player.out({"-w", "mine", "add", "owl", "bat"}), {"Created"});
    check_has(player.out({"lists"}), {"2  yours"});
    for (const Words& command : {Words{"play"}, {"list"}, {"remove", "x"}, {"check"}, {"edit"}}) {
        Words arguments{"-w", "mien"};
        arguments.insert(arguments.end(), command.begin(), command.end());
        check_fails(player.run(arguments), 1, "mine");
    }
    CHECK(player.run({"-w", "mien", "stats"}).status == 0);
}

TEST_CASE("if home can't be written, the game goes on") {
    User user;
    user.write("home", "a file, where a folder should be");
    const Outcome game = user.run({"play", "--lives", "1"}, "qqqq\n");
    CHECK(game.status == 0);
    check_has(game.err, {"built-in copy", "cannot write the history"});
    check_fails(user.run({"add", "owl"}), 1, "cannot write");
}

TEST_CASE("skipped lines get three warnings and a count") {
    const Outcome outcome = Player("cat\n!\n!\n!\n!\n!\n").run({"list"});
    CHECK(outcome.out == "cat\n");
    check_has(outcome.err, {"words.txt:2:", "words.txt:4:", "2 more lines", "check"});
    CHECK(lines_of(outcome.err).size() == 4);
}

TEST_CASE("-q and -v change stderr only") {
    const Player player("cat\n!\n");
    CHECK(player.run({"list", "-q"}).err.empty());
    const Outcome verbose = player.run({"-v", "list"});
    CHECK(verbose.out == "cat\n");
    check_has(verbose.err, {"debug"});
}

TEST_CASE("check reports, --fix mends, and edit checks afterwards") {
    Player player("cat\nCAT\n\xE9t\xE9\n!!\n");
    const Outcome report = player.run({"check", "--encoding", "latin1"});
    CHECK(report.status == 1);
    check_has(report.out, {"words.txt:2: 'CAT' is a duplicate", "words.txt:4: skipped", "2 low"});
    check_has(player.out({"check", "--fix", "--encoding", "latin1"}),
              {"words.txt.bak", "No faults"});
    CHECK(player.list() == "cat\nété\n# !!\n");

    player.environment["EDITOR"] = "false";
    check_fails(player.run({"edit"}), 1, "'false'");
    player.environment["VISUAL"] = "echo cat >>";
    player.write("$(touch ran) x.txt", "cat\n");
    check_has(player.run({"-w", "$(touch ran) x.txt", "edit"}).out,
              {"x.txt:2: 'cat' is a duplicate"});
    CHECK_FALSE(fs::exists(player.path() / "ran"));
}

TEST_CASE("Debian's dictionaries have their known counts, and play") {
    const Player player("");
    for (const auto& [name, count] :
         std::map<std::string, std::string>{{"american-english", "102485\n"},
                                            {"french", "346205\n"},
                                            {"ngerman", "356006\n"},
                                            {"ukrainian", "1554762\n"}}) {
        const std::string path = "/usr/share/dict/" + name;
        const std::string bytes = fs::exists(path) ? read_file(path) : "";
        // The counts are those of Debian 12's editions.
        if (!std::set<std::size_t>{985084, 4006521, 4725887, 34904009}.contains(bytes.size())) {
            MESSAGE("skipped ", name);
            continue;
        }
        CHECK(player.out({"-w", path, "list", "--count"}) == count);
        CHECK(player.turns({"-w", path}).front()["status"] == "playing");
    }
}
