#include "importer/archive.hpp"

#include "hangman/text/encoding.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/separable_verbs.hpp"
#include "importer/xml.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <cstring>

namespace hangman::importer {

namespace {

/// Returns null if the bytes are no archive. They must outlast it.
unzFile open_in_memory(std::string_view bytes) {
    zlib_filefunc64_def functions{};
    fill_fopen64_filefunc(&functions);
    functions.opaque = &bytes;
    functions.zopen64_file = [](voidpf opaque, const void*, int) -> voidpf {
        const auto& all = *static_cast<std::string_view*>(opaque);
        return fmemopen(const_cast<char*>(all.data()), all.size(), "rb");
    };
    // Where minizip has missed a part's size, it asks for more than there is.
    functions.zread_file = [](voidpf, voidpf file, void* buffer, uLong size) -> uLong {
        return std::fread(std::memset(buffer, 0, size), 1, size, static_cast<FILE*>(file)) > 0
                   ? size
                   : 0;
    };
    return unzOpen2_64("", &functions);
}

std::string key_of_part(std::string_view part) {
    std::string key = text::lower(part.substr(part.starts_with('/') ? 1 : 0));
    std::ranges::replace(key, '\\', '/');
    return key;
}

} // namespace

bool is_archive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

Archive::Archive(const Document& document)
    : document_(document), zip_(open_in_memory(document.text), unzClose) {
    if (!is_archive(document.text)) {
        document.reject(
            "is not a zip archive, as .xlsx, .ods and .docx files are. Leave out --format");
    }
    void* const zip = zip_.get();
    for (int status = unzGoToFirstFile(zip); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip)) {
        std::array<char, 512> name{};
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr,
                                    0) != UNZ_OK ||
            unzGetFilePos64(zip, &parts_[key_of_part(name.data())]) != UNZ_OK) {
            reject_as_damaged();
        }
    }
    if (has("encrypted-package")) {
        reject_as_locked();
    }
    if (has("collection.anki2") || has("collection.anki21")) {
        document.reject("is an Anki package. In Anki, choose File > Export > Notes in Plain Text, "
                        "and import that file");
    }
}

bool Archive::has(std::string_view part) const {
    return parts_.contains(key_of_part(part));
}

pugi::xml_document Archive::read_xml(std::string_view part) const {
    const auto found = parts_.find(key_of_part(part));
    if (found == parts_.end()) {
        document_.reject(fmt::format(
            "is a zip archive without the part {}. Save the words as .xlsx, .ods, .docx or text",
            excerpt(part)));
    }
    void* const zip = zip_.get();
    unz_file_info64 info{};
    if (unzGoToFilePos64(zip, &found->second) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
        reject_as_damaged();
    }
    if ((info.flag & 1) != 0) {
        reject_as_locked();
    }
    // minizip 1.1 misses the sizes of a zip64 part, so the bytes are counted as they come.
    const std::size_t declared = info.uncompressed_size == UINT32_MAX ? 0 : info.uncompressed_size;
    std::string bytes;
    std::array<char, 65536> piece{};
    for (int size = unzOpenCurrentFile(zip) == UNZ_OK ? 1 : -1; size > 0;) {
        if (std::max(declared, bytes.size()) > largest_content - unpacked_) {
            document_.reject(fmt::format(
                "is too large: it unpacks to over {} MiB. Save the words alone in a smaller file",
                largest_content >> 20));
        }
        size = unzReadCurrentFile(zip, piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(std::max(size, 0)));
    }
    unzCloseCurrentFile(zip);
    unpacked_ += bytes.size();
    if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != info.crc) {
        reject_as_damaged();
    }
    const text::Encoding encoding = text::encoding_of(bytes);
    bytes = text::decode(std::move(bytes), encoding);
    bytes = with_dots_in_verbs({{}, bytes, document_.options}).value_or(std::move(bytes));
    return parse_xml({document_.path.string() + ": " + std::string(part), bytes});
}

std::vector<Relationship> Archive::relationships_of(std::string_view part) const {
    const os::Path folder = os::Path(part).parent_path();
    const std::string list = (folder / "_rels" / os::Path(part).filename()).string() + ".rels";
    const pugi::xml_document xml = read_xml_if_there(list);
    std::vector<Relationship> all;
    for (const pugi::xml_node node : xml.document_element().children()) {
        const std::string_view type = attribute_named(node, "Type");
        all.push_back({std::string(attribute_named(node, "Id")),
                       std::string(type.substr(type.rfind('/') + 1)),
                       (folder / attribute_named(node, "Target"))
                           .lexically_normal()
                           .relative_path()
                           .string()});
    }
    return all;
}

std::string Archive::related(std::string_view part, std::string_view type,
                             std::string_view usual) const {
    const std::vector<Relationship> all = relationships_of(part);
    const auto found = std::ranges::find(all, type, &Relationship::type);
    return found == all.end() ? std::string(usual) : found->part;
}

bool Archive::has_main_part(std::string_view usual) const {
    const std::string main = related("", "officeDocument", usual);
    return has(main) && os::Path(main).parent_path() == os::Path(usual).parent_path();
}

void Archive::reject_as_locked() const {
    document_.reject("has a password. Save a copy without one");
}

void Archive::reject_as_damaged() const {
    document_.reject("is a damaged zip archive. Open it in its own program, and save it again");
}

} // namespace hangman::importer
