#include "hangman/messages/game.hpp"
#include "hangman/messages/locale.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/ui/stats_report.hpp"
#include "support/sandbox.hpp"
#include "ui/helpers.hpp"
#include "ui/screen/game_layout.hpp"

#include <doctest/doctest.h>

using namespace hangman;

namespace {

struct InLanguage {
    explicit InLanguage(std::string_view code) { set_language(*messages::find_language(code)); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage() { set_language(messages::english()); }
};

} // namespace

TEST_CASE("each language has its own plural forms and numbers") {
    const auto lives = [](std::string_view code, int count) {
        const InLanguage language(code);
        return messages::spoken_lives(count);
    };
    CHECK(lives("en", 0) == "0 lives.");
    CHECK(lives("fr", 0) == "0 vie.");
    CHECK(lives("es", 0) == "0 vidas.");
    CHECK(lives("de", 12'000) == "12.000 Leben.");
    CHECK(lives("uk", 21) == "21 життя.");
    CHECK(lives("uk", 11) == "11 життів.");
    const InLanguage ukrainian("uk");
    CHECK(messages::entries(1) == "1 запис");
    CHECK(messages::entries(1002) == "1\u00A0002 записи");
    CHECK(messages::with_one_decimal(2.5) == "2,5");
    CHECK(messages::Text("Not in any {file}")({{"file", "catalog"}}) == "Not in any catalog");
    CHECK(messages::Text()().empty());
}

TEST_CASE("each text that tells how to quit has a word that does, in each language") {
    for (const messages::Language& language : messages::languages()) {
        const InLanguage in_use(language.code);
        const std::string words = messages::typed_quit();
        for (const messages::Text text : {messages::how_to_type, messages::how_to_type_spoken,
                                          messages::help_keywords, messages::reverse_help}) {
            CHECK_MESSAGE(test::contains(text(), words.substr(0, words.find(','))), text());
        }
    }
}

TEST_CASE("at 40x12 each language has the tiles, the letters, and a whole title for every mode") {
    for (const messages::Language& language : messages::languages()) {
        const InLanguage in_use(language.code);
        for (const app::Mode& mode : app::modes()) {
            app::Turn turn{ui::view_for("cats", "cz")};
            turn.view.score = 100;
            turn.title =
                mode.title({{"list", "words"}, {"date", "2026-12-25"}, {"round", 9}, {"left", 9}});
            ui::GameDisplay display{ui::themes()[0], {.has_symbols = true}};
            const std::string screen = ui::text_of(
                game_frame({40, 12}, turn, {messages::press_a_letter(), {}, {}, true}, display)
                    .rows);
            INFO(screen);
            CHECK_FALSE(test::contains(screen, "..."));
            CHECK(test::count_of(screen, "│ _ │") == 3);
            CHECK(test::contains(screen, "-Z-"));
        }
    }
}

TEST_CASE("at 40 columns a report's figures stay under their headings, in each language") {
    const profile::Breakdown words{profile::Grouping::word,
                                   {{{1, 1}, "Siebenmeilenstiefel", 7}, {{2, 0}, "Ei", 3}}};
    for (const messages::Language& language : messages::languages()) {
        const InLanguage in_use(language.code);
        const ui::Lines table = ui::draw_report({ui::stats_report(words).front()}, {.columns = 40});
        INFO(ui::text_of(table));
        REQUIRE(table.size() == 5); // The title, the headings, and one name above its figures.
        CHECK(table[1].width() <= 40);
        CHECK(table[3].width() == table[1].width());
        CHECK(table[4].width() == table[1].width());
    }
}
