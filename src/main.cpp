#include "hangman/cli/dispatcher.hpp"

int main(int count, char** words) {
    return static_cast<int>(hangman::cli::run(std::vector<std::string>(words + 1, words + count)));
}
