#pragma once

#include <cstdint>
#include <string>

namespace tethys::test {

/// Little-endian. Beyond eight, the bytes are zero.
inline std::string bytes_of(std::int64_t number, int count) {
    std::string bytes(reinterpret_cast<const char*>(&number), sizeof number);
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
}

}  // namespace tethys::test
