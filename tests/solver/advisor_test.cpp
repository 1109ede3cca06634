#include "hangman/solver/advisor.hpp"
#include "lists.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hangman;
using test::Language;

namespace {

solver::Advice advice_on(const Language& language, const solver::Position& position) {
    return solver::Advisor(language.list, language.alphabet).advise(position);
}

std::string fitting(const Language& language, const solver::Position& position) {
    std::string words;
    for (const words::Index entry : advice_on(language, position).candidates) {
        words += std::string(language.list.word(entry)) + ';';
    }
    return words;
}

std::string fitting(const Language& language, std::string_view pattern,
                    std::string_view wrong = "") {
    return fitting(language, language.position(pattern, wrong));
}

/// Plays as the reverse game does: the advisor is told only where each of its letters falls.
bool finds_by_places(const Language& language, std::string_view secret) {
    const auto answer = language.alphabet.split(secret);
    solver::Advisor advisor(language.list, language.alphabet);
    solver::Position position;
    position.board.resize(answer.size());
    while (const auto letter = advisor.advise(position).best) {
        REQUIRE(std::ranges::count(position.tried, *letter) == 0);
        position.tried.push_back(*letter);
        for (std::size_t at = 0; at < answer.size(); ++at) {
            if (answer[at].answers_to(*letter)) {
                position.board[at] = language.guess(letter->text).cells.front();
            }
        }
    }
    return position.hidden_cells() == 0;
}

} // namespace

TEST_CASE("an entry fits if no hidden cell holds a letter that was tried") {
    const Language language("cats\ncuts\ncite\ncott\nCute\ncat\nc-ts\n");
    CHECK(fitting(language, "c_t_") == "cats;cuts;cite;Cute;");
    CHECK(fitting(language, "C_T_", "ei") == "cats;cuts;");
}

TEST_CASE("advice gives each letter's share of the entries that fit") {
    const Language language("cats\ncuts\ncots\ncute\n");
    const auto advice = advice_on(language, language.position("c_t_"));
    REQUIRE(advice.chances.size() == 5);
    CHECK(advice.chances[0].letter.text == "s");
    CHECK(advice.chances[0].chance == 0.75);
    CHECK(advice.chances[1].letter.text == "u");
    CHECK(advice.chances[1].chance == 0.5);
    CHECK(advice.best == text::Letter{"s"});
}

TEST_CASE("on the last life, the letter that tells most can beat the likeliest") {
    // Each a comes with a toss-up; the place of b gives the word away.
    const Language language("aax\naay\naaz\naaw\nbcd\ncbd\ncdb\n");
    const auto advice = advice_on(language, language.position("___", "", 1));
    CHECK(advice.chances.front().letter.text == "a");
    CHECK(advice.best == text::Letter{"b"});
}

TEST_CASE("a typed pattern matches as guesses do") {
    const std::string file = "café\ncafe\nl’eau\nice  cream\nR2-D2\naño\nano\n";
    CHECK(fitting(Language(file), "c__e") == "café;cafe;");
    CHECK(fitting(Language(file), "_'___") == "l’eau;");
    CHECK(fitting(Language(file), "_ce cre__") == "ice  cream;");
    CHECK(fitting(Language(file), "_2-_2") == "R2-D2;");
    CHECK(fitting(Language(file), "a_o", "n").empty());
    CHECK(fitting(Language("# letters: ñ\n" + file), "a_o", "n") == "año;");
    CHECK(fitting(Language(file, text::Accents::strict), "c__e") == "cafe;");
    CHECK(fitting(Language("σοφός\nσοφία\n"), "Σ___σ") == "σοφός;");
    CHECK(fitting(Language("ёж\nуж\nёжик\n"), "_ж", "е") == "уж;");
    CHECK(fitting(Language("முக\nகல\n"), "ம_") == "முக;");
    CHECK(fitting(Language("முக\nகல\n"), "__", "ம") == "கல;");
}

TEST_CASE("a real board also tells accents, digits and scripts") {
    const Language language("café\ncafe\nbébé\nsal1\nκαφέ\n");
    game::Round round = language.round(0);
    CHECK(fitting(language, solver::position_of(round)) == "café;cafe;bébé;");
    round.guess(language.guess("e"));
    CHECK(fitting(language, solver::position_of(round)) == "café;");
}

TEST_CASE("when nothing fits, advice follows the list's spelling") {
    const Language language("singing\nringing\nwalking\ntalking\nquick\nquiet\nquota\n");
    const auto ending = advice_on(language, language.position("jumpin_"));
    CHECK(ending.candidates.empty());
    CHECK(ending.best == text::Letter{"g"});
    CHECK(ending.chances.front().chance > 0.5);
    CHECK(advice_on(language, language.position("q_ip")).best == text::Letter{"u"});
    CHECK(advice_on(language, language.position("jumpin_", "g")).best != text::Letter{"g"});
}

TEST_CASE("the chances for one blank add up to 1, however long the word") {
    const Language language("cat\ndog\n");
    double total = 0;
    for (const auto& letter :
         advice_on(language, language.position(std::string(199, 'z') + '_')).chances) {
        total += letter.chance;
    }
    CHECK(total == doctest::Approx(1));
}

TEST_CASE("the advisor goes on to find a word whose letters are not in the list") {
    CHECK(finds_by_places(Language("cat\ndog\n"), "zebra"));
    CHECK(finds_by_places(Language("cat\ndog\n"), "cot"));
    CHECK(finds_by_places(Language("# letters: ñ\ngato\n"), "ñandú"));
    CHECK(finds_by_places(Language("γάτα\n"), "ψυχή"));
    CHECK(finds_by_places(Language("кот\n"), "ёжик"));
    CHECK(finds_by_places(Language("முக\n"), "கடல்"));
    CHECK_FALSE(finds_by_places(Language("cat\n"), "кот"));
}
