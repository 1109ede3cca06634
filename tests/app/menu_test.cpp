// The menu, through a frontend that answers from a script.
#include "hangman/app/lists.hpp"
#include "hangman/app/menu.hpp"
#include "hangman/log/log.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/players.hpp"
#include "hangman/profile/settings_file.hpp"
#include "hangman/text/join.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <deque>

using namespace hangman;
using test::contains;

namespace {

/// Each step is the start of an item's label, the answer to a question, or a guess. The step "<"
/// backs out, as all that comes after the last step does.
struct ScriptedPerson final : app::MenuFrontend {
    std::deque<std::string> steps;
    std::string said;
    std::vector<app::Menu> menus;
    std::vector<std::string> completions; ///< What Tab added to each answer that ended in one.
    std::vector<app::Stats> reports;

    std::optional<std::string> next() {
        if (steps.empty()) {
            return std::nullopt;
        }
        const std::string step = steps.front();
        steps.pop_front();
        return step == "<" ? std::nullopt : std::optional(step);
    }

    void say(const app::Message& message) override { said += message.text + '\n'; }
    void show(const app::Turn& /*turn*/) override {}
    void show_stats(const app::Stats& stats, const std::string& /*scope*/) override {
        reports.push_back(stats);
    }

    match::Action read_action(const match::Match& match) override {
        const auto line = next();
        return line ? match.parse(*line) : match::Leave{};
    }

    std::optional<std::string> ask(const app::TextQuestion& question) override {
        for (; !steps.empty() && steps.front().ends_with('\t'); steps.pop_front()) {
            completions.push_back(question.complete(steps[0].substr(0, steps[0].size() - 1)));
        }
        return next();
    }

    std::optional<std::size_t> choose(const app::Menu& menu) override {
        menus.push_back(menu);
        const auto label = next();
        const auto item = label ? menu.find(*label) : std::nullopt;
        REQUIRE_MESSAGE(item.has_value() == label.has_value(), *label, " is not in ", menu.title);
        return item;
    }

    std::optional<app::WordsRequest> show_words(const std::string& /*title*/,
                                                const words::WordList& /*list*/,
                                                app::WordsCursor& /*cursor*/) override {
        const auto kind = choose(app::WordsRequest::menu(""));
        return kind ? std::optional(app::WordsRequest{static_cast<app::WordsRequest::Kind>(*kind)})
                    : std::nullopt;
    }
};

struct Home : test::Sandbox {
    ScriptedPerson person;
    std::int32_t today = 20000;

    Home() {
        log::set_level(log::Level::quiet);
        write("words.txt", "cat | Purrs\n");
    }

    void use_menu(std::deque<std::string> steps) {
        person.steps = std::move(steps);
        app::Config config{store::WordStore(store::locate_in_home(path(), "words"))};
        config.rules.is_interactive = true;
        config.user_folder = path();
        const os::Clock clock = [this] {
            return os::LocalTime{game::date_of(game::Day{today}) + "T12:00:00+00:00", today};
        };
        app::run_menu(config, clock, person);
        CHECK(person.steps.empty());
    }

    /// Returns what the home menu last showed beside an item.
    [[nodiscard]] std::string detail_of(std::string_view label) const {
        const app::Menu& home = person.menus.back();
        return home.items.at(home.find(label).value()).detail;
    }

    [[nodiscard]] std::string modes_played() const {
        return text::join(profile::History(profile::Players(path()).first()).records(), " ",
                          &profile::Record::mode);
    }
};

} // namespace

TEST_CASE_FIXTURE(Home, "the home menu has eight items, and Language in its footer") {
    use_menu({});
    const app::Menu& home = person.menus.at(0);
    CHECK(text::join(home.items, "/", &app::MenuItem::label) ==
          "Play/Practice/Daily word/More games/List/Words/Results/Settings/L: Language");
    CHECK(home.rows() == 8);
}

