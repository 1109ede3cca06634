#include "hangman/cli/dispatcher.hpp"

#include <vector>

int main(int count, char** words) {
    return hangman::cli::run(std::vector<std::string>(words + 1, words + count));
}
