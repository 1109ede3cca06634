#include "importer/affix_file.hpp"

#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/document.hpp"

namespace hangman::importer {
namespace {

std::string iconv_name(std::string_view hunspell_name) {
    const std::string name = text::upper(hunspell_name);
    return name == "MICROSOFT-CP1251" ? "CP1251" : name == "TIS620-2533" ? "TIS-620" : name;
}

std::string decoded(std::string_view flags, const text::NamedEncoding& encoding) try {
    return text::is_ascii(flags)
               ? std::string(flags)
               : text::decode(std::string(flags), {encoding.value_or("ISO8859-1")});
} catch (const text::UnknownEncoding&) {
    return std::string(flags);
}

} // namespace

AffixFile::AffixFile(std::string_view bytes) {
    // These two say how flags are written, even those above them. The first may follow a BOM.
    if (const auto set = search(bytes, R"((*ANYCRLF)(?m)^[^\w\r\n#]*+SET[ \t]++(\S+))"_regex)) {
        encoding_ = iconv_name(set[1]);
    }
    flag_type_ = search(bytes, R"((*ANYCRLF)(?m)^[^\w\r\n#]*+FLAG[ \t]++(\S+))"_regex)[1];
    while (!bytes.empty()) {
        const auto line = search(text::trim(take_line(bytes)),
                                 R"(^(AF|FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND|)"
                                 R"(NOSUGGEST)(?:\s+|$)(\S*))"_regex);
        // The dictionary's flags are decoded along with its words, so these must be too.
        const std::string flags = decoded(line[2], encoding_);
        if (line[1] == "AF") {
            aliases_.push_back(flags);
        } else if (std::string_view rest = flags; !rest.empty()) {
            marks_[std::string(take_flag(rest))] =
                line[1] == "FORBIDDENWORD" ? StemUse::misspelling : StemUse::withheld;
        }
    }
}

AffixFile AffixFile::beside(const os::Path& dictionary) {
    const os::Path path =
        os::Path(dictionary).replace_extension(dictionary.extension() == ".DIC" ? ".AFF" : ".aff");
    std::error_code absent;
    return AffixFile(dictionary != "-" && is_regular_file(path, absent) ? os::read_bytes(path)
                                                                        : "");
}

/// A flag is one byte of the file, unless FLAG says that it is two, a number or a character.
std::string_view AffixFile::take_flag(std::string_view& flags) const {
    const std::string_view whole = flags;
    if (flag_type_ == "num") {
        flags.remove_prefix(std::min(flags.find(','), flags.size() - 1) + 1);
        return whole.substr(0, whole.find(','));
    }
    for (int units = flag_type_ == "long" ? 2 : 1; units > 0 && !flags.empty(); --units) {
        if (encoding_ == "UTF-8" && flag_type_ != "UTF-8") {
            flags.remove_prefix(1);
        } else {
            text::next_char(flags);
        }
    }
    return whole.substr(0, whole.size() - flags.size());
}

StemUse AffixFile::use_of(std::string_view flags) const {
    if (const auto alias = whole_number(flags); alias && *alias < aliases_.size()) {
        flags = aliases_[*alias];
    }
    StemUse use = StemUse::word;
    while (!marks_.empty() && !flags.empty()) {
        if (const auto mark = marks_.find(take_flag(flags)); mark != marks_.end()) {
            use = std::max(use, mark->second);
        }
    }
    return use;
}

} // namespace hangman::importer
