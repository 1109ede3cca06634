// A record of the undo log, applied to a list.
#include "hangman/store/undo_record.hpp"

#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hangman;
    if (const auto record = store::parse_undo_record(fuzz::as_text(data, size))) {
        fuzz::expect(store::parse_undo_record(serialise(*record)) == record,
                     "a record reads back as written");
        const auto pieces = reversed(*record, "cat\nowl\n");
        fuzz::expect(!pieces || store::checksum_of(*pieces) == record->before,
                     "an undo gives the old bytes or nothing");
    }
    return 0;
}
