#include "hangman/store/word_file.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/text/alphabet.hpp"

namespace hangman::store {

WordFile::WordFile(std::string bytes, const text::NamedEncoding& named, const Location& location)
    : bytes_(std::move(bytes)), shown_(location.shown()),
      encoding_(os::require_text(bytes_, named, location.path)),
      decoded_(encoding_.is_utf8() ? "" : text::decode(bytes_, encoding_)),
      text_(encoding_.is_utf8() ? std::string_view(bytes_).substr(encoding_.bom_size) : decoded_),
      casing_(text::casing_for(words::own_letters_in(text_))), walked_{.next = encoding_.bom_size} {
}

std::string_view WordFile::line_end() const {
    const std::size_t last = text_.find_last_of("\r\n");
    if (last == std::string_view::npos) {
        return "\n";
    }
    return text_.substr(0, last + 1).ends_with("\r\n") ? "\r\n" : text_.substr(last, 1);
}

void WordFile::replace(const words::FileLine& line, std::string_view replacement) {
    const Span span = span_of(line);
    splice(span.begin, span.end, encoded(replacement));
}

void WordFile::rewrite(const words::FileLine& line, const words::Entry& entry) {
    const words::LineParts& parts = line.parts;
    const auto offset = [&](std::string_view part) {
        return static_cast<std::size_t>(part.data() - line.text.data());
    };
    std::string in_place(line.text);
    if (!parts.clue.empty() && parts.entry().clue != entry.clue) {
        in_place.replace(offset(parts.clue), std::string::npos, entry.clue);
    }
    in_place.replace(offset(parts.word), parts.word.size(), entry.word);
    const words::LineParts read_back = words::parse_line(in_place);
    if (read_back.entry() == entry && entry.clue.empty() == parts.clue.empty()) {
        replace(line, in_place);
        return;
    }
    // A comment moves to the line above, as it would otherwise become part of the clue.
    const std::string indent(line.text.substr(0, offset(parts.word)));
    const std::string above =
        parts.comment.empty() ? "" : (indent + std::string(parts.comment)).append(line_end());
    replace(line, above + indent + words::format_line(entry));
}

void WordFile::insert_after(const words::FileLine& line, std::string_view added) {
    if (line.text.data() + line.text.size() + line.end.size() == text_.data() + text_.size()) {
        append(added);
        return;
    }
    const Span span = span_of(line);
    splice(span.next, span.next, encoded(std::string(added).append(line.end)));
}

void WordFile::append(std::string_view line) {
    if (appended_.empty()) {
        new_line_end_ = line_end();
        appended_ = missing_end_at(source().size()).empty() ? "" : new_line_end_;
    }
    appended_.append(line).append(new_line_end_);
}

WordFile::Run WordFile::run_of(const words::FileLine& line) {
    const Span span = span_of(line);
    return {static_cast<std::uint32_t>(span.begin), static_cast<std::uint32_t>(span.next)};
}

void WordFile::replace(Run old, std::span<const Run> runs, std::string_view new_lines) {
    const bool follows_kept_line = splices_.empty() || splices_.back().end != old.begin;
    splice(old.begin, old.end, follows_kept_line ? missing_end_at(old.begin) : "");
    if (!new_lines.empty()) {
        splice(old.end, old.end, encoded(std::string(new_lines).append(line_end())));
    }
    if (!runs.empty() && inserted_.capacity() < source().size()) {
        inserted_.reserve(source().size()); // Growing would copy a large sort several times over.
    }
    for (const Run& run : runs) {
        splice(old.end, old.end, source().substr(run.begin, run.end - run.begin));
        if (run.end == source().size()) {
            splice(old.end, old.end, missing_end_at(run.end));
        }
    }
}

std::string WordFile::missing_end_at(std::size_t offset) const {
    if (offset < source().size() || text_.empty() || text_.ends_with('\n') ||
        text_.ends_with('\r')) {
        return {};
    }
    // After half a character of UTF-16, all that follows would be read out of step.
    if (!splices_text() && text_.ends_with('\xFF')) {
        throw_cannot_splice();
    }
    return encoded(line_end());
}

std::vector<std::string_view> WordFile::pieces() {
    std::vector<std::string_view> pieces;
    std::string_view inserted = inserted_;
    std::size_t at = 0;
    for (const Splice& splice : splices_) {
        pieces.push_back(source().substr(at, splice.begin - at));
        if (splice.inserted > 0) {
            pieces.push_back(inserted.substr(0, splice.inserted));
            inserted.remove_prefix(splice.inserted);
        }
        at = splice.end;
    }
    pieces.push_back(source().substr(at));
    pieces.emplace_back(splices_text() ? appended_ : appended_bytes_ = encoded(appended_));
    std::size_t size = 0;
    for (const std::string_view piece : pieces) {
        size += piece.size();
    }
    if (size > os::largest_file) {
        throw EditRefused(
            messages::would_be_too_large({{"list", shown_}, {"size", os::largest_file >> 20}}));
    }
    return pieces;
}

void WordFile::throw_cannot_splice() const {
    throw EditRefused(messages::cannot_splice({{"list", shown_}, {"encoding", encoding_.name}}));
}

void WordFile::splice(std::size_t begin, std::size_t end, std::string_view bytes) {
    // Neighbours are joined, so that removing a million lines in a row is one splice.
    if (splices_.empty() || splices_.back().end != begin) {
        splices_.push_back({static_cast<std::uint32_t>(begin)});
    }
    splices_.back().end = static_cast<std::uint32_t>(end);
    splices_.back().inserted += static_cast<std::uint32_t>(bytes.size());
    inserted_.append(bytes);
}

WordFile::Span WordFile::span_of(const words::FileLine& line) {
    if (splices_text()) {
        const auto begin = static_cast<std::size_t>(line.text.data() - source().data());
        return {begin, begin + line.text.size(), begin + line.text.size() + line.end.size()};
    }
    // In other encodings, count line ends in the bytes themselves.
    if (lf_.empty()) {
        cr_ = encoded("\r");
        lf_ = encoded("\n");
    }
    const auto is_at = [&](std::size_t at, const std::string& unit) {
        return at < bytes_.size() && bytes_.compare(at, unit.size(), unit) == 0;
    };
    for (; lines_walked_ < line.number; ++lines_walked_) {
        std::size_t at = walked_.begin = walked_.next;
        while (at < bytes_.size() && !is_at(at, lf_) && !is_at(at, cr_)) {
            at += lf_.size();
        }
        walked_.end = std::min(at, bytes_.size());
        at += is_at(at, cr_) ? cr_.size() : 0;
        at += is_at(at, lf_) ? lf_.size() : 0;
        walked_.next = std::min(at, bytes_.size());
    }
    const std::string found = bytes_.substr(walked_.begin, walked_.end - walked_.begin);
    if (text::decode(found, text::Encoding{encoding_.name}) != line.text) {
        throw_cannot_splice();
    }
    return walked_;
}

std::string WordFile::encoded(std::string_view text) const {
    if (auto bytes = splices_text() ? std::string(text) : text::encode(text, encoding_)) {
        return std::move(*bytes);
    }
    words::LineScanner lines(text, casing_);
    while (lines.next() && text::encode(lines.line().text, encoding_)) {
    }
    throw EditRefused(messages::cannot_encode(
        {{"list", shown_}, {"encoding", encoding_.name}, {"word", lines.line().text}}));
}

} // namespace hangman::store
