// One line of the history, a daily result, a best score or a player's name.
#include "fuzz.hpp"
#include "hangman/match/match.hpp"
#include "hangman/profile/json.hpp"
#include "hangman/profile/record_scanner.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hangman;
    const std::string_view text = fuzz::as_text(data, size);
    if (const auto record = profile::parse_record(text)) {
        const std::string line = to_json(*record);
        const auto again = profile::parse_record(line);
        fuzz::expect(again && to_json(*again) == line, "a record reads back as written");
    }
    if (profile::Record scanned; scan_record(text, scanned)) {
        fuzz::expect(scanned == profile::parse_record(text), "the scanner agrees with the parser");
    }
    if (const auto daily = profile::parse_daily_result(text)) {
        const auto game = match::make_daily(
            {.list = words::WordList("cat"), .today = daily->day, .last_daily = daily});
        game->start();
        fuzz::expect((game->question() == match::Question::guess) == daily->unfinished.has_value(),
                     "only an unfinished round goes on");
        fuzz::expect(game->view().misses < game->view().lives, "a resumed round has a life");
    }
    if (const auto score = profile::parse_best_score(text)) {
        fuzz::expect(profile::parse_best_score(profile::best_score_to_json(*score)) == score,
                     "a score reads back as written");
    }
    const std::string name = profile::parse_player_name(text);
    fuzz::expect(profile::parse_player_name(profile::player_name_to_json(name)) == name,
                 "a name reads back as written");
    return 0;
}
