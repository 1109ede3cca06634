#include "cli/helpers.hpp"
#include "support/session.hpp"

#include <set>
#include <sstream>

using namespace hangman::test;
using Names = std::set<std::string>;

namespace {

std::string manual(const std::string& name) {
    return (Path(BINARY_DIR) / "manual" / name).string();
}

/// The first long option on each line that starts with `start`, after any indent.
Names options_in(const std::string& text, std::string_view start) {
    Names options;
    for (const std::string& line : lines_of(text)) {
        if (const auto at = line.find("--");
            line.find(start) == line.find_first_not_of(' ') && at != std::string::npos) {
            options.insert(
                line.substr(at, line.find_first_not_of("-abcdefghijklmnopqrstuvwxyz", at) - at));
        }
    }
    return options;
}

std::string between(const std::string& text, const std::string& from, const std::string& to) {
    const std::size_t start = text.find(from);
    REQUIRE_MESSAGE(start != std::string::npos, from);
    return text.substr(start + from.size(),
                       text.find(to, start + from.size()) - start - from.size());
}

Names first_words(const std::string& text) {
    Names words;
    for (const std::string& line : lines_of(text)) {
        if (std::string word; std::istringstream(line) >> word) {
            words.insert(word);
        }
    }
    return words;
}

/// What a shell offers at the end of `line`, a line each.
std::string completions(const User& user, const std::string& shell, const std::string& line) {
    const std::string script = "source '" + manual("hangman." + shell) + "'";
    if (shell == "fish") {
        user.write("try", script + "; complete -C '" + line + "' | cut -f 1");
    } else if (shell == "bash") {
        user.write("try", script + "; COMP_LINE='" + line +
                              "'; COMP_POINT=${#COMP_LINE}\n"
                              R"(_hangman; printf '%s\n' "${COMPREPLY[@]}")");
    } else {
        // zsh completes only at a prompt, so these stand in for its three ways to offer words.
        user.write("try",
                   "line='" + line + R"(@'; words=(${=line}); CURRENT=$#words; PREFIX=${words[-1]%@}
            compadd() { shift; print -rl -- ${(M)@:#$PREFIX*} }
            _describe() { compadd -- ${${(P)2}%%:*} }
            _files() { }
            )" + script);
    }
    const Outcome outcome = user.shell(shell + " try");
    CHECK(outcome.err == "");
    return outcome.out;
}

/// Runs each `hangman` line of a page's shell blocks, and returns all that they print.
std::string run_commands_of(const Player& player, const Path& page, std::string_view input = {}) {
    std::string shown;
    bool is_shell = false;
    for (const std::string& line : lines_of(read_file(Path(SOURCE_DIR) / page))) {
        is_shell = line.starts_with("```") ? line == "```sh" : is_shell;
        if (is_shell && line.starts_with("hangman")) {
            const Outcome outcome = player.shell("set -o pipefail; " + line, input);
            CHECK_MESSAGE(outcome.status == 0, line, "\n", outcome.err);
            shown += outcome.out;
        }
    }
    CHECK_FALSE(shown.empty());
    return shown;
}

} // namespace

TEST_CASE("--help, the man page and the completions agree") {
    const Player player("cat");
    std::string man = read_file(manual("hangman.1"));
    std::erase(man, '\\');
    for (auto at = man.find("fR"); at != std::string::npos; at = man.find("fR", at)) {
        man.replace(at, 2, " ");
    }
    const Names global = options_in(between(man, ".SH OPTIONS", "go with no command"), "fB");

    Names commands = first_words(between(player.out({"--help"}), "Commands:", "Examples:"));
    commands.erase("More"); // It starts the second heading.
    REQUIRE(commands.contains("play"));
    CHECK(count_of(man, "\n.SS ") == commands.size());
    for (const std::string shell : {"bash", "zsh", "fish"}) {
        CHECK(first_words(completions(player, shell, "hangman ")) == commands);
    }

    commands.insert("");
    for (const std::string& command : commands) {
        CAPTURE(command);
        const std::string help =
            player.out(command.empty() ? Words{"--help"} : Words{command, "--help"});
        check_has(help, {"Examples:"});
        const Names options = options_in(help, "-");
        Names in_man =
            options_in(command.empty() ? between(man, "go with no command", ".SH")
                                       : between(man, ".SS " + command + "\n", "Examples:"),
                       "fB");
        in_man.insert(global.begin(), global.end());
        CHECK(in_man == options);
        for (const std::string shell : {"bash", "zsh", "fish"}) {
            CAPTURE(shell);
            CHECK(first_words(completions(player, shell, "hangman " + command + " --")) == options);
        }
    }
}

TEST_CASE("completions know values, lists and words, and run none of them") {
    const Player player("otter\nowl\n");
    player.write("home/zzmine.txt", "ox\no$(touch ran)\n");
    for (const std::string shell : {"bash", "zsh", "fish"}) {
        CAPTURE(shell);
        CHECK(completions(player, shell, "hangman play --theme sn") == "snowman\n");
        CHECK(completions(player, shell, "hangman -w zz") == "zzmine\n");
        CHECK(completions(player, shell, "hangman remove o") == "otter\nowl\n");
        check_has(completions(player, shell, "hangman -w zzmine remove o"), {"ox\n", "touch"});
    }
    CHECK_FALSE(std::filesystem::exists(player.path() / "ran"));
}

TEST_CASE("at bash's prompt, Tab completes an entry through quotes and colons") {
    const std::vector<std::pair<std::string, std::string>> typings{
        {"remove 'o", "o'clock"},
        {"remove \"l", "l'eau $(touch ran)!"},
        {"remove j", "j'ai (2) `x`; *"},
        {"remove h:", "h:mm"},
        {"remove 'do", "dogs'"},
        {"remove \"'", "'tis"},
        {"remove sea\\ ", "sea lion"},
        {"remove me@", "me@home"},
        {"remove é", "été"},
        {"-w 'week 3' remove z", "zebra"},
        {"--words=week\\ 3 remove y", "yak"}};
    std::string entries;
    for (const auto& typing : typings) {
        entries += typing.second + '\n';
    }
    Player player(entries);
    player.write("home/week 3.txt", "yak\nzebra\n");
    player.start_in_bash();
    Session bash(player, {"--norc"}, 200, 50);
    bash.expect("$");
    bash.type("source '" + manual("hangman.bash") + "'\r");
    for (const auto& [typed, entry] : typings) {
        bash.type("hangman " + typed + "\t\r");
        bash.expect("Removed '" + entry + "'");
    }
    CHECK_FALSE(std::filesystem::exists(player.path() / "ran"));
}

TEST_CASE("the commands that the README and the manager's page show all work") {
    Player player("cat\n");
    player.environment["EDITOR"] = "true";
    run_commands_of(player, "README.md");
    run_commands_of(player, "docs/managing.md");
}

TEST_CASE("the teacher's page leads from a spreadsheet to a class report") {
    const Player teacher("cat\n");
    std::filesystem::copy_file(Path(SOURCE_DIR) / "tests/fixtures/samples/shapes/term.xlsx",
                               teacher.path() / "term.xlsx");
    // Each pupil loses a round, as no word has these letters.
    const std::string shown =
        run_commands_of(teacher, "docs/teachers.md", "qq\nqx\nqz\nxq\nzq\nzz\n");
    check_has(shown, {"Week 1\t"});
    check_has(teacher.read("class.csv"),
              {"name,played,won,lost,mean_misses", "Ana,1,0,1", "Ben,1,0,1"});
}
