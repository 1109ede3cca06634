#include "hangman/ui/theme.hpp"

#include <array>

namespace hangman::ui {
namespace {

using enum Colour;

constexpr auto gallows_pieces = std::to_array<Piece>({
    {victory, 10, 9, 0, green, R"#(,\|/,,.,,,.,,.,,,,.,,.,\|/,)#"},
    // The sun sinks as the lives go, and then the moon is out.
    {victory, 4, 0, 22, yellow, R"#(
 \|/
- O -
 /|\)#"},
    {5, 5, 2, 22, yellow, R"#(
 \|/
- O -)#"},
    {6, 6, 4, 23, yellow, R"#(
\|/
-O-)#"},
    {7, 7, 7, 23, red, R"#(
\|/
-O-)#"},
    {8, 8, 8, 23, red, ".-."},
    {9, 10, 0, 22, yellow, R"#(
*  ,
  ((
   `)#"},
    {10, 10, 4, 23, cyan, R"#(
   *

.)#"},
    // The steps, the post, the beam and the rope go up in turn.
    {1, 10, 7, 0, yellow, R"#(
  ______
_|______|_)#"},
    {2, 10, 2, 4, yellow, R"#(
||
||
||
||
||
||)#"},
    {3, 10, 1, 3, yellow, R"#(
o==============o
    //
   //)#"},
    {4, 10, 2, 16, plain, "|"},
    {4, 4, 3, 15, plain, R"#(
 |
(_))#"},
    // A crow flies in, lands, and sidles along the beam.
    {0, 3, 0, 12, magenta, "-v-"},
    {4, 5, 0, 3, magenta, "=(')>"},
    {6, 7, 0, 6, magenta, "=(')>"},
    {8, 9, 0, 9, magenta, "=(o)>"},
    {10, 10, 0, 12, magenta, "=(^)< !!!"},
    // The head grows more worried with each part that follows it.
    {5, 5, 3, 14, cyan, "(^_^)"},
    {6, 6, 3, 14, cyan, "(o_o)"},
    {7, 7, 3, 14, cyan, "(o_O)"},
    {8, 8, 3, 14, cyan, "(O_O)"},
    {9, 9, 3, 14, cyan, "(>_<)"},
    {8, 9, 3, 19, cyan, "'"},
    {10, 10, 3, 14, red, "(x_x)"},
    {6, 10, 4, 15, plain, R"#(
|:|
|_|)#"},
    {7, 10, 4, 13, cyan, R"#(
 /
o)#"},
    {8, 10, 4, 18, cyan, R"#(
\
 o)#"},
    {9, 10, 6, 13, green, R"#(
  /
_/)#"},
    {10, 10, 6, 17, green, R"#(
\
 \_)#"},
    // After a win the rope is cut, and the figure dances off.
    {victory, victory, 7, 0, yellow, R"#(
  ______
_|______|_)#"},
    {victory, victory, 1, 3, yellow, R"#(
o========o
 || //
 ||//
 ||
 ||
 ||)#"},
    {victory, victory, 2, 11, plain, R"#(
|
')#"},
    {victory, victory, 0, 14, magenta, R"#(
   -v-
+     *)#"},
    {victory, victory, 2, 0, magenta, R"#(
*

 +       *               +

            +           *)#"},
    {victory, victory, 3, 14, cyan, R"#(
o       o
 \(^o^)/)#"},
    {victory, victory, 5, 17, plain, R"#(
|:|
|_|)#"},
    {victory, victory, 7, 15, green, R"#(
  / \_/
_/)#"},
});

} // namespace

// With six lives or fewer, the scaffold stands from the start and the misses draw the figure.
extern const Theme gallows_theme{"gallows", messages::Text("theme", "gallows"),
                                 messages::Text("theme", "The classic"), 4, gallows_pieces};

} // namespace hangman::ui
