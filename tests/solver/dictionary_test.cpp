#include "hangman/solver/play_list.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>

using namespace hangman;

namespace {

/// The plain lower-case words of three letters or more in Debian's american-english.
const std::vector<std::string>& benchmark_words() {
    static const std::vector<std::string> words = [] {
        std::vector<std::string> plain;
        std::ifstream file("/usr/share/dict/american-english");
        for (std::string line; std::getline(file, line);) {
            if (line.size() >= 3 &&
                std::ranges::all_of(line, [](char c) { return c >= 'a' && c <= 'z'; })) {
                plain.push_back(line + '\n');
            }
        }
        return plain;
    }();
    return words;
}

bool lacks_dictionary() {
    return benchmark_words().size() != 63'737;
}

} // namespace

TEST_CASE("the wins on the benchmark list are a signature" * doctest::skip(lacks_dictionary())) {
    std::string file;
    for (const std::string& word : benchmark_words()) {
        file += word;
    }
    const words::WordList list(file);
    CHECK(solver::play_list(list, {}, 6, solver::Breadth::greedy).total.won == 59'125);
    CHECK(solver::play_list(list, {}, 6, solver::Breadth::quick).total.won == 59'822);
}

TEST_CASE("most English words are won unseen" * doctest::skip(lacks_dictionary())) {
    std::string known;
    std::string unseen;
    for (std::size_t at = 0; at < benchmark_words().size(); ++at) {
        (at % 320 == 0 ? unseen : known) += benchmark_words()[at];
    }
    const auto card = solver::play_against(words::WordList(known), words::WordList(unseen), {}, 6);
    CHECK(card.total.played == 200);
    CHECK(card.total.won >= 152);
}
