#include "hangman/json/reader.hpp"
#include "hangman/json/writer.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace hangman;
using namespace std::string_literals;

TEST_CASE("a writer takes each kind of value, and closes what is open") {
    json::Writer out;
    out.object().field("a", std::vector{1, -2}).field("b", json::or_null("")).field("c", true);
    out.key("d").array().value(0.75).value(2.0).value("x\"");
    CHECK(out.take() == R"({"a":[1,-2],"b":null,"c":true,"d":[0.75,2.0,"x\""]})");
    CHECK(out.array().take() == "[]");
}

TEST_CASE("no control character or bad byte is written") {
    json::Writer out;
    CHECK(out.value("é字").take() == "\"é字\"");
    CHECK(out.value("\x1B\x7F").take() == R"("\u001B\u007F")");
    CHECK(out.value("\u009B😀").take() == R"("\u009B\uD83D\uDE00")");
    CHECK(out.value("a\xFF\n").take() == R"("a\uFFFD\n")");
    CHECK(json::Writer(json::Charset::ascii).value("é\\").take() == R"("\u00E9\\")");
}

TEST_CASE("a value of another kind, or past its limit, is refused") {
    const auto holds_count = [](std::string text) {
        return json::parse(text, [](json::Value value) { CHECK(value["n"].count(9) == 9); });
    };
    CHECK(holds_count(R"({"n":9})"));
    CHECK(holds_count("\uFEFF{\"n\": 9}\r"));
    for (const std::string& text :
         {R"({"n":10})"s, R"({"n":-1})"s, R"({"n":9.0})"s, R"({"n":"9"})"s, "{}"s, "[9]"s, ""s,
          R"({"n":9}x)"s, "{\"n\":9}\0x"s, "{\"n\":9,\"\xFF\":0}"s, std::string(500'000, '[')}) {
        CHECK_FALSE(holds_count(text));
    }
}
