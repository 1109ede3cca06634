#pragma once

#include "hangman/profile/record.hpp"

#include <string_view>

namespace hangman::profile {

/// Reads an ordinary line of the history into `record`, whose memory it uses again. It is several
/// times faster than `parse_record`, and agrees with it. Returns false for a line with anything
/// unusual in it, which only `parse_record` can judge.
bool scan_record(std::string_view line, Record& record);

} // namespace hangman::profile
