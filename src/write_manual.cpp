#include "hangman/manual/manual.hpp"

int main(int count, char** words) {
    return hangman::manual::run(count, words);
}
