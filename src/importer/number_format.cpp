#include "importer/number_format.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"
#include "importer/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>
#include <vector>

namespace hangman::importer {
namespace {

/// A run of one placeholder, such as `mm` or `#,##0.00`; or else text that is shown as it is.
struct FormatPart {
    std::string text;
    bool is_literal;
};
using FormatParts = std::vector<FormatPart>;

/// The point comes first in `.00`.
bool starts_digits(std::string_view code) {
    return holds_any_of(code.substr(code.starts_with('.') ? 1 : 0, 1), "0#?");
}

FormatPart take_format_part(std::string_view& code) {
    if (const auto name = take(
            code, R"((?i)^(?:general|am/pm|a/p|[@%;]|\.?[0#?][0#?,.]*|([ymdhsegba])\1*))"_regex)) {
        return {text::lower(name[0]), false};
    }
    // `[$€-407]` shows its sign and names a language. The others are conditions, elapsed time and
    // other digits.
    if (const auto tag = take(code, R"(^(\[(?:DB[^]]*|[^]]*[$<>=][^]]*|[^]]{0,2}))\])"_regex)) {
        return {std::string(tag[1]), false};
    }
    // A colour shows nothing, and `_` and `*` only leave room for the next character.
    const auto literal =
        take(code, R"(^(?|"([^"]*+)["]?|\[[^]]*\]?|[_*].?[\x80-\xBF]*|\\?(.)))"_regex);
    return {std::string(literal[1]), true};
}

/// The sections are for numbers above zero, below it and at it, and for text.
std::vector<FormatParts> sections_of(std::string_view code) {
    std::vector<FormatParts> sections(1);
    for (code = code.substr(0, 255); !code.empty();) {
        const FormatPart part = take_format_part(code);
        part.text == ";" && !part.is_literal ? void(sections.emplace_back())
                                             : sections.back().push_back(part);
    }
    return sections;
}

/// Returns how many of the parts are this placeholder.
std::ptrdiff_t count_of(const FormatParts& parts, std::string_view placeholder) {
    return std::ranges::count_if(parts, [&](const FormatPart& part) {
        return !part.is_literal && part.text == placeholder;
    });
}

/// Returns nullopt for a number that is no date.
std::optional<std::tm> time_of(double value, std::chrono::sys_days epoch) {
    constexpr double last_day = 2'958'466; // It is the end of the year 9999.
    if (value < 0 || value >= last_day) {
        return std::nullopt;
    }
    const std::time_t seconds =
        std::llround((value + static_cast<double>(epoch.time_since_epoch().count())) * 86400);
    std::tm time{};
    gmtime_r(&seconds, &time);
    // The system of 1900 has a 29 February, so the days before it are dated one later. Their
    // weekdays stay.
    if (const int day = static_cast<int>(value); day >= 1 && day <= 60 && time.tm_year <= 0) {
        time.tm_year = 0;
        time.tm_mon = day > 31 ? 1 : 0;
        time.tm_mday = day > 31 ? day - 31 : day;
    }
    return time;
}

std::optional<std::string> show_digits(double value, std::string_view digits) {
    const std::string_view whole = digits.substr(0, digits.find('.'));
    const std::string_view decimals = digits.substr(std::min(whole.size() + 1, digits.size()));
    if (digits.ends_with(',') || decimals.size() > 15 || value >= 1e15) {
        return std::nullopt;
    }
    const double scale = std::pow(10, decimals.size());
    std::string shown =
        fmt::format("{:.{}f}", std::round(value * scale * (1 + 1e-15)) / scale, decimals.size());
    const auto zeros = [](std::string_view part) {
        return static_cast<std::size_t>(std::ranges::count(part, '0'));
    };
    const std::size_t point = std::min(shown.find('.'), shown.size());
    const std::size_t units = text::whole_number(shown.substr(0, point)).value_or(0);
    shown.erase(0, point);
    shown.resize(
        std::min(shown.size(), std::max(shown.find_last_not_of('0'), zeros(decimals)) + 1));
    return (holds(whole, ",")                 ? text::grouped(units)
            : units == 0 && zeros(whole) == 0 ? ""
                                              : fmt::format("{:0{}}", units, zeros(whole))) +
           shown;
}

/// `part` is one of `parts`, whose neighbours tell minutes from months.
std::optional<std::string> show_time(const std::tm& time, const FormatPart& part,
                                     const FormatParts& parts) {
    static const std::map<std::string, const char*> patterns{
        {"yy", "%y"},  {"yyyy", "%Y"}, {"mm", "%m"}, {"mmm", "%b"}, {"mmmm", "%B"}, {"dd", "%d"},
        {"ddd", "%a"}, {"dddd", "%A"}, {"hh", "%H"}, {"ss", "%S"},  {"am/pm", "%p"}};
    const auto is_near = [&](std::ptrdiff_t step, char letter) {
        auto at = &part - parts.data() + step;
        for (; at >= 0 && at < std::ssize(parts) && parts[static_cast<std::size_t>(at)].is_literal;
             at += step) {
        }
        return at >= 0 && at < std::ssize(parts) &&
               parts[static_cast<std::size_t>(at)].text[0] == letter;
    };
    const std::string name = part.text.size() == 1 ? part.text + part.text : part.text;
    const auto found = patterns.find(name);
    const auto names_other_language = [](const FormatPart& other) {
        return matches(other.text, R"(^\[\$(?!-en|.*09$))"_regex);
    };
    const bool is_foreign =
        name.size() > 2 && name[0] != 'y' && std::ranges::any_of(parts, names_other_language);
    if (found == patterns.end() || is_foreign) {
        return std::nullopt;
    }
    const char* pattern = name == "mm" && (is_near(-1, 'h') || is_near(1, 's')) ? "%M"
                          : name == "hh" && count_of(parts, "am/pm") > 0        ? "%I"
                                                                                : found->second;
    std::string shown(16, ' ');
    shown.resize(std::strftime(shown.data(), shown.size(), pattern, &time));
    return shown.substr(part.text.size() == 1 && name != "yy" && shown[0] == '0' ? 1 : 0);
}

/// `size` is the number without its sign, and `time` is the same as a date.
std::optional<std::string> show_part(const FormatPart& part, const FormatParts& parts, double size,
                                     const std::optional<std::tm>& time) {
    if (part.is_literal || part.text == "%") {
        return part.text;
    }
    if (part.text.starts_with("[$")) {
        return part.text.substr(2, part.text.find('-') - 2);
    }
    if (part.text == "general" || part.text == "@") {
        return fmt::format("{:.{}G}", size, size == std::floor(size) ? 15 : 10);
    }
    // Two runs of digits are a fraction, an exponent or a telephone number.
    const auto is_digits = [](const FormatPart& other) {
        return !other.is_literal && starts_digits(other.text);
    };
    if (std::ranges::any_of(parts, is_digits)) {
        return is_digits(part) && std::ranges::count_if(parts, is_digits) == 1
                   ? show_digits(size, part.text)
                   : std::nullopt;
    }
    return time ? show_time(*time, part, parts) : std::nullopt;
}

} // namespace

