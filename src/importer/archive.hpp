#pragma once

#include "importer/document.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pugi {
class xml_document;
}

namespace hangman::importer {

bool is_archive(std::string_view bytes);

/// Whether an archive's main part is in the same folder as `usual`, as `word/document.xml` is.
bool has_main_part(const Document& document, std::string_view usual);

/// A link from one part of an Office file to another (ECMA-376, part 2).
struct Relationship {
    std::string id;
    std::string type; ///< The last word of its name, such as `styles`.
    std::string part;
};

/// A zip archive in memory. Parts are named without a leading slash, in any case.
class Archive {
public:
    /// Throws Unreadable if it is damaged.
    explicit Archive(const Document& document);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive();

    [[nodiscard]] bool has(std::string_view part) const;
    /// Throws Unreadable if the part is missing, damaged, locked or not XML, or if the parts that
    /// were read come to more than `largest_content`.
    [[nodiscard]] pugi::xml_document read_xml(std::string_view part) const;
    /// An empty `part` stands for the archive itself.
    [[nodiscard]] std::vector<Relationship> relationships_of(std::string_view part) const;
    /// Returns the part that `part` links to with this type, or else `usual`.
    [[nodiscard]] std::string related(std::string_view part, std::string_view type,
                                      std::string_view usual) const;
    [[noreturn]] void reject_as_locked() const;

private:
    struct Zip;

    [[noreturn]] void reject_as_damaged() const;

    const Document& document_;
    std::unique_ptr<Zip> zip_;
};

} // namespace hangman::importer
