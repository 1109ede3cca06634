#include "hangman/profile/settings_file.hpp"

#include <doctest/doctest.h>

using namespace hangman::profile;

TEST_CASE("saving a setting changes its last line, and no other byte") {
    std::string text = "\xEF\xBB\xBF# Mine\r\nTheme=a\r\nwhat?\r\n  THEME = b  \r\nlives = 3";
    set_in_settings(text, "theme", "flowers");
    set_in_settings(text, "section", "# a = b");
    CHECK(text == "\xEF\xBB\xBF# Mine\r\nTheme=a\r\nwhat?\r\n  theme = flowers  \r\nlives = "
                  "3\r\nsection = # a = b\r\n");
    CHECK(parse_settings(text).back().value == "# a = b");
    CHECK(parse_settings(text).back().number == 6);
}

TEST_CASE("a comment may follow a value, and a save keeps it") {
    std::string text = "lives = 8 # More = kinder.\n# lives = 2\nsection = Week #1\n";
    CHECK(parse_settings(text).front().value == "8");
    CHECK(parse_settings(text).back().value == "Week #1");
    set_in_settings(text, "lives", "9");
    CHECK(text == "lives = 9 # More = kinder.\n# lives = 2\nsection = Week #1\n");
}

TEST_CASE("a bad line is no damage, but a later version or binary data is") {
    using namespace std::string_literals;
    CHECK_FALSE(salvage_settings("version = 1\nwhat?\n\xFF"));
    CHECK_FALSE(salvage_settings("version = 1 # Leave this.\nversion = one"));
    CHECK(are_settings_later("version = 2\nlives = 3"));
    CHECK(salvage_settings("\0\0\0\0\0\0\1\2\3"s) == "");
    CHECK(salvage_settings("\xFF\xFEx\0=\0y\0"s) == "x=y");
}
