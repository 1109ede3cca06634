#include "importer/value_tree.hpp"

namespace hangman::importer {

void ValueTree::add(Kind kind, std::string_view text) {
    const auto narrow = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
    document_.require_at_most(2 * most_rows, nodes_.size() + 1, "values");
    nodes_.push_back({narrow(text_.size()), narrow(key_.size()), narrow(text.size()),
                      narrow(nodes_.size() + 1), kind});
    text_.append(key_).append(text);
    key_.clear();
}

void ValueTree::open(Kind kind) {
    if (open_.size() == deepest_nesting) {
        document_.reject_nesting();
    }
    open_.push_back(nodes_.size());
    add(kind);
}

void ValueTree::close() {
    nodes_[open_.back()].end = static_cast<std::uint32_t>(nodes_.size());
    open_.pop_back();
}

std::vector<ValueTree::Value> ValueTree::children(const Value& parent) const {
    std::vector<Value> values;
    const std::uint32_t end = nodes_[parent.place].end;
    for (std::uint32_t place = parent.place + 1; place < end; place = nodes_[place].end) {
        values.push_back(at(place));
    }
    return values;
}

ValueTree::Value ValueTree::at(std::uint32_t place) const {
    const Node& node = nodes_[place];
    const std::string_view both = std::string_view(text_).substr(node.start);
    return {node.kind, both.substr(0, node.key_size), both.substr(node.key_size, node.text_size),
            place};
}

} // namespace hangman::importer
