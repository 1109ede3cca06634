#include "importer/archive.hpp"

#include "hangman/text/encoding.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/xml.hpp"

#include <fmt/format.h>
#include <unzip.h>

#include <array>
#include <map>

namespace hangman::importer {

/// What minizip reads in place of a file.
struct MemoryFile {
    std::string_view bytes;
    std::size_t at = 0;
};

namespace {

zlib_filefunc64_def functions_for(MemoryFile& file) {
    return {.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; },
            .zread_file = [](voidpf opaque, voidpf, void* buffer, uLong size) -> uLong {
                MemoryFile& self = *static_cast<MemoryFile*>(opaque);
                const std::size_t count =
                    self.bytes.copy(static_cast<char*>(buffer), size, self.at);
                self.at += count;
                // Where minizip has missed a part's size, it asks for more than there is.
                std::fill_n(static_cast<char*>(buffer) + count, size - count, '\0');
                return count > 0 ? size : 0;
            },
            .ztell64_file = [](voidpf opaque, voidpf) -> ZPOS64_T {
                return static_cast<MemoryFile*>(opaque)->at;
            },
            .zseek64_file = [](voidpf opaque, voidpf, ZPOS64_T offset, int origin) -> long {
                MemoryFile& self = *static_cast<MemoryFile*>(opaque);
                offset += origin == ZLIB_FILEFUNC_SEEK_CUR   ? self.at
                          : origin == ZLIB_FILEFUNC_SEEK_END ? self.bytes.size()
                                                             : 0;
                if (offset > self.bytes.size()) {
                    return -1;
                }
                self.at = offset;
                return 0;
            },
            .zclose_file = [](voidpf, voidpf) { return 0; },
            .zerror_file = [](voidpf, voidpf) { return 0; },
            .opaque = &file};
}

std::string key_of_part(std::string_view part) {
    std::string key = text::lower(part.substr(part.starts_with('/') ? 1 : 0));
    std::ranges::replace(key, '\\', '/');
    return key;
}

} // namespace

struct Archive::Zip {
    MemoryFile file;
    std::unique_ptr<void, decltype(&unzClose)> handle{nullptr, unzClose};
    std::map<std::string, unz64_file_pos> parts;
    std::size_t unpacked = 0;
};

bool is_archive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

Archive::Archive(const Document& document) : document_(document), zip_(std::make_unique<Zip>()) {
    if (!is_archive(document.text)) {
        document.reject(
            "is not a zip archive, as .xlsx, .ods and .docx files are. Leave out --format");
    }
    zip_->file = {document.text};
    zlib_filefunc64_def functions = functions_for(zip_->file);
    zip_->handle.reset(unzOpen2_64("", &functions));
    void* const zip = zip_->handle.get();
    for (int status = unzGoToFirstFile(zip); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip)) {
        std::array<char, 512> name{};
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr,
                                    0) != UNZ_OK ||
            unzGetFilePos64(zip, &zip_->parts[key_of_part(name.data())]) != UNZ_OK) {
            reject_as_damaged();
        }
    }
    if (has("collection.anki2") || has("collection.anki21")) {
        document.reject("is an Anki package. In Anki, choose File > Export > Notes in Plain Text, "
                        "and import that file");
    }
}

Archive::~Archive() = default;

bool Archive::has(std::string_view part) const {
    return zip_->parts.contains(key_of_part(part));
}

pugi::xml_document Archive::read_xml(std::string_view part) const {
    const auto found = zip_->parts.find(key_of_part(part));
    if (found == zip_->parts.end()) {
        document_.reject(fmt::format(
            "is a zip archive without the part {}. Save the words as .xlsx, .ods, .docx or text",
            excerpt(part)));
    }
    void* const zip = zip_->handle.get();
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
        if (std::max(declared, bytes.size()) > largest_content - zip_->unpacked) {
            document_.reject(fmt::format(
                "is too large: it unpacks to over {} MiB. Save the words alone in a smaller file",
                largest_content >> 20));
        }
        size = unzReadCurrentFile(zip, piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(std::max(size, 0)));
    }
    unzCloseCurrentFile(zip);
    zip_->unpacked += bytes.size();
    if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != info.crc) {
        reject_as_damaged();
    }
    const text::Encoding encoding = text::encoding_of(bytes);
    bytes = text::decode(std::move(bytes), encoding);
    return parse_xml({document_.path.string() + ": " + std::string(part), bytes});
}

std::vector<Relationship> Archive::relationships_of(std::string_view part) const {
    const os::Path folder = os::Path(part).parent_path();
    const std::string list = (folder / "_rels" / os::Path(part).filename()).string() + ".rels";
    const pugi::xml_document xml = has(list) ? read_xml(list) : pugi::xml_document();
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

bool has_main_part(const Document& document, std::string_view usual) {
    const Archive archive(document);
    const std::string main = archive.related("", "officeDocument", usual);
    return archive.has(main) && os::Path(main).parent_path() == os::Path(usual).parent_path();
}

void Archive::reject_as_locked() const {
    document_.reject("has a password. Save a copy without one");
}

void Archive::reject_as_damaged() const {
    document_.reject("is a damaged zip archive. Open it in its own program, and save it again");
}

} // namespace hangman::importer
