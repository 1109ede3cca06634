#include "hangman/game/answer.hpp"
#include "hangman/game/round.hpp"
#include "hangman/game/schedule.hpp"
#include "hangman/words/alternatives.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using namespace hangman::game;

namespace {

Verdict type(Round& round, std::string_view line) {
    return round.guess(parse_guesses(line, round.puzzle()).at(0));
}

bool wins(const std::string& entry, std::string_view line) {
    Round round({{entry}, {}}, 6);
    type(round, line);
    return round.status() == Status::won;
}

} // namespace

TEST_CASE("a typed answer may have each note or not") {
    for (const char* line : {"color", "colour", "to color", "(to) colo(u)r", "To colour, v."}) {
        CHECK_MESSAGE(wins("(to) colo(u)r (v.)", line), line);
    }
    CHECK(wins("斡旋（あっせん）", "斡旋"));
    CHECK(wins("斡旋（あっせん）", "斡旋（あっせん）"));
    CHECK(wins("look after <sb>", "look after"));
    CHECK(wins("对[對]", "对"));
    CHECK(wins("donner [qch]", "donner qch"));
    CHECK_FALSE(wins("(to) swim", "to"));
}

TEST_CASE("typing one alternative whole wins") {
    CHECK(wins("couch/sofa", "sofa"));
    CHECK(wins("couch/sofa", "sofa/couch"));
    CHECK(wins("couch/sofa (n.)", "couch"));
    CHECK(wins("big; large", "big"));
    CHECK(wins("(to) go on / (to) continue", "to go on"));
    CHECK_FALSE(wins("couch/sofa", "sof"));
}

TEST_CASE("a comma, a sign in a note, or a slash within a word makes no alternative") {
    CHECK_FALSE(wins("AC/DC", "ac"));
    CHECK_FALSE(wins("24/7", "24"));
    CHECK_FALSE(wins("Lehrer/innen", "Lehrer"));
    CHECK_FALSE(wins("der/die Angestellte", "der"));
    CHECK_FALSE(wins("big, large", "big"));
    CHECK_FALSE(wins("go (went; gone) out", "go"));
}

TEST_CASE("a synonym costs nothing, and the answer is no synonym") {
    const words::WordList list("begin | anfangen\n(to) start | Anfangen\nstop | aufhören");
    Round round({list.entry(0), {}}, 6, CluePolicy::from_start, &list);
    CHECK(type(round, "start") == Verdict::synonym);
    CHECK(round.moves().empty());
    CHECK(type(round, "stop") == Verdict::wrong);
    CHECK(type(round, "begin") == Verdict::right);
}

TEST_CASE("hiragana, katakana and half-width katakana are the same letters") {
    CHECK(wins("ゲーム", "げーむ"));
    CHECK(wins("ゲーム", "ｹﾞｰﾑ"));
    CHECK(wins("消しゴム", "消シごむ"));
    CHECK_FALSE(wins("ゲーム", "けーむ"));
}

TEST_CASE("a difference is what lies between the start and the end that two spellings share") {
    CHECK(difference_of("freind", "Friend", {}) == Difference{"Fr", "ei", "ie", "nd"});
    CHECK(difference_of("table", "la table (f.)", {}) == Difference{"", "", "la ", "table"});
    CHECK(difference_of("arbol", "árbol", {}) == Difference{"", "a", "á", "rbol"});
    CHECK(difference_of("soffa", "couch/sofa", {}) == Difference{"sof", "f", "", "a"});
}

TEST_CASE("whatever its brackets and slashes, an entry and each alternative is a good answer") {
    test::RandomText random(23);
    std::size_t with_alternatives = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        std::string entry = "ox";
        for (std::size_t left = random.below(5); left > 0; --left) {
            entry += random.pick({"(", ")", " (", ") ", "（", "）", "<", ">", "/", " / ", ";"}) +
                     random.word();
        }
        CAPTURE(entry);
        std::vector<std::string_view> answers = words::alternatives_in(entry);
        with_alternatives += answers.size() > 1 ? 1U : 0U;
        answers.emplace_back(entry);
        for (const std::string_view answer : answers) {
            REQUIRE(grade_of(answer, entry, {}) == Grade::good);
        }
        REQUIRE(wins(entry, entry));
    }
    CHECK(with_alternatives > 100);
}

