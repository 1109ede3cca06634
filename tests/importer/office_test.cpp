// The readers of zip archives. Their files here have only what each test is about.
#include "hangman/text/replace.hpp"
#include "importer/number_format.hpp"
#include "reading.hpp"
#include "support/zip.hpp"

using namespace hangman;
using namespace hangman::test;

namespace {

std::string workbook(const std::string& rows, const std::string& strings = "") {
    return zip_of(
        {{"xl/workbook.xml", R"(<x:workbook><x:sheets><x:sheet name="A" r:id="a"/>
                        <x:sheet name="Key" state="hidden" r:id="a"/></x:sheets></x:workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<all><r Id="a" Type="/worksheet" Target="/xl/s.xml"/>
                        <r Type="/sharedStrings" Target="t.xml"/><r Type="/styles" Target="y.xml"/></all>)"},
         {"xl/y.xml",
          R"(<s><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="12"/>
            <xf numFmtId="164"/><xf fontId="1"/></cellXfs><fonts><font/><font><b/></font></fonts>
            <numFmts><numFmt numFmtId="164" formatCode='"to "@'/></numFmts></s>)"},
         {"xl/t.xml", "<sst>" + strings + "</sst>"},
         {"xl/s.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

std::string text_cell(const std::string& text) {
    return R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>";
}

std::string spreadsheet(const std::string& tables) {
    return zip_of({{"content.xml",
                    R"(<d><automatic-styles><style name="b"><text-properties font-weight="bold"/>
                </style><style name="up"><text-properties text-position="super 58%"/></style>
                </automatic-styles><office:body><office:spreadsheet>)" +
                        tables + "</office:spreadsheet></office:body></d>"}});
}

std::string ods_row(const std::string& text) {
    return "<table:table-row><table:table-cell><text:p>" + text +
           "</text:p></table:table-cell></table:table-row>";
}

std::string word_document(const std::string& body) {
    return zip_of(
        {{"word/styles.xml",
          R"(<s><w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
                                             <w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
             <w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style></s>)"},
         {"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"}});
}

std::string paragraph(const std::string& text, const std::string& style = "") {
    return R"(<w:p><w:pPr><w:pStyle w:val=")" + style + R"("/></w:pPr><w:r><w:t>)" + text +
           "</w:t></w:r></w:p>";
}

std::string sheet(const std::string& name, const std::string& rows) {
    return R"(<table:table table:name=")" + name + R"(">)" + rows + "</table:table>";
}

} // namespace

TEST_CASE("a workbook's cell has the text that Excel shows") {
    const std::string strings =
        "<si><r><t>ice</t></r><r><t> </t></r><r><t>cre_x0061_m</t></r><rPh><t>x</t></rPh></si>";
    CHECK(imported("-", workbook(R"(<row r="900000"><c r="C900000" t="s"><v>0</v></c></row>
        <row><c r="C1" t="b"><v>1</v></c></row><row><c r="C2"><v>1984.0</v></c></row>
        <row><c r="C3" t="str"><f>A1</f><v>emu</v></c></row>)",
                                 strings)) == "ice cream/TRUE/1984/emu");
    CHECK(imported("-", workbook("<row>" + text_cell("Week") + text_cell("Word") +
                                 R"(</row><row><c s="1"><v>46272</v></c>)" + text_cell("cat") +
                                 "</row>")) == "[Week 2026-09-07]cat");
}

TEST_CASE("what a workbook hides or has not computed is left out, and said") {
    const auto reading = reading_of(
        "a.xlsx", workbook("<row>" + text_cell("cat") + "</row><row><c><f>A1</f></c></row>"));
    CHECK(reading.entries.size() == 1);
    REQUIRE(reading.left_out.size() == 2);
    CHECK(reading.left_out[1] == Holding{"hidden sheet 'Key'"});
    CHECK(reading.left_out[0] == Holding{"formulas with an error"});
    CHECK(refusal("a.xlsx", workbook(R"(<row><c t="s"><v>7</v></c></row>)")) == Holding{"damaged"});
}

TEST_CASE("a sheet's repeated empty rows and cells are never stored") {
    const std::string empty = R"(<table:table-row table:number-rows-repeated="1048576">
        <table:table-cell table:number-columns-repeated="16384"/></table:table-row>)";
    CHECK(
        imported("a.ods",
                 spreadsheet("<table:table>" +
                             ods_row("ice<text:s/>cream<office:annotation>x</office:annotation>") +
                             repeated(empty, 100) + ods_row("cat") + "</table:table>")) ==
        "ice cream/cat");
}

TEST_CASE("sheets become sections, and one of instructions is left out") {
    const std::string file = spreadsheet(
        sheet("Help", ods_row("Type one word in each row of a sheet")) +
        sheet("Pets", ods_row("Word") + ods_row("cat")) + sheet("Birds", ods_row("emu")));
    CHECK(imported("a.ods", file) == "[Pets]cat/[Birds]emu");
    CHECK(reading_of("a.ods", file).left_out == std::vector<std::string>{"'Help' (1 row)"});
    CHECK(imported("a.ods", file, {.column = "birds"}) == "emu");
    CHECK(imported("a.ods", spreadsheet(sheet("Read me", ods_row("Made by Ann")) +
                                        sheet("Pets", ods_row("cat")))) == "cat");
}

TEST_CASE("a Word document's styles, breaks and tables are followed") {
    CHECK(
        imported(
            "a.docx",
            word_document(
                paragraph("Homework", "Titel") + paragraph("Learn these words by Friday.") +
                paragraph("Pets", "berschrift1") + paragraph("cat</w:t><w:br/><w:t>dog") +
                R"(<w:p><w:r><w:t>ice</w:t></w:r><w:r><w:t> </w:t></w:r><w:del><w:r><w:t>x</w:t></w:r></w:del>
                                              <w:ins><w:r><w:t>fish</w:t></w:r></w:ins></w:p>)")) ==
        "[Pets]cat/dog/ice fish");
    const auto row = [](const std::string& left, const std::string& right) {
        return "<w:tr><w:tc>" + paragraph(left) + "</w:tc><w:tc>" + paragraph(right) +
               "</w:tc></w:tr>";
    };
    CHECK(imported("-", word_document("<w:tbl>" + row("French", "English") + row("chat", "cat") +
                                      "</w:tbl>")) == "chat=cat");
}

TEST_CASE("an archive that is too large, damaged or of another kind is refused with a way out") {
    CHECK(refusal("a.docx", zip_of({{"a", ""}, {"word/document.xml", ""}}, 129 << 20)) ==
          Holding{"over 128 MiB"});
    std::string changed = word_document(paragraph("cat"));
    changed[changed.find("cat")] = 'b';
    CHECK(refusal("a.docx", changed) == Holding{"damaged"});
    CHECK(refusal("a.docx", changed.substr(0, 100)) == Holding{"damaged"});
    CHECK(refusal("a.apkg", zip_of({{"collection.anki2", ""}})) ==
          Holding{"Export > Notes in Plain Text"});
    CHECK(refusal("a.odt", zip_of({{"content.xml", "<d/>"}})) == Holding{"save it as .docx"});
    CHECK(refusal("a.xls", "\xD0\xCF\x11\xE0\xA1\xB1") == Holding{"Save As"});
    CHECK(refusal("a.pdf", "%PDF-1.7") == Holding{"Export"});
}

TEST_CASE("a number is shown as its format code has it") {
    using namespace std::chrono;
    const auto shown = [](double value, std::string_view code) {
        return importer::show_number(value, code, sys_days(1899y / 12 / 30)).value_or("refused");
    };
    CHECK(shown(1.1000000000000001, "General") == "1.1");
    CHECK(shown(-5, "General") == "-5");
    CHECK_FALSE(importer::show_number(5, "dd/mm/aa", {}));
    CHECK(shown(7, "000") == "007");
    CHECK(shown(0.256, "0%") == "26%");
    CHECK(shown(2.5, "0") == "3");
    CHECK(shown(1.005, "0.00") == "1.01");
    CHECK(shown(1.5, "0.0#") == "1.5");
    CHECK(shown(-1234.5, "#,##0.00;[Red](#,##0.00)") == "(1,234.50)");
    CHECK(shown(3, "\"Unit \"0") == "Unit 3");
    CHECK(shown(3, "0.00\\ [$€-407]") == "3.00 €");
    CHECK(shown(46082, "mmmm") == "March");
    CHECK(shown(46082, "[$-409]ddd d mmm yy") == "Sun 1 Mar 26");
    CHECK(shown(46082, "[$-en-GB]d mmmm") == "1 March");
    CHECK(shown(0.1458333333333333, "h:mm") == "3:30");
    CHECK(shown(0.75, "h:mm AM/PM") == "6:00 PM");
    CHECK(shown(0.5, ".00") == ".50");
    CHECK(shown(3, "0_€") == "3");
    CHECK(shown(3, "0\\%") == "3%");
    CHECK(shown(1, "ddd yyyy-mm-dd") == "Sun 1900-01-01");
    CHECK(shown(32, "d mmmm") == "1 February");
    CHECK(shown(60, "d mmmm") == "29 February");
    CHECK(shown(61, "d mmmm") == "1 March");
    CHECK(importer::show_number(1, "yyyy-mm-dd", sys_days(1904y / 1 / 1)) == "1904-01-02");
    CHECK(shown(-1, "[<5]0;0.0") == "refused");
    for (const char* code :
         {"# ?/?", "0.00E+00", "[h]:mm", "[$-407]mmmm", "[>5]0;0.0", "0,", "h:mm A/P", "aaa"}) {
        CAPTURE(code);
        CHECK(shown(1.5, code) == "refused");
    }
}

TEST_CASE("a row is refused if a cell that it needs has a format that can't be shown") {
    const std::string fraction = R"(<c s="2"><v>0.5</v></c>)";
    const auto row = [](const std::string& cells) { return "<row>" + cells + "</row>"; };
    const auto reading = reading_of(
        "a.xlsx", workbook(row(text_cell("Word") + text_cell("Clue") + text_cell("Score")) +
                           row(text_cell("half") + fraction) +
                           row(text_cell("cat") + text_cell("a pet") + fraction)));
    CHECK(reading.entries.size() == 1);
    CHECK(reading.first_refusals.at(0) ==
          Holding{"a.xlsx:2: refused 'half': a cell has a number format"});
}

TEST_CASE("hidden rows and columns are left out, and said") {
    const auto xlsx =
        reading_of("a.xlsx", workbook("<row>" + text_cell("cat") + R"(</row><row hidden="1">)" +
                                      text_cell("dgo") + "</row>"));
    CHECK(xlsx.entries.size() == 1);
    CHECK(xlsx.left_out.back() == "1 hidden row");

    const std::string cell = "<table:table-cell><text:p>olde</text:p></table:table-cell>";
    const auto ods = reading_of(
        "a.ods",
        spreadsheet(
            R"(<table:table><table:table-column/><table:table-column table:visibility="collapse"/>)"
            "<table:table-row>" +
            cell + cell + "</table:table-row></table:table>"));
    CHECK(ods.entries[0] == words::EntryView{"olde"});
    CHECK(ods.left_out.at(0) == "the hidden column 2");
}

TEST_CASE("an empty sheet gives nothing, whatever the options") {
    CHECK(imported("a.ods", spreadsheet("<table:table/>"), {.column = "all"}).empty());
}

TEST_CASE("a spreadsheet with a password is refused for that") {
    CHECK(refusal("a.ods", zip_of({{"content.xml", "\x01\x02"},
                                   {"META-INF/manifest.xml",
                                    "<m><e><manifest:encryption-data/></e></m>"}})) ==
          Holding{"has a password"});
}

TEST_CASE("a Word table inside a cell is a table of its own") {
    const auto cell = [](const std::string& blocks) { return "<w:tc>" + blocks + "</w:tc>"; };
    const auto table = [](const std::string& rows) { return "<w:tbl>" + rows + "</w:tbl>"; };
    const auto row = [&](const char* word, const char* clue) {
        return "<w:tr>" + cell(paragraph(word)) + cell(paragraph(clue)) + "</w:tr>";
    };
    const std::string inner = table(row("cat", "a pet") + row("emu", "a bird"));
    CHECK(imported("a.docx", word_document(table("<w:tr>" + cell(inner + paragraph("")) +
                                                 "</w:tr>"))) == "cat=a pet/emu=a bird");
}

TEST_CASE("sheets that have their words in different columns are asked about, unless headed") {
    const auto sheet = [](const std::string& name, const std::string& before,
                          const std::string& top) {
        std::string rows;
        for (const std::string& word : {top, name + "cat", name + "dog"}) {
            rows.append("<table:table-row>")
                .append(before)
                .append("<table:table-cell><text:p>")
                .append(word)
                .append("</text:p></table:table-cell></table:table-row>");
        }
        return R"(<table:table table:name=")" + name + R"(">)" + rows + "</table:table>";
    };
    const std::string article = "<table:table-cell><text:p>the</text:p></table:table-cell>";
    const std::string bare = spreadsheet(sheet("wild", "", "emu") + sheet("lap", article, "owl"));
    CHECK(question("a.ods", bare) == Holding{"more than one way"});
    CHECK(imported("a.ods", bare, {.column = "wild"}) == "emu/wildcat/wilddog");
    CHECK(
        imported("a.ods", spreadsheet(sheet("wild", "", "Word") + sheet("lap", article, "Word"))) ==
        "[wild]wildcat/wilddog/[lap]lapcat/lapdog");
}

TEST_CASE("text in a workbook gets what its format puts around it") {
    CHECK(imported("a.xlsx",
                   workbook(R"(<row><c s="3" t="s"><v>0</v></c></row><row><c s="3"/></row>)",
                            "<si><t>run</t></si>")) == "to run");
    CHECK(importer::show_text("cat", R"(0;-0;"none";_(@_))") == "cat");
    CHECK(importer::show_text("cat", R"(0"@")") == "cat");
}

TEST_CASE("a spreadsheet's cell that has no paragraph has its value") {
    const auto row = [](const std::string& value) {
        return "<table:table-row><table:table-cell office:" + value + "/></table:table-row>";
    };
    CHECK(imported("a.ods",
                   spreadsheet("<table:table>" + ods_row("emu") + row(R"(string-value="cat")") +
                               row(R"(boolean-value="true")") + row(R"(date-value="2026-03-01")") +
                               "</table:table>"),
                   {.skip = 0}) == "emu/cat/true/2026-03-01");
}

TEST_CASE("text that a Word style hides is not read, unless a second style or the run shows it") {
    const auto run = [](const std::string& style, const std::string& own, const std::string& text) {
        return R"(<w:p><w:pPr><w:pStyle w:val=")" + style + R"("/></w:pPr><w:r><w:rPr>)" + own +
               "</w:rPr><w:t>" + text + "</w:t></w:r></w:p>";
    };
    const std::string styled = R"(<w:rStyle w:val="Key"/>)";
    CHECK(imported("a.docx", word_document(paragraph("cat") + paragraph("dgo", "Key") +
                                           run("", styled, "eum") + run("Key", styled, "fox") +
                                           run("Key", R"(<w:vanish w:val="0"/>)", "owl"))) ==
          "cat/fox/owl");
}

TEST_CASE("only a Word table's first row can mark a header") {
    const auto row = [](const std::string& own, const char* word, const char* clue) {
        return "<w:tr><w:trPr>" + own + "</w:trPr><w:tc>" + paragraph(word) + "</w:tc><w:tc>" +
               paragraph(clue) + "</w:tc></w:tr>";
    };
    const auto table = [&](const std::string& first, const std::string& last) {
        return word_document("<w:tbl>" + row(first, "Peru", "Lima") + row("", "Chad", "Ndjamena") +
                             row(last, "Cuba", "Havana") + "</w:tbl>");
    };
    CHECK(imported("a.docx", table("", "<w:tblHeader/>")) == "Peru=Lima/Chad=Ndjamena/Cuba=Havana");
    CHECK(imported("a.docx", table("<w:tblHeader/>", "")) == "Chad=Ndjamena/Cuba=Havana");
}

TEST_CASE("a sheet that has only the other sheets' header gives no entry") {
    const auto row = [](const std::string& word, const std::string& clue) {
        return ods_row(word + "</text:p></table:table-cell><table:table-cell><text:p>" + clue);
    };
    const auto sheet = [&](const std::string& name, const std::string& rows) {
        return R"(<table:table table:name=")" + name + R"(">)" + row("Hiragana", "English") + rows +
               "</table:table>";
    };
    const std::string words =
        row("あお", "blue") + row("あか", "red") + row("いえ", "house") + row("うみ", "sea");
    CHECK(imported("a.ods", spreadsheet(sheet("One", words) + sheet("Two", ""))) ==
          "あお=blue/あか=red/いえ=house/うみ=sea");
}

TEST_CASE("a list that was pasted into one column of a sheet is split at its sign") {
    for (const std::string sign : {" - ", ": ", ","}) {
        CAPTURE(sign);
        std::string rows;
        for (const std::string& line :
             {"cat" + sign + "a pet", "dog" + sign + "loud", "emu" + sign + "tall"}) {
            rows += "<row>" + text_cell(line) + "</row>";
        }
        CHECK(imported("-", workbook(rows)) == "cat=a pet/dog=loud/emu=tall");
    }
    const std::string titles =
        spreadsheet("<table:table>" + ods_row("Up") + ods_row("Alien: Covenant") + ods_row("Jaws") +
                    "</table:table>");
    CHECK(imported("-", titles) == "Up/Alien: Covenant/Jaws");
    CHECK(imported("-", titles, {.separator = ":"}) == "Up/Alien=Covenant/Jaws");
}

TEST_CASE("a row that is merged across a Word table is no entry") {
    const auto cell = [](const char* text) { return "<w:tc>" + paragraph(text) + "</w:tc>"; };
    const auto row = [&](const char* word, const char* clue) {
        return "<w:tr>" + cell(word) + cell(clue) + cell("noun") + "</w:tr>";
    };
    const std::string merged = R"(<w:tr><w:tc><w:tcPr><w:gridSpan w:val="3"/></w:tcPr>)" +
                               paragraph("for monday") + "</w:tc></w:tr>";
    const std::string rows = row("cat", "a pet") + row("dog", "it barks") + row("owl", "it hoots") +
                             merged + row("emu", "a bird");
    const std::string file = word_document("<w:tbl>" + rows + "</w:tbl>");
    CHECK(imported("a.docx", file) == "cat=a pet/dog=it barks/owl=it hoots/emu=a bird");
    CHECK(reading_of("a.docx", file).first_refusals.at(0) == Holding{"'for monday'"});

    const std::string more = rows + text::replace_all(merged, "monday", "friday") +
                             row("fox", "it is red") + row("hen", "it lays");
    CHECK(imported("a.docx", word_document("<w:tbl>" + more + "</w:tbl>")) ==
          "cat=a pet/dog=it barks/owl=it hoots/[for monday]emu=a bird/"
          "[for friday]fox=it is red/hen=it lays");
}

TEST_CASE("a bold row above plain ones is a header, though its names are unknown") {
    const std::vector<std::array<std::string, 2>> rows{
        {"Beast", "Cry"}, {"Cat", "Meow"}, {"Dog", "Woof"}, {"Cow", "Moo"}};
    const auto table = [&](const std::string& row_tag, const auto& cell) {
        std::string all;
        for (const auto& [word, clue] : rows) {
            const bool is_bold = all.empty();
            all.append('<' + row_tag + '>')
                .append(cell(word, is_bold))
                .append(cell(clue, is_bold))
                .append("</" + row_tag + '>');
        }
        return all;
    };
    const std::string excel = table("row", [](const std::string& text, bool is_bold) {
        return std::string(is_bold ? R"(<c s="4")" : "<c") + text_cell(text).substr(2);
    });
    const std::string calc = table("table-row", [](const std::string& text, bool is_bold) {
        return std::string(is_bold ? R"(<table-cell style-name="b">)" : "<table-cell>") + "<p>" +
               text + "</p></table-cell>";
    });
    const std::string word = table("w:tr", [](const std::string& text, bool is_bold) {
        return std::string("<w:tc><w:p><w:r>") + (is_bold ? "<w:rPr><w:b/></w:rPr>" : "") +
               "<w:t>" + text + "</w:t></w:r></w:p></w:tc>";
    });
    const std::string entries = "Cat=Meow/Dog=Woof/Cow=Moo";
    CHECK(imported("a.xlsx", workbook(excel)) == entries);
    CHECK(imported("a.ods", spreadsheet("<table>" + calc + "</table>")) == entries);
    CHECK(imported("a.docx", word_document("<w:tbl>" + word + "</w:tbl>")) == entries);
    CHECK(imported("a.csv", "Beast,Cry\nCat,Meow\nDog,Woof\nCow,Moo") == "Beast=Cry/" + entries);
}

TEST_CASE("a paragraph below each numbered word is its clue") {
    CHECK(imported("a.docx", word_document(paragraph("1. cat") + paragraph("a pet that purrs") +
                                           paragraph("2. owl") + paragraph("a bird that hoots") +
                                           paragraph("3. cod") + paragraph("a fish"))) ==
          "cat=a pet that purrs/owl=a bird that hoots/cod=a fish");
}

TEST_CASE("numbered items that tabs set side by side are each an entry, but meanings are not") {
    const auto with = [](const std::string& first, const std::string& second) {
        return imported("a.docx", word_document(paragraph("1. cat\t" + first) +
                                                paragraph("2. dog\t" + second)));
    };
    CHECK(with("3. emu", "4. fox") == "cat/emu/dog/fox");
    CHECK(with("1. a pet", "1. a friend") == "cat=1. a pet/dog=1. a friend");
}

TEST_CASE("a long run of words in a document is no prose") {
    CHECK(imported("a.docx",
                   word_document(paragraph("Learn these words by Friday.") +
                                 paragraph("cat, dog, emu, fox, gnu, hen, owl, yak, cod, eel"))) ==
          Holding{"cat/dog/emu/fox/gnu/hen/owl/yak/cod/eel"});
}

TEST_CASE("text that Word strikes out is left out") {
    const auto runs = [](const std::string& struck, const std::string& rest) {
        return "<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>" + struck + "</w:t></w:r><w:r>" + rest +
               "</w:r></w:p>";
    };
    const std::string document =
        word_document(paragraph("cat") + runs("cow", "") + runs("colour", "<w:t>color</w:t>") +
                      runs("hen", "<w:tab/><w:t>it clucks</w:t>") + paragraph("dog"));
    CHECK(imported("-", document) == "cat/color/dog");
    CHECK(reading_of("-", document).rows_left_out == 2);
}

TEST_CASE("a table of contents in Word is left out, whatever its style") {
    CHECK(
        imported("-",
                 word_document(
                     R"(<w:sdt><w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/>
        </w:docPartObj></w:sdtPr><w:sdtContent>)" +
                     paragraph("pets") + "</w:sdtContent></w:sdt>" + paragraph("cat") +
                     paragraph("dog"))) == "cat/dog");
}

TEST_CASE("the arrow that Word puts for one that is typed joins a word to its clue") {
    const auto pair = [](const std::string& word, const std::string& clue) {
        return "<w:p><w:r><w:t>" + word +
               R"(</w:t><w:sym w:font="Wingdings" w:char="F0E0"/><w:t>)" + clue +
               "</w:t></w:r></w:p>";
    };
    CHECK(imported("-", word_document(pair("cat", "gato") + pair("dog", "perro") +
                                      pair("owl", "búho"))) == "cat=gato/dog=perro/owl=búho");
    CHECK(imported("-", word_document(pair("", "cat") + pair("", "dog"))) == "cat/dog");
}

TEST_CASE("a power stays raised in each kind of office file") {
    CHECK(imported("-", word_document(R"(<w:p><w:r><w:t>area in m</w:t></w:r><w:r><w:rPr>
        <w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r></w:p>)")) == "area in m²");
    CHECK(
        imported("-", workbook(R"(<row><c t="s"><v>0</v></c></row>)", R"(<si><r><t>area in m</t></r>
        <r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si>)")) == "area in m²");
    CHECK(
        imported("-", spreadsheet("<table:table>" +
                                  ods_row(R"(area in m<text:span style-name="up">2</text:span>)") +
                                  "</table:table>")) == "area in m²");
}

TEST_CASE("a Word equation is written on one line") {
    const auto run = [](const std::string& text) { return "<m:r><m:t>" + text + "</m:t></m:r>"; };
    const auto clue = [](const std::string& equation) {
        return imported("-", word_document("<w:p><w:r><w:t>term</w:t><w:tab/></w:r><m:oMath>" +
                                           equation + "</m:oMath></w:p>"));
    };
    const auto over_two = [&](const std::string& top) {
        return "<m:f><m:num>" + run(top) + "</m:num><m:den>" + run("2") + "</m:den></m:f>";
    };
    CHECK(clue(over_two("1")) == "term=1/2");
    CHECK(clue(over_two("a+b")) == "term=(a+b)/2");
    CHECK(clue("<m:sSup><m:e>" + run("x") + "</m:e><m:sup>" + run("2") + "</m:sup></m:sSup>") ==
          "term=x²");
    CHECK(clue("<m:rad><m:deg/><m:e>" + run("x") + "</m:e></m:rad>") == "term=√x");
    CHECK(clue("<m:rad><m:deg>" + run("3") + "</m:deg><m:e>" + run("x") + "</m:e></m:rad>") ==
          "term=³√x");
    CHECK(clue(R"(<m:d><m:dPr><m:begChr m:val="["/><m:endChr m:val="]"/></m:dPr><m:e>)" + run("x") +
               "</m:e></m:d>" + run("y")) == "term=[x]y");
    CHECK(clue(run("ab") + "<m:r><m:rPr/><w:rPr><w:vanish/></w:rPr><m:t>c</m:t></m:r>") ==
          "term=ab");
}

TEST_CASE("a word in Word keeps a first letter that is a symbol or a drop cap") {
    const std::string other = "<w:p><w:r><w:t>Protein</w:t></w:r></w:p>";
    CHECK(imported("-", word_document(R"(<w:p><w:r><w:sym w:font="Symbol" w:char="F061"/>)"
                                      "<w:t>-helix</w:t></w:r></w:p>" +
                                      other)) == "α-helix/Protein");
    CHECK(imported("-", word_document(
                            R"(<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>)"
                            "<w:r><w:t>E</w:t></w:r></w:p><w:p><w:r><w:t>nzyme</w:t></w:r></w:p>" +
                            other)) == "Enzyme/Protein");
}

TEST_CASE("the two escaped halves of a character in a workbook are one character") {
    CHECK(imported("-", workbook(R"(<row><c t="s"><v>0</v></c></row>)",
                                 "<si><t>_xD842__xDFB7_野家</t></si>")) == "𠮷野家");
}

TEST_CASE("a tiny table with no header is left out beside a long sheet that names its words") {
    std::string rows = ods_row("Word");
    for (const std::string_view word : {"cat", "dog", "emu"}) {
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            rows += ods_row(std::string(word) + letter);
        }
    }
    const auto beside = [&](const std::string& more) {
        return reading_of("a.ods", spreadsheet(sheet("Pets", rows) + sheet("More", more)));
    };
    const std::string cell = "</text:p></table:table-cell><table:table-cell><text:p>";
    const auto with_scrap = beside(ods_row("I" + cell + "am" + cell + "was") +
                                   ods_row("we" + cell + "are" + cell + "were"));
    CHECK(with_scrap.entries.size() == 78);
    CHECK(with_scrap.left_out == std::vector<std::string>{"'More' (2 rows)"});
    CHECK(beside(ods_row("yak") + ods_row("owl")).entries.size() == 80);
}

TEST_CASE("the bar in a German verb is a dot in a document too") {
    CHECK(imported("a.docx",
                   word_document(paragraph("auf|stehen - get up") + paragraph("lesen - read") +
                                 paragraph("an|rufen - call"))) ==
          "auf·stehen=get up/lesen=read/an·rufen=call");
    CHECK(imported("a.docx", word_document(paragraph("zu|geschlossen")), {.separator = "|"}) ==
          "zu=geschlossen");
}

TEST_CASE("no-break spaces make a gap in a document") {
    CHECK(imported("a.docx", word_document(paragraph("cat\u00A0 a small pet") +
                                           paragraph("dog\u00A0 it barks") +
                                           paragraph("emu\u00A0 a tall bird"))) ==
          "cat=a small pet/dog=it barks/emu=a tall bird");
}
