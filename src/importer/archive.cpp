#include "importer/archive.hpp"

#include "hangman/text/encoding.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/xml.hpp"

#include <fmt/format.h>
#include <unzip.h>

#include <array>
#include <cstring>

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
                return count;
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
    struct Part {
        unz64_file_pos position;
        std::size_t size;
        bool is_locked;
    };

    MemoryFile file;
    std::unique_ptr<void, decltype(&unzClose)> handle{nullptr, unzClose};
    std::map<std::string, Part> parts;
    std::size_t unpacked = 0; ///< A workbook may name one part for many sheets.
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
    std::size_t total = 0;
    for (int status = unzGoToFirstFile(zip); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip)) {
        unz_file_info64 info{};
        unz64_file_pos position{};
        std::array<char, 512> name{};
        if (status != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, &info, name.data(), name.size() - 1, nullptr, 0, nullptr,
                                    0) != UNZ_OK ||
            unzGetFilePos64(zip, &position) != UNZ_OK) {
            reject_as_damaged();
        }
        // minizip never unpacks more than a part declares, so a false size gains nothing.
        if (info.uncompressed_size > largest_file - total) {
            document.reject(fmt::format(
                "is too large: it unpacks to over {} MiB. Save the words alone in a smaller file",
                largest_file >> 20));
        }
        total += info.uncompressed_size;
        zip_->parts.insert(
            {key_of_part(name.data()), {position, info.uncompressed_size, (info.flag & 1) != 0}});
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
    if (found->second.is_locked) {
        document_.reject("has a password. Save a copy without one");
    }
    zip_->unpacked += found->second.size;
    if (zip_->unpacked > largest_file) {
        reject_as_damaged();
    }
    void* const zip = zip_->handle.get();
    std::string bytes(found->second.size, '\0');
    const auto size = static_cast<unsigned>(bytes.size());
    // Closing checks the CRC.
    if (unzGoToFilePos64(zip, &found->second.position) != UNZ_OK ||
        unzOpenCurrentFile(zip) != UNZ_OK ||
        unzReadCurrentFile(zip, bytes.data(), size) != static_cast<int>(size) ||
        unzCloseCurrentFile(zip) != UNZ_OK) {
        reject_as_damaged();
    }
    const text::Encoding encoding = text::encoding_of(bytes);
    bytes = text::decode(std::move(bytes), encoding);
    return parse_xml({document_.path.string() + ": " + std::string(part), bytes});
}

void Archive::reject_as_damaged() const {
    document_.reject("is a damaged zip archive. Open it in its own program, and save it again");
}

} // namespace hangman::importer
