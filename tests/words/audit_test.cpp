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

TEST_CASE("a line that was meant as a setting or a heading is named, with the right form") {
    const auto only_finding = [](const std::string& text) {
        const auto findings = audit(WordList(text), {"flowers", "gallows"});
        REQUIRE(findings.size() == 1);
        CHECK(findings[0].needs_judgement());
        return std::to_string(findings[0].line) + ": " + findings[0].message;
    };
    const auto check_names = [&](const std::string& text, const char* start, const char* form) {
        const std::string message = only_finding(text);
        CHECK_MESSAGE(message.starts_with(start), message);
        CHECK_MESSAGE(message.find(form) != std::string::npos, message);
    };
    check_names("# letters: ñ ll, ch\ncat\n", "1: ", "(ll, ch)");
    check_names("cat\n# theme: flower\n", "2: ", "flowers, gallows");
    check_names("# Theme = flowers\n", "1: ", "`# theme: flowers`");
    check_names("#letter: ñ\n", "1: ", "`# letters: ");
    check_names("cat\n\n[Animals]\ndog\n", "3: ", "`## Animals`");
    check_names("# title\nWeek 1:\ndog\n", "2: ", "`## Week 1`");
    check_names("##Animals\ndog\n", "1: ", "`## Animals`");
    CHECK(audit(WordList("[A]\ncat\n[B]\ndog\n")).size() == 2);
    CHECK(audit(WordList("[A]\n\ncat\n\n[B]\n# pets\ndog\n")).size() == 2);
}

TEST_CASE("brackets in an entry, a whole alphabet and an ordinary comment are no near miss") {
    CHECK(audit(WordList("# letters: abcçd å äö\n# Theme: Flowers\n# the theme: none\n#######\n"
                         "[to] swim\n[sic]\ncat\n\n[a]\n[b]\n\n[x] | A box\nowl\n"),
                {"flowers"})
              .empty());
}
