#include "hangman/store/arrange.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/text/join.hpp"
#include "hangman/words/order.hpp"
#include "hangman/words/sections.hpp"
#include "store/scan.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace hangman::store {
namespace {

using Run = WordFile::Run;

/// Follows a file's lines in order, and knows each one's part in the whole.
class Outline {
public:
    enum class Role : std::uint8_t { entry, comment, heading, blank, skipped };

    explicit Outline(WordFile& file) : sections(file.casing()), file_(file) {}

    Role follow(const words::FileLine& line) {
        const Role role = line.parts.has_entry()       ? Role::entry
                          : line.parts.fault           ? Role::skipped
                          : sections.follow(line)      ? Role::heading
                          : line.parts.comment.empty() ? Role::blank
                                                       : Role::comment;
        const Run own = file_.run_of(line);
        has_comment_above = last_ == Role::comment && !is_opening_;
        run = {has_comment_above && role <= Role::comment ? run.begin : own.begin, own.end};
        is_opening_ = role == Role::comment ? is_opening_ : is_border(role);
        last_ = role;
        return role;
    }

    static bool is_border(Role role) { return role == Role::heading || role == Role::blank; }

    words::SectionNumbers sections;
    Run run; ///< The last line, and for an entry the comments that go with it.
    bool has_comment_above = false;

private:
    WordFile& file_;
    Role last_ = Role::blank;
    bool is_opening_ = true; ///< Only comments have followed the start of the block.
};

/// A line of a word that is to move.
struct Placed {
    words::Entry entry;
    std::uint32_t section;
    Run run;
    bool has_comment;

    /// Returns whether this line can be dropped for `other`, with no writing lost.
    [[nodiscard]] bool gives_way_to(const Placed& other) const {
        return !has_comment && (entry.clue.empty() || entry.clue == other.entry.clue);
    }
};

class Mover {
public:
    Mover(WordFile& file, const std::string& to)
        : file_(file), outline_(file), target_(outline_.sections.of(to)), done_{.target = to} {}

    Moved run(const words::EntryBatch& wanted, const Scope& from) {
        std::map<std::size_t, std::set<std::uint32_t>> named;
        const auto note = [&](std::size_t place, std::size_t first) {
            named[first].insert(outline_.sections.of(from ? *from : wanted.section(place)));
        };
        scan_for(wanted, file_, note, std::bind_front(&Mover::read_line, this));
        for (const auto& [place, sections] : named) {
            if (!plan(lines_[place], sections, from.has_value())) {
                done_.absent.push_back(wanted[place]);
            }
        }
        write();
        return std::move(done_);
    }

private:
    void read_line(const words::FileLine& line, std::optional<std::size_t> place) {
        const Outline::Role role = outline_.follow(line);
        const words::SectionNumbers& sections = outline_.sections;
        if (sections.current() == target_ && (role == Outline::Role::entry || !target_end_)) {
            target_end_ = outline_.run.end;
            done_.target = sections.current_name();
        }
        if (place) {
            lines_[*place].push_back({sections.entry_on(line), sections.current(), outline_.run,
                                      outline_.has_comment_above || !line.parts.comment.empty()});
        }
    }

    /// Takes all the lines of one word, and returns false if none is in the source. `named` has the
    /// sections that the request gives for the word. Unless they are binding, they count only if
    /// one of them has it.
    bool plan(const std::vector<Placed>& lines, const std::set<std::uint32_t>& named,
              bool is_binding) {
        const auto twin = std::ranges::find(lines, target_, &Placed::section);
        const Placed* kept = twin == lines.end() ? nullptr : &*twin;
        const bool is_narrowed =
            is_binding || std::ranges::any_of(lines, [&](const Placed& line) {
                return line.section != words::SectionNumbers::top && named.contains(line.section);
            });
        const std::size_t found_before = done_.found.size();
        for (const Placed& line : lines) {
            if (!is_narrowed && line.section != lines.front().section) {
                const auto section = [](const Placed& p) { return "'" + p.entry.section + "'"; };
                throw EditRefused(messages::in_several_sections(
                    {{"word", line.entry.word}, {"names", text::join(lines, ", ", section)}}));
            }
            if (!is_narrowed || named.contains(line.section)) {
                done_.found.push_back(line.entry);
                kept = line.section == target_ ? kept : move(line, kept);
            }
        }
        return done_.found.size() > found_before;
    }

    /// `kept` is the word's line that the target has so far, if any. Returns the one that it has
    /// then.
    const Placed* move(const Placed& line, const Placed* kept) {
        ++done_.count;
        erased_.push_back(line.run);
        if (kept != nullptr && kept->section != line.section) {
            if (line.gives_way_to(*kept)) {
                return kept;
            }
            if (!kept->gives_way_to(line)) {
                throw EditRefused(messages::target_has_other(
                    {{"word", line.entry.word}, {"section", done_.target}}));
            }
            kept->section == target_ ? erased_.push_back(kept->run) : arriving_.pop_back();
        }
        arriving_.push_back(line.run);
        return &line;
    }

