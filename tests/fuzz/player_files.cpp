// A deck and the settings.
#include "fuzz.hpp"
#include "hangman/profile/list_cache.hpp"
#include "hangman/profile/settings_file.hpp"

#include <algorithm>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hangman;
    using namespace hangman::profile;
    const std::string bytes(fuzz::as_text(data, size));
    fuzz::expect(parse_deck(bytes).size() * 16 <= size, "each card has its own line");

    std::string settings = salvage_settings(bytes).value_or(bytes);
    const auto before = parse_settings(settings);
    set_in_settings(settings, "lives", "3");
    fuzz::expect(!salvage_settings(settings), "saved settings are sound");
    const auto after = parse_settings(settings);
    const auto lives = std::ranges::find(after.rbegin(), after.rend(), "lives", &SettingLine::key);
    fuzz::expect(lives != after.rend() && lives->value == "3", "a saved setting counts");
    for (std::size_t i = 0; i < before.size(); ++i) {
        fuzz::expect(before[i].key == "lives" || before[i].value == after.at(i).value,
                     "other settings stay");
    }
    return 0;
}
