#include "importer/column_names.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/note.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/cell_text.hpp"
#include "importer/runs.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace hangman::importer {
namespace {

struct NameGroup {
    Role role;
    std::string_view names; ///< They are separated by spaces. A plural in -s need not be listed.
};

// Within a role, the earlier group is the better one. Each language is a group of its own.
constexpr auto name_groups = std::to_array<NameGroup>({
    {Role::word, "word term"},
    {Role::word,
     "vocabulary vocab headword lemma expression spelling wordlist idiom "
     "palabra término vocabulario palavra termo mot terme vocabulaire "
     "recto wort wörter woerter begriff begriffe vokabel vokabeln vorderseite "
     "parola parole termine woord woorden ord sana sanat słowo słowa słówko "
     "hasło hasła slovo slova szó szavak cuvânt cuvinte kelime kelimeler sözcük kata "
     "слово слова термин термін дума λέξη λέξεις מילה كلمة الكلمة کلمه "
     "शब्द 单词 單詞 單字 词语 词汇 単語 英単語 語句 用語 言葉 語彙 字词 生词 词条 术语 단어 어휘 "
     "คำศัพท์ vựng "
     "keyword wordform terminology glossary"},
    {Role::word, "answer solution respuesta resposta réponse antwort lösung risposta antwoord "
                 "cevap jawaban ответ відповідь"},
    {Role::label, "front name label text title item entry entries value phrase original character "
                  "correct animal country city film movie song verb noun infinitive "
                  "infinitiv infinitif infinitivo "
                  "nombre nome nom naam nazwa frase название назва "
                  "kanji hanzi simplified 漢字 汉字 简体"},
    {Role::clue, "clue"},
    {Role::clue, "hint"},
    {Role::clue, "definition"},
    {Role::clue, "meaning"},
    {Role::clue, "back"},
    {Role::clue,
     "capital "
     "tip translation description explanation question gloss def desc riddle prompt pista "
     "definición significado traducción descripción pregunta dica definição tradução descrição "
     "pergunta indice traduction signification verso hinweis tipp bedeutung übersetzung "
     "beschreibung erklärung frage rückseite indizio suggerimento definizione significato "
     "traduzione descrizione domanda betekenis vertaling omschrijving vraag ledtråd vihje "
     "podpowiedź wskazówka definicja znaczenie tłumaczenie opis pytanie nápověda překlad význam "
     "ipucu anlam anlamı anlamlar tanım soru arti petunjuk soal pertanyaan подсказка определение "
     "значение перевод описание вопрос підказка визначення значення переклад опис питання "
     "μετάφραση ορισμός פירוש תרגום معنى المعنى ترجمة معنی अर्थ 释义 意思 翻译 解释 提示 "
     "意味 訳 和訳 説明 含义 词义 定义 解釋 翻譯 nghĩa ヒント 뜻 의미 번역 번역문 힌트 ความหมาย "
     "คำแปล"},
    {Role::example,
     "example synonym sentence usage context ejemplo oración exemplo exemple beispiel "
     "beispielsatz satz esempio voorbeeld przykład zdanie örnek пример приклад 例句 "
     "例文 예문"},
    {Role::section, "section"},
    {Role::section,
     "week unit lesson chapter module semana unidad unidade lección lição capítulo semaine unité "
     "leçon chapitre woche einheit lektion kapitel settimana unità lezione capitolo hoofdstuk "
     "vecka uke uge viikko tydzień lekcja rozdział týden lekce hafta ünite ders неделя урок "
     "глава раздел тиждень розділ 单元 課 课 단원"},
    {Role::section,
     "category categories subcategory subcategories topic theme group subject categoría tema grupo "
     "sección catégorie "
     "thème groupe kategorie kategorien thema gruppe argomento kategoria temat kategori konu "
     "aihe категория тема категорія κατηγορία קטגוריה فئة الفئة 类别 分类 主题 カテゴリ "
     "カテゴリー 分類 분류 주제"},
    {Role::grouping,
     "level grade year day set list liste lista deck class type kind genre difficulty nivel "
     "niveau livello stufe tipo dificultad dificuldade difficulté schwierigkeit "
     "poziom seviye уровень рівень"},
    {Role::other,
     "id guid uuid index rank count frequency freq score point length letter tag notetype note "
     "comment date pos speech gender article plural reading pronunciation phonetic ipa "
     "transcription pinyin romaji furigana kana audio sound image img picture url link hyperlink "
     "language "
     "lang author version antonym option choice 音标 拼音 词性 読み 品詞 발음 품사 คำอ่าน "
     "транскрипция произношение traditional romanization transliteration source status "
     "序号 编号 番号 번호 注音 artikel aussprache wortart género pronunciación fonetik stt"},

    {Role::language,
     "english en eng inglés anglais anglaise englisch inglese engels engelsk engelska englanti "
     "angielski angličtina angol engleză ingilizce ingilizcesi inggris английский англійська "
     "αγγλικά الإنجليزية 英语 英文 英語 영어"},
    {Role::language,
     "spanish es spa esp español castellano espanhol espagnol spanisch spagnolo spaans "
     "spansk spanska hiszpański испанский 西班牙语 スペイン語 스페인어"},
    {Role::language,
     "french fr fra fre français française francés französisch francese frans fransk franska "
     "francuski французский 法语 フランス語 프랑스어"},
    {Role::language,
     "german de ger deu deutsch alemán alemão allemand tedesco duits niemiecki almanca "
     "tysk tyska němčina német немецкий німецька 德语 ドイツ語 독일어"},
    {Role::language, "italian it ita italiano italien italienisch"},
    {Role::language, "portuguese pt português portugais"},
    {Role::language, "dutch nl nederlands"},
    {Role::language, "russian ru rus русский ruso russe russisch 俄语"},
    {Role::language, "ukrainian uk ukr ua українська"},
    {Role::language, "polish pl polski"},
    {Role::language, "czech cs cz čeština česky"},
    {Role::language, "turkish tr türkçe türkçesi"},
    {Role::language, "swedish sv svenska"},
    {Role::language, "norwegian norsk"},
    {Role::language, "danish dansk"},
    {Role::language, "finnish fi suomi"},
    {Role::language, "hungarian hu magyar"},
    {Role::language, "romanian ro română"},
    {Role::language, "greek ελληνικά"},
    {Role::language, "latin latein latijn"},
    {Role::language, "arabic ar arabe العربية عربي"},
    {Role::language, "hebrew עברית"},
    {Role::language, "persian farsi فارسی"},
    {Role::language, "hindi हिन्दी हिंदी"},
    {Role::language, "chinese mandarin zh cn chinois chinesisch китайский 中文 汉语 中国語 중국어"},
    {Role::language,
     "japanese ja jpn jp japonés japonais japanisch японский 日本語 日语 日文 일본어"},
    {Role::language, "korean ko kor hangul 한국어 한글 韩语 韓国語"},
    {Role::language, "vietnamese"},
    {Role::language, "thai ไทย"},
    {Role::language, "indonesian indonesia"},
    {Role::language, "welsh cymraeg"},
    {Role::language, "irish gaeilge"},
    {Role::language, "gaelic gàidhlig"},
    {Role::language, "bengali bangla বাংলা"},
    {Role::language, "urdu اردو"},
    {Role::language, "tamil தமிழ்"},
    {Role::language, "tagalog filipino"},
    {Role::language, "swahili kiswahili"},
    {Role::language, "catalan català"},
    {Role::language, "bulgarian български"},
    {Role::language, "croatian hrvatski"},
    {Role::language, "serbian srpski"},
    {Role::language, "slovak slovensky"},
    {Role::language, "esperanto"},
});

/// Whether it names a column of numbers, as in `Word no`.
bool is_number_word(std::string_view word) {
    return is_one_of(word, {"no", "nr", "num", "number"});
}

/// Chinese, Japanese, Korean and Thai join the words of a name, as in `英文单词`, so each known one
/// gets a space on either side. A name of one character would be found in too many other words.
std::string with_spaces(std::string_view name) {
    constexpr char32_t first_thai = U'\u0E00';
    if (!text::any_char(name, [](char32_t c) { return c >= first_thai; })) {
        return std::string(name);
    }
    static const text::Regex known = [] {
        // In this order, a name is tried before any that is its start.
        std::set<std::string_view, std::greater<>> names;
        for (const NameGroup& group : name_groups) {
            for (const std::string_view one : split_run(group.names, U" ")) {
                if (text::first_char(one) >= first_thai && text::to_chars(one).size() > 1) {
                    names.insert(one);
                }
            }
        }
        return text::Regex(text::join(names, "|"));
    }();
    return replace_matches(name, known,
                           [](auto& match) { return ' ' + std::string(match[0]) + ' '; });
}

/// Returns the words of a name, in lower case and without accents. `wordList` is two.
std::vector<std::string> words_of_name(std::string_view name) {
    std::vector<std::string> words(1);
    char32_t previous = 0;
    for (const char32_t character : text::decompose(name)) {
        const char32_t folded = text::fold_case(character == U'ı' ? U'i' : character);
        const bool is_in_word = text::is_letter(character) || text::is_mark(character);
        const bool starts_hump =
            folded != character && character != U'ı' && previous >= U'a' && previous <= U'z';
        if ((!is_in_word || starts_hump) && !words.back().empty()) {
            words.emplace_back();
        }
        // From the scripts of India on, a mark is a vowel or a consonant, and no accent.
        if (text::is_letter(character) || (is_in_word && character >= U'\u0900')) {
            text::append(words.back(), folded == U'ł' ? U'l' : folded);
        }
        previous = character;
    }
    words.resize(words.size() - (words.back().empty() ? 1 : 0));
    return words;
}

/// A long name is known in part by its start, which a slip such as `Definiton` leaves as it is, and
/// many languages share.
NameMeaning meaning_of_word(const std::string& word) {
    constexpr std::size_t start = 7;
    static const auto known = [] {
        std::unordered_map<std::string, NameMeaning> all;
        NameMeaning meaning;
        for (const NameGroup& group : name_groups) {
            meaning = {group.role, static_cast<std::uint8_t>(
                                       group.role == meaning.role ? meaning.rank + 1 : 0)};
            for (std::string& name : words_of_name(group.names)) {
                if (name.size() > start + 2 && text::is_ascii(name)) {
                    all.emplace(name.substr(0, start) + '-',
                                NameMeaning{meaning.role, meaning.rank, true});
                }
                all.emplace(std::move(name), meaning);
            }
        }
        return all;
    }();
    auto found = known.find(word);
    if (found == known.end() && word.size() > 3 && word.ends_with('s')) {
        found = known.find(word.substr(0, word.size() - 1));
    }
    found = found == known.end() && word.size() > start ? known.find(word.substr(0, start) + '-')
                                                        : found;
    return found == known.end() ? NameMeaning{} : found->second;
}

/// `word count` is a count, and `word meaning` a meaning, so the role that comes last here wins.
int precedence(Role role) {
    constexpr std::array order{Role::unknown,  Role::label,   Role::language,
                               Role::grouping, Role::word,    Role::section,
                               Role::clue,     Role::example, Role::other};
    return static_cast<int>(std::ranges::find(order, role) - order.begin());
}

constexpr std::size_t longest_name = 60;

std::string plain_name(std::string_view name) {
    name = text::trim(name.substr(0, 400));
    name.remove_suffix(name.ends_with(':') ? 1 : 0);
    return text::lower(text::compose(name));
}

} // namespace