TEST_CASE_FIXTURE(Home, "Practice says how many words of the list are due") {
    use_menu({"practice", "cat"});
    CHECK(detail_of("practice").empty());
    today += 7;
    use_menu({});
    CHECK(detail_of("practice") == "1 word due");
    write("words.txt", "dog\n");
    use_menu({});
    CHECK(detail_of("practice").empty());
}

TEST_CASE_FIXTURE(Home, "the saved difficulty hides no word from Practice") {
    use_menu({"practice", "cat"});
    write("words.txt", "cat\nelephantine\n");
    write("settings.ini", "difficulty = high\n");
    today += 7;
    use_menu({});
    REQUIRE(detail_of("practice") == "1 word due");
    use_menu({"practice", "", "cat"});
    use_menu({});
    CHECK(detail_of("practice").empty());
}

TEST_CASE("a name is found without its accents, unless another is spelled as typed") {
    const app::Menu menu{.items = {{"Emilia"}, {"Émile"}, {"Zoë"}, {"Zoe"}, {"Élan"}}};
    CHECK(menu.find("emile") == 1);
    CHECK(menu.find("zoe") == 3);
    CHECK(menu.find("é") == 1);
    CHECK(menu.find("el") == 4);
    CHECK(menu.find("x") == std::nullopt);
}

TEST_CASE_FIXTURE(Home, "a game under More games starts at once, and is not saved as the mode") {
    use_menu({"more", "evil", "cat", "n", "play", "cat", "n"});
    CHECK(modes_played() == "evil classic");
    CHECK_FALSE(exists(path() / "settings.ini"));
}

TEST_CASE_FIXTURE(Home, "Play starts the mode that Settings has, and names it") {
    use_menu({"settings", "mode", "evil", "<", "play", "cat", "n"});
    CHECK(modes_played() == "evil");
    CHECK(detail_of("play") == "evil");
}

TEST_CASE_FIXTURE(Home, "a difficulty does not stand in the way of a mode that deals no words") {
    use_menu({"settings", "difficulty", "high", "<", "list", "animals", "daily", "z", "<"});
    CHECK(contains(person.said, "Today's word"));
}

TEST_CASE_FIXTURE(Home, "a switch turns over with no page of its own") {
    use_menu({"settings", "animation", "strict"});
    CHECK(read("settings.ini") == "version = 1\nanimation = off\nstrict_accents = on\n");
}

TEST_CASE_FIXTURE(Home, "a setting stays with its player when the next step changes the player") {
    use_menu({"settings", "lives", "9", "players", "new", "Ana", "lives", "3"});
    CHECK(read("settings.ini") == "version = 1\nlives = 9\n");
}

TEST_CASE_FIXTURE(Home,
                  "Words adds until no word is given, and goes on after one that it refuses") {
    use_menu({"words", "add", "owl", "Hoots", "!!", "", "emu", "", ""});
    CHECK(read("words.txt") == "cat | Purrs\nowl | Hoots\nemu\n");
    CHECK(contains(person.said, "no letter"));
}

TEST_CASE_FIXTURE(Home, "an edit that changes nothing says nothing") {
    use_menu({"words", "edit", "cat", "cat", "Purrs"});
    CHECK(person.said.empty());
}

TEST_CASE_FIXTURE(Home, "removing a word that is not there names the nearest") {
    use_menu({"words", "remove", "cot"});
    CHECK(contains(person.said, "did you mean 'cat'"));
}

TEST_CASE_FIXTURE(Home, "a word of several sections is changed in the one that is chosen") {
    write("words.txt", "## A\ncat\n## B\ncat\n");
    use_menu({"words", "edit", "cat", "B", "cat", "Hunts", "remove", "cat", "A"});
    CHECK(read("words.txt") == "## A\n## B\ncat | Hunts\n");
}

