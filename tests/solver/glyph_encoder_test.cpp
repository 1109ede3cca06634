#include "hangman/solver/glyph_encoder.hpp"
#include "lists.hpp"

#include <doctest/doctest.h>

using namespace hangman;

TEST_CASE("the encoder splits words as the alphabet does") {
    for (const test::Language& language : test::awkward_languages(game::Seed{1})) {
        solver::GlyphEncoder encoder(language.alphabet);
        for (const words::Index entry : language.all_entries()) {
            const game::Puzzle puzzle = language.round(entry).puzzle();
            CAPTURE(puzzle.entry().word);
            const auto spelling = encoder.encode(puzzle.entry().word);
            REQUIRE(spelling.size() == puzzle.glyphs().size());
            for (std::size_t at = 0; at < spelling.size(); ++at) {
                const solver::Code expected = encoder.code_of(puzzle.glyphs()[at]);
                CHECK(spelling[at]->display == expected.display);
                CHECK(spelling[at]->key == expected.key);
                CHECK(spelling[at]->base == expected.base);
            }
            CHECK(solver::classes_of(spelling) == puzzle.classes());
        }
    }
}
