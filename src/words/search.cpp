#include "hangman/words/search.hpp"

#include "hangman/text/identity.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace hangman::words {
namespace {

/// A mismatch backs up only to the last `*`, so no pattern takes exponential time.
bool matches_glob(std::u32string_view glob, std::u32string_view text) {
    std::optional<std::u32string_view> after_star;
    for (std::u32string_view retry; !text.empty();) {
        if (glob.starts_with(U'*')) {
            after_star = glob = glob.substr(1);
            retry = text;
        } else if (glob.starts_with(text.front()) || glob.starts_with(U'?')) {
            glob.remove_prefix(1);
            text.remove_prefix(1);
        } else if (after_star) {
            glob = *after_star;
            text = retry = retry.substr(1);
        } else {
            return false;
        }
    }
    return glob.find_first_not_of(U'*') == std::u32string_view::npos;
}

std::uint64_t bit_for(char32_t character) {
    return std::uint64_t{1} << character % 64;
}

/// Counts the insertions, deletions, changes and swaps of neighbours that turn `word` into `typed`,
/// up to `limit`. `rows` is scratch memory, for the last three rows of the table.
std::size_t edit_distance(std::u32string_view typed, std::string_view word, std::size_t limit,
                          std::array<std::vector<std::size_t>, 3>& rows) {
    auto& [row, above, two_above] = rows;
    row.resize(typed.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (char32_t previous = 0; !word.empty();) {
        const char32_t current = text::fold_case(text::next_char(word));
        std::swap(two_above, above);
        above = row;
        ++row[0];
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t change = typed[i - 1] == current ? 0 : 1;
            row[i] = std::min({above[i] + 1, row[i - 1] + 1, above[i - 1] + change});
            if (i > 1 && typed[i - 1] == previous && typed[i - 2] == current) {
                row[i] = std::min(row[i], two_above[i - 2] + 1);
            }
        }
        if (std::ranges::min(row) >= limit) {
            return limit;
        }
        previous = current;
    }
    return std::min(row.back(), limit);
}

} // namespace

Matcher::Matcher(std::string_view pattern, text::Casing casing, text::Accents accents)
    : casing_(casing), accents_(accents), forms_([&](char32_t c) {
          const std::u32string form = form_of(text::to_utf8({&c, 1}));
          return c > U' ' && form.size() == 1 && !text::is_mark(c) ? form.front() : 0;
      }) {
    // The dots keep spaces at the pattern's ends, which an identity would drop.
    const std::u32string dotted = form_of("." + std::string(pattern) + ".");
    glob_ = dotted.substr(1, dotted.size() - 2);
    if (glob_.find_first_of(U"*?") == std::u32string::npos) {
        glob_ = U'*' + glob_ + U'*';
    }
    for (const char32_t character : glob_) {
        needed_ |= character == U'*' || character == U'?' ? 0 : bit_for(character);
    }
}

bool Matcher::matches(std::string_view text) const {
    // Most texts are folded by the table, and lack some character of the pattern.
    std::array<char32_t, longest_entry> form;
    std::size_t size = 0;
    std::uint64_t present = 0;
    bool is_folded = text.size() <= form.size();
    for (std::size_t row = 0; const char c : text.substr(0, form.size())) {
        const auto byte = static_cast<unsigned char>(c);
        const char32_t folded = form[size] = forms_.folds[row + byte];
        size += folded == text::FoldTable::lead ? 0 : 1;
        present |= bit_for(folded);
        is_folded &= folded != 0;
        row = forms_.row_after[byte];
    }
    return is_folded ? (needed_ & ~present) == 0 && matches_glob(glob_, {form.data(), size})
                     : matches_glob(glob_, form_of(text));
}

std::u32string Matcher::form_of(std::string_view text) const {
    std::string form = text::identity(text, casing_);
    if (accents_ == text::Accents::lenient && !text::is_ascii(form)) {
        form = text::plain_spelling(form);
    } else if (form.find("İ") != std::string::npos) {
        // İ is lowered too, so that `izmir` finds İzmir, though the two are different entries.
        form = text::lower(form, casing_);
    }
    return text::to_chars(form);
}

std::vector<Index> search(const WordList& list, std::string_view pattern, text::Accents accents) {
    std::vector<Index> found = indices_below(list.size());
    if (!pattern.empty()) {
        const Matcher matcher(pattern, list.casing(), accents);
        std::erase_if(found, [&](Index index) { return !matcher.matches(list.word(index)); });
    }
    return found;
}

std::optional<Index> find(const WordList& list, std::string_view word) {
    const std::size_t cells = text::count_cells(word);
    for (Index index = 0; index < list.size(); ++index) {
        if (list.cells(index) == cells &&
            text::is_same_entry(list.word(index), word, list.casing())) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::string> nearest(const WordList& list, std::string_view word) {
    const std::size_t cells = text::count_cells(word);
    const std::u32string typed = text::to_chars(text::identity(word));
    std::array<std::vector<std::size_t>, 3> rows;
    std::size_t fewest = std::clamp<std::size_t>(cells / 2, 2, 3) + 1;
    std::optional<std::string> best;
    for (Index index = 0; index < list.size() && fewest > 1; ++index) {
        if (std::max(cells, list.cells(index)) - std::min(cells, list.cells(index)) >= fewest) {
            continue;
        }
        if (const std::size_t count = edit_distance(typed, list.word(index), fewest, rows);
            count < fewest) {
            fewest = count;
            best = list.word(index);
        }
    }
    return best;
}

} // namespace hangman::words
