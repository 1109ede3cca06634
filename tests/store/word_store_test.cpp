#include "hangman/log/log.hpp"
#include "hangman/store/word_store.hpp"
#include "support/random_text.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

using namespace hangman;
using store::OldClue;

namespace {

struct List {
    test::Sandbox box;
    store::WordStore store;

    explicit List(std::string_view bytes, const text::NamedEncoding& encoding = {})
        : store({box.write("list.txt", bytes), "list.txt", box.path()}, encoding) {
        log::set_level(log::Level::quiet);
    }

    [[nodiscard]] std::string bytes() const { return box.read("list.txt"); }

    std::string add(const words::EntryBatch& entries, OldClue clue = OldClue::fill) const {
        (void)store.add(entries, clue);
        return bytes();
    }
    std::string remove(const std::vector<std::string>& words) const {
        words::EntryBatch unwanted;
        for (const std::string& word : words) {
            unwanted.push_back({word});
        }
        (void)store.remove(unwanted);
        return bytes();
    }
};

std::string in(const std::string& encoding, std::string_view text) {
    return text::encode(text, {encoding}).value();
}

} // namespace

TEST_CASE("add appends with the file's own line end") {
    CHECK(List("cat\ndog").add({{"emu"}}) == "cat\ndog\nemu\n");
    CHECK(List("cat\r\ndog").add({{"emu", "bird"}}) == "cat\r\ndog\r\nemu | bird\r\n");
    CHECK(List("cat\r").add({{"emu"}, {"EMU"}, {"Cat"}}) == "cat\remu\r");
    CHECK(List("\uFEFF").add({{"emu"}}) == "\uFEFFemu\n");
}

TEST_CASE("remove takes every line of the entry, and no other byte") {
    CHECK(List("cat\ncategory\nbobcat").remove({"cat"}) == "category\nbobcat");
    CHECK(List("\uFEFFCat | pet\r\n# cat\n\xFF\n  cat\rdog\ncat").remove({"cat"}) ==
          "\uFEFF# cat\n\xFF\ndog\n");
}

TEST_CASE("a clue is set in place, and a comment survives it") {
    CHECK(List(" Cat\t old \r\ndog").add({{"cat", "new"}}, OldClue::replace) ==
          " Cat\t new\r\ndog");
    CHECK(List("cat # mine\r\n").add({{"cat", "pet"}}, OldClue::replace) ==
          "# mine\r\ncat | pet\r\n");
    CHECK(List("cat | old\n").add({{"cat", ""}}, OldClue::replace) == "cat\n");
    CHECK(List("cat | old\n").add({{"cat", "new"}}, OldClue::fill) == "cat | old\n");
}

TEST_CASE("a batch makes no duplicate, and each of its clues is stored or said to differ") {
    test::RandomText random(5);
    for (int round = 0; round < 300; ++round) {
        words::EntryBatch batch;
        for (int i = 0; i < 4; ++i) {
            batch.push_back({random.pick({"cat", "Cat", "dog"}), random.pick({"", "one", "two"}),
                             random.pick({"", "A", "B"})});
        }
        const List list(
            random.pick({"", "cat\n", "## A\nowl\n", "cat | old\n## A\ncat\n## B\ndog\n"}));
        const auto added =
            list.store.add(batch, random.below(2) == 0 ? OldClue::fill : OldClue::update);
        const std::string after = list.bytes();
        CAPTURE(after);
        CHECK(words::WordList(after).duplicates().empty());
        for (std::size_t i = 0; i < batch.size(); ++i) {
            CHECK((after.find(batch[i].clue) != std::string::npos ||
                   added.results[i] == store::Addition::clue_differs ||
                   added.results[i] == store::Addition::repeat_differs));
        }
    }
}

TEST_CASE("several words are all or nothing") {
    const List list("cat\ndog\n");
    CHECK_THROWS_AS(list.add({{"emu"}, {"!!"}}), Error);
    CHECK_THROWS_AS(list.remove({"cat", "emu"}), Error);
    CHECK(list.bytes() == "cat\ndog\n");
}

