#include "hangman/text/decodings.hpp"
#include "hangman/text/encoding.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

using namespace hangman::text;

namespace {

std::string read(const std::string& bytes, const NamedEncoding& named = {}) {
    return decode(bytes, encoding_of(bytes, named));
}

std::string in(const std::string& encoding, std::string_view text) {
    return encode(text, {encoding}).value();
}

bool is_offered(const std::string& bytes, std::string_view encoding) {
    return std::ranges::count(possible_decodings(bytes), encoding, &Decoding::encoding) > 0;
}

} // namespace

TEST_CASE("a BOM names the encoding") {
    for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        CHECK(read(in(name, "\uFEFFcat\r\n上海\n")) == "cat\r\n上海\n");
    }
}

TEST_CASE("a BOM outranks a named encoding") {
    CHECK(read("\xB8\xEB\xEA\xE0", "windows-1251") == "ёлка");
    CHECK(read("\uFEFFёлка", "windows-1251") == "ёлка");
}

TEST_CASE("without a BOM or a name, the encoding is UTF-8") {
    CHECK(encoding_of(in("UTF-16LE", "cat\n")).is_utf8());
    CHECK(encoding_of("\xE9t\xE9\n").is_utf8());
}

TEST_CASE("UTF-16 with no byte order is that of Windows") {
    CHECK(read(in("UTF-16LE", "ёлка\n"), "utf-16") == "ёлка\n");
}

TEST_CASE("what can't be decoded spoils only its line") {
    CHECK(read("\xE9t\xE9\nx\x81y\n", "cp1252") == "été\nx\xFFy\n");
}

TEST_CASE("a long text is converted whole") {
    std::string text;
    while (text.size() < 200'000) {
        text += "表ソ\n";
    }
    CHECK(read(in("ISO-2022-JP", text), "ISO-2022-JP") == text);
}

TEST_CASE("nothing is encoded loosely") {
    CHECK_FALSE(encode("ёлка", {"Windows-1252"}));
    CHECK_THROWS_AS(require_encoding("klingon"), UnknownEncoding);
    CHECK_THROWS_AS(require_encoding("ascii//IGNORE"), UnknownEncoding);
}

TEST_CASE("a decoding that gives the whole text back is offered, and no two look alike") {
    for (const auto& [text, encoding] :
         {std::pair<std::string, const char*>("cat\nbœuf\n", "Windows-1252"),
          {"kuća\nčaj\nmačka\n", "Windows-1250"},
          {"ложка\nвилка\n", "Windows-1251"},
          {"çay\ngöz\nüç\nâlem\nkaşık\n", "Windows-1254"},
          {"łyżka\nściereczka\n", "CP852"},
          {"été\nçà\n", "Macintosh"},
          {"숟가락\n접시\n", "CP949"},
          {"勺子\n盘子\n", "GB18030"},
          {"表\nソース\n", "CP932"},
          {"cat\r\ndog", "UTF-16LE"},
          {"ёлка\nлинейка\n", "UTF-16BE"}}) {
        CAPTURE(text);
        const std::string bytes = in(encoding, text);
        std::set<std::string> samples;
        std::set<std::string> texts;
        for (const Decoding& decoding : possible_decodings(bytes)) {
            CHECK(samples.insert(decoding.sample).second);
            CHECK(texts.insert(read(bytes, decoding.encoding)).second);
        }
        CHECK(texts.contains(text));
    }
}

TEST_CASE("Western comes first, and UTF-8 without the bad lines last") {
    const auto all = possible_decodings("café\nol\xE9\n");
    CHECK(all.front().sample == "cafÃ©, olé");
    CHECK((all.back().encoding == "UTF-8" && all.back().sample == "café"));
}

TEST_CASE("an encoding that can't make text of every byte is not offered") {
    CHECK_FALSE(is_offered("caf\xE9\nx\x81y\n", "Windows-1252"));
    CHECK_FALSE(is_offered(in("UTF-16LE", "cat\n"), "Windows-1252"));
}
