#include "hangman/game/day.hpp"

#include <doctest/doctest.h>

using namespace hangman::game;

TEST_CASE("a date is read only if it is a real one, written in full") {
    CHECK(parse_date("1970-01-02") == Day{1});
    CHECK(date_of(parse_date("2028-02-29").value()) == "2028-02-29");
    for (const char* date : {"", "2026-02-29", "2026-1-2", "2026-13-01", "2026/01/02", "02-01-2026",
                             "2026-01-0x", "2026-01-02T"}) {
        CHECK_MESSAGE(!parse_date(date), date);
    }
}

TEST_CASE("a week runs from Monday to Sunday") {
    CHECK(date_of(start_of_week(*parse_date("2026-12-27"))) == "2026-12-21");
    CHECK(date_of(start_of_week(*parse_date("2026-12-28"))) == "2026-12-28");
}

TEST_CASE("a time counts by its offset") {
    using namespace hangman::game;
    for (const char* time :
         {"T09:30:15+01:00", " 09:30:15+0100", "T08:30:15Z", "T05:00:15.5-03:30"}) {
        CHECK(seconds_of(parse_date("2026-12-25").value(), time) == 1'798'187'415);
    }
    CHECK(seconds_of(Day{}, "soon") == 0);
}
