#include "hangman/words/audit.hpp"

#include <doctest/doctest.h>

#include <map>

using namespace hangman::words;
using Kind = Finding::Kind;

TEST_CASE("each kind of fault is found on its line") {
    std::map<std::size_t, Kind> found;
    const auto findings = audit(WordList("cat | pet\n!!\nCAT\ncat | tom\ndog | Dog!\ncafÃ©\n"
                                         "c\u043Ew\nowl | itâ€™s wise\ncat | pet\n"));
    for (const Finding& finding : findings) {
        found[finding.line] = finding.kind;
    }
    CHECK(found == std::map<std::size_t, Kind>{{2, Kind::skipped},
                                               {3, Kind::duplicate},
                                               {4, Kind::annotated_duplicate},
                                               {5, Kind::giveaway},
                                               {6, Kind::mojibake},
                                               {7, Kind::mixed_scripts},
                                               {8, Kind::mojibake},
                                               {9, Kind::duplicate}});
    CHECK(findings[1].message == "'CAT' is a duplicate of line 1");
}

TEST_CASE("honest text is no fault") {
    CHECK(audit(WordList(
                    "knee | My knee hurts\nSÃO PAULO\nCAFÉ’S\nIT-компания\nTシャツ\nâge | „Fuß“\n"))
              .empty());
}
