#include "hangman/text/note.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

namespace hangman::text {
namespace {

using namespace std::string_view_literals;

/// Returns the size of the brackets that `text` starts with, or 0. Round and full-width ones pair
/// with each other, as an input method may give one of each.
std::size_t size_of_brackets(std::string_view text) {
    const std::size_t kind = std::string_view("<[{").find(text[0]);
    const std::u32string_view opening = kind == text.npos ? U"(（" : U"<[{"sv.substr(kind, 1);
    const std::u32string_view closing = kind == text.npos ? U")）" : U">]}"sv.substr(kind, 1);
    int depth = 0;
    for (std::string_view rest = text;
         !rest.empty() && (depth > 0 || rest.size() == text.size());) {
        const char32_t character = next_char(rest);
        if (opening.find(character) != std::u32string_view::npos) {
            ++depth;
        } else if (closing.find(character) != std::u32string_view::npos && --depth == 0) {
            return text.size() - rest.size();
        }
    }
    return 0;
}

} // namespace

std::vector<Run> split_notes(std::string_view entry) {
    // Brackets that never close take quadratic time, so a text far longer than an entry has no
    // notes.
    constexpr std::size_t most_bytes = 2400;
    std::vector<Run> runs;
    bool has_cell = false;
    std::string_view rest = entry;
    for (std::size_t at = entry.size() <= most_bytes && may_have_note(entry) ? 0 : entry.size();
         at < rest.size();) {
        std::size_t end = at + size_of_brackets(rest.substr(at));
        if (end == at) {
            ++at;
            continue;
        }
        // A note takes the spaces after it at the start, and else those before it. It takes none
        // that still part two words once it is gone.
        has_cell = has_cell || any_char(rest.substr(0, at), is_cell);
        if (!has_cell) {
            end = rest.size() - without_run(rest.substr(end), next_char, is_space).size();
        } else if (end == rest.size() || !is_cell(first_char(rest.substr(end)))) {
            at = without_run(rest.substr(0, at), last_char, is_space).size();
        }
        runs.insert(runs.end(), {{rest.substr(0, at)}, {rest.substr(at, end - at), true}});
        rest.remove_prefix(end);
        at = 0;
    }
    runs.push_back({rest});
    return has_cell || any_char(rest, is_cell) ? runs : std::vector<Run>{{entry}};
}

std::string without_notes(std::string_view entry) {
    return !may_have_note(entry) ? std::string(entry)
                                 : join(split_notes(entry), "",
                                        [](const Run& run) { return run.is_note ? "" : run.text; });
}

} // namespace hangman::text
