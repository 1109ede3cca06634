#include "ui/screen/text_field.hpp"

#include "hangman/text/utf8.hpp"

namespace hangman::ui {
namespace {

std::string_view without_last(std::string_view text) {
    if (!text.empty()) {
        text::last_char(text);
    }
    return text;
}

std::string_view without_first(std::string_view text) {
    if (!text.empty()) {
        text::next_char(text);
    }
    return text;
}

} // namespace

bool type_into(std::string& text, const Keystroke& key, std::size_t most_bytes) {
    using enum Keystroke::Kind;
    if (key.is_any_of({character, paste})) {
        text += text.size() + key.text.size() <= most_bytes ? key.text : "";
    } else if (key.is_any_of({backspace, clear_line})) {
        text.resize(key.kind == backspace ? without_last(text).size() : 0);
    } else {
        return false;
    }
    return true;
}

void TextField::edit(const Keystroke& key) {
    using enum Keystroke::Kind;
    if (key.is_any_of({left, home})) {
        const std::size_t stays = key.kind == home ? 0 : without_last(before).size();
        after.insert(0, before, stays);
        before.resize(stays);
    } else if (key.is_any_of({right, end, erase})) {
        const std::size_t size = after.size() - (key.kind == end ? 0 : without_first(after).size());
        before.append(after, 0, key.kind == erase ? 0 : size);
        after.erase(0, size);
    } else {
        constexpr std::size_t most_bytes = 1 << 20; // A pasted list has to fit.
        type_into(before, key, most_bytes - std::min(after.size(), most_bytes));
    }
}

} // namespace hangman::ui
