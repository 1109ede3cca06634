#include "hangman/ui/line_reader.hpp"

#include "hangman/os/keyboard.hpp"
#include "hangman/os/signals.hpp"
#include "hangman/text/regex.hpp"

namespace hangman::ui {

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

bool LineReader::has_line(std::chrono::milliseconds wait) {
    if (unread_.empty() && !is_at_end_) {
        is_at_end_ = os::read_input(unread_, wait) == os::InputEvent::ended;
    }
    return !unread_.empty();
}

void LineReader::add_rest_of_paste(std::string& line) {
    if (!has_line(os::paste_pause)) {
        return;
    }
    os::read_rest_of_paste(unread_);
    static const text::Regex three_lines(R"(^\s*+(?:\S[^\n]*+\n\s*+){2}\S)");
    if (std::string all = line + '\n' + unread_; matches(all, three_lines)) {
        line = std::move(all);
        unread_.clear();
    }
}

bool LineReader::has_ended() const {
    return os::is_stopping() || (is_at_end_ && unread_.empty());
}

} // namespace hangman::ui