TEST_CASE("a right answer is good however a textbook writes its entry") {
    for (const auto& [entry, line] : std::vector<std::pair<std::string, std::string>>{
             {"die Theke, -n", "die Theke"},
             {"der Mann, ¨-er (m.)", "der Mann"},
             {"amigo/a", "amigo"},
             {"amigo/a", "amiga"},
             {"profesor/a", "profesora"},
             {"bueno, -a", "buena"},
             {"bueno/-a", "buena"},
             {"heureux, -euse", "heureuse"},
             {"heureux, -se", "heureuse"},
             {"heureux/euse", "heureuse"},
             {"acteur, -trice", "actrice"},
             {"actif/ve", "active"},
             {"actif/ve", "actif"},
             {"heureux/euse", "heureux"},
             {"jefe/a", "jefa"},
             {"italien, -ienne", "italienne"},
             {"premier, -ière", "première"},
             {"neuf, -ve", "neuve"},
             {"jaloux, -ouse", "jalouse"},
             {"blanc, -che", "blanche"},
             {"muet, -ette", "muette"},
             {"gato/gata", "gata"},
             {"bonus, -a, -um", "bona"},
             {"dobry, -a, -e", "dobra"},
             {"новый, -ая, -ое", "новая"},
             {"новий, -а", "нова"},
             {"καλός, -ή, -ό", "καλή"},
             {"der/die Deutsche, -n", "der/die Deutsche"},
             {"francés, -esa", "francesa"},
             {"inglés/a", "inglesa"},
             {"look after (sb/sth)", "look after sb"},
             {"(high / low) tide", "high tide"},
             {"몇 번", "몇 번"},
             {"a.m.", "a m"},
             {"８月", "8月"},
             {"молоко\u0301", "молоко"},
             {"молоко", "молоко\u0301"},
             {"H₂O", "H2O"}}) {
        Round round({{entry}, {}}, 6);
        type(round, line);
        CHECK_MESSAGE(round.status() == Status::won, entry);
        CHECK_MESSAGE(first_attempt(round).value().grade == Grade::good, entry);
    }
}

TEST_CASE("an ending alone, or a part before a comma, is no answer") {
    CHECK_FALSE(is_answer("n", "die Theke, -n", {}));
    CHECK_FALSE(is_answer("amig", "amigo/a", {}));
    CHECK_FALSE(is_answer("n", "n/a", {}));
    CHECK_FALSE(is_answer("der Tarive", "der Tarif, -e", {}));
    CHECK_FALSE(is_answer("euse", "heureux/euse", {}));
    CHECK_FALSE(is_answer("bone", "bon, -ne", {}));
    CHECK_FALSE(is_answer("Lehrer", "Lehrer/innen", {}));
    CHECK_FALSE(is_answer("estar harto", "estar harto/-a de algo", {}));
    CHECK_FALSE(is_answer("ready", "ready, steady, go", {}));
    CHECK_FALSE(is_answer("H3O", "H₂O", {}));
}

TEST_CASE("a note that was typed is not pointed out as the slip") {
    CHECK(difference_of("to swin", "(to) swim", {}) == Difference{"to swi", "n", "m", ""});
}

TEST_CASE("a clue that is nothing but the answer counts as none") {
    Round round({{"das Auto", "auto"}, {}}, 6, CluePolicy::on_request);
    CHECK(round.hint() == Hint::letter);
    CHECK_FALSE(Round({{"das Auto", "auto"}, {}}, 6, CluePolicy::from_start).clue());
}

TEST_CASE("a raised digit need not be typed, however the letters are spelled") {
    Round round({{"cœur¹"}, {}}, 6);
    type(round, "coeur");
    CHECK(first_attempt(round).value().grade == Grade::hard);
}

TEST_CASE("the usual spelling of Arabic and Hebrew, with no vowel marks, is exact") {
    CHECK(grade_of("كتاب", "كِتَاب", {}) == Grade::good);
    CHECK(grade_of("שלום", "שָׁלוֹם", {}) == Grade::good);
    CHECK(grade_of("كُتَاب", "كِتَاب", {}) == Grade::hard);
    CHECK(grade_of("احمد", "أَحْمَد", {}) == Grade::hard);
}
