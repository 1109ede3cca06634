#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace hangman::test {

/// Each is a name and its content.
using ZipParts = std::vector<std::pair<std::string, std::string>>;

/// Returns a zip archive of the parts, stored without compression. If `claimed_size` is not 0,
/// each part says that it unpacks to that.
inline std::string zip_of(const ZipParts& parts, std::size_t claimed_size = 0) {
    const auto number = [](std::uint64_t value, std::size_t size) {
        std::string bytes;
        for (; bytes.size() < size; value >>= 8) {
            bytes += static_cast<char>(value & 0xFF);
        }
        return bytes;
    };
    std::string archive;
    std::string directory;
    for (const auto& [name, content] : parts) {
        const uLong checksum =
            crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
        // Both headers have the version, then no flags, method or date, and then these.
        const std::string fields = number(20, 2) + number(0, 8) + number(checksum, 4) +
                                   number(content.size(), 4) +
                                   number(claimed_size != 0 ? claimed_size : content.size(), 4) +
                                   number(name.size(), 2) + number(0, 2);
        directory.append("PK\x01\x02" + number(20, 2))
            .append(fields)
            .append(number(0, 10) + number(archive.size(), 4))
            .append(name);
        archive.append("PK\x03\x04").append(fields).append(name).append(content);
    }
    return archive + directory + "PK\x05\x06" + number(0, 4) + number(parts.size(), 2) +
           number(parts.size(), 2) + number(directory.size(), 4) + number(archive.size(), 4) +
           number(0, 2);
}

} // namespace hangman::test