std::string_view built_in_number_format(std::size_t id) {
    static const std::map<std::size_t, std::string_view> codes{{0, "General"},
                                                               {1, "0"},
                                                               {2, "0.00"},
                                                               {3, "#,##0"},
                                                               {4, "#,##0.00"},
                                                               {9, "0%"},
                                                               {10, "0.00%"},
                                                               {14, "yyyy-mm-dd"},
                                                               {15, "d-mmm-yy"},
                                                               {16, "d-mmm"},
                                                               {17, "mmm-yy"},
                                                               {18, "h:mm AM/PM"},
                                                               {19, "h:mm:ss AM/PM"},
                                                               {20, "h:mm"},
                                                               {21, "h:mm:ss"},
                                                               {22, "yyyy-mm-dd h:mm"},
                                                               {37, "#,##0;(#,##0)"},
                                                               {38, "#,##0;(#,##0)"},
                                                               {39, "#,##0.00;(#,##0.00)"},
                                                               {40, "#,##0.00;(#,##0.00)"},
                                                               {45, "mm:ss"},
                                                               {49, "@"}};
    return codes.contains(id) ? codes.at(id) : "[?]";
}

std::optional<std::string> show_number(double value, std::string_view code,
                                       std::chrono::sys_days epoch) {
    const std::vector<FormatParts> sections = sections_of(code);
    // A condition changes which numbers each section is for.
    if (!std::isfinite(value) || holds(code, "[<") || holds(code, "[>") || holds(code, "[=")) {
        return std::nullopt;
    }
    const std::size_t own = value < 0 ? 1 : value == 0 ? 2 : 0;
    const bool has_own = own < sections.size() && count_of(sections[own], "@") == 0;
    const FormatParts& parts = sections[has_own ? own : 0];
    std::string shown = value < 0 && !has_own ? "-" : "";
    const double size = std::abs(value) * (count_of(parts, "%") > 0 ? 100 : 1);
    const auto time = time_of(value, epoch);
    for (const FormatPart& part : parts) {
        const auto piece = std::isfinite(size) ? show_part(part, parts, size, time) : std::nullopt;
        if (!piece) {
            return std::nullopt;
        }
        shown += *piece;
    }
    return shown;
}

std::string show_text(std::string text, std::string_view code) {
    const FormatParts parts = sections_of(code).back();
    return count_of(parts, "@") != 1 || text.empty()
               ? std::move(text)
               : text::join(parts, "", [&](const FormatPart& part) {
                     return part.is_literal ? part.text : part.text == "@" ? text : "";
                 });
}

} // namespace hangman::importer
