// The ways in which a program holds a list.
#include "reading.hpp"

using namespace hangman;
using namespace hangman::test;

TEST_CASE("a list in a program is read, whatever stands around it") {
    const char* const among_other_lists =
        "import random\nabc = ['a', 'b']\nyes = ['Yes', 'Sure']\n"
        "wordList = {'cat', 'dog', 'emu'}\nif x in ['no', 'nay']: print('hi')";
    for (const char* code : {"WORDS: list[str] = ['cat' \"dog\",  # pets\n r'emu', f(x),]",
                             "words = 'cat dog emu'.split()",
                             "export default [`cat`, /* 'x' */ 'd\\x6fg', '\\u{65}mu'];",
                             "var a = new Array('cat', 'dog', 'emu');", among_other_lists,
                             "def pick():\n    return random.choice(['cat', 'dog', 'emu'])"}) {
        CAPTURE(code);
        CHECK(imported("a.py", code) == "cat/dog/emu");
    }
    CHECK(imported("a.txt", "words = ['o\\'clock', \"\\uD835\\uDC00b\"]") == "o'clock/𝐀b");
}

TEST_CASE("a program's records, pairs and variables give clues and sections") {
    for (const char* code :
         {"a = [{word: 'cat', hint: 'a soft ' + 'pet'}]", "a = {'cat': 'a soft pet'}",
          "a = [dict(word='cat', hint='a soft pet')]", "words = ['cat']\nhints = ['a soft pet']"}) {
        CAPTURE(code);
        CHECK(imported("a.js", code) == "cat=a soft pet");
    }
    CHECK(imported("a.txt", "[('cat', 'a soft pet'), ('dog', 'a loud pet')]") ==
          "cat=a soft pet/dog=a loud pet");
    CHECK(imported("a.py", "pets = ['cat']\nfruit = ('fig', 'yam')") == "[pets]cat/[fruit]fig/yam");

    const char* game = "pets = ['cat']\nreplies = ['Well done']\nwhile True: pass";
    CHECK(question("a.py", game) == Holding{"--column pets"});
    CHECK(imported("a.py", game, {.column = "pets"}) == "cat");
}

TEST_CASE("code that is broken, or has no list, is refused") {
    CHECK(refusal("a.py", "words = ['cat', 'dog'") == Holding{"never closed"});
    CHECK(refusal("a.py", "x = 2") == Holding{"no list of words"});
    CHECK(refusal("a.py", "x = " + repeated("[", 100000)) == Holding{"nested too deeply"});
}

TEST_CASE("a list in a call is read") {
    CHECK(imported("a.js", R"(const words = new Array("cat", "dog");)") == "cat/dog");
}

TEST_CASE("a call with named arguments is a record") {
    CHECK(imported("a.py", R"(words = [Card(word="cat", hint="a pet"), Card(word="dog")])") ==
          "cat=a pet/dog");
}

TEST_CASE("a quote that its line does not close starts no string") {
    CHECK(imported("a.js", "const re = /it's/;\nconst words = ['cat', 'dog'];\n") == "cat/dog");
}

TEST_CASE("an object's methods and computed keys cost it no list") {
    CHECK(imported("a.js", R"(g = {go() { f(); }, [k]: 1, ...rest, words: ["cat", "dog"]};)") ==
          "cat/dog");
}

TEST_CASE("a string that is split at its line ends keeps its phrases") {
    CHECK(imported("a.py", "words = '''sea lion\ncat'''.splitlines()") == "sea lion/cat");
    CHECK(imported("a.py", R"(words = "sea lion\ncat".split("\n"))") == "sea lion/cat");
}

TEST_CASE("a string of many words is a list, though it is split further down") {
    CHECK(imported("a.py", "WORDS = 'ant bee cat dog eel fox gnu hen owl pig'\nWORDS.split()") ==
          "ant/bee/cat/dog/eel/fox/gnu/hen/owl/pig");
}

TEST_CASE("a variable goes by its name, and not by its type") {
    CHECK(imported("a.py", "words: List[str] = ['cat', 'dog']\ncolours: List[str] = ['red', 'tan']"
                           "\nprint(words)") == "cat/dog");
}

TEST_CASE("a program's list of hints goes with its words, and its other lists don't") {
    CHECK(imported("a.py", "words = ['cat', 'dog']\nhints = ['a pet', 'it barks']\n"
                           "replies = ['well done', 'try again']\nprint(words)") ==
          "cat=a pet/dog=it barks");
}

