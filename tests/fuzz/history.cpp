// A history, the log of lists, a source for `stats --merge`, and each file that is migrated.
#include "fuzz.hpp"
#include "hangman/json/reader.hpp"
#include "hangman/log/log.hpp"
#include "hangman/match/match.hpp"
#include "hangman/profile/list_cache.hpp"
#include "hangman/profile/merge.hpp"
#include "hangman/profile/progress.hpp"
#include "support/sandbox.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hangman;
    using namespace hangman::profile;
    log::set_level(log::Level::quiet);
    const std::string text(fuzz::as_text(data, size));
    static const test::Sandbox home;
    for (const char* file :
         {"history.jsonl", "events/lists.jsonl", "player.json", "daily/built-in",
          "daily/paused.json", "best/0123456789abcdef", "practice/0123456789abcdef"}) {
        home.write(file, text);
    }
    const Player player = Players(home.path()).first();
    const History history(player, store::Commit::dry_run);
    const store::ListId list{"words", "words"};
    Delivery delivery = delivery_of_file("-", text, false);
    for (const Record& record : delivery[""]) {
        std::string line = to_json(record);
        Record again;
        fuzz::expect(json::parse(line, [&](json::Value value) { read_record(value, again); }),
                     "a record that is written can be read");
    }
    const game::Day today{20'814};
    fuzz::expect(practised_words(history, std::nullopt, today).size() <= history.records().size(),
                 "each word has a record");
    fuzz::expect(best_score_of(history, list) >= 0, "no score is negative");
    const auto daily =
        last_daily_of(history, list, today, ListCache(home.path(), "paused").load_paused());
    const auto game = match::make_daily(
        {.list = words::WordList("cat"), .today = today, .part = match::DailySetup{daily}});
    game->start();
    fuzz::expect(game->view().misses < game->view().lives, "a resumed round has a life");
    return 0;
}
