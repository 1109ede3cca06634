#include "hangman/json/writer.hpp"

#include "hangman/text/replace.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>

namespace hangman::json {
namespace {

bool needs_ascii(char32_t character) {
    return character == text::bad_byte || text::is_control(character);
}

} // namespace

struct Writer::Output {
    rapidjson::StringBuffer line;
    rapidjson::Writer<rapidjson::StringBuffer> writer{line};
    std::string closers; ///< A bracket for each object or array that is open.
};

Writer::Writer(Charset charset) : output_(std::make_unique<Output>()), charset_(charset) {}

Writer::~Writer() = default;

Writer& Writer::object() {
    output_->writer.StartObject();
    output_->closers += '}';
    return *this;
}

Writer& Writer::array() {
    output_->writer.StartArray();
    output_->closers += ']';
    return *this;
}

Writer& Writer::end() {
    output_->closers.back() == '}' ? output_->writer.EndObject() : output_->writer.EndArray();
    output_->closers.pop_back();
    return *this;
}

std::string Writer::take() {
    while (!output_->closers.empty()) {
        end();
    }
    std::string line(output_->line.GetString(), output_->line.GetSize());
    output_->line.Clear();
    output_->writer.Reset(output_->line);
    return line;
}

void Writer::write_text(std::string_view text) {
    using rapidjson::SizeType;
    if (text::is_plain_ascii(text) ||
        (charset_ == Charset::utf8 && !text::any_char(text, needs_ascii))) {
        output_->writer.String(text.empty() ? "" : text.data(), static_cast<SizeType>(text.size()));
        return;
    }
    std::u32string characters = text::to_chars(text);
    std::ranges::replace(characters, text::bad_byte, U'\uFFFD');
    rapidjson::StringBuffer ascii;
    rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF32<char32_t>, rapidjson::ASCII<>>(
        ascii)
        .String(characters.data(), static_cast<SizeType>(characters.size()));
    // DEL is the one control character that RapidJSON leaves as it is.
    write_literal(text::replace_all(ascii.GetString(), "\x7F", "\\u007F"));
}

void Writer::write_literal(std::string_view json) {
    output_->writer.RawValue(json.data(), json.size(), rapidjson::kStringType);
}

void Writer::write_integer(std::int64_t number) {
    output_->writer.Int64(number);
}

void Writer::write_real(double number) {
    output_->writer.Double(number);
}

} // namespace hangman::json
