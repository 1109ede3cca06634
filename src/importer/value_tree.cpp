#include "importer/value_tree.hpp"

#include <functional>
#include <utility>

namespace hangman::importer {

ValueTree::ValueTree(const Document& document) : document_(document) {
    // Counting the commas refuses a vast file sooner than parsing it would.
    const std::size_t commas = text::count_byte(document.text, ',');
    document.require_at_most(most_cells, commas, "values");
    nodes_.reserve(commas + commas / 2);
}

ValueTree::Span ValueTree::keep(std::string_view text) {
    const bool is_kept = std::less_equal()(text_.c_str(), text.data()) &&
                         std::less()(text.data(), text_.c_str() + text_.size());
    const std::size_t start =
        is_kept ? static_cast<std::size_t>(text.data() - text_.data()) : text_.size();
    if (!is_kept && !text.empty()) {
        text_ += text;
    }
    return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(text.size())};
}

/// It is flattened because it runs for every key and value, and does little for each.
[[gnu::flatten]] void ValueTree::take(Kind kind, std::string_view text) {
    constexpr std::uint32_t size_bits = (1U << 29) - 1;
    if (kind == Kind::key) {
        key_ = keep(text);
        return;
    }
    if (kind == Kind::end) {
        nodes_[open_.back().place].start = static_cast<std::uint32_t>(nodes_.size());
        return open_.pop_back();
    }
    document_.require_at_most(most_rows, open_.empty() ? 0 : ++open_.back().children, "rows");
    document_.require_at_most(most_cells, nodes_.size() + 1, "values");
    const auto [start, size] = keep(text);
    nodes_.push_back(Node{std::exchange(key_, {}), start, size & size_bits, kind});
    if (kind >= Kind::object) {
        open_.push_back({nodes_.size() - 1});
        document_.require_shallow(open_.size() - 1); // The root is not the file's own.
    }
}

} // namespace hangman::importer
