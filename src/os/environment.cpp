#include "hangman/os/environment.hpp"

#include "hangman/os/clock.hpp"

#include <pwd.h>
#include <sys/random.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>

namespace hangman::os {

std::optional<std::string> variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::optional<std::string> locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"}) {
        if (auto locale = variable(name)) {
            return locale;
        }
    }
    return std::nullopt;
}

std::vector<std::string> preferred_languages() {
    const std::string locale = locale_for("LC_MESSAGES").value_or("");
    // Scripts ask for the C locale to get English, so LANGUAGE does not override that.
    const bool is_plain = locale == "C" || locale == "POSIX";
    const std::string list = is_plain ? locale : variable("LANGUAGE").value_or(locale);
    std::vector<std::string> names;
    for (std::size_t start = 0; start < list.size(); start += names.back().size() + 1) {
        names.push_back(list.substr(start, list.find(':', start) - start));
    }
    return names;
}

Path home_folder() {
    if (const auto home = variable("HANGMAN_HOME")) {
        return *home;
    }
    // The XDG specification has a relative path ignored.
    if (const auto data = variable("XDG_DATA_HOME"); data && data->starts_with('/')) {
        return Path(*data) / "hangman";
    }
    auto user = variable("HOME");
    if (!user) {
        const passwd* account = getpwuid(getuid());
        user = account != nullptr ? account->pw_dir : "/";
    }
    return Path(*user) / ".local/share/hangman";
}

std::string read_english_dictionary() try {
    constexpr std::size_t most_bytes = 16 << 20;
    // The one named `words` is left out, as it may be in any language.
    for (const char* name : {"american-english", "british-english", "web2", "linux.words"}) {
        if (auto text = read_if_present(Path("/usr/share/dict") / name, most_bytes)) {
            return std::move(*text);
        }
    }
    return {};
} catch (const std::system_error&) {
    return {};
}

LocalTime local_time() {
    using namespace std::chrono;
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    std::array<char, 64> buffer{};
    std::string instant(buffer.data(),
                        std::strftime(buffer.data(), buffer.size(), "%FT%T%z", &parts));
    instant.insert(instant.size() - 2, ":");
    const sys_days date = year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
    return {instant, static_cast<std::int32_t>(date.time_since_epoch().count())};
}

std::uint64_t random_number() {
    std::uint64_t number = 0;
    checked(getentropy(&number, sizeof number));
    return number;
}

int run_on_file(const std::string& command, const Path& file) {
    // The path goes to the shell in a variable, so none of it is parsed. It is absolute, so that no
    // editor takes a name such as `-x.txt` or `+1.txt` for an option.
    setenv("HANGMAN_FILE", absolute(file).c_str(), 1);
    // The trap keeps the shell alive through a Ctrl-C that the command itself survives.
    const std::string start = R"(set -- "$HANGMAN_FILE"; unset HANGMAN_FILE; trap : INT QUIT; )";
    std::signal(SIGCHLD, SIG_DFL); // If it were ignored, the shell's status would be lost.
    const int status = checked(std::system((start + command + R"( "$1")").c_str()));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

} // namespace hangman::os
