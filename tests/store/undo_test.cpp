#include "hangman/log/log.hpp"
#include "hangman/store/word_store.hpp"
#include "store/undo_log.hpp"
#include "support/random_text.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

using namespace hangman;
namespace fs = std::filesystem;

namespace {

struct Undoable {
    test::Sandbox home;
    store::WordStore store{store::locate_in_home(home.path(), "list"), std::nullopt};

    Undoable() { log::set_level(log::Level::quiet); }
    [[nodiscard]] std::string bytes() const { return home.read("list.txt"); }
    void add(const std::string& word) const { (void)store.add({{word}}, store::OldClue::fill); }
    [[nodiscard]] std::vector<fs::path> records() const {
        std::vector<fs::path> files;
        for (const auto& file : fs::recursive_directory_iterator(home.path() / "undo")) {
            if (file.is_regular_file() && file.path().filename() != ".lock") {
                files.push_back(file);
            }
        }
        return files;
    }
};

void make_random_edit(const store::WordStore& store, test::RandomText& random) try {
    const auto word = [&] {
        return random.pick({"cat", "CAT", "été", "sea lion", "C #", "owl", "字"});
    };
    const auto clue = [&] { return random.pick({"", "", "a | b", "ça # va"}); };
    const auto section = [&] { return random.pick({"", "One", "one", "Two", "New"}); };
    const auto scope = [&] { return random.below(2) == 0 ? store::Scope() : section(); };
    switch (random.below(11)) {
    case 0: (void)store.remove({{word()}}, scope()); break;
    case 1:
        (void)store.correct(
            {word(), word(), random.below(2) == 0 ? std::optional(clue()) : std::nullopt, scope()});
        break;
    case 2: (void)(random.below(4) == 0 && store.fix(store::Mending::all).backup); break;
    case 3: (void)store.move({{word()}}, section(), scope()); break;
    case 4: (void)store.sort(scope()); break;
    case 5: (void)store.rename_section(section(), section()); break;
    case 6: (void)store.delete_section(section()); break;
    case 7: (void)store.remove({{word()}, {word()}}, scope(), store::IfAbsent::pass_over); break;
    default:
        (void)store.add({{word(), clue(), section()}, {word(), clue(), section()}},
                        static_cast<store::OldClue>(random.below(3)));
    }
} catch (const Error& refusal) {
    log::debug(refusal.what());
}

/// A file that has been mended is UTF-8, whatever it was before.
store::WordStore store_for(const Undoable& list, const char* encoding) {
    return store::WordStore(list.store.location(),
                            text::is_utf8_text(list.bytes()) ? "UTF-8" : encoding);
}

} // namespace

TEST_CASE("any series of edits, undone, restores the bytes, in every encoding") {
    test::RandomText random(10);
    std::size_t edits = 0;
    for (const char* encoding :
         {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "WINDOWS-1252"}) {
        for (int trial = 0; trial < 12; ++trial) {
            std::string text =
                encoding[0] == 'U' && (encoding[4] != '8' || trial % 2 == 0) ? "\uFEFF" : "";
            text += "déjà\n";
            for (std::size_t left = random.below(9); left > 0; --left) {
                text += random.pick({"cat", "  Cat\tpet ", "été # note", "## One", "### two", "",
                                     "!!", "# owl", "owl | bird"});
                text += random.pick({"\n", "\r\n", "\r", left == 1 ? "" : "\n"});
            }
            CAPTURE(encoding);
            CAPTURE(text);
            const Undoable list;
            list.home.write("list.txt", text::encode(text, {encoding}).value());
            std::vector<std::string> states{list.bytes()};
            for (int step = 0; step < 35; ++step) {
                make_random_edit(store_for(list, encoding), random);
                if (list.bytes() != states.back()) {
                    states.push_back(list.bytes());
                }
            }
            for (states.pop_back(); !states.empty(); states.pop_back(), ++edits) {
                (void)list.store.undo();
                REQUIRE(list.bytes() == states.back());
            }
            CHECK_THROWS_AS((void)list.store.undo(), store::EditRefused);
        }
    }
    CHECK(edits > 600);
}