NameMeaning meaning_of(std::string_view name) {
    constexpr std::size_t most_words = 4;
    // Of alternatives, as in `Phrase/Sentence`, the first counts.
    const std::string bare = text::without_notes(text::trim(name.substr(0, name.find('/'))));
    name = bare;
    const auto words = words_of_name(with_spaces(name.size() > longest_name ? "" : name));
    if (words.empty() || words.size() > most_words) {
        return {name == "#" || name == "№" ? Role::other : Role::unknown};
    }
    NameMeaning best{Role::unknown};
    bool is_whole = true;
    for (const std::string& word : words) {
        // `Language` names a column of languages, but `Spanish language` is just `Spanish`.
        const NameMeaning meaning =
            word == "language" && best.role == Role::language ? best : meaning_of_word(word);
        // Some words go with any name, as in `Week no`.
        is_whole = is_whole && !meaning.is_partial &&
                   (meaning.role != Role::unknown || is_number_word(word) ||
                    is_one_of(word, {"of", "part", "in", "the", "target", "secret"}));
        // A name that ends as a clue's does is one, unless it is that of an example.
        const bool ends_as_clue =
            &word == &words.back() && meaning.role == Role::clue && best.role != Role::example;
        best = ends_as_clue || precedence(meaning.role) > precedence(best.role) ? meaning : best;
    }
    // `Word type` and `No.` name no words, and `Swahili word` names them less surely than `Word`.
    const bool is_about_words = best.role == Role::word && words.size() > 1 &&
                                meaning_of_word(words.back()).role == Role::grouping &&
                                words.back() != "list";
    if (is_about_words || (is_whole && precedence(best.role) <= precedence(Role::word) &&
                           is_number_word(words.back()) && best.role != Role::grouping)) {
        return {Role::other};
    }
    best.rank = best.role == Role::word && words.size() > 1 ? 1 : best.rank;
    best.is_partial = !is_whole && best.role != Role::unknown;
    return best;
}

