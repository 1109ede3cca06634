#include "ui/screen/text_field.hpp"

#include "hangman/text/utf8.hpp"

namespace hangman::ui {
namespace {

std::size_t size_of_last(std::string_view text) {
    const std::size_t size = text.size();
    if (size > 0) {
        text::last_char(text);
    }
    return size - text.size();
}

std::size_t size_of_first(std::string_view text) {
    const std::size_t size = text.size();
    if (size > 0) {
        text::next_char(text);
    }
    return size - text.size();
}

} // namespace

bool TextField::type(const Keystroke& key) {
    using enum Keystroke::Kind;
    constexpr std::size_t most_bytes = 8192;
    if (key.kind == character || key.kind == paste) {
        before += before.size() + after.size() < most_bytes ? key.text : "";
    } else if (key.kind == backspace || key.kind == clear_line) {
        before.resize(key.kind == backspace ? before.size() - size_of_last(before) : 0);
    } else {
        return false;
    }
    return true;
}

void TextField::edit(const Keystroke& key) {
    using enum Keystroke::Kind;
    if (key.kind == left || key.kind == home) {
        const std::size_t stays = key.kind == home ? 0 : before.size() - size_of_last(before);
        after.insert(0, before, stays);
        before.resize(stays);
    } else if (key.kind == right || key.kind == end || key.kind == erase) {
        const std::size_t size = key.kind == end ? after.size() : size_of_first(after);
        before.append(after, 0, key.kind == erase ? 0 : size);
        after.erase(0, size);
    } else {
        type(key);
    }
}

} // namespace hangman::ui