TEST_CASE_FIXTURE(Home, "a section that has gone is no longer in play") {
    use_menu({"words", "new", "Birds", "owl", "", "", "<", "list", "section", "Birds"});
    CHECK(detail_of("list") == "words, Birds");
    use_menu({"words", "undo", "undo"});
    CHECK(detail_of("list") == "words");
    CHECK(contains(person.said, "no section 'Birds'"));
}

TEST_CASE_FIXTURE(Home, "a list is renamed, deleted and brought back") {
    write("birds.txt", "owl\n");
    use_menu({"list", "rename", "birds", "owls", "list", "delete", "owls", "list", "bring"});
    CHECK(read("owls.txt") == "owl\n");
    CHECK(detail_of("list") == "owls");
}

TEST_CASE_FIXTURE(Home, "a new list can't take the name of one that exists") {
    use_menu({"list", "new", "animals"});
    CHECK(contains(person.said, "already a list"));
}

TEST_CASE_FIXTURE(Home, "a file that can't be imported is an error before any other question") {
    write("cards.csv", "word,clue\nowl,Hoots\n");
    use_menu({"list", "import", "~/absent.csv", "'~/cards.csv'", "a new", "birds"});
    CHECK(person.said.starts_with("cannot read"));
    CHECK(read("birds.txt") == "owl | Hoots\n");
}

TEST_CASE_FIXTURE(Home, "Tab completes the path of a file to import") {
    write("week 1/café.csv", "");
    write("week 1/cafè.csv", "");
    use_menu({"list", "import", "~/we\t", "~/week 1/\t", "~/week 1/café\t", "~/nothing\t"});
    CHECK(text::join(person.completions, "|") == "ek 1/|caf|.csv|");
}

TEST_CASE_FIXTURE(Home, "Results are the player's own, but a table of players has everyone") {
    use_menu({"play", "cat", "n", "settings", "players", "new", "Ana", "<", "results", "by word",
              "by player"});
    CHECK(std::get<profile::Breakdown>(person.reports.at(0)).rows.empty());
    CHECK(std::get<profile::Breakdown>(person.reports.at(1)).rows.size() == 1);
}

TEST_CASE_FIXTURE(Home, "a list in an old encoding is asked about once, even if it is left so") {
    write("words.txt", "ku\xE6"
                       "a\n");
    use_menu({"play", "kuća", "leave", "kuća", "n", "words", "add", "čaj", "", ""});
    CHECK(modes_played() == "classic");
    CHECK(read("words.txt") == "ku\xE6"
                               "a\n\xE8"
                               "aj\n");
}

TEST_CASE_FIXTURE(Home, "the names for a game in turns are typed or picked") {
    use_menu({"more", "take", "start", "type", "Red, Blue", "start", "cat", "", "cat", "n"});
    CHECK(test::contains(person.said, "two to six"));
    use_menu({"player 1", "more", "take", "blue", "red", "start", "cat"});
    const profile::Players players(path());
    CHECK(profile::History(players.find("Blue").value()).records().size() == 2);
    CHECK(profile::History(players.find("Red").value()).records().size() == 1);
    CHECK(modes_played().empty());
}

TEST_CASE_FIXTURE(Home, "a class is added at once, and is given the list, section and mode") {
    write("term.txt", "## Week 1\nox\n## Week 2\nknee\n");
    use_menu({"settings", "players", "add many", "Ana, Ben, ana", "Cleo", "", "mode", "practice",
              "<", "list", "term", "list", "section", "week 2", "settings", "players", "set for"});
    CHECK(test::contains(person.said, "2 players added, 1 already there."));
    use_menu({"cleo"});
    CHECK(detail_of("list") == "term, Week 2");
    CHECK(detail_of("play") == "practice");
}

