// Markdown that has HTML or Obsidian's marks in it gives the text that it shows.
#include "reading.hpp"

using namespace hangman;
using namespace hangman::test;

namespace {

std::string in_table(const std::string& rows) {
    return imported("a.md", "<table>\n<tr><th>Word<th>Clue\n" + rows + "\n</table>\n");
}

} // namespace

TEST_CASE("a cell of HTML that is merged downwards counts in each of its rows") {
    CHECK(
        imported("a.md",
                 "<table><tr><th>Week<th>Word<th>Clue\n"
                 "<tr><td rowspan=2>Week 1<td>cat<td>a pet\n<tr><td>dog<td>loud\n"
                 "<tr><td>Week 2<td>emu<td rowspan='2'>a bird\n<tr><td>Week 2<td>owl\n</table>") ==
        "[Week 1]cat=a pet/dog=loud/[Week 2]emu=a bird/owl=a bird");
}

TEST_CASE("a cell of HTML that is merged sideways keeps the next in its column") {
    CHECK(imported("a.md",
                   "<table><tr><th>Word<th>Plural<th>Clue\n<tr><td>cat<td>cats<td>a pet\n"
                   "<tr><td colspan=2>give up<td>to stop</table>") == "cat=a pet/give up=to stop");
}

TEST_CASE("a comment in HTML hides what is in it, and no more") {
    CHECK(in_table("<!-- pets -->\n<tr><td>cat<td>a pet\n  <!-- "
                   "<tr><td>cow<td>moos\n-->\n<tr><td>dog<td>loud") == "cat=a pet/dog=loud");
}

TEST_CASE("HTML's tags count in any case, and in any place in their lines") {
    CHECK(in_table("<TR><TD>cat<TD>a <TT>soft</TT>\n    pet</TR>") == "cat=a soft pet");
    CHECK(imported("a.md", "<ul><li>cat</li><li>dog</li>\n<li>\n  ice\n  cream\n</li></ul>") ==
          "cat/dog/ice cream");
}

TEST_CASE("a table of HTML that is parsed in pieces keeps its rows, their lines and its merges") {
    const std::string rows = "<tr><td>first<td rowspan=999>a pet\n<tr><td>" +
                             distinct_words(600, "</td></tr>\n<tr><td>") + "last";
    const auto reading = reading_of("a.md", "<table>\n<tr><th>Word<th>Clue\n" + rows + "</table>");
    REQUIRE(reading.entries.size() == 602);
    CHECK(reading.entries[601] == words::EntryView{"last", "a pet", ""});
    CHECK(reading.lines[601] == 604);
}

TEST_CASE("a term in HTML has the text below it for its clue") {
    const std::string cards = "cat=a pet/dog=it barks/emu=a bird";
    CHECK(
        imported("a.md",
                 "<dl>\n<dt>cat</dt>\n<dd>a pet</dd>\n<dt>dog<dd>it barks<dt>emu<dd>a bird</dl>") ==
        cards);
    CHECK(imported("a.md", "<details><summary>cat</summary>a pet</details>\n"
                           "<details><summary>dog</summary>it barks</details>\n"
                           "<details><summary>emu</summary>a bird</details>\n") == cards);
    CHECK(imported("a.md", "<ul><li>cat<br>a pet<li>dog<br>it barks<li>emu<br>a bird</ul>") ==
          cards);
    CHECK(imported("a.md", "- cat<br>a pet\n- dog<BR />it barks\n"
                           "- emu <details><summary>Show</summary>a bird</details>") == cards);
}

TEST_CASE("a break in Markdown parts words, but not a heading or an item's clue") {
    CHECK(imported("a.md", "cat<br>dog<br>\nemu") == "cat/dog/emu");
    CHECK(imported("a.md",
                   "## Small<br>pets\n- cat - a<br>pet\n- dog - loud\n## Birds\n- emu - tall") ==
          "[Small pets]cat=a pet/dog=loud/[Birds]emu=tall");
    CHECK(imported("a.md", "Word|Clue\n-|-\nant|<ul><li>small</li><li>busy</li></ul>") ==
          "ant=small busy");
}

TEST_CASE("a line whose word is struck out is left out and counted, unless it is corrected") {
    const std::string list =
        "- cat - a pet\n- ~~pear~~ - a fruit\n- <s>plum</s>\n- ~~fig~~ (done)\n- ~~猫~~ cat\n"
        "- ~~recieve~~ receive - to ~~give~~get\n- dog - loud\n";
    CHECK(imported("a.md", list) == "cat=a pet/receive=to get/dog=loud");
    CHECK(reading_of("a.md", list).rows_left_out == 4);
    CHECK(imported("a.md", "~~pear~~\ncat\ndog") == "cat/dog");
    CHECK(imported("a.md", "Word|Clue\n-|-\n~~kow~~ cow|<del>barks</del> moos") == "cow=moos");
}

TEST_CASE("a power stays raised, and a phonetic guide is left out") {
    CHECK(imported("a.md", "Word|Clue\n-|-\nhundred|10<sup>2</sup>\n<ruby>豚<rt>ぶた</rt></"
                           "ruby>|pig\nfirst|1<sup>st</sup>") == "hundred=10²/豚=pig/first=1st");
}

TEST_CASE("Obsidian's links, highlights, pictures and comments are no part of a word") {
    CHECK(imported("a.md",
                   "- [[cow]]\n- [[Pigs|pig]]\n- ==duck==\n- fox ![[fox.png]]\n- owl %% hard %%") ==
          "cow/pig/duck/fox/owl");
    CHECK(imported("a.md", "- ==cat== a pet\n- ==sea lion== it barks") ==
          "cat=a pet/sea lion=it barks");
    CHECK(imported("a.md", "- cat: a == b == c\n- dog: `[[loud]]`") ==
          "cat=a == b == c/dog=[[loud]]");
}

