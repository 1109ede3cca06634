#pragma once

#include "hangman/importer/document.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace pugi {
class xml_document;
}

namespace hangman::importer {

bool is_archive(std::string_view bytes);

/// A zip archive in memory. Parts are named without a leading slash, in any case.
class Archive {
public:
    /// Throws Unreadable if it is damaged, or would unpack to more than `largest_file`.
    explicit Archive(const Document& document);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive();

    [[nodiscard]] bool has(std::string_view part) const;
    /// Throws Unreadable if the part is missing, damaged or locked, or is not XML.
    [[nodiscard]] pugi::xml_document read_xml(std::string_view part) const;

private:
    struct Zip;

    [[noreturn]] void reject_as_damaged() const;

    const Document& document_;
    std::unique_ptr<Zip> zip_;
};

} // namespace hangman::importer
