#include "hangman/os/text_file.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/lines.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace hangman::os {
namespace {

using namespace std::string_view_literals;
using messages::Text;

struct Signature {
    std::string_view start;
    Text what;
    Text advice = Text("Save the words as text or CSV, and use that file");
};

constexpr auto signatures = std::to_array<Signature>({
    {"PK\x03\x04", Text("format", "a zip archive"),
     Text("`hangman import` reads .xlsx, .ods and .docx files. Save the words as one of those, or "
          "as text")},
    {"PK\x05\x06", Text("format", "an empty zip archive")},
    {"\xD0\xCF\x11\xE0\xA1\xB1", Text("format", "an .xls or .doc file, or one with a password"),
     Text("In Excel, Word or LibreOffice, choose File > Save As, and export it as .xlsx, .docx or "
          "CSV with no password")},
    {"%PDF-", Text("format", "a PDF"),
     Text(
         "Export the document that it was made from as .docx or text, or copy its words from a PDF "
         "viewer into a text file")},
    {"{\\rtf", Text("format", "a rich text (RTF) document"),
     Text("Save it as .docx or plain text, and use that file")},
    {"\x89PNG", Text("format", "a PNG image")},
    {"\xFF\xD8\xFF", Text("format", "a JPEG image")},
    {"\x1F\x8B", Text("format", "a gzip archive")},
    {"SQLite format 3\0"sv, Text("format", "a database")},
    {"\177ELF", Text("format", "a program")},
});

[[noreturn]] void throw_binary(const Path& path, const Signature& kind) {
    throw Unreadable(messages::not_text(
        {{"list", shown_path(path)}, {"format", kind.what()}, {"advice", kind.advice()}}));
}

/// A stray control character costs only its line. Many of them mean that the file is not text.
bool looks_binary(std::string_view start) {
    const std::size_t odd = text::count_odd_controls(start);
    return odd >= 8 && odd * 20 > start.size();
}

std::size_t first_line_not_utf8(std::string_view bytes) {
    std::size_t line = 1;
    while (!bytes.empty() && text::is_utf8_text(text::take_line(bytes))) {
        ++line;
    }
    return line;
}

std::string offer_of(const text::Decoding& decoding) {
    return fmt::format("\n  --encoding {}\n      {}", decoding.encoding,
                       decoding.encoding == "UTF-8" ? messages::without_bad_lines()
                                                    : decoding.sample);
}

} // namespace

NotUtf8::NotUtf8(Path file, std::size_t first_bad_line, std::vector<text::Decoding> possible)
    : Unreadable(messages::not_utf8({{"list", shown_path(file)}, {"line", first_bad_line}}) + '\n' +
                 messages::name_encoding({{"offers", text::join(possible, "", offer_of)}})),
      path(std::move(file)), line(first_bad_line), decodings(std::move(possible)) {}

std::string shown_path(const Path& path) {
    return path == "-" ? "standard input" : text::printable(path.string());
}

void throw_unreadable(const Path& path, std::error_code cause) {
    if (cause == std::errc::is_a_directory) {
        throw Unreadable(messages::is_folder({{"list", shown_path(path)}}));
    }
    if (cause == std::errc::file_too_large) {
        throw Unreadable(
            messages::too_large({{"list", shown_path(path)}, {"size", largest_file >> 20}}));
    }
    throw Unreadable(
        messages::cannot_read({{"list", shown_path(path)}, {"reason", cause_of(cause)}}));
}

std::string read_bytes(const Path& path) try {
    return read_all(path == "-" ? STDIN_FILENO : File(path, O_RDONLY).descriptor(), largest_file);
} catch (const std::system_error& failure) {
    throw_unreadable(path, failure.code());
} catch (const std::bad_alloc&) {
    throw Unreadable(messages::too_large_for_memory({{"list", shown_path(path)}}));
}

text::Encoding require_text(std::string_view bytes, const text::NamedEncoding& named,
                            const Path& path) {
    for (const Signature& signature : signatures) {
        if (bytes.starts_with(signature.start)) {
            throw_binary(path, signature);
        }
    }
    text::Encoding encoding = text::encoding_of(bytes, named);
    const std::string start(bytes.substr(0, 8192));
    const bool is_binary = looks_binary(text::decode(start, encoding));
    // UTF-16 looks binary too, but has a decoding besides the last one, which is always there.
    if (!named && encoding.bom_size == 0 && !text::is_utf8_text(bytes) &&
        (!is_binary || text::possible_decodings(start).size() > 1)) {
        throw NotUtf8(path, first_line_not_utf8(bytes),
                      text::possible_decodings(std::string(bytes)));
    }
    if (is_binary) {
        throw_binary(path, {.what = Text("format", "binary data")});
    }
    return encoding;
}

std::string read_text(const Path& path, const text::NamedEncoding& named) {
    std::string bytes = read_bytes(path);
    const text::Encoding encoding = require_text(bytes, named, path);
    return text::decode(std::move(bytes), encoding);
}

} // namespace hangman::os
