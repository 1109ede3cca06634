#include "hangman/words/search.hpp"

#include "hangman/text/identity.hpp"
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

/// Lowers İ too, so that `izmir` finds İzmir, though the two are different entries.
std::string searched_form(std::string_view word, text::Casing casing) {
    std::string form = text::identity(word, casing);
    return form.find("İ") == std::string::npos ? std::move(form) : text::lower(form, casing);
}

} // namespace

std::vector<Index> search(const WordList& list, std::string_view pattern) {
    // The dots keep spaces at the pattern's ends, which an identity would drop.
    std::string wanted = searched_form("." + std::string(pattern) + ".", list.casing());
    wanted = wanted.substr(1, wanted.size() - 2);
    const bool is_glob = wanted.find_first_of("*?") != std::string::npos;
    const auto matches = [&](const std::string& word) {
        return is_glob ? matches_glob(wanted, word) : word.find(wanted) != std::string::npos;
    };
    std::vector<Index> found;
    for (Index index = 0; index < list.size(); ++index) {
        if (wanted.empty() || matches(searched_form(list.word(index), list.casing()))) {
            found.push_back(index);
        }
    }
    return found;
}

bool contains(const WordList& list, std::string_view word) {
    const std::size_t cells = text::count_cells(word);
    for (Index index = 0; index < list.size(); ++index) {
        if (list.cells(index) == cells &&
            text::is_same_entry(list.word(index), word, list.casing())) {
            return true;
        }
    }
    return false;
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
