#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "support/random_text.hpp"

#include <doctest/doctest.h>

using namespace hangman::text;

TEST_CASE("overlong, cut and surrogate sequences are invalid") {
    for (const char* bad :
         {"\xC0\x80", "\xC3", "a\xA9", "\xED\xA0\x80", "\xE2\x82", "\xC3\xC3\xA9"}) {
        CHECK_FALSE(is_valid_utf8(bad));
    }
    CHECK(is_valid_utf8("żółć 字 😀"));
}

TEST_CASE("validity and reading backwards agree with reading forwards, for any bytes") {
    hangman::test::RandomText random(1);
    for (int i = 0; i < 5000; ++i) {
        std::string bytes;
        for (std::size_t left = random.below(6); left > 0; --left) {
            bytes += random.pick({"a", "é", "字", "😀", "\xC3", "\xA9", "\xC1", "\xE0"});
        }
        const std::u32string forwards = to_chars(bytes);
        REQUIRE(is_valid_utf8(bytes) == (forwards.find(bad_byte) == std::u32string::npos));
        std::u32string backwards;
        for (std::string_view rest = bytes; !rest.empty();) {
            backwards.insert(backwards.begin(), last_char(rest));
        }
        REQUIRE((backwards == forwards));
    }
}

TEST_CASE("the quick test in trim passes over no blank") {
    for (char32_t character = 1; character < 0x10000; ++character) {
        const std::string own = to_utf8(std::u32string(1, character));
        for (const std::string& text : {own + "cat", "cat" + own}) {
            REQUIRE(trim(text) == trim_blanks(text));
        }
    }
}
