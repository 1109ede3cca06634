#pragma once

#include "hangman/words/audit.hpp"

namespace hangman::words {

/// Finds the lines that were meant as a heading or a setting, and are read as something else.
class NearMisses {
public:
    /// `themes` must outlive it.
    explicit NearMisses(const std::vector<std::string>& themes) : themes_(themes) {}

    /// Takes each line of a file in turn. It may add a finding for the entry before this one.
    void follow(const FileLine& line, std::vector<Finding>& findings);

private:
    [[nodiscard]] std::optional<std::string> fault_in_comment(std::string_view comment) const;

    const std::vector<std::string>& themes_;
    std::optional<Finding> if_entry_follows_;
    bool is_block_start_ = true;
    bool has_false_heading_ = false;
};

} // namespace hangman::words