TEST_CASE_FIXTURE(Home, "a register that has surnames first gives one player to a line") {
    use_menu({"settings", "players", "add many", "Lopez, Ana;;Lopez, Ben;Cleo", ""});
    CHECK(test::contains(person.said, "3 players added"));
    use_menu({"player 1", "settings", "players", "add many",
              "Diaz, Dan;Eva,;King, Max, Jr.;Li, Una;Oh, Vi", ""});
    CHECK(test::contains(person.said, "5 players added"));
    use_menu({"eva", "settings", "players", "add many", "Ek, Wim;Zoe", ""});
    CHECK(test::contains(person.said, "2 players added"));
    use_menu({"player 1", "settings", "players", "add many", "Fay, Gus, Hal;Ida", ""});
    CHECK(test::contains(person.said, "4 players added"));
}

TEST_CASE_FIXTURE(Home, "a pasted register keeps the numbers that tell its names apart") {
    use_menu({"settings", "players", "add many", "1\tAna\n2\tAna\n\u202Bרון\u202C\n", ""});
    const auto all = profile::Players(path()).all();
    CHECK(text::join(all, "|", &profile::Player::shown_name) == "Player 1|1 Ana|2 Ana|רון");
}

TEST_CASE_FIXTURE(Home, "with editing off, the others' menus have no edits and no class") {
    use_menu({"settings", "players", "add many", "Ana", "", "players", "others may"});
    const auto offers = [&](const char* player, std::deque<std::string> steps, const char* item) {
        steps.emplace_front(player);
        person.menus.clear();
        use_menu(steps);
        return person.menus.at(steps.size()).find(item).has_value();
    };
    CHECK_FALSE(offers("ana", {"list"}, "import"));
    CHECK_FALSE(offers("ana", {"settings", "players"}, "others may"));
    CHECK(offers("player 1", {"list"}, "import"));
    use_menu({"player 1", "settings", "players", "add many", "Ben", ""});
    CHECK_FALSE(offers("ben", {"list"}, "import"));
}

TEST_CASE_FIXTURE(Home, "a new player may not edit, however that is written for the others") {
    const profile::Players players(path());
    profile::SettingsFile(players.add("Ana").folder)
        .save({{"editing", "No # For now.\nediting = maybe"}});
    CHECK(profile::SettingsFile(players.add("Ben").folder).value_of("editing") == "off");
}

TEST_CASE_FIXTURE(Home, "a copy of the list replaces a file only if that is chosen") {
    write("copy.csv", "mine");
    use_menu({"list", "save", "~/copy.csv", "keep", "list", "save", "~/nowhere/copy.txt"});
    CHECK(read("copy.csv") == "mine");
    CHECK(test::contains(person.said, "there is no folder"));
    use_menu({"list", "save", "~/copy.csv", "replace", "list", "save", "~/copy.md"});
    CHECK(read("copy.csv") == "\uFEFFword,clue\ncat,Purrs\n");
    CHECK(read("copy.md") == "cat | Purrs\n");
}

TEST_CASE_FIXTURE(Home,
                  "results are saved under a name, collected from a folder, and saved as CSV") {
    std::filesystem::create_directory(path() / "in");
    write("in/notes.txt", "not results");
    for (const char* name : {"Ana", "Ben"}) {
        Home pupil;
        pupil.use_menu({"practice", "kat", "cat", "n", "results", "save my", name, path() / "in"});
    }
    use_menu({"results", "collect", "~/in", "collect", "~/in/Ana.json", "save as", "by player",
              "~/class.csv"});
    CHECK(test::contains(person.said, "0 new rounds"));
    CHECK(
        read("class.csv") ==
        "\uFEFFname,played,won,lost,mean_misses,missed\nAna,1,1,0,1.00,cat\nBen,1,1,0,1.00,cat\n");
}

TEST_CASE_FIXTURE(Home, "the coming week counts the words that are due on each day, by direction") {
    use_menu({"practice", "cat", "results", "the coming", "<", "settings", "direction", "<",
              "results", "the coming"});
    using Days = std::array<std::size_t, 7>;
    CHECK(std::get<app::ComingWeek>(person.reports.at(0)).due == Days{0, 0, 1});
    CHECK(std::get<app::ComingWeek>(person.reports.at(1)).due == Days{});
}

