#include "hangman/words/search.hpp"

#include "hangman/text/identity.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <numeric>

namespace hangman::words {
namespace {

/// Backs up only to the last `*`, so no pattern takes exponential time.
bool matches_glob(std::string_view pattern, std::string_view word) {
    std::optional<std::string_view> after_star;
    std::string_view retry;
    while (!word.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            after_star = pattern;
            retry = word;
            continue;
        }
        const char32_t wanted = pattern.empty() ? 0 : text::next_char(pattern);
        if (const char32_t found = text::next_char(word); wanted == found || wanted == U'?') {
            continue;
        }
        if (!after_star) {
            return false;
        }
        text::next_char(retry);
        pattern = *after_star;
        word = retry;
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

/// Counts insertions, deletions, changes and swaps of neighbours, up to `limit`.
class EditDistance {
public:
    explicit EditDistance(std::u32string typed) : typed_(std::move(typed)) {}

    std::size_t to(std::string_view word, std::size_t limit) {
        row_.resize(typed_.size() + 1);
        std::iota(row_.begin(), row_.end(), 0);
        for (char32_t previous = 0; !word.empty();) {
            const char32_t current = text::fold_case(text::next_char(word));
            std::swap(two_above_, above_);
            above_ = row_;
            ++row_[0];
            for (std::size_t i = 1; i < row_.size(); ++i) {
                const std::size_t change = typed_[i - 1] == current ? 0 : 1;
                row_[i] = std::min({above_[i] + 1, row_[i - 1] + 1, above_[i - 1] + change});
                if (i > 1 && typed_[i - 1] == previous && typed_[i - 2] == current) {
                    row_[i] = std::min(row_[i], two_above_[i - 2] + 1);
                }
            }
            if (std::ranges::min(row_) >= limit) {
                return limit;
            }
            previous = current;
        }
        return std::min(row_.back(), limit);
    }

private:
    std::u32string typed_;
    std::vector<std::size_t> row_, above_, two_above_;
};

} // namespace

Matcher::Matcher(std::string_view pattern, text::Casing casing, text::Accents accents)
    : casing_(casing), accents_(accents), steps_(std::size_t{32} * 256) {
    // The dots keep spaces at the pattern's ends, which an identity would drop.
    const std::string dotted = form_of("." + std::string(pattern) + ".");
    glob_ = dotted.substr(1, dotted.size() - 2);
    if (glob_.find_first_of("*?") == std::string::npos) {
        glob_ = '*' + glob_ + '*';
    }
    std::u32string wanted;
    std::uint64_t stars = 0;
    for (const char32_t character : text::to_chars(glob_)) {
        if (wanted.size() > 61) {
            return; // The state has no more bits, so every text is matched in full.
        }
        stars |= character == U'*' ? std::uint64_t{1} << wanted.size() : 0;
        wanted.append(character == U'*' ? 0 : 1, character);
    }
    goal_ = std::uint64_t{1} << wanted.size();
    // The steps cover each character of one or two bytes whose form doesn't depend on its
    // neighbours.
    for (char32_t c = U'!'; c < 0x800; ++c) {
        const std::u32string form = text::to_chars(form_of(text::to_utf8({&c, 1})));
        if (form.size() != 1 || text::is_mark(c)) {
            continue;
        }
        Step& step = steps_[c < 0x80 ? c : (c >> 6 << 8) + 0x80 + (c & 0x3F)];
        step = {0, stars};
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            step.advance |=
                wanted[i] == form.front() || wanted[i] == U'?' ? std::uint64_t{2} << i : 0;
        }
    }
    for (std::size_t lead_byte = 0xC2; lead_byte < 0xE0; ++lead_byte) {
        steps_[lead_byte] = {0, ~std::uint64_t{0}};
    }
}

std::string Matcher::form_of(std::string_view text) const {
    std::string form = text::identity(text, casing_);
    if (text::is_ascii(form)) {
        return form;
    }
    if (accents_ == text::Accents::lenient) {
        return text::join(text::Alphabet().split(form), "", [](const text::Glyph& glyph) {
            return !glyph.is_cell()         ? glyph.text
                   : glyph.spelling.empty() ? glyph.key.text
                                            : glyph.spelling;
        });
    }
    // İ is lowered too, so that `izmir` finds İzmir, though the two are different entries.
    return form.find("İ") == std::string::npos ? std::move(form) : text::lower(form, casing_);
}

bool Matcher::matches_in_full(std::string_view text) const {
    return matches_glob(glob_, form_of(text));
}

std::vector<Index> search(const WordList& list, std::string_view pattern, text::Accents accents) {
    std::vector<Index> found;
    if (pattern.empty()) {
        found.resize(list.size());
        std::iota(found.begin(), found.end(), 0);
        return found;
    }
    const Matcher matcher(pattern, list.casing(), accents);
    for (Index index = 0; index < list.size(); ++index) {
        if (matcher.matches(list.word(index))) {
            found.push_back(index);
        }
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
    EditDistance distance(text::to_chars(text::identity(word)));
    std::size_t fewest = std::clamp<std::size_t>(cells / 2, 2, 3) + 1;
    std::optional<std::string> best;
    for (Index index = 0; index < list.size() && fewest > 1; ++index) {
        if (std::max(cells, list.cells(index)) - std::min(cells, list.cells(index)) >= fewest) {
            continue;
        }
        if (const std::size_t count = distance.to(list.word(index), fewest); count < fewest) {
            fewest = count;
            best = list.word(index);
        }
    }
    return best;
}

} // namespace hangman::words
