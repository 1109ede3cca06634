#include "cli/helpers.hpp"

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
        user.write(
            "try",
            script + "; read -ra COMP_WORDS <<<'" + line +
                "@'; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                R"(COMP_WORDS[-1]=${COMP_WORDS[-1]%@}; _hangman; printf '%s\n' "${COMPREPLY[@]}")");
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

TEST_CASE("the commands that the README and the manager's page show all work") {
    Player player("cat\n");
    player.environment["EDITOR"] = "true";
    player.write("week3.csv", "word,clue\nbecause,Gives a reason\n");
    int commands = 0;
    bool is_shell = false;
    for (const std::string& line : lines_of(read_file(Path(SOURCE_DIR) / "README.md") +
                                            read_file(Path(SOURCE_DIR) / "docs/managing.md"))) {
        is_shell = line.starts_with("```") ? line == "```sh" : is_shell;
        if (is_shell && line.starts_with("hangman")) {
            const Outcome outcome = player.shell("set -o pipefail; " + line);
            CHECK_MESSAGE(outcome.status == 0, line, "\n", outcome.err);
            ++commands;
        }
    }
    CHECK(commands > 10);
}