TEST_CASE("a clue goes on after a break, unless a term follows that") {
    const std::string cards = "cat=a pet that purrs/dog=it barks";
    CHECK(imported("a.md", "- **cat** a pet<br>that purrs\n- **dog** it<br>barks") == cards);
    CHECK(imported("a.md", "**cat** - a pet<br>that purrs<br>**dog** - it barks") == cards);
    CHECK(imported("a.md", "<ul><li>cat - a pet<br>that purrs<li>dog - it barks</ul>") == cards);
    CHECK(imported("a.txt", "#separator:tab\n#html:true\ncat\ta pet<img src=a.jpg>that "
                            "purrs\ndog\tit <img src=b.jpg> barks") == cards);
}

TEST_CASE("a summary that is alone, or like all others, is no word or heading") {
    const auto folded = [](const std::string& heading, const std::string& items) {
        return heading + "\n<details><summary>Show words</summary>\n\n" + items +
               "\n\n</details>\n\n";
    };
    CHECK(
        imported("a.md", folded("## Pets", "- cat\n- dog") + folded("## Birds", "- emu\n- owl")) ==
        "[Pets]cat/dog/[Birds]emu/owl");
    CHECK(imported("a.md", folded("## cat", "a pet") + folded("## dog", "it barks") +
                               folded("## emu", "a big bird")) ==
          "cat=a pet/dog=it barks/emu=a big bird");
    CHECK(imported("a.md", "- cat\n  <details><summary>Hint</summary>a pet</details>\n- dog") ==
          "cat/dog");
}

TEST_CASE("a remark corrects no struck-out word, and a silent letter or a heading stays") {
    CHECK(imported("a.md", "- cat\n- ~~dog~~ too easy\n- ~~ox~~\n- cow") == "cat/cow");
    CHECK(imported("a.md", "- <s>k</s>night\n- lam<s>b</s>\n- ni<s>gh</s>t\n- a <s>k</s>nife") ==
          "knight/lamb/night/a knife");
    CHECK(imported("a.md", "## Week 1\n- cat\n## ~~Week 2~~\n- dog") == "[Week 1]cat/[Week 2]dog");
}

TEST_CASE("a script or a style in a row is no cell") {
    CHECK(in_table("<tr><script>a</script><style>b</style><td>cat<td>a pet") == "cat=a pet");
}

TEST_CASE("a comment or a link ends where it should, and takes no row with it") {
    CHECK(imported("a.md", "<ul>\n<li>cat</li>\n<!-->\n<li>dog</li>\n</ul>\n") == "cat/dog");
    CHECK(imported("a.md", "- cat: gato ![[cat [1].png]]\n- [[run [verb]|run]]: correr\n") ==
          "cat=gato/run=correr");
}

TEST_CASE("a table in Markdown goes on after an empty line, a comment or a heading") {
    const std::string table =
        "| Word | Clue |\n|-|-|\n| cat | pet |\n| dog | loud |\n| emu | runs |\n";
    const std::string entries = "cat=pet/dog=loud/emu=runs/";
    for (const char* gap : {"\n", "<!-- | ant | small | -->\n"}) {
        CHECK(imported("a.md", table + gap + "| **fox** | sly |\n") == entries + "fox=sly");
    }
    CHECK(imported("a.md", table + "## Wild\n| fox | sly |\n") == entries + "[Wild]fox=sly");
}

TEST_CASE("a break or a quote in Markdown does not take the list below it") {
    CHECK(imported("a.md", "- cat\n- dog\n\n<br>\n- emu\n- fox\n") == "cat/dog/emu/fox");
    CHECK(imported("a.md", "cat - pet\n> See page 4\ndog - loud\nemu - runs\n") ==
          "cat=pet/dog=loud/emu=runs");
}

TEST_CASE("a definition list has each clue after a colon, below its term") {
    CHECK(imported("a.md", "cat\n: a pet\n\ndog\n: it barks\n\nemu\n: a bird\n") ==
          "cat=a pet/dog=it barks/emu=a bird");
}

TEST_CASE("a table or bold terms make a text Markdown, whatever its ending") {
    CHECK(imported("a.txt", "| Word | Clue |\n|---|---|\n| cat | a pet |\n") == "cat=a pet");
    CHECK(imported("a.txt", "**cat** a pet\n**dog** it barks\n") == "cat=a pet/dog=it barks");
}

TEST_CASE("an item of HTML with a list in it is a heading") {
    CHECK(imported("a.md", "<ul><li>Pets<ul><li>cat<li>dog</ul><li>Birds<ul><li>emu<li>owl</ul>"
                           "</ul>") == "[Pets]cat/dog/[Birds]emu/owl");
}

TEST_CASE("short lists in the cells of a row are rows of their own") {
    CHECK(in_table("<tr><td><ul><li>cat<li>dog</ul><td><ul><li>a pet<li>loud</ul>") ==
          "cat=a pet/dog=loud");
}

TEST_CASE("bold type inside struck-out text is struck out too") {
    CHECK(imported("a.md", "- ~~**cat**~~\n- emu\n- owl\n") == "emu/owl");
}

TEST_CASE("the mark that Obsidian gives a block is no part of a clue") {
    CHECK(imported("a.md", "- gato -> cat ^a1b2c3\n- perro -> dog\n- cuadrado -> x ^2") ==
          "gato=cat/perro=dog/cuadrado=x ^2");
}
