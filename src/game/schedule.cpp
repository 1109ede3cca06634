#include "hangman/game/schedule.hpp"

#include "hangman/game/answer.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <cmath>

namespace hangman::game {
namespace {

/// The formulas below number these as the model's authors do.
constexpr std::array w{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                       0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                       1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

/// `rating` is 1 for again, 2 for hard and 3 for good. The model's 4, for easy, is never given.
double first_difficulty(double rating) {
    return w[4] - std::exp(w[5] * (rating - 1)) + 1;
}

double stability_after(const Card& card, Grade grade, double rating, Day today) {
    const double s = card.stability;
    const double d = card.difficulty;
    const double forgotten = 1 - card.recall_chance(today);
    if (today <= card.last_seen) {
        const double growth = std::exp(w[17] * (rating - 3 + w[18])) * std::pow(s, -w[19]);
        return s * (grade == Grade::good ? std::max(growth, 1.0) : growth);
    }
    if (grade == Grade::again) {
        return std::min(w[11] * std::pow(d, -w[12]) * (std::pow(s + 1, w[13]) - 1) *
                            std::exp(w[14] * forgotten),
                        s / std::exp(w[17] * w[18]));
    }
    return s * (1 + std::exp(w[8]) * (11 - d) * std::pow(s, -w[9]) * std::expm1(w[10] * forgotten) *
                        (grade == Grade::hard ? w[15] : 1));
}

} // namespace

Grade grade_of(std::string_view typed, std::string_view entry, const text::Alphabet& alphabet) {
    if (typed == entry) {
        return Grade::good;
    }
    if (!is_answer(typed, entry, alphabet)) {
        return Grade::again;
    }
    // Textbooks add vowel marks to Hebrew and Arabic, whose usual spelling has none.
    const auto is_vowel_mark = [](char32_t c) {
        return text::is_mark(c) && ((c >= U'\u0591' && c <= U'\u05C7') ||
                                    (c >= U'\u064B' && c <= U'\u0652') || c == U'\u0670');
    };
    const text::Alphabet strict = alphabet.strictly();
    return is_answer(typed, entry, strict) ||
                   is_answer(typed, text::without(entry, is_vowel_mark), strict)
               ? Grade::good
               : Grade::hard;
}

std::optional<Attempt> first_attempt(const Round& round) {
    const Puzzle& puzzle = round.puzzle();
    for (const auto& [kind, guess] : round.moves()) {
        if (kind == Move::Kind::hint) {
            return Attempt{};
        }
        // A letter that only a note has is kept as a move, but it is free.
        if (kind == Move::Kind::wrong || guess.is_sequence() ||
            puzzle.has(guess.cells.front().key)) {
            return Attempt{grade_of(guess.typed(), puzzle.entry().word, puzzle.alphabet()),
                           guess.is_sequence() ? guess.text : ""};
        }
    }
    return std::nullopt;
}

Day practice_day(Day date, std::string_view instant) {
    return instant.size() > date_size && instant.substr(date_size) < "T04" ? date - 1 : date;
}

Day Card::due() const {
    return last_seen +
           (grade == Grade::again ? 0 : std::max(static_cast<int>(std::lround(stability)), 1));
}

double Card::recall_chance(Day today) const {
    static const double factor = std::pow(0.9, -1 / w[20]) - 1;
    const int days = std::max(static_cast<int>(today) - static_cast<int>(last_seen), 0);
    return std::pow(1 + factor * days / stability, -w[20]);
}

text::Fingerprint card_key(std::string_view answer, Side side) {
    const auto key = static_cast<std::uint64_t>(text::fingerprint(answer));
    return text::Fingerprint{side == Side::clue ? ~key : key};
}

Card card_after(const std::optional<Card>& before, Grade grade, Day today) {
    const double rating = static_cast<int>(grade) + 1;
    if (!before) {
        return {w[static_cast<std::size_t>(grade)], first_difficulty(rating), grade, today, today};
    }
    const double moved = before->difficulty - w[6] * (rating - 3) * (10 - before->difficulty) / 9;
    return {std::clamp(stability_after(*before, grade, rating, today), 0.001, 36'500.0),
            std::clamp(w[7] * first_difficulty(4) + (1 - w[7]) * moved, 1.0, 10.0), grade, today,
            before->first_seen};
}

} // namespace hangman::game