TEST_CASE_FIXTURE(Undoable, "a record holds what changed, and only so many are kept") {
    home.write("list.txt", std::string(100'000, '#') + '\n');
    for (std::size_t i = 0; i < store::UndoLog::most_records + 5; ++i) {
        add("word" + std::to_string(i));
    }
    REQUIRE(records().size() == store::UndoLog::most_records);
    CHECK(fs::file_size(records().front()) < 200);
    for (int number = 54; number >= 5; --number) {
        CHECK(store.undo().word == "word" + std::to_string(number));
    }
}

TEST_CASE_FIXTURE(Undoable, "large records push out the older ones, and many lists the oldest") {
    const store::UndoLog log(home.path(), "list");
    for (std::uint64_t i = 1; i <= 3; ++i) {
        log.stage({{},
                   "UTF-8",
                   store::Checksum{i},
                   store::Checksum{i + 1},
                   {{0, 0, std::string(store::UndoLog::most_bytes * 2 / 5, 'x')}}});
        log.finish(true);
    }
    CHECK(records().size() == 2);
    for (std::size_t i = 0; i < store::UndoLog::most_lists + 3; ++i) {
        store::UndoLog(home.path(), std::to_string(i)).stage({});
    }
    CHECK(records().size() == store::UndoLog::most_lists);
}

TEST_CASE_FIXTURE(Undoable, "a record that is damaged anywhere never gives a wrong list") {
    home.write("list.txt", "cat | pet\nowl\nemu\n");
    (void)store.remove({{"cat"}, {"emu"}});
    const fs::path file = records().front();
    const std::string record = test::read_file(file);
    for (std::size_t at = 0; at < record.size(); ++at) {
        for (const std::string& damaged :
             {record.substr(0, at), std::string(record).replace(at, 1, "7")}) {
            home.write(file, damaged);
            home.write("list.txt", "owl\n");
            try {
                (void)store.undo();
                CHECK(bytes() == "cat | pet\nowl\nemu\n");
            } catch (const store::EditRefused&) {
                CHECK(bytes() == "owl\n");
            }
        }
    }
}

TEST_CASE("a record of version 1 reads as it did") {
    const std::string bytes =
        "hangman undo 1\nremove 1 7 sea owl\nUTF-8\n3 5\n4 0 8 sea owl\n\n9 2 0 \n";
    const store::UndoRecord record{{store::EditSummary::Kind::remove, 1, "sea owl"},
                                   "UTF-8",
                                   store::Checksum{3},
                                   store::Checksum{5},
                                   {{4, 0, "sea owl\n"}, {9, 2, ""}}};
    CHECK(store::parse_undo_record(bytes) == record);
    CHECK(serialise(record) == bytes);
    // This is XXH64's published value for no bytes.
    CHECK(store::checksum_of({}) == store::Checksum{0xEF46DB3751D8E999});
}

TEST_CASE_FIXTURE(Undoable, "an edit that another program reverted is named, and then passed") {
    home.write("list.txt", "cat\n");
    add("owl");
    add("emu");
    home.write("list.txt", "cat\nowl\n");
    CHECK_THROWS_WITH((void)store.undo(), doctest::Contains("no longer in"));
    CHECK(bytes() == "cat\nowl\n");
    CHECK(store.undo().word == "owl");
    CHECK(bytes() == "cat\n");
}

TEST_CASE_FIXTURE(Undoable, "no edit goes ahead without its undo record") {
    home.write("list.txt", "cat | pet\nCAT\n");
    home.write("undo", "a file, where a folder should be");
    CHECK_THROWS_AS(add("owl"), store::EditRefused);
    CHECK_THROWS_AS((void)store.remove({{"cat"}}), store::EditRefused);
    CHECK_THROWS_AS((void)store.correct({"cat", "kit"}), store::EditRefused);
    CHECK_THROWS_AS((void)store.fix(store::Mending::all), store::EditRefused);
    CHECK_THROWS_AS((void)store.set_aside(), store::EditRefused);
    CHECK(bytes() == "cat | pet\nCAT\n");
    CHECK(home.names() == std::vector<std::string>{"list.txt", "undo"});
}
