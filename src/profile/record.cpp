#include "hangman/profile/record.hpp"

#include <array>

namespace hangman::profile {

std::string_view name_of(Result result) {
    constexpr std::array<std::string_view, 3> names{"won", "lost", "abandoned"};
    return names[static_cast<std::size_t>(result)];
}

std::optional<Result> parse_result(std::string_view name) {
    for (const Result result : {Result::won, Result::lost, Result::abandoned}) {
        if (name == name_of(result)) {
            return result;
        }
    }
    return std::nullopt;
}

Result result_of(game::Status status) {
    if (status == game::Status::playing) {
        return Result::abandoned;
    }
    return status == game::Status::won ? Result::won : Result::lost;
}

Record record_of(const game::Round& round) {
    Record record{.word = round.puzzle().entry().word,
                  .result = result_of(round.status()),
                  .misses = round.misses(),
                  .lives = round.lives()};
    for (const game::Move& move : round.moves()) {
        (move.kind == game::Move::Kind::hint ? record.hints : record.guesses)
            .push_back(move.guess.text);
    }
    return record;
}

} // namespace hangman::profile
