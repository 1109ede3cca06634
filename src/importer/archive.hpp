#pragma once

#include "importer/document.hpp"

#include <pugixml.hpp>
#include <unzip.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

bool is_archive(std::string_view bytes);

/// A link from one part of an Office file to another (ECMA-376, part 2).
struct Relationship {
    std::string id;
    std::string type; ///< The last word of its name, such as `styles`.
    std::string part;
};

/// A zip archive in memory. Parts are named without a leading slash, in any case.
class Archive {
public:
    /// Throws Unreadable if it is damaged, locked as a whole, or a package of Anki's.
    explicit Archive(const Document& document);

    [[nodiscard]] bool has(std::string_view part) const;
    /// Whether its main part is in the same folder as `usual`, as `word/document.xml` is.
    [[nodiscard]] bool has_main_part(std::string_view usual) const;
    /// Throws Unreadable if the part is missing, damaged, locked or not XML, or if the parts that
    /// were read come to more than `largest_content`.
    [[nodiscard]] pugi::xml_document read_xml(std::string_view part) const;
    /// Works like `read_xml`, but a missing part is empty.
    [[nodiscard]] pugi::xml_document read_xml_if_there(std::string_view part) const {
        return has(part) ? read_xml(part) : pugi::xml_document();
    }
    /// An empty `part` stands for the archive itself.
    [[nodiscard]] std::vector<Relationship> relationships_of(std::string_view part) const;
    /// Returns the part that `part` links to with this type, or else `usual`.
    [[nodiscard]] std::string related(std::string_view part, std::string_view type,
                                      std::string_view usual) const;
    [[noreturn]] void reject_as_locked() const;

private:
    [[noreturn]] void reject_as_damaged() const;

    const Document& document_;
    std::unique_ptr<void, decltype(&unzClose)> zip_;
    std::map<std::string, unz64_file_pos> parts_;
    mutable std::size_t unpacked_ = 0;
};

} // namespace hangman::importer