    void write() {
        const std::uint32_t end = target_end_.value_or(outline_.run.end);
        done_.is_target_new = !target_end_ && !arriving_.empty();
        const std::string heading = done_.is_target_new ? std::string(file_.line_end()) +
                                                              words::format_heading(done_.target)
                                                        : "";
        if (!arriving_.empty()) {
            erased_.push_back({end, end}); // The arriving lines take the place of this empty run.
        }
        std::ranges::sort(erased_);
        for (const Run& run : erased_) {
            run.begin == run.end ? file_.replace(run, arriving_, heading) : file_.replace(run, {});
        }
    }

    WordFile& file_;
    Outline outline_;
    std::uint32_t target_;
    std::optional<std::uint32_t> target_end_; ///< After its last entry, or else its heading.
    std::map<std::size_t, std::vector<Placed>> lines_; ///< The key is the place in the request.
    std::vector<Run> erased_, arriving_;
    Moved done_;
};

/// Sorts a block whose entries have these spellings and runs, and returns how many have moved.
std::size_t sort_block(WordFile& file, words::Collator& collator,
                       std::span<const std::string_view> spellings, const std::vector<Run>& runs) {
    std::vector<words::Index> order = words::indices_below(runs.size());
    collator.sort(order, [&](words::Index place) { return spellings[place]; });
    std::size_t moved = 0;
    // An entry that stays between two that move is spliced too, as each splice costs a write.
    for (words::Index place = 0, next = 0; place < order.size(); ++place) {
        if (order[place] != place) {
            for (next = moved == 0 ? place : next; next <= place; ++next) {
                file.replace(runs[next], {&runs[order[next]], 1});
            }
            ++moved;
        }
    }
    return moved;
}

} // namespace

Moved move_entries(WordFile& file, const words::EntryBatch& wanted, const std::string& to,
                   const Scope& from) {
    return Mover(file, to).run(wanted, from);
}

std::size_t sort_entries(WordFile& file, const Scope& scope) {
    words::Collator collator(words::own_letters_in(file.text()));
    const std::size_t most_entries = words::count_filled_lines(file.text());
    std::vector<std::string_view> spellings; // It has one for each entry so far.
    std::vector<Run> runs;                   // It has one for each entry of the block.
    spellings.reserve(most_entries);
    runs.reserve(most_entries);
    Outline outline(file);
    const std::uint32_t wanted = outline.sections.of(scope.value_or(""));
    std::size_t moved = 0;
    words::WordTable firsts([&](words::Index i) { return spellings[i]; }, file.casing(),
                            most_entries);
    firsts.read_ahead(file.lines(), [&](const words::FileLine& line) {
        const Outline::Role role = outline.follow(line);
        if (Outline::is_border(role)) {
            moved += sort_block(file, collator, std::span(spellings).last(runs.size()), runs);
            runs.clear();
        } else if (role == Outline::Role::entry &&
                   (!scope || outline.sections.current() == wanted)) {
            // A duplicate is sorted by its first line's spelling, so that that line stays in front,
            // and is still the one that counts.
            const auto place = static_cast<words::Index>(spellings.size());
            spellings.push_back(line.parts.word);
            spellings[place] = spellings[firsts.insert(line.parts.word, line.fingerprint, place)];
            runs.push_back(outline.run);
        }
    });
    return moved + sort_block(file, collator, std::span(spellings).last(runs.size()), runs);
}

void rename_section(WordFile& file, std::string_view old_name, std::string_view new_name) {
    for (auto lines = file.lines(); lines.next();) {
        const words::FileLine& line = lines.line();
        if (const auto name = heading_in(line.parts);
            name && name != new_name && text::is_same_entry(*name, old_name, file.casing())) {
            const auto offset = static_cast<std::size_t>(name->data() - line.text.data());
            file.replace(line, std::string(line.text).replace(offset, name->size(), new_name));
        }
    }
}

std::size_t delete_section(WordFile& file, std::string_view name) {
    using enum Outline::Role;
    Outline outline(file);
    const std::uint32_t wanted = outline.sections.of(name);
    std::vector<Run> unwanted;
    std::size_t entries = 0;
    std::optional<std::size_t> after_blank; // Only comments follow this place of `unwanted`.
    for (auto lines = file.lines(); lines.next();) {
        const words::FileLine& line = lines.line();
        const Outline::Role role = outline.follow(line);
        if (role == heading && after_blank) {
            unwanted.resize(*after_blank);
        }
        if (outline.sections.current() == wanted && !words::is_list_setting(line.parts)) {
            unwanted.push_back(file.run_of(line));
            entries += role == entry ? 1U : 0U;
        }
        if (role != comment) {
            after_blank = role == blank ? std::optional(unwanted.size()) : std::nullopt;
        }
    }
    for (const Run& run : unwanted) {
        file.replace(run, {});
    }
    return entries;
}

} // namespace hangman::store
