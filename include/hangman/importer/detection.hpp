#pragma once

#include "hangman/importer/format.hpp"

#include <string_view>

// The format is the one that `--format` names, else the one of the file's ending, else the one
// that its content surely fits, else the word file.
namespace hangman::importer {

/// Returns the alternative that settles a doubt with `--format`.
Alternative read_as(const Format& format);

/// Returns the format that the ending of `path` stands for, or null for a word file.
const Format* format_of_name(const os::Path& path);

/// Returns the format that most of a word file's `text` looks like, or null. Reads only a sample.
const Format* format_resembled(std::string_view text);

/// Goes by a document that is not decoded yet. Returns null unless it is to be read as an archive.
const Format* archive_format(const Document& document);

/// Returns the encoding that the options name, or that the undecoded document declares.
text::NamedEncoding named_encoding(const Document& document);

/// Throws Doubt if the text may be a list of phrases or another format.
const Format& text_format(const Document& document);

} // namespace hangman::importer
