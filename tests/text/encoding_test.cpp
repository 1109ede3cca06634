#include "hangman/text/encoding.hpp"
#include "hangman/text/legacy_encoding.hpp"

#include <doctest/doctest.h>

using namespace hangman::text;
using namespace std::string_literals;

namespace {

std::string read(const std::string& bytes, const std::optional<std::string>& named = {}) {
    return decode(bytes, detect_encoding(bytes, named));
}

} // namespace

TEST_CASE("UTF-16 is found with or without a BOM, in any script") {
    for (const std::string text : {"cat\r\ndog", "cat", "ёлка\nлинейка\n",
                                   "上海\n北京\n不一\n東京\n", "ਪੰਜਾਬ\nਪਾਣੀ\n", "さくら\nやま\n"}) {
        for (const std::string name : {"UTF-16LE", "UTF-16BE"}) {
            CAPTURE(text);
            CHECK(read(*encode(text, {name})) == text);
            CHECK(read(*encode("\uFEFF" + text, {name})) == text);
            CHECK(read(*encode(text, {name}), "utf-16") == text);
        }
    }
    CHECK(read(*encode("\uFEFFcat\n", {"UTF-32LE"})) == "cat\n");
}

TEST_CASE("a stray NUL doesn't make a file UTF-16") {
    for (const auto& bytes : {"ox\n\0dog\n"s, "cat\ndo\0g\nemu\n"s, "cats\ndog\0\nemu\n"s}) {
        CHECK(detect_encoding(bytes, {}).is_utf8());
    }
}

TEST_CASE("one bad line leaves a file UTF-8, and most make it Windows-1252") {
    CHECK(read("café\nol\xE9\n") == "café\nol\xE9\n");
    CHECK(read("b\x9Cuf\n\xE9t\xE9\n") == "bœuf\nété\n");
    CHECK(read("\xE9t\xE9\nx\x81y\n") == "été\nx\xFFy\n");
}

TEST_CASE("a BOM outranks a named encoding") {
    CHECK(read("\xB8\xEB\xEA\xE0", "windows-1251") == "ёлка");
    CHECK(read("\uFEFFёлка", "windows-1251") == "ёлка");
}

TEST_CASE("nothing is encoded loosely") {
    CHECK_FALSE(encode("ёлка", {"Windows-1252"}));
    CHECK_THROWS_AS(require_encoding("klingon"), UnknownEncoding);
    CHECK_THROWS_AS(require_encoding("ascii//IGNORE"), UnknownEncoding);
}

TEST_CASE("text that reads well in Windows-1252 stays in it, and nonsense goes to uchardet") {
    const auto read_back = [](std::string_view words, const char* encoding) {
        const std::string bytes = encode(words, {encoding}).value();
        const Encoding found = detect_encoding(bytes, std::nullopt);
        CHECK(found.certainty == Certainty::guessed);
        return decode(bytes, found);
    };
    for (const char* words :
         {"þýðing\n", "hääyö\n", "¿qué?\n¡olé!\n", "m²\n8½\n£5\n", "à\nçà\n", "STRAßE\n",
          "l’été\nLego®\n", "Tomáš\ncrème brûlée\npiñata\nsmørrebrød\n", "Žižek\nÅrhus–Málaga\n"}) {
        CHECK(read_back(words, "Windows-1252") == words);
    }
    for (const auto& [words, encoding] :
         {std::pair("ложка\nвилка\nтарелка\nчайник\n", "Windows-1251"),
          {"숟가락\n접시\n가구\n냄비\n주전자\n", "CP949"},
          {"lžíce\ntalíř\nvařečka\nkoště\nnůž\nsklenička\n", "Windows-1250"},
          {"kaşık\nçaydanlık\nbıçak\ndüğme\nsürahi\ngüneş\n", "Windows-1254"},
          {"LŽÍCE\nTALÍŘ\nVAŘEČKA\nKOŠTĚ\nNŮŽ\nSKLENIČKA\n", "Windows-1250"},
          {"łyżka\nściereczka\n", "CP852"}}) {
        CHECK(read_back(words, encoding) == words);
    }
    CHECK(
        detect_encoding("\xC9\xD7\xD7\xD3\n\xC5\xCC\xD7\xD3\n\xCB\xAE\xBA\xF8\n\xCE\xA7\xC8\xB9\n",
                        std::nullopt)
            .certainty == Certainty::unknown);
}

TEST_CASE("words of no alphabet are mended or asked about, with the best fit offered first") {
    const std::string bytes =
        encode("KAŞIK\nÇAYDANLIK\nÇİÇEK\nDÜĞME\nSÜRAHİ\nGÜNEŞ\n", {"Windows-1254"}).value();
    CHECK(decode(bytes, detect_encoding(bytes, std::nullopt)).starts_with("KAŞIK"));
    const std::string of_two_encodings = encode("pøíliš\nuçulduðu\n", {"Windows-1252"}).value();
    CHECK(detect_encoding(of_two_encodings, std::nullopt).certainty == Certainty::unknown);
    CHECK(possible_encodings(bytes).at(0).name == "Windows-1254");
}
