#pragma once

#include "hangman/os/file.hpp"
#include "hangman/os/text_file.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

enum class StemUse : std::uint8_t {
    word,
    withheld, ///< It needs an affix or a compound, or is never to be suggested.
    misspelling,
};

/// What import needs of the `.aff` file of a Hunspell dictionary.
class AffixFile {
public:
    explicit AffixFile(std::string_view bytes);
    /// Reads the `.aff` file beside `dictionary`. A missing one counts as empty.
    static AffixFile beside(const os::Path& dictionary);

    /// Returns the iconv name of the declared encoding.
    [[nodiscard]] const text::NamedEncoding& encoding() const { return encoding_; }
    /// `flags` are as they stand in the decoded dictionary.
    [[nodiscard]] StemUse use_of(std::string_view flags) const;

private:
    std::string_view take_flag(std::string_view& flags) const;

    text::NamedEncoding encoding_;
    std::string flag_type_;
    std::map<std::string, StemUse, std::less<>> marks_;
    /// Holds the number of aliases, then the sets of flags that stems refer to by number.
    std::vector<std::string> aliases_;
};

} // namespace hangman::importer
