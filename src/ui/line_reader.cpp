#include "hangman/ui/line_reader.hpp"

#include "hangman/os/keyboard.hpp"
#include "hangman/os/signals.hpp"
#include "hangman/text/regex.hpp"

#include <utility>

namespace hangman::ui {
namespace {

/// The lines of a paste come closer together than this, and those that a person types do not.
constexpr std::chrono::milliseconds paste_pause{100};

} // namespace

std::optional<std::string> LineReader::next() {
    constexpr std::size_t longest_line = 1 << 14;
    // A stream with no line end in this much is taken as ended, or the game would never return.
    constexpr std::size_t most_dropped = 1 << 28;
    std::size_t dropped = 0;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && !is_at_end_) {
        if (unread_.size() > longest_line) {
            dropped += unread_.size() - longest_line;
            unread_.resize(longest_line);
        }
        const std::size_t searched = unread_.size();
        is_at_end_ = os::read_input(unread_) == os::InputEvent::ended || dropped > most_dropped;
        end = unread_.find('\n', searched);
    }
    if (has_ended()) {
        return std::nullopt;
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end == std::string::npos ? end : end + 1);
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

void LineReader::read_until_quiet(std::chrono::milliseconds pause) {
    for (auto event = os::InputEvent::input; event == os::InputEvent::input && !is_at_end_;) {
        event = os::read_input(unread_, pause);
        is_at_end_ = event == os::InputEvent::ended;
    }
}

bool LineReader::has_line() {
    read_until_quiet({});
    return !unread_.empty();
}

bool LineReader::starts_paste(const std::string& line) {
    static const text::Regex three_lines(R"(^\s*+(?:\S[^\n]*+\n\s*+){2}\S)");
    read_until_quiet(paste_pause);
    return matches(line + '\n' + unread_, three_lines);
}

std::optional<std::string> LineReader::rest_of_paste() {
    std::string rest;
    while (!unread_.empty()) {
        rest += std::exchange(unread_, {});
        rest += next().value_or("") + '\n';
        read_until_quiet(paste_pause);
    }
    return os::is_stopping() ? std::nullopt : std::optional(rest);
}

bool LineReader::has_ended() const {
    return os::is_stopping() || (is_at_end_ && unread_.empty());
}

} // namespace hangman::ui
