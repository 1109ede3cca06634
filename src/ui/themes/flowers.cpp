#include "hangman/ui/theme.hpp"

#include <array>

namespace hangman::ui {
namespace {

using enum Colour;

constexpr auto flowers_pieces = std::to_array<Piece>({
    // Each flower is a head and a stem.
    {0, 4, 1, 2, red, R"#(
vVv
\_/)#"},
    {0, 4, 3, 2, green, R"#(
 |
\|
 |)#"},
    {0, 6, 0, 6, yellow, R"#(
\|/
=O=)#"},
    {0, 6, 2, 6, green, R"#(
 |
 |
 |
 |/)#"},
    {0, 9, 0, 10, magenta, R"#(
.-.
(@))#"},
    {0, 9, 2, 10, green, R"#(
 |
\|
 |
 |)#"},
    {0, 8, 0, 14, red, R"#(
vVv
\_/)#"},
    {0, 8, 2, 14, green, R"#(
 |
 |/
 |
 |)#"},
    {0, 7, 0, 18, cyan, R"#(
\|/
=O=)#"},
    {0, 7, 2, 18, green, R"#(
 |
 |
 |
\|)#"},
    {0, 5, 1, 22, magenta, R"#(
.-.
(@))#"},
    {0, 5, 3, 22, green, R"#(
 |
 |/
 |)#"},
    {0, 0, 3, 4, cyan, "{*}"},
    {0, 0, 4, 4, green, R"#(
 |
 |)#"},
    {0, 2, 4, 8, blue, "(o)"},
    {0, 2, 5, 8, green, " |"},
    {0, 3, 4, 16, yellow, "(o)"},
    {0, 3, 5, 16, green, " |"},
    {0, 1, 3, 20, blue, "{*}"},
    {0, 1, 4, 20, green, R"#(
 |
 |)#"},
    // The pot, and its face.
    {0, 10, 6, 1, yellow, R"#(
[=======================]
 \                     /
  \                   /
   \_________________/)#"},
    {0, 7, 7, 10, plain, R"#(
o     o
  \_/)#"},
    {8, 9, 7, 10, plain, R"#(
O     O
  ---)#"},
    {10, 10, 7, 10, plain, R"#(
T     T
  .-.)#"},
    // What is left at the end.
    {10, 10, 4, 6, green, R"#(
 _     .-.     _
' |    |  '   | ')#"},
    {10, 10, 9, 0, red, ".o.                    ,o ."},
});

constexpr auto flowers_victory = std::to_array<Piece>({
    {0, 0, 1, 2, red, R"#(
vVv
\_/)#"},
    {0, 0, 3, 2, green, R"#(
 |
\|
 |)#"},
    {0, 0, 0, 6, yellow, R"#(
\|/
=O=)#"},
    {0, 0, 2, 6, green, R"#(
 |
 |
 |
 |/)#"},
    {0, 0, 0, 10, magenta, R"#(
.-.
(@))#"},
    {0, 0, 2, 10, green, R"#(
 |
\|
 |
 |)#"},
    {0, 0, 0, 14, red, R"#(
vVv
\_/)#"},
    {0, 0, 2, 14, green, R"#(
 |
 |/
 |
 |)#"},
    {0, 0, 0, 18, cyan, R"#(
\|/
=O=)#"},
    {0, 0, 2, 18, green, R"#(
 |
 |
 |
\|)#"},
    {0, 0, 1, 22, magenta, R"#(
.-.
(@))#"},
    {0, 0, 3, 22, green, R"#(
 |
 |/
 |)#"},
    {0, 0, 3, 4, cyan, "{*}"},
    {0, 0, 4, 4, green, R"#(
 |
 |)#"},
    {0, 0, 4, 8, blue, "(o)"},
    {0, 0, 5, 8, green, " |"},
    {0, 0, 4, 16, yellow, "(o)"},
    {0, 0, 5, 16, green, " |"},
    {0, 0, 3, 20, blue, "{*}"},
    {0, 0, 4, 20, green, R"#(
 |
 |)#"},
    {0, 0, 6, 1, yellow, R"#(
[=======================]
 \                     /
  \                   /
   \_________________/)#"},
    {0, 0, 7, 10, plain, R"#(
^     ^
 \___/)#"},
    {0, 0, 0, 0, cyan, "}i{                     }i{"},
    {0, 0, 7, 0, magenta, R"#(
*                         *
 +                       +)#"},
});

} // namespace

// As late as the lives allow, so that there is one flower for each.
extern const Theme flowers_theme{"flowers", "A flower for each life", 10, flowers_pieces,
                                 flowers_victory};

} // namespace hangman::ui
