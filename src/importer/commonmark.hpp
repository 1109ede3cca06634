#pragma once

#include <cmark-gfm.h>

#include <memory>
#include <string_view>

namespace hangman::importer {

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

/// Parses GitHub's Markdown, with its tables.
MarkdownTree parse_markdown(std::string_view text);

} // namespace hangman::importer
