#pragma once

#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

namespace hangman::test {

/// Seeded text for property tests. Its raw numbers are the same on every platform.
class RandomText {
public:
    explicit RandomText(unsigned seed) : engine_(seed) {}

    std::size_t below(std::size_t count) { return engine_() % count; }

    std::string pick(std::initializer_list<std::string_view> choices) {
        return std::string(std::data(choices)[below(choices.size())]);
    }

    /// One to eight letters, marks, digits and signs, of many scripts. It may have no cell.
    std::string word() {
        std::string word;
        for (std::size_t left = 1 + below(8); left > 0; --left) {
            word += pick({"a", "B", "c", "e",       "I",      "s", "t",     "É",  "e\u0301", "ñ",
                          "ß", "æ", "Œ", "ø",       "İ",      "ı", "ﬁ",     "σ",  "ς",       "Ά",
                          "й", "ё", "Ж", "а\u0301", "மு",     "ட", "나",    "が", "字",      "ש",
                          "7", "٣", " ", "  ",      "-",      "'", "’",     "_",  "!",       ",",
                          "?", "½", "º", "ǅ",       "\u200D", "ŉ", "\u00A0"});
        }
        return word;
    }

private:
    std::mt19937 engine_;
};

} // namespace hangman::test