TEST_CASE_FIXTURE(Home, "the coming week follows the list that Results is narrowed to") {
    write("pets.txt", "dog\n");
    use_menu({"list", "pets", "practice", "dog", "list", "words", "results", "the coming", "list",
              "pets", "the coming"});
    using Days = std::array<std::size_t, 7>;
    CHECK(std::get<app::ComingWeek>(person.reports.at(0)).due == Days{});
    CHECK(std::get<app::ComingWeek>(person.reports.at(1)).list == "pets");
    CHECK(std::get<app::ComingWeek>(person.reports.at(1)).due == Days{0, 0, 1});
}

TEST_CASE_FIXTURE(Home, "the coming week counts the cards of a list that has no file in home") {
    write("pets.txt", "dog\n");
    use_menu({"list", "pets", "practice", "dog", "list", "words"});
    std::filesystem::remove(path() / "pets.txt");
    use_menu({"results", "list", "pets", "the coming"});
    CHECK(std::get<app::ComingWeek>(person.reports.at(0)).due ==
          std::array<std::size_t, 7>{0, 0, 1});
}

TEST_CASE_FIXTURE(Home, "Words moves a word, and asks from where if several sections have it") {
    write("words.txt", "## A\ncat\nowl | Hoots\n## B\ncat\n");
    use_menu({"words", "move", "owl", "B", "move", "cat", "A", "new", "C"});
    CHECK(read("words.txt") == "## A\n## B\ncat\nowl | Hoots\n\n## C\ncat\n");
}

TEST_CASE_FIXTURE(Home, "Words sorts one section or all, and deletes one") {
    write("words.txt", "## A\nb\na\n## B\nd\nc\n## C\ne\n");
    use_menu({"words", "sort", "B", "delete", "C"});
    CHECK(read("words.txt") == "## A\nb\na\n## B\nc\nd\n");
    use_menu({"words", "sort", "every"});
    CHECK(read("words.txt") == "## A\na\nb\n## B\nc\nd\n");
}

TEST_CASE_FIXTURE(Home, "the section in play stays in play through its rename and the undo") {
    write("words.txt", "## A\ncat\n## B\nowl\n");
    use_menu({"list", "section", "B", "words", "rename", "B", "Birds"});
    CHECK(contains(detail_of("list"), "Birds"));
    use_menu({"words", "undo", "undo"});
    CHECK(detail_of("list").ends_with("B"));
    CHECK_FALSE(contains(person.said, "has no section"));
}

TEST_CASE_FIXTURE(Home, "Words takes pasted lines that have a bar before their clues") {
    write("words.txt", "cat\n");
    use_menu({"words", "add", "cod\neel | long\nray\tflat"});
    CHECK(read("words.txt") == "cat\ncod\neel | long\nray | flat\n");
    use_menu({"words", "add", "\towl\thoots | hunts\n"});
    CHECK(read("words.txt").ends_with("flat\nowl | hoots | hunts\n"));
}

TEST_CASE_FIXTURE(Home, "the signs that show a paste's lines and cells are text when typed") {
    use_menu({"words", "add", "pilcrow | the sign ¶, and not ¦"});
    CHECK(read("words.txt") == "cat | Purrs\npilcrow | the sign ¶, and not ¦\n");
}

TEST_CASE_FIXTURE(Home, "rows that are pasted from a sheet are read as an import reads them") {
    use_menu(
        {"words", "add",
         "No.\tWord\tClue\n1\tbank\tby a river\n2\teel\t\"long\nand thin\"\n3\tbank\tkeeps money"});
    CHECK(read("words.txt") ==
          "cat | Purrs\nbank | by a river; keeps money\neel | long and thin\n");
}

