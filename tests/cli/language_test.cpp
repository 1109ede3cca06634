#include "cli/helpers.hpp"
#include "support/session.hpp"

using namespace hangman::test;

namespace {

const Words languages{"de", "es", "fr", "pt", "uk"};

/// Returns the first line of a game under these variables.
std::string greeting(const std::map<std::string, std::string>& variables, Words options = {}) {
    Player player("cat");
    player.environment.erase("LANG");
    player.environment.insert(variables.begin(), variables.end());
    options.insert(options.begin(), "play");
    return lines_of(player.out(options)).front();
}

} // namespace

TEST_CASE("the language comes from the flag, else from gettext's variables") {
    const std::string english = greeting({});
    const std::string german = greeting({}, {"--lang", "de"});
    const std::string portuguese = greeting({}, {"--lang", "pt-BR"});
    check_has(english, {"6 lives"});
    check_has(german, {"6 Leben"});
    check_has(portuguese, {"6 vidas"});
    CHECK(greeting({{"LANG", "de_AT.UTF-8@euro"}}) == german);
    CHECK(greeting({{"LANG", "de_DE"}, {"LC_MESSAGES", "pt_PT"}}) == portuguese);
    CHECK(greeting({{"LC_ALL", "de_DE"}, {"LC_MESSAGES", "pt_PT"}}) == german);
    CHECK(greeting({{"LANG", "de_DE"}, {"LANGUAGE", "ja::pt_BR:de"}}) == portuguese);
    CHECK(greeting({{"LANG", "de_DE"}, {"LANGUAGE", "en_GB:de"}}) == english);
    CHECK(greeting({{"LC_ALL", "C"}, {"LANGUAGE", "de"}}) == english);
    CHECK(greeting({{"LANG", "ja_JP.UTF-8"}}) == english);
    CHECK(greeting({{"LANG", "de_DE"}}, {"--lang", "en"}) == english);
    for (const char* unknown : {"ja", "", "deutsch"}) {
        check_fails(Player("cat").run({"list", "--lang", unknown}), 2, "en, de, es, fr, pt, uk");
    }
}

TEST_CASE("yes, no, help and quit are understood in the language, unless they are the answer") {
    const Player player("gato");
    const std::string game =
        player.out({"play", "--lang", "es"}, "Ayuda\ngato\nSÍ\ngato\ny\ng\nsalir\n");
    check_has(game, {"/ayuda"});
    const auto rounds = player.history();
    REQUIRE(rounds.size() == 3);
    CHECK(rounds[0]["misses"] == 0);
    CHECK(rounds[2]["result"] == "abandoned");
    CHECK(rounds[2]["misses"] == 0);

    CHECK(Player("ayuda").turns({"--lang", "es"}, "ayuda\n")[1]["status"] == "won");
    CHECK(Player("aidé").turns({"--lang", "fr"}, "aide\n")[1]["status"] == "won");
    CHECK(Player("ayuda").turns({"--lang", "es"}, "/ayuda\n")[1]["status"] == "playing");
    CHECK(player.turns({}, "ayuda\n")[1]["misses"] == 1);
    CHECK(player.turns({"--lang", "es"}, "si\n")[1]["misses"] == 1);
    CHECK(player.turns({"--lang", "uk", "--reverse"}, "4\nні\n")[2]["misses"] == 1);
}

TEST_CASE("JSON, CSV, help and stored files are the same in every language") {
    const auto everything = [](const std::string& language) {
        Player player("cat | Purrs\n???\n");
        player.environment["LANGUAGE"] = language;
        player.out({"play", "--daily", "-w", "words"}, "?\nz\ncat\n");
        return player
            .shell("hangman play --json --seed 1 <<E\nz\ncat\nE\n"
                   "hangman stats --json; hangman stats --by player --csv; hangman check --json\n"
                   "hangman list --csv; hangman play --help; grep -o 'word.*marks[^,]*' "
                   "home/history.jsonl")
            .out;
    };
    const std::string english = everything("en");
    check_has(english, {"Player 1", "it has no letter", "[c][-][+]"});
    for (const std::string& language : languages) {
        CHECK(everything(language) == english);
    }
}

TEST_CASE("a daily result is shown again in the language of the day") {
    const Player player("cat");
    player.out({"play", "--daily", "-w", "words", "--lang", "de"}, "z\ncat\n");
    check_has(player.out({"play", "--daily", "-w", "words"}), {"won, 5 of 6 lives left", "[-][+]"});
    check_has(player.out({"play", "--daily", "-w", "words", "--lang", "de"}),
              {"Serie: 1", "[-][+]"});
}

TEST_CASE("errors and stats are in the language, with the system's own reasons") {
    const Player player("cat");
    player.out({"play"}, "cat\n");
    const Outcome failed = player.run({"play", "--lang", "de", "-w", "home/words.txt/x"});
    check_fails(failed, 1, "hangman: Fehler: ");
    CHECK_FALSE(contains(failed.err, "directory"));
    check_has(player.out({"stats", "--lang", "de"}), {"klassisch"});
    check_has(player.out({"stats", "--lang", "de", "--by", "player"}), {"Profil 1", "0,0"});
}

TEST_CASE("the menu saves a language and offers its list, and no pipe follows that") {
    const Player player("cat");
    {
        Session menu(player, {});
        menu.click("Language");
        menu.expect("Українська");
        check_has(menu.screen(), {"English", "Deutsch", "Español", "Français", "Português"});
        menu.type("3");
        menu.expect("es-palabras");
        menu.type("\r");
        menu.expect("Idioma");
        menu.type("0");
        CHECK(menu.wait_for_exit() == 0);
    }
    check_has(player.read("home/settings.ini"), {"language = es", "list = es-palabras"});
    Session game(player, {"play"});
    game.expect("Vidas");
    game.expect_board("_ _ _");
    Session stats(player, {"stats", "--player", "Nadie"});
    stats.expect("no existe");
    check_has(player.out({"play"}), {"Lives: 6 of 6"});
}

TEST_CASE("no label of the menus is cut short at 40x12, in any language") {
    for (const std::string& language : languages) {
        const Player player("## A\ncat");
        Session menu(player, {"--lang", language}, 40, 12);
        for (const char* key : {"4", "7", "8", "l"}) {
            menu.expect("> ");
            const std::string home = menu.screen();
            CHECK_MESSAGE(contains(home, " 0 "), home); // Every item is in sight.
            menu.type(key);
            menu.expect_change_from(home);
            const std::string page = menu.screen();
            CHECK_FALSE_MESSAGE(contains(home + page, "..."), home, page);
            menu.type("0");
            menu.expect_change_from(page);
        }
    }
}