std::optional<NameMeaning> mention_of(std::string_view name, Role role) {
    for (const std::string& word : words_of_name(with_spaces(name.substr(0, longest_name)))) {
        if (const NameMeaning meaning = meaning_of_word(word); meaning.role == role) {
            return meaning;
        }
    }
    return std::nullopt;
}

bool names_section(std::string_view text) {
    return is_numbered_section(text) ||
           is_one_of(plain_name(text),
                     {"easy", "medium", "hard", "beginner", "intermediate", "advanced"});
}

bool is_numbered_section(std::string_view text) {
    const std::string_view name(text.begin(), std::ranges::find_if(text, is_ascii_digit));
    if (name.size() == text.size() || text.size() > longest_name || name.ends_with(" of ")) {
        return false;
    }
    const NameMeaning meaning = meaning_of(name);
    // Some words name a section only before a number, and so no column.
    return (!meaning.is_partial &&
            (meaning.role == Role::section || meaning.role == Role::grouping)) ||
           is_one_of(plain_name(name), {"part", "parte", "partie", "teil", "round", "wk"});
}

bool share_a_word(std::string_view one, std::string_view other) {
    const auto words = words_of_name(one.substr(0, longest_name));
    return std::ranges::find_first_of(words, words_of_name(other.substr(0, longest_name))) !=
           words.end();
}

bool restates_name(std::string_view cell, std::string_view name) {
    const NameMeaning own = meaning_of(cell);
    const NameMeaning above = meaning_of(name);
    // Labels are of many kinds, so `City` may be an entry below `Name`.
    return own.role == above.role && own.role != Role::unknown && own.role != Role::label &&
           !own.is_partial && is_answer(own) == is_answer(above) &&
           (own.role != Role::language || own.rank == above.rank) &&
           (starts_with_capital(cell) || text::upper(cell) == cell);
}

bool is_same_name(std::string_view left, std::string_view right) {
    return left == right || plain_name(left) == plain_name(right);
}

bool share_a_name(std::span<const std::string> names, std::size_t one, std::size_t other) {
    const auto bare = [&](std::size_t i) {
        return words_of_name(names[i].substr(0, longest_name));
    };
    return std::max(one, other) < names.size() && role_of(names[one]) != Role::unknown &&
           bare(one) == bare(other);
}

} // namespace hangman::importer