TEST_CASE_FIXTURE(Home, "a paste keeps the list's clues, and one typed word replaces its own") {
    use_menu({"words", "add", "cat | Hunts\neel | long"});
    CHECK(read("words.txt") == "cat | Purrs\neel | long\n");
    CHECK(contains(person.said, "1 clue differs"));
    use_menu({"words", "add", "cat", "Hunts"});
    CHECK(read("words.txt") == "cat | Hunts\neel | long\n");
}

TEST_CASE_FIXTURE(Home, "Undo asks before each edit that is older than the visit to Words") {
    use_menu({"words", "undo"});
    CHECK_FALSE(contains(person.said, "no redo"));
    use_menu({"words", "add", "cod", "", "eel", ""});
    use_menu({"words", "add", "ray", "", "", "undo", "undo", "keep"});
    CHECK(read("words.txt") == "cat | Purrs\ncod\neel\n");
    use_menu({"words", "undo", "undo", "undo", "keep"});
    CHECK(read("words.txt") == "cat | Purrs\ncod\n");
}

TEST_CASE_FIXTURE(Home, "the coming week follows the section that Results is narrowed to") {
    write("words.txt", "## A\ncat | Purrs\n## B\nowl\n");
    use_menu({"list", "section", "A", "practice", "cat", "list", "section", "B"});
    use_menu({"results", "the coming", "section", "A", "the coming"});
    using Days = std::array<std::size_t, 7>;
    CHECK(std::get<app::ComingWeek>(person.reports.at(0)).due == Days{});
    CHECK(std::get<app::ComingWeek>(person.reports.at(1)).due == Days{0, 0, 1});
}

TEST_CASE_FIXTURE(Home, "practised words are not offered under a filter that they would ignore") {
    use_menu({"results", "save as"});
    const auto offers_words = [&] {
        return person.menus.at(person.menus.size() - 3).find("practised").has_value();
    };
    CHECK(offers_words());
    use_menu({"results", "since", "today", "save as"});
    CHECK_FALSE(offers_words());
}

TEST_CASE_FIXTURE(Home, "a saved list that is gone is kept until any list is chosen") {
    write("settings.ini", "list = gone\n");
    const profile::SettingsFile file(path());
    use_menu({"list", "<", "words"});
    CHECK(file.value_of("list") == "gone");
    use_menu({"list", "words"});
    CHECK(file.value_of("list").empty());
}

TEST_CASE_FIXTURE(Home, "the saved section of a list that is gone narrows no other list") {
    write("words.txt", "## A\ncat\n## B\ndog\n");
    write("settings.ini", "list = gone\nsection = A\n");
    use_menu({});
    CHECK(detail_of("list") == "words");
}

TEST_CASE_FIXTURE(Home, "a list that is gone costs the list on a later line no section") {
    write("term.txt", "## A\ncat\n## B\ndog\n");
    write("settings.ini", "list = gone\nlist = term\nsection = A\n");
    use_menu({});
    CHECK(contains(detail_of("list"), "A"));
}

TEST_CASE_FIXTURE(Home, "a saved list is found and renamed, however it is written") {
    for (const std::string name : {"Term", "term.txt", "\"term\""}) {
        write("term.txt", "cat\n");
        write("settings.ini", "list = " + name + '\n');
        use_menu({});
        CHECK(detail_of("list") == "term");
        const store::Location list = store::Location{.home = path()}.sibling("term");
        app::rename_list(list, list.sibling("autumn"), [](const std::string&) {});
        CHECK(profile::SettingsFile(path()).value_of("list") == "autumn");
        remove(path() / "autumn.txt");
    }
}

TEST_CASE_FIXTURE(Home, "a list that was never chosen is not chosen for the others") {
    const profile::SettingsFile file(profile::Players(path()).add("Ana").folder);
    file.save({{"list", "french"}});
    use_menu({"player 1", "settings", "players", "set for"});
    CHECK(file.value_of("list").empty());
}
