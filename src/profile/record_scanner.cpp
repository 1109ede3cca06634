#include "hangman/profile/record_scanner.hpp"

#include "hangman/game/points.hpp"
#include "hangman/text/utf8.hpp"

#include <charconv>
#include <cstring>

namespace hangman::profile {
namespace {

/// Takes JSON's tokens off the front of a line. Each function returns false if it finds none.
class Scanner {
public:
    explicit Scanner(std::string_view line) : rest_(line) {}

    [[nodiscard]] bool is_done() const { return rest_.empty() || rest_ == "\r"; }

    bool take(std::string_view token) {
        if (rest_.size() < token.size() ||
            std::memcmp(rest_.data(), token.data(), token.size()) != 0) {
            return false;
        }
        rest_.remove_prefix(token.size());
        rest_.remove_prefix(rest_.starts_with(' ') ? 1 : 0);
        return true;
    }

    bool take_count(int& count, int most) {
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), count);
        const std::string_view digits(rest_.data(), end);
        rest_.remove_prefix(digits.size());
        return error == std::errc() && count <= most && (digits.front() > '0' || digits == "0");
    }

    bool take_text(std::string& text) {
        text.clear();
        if (!rest_.starts_with('"')) {
            return false;
        }
        for (rest_.remove_prefix(1);;) {
            std::size_t size = 0;
            while (size < rest_.size() && is_plain(rest_[size])) {
                ++size;
            }
            text.append(rest_.data(), size);
            rest_.remove_prefix(size);
            if (take("\"")) {
                return true;
            }
            if (!take_escape(text)) {
                return false;
            }
        }
    }

    bool take_texts(std::vector<std::string>& texts) {
        texts.clear();
        bool is_good = take("[");
        while (is_good && !take("]")) {
            is_good = (texts.empty() || take(",")) && take_text(texts.emplace_back());
        }
        return is_good;
    }

private:
    static bool is_plain(char byte) {
        return byte != '"' && byte != '\\' && static_cast<unsigned char>(byte) >= ' ';
    }

    /// It knows only the `\u00e9` in which letters beyond ASCII are stored.
    bool take_escape(std::string& text) {
        constexpr std::size_t size = 6;
        std::uint16_t code = 0;
        if (rest_.size() < size || !rest_.starts_with("\\u") ||
            std::from_chars(rest_.data() + 2, rest_.data() + size, code, 16).ptr !=
                rest_.data() + size) {
            return false;
        }
        rest_.remove_prefix(size);
        const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
        if (!is_surrogate) {
            text::append(text, code);
        }
        return !is_surrogate;
    }

    std::string_view rest_;
};

bool take_result(Scanner& in, game::Result& result) {
    using enum game::Result;
    result = in.take(R"("won")") ? won : in.take(R"("lost")") ? lost : abandoned;
    return result != abandoned || in.take(R"("abandoned")");
}

bool take_flag(Scanner& in, bool& flag) {
    flag = in.take("true");
    return flag || in.take("false");
}

/// Takes the keys that release 1.0 did not write.
bool take_later_keys(Scanner& in, Record& record) {
    record.list_id.clear();
    record.section.clear();
    record.points.reset();
    record.clue_used.reset();
    bool is_good = true;
    while (is_good && in.take(",")) {
        if (in.take(R"("list_id":)")) {
            is_good = in.take_text(record.list_id);
        } else if (in.take(R"("section":)")) {
            record.section.clear();
            is_good = in.take("null") || in.take_text(record.section);
        } else if (in.take(R"("points":)")) {
            record.points.reset();
            is_good =
                in.take("null") || in.take_count(record.points.emplace(), game::highest_score);
        } else {
            record.clue_used.reset();
            is_good = in.take(R"("clue_used":)") &&
                      (in.take("null") || take_flag(in, record.clue_used.emplace()));
        }
    }
    return is_good;
}

} // namespace

// Once all is inlined, each token is a constant to compare with, which is far faster.
[[gnu::flatten]] bool scan_record(std::string_view line, Record& record) {
    Scanner in(line);
    const auto key = [&](std::string_view name) { return in.take(",") && in.take(name); };
    return in.take("{") && in.take(R"("version":)") && in.take("1") && key(R"("time":)") &&
           in.take_text(record.time) && key(R"("word":)") && in.take_text(record.word) &&
           key(R"("result":)") && take_result(in, record.result) && key(R"("misses":)") &&
           in.take_count(record.misses, game::most_lives) && key(R"("lives":)") &&
           in.take_count(record.lives, game::most_lives) && key(R"("guesses":)") &&
           in.take_texts(record.guesses) && key(R"("hints":)") && in.take_texts(record.hints) &&
           key(R"("mode":)") && in.take_text(record.mode) && key(R"("list":)") &&
           in.take_text(record.list) && take_later_keys(in, record) && in.take("}") &&
           in.is_done() && text::is_valid_utf8(line);
}

} // namespace hangman::profile
