#include "hangman/profile/practice_file.hpp"

#include "hangman/text/lines.hpp"

#include <fmt/format.h>

#include <array>

namespace hangman::profile {
namespace {

constexpr std::string_view practice_header = "hangman practice 1";

struct WordCard {
    std::string_view word;
    game::Card card;
};

std::optional<WordCard> parse_card(std::string_view line) {
    std::array<std::string_view, 4> cells;
    for (std::string_view& cell : cells) {
        cell = line.substr(0, line.find('\t'));
        line.remove_prefix(std::min(cell.size() + 1, line.size()));
    }
    const auto [box, due, first_seen, lost] = cells;
    const auto due_day = game::parse_date(due);
    const auto first_day = game::parse_date(first_seen);
    const auto number = static_cast<std::size_t>(box.size() == 1 ? box.front() - '0' : -1);
    if (number >= game::box_days.size() || !due_day || !first_day ||
        (lost != "lost" && lost != "-") || line.empty()) {
        return std::nullopt;
    }
    return WordCard{line, {number, *due_day, *first_day, lost == "lost"}};
}

std::string card_line(std::string_view word, const game::Card& card) {
    return fmt::format("{}\t{}\t{}\t{}\t{}\n", card.box, game::date_of(card.due),
                       game::date_of(card.first_seen), card.was_lost ? "lost" : "-", word);
}

/// These two take a sound file.
game::Cards cards_in(std::string_view file) {
    game::Cards cards;
    while (!file.empty()) {
        if (const auto line = parse_card(text::take_line(file))) {
            cards[text::fingerprint(line->word)] = line->card;
        }
    }
    return cards;
}

void put_card(std::string& file, std::string_view word, const game::Card& card) {
    const text::Fingerprint wanted = text::fingerprint(word);
    std::string changed(practice_header);
    changed += '\n';
    for (std::string_view rest = file; !rest.empty();) {
        const std::string_view line = text::take_line(rest);
        if (const auto other = parse_card(line);
            other && text::fingerprint(other->word) != wanted) {
            changed.append(line) += '\n';
        }
    }
    file = changed + card_line(word, card);
}

std::optional<game::Card> card_in(std::string_view file, std::string_view word) {
    const game::Cards cards = cards_in(file);
    const auto found = cards.find(text::fingerprint(word));
    return found == cards.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::optional<std::string> salvage_practice(const std::string& bytes) {
    std::string_view rest = bytes;
    if (text::take_line(rest) != practice_header) {
        return "";
    }
    std::string kept = std::string(practice_header) + '\n';
    bool is_sound = true;
    while (!rest.empty()) {
        if (const std::string_view line = text::take_line(rest); parse_card(line)) {
            kept.append(line) += '\n';
        } else {
            is_sound = is_sound && line.empty();
        }
    }
    return is_sound ? std::nullopt : std::optional(kept);
}

PracticeFile::PracticeFile(os::Path path) : file_(std::move(path), salvage_practice) {}

game::Cards PracticeFile::load() const {
    return cards_in(file_.read());
}

void PracticeFile::grade(const std::string& word, game::Grade grade, game::Day today) const {
    file_.try_to_change([&](std::string& file) {
        put_card(file, word, game::card_after(card_in(file, word), grade, today));
    });
}

void PracticeFile::copy_card(const std::string& from, const std::string& to) const {
    if (card_in(file_.read(), from)) {
        file_.try_to_change([&](std::string& file) {
            if (const auto card = card_in(file, from)) {
                put_card(file, to, *card);
            }
        });
    }
}

} // namespace hangman::profile
