// Many words on a line: `red, green, sky blue`, or `acorn brook cedar`.
#include "hangman/importer/format.hpp"
#include "hangman/importer/headings.hpp"
#include "hangman/words/grammar.hpp"
#include "importer/lines.hpp"
#include "importer/word_run.hpp"

namespace hangman::importer {
namespace {

/// Takes the `Animals:` off `Animals: cat, dog`, and returns it or an empty string.
std::string_view take_label(std::string_view& line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || colon > line.find(',') ||
        !has_letter(line.substr(0, colon))) {
        return {};
    }
    return std::exchange(line, text::trim(line.substr(colon + 1))).substr(0, colon);
}

/// The sample's lines without their headings and labels.
struct Runs {
    explicit Runs(const Sample& sample) {
        for (std::string_view line : sample.lines) {
            const bool is_heading = is_like_heading(line);
            headings += is_heading ? 1U : 0U;
            if (!is_heading) {
                labels += take_label(line).empty() ? 0U : 1U;
                lines.push_back(line);
            }
        }
    }

    [[nodiscard]] std::vector<std::string_view> pieces(SplitAt at) const {
        std::vector<std::string_view> all;
        for (const std::string_view line : lines) {
            std::ranges::copy(split_run(line, at), std::back_inserter(all));
        }
        return all;
    }

    /// A stray comma among many words does not make two phrases of them.
    [[nodiscard]] SplitAt where_to_split() const {
        constexpr std::size_t longest_phrase = 6;
        const std::size_t phrases = pieces(SplitAt::commas).size();
        const bool has_commas =
            phrases > lines.size() || (!lines.empty() && lines.front().ends_with(','));
        return has_commas && pieces(SplitAt::spaces).size() <= phrases * longest_phrase
                   ? SplitAt::commas
                   : SplitAt::spaces;
    }

    std::vector<std::string_view> lines;
    std::size_t headings = 0;
    std::size_t labels = 0;
};

Fit fit_one_line(std::string_view line, const std::vector<std::string_view>& pieces, SplitAt at) {
    const bool is_by_commas = at == SplitAt::commas;
    if (pieces.size() < (is_by_commas ? 3 : 4)) {
        return Fit::no;
    }
    const bool is_tight = is_by_commas && line.find(' ') == std::string_view::npos;
    if (is_tight || (reads_as_list(pieces) && pieces.size() >= (is_by_commas ? 4 : 10))) {
        return Fit::sure;
    }
    return words::parse_line(line).fault == words::Fault::entry_too_long ? Fit::likely
                                                                         : Fit::possible;
}

Fit fit_split(const Sample& sample) {
    // Tabs between many words do not mean that there is a clue.
    const bool has_clues = std::ranges::any_of(sample.lines, [](std::string_view line) {
        return word_part(line).size() < line.size() && std::ranges::count(line, '\t') < 3;
    });
    if (has_clues) {
        return Fit::no;
    }
    const Runs runs(sample);
    const SplitAt at = runs.where_to_split();
    const std::vector<std::string_view> pieces = runs.pieces(at);
    if (runs.lines.size() == 1) {
        return runs.labels + runs.headings > 0 && at == SplitAt::spaces
                   ? Fit::no
                   : fit_one_line(runs.lines.front(), pieces, at);
    }
    // Quoted words may have been cut out of a program.
    const std::size_t quoted = sample.count(
        [](std::string_view line) { return line.ends_with("',") || line.ends_with("\","); });
    if (is_most(quoted + 1, sample.lines.size()) && quoted > 0) {
        return Fit::possible;
    }
    const std::size_t many_a_line = at == SplitAt::commas ? 3 : 8;
    if (pieces.size() < runs.lines.size() * many_a_line || !reads_as_list(pieces)) {
        return Fit::no;
    }
    if (is_wrapped_run(runs.lines) ||
        (runs.headings > 1 && is_most(runs.headings, runs.lines.size()))) {
        return Fit::sure;
    }
    return pieces.size() >= 40 && runs.labels == 0 ? Fit::likely : Fit::possible;
}

void read_split(const Document& document, Rows& rows) {
    const SplitAt at = Runs(Sample(document)).where_to_split();
    rows.how = at == SplitAt::commas ? "words split at commas, semicolons and tabs"
                                     : "words split at spaces";
    rows.start_table({Shape::entries});
    for_each_content_line(document, rows, [&](std::size_t number, std::string_view line) {
        if (is_like_heading(line) && line.find(',') == std::string_view::npos) {
            rows.add(number, {line}, RowKind::typed_heading);
            return;
        }
        rows.add(number, {take_label(line)}, RowKind::heading);
        for (const std::string_view piece : split_run(line, at)) {
            rows.add(number, {piece});
        }
    });
}

} // namespace

Format split_format() {
    return {.name = "split",
            .description = messages::Text("format", "a list with many words on a line"),
            .options = {"--skip"},
            .fit = fit_split,
            .read = read_split};
}

} // namespace hangman::importer
