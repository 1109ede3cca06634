#include "hangman/text/regex.hpp"

#include <doctest/doctest.h>

#include <stdexcept>

using namespace hangman::text;

TEST_CASE("a match has its groups, and the text on each side") {
    const RegexMatch match = search("a 12. b", R"((\d+)(x)?(\.))"_regex);
    REQUIRE(match);
    CHECK(match.before == "a ");
    CHECK(match[0] == "12.");
    CHECK(match[1] == "12");
    CHECK(match[2].empty());
    CHECK(match[3] == ".");
    CHECK(match.after == " b");
}

TEST_CASE("nothing is taken off a text that does not match") {
    std::string_view text = "12 cats";
    CHECK_FALSE(take(text, "^cats"_regex));
    CHECK(text == "12 cats");
    CHECK(take(text, R"(^\d+ )"_regex));
    CHECK(text == "cats");
}

TEST_CASE("an ASCII pattern works on bytes, and any other on characters") {
    CHECK(matches("a\xFF\nb", "^a..b$"_regex));
    CHECK(matches("é", "^..$"_regex));
    CHECK(matches("éß", "^é.$"_regex));
    CHECK(matches("Я", R"(^\p{Lu}$)"_regex));
    CHECK(search("\xFFя", R"(\pL)"_regex)[0] == "я");
    CHECK_FALSE(matches("a\n", "a$"_regex));
}

TEST_CASE("each match is replaced by its first group, or as the caller says") {
    CHECK(replace_matches("a<b>c<d>", "<(.)>"_regex) == "abcd");
    CHECK(replace_matches("a<b>c<d>", "<.>"_regex) == "ac");
    CHECK(replace_matches("a1b22", R"(\d+)"_regex, [](const RegexMatch& digits) {
              return std::to_string(digits[0].size());
          }) == "a1b2");
}

TEST_CASE("a pattern that is not valid is refused") {
    CHECK_THROWS_AS(Regex("("), std::logic_error);
}
