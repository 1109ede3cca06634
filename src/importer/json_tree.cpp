#include "hangman/importer/json_tree.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hangman::importer {

class JsonTree::Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(JsonTree& tree, const Document& document) : tree_(tree), document_(document) {}

    bool null() override { return add(Kind::other_scalar, {}); }
    bool boolean(bool) override { return add(Kind::other_scalar, {}); }
    bool binary(binary_t&) override { return add(Kind::other_scalar, {}); }
    bool number_integer(number_integer_t n) override {
        return add(Kind::number, std::to_string(n));
    }
    bool number_unsigned(number_unsigned_t n) override {
        return add(Kind::number, std::to_string(n));
    }
    bool number_float(number_float_t, const string_t& text) override {
        return add(Kind::number, text);
    }
    bool string(string_t& text) override { return add(Kind::string, text); }
    bool key(string_t& text) override {
        key_ = text;
        return true;
    }
    bool start_object(std::size_t) override { return open(Kind::object); }
    bool start_array(std::size_t) override { return open(Kind::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string&,
                     const nlohmann::json::exception& error) override {
        std::size_t line = 0;
        for (std::string_view read = document_.text.substr(0, position); !read.empty(); ++line) {
            take_line(read);
        }
        // The parser's message has its own codes first, and may end in a token of any length.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash == std::string_view::npos ? cause.find(' ') + 1 : dash + 3);
        document_.reject_line(std::max<std::size_t>(line, 1), "not valid JSON: " + excerpt(cause));
    }

private:
    static std::uint32_t narrow(std::size_t size) { return static_cast<std::uint32_t>(size); }

    bool add(Kind kind, std::string_view text) {
        document_.require_at_most(2 * most_rows, tree_.nodes_.size() + 1, "values");
        tree_.nodes_.push_back({narrow(tree_.text_.size()), narrow(key_.size()),
                                narrow(text.size()), narrow(tree_.nodes_.size() + 1), kind});
        tree_.text_.append(key_).append(text);
        key_.clear();
        return true;
    }

    bool open(Kind kind) {
        if (open_.size() == deepest_nesting) {
            document_.reject(fmt::format("is nested too deeply: over {} levels", deepest_nesting));
        }
        open_.push_back(tree_.nodes_.size());
        return add(kind, {});
    }

    bool close() {
        tree_.nodes_[open_.back()].end = narrow(tree_.nodes_.size());
        open_.pop_back();
        return true;
    }

    JsonTree& tree_;
    const Document& document_;
    std::string key_;
    std::vector<std::size_t> open_;
};

JsonTree::JsonTree(const Document& document) {
    // The parser takes a NUL for the end, and would drop the rest.
    if (document.text.find('\0') != std::string_view::npos) {
        document.reject("is not valid JSON: it has a NUL byte");
    }
    Builder builder(*this, document);
    nlohmann::json::sax_parse(document.text, &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
}

std::vector<JsonTree::Value> JsonTree::children(const Value& parent) const {
    std::vector<Value> values;
    const std::uint32_t end = nodes_[parent.place].end;
    for (std::uint32_t place = parent.place + 1; place < end; place = nodes_[place].end) {
        values.push_back(at(place));
    }
    return values;
}

JsonTree::Value JsonTree::at(std::uint32_t place) const {
    const Node& node = nodes_[place];
    const std::string_view both = std::string_view(text_).substr(node.start);
    return {node.kind, both.substr(0, node.key_size), both.substr(node.key_size, node.text_size),
            place};
}

} // namespace hangman::importer
