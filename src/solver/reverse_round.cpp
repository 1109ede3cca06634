#include "hangman/solver/reverse_round.hpp"

#include "hangman/solver/pattern.hpp"
#include "hangman/words/grammar.hpp"

#include <algorithm>
#include <charconv>

namespace hangman::solver {
namespace {

std::optional<std::vector<std::size_t>> parse_numbers(std::string_view line) {
    std::vector<std::size_t> numbers;
    for (auto at = line.find_first_not_of(" ,"); at != std::string_view::npos;
         at = line.find_first_not_of(" ,", at)) {
        const auto [end, error] =
            std::from_chars(line.data() + at, line.data() + line.size(), numbers.emplace_back());
        if (error != std::errc()) {
            return std::nullopt;
        }
        at = static_cast<std::size_t>(end - line.data());
    }
    return numbers;
}

} // namespace

std::optional<Position> parse_shape(std::string_view line, int lives,
                                    const text::Alphabet& alphabet) try {
    std::string pattern(text::trim(line));
    if (const auto lengths = parse_numbers(pattern)) {
        pattern.clear();
        for (const std::size_t length : *lengths) {
            if (length == 0 || length > words::longest_entry) {
                return std::nullopt;
            }
            // The blanks are spaced as the game shows a board, so that `1 1` is two words.
            pattern += "  ";
            for (std::size_t cell = 0; cell < length; ++cell) {
                pattern += "_ ";
            }
        }
    }
    const Position position = parse_position(text::trim(pattern), "", lives, alphabet);
    return position.ruled_out().empty() ? std::optional(position) : std::nullopt;
} catch (const BadPattern&) {
    return std::nullopt;
}

std::optional<std::vector<std::size_t>> parse_places(std::string_view line) {
    const std::string answer = text::lower(text::trim(line));
    const bool is_no =
        answer == "no" || answer == "n" || answer == "none" || answer == "0" || answer == "-";
    return parse_numbers(is_no ? "" : answer);
}

ReverseRound::ReverseRound(Position start, Advisor& advisor, const text::Alphabet& alphabet)
    : advisor_(advisor), alphabet_(alphabet) {
    go_to(std::move(start));
}

std::optional<ReverseRound::BadPlace> ReverseRound::answer(const std::vector<std::size_t>& places) {
    std::vector<std::size_t> cells;
    for (std::size_t i = 0; i < position().board.size(); ++i) {
        if (is_cell(position().board[i])) {
            cells.push_back(i);
        }
    }
    Position next = position();
    for (const std::size_t place : places) {
        if (place == 0 || place > cells.size()) {
            return BadPlace{BadPlace::Kind::off_the_board, place};
        }
        if (position().board[cells[place - 1]]) {
            return BadPlace{BadPlace::Kind::taken, place};
        }
        next.board[cells[place - 1]] =
            game::guess_of(advisor_.written(*question()), alphabet_).cells.front();
    }
    next.tried.push_back(*question());
    if (places.empty()) {
        --next.lives_left;
    } else {
        next.hits.push_back(*question());
    }
    go_to(std::move(next));
    return std::nullopt;
}

bool ReverseRound::undo() {
    if (turns_.size() == 1) {
        return false;
    }
    turns_.pop_back();
    return true;
}

std::optional<std::variant<ReverseRound::OtherShape, text::Letter>>
ReverseRound::contradiction(std::string_view word) const {
    const std::vector<text::Glyph> glyphs = alphabet_.split(text::without_notes(word));
    const auto& board = position().board;
    if (!std::ranges::equal(glyphs, board, {}, &text::Glyph::is_cell, is_cell)) {
        return OtherShape{};
    }
    for (const text::Letter& letter : position().tried) {
        for (std::size_t i = 0; i < board.size(); ++i) {
            if (glyphs[i].answers_to(letter) != (board[i] && board[i]->answers_to(letter))) {
                return letter;
            }
        }
    }
    return std::nullopt;
}

void ReverseRound::go_to(Position position) {
    Advice advice = position.lives_left > 0 ? advisor_.advise(position) : Advice{};
    turns_.push_back({std::move(position), std::move(advice)});
}

} // namespace hangman::solver
