// One line of the history.
#include "fuzz.hpp"
#include "hangman/profile/json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hangman;
    if (const auto record = profile::parse_record(fuzz::as_text(data, size))) {
        const std::string line = to_json(*record);
        const auto again = profile::parse_record(line);
        fuzz::expect(again && to_json(*again) == line, "a record reads back as written");
    }
    return 0;
}
