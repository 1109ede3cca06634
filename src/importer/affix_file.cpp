#include "hangman/importer/affix_file.hpp"

#include "hangman/importer/document.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

namespace hangman::importer {
namespace {

std::string_view take_affix_field(std::string_view& line) {
    line = text::trim(line);
    const std::string_view field = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(field.size());
    return field;
}

std::string iconv_name(std::string_view hunspell_name) {
    const std::string name = text::upper(hunspell_name);
    if (name == "MICROSOFT-CP1251") {
        return "CP1251";
    }
    return name == "TIS620-2533" ? "TIS-620" : name;
}

} // namespace

AffixFile::AffixFile(std::string_view bytes) {
    while (!bytes.empty()) {
        std::string_view line = take_line(bytes);
        const std::string_view key = take_affix_field(line);
        const std::string_view value = take_affix_field(line);
        if (key == "SET" && !value.empty()) {
            encoding_ = iconv_name(value);
        } else if (key == "FLAG") {
            flag_type_ = value;
        } else if (key == "FORBIDDENWORD") {
            forbidden_ = value;
        } else if (key == "AF") {
            aliases_.emplace_back(value);
        }
    }
}

AffixFile AffixFile::beside(const os::Path& dictionary) {
    const os::Path path =
        os::Path(dictionary).replace_extension(dictionary.extension() == ".DIC" ? ".AFF" : ".aff");
    std::error_code absent;
    return AffixFile(dictionary != "-" && is_regular_file(path, absent) ? read_bytes(path) : "");
}

bool AffixFile::forbids(std::string_view flags) const {
    if (const auto alias = whole_number(flags); alias && *alias < aliases_.size()) {
        flags = aliases_[*alias];
    }
    const bool is_numeric = flag_type_ == "num";
    while (!forbidden_.empty() && !flags.empty()) {
        std::string_view rest = flags;
        text::next_char(rest);
        const std::size_t one_flag = flag_type_ == "long" ? 2 : flags.size() - rest.size();
        const std::string_view flag = flags.substr(0, is_numeric ? flags.find(',') : one_flag);
        if (flag == forbidden_) {
            return true;
        }
        flags.remove_prefix(std::min(flag.size() + (is_numeric ? 1 : 0), flags.size()));
    }
    return false;
}

} // namespace hangman::importer
