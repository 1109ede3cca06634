#include "importer/value_tree.hpp"

namespace hangman::importer {

ValueTree::ValueTree(const Document& document) : document_(document) {
    // Counting the commas refuses a vast file sooner than parsing it would.
    const auto commas = static_cast<std::size_t>(std::ranges::count(document.text, ','));
    document.require_at_most(most_cells, commas, "values");
    nodes_.reserve(commas + commas / 2);
    text_.reserve(document.text.size());
}

void ValueTree::take(Kind kind, std::string_view text) {
    constexpr std::uint32_t place_bits = (1U << 29) - 1;
    const auto narrow = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
    if (kind == Kind::key) {
        key_ = text;
        return;
    }
    if (kind == Kind::end) {
        nodes_[open_.back().place].end = narrow(nodes_.size()) & place_bits;
        return open_.pop_back();
    }
    document_.require_at_most(most_rows, open_.empty() ? 0 : ++open_.back().children, "rows");
    document_.require_at_most(most_cells, nodes_.size() + 1, "values");
    nodes_.push_back(Node{narrow(text_.size()), narrow(key_.size()), narrow(text.size()),
                          narrow(nodes_.size() + 1) & place_bits, kind});
    text_.append(key_).append(text);
    key_.clear();
    if (kind >= Kind::object) {
        open_.push_back({nodes_.size() - 1});
        document_.require_shallow(open_.size());
    }
}

} // namespace hangman::importer