TEST_CASE("one character is a word of a program's list in a script with no spaces") {
    CHECK(imported("a.py", "words = ['猫', '犬']") == "猫/犬");
}

TEST_CASE("records with bare keys are code, whatever the file's ending") {
    CHECK(imported("a.txt", R"([{word: "cat", hint: "a pet"}, {word: "dog", hint: "loud"}])") ==
          "cat=a pet/dog=loud");
}

TEST_CASE("a pronunciation after an equals sign does not make pairs code") {
    CHECK(imported("a.txt", "cat = ['kæt]\ndog = Hund\nemu = Emu\nowl = Eule\n") ==
          "cat=['kæt]/dog=Hund/emu=Emu/owl=Eule");
}

TEST_CASE("the key by which a program looks something up is no word") {
    CHECK(refusal("a.py", "words = [row['italian'] for row in rows]") ==
          Holding{"has no list of words"});
}

TEST_CASE("a map of words is read beside a list, and a map of settings is not") {
    const std::string lists = R"("Pets":["Hund","Katze","Maus","Kuh"]})";
    const std::string pets = "[Pets]Hund/Katze/Maus/Kuh";
    CHECK(imported("a.json", R"({"Food":{"Brot":"bread","Milch":"milk","Ei":"egg"},)" + lists) ==
          "[Food]Brot=bread/Milch=milk/Ei=egg/" + pets);
    for (const std::string settings :
         {R"({"settings":{"font":"Arial","colour":"red","size":"large"},)",
          R"({"game":{"fontName":"Arial","author":"Ana","lives":6},)"}) {
        CHECK(imported("a.json", settings + lists).ends_with("Hund/Katze/Maus/Kuh"));
        CHECK_FALSE(contains(imported("a.json", settings + lists), "Arial"));
    }
}

TEST_CASE("a map that is taken for settings is named, and --column takes it by that name") {
    const std::string json =
        R"({"words":["cat","dog","emu"],"french":{"chat":"cat","chien":"dog","vache":"cow"}})";
    CHECK(reading_of("a.json", json).left_out ==
          std::vector<std::string>{"'french', taken for settings"});
    CHECK(imported("a.json", json, {.column = "french"}) == "chat=cat/chien=dog/vache=cow");
}

TEST_CASE("a game's texts are no words, where lists are named for words or are most of the file") {
    const std::string texts = R"("texts":{"hello":"Welcome","win":"You won","lose":"Game over"}})";
    CHECK(imported("a.json", R"({"words":["cat","dog","emu"],)" + texts) == "cat/dog/emu");
    CHECK(
        imported(
            "a.json",
            R"({"Pets":["cat","dog","emu","owl","hen","rat","ant","bee","cow","pig","fox","yak"],)" +
                texts)
            .ends_with("fox/yak"));
}

TEST_CASE("a word with a list of meanings does not cost the words beside it") {
    CHECK(imported("a.json",
                   R"({"Food":{"pan":"bread","sal":"salt","leche":"milk"},"Town":{"banco":)"
                   R"(["bank","bench"],"calle":"street","plaza":"square","tienda":"shop"}})") ==
          "[Food]pan=bread/sal=salt/leche=milk/[Town]banco=bank; bench/calle=street/plaza=square/"
          "tienda=shop");
}

TEST_CASE("--column keeps the clues when it names a key") {
    CHECK(imported("a.json",
                   R"({"Pets":{"Hund":"dog","Kuh":"cow"},"Food":{"Brot":"bread","Ei":"egg"}})",
                   {.column = "Food"}) == "Brot=bread/Ei=egg");
}

TEST_CASE("--column 1 gives the words of a list, and not its name") {
    CHECK(imported("a.py", R"(words = ["cat", "dog", "emu"])", {.column = "1"}) == "cat/dog/emu");
    CHECK(
        imported("a.json",
                 R"({"title":"Pets","items":[{"en":"cat","fr":"chat"},{"en":"dog","fr":"chien"}]})",
                 {.column = "1", .clue_column = "2"}) == "cat=chat/dog=chien");
    CHECK(
        imported(
            "a.json",
            R"({"cat":["a small pet","it purrs"],"dog":["it barks at you"],"city":["a large town"]})",
            {.column = "1"}) == "cat/dog/city");
}
