#pragma once

#include "hangman/match/match.hpp"
#include "hangman/ui/styled.hpp"

namespace hangman::ui {

inline match::RoundView view_for(const std::string& word, const std::string& letters = "") {
    const auto match = match::make_host({});
    match->start();
    match->apply(match::Answer{word});
    for (const text::Glyph& glyph : text::Alphabet().split(letters)) {
        match->apply(match->parse(glyph.text));
    }
    return match->view();
}

inline std::string text_of(const Lines& lines) {
    std::string text;
    for (const Line& line : lines) {
        text += line.text() + '\n';
    }
    return text;
}

} // namespace hangman::ui
