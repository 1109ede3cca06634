#include "hangman/ui/theme.hpp"

#include <array>

namespace hangman::ui {
namespace {

using enum Colour;

constexpr auto snowman_pieces = std::to_array<Piece>({
    {victory, 4, 9, 0, plain, "~~~~~~~~~~~~~~~~~~~~~~~~~~~"},
    // The puddle and the sun grow.
    {5, 7, 9, 0, plain, "~~~~~                 ~~~~~"},
    {5, 7, 9, 5, cyan, "~-~~-~~~-~~~-~~-~"},
    {8, 10, 9, 0, cyan, "-~~-~~-~~~-~~~-~~~-~~-~~-~-"},
    {0, 0, 0, 0, cyan, R"#(
 *     .              *
    .               .    *
.                      .
                          .

  *                     *)#"},
    {1, 2, 1, 23, yellow, "O"},
    {3, 10, 0, 20, yellow, R"#(
 \ | /
-- O --
 / | \)#"},
    // While the snowman stands, he loses his arms, his hat and his buttons.
    {0, 5, 2, 10, plain, R"#(
( o o )
(     ))#"},
    {victory, 5, 3, 13, yellow, ">"},
    {victory, 5, 4, 10, red, "=~=~=~="},
    {victory, 5, 5, 7, plain, R"#(
  /       \
 (         )
(           )
 \_________/)#"},
    {victory, 3, 0, 10, green, R"#(
  ___
_|___|_)#"},
    {4, 5, 1, 11, plain, ".---."},
    {victory, 4, 5, 13, magenta, R"#(
o
o
o)#"},
    {0, 1, 3, 18, yellow, R"#(
   |/
  /
_/)#"},
    {0, 2, 3, 4, yellow, R"#(
\|
  \
   \_)#"},
    {2, 10, 8, 21, yellow, "___<"},
    {4, 10, 7, 0, green, R"#(
  ___
_|___|_)#"},
    {1, 5, 6, 20, cyan, ","},
    // From stage 6 on, the snowman sinks into the puddle.
    {6, 6, 2, 11, plain, ".---."},
    {6, 6, 3, 10, plain, R"#(
( o o )
(     ))#"},
    {6, 6, 4, 13, yellow, ">"},
    {6, 6, 5, 10, red, "=~=~=~="},
    {6, 6, 6, 7, plain, R"#(
 /         \
(           )
 \_________/)#"},
    {7, 7, 3, 11, plain, ".---."},
    {7, 7, 4, 10, plain, R"#(
( O O )
(     ))#"},
    {7, 7, 5, 13, yellow, ">"},
    {7, 7, 6, 10, red, "=~=~=~="},
    {7, 7, 7, 7, plain, R"#(
 /         \
(___________))#"},
    {8, 8, 4, 11, plain, ".---."},
    {8, 8, 5, 10, plain, R"#(
( O O )
(     ))#"},
    {8, 8, 6, 13, yellow, ">"},
    {8, 8, 7, 10, red, "=~=~=~="},
    {8, 8, 8, 7, plain, R"#(._/_______\_.)#"},
    {9, 9, 6, 9, plain, R"#(
  .---.
 ( ; ; )
(__   __))#"},
    {9, 9, 8, 13, yellow, ">"},
    {10, 10, 8, 10, plain, "o   o"},
    {10, 10, 8, 12, yellow, ">"},
    {10, 10, 8, 16, red, "=~=~"},
    // These show only after a win.
    {victory, victory, 0, 0, cyan, R"#(
 *     .           *     .
    *                  *
.                         *

 *                      .
    .                *
  *                      *
.    *                .)#"},
    {victory, victory, 2, 10, plain, R"#(
( ^ ^ )
(     ))#"},
    {victory, victory, 2, 5, yellow, R"#(
\|/           \|/
  \           /
   \         /)#"},
});

} // namespace

extern const Theme snowman_theme{"snowman", messages::Text("theme", "snowman"),
                                 messages::Text("theme", "He melts a little at each miss"), 0,
                                 snowman_pieces};

} // namespace hangman::ui
