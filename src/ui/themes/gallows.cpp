#include "hangman/ui/theme.hpp"

#include <array>

namespace hangman::ui {
namespace {

using enum Colour;

constexpr auto gallows_pieces = std::to_array<Piece>({
    {victory, 10, 9, 0, green, ",,.,,,.,,.,,,,.,,.,,,.,,.,,"},
    // The base, post, beam and rope.
    {1, 10, 8, 1, yellow, R"#(
 __..___
|_______|)#"},
    {2, 10, 1, 4, yellow, R"#(
||
||
||
||
||
||
||
||)#"},
    {3, 10, 0, 4, yellow, R"#(
.==============.
   //
  //
  /)#"},
    {4, 10, 1, 17, plain, R"#(
|
|)#"},
    // The head, body, arms and legs.
    {5, 7, 3, 15, cyan, "(o.o)"},
    {8, 9, 3, 15, cyan, "(O.O)"},
    {10, 10, 3, 15, red, "(x.x)"},
    {6, 10, 4, 16, blue, R"#(
|#|
|#|)#"},
    {7, 10, 4, 14, magenta, R"#(
 /
/)#"},
    {8, 10, 4, 19, magenta, R"#(
\
 \)#"},
    {9, 10, 6, 14, green, R"#(
  /
_/)#"},
    {10, 10, 6, 18, green, R"#(
\
 \_)#"},
    // These show only after a win.
    {victory, victory, 0, 2, yellow, R"#(
*       .       *     .


.                     *

  *                 .)#"},
    {victory, victory, 0, 0, magenta, R"#(
      +             +

   o                  o

     +               +)#"},
    {victory, victory, 1, 7, green, "H O O R A Y !"},
    {victory, victory, 4, 11, cyan, "(^o^)"},
    {victory, victory, 4, 9, magenta, R"#(
\       /
 \_   _/)#"},
    {victory, victory, 5, 12, blue, R"#(
|#|
|#|)#"},
    {victory, victory, 7, 10, green, R"#(
  / \
_/   \_)#"},
});

} // namespace

// With six lives or fewer, the scaffold stands from the start and the misses draw the figure.
extern const Theme gallows_theme{"gallows", messages::gallows_summary, 4, gallows_pieces};

} // namespace hangman::ui
