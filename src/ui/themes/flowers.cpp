#include "hangman/ui/theme.hpp"

#include <array>

namespace hangman::ui {
namespace {

using enum Colour;

constexpr auto flowers_pieces = std::to_array<Piece>({
    // Each flower is a head and a stem.
    {victory, 4, 1, 2, red, R"#(
vVv
\_/)#"},
    {victory, 4, 3, 2, green, R"#(
 |
\|
 |)#"},
    {victory, 6, 0, 6, yellow, R"#(
\|/
=O=)#"},
    {victory, 6, 2, 6, green, R"#(
 |
 |
 |
 |/)#"},
    {victory, 9, 0, 10, magenta, R"#(
.-.
(@))#"},
    {victory, 9, 2, 10, green, R"#(
 |
\|
 |
 |)#"},
    {victory, 8, 0, 14, red, R"#(
vVv
\_/)#"},
    {victory, 8, 2, 14, green, R"#(
 |
 |/
 |
 |)#"},
    {victory, 7, 0, 18, cyan, R"#(
\|/
=O=)#"},
    {victory, 7, 2, 18, green, R"#(
 |
 |
 |
\|)#"},
    {victory, 5, 1, 22, magenta, R"#(
.-.
(@))#"},
    {victory, 5, 3, 22, green, R"#(
 |
 |/
 |)#"},
    {victory, 0, 3, 4, cyan, "{*}"},
    {victory, 0, 4, 4, green, R"#(
 |
 |)#"},
    {victory, 2, 4, 8, magenta, "(o)"},
    {victory, 2, 5, 8, green, " |"},
    {victory, 3, 4, 16, yellow, "(o)"},
    {victory, 3, 5, 16, green, " |"},
    {victory, 1, 3, 20, red, "{*}"},
    {victory, 1, 4, 20, green, R"#(
 |
 |)#"},
    // The pot has a face, which saddens as the flowers go.
    {victory, 10, 6, 1, yellow, R"#(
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
    // Bent stalks and fallen petals are left at the end.
    {10, 10, 4, 6, green, R"#(
 _     .-.     _
' |    |  '   | ')#"},
    {10, 10, 9, 0, red, ".o.                    ,o ."},
    // These show only after a win.
    {victory, victory, 7, 10, plain, R"#(
^     ^
 \___/)#"},
    {victory, victory, 0, 0, cyan, "}i{                     }i{"},
    {victory, victory, 7, 0, magenta, R"#(
*                         *
 +                       +)#"},
});

} // namespace

// A round starts as late as the lives allow, so that there is one flower for each.
extern const Theme flowers_theme{"flowers", messages::Text("theme", "flowers"),
                                 messages::Text("theme", "A flower for each life"), 10,
                                 flowers_pieces};

} // namespace hangman::ui