TEST_CASE("an edit keeps the encoding") {
    CHECK(List("\xE9t\xE9\r\n", "cp1252").add({{"bœuf"}}) == "\xE9t\xE9\r\nb\x9Cuf\r\n");
    CHECK(List("\xB8\xE6\n\xFF\xEA\n", "windows-1251").remove({"Ёж"}) == "\xFF\xEA\n");
    CHECK(List(in("SHIFT_JIS", "表\nソ\n"), "shift_jis").remove({"表"}) == in("SHIFT_JIS", "ソ\n"));
    CHECK(List(in("UTF-16BE", "\uFEFF上\r\nčaj\r\n")).add({{"čaj", "tea"}}, OldClue::replace) ==
          in("UTF-16BE", "\uFEFF上\r\nčaj | tea\r\n"));
}

TEST_CASE("an edit that would not read back is refused") {
    std::string bytes;
    std::function<void(const List&)> edit;
    SUBCASE("the encoding can't hold the word") {
        bytes = "\xE9t\xE9\n";
        edit = [](const List& list) { list.add({{"ёж"}}); };
    }
    SUBCASE("UTF-16 that was cut in half a character") {
        bytes = in("UTF-16LE", "\uFEFFcat\n") + "d";
        edit = [](const List& list) { list.add({{"emu"}}); };
    }
    const List list(bytes, "cp1252");
    CHECK_THROWS_AS(edit(list), store::EditRefused);
    CHECK(list.bytes() == bytes);
}

TEST_CASE("add then remove restores the bytes") {
    test::RandomText random(7);
    for (int i = 0; i < 200; ++i) {
        std::string text = random.pick({"", "\uFEFF"}) + "first line\n";
        for (std::size_t left = random.below(8); left > 0; --left) {
            text += random.pick({"", "# ", "  "}) + random.word();
            text += random.pick({"", " | clue", " # note", "\x1B"});
            text += random.pick({"\n", "\r\n", "\r"});
        }
        const std::string encoding = random.pick({"UTF-8", "UTF-16LE", "UTF-16BE"});
        const std::string bytes = in(encoding, text);
        const List list(bytes, encoding);
        const words::Entry entry = words::tidy("new" + random.word(), "clue");
        CAPTURE(text);
        REQUIRE(list.add({entry}).starts_with(bytes));
        const words::WordList grown = list.store.read();
        REQUIRE(grown.entry(grown.size() - 1) == entry);
        REQUIRE(list.remove({entry.word}) == bytes);
    }
}

TEST_CASE("fix backs the file up, and loses no writing") {
    const std::string bytes =
        in("UTF-16LE", "\uFEFFcat\r\nCAT\r\ncat | pet\r\n!!\r\nété | Été\r\n");
    const List list(bytes);
    const auto fixed = list.store.fix(store::Mending::all);
    CHECK(list.bytes() == "cat\r\n# cat | pet\r\n# !!\r\nété | Été\r\n");
    CHECK(test::read_file(fixed.backup.value()) == bytes);
    CHECK_FALSE(list.store.fix(store::Mending::all).backup);
}

TEST_CASE("fix spells out a heading's bad bytes, so that it heads its words again") {
    using namespace std::string_view_literals;
    const List list("## caf\xE9\ncat\n## t\0y\ndog\n"sv, "utf-8");
    (void)list.store.fix(store::Mending::all);
    CHECK(list.bytes() == "## caf\\xe9\ncat\n## t\\x00y\ndog\n");
    CHECK(words::WordList(list.bytes()).sections().size() == 2);
}

TEST_CASE("a correction leaves a duplicate its own clue, and with that its own spelling") {
    const auto corrected = [](std::string_view bytes, const store::Correction& correction) {
        const List list(bytes);
        (void)list.store.correct(correction);
        return list.bytes();
    };
    CHECK(corrected("essen | to eat\nEssen | food\n", {"essen", "essen", "to dine"}) ==
          "essen | to dine\nEssen | food\n");
    CHECK(corrected("essen | to eat\nEssen | food\n", {"essen", "speisen"}) ==
          "speisen | to eat\nEssen | food\n");
    CHECK(corrected("kat\nKat\nkat | purrs\n", {"kat", "cat"}) == "cat\ncat\ncat | purrs\n");
    CHECK(corrected("bat | flies\nbat | hits\n", {"bat", "bat", "hangs"}) ==
          "bat | hangs\nbat | hits\n");
    CHECK(corrected("kat | a pet\nkat\nkat | a pet\n", {"kat", "cat"}) ==
          "cat | a pet\ncat\ncat | a pet\n");
    CHECK(corrected("## A\nkat | a pet\n## B\nKat | purrs\n", {"kat", "cat"}) ==
          "## A\ncat | a pet\n## B\ncat | purrs\n");
}
