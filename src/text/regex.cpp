#include "hangman/text/regex.hpp"

#include "hangman/text/utf8.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdexcept>

namespace hangman::text {

Regex::Regex(std::string_view pattern) {
    const bool is_bytes = is_ascii(pattern) && pattern.find("\\p") == std::string_view::npos;
    const auto options =
        PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY | (is_bytes ? 0 : PCRE2_MATCH_INVALID_UTF);
    int error = 0;
    PCRE2_SIZE offset = 0;
    code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(), options,
                              &error, &offset, nullptr),
                pcre2_code_free);
    if (!code_) {
        throw std::logic_error("bad regular expression: " + std::string(pattern));
    }
    // Where machine code can't be made, the library interprets the pattern.
    pcre2_jit_compile(static_cast<pcre2_code*>(code_.get()), PCRE2_JIT_COMPLETE);
}

RegexMatch search(std::string_view text, const Regex& regex) {
    RegexMatch match{.after = text};
    thread_local const std::shared_ptr<pcre2_match_data> data(
        pcre2_match_data_create(match.groups.size(), nullptr), pcre2_match_data_free);
    const int groups = pcre2_match(static_cast<pcre2_code*>(regex.code_.get()),
                                   reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()),
                                   text.size(), 0, 0, data.get(), nullptr);
    if (groups <= 0) {
        return groups == PCRE2_ERROR_NOMATCH ? match : throw std::bad_alloc();
    }
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
    match = {true, text.substr(0, ends[0]), text.substr(ends[1])};
    for (std::size_t i = 0; i < static_cast<std::size_t>(groups); ++i, ends += 2) {
        match.groups[i] = ends[0] == PCRE2_UNSET ? "" : text.substr(ends[0], ends[1] - ends[0]);
    }
    return match;
}

RegexMatch take(std::string_view& text, const Regex& regex) {
    const RegexMatch match = search(text, regex);
    text = match.after;
    return match;
}

std::string replace_matches(std::string_view text, const Regex& regex, const Rewrite& rewrite) {
    std::string result;
    while (const RegexMatch match = take(text, regex)) {
        result.append(match.before).append(rewrite ? rewrite(match) : match[1]);
    }
    result += text;
    return result;
}

} // namespace hangman::text
