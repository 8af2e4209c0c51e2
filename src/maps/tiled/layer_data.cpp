#include "maps/tiled/layer_data.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <limits>
#include <span>

#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/text.hpp"
#include "maps/tiled/base64.hpp"

namespace tethys::detail::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's binary ids are read in place");

enum class Compression : std::uint8_t { none, zlib, gzip, zstd };

class Decoder {
public:
    Decoder(const Element& layer, const Element& holder, std::size_t count)
        : layer_(layer), holder_(holder), count_(count) {}

    std::vector<std::uint32_t> from_elements() const {
        std::vector<std::uint32_t> gids;
        for (const Element& tile : holder_.children("tile")) {
            gids.push_back(static_cast<std::uint32_t>(
                tile.whole("gid", 0, std::numeric_limits<std::uint32_t>::max(), 0)));
        }
        require_count(gids.size());
        return gids;
    }

    std::vector<std::uint32_t> from_csv() const {
        const std::string_view text = holder_.content();
        std::vector<std::uint32_t> gids;
        for (std::size_t start = 0; start < text.size() && gids.size() <= count_;) {
            const std::size_t end = std::min(text.find(',', start), text.size());
            const std::string_view field = trim(text.substr(start, end - start));
            if (!field.empty() || end < text.size()) {
                gids.push_back(parse_gid(field, field.data() - text.data()));
            }
            start = end + 1;
        }
        require_count(gids.size());
        return gids;
    }

    std::vector<std::uint32_t> from_base64(Compression compression) const {
        if (const std::size_t foreign = find_non_base64(holder_.content());
            foreign != std::string_view::npos) {
            fail("has data that is not base64", foreign);
        }
        const std::string bytes = decode_base64(holder_.content());
        // One cell to spare tells too much data from just enough, without inflating the rest.
        std::vector<std::uint32_t> gids(count_ + 1);
        const std::span<std::byte> room = std::as_writable_bytes(std::span(gids));
        const std::size_t size = unpack(compression, bytes, room);
        if (size % sizeof(std::uint32_t) != 0) {
            fail("has data that ends in the middle of a cell");
        }
        require_count(size / sizeof(std::uint32_t));
        gids.pop_back();
        return gids;
    }

private:
    [[noreturn]] void fail(std::string_view cause, std::size_t offset = 0) const {
        Place place = holder_.place();
        place.line += place.line > 0 ? line_at(holder_.content(), offset) - 1 : 0;
        throw Error(ErrorCode::malformed, place, fmt::format("{} {}", layer_.title(), cause));
    }

    void require_count(std::size_t found) const {
        if (found > count_) {
            fail(fmt::format("has data for more than its {} cells", count_));
        }
        if (found < count_) {
            fail(fmt::format("has data for only {} of its {} cells", found, count_));
        }
    }

    std::uint32_t parse_gid(std::string_view field, std::size_t offset) const {
        std::uint32_t gid = 0;
        const auto [end, problem] = std::from_chars(field.data(), field.data() + field.size(), gid);
        if (problem != std::errc{} || end != field.data() + field.size()) {
            fail(fmt::format("has {} where a tile number and a comma should be",
                             in_quotes(field.substr(0, 24))),
                 offset);
        }
        return gid;
    }

    std::size_t unpack(Compression compression, std::string_view bytes, std::span<std::byte> room) const {
        switch (compression) {
            case Compression::none: return copy_into(bytes, room);
            case Compression::zstd: return unzstd_into(bytes, room);
            default: return inflate_into(bytes, room);
        }
    }

    std::size_t unzstd_into(std::string_view bytes, std::span<std::byte> room) const {
        const std::size_t size = ZSTD_decompress(room.data(), room.size(), bytes.data(), bytes.size());
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
            return room.size();
        }
        if (ZSTD_isError(size) != 0) {
            fail(fmt::format("has damaged compressed data ({})", to_lower(ZSTD_getErrorName(size))));
        }
        return size;
    }

    static std::size_t copy_into(std::string_view bytes, std::span<std::byte> room) {
        const std::size_t size = std::min(bytes.size(), room.size());
        std::memcpy(room.data(), bytes.data(), size);
        return size;
    }

    std::size_t inflate_into(std::string_view bytes, std::span<std::byte> room) const {
        constexpr int zlib_or_gzip = MAX_WBITS + 32;
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        stream.next_out = reinterpret_cast<Bytef*>(room.data());
        stream.avail_out = static_cast<uInt>(room.size());
        const bool whole =
            inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        const std::string reason = stream.msg != nullptr ? stream.msg : "it ends too early";
        inflateEnd(&stream);
        if (!whole && stream.avail_out > 0) {
            fail(fmt::format("has damaged compressed data ({})", reason));
        }
        return room.size() - stream.avail_out;
    }

    const Element& layer_;
    const Element& holder_;
    std::size_t count_;
};

}  // namespace

std::vector<std::uint32_t> decode_gids(const Element& layer, const Element& data, const Element& holder,
                                       std::size_t count) {
    const Decoder decoder(layer, holder, count);
    const auto compression =
        static_cast<Compression>(data.choice("compression", {"", "zlib", "gzip", "zstd"}));
    switch (data.choice("encoding", {"", "csv", "base64"})) {
        case 0: return decoder.from_elements();
        case 1: return decoder.from_csv();
        default: return decoder.from_base64(compression);
    }
}

}  // namespace tethys::detail::tiled
