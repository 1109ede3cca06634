#include "hangman/log/log.hpp"

#include "hangman/messages/system.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>
#include <vector>

namespace hangman::log {
namespace {

Level current_level = Level::normal;
std::atomic<bool> is_holding = false;
std::vector<std::string> held;

void emit(const std::string& entry) {
    static spdlog::logger logger("hangman", std::make_shared<spdlog::sinks::stderr_sink_st>());
    logger.set_pattern(current_level == Level::verbose ? "%T.%e %n: %v" : "%n: %v");
    os::wipe_status_line();
    logger.log(spdlog::level::info, spdlog::string_view_t(entry));
}

/// Does nothing if the level is below `least`.
void write(Level least, const std::string& label, std::string_view lines) {
    if (current_level < least) {
        return;
    }
    std::string entry = label + ": ";
    for (auto end = lines.find('\n'); end != std::string_view::npos; end = lines.find('\n')) {
        entry += text::printable(lines.substr(0, end)) + '\n';
        lines.remove_prefix(end + 1);
    }
    entry += text::printable(lines);
    if (!is_holding) {
        emit(entry);
    } else if (std::ranges::count(held, entry) == 0) {
        held.push_back(entry);
    }
}

} // namespace

void set_level(Level level) {
    current_level = level;
}

bool is_deferring() {
    return is_holding;
}

Level level() {
    return current_level;
}

void debug(std::string_view message) {
    write(Level::verbose, "debug", message);
}

void warn(std::string_view message) {
    write(Level::normal, messages::warning_label(), message);
}

void warn_once(const std::string& message) {
    static std::set<std::string> given;
    if (given.insert(message).second) {
        warn(message);
    }
}

void error(std::string_view message) {
    write(Level::quiet, messages::error_label(), message);
}

os::ScopeExit defer_messages() {
    is_holding = true;
    return os::ScopeExit([] {
        is_holding = false;
        std::ranges::for_each(std::exchange(held, {}), emit);
    });
}

} // namespace hangman::log
