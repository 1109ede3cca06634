#include "hangman/profile/settings_file.hpp"

#include "hangman/log/log.hpp"
#include "hangman/messages/language.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/text/encoding.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/text/regex.hpp"
#include "hangman/text/unicode.hpp"

#include <algorithm>
#include <charconv>

namespace hangman::profile {
namespace {

struct PlacedSetting : SettingLine {
    std::string_view text; ///< It points into the file.
};

std::vector<PlacedSetting> setting_lines(std::string_view text) {
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(bom) ? bom.size() : 0);
    std::vector<PlacedSetting> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::string_view line = text::trim(text::take_line(text));
        const std::size_t sign = line.find('=');
        const bool is_pair = sign != std::string_view::npos;
        const std::string key = is_pair ? text::lower(text::trim(line.substr(0, sign))) : "";
        // A comment may follow a value, but the name of a list or a section may hold any sign.
        const bool is_name = key == "list" || key == "section";
        line = text::trim(line.substr(0, is_name ? line.size() : line.find_first_of("#;")));
        if (!line.empty()) {
            lines.push_back(
                {{number, key, std::string(text::trim(line.substr(line.find('=') + 1)))}, line});
        }
    }
    return lines;
}

std::string last_value(const std::vector<SettingLine>& lines, std::string_view key,
                       const auto& is_good) {
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [&](const SettingLine& line) {
        return line.key == key && (line.value.empty() || is_good(line.value));
    });
    return last == lines.rend() ? "" : last->value;
}

} // namespace

bool are_settings_later(std::string_view text) {
    const auto decoded = salvage_settings(std::string(text));
    return std::ranges::any_of(
        setting_lines(decoded ? *decoded : text), [](const SettingLine& line) {
            int version = 1; // A line that names no number is no reason to drop the others.
            std::from_chars(line.value.data(), line.value.data() + line.value.size(), version);
            return line.key == "version" && version > 1;
        });
}

std::vector<SettingLine> parse_settings(std::string_view text) {
    std::vector<SettingLine> lines;
    std::ranges::copy_if(setting_lines(text), std::back_inserter(lines),
                         [](const SettingLine& line) { return line.key != "version"; });
    return lines;
}

std::string usual_spelling(const std::string& written) {
    using text::operator""_regex;
    static const std::map<std::string, std::string> synonyms{{"yes", "on"},   {"true", "on"},
                                                             {"no", "off"},   {"false", "off"},
                                                             {"easy", "low"}, {"hard", "high"}};
    const std::string value =
        text::lower(search(written, R"((?i)^["']?(.*?)(?:\.txt)?["']?$)"_regex)[1]);
    if (const messages::Language* language = messages::find_language(value)) {
        return std::string(language->code);
    }
    return synonyms.contains(value) ? synonyms.at(value) : value;
}

void set_in_settings(std::string& text, const std::string& key, const std::string& value) {
    const std::string wanted = key + (value.empty() ? " =" : " = ") + value;
    const std::vector<PlacedSetting> lines = setting_lines(text);
    // The last line for a key is the one that counts.
    const auto last = std::ranges::find(lines.rbegin(), lines.rend(), key, &SettingLine::key);
    if (last != lines.rend()) {
        text.replace(static_cast<std::size_t>(last->text.data() - text.data()), last->text.size(),
                     wanted);
        return;
    }
    const std::string line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    text += text.empty() ? "version = 1\n" : text.ends_with('\n') ? "" : line_end;
    text += wanted + line_end;
}

std::optional<std::string> salvage_settings(const std::string& bytes) {
    if (bytes.find('\0') == std::string::npos) {
        return std::nullopt;
    }
    // Notepad may have saved it as UTF-16, with a BOM.
    const std::string decoded = text::decode(bytes, text::encoding_of(bytes));
    return decoded.find('\0') != std::string::npos ? "" : decoded;
}

std::string SettingsFile::peek(std::string_view key, bool (*is_good)(const std::string&)) const
    try {
    constexpr std::size_t most_bytes = 1 << 20;
    const std::string bytes = os::read_if_present(path(), most_bytes).value_or("");
    const std::string text =
        are_settings_later(bytes) ? "" : salvage_settings(bytes).value_or(bytes);
    return usual_spelling(last_value(parse_settings(text), key, [&](const std::string& value) {
        return is_good(usual_spelling(value));
    }));
} catch (const std::system_error&) {
    return {};
}

void SettingsFile::save(const std::map<std::string, std::string>& values) const try {
    change([&](std::string& text) {
        for (const auto& [key, value] : values) {
            set_in_settings(text, key, value);
        }
    });
} catch (const std::runtime_error& failure) {
    log::warn_once(
        messages::cannot_save_file({{"file", path().string()}, {"reason", os::cause_of(failure)}}));
}

std::string SettingsFile::value_of(std::string_view key) const {
    return last_value(load(), key, [](const std::string&) { return true; });
}

} // namespace hangman::profile
