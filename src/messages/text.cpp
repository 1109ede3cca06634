#include "hangman/messages/text.hpp"

#include "hangman/text/display.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace hangman::messages {
namespace {

std::string fill_in(std::string_view pattern, Arguments arguments, const std::string& count = {}) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    values.push_back(fmt::arg("count", count));
    for (const Argument& argument : arguments) {
        values.push_back(fmt::arg(argument.name, argument.value));
    }
    return fmt::vformat(pattern, values);
}

} // namespace

std::string Text::operator()(Arguments arguments) const {
    return fill_in(pattern, arguments);
}

std::string Plural::format(std::size_t count, Arguments arguments) const {
    return fill_in(count == 1 ? one : other, arguments, text::grouped(count));
}

} // namespace hangman::messages
