#pragma once

#include "hangman/importer/source.hpp"
#include "hangman/os/file.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// What import needs of the `.aff` file of a Hunspell dictionary.
class AffixFile {
public:
    explicit AffixFile(std::string_view bytes);
    /// Reads the `.aff` file beside `dictionary`. A missing one counts as empty.
    static AffixFile beside(const os::Path& dictionary);

    /// Returns the iconv name of the declared encoding.
    [[nodiscard]] const text::NamedEncoding& encoding() const { return encoding_; }
    /// Whether a stem with these `flags` is listed as a misspelling.
    [[nodiscard]] bool forbids(std::string_view flags) const;

private:
    text::NamedEncoding encoding_;
    std::string flag_type_;
    std::string forbidden_;
    /// Holds the number of aliases, then the sets of flags that stems refer to by number.
    std::vector<std::string> aliases_;
};

} // namespace hangman::importer
