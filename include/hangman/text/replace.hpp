#pragma once

#include <string>
#include <string_view>

namespace hangman::text {

inline std::string replace_all(std::string_view text, std::string_view part,
                               std::string_view with) {
    std::string result;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + part.size());
    }
    result += text;
    return result;
}

} // namespace hangman::text
